package book

import (
	"slices"

	"playproof/internal/diag"
	"playproof/internal/tags"
	"playproof/render/draw"
	"playproof/render/text"
)

// enter opens a node, in which all that is set stands until leave.
func (g *galley) enter(role tags.Role, source diag.Pos) {
	g.node = g.child(role, source)
}

func (g *galley) leave() {
	if g.node != nil {
		g.node = g.node.Parent
	}
}

// child is the next node within the open one. It is nil in a galley that sets decoration.
func (g *galley) child(role tags.Role, source diag.Pos) *tags.Node {
	n := g.node.Add(role)
	if n != nil {
		n.Source = source
	}
	return n
}

// drawnChild is a child that has no words of its own, and is read as these.
func (g *galley) drawnChild(role tags.Role, source diag.Pos, reading string) *tags.Node {
	n := g.child(role, source)
	if n != nil {
		n.Reading = reading
	}
	return n
}

// set breaks text into lines, as a paragraph.
func (g *galley) set(spans []text.Span, style text.Style, a area) passage {
	return g.setIn(g.child(tags.Paragraph, diag.Pos{}), spans, style, a)
}

// setIn breaks text into lines that belong to a node, or are decoration if it is nil.
func (g *galley) setIn(n *tags.Node, spans []text.Span, style text.Style, a area) passage {
	p := g.breakLines(spans, style, a)
	g.tagLines(n, p.Lines, spans)
	return p
}

// tagged makes items a node's.
func (s *sheet) tagged(n *tags.Node, items ...draw.Item) []draw.Item {
	return s.taggedLine(n, tags.Tight, items)
}

func (s *sheet) taggedLine(n *tags.Node, seam tags.Seam, items []draw.Item) []draw.Item {
	if n == nil || len(items) == 0 {
		return items
	}
	s.tagCount++
	return []draw.Item{withTag(&tags.Tag{Node: n, Order: s.tagCount, Seam: seam}, items...)}
}

func withTag(tag *tags.Tag, items ...draw.Item) draw.Item {
	return &draw.Group{Transform: draw.Identity, Items: items, Tag: tag}
}

// tagLines makes the lines that spans were set in a node's.
func (s *sheet) tagLines(n *tags.Node, lines []text.Line, spans []text.Span) {
	if n == nil {
		return
	}
	n.Words = n.Words.Or(longest(spans).Pos)
	s.tagIcons(n, lines, spans)
	for i, line := range lines {
		lines[i].Items = s.taggedLine(n, line.Seam, line.Items)
	}
}

func longest(spans []text.Span) (found text.Span) {
	for _, span := range spans {
		if len(span.Text) >= len(found.Text) {
			found = span
		}
	}
	return found
}

// tagIcons names the icons in lines, which come in the order of their spans.
func (s *sheet) tagIcons(n *tags.Node, lines []text.Line, spans []text.Span) {
	isIcon := func(span text.Span) bool { return span.Icon != nil }
	inOrder := slices.All[[]draw.Item]
	if s.setter.RTL() {
		inOrder = slices.Backward[[]draw.Item]
	}
	for _, line := range lines {
		for i, item := range inOrder(line.Items) {
			if _, drawn := item.(*draw.Use); !drawn {
				continue
			}
			next := slices.IndexFunc(spans, isIcon)
			if next < 0 {
				return
			}
			if icon, ok := spans[next].Icon.(tags.Named); ok {
				line.Items[i] = s.tagged(&tags.Node{Role: tags.Icon, Reading: icon.Name(), Parent: n}, item)[0]
			}
			spans = spans[next+1:]
		}
	}
}

// labelled is a marker that is read: as reading, or as its own figures if that is empty.
func (g *galley) labelled(m marker, reading string) marker {
	label := g.drawnChild(tags.Label, diag.Pos{}, reading)
	return func(middle float64) []draw.Item { return g.tagged(label, m(middle)...) }
}
