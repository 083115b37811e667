package pdf

import (
	"math"

	"playproof/render/draw"
	"playproof/render/internal/flatten"
)

// content is the operators of a page or a form. A PDF's y grows upwards, so every y is written negated.
type content struct {
	*document
	state
	out    []byte
	used   []*resource        // what a form's own resources must list
	listed map[*resource]bool // nil for a page

	inText bool
	line   draw.Point // where the last line of text began, as written
}

// state is what q saves and Q restores. Knowing it spares the operators that would change nothing.
type state struct {
	toStream draw.Matrix // to the space that the stream began in
	zoom     float64     // at most about how much the items are enlarged on paper
	digits   int         // decimals that positions need at that zoom

	toPage    draw.Matrix
	clickable draw.Rect

	fillColor, strokeColor draw.Color  // opaque, or zero while unknown
	ink                    flatten.Ink // for a press
	opacity                uint8
	pen                    *draw.Stroke // nil while unknown
	font                   *subset
	fontSize               float64
}

func pageState(page draw.Page) state {
	s := formState(1)
	s.toPage = draw.Translate(0, page.Size.H)
	s.clickable = page.Size.Rect()
	s.fillColor, s.strokeColor = draw.Black, draw.Black
	s.pen = &draw.Stroke{Width: 1, MiterLimit: 10}
	return s
}

// formState assumes nothing but full opacity, since a form inherits the state of each place that draws it.
func formState(zoom float64) state {
	return state{toStream: draw.Identity, zoom: zoom, digits: digitsAt(zoom), opacity: 255}
}

// digitsAt keeps positions within a hundredth of a point on paper.
func digitsAt(zoom float64) int {
	digits := 2
	for limit := 2.0; zoom > limit+hair && digits < maxDigits; limit *= 10 {
		digits++
	}
	return digits
}

func (c *content) items(items []draw.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case *draw.Shape:
			c.shape(item)
		case *draw.Text:
			c.text(item)
		case *draw.Image:
			c.image(item)
		case *draw.Group:
			c.group(item)
		case *draw.Use:
			c.use(item)
		case *draw.Link:
			c.link(item)
		}
	}
}

func (c *content) op(s string) { c.out = append(c.out, s...) }

func (c *content) save() state {
	c.endText()
	c.op("q ")
	return c.state
}

func (c *content) restore(s state) {
	c.endText()
	c.op("Q\n")
	c.state = s
}

// name writes a resource's name and the operator that takes it.
func (c *content) name(r *resource, operator string) {
	if c.listed != nil && !c.listed[r] {
		c.used = append(c.used, r)
		c.listed[r] = true
	}
	c.op(r.name)
	c.op(operator)
}

// flattens reports whether nothing can be seen through a transform. Readers complain of those.
func (c *content) flattens(m draw.Matrix) bool {
	return !c.check(m.A, m.B, m.C, m.D, m.E, m.F) || m.Zoom() < 1e-8
}

func (c *content) transform(m draw.Matrix) {
	if movesNothing(m) {
		return
	}
	c.matrix(m)
	c.op("cm\n")
	c.toStream = m.Then(c.toStream)
	c.toPage = m.Then(c.toPage)
	c.zoom *= stretch(m)
	c.digits = digitsAt(c.zoom)
}

func movesNothing(m draw.Matrix) bool {
	return max(math.Abs(m.A-1), math.Abs(m.B), math.Abs(m.C), math.Abs(m.D-1), math.Abs(m.E), math.Abs(m.F)) < hair
}

func stretch(m draw.Matrix) float64 {
	return max(math.Abs(m.A), math.Abs(m.B), math.Abs(m.C), math.Abs(m.D))
}

func (c *content) group(g *draw.Group) {
	if ink, ok := c.press.inkOf(g); ok {
		c.inked(g.Items, ink)
		return
	}
	c.within(g, c.items)
}

// within has write draw a group's items, unless they are faded.
func (c *content) within(g *draw.Group, write func([]draw.Item)) {
	if !c.check(g.Fade) || g.Fade >= 1 || c.flattens(g.Transform) || len(g.Items) == 0 {
		return
	}
	if movesNothing(g.Transform) && g.Clip.Empty() && g.Fade <= 0 {
		write(g.Items)
		return
	}
	defer c.restore(c.save())
	c.transform(g.Transform)
	if !g.Clip.Empty() {
		box := g.Clip.Bounds()
		if !c.hasArea(box) {
			return
		}
		c.clip(g.Clip, g.ClipEvenOdd)
		c.clickable = c.clickable.Intersect(c.toPage.ApplyRect(box))
	}
	if g.Fade <= 0 {
		write(g.Items)
		return
	}
	c.fade(g.Items, uint8(round(255*(1-g.Fade))))
}

func (c *content) hasArea(r draw.Rect) bool {
	return c.check(r.X, r.Y, r.W, r.H) && r.W != 0 && r.H != 0
}

func (c *content) clip(p draw.Path, evenOdd bool) {
	c.path(p)
	c.withRule("W", evenOdd)
	c.op("n\n")
}

func (c *content) withRule(operator string, evenOdd bool) {
	c.op(operator)
	if evenOdd {
		c.op("*")
	}
	c.op("\n")
}
