package book

import (
	"cmp"
	"fmt"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/tags"
	"playproof/render/draw"
	"playproof/render/text"
)

const (
	pagesForContents    = 5  // an automatic table of contents needs a book this long,
	headingsForContents = 4  // and this many headings
	mostEntries         = 30 // with more, sections are left to the bookmarks
)

// reference is a page number that is drawn once the pages are known. Its room is fixed,
// so that the number cannot move the heading that it points to.
type reference struct {
	to    *draw.Anchor
	style text.Style
	room  draw.Rect
	node  *tags.Node
}

// levels lists the levels of the book's own headings, from the highest.
func levels(blocks []Block) []int {
	var used []int
	for _, block := range blocks {
		if h, ok := block.(*Heading); ok && !slices.Contains(used, h.Level) {
			used = append(used, h.Level)
		}
	}
	slices.Sort(used)
	return used
}

// bookmark enters a heading in the outline, never more than one level under the one before.
func (g *galley) bookmark(h *Heading, rank int) *draw.Anchor {
	anchor := &draw.Anchor{Name: cmp.Or(h.Anchor, fmt.Sprintf("heading.%d", len(g.headings)+1)), Title: wording(h.Spans)}
	entry := &heading{spans: h.Spans, anchor: anchor, rank: rank, number: g.headingNumber(rank), parent: -1}
	for i := len(g.headings) - 1; i >= 0; i = g.headings[i].parent {
		if g.headings[i].rank < rank {
			anchor.Level = g.headings[i].anchor.Level + 1
			entry.parent = i
			break
		}
	}
	g.headings = append(g.headings, entry)
	return anchor
}

// headingNumber is that of the next heading of a rank.
func (g *galley) headingNumber(rank int) int {
	for i := len(g.headings) - 1; i >= 0; i = g.headings[i].parent {
		if g.headings[i].rank == rank {
			return g.headings[i].number + 1
		}
	}
	return 1
}

// listed picks the chapters, and their sections too where those are not too many.
func listed(headings []*heading) []*heading {
	upTo := func(rank int) []*heading {
		return slices.DeleteFunc(slices.Clone(headings), func(h *heading) bool { return h.rank > rank })
	}
	if both := upTo(1); len(both) <= mostEntries || len(upTo(0)) < 2 {
		return both
	}
	return upTo(0)
}

func (g *galley) contents(title []text.Span, entries []*heading) {
	if len(entries) == 0 {
		return
	}
	columns := 1
	if wide := g.Page.W >= roomyPage || len(entries) > mostEntries/2; wide && !g.look.LargePrint {
		columns = 2
	}
	g.useColumns(columns)
	g.start = newRun
	nested := slices.ContainsFunc(entries, func(h *heading) bool { return h.rank > 0 })
	if len(title) > 0 {
		g.useColumns(1)
		words, _ := g.headingWords(g.child(tags.Heading, diag.Pos{}), &Heading{Spans: title}, 1, 0, g.display(g.HeadingSizes[1], g.dark()))
		g.flow(words)
		g.useColumns(columns)
		g.space(0.3)
		g.hold(0.3)
	}
	g.enter(tags.Contents, diag.Pos{})
	defer g.leave()
	for i, h := range entries {
		g.space(0.1)
		if nested && h.rank == 0 {
			g.space(0.3)
		}
		if i > 0 && h.rank > entries[i-1].rank {
			g.bond = firm
		} else if h.rank > 0 {
			g.bond = loose
		}
		g.entry(h, nested && h.rank == 0)
	}
	g.strips[len(g.strips)-1].below = g.em(2)
}

func (g *galley) entry(h *heading, strong bool) {
	style, digits := g.body(0.95), g.em(2.2)
	if strong {
		style.Marks = text.Bold
	}
	spans := unlinked(h.spans)
	a := g.area.inset(g.em(float64(h.rank)), digits)
	link := g.child(tags.Entry, diag.Pos{}).Add(tags.Link)
	words, first := g.setIn(link, spans, style, a), len(g.strips)
	g.flow(words)
	own := g.strips[first:]
	tie(own[1:], firm)
	for i := range own {
		clickable := &draw.Link{Rect: g.rect(g.area, 0, own[i].height), Target: "#" + h.anchor.Name}
		own[i].parts = append(own[i].parts, shapes(g.tagged(link, clickable)...))
	}
	last := &own[len(own)-1]
	if dots := g.rect(a.inset(words.Lines[len(words.Lines)-1].Box.W+g.em(0.5), -g.em(0.6)), last.baseline-0.4, 0); dots.W > 0 {
		from, to := draw.Point{X: dots.Right(), Y: dots.Y}, draw.Point{X: dots.X, Y: dots.Y}
		if g.setter.RTL() {
			from, to = to, from
		}
		stroke := &draw.Stroke{Paint: g.tint(g.muted(), 0.7), Width: 0.8, Cap: draw.RoundCap, Dash: []float64{0.01, 3}}
		last.parts = append(last.parts, shapes(&draw.Shape{Path: draw.Polyline(from, to), Stroke: stroke}))
	}
	style.Marks = text.Bold
	style.Color = g.dark()
	style.Align = text.End
	last.refers = &reference{h.anchor, style, g.rect(g.area.inset(g.area.width-digits, 0), last.baseline, 0), link}
}
