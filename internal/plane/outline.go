package plane

import (
	"math"
	"slices"

	"playproof/render/draw"
)

// curveSteps is how many straight lines stand for a curve: they stray by under a thousandth of its length.
const curveSteps = 24

// Trace follows a path with one contour in straight lines.
func Trace(contour draw.Path) (points []draw.Point) {
	for verb, q := range contour.Steps {
		switch verb {
		case draw.Move, draw.Line:
			points = append(points, q[0])
		case draw.Curve:
			from := points[len(points)-1]
			for step := 1; step <= curveSteps; step++ {
				points = append(points, onCurve(from, q[0], q[1], q[2], float64(step)/curveSteps))
			}
		}
	}
	return points
}

func onCurve(a, b, c, d draw.Point, t float64) draw.Point {
	middle := Between(b, c, t)
	return Between(Between(Between(a, b, t), middle, t), Between(middle, Between(c, d, t), t), t)
}

// Bounds is the rectangle around a path, whose control points may lie outside it.
func Bounds(path draw.Path) draw.Rect { return draw.Polyline(Trace(path)...).Bounds() }

// Solid closes each contour of a path, drops those that enclose nothing, and winds each against the one around it.
// Either rule of filling then gives what is left once all are cut.
func Solid(path draw.Path) (solid draw.Path) {
	contours := slices.DeleteFunc(contoursOf(path), func(c draw.Path) bool { return math.Abs(area(Trace(c))) < 0.01 })
	for i, contour := range contours {
		isHole := false
		for j, other := range contours {
			if i != j && other.Contains(contour.Points[0], true) {
				isHole = !isHole
			}
		}
		if clockwise := area(Trace(contour)) > 0; clockwise == isHole {
			contour = reversed(contour)
		}
		solid.Append(contour)
		solid.Close()
	}
	return solid
}

// contoursOf takes a path apart, and leaves each part open.
func contoursOf(path draw.Path) (contours []draw.Path) {
	closed := false
	for verb, points := range path.Steps {
		if verb == draw.Close {
			closed = true
			continue
		}
		if verb == draw.Move {
			contours = append(contours, draw.Path{})
		} else if closed { // the pen goes on from where the last part began
			contours = append(contours, draw.Polyline(contours[len(contours)-1].Points[0]))
		}
		closed = false
		contours[len(contours)-1].Append(draw.Path{Verbs: []draw.Verb{verb}, Points: points})
	}
	return contours
}

func reversed(open draw.Path) draw.Path {
	back := draw.Path{Verbs: slices.Clone(open.Verbs), Points: slices.Clone(open.Points)}
	slices.Reverse(back.Verbs[1:])
	slices.Reverse(back.Points)
	return back
}

// area is positive for a polygon that runs clockwise on the page.
func area(corners []draw.Point) (sum float64) {
	for i, a := range corners {
		sum += cross(a, corners[(i+1)%len(corners)])
	}
	return sum / 2
}

func cross(a, b draw.Point) float64 { return a.X*b.Y - a.Y*b.X }

// Cross reports whether the line from a to b passes through that from c to d. Touching is not enough.
func Cross(a, b, c, d draw.Point) bool {
	const rounding = 1e-9
	apart := func(from, to, p, q draw.Point) bool {
		along := Minus(to, from)
		return cross(along, Minus(p, from))*cross(along, Minus(q, from)) < -rounding
	}
	return apart(a, b, c, d) && apart(c, d, a, b)
}

// CrossesItself reports whether two sides of a polygon cross.
func CrossesItself(corners []draw.Point) bool {
	next := func(i int) draw.Point { return corners[(i+1)%len(corners)] }
	for i := range corners {
		for j := i + 2; j < len(corners); j++ {
			if Cross(corners[i], next(i), corners[j], next(j)) {
				return true
			}
		}
	}
	return false
}
