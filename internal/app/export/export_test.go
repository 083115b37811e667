package export_test

import (
	"bytes"
	"image/color"
	"image/png"
	"io/fs"
	"strings"
	"testing"

	"playproof/internal/app/export"
	"playproof/internal/dev/testkit"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/render/draw"
)

// Each card has a band of its colour at the top.
const spec = `format: 1
title: T
components:
  - id: cards
    size: SIZE
    cards: [{id: a, band: red}, {id: b, band: blue}, {id: c, band: lime}]
    template: {background: black, elements: [{box: [0, 0, 100%, 25%], fill: "{{ band }}"}]}
    back: {background: yellow}
  - {id: coins, kind: tokens, shape: circle, size: 20, template: {background: red}}
  - id: box
    kind: box
    holds: cards
    template: {background: "{{ panel == 'front' ? 'blue' : 'black' }}", elements: [{box: [0, 0, 100%, 25%], fill: red}]}
`

var (
	red, blue, lime = color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 0, 255, 255}, color.NRGBA{0, 255, 0, 255}
	black, yellow   = color.NRGBA{0, 0, 0, 255}, color.NRGBA{255, 255, 0, 255}
	white           = color.NRGBA{255, 255, 255, 255}
)

// spot is a colour at a share of a picture's width and height.
type spot struct {
	file string
	x, y float64
	want color.NRGBA
}

func TestPicturesShowTheirPieces(t *testing.T) {
	for name, c := range map[string]struct {
		order export.Order
		size  string
		spots []spot
	}{
		"faces": {export.Order{To: target(t, "png"), DPI: 50}, "poker", []spot{
			{"cards/a.png", 0.5, 0.22, red}, {"cards/a.png", 0.5, 0.28, black}, {"cards/b.png", 0.01, 0.01, blue}, {"cards/back.png", 0.5, 0.5, yellow},
			{"coins/coins.png", 0.5, 0.5, red}, {"coins/coins.png", 0.02, 0.02, color.NRGBA{}},
		}},
		"bleed": {export.Order{To: target(t, "png"), DPI: 50, Bleed: 3 * draw.MM}, "poker", []spot{
			{"cards/a.png", 0, 0, red}, {"cards/a.png", 0.99, 0.99, black},
		}},
		"a service has landscape cards on their side": {export.Order{To: target(t, "tgc"), Only: "cards"}, "mini landscape", []spot{
			{"cards/a.png", 0.99, 0.5, red}, {"cards/a.png", 0.01, 0.5, black},
		}},
		"a tuck box has its panels in a row, and its lid on its head": {export.Order{To: target(t, "tgc"), Only: "box"}, "poker", []spot{
			{"box/box.png", 0.27, 0.25, red}, {"box/box.png", 0.27, 0.7, black}, {"box/box.png", 0.27, 0.19, red}, {"box/box.png", 0.27, 0.12, black},
			{"box/box.png", 0.7, 0.25, red}, {"box/box.png", 0.7, 0.5, blue}, {"box/box.png", 0.7, 0.79, blue}, {"box/box.png", 0.7, 0.9, white},
		}},
		"a table's sheet has the cards in order": {export.Order{To: target(t, "tts"), DPI: 30}, "poker", []spot{
			{"cards/sheet-1.png", 0.17, 0.05, red}, {"cards/sheet-1.png", 0.5, 0.05, blue}, {"cards/sheet-1.png", 0.83, 0.05, lime},
			{"cards/sheet-1.png", 0.5, 0.4, black}, {"cards/back.png", 0.5, 0.5, yellow},
		}},
	} {
		sink := exported(t, sized(c.size), c.order)
		for _, s := range c.spots {
			if got := colorAt(t, sink, s); got != s.want {
				t.Errorf("%s: %s is %v at %g, %g; want %v", name, s.file, got, s.x, s.y, s.want)
			}
		}
	}
}

func sized(size string) string { return strings.Replace(spec, "SIZE", size, 1) }

func exported(t *testing.T, spec string, order export.Order) *output.Memory {
	t.Helper()
	var sink output.Memory
	order.Out = "pictures"
	source := game.Source{ID: "t", Files: testkit.Files("game.yaml", spec)}
	if r, err := export.Game(t.Context(), source, &sink, order); err != nil || r.Index == nil {
		t.Fatal(err, r.Faults.Reports())
	}
	return &sink
}

func target(t *testing.T, name string) export.Target {
	t.Helper()
	target, err := export.TargetNamed(name)
	if err != nil {
		t.Fatal(err)
	}
	return target
}

func colorAt(t *testing.T, files fs.FS, s spot) color.Color {
	t.Helper()
	content, err := fs.ReadFile(files, "pictures/"+s.file)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	size := img.Bounds().Size()
	return color.NRGBAModel.Convert(img.At(int(s.x*float64(size.X)), int(s.y*float64(size.Y))))
}
