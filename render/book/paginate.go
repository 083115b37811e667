package book

import (
	"math"
	"slices"
)

const (
	holeLines = 7  // a column may end this many lines short to keep a loose bond
	leadLines = 11 // or this many to keep a paragraph with what it introduces
	gapLines  = 4  // and this many before a figure is reduced or waits for later text
)

// column is the strips from one index up to another, and their place on a page.
type column struct {
	from, to  int
	index     int
	top, room float64
	full      bool // the text goes on elsewhere because nothing more fits
}

// pager cuts strips into columns and pages. It may reorder and redraw figures among them.
type pager struct {
	*sheet
	strips []strip
}

func (p *pager) pages() (pages [][]column) {
	for from := 0; from < len(p.strips); {
		page := p.mend(from, p.page(from))
		if p.FillPages {
			p.spread(page)
		}
		pages = append(pages, page)
		from = page[len(page)-1].to
	}
	return pages
}

// page fills a page with runs of columns, one under the other.
func (p *pager) page(from int) (page []column) {
	for top := 0.0; ; {
		run, finished := p.run(from, top)
		page = append(page, run...)
		from = run[len(run)-1].to
		if !finished || from == len(p.strips) || p.strips[from].start == newPage {
			return page
		}
		var tallest float64
		for _, c := range run {
			tallest = max(tallest, height(p.strips[c.from:c.to]))
		}
		top += tallest + gap(p.strips, from)
		if p.strips[from].bond != firm {
			top += max(p.em(1.1)-gap(p.strips, from), 0)
		}
	}
}

// ends reports whether a run that has reached strip i ends before it.
func (p *pager) ends(i int) bool {
	return i == len(p.strips) || p.strips[i].start >= newRun || p.strips[i].columns != p.strips[i-1].columns
}

// run fills the columns from top down, and balances them if the text ends there.
func (p *pager) run(from int, top float64) (run []column, finished bool) {
	count, room := p.strips[from].columns, p.Body.H-top
	for index := 0; index < count && !finished; index++ {
		c := column{from: from, index: index, top: top, room: room}
		c.to, c.full = p.cut(from, room, top == 0)
		run = append(run, c)
		if c.to == from {
			return run, false
		}
		from, finished = c.to, p.ends(c.to)
	}
	if finished && count == 2 && (len(run) == 1 || run[0].full) {
		first := column{from: run[0].from, top: top, room: room}
		first.to = p.balance(first.from, from, room)
		if first.to == from {
			return []column{first}, true
		}
		return []column{first, {from: first.to, to: from, index: 1, top: top, room: room}}, true
	}
	return run, finished
}

// cut finds where a column ends. It stays empty if nothing fits well, unless it must take something.
func (p *pager) cut(from int, room float64, must bool) (to int, full bool) {
	last := [...]int{free: from, led: from, loose: from, firm: from} // the last cut that is no worse than each bond
	var freeHeight float64
	y := p.strips[from].opening()
	for i := from; ; i++ {
		if i > from {
			y += gap(p.strips, i)
		}
		y += p.strips[i].height
		if y+p.strips[i].closing() > room+slack {
			break
		}
		if p.ends(i+1) || p.strips[i+1].start == newColumn {
			return i + 1, false
		}
		for b := p.strips[i+1].bond; b <= firm; b++ {
			last[b] = i + 1
		}
		if last[free] == i+1 {
			freeHeight = y
		}
	}
	hole := p.lines(holeLines)
	if p.strips[last[loose]].bond == led {
		hole = p.lines(leadLines)
	}
	if p.FillPages {
		hole = p.lines(filledHoleLines)
	}
	switch {
	case room-freeHeight <= hole && (last[free] > from || !must):
		return last[free], true
	case last[loose] > from || !must:
		return last[loose], true
	}
	return p.bonded(max(last[firm]-1, from), welded), true
}

// balance finds the cut that makes two columns most nearly level, the first rather the longer.
func (p *pager) balance(from, to int, room float64) int {
	whole := height(p.strips[from:to])
	best, least := to, math.Inf(1)
	if whole <= room+slack {
		least = whole
	}
	y := p.strips[from].opening()
	for i := from + 1; i < to; i++ {
		y += p.strips[i-1].height
		first := y + p.strips[i-1].closing()
		y += gap(p.strips, i)
		second := whole - y + p.strips[i].opening()
		cost := max(first, second+p.lines(0.6)) + p.unevenness(p.strips[i].bond)
		if max(first, second) <= room+slack && cost < least {
			best, least = i, cost
		}
	}
	return best
}

// unevenness is how much more level two columns must become to be worth cutting a bond.
func (p *pager) unevenness(b bond) float64 {
	switch b {
	case free:
		return 0
	case firm:
		return 2 * p.Body.H
	case welded:
		return math.Inf(1)
	}
	return p.lines(holeLines / 2)
}

// mend closes the holes that figures leave on a page, by reducing them or by letting text go first.
func (p *pager) mend(from int, page []column) []column {
	for i := 0; i < len(page); i++ {
		c := page[i]
		hole := c.room - height(p.strips[c.from:c.to])
		if !c.full || hole < p.lines(gapLines) {
			continue
		}
		mended := p.reduce(from, c)
		if mended == nil {
			mended = p.postpone(from, c)
		}
		if mended == nil && p.FillPages && !p.canReachFoot(page) {
			mended = p.overtake(from, c)
		}
		if mended != nil {
			page, i = mended, -1
		}
	}
	return page
}

// bonded is the end of the strips that are held to the one at i at least so strongly.
func (p *pager) bonded(i int, b bond) int {
	for i++; !p.ends(i) && p.strips[i].bond >= b; {
		i++
	}
	return i
}

// reduce draws the figure after a column a little smaller, if it then fits there.
func (p *pager) reduce(from int, c column) []column {
	const reach = 12 // strips: room for a heading and a line or two before the figure
	at := slices.IndexFunc(p.strips[c.to:min(c.to+reach, len(p.strips))], func(s strip) bool { return s.pictures != nil })
	if at < 0 {
		return nil
	}
	at += c.to
	s, end := &p.strips[at], p.bonded(at, firm)
	excess := height(p.strips[c.from:end]) - c.room
	factor := 1 - (excess+slack)/s.height
	if excess <= 0 || factor < leastToFit {
		return nil
	}
	before := *s
	s.parts, s.height = s.pictures.draw(factor)
	s.pictures = nil
	if page := p.page(from); reaches(page, c, end) {
		return page
	}
	*s = before
	return nil
}

// postpone moves the block after a figure ahead of it, if that block fits where the figure does not.
func (p *pager) postpone(from int, c column) []column {
	first := p.strips[c.to]
	if !first.role.figure() || first.bond > led || first.start != runsOn || c.to == from {
		return nil
	}
	middle := p.nextBlock(c.to)
	if middle == len(p.strips) {
		return nil
	}
	end := p.nextBlock(middle)
	for _, s := range p.strips[middle:end] {
		if !s.mayPass(&first) {
			return nil
		}
	}
	swap(p.strips[c.to:end], middle-c.to)
	if first.columns == 1 {
		c.index = 1 // the hole is as wide as the page, so either column will do
	}
	if page := p.page(from); reaches(page, c, c.to+end-middle) {
		return page
	}
	swap(p.strips[c.to:end], end-middle)
	return nil
}

// mayPass reports whether a strip may go ahead of a figure. A figure stays within its section,
// or within its chapter if a caption says what it shows.
func (s *strip) mayPass(waiting *strip) bool {
	switch {
	case s.start != runsOn || s.columns < waiting.columns:
		return false
	case s.role == section:
		return waiting.role == captionedFigure
	}
	return !s.role.figure() && s.role != floated && s.role != chapter
}

// nextBlock finds the next of the book's own blocks that is not bound to the one before.
func (p *pager) nextBlock(i int) int {
	for i++; i < len(p.strips) && (p.strips[i].role == within || p.strips[i].bond > led); {
		i++
	}
	return i
}

// reaches reports whether a page holds the strips up to end no later than in the place of column c.
func reaches(page []column, c column, end int) bool {
	return slices.ContainsFunc(page, func(o column) bool {
		return o.from < end && end <= o.to && (o.top != c.top || o.index <= c.index)
	})
}

// swap exchanges the first n strips with the rest.
func swap(strips []strip, n int) {
	slices.Reverse(strips[:n])
	slices.Reverse(strips[n:])
	slices.Reverse(strips)
}
