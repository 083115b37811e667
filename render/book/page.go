package book

import (
	"slices"
	"strconv"

	"playproof/internal/look"
	"playproof/internal/tags"
	"playproof/render/draw"
	"playproof/render/text"
)

// mirrored reports whether what is written for a right-hand page in a left-to-right language is mirrored on a page.
// The number is 0 for what stands in the text, which facing pages do not mirror.
func (s *sheet) mirrored(number int) bool {
	leftHand := s.look.Facing && number > 0 && number%2 == 0
	return leftHand != s.setter.RTL()
}

// shift is how far right of Body the text of a page stands.
func (s *sheet) shift(number int) float64 {
	if s.mirrored(number) {
		return s.look.Margins.Right - s.look.Margins.Left
	}
	return 0
}

// binding is what a book has around its text.
type binding struct {
	front, back []draw.Page // each holds a cover, or nothing
	footer      func(number int) []draw.Item
	headings    []*heading
}

// padded adds empty pages, so that the back cover falls on the back of the last sheet.
func (b binding) padded(plan [][]column, multiple int) [][]column {
	for len(b.back) > 0 && multiple > 1 && (len(b.front)+len(plan)+1)%multiple != 0 {
		plan = append(plan, nil)
	}
	return plan
}

func (p *pager) paint(plan [][]column, around binding) []draw.Page {
	plan = around.padded(plan, p.look.Multiple)
	first := len(around.front) + 1
	numbers := map[*draw.Anchor]int{}
	for i, page := range plan {
		for _, c := range page {
			for j := c.from; j < c.to; j++ {
				if anchor := p.strips[j].anchor; anchor != nil {
					numbers[anchor] = first + i
				}
			}
		}
	}
	pages, judge := slices.Clone(around.front), &legibility{sheet: p.sheet}
	for i, columns := range plan {
		number := first + i
		painter := painter{sheet: p.sheet, numbers: numbers, shift: p.shift(number)}
		for _, c := range columns {
			painter.column(p.strips[c.from:c.to], c)
		}
		page := painter.finish()
		page.Items = append(page.Items, p.tagged(&tags.Node{Role: tags.RunningFoot}, around.footer(number)...)...)
		if p.look.Draw != nil {
			slot := p.pageSlot(number, p.chapter(around.headings, numbers, number, columns))
			slot.Pages = len(around.front) + len(plan) + len(around.back)
			ground := p.ground(slot)
			judge.page(number, ground, page.Items)
			page.Items = slices.Concat(ground, page.Items)
		}
		pages = append(pages, page)
	}
	pages = append(pages, around.back...)
	pages[0].Anchors = slices.Insert(pages[0].Anchors, 0, draw.Anchor{Name: Top})
	return pages
}

// chapter is the one that a page opens with or goes on with, or else the first on it. It may be nil.
func (p *pager) chapter(headings []*heading, numbers map[*draw.Anchor]int, number int, page []column) (running *heading) {
	if len(page) == 0 {
		return nil
	}
	top := p.strips[page[0].from].anchor
	for _, h := range headings {
		on := numbers[h.anchor]
		if on > number {
			break
		}
		if h.rank == 0 && (on < number || h.anchor == top || running == nil) {
			running = h
		}
	}
	return running
}

func (s *sheet) pageSlot(number int, chapter *heading) look.Slot {
	slot := look.Slot{Part: look.Page, Size: s.Page, Page: number, Pages: number, Style: s.body(1)}
	if chapter != nil {
		slot.Text = unlinked(chapter.spans)
		slot.Number = chapter.number
	}
	return slot
}

// unlinked is a heading's words for another place, where they lead nowhere.
func unlinked(spans []text.Span) []text.Span {
	spans = slices.Clone(spans)
	for i := range spans {
		spans[i].Link = ""
	}
	return spans
}

// ground is what the look draws under a page's text.
func (s *sheet) ground(slot look.Slot) []draw.Item {
	drawn := s.own(slot)
	if drawn == nil {
		return nil
	}
	s.painted = append(s.painted, drawn.Faults...)
	return s.tagTexts(drawn.Items, func(*draw.Text) *tags.Node { return &tags.Node{Role: tags.RunningHead} })
}

// footer makes room at the foot of the page, and gives what to draw there.
func (g *galley) footer(b Book) func(number int) []draw.Item {
	if b.NoFooter || g.Body.W < leastBody {
		return func(int) []draw.Item { return nil }
	}
	spans, style, room := b.Footer, g.body(0.8), g.em(3)
	if len(spans) == 0 {
		spans = b.Title
	}
	style.Color = g.muted()
	words := g.setIn(nil, spans, style, g.area.inset(0, room))
	height := max(words.Height, style.Size*style.Leading)
	top := g.Page.H - max(printerEdge, g.look.Margins.Bottom/2) - height
	g.Body.H = min(g.Body.Bottom(), top-g.em(1.7)) - g.Body.Y
	rule := g.line(g.area, -g.em(0.35), hairline, g.tint(g.dark(), 0.45))
	figures, left := g.label(0.8, g.dark()), g.left(g.area.inset(g.area.width-room, 0))
	figures.Align = text.End
	return func(number int) []draw.Item {
		folio := g.setter.Set(text.Plain(strconv.Itoa(number)), figures, room)
		place := draw.Translate(g.Body.X+g.shift(number), top)
		return []draw.Item{draw.Moved(place, rule, words.Draw(draw.Point{X: words.left}), folio.Draw(draw.Point{X: left}))}
	}
}
