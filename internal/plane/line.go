package plane

import (
	"slices"

	"playproof/render/draw"
)

// Line is two or more points, each joined to the next. A curve is many.
type Line []draw.Point

func (l Line) Length() (sum float64) {
	for i := 1; i < len(l); i++ {
		sum += Distance(l[i-1], l[i])
	}
	return sum
}

// At is the point so far along the line, and the heading there. Past either end, the line runs straight on.
func (l Line) At(along float64) (at, heading draw.Point) {
	i := 1
	for ; i < len(l)-1 && along > Distance(l[i-1], l[i]); i++ {
		along -= Distance(l[i-1], l[i])
	}
	heading = Heading(l[i-1], l[i])
	return Plus(l[i-1], Times(heading, along)), heading
}

// Part is the line between two distances along it.
func (l Line) Part(from, to float64) Line {
	first, _ := l.At(from)
	last, _ := l.At(to)
	part := Line{first}
	along := 0.0
	for i := 1; i < len(l)-1; i++ {
		along += Distance(l[i-1], l[i])
		if from < along && along < to {
			part = append(part, l[i])
		}
	}
	return append(part, last)
}

func (l Line) Reversed() Line {
	back := slices.Clone(l)
	slices.Reverse(back)
	return back
}

// Beside is the line that keeps a distance to the left of this one, or to its right if that is negative.
func (l Line) Beside(by float64) Line {
	const sharpest = 0.25 // so that a hairpin makes no spike
	beside := make(Line, len(l))
	last := len(l) - 1
	for i, point := range l {
		arriving := LeftOf(Heading(l[max(i-1, 0)], l[max(i, 1)]))
		leaving := LeftOf(Heading(l[min(i, last-1)], l[min(i+1, last)]))
		mitre := Times(Plus(arriving, leaving), 1/max(1+Dot(arriving, leaving), sharpest))
		beside[i] = Plus(point, Times(mitre, by))
	}
	return beside
}

// Smooth is the curve from b to c of one that passes through a, b, c and d. a may be b, and d may be c, at its ends.
func Smooth(a, b, c, d draw.Point) Line {
	atB, atC := tangent(a, b, c), tangent(b, c, d)
	chord := Heading(b, c)
	// An end bends as the other does, so that three points give an arc.
	if a == b {
		atB = Minus(Times(chord, 2*Dot(atC, chord)), atC)
	} else if c == d {
		atC = Minus(Times(chord, 2*Dot(atB, chord)), atB)
	}
	pull := Distance(b, c) * 0.36
	path := draw.Polyline(b)
	path.CurveTo(Plus(b, Times(atB, pull)), Minus(c, Times(atC, pull)), c)
	return Trace(path)
}

// tangent is the heading at a point, halfway between those of its two sides.
func tangent(before, at, after draw.Point) draw.Point {
	return Heading(draw.Point{}, Plus(Heading(before, at), Heading(at, after)))
}
