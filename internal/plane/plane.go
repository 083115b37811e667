// Package plane has the sums on points that boards and outlines are read and drawn with.
package plane

import (
	"math"

	"playproof/render/draw"
)

func Plus(a, b draw.Point) draw.Point { return draw.Point{X: a.X + b.X, Y: a.Y + b.Y} }

func Minus(a, b draw.Point) draw.Point { return draw.Point{X: a.X - b.X, Y: a.Y - b.Y} }

func Times(a draw.Point, k float64) draw.Point { return draw.Point{X: a.X * k, Y: a.Y * k} }

func Dot(a, b draw.Point) float64 { return a.X*b.X + a.Y*b.Y }

func Distance(a, b draw.Point) float64 { return math.Sqrt(Dot(Minus(a, b), Minus(a, b))) }

func Between(a, b draw.Point, part float64) draw.Point { return Plus(a, Times(Minus(b, a), part)) }

// Heading is the step of length 1 from a towards b.
func Heading(a, b draw.Point) draw.Point { return Times(Minus(b, a), 1/max(Distance(a, b), 1e-9)) }

// LeftOf turns a heading a quarter anticlockwise, as seen on the page.
func LeftOf(d draw.Point) draw.Point { return draw.Point{X: d.Y, Y: -d.X} }

func BoxAround(centre draw.Point, size draw.Size) draw.Rect {
	return draw.Rect{X: centre.X - size.W/2, Y: centre.Y - size.H/2, W: size.W, H: size.H}
}
