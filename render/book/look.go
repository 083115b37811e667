package book

import (
	"cmp"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/look"
	"playproof/internal/tags"
	"playproof/render/draw"
	"playproof/render/text"
)

// own asks the book's look for a part. It is nil where the usual one is wanted.
func (s *sheet) own(slot look.Slot) *look.Drawn {
	if s.look.Draw == nil {
		return nil
	}
	slot.Mirrored = s.mirrored(slot.Page)
	slot.PageSize = s.Page
	slot.Margins = s.look.Margins
	slot.Type = s.large
	slot.Style.Size -= s.large.More
	return s.look.Draw(slot)
}

// ownBlock is a part that is as wide as the area and as high as its content.
func (g *galley) ownBlock(slot look.Slot) *draw.Frame {
	slot.Size = draw.Size{W: g.area.width}
	drawn := g.own(slot)
	if drawn == nil {
		return nil
	}
	g.faults = append(g.faults, drawn.Faults...)
	return drawn.Frame
}

// ownPassage is a look's heading or call-out title, as a passage of one line.
func (g *galley) ownPassage(node *tags.Node, slot look.Slot) (passage, bool) {
	if len(slot.Text) == 0 {
		return passage{}, false
	}
	frame := g.ownBlock(slot)
	if frame == nil {
		return passage{}, false
	}
	if node != nil {
		node.Words = longest(slot.Text).Pos
	}
	line := text.Line{Box: frame.Size.Rect(), Baseline: firstBaseline(frame)}
	line.Items = g.tagTexts(frame.Items, func(*draw.Text) *tags.Node { return node })
	block := &text.Block{Lines: []text.Line{line}, Width: frame.Size.W, Height: frame.Size.H}
	return passage{Block: block, left: g.left(g.area), pos: slot.Pos}, true
}

func firstBaseline(frame *draw.Frame) (y float64) {
	eachText(frame.Items, func(t *draw.Text, m draw.Matrix, _ *tags.Node) {
		y = cmp.Or(y, m.Apply(t.At).Y)
	})
	return y
}

// headingWords sets a heading in the look's way, or else in a style. usual tells which.
func (g *galley) headingWords(node *tags.Node, h *Heading, rank, number int, style text.Style) (words passage, usual bool) {
	slot := look.Slot{Part: look.Heading, Text: h.Spans, Pos: h.Pos, Level: rank + 1, Number: number, Style: style}
	if words, ok := g.ownPassage(node, slot); ok {
		return words, false
	}
	return g.setIn(node, h.Spans, style, g.area), true
}

// ownTitle adds the look's title block, if it has one.
func (g *galley) ownTitle(b Book) bool {
	frame := g.ownBlock(look.Slot{Part: look.Title, Style: g.display(g.TitleSize+g.large.More, g.dark())})
	if frame == nil {
		return false
	}
	g.add(strip{parts: []part{shapes(g.tagTitled(frame.Items)...)}, height: frame.Size.H, pos: titlePos(b), below: g.em(1.4)})
	g.start = newRun
	return true
}

// cover is the look's front or back cover, or no page if it has none.
func (g *galley) cover(which look.Part) []draw.Page {
	drawn := g.own(look.Slot{Part: which, Size: g.Page, Style: g.body(1)})
	if drawn == nil {
		return nil
	}
	g.faults = append(g.faults, drawn.Faults...)
	if which == look.Cover {
		return []draw.Page{{Size: g.Page, Items: g.tagTitled(drawn.Items)}}
	}
	paragraph := func(*draw.Text) *tags.Node { return g.child(tags.Paragraph, diag.Pos{}) }
	return []draw.Page{{Size: g.Page, Items: g.tagTexts(drawn.Items, paragraph)}}
}

var kindNames = [...]string{quoteKind: "quote", Note: "note", Tip: "tip", Example: "example", Warning: "warning"}

func (g *galley) calloutSlot(part look.Part, c *Callout) look.Slot {
	kind := kindNames[min(c.Kind, Warning)]
	return look.Slot{Part: part, Kind: kind, Text: c.Title, Pos: c.Pos, Style: g.label(1, g.readable(g.color(c.Kind)))}
}

// ownPanel puts the look's call-out around what fill adds, if it has one for this kind.
func (g *galley) ownPanel(c *Callout, fill func()) bool {
	slot := g.calloutSlot(look.Callout, c)
	slot.Size = draw.Size{W: g.area.width, H: g.lines(4)}
	trial := g.own(slot) // its height is not known until the pages are
	if trial == nil {
		return false
	}
	left := g.left(g.area)
	ground := func(top, bottom float64) []draw.Item {
		slot.Size.H = max(bottom-top, 1)
		drawn := g.own(slot)
		if drawn == nil {
			return nil
		}
		g.painted = append(g.painted, drawn.Faults...)
		return []draw.Item{draw.Moved(draw.Translate(left, top), drawn.Items...)}
	}
	usual := look.Margins{Top: g.em(0.6), Right: g.em(0.75), Bottom: g.em(0.6), Left: g.em(0.75)}
	m, outside := cmp.Or(trial.Margins, usual), g.Theme
	g.ink = cmp.Or(trial.Color, g.ink)
	g.paper = g.meanColor(trial.Items, slot.Size.Rect().Inset(g.em(1)))
	g.setOff(&box{resume: strip{height: m.Top}, pause: m.Bottom, ground: ground}, g.area.inset(m.Left, m.Right), fill)
	g.Theme = outside
	return true
}

// tagTitled tags the texts of a cover or a title block: the largest is the book's title.
func (g *galley) tagTitled(items []draw.Item) []draw.Item {
	var largest float64
	eachText(items, func(t *draw.Text, _ draw.Matrix, _ *tags.Node) { largest = max(largest, t.Size) })
	var title *tags.Node
	return g.tagTexts(items, func(first *draw.Text) *tags.Node {
		if first.Size < largest {
			return g.child(tags.Paragraph, diag.Pos{})
		}
		if title == nil {
			title = g.child(tags.Title, diag.Pos{})
		}
		return title
	})
}

// tagTexts is a copy of a part's items in which each block of text belongs to a node, line by line. The rest is decoration.
func (s *sheet) tagTexts(items []draw.Item, nodeOf func(first *draw.Text) *tags.Node) (tagged []draw.Item) {
	var node *tags.Node
	for len(items) > 0 {
		length := 1
		switch item := items[0].(type) {
		case *draw.Group:
			group := *item
			group.Items = s.tagTexts(item.Items, nodeOf)
			tagged = append(tagged, &group)
		case *draw.Text:
			if node == nil {
				node = nodeOf(item)
			}
			length = lineLength(items, item.At.Y)
			tagged = append(tagged, s.taggedLine(node, tags.Space, items[:length])...)
		case *draw.Link:
			tagged = append(tagged, s.tagged(node, item)...)
		default:
			tagged = append(tagged, item)
		}
		items = items[length:]
	}
	return tagged
}

// lineLength counts the texts that items start with on one baseline.
func lineLength(items []draw.Item, baseline float64) int {
	end := slices.IndexFunc(items, func(item draw.Item) bool {
		t, isText := item.(*draw.Text)
		return !isText || t.At.Y != baseline
	})
	if end < 0 {
		return len(items)
	}
	return end
}

// eachText visits the texts that are there to be read, with the node of each: none in a picture, or faded.
func eachText(items []draw.Item, visit func(*draw.Text, draw.Matrix, *tags.Node)) {
	var within func([]draw.Item, draw.Matrix, *tags.Node)
	within = func(items []draw.Item, m draw.Matrix, node *tags.Node) {
		for _, item := range items {
			switch item := item.(type) {
			case *draw.Text:
				visit(item, m, node)
			case *draw.Group:
				if item.Fade == 0 {
					within(item.Items, item.Transform.Then(m), cmp.Or(nodeOf(item), node))
				}
			}
		}
	}
	within(items, draw.Identity, nil)
}

func nodeOf(g *draw.Group) *tags.Node {
	if g.Tag == nil {
		return nil
	}
	return g.Tag.Node
}
