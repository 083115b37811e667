package impose

import (
	"cmp"
	"math"
	"slices"

	"playproof/internal/diag"
	"playproof/render/draw"
	"playproof/render/text"
)

const (
	hairline  = 0.15 * mm
	labelSize = 6.5
	labelRoom = 4 * mm   // a strip that holds a label
	clearance = 0.6 * mm // between a label and anything else
)

var (
	markColor = draw.RGB(0x555555)
	cropLine  = &draw.Stroke{Paint: draw.Black, Width: hairline}
	cutLine   = &draw.Stroke{Paint: markColor, Width: hairline}
	foldLine  = &draw.Stroke{Paint: draw.RGB(0x808080), Width: hairline, Dash: []float64{1.5 * mm, 1 * mm}}
)

// segment is a straight line.
type segment [2]draw.Point

func (s segment) bounds() draw.Rect { return draw.Path{Points: s[:]}.Bounds() }

func pathOf(lines ...segment) draw.Path {
	path := draw.Path{Verbs: make([]draw.Verb, 0, 2*len(lines)), Points: make([]draw.Point, 0, 2*len(lines))}
	for _, line := range lines {
		path.MoveTo(line[0])
		path.LineTo(line[1])
	}
	return path
}

// haloed is a line that shows on any ground.
func haloed(path draw.Path, stroke *draw.Stroke) []draw.Item {
	return []draw.Item{draw.Outline(path, draw.White, 3*hairline), &draw.Shape{Path: path, Stroke: stroke}}
}

// canvas is a page in the making, which knows what parts of it are taken.
type canvas struct {
	size  draw.Size
	room  draw.Rect
	items []draw.Item
	taken []draw.Rect
}

func newCanvas(size draw.Size, margin float64) *canvas {
	return &canvas{size: size, room: size.Rect().Inset(margin)}
}

func (c *canvas) page() draw.Page { return draw.Page{Size: c.size, Items: c.items} }

func (c *canvas) lines(stroke *draw.Stroke, lines ...segment) {
	if len(lines) == 0 {
		return
	}
	c.items = append(c.items, &draw.Shape{Path: pathOf(lines...), Stroke: stroke})
	c.take(stroke, lines)
}

func (c *canvas) take(stroke *draw.Stroke, lines []segment) {
	c.taken = slices.Grow(c.taken, len(lines))
	for _, line := range lines {
		c.taken = append(c.taken, line.bounds().Inset(-stroke.Width))
	}
}

// turn moves all that is on the page so far.
func (c *canvas) turn(m draw.Matrix) {
	c.items = []draw.Item{draw.Moved(m, c.items...)}
	for i, r := range c.taken {
		c.taken[i] = m.ApplyRect(r)
	}
}

// findRoom finds a free box along the bottom, top, left or right margin, and maps the box onto it.
func (c *canvas) findRoom(box draw.Size) (draw.Matrix, bool) {
	r := c.room
	for _, edge := range []struct {
		onto   draw.Matrix
		length float64
	}{
		{draw.Translate(r.X, r.Bottom()-box.H), r.W},
		{draw.Translate(r.X, r.Y), r.W},
		{place(r, true), r.H},
		{place(r, true).Then(draw.Translate(r.W-box.H, 0)), r.H},
	} {
		undo, _ := edge.onto.Invert()
		strip := edge.onto.ApplyRect(draw.Rect{W: edge.length, H: box.H}).Inset(-clearance)
		var blocks []draw.Rect
		for _, taken := range c.taken {
			if taken.Overlaps(strip) {
				blocks = append(blocks, undo.ApplyRect(taken).Inset(-2*clearance))
			}
		}
		slices.SortFunc(blocks, func(a, b draw.Rect) int { return cmp.Compare(a.X, b.X) })
		var x float64
		for _, block := range blocks {
			if block.X >= x+box.W {
				break
			}
			x = max(x, block.Right())
		}
		if x+box.W <= edge.length {
			return draw.Translate(x, 0).Then(edge.onto), true
		}
	}
	return draw.Identity, false
}

// label adds the caller's label if a margin has room for it.
func (p *press) label(c *canvas, at Side) bool {
	return p.Label != nil && p.note(c, p.Label(at))
}

func (p *press) note(c *canvas, words []text.Paragraph) bool {
	if p.Setter == nil || len(words) == 0 {
		return false
	}
	block := p.Setter.Set(words, text.Style{Size: labelSize, Color: markColor}, math.Inf(1))
	p.report(block.Faults)
	box := draw.Size{W: block.Width, H: block.Height}
	m, ok := c.findRoom(box)
	if ok {
		c.items = append(c.items, draw.Moved(m, block.Draw(draw.Point{})))
		c.taken = append(c.taken, m.ApplyRect(box.Rect()))
	}
	return ok
}

// report keeps faults, each once.
func (p *press) report(faults []diag.Fault) {
	for _, fault := range faults {
		if !slices.Contains(p.Faults, fault) {
			p.Faults = append(p.Faults, fault)
		}
	}
}

// figure is a number or an id, centred on a point. It is empty without a setter.
func figure(setter *text.Setter, s string, size float64, at draw.Point) draw.Item {
	if setter == nil {
		return draw.Moved(draw.Identity)
	}
	if setter.RTL() {
		s = "\u200e" + s // keeps a sign on the left of its number
	}
	block := setter.Set(text.Plain(s), text.Style{Size: size, Color: draw.Black, Align: text.Left}, math.Inf(1))
	return block.Draw(draw.Point{X: at.X - block.Width/2, Y: at.Y - block.Height/2})
}
