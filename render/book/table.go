package book

import (
	"math"

	"playproof/internal/diag"
	"playproof/internal/tags"
	"playproof/render/draw"
	"playproof/render/text"
)

// grid is a table's columns and styles.
type grid struct {
	*Table
	whole      area
	cells      []area // without their padding
	head, body text.Style
}

// extent is the widths that a table's column can use.
type extent struct{ least, natural float64 }

func (g *galley) table(t *Table) {
	grid, ok := g.grid(t)
	if !ok {
		return
	}
	g.enter(tags.Table, t.Pos)
	defer g.leave()
	g.space(0.85)
	first, rows := len(g.strips), t.Rows
	b := &box{ground: func(_, _ float64) []draw.Item { return nil }}
	header, repeats := g.header(grid)
	if repeats {
		b.resume = header
	}
	g.boxed(b, func() {
		if !repeats { // a header so tall would fill the pages that it is repeated on
			g.row(grid, 0, grid.head, g.headerGround(grid))
		}
		for i := range rows {
			from := len(g.strips)
			g.row(grid, i+1, grid.body, g.rowGround(grid, i))
			if height(g.strips[from:]) < g.lines(3) && len(rows) > 1 { // no short row alone at either end
				if i == 0 {
					g.bond = firm
				} else if i == len(rows)-1 {
					g.strips[from].bond = firm
				}
			}
		}
	})
	g.keepShort(first, 12)
	g.space(0.95)
}

func (g *galley) grid(t *Table) (grid, bool) {
	result := grid{Table: t, head: g.label(0.9, g.dark()), body: g.body(0.92)}
	result.head.Leading = min(g.Leading, 1.28)
	result.body.Leading = min(g.Leading, 1.28)
	extents := g.extents(result)
	if len(extents) == 0 {
		return result, false
	}
	var least, easy, natural float64
	for _, e := range extents {
		least, natural = least+e.least, natural+e.natural
		easy += min(e.natural, max(e.least, g.em(6), min(e.natural/6, g.em(14)))) // wide enough to read with ease
	}
	sides, padding := 2*float64(len(extents)), g.em(0.5)
	g.cramped = g.cramped || easy+sides*padding > g.area.width
	if g.cramped && g.columns > 1 {
		return result, false
	}
	padding = max(g.em(0.25), min(padding, (g.area.width-easy)/sides))
	// A small table is not stretched across a wide page, where the eye would lose its row.
	result.whole = g.area.first(min(g.area.width, max(2*natural+sides*padding, g.em(36))))
	room := result.whole.width - sides*padding
	if least > room && !g.squeeze(&result, room/least) {
		return result, false
	}
	indent := g.area.indent
	for _, width := range share(extents, room, least, natural) {
		result.cells = append(result.cells, area{indent + padding, width})
		indent += width + 2*padding
	}
	return result, true
}

// squeeze sets a table in smaller type, and says so.
func (g *galley) squeeze(t *grid, scale float64) bool {
	const hint = "shorten its longest words, or split it into two tables"
	t.head.Size *= scale
	t.body.Size *= scale
	if t.head.Size < smallestType {
		g.faults = append(g.faults, diag.Overflow.Misfitf(t.Pos, "the table is too wide for the page, even in %g pt type", smallestType).WithHint(hint))
		return false
	}
	g.faults = append(g.faults, diag.TableShrunk.Warnf(t.Pos, "the table is too wide for the page, so it is set in %.1f pt type", t.body.Size).WithHint(hint))
	return true
}

func (g *galley) extents(t grid) (extents []extent) {
	measure := func(row []Cell, style text.Style) {
		for i, cell := range row {
			if i == len(extents) {
				extents = append(extents, extent{g.em(0.5), g.em(0.5)})
			}
			least, natural := g.setter.Widths(paragraphs(cell), style)
			extents[i] = extent{max(extents[i].least, least+slack), max(extents[i].natural, natural+slack)}
		}
	}
	measure(t.Header, t.head)
	for _, row := range t.Rows {
		measure(row, t.body)
	}
	return extents
}

// share divides the room among columns. Short ones stay on one line, and the long ones take the rest.
func share(extents []extent, room, least, natural float64) []float64 {
	widths := make([]float64, len(extents))
	if natural <= room || least >= room {
		for i, e := range extents {
			widths[i] = e.least * room / least
			if natural <= room {
				widths[i] = e.natural + (room-natural)*(e.natural/natural+1/float64(len(extents)))/2
			}
		}
		return widths
	}
	// Widths grow as the root of the text's length, which keeps rows low, up to the level that fills the room.
	low, high := 0.0, room
	for range 40 {
		level, total := (low+high)/2, 0.0
		for _, e := range extents {
			total += e.at(level)
		}
		if total > room {
			high = level
		} else {
			low = level
		}
	}
	for i, e := range extents {
		widths[i] = e.at(low)
	}
	return widths
}

func (e extent) at(level float64) float64 {
	return max(e.least, min(e.natural, level*math.Sqrt(e.natural)))
}

// cells sets a row, counted from the header at 0. One that is short gets empty cells.
func (g *galley) cells(t grid, number int, style text.Style) []passage {
	row, role := t.Header, tags.HeadCell
	if number > 0 {
		row, role = t.Rows[number-1], tags.Cell
	}
	g.enter(tags.Row, t.Pos)
	defer g.leave()
	passages := make([]passage, len(t.cells))
	for i := range passages {
		var cell Cell
		if i < len(row) {
			cell = row[i]
		}
		style.Align = text.Start
		if i < len(t.Align) {
			style.Align = t.Align[i]
		}
		passages[i] = g.setIn(g.child(role, t.cellPos(number, i)), cell, style, t.cells[i])
	}
	return passages
}

func (t *Table) cellPos(row, column int) diag.Pos {
	if row < len(t.CellPos) && column < len(t.CellPos[row]) {
		return t.CellPos[row][column]
	}
	return diag.Pos{}
}

// header is the strip that tops each piece of the table, if it is low enough for that.
func (g *galley) header(t grid) (s strip, repeats bool) {
	padding := g.em(0.36)
	for _, p := range g.cells(t, 0, t.head) {
		if len(p.Lines) > 0 {
			s.parts = append(s.parts, p.at(padding))
			s.height = max(s.height, p.Height+2*padding)
		}
	}
	s.parts = append([]part{shapes(g.headerGround(t)(0, s.height)...)}, s.parts...)
	s.height += 0.5 // clear of the first row's ground
	return s, s.height < g.Body.H/4
}

func (g *galley) row(t grid, number int, style text.Style, ground func(top, bottom float64) []draw.Item) {
	padding := g.em(0.3)
	b := &box{ground: ground, resume: strip{height: padding}, pause: padding}
	g.boxed(b, func() {
		g.abreast(g.cells(t, number, style))
		last := &g.strips[len(g.strips)-1]
		last.height = max(last.height, style.Size*style.Leading) // an empty row is there to be written in
	})
}

func (g *galley) headerGround(t grid) func(top, bottom float64) []draw.Item {
	r := g.rect(t.whole, 0, 0)
	return func(top, bottom float64) []draw.Item {
		line := draw.Fill(draw.Rect{X: r.X, Y: bottom - 0.5, W: r.W, H: 1}.Path(), g.dark())
		if g.LowInk || top == bottom {
			return []draw.Item{line}
		}
		return []draw.Item{draw.Fill(draw.Rect{X: r.X, Y: top, W: r.W, H: bottom - top}.Path(), g.tint(g.Main, 0.16)), line}
	}
}

func (g *galley) rowGround(t grid, i int) func(top, bottom float64) []draw.Item {
	r := g.rect(t.whole, 0, 0)
	return func(top, bottom float64) []draw.Item {
		line := draw.Fill(draw.Rect{X: r.X, Y: bottom - hairline, W: r.W, H: hairline}.Path(), g.tint(g.dark(), 0.35))
		if g.LowInk || i%2 == 0 {
			return []draw.Item{line}
		}
		return []draw.Item{draw.Fill(draw.Rect{X: r.X, Y: top, W: r.W, H: bottom - top}.Path(), g.tint(g.Main, 0.05)), line}
	}
}
