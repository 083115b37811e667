// Package tint redraws pictures in the shades of one colour.
package tint

import (
	"crypto/sha256"
	"image"
	"slices"
	"sync"

	imagedraw "golang.org/x/image/draw"

	"playproof/render/draw"
)

// Cache tints each frame once in each colour, so that a PDF holds it once. It is safe for concurrent use.
type Cache struct{ frames sync.Map }

type key struct {
	frame *draw.Frame
	color draw.Color
}

// dye is a tint. Its colour's alpha is its strength.
type dye struct {
	color draw.Color
	flat  bool // the picture has one colour, and takes this one whether that is light or dark
}

// Frame is a picture in shades of a colour: white becomes the colour, and black stays black. A picture in one colour takes it wholly.
func (c *Cache) Frame(frame *draw.Frame, color draw.Color) *draw.Frame {
	tinted, ok := c.frames.Load(key{frame, color})
	if !ok {
		tinted, _ = c.frames.LoadOrStore(key{frame, color}, c.redrawn(frame, dye{color, isFlat(frame)}))
	}
	return tinted.(*draw.Frame)
}

func (c *Cache) redrawn(frame *draw.Frame, d dye) *draw.Frame {
	tinted := &draw.Frame{Size: frame.Size, Items: d.items(frame.Items, map[*draw.Frame]*draw.Frame{}), Effects: frame.Effects}
	if frame.Redraw != nil {
		tinted.Redraw = func(zoom float64) *draw.Frame { return c.Frame(frame.Redraw(zoom), d.color) }
	}
	return tinted
}

// items redraws a list. done has the frames in it that have been redrawn already.
func (d dye) items(items []draw.Item, done map[*draw.Frame]*draw.Frame) []draw.Item {
	out := slices.Clone(items)
	for i, item := range items {
		switch item := item.(type) {
		case *draw.Shape:
			out[i] = d.shape(*item)
		case *draw.Text:
			text := *item
			text.Color = d.of(item.Color)
			out[i] = &text
		case *draw.Image:
			out[i] = &draw.Image{Picture: d.picture(item.Picture), Rect: item.Rect}
		case *draw.Group:
			group := *item
			group.Items = d.items(item.Items, done)
			out[i] = &group
		case *draw.Use:
			if done[item.Frame] == nil {
				done[item.Frame] = &draw.Frame{Size: item.Frame.Size, Items: d.items(item.Frame.Items, done), Effects: item.Frame.Effects}
			}
			out[i] = &draw.Use{Frame: done[item.Frame], Transform: item.Transform}
		}
	}
	return out
}

func (d dye) shape(shape draw.Shape) *draw.Shape {
	shape.Fill = d.paint(shape.Fill)
	if shape.Stroke != nil {
		stroke := *shape.Stroke
		stroke.Paint = d.paint(stroke.Paint)
		shape.Stroke = &stroke
	}
	return &shape
}

func (d dye) paint(paint draw.Paint) draw.Paint {
	switch paint := paint.(type) {
	case draw.Color:
		return d.of(paint)
	case *draw.Gradient:
		gradient := *paint
		gradient.Stops = slices.Clone(paint.Stops)
		for i, stop := range gradient.Stops {
			gradient.Stops[i].Color = d.of(stop.Color)
		}
		return &gradient
	}
	return nil
}

// of is what becomes of a colour.
func (d dye) of(c draw.Color) draw.Color {
	light := (299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000
	if d.flat {
		light = 255
	}
	strength := int(d.color.A)
	shade := func(was, tint uint8) uint8 {
		return uint8((int(tint)*light/255*strength + int(was)*(255-strength)) / 255)
	}
	return draw.Color{R: shade(c.R, d.color.R), G: shade(c.G, d.color.G), B: shade(c.B, d.color.B), A: c.A}
}

// picture decodes nothing until it is drawn, and only then sees whether its pixels have one colour.
func (d dye) picture(p *draw.Picture) *draw.Picture {
	mayBeFlat := byte(0)
	if d.flat {
		mayBeFlat = 1
	}
	return &draw.Picture{
		Width: p.Width, Height: p.Height,
		Digest: sha256.Sum256(append([]byte{'t', mayBeFlat, d.color.R, d.color.G, d.color.B, d.color.A}, p.Digest[:]...)),
		Pixels: func() (image.Image, error) {
			source, err := p.Pixels()
			if err != nil {
				return nil, err
			}
			return d.pixels(source), nil
		},
	}
}

func (d dye) pixels(source image.Image) image.Image {
	pixels := image.NewNRGBA(image.Rectangle{Max: source.Bounds().Size()})
	imagedraw.Draw(pixels, pixels.Rect, source, source.Bounds().Min, imagedraw.Src)
	var colors spread
	for p := range slices.Chunk(pixels.Pix, 4) {
		colors.add(draw.Color{R: p[0], G: p[1], B: p[2], A: p[3]})
	}
	d.flat = d.flat && colors.isOne()
	for p := range slices.Chunk(pixels.Pix, 4) {
		c := d.of(draw.Color{R: p[0], G: p[1], B: p[2]})
		p[0], p[1], p[2] = c.R, c.G, c.B
	}
	return pixels
}

// spread is how far some colours differ from the first of them.
type spread struct {
	first   draw.Color
	differs bool
}

func (s *spread) add(c draw.Color) {
	const faint, near = 128, 40 // soft edges and compression stray a little
	apart := func(a, b uint8) bool { return max(a, b)-min(a, b) > near }
	switch {
	case c.A < faint:
	case s.first.A == 0:
		s.first = c
	case apart(c.R, s.first.R) || apart(c.G, s.first.G) || apart(c.B, s.first.B):
		s.differs = true
	}
}

func (s *spread) addPaint(paint draw.Paint) {
	switch paint := paint.(type) {
	case draw.Color:
		s.add(paint)
	case *draw.Gradient:
		for _, stop := range paint.Stops {
			s.add(stop.Color)
		}
	}
}

func (s *spread) isOne() bool { return !s.differs }

// isFlat reports whether a frame is shapes in one colour, or else pixels alone, which may be.
func isFlat(frame *draw.Frame) bool {
	var colors spread
	hasPixels := false
	draw.Walk(frame.Items, draw.Identity, func(item draw.Item, _ draw.Matrix) bool {
		switch item := item.(type) {
		case *draw.Shape:
			colors.addPaint(item.Fill)
			if item.Stroke != nil {
				colors.addPaint(item.Stroke.Paint)
			}
		case *draw.Text:
			colors.add(item.Color)
		case *draw.Image:
			hasPixels = true
		}
		return colors.isOne()
	})
	if hasPixels {
		return colors == spread{}
	}
	return colors.isOne()
}
