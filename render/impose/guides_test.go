package impose

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playproof/render/draw"
	"playproof/render/png"
)

// dark reports whether anything is drawn within a fifth of a millimetre of a point.
func dark(page draw.Page, at draw.Point) bool {
	const pixels = 8
	img := must(png.NewPainter().Paint(page.Items, at.Around(0.4*mm), pixels, pixels, draw.White))
	for i := range pixels * pixels {
		if r, _, _, _ := image.Image(img).At(i%pixels, i/pixels).RGBA(); r < 0xc000 {
			return true
		}
	}
	return false
}

// guidesOf looks at the middle card of nine, which have a radius of 3 mm.
func guidesOf(page draw.Page) (found []string) {
	printed := read(page.Items)
	trim := printed.faces[4].trim
	for name, there := range map[string]bool{
		"marks":   len(printed.marks) > 0,
		"cross":   dark(page, pt(trim.X+0.6*mm, trim.Y)),
		"outline": dark(page, pt(trim.Center().X, trim.Y)),
		"arc":     dark(page, pt(trim.X+0.8*mm, trim.Y+0.8*mm)),
	} {
		if there {
			found = append(found, name)
		}
	}
	slices.Sort(found)
	return found
}

func TestGuidesByChoice(t *testing.T) {
	pieces := deck(9, poker)
	for i := range pieces {
		pieces[i].Radius = 3 * mm
	}
	for _, c := range []struct {
		guides Guides
		side   GuideSide
		want   string
	}{
		{usualGuides, usualSides, "[arc marks] [marks]"}, {markGuides, usualSides, "[marks] [marks]"},
		{crossGuides, eachSide, "[cross marks] [cross marks]"}, {outlineGuides, backSide, "[] [arc marks outline]"},
		{cornerGuides, frontSide, "[arc marks] []"}, {NoGuides, eachSide, "[] []"},
	} {
		o := Defaults()
		o.Guides, o.GuideSide = c.guides, c.side
		r := must(Cards(pieces, o))
		if got := fmt.Sprint(guidesOf(r.Pages[0]), guidesOf(r.Pages[1])); got != c.want {
			t.Errorf("%v on %v: %s, want %s", c.guides, c.side, got, c.want)
		}
	}
	o := Defaults()
	o.GuideSide, o.Duplex = backSide, None
	if got := fmt.Sprint(guidesOf(must(Cards(pieces, o)).Pages[0])); got != "[arc marks]" {
		t.Errorf("a sheet with no back has %s", got)
	}
}

func TestRoundedGuidesLeaveNoTrace(t *testing.T) {
	pieces := deck(9, poker)
	for i := range pieces {
		pieces[i].Radius = 3 * mm
	}
	page := must(Cards(pieces, Defaults())).Pages[0]
	trim := read(page.Items).faces[4].trim
	trim.Inset(0.3*mm).Rounded(2.7*mm).Edges(true, func(at, _ draw.Point) {
		if dark(page, at) {
			t.Errorf("a guide shows on the card at %v", at)
		}
	})
}

func TestRegistrationMarksHaveClearCorners(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := someOptions(t)
		o.Layout = Silhouette
		r := must(Cards(somePieces(t, 3), o))
		for i := range r.Cuts {
			page := r.Pages[i]
			w, h := page.Size.W, page.Size.H
			for _, corner := range []draw.Point{{X: 10 * mm, Y: 10 * mm}, {X: w - 10*mm, Y: 10 * mm}, {X: 10 * mm, Y: h - 10*mm}, {X: w - 10*mm, Y: h - 10*mm}} {
				if inked(read(page.Items), corner.Around(16*mm)) {
					t.Fatalf("the corner at %v is not clear", corner)
				}
			}
		}
	})
	o := Defaults()
	o.Layout, o.Bleed = Silhouette, 0.5*mm
	for _, paper := range []Paper{Letter, A4} {
		o.Paper = paper
		if r := must(Cards(deck(8, poker), o)); r.Sheets != 1 {
			t.Errorf("eight cards take %d sheets of %s", r.Sheets, paper)
		}
	}
	page := must(Cards(deck(1, poker), o)).Pages[0]
	for at, want := range map[draw.Point]bool{
		{X: 14.5, Y: 14.5}: true, {X: 9.5, Y: 12}: false, {X: 194.5, Y: 10.5}: true, {X: 199.5, Y: 15.5}: true, {X: 197, Y: 13}: false,
		{X: 10.5, Y: 281.5}: true, {X: 15.5, Y: 286.5}: true, {X: 199.5, Y: 286.5}: false,
	} {
		if dark(page, pt(at.X*mm, at.Y*mm)) != want {
			t.Errorf("a mark at %v mm is not %v", at, want)
		}
	}
}

func TestAnyOutlineIsGuidedFromOutsideOnBothSides(t *testing.T) {
	flag := draw.Polygon(pt(0, 0), pt(40*mm, 0), pt(0, 30*mm))
	piece := deck(1, draw.Size{W: 40 * mm, H: 30 * mm})[0]
	piece.Outline = &flag
	o := Defaults()
	o.GuideSide = eachSide
	r := must(Tokens([]Piece{piece}, o))
	onto := read(r.Pages[0].Items).faces[0].m
	for at, want := range map[draw.Point]bool{pt(20.15*mm, 15.2*mm): true, pt(19.7*mm, 14.7*mm): false, pt(20*mm, 30.2*mm): false} {
		front := onto.Apply(at)
		if dark(r.Pages[0], front) != want || dark(r.Pages[1], through(front, A4.Size(), o.Duplex)) != want {
			t.Errorf("a guide at %v is not %v", at, want)
		}
	}
}

func TestAnyOutlineBleedsAlongItsEdges(t *testing.T) {
	size := draw.Size{W: 40 * mm, H: 30 * mm}
	black := &draw.Frame{Size: size, Items: append(tagged("", size).Items, draw.Fill(size.Rect().Inset(-5*mm).Path(), draw.Black))}
	corners := []draw.Point{pt(0, 0), pt(40*mm, 0), pt(0, 30*mm)}
	for range 2 {
		slices.Reverse(corners)
		flag := draw.Polygon(corners...)
		o := Defaults()
		o.Guides = NoGuides
		r := must(Tokens([]Piece{{Front: black, Back: black, Outline: &flag, Copies: 1}}, o))
		onto := read(r.Pages[0].Items).faces[0].m
		for beyond, want := range map[float64]bool{-5: true, -1: true, 1.7: true, 2.4: false} {
			front := onto.Apply(pt((20+0.6*beyond)*mm, (15+0.8*beyond)*mm))
			if dark(r.Pages[0], front) != want || dark(r.Pages[1], through(front, A4.Size(), o.Duplex)) != want {
				t.Errorf("ink at %v mm beyond the cut is not %v", beyond, want)
			}
		}
	}
}
