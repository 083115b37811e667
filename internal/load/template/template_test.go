package template_test

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"

	"playproof/internal/dev/testkit"
)

func oneCard(t *testing.T, template, cards string) map[string]string {
	t.Helper()
	files := withArt(t, "components: [{id: deck, data: cards.csv, template: card.yaml}]")
	files["card.yaml"], files["cards.csv"] = template, cards
	return files
}

func TestEveryElement(t *testing.T) {
	scenes := map[string]string{
		"text": `
padding: 3
gap: 1
column:
  - {text: "**Bold**, *italic*, ~~struck~~, H<sub>2</sub>O {heart} {{ cost + 1 }}"}
  - {text: centre, align: center, font: Alegreya, font_size: 14, color: accent}
  - {text: right, align: right, capitals: true, tracking: 0.2}
  - {text: "- one\n- two"}
  - {text: "{{ card.number }} of {{ card.total }}", bold: true}`,
		"pictures": `
elements:
  - {picture: harbour, box: [2, 2, 26, 14], fill: silver}
  - {picture: harbour, box: [32, 2, 26, 14], fit: fill}
  - {picture: art/harbour.svg, box: [2, 19, 18, 18], crop: [0.55, 0.25, 0.35, 0.35]}
  - {picture: harbour, box: [22, 19, 18, 18], shape: circle, clip: true, stroke: black}
  - {icon: shield, box: [42, 19, 16, 18], color: accent}`,
		"effects": `
elements:
  - {text: "Out {heart} line", x: 4, y: 3, font_size: 16, bold: true, color: white, text_stroke: main, text_shadow: "#0005"}
  - {text: "<red>Red</red>, <mark>marked</mark> and <color=main>{star}</color>", x: 3, y: 11, font_size: 14}
  - {picture: harbour, box: [3, 22, 17, 14], flip: horizontal}
  - {picture: harbour, box: [22, 22, 17, 14], tint: orange, fit: stretch}
  - {icon: shield, box: [41, 22, 17, 14], tint: green, flip: vertical}`,
		"shapes": `
background: [white, lightblue]
elements:
  - {repeat: [rectangle, circle, hexagon, diamond, triangle, star], shape: "{{ item }}", box: ["{{ index * 9.5 - 7 }}", 2, 8, 8], fill: main}
  - {box: [3mm, 1.3cm, 0.63in, 25.5pt], radius: 3, stroke: black, dash: [1, 1]}
  - {box: [22, 13, 16, 9], shape: ellipse, fill: {colors: [yellow, red], radial: true}}
  - {box: [41, 13, 16, 9], fill: {colors: [green, white, red], stops: [0, 0.2, 1], angle: 0}}
  - {box: [3, 26, 12, 10], shape: arrow, stroke_width: 0.6}
  - {x: 19, y: 26, points: [[0, 10], [5, 0], [10, 10], [5, 7]], fill: accent}
  - {x: 32, y: 26, path: M0 10Q5 -8 10 10Z, fill: black, opacity: 0.4}
  - {box: [45, 28, 12, 6], rotate: -30, fill: main, color: white, text: turn, align: center, valign: middle}`,
		"flow": `
padding: 3
gap: 2
column:
  - {row: [{repeat: cost, shape: circle, width: 4, fill: accent}], gap: 1}
  - {text: "{{ empty }}", fill: red}
  - {if: cost > 5, text: never}
  - {row: [{text: left}, {grow: 1, height: 1, fill: main}, {text: right}], gap: 2, valign: middle}
  - {wrap: true, gap: 1, align: center, row: [{repeat: tags, as: tag, text: "{{ tag }}", fill: gainsboro, padding: [0.5, 2]}]}
  - {grow: 1, fill: main}`,
		"extends": `
extends: base.yaml
let: {double: cost * 2, late: shown + 1}
elements:
  - {id: inner, color: firebrick, font_size: 16}
  - {id: bar, box: [3, 30, 54, 3]}
  - {include: dot.yaml, x: 48, y: 3, let: {n: late}}`,
	}
	for name, scene := range scenes {
		t.Run(name, func(t *testing.T) {
			files := oneCard(t, "size: [60, 40]"+scene, "title,cost,empty,tags\nOne,3,,\"forest, river, mountain, harbour, road\"\n")
			files["base.yaml"] = `
let: {shown: double + 1}
elements:
  - {id: bar, right: 0, width: 5, fill: main}
  - {padding: 3, column: [{id: inner, text: "{{ title }} {{ shown }}"}]}`
			files["dot.yaml"] = `{shape: circle, width: 9, fill: gold, text: "{{ n }}", align: center, valign: middle}`
			frames, faults := faces(t, files)
			if faults != "" {
				t.Fatal(faults)
			}
			testkit.MatchPicture(t, name, sheet(t, frames, 1, 100))
		})
	}
}

func TestFaults(t *testing.T) {
	var coarse bytes.Buffer
	if err := png.Encode(&coarse, image.NewGray(image.Rect(0, 0, 100, 100))); err != nil {
		t.Fatal(err)
	}
	const cards = "title,cost,body\nOak,2,Short.\nElm,x,\"a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\"\n"
	for _, c := range []struct{ elements, want string }{
		{`{text: "{{ body }}", box: [5, 5, 40, 16], min_size: 7}`, `cards.csv:3:3: error: card "elm" of deck: the text "body" does not fit: it is 19.6 mm too tall at its smallest size, 7 pt`},
		{`{box: [5, 5, 40, 16], column: [{text: "{{ body }}"}]}`, `cards.csv:3:3: error: card "elm" of deck: the column at card.yaml:3:3 with the text "body" does not fit`},
		{`{text: Hello, x: 1, y: 10}`, `warning: card "oak" of deck: the text "Hello" is 2.0 mm outside the safe zone`},
		{`{text: Hello, x: -2, y: 10}`, `error: card "oak" of deck: the text "Hello" runs 2.0 mm over the edge`},
		{`{box: [5, 5, 20, 20], clip: true, elements: [{text: Hello, box: [30, 0, 20, 10]}]}`, `the text "Hello" is cut off by the clip around it`},
		{`{box: [5, 5, 20, 20], clip: true, elements: [{text: Hello, box: [30, 0, 20, 10], clip: true}]}`, `the text "Hello" is cut off by the clip around it`},
		{`{box: [5, 5, 20, 0], clip: true, elements: [{text: Hello, box: [0, 0, 20, 10], clip: true}]}`, `the text "Hello" is cut off by the clip around it`},
		{`{text: Hello, x: 5, y: 5, color: silver}`, `has poor contrast with its background, 1.8:1 where 4.5:1 is needed`},
		{`{text: Hello, x: 5, y: 5, font_size: 5}`, `is 5 pt, too small to read`},
		{`{text: Hello, x: 5, y: 5}` + "\n- {fill: red}", `the text "Hello" is partly covered by the shape`},
		{`{picture: coarse.png, box: [0, 0, 1in, 1in]}`, `warning: card "oak" of deck: the picture "coarse.png" prints at 100 dpi, under the 200 dpi`},
		{`{picture: lost.png}`, `card.yaml:3:13: error: cannot read lost.png: there is no such file`},
		{`{text: "{hart}", x: 5, y: 5}`, `unknown icon "hart"`},
		{`{text: "{{ titel }}", x: 5, y: 5}`, `unknown name "titel"`},
		{`{text: Hi, x: 5, y: 5, font: Comic}`, `card.yaml:3:32: error: unknown font "Comic"`},
		{`{x: "{{ cost }}"}`, `cards.csv:3:2: error: "x" is not a length`},
		{`{repeat: 2.5}`, `cannot be repeated 2.5 times`},
		{`{fil: red}`, `card.yaml:3:4: error: unknown key "fil"`},
		{`{fill: redd}`, `"redd" is not a colour`},
		{`{text: a, picture: harbour}`, `text and picture cannot stand together`},
		{`{row: [{x: 3}]}`, `x has no effect in a row or column`},
		{`{picture: harbour, crop: [0, 0, 2, 1]}`, `crop must lie within the picture`},
		{`{shape: polygon, fill: red}`, `a polygon needs points`},
		{`{include: loop.yaml}`, `loop.yaml extends or includes itself`},
		{`{include: klassik}`, `unknown template "klassik"`},
		{`{repeat: 2000, elements: [{repeat: 2000}]}`, `more than 200000 elements`},
	} {
		files := oneCard(t, "size: poker\nelements:\n- "+c.elements, cards)
		files["coarse.png"], files["loop.yaml"] = coarse.String(), "elements: [{include: loop.yaml}]"
		if _, faults := faces(t, files); !strings.Contains(faults, c.want) {
			t.Errorf("%s\ngives: %s\nwant:  %s", c.elements, faults, c.want)
		}
	}
}
