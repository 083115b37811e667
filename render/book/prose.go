package book

import (
	"math"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/tags"
	"playproof/render/draw"
	"playproof/render/internal/unspaced"
	"playproof/render/text"
)

const slack = 0.01 // for rounding, where lengths are compared

// passage is text that has been set in an area.
type passage struct {
	*text.Block
	left float64
	pos  diag.Pos
}

func (p passage) at(y float64) part {
	return shapes(p.Draw(draw.Point{X: p.left, Y: y}))
}

// line is one of its lines, with its top at the strip's.
func (p passage) line(i int) part {
	return part{p.Lines[i].Items, draw.Point{X: p.left, Y: -p.Lines[i].Box.Y}}
}

func paragraphs(spans []text.Span) []text.Paragraph { return []text.Paragraph{{Spans: spans}} }

// setting is a way to break text into lines.
type setting func(ps []text.Paragraph, style text.Style, width float64) *text.Block

// breakLines is set without tags.
func (g *galley) breakLines(spans []text.Span, style text.Style, a area) passage {
	return g.breakWith(g.setter.Set, spans, style, a)
}

// breakWith hyphenates words only where one would not fit otherwise, unless the style asks for more.
func (g *galley) breakWith(set setting, spans []text.Span, style text.Style, a area) passage {
	if len(spans) == 0 {
		return passage{Block: &text.Block{}}
	}
	width := max(a.width, 1)
	block := set(paragraphs(spans), style, width)
	if block.Width > width+slack {
		style.Hyphenate = true
		block = set(paragraphs(spans), style, width)
		if block.Width > width+slack {
			g.faults = append(g.faults, g.tooWide(spans, style, block.Width, width))
		}
	}
	g.faults = append(g.faults, block.Faults...)
	g.checkSharpInLine(spans, style)
	return passage{block, g.left(a), spans[0].Pos}
}

func (g *galley) tooWide(spans []text.Span, style text.Style, needed, width float64) diag.Fault {
	var word string
	var widest float64
	pos := spans[0].Pos
	for _, span := range spans {
		for w := range strings.FieldsFuncSeq(span.Text, func(r rune) bool { return r == ' ' || r == '\n' }) {
			if narrowest, _ := g.setter.Widths(paragraphs([]text.Span{{Text: w, Marks: span.Marks}}), style); narrowest > widest {
				word, widest, pos = w, narrowest, span.Pos.Or(pos)
			}
		}
	}
	return diag.Overflow.Misfitf(pos, "%.40q is too wide for its column: it needs %.0f mm and has %.0f mm", word, needed/draw.MM, width/draw.MM).
		WithHint(unspaced.Hint(paragraphs(spans), "break it with a space, a hyphen or &shy;, or use one column")).Near(word)
}

// flow adds passages side by side, a strip for each line. It never leaves a first or last line alone.
func (g *galley) flow(passages ...passage) {
	count := 0
	for _, p := range passages {
		count = max(count, len(p.Lines))
	}
	for i := range count {
		var s strip
		if i == 1 || i > 0 && i == count-1 {
			s.bond = firm
		}
		for _, p := range passages {
			if i < len(p.Lines) {
				line := p.Lines[i]
				s.parts = append(s.parts, p.line(i))
				s.pos = p.pos
				s.height = max(s.height, line.Box.H)
				s.baseline = line.Baseline - line.Box.Y
			}
		}
		g.add(s)
	}
}

// abreast adds passages side by side: as one strip, unless they are so tall that they may need a cut.
func (g *galley) abreast(passages []passage) {
	var s strip
	for _, p := range passages {
		s.height = max(s.height, p.Height)
	}
	if s.height > min(g.lines(8), g.Body.H/4) {
		g.flow(passages...)
		return
	}
	for _, p := range passages {
		if len(p.Lines) > 0 {
			s.parts = append(s.parts, p.at(0))
		}
	}
	g.add(s)
}

// prose is the style of running text where the galley now is.
func (g *galley) prose() text.Style {
	style := g.body(1)
	if g.small {
		style = g.body(0.95)
	}
	style.Hyphenate = g.Hyphenate
	return style
}

func (g *galley) paragraph(p *Paragraph) {
	style := g.prose()
	if p.Small {
		style = g.body(0.85)
	}
	style.Align = p.Align
	if g.Justify && p.Align == text.Start && !g.afloat {
		style.Align = text.Justify
		style.Hyphenate = true
	}
	first := len(g.strips)
	g.space(0.55)
	words := g.running(p.Spans, style)
	g.tagLines(g.child(tags.Paragraph, p.Pos), words.Lines, p.Spans)
	g.flow(words)
	if p.Anchor != "" {
		if first == len(g.strips) {
			g.add(strip{})
		}
		g.strips[first].anchor = &draw.Anchor{Name: p.Anchor}
	}
	g.space(0.55)
	if endsInColon(p.Spans) {
		g.bond, g.widestGap = loose, g.em(0.5) // it introduces what follows
	}
}

// running breaks a paragraph: beside any floats, or under them if it has a word that is too long for that.
func (g *galley) running(spans []text.Span, style text.Style) passage {
	if !g.beside.open() && !g.Justify {
		return g.breakLines(spans, style, g.area)
	}
	around := func(ps []text.Paragraph, style text.Style, width float64) *text.Block {
		return g.setter.Flow(ps, style, width, g.margins)
	}
	known := len(g.faults)
	words := g.breakWith(around, spans, style, g.area)
	if !g.beside.open() || words.Width <= g.area.width+slack {
		return words
	}
	g.faults = g.faults[:known]
	g.clear()
	return g.running(spans, style)
}

func endsInColon(spans []text.Span) bool {
	if len(spans) == 0 {
		return false
	}
	end := strings.TrimSpace(spans[len(spans)-1].Text)
	return strings.HasSuffix(end, ":") || strings.HasSuffix(end, "：")
}

// heading is a place in the outline.
type heading struct {
	spans  []text.Span
	anchor *draw.Anchor
	rank   int
	number int // among its neighbours of the same rank, from 1
	parent int // its place among the headings, or -1
}

// rank is 0 for a chapter, 1 for a section and so on.
func (g *galley) rank(h *Heading) int {
	rank, _ := slices.BinarySearch(g.levels, h.Level)
	return rank
}

func (g *galley) heading(h *Heading) {
	rank := g.rank(h)
	style := g.display(g.HeadingSizes[min(rank, 2)], g.dark())
	switch {
	case rank == 2:
		style = g.label(g.HeadingSizes[2]/g.Size, g.ink)
	case rank > 2:
		style = g.label(1, g.muted())
		style.Marks |= text.Italic
	}
	style.Align = h.Align
	node := g.child(tags.Heading, h.Pos)
	words, usual := g.headingWords(node, h, rank, g.headingNumber(rank), style)
	if len(words.Lines) == 0 {
		return
	}
	if g.bond == loose { // no colon introduces a heading
		g.bond, g.widestGap = free, math.Inf(1)
	}
	g.space([...]float64{1.8, 1.15, 0.9}[min(rank, 2)])
	g.widestGap *= 1.5 // one heading under another stands a little further off than text would
	first := len(g.strips)
	g.flow(words)
	tie(g.strips[first+1:], firm)
	g.strips[first].anchor = g.bookmark(h, rank)
	node.Depth = g.strips[first].anchor.Level
	after := 0.3
	if rank == 0 {
		after = 0.55
	}
	if rank == 0 && usual {
		g.underline(h.Align)
	}
	g.space(after)
	g.hold(after + 0.1)
}

// underline is the rule under a chapter's heading.
func (g *galley) underline(align text.Align) {
	y, dash := g.em(0.3), g.area.first(min(g.em(2.6), g.area.width))
	if align == text.Center {
		dash.indent += (g.area.width - dash.width) / 2
	}
	g.add(strip{height: y + 1, bond: firm, parts: []part{shapes(
		g.line(g.area, y, hairline, g.tint(g.dark(), 0.45)), g.line(dash, y, 2, g.Accent),
	)}})
}

// wording is the text of spans on one line, without icons.
func wording(spans []text.Span) string {
	var all strings.Builder
	for _, span := range spans {
		if span.Icon == nil {
			all.WriteString(span.Text)
		}
	}
	return strings.Join(strings.Fields(strings.ReplaceAll(all.String(), "\u00ad", "")), " ")
}
