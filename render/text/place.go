package text

import (
	"math"

	"playproof/render/draw"
)

// Rules under and through text, in sizes.
const (
	ruleWidth     = 0.055
	underlineDown = 0.11
	strikeUp      = 0.28
)

// pen turns pieces into items. A block's texts and runs are cut from a few shared slices.
type pen struct {
	*layout
	size  float64
	items []draw.Item
	texts []draw.Text
	runs  []*draw.Run

	baseline, top, bottom float64    // of the current line, in points
	open                  *draw.Text // the text that the next word can join; may be nil
	openFrom              int        // where its runs start
}

// place draws the wrapped lines at a size, within a width in points.
func (l *layout) place(size, width float64) *Block {
	block := &Block{Size: size, Width: l.width * size, Height: l.height * size, Faults: l.faults, Lines: make([]Line, len(l.lines))}
	room := width / size
	if math.IsInf(room, 0) || math.IsNaN(room) {
		room = l.width
	}
	expected := len(l.lines) + len(l.spans) - 1
	p := pen{
		layout: l, size: size, items: make([]draw.Item, 0, max(0, expected)),
		texts: make([]draw.Text, 0, max(0, expected)), runs: make([]*draw.Run, 0, len(l.set)+len(l.lines)),
	}
	for i := range l.lines {
		block.Lines[i] = p.line(&l.lines[i], room)
		block.Width = max(block.Width, block.Lines[i].Box.W)
	}
	return block
}

func (p *pen) line(ln *line, room float64) Line {
	para, pieces := &p.paragraphs[ln.paragraph], p.set[ln.from:ln.to]
	indent := p.indentOf(para)
	width := ln.width + indent
	room -= ln.left + ln.right
	if p.style.Align == Justify && ln.full && width < room && justify(pieces, room-width) {
		width = room
	}
	left := ln.left + (room-width)*p.style.Align.share(para.fromRight)
	p.top = ln.top * p.size
	p.baseline = (ln.top + para.up) * p.size
	p.bottom = (ln.top + para.up + para.down) * p.size
	first := len(p.items)
	var marker []piece
	if ln.first {
		marker = p.pieces[para.marker:para.from]
	}
	if para.fromRight {
		p.write(pieces, left)
		p.write(marker, left+width-indent)
	} else {
		p.write(marker, left+indent-para.markerWidth)
		p.write(pieces, left+indent)
	}
	return Line{
		Items: p.items[first:len(p.items):len(p.items)], Baseline: p.baseline, Seam: ln.seam,
		Box: draw.Rect{X: left * p.size, Y: p.top, W: width * p.size, H: p.bottom - p.top},
	}
}

// share is the part of a line's spare room that goes on its left.
func (a Align) share(fromRight bool) float64 {
	switch {
	case a == Center:
		return 0.5
	case a == Right, a == End && !fromRight, (a == Start || a == Justify) && fromRight:
		return 1
	}
	return 0
}

// justify shares spare room among a line's gaps, if it has any.
func justify(pieces []piece, spare float64) bool {
	count := gapsIn(pieces)
	for i := firstMovable(pieces); i < len(pieces); i++ {
		if isGap(pieces, i) {
			pieces[i].width += spare / float64(count)
		}
	}
	return count > 0
}

func gapsIn(pieces []piece) (count int) {
	for i := firstMovable(pieces); i < len(pieces); i++ {
		if isGap(pieces, i) {
			count++
		}
	}
	return count
}

// isGap finds a line's spaces, and the places between the characters of scripts that use none.
func isGap(pieces []piece, i int) bool {
	return pieces[i].kind == spacePiece || pieces[i].endsUnspaced() && i+1 < len(pieces)
}

// firstMovable passes over what stands before a tab, and an indent of spaces, which keep their places.
func firstMovable(pieces []piece) (first int) {
	for i := range pieces {
		if pieces[i].kind == tabPiece || i == first && pieces[i].blank() {
			first = i + 1
		}
	}
	return first
}

// write draws pieces from x, which is in sizes.
func (p *pen) write(pieces []piece, x float64) {
	reorder(pieces)
	p.highlight(pieces, x)
	p.open = nil
	var widened *draw.Run
	from := x
	for i := range pieces {
		part := &pieces[i]
		s := &p.spans[part.span]
		switch {
		case part.kind == iconPiece:
			p.icon(s, x)
		case part.word == nil || len(part.word.runs) == 0 || len(part.word.runs[0].Glyphs) == 0 && part.blank():
			p.open = nil
		case part.width == part.word.width*s.scale:
			p.text(s, x, part.word.runs...)
		case part.blank():
			widened = widen(part.word.runs[0], part.width/s.scale*draw.Em, widened)
			p.text(s, x, widened)
		default:
			p.text(s, x, part.word.runs...)
			p.open = nil
		}
		x += part.width
		if i+1 == len(pieces) || pieces[i+1].span != part.span {
			p.decorate(s, from*p.size, (x-from)*p.size)
			from = x
		}
	}
}

// highlight draws what lies behind the pieces that have one. It comes first, so that it covers no neighbour.
func (p *pen) highlight(pieces []piece, x float64) {
	const up, down, radius = 0.86, 0.24, 0.15 // in sizes
	colorOf := func(i int) draw.Color { return p.spans[pieces[i].span].highlight }
	overhang := func(neighbour int) float64 {
		if neighbour >= 0 && neighbour < len(pieces) && !pieces[neighbour].blank() {
			return 0.02 // a full stop must stay clear of it
		}
		return 0.09
	}
	first, from := 0, x
	for i := range pieces {
		x += pieces[i].width
		color := colorOf(i)
		if i+1 < len(pieces) && colorOf(i+1) == color {
			continue
		}
		if color.A > 0 {
			left, right := from-overhang(first-1), x+overhang(i+1)
			box := draw.Rect{X: left * p.size, Y: p.baseline - up*p.size, W: (right - left) * p.size, H: (up + down) * p.size}
			p.items = append(p.items, draw.Fill(box.Rounded(radius*p.size), color))
		}
		first, from = i+1, x
	}
}

// widen makes a space of another width, unless the last one made will do.
func widen(space *draw.Run, width float64, last *draw.Run) *draw.Run {
	if last != nil && last.Font == space.Font && last.Text == space.Text && last.Width == width {
		return last
	}
	glyph := space.Glyphs[0]
	glyph.Advance = float32(width)
	return &draw.Run{Font: space.Font, Text: space.Text, Glyphs: []draw.Glyph{glyph}, Width: width}
}

func (p *pen) text(s *span, x float64, runs ...*draw.Run) {
	size, y := s.scale*p.size, p.baseline-s.rise*p.size
	if p.open == nil || p.open.Size != size || p.open.At.Y != y || p.open.Color != s.color {
		if len(p.texts) == cap(p.texts) { // the items point into the slice, so it may not move
			p.texts = make([]draw.Text, 0, 2*cap(p.texts)+1)
		}
		p.texts = append(p.texts, draw.Text{At: draw.Point{X: x * p.size, Y: y}, Size: size, Color: s.color})
		p.open, p.openFrom = &p.texts[len(p.texts)-1], len(p.runs)
		p.items = append(p.items, p.open)
	}
	p.runs = append(p.runs, runs...)
	p.open.Runs = p.runs[p.openFrom:len(p.runs):len(p.runs)]
}

// icon centres an icon on the capitals.
func (p *pen) icon(s *span, x float64) {
	p.open = nil
	if width := iconWidth(s); width > 0 {
		top := p.baseline - (s.rise+s.scale*(s.look.capHeight+1)/2)*p.size
		p.items = append(p.items, s.icon.In(draw.Rect{X: (x + iconMargin*s.scale) * p.size, Y: top, W: width * p.size, H: s.scale * p.size}))
	}
}

// decorate adds the rules and the link of a span's stretch of the line.
func (p *pen) decorate(s *span, x, width float64) {
	size := s.scale * p.size
	rule := func(down float64) {
		y := p.baseline - s.rise*p.size + (down-ruleWidth/2)*size
		p.items = append(p.items, draw.Fill(draw.Rect{X: x, Y: y, W: width, H: ruleWidth * size}.Path(), s.color))
	}
	if s.marks&Underline != 0 {
		rule(underlineDown)
	}
	if s.marks&Strike != 0 {
		rule(-strikeUp)
	}
	if s.link != "" {
		p.items = append(p.items, &draw.Link{Rect: draw.Rect{X: x, Y: p.top, W: width, H: p.bottom - p.top}, Target: s.link})
	}
}
