package book

import (
	"cmp"
	"slices"
	"strconv"
	"unicode/utf8"

	"playproof/internal/diag"
	"playproof/internal/tags"
	"playproof/render/draw"
	"playproof/render/text"
)

// marker draws what hangs before an item, level with the middle of its first line's letters.
type marker func(middle float64) []draw.Item

func (g *galley) list(l *List) {
	role := tags.List
	if l.Ordered {
		role = tags.Steps
	}
	g.enter(role, diag.Pos{})
	defer g.leave()
	outer := g.lists
	around := 0.55
	if outer.bullets+outer.steps > 0 {
		around, g.gap, g.bond = 0.25, 0, max(g.bond, loose)
	}
	g.space(around)
	indent, between := g.em(1.25), 0.25
	if l.Ordered {
		g.lists.steps++
		indent, between = g.stepWidth(l)+g.em(0.55), 0.4
	} else {
		g.lists.bullets++
	}
	for i, item := range l.Items {
		if i > 0 {
			g.gap = min(g.gap, g.em(between))
			g.space(between)
		}
		first := len(g.strips)
		g.item(l, i, item, indent)
		if own := g.strips[first:]; len(own) == 1 && len(l.Items) > 1 { // no line alone at either end
			if i == 0 {
				g.bond = max(g.bond, loose)
			} else if i == len(l.Items)-1 {
				tie(own, loose)
			}
		}
	}
	g.lists = outer
	g.space(around)
}

func (g *galley) item(l *List, i int, item Item, indent float64) {
	g.enter(tags.Item, diag.Pos{})
	defer g.leave()
	var markers []marker
	switch {
	case l.Ordered && l.Plain:
		markers = append(markers, g.labelled(g.numeral(l.label(i), g.area.first(indent-g.em(0.55))), ""))
	case l.Ordered:
		markers = append(markers, g.labelled(g.step(l.label(i), g.area.first(indent-g.em(0.55))), ""))
	case item.Task == noTask:
		markers = append(markers, g.labelled(g.bullet(), "•"))
	default:
		indent = 0
	}
	if item.Task != noTask {
		box := g.tickBox(item.Task, g.area.inset(indent, 0).first(g.em(0.85)))
		markers = append(markers, g.labelled(box, [...]string{OpenTask: "☐", DoneTask: "☑"}[min(item.Task, DoneTask)]))
		indent += g.em(1.4)
	}
	g.widestGap = min(g.widestGap, g.gap)
	g.clearLastLine()
	g.enter(tags.ItemBody, diag.Pos{})
	defer g.leave()
	g.marked(indent, func() { g.all(item.withFirstLine()) }, markers...)
}

// withFirstLine gives an item that opens with a rule a line for its marker, which is taller than that.
func (item Item) withFirstLine() []Block {
	if len(item.Blocks) == 0 {
		return nil
	}
	if _, isRule := item.Blocks[0].(*Rule); !isRule {
		return item.Blocks
	}
	return slices.Concat([]Block{&Paragraph{Spans: []text.Span{{Text: "\u00a0"}}}}, item.Blocks)
}

// marked indents what fill adds, with markers before its first line.
func (g *galley) marked(indent float64, fill func(), markers ...marker) {
	first := len(g.strips)
	g.inside(g.area.inset(indent, 0), fill)
	if first == len(g.strips) {
		g.add(strip{height: g.lines(1)})
	}
	s := &g.strips[first]
	middle := g.lines(0.5)
	if s.baseline > 0 {
		middle = s.baseline - g.em(0.33)
	}
	for i, m := range markers {
		s.parts = slices.Insert(s.parts, i, part{items: m(middle), at: draw.Point{X: g.forward(s.pushed)}})
	}
}

func (g *galley) bullet() marker {
	x, hollow := g.left(area{g.area.indent + g.em(0.4), 0}), g.lists.bullets%2 == 0
	return func(middle float64) []draw.Item {
		centre := draw.Point{X: x, Y: middle + g.em(0.04)}
		if hollow {
			return []draw.Item{draw.Outline(draw.Circle(centre, g.em(0.15)), g.dark(), 0.7)}
		}
		return []draw.Item{draw.Fill(draw.Circle(centre, g.em(0.18)), g.dark())}
	}
}

// stepWidth is that of the discs of a list, which grow into pills for long numbers.
func (g *galley) stepWidth(l *List) float64 {
	longest := 2
	for i := range l.Items {
		longest = max(longest, utf8.RuneCountInString(l.label(i)))
	}
	return g.em(1.3 + 0.45*float64(longest-2))
}

func (l *List) label(i int) string { return cmp.Or(l.Items[i].Label, strconv.Itoa(l.Start+i)) }

// step is a number in a disc: filled for main steps, and open for the steps within one.
func (g *galley) step(number string, a area) marker {
	open := g.LowInk || g.lists.steps > 1
	style := g.label(0.8, g.paper)
	if open {
		style.Color = g.dark()
	}
	return func(middle float64) []draw.Item {
		disc := g.rect(a, middle-g.em(0.65), g.em(1.3))
		shape := draw.Fill(disc.Rounded(disc.H), g.dark())
		if open {
			shape = draw.Outline(disc.Inset(0.5).Rounded(disc.H), g.dark(), 0.7)
		}
		return []draw.Item{shape, g.number(number, style, disc.Center())}
	}
}

func (g *galley) numeral(number string, a area) marker {
	return func(middle float64) []draw.Item {
		return []draw.Item{g.number(number, g.label(0.85, g.dark()), g.rect(a, middle+g.em(0.04), 0).Center())}
	}
}

// number is figures centred on a point.
func (s *sheet) number(figures string, style text.Style, centre draw.Point) draw.Item {
	const halfHeight, width = 0.335, 20 // in sizes
	style.Align = text.Center
	block := s.setter.Set(text.Plain(figures), style, width*style.Size)
	return block.Draw(draw.Point{X: centre.X - width*style.Size/2, Y: centre.Y + halfHeight*style.Size - block.Lines[0].Baseline})
}

func (g *galley) tickBox(task Task, a area) marker {
	return func(middle float64) []draw.Item {
		r := g.rect(a, middle-a.width/2, a.width)
		items := []draw.Item{draw.Outline(r.Inset(0.35).Rounded(1.2), g.dark(), 0.7)}
		if task == DoneTask {
			tick := draw.Polyline(draw.Point{X: 0.24, Y: 0.52}, draw.Point{X: 0.43, Y: 0.72}, draw.Point{X: 0.77, Y: 0.28})
			items = append(items, pen(tick.Transform(draw.Onto(draw.Size{W: 1, H: 1}, r)), g.dark(), r.W/7))
		}
		return items
	}
}

// pen is a stroke with round ends.
func pen(p draw.Path, color draw.Color, width float64) draw.Item {
	return &draw.Shape{Path: p, Stroke: &draw.Stroke{Paint: color, Width: width, Cap: draw.RoundCap, Join: draw.RoundJoin}}
}
