package layout

import (
	"math"

	"playproof/render/draw"
)

// ShapeKind is the form of an element's outline.
type ShapeKind uint8

const (
	Rectangle ShapeKind = iota
	Circle
	Ellipse
	Hexagon
	Diamond
	Triangle
	Star
	Line  // from the box's top left to its bottom right, or along Path
	Arrow // a Line with a head
	Polygon
)

// Shape is an outline that fills a box.
type Shape struct {
	Kind   ShapeKind
	Radius float64   // of a rectangle's corners
	Path   draw.Path // from the box's top left; where set, it is the outline
}

// regular reports whether the shape is as high as it is wide, unless told otherwise.
func (s Shape) regular() bool { return s.Kind >= Circle && s.Kind <= Star }

// Outline is the shape in a box.
func (s Shape) Outline(box draw.Rect) draw.Path {
	if !s.Path.Empty() {
		return s.Path.Transform(draw.Translate(box.X, box.Y))
	}
	c := box.Center()
	top, bottom := draw.Point{X: c.X, Y: box.Y}, draw.Point{X: c.X, Y: box.Bottom()}
	switch s.Kind {
	case Circle:
		return draw.Circle(c, min(box.W, box.H)/2)
	case Ellipse:
		return box.Ellipse()
	case Hexagon:
		return box.Hexagon()
	case Diamond:
		return draw.Polygon(top, draw.Point{X: box.Right(), Y: c.Y}, bottom, draw.Point{X: box.X, Y: c.Y})
	case Triangle:
		return draw.Polygon(top, draw.Point{X: box.Right(), Y: bottom.Y}, draw.Point{X: box.X, Y: bottom.Y})
	case Star:
		points := make([]draw.Point, 10)
		for i := range points {
			sin, cos := math.Sincos(float64(i) * math.Pi / 5)
			reach := [2]float64{0.5, 0.22}[i%2]
			points[i] = draw.Point{X: c.X + sin*reach*box.W, Y: c.Y - cos*reach*box.H}
		}
		return draw.Polygon(points...)
	case Line, Arrow:
		return draw.Polyline(draw.Point{X: box.X, Y: box.Y}, draw.Point{X: box.Right(), Y: box.Bottom()})
	}
	return box.Rounded(s.Radius)
}

// Fill is a colour, or a gradient across a box. The zero Fill is none.
type Fill struct {
	Color  draw.Color
	Stops  []draw.Stop // two or more for a gradient
	Angle  float64     // 0 runs left to right, 90 top to bottom
	Radial bool        // from the middle to the corners
}

func (f Fill) none() bool { return f.Color.A == 0 && len(f.Stops) == 0 }

// paint is the fill across a box, or nil.
func (f Fill) paint(box draw.Rect) draw.Paint {
	if f.none() {
		return nil
	}
	if len(f.Stops) == 0 {
		return f.Color
	}
	c := box.Center()
	if f.Radial {
		return &draw.Gradient{Radial: true, From: c, To: c, ToRadius: math.Hypot(box.W, box.H) / 2, Transform: draw.Identity, Stops: f.Stops}
	}
	sin, cos := math.Sincos(f.Angle * math.Pi / 180)
	half := (math.Abs(box.W*cos) + math.Abs(box.H*sin)) / 2
	return &draw.Gradient{
		From: draw.Point{X: c.X - cos*half, Y: c.Y - sin*half}, To: draw.Point{X: c.X + cos*half, Y: c.Y + sin*half},
		Transform: draw.Identity, Stops: f.Stops,
	}
}

func (l *face) shape(e *Element, box draw.Rect) *draw.Shape {
	shape, unbled := &draw.Shape{Fill: e.Fill.paint(box)}, box
	if e.Stroke.Paint != nil && e.Stroke.Width > 0 {
		stroke := e.Stroke
		shape.Stroke = &stroke
	} else if e.Shape.Kind == Rectangle && e.Shape.Radius == 0 && e.Shape.Path.Empty() {
		box = l.intoBleed(box, Bleed)
	}
	shape.Path = l.outline(e.Shape, box)
	l.mirrorShape(shape, box, unbled)
	return shape
}

type placedShape struct {
	kind   ShapeKind
	radius float64
	box    draw.Rect
}

// outline lets the cards of a deck share the outlines that their template fixes.
func (l *face) outline(s Shape, box draw.Rect) draw.Path {
	const mostKept = 256
	if !s.Path.Empty() {
		return s.Outline(box)
	}
	key := placedShape{s.Kind, s.Radius, box}
	path, known := l.outlines[key]
	if !known {
		if len(l.outlines) == mostKept {
			clear(l.outlines)
		}
		path = s.Outline(box)
		l.outlines[key] = path
	}
	return path
}

// arrowhead is the point at the end of a line.
func arrowhead(line *draw.Shape) draw.Item {
	points := line.Path.Points
	if len(points) < 2 {
		return &draw.Shape{}
	}
	from, tip := points[len(points)-2], points[len(points)-1]
	w := max(line.Stroke.Width, 0.4*draw.MM)
	head := draw.Polygon(draw.Point{X: 1.6 * w}, draw.Point{X: -2.8 * w, Y: 2.2 * w}, draw.Point{X: -2.8 * w, Y: -2.2 * w})
	turn := draw.Rotate(math.Atan2(tip.Y-from.Y, tip.X-from.X)*180/math.Pi, draw.Point{})
	return draw.Fill(head.Transform(turn.Then(draw.Translate(tip.X, tip.Y))), line.Stroke.Paint)
}
