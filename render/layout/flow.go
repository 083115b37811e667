package layout

import (
	"math"

	"playproof/render/draw"
)

const shrinkStep = 0.25 // points

// line is the elements from..to of a flow, which stand side by side in a row.
type line struct {
	from, to int
	size     draw.Size
}

// arrangement is the size of each element before any grows.
type arrangement struct {
	sizes []draw.Size
	lines []line
	size  draw.Size
}

func (f *Flow) measure(l *face, room draw.Size, _ sides) draw.Size { return f.arrange(l, room).size }

func (f *Flow) arrange(l *face, room draw.Size) arrangement {
	a := arrangement{sizes: make([]draw.Size, len(f.Elements))}
	for i := range f.Elements {
		e := &f.Elements[i]
		a.sizes[i] = l.measure(e, room, room, f.Column)
		if _, isPicture := e.Content.(*Picture); e.Grow > 0 && f.Column && isPicture && e.Height.Unit == unset {
			a.sizes[i].H = 0
		} else if e.Grow > 0 && !f.Column && !f.Wrap && e.Width.Unit == unset {
			a.sizes[i].W = 0
		}
	}
	if !f.Column && !f.Wrap {
		f.share(l, a.sizes, room)
	}
	for i, size := range a.sizes {
		last := len(a.lines) - 1
		if i == 0 || f.Column || f.Wrap && a.lines[last].size.W+f.Gap+size.W > room.W+slack {
			a.lines = append(a.lines, line{i, i + 1, size})
			continue
		}
		a.lines[last] = line{a.lines[last].from, i + 1, draw.Size{W: a.lines[last].size.W + f.Gap + size.W, H: max(a.lines[last].size.H, size.H)}}
	}
	for i, line := range a.lines {
		a.size = draw.Size{W: max(a.size.W, line.size.W), H: a.size.H + line.size.H + f.Gap*float64(min(i, 1))}
	}
	return a
}

// share settles a row's widths: growing elements take what is spare, and texts wrap where nothing is.
func (f *Flow) share(l *face, sizes []draw.Size, room draw.Size) {
	spare, grow, wrappable := room.W-f.Gap*float64(len(sizes)-1), 0.0, 0.0
	for i, size := range sizes {
		spare, grow = spare-size.W, grow+f.Elements[i].Grow
		if f.Elements[i].wraps() {
			wrappable += size.W
		}
	}
	for i := range sizes {
		e, width := &f.Elements[i], sizes[i].W
		switch {
		case spare > 0 && e.Grow > 0:
			width += spare * e.Grow / grow
		case spare < -slack && e.wraps() && wrappable > -spare:
			width += spare * width / wrappable
		default:
			continue
		}
		sized := *e
		sized.Width = Length{width, Points}
		sizes[i] = l.measure(&sized, room, room, false)
	}
}

func (e *Element) wraps() bool {
	switch content := e.Content.(type) {
	case *Text:
		return e.Width.Unit == unset
	case *Flow:
		return e.Width.Unit == unset && content.texts(func(*Element, *Text) {})
	}
	return false
}

// texts visits the flow's texts at any depth, and reports whether there are any.
func (f *Flow) texts(visit func(*Element, *Text)) (found bool) {
	for i := range f.Elements {
		switch content := f.Elements[i].Content.(type) {
		case *Text:
			visit(&f.Elements[i], content)
			found = true
		case *Flow:
			found = content.texts(visit) || found
		}
	}
	return found
}

// fit shrinks all the flow's texts together until it fits, and reports it if it never does.
func (f *Flow) fit(l *face, e *Element, room draw.Size) arrangement {
	a := f.arrange(l, room)
	if a.size.H <= room.H+slack && a.size.W <= room.W+slack {
		return a
	}
	var give float64
	blamed, longest := *e, 0
	f.texts(func(holder *Element, t *Text) {
		give = max(give, t.Style.Size-t.Floor)
		if n := t.length(); n > longest {
			longest = n
			blamed.Pos = holder.Pos
			blamed.Name = e.Name + " with " + holder.Name
		}
	})
	for step := max(shrinkStep, give/24); l.shrink < give && (a.size.H > room.H+slack || a.size.W > room.W+slack); {
		l.shrink += step
		a = f.arrange(l, room)
	}
	when, hint := "", "make it larger, or put less in it"
	if longest > 0 {
		when, hint = " with its text at the smallest size", shorten
	}
	l.crowded = l.over(&blamed, a.size, room, when, hint) || l.crowded
	return a
}

func (f *Flow) draw(l *face, e *Element, box draw.Rect) (items []draw.Item) {
	defer func(shrink float64, crowded bool) { l.shrink, l.crowded = shrink, crowded }(l.shrink, l.crowded)
	a := f.fit(l, e, box.Size())
	spare, grow := math.Max(box.H-a.size.H, 0), 0.0
	for _, line := range a.lines {
		grow += f.growth(line)
	}
	y, gap := box.Y, f.Gap
	if grow == 0 {
		y, gap = spread(e.Down, y, gap, spare, len(a.lines))
	}
	for _, line := range a.lines {
		if grow > 0 {
			line.size.H += spare * f.growth(line) / grow
		}
		items = f.drawLine(l, items, e, a.sizes, line, draw.Rect{X: box.X, Y: y, W: box.W, H: line.size.H})
		y += line.size.H + gap
	}
	return items
}

// growth is a line's share of the spare height. The only line of a row takes it all.
func (f *Flow) growth(line line) float64 {
	switch {
	case f.Column:
		return f.Elements[line.from].Grow
	case f.Wrap:
		return 0
	}
	return 1
}

func spread(align Align, start, gap, spare float64, count int) (float64, float64) {
	if align == Spread && count > 1 {
		return start, gap + spare/float64(count-1)
	}
	return start + align.offset(spare, Start), gap
}

func (f *Flow) drawLine(l *face, items []draw.Item, e *Element, sizes []draw.Size, line line, box draw.Rect) []draw.Item {
	spare, grow := max(box.W-line.size.W, 0), 0.0
	for i := line.from; i < line.to && f.Wrap; i++ { // a row that does not wrap has shared its room already
		grow += f.Elements[i].Grow
	}
	x, gap := box.X, f.Gap
	if grow == 0 {
		x, gap = spread(e.Across, x, gap, spare, line.to-line.from)
	}
	for i := line.from; i < line.to; i++ {
		child, size := f.Elements[i], sizes[i]
		if grow > 0 {
			size.W += spare * child.Grow / grow
		}
		if f.Column || child.Height.Unit == unset && !child.Shape.regular() {
			size.H = box.H
			if !f.Column && child.Down == byNature {
				child.Down = e.Down
			}
		}
		place := draw.Rect{X: x, Y: box.Y + e.Down.offset(box.H-size.H, Start), W: size.W, H: size.H}
		items = l.element(items, &child, l.within(box, place))
		x += size.W + gap
	}
	return items
}
