package book

import (
	"math"
	"slices"
	"unicode/utf8"

	"playproof/internal/diag"
	"playproof/internal/tags"
	"playproof/render/draw"
)

// galley turns blocks into strips. It is a value, so a copy is a point to go back to.
type galley struct {
	*sheet
	strips   []strip
	faults   []diag.Fault
	headings []*heading
	levels   []int // the heading levels in use, from the highest

	columns  int
	cramped  bool // the block wants the page's whole width
	widened  bool // and has been given it
	area     area
	areaFrom int // its first strip
	box      *box
	lists    struct{ bullets, steps int } // how many are open
	small    bool
	lead     lead
	beside   beside
	afloat   bool       // the strips are a float's own
	node     *tags.Node // in which what is set stands; nil for decoration

	// For the next strip:
	gap, widestGap float64
	bond           bond
	start          start
}

// lead is the paragraph before a block, which may introduce it.
type lead struct {
	from int  // its first strip
	bond bond // to a list, a table or a figure after it
}

// area is a part of the column's width, measured from the side where lines start.
type area struct{ indent, width float64 }

func (a area) inset(start, end float64) area { return area{a.indent + start, a.width - start - end} }

// first is the area's leading stretch.
func (a area) first(width float64) area { return area{a.indent, width} }

func (g *galley) useColumns(n int) {
	g.area = area{0, g.columnWidth(n)}
	g.columns = n
	g.cramped = false
}

// left is where an area starts on paper: the one place where a column is mirrored.
func (g *galley) left(a area) float64 {
	if g.setter.RTL() {
		return g.columnWidth(g.columns) - a.indent - a.width
	}
	return a.indent
}

// forward is how far to the right a distance along a line goes.
func (g *galley) forward(distance float64) float64 {
	if g.setter.RTL() {
		return -distance
	}
	return distance
}

func (g *galley) rect(a area, top, height float64) draw.Rect {
	return draw.Rect{X: g.left(a), Y: top, W: a.width, H: height}
}

// space asks for a gap before the next strip.
func (g *galley) space(ems float64) { g.gap = max(g.gap, g.em(ems)) }

// hold keeps the next strip with the last, at most so far from it.
func (g *galley) hold(ems float64) { g.bond, g.widestGap = firm, g.em(ems) }

func (g *galley) add(s strip) {
	s.above = min(g.gap, g.widestGap)
	s.bond = max(s.bond, g.bond)
	s.start = g.start
	s.columns, s.box = g.columns, g.box
	if g.beside.open() {
		g.passBeside(&s)
	}
	g.strips = append(g.strips, s)
	g.gap = 0
	g.widestGap = math.Inf(1)
	g.bond = free
	g.start = runsOn
}

// boxed puts a box around what fill adds, which starts and ends as each piece of a cut box does.
func (g *galley) boxed(b *box, fill func()) {
	first := b.resume
	b.outer, g.box, first.opens = g.box, b, true
	g.add(first)
	g.hold(0)
	fill()
	g.hold(0)
	g.add(strip{height: b.pause, closes: true})
	g.box = b.outer
}

// inside adds strips in a narrower area. A float among them ends there.
func (g *galley) inside(a area, fill func()) {
	outer, outerFrom := g.area, g.areaFrom
	g.area = a
	g.areaFrom = len(g.strips)
	g.cramped = g.cramped || a.width < g.narrowest()
	if a.width-g.beside.start.width-g.beside.end.width < g.em(narrowestAfloat) {
		g.clear()
	}
	fill()
	if g.beside.from >= g.areaFrom {
		g.clear()
	}
	g.area = outer
	g.areaFrom = outerFrom
}

// room is the height that a page has within the open boxes.
func (g *galley) room() float64 {
	within := strip{box: g.box}
	return g.Body.H - within.opening() - within.closing()
}

// keepShort discourages a cut within the strips from first on, if they are few.
func (g *galley) keepShort(first int, lines float64) {
	if own := g.strips[first:]; len(own) > 1 && height(own) <= g.lines(lines) {
		tie(own[1:], loose)
	}
}

// blocks adds the book's own blocks. One that is cramped in a column is set again across the page.
func (g *galley) blocks(blocks []Block, columns int) {
	const mostHeadings = 8 // in a row, that are worth setting again
	current := columns
	var headings galley // the state before the headings and short lead-ins that lead up to a block, which go where it goes
	from := 0
	for i, block := range blocks {
		if g.beside.open() && headsWhatClears(blocks[i:]) {
			g.clear()
		}
		if i == from || i > from+mostHeadings {
			headings, from = *g, i
		}
		if change, ok := block.(*Columns); ok {
			current = columns
			if change.Count != 0 && !g.look.LargePrint {
				current = min(max(change.Count, 1), 2)
			}
			*g = headings
			g.run(blocks[from:i], current)
			continue
		}
		g.run(blocks[i:i+1], current)
		if g.cramped && current > 1 {
			*g = headings
			g.widened = true
			g.run(blocks[from:i+1], 1)
			g.widened = false
		}
		if !leadsUp(block) {
			from = i + 1
		}
	}
	g.clear()
	g.keepSingleLines()
}

// leadsUp reports whether a block is set in as many columns as the next.
func leadsUp(block Block) bool {
	const longestLeadIn = 240 // characters
	switch block := block.(type) {
	case *Heading:
		return true
	case *Paragraph:
		return endsInColon(block.Spans) && utf8.RuneCountInString(wording(block.Spans)) <= longestLeadIn
	}
	return false
}

func (g *galley) run(blocks []Block, columns int) {
	if columns != g.columns {
		g.clear()
	}
	g.useColumns(columns)
	for _, block := range blocks {
		first := len(g.strips)
		g.block(block)
		if own := g.strips[first:]; len(own) > 0 {
			own[0].role = g.role(block, own)
			g.keepLead(block, first)
		}
	}
}

// keepLead binds a list, a table or a figure to the paragraph before it: firmly after a colon.
func (g *galley) keepLead(block Block, first int) {
	const shortLines = 5
	before := g.lead
	g.lead = lead{}
	switch block := block.(type) {
	case *Paragraph:
		g.lead = (lead{first, led})
		if endsInColon(block.Spans) {
			g.lead.bond = firm
		}
	case *List, *Table, *Figures, *Code:
		tie(g.strips[first:first+1], before.bond)
		if before.bond != free && first-before.from <= shortLines {
			tie(g.strips[before.from+1:first], led)
		}
	}
}

func (g *galley) role(block Block, own []strip) role {
	switch block := block.(type) {
	case *Heading:
		if g.rank(block) == 0 {
			return chapter
		}
		return section
	case *Figures:
		if len(block.Caption) > 0 || slices.ContainsFunc(block.Figures, func(f Figure) bool { return len(f.Caption) > 0 }) {
			return captionedFigure
		}
		return figure
	case *Float:
		return floated
	}
	if len(own) == 1 {
		return oneLine
	}
	return prose
}

// keepSingleLines sees that a section neither starts nor ends with one line in a column by itself.
func (g *galley) keepSingleLines() {
	var before role
	for i, s := range g.strips {
		last := i+1 == len(g.strips) || g.strips[i+1].role.heading() || g.strips[i+1].start == newPage
		if last && s.role == oneLine {
			tie(g.strips[i:i+1], loose)
		} else if !last && s.role != within && s.baseline > 0 && before.heading() {
			tie(g.strips[i+1:i+2], firm)
		}
		if s.role != within {
			before = s.role
		}
	}
}

func (g *galley) block(block Block) {
	if !wraps(block) {
		g.clear()
	}
	switch block := block.(type) {
	case *Heading:
		g.besideOrUnder(func() { g.heading(block) })
	case *Paragraph:
		g.paragraph(block)
	case *List:
		g.list(block)
	case *Table:
		g.table(block)
	case *Callout:
		g.callout(block)
	case *Code:
		g.code(block)
	case *Rule:
		g.rule()
	case *Figures:
		g.figures(block)
	case *Float:
		g.float(block)
	case *PageBreak:
		g.start = newPage
	case *ColumnBreak:
		g.start = max(g.start, newColumn)
	}
}

func (g *galley) all(blocks []Block) {
	for _, block := range blocks {
		g.block(block)
	}
}

// line is a horizontal stroke across an area.
func (g *galley) line(a area, y, thickness float64, color draw.Color) draw.Item {
	return draw.Fill(g.rect(a, y-thickness/2, thickness).Path(), color)
}

func (g *galley) rule() {
	g.space(0.7)
	y, side := g.em(0.3), g.area.width/2-g.em(0.9)
	c, r := g.rect(g.area, y, 0).Center(), g.em(0.28)
	diamond := draw.Polygon(draw.Point{X: c.X - r, Y: y}, draw.Point{X: c.X, Y: y - r}, draw.Point{X: c.X + r, Y: y}, draw.Point{X: c.X, Y: y + r})
	g.add(strip{height: 2 * y, bond: loose, parts: []part{shapes(
		g.line(g.area.first(side), y, hairline, g.tint(g.dark(), 0.4)),
		g.line(g.area.inset(g.area.width-side, 0), y, hairline, g.tint(g.dark(), 0.4)),
		draw.Fill(diamond, g.Accent),
	)}})
	g.space(0.7)
}
