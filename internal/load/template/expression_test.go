package template_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/render/draw"
)

// looks is a hash of the first card of a template, which must have no faults.
func looks(t *testing.T, template, cards string) string {
	t.Helper()
	frames, faults := faces(t, oneCard(t, template, cards))
	if faults != "" || len(frames) == 0 {
		t.Fatalf("%s\n%s", template, faults)
	}
	return new(draw.Digester).Frames(frames[0])
}

func TestEveryKeyTakesAnExpression(t *testing.T) {
	// These say how a file is read, before there is a card; or they hold elements, or values for others to work out.
	others := strings.Fields("extends include id as order unit dpi elements row column defaults with")
	own := []reflect.Type{
		reflect.TypeFor[template.Expression](), reflect.TypeFor[template.Names](), reflect.TypeFor[template.Fill](), reflect.TypeFor[template.Box](),
	}
	for _, record := range []reflect.Type{reflect.TypeFor[template.Template](), reflect.TypeFor[template.Element](), reflect.TypeFor[template.Gradient]()} {
		for _, key := range data.Keys(record) {
			of := key.Field.Type
			if of.Kind() == reflect.Slice {
				of = of.Elem()
			}
			_, isBound := reflect.PointerTo(of).MethodByName("Varies")
			if !isBound && !slices.Contains(own, of) && key.Name != "text" && !slices.Contains(others, key.Name) {
				t.Errorf("%s of %s cannot be an expression", key.Name, record.Name())
			}
		}
	}
}

func TestExpressionsLookLikeWhatIsTyped(t *testing.T) {
	const box = "box: [5, 5, 30, 20], "
	for _, c := range []struct{ element, typed, cell string }{
		{box + "picture: harbour, crop: %s", "[0, 0, 0.5, 1]", "0, 0, 0.5, 1"},
		{box + "picture: harbour, crop: [%s, 0, 0.5, 1]", "0.25", "0.25"},
		{"fill: red, box: %s", "[5, 5, 50%, 1cm]", "5 5 50% 1 cm"},
		{box + "text: Hi, padding: %s", "[2, 4]", "2; 4"},
		{box + "text: Hi, padding: [%s, 1]", "2mm", "2 mm"},
		{box + "fill: red, points: %s", "[[0, 0], [9, 0], [4, 7]]", "0,0 9,0 4,7"},
		{box + "fill: red, points: [[0, 0], [9, 0], [4, %s]]", "7", "7"},
		{box + "fill: red, path: %s", "M0 0H9V9Z", "M0 0H9V9Z"},
		{box + "stroke: red, dash: %s", "[1, 2]", "1 2"},
		{box + "shape: circle, picture: harbour, clip: %s", "true", "yes"},
		{box + "row: [{repeat: 9, width: 5, height: 5, fill: red}], wrap: %s", "true", "true"},
		{box + "row: [{grow: 1, fill: red}, {fill: blue, grow: %s}]", "2", "2"},
		{box + "fill: {colors: [red, blue], angle: %s}", "30", "30"},
		{box + "fill: {colors: [red, blue], radial: %s}", "true", "true"},
		{box + "fill: {colors: [red, blue], stops: %s}", "[0.2, 0.6]", "0.2 0.6"},
	} {
		page := "size: [60, 40]\nelements: [{" + c.element + "}]"
		cards := fmt.Sprintf("id,v\na,%q\n", c.cell)
		if looks(t, fmt.Sprintf(page, c.typed), cards) != looks(t, fmt.Sprintf(page, `"{{ v }}"`), cards) {
			t.Errorf("%s: the cell %q differs from %s", c.element, c.cell, c.typed)
		}
	}
}

func TestSameFaceInOtherWords(t *testing.T) {
	const cards = "id,v,none\na,300,\n"
	want := looks(t, "size: [2in, 1in]\nelements: [{box: [0.25in, 0.25in, 1in, 0.5in], fill: [red, pink], text: Hi, font_size: 18}]", cards)
	for name, page := range map[string]string{
		"px":         "dpi: 300\nsize: 600 x 300 px\nelements: [{box: [75px, 75px, '{{ v }}px', 150px], fill: [red, pink], text: Hi, font_size: 75px}]",
		"unit":       "dpi: 300\nunit: px\nsize: [600, 300]\nelements: [{box: [75, 75, '{{ v }}', 0.5in], fill: [red, pink], text: Hi, font_size: 18}]",
		"inner unit": "unit: in\nsize: [2, 1]\nelements: [{unit: pt, box: [18, 18, 72, 36], fill: [red, pink], text: Hi, font_size: 18}]",
		"origin":     "dpi: 300\nunit: px\norigin: bleed\nsize: [600, 300]\nelements: [{x: 112.5, bottom: 112.5, width: 300, height: 150, fill: [red, pink], text: Hi, font_size: 18}]",
		"lists":      "unit: in\nsize: '{{ [v / 150, 1] }}'\nelements: [{box: '{{ [0.25, 0.25, 1, 0.5] }}', padding: '{{ none }}', fill: '{{ list(\"red pink\") }}', text: Hi, font_size: 18}]",
	} {
		if looks(t, page, cards) != want {
			t.Errorf("%s looks different", name)
		}
	}
	if looks(t, "extends: plain\nunit: px\ndpi: 300", "title\nElm\n") != looks(t, "extends: plain", "title\nElm\n") {
		t.Error("a unit reaches into the template that is extended")
	}
}

func TestFaultsOfLengthsAndOutlines(t *testing.T) {
	const notch = "points: [[0, 0], [18, 0], [20, %d], [22, 0], [40, 0], [40, 20], [0, 20]]\nelements: [{text: Across the gap, align: center, valign: middle}]"
	for page, want := range map[string]string{
		"size: 40\nelements: [{x: 75px, text: Hi}]":                                                               "card.yaml:2:16: error: a length in px needs a resolution",
		"size: 40\nelements: [{picture: harbour, crop: '{{ v }}'}]":                                               "cards.csv:2:2: error: crop must lie within the picture",
		"dpi: 300\norigin: bleed\nsize: 825 x 1125 px\nelements: [{}]":                                            "note: this size seems to include the bleed",
		"points: [[0, 0], [20, 20], [20, 0], [0, 20]]":                                                            "error: this outline crosses itself",
		"points: [[0, 0], [20, 20]]":                                                                              "error: an outline must enclose something",
		"size: 20\nshape: polygon":                                                                                "error: a polygon needs points",
		"size: 20\npath: M0 0H512V256Z":                                                                           "note: this outline reaches beyond the piece, so it is centred there at 20 x 10 mm",
		"size: 20\nshape: triangle\nelements: [{x: 2, y: 2, text: Top}]":                                          "over the edge",
		"path: M0 0H40V20H0Z M19 2H21V18H19Z\nelements: [{text: Across the hole, align: center, valign: middle}]": "over the edge",
		fmt.Sprintf(notch, 10):                                                                                    "over the edge",
		fmt.Sprintf(notch, 8):                                                                                     "outside the safe zone",
		fmt.Sprintf(notch, 5):                                                                                     "",
	} {
		_, got := faces(t, oneCard(t, page, "id,v\na,0 0 2 1\n"))
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s\ngives %q, want %q", page, got, want)
		}
	}
}
