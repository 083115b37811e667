package impose

import (
	"slices"

	"playproof/render/draw"
	"playproof/render/text"
)

// side is one of a piece's or a sheet's two.
type side uint8

const (
	front side = iota
	back
)

// slot is a piece's place. Everything in it is as seen from the front of the sheet.
type slot struct {
	piece  *Piece
	at     draw.Matrix  // from the front face to the page
	reach  [2]draw.Rect // how far each side is printed
	clip   draw.Path    // the same in the face's space, where it follows the piece's shape
	nested bool         // in a honeycomb, where the clip depends on the neighbours
	guide  guide
}

// sheet is a piece of paper, planned from the front. Its back is derived by mirroring.
type sheet struct {
	form
	slots []slot
	marks [2][]segment                // crop marks for each side
	empty []draw.Rect                 // places that stay clean, for another time
	label func(Side) []text.Paragraph // says more than the options' label, where it has room; may be nil
}

// form is a page, and the part of it that holds fronts.
type form struct {
	size   draw.Size
	area   draw.Rect
	crease crease
	turned bool // whether pieces lie on their sides
}

// crease is the line that a sheet is folded along.
type crease uint8

const (
	unfolded crease = iota
	across          // fronts above, backs below
	down            // fronts on the left, backs on the right
)

const gutter = 5 * mm // from the fold to the nearest bleed

func transposed(s draw.Size) draw.Size { return draw.Size{W: s.H, H: s.W} }

func mirrorX(s draw.Size) draw.Matrix { return draw.Matrix{A: -1, D: 1, E: s.W} }
func mirrorY(s draw.Size) draw.Matrix { return draw.Matrix{A: 1, D: -1, F: s.H} }

func (o Options) printable(page draw.Size) draw.Rect { return page.Rect().Inset(o.Margin) }

// pageSizes are the ways up that the options allow, the preferred one first.
func (o Options) pageSizes(twoSided bool) []draw.Size {
	upright := o.Paper.Size()
	switch {
	case o.Orientation == landscape:
		return []draw.Size{transposed(upright)}
	case o.Orientation == portrait || twoSided:
		return []draw.Size{upright}
	}
	return []draw.Size{upright, transposed(upright)}
}

// forms are the ways to use the paper, the preferred one first.
func (o Options) forms(backs bool) []form {
	if o.Layout == Silhouette {
		return o.formsAmongMarks()
	}
	var forms []form
	folded := backs && o.Layout == Fold
	for _, turned := range []bool{false, true} {
		if !folded {
			for _, size := range o.pageSizes(backs && o.Duplex != glueDuplex) {
				forms = append(forms, form{size, o.printable(size), unfolded, turned})
			}
			continue
		}
		for _, line := range []crease{across, down} {
			for _, size := range o.pageSizes(false) {
				area := o.printable(size)
				if line == across {
					area.H = area.H/2 - gutter
				} else {
					area.W = area.W/2 - gutter
				}
				forms = append(forms, form{size, area, line, turned})
			}
		}
	}
	return forms
}

// flip maps a point on the front of a sheet to the point of the back page that is behind it.
func (o Options) flip(page draw.Size) draw.Matrix {
	if landscape := page.W > page.H; o.Duplex != glueDuplex && landscape != (o.Duplex == ShortEdge) {
		return mirrorY(page)
	}
	return mirrorX(page)
}

// place puts a face's top left corner so that the face fills r.
func place(r draw.Rect, turned bool) draw.Matrix {
	if turned {
		return draw.Rotate(-90, draw.Point{}).Then(draw.Translate(r.X, r.Bottom()))
	}
	return draw.Translate(r.X, r.Y)
}

func (s slot) trim() draw.Rect { return s.at.ApplyRect(s.piece.Front.Size.Rect()) }

// hasBacks reports whether any backs are to be printed. A fold needs no duplex, so it always has them.
func (o Options) hasBacks(pieces []*Piece) bool {
	return (o.Duplex != None || o.Layout == Fold) && countBacks(pieces) > 0
}

func countBacks(pieces []*Piece) (n int) {
	for _, p := range pieces {
		if p.Back != nil {
			n++
		}
	}
	return n
}

func (s sheet) hasBack() bool {
	return slices.ContainsFunc(s.slots, func(at slot) bool { return at.piece.Back != nil })
}

// fold is the sheet's crease, from margin to margin, and the mirror that takes each front to its back.
func (f form) fold(margin float64) (segment, draw.Matrix) {
	w, h := f.size.W, f.size.H
	if f.crease == across {
		return segment{pt(margin, h/2), pt(w-margin, h/2)}, mirrorY(f.size)
	}
	return segment{pt(w/2, margin), pt(w/2, h-margin)}, mirrorX(f.size)
}

// cuts are the sheet's Cuts. One that is folded and glued is cut afterwards, through both halves.
func (s sheet) cuts() (cuts, folds draw.Path) {
	for _, at := range s.slots {
		cuts.Append(at.piece.outline(0).Transform(at.at))
		if net := at.piece.net; net != nil {
			folds.Append(net.folds.Transform(at.at))
		}
	}
	if s.crease != unfolded {
		line, _ := s.fold(0)
		folds.Append(pathOf(line))
	}
	return cuts, folds
}
