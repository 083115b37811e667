package book

import (
	"math"
	"slices"
	"strconv"

	"playproof/render/draw"
	"playproof/render/text"
)

// painter draws one page's columns.
type painter struct {
	*sheet
	numbers map[*draw.Anchor]int // the page of each heading
	shift   float64              // of the text, on a mirrored page
	page    draw.Page
	grounds []draw.Item
	left    float64
	open    []piece
	group   *draw.Group // the last, which further lines of the same paragraph join
}

// piece is the part of a box that is in the current column.
type piece struct {
	box  *box
	top  float64
	slot int // among the grounds, so that it lies under the boxes inside it
}

func (p *painter) column(strips []strip, c column) {
	if len(strips) == 0 {
		return
	}
	p.left = p.shift + p.columnLeft(c.index, strips[0].columns)
	y, stretch := p.resume(strips[0].resumed(), p.Body.Y+c.top), p.stretch(strips, c)
	for i := range strips {
		s := &strips[i]
		if i > 0 {
			y += gap(strips, i)
			if s.stretches() {
				y += stretch * gap(strips, i)
			}
		}
		if s.opens {
			p.begin(s.box, y)
		}
		p.strip(s, y)
		y += s.height
		if s.closes {
			p.end(y)
		}
	}
	for len(p.open) > 0 {
		y += p.open[len(p.open)-1].box.pause
		p.end(y)
	}
}

func (s *strip) stretches() bool { return s.bond < firm && s.resumed() == nil }

// stretch is how much the gaps of a full column grow, so that it ends level with its neighbour.
func (p *painter) stretch(strips []strip, c column) float64 {
	const most = 0.5
	var gaps float64
	for i := 1; i < len(strips); i++ {
		if strips[i].stretches() {
			gaps += gap(strips, i)
		}
	}
	if short := c.room - height(strips); c.full && short > 0 && short <= most*gaps {
		return short / gaps
	}
	return 0
}

// resume opens again the boxes that the last column cut, from the outermost.
func (p *painter) resume(b *box, y float64) float64 {
	if b == nil {
		return y
	}
	y = p.resume(b.outer, y)
	p.begin(b, y)
	p.strip(&b.resume, y)
	return y + b.resume.height
}

func (p *painter) begin(b *box, y float64) {
	p.open = append(p.open, piece{b, y, len(p.grounds)})
	p.grounds = append(p.grounds, nil)
}

func (p *painter) end(y float64) {
	last := p.open[len(p.open)-1]
	p.open = p.open[:len(p.open)-1]
	if items := last.box.ground(last.top, y); len(items) > 0 {
		p.grounds[last.slot] = draw.Moved(draw.Translate(p.left, 0), items...)
	}
}

func (p *painter) strip(s *strip, y float64) {
	for _, part := range s.parts {
		p.put(part.items, p.left+part.at.X, y+part.at.Y)
	}
	if s.anchor != nil {
		anchor := *s.anchor
		anchor.Y = y
		p.page.Anchors = append(p.page.Anchors, anchor)
	}
	if r := s.refers; r != nil {
		number := p.setter.Set(text.Plain(strconv.Itoa(p.numbers[r.to])), r.style, r.room.W).Lines[0]
		p.put(p.tagged(r.node, number.Items...), p.left+r.room.X, y+r.room.Y-number.Baseline)
	}
}

func (p *painter) put(items []draw.Item, x, y float64) {
	if p.group == nil || p.group.Transform.E != x || math.Abs(p.group.Transform.F-y) > 1e-6 {
		p.group = draw.Moved(draw.Translate(x, y))
		p.page.Items = append(p.page.Items, p.group)
	}
	p.group.Items = append(p.group.Items, items...)
}

func (p *painter) finish() draw.Page {
	grounds := slices.DeleteFunc(p.grounds, func(item draw.Item) bool { return item == nil })
	p.page.Size = p.Page
	p.page.Items = append(grounds, p.page.Items...)
	return p.page
}
