package book

import (
	"math"
	"slices"
	"strconv"

	"playproof/internal/diag"
	"playproof/internal/tags"
	"playproof/render/draw"
	"playproof/render/internal/sharp"
	"playproof/render/text"
)

const (
	leastBody   = 40 * draw.MM // in either direction
	printerEdge = 7 * draw.MM  // home printers leave this much blank
)

// sheet is what all the pages of a book share.
type sheet struct {
	Theme
	setter   *text.Setter
	Page     draw.Size
	Body     draw.Rect // within the margins and above the footer
	smallest map[*draw.Frame]float64
	whole    *tags.Node // the book
	tagCount int
}

func (s *sheet) gutter() float64 { return min(s.em(2), s.Body.W/20) }

func (s *sheet) columnWidth(count int) float64 {
	return (s.Body.W - s.gutter()*float64(count-1)) / float64(count)
}

func (s *sheet) columnLeft(index, count int) float64 {
	if s.setter.RTL() {
		index = count - 1 - index
	}
	return s.Body.X + float64(index)*(s.columnWidth(count)+s.gutter())
}

// galley starts a part of the book. Parts are read in the order in which they were started.
func (s *sheet) galley() *galley {
	g := &galley{sheet: s, widestGap: math.Inf(1), node: s.whole.Add(tags.Division)}
	g.useColumns(1)
	return g
}

// Layout sets a book on pages of one size: at least one, unless the margins leave no room.
func Layout(b Book, page draw.Size, setter *text.Setter) ([]draw.Page, []diag.Fault) {
	s := &sheet{Theme: b.Theme.on(page), setter: setter, Page: page, smallest: map[*draw.Frame]float64{}}
	s.whole = &tags.Node{Role: tags.Book}
	s.Body = page.Rect().Inset(s.Margin)
	front := s.galley()
	footer := front.footer(b)
	if !(s.Body.W >= leastBody && s.Body.H >= leastBody) {
		return nil, []diag.Fault{diag.Overflow.Misfitf(titlePos(b), "the margins and the footer leave no room for text on a page of %.0f x %.0f mm",
			page.W/draw.MM, page.H/draw.MM).WithHint("use a smaller margin")}
	}
	front.title(b)

	body := s.galley()
	body.levels, body.start = levels(b.Blocks), newRun
	body.blocks(b.Blocks, s.columns(b))

	p, plan := s.paginate(front, body)
	if entries := listed(body.headings); b.Contents == WithContents ||
		b.Contents == autoContents && len(plan) >= pagesForContents && len(entries) >= headingsForContents {
		front.contents(b.ContentsTitle, entries)
		p, plan = s.paginate(front, body)
	}
	if delayed, ok := p.withFloatDelayed(b, plan); ok {
		return Layout(delayed, page, setter)
	}
	pages := p.paint(plan, footer)
	faults := slices.Concat(front.faults, body.faults, p.overfull(plan))
	for _, page := range pages {
		faults = append(faults, sharp.Effects(page.Items)...)
	}
	return pages, distinct(faults)
}

// titlePos is where faults of the whole book point.
func titlePos(b Book) diag.Pos {
	if len(b.Title) == 0 {
		return diag.Pos{}
	}
	return b.Title[0].Pos
}

func (s *sheet) columns(b Book) int {
	if b.Columns > 1 || b.Columns == 0 && s.Page.W >= roomyPage {
		return 2
	}
	return 1
}

func (s *sheet) paginate(front, body *galley) (*pager, [][]column) {
	p := &pager{s, slices.Concat(front.strips, body.strips)}
	if len(p.strips) == 0 {
		return p, [][]column{nil}
	}
	return p, p.pages()
}

// overfull reports strips that are taller than a page, as with huge type.
func (p *pager) overfull(plan [][]column) (faults []diag.Fault) {
	for _, c := range slices.Concat(plan...) {
		if c.to > c.from && height(p.strips[c.from:c.to]) > c.room+2*slack {
			faults = append(faults, diag.Overflow.Misfitf(p.strips[c.from].pos, "this is taller than the page and cannot be split").
				WithHint("shorten it, or use smaller type or margins"))
		}
	}
	return faults
}

func (p *pager) paint(plan [][]column, footer func(number int) []draw.Item) []draw.Page {
	numbers := map[*draw.Anchor]int{}
	for i, page := range plan {
		for _, c := range page {
			for j := c.from; j < c.to; j++ {
				if anchor := p.strips[j].anchor; anchor != nil {
					numbers[anchor] = i + 1
				}
			}
		}
	}
	pages := make([]draw.Page, len(plan))
	for i, page := range plan {
		painter := painter{sheet: p.sheet, numbers: numbers}
		for _, c := range page {
			painter.column(p.strips[c.from:c.to], c)
		}
		pages[i] = painter.finish()
		pages[i].Items = append(pages[i].Items, p.tagged(&tags.Node{Role: tags.RunningFoot}, footer(i+1)...)...)
	}
	pages[0].Anchors = slices.Insert(pages[0].Anchors, 0, draw.Anchor{Name: Top})
	return pages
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
	style.Color = muted
	words := g.setIn(nil, spans, style, g.area.inset(0, room))
	height := max(words.Height, style.Size*style.Leading)
	top := g.Page.H - max(printerEdge, g.Margin/2) - height
	g.Body.H = min(g.Body.Bottom(), top-g.em(1.7)) - g.Body.Y
	rule := g.line(g.area, -g.em(0.35), hairline, tint(g.dark(), 0.45))
	figures, left := g.label(0.8, g.dark()), g.left(g.area.inset(g.area.width-room, 0))
	figures.Align = text.End
	return func(number int) []draw.Item {
		folio := g.setter.Set(text.Plain(strconv.Itoa(number)), figures, room)
		return []draw.Item{draw.Moved(draw.Translate(g.Body.X, top), rule, words.Draw(draw.Point{X: words.left}), folio.Draw(draw.Point{X: left}))}
	}
}

// distinct drops repeats, which come from text that is set twice, as a heading is in the contents.
func distinct(faults []diag.Fault) []diag.Fault {
	seen := map[diag.Fault]bool{}
	return slices.DeleteFunc(faults, func(f diag.Fault) bool {
		repeat := seen[f]
		seen[f] = true
		return repeat
	})
}
