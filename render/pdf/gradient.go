package pdf

import (
	"fmt"
	"slices"
	"strings"

	"playproof/render/draw"
)

// channels is the part of a gradient's colours that a shading shows.
type channels struct {
	space  string
	values func(draw.Color) []float64
}

var (
	rgb = channels{"/DeviceRGB", func(c draw.Color) []float64 {
		return []float64{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255}
	}}
	alphaOnly = channels{"/DeviceGray", func(c draw.Color) []float64 { return []float64{float64(c.A) / 255} }}
)

// simplest turns a gradient into a colour, or into nothing, where it comes to that.
func (c *content) simplest(p draw.Paint) draw.Paint {
	g, ok := p.(*draw.Gradient)
	switch {
	case !ok:
		return p
	case !g.Finite():
		c.fail(errNotFinite)
		return nil
	case c.flattens(g.Transform):
		return nil
	case g.Flat() || len(g.Stops) == 1:
		return g.Stops[len(g.Stops)-1].Color
	}
	return g
}

// shade paints a gradient over all that the clip allows.
func (c *content) shade(g *draw.Gradient, ch channels) {
	c.transform(g.Transform)
	c.name(c.extra(shading, c.shading(g, ch), nil), " sh\n")
}

// pattern is a gradient as a paint. A pattern is placed in its stream's first space, whatever the transform since.
func (c *content) pattern(g *draw.Gradient) *resource {
	m := g.Transform.Then(c.toStream)
	return c.extra(pattern, "/PatternType 2/Matrix"+c.array(m.A, -m.B, -m.C, m.D, m.E, -m.F)+"/Shading<<"+c.shading(g, c.colors())+">>", nil)
}

// setGradientAlpha makes what follows as transparent as the gradient is, within box.
func (c *content) setGradientAlpha(g *draw.Gradient, box draw.Rect) {
	first := g.Stops[0].Color.A
	if !slices.ContainsFunc(g.Stops, func(s draw.Stop) bool { return s.Color.A != first }) {
		c.setOpacity(first)
		return
	}
	c.setOpacity(255)
	c.transparent = true
	inner := c.newForm(c.zoom)
	inner.shade(g, alphaOnly)
	mask := inner.close(box, "/Group<</S/Transparency/CS/DeviceGray>>")
	c.name(c.extra(graphicsState, "/SMask<</S/Luminosity/G "+reference+">>", nil, mask), " gs ")
}

func (d *document) shading(g *draw.Gradient, ch channels) string {
	kind := 2
	coords := d.array(g.From.X, -g.From.Y, g.To.X, -g.To.Y)
	if g.Radial {
		kind = 3
		coords = d.array(g.From.X, -g.From.Y, max(g.FromRadius, 0), g.To.X, -g.To.Y, max(g.ToRadius, 0))
	}
	return fmt.Sprintf("/ShadingType %d/ColorSpace%s/Coords%s/Extend[true true]/Function%s", kind, ch.space, coords, d.ramp(g.Stops, ch))
}

// ramp is the function from offsets to colours: one blend for each two neighbouring stops.
func (d *document) ramp(stops []draw.Stop, ch channels) string {
	const gap = 1e-5 // between stops at one offset, since the bounds must rise
	stops = slices.Clone(stops)
	if stops[0].Offset > 0 {
		stops = slices.Insert(stops, 0, draw.Stop{Color: stops[0].Color})
	}
	if last := stops[len(stops)-1]; last.Offset < 1 {
		stops = append(stops, draw.Stop{Offset: 1, Color: last.Color})
	}
	var blends []string
	var bounds []float64
	var at float64
	for i, to := range stops[1:] {
		blends = append(blends, "<</FunctionType 2/Domain[0 1]/N 1/C0"+d.array(ch.values(stops[i].Color)...)+"/C1"+d.array(ch.values(to.Color)...)+">>")
		at = min(max(to.Offset, at+gap), 1-gap*float64(len(stops)-2-i))
		bounds = append(bounds, at)
	}
	if len(blends) == 1 {
		return blends[0]
	}
	return "<</FunctionType 3/Domain[0 1]/Functions[" + strings.Join(blends, "") + "]/Bounds" + d.array(bounds[:len(bounds)-1]...) +
		"/Encode[" + strings.Repeat("0 1 ", len(blends)) + "]>>"
}
