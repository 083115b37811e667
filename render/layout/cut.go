package layout

import (
	"math"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/plane"
	"playproof/render/draw"
	"playproof/render/text"
)

// shapedClip is a clip whose bounds do not tell what it hides.
type shapedClip struct {
	outline draw.Path // on the piece
	outer   *shapedClip
}

func (c *shapedClip) hides(at draw.Point) bool {
	const unseen = 0.3 // points: a curve is followed in a few straight lines
	for ; c != nil; c = c.outer {
		if c.outline.Depth(at) < -unseen {
			return true
		}
	}
	return false
}

// cutsOff reports whether a clip hides a part of a line's letters. m maps the line to the piece.
func (c *shapedClip) cutsOff(line text.Line, m draw.Matrix) (cut bool) {
	corners := line.Box.Path().Transform(m).Points
	if !slices.ContainsFunc(corners, c.hides) {
		return false
	}
	// A line's corners may well be hidden, as those of a number in a circle are, and its letters not.
	draw.Walk(line.Items, m, func(item draw.Item, m draw.Matrix) bool {
		if t, ok := item.(*draw.Text); ok {
			cut = cut || c.cutsLetters(t, m)
		}
		return !cut
	})
	return cut
}

func (c *shapedClip) cutsLetters(t *draw.Text, m draw.Matrix) (cut bool) {
	eachGlyph(t, m, func(outline draw.Path, place draw.Matrix) {
		outline.Edges(true, func(from, _ draw.Point) { cut = cut || c.hides(place.Apply(from)) })
	})
	return cut
}

// checkOnPiece warns of a picture that the cut takes away: all of it, or most of one that stands in a corner of a round piece.
func (l *face) checkOnPiece(e *Element, box draw.Rect) {
	placed, whole := l.at.ApplyRect(box), l.piece.Size.Rect()
	switch {
	case l.crowded:
	case !placed.Overlaps(whole.Inset(-Bleed)):
		l.faults.Add(l.fault(diag.OffTheEdge.Warnf, e.Pos, e.Name, "lies wholly outside the piece").WithHint("move its box inwards"))
	case whole.Contains(placed) && l.isCutAway(placed):
		l.faults.Add(l.fault(diag.OffTheEdge.Warnf, e.Pos, e.Name, "lies outside the piece, where its corner is cut away").WithHint("move its box inwards"))
	}
}

// isCutAway judges a box by its middle, unless that may lie in a hole or a notch of a piece that the box covers.
func (l *face) isCutAway(placed draw.Rect) bool {
	centre := placed.Center()
	if l.depth(centre) >= 0 {
		return false
	}
	if !l.piece.Shape.mayBeConcave() {
		return true
	}
	around := corners(centre.Around(min(placed.W, placed.H) * 2 / 3))
	return !slices.ContainsFunc(around[:], func(at draw.Point) bool { return l.depth(at) >= 0 })
}

// depth is how far inside the cut a point is; negative outside it.
func (l *face) depth(at draw.Point) float64 {
	p := &l.piece
	if p.Shape.Kind == Rectangle {
		return min(at.X, at.Y, p.Size.W-at.X, p.Size.H-at.Y)
	}
	return l.cutLine().Depth(at)
}

func (l *face) cutLine() draw.Path {
	if shape := l.piece.Shape; !shape.Path.Empty() {
		return shape.Path
	}
	return l.outline(l.piece.Shape, l.piece.Size.Rect())
}

func (s Shape) mayBeConcave() bool { return s.Kind == Star || s.Kind == Polygon }

func corners(r draw.Rect) [4]draw.Point {
	return [4]draw.Point{{X: r.X, Y: r.Y}, {X: r.Right(), Y: r.Y}, {X: r.Right(), Y: r.Bottom()}, {X: r.X, Y: r.Bottom()}}
}

// clearance is the least depth of a box of the element being drawn.
func (l *face) clearance(box draw.Rect) float64 {
	least := math.Inf(1)
	c := corners(box)
	for _, corner := range c {
		least = min(least, l.depth(l.at.Apply(corner)))
	}
	if !l.piece.Shape.mayBeConcave() {
		return least
	}
	// A notch may reach in between the corners, or right through.
	back, _ := l.at.Invert()
	border := box.Path()
	l.cutLine().Edges(true, func(from, to draw.Point) {
		from, to = back.Apply(from), back.Apply(to)
		least = min(least, -border.Depth(from))
		if least >= 0 && (plane.Cross(from, to, c[0], c[2]) || plane.Cross(from, to, c[1], c[3])) {
			least = -min(box.W, box.H) / 2
		}
	})
	return least
}
