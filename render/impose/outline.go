package impose

import (
	"math"

	"playproof/internal/plane"
	"playproof/render/draw"
)

// is reports whether the piece is cut to a shape, and not along a line of its own.
func (p *Piece) is(shape Shape) bool { return p.Shape == shape && p.Outline == nil && p.net == nil }

func (p *Piece) rectangular() bool { return p.is(Rectangle) }

// box is the rectangle around the piece's outline once that is grown by a bleed.
func (p *Piece) box(bleed float64) draw.Rect {
	r := p.Front.Size.Rect()
	switch {
	case p.net != nil:
		return r
	case p.is(Hexagon): // its points move further than its sides
		k := bleed / min(r.W, r.H)
		return sides{k * r.W, k * r.H, k * r.W, k * r.H}.around(r)
	}
	return r.Inset(-bleed)
}

// outline is the cut, grown by a bleed. A line of the piece's own does not grow.
func (p *Piece) outline(bleed float64) draw.Path {
	r := p.box(bleed)
	switch {
	case p.net != nil:
		return p.net.cut
	case p.Outline != nil:
		return *p.Outline
	case p.Shape == Circle:
		return r.Ellipse()
	case p.Shape == Hexagon:
		return r.Hexagon()
	case p.Radius > 0:
		return r.Rounded(p.Radius + bleed)
	}
	return r.Path()
}

// clip is what is printed of a face, on either side. It is empty for a line of the piece's own, which grown follows.
func (p *Piece) clip(bleed float64) draw.Path {
	switch {
	case p.net != nil:
		return p.box(0).Inset(-hairline).Path()
	case p.Outline != nil:
		return draw.Path{}
	}
	return p.outline(bleed)
}

// mostGrownEdges keeps a PDF small: an outline with more bleeds over the rectangle around it.
const mostGrownEdges = 100

// grown is the piece's own outline with a band along each edge. They are wound alike, so they fill as one.
func (p *Piece) grown(bleed float64) draw.Path {
	if bleed < slack {
		return *p.Outline
	}
	var edges []segment
	var area float64
	p.Outline.Edges(true, func(a, b draw.Point) {
		edges = append(edges, segment{a, b})
		area += a.X*b.Y - a.Y*b.X
	})
	if len(edges) > mostGrownEdges {
		return p.box(bleed).Path()
	}
	var all draw.Path
	all.Append(*p.Outline)
	for _, edge := range edges {
		ahead := plane.Times(plane.Heading(edge[0], edge[1]), bleed)
		// Half an octagon goes round the edge's end, and the other half round its start.
		var band []draw.Point
		for i, degrees := range []float64{-90, -45, 0, 45, 90, 90, 135, 180, 225, 270} {
			band = append(band, plane.Plus(edge[1-i/5], draw.Rotate(math.Copysign(1, area)*degrees, draw.Point{}).Apply(ahead)))
		}
		all.Append(draw.Polygon(band...))
	}
	return all
}
