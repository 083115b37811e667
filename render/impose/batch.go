package impose

import (
	"math"
	"slices"

	"playproof/internal/plane"
	"playproof/render/draw"
)

// batch is pieces of one size that lie side by side in the same way.
type batch struct {
	pieces []*Piece
	arrangement
}

// arrangement is how a batch lies.
type arrangement struct {
	kind    batchKind
	cell    draw.Size // of one piece upright, with the bleed that is kept for it
	spacing           // that bleed, and the gap from cell to cell; in a honeycomb, from cut to cut
	wanted  float64   // the bleed that cards take where there is room
}

type batchKind uint8

const (
	loose     batchKind = iota // each is cut out along its outline
	inGrid                     // cards, which are cut by crop marks
	honeycomb                  // hexagons that share their cuts
)

// arrange says how a piece of a lot lies. A tight piece goes without any bleed that it can spare.
func arrange(p *Piece, manner Manner, o Options, tight bool) arrangement {
	a := arrangement{spacing: tokenSpacings(o)[0]}
	switch {
	case p.is(Hexagon):
		a.kind = honeycomb
		a.gap = o.Gap
		if o.ownBleed() {
			a.gap += 2 * o.Bleed
		}
	case !p.rectangular() || manner == AsTokens: // keeps the spacing of tokens
	case manner == AsCards:
		a = arrangement{kind: inGrid, spacing: spacing{gap: o.Gap}, wanted: o.Bleed}
		if o.ownBleed() {
			a.bleed = o.Bleed
		}
	case manner == AsStickers:
		a.spacing = stickerSpacings(o)[0]
	case tight:
		all := sheetSpacings(o)
		a.spacing = all[len(all)-1]
	}
	a.cell = a.spacing.cell(p)
	return a
}

// lattice is where a batch's cells can lie, one way up.
type lattice struct {
	cell, step draw.Size
	turned     bool
	// Hexagons lie in rows that are shifted by half a step in turn or, where flat is set, in such columns.
	// cell and step are then transposed, so that columns can be worked out as rows.
	staggered, flat bool
}

func (b *batch) lattice(turned bool) lattice {
	l := lattice{cell: b.cell, step: draw.Size{W: b.cell.W + b.gap, H: b.cell.H + b.gap}, turned: turned}
	if b.kind != honeycomb {
		if turned {
			l.cell, l.step = transposed(l.cell), transposed(l.step)
		}
		return l
	}
	l.staggered = true
	l.step = b.pieces[0].box(b.gap / 2).Size()
	pointed := b.cell.H > b.cell.W
	if !pointed {
		l.cell, l.step = transposed(l.cell), transposed(l.step)
	}
	l.step.H *= 0.75
	l.flat = pointed == turned
	return l
}

func (b *batch) fits(room draw.Rect) bool {
	return b.lattice(false).fill(room.Size()).holds() > 0 || b.lattice(true).fill(room.Size()).holds() > 0
}

// seen takes a size from the page to the lattice, or back.
func (l lattice) seen(s draw.Size) draw.Size {
	if l.flat {
		return transposed(s)
	}
	return s
}

// block is rows of a lattice.
type block struct {
	lattice
	columns, rows int
	shifted       int // the columns of every second row
}

// fill is the largest block in a room.
func (l lattice) fill(room draw.Size) block {
	room = l.seen(room)
	across := func(room float64) int { return fitting(l.cell.W, l.step.W-l.cell.W, room) }
	b := block{lattice: l, columns: across(room.W), rows: fitting(l.cell.H, l.step.H-l.cell.H, room.H)}
	b.shifted = b.columns
	if l.staggered {
		b.shifted = across(room.W - l.step.W/2)
	}
	return b
}

func (b block) holds() int { return (b.rows+1)/2*b.columns + b.rows/2*b.shifted }

// place is a cell, counted from 0, from the block's top left corner.
func (b block) place(i int) draw.Rect {
	row, column := 2*(i/(b.columns+b.shifted)), i%(b.columns+b.shifted)
	var x float64
	if column >= b.columns {
		row++
		column -= b.columns
		if b.staggered {
			x = b.step.W / 2
		}
	}
	at := b.seen(draw.Size{W: x + float64(column)*b.step.W, H: float64(row) * b.step.H})
	size := b.seen(b.cell)
	return draw.Rect{X: at.W, Y: at.H, W: size.W, H: size.H}
}

// extent is the size of the first count cells.
func (b block) extent(count int) draw.Size {
	all := b.place(0)
	for _, last := range []int{b.columns, b.columns + b.shifted, count} {
		all = all.Union(b.place(min(last, count) - 1))
	}
	return all.Size()
}

// slots sets pieces in a block whose top left corner is at origin.
func (a arrangement) slots(pieces []*Piece, b block, origin draw.Point) []slot {
	slots := make([]slot, len(pieces))
	for i, piece := range pieces {
		at := piece.in(draw.Translate(origin.X, origin.Y).ApplyRect(b.place(i)), a.bleed, b.turned)
		switch a.kind {
		case loose:
			at.clip = piece.clip(a.bleed)
			at.guide = guide{usual: byOutline}.within(a.bleed + a.gap/2)
		case inGrid:
			at.guide = guide{usual: byMarks}.within(a.bleed + a.gap/2)
		case honeycomb:
			at.guide = guide{usual: byOutline}.within(a.gap / 2)
		}
		slots[i] = at
	}
	if a.kind == honeycomb {
		a.clipHoneycomb(slots, b.lattice)
	}
	return slots
}

// clipHoneycomb lets each hexagon bleed over the sides where it has no neighbour, and half way to one elsewhere.
func (a arrangement) clipHoneycomb(slots []slot, l lattice) {
	first, unit := slots[0].trim().Center(), l.seen(draw.Size{W: l.step.W / 2, H: l.step.H})
	cellAt := func(p draw.Point) [2]int {
		return [2]int{int(math.Round((p.X - first.X) / unit.W)), int(math.Round((p.Y - first.Y) / unit.H))}
	}
	filled := make(map[[2]int]bool, len(slots))
	for _, at := range slots {
		filled[cellAt(at.trim().Center())] = true
	}
	piece := slots[0].piece
	middle, tile := piece.box(0).Center(), piece.outline(a.gap/2).Points
	bled, shared := piece.outline(a.bleed).Points, piece.outline(min(a.bleed, a.gap/2)).Points
	for i := range slots {
		var corners []draw.Point
		for from := range tile {
			to := (from + 1) % len(tile)
			neighbour := plane.Minus(plane.Plus(tile[from], tile[to]), middle)
			reach := bled
			if filled[cellAt(slots[i].at.Apply(neighbour))] {
				reach = shared
			}
			corners = append(corners, reach[from], reach[to])
		}
		slots[i].clip = draw.Polygon(slices.Compact(corners)...)
		slots[i].nested = true
	}
}
