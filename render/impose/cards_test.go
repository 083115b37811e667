package impose

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/render/draw"
)

func someLength(t *rapid.T, name string, low, high int) float64 {
	return float64(rapid.IntRange(2*low, 2*high).Draw(t, name)) / 2 * mm
}

func someOptions(t *rapid.T) Options {
	return labelled(Options{
		Paper:       rapid.SampledFrom([]Paper{A4, Letter, a3, a5, legal, tabloid, paperOf("320x450mm"), paperOf("8x8in")}).Draw(t, "paper"),
		Layout:      Layout(rapid.IntRange(0, 2).Draw(t, "layout")),
		Orientation: Orientation(rapid.IntRange(0, 2).Draw(t, "orientation")), Duplex: Duplex(rapid.IntRange(0, 3).Draw(t, "duplex")),
		Bleed: someLength(t, "bleed", 0, 3), Gap: someLength(t, "gap", 0, 2), Margin: someLength(t, "margin", 4, 8),
		BackOffset: pt(someLength(t, "x", -4, 4), someLength(t, "y", -4, 4)),
	})
}

// somePieces all have different names. Some have no back.
func somePieces(t *rapid.T, shapes int) []Piece {
	var sizes []draw.Size
	for range rapid.IntRange(1, 3).Draw(t, "sizes") {
		sizes = append(sizes, draw.Size{W: someLength(t, "w", 10, 50), H: someLength(t, "h", 10, 70)})
	}
	var pieces []Piece
	for i := range rapid.IntRange(1, 12).Draw(t, "pieces") {
		size := rapid.SampledFrom(sizes).Draw(t, "size")
		p := Piece{Front: tagged(fmt.Sprint("front", i), size), Copies: rapid.IntRange(1, 9).Draw(t, "copies"), Shape: Shape(rapid.IntRange(0, shapes-1).Draw(t, "shape"))}
		if i == 0 || rapid.Bool().Draw(t, "has back") {
			p.Back = tagged(fmt.Sprint("back", i), size)
		}
		pieces = append(pieces, p)
	}
	return pieces
}

// cutOut prints, turns or folds and cuts, and counts the pieces that result, as "front/back".
func cutOut(t rapid.TB, r Result, o Options) map[string]int {
	got := map[string]int{}
	pair := func(fronts, backs reading, behind func(draw.Point) draw.Point) {
		for _, face := range fronts.faces {
			if strings.HasPrefix(face.name, "front") {
				got[face.name+"/"+backOf(face, backs.faces, behind)]++
			}
		}
	}
	if r.TwoSided {
		for i := range r.Sheets {
			front, back := sidesOf(r, o.Duplex, i)
			pair(checkPage(t, front, o.Margin), checkPage(t, back, o.Margin-4*mm), func(p draw.Point) draw.Point {
				p = through(p, front.Size, o.Duplex)
				return pt(p.X+o.BackOffset.X, p.Y+o.BackOffset.Y)
			})
		}
		return got
	}
	for i, page := range r.Pages {
		fronts := checkPage(t, page, o.Margin)
		if !r.Folded {
			pair(fronts, read(r.Pages[min(i+1, len(r.Pages)-1)].Items), func(p draw.Point) draw.Point { return through(p, page.Size, glueDuplex) })
			continue
		}
		pair(fronts, fronts, func(p draw.Point) draw.Point {
			if line := foldOf(page); line[0].Y == line[1].Y {
				return pt(p.X, 2*line[0].Y-p.Y)
			}
			return pt(2*foldOf(page)[0].X-p.X, p.Y)
		})
	}
	return got
}

func foldOf(page draw.Page) []draw.Point {
	for _, item := range page.Items {
		if shape, ok := item.(*draw.Shape); ok && shape.Stroke == foldLine {
			return shape.Path.Points
		}
	}
	return nil
}

func wanted(pieces []Piece) map[string]int {
	want := map[string]int{}
	for _, p := range pieces {
		name := read(p.Front.Items).faces[0].name + "/"
		if p.Back != nil {
			name += read(p.Back.Items).faces[0].name
		}
		want[name] += p.Copies
	}
	return want
}

func TestEveryBackLandsBehindItsFront(t *testing.T) {
	for name, impose := range map[string]func([]Piece, Options) (Result, error){"cards": Cards, "tokens": Tokens, "stickers": Stickers, "sheets": Sheets} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			o, pieces := someOptions(t), somePieces(t, map[bool]int{false: 1, true: 3}[name == "tokens"])
			o.Layout = rapid.SampledFrom([]Layout{o.Layout, o.Layout, Silhouette}).Draw(t, "machine")
			o.Guides = Guides(rapid.IntRange(0, int(NoGuides)).Draw(t, "guides"))
			o.Skip = rapid.SampledFrom([][]int{nil, nil, {}, {1}}).Draw(t, "skip")
			r, err := impose(pieces, o)
			if err != nil && len(o.Skip) > 0 {
				t.Skip("the sheet has one place")
			}
			if got, want := cutOut(t, must(r, err), o), wanted(pieces); !maps.Equal(got, want) {
				t.Fatalf("cut out %v, want %v", got, want)
			}
			checkCuts(t, r)
		}))
	}
}

func TestPokerCardsOnHomePaper(t *testing.T) {
	for _, c := range []struct {
		paper         Paper
		layout        Layout
		orientation   Orientation
		first, sheets int
	}{
		{A4, gridLayout, eitherWay, 9, 3}, {Letter, gridLayout, eitherWay, 9, 3}, {A4, gridLayout, landscape, 8, 3}, {Letter, gridLayout, landscape, 8, 3},
		{A4, bleedLayout, eitherWay, 8, 3}, {A4, Fold, eitherWay, 8, 5}, {Letter, Fold, eitherWay, 8, 5}, {a3, gridLayout, eitherWay, 18, 2},
	} {
		for duplex := range None {
			o := labelled(Defaults())
			o.Paper, o.Layout, o.Orientation, o.Duplex = c.paper, c.layout, c.orientation, duplex
			pieces := deck(20, poker)
			r := must(Cards(pieces, o))
			if n := len(read(r.Pages[0].Items).faces); n != c.first || duplex != glueDuplex && r.Sheets != c.sheets {
				t.Errorf("%v %v: %d faces on the first of %d sheets", c, duplex, n, r.Sheets)
			}
			if got := cutOut(t, r, o); !maps.Equal(got, wanted(pieces)) {
				t.Errorf("%v %v: cut out %v", c, duplex, got)
			}
		}
	}
}

func TestEveryCutHasPrintableMarksAtBothEnds(t *testing.T) {
	check := func(t rapid.TB, r Result, o Options) {
		page := read(r.Pages[0].Items)
		count := func(line draw.Rect) (n int) {
			for _, mark := range page.marks {
				if in := mark.Intersect(o.printable(r.Pages[0].Size)); mark.Overlaps(line) && max(in.W, in.H) > 0.7*mm {
					n++
				}
			}
			return n
		}
		for _, face := range page.faces {
			r := face.trim
			for _, line := range []draw.Rect{{X: r.X, H: 1e4}, {X: r.Right(), H: 1e4}, {Y: r.Y, W: 1e4}, {Y: r.Bottom(), W: 1e4}} {
				if count(line) < 2 {
					t.Fatalf("the cut %v of %s has %d marks", line, face.name, count(line))
				}
			}
		}
	}
	letter := Defaults()
	letter.Paper = Letter
	check(t, must(Cards(deck(9, poker), letter)), letter)
	rapid.Check(t, func(t *rapid.T) {
		o := someOptions(t)
		o.Layout %= Fold
		check(t, must(Cards(somePieces(t, 1), o)), o)
	})
}

func TestOffsetMovesBacksOnly(t *testing.T) {
	o, pieces := labelled(Defaults()), deck(10, poker)
	plain := must(Cards(pieces, o))
	o.BackOffset = pt(3*mm, -2*mm)
	moved := must(Cards(pieces, o))
	if !reflect.DeepEqual(plain.Pages[0], moved.Pages[0]) || len(moved.Faults) > 0 {
		t.Errorf("the fronts moved, or there are faults: %v", moved.Faults)
	}
	if a, b := read(plain.Pages[1].Items).faces[0].trim, read(moved.Pages[1].Items).faces[0].trim; !near(pt(b.X-a.X, b.Y-a.Y), o.BackOffset) {
		t.Errorf("a back moved from %v to %v", a, b)
	}
	o.Paper = Letter
	wantFault(t, must(Cards(pieces, o)).Faults[0], "warning", "into the margin")
	o.BackOffset.Y = 8 * mm
	wantFault(t, must(Cards(pieces, o)).Faults[0], "error", "off the paper")
}

func TestOrderOfPages(t *testing.T) {
	pieces := deck(20, poker)
	pieces[18].Back, pieces[19].Back = nil, nil
	for duplex, want := range map[Duplex]string{
		longEdge:   "front0 back0 front9 back9 front18 blank: 3 true 0",
		Manual:     "front0 front9 front18 back0 back9 blank: 3 true 0",
		glueDuplex: "front0 back0 front9 back9 front18: 5 false 0",
		None:       "front0 front9 front18: 3 false 18",
	} {
		o := Defaults()
		o.Duplex = duplex
		r := must(Cards(pieces, o))
		var firsts []string
		for _, page := range r.Pages {
			firsts = append(firsts, append(read(page.Items).faces, printed{name: "blank"})[0].name)
		}
		if got := fmt.Sprint(strings.Join(firsts, " "), ": ", r.Sheets, r.TwoSided, r.BacksLeftOut); got != want {
			t.Errorf("%v: got %s, want %s", duplex, got, want)
		}
	}
}

func TestBleed(t *testing.T) {
	o := Defaults()
	r := must(Cards(deck(9, poker), o))
	if corner := read(r.Pages[1].Items).faces[2]; !near(pt(corner.trim.X-corner.shown.X, corner.trim.Y-corner.shown.Y), pt(o.Bleed, o.Bleed)) {
		t.Errorf("with shared cuts a corner back shows %v of %v", corner.shown, corner.trim)
	}
	o.Layout = bleedLayout
	for _, page := range must(Cards(deck(9, poker), o)).Pages {
		for _, face := range read(page.Items).faces {
			if !face.shown.Contains(face.trim.Inset(-o.Bleed)) {
				t.Errorf("%s lacks bleed", face.name)
			}
		}
	}
}

func TestSinglePagesHaveBoxes(t *testing.T) {
	o := Defaults()
	o.Layout, o.Bleed = Single, draw.Inch/8
	r := must(Cards(deck(2, poker), o))
	page := r.Pages[3]
	face := read(page.Items).faces[0]
	if !sameSize(page.Size, draw.Size{W: 2.75 * draw.Inch, H: 3.75 * draw.Inch}) || page.Bleed != page.Size.Rect() ||
		face.name != "back1" || !page.Trim.Contains(face.trim) || !face.trim.Contains(page.Trim) || r.Sheets != 2 {
		t.Errorf("got %+v with %+v", page, face)
	}
}

func TestLabelsFindRoomOnBothPapers(t *testing.T) {
	for _, paper := range []Paper{A4, Letter} {
		o := labelled(Defaults())
		o.Paper = paper
		if got := read(must(Cards(deck(10, poker), o)).Pages[1].Items).text; !strings.Contains(got, "sheet 1 of 2 · back") {
			t.Errorf("%v: the label is %q", paper, got)
		}
	}
}

func TestWhatCannotFitSaysWhatWould(t *testing.T) {
	o := Defaults()
	o.Paper, o.Layout, o.Bleed, o.Gap, o.Columns, o.Rows = Letter, bleedLayout, 1.5*mm, 1.5*mm, 3, 3
	_, err := Cards(deck(9, poker), o)
	wantFault(t, err, "3 x 3 cards of 63.5 x 88.9 mm need 204.5 x 280.7 mm", "Letter has 205.9 x 269.4 mm", "a grid of 3 x 2", "the grid layout and no gap", "A3")
	o.Paper, o.Gap, o.Bleed = A4, 0, 2*mm
	_, err = Cards(deck(9, poker), o)
	wantFault(t, err, "a bleed of 1.2 mm (0.8 mm less)", "a margin of 2.7 mm")
	_, err = Sheets([]Piece{{Name: `sheet "mat"`, Front: tagged("mat", draw.Size{W: 204 * mm, H: 280 * mm}), Copies: 1}}, Defaults())
	wantFault(t, err, `sheet "mat" needs 204 x 280 mm`, "a margin of 3 mm (2 mm less)", "A3 or Legal or Tabloid paper")
	_, err = Cards(deck(1, draw.Size{W: 600 * mm, H: 600 * mm}), Defaults())
	wantFault(t, err, "no paper is large enough")
}

func TestBadInputIsRefusedInOneRun(t *testing.T) {
	o := Defaults()
	o.Bleed, o.Margin, o.Rows = -mm, math.NaN(), -1
	_, err := Cards([]Piece{
		{Name: "ghost"}, {Name: "odd", Front: tagged("", poker), Back: tagged("", transposed(poker))}, {Front: tagged("", poker), Copies: math.MaxInt},
	}, o)
	wantFault(t, err, "bleed cannot be -1 mm", "margin cannot be", "grid cannot be", `ghost has no front`, "its back is 88.9 x 63.5 mm", "more than 100000 pieces")
}

func TestOnlyRepeatedFacesAreUses(t *testing.T) {
	pieces := deck(2, poker)
	pieces[1].Back = pieces[0].Back
	r := must(Cards(pieces, Defaults()))
	for i, want := range []bool{false, true} {
		if _, got := r.Pages[i].Items[0].(*draw.Group).Items[0].(*draw.Use); got != want {
			t.Errorf("page %d: a Use is %v", i+1, got)
		}
	}
}

func TestChoices(t *testing.T) {
	var paper Paper
	if err := paper.UnmarshalText([]byte(" LETTER")); err != nil || paper != Letter {
		t.Errorf("got %v, %v", paper, err)
	}
	wantFault(t, new(Layout).UnmarshalText([]byte("gird")), `did you mean "grid"`)
	wantFault(t, new(Orientation).UnmarshalText([]byte("landskape")), `did you mean "landscape"`)
	wantFault(t, new(Duplex).UnmarshalText([]byte("both")), "glue, long, manual, none, short")
}

func BenchmarkCards(b *testing.B) {
	pieces, o := deck(10_800, poker), labelled(Defaults())
	for i := range pieces {
		pieces[i].Back = pieces[0].Back
	}
	for b.Loop() {
		must(Cards(pieces, o))
	}
}
