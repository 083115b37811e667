package book

import (
	"cmp"
	"math"

	"playproof/internal/diag"
	"playproof/internal/tags"
	"playproof/render/draw"
	"playproof/render/text"
)

const (
	tallestFigure = 0.84 // of the page's text height, which leaves room for a heading and a caption
	leastToShare  = 0.5  // how far a figure is reduced to stand beside others
	leastToFit    = 0.72 // and how far to stay on a page where it would leave a hole
)

// picture is a figure on its way to a size.
type picture struct {
	Figure
	scale   float64
	legible float64 // the scale at which its smallest text is as small as text may be
	least   float64 // the smallest scale that the layout may choose
	cell    float64 // the least width of its place in a row, for the caption's sake
	centre  float64
	tag     *tags.Tag
}

func (p picture) width(scale float64) float64 { return max(p.Frame.Size.W*scale, p.cell) }

// pictureRow is pictures that stand on one line.
type pictureRow []picture

// draw makes the row's strip, with each picture reduced by a factor as far as it allows.
func (row pictureRow) draw(factor float64) (parts []part, height float64) {
	for _, p := range row {
		height = max(height, p.Frame.Size.H*p.reduced(factor))
	}
	for _, p := range row {
		w, h := p.Frame.Size.W*p.reduced(factor), p.Frame.Size.H*p.reduced(factor)
		place := draw.Onto(p.Frame.Size, draw.Rect{X: p.centre - w/2, Y: height - h, W: w, H: h})
		parts = append(parts, shapes(withTag(p.tag, p.Frame.Placed(place))))
	}
	return parts, height
}

func (f *Figure) drawable() bool { return f.Frame != nil && f.Frame.Size.W > 0 && f.Frame.Size.H > 0 }

func (g *galley) figures(f *Figures) {
	g.enter(tags.Division, diag.Pos{})
	defer g.leave()
	g.cramped = g.cramped || f.Wide
	var pictures []picture
	for _, figure := range f.Figures {
		if figure.drawable() {
			figure.Alt = f.description(figure)
			pictures = append(pictures, g.measure(figure))
		}
	}
	first := len(g.strips)
	for _, row := range g.wrap(pictures) {
		g.space(0.9)
		g.pictureRow(row)
	}
	if len(f.Caption) > 0 {
		g.space(0.45)
		g.hold(0.45)
		from := len(g.strips)
		g.flow(g.setIn(g.child(tags.Caption, f.pos()), f.Caption, g.caption(), g.area))
		tie(g.strips[from:], firm)
	}
	if first < len(g.strips) {
		tie(g.strips[first+1:], loose)
		g.strips[len(g.strips)-1].below = g.em(1)
	}
}

// description is what is read in place of one of the figures. It is empty if nothing says what that shows.
func (f *Figures) description(figure Figure) string {
	return cmp.Or(figure.Alt, wording(figure.Caption), wording(f.Caption))
}

func (f *Figures) pos() diag.Pos {
	if len(f.Figures) == 0 {
		return diag.Pos{}
	}
	return f.Figures[0].Pos
}

func (g *galley) caption() text.Style {
	style := g.body(0.86)
	style.Color = g.muted()
	style.Marks = text.Italic
	style.Align = text.Center
	style.Leading = min(g.Leading, 1.28)
	return style
}

// measure gives a figure the size that it would have in a row by itself.
func (g *galley) measure(f Figure) picture {
	size, room := f.Frame.Size, g.room()
	p := picture{Figure: f, scale: 1, legible: g.legible(f), cell: min(g.area.width, g.captionWidth(f.Caption))}
	if f.TrueSize {
		p.least = 1
		if size.W > g.area.width+slack || size.H > room+slack {
			g.cramped = true
			g.faults = append(g.faults, diag.Overflow.Misfitf(f.Pos, "the figure is %.0f x %.0f mm at its true size, and the page has room for %.0f x %.0f mm",
				size.W/draw.MM, size.H/draw.MM, g.area.width/draw.MM, room/draw.MM).WithHint("let it be scaled, or show a part of it"))
			p.scale = min(g.area.width/size.W, room/size.H)
		}
		return p
	}
	if f.Width > 0 {
		p.scale = f.Width / size.W
	} else if f.Share > 0 {
		p.scale = f.Share * g.area.width / size.W
	}
	p.scale *= g.enlargement()
	g.cramped = g.cramped || g.area.width/size.W < min(p.scale, p.legible)-1e-6
	p.scale = min(p.scale, g.area.width/size.W, room/size.H, max(tallestFigure*room/size.H, p.legible))
	if p.scale < p.legible-1e-3 {
		g.faults = append(g.faults, diag.SmallText.Warnf(f.Pos, "the figure is drawn at %.0f%%, which makes its smallest text %.1f pt: under %g pt is hard to read",
			100*p.scale, p.scale*g.smallestText(f.Frame), smallestType).WithHint("give it more room, show a part of it or, if its text need not be read, add miniature: true"))
	}
	p.least = min(p.scale, max(p.legible, p.scale*leastToShare))
	if f.Width > 0 || f.Share > 0 {
		p.least = max(p.least, p.scale*0.9) // just enough for the gaps between pictures that share a line exactly
	}
	return p
}

// legible is the scale at which a figure's smallest text is as small as text may be.
func (s *sheet) legible(f Figure) float64 {
	if f.Miniature {
		return 0
	}
	return min(1, smallestType/s.smallestText(f.Frame))
}

// captionWidth is the least that a caption is set in.
func (g *galley) captionWidth(caption []text.Span) float64 {
	if len(caption) == 0 {
		return 0
	}
	narrowest, natural := g.setter.Widths(paragraphs(caption), g.caption())
	return max(narrowest, min(natural, g.em(6.5))) + slack
}

// smallestText is the least type size in a frame, or infinity.
func (s *sheet) smallestText(f *draw.Frame) float64 {
	size, known := s.smallest[f]
	if !known {
		size = s.smallestIn(f.Items)
		s.smallest[f] = size
	}
	return size
}

func (s *sheet) smallestIn(items []draw.Item) float64 {
	size := math.Inf(1)
	draw.Walk(items, draw.Identity, func(item draw.Item, m draw.Matrix) bool {
		var seen float64
		switch item := item.(type) {
		case *draw.Group:
			return true
		case *draw.Text:
			if !item.InPicture {
				seen = item.Size * m.Zoom()
			}
		case *draw.Use:
			seen = s.smallestText(item.Frame) * item.Transform.Then(m).Zoom()
		}
		if seen > 0 { // flattened text is not seen
			size = min(size, seen)
		}
		return false
	})
	return size
}

func (g *galley) pictureGap() float64 { return g.em(0.9) }

// wrap makes as few rows as the pictures allow, of lengths as even as may be.
func (g *galley) wrap(pictures []picture) []pictureRow {
	fill := func(most int) (rows []pictureRow) {
		var used float64
		for _, p := range pictures {
			used += g.pictureGap() + p.width(p.least)
			if len(rows) == 0 || len(rows[len(rows)-1]) == most || used > g.area.width+slack {
				rows = append(rows, nil)
				used = p.width(p.least)
			}
			rows[len(rows)-1] = append(rows[len(rows)-1], p)
		}
		return rows
	}
	rows := fill(len(pictures))
	if len(rows) > 1 {
		if even := fill((len(pictures) + len(rows) - 1) / len(rows)); len(even) == len(rows) {
			rows = even
		}
	}
	// One factor serves all rows, so that like pieces come out alike.
	factor := 1.0
	for _, row := range rows {
		for factor > 0 && g.rowWidth(row, factor) > g.area.width+slack {
			factor -= 0.005
		}
	}
	for _, row := range rows {
		for i := range row {
			row[i].scale = row[i].reduced(factor)
		}
	}
	return rows
}

func (p picture) reduced(factor float64) float64 { return max(p.scale*factor, min(p.least, p.scale)) }

func (g *galley) rowWidth(row pictureRow, factor float64) float64 {
	width := g.pictureGap() * float64(len(row)-1)
	for _, p := range row {
		width += p.width(p.reduced(factor))
	}
	return width
}

func (g *galley) pictureRow(row pictureRow) {
	spare := max(g.area.width-g.rowWidth(row, 1), 0)
	extra := spare / float64(len(row)) // for each caption
	if len(row) > 1 {
		extra = min(extra, g.em(2.5))
	}
	indent := g.area.indent + (spare-extra*float64(len(row)))/2
	var captions []passage
	for i, p := range row {
		g.checkSharp(p.Frame, p.scale, p.Pos)
		cell := area{indent, p.width(p.scale) + extra}
		row[i].centre = g.rect(cell, 0, 0).Center().X
		g.enter(tags.Division, p.Pos)
		row[i].tag = &tags.Tag{Node: g.drawnChild(tags.Figure, p.Pos, p.Alt), Seam: tags.Tight}
		if len(p.Caption) > 0 {
			captions = append(captions, g.setIn(g.child(tags.Caption, p.Pos), p.Caption, g.caption(), cell))
		}
		g.leave()
		indent += cell.width + g.pictureGap()
	}
	s := strip{pos: row[0].Pos}
	s.parts, s.height = row.draw(1)
	if g.area.indent == 0 && !g.afloat {
		s.pictures = row
	}
	g.add(s)
	if len(captions) > 0 {
		g.space(0.45)
		g.hold(0.45)
		g.abreast(captions)
	}
}
