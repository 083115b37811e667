package impose

import "playproof/render/draw"

const (
	markLength = 3.5 * mm
	markGap    = 0.25 * mm // from a card or its bleed to a crop mark
	leastMark  = 1 * mm    // the room for a crop mark that the printer must be able to reach
	fairMark   = 2 * mm    // the room for one that comes before an outer bleed
	seam       = 0.1 * mm  // how far a back reaches under its twin, so that no hairline of paper shows
)

// grid is rows and columns of equal cards on a form.
type grid struct {
	form
	cell          draw.Size
	columns, rows int
	gap           float64 // from one cut to the next
	bleed         float64
	rim           float64 // the room needed around the outer cuts
	printable     draw.Rect
}

// ownBleed reports whether the layout keeps cards apart by their bleed.
func (o Options) ownBleed() bool { return o.Layout == bleedLayout || o.Layout == Silhouette }

// newGrid fits as many cards as it can, with a bleed of their own or with shared cuts.
func newGrid(f form, card draw.Size, ownBleed bool, o Options) grid {
	g := grid{form: f, cell: card, gap: o.Gap, bleed: o.Bleed, rim: leastMark, printable: o.printable(f.size)}
	if f.turned {
		g.cell = transposed(card)
	}
	if o.Layout == Silhouette {
		g.rim = 0
	}
	if ownBleed {
		g.gap += 2 * o.Bleed
		g.rim += o.Bleed
	}
	room := f.area.Inset(g.rim)
	switch spare := max(o.Bleed-g.rim, 0); f.crease {
	case across:
		room.H -= spare
	case down:
		room.W -= spare
	}
	g.columns = fitting(g.cell.W, g.gap, room.W)
	g.rows = fitting(g.cell.H, g.gap, room.H)
	return g
}

// fitting counts how many lengths fit into room with gaps between them.
func fitting(length, gap, room float64) int {
	return int(min(max((room+gap+slack)/(length+gap), 0), mostPieces))
}

// fixed narrows the grid to the columns and rows asked for, or to nothing if it has too few.
func (g grid) fixed(columns, rows int) grid {
	if columns > g.columns || rows > g.rows {
		g.columns = 0
		return g
	}
	if columns > 0 {
		g.columns = columns
	}
	if rows > 0 {
		g.rows = rows
	}
	return g
}

func (g grid) holds() int { return g.columns * g.rows }

// bestGrid is the first of the grids that hold most of count cards.
func bestGrid(card draw.Size, count int, backs bool, o Options) (best grid, ok bool) {
	ownBleed := []bool{o.ownBleed()}
	if o.Layout == Fold && backs {
		ownBleed = []bool{true, false}
	}
	consider := func(g grid) {
		if min(g.holds(), count) > min(best.holds(), count) {
			best = g
		}
	}
	for _, own := range ownBleed {
		for _, f := range o.forms(backs) {
			if f.turned && o.Orientation != eitherWay && best.holds() > 0 && !best.turned {
				break // whoever names an orientation expects upright cards
			}
			g := newGrid(f, card, own, o)
			consider(g.fixed(o.Columns, o.Rows))
			if f.turned {
				consider(g.fixed(o.Rows, o.Columns))
			}
		}
	}
	return best, best.holds() > 0
}

// block is the size of a full grid between its outer cuts.
func (g grid) block() draw.Size {
	return draw.Size{W: float64(g.columns)*(g.cell.W+g.gap) - g.gap, H: float64(g.rows)*(g.cell.H+g.gap) - g.gap}
}

// origin centres a full grid, or sets it against the gutter of a fold.
func (g grid) origin() draw.Point {
	block, centre := g.block(), g.area.Center()
	at := draw.Point{X: centre.X - block.W/2, Y: centre.Y - block.H/2}
	switch g.crease {
	case across:
		at.Y = g.area.Bottom() - g.bleed - block.H
	case down:
		at.X = g.area.Right() - g.bleed - block.W
	}
	return at
}

// place is a cell of the full grid, counted from 0 in rows.
func (g grid) place(i int) draw.Rect {
	origin := g.origin()
	return draw.Rect{
		X: origin.X + float64(i%g.columns)*(g.cell.W+g.gap), Y: origin.Y + float64(i/g.columns)*(g.cell.H+g.gap),
		W: g.cell.W, H: g.cell.H,
	}
}

// sides is a length for each side of a rectangle.
type sides struct{ left, top, right, bottom float64 }

func (s sides) around(r draw.Rect) draw.Rect {
	return draw.Rect{X: r.X - s.left, Y: r.Y - s.top, W: r.W + s.left + s.right, H: r.H + s.top + s.bottom}
}

func (s sides) each(f func(float64) float64) sides {
	return sides{f(s.left), f(s.top), f(s.right), f(s.bottom)}
}

func between(inner, outer draw.Rect) sides {
	return sides{inner.X - outer.X, inner.Y - outer.Y, outer.Right() - inner.Right(), outer.Bottom() - inner.Bottom()}
}

// sheet fills the grid row by row. A nil card leaves its place empty.
func (g grid) sheet(cards []*Piece) sheet {
	s := sheet{form: g.form, slots: make([]slot, 0, len(cards))}
	full, origin := g, g.origin()
	g.rows = (len(cards) + g.columns - 1) / g.columns
	g.columns = min(g.columns, len(cards))
	block := draw.Rect{X: origin.X, Y: origin.Y, W: g.block().W, H: g.block().H}
	room := between(block, g.printable)
	// Fronts are cut by their marks, so those come before a bleed that was not asked for in full.
	// Backs drift, so there the bleed comes first.
	outer := [2]sides{
		front: room.each(func(room float64) float64 { return max(min(g.bleed, room-fairMark), g.rim-leastMark) }),
		back:  room.each(func(room float64) float64 { return min(g.bleed, room) }),
	}
	for i, card := range cards {
		trim := full.place(i)
		if card == nil {
			s.empty = append(s.empty, trim)
			continue
		}
		at := slot{piece: card, at: place(trim, g.turned), guide: guide{usual: byMarks}.within(g.gap / 2)}
		for which := range outer {
			at.reach[which] = g.bleedOf(cards, i, side(which), outer[which]).around(trim)
		}
		s.slots = append(s.slots, at)
	}
	for which := range outer {
		s.marks[which] = g.cropMarks(block, outer[which], room)
	}
	return s
}

// bleedOf is how far a card reaches past its cuts: half way to a neighbour, or else by outer.
func (g grid) bleedOf(cards []*Piece, i int, which side, outer sides) sides {
	half := min(g.bleed, g.gap/2)
	under := func(next int) float64 {
		twin := cards[next] != nil && cards[next].Back == cards[i].Back
		if which == back && g.gap/2 < g.bleed && twin {
			return min(half+seam, g.bleed)
		}
		return half
	}
	if i%g.columns > 0 {
		outer.left = half
	}
	if i >= g.columns {
		outer.top = half
	}
	if (i+1)%g.columns > 0 && i+1 < len(cards) {
		outer.right = under(i + 1)
	}
	if i+g.columns < len(cards) {
		outer.bottom = under(i + g.columns)
	}
	return outer
}

// cropMarks prolongs every cut beyond the block and its bleed.
func (g grid) cropMarks(block draw.Rect, bleed, room sides) []segment {
	xs, ys := cuts(block.X, g.cell.W, g.gap, g.columns), cuts(block.Y, g.cell.H, g.gap, g.rows)
	return cropMarks(xs, ys, block, bleed, room, g.printable.X)
}

// cropMarks prolongs upright and level cuts beyond a block and its bleed. A mark starts where the printer
// reaches, and may run on into the margin, since many printers reach further than they must.
func cropMarks(xs, ys []float64, block draw.Rect, bleed, room sides, margin float64) []segment {
	marks := make([]segment, 0, 2*(len(xs)+len(ys)))
	add := func(from draw.Point, dx, dy, bleed, room float64) {
		near := bleed + markGap
		far := min(near+markLength, room+margin) // the paper's edge
		if near < room {
			marks = append(marks, segment{{X: from.X + dx*near, Y: from.Y + dy*near}, {X: from.X + dx*far, Y: from.Y + dy*far}})
		}
	}
	for _, x := range xs {
		add(draw.Point{X: x, Y: block.Y}, 0, -1, bleed.top, room.top)
		add(draw.Point{X: x, Y: block.Bottom()}, 0, 1, bleed.bottom, room.bottom)
	}
	for _, y := range ys {
		add(draw.Point{X: block.X, Y: y}, -1, 0, bleed.left, room.left)
		add(draw.Point{X: block.Right(), Y: y}, 1, 0, bleed.right, room.right)
	}
	return marks
}

// cuts are the edges of a row of cells, each once.
func cuts(from, length, gap float64, count int) []float64 {
	edges := make([]float64, 0, 2*count)
	for i := range count {
		start := from + float64(i)*(length+gap)
		if i == 0 || gap > slack {
			edges = append(edges, start)
		}
		edges = append(edges, start+length)
	}
	return edges
}
