package pdf

import (
	"math"
	"slices"

	"playproof/render/draw"
)

func (c *content) shape(s *draw.Shape) {
	if rest, dots := squareDots(s); dots != nil {
		c.items([]draw.Item{rest, dots})
		return
	}
	box := s.Path.Bounds()
	// Readers show a fill with no area, and a stroke with no width, as a hairline.
	fills := c.hasArea(box) && shows(s.Fill)
	strokes := s.Stroke != nil && c.check(s.Stroke.Width) && c.hasWidth(s.Stroke) && shows(s.Stroke.Paint)
	if len(s.Path.Verbs) < 2 || !fills && !strokes {
		return
	}
	c.endText()
	if fills && strokes && opaque(s.Fill) && opaque(s.Stroke.Paint) {
		c.setFill(s.Fill.(draw.Color))
		c.setStroke(s.Stroke.Paint.(draw.Color))
		c.setPen(s.Stroke)
		c.path(s.Path)
		c.withRule("B", s.EvenOdd)
		return
	}
	if fills {
		c.fill(s, box)
	}
	if strokes {
		c.stroke(s)
	}
}

// hasWidth is false for a stroke so thin that its width would be written as 0.
func (c *content) hasWidth(s *draw.Stroke) bool {
	return s.Width*tens[min(c.digits+1, maxDigits)] >= 0.5
}

func shows(p draw.Paint) bool {
	switch p := p.(type) {
	case draw.Color:
		return p.A > 0
	case *draw.Gradient:
		return len(p.Stops) > 0
	}
	return false
}

func opaque(p draw.Paint) bool {
	color, ok := p.(draw.Color)
	return ok && color.A == 255
}

func (c *content) fill(s *draw.Shape, box draw.Rect) {
	switch paint := c.simplest(s.Fill).(type) {
	case draw.Color:
		c.setFill(paint)
		c.path(s.Path)
		c.withRule("f", s.EvenOdd)
	case *draw.Gradient:
		defer c.restore(c.save())
		c.clip(s.Path, s.EvenOdd)
		c.setGradientAlpha(paint, box)
		c.shade(paint, c.colors())
	}
}

func (c *content) stroke(s *draw.Shape) {
	switch paint := c.simplest(s.Stroke.Paint).(type) {
	case draw.Color:
		c.setStroke(paint)
	case *draw.Gradient:
		defer c.restore(c.save())
		c.setGradientAlpha(paint, draw.Bounds(s))
		c.op("/Pattern CS")
		c.name(c.pattern(paint), " SCN ")
	default:
		return
	}
	c.setPen(s.Stroke)
	c.path(s.Path)
	c.op("S\n")
}

func (c *content) setFill(color draw.Color)   { c.setColor(&c.fillColor, color, "g ", "rg ") }
func (c *content) setStroke(color draw.Color) { c.setColor(&c.strokeColor, color, "G ", "RG ") }

// setColor writes greys as greys, which printers make from black ink alone.
func (c *content) setColor(current *draw.Color, color draw.Color, grey, full string) {
	c.setOpacity(color.A)
	color.A = 255
	if *current == color {
		return
	}
	*current = color
	if c.press != nil {
		c.setInks(color, current == &c.strokeColor)
		return
	}
	c.out = appendChannel(c.out, color.R)
	if color.R == color.G && color.G == color.B {
		c.op(grey)
		return
	}
	c.out = appendChannel(appendChannel(c.out, color.G), color.B)
	c.op(full)
}

// appendChannel rounds up, so that a reader that truncates also gets the same 8 bits back.
func appendChannel(out []byte, v uint8) []byte {
	return appendNumber(out, math.Ceil(float64(v)*1000/255)/1000, 3)
}

func (c *content) setOpacity(alpha uint8) {
	if c.opacity == alpha {
		return
	}
	c.opacity = alpha
	c.transparent = true
	if c.alphas[alpha] == nil {
		v := string(appendChannel(nil, alpha))
		c.alphas[alpha] = c.extra(graphicsState, "/ca "+v+"/CA "+v, nil)
	}
	c.name(c.alphas[alpha], " gs ")
}

func (c *content) setPen(s *draw.Stroke) {
	old := c.pen
	unknown := c.pen == nil
	if unknown || s.Width != old.Width {
		c.number(s.Width, c.digits+1)
		c.op("w ")
	}
	if unknown || s.Cap != old.Cap {
		c.number(float64(s.Cap), 0)
		c.op("J ")
	}
	if unknown || s.Join != old.Join {
		c.number(float64(s.Join), 0)
		c.op("j ")
	}
	if unknown || s.Miter() != old.Miter() {
		c.number(max(s.Miter(), 1), 2)
		c.op("M ")
	}
	if unknown || s.DashOffset != old.DashOffset || !slices.Equal(s.Dash, old.Dash) || len(s.Dash) > 0 && s.Cap != old.Cap {
		c.setDash(s)
	}
	c.pen = s
}

func (c *content) setDash(s *draw.Stroke) {
	digits := min(c.digits+1, maxDigits)
	period, offset := s.Dashes()
	if !c.check(period, offset) || period*tens[digits] < float64(len(s.Dash)+1) {
		c.op("[]0 d ")
		return
	}
	c.op("[")
	// An odd number of lengths is written twice, or poppler takes the offset within one round.
	for _, dash := range withLength(slices.Repeat(s.Dash, 1+len(s.Dash)%2), s.Cap, 2/tens[digits]) {
		c.number(max(dash, 0), digits)
	}
	c.op("]")
	c.number(offset, digits)
	c.op("d ")
}
