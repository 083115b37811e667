package flatten

import (
	"iter"
	"math"
	"slices"

	"playproof/render/draw"
)

// reach is how much of a box something paints. In doubt it is some.
type reach uint8

const (
	none reach = iota
	some
	all
)

// beneath yields the layers that paint in a box, from the top down, with their reach.
func beneath(layers []*layer, box draw.Rect) iter.Seq2[*layer, reach] {
	return func(yield func(*layer, reach) bool) {
		for _, l := range slices.Backward(layers) {
			if !l.box.Overlaps(box) {
				continue
			}
			if r := l.reach(box); r != none && !yield(l, r) {
				return
			}
		}
	}
}

// flatGround is the colour of a box, if it has only one.
func flatGround(layers []*layer, box draw.Rect) (draw.Color, bool) {
	for l, reach := range beneath(layers, box) {
		color, flat := l.paint().(draw.Color)
		return color, flat && reach == all && !l.transparent
	}
	return draw.White, true
}

func (l *layer) reach(box draw.Rect) reach {
	r := some
	switch item := l.item.(type) {
	case *draw.Image:
		r = fillReach(item.Rect.Path(), l.place, false, box)
	case *draw.Shape:
		if item.Stroke == nil {
			r = fillReach(item.Path, l.place, item.EvenOdd, box)
		} else if !strokeMeets(item, l.place, box) {
			r = none
		}
	}
	for c := l.clip; c != nil && r != none; c = c.outer {
		r = min(r, fillReach(c.outline, draw.Identity, c.evenOdd, box))
	}
	return r
}

func fillReach(path draw.Path, place draw.Matrix, evenOdd bool, box draw.Rect) reach {
	const hair = 0.01 // an outline along the box's own edge still covers it
	inner := box.Inset(min(hair, box.W/4, box.H/4))
	path = straightened(path.Transform(place), box)
	switch {
	case meets(path, true, inner):
		return some
	case path.Contains(box.Center(), evenOdd):
		return all
	}
	return none
}

func strokeMeets(s *draw.Shape, place draw.Matrix, box draw.Rect) bool {
	width := s.Path.Bounds().X - draw.Bounds(s).X
	stretch := max(math.Hypot(place.A, place.C), math.Hypot(place.B, place.D))
	box = box.Inset(-width * stretch)
	path := straightened(s.Path.Transform(place), box)
	hasPoint := slices.ContainsFunc(path.Points, func(p draw.Point) bool { return around(p).Overlaps(box) }) // a dot has no edges
	return hasPoint || meets(path, false, box)
}

// meets reports whether a straightened path goes through a box. If closed, it closes each outline, as filling does.
func meets(path draw.Path, closed bool, box draw.Rect) (met bool) {
	path.Edges(closed, func(a, b draw.Point) { met = met || lineMeets(a, b, box) })
	return met
}

func lineMeets(a, b draw.Point, box draw.Rect) bool {
	if !around(a, b).Overlaps(box) {
		return false
	}
	// The line passes the box by if that lies wholly on one side of it.
	dx, dy, middle := b.X-a.X, b.Y-a.Y, box.Center()
	return math.Abs(dx*(middle.Y-a.Y)-dy*(middle.X-a.X)) <= (math.Abs(dx)*box.H+math.Abs(dy)*box.W)/2
}

// straightened has lines for a path's curves: exact ones near a box, and few elsewhere.
func straightened(path draw.Path, near draw.Rect) (lines draw.Path) {
	var start, pen draw.Point
	for verb, q := range path.Steps {
		switch verb {
		case draw.Move:
			lines.MoveTo(q[0])
			start = q[0]
		case draw.Line:
			lines.LineTo(q[0])
		case draw.Curve:
			follow(&lines, curve{pen, q[0], q[1], q[2]}, near, 0)
		case draw.Close:
			lines.Close()
			pen = start
			continue
		}
		pen = q[len(q)-1]
	}
	return lines
}

type curve [4]draw.Point

func follow(lines *draw.Path, c curve, near draw.Rect, depth int) {
	const deepest = 6
	if depth == deepest || !around(c[:]...).Overlaps(near) {
		lines.LineTo(c[3])
		return
	}
	first, second := halves(c)
	follow(lines, first, near, depth+1)
	follow(lines, second, near, depth+1)
}

func halves(c curve) (first, second curve) {
	ab, bc, cd := midway(c[0], c[1]), midway(c[1], c[2]), midway(c[2], c[3])
	abc, bcd := midway(ab, bc), midway(bc, cd)
	middle := midway(abc, bcd)
	return curve{c[0], ab, abc, middle}, curve{middle, bcd, cd, c[3]}
}

func midway(a, b draw.Point) draw.Point { return draw.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2} }

func around(points ...draw.Point) draw.Rect {
	least, most := points[0], points[0]
	for _, p := range points[1:] {
		least = draw.Point{X: min(least.X, p.X), Y: min(least.Y, p.Y)}
		most = draw.Point{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
	}
	return draw.Rect{X: least.X, Y: least.Y, W: most.X - least.X, H: most.Y - least.Y}
}
