package pdf

import (
	"playproof/render/draw"
)

// countUses counts the places that draw each frame.
func (d *document) countUses(items []draw.Item) {
	draw.Walk(items, draw.Identity, func(item draw.Item, _ draw.Matrix) bool {
		use, ok := item.(*draw.Use)
		if !ok {
			return true
		}
		d.uses[use.Frame]++
		return d.uses[use.Frame] == 1 // a frame's own items are written once
	})
}

// use draws a frame through a form, or in place if nothing else draws it.
func (c *content) use(u *draw.Use) {
	if c.flattens(u.Transform) || len(u.Frame.Items) == 0 {
		return
	}
	defer c.restore(c.save())
	c.transform(u.Transform)
	form := c.forms[u.Frame]
	if form == nil {
		if c.uses[u.Frame] == 1 {
			c.clickable = draw.Rect{}
			c.items(u.Frame.Items)
			return
		}
		const largeUse = 300 // pt; an icon that is first drawn small may come again this large
		box := draw.Bounds(u.Frame.Items...)
		inner := c.newForm(max(c.zoom, largeUse/max(box.W, box.H, 1e-3)))
		inner.items(u.Frame.Items)
		form = inner.close(box, "")
		c.forms[u.Frame] = form
	}
	c.setOpacity(255)
	c.name(form, " Do ")
}

// fade draws items as one layer, so that they do not show through each other.
func (c *content) fade(items []draw.Item, opacity uint8) {
	inner := c.newForm(c.zoom)
	inner.toPage = c.toPage
	inner.clickable = c.clickable
	inner.items(items)
	c.setOpacity(opacity)
	c.name(inner.close(draw.Bounds(items...), "/Group<</S/Transparency/I true>>"), " Do ")
}

func (d *document) newForm(zoom float64) *content {
	return &content{document: d, state: formState(zoom), listed: map[*resource]bool{}}
}

// close stores a form that draws within box.
func (c *content) close(box draw.Rect, entries string) *resource {
	const worthCompressing = 100
	c.endText()
	box = box.Inset(-max(box.W, box.H)/4 - 1/c.zoom) // readers clip to it, and glyphs can be tall
	resources, refs := resourceDictionary(c.used)
	entries += "/Subtype/Form/BBox" + c.array(box.X, -box.Bottom(), box.Right(), -box.Y) + "/Resources<<" + resources + ">>"
	stream := append(c.out, '\n')
	if len(stream) > worthCompressing {
		entries = entries + flate
		stream = c.compress(stream)
	}
	return c.extra(xObject, entries, stream, refs...)
}
