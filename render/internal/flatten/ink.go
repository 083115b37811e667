package flatten

import (
	"slices"

	"playproof/render/draw"
	"playproof/render/internal/profile"
)

// Fine work in four inks blurs wherever the plates are a hair apart, so its greys take black alone.
// Broad areas take all four, which print deeper and match the pictures.
const (
	fineStroke = 1 * draw.MM
	fineFill   = 6 * draw.MM // the shorter side of a rule, an icon or outlined letters
	smallText  = 14          // points; up to this size, the darkest colours read as black
)

// chooseInk settles a mark's ink, once those under it have theirs.
func (p *page) chooseInk(mark *layer, under []*layer) {
	if image, ok := mark.item.(*draw.Image); ok && !mark.patched {
		if inks := p.withOwnInks(image.Picture); inks != nil {
			mark.item = &draw.Image{Picture: inks, Rect: image.Rect}
		}
	}
	level, ok := mark.grayLevel()
	if !ok {
		return
	}
	mark.item = mark.painted(draw.Color{R: level, G: level, B: level, A: 255})
	mark.ink = Black
	if p.press.Black(level)[3] == 255 && p.hasRoomForBlack(under, mark.box) {
		mark.ink = Overprint
	}
}

// grayLevel is the grey of a layer that prints in black ink alone.
func (l *layer) grayLevel() (level uint8, ok bool) {
	const neutral, dark, dull = 8, 64, 48 // levels
	c, flat := l.paint().(draw.Color)
	lightest := max(c.R, c.G, c.B)
	tint := lightest - min(c.R, c.G, c.B)
	text, isText := l.item.(*draw.Text)
	switch {
	case !flat:
		return 0, false
	case tint <= neutral && c.G < 255-neutral:
		// A shape under a patch takes the patch's inks, or a step would show where that ends.
		return c.G, isText || l.isFine() && !l.patched
	case isText && text.Size*l.place.Zoom() <= smallText:
		return 0, lightest <= dark && tint <= dull
	}
	return 0, false
}

func (l *layer) isFine() bool {
	if stroke := l.item.(*draw.Shape).Stroke; stroke != nil {
		return stroke.Width*l.place.Zoom() <= fineStroke
	}
	return min(l.box.W, l.box.H) <= fineFill
}

// hasRoomForBlack reports whether solid black on top of the inks in a box stays within the limit.
func (p *page) hasRoomForBlack(marks []*layer, box draw.Rect) bool {
	const mostLooks = 200 // it gives up in a thicket of shapes, where knocking out does no harm
	const spread = 1      // points by which a coarse raster may widen the black
	box = box.Inset(-spread).Intersect(p.box)
	room := p.press.Limit - 255
	looks := 0
	for mark, reach := range beneath(marks, box) {
		most, solid := p.coloredInk(mark, box)
		looks++
		if most > room || looks > mostLooks {
			return false
		}
		if solid && reach == all {
			break
		}
	}
	return true
}

// coloredInk is the most cyan, magenta and yellow that a mark has on one spot of a box, and whether it hides the inks beneath.
func (p *page) coloredInk(mark *layer, box draw.Rect) (most int, solid bool) {
	if mark.ink != Process {
		return 0, mark.ink == Black
	}
	if image, ok := mark.item.(*draw.Image); ok {
		return p.pictureInk(image, mark.place, box)
	}
	paint := mark.paint()
	if gradient, ok := paint.(*draw.Gradient); ok {
		paint = inSmallSteps(gradient)
	}
	for _, c := range colorsOf(paint) {
		most = max(most, p.press.Separate(c.R, c.G, c.B).Colored())
	}
	return most, true
}

func (p *page) pictureInk(image *draw.Image, place draw.Matrix, box draw.Rect) (most int, solid bool) {
	pixels, err := p.pictures.decode(image.Picture)
	if err != nil {
		p.fail(err)
		return 0, true
	}
	solid = true
	part := partUnder(image, place, box).Add(pixels.Bounds().Min)
	p.fail(p.press.SeparateRows(pixels, part, func(inks, alphas []byte) error {
		for pixel := range slices.Chunk(inks, 4) {
			most = max(most, profile.Inks(pixel).Colored())
		}
		solid = solid && !slices.Contains(alphas, 0)
		return p.ctx.Err()
	}))
	return most, solid
}
