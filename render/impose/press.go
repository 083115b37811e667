package impose

import (
	"fmt"

	"playproof/internal/diag"
	"playproof/internal/notation"
	"playproof/render/draw"
)

// press turns planned sheets into pages.
type press struct {
	Options
	Result
	uses    map[*draw.Frame]int
	grown   map[*Piece]draw.Path
	corners map[rounding]*draw.Frame
}

func newPress(pieces []*Piece, o Options) *press {
	p := &press{Options: o, uses: make(map[*draw.Frame]int, len(pieces)), grown: map[*Piece]draw.Path{}, corners: map[rounding]*draw.Frame{}}
	for _, piece := range pieces {
		p.uses[piece.Front]++
		p.uses[piece.Back]++
	}
	if !o.hasBacks(pieces) {
		p.BacksLeftOut = countBacks(pieces)
	}
	return p
}

// printSheets draws the sheets that hold the pieces.
func printSheets(sheets []sheet, pieces []*Piece, o Options) Result {
	p := newPress(pieces, o)
	p.Folded = o.hasBacks(pieces) && o.Layout == Fold
	backs := o.hasBacks(pieces) && !p.Folded
	p.TwoSided = backs && o.Duplex != glueDuplex
	p.Glued = backs && !p.TwoSided
	if p.TwoSided {
		p.checkOffset(sheets)
	}
	for i, s := range sheets {
		withBack := p.TwoSided || backs && s.hasBack()
		at := Side{Sheet: i + 1, Sheets: len(sheets), TwoSided: withBack}
		p.addFront(p.frontPage(s, at), s.cuts)
		at.Back = true
		if withBack {
			p.Pages = append(p.Pages, p.backPage(s, at))
		}
	}
	return p.finish()
}

func (p *press) addFront(page draw.Page, cuts Cuts) {
	if p.Cuts == nil {
		p.Cuts = map[int]Cuts{}
	}
	p.Cuts[p.frontIndex(len(p.Pages))] = cuts
	p.Pages = append(p.Pages, page)
}

// frontIndex is where finish puts a front page that stands at i.
func (p *press) frontIndex(i int) int {
	if p.TwoSided && p.Duplex == Manual {
		return i / 2
	}
	return i
}

// finish counts the sheets and puts the pages in the order of printing.
func (p *press) finish() Result {
	p.Sheets = len(p.Pages)
	if !p.TwoSided {
		return p.Result
	}
	p.Sheets /= 2
	if p.Duplex == Manual {
		sorted := make([]draw.Page, len(p.Pages))
		for i, page := range p.Pages {
			sorted[i/2+i%2*p.Sheets] = page
		}
		p.Pages = sorted
	}
	return p.Result
}

func (p *press) frontPage(s sheet, at Side) draw.Page {
	c := newCanvas(s.size, p.Margin)
	p.drawSide(c, s, front, draw.Identity)
	if s.crease != unfolded {
		line, mirror := s.fold(p.Margin)
		p.drawSide(c, s, back, mirror)
		c.lines(foldLine, line)
	}
	if p.Layout == Silhouette {
		p.drawRegistration(c)
	}
	p.labelSheet(c, s, at)
	return c.page()
}

func (p *press) backPage(s sheet, at Side) draw.Page {
	c := newCanvas(s.size, p.Margin)
	shift, turn := p.behind(s.size)
	if s.hasBack() {
		p.drawSide(c, s, back, shift)
	} else {
		c.keepClear(s, back, shift)
	}
	if turn != draw.Identity {
		c.turn(turn)
	}
	p.labelSheet(c, s, at)
	return c.page()
}

func (p *press) labelSheet(c *canvas, s sheet, at Side) {
	if s.label != nil && p.note(c, s.label(at)) {
		return
	}
	p.label(c, at)
}

// behind is flip with the printer's drift made good: by a shift, and then by a turn.
func (o Options) behind(page draw.Size) (shift, turn draw.Matrix) {
	if o.Duplex == glueDuplex {
		return o.flip(page), draw.Identity
	}
	offset := draw.Translate(o.BackOffset.X, o.BackOffset.Y)
	turn = draw.Identity
	if o.BackAngle != 0 {
		turn = draw.Rotate(o.BackAngle, offset.Apply(page.Rect().Center()))
	}
	return o.flip(page).Then(offset), turn
}

// keepClear keeps labels off a sheet's pieces and its empty places; m maps the plan onto the page.
func (c *canvas) keepClear(s sheet, which side, m draw.Matrix) {
	for _, at := range s.slots {
		c.taken = append(c.taken, m.ApplyRect(at.reach[which]))
	}
	for _, place := range s.empty {
		c.taken = append(c.taken, m.ApplyRect(place))
	}
}

// drawSide draws one side of every piece, and its guides; m maps the plan onto the page.
func (p *press) drawSide(c *canvas, s sheet, which side, m draw.Matrix) {
	c.keepClear(s, which, m)
	for _, at := range s.slots {
		face, onto := p.frontOf(at.piece), at.at.Then(m)
		clip, lopsided := p.clipOf(at)
		if which == back {
			// A piece is turned over from left to right, and that mirror undoes the sheet's.
			over := mirrorX(face.Size)
			face = at.piece.Back
			onto = over.Then(onto)
			if lopsided {
				clip = clip.Transform(over)
			}
		}
		if face == nil {
			continue
		}
		if clip.Empty() {
			undo, _ := onto.Invert()
			clip = undo.ApplyRect(m.ApplyRect(at.reach[which])).Path()
		}
		c.items = append(c.items, p.face(face, onto, clip))
	}
	p.drawGuides(c, s, which, m)
}

// clipOf is a slot's clip, and whether its left and right may differ, so that the back needs its mirror image.
func (p *press) clipOf(at slot) (clip draw.Path, lopsided bool) {
	if at.piece.Outline == nil {
		return at.clip, at.nested
	}
	known, ok := p.grown[at.piece]
	if !ok {
		room := between(at.trim(), at.reach[front])
		known = at.piece.grown(min(room.left, room.top))
		p.grown[at.piece] = known
	}
	return known, true
}

// frontOf leaves a net's lines out where no guides are wanted.
func (p *press) frontOf(piece *Piece) *draw.Frame {
	if piece.net != nil && p.guides() == NoGuides {
		return piece.net.bare
	}
	return piece.Front
}

// face draws a face, as a Use if it is drawn again.
func (p *press) face(face *draw.Frame, m draw.Matrix, clip draw.Path) draw.Item {
	items := face.Items
	if p.uses[face] > 1 {
		items = []draw.Item{&draw.Use{Frame: face, Transform: draw.Identity}}
	}
	return &draw.Group{Transform: m, Clip: clip, Items: items}
}

// overhang is how far r reaches out of room.
func overhang(r, room draw.Rect) float64 {
	return max(room.X-r.X, room.Y-r.Y, r.Right()-room.Right(), r.Bottom()-room.Bottom())
}

// checkOffset warns where the back offset moves a back out of the printer's reach.
func (p *press) checkOffset(sheets []sheet) {
	if p.BackOffset == (draw.Point{}) && p.BackAngle == 0 {
		return
	}
	var over float64
	for _, s := range sheets {
		shift, turn := p.behind(s.size)
		for _, at := range s.slots {
			if at.piece.Back != nil {
				over = max(over, overhang(shift.Then(turn).ApplyRect(at.trim()), p.printable(s.size)))
			}
		}
	}
	switch {
	case over > p.Margin+tolerance:
		p.Faults = append(p.Faults, faultf("the back offset moves backs %s mm off the paper", notation.MM(over-p.Margin)).
			WithHint("check the offset with the calibration sheet, or set a wider margin"))
	case over > tolerance:
		p.Faults = append(p.Faults, diag.BacksInMargin.Warnf(diag.Pos{}, "the back offset moves backs %s mm into the margin on %s", notation.MM(over), p.Paper.Title()).
			WithHint(fmt.Sprintf("if your printer cannot print %s mm from the edge, set a wider margin", notation.MM(p.Margin-over))))
	}
}
