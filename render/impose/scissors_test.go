package impose

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"
	"pgregory.net/rapid"

	"playproof/internal/diag"
	"playproof/internal/plane"
	"playproof/render/draw"
	"playproof/render/text"
)

// These helpers read pages as a person with scissors would: they know nothing of how pages are planned.

var (
	setter = text.Builtin().Setter(language.English)
	poker  = draw.Size{W: 63.5 * mm, H: 88.9 * mm}
)

// tagged is a face that can be found again on a page by its name.
func tagged(name string, size draw.Size) *draw.Frame {
	return &draw.Frame{Size: size, Items: []draw.Item{&draw.Link{Rect: size.Rect(), Target: name}}}
}

func deck(n int, size draw.Size) []Piece {
	pieces := make([]Piece, n)
	for i := range pieces {
		pieces[i] = Piece{Front: tagged(fmt.Sprint("front", i), size), Back: tagged(fmt.Sprint("back", i), size), Copies: 1}
	}
	return pieces
}

func labelled(o Options) Options {
	o.Setter = setter
	o.Label = func(s Side) []text.Paragraph {
		which := map[bool]string{false: "front", true: "back"}[s.Back]
		return text.Plain(fmt.Sprintf("Harbour · cards · %s sheet %d of %d · %s", s.Tile, s.Sheet, s.Sheets, which))
	}
	return o
}

type printed struct {
	name        string
	size        draw.Size
	m           draw.Matrix
	trim, shown draw.Rect
	clip        draw.Path // the innermost
}

type reading struct {
	faces []printed
	marks []draw.Rect // of crop marks
	words []draw.Rect
	text  string
}

func read(items []draw.Item) (r reading) {
	var innermost draw.Path
	var walk func(items []draw.Item, m draw.Matrix, clip draw.Rect)
	walk = func(items []draw.Item, m draw.Matrix, clip draw.Rect) {
		for _, item := range items {
			switch item := item.(type) {
			case *draw.Link:
				r.faces = append(r.faces, printed{item.Target, item.Rect.Size(), m, m.ApplyRect(item.Rect), clip, innermost})
			case *draw.Use:
				walk(item.Frame.Items, item.Transform.Then(m), clip)
			case *draw.Group:
				inner, shown := item.Transform.Then(m), clip
				if !item.Clip.Empty() {
					shown = clip.Intersect(inner.ApplyRect(item.Clip.Bounds()))
					innermost = item.Clip.Transform(inner)
				}
				walk(item.Items, inner, shown)
			case *draw.Shape:
				for i := 0; item.Stroke == cropLine && i < len(item.Path.Points); i += 2 {
					r.marks = append(r.marks, m.ApplyRect(draw.Polyline(item.Path.Points[i:i+2]...).Bounds().Inset(-hairline/2)))
				}
			case *draw.Text:
				r.words = append(r.words, m.ApplyRect(draw.Rect{X: item.At.X, Y: item.At.Y - 0.75*item.Size, W: item.Width(), H: 0.95 * item.Size}))
				for _, run := range item.Runs {
					r.text += run.Text
				}
			}
		}
	}
	walk(items, draw.Identity, draw.Rect{}.Inset(-1e6))
	return r
}

func near(a, b draw.Point) bool { return math.Hypot(a.X-b.X, a.Y-b.Y) < 0.01 }

// through is the point of the back page that a pin through p on the front comes out at.
func through(p draw.Point, page draw.Size, d Duplex) draw.Point {
	hingeIsLong, upright := d != ShortEdge, page.H >= page.W
	if d == glueDuplex || hingeIsLong == upright {
		return pt(page.W-p.X, p.Y)
	}
	return pt(p.X, page.H-p.Y)
}

// sidesOf pairs the pages of a two-sided result.
func sidesOf(r Result, d Duplex, sheet int) (front, back draw.Page) {
	if d == Manual {
		return r.Pages[sheet], r.Pages[r.Sheets+sheet]
	}
	return r.Pages[2*sheet], r.Pages[2*sheet+1]
}

// backOf finds the back that, once the piece is cut out, has its top right corner behind the
// front's top left, and so on.
func backOf(front printed, backs []printed, behind func(draw.Point) draw.Point) string {
	w, h := front.size.W, front.size.H
	for _, b := range backs {
		matches := strings.HasPrefix(b.name, "back")
		for _, p := range []draw.Point{{}, {X: w}, {Y: h}} {
			matches = matches && near(behind(front.m.Apply(p)), b.m.Apply(pt(w-p.X, p.Y)))
		}
		if matches {
			return b.name
		}
	}
	return ""
}

func (p printed) hexagonal() bool { return strings.HasSuffix(p.name, "hex") }

// inside is points just within a hexagon's corners and sides.
func (p printed) inside() (points []draw.Point) {
	box := p.size.Rect()
	box.Hexagon().Edges(true, func(a, b draw.Point) {
		for _, at := range []draw.Point{a, plane.Between(a, b, 0.5)} {
			points = append(points, p.m.Apply(plane.Between(at, box.Center(), 0.002)))
		}
	})
	return points
}

func (p printed) covers(other printed) bool {
	overlaps := p.shown.Overlaps(other.trim.Inset(0.01))
	if overlaps && p.hexagonal() && other.hexagonal() {
		return slices.ContainsFunc(other.inside(), func(at draw.Point) bool { return p.clip.Contains(at, false) })
	}
	return overlaps
}

// checkPage checks what holds for every page of pieces.
func checkPage(t rapid.TB, page draw.Page, margin float64) reading {
	t.Helper()
	r := read(page.Items)
	for i, face := range r.faces {
		if m := face.m; math.Abs(m.A*m.D-m.B*m.C-1) > 1e-9 || math.Abs(math.Hypot(m.A, m.B)-1) > 1e-9 {
			t.Fatalf("%s is scaled or mirrored: %v", face.name, m)
		}
		if !face.shown.Contains(face.trim) || !page.Size.Rect().Inset(margin).Contains(face.trim) {
			t.Fatalf("%s at %v is cut off: shown %v", face.name, face.trim, face.shown)
		}
		if face.hexagonal() && slices.ContainsFunc(face.inside(), func(at draw.Point) bool { return !face.clip.Contains(at, false) }) {
			t.Fatalf("%s is cut off", face.name)
		}
		for _, later := range r.faces[i+1:] {
			if later.covers(face) {
				t.Fatalf("%s covers %s", later.name, face.name)
			}
		}
		for _, other := range append(r.marks[:len(r.marks):len(r.marks)], r.words...) {
			if other.Overlaps(face.shown) {
				t.Fatalf("a mark or label at %v touches %s", other, face.name)
			}
		}
	}
	for _, word := range r.words {
		if !page.Size.Rect().Inset(margin).Contains(word) {
			t.Fatalf("the label is in the margin: %v", word)
		}
		for _, mark := range r.marks {
			if mark.Overlaps(word) {
				t.Fatalf("the label touches a mark")
			}
		}
	}
	return r
}

// must fails the test on an error.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// wantFault checks that err's message and hint have all the given words.
func wantFault(t *testing.T, err error, words ...string) {
	t.Helper()
	var list diag.List
	list.AddError(diag.Pos{}, err)
	var all strings.Builder
	list.Print(&all)
	for _, word := range words {
		if !strings.Contains(all.String(), word) {
			t.Errorf("want %q in:\n%s", word, all.String())
		}
	}
}

// checkCuts checks that each page with fronts has a closed cut round each of them, and no other.
func checkCuts(t rapid.TB, r Result) {
	t.Helper()
	for i, page := range r.Pages {
		var want, got []draw.Rect
		for _, face := range read(page.Items).faces {
			if strings.HasPrefix(face.name, "front") {
				want = append(want, face.trim)
			}
		}
		if lines := r.Cuts[i]; lines != nil {
			cuts, _ := lines()
			var points []draw.Point
			for verb, some := range cuts.Steps {
				points = append(points, some...)
				if verb == draw.Close {
					got = append(got, draw.Polyline(points...).Bounds())
					points = nil
				}
			}
		}
		if !slices.EqualFunc(got, want, func(a, b draw.Rect) bool { return a.Contains(b) && b.Contains(a) }) {
			t.Fatalf("page %d has pieces at %v and cuts at %v", i+1, want, got)
		}
	}
}
