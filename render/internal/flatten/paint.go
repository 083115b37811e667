package flatten

import (
	"slices"

	"playproof/render/draw"
)

// paint is nil for a picture, and for layers that fade as one.
func (l *layer) paint() draw.Paint {
	switch item := l.item.(type) {
	case *draw.Text:
		return item.Color
	case *draw.Shape:
		if item.Stroke != nil {
			return item.Stroke.Paint
		}
		return item.Fill
	}
	return nil
}

// painted is the layer's shape or text in another paint.
func (l *layer) painted(paint draw.Paint) draw.Item {
	if text, ok := l.item.(*draw.Text); ok {
		other := *text
		other.Color = paint.(draw.Color)
		return &other
	}
	shape := *l.item.(*draw.Shape)
	if shape.Stroke == nil {
		shape.Fill = paint
		return &shape
	}
	shape.Stroke = new(*shape.Stroke)
	shape.Stroke.Paint = paint
	return &shape
}

// on gives layers that look as this one does on a flat ground. It must hold no picture.
func (l *layer) on(ground draw.Color) (layers []*layer) {
	if l.faded == nil {
		return []*layer{l.recolored(func(c draw.Color) draw.Color { return c.Over(ground) })}
	}
	// Fading several towards their ground comes to the same as fading each one's colour towards it.
	for _, inner := range l.faded {
		layers = append(layers, inner.recolored(func(c draw.Color) draw.Color {
			paler := c.Mix(ground, l.fade)
			paler.A = c.A
			return paler
		}))
	}
	return layers
}

func (l *layer) recolored(change func(draw.Color) draw.Color) *layer {
	other := *l
	other.faded = nil
	for _, inner := range l.faded {
		other.faded = append(other.faded, inner.recolored(change))
	}
	switch paint := l.paint().(type) {
	case draw.Color:
		other.item = l.painted(change(paint))
	case *draw.Gradient:
		gradient := inSmallSteps(paint)
		for i, stop := range gradient.Stops {
			gradient.Stops[i].Color = change(stop.Color)
		}
		other.item = l.painted(gradient)
	}
	return &other
}

// forPress is the layer's item as the press gets it.
func (l *layer) forPress() draw.Item {
	if gradient, ok := l.paint().(*draw.Gradient); ok {
		return l.painted(inSmallSteps(gradient))
	}
	return l.item
}

// inSmallSteps copies a gradient with stops so close that it does not matter whether colours or inks are blended between them.
func inSmallSteps(g *draw.Gradient) *draw.Gradient {
	const step = 8 // levels
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	fine := *g
	fine.Stops = []draw.Stop{g.Stops[0]}
	for i, to := range g.Stops[1:] {
		from := g.Stops[i]
		a, b := from.Color, to.Color
		steps := (max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A)) + step - 1) / step
		for n := 1; n < steps && to.Offset > from.Offset; n++ {
			part := float64(n) / float64(steps)
			fine.Stops = append(fine.Stops, draw.Stop{Offset: from.Offset + part*(to.Offset-from.Offset), Color: a.Mix(b, part)})
		}
		fine.Stops = append(fine.Stops, to)
	}
	return &fine
}

// colorsOf are a paint's colours, without those between a gradient's stops.
func colorsOf(paint draw.Paint) (colors []draw.Color) {
	switch paint := paint.(type) {
	case draw.Color:
		return []draw.Color{paint}
	case *draw.Gradient:
		for _, stop := range paint.Stops {
			colors = append(colors, stop.Color)
		}
	}
	return colors
}

func shows(paint draw.Paint) bool {
	return slices.ContainsFunc(colorsOf(paint), func(c draw.Color) bool { return c.A > 0 })
}

func isSolid(paint draw.Paint) bool {
	return !slices.ContainsFunc(colorsOf(paint), func(c draw.Color) bool { return c.A < 255 })
}
