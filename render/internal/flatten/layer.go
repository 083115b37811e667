package flatten

import (
	"slices"

	"playproof/render/draw"
)

// layer is one thing that paints: a fill, a stroke, a text, a picture, or several that fade as one.
type layer struct {
	item  draw.Item   // nil where there are faded
	place draw.Matrix // from the item's space to the page's
	clip  *clip
	box   draw.Rect // on the page, around all that shows of it

	faded []*layer
	fade  float64

	endsArt     bool // it is the last of a frame
	transparent bool
	patched     bool // a patch may lie on it
	ink         Ink
}

// clip is an outline on the page, within others.
type clip struct {
	outline draw.Path
	evenOdd bool
	outer   *clip
}

// layersOf takes items out of their groups, and leaves out those that show nothing within a box.
func layersOf(items []draw.Item, place draw.Matrix, within *clip, box draw.Rect) (layers []*layer) {
	add := func(item draw.Item, bounds draw.Rect) {
		l := &layer{item: item, place: place, clip: within, box: place.ApplyRect(bounds).Intersect(box)}
		if l.box.W > 0 && l.box.H > 0 && (isPicture(item) || shows(l.paint())) {
			layers = append(layers, l)
		}
	}
	for _, item := range items {
		switch item := item.(type) {
		case *draw.Shape:
			add(&draw.Shape{Path: item.Path, Fill: item.Fill, EvenOdd: item.EvenOdd}, item.Path.Bounds())
			if item.Stroke != nil && item.Stroke.Width > 0 {
				add(&draw.Shape{Path: item.Path, Stroke: item.Stroke}, draw.Bounds(item))
			}
		case *draw.Text:
			add(item, lettersBox(item))
		case *draw.Image:
			add(item, item.Rect)
		case *draw.Group:
			layers = append(layers, groupLayers(item, item.Transform.Then(place), within, box)...)
		case *draw.Use:
			art := layersOf(item.Frame.Items, item.Transform.Then(place), within, box)
			if len(art) > 0 {
				art[len(art)-1].endsArt = true
			}
			layers = append(layers, art...)
		}
	}
	return layers
}

func groupLayers(g *draw.Group, place draw.Matrix, within *clip, box draw.Rect) []*layer {
	if !g.Clip.Empty() {
		within = &clip{g.Clip.Transform(place), g.ClipEvenOdd, within}
		box = box.Intersect(within.outline.Bounds())
	}
	if g.Fade <= 0 {
		return layersOf(g.Items, place, within, box)
	}
	l := &layer{place: draw.Identity, clip: within, fade: g.Fade, faded: layersOf(g.Items, place, within, box)}
	if g.Fade >= 1 || l.faded == nil {
		return nil
	}
	for _, inner := range l.faded {
		l.box = l.box.Union(inner.box)
	}
	return []*layer{l}
}

// lettersBox is around a text's glyphs themselves, and so clear of the lines above and below.
func lettersBox(t *draw.Text) (box draw.Rect) {
	pen := 0.0
	for _, run := range t.Runs {
		for _, g := range run.Glyphs {
			if outline := run.Font.Outline(g.ID); !outline.Empty() {
				box = box.Union(draw.Translate(pen+float64(g.DX), float64(g.DY)).ApplyRect(outline.Bounds()))
			}
			pen += float64(g.Advance)
		}
	}
	scale := t.Size / draw.Em
	return draw.Scale(scale, scale).Then(draw.Translate(t.At.X, t.At.Y)).ApplyRect(box)
}

func isText(item draw.Item) bool {
	_, ok := item.(*draw.Text)
	return ok
}

func isPicture(item draw.Item) bool {
	_, ok := item.(*draw.Image)
	return ok
}

// holds reports whether the layer is or fades an item of some kind.
func (l *layer) holds(kind func(draw.Item) bool) bool {
	return kind(l.item) || slices.ContainsFunc(l.faded, func(inner *layer) bool { return inner.holds(kind) })
}

func overlapping(layers []*layer, box draw.Rect) (some []*layer) {
	for _, l := range layers {
		if l.box.Overlaps(box) {
			some = append(some, l)
		}
	}
	return some
}

// nest puts layers back into the groups of their clips, but for those of outer. itemOf gives each one's item.
func nest(layers []*layer, outer *clip, itemOf func(*layer) draw.Item) (items []draw.Item) {
	for len(layers) > 0 {
		next := layers[0].clip.below(outer)
		n := 1
		if next == nil {
			items = append(items, draw.Moved(layers[0].place, itemOf(layers[0])))
		} else {
			for n < len(layers) && layers[n].clip.below(outer) == next {
				n++
			}
			items = append(items, &draw.Group{Transform: draw.Identity, Clip: next.outline, ClipEvenOdd: next.evenOdd, Items: nest(layers[:n], next, itemOf)})
		}
		layers = layers[n:]
	}
	return items
}

// below is the clip that lies directly within outer, on the way to c. It is nil for outer itself.
func (c *clip) below(outer *clip) *clip {
	if c == outer {
		return nil
	}
	for c.outer != outer {
		c = c.outer
	}
	return c
}
