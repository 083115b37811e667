package book

import (
	"math"

	"playproof/internal/look"
	"playproof/internal/tags"
	"playproof/render/draw"
)

const panelRadius = 3

func (g *galley) color(kind Kind) draw.Color {
	switch kind {
	case Tip:
		return draw.RGB(0x2b7a4b)
	case Example:
		return g.Accent
	case Warning:
		return draw.RGB(0xb5352a)
	}
	return g.dark()
}

// panel is a tinted box across the area, with a bar of full colour where the lines start.
func (g *galley) panel(color draw.Color, bar float64, fill func()) {
	padding := g.em(0.6)
	whole, edge := g.rect(g.area, 0, 0), g.rect(g.area.first(bar), 0, 0)
	b := &box{resume: strip{height: padding}, pause: padding, ground: func(top, bottom float64) []draw.Item {
		r := draw.Rect{X: whole.X, Y: top, W: whole.W, H: bottom - top}
		items := []draw.Item{draw.Fill(r.Rounded(panelRadius), g.tint(color, 0.1))}
		if g.LowInk {
			items[0] = draw.Outline(r.Inset(hairline/2).Rounded(panelRadius), color, hairline)
		}
		if bar > 0 {
			stripe := draw.Rect{X: edge.X, Y: top, W: bar, H: r.H}
			items = append(items, draw.Clipped(r.Rounded(panelRadius), draw.Fill(stripe.Path(), color)))
		}
		return items
	}}
	g.setOff(b, g.area.inset(bar+g.em(0.75), g.em(0.75)), fill)
}

// setOff adds a box that stands apart from the text, with what fill adds in an area within it.
func (g *galley) setOff(b *box, within area, fill func()) {
	first := len(g.strips)
	g.space(0.85)
	g.boxed(b, func() { g.inside(within, fill) })
	g.keepShort(first, 12)
	g.space(0.85)
}

func (g *galley) callout(c *Callout) {
	role := tags.Callout
	if c.Kind == quoteKind {
		role = tags.Quote
	}
	g.enter(role, c.Pos)
	defer g.leave()
	bar, small := 3.0, g.small
	if g.LowInk {
		bar = 1.5
	}
	g.small = true
	fill := func() { g.calloutText(c) }
	if !g.ownPanel(c, fill) {
		g.panel(g.color(c.Kind), bar, fill)
	}
	g.small = small
}

func (g *galley) calloutText(c *Callout) {
	var sign []marker
	var indent float64
	node, slot := g.child(tags.Paragraph, c.Pos), g.calloutSlot(look.CalloutTitle, c)
	title, own := g.ownPassage(node, slot)
	if !own && c.Kind != quoteKind {
		sign = []marker{g.sign(c.Kind, slot.Style.Color)}
		indent = g.em(1.6)
	}
	if !own {
		title = g.setIn(node, c.Title, slot.Style, g.area.inset(indent, 0))
	}
	if len(title.Lines) == 0 {
		g.marked(indent, func() { g.all(c.Blocks) }, sign...)
		return
	}
	g.marked(indent, func() { g.flow(title) }, sign...)
	g.space(0.2)
	g.hold(0.25)
	g.all(c.Blocks)
}

// sign tells the kinds of call-out apart without their colours.
func (g *galley) sign(kind Kind, color draw.Color) marker {
	a := g.area.first(g.em(1.15))
	return func(middle float64) []draw.Item {
		square := g.rect(a, middle-a.width/2, a.width)
		place := draw.Onto(draw.Size{W: 10, H: 10}, square)
		if g.setter.RTL() {
			place = draw.Matrix{A: -1, D: 1, E: 10}.Then(place)
		}
		return []draw.Item{draw.Moved(place, signShapes(kind, color, g.paper)...)}
	}
}

// signShapes draws in a square of 10.
func signShapes(kind Kind, color, paper draw.Color) []draw.Item {
	at := func(x, y float64) draw.Point { return draw.Point{X: x, Y: y} }
	disc := draw.Fill(draw.Circle(at(5, 5), 5), color)
	dot := func(y float64) draw.Item { return draw.Fill(draw.Circle(at(5, y), 0.85), paper) }
	stem := func(from, to float64) draw.Item { return pen(draw.Polyline(at(5, from), at(5, to)), paper, 1.4) }
	switch kind {
	case Tip:
		star := make([]draw.Point, 10)
		for i := range star {
			sin, cos := math.Sincos(float64(i) * math.Pi / 5)
			radius := [2]float64{3.7, 1.6}[i%2]
			star[i] = at(5+radius*sin, 5.1-radius*cos)
		}
		return []draw.Item{disc, draw.Fill(draw.Polygon(star...), paper)}
	case Example:
		return []draw.Item{disc, draw.Fill(draw.Polygon(at(3.6, 2.5), at(7.8, 5), at(3.6, 7.5)), paper)}
	case Warning:
		triangle := draw.Polygon(at(5, 0.7), at(9.6, 8.9), at(0.4, 8.9))
		return []draw.Item{draw.Fill(triangle, color), pen(triangle, color, 1.3), stem(3.3, 5.6), dot(7.8)}
	}
	return []draw.Item{disc, dot(2.6), stem(4.8, 7.6)}
}
