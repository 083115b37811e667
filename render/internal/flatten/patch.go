package flatten

import (
	"crypto/sha256"
	"fmt"
	"image"
	"math"
	"slices"

	"playproof/render/draw"
)

const (
	fineDPI   = 600
	coarseDPI = 300
	largeArea = 4 * draw.Inch * draw.Inch // from which transparency with no text in or under it is coarse

	tileSide = 1024 // pixels; a large patch is several pictures, so that none takes much memory
	overlap  = 2    // pixels that neighbouring tiles share, or a seam could show between them
)

// patch covers the transparent layers that are waiting.
func (p *page) patch() {
	if len(p.waiting) == 0 {
		return
	}
	grid := gridFor(p.waiting, p.drawn)
	whole := grid.pixels(boxAround(p.waiting))
	var patches []*layer
	for y := whole.Min.Y; y < whole.Max.Y; y += tileSide {
		for x := whole.Min.X; x < whole.Max.X && !p.failed(); x += tileSide {
			tile := image.Rect(x, y, x+tileSide, y+tileSide).Inset(-overlap)
			if picture := p.tile(grid, tile); picture != nil {
				patches = append(patches, &layer{item: picture, place: draw.Identity, box: picture.Rect, patched: true})
			}
		}
	}
	for _, l := range p.waiting {
		for under := range beneath(p.marks, l.box) {
			under.patched = true
		}
	}
	p.marks = append(p.marks, patches...)
	p.waiting = nil
}

func boxAround(layers []*layer) (box draw.Rect) {
	for _, l := range layers {
		box = box.Union(l.box)
	}
	return box
}

// grid is the pixels in a point. All of a page's grids start at its corner.
type grid float64

func gridFor(transparent, drawn []*layer) grid {
	box := boxAround(transparent)
	touchesText := func(l *layer) bool { return l.holds(isText) && len(overlapping(transparent, l.box)) > 0 }
	if box.W*box.H < largeArea || slices.ContainsFunc(drawn, touchesText) {
		return fineDPI / draw.Inch
	}
	return coarseDPI / draw.Inch
}

// pixels are those that a box touches, and one more all round, as far as smoothed edges spread.
func (g grid) pixels(box draw.Rect) image.Rectangle {
	return pixelsAround(draw.Scale(float64(g), float64(g)).ApplyRect(box)).Inset(-1)
}

func pixelsAround(r draw.Rect) image.Rectangle {
	const hair = 1e-6 // more than processors differ by
	return image.Rect(int(math.Floor(r.X+hair)), int(math.Floor(r.Y+hair)), int(math.Ceil(r.Right()-hair)), int(math.Ceil(r.Bottom()-hair)))
}

func (g grid) box(pixels image.Rectangle) draw.Rect {
	return draw.Scale(1/float64(g), 1/float64(g)).ApplyRect(rectOf(pixels))
}

func rectOf(r image.Rectangle) draw.Rect {
	return draw.Rect{X: float64(r.Min.X), Y: float64(r.Min.Y), W: float64(r.Dx()), H: float64(r.Dy())}
}

// tile is the patch within some pixels, or nil if nothing transparent paints there. Its own pixels are painted on demand.
func (p *page) tile(g grid, tile image.Rectangle) *draw.Image {
	transparent := overlapping(p.waiting, g.box(tile))
	if len(transparent) == 0 {
		return nil
	}
	area := g.pixels(boxAround(transparent)).Intersect(tile)
	view := g.box(area)
	mask, colors := p.itemsIn(transparent, view), p.itemsIn(showing(p.drawn, view), view)
	digest := sha256.Sum256(fmt.Append(nil, g, area, p.digester.Frames(&draw.Frame{Items: mask}, &draw.Frame{Items: colors})))
	patch, known := p.patches[digest]
	if known {
		return patch
	}
	source := patchSource{p.Flattener, mask, colors, view, area.Size()}
	shown, err := source.shown()
	p.fail(err)
	if !shown.Empty() {
		picture := &draw.Picture{Width: shown.Dx(), Height: shown.Dy(), Digest: digest}
		picture.Pixels = func() (image.Image, error) { return source.pixels(shown) }
		patch = &draw.Image{Picture: picture, Rect: g.box(shown.Add(area.Min))}
	}
	p.patches[digest] = patch
	return patch
}

// showing are the layers that paint in a box, without those that an opaque one hides.
func showing(layers []*layer, box draw.Rect) (shown []*layer) {
	for l, reach := range beneath(layers, box) {
		shown = append(shown, l)
		if reach == all && !l.transparent {
			break
		}
	}
	slices.Reverse(shown)
	return shown
}

// itemsIn draws layers for painting within a view.
func (f *Flattener) itemsIn(layers []*layer, view draw.Rect) []draw.Item {
	var itemOf func(*layer) draw.Item
	itemOf = func(l *layer) draw.Item {
		if image, ok := l.item.(*draw.Image); ok {
			return f.pictures.cropped(image, partUnder(image, l.place, view))
		}
		if l.faded != nil {
			return &draw.Group{Transform: draw.Identity, Fade: l.fade, Items: nest(overlapping(l.faded, view), l.clip, itemOf)}
		}
		return l.item
	}
	return nest(layers, nil, itemOf)
}

// patchSource is what a patch is painted from.
type patchSource struct {
	*Flattener
	mask, colors []draw.Item
	view         draw.Rect
	size         image.Point
}

func (s patchSource) paint(items []draw.Item, ground draw.Color) (*image.RGBA, error) {
	return s.painter.Paint(items, s.view, s.size.X, s.size.Y, ground)
}

// shown is around the pixels that the mask paints.
func (s patchSource) shown() (shown image.Rectangle, err error) {
	mask, err := s.paint(s.mask, draw.Color{})
	if err != nil {
		return shown, err
	}
	defer s.painter.Recycle(mask)
	for y := range s.size.Y {
		row := mask.Pix[y*mask.Stride:]
		left, right := 0, s.size.X
		for left < right && row[4*left+3] == 0 {
			left++
		}
		for right > left && row[4*right-1] == 0 {
			right--
		}
		shown = shown.Union(image.Rect(left, y, right, y+1))
	}
	return shown, nil
}

// pixels are opaque where the mask paints at all, and clear elsewhere.
func (s patchSource) pixels(shown image.Rectangle) (image.Image, error) {
	mask, err := s.paint(s.mask, draw.Color{})
	if err != nil {
		return nil, err
	}
	defer s.painter.Recycle(mask)
	colors, err := s.paint(s.colors, draw.White)
	if err != nil {
		return nil, err
	}
	for alpha := 3; alpha < len(mask.Pix); alpha += 4 {
		if mask.Pix[alpha] == 0 {
			colors.Pix[alpha] = 0
		}
	}
	return (*image.NRGBA)(colors).SubImage(shown), nil
}
