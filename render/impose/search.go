package impose

import (
	"cmp"
	"math"
	"slices"

	"playproof/render/draw"
)

// manyBatches is more sizes of piece than are worth trying every tactic on.
const manyBatches = 300

// closeness is how tightly lots are packed.
type closeness uint8

const (
	apart    closeness = iota // each lot in blocks of its own, with room for a bleed between blocks
	joined                    // equal pieces of different lots share blocks, and so their cuts
	touching                  // blocks have no more than a gap between them
	squeezed                  // and player sheets go without their bleed
)

// tactic is one way to pack. None is best for all pieces, and each takes little time, so all are tried.
type tactic struct {
	order   func(a, b *batch) int
	turning turning
	whole   bool // whether a batch keeps together on new sheets, rather than fill the gaps that others left
	tall    bool // whether the first cut past a block runs down, and not across
}

// turning is when pieces lie on their sides, besides where they fit no other way.
type turning uint8

const (
	never turning = iota
	ifMoreFit
	always
	mixed // as ifMoreFit, and some rows or columns go the other way if even more fit then
	turnings
)

func tactics() (all []tactic) {
	largest := func(measure func(draw.Size) float64) func(a, b *batch) int {
		return func(a, b *batch) int { return cmp.Compare(measure(b.cell), measure(a.cell)) }
	}
	orders := []func(a, b *batch) int{
		largest(func(s draw.Size) float64 { return s.W * s.H }),
		largest(func(s draw.Size) float64 { return max(s.W, s.H) }),
		largest(func(s draw.Size) float64 { return min(s.W, s.H) }),
	}
	for _, whole := range []bool{true, false} {
		for turning := range turnings {
			for _, order := range orders {
				all = append(all, tactic{order, turning, whole, false}, tactic{order, turning, whole, true})
			}
		}
	}
	return all
}

// fewestSheets takes the first of the plans with fewest sheets, and tries those first that are easier to cut.
// held is each lot's pieces, copies included.
func fewestSheets(lots []Lot, held [][]*Piece, o Options) ([]sheet, bool) {
	forms := slices.DeleteFunc(o.forms(o.hasBacks(slices.Concat(held...))), func(f form) bool { return f.turned })
	var best *plan
	for near := apart; near <= squeezed; near++ {
		batches := batchesOf(lots, held, o, near)
		tactics := tactics()
		if len(batches) > manyBatches {
			tactics = tactics[len(tactics)-1:]
		}
		for _, t := range tactics {
			ordered := slices.SortedStableFunc(slices.Values(batches), t.order)
			for _, f := range forms {
				p := newPlan(f, t, batches, near, o)
				if p.pack(ordered) && (best == nil || len(p.pages) < len(best.pages)) {
					best = p
				}
			}
		}
	}
	if best == nil {
		return nil, false
	}
	return best.sheets(o), true
}

func batchesOf(lots []Lot, held [][]*Piece, o Options, near closeness) (batches []*batch) {
	known := map[arrangement]*batch{}
	for i, lot := range lots {
		if near == apart {
			clear(known)
		}
		for _, piece := range held[i] {
			a := arrange(piece, lot.Manner, lot.options(o), near == squeezed)
			key := a
			key.cell = draw.Size{W: math.Round(a.cell.W / slack), H: math.Round(a.cell.H / slack)}
			if known[key] == nil {
				known[key] = &batch{arrangement: a}
				batches = append(batches, known[key])
			}
			known[key].pieces = append(known[key].pieces, piece)
		}
	}
	return batches
}

// plan is blocks on pages. Each block takes the corner of a free space, and the rest of that space is
// parted by cuts from side to side of it, which is why a straight knife can part the whole sheet.
type plan struct {
	form
	tactic
	room     draw.Rect   // the form's area, less what crop marks need
	kerf     float64     // between blocks
	smallest float64     // the shortest side of any cell: a narrower space is waste
	pages    []draw.Rect // the room that each has
	free     []space
	laid     []laid
}

// laid is a block with its pieces, in its place.
type laid struct {
	block
	of     *batch
	pieces []*Piece
	page   int
	origin draw.Point
}

func newPlan(f form, t tactic, batches []*batch, near closeness, o Options) *plan {
	p := &plan{form: f, tactic: t, room: f.area, smallest: math.Inf(1)}
	for _, b := range batches {
		p.smallest = min(p.smallest, b.cell.W, b.cell.H)
		if b.kind == inGrid && o.Layout != Silhouette {
			p.room = f.area.Inset(leastMark)
		}
		p.kerf = max(p.kerf, b.gap)
		if near < touching {
			p.kerf = max(p.kerf, 2*(b.wanted-b.bleed))
		}
	}
	return p
}

// pack puts each batch into the first spaces that take it. It fails if a piece is too large.
func (p *plan) pack(batches []*batch) bool {
	for _, b := range batches {
		room := p.room
		if !b.fits(room) {
			room = p.area
		}
		if !b.fits(room) {
			return false
		}
		for i, left := 0, b.pieces; len(left) > 0; {
			if p.whole {
				i = p.spaceForAll(b, len(left), room)
			}
			if i == len(p.free) {
				p.free = append(p.free, space{len(p.pages), room})
				p.pages = append(p.pages, room)
			}
			at := p.free[i]
			block, tall := p.choose(b, len(left), at.Size())
			count := min(len(left), block.holds())
			if count == 0 {
				i++
				continue
			}
			p.laid = append(p.laid, laid{block, b, left[:count], at.page, pt(at.X, at.Y)})
			p.free = slices.Replace(p.free, i, i+1, p.around(block, count, at, tall)...)
			left = left[count:]
		}
	}
	return true
}

// spaceForAll is the first free space that takes count pieces, or else the place of a new page's.
func (p *plan) spaceForAll(b *batch, count int, page draw.Rect) int {
	takes := func(at space) bool {
		block, _ := p.choose(b, count, at.Size())
		return block.holds() >= count
	}
	if takes(space{Rect: page}) {
		if i := slices.IndexFunc(p.free, takes); i >= 0 {
			return i
		}
	}
	return len(p.free)
}

// choose is the block in which count pieces go into a room, and whether the first cut past it runs down.
func (p *plan) choose(b *batch, count int, room draw.Size) (best block, tall bool) {
	upright, turned := b.lattice(false).fill(room), b.lattice(true).fill(room)
	moreFit := min(turned.holds(), count) > min(upright.holds(), count)
	best = upright
	if upright.holds() == 0 || p.turning == always && turned.holds() > 0 || p.turning != never && moreFit {
		best = turned
	}
	if p.turning != mixed || b.kind == honeycomb || best.holds() >= count {
		return best, p.tall
	}
	most, tall := best.holds(), p.tall
	try := func(part block, other lattice, down bool) {
		if part.holds() == 0 {
			return
		}
		used := part.extent(part.holds())
		rest := draw.Size{W: room.W, H: room.H - used.H - p.kerf}
		if down {
			rest = draw.Size{W: room.W - used.W - p.kerf, H: room.H}
		}
		if together := part.holds() + other.fill(rest).holds(); together > most {
			most = together
			best = part
			tall = down
		}
	}
	const mostGivenUp = 4 // rows or columns
	for _, pair := range [][2]block{{upright, turned}, {turned, upright}} {
		for fewer := range mostGivenUp {
			lower, narrower := pair[0], pair[0]
			lower.rows = max(lower.rows-fewer, 0)
			narrower.columns = max(narrower.columns-fewer, 0)
			narrower.shifted = narrower.columns
			try(lower, pair[1].lattice, false)
			try(narrower, pair[1].lattice, true)
		}
	}
	return best, tall
}

// around is what stays free of a space once count cells of a block fill its corner.
func (p *plan) around(b block, count int, at space, tall bool) (free []space) {
	add := func(left, top, right, bottom float64) {
		if min(right-left, bottom-top) >= p.smallest-slack {
			free = append(free, space{at.page, draw.Rect{X: left, Y: top, W: right - left, H: bottom - top}})
		}
	}
	used := b.extent(count)
	right, bottom := at.X+used.W, at.Y+used.H
	// The first cut leaves the strip beside the block, or the one below it, whole.
	belowRight, besideBottom := at.Right(), bottom
	if tall {
		belowRight, besideBottom = right, at.Bottom()
	}
	if shortRow := !b.staggered && count > b.columns && count%b.columns > 0; shortRow {
		last := b.place(count - 1)
		fullBottom := at.Y + last.Bottom() - b.step.H
		add(at.X+last.Right()+p.kerf, fullBottom+p.kerf, belowRight, bottom)
		if !tall {
			besideBottom = fullBottom
		}
	}
	add(right+p.kerf, at.Y, at.Right(), besideBottom)
	add(at.X, bottom+p.kerf, belowRight, at.Bottom())
	return free
}

func (p *plan) sheets(o Options) []sheet {
	sheets := make([]sheet, len(p.pages))
	wanted := make([][]float64, len(p.pages))
	for _, l := range p.laid {
		sheets[l.page].slots = append(sheets[l.page].slots, l.of.slots(l.pieces, l.block, l.origin)...)
		wanted[l.page] = append(wanted[l.page], slices.Repeat([]float64{l.of.wanted - l.of.bleed}, len(l.pieces))...)
	}
	for i := range sheets {
		s := &sheets[i]
		s.form = p.form
		inner := p.form
		inner.area = p.pages[i]
		inner.centre(s.slots)
		s.spreadBleed(wanted[i])
		s.markThroughCuts(o)
	}
	return sheets
}
