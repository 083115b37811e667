package impose

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playproof/render/draw"
)

// labels lie off the middle of their sheet, so that a back which is merely centred would miss.
func labels() *Stock {
	return &Stock{Name: "labels", Paper: A4, Size: draw.Size{W: 60 * mm, H: 38 * mm}, Columns: 3, Rows: 7, Corner: pt(9*mm, 12*mm), Gap: pt(2.5*mm, 0)}
}

func TestAStockTakesPiecesInItsFreePlaces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := someOptions(t)
		o.Stock = labels()
		o.Skip = rapid.SliceOfN(rapid.IntRange(1, 21), 0, 8).Draw(t, "skip")
		size := rapid.SampledFrom([]draw.Size{o.Stock.Size, transposed(o.Stock.Size), square(30)}).Draw(t, "size")
		pieces := deck(rapid.IntRange(1, 30).Draw(t, "pieces"), size)
		r := must(Cards(pieces, o))
		if got := cutOut(t, r, o); !maps.Equal(got, wanted(pieces)) {
			t.Fatalf("cut out %v", got)
		}
		checkCuts(t, r)
		page := read(r.Pages[0].Items)
		faces := page.faces
		for i := range 21 {
			place := draw.Rect{X: (9 + 62.5*float64(i%3)) * mm, Y: (12 + 38*float64(i/3)) * mm, W: 60 * mm, H: 38 * mm}
			if len(faces) > 0 && !slices.Contains(o.Skip, i+1) {
				if !near(faces[0].trim.Center(), place.Center()) || !place.Contains(faces[0].trim) {
					t.Fatalf("%s is at %v, not in place %d", faces[0].name, faces[0].trim, i+1)
				}
				faces = faces[1:]
			} else if inked(page, place) {
				t.Fatalf("place %d is not left clean", i+1)
			}
		}
	})
}

func inked(page reading, place draw.Rect) bool {
	all := slices.Concat(page.marks, page.words)
	for _, face := range page.faces {
		all = append(all, face.shown)
	}
	return slices.ContainsFunc(all, place.Inset(0.01).Overlaps)
}

// One sheet goes through the printer twice.
func TestASecondPrintMissesTheFirst(t *testing.T) {
	for name, impose := range map[string]func([]Piece, Options) (Result, error){"cards": Cards, "tokens": Tokens, "stickers": Stickers} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			o, size := someOptions(t), draw.Size{W: someLength(t, "w", 10, 25), H: someLength(t, "h", 10, 25)}
			o.Duplex %= Manual
			o.Skip = []int{}
			first := must(impose(deck(3, size), o))
			o.Skip = []int{1, 2, 3}
			second := must(impose(deck(4, size), o))
			for i, page := range first.Pages {
				before, after := read(page.Items), read(second.Pages[i].Items)
				covered := func(faces []printed, by reading) bool {
					return slices.ContainsFunc(faces, func(face printed) bool { return inked(by, face.trim) })
				}
				if covered(before.faces, after) || covered(after.faces, before) {
					t.Fatalf("the two prints meet on page %d", i+1)
				}
			}
		}))
	}
}

func TestWhatHasNoPlace(t *testing.T) {
	o := Defaults()
	o.Skip = []int{10}
	_, err := Cards(deck(1, poker), o)
	wantFault(t, err, "no place 10 to skip, since a sheet has 9")
	o.Skip = []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
	_, err = Cards(deck(1, poker), o)
	wantFault(t, err, "all 9 places")

	o.Skip, o.Stock = nil, labels()
	_, err = Cards(deck(1, poker), o)
	wantFault(t, err, `is 63.5 x 88.9 mm, but the places of the stock "labels" are 60 x 38 mm`)
	o.Stock.Round = true
	_, err = Stickers(deck(1, square(35)), o)
	wantFault(t, err, "and round")
	o.Stock.Corner.X = 2 * mm
	wantFault(t, must(Stickers([]Piece{{Front: tagged("", o.Stock.Size), Shape: Circle, Copies: 1}}, o)).Faults[0], "3 mm into the printer's margin")
	o.Stock.Rows = 8
	wantFault(t, o.Stock.Check(), "reach 19 mm off A4")
}
