package impose

import (
	"cmp"
	"slices"

	"playproof/render/draw"
)

// spacing is the room around packed pieces.
type spacing struct{ bleed, gap float64 }

func (s spacing) cell(p *Piece) draw.Size { return p.box(s.bleed).Size() }

// groups are the pieces of each size, the tallest first.
func (s spacing) groups(pieces []*Piece) [][]*Piece {
	groups := bySize(pieces, s.cell)
	slices.SortStableFunc(groups, func(a, b []*Piece) int { return cmp.Compare(s.cell(b[0]).H, s.cell(a[0]).H) })
	return groups
}

// packing is pieces on pages, in blocks that straight cuts can part.
type packing struct {
	form
	spacing
	tidy   bool // whether each size has rows of its own, which are easier to cut
	pages  [][]slot
	free   []space
	onSide int // how many pieces are turned
}

// space is an empty part of a page. It includes the gap after its last column and row.
type space struct {
	page int
	draw.Rect
}

// pack puts each group into the first spaces that take it. It fails if a piece is too large.
func (p *packing) pack(groups [][]*Piece) bool {
	whole := sides{right: p.gap, bottom: p.gap}.around(p.area)
	for _, group := range groups {
		cell, turned := p.cell(group[0]), p.turned
		if turned {
			cell = transposed(cell)
		}
		if !p.takes(whole, cell) {
			cell, turned = transposed(cell), !turned
			if !p.takes(whole, cell) {
				return false
			}
		}
		for i := 0; len(group) > 0; {
			if i == len(p.free) {
				p.free = append(p.free, space{len(p.pages), whole})
				p.pages = append(p.pages, nil)
			}
			if p.takes(p.free[i].Rect, cell) {
				group = p.fill(i, group, cell, turned)
			} else {
				i++
			}
		}
	}
	return true
}

func (p *packing) takes(r draw.Rect, cell draw.Size) bool {
	return fitting(cell.W+p.gap, 0, r.W) > 0 && fitting(cell.H+p.gap, 0, r.H) > 0
}

// fill sets pieces in rows in a free space, replaces the space by what is left of it, and
// returns the pieces that are left.
func (p *packing) fill(free int, pieces []*Piece, cell draw.Size, turned bool) []*Piece {
	at := p.free[free]
	w, h := cell.W+p.gap, cell.H+p.gap
	columns := fitting(w, 0, at.W)
	count := min(len(pieces), columns*fitting(h, 0, at.H))
	for i, piece := range pieces[:count] {
		r := draw.Rect{X: at.X + float64(i%columns)*w, Y: at.Y + float64(i/columns)*h, W: cell.W, H: cell.H}
		p.pages[at.page] = append(p.pages[at.page], piece.in(r, p.bleed, turned))
	}
	if turned {
		p.onSide += count
	}
	wide, full := float64(columns)*w, float64(count/columns)*h
	left, used := []space{{at.page, draw.Rect{X: at.X + wide, Y: at.Y, W: at.W - wide, H: full}}}, full
	if part := float64(count%columns) * w; part > 0 {
		left = append(left, space{at.page, draw.Rect{X: at.X + part, Y: at.Y + full, W: at.W - part, H: h}})
		used = full + h
	}
	if p.tidy {
		left = nil
	}
	left = append(left, space{at.page, draw.Rect{X: at.X, Y: at.Y + used, W: at.W, H: at.H - used}})
	left = slices.DeleteFunc(left, func(s space) bool { return min(s.W, s.H) <= slack })
	p.free = slices.Replace(p.free, free, free+1, left...)
	return pieces[count:]
}

// in is the slot of a piece that fills a cell together with its bleed.
func (p *Piece) in(cell draw.Rect, bleed float64, turned bool) slot {
	box := p.box(bleed)
	return slot{piece: p, at: draw.Translate(-box.X, -box.Y).Then(place(cell, turned)), reach: [2]draw.Rect{cell, cell}}
}

// better reports whether p takes less paper than other or, as spaced, turns fewer pieces.
func (p *packing) better(other *packing) bool {
	if len(p.pages) != len(other.pages) {
		return len(p.pages) < len(other.pages)
	}
	return p.spacing == other.spacing && p.onSide < other.onSide
}

// sheets centres what is on each page, and adds clips and cutting guides.
func (p *packing) sheets() []sheet {
	sheets := make([]sheet, len(p.pages))
	for i, slots := range p.pages {
		p.centre(slots)
		for j := range slots {
			slots[j].clip = slots[j].piece.clip(p.bleed)
			slots[j].guide = p.guide()
		}
		sheets[i] = sheet{form: p.form, slots: slots}
	}
	return sheets
}

// guide is an outline. With room for it, it lies just outside the cut and leaves no trace on the piece.
func (s spacing) guide() guide {
	g := guide{usual: byOutline, aside: min(guideAside, s.bleed+s.gap/2), pen: plainPen}
	if s.bleed > 0 {
		g.pen = haloPen
	}
	return g
}

// centre moves pieces from the corner of the form's area to their place in it.
func (f form) centre(slots []slot) {
	shift := f.shift(slots)
	for i := range slots {
		at := &slots[i]
		reach := shift.ApplyRect(at.reach[front])
		at.at = at.at.Then(shift)
		at.reach = [2]draw.Rect{reach, reach}
	}
}

// shift centres pieces, but keeps a few near the top, where they leave a useful offcut.
func (f form) shift(slots []slot) draw.Matrix {
	var used draw.Rect
	for _, at := range slots {
		used = used.Union(at.reach[front])
	}
	spare := between(used, f.area)
	x, y := spare.right/2, spare.bottom/2
	switch {
	case f.crease == across:
		y = spare.bottom
	case f.crease == down:
		x = spare.right
	case used.H < f.area.H/2:
		y = min(2*labelRoom, y)
	case spare.bottom > labelRoom && y < labelRoom:
		y = spare.bottom - labelRoom
	}
	return draw.Translate(x, y)
}
