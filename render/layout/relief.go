package layout

import (
	"cmp"

	"playproof/render/draw"
)

// Relief is an outline around a text's letters and a shadow under them. A colour that is zero means none.
type Relief struct {
	Stroke      draw.Color
	StrokeWidth float64 // beyond the letters; 0 to suit their size
	Shadow      draw.Color
	Offset      draw.Point // of the shadow; zero to suit their size
}

// Lengths of a relief, in sizes of type.
const (
	usualRelief = 0.06
	leastRelief = 0.025 // a thinner one does not help the reader
	blotting    = 0.08  // a thicker outline fills the letters' holes, and is all the ground that they have
)

// at settles the lengths for a size of type. A nil Relief stays nil.
func (r *Relief) at(size float64) *Relief {
	if r == nil {
		return nil
	}
	usual := usualRelief * size
	sized := Relief{Stroke: r.Stroke, Shadow: r.Shadow}
	if r.Stroke.A > 0 {
		sized.StrokeWidth = cmp.Or(r.StrokeWidth, usual)
	}
	if r.Shadow.A > 0 {
		sized.Offset = cmp.Or(r.Offset, draw.Point{X: usual, Y: usual})
	}
	return &sized
}

// around grows the box of some letters by their outline. A shadow may be cut without loss.
func (r *Relief) around(letters draw.Rect) draw.Rect {
	if r == nil {
		return letters
	}
	return letters.Inset(-r.StrokeWidth)
}

// under puts the relief under a text of one main colour. It is drawn as shapes, so that a PDF has each word once.
func (r *Relief) under(text draw.Item, color draw.Color) draw.Item {
	if r == nil {
		return text
	}
	letters := shapesOf(text)
	group := &draw.Group{Transform: draw.Identity}
	if r.Shadow.A > 0 {
		group.Items = append(group.Items, r.widened(letters, r.Shadow, r.Offset))
	}
	if r.Stroke.A > 0 {
		group.Items = append(group.Items, r.widened(letters, r.Stroke, draw.Point{}))
		// Such letters read on any ground, and would run into their outline if saving ink darkened them.
		group.FullInk = color.Contrast(r.Stroke) >= leastLargeContrast
	}
	group.Items = append(group.Items, text)
	return group
}

// widened is the shapes with their outline, in one colour. Where they overlap, a colour that lets light through is no darker.
func (r *Relief) widened(shapes []draw.Shape, color draw.Color, by draw.Point) draw.Item {
	group := draw.Moved(draw.Translate(by.X, by.Y))
	if r.StrokeWidth > 0 || len(shapes) > 1 {
		group.Fade = 1 - float64(color.A)/255
		color.A = 255
	}
	for _, shape := range shapes {
		width := 2 * r.StrokeWidth
		if shape.Stroke != nil {
			width += shape.Stroke.Width
		}
		if shape.Fill != nil {
			shape.Fill = color
		}
		if width > 0 {
			shape.Stroke = &draw.Stroke{Paint: color, Width: width, Join: draw.RoundJoin, Cap: draw.RoundCap}
		}
		group.Items = append(group.Items, &shape)
	}
	return group
}

// shapesOf is a text's glyphs as one shape, and those of its drawn icons. The parts of an icon that are clipped are left out.
func shapesOf(text draw.Item) []draw.Shape {
	shapes := []draw.Shape{{Fill: draw.Black}}
	draw.Walk([]draw.Item{text}, draw.Identity, func(item draw.Item, m draw.Matrix) bool {
		switch item := item.(type) {
		case *draw.Text:
			eachGlyph(item, m, func(outline draw.Path, place draw.Matrix) { shapes[0].Path.Append(outline.Transform(place)) })
		case *draw.Use:
			shapes = append(shapes, iconShapes(item, m)...)
		case *draw.Group:
			return true
		}
		return false
	})
	return shapes
}

func iconShapes(icon *draw.Use, m draw.Matrix) (shapes []draw.Shape) {
	draw.Walk([]draw.Item{icon}, m, func(item draw.Item, m draw.Matrix) bool {
		if shape, ok := item.(*draw.Shape); ok {
			placed := draw.Shape{Path: shape.Path.Transform(m), Fill: shape.Fill, EvenOdd: shape.EvenOdd}
			if shape.Stroke != nil {
				placed.Stroke = &draw.Stroke{Width: shape.Stroke.Width * m.Zoom()}
			}
			shapes = append(shapes, placed)
		}
		group, isGroup := item.(*draw.Group)
		return !isGroup || clipsLittle(group)
	})
	return shapes
}

// clipsLittle reports whether a group's clip leaves its items as they are, as that of an SVG's own box mostly does.
func clipsLittle(group *draw.Group) bool {
	clip := group.Clip.Bounds()
	return group.Clip.Empty() || clip.Inset(-max(clip.W, clip.H)/5).Contains(draw.Bounds(group.Items...))
}

func eachGlyph(t *draw.Text, m draw.Matrix, visit func(outline draw.Path, place draw.Matrix)) {
	scale := t.Size / draw.Em
	line := draw.Scale(scale, scale).Then(draw.Translate(t.At.X, t.At.Y)).Then(m)
	pen := 0.0
	for _, run := range t.Runs {
		for _, glyph := range run.Glyphs {
			visit(run.Font.Outline(glyph.ID), draw.Translate(pen+float64(glyph.DX), float64(glyph.DY)).Then(line))
			pen += float64(glyph.Advance)
		}
	}
}

// contrast is how well letters stand out on a ground. An outline is a ground of their own, and a shadow half of one.
func (r *Relief) contrast(letters, ground draw.Color, size float64) float64 {
	on := func(ground draw.Color) float64 { return letters.Over(ground).Contrast(ground) }
	best := on(ground)
	if r == nil {
		return best
	}
	if r.StrokeWidth >= blotting*size {
		return on(r.Stroke.Over(ground))
	}
	if r.StrokeWidth >= leastRelief*size {
		best = max(best, on(r.Stroke.Over(ground)))
	}
	if max(r.Offset.X, -r.Offset.X, r.Offset.Y, -r.Offset.Y) >= leastRelief*size {
		best = max(best, on(ground.Mix(r.Shadow.Over(ground), 0.5)))
	}
	return best
}
