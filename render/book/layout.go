package book

import (
	"cmp"
	"math"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/look"
	"playproof/internal/tags"
	"playproof/render/draw"
	"playproof/render/internal/sharp"
	"playproof/render/png"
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
	Body     draw.Rect // within the margins and above the footer, on a page that is not mirrored
	smallest map[*draw.Frame]float64
	whole    *tags.Node // the book
	tagCount int

	look    look.Look    // with the margins that hold
	sampler *png.Painter // tells the colours of its parts; made when first needed
	painted []diag.Fault // of the parts that are drawn once the pages are known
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

func newSheet(b Book, page draw.Size, setter *text.Setter) *sheet {
	s := &sheet{Theme: b.Theme.on(page), setter: setter, Page: page, smallest: map[*draw.Frame]float64{}}
	s.whole = &tags.Node{Role: tags.Book}
	if b.Look != nil {
		s.look = *b.Look
		s.Theme = s.with(s.look, page)
	}
	m := cmp.Or(s.look.Margins, look.Margins{Top: s.Margin, Right: s.Margin, Bottom: s.Margin, Left: s.Margin})
	s.look.Margins = m
	s.Body = draw.Rect{X: m.Left, Y: m.Top, W: page.W - (m.Left + m.Right), H: page.H - (m.Top + m.Bottom)}
	if page := s.own(s.pageSlot(1, nil)); page != nil {
		s.paper = s.meanColor(page.Items, s.Body)
	}
	return s
}

// Layout sets a book on pages of one size: at least one, unless the margins leave no room.
func Layout(b Book, page draw.Size, setter *text.Setter) ([]draw.Page, []diag.Fault) {
	s := newSheet(b, page, setter)
	front := s.galley()
	around := binding{footer: front.footer(b)}
	if !(s.Body.W >= leastBody && s.Body.H >= leastBody) {
		return nil, []diag.Fault{diag.Overflow.Misfitf(titlePos(b), "the margins and the footer leave no room for text on a page of %.0f x %.0f mm",
			page.W/draw.MM, page.H/draw.MM).WithHint("use a smaller margin")}
	}
	around.front = front.cover(look.Cover)
	if around.front == nil && !front.ownTitle(b) {
		front.title(b)
	}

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
	end := s.galley()
	around.back = end.cover(look.BackCover)
	around.headings = body.headings
	pages := p.paint(plan, around)
	faults := slices.Concat(front.faults, body.faults, end.faults, s.painted, p.overfull(plan))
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
	if s.look.LargePrint {
		return 1
	}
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

// distinct drops repeats, which come from text that is set twice, as a heading is in the contents.
func distinct(faults []diag.Fault) []diag.Fault {
	seen := map[diag.Fault]bool{}
	return slices.DeleteFunc(faults, func(f diag.Fault) bool {
		repeat := seen[f]
		seen[f] = true
		return repeat
	})
}
