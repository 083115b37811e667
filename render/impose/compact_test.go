package impose

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/render/draw"
	"playproof/render/text"
)

// lotOf is copies of one piece. Its faces' names end in the given one, which for a hexagon ends in "hex".
func lotOf(name string, manner Manner, shape Shape, size draw.Size, copies int, backed bool) Lot {
	p := Piece{Front: tagged("front"+name, size), Shape: shape, Copies: copies}
	if backed {
		p.Back = tagged("back"+name, size)
	}
	return Lot{Pieces: []Piece{p}, Manner: manner, Bleed: 2 * mm}
}

func someLots(t *rapid.T) (lots []Lot) {
	var sizes []draw.Size
	for range rapid.IntRange(1, 4).Draw(t, "sizes") {
		sizes = append(sizes, draw.Size{W: someLength(t, "w", 10, 50), H: someLength(t, "h", 10, 70)})
	}
	for i := range rapid.IntRange(1, 6).Draw(t, "lots") {
		name, shape := fmt.Sprint(i), rapid.SampledFrom([]Shape{Rectangle, Rectangle, Rectangle, Circle, Hexagon}).Draw(t, "shape")
		if shape == Hexagon {
			name += "hex"
		}
		lot := lotOf(name, Manner(rapid.IntRange(0, 3).Draw(t, "manner")), shape, rapid.SampledFrom(sizes).Draw(t, "size"),
			rapid.IntRange(1, 25).Draw(t, "copies"), rapid.Bool().Draw(t, "backed"))
		lot.Bleed, lot.Gap = someLength(t, "bleed", 0, 3), someLength(t, "gap", 0, 1)
		lots = append(lots, lot)
	}
	return lots
}

// knifeParts reports whether cuts from edge to edge, each of one part at a time, leave single pieces and honeycombs.
func knifeParts(faces []printed) bool {
	for _, by := range faces {
		for _, beyond := range []func(draw.Rect) (before, after bool){
			func(r draw.Rect) (bool, bool) { return r.Right() < by.trim.X+slack, r.X > by.trim.X-slack },
			func(r draw.Rect) (bool, bool) { return r.Bottom() < by.trim.Y+slack, r.Y > by.trim.Y-slack },
		} {
			var first, second []printed
			for _, face := range faces {
				if before, after := beyond(face.trim); before {
					first = append(first, face)
				} else if after {
					second = append(second, face)
				}
			}
			if len(first) > 0 && len(first)+len(second) == len(faces) {
				return knifeParts(first) && knifeParts(second)
			}
		}
	}
	return len(faces) <= 1 || !slices.ContainsFunc(faces, func(face printed) bool { return !face.hexagonal() })
}

func TestTheKnifeCannotPartAPinwheel(t *testing.T) {
	var faces []printed
	for _, r := range []draw.Rect{{W: 2, H: 1}, {X: 2, W: 1, H: 2}, {X: 1, Y: 2, W: 2, H: 1}, {Y: 1, W: 1, H: 2}} {
		faces = append(faces, printed{trim: r})
	}
	if knifeParts(faces) || !knifeParts(faces[1:]) {
		t.Error("the simulated knife is wrong")
	}
}

// checkMarksHurtNothing cuts right across the page at each crop mark.
func checkMarksHurtNothing(t *rapid.T, page reading) {
	for _, mark := range page.marks {
		cut := draw.Rect{X: mark.Center().X, W: slack / 10, H: 1e4}
		if mark.W > 2*hairline {
			cut = draw.Rect{Y: mark.Center().Y, W: 1e4, H: slack / 10}
		}
		for _, face := range page.faces {
			if cut.Overlaps(face.trim.Inset(0.01)) {
				t.Fatalf("the mark at %v leads through %s", mark, face.name)
			}
		}
	}
}

func TestCompactSheetsCanBeCutAndHoldEveryCopyOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o, lots := someOptions(t), someLots(t)
		o.Layout = rapid.SampledFrom([]Layout{gridLayout, o.Layout, Silhouette}).Draw(t, "machine")
		got, want := map[string]int{}, map[string]int{}
		for _, lot := range lots {
			maps.Copy(want, wanted(lot.Pieces))
		}
		for _, run := range must(Compact(lots, o, nil)) {
			for name, count := range cutOut(t, run.Result, o) {
				got[name] += count
			}
			checkCuts(t, run.Result)
			for _, page := range run.Pages {
				printed := read(page.Items)
				if !knifeParts(printed.faces) {
					t.Fatalf("a straight knife cannot part %v", printed.faces)
				}
				if !run.Folded {
					checkMarksHurtNothing(t, printed)
				}
			}
		}
		if !maps.Equal(got, want) {
			t.Fatalf("cut out %v, want %v", got, want)
		}
	})
}

func sheetsOf(runs []Shared) (n int) {
	for _, run := range runs {
		n += run.Sheets
	}
	return n
}

func TestWhatCompactSheetsHold(t *testing.T) {
	cards := func(name string, size draw.Size, copies int) Lot {
		return lotOf(name, AsCards, Rectangle, size, copies, true)
	}
	seven := []Lot{cards("a", poker, 3), cards("b", poker, 2), cards("c", poker, 2)}
	for name, lots := range map[string][]Lot{
		"seven cards from three decks": seven,
		"nine":                         append(seven[:3:3], cards("d", poker, 2)),
		"cards and tokens":             append(seven[:3:3], lotOf("d", AsTokens, Circle, square(20), 12, false)),
		"cards both ways up":           {cards("a", draw.Size{W: 70 * mm, H: 120 * mm}, 5)},
		"hexagons":                     {lotOf("hex", AsTokens, Hexagon, draw.Size{W: 34.6 * mm, H: 40 * mm}, 40, true)},
		"flat hexagons":                {lotOf("hex", AsCards, Hexagon, draw.Size{W: 40 * mm, H: 34.6 * mm}, 40, true)},
	} {
		for _, paper := range []Paper{A4, Letter} {
			o := Defaults()
			o.Paper = paper
			if n := sheetsOf(must(Compact(lots, o, nil))); n != 1 {
				t.Errorf("%s take %d sheets of %s", name, n, paper)
			}
		}
	}
}

func TestUnlikeNeighboursGetTheirBleedWhereThereIsRoom(t *testing.T) {
	lots := []Lot{lotOf("a", AsCards, Rectangle, poker, 1, true), lotOf("b", AsCards, Rectangle, poker, 1, true)}
	for _, page := range must(Compact(lots, Defaults(), nil))[0].Pages {
		for _, face := range read(page.Items).faces {
			if !face.shown.Contains(face.trim.Inset(-2 * mm)) {
				t.Errorf("%s at %v is shown as far as %v", face.name, face.trim, face.shown)
			}
		}
	}
}

func TestASharedSheetHasAMapAndALabel(t *testing.T) {
	lots := []Lot{lotOf("a", AsCards, Rectangle, poker, 10, true), lotOf("b", AsTokens, Circle, square(15), 5, false)}
	lots[0].Key, lots[1].Key = "A", "B"
	run := must(Compact(lots, labelled(Defaults()), func(_ Side, held []int) []text.Paragraph { return text.Plain(fmt.Sprint("lots", held)) }))[0]
	if len(run.Maps) != 1 || read(run.Maps[2].Items).text != "AB" || !slices.Equal(run.Counts, []int{10, 5}) {
		t.Errorf("maps of %v, and counts %v", run.Maps, run.Counts)
	}
	if label := read(run.Pages[2].Items).text; !strings.Contains(label, "lots[0 1]") {
		t.Errorf("the label is %q", label)
	}
}
