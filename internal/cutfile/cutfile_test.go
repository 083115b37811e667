package cutfile

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	_ "playproof/internal/dev/seeded"
	"playproof/internal/plane"
	"playproof/render/draw"
)

func lengthOf(strokes ...draw.Path) (length float64) {
	for _, stroke := range strokes {
		stroke.Edges(false, func(a, b draw.Point) { length += plane.Distance(a, b) })
	}
	return length
}

// Rectangles on a lattice are cut along unit edges, which can be counted.
func TestEveryEdgeIsCutOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var cuts draw.Path
		units := map[[2]draw.Point]bool{}
		for range rapid.IntRange(1, 12).Draw(t, "pieces") {
			number := func(low int) float64 { return float64(rapid.IntRange(low, 4).Draw(t, "number")) }
			r := draw.Rect{X: number(0), Y: number(0), W: number(1), H: number(1)}
			cuts.Append(r.Path())
			for x := r.X; x < r.Right(); x++ {
				units[[2]draw.Point{{X: x, Y: r.Y}, {X: 1}}] = true
				units[[2]draw.Point{{X: x, Y: r.Bottom()}, {X: 1}}] = true
			}
			for y := r.Y; y < r.Bottom(); y++ {
				units[[2]draw.Point{{X: r.X, Y: y}, {Y: 1}}] = true
				units[[2]draw.Point{{X: r.Right(), Y: y}, {Y: 1}}] = true
			}
		}
		m := draw.Scale(12.7, 12.7).Then(draw.Rotate(rapid.SampledFrom([]float64{0, 30, 90, 180}).Draw(t, "turn"), draw.Point{X: 100, Y: 100}))
		strokes := once(cuts.Transform(m))
		var all draw.Path
		for _, stroke := range strokes {
			all.Append(stroke)
		}
		for unit := range units {
			if middle := m.Apply(plane.Plus(unit[0], plane.Times(unit[1], 0.5))); !onPath(all, middle) {
				t.Fatalf("%v is not cut", unit)
			}
		}
		if got, want := lengthOf(strokes...), 12.7*float64(len(units)); math.Abs(got-want) > 0.001 {
			t.Fatalf("the blade goes %v mm for %v mm of edges", got, want)
		}
	})
}

func onPath(path draw.Path, at draw.Point) (on bool) {
	path.Edges(false, func(a, b draw.Point) {
		on = on || plane.Distance(a, at)+plane.Distance(at, b) < plane.Distance(a, b)+1e-6
	})
	return on
}

func TestRoundedCardsShareTheirSidesAndKeepTheirCorners(t *testing.T) {
	card := draw.Rect{W: 60, H: 90}.Rounded(3)
	var cuts draw.Path
	cuts.Append(card)
	cuts.Append(card.Transform(draw.Translate(60, 0)))
	if got, want := lengthOf(once(cuts)...), 2*lengthOf(card)-84; math.Abs(got-want) > 0.001 {
		t.Errorf("the blade goes %v mm, not %v", got, want)
	}
}

func TestAPieceThatSharesNothingIsOneClosedStroke(t *testing.T) {
	cuts := draw.Circle(draw.Point{}, 5)
	cuts.Append(draw.Rect{X: 10, W: 5, H: 5}.Path())
	cuts.Append(draw.Rect{X: 16, W: 5, H: 5}.Path())
	strokes := once(cuts)
	for _, stroke := range strokes {
		if len(strokes) != 3 || stroke.Verbs[len(stroke.Verbs)-1] != draw.Close {
			t.Fatalf("the strokes are %v", strokes)
		}
	}
}

func TestAQuarterCircleIsOneArc(t *testing.T) {
	const pull = 10 * 0.5523
	arcs := curve{{X: 10}, {X: 10, Y: pull}, {X: pull, Y: 10}, {Y: 10}}.arcs(nil, 0, 1)
	if len(arcs) != 1 || math.Abs(arcs[0].bulge-math.Tan(math.Pi/8)) > 1e-4 {
		t.Errorf("got %v", arcs)
	}
}
