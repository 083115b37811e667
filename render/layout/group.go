package layout

import (
	"playproof/internal/diag"
	"playproof/render/draw"
)

// maxMeasures bounds the work on one face, which doubles with each row inside a row.
const maxMeasures = 200_000

// A group in a flow takes the size that it is given, or else that of its elements.
func (g *Group) measure(l *face, room draw.Size, _ sides) (size draw.Size) {
	for i := range g.Elements {
		e := &g.Elements[i]
		x, _ := e.X.of(room.W)
		y, _ := e.Y.of(room.H)
		own := l.measure(e, draw.Size{W: room.W - x, H: room.H - y}, room, false)
		size = draw.Size{W: max(size.W, x+own.W), H: max(size.H, y+own.H)}
	}
	return size
}

func (g *Group) draw(l *face, _ *Element, box draw.Rect) []draw.Item {
	items := make([]draw.Item, 0, len(g.Elements)+2)
	for i := range g.Elements {
		e := &g.Elements[i]
		width, height := e.Width, e.Height
		if e.Shape.regular() && height.Unit == unset && width.Unit == Points {
			height = width
		} else if e.Shape.regular() && width.Unit == unset && height.Unit == Points {
			width = height
		}
		x, w := span(e.X, width, e.Right, box.W)
		y, h := span(e.Y, height, e.Bottom, box.H)
		items = l.element(items, e, l.within(box, draw.Rect{X: box.X + x, Y: box.Y + y, W: w, H: h}))
	}
	return items
}

// span works out one axis. An extent that is not set runs to the far side.
func span(start, extent, end Length, room float64) (offset, size float64) {
	offset, hasStart := start.of(room)
	far, hasEnd := end.of(room)
	size, hasSize := extent.of(room)
	switch {
	case !hasSize:
		size = room - offset - far
	case start.Unit == Centered:
		offset = (room - size) / 2
	case hasEnd && !hasStart:
		offset = room - far - size
	}
	return offset, size
}

// measure is the size that an element takes in a flow. Percentages are of parent.
// With stretch, an element that sets no width is as wide as the room.
func (l *face) measure(e *Element, room, parent draw.Size, stretch bool) draw.Size {
	l.measured++
	if l.measured > maxMeasures {
		l.faults.Add(diag.Limit.Errorf(l.piece.Pos, "%s is too intricate to lay out", l.piece.Name).WithHint("put fewer rows and columns inside one another").Final())
	}
	if l.faults.Full() {
		return draw.Size{}
	}
	w, hasW := e.Width.of(parent.W)
	h, hasH := e.Height.of(parent.H)
	if e.Shape.regular() && hasW != hasH {
		return draw.Size{W: max(w, h), H: max(w, h)}
	}
	if _, isPicture := e.Content.(*Picture); stretch && !hasW && (!isPicture || !hasH) {
		w, hasW = room.W, true
	}
	if hasW && hasH {
		return draw.Size{W: w, H: h}
	}
	if hasW {
		room.W = w
	}
	if hasH {
		room.H = h
	}
	inner := e.Padding.inside(room.Rect()).Size()
	var content draw.Size
	if e.Content != nil {
		content = e.Content.measure(l, inner, sides{hasW, hasH})
	}
	if !hasW {
		w = content.W + room.W - inner.W
	}
	if !hasH {
		h = content.H + room.H - inner.H
	}
	return draw.Size{W: w, H: h}
}
