package book_test

import (
	"math"
	"strings"
	"testing"

	"playproof/internal/diag"
	"playproof/render/book"
	"playproof/render/text"
)

func floating(side text.Align, w, h float64) *book.Float {
	return &book.Float{Side: side, Pos: here, Blocks: []book.Block{&book.Figures{Figures: []book.Figure{{Frame: plate(w, h)}}}}}
}

func level(m, with mark) bool {
	return m.page == with.page && m.Y < with.Bottom() && m.Bottom() > with.Y
}

func TestTextFlowsBesideAFloatAndOnUnderIt(t *testing.T) {
	list := &book.List{Ordered: true, Start: 7, Items: []book.Item{{Blocks: []book.Block{para("item")}}}}
	for _, setter := range []*text.Setter{english, hebrew} {
		for _, side := range []text.Align{text.Start, text.End} {
			blocks := []book.Block{floating(side, 100, 200), para("first"), head(3, "heading"), list, para(numbered("w", 300))}
			pages, _ := book.Layout(book.Book{Columns: 1, NoFooter: true, Blocks: blocks}, a4, setter)
			p := read(pages)
			picture, onLeft := p.pictures[0], (side == text.Start) != setter.RTL()
			for _, word := range []string{"first", "heading", "7", "item", "w0"} {
				if m := p.at[word]; !level(m, picture) || onLeft != (m.X > picture.Right()) {
					t.Errorf("side %d, RTL %v: %q at %v is not beside %v", side, setter.RTL(), word, m.Rect, picture.Rect)
				}
			}
			under := 0
			for _, m := range p.words {
				if m.Y > picture.Bottom() && m.X > picture.X && m.Right() < picture.Right() {
					under++
				}
			}
			if under == 0 {
				t.Errorf("side %d, RTL %v: no text passes under the float", side, setter.RTL())
			}
		}
	}
}

func TestWhatCannotWrapStartsUnderAFloat(t *testing.T) {
	x := []book.Block{para("x")}
	for name, blocks := range map[string][]book.Block{
		"table":              {&book.Table{Rows: [][]book.Cell{{spans("x")}}}},
		"call-out":           {&book.Callout{Blocks: x}},
		"code":               {&book.Code{Text: "x"}},
		"clear":              {&book.Clear{}, para("x")},
		"next float's text":  {floating(text.End, 50, 50), para("x")},
		"heading of a table": {head(2, "x"), &book.Table{Rows: [][]book.Cell{{spans("y")}}}},
		"long word":          {para("x " + strings.Repeat("8", 35))},
	} {
		p := layOut(t, 2, append([]book.Block{floating(text.End, 100, 150), para("first")}, append(blocks, lines("z", 60))...)...)
		if p.at["x"].Y < p.pictures[0].Bottom() {
			t.Errorf("%s: at %v, above the foot of %v", name, p.at["x"].Rect, p.pictures[0].Rect)
		}
	}
}

func TestFloatsInARowStandUnderOrOppositeEachOther(t *testing.T) {
	p := layOut(t, 1, floating(text.End, 80, 60), floating(text.End, 80, 60), floating(text.Start, 80, 60), para("x"))
	a, b, c := p.pictures[0], p.pictures[1], p.pictures[2]
	if b.X != a.X || b.Y < a.Bottom() || math.Abs(c.Y-a.Y) > 0.01 || !level(p.at["x"], a) {
		t.Errorf("the floats are at %v, %v and %v, and the text at %v", a.Rect, b.Rect, c.Rect, p.at["x"].Rect)
	}
}

func TestAFloatGoesOverABreakWithItsText(t *testing.T) {
	for fill := 38; fill <= 56; fill += 2 {
		p := layOut(t, 2, lines("a", fill), floating(text.End, 100, 150), lines("x", 90))
		if picture := p.pictures[0]; !together(picture, p.at["x0"]) || !level(p.at["x9"], picture) {
			t.Errorf("after %d lines the float at %v is parted from its text", fill, picture)
		}
	}
}

func TestAFloatWithNoRoomBesideItStandsBetweenParagraphs(t *testing.T) {
	wide := &book.Figures{Figures: []book.Figure{{Frame: plate(200, 50), TrueSize: true}}}
	for _, inner := range []book.Block{wide, lines("n", 50)} {
		b := book.Book{Columns: 2, Blocks: []book.Block{&book.Float{Pos: here, Blocks: []book.Block{inner}}, para("x")}}
		if _, faults := book.Layout(b, a4, english); len(faults) != 1 || faults[0].Code != diag.NoRoomBeside || faults[0].Pos != here {
			t.Errorf("%T: got %v", inner, faults)
		}
	}
}
