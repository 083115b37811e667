package layout_test

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"
	"pgregory.net/rapid"

	_ "playproof/internal/dev/seeded"
	"playproof/internal/diag"
	"playproof/render/draw"
	"playproof/render/layout"
	"playproof/render/text"
)

var (
	setter = text.Builtin().Setter(language.English)
	black  = layout.Fill{Color: draw.Black}
	page   = layout.Piece{Name: "card", Size: draw.Size{W: 200, H: 100}, Uncut: true}
)

func pt(n float64) layout.Length { return layout.Length{Value: n, Unit: layout.Points} }

func group(elements ...layout.Element) layout.Element {
	return layout.Element{Content: &layout.Group{Elements: elements}}
}

func flow(f layout.Flow, elements ...layout.Element) layout.Element {
	f.Elements = elements
	return layout.Element{Content: &f}
}

func words(s string, size, floor float64) *layout.Text {
	return &layout.Text{Paragraphs: text.Plain(s), Style: text.Style{Size: size, Color: draw.Black}, Floor: floor}
}

func lay(root layout.Element, piece layout.Piece) (boxes []draw.Rect, faults *diag.List) {
	faults = &diag.List{}
	for _, item := range layout.Draw(root, piece, setter, faults).Items {
		boxes = append(boxes, draw.Bounds(item))
	}
	return boxes, faults
}

func TestPlaces(t *testing.T) {
	square := layout.Element{Width: pt(80), Height: pt(20), Fill: black}
	spread := flow(layout.Flow{}, square, square)
	spread.Across, spread.Down = layout.Spread, layout.End
	card := page
	card.Uncut = false
	for name, c := range map[string]struct {
		root  layout.Element
		piece layout.Piece
		last  draw.Rect
	}{
		"to the far side":  {group(layout.Element{X: pt(10), Y: pt(20), Right: pt(30), Fill: black}), page, draw.Rect{X: 10, Y: 20, W: 160, H: 80}},
		"from the corner":  {group(layout.Element{Right: pt(5), Bottom: pt(5), Width: pt(20), Height: pt(10), Fill: black}), page, draw.Rect{X: 175, Y: 85, W: 20, H: 10}},
		"centred, percent": {group(layout.Element{X: layout.Length{Unit: layout.Centered}, Width: layout.Length{Value: 25, Unit: layout.Percent}, Fill: black}), page, draw.Rect{X: 75, W: 50, H: 100}},
		"into the bleed":   {group(layout.Element{X: pt(10), Y: pt(10), Height: pt(10), Fill: black}), card, draw.Rect{X: 10, Y: 10, W: 190 + layout.Bleed, H: 10}},
		"shares in a row":  {flow(layout.Flow{Gap: 10}, square, layout.Element{Grow: 1}, layout.Element{Grow: 3, Fill: black}), page, draw.Rect{X: 125, W: 75, H: 100}},
		"grows in column":  {flow(layout.Flow{Column: true, Gap: 5}, square, layout.Element{Grow: 1, Fill: black}), page, draw.Rect{Y: 25, W: 200, H: 75}},
		"wraps":            {flow(layout.Flow{Wrap: true, Gap: 4}, square, square, square), page, draw.Rect{Y: 24, W: 80, H: 20}},
		"grows, wrapped":   {flow(layout.Flow{Wrap: true}, square, square, square, layout.Element{Grow: 1, Fill: black}), page, draw.Rect{X: 80, Y: 20, W: 120, H: 20}},
		"spreads":          {spread, page, draw.Rect{X: 120, Y: 80, W: 80, H: 20}},
	} {
		boxes, faults := lay(c.root, c.piece)
		got := boxes[len(boxes)-1]
		if off := math.Abs(got.X-c.last.X) + math.Abs(got.Y-c.last.Y) + math.Abs(got.W-c.last.W) + math.Abs(got.H-c.last.H); off > 0.01 || len(faults.Faults()) > 0 {
			t.Errorf("%s: the last box is %v, want %v; faults: %v", name, got, c.last, faults.Faults())
		}
	}
}

func TestFullFlowSaysByHowMuch(t *testing.T) {
	bar := layout.Element{Height: pt(50 + 5*draw.MM), Fill: black}
	_, faults := lay(flow(layout.Flow{Column: true}, bar, bar), page)
	if all := faults.Faults(); len(all) != 1 || !strings.Contains(all[0].Message, "10.0 mm too tall") {
		t.Errorf("faults: %v", all)
	}
}

// Whatever the flow, either there is an error, or each text lies inside the piece and clear of the others.
func TestTextFitsOrIsRefused(t *testing.T) {
	var element func(t *rapid.T, depth int) layout.Element
	element = func(t *rapid.T, depth int) layout.Element {
		e := layout.Element{Grow: float64(rapid.IntRange(0, 1).Draw(t, "grow"))}
		if depth == 0 || depth < 2 && rapid.Bool().Draw(t, "leaf") {
			s := strings.Join(rapid.SliceOfN(rapid.SampledFrom([]string{"a", "card", "immediately", "\nx"}), 1, 8).Draw(t, "words"), " ")
			e.Content = words(s, 12, float64(rapid.IntRange(6, 12).Draw(t, "floor")))
			return e
		}
		f := &layout.Flow{Column: rapid.Bool().Draw(t, "column"), Gap: 2}
		f.Wrap = !f.Column && rapid.Bool().Draw(t, "wrap")
		for range rapid.IntRange(1, 3).Draw(t, "count") {
			f.Elements = append(f.Elements, element(t, depth-1))
		}
		e.Content = f
		return e
	}
	rapid.Check(t, func(t *rapid.T) {
		if _, faults := lay(element(t, 2), page); faults.Errors() == 0 && faults.Warnings() > 0 {
			t.Fatalf("accepted with %v", faults.Faults())
		} else if all := faults.Faults(); len(all) > 0 && !strings.Contains(all[0].Message, "does not fit") {
			t.Fatalf("refused with %v", all)
		}
	})
}

func codes(faults *diag.List) (all []diag.Code) {
	for _, f := range faults.Faults() {
		all = append(all, f.Code)
	}
	return all
}

func TestAClipOfAnyShapeCutsTextOff(t *testing.T) {
	for _, kind := range []layout.ShapeKind{layout.Circle, layout.Hexagon, layout.Diamond, layout.Triangle} {
		badge := func(down layout.Align, s string) []diag.Code {
			content := words(s, 14, 14)
			content.Style.Align = text.Center
			_, faults := lay(group(layout.Element{Width: pt(80), Height: pt(80), Shape: layout.Shape{Kind: kind}, Clip: true, Down: down, Content: content}), page)
			return codes(faults)
		}
		if got := badge(layout.Start, "Wide words"); !slices.Equal(got, []diag.Code{diag.Clipped}) {
			t.Errorf("text across the top of shape %d gives %v", kind, got)
		}
		if got := badge(layout.Middle, "80"); got != nil {
			t.Errorf("text in the middle of shape %d gives %v", kind, got)
		}
	}
	tight := words("0", 20, 20)
	tight.Style.Align, tight.Style.Leading = text.Center, 0.8
	if _, faults := lay(group(layout.Element{Width: pt(18), Height: pt(18), Shape: layout.Shape{Kind: layout.Circle}, Clip: true, Down: layout.Middle, Content: tight}), page); codes(faults) != nil {
		t.Errorf("a figure that just fits its circle gives %v", faults.Faults())
	}
}

func TestAPictureInTheCornerOfARoundPieceIsOffIt(t *testing.T) {
	square := draw.Size{W: 60, H: 60}
	icon := &layout.Picture{Frame: &draw.Frame{Size: square, Items: []draw.Item{draw.Fill(square.Rect().Path(), draw.RGB(0xff0000))}}}
	for kind, want := range map[layout.ShapeKind][]diag.Code{layout.Rectangle: nil, layout.Circle: {diag.OffTheEdge}} {
		_, faults := lay(group(layout.Element{X: pt(0), Y: pt(0), Width: pt(10), Height: pt(10), Content: icon}), layout.Piece{Size: square, Shape: layout.Shape{Kind: kind}})
		if !slices.Equal(codes(faults), want) {
			t.Errorf("on shape %d: %v", kind, faults.Faults())
		}
	}
}

func TestOnlyTheOpaquePartOfAPictureCoversText(t *testing.T) {
	pixels := image.NewNRGBA(image.Rect(0, 0, 600, 300))
	for i := range len(pixels.Pix) / 2 { // the upper half is white
		pixels.Pix[i] = 255
	}
	picture := &draw.Picture{Width: 600, Height: 300, Digest: [32]byte{1}, Pixels: func() (image.Image, error) { return pixels, nil }}
	frame := &layout.Picture{Frame: &draw.Frame{Size: page.Size, Items: []draw.Item{&draw.Image{Rect: page.Size.Rect(), Picture: picture}}}}
	for y, want := range map[float64][]diag.Code{10: {diag.CoveredText}, 70: nil} {
		_, faults := lay(group(layout.Element{Y: pt(y), Height: pt(20), Content: words("Under", 10, 10)}, layout.Element{Content: frame}), page)
		if !slices.Equal(codes(faults), want) {
			t.Errorf("at %g: %v", y, faults.Faults())
		}
	}
}
