package book

import "slices"

// This file fills the pages of a book that asks for that: a figure or a float that leaves a hole waits while
// the text goes on, and what is still missing is shared among the gaps and the lines.

const (
	filledHoleLines = 3 // a column may end this many lines short to keep any bond that is not firm
	mostDelays      = 40

	// How far a column may be spread out:
	gapGive     = 1.1  // of a gap between blocks
	heldGapGive = 0.35 // of one under a heading or above a caption
	lineGive    = 0.09 // of a line's height
)

// overtake lets the text after a figure run on to the foot of column c, and sets the figure after that.
func (p *pager) overtake(from int, c column) []column {
	at := p.waitingFigure(c.to)
	if at < 0 {
		return nil
	}
	end := p.nextBlock(at)
	limit := end
	for limit < len(p.strips) && p.strips[limit].mayPass(&p.strips[at]) {
		limit++
	}
	for limit > end && limit < len(p.strips) && p.strips[limit].bond >= firm {
		limit--
	}
	if limit == end {
		return nil
	}
	wide := p.strips[at].columns < p.strips[end].columns
	before := slices.Clone(p.strips[at:limit])
	p.strips[end].bond = p.strips[at].bond // a heading above the figure now heads the text
	p.strips[at].bond = free
	swap(p.strips[at:limit], end-at)
	textEnd := limit - (end - at)

	cut := min(endOf(p.page(from), c, wide), textEnd)
	for cut > at && cut < textEnd && !p.strips[cut].mayFollowFigure() {
		cut--
	}
	if cut > at {
		swap(p.strips[cut:limit], textEnd-cut)
		if page := p.page(from); endOf(page, c, wide) >= cut {
			return page
		}
	}
	copy(p.strips[at:limit], before)
	return nil
}

// waitingFigure is the figure that starts at strip i or after the headings there, or -1.
// One that a colon introduces stays where it is.
func (p *pager) waitingFigure(i int) int {
	headed := false
	for ; i < len(p.strips) && p.strips[i].start == runsOn; i++ {
		s := &p.strips[i]
		switch {
		case s.role.figure() && (headed || s.bond <= led):
			return i
		case s.role.heading():
			headed = true
		case s.role != within || !headed:
			return -1
		}
	}
	return -1
}

func (s *strip) mayFollowFigure() bool { return s.bond < firm && s.resumed() == nil }

// endOf is where the text ends that a page has in the place of column c, or anywhere if whole.
func endOf(page []column, c column, whole bool) (end int) {
	for _, o := range page {
		if whole || o.top < c.top || o.top == c.top && o.index <= c.index {
			end = o.to
		}
	}
	return end
}

// withFloatDelayed is the book with the first float that leaves a hole moved after the next paragraph or list.
// There must be another to stand beside it.
func (p *pager) withFloatDelayed(b Book, plan [][]column) (Book, bool) {
	if !p.FillPages || b.delays == mostDelays {
		return b, false
	}
	for _, c := range slices.Concat(plan...) {
		if !c.full || c.room-height(p.strips[c.from:c.to]) <= p.lines(gapLines) {
			continue
		}
		i := slices.IndexFunc(b.Blocks, p.floatHeldAt(c.to))
		if i >= 0 && i+2 < len(b.Blocks) && isRunningText(b.Blocks[i+1]) && isRunningText(b.Blocks[i+2]) {
			b.Blocks = slices.Clone(b.Blocks)
			b.Blocks[i], b.Blocks[i+1] = b.Blocks[i+1], b.Blocks[i]
			b.delays++
			return b, true
		}
	}
	return b, false
}

// floatHeldAt matches the float among the strips that must stay with the one at i.
func (p *pager) floatHeldAt(i int) func(Block) bool {
	held := p.strips[i:p.bonded(i, firm)]
	return func(block Block) bool {
		f, isFloat := block.(*Float)
		return isFloat && slices.ContainsFunc(held, func(s strip) bool { return s.role == floated && s.pos == f.Pos })
	}
}

func isRunningText(block Block) bool {
	switch block.(type) {
	case *Paragraph, *List:
		return true
	}
	return false
}

// lastRun is the columns at the foot of a page, without a run for which there was no room.
func lastRun(page []column) []column {
	last := page[len(page)-1]
	if last.to == last.from && last.index == 0 && len(page) > 1 {
		return lastRun(page[:len(page)-1])
	}
	return page[len(page)-1-last.index:]
}

// canReachFoot reports whether spreading is enough to fill a page.
func (p *pager) canReachFoot(page []column) bool {
	return !slices.ContainsFunc(lastRun(page), func(c column) bool { return height(p.strips[c.from:c.to])+p.give(c) < c.room })
}

// spread brings a page's last columns down to its foot or, if they are too short for that or end the book, level with each other.
func (p *pager) spread(page []column) {
	run := lastRun(page)
	var foot float64
	for _, c := range run {
		foot = max(foot, height(p.strips[c.from:c.to]))
	}
	if p.canReachFoot(page) && run[len(run)-1].to < len(p.strips) {
		foot = run[0].room
	}
	for _, c := range run {
		p.spreadColumn(c, foot)
	}
}

func (p *pager) spreadColumn(c column, foot float64) {
	short, give := foot-height(p.strips[c.from:c.to]), p.give(c)
	if short <= 0 || short > give+slack {
		return
	}
	for i := c.from + 1; i < c.to; i++ {
		p.strips[i].above = gap(p.strips, i) + p.giveAbove(i)*short/give
	}
}

// give is how much taller a column can be made.
func (p *pager) give(c column) (total float64) {
	for i := c.from + 1; i < c.to; i++ {
		total += p.giveAbove(i)
	}
	return total
}

func (p *pager) giveAbove(i int) float64 {
	s := &p.strips[i]
	if s.bond == welded || s.resumed() != nil {
		return 0
	}
	give := gapGive * gap(p.strips, i)
	if s.bond == firm {
		give = heldGapGive * gap(p.strips, i)
	}
	if s.baseline > 0 {
		give += lineGive * p.lines(1)
	}
	return give
}
