package impose

import (
	"slices"

	"playproof/render/draw"
	"playproof/render/text"
)

const (
	leastMapCell = 4.5 * mm // holds an id
	largestMap   = 24 * mm  // in a tile's margin
	tick         = 0.8 * mm // what shows of an alignment mark on the finished board
)

// Print gives the pages of the given tiles: t.Tiles for all.
func (t *Tiling) Print(tiles []Tile) Result {
	p := newPress(nil, t.options)
	for _, tile := range tiles {
		p.addFront(t.tilePage(p, tile))
	}
	return p.finish()
}

func (t *Tiling) tilePage(p *press, tile Tile) (draw.Page, Cuts) {
	c := newCanvas(t.page, p.Margin)
	area, strip := t.split(c.room, tile.rect.Size())
	m := draw.Translate(area.Center().X-tile.rect.Center().X, area.Center().Y-tile.rect.Center().Y)
	undo, _ := m.Invert()
	room, kept := undo.ApplyRect(area), t.kept(tile)
	// Only the board's own edges bleed.
	bleed := between(kept, tile.rect).each(func(overlap float64) float64 {
		if overlap > slack {
			return 0
		}
		return p.Bleed
	})
	shown := bleed.around(tile.rect).Intersect(room)
	c.items = append(c.items, t.part(tile, shown, m), draw.Moved(m, t.trimMarks(kept, shown.Inset(-markLength).Intersect(room.Inset(-2*hairline)))...))
	c.taken = append(c.taken, m.ApplyRect(shown.Inset(-markLength).Intersect(room)))

	if key := t.marginMap(strip, tile); key != nil {
		r := draw.Rect{X: strip.Right() - key.Size.W, Y: strip.Bottom() - key.Size.H, W: key.Size.W, H: key.Size.H}
		c.items = append(c.items, draw.Moved(place(r, false), key.Items...))
		c.taken = append(c.taken, r)
	}
	if !p.label(c, Side{Sheet: slices.Index(t.Tiles, tile) + 1, Sheets: len(t.Tiles), Tile: tile.ID}) {
		p.note(c, text.Plain(tile.ID))
	}
	// A tile keeps its overlap on the right and below, for its neighbours to be glued onto.
	cut := draw.Rect{X: kept.X, Y: kept.Y, W: tile.rect.Right() - kept.X, H: tile.rect.Bottom() - kept.Y}
	return c.page(), func() (cuts, folds draw.Path) { return m.ApplyRect(cut).Path(), folds }
}

// marginMap is the map beside a tile, or nil where the strip has no room for one that can be read.
func (t *Tiling) marginMap(strip draw.Rect, tile Tile) *draw.Frame {
	size := draw.Rect{W: min(strip.W, 2*largestMap), H: min(strip.H, largestMap)}.Fit(t.board.Size).Size()
	if len(t.Tiles) == 1 || min(size.W/float64(t.columns), size.H/float64(t.rows)) < leastMapCell {
		return nil
	}
	return t.drawMap(size, tile.ID)
}

// MapPage shows the board with its tiles on a page of its own, where their margins have no room
// for a map. It gives no page otherwise.
func (t *Tiling) MapPage(caption []text.Paragraph) []draw.Page {
	c := newCanvas(t.page, t.options.Margin)
	if _, strip := t.split(c.room, t.Tiles[0].rect.Size()); len(t.Tiles) == 1 || t.marginMap(strip, t.Tiles[0]) != nil {
		return nil
	}
	const inset, faded = 15 * mm, 0.65
	room := c.room.Inset(inset)
	key := t.Map(room.Size())
	r := room.Fit(key.Size)
	board := &draw.Group{Transform: draw.Onto(t.board.Size, r), Clip: t.board.Size.Rect().Path(), Fade: faded, Items: t.board.Items}
	c.items = append(c.items, board, key.In(r))
	if t.options.Setter != nil {
		title := t.options.Setter.Set(caption, text.Style{Size: 12, Color: draw.Black}, c.room.W-inset)
		c.items = append(c.items, title.Draw(draw.Point{X: r.X, Y: r.Y - title.Height - 2*mm}))
	}
	return []draw.Page{c.page()}
}

// split divides the printable room into an area for a tile and a strip for its label and map.
func (t *Tiling) split(room draw.Rect, tile draw.Size) (area, strip draw.Rect) {
	depth := func(spare float64) float64 {
		if len(t.Tiles) == 1 {
			return labelRoom
		}
		return max(labelRoom, min(spare-2*(t.options.Bleed+leastMark), largestMap+clearance))
	}
	area = room
	if wide, tall := room.W-tile.W, room.H-tile.H; tall >= min(wide, largestMap) {
		area.H -= depth(tall)
		strip = sides{top: -area.H - clearance}.around(room)
	} else {
		area.W -= depth(wide)
		strip = sides{left: -area.W - clearance}.around(room)
	}
	return area, strip
}

// kept is what shows of a tile on the finished board: all but half of each overlap.
func (t *Tiling) kept(tile Tile) draw.Rect {
	return between(tile.rect, t.board.Size.Rect()).each(func(toEdge float64) float64 {
		if toEdge > slack {
			return -t.options.Overlap / 2
		}
		return 0
	}).around(tile.rect)
}

// trimMarks draws a line along each side of kept, just outside it and as far as limit. On a side
// that meets another tile the line is dashed, and has arrows that meet that tile's.
func (t *Tiling) trimMarks(kept, limit draw.Rect) []draw.Item {
	line, toEdge := kept.Inset(-1.5*hairline), between(kept, t.board.Size.Rect())
	var cut, seams, ticks []segment
	var arrows draw.Path
	for _, s := range []struct {
		toEdge   float64
		line     segment
		from     draw.Point
		run, out draw.Point
	}{
		{toEdge.left, segment{pt(line.X, limit.Y), pt(line.X, limit.Bottom())}, pt(kept.X, kept.Y), pt(0, kept.H), pt(-1, 0)},
		{toEdge.right, segment{pt(line.Right(), limit.Y), pt(line.Right(), limit.Bottom())}, pt(kept.Right(), kept.Y), pt(0, kept.H), pt(1, 0)},
		{toEdge.top, segment{pt(limit.X, line.Y), pt(limit.Right(), line.Y)}, pt(kept.X, kept.Y), pt(kept.W, 0), pt(0, -1)},
		{toEdge.bottom, segment{pt(limit.X, line.Bottom()), pt(limit.Right(), line.Bottom())}, pt(kept.X, kept.Bottom()), pt(kept.W, 0), pt(0, 1)},
	} {
		if s.toEdge <= slack {
			cut = append(cut, s.line)
			continue
		}
		seams = append(seams, s.line)
		for _, part := range []float64{0.1, 0.5, 0.9} {
			at := func(out, aside float64) draw.Point {
				return pt(s.from.X+part*s.run.X+out*s.out.X+aside*s.out.Y, s.from.Y+part*s.run.Y+out*s.out.Y+aside*s.out.X)
			}
			ticks = append(ticks, segment{at(-tick, 0), at(tick, 0)})
			arrows.Append(draw.Polygon(at(tick, 0), at(3.5*mm, -1.2*mm), at(3.5*mm, 1.2*mm)))
		}
	}
	items := haloed(pathOf(cut...), cutLine)
	if len(seams) > 0 {
		items = append(items, haloed(pathOf(seams...), &draw.Stroke{Paint: draw.Black, Width: hairline, Dash: []float64{3 * mm, 1 * mm}})...)
		items = append(items, &draw.Shape{Path: pathOf(ticks...), Stroke: cutLine},
			&draw.Shape{Path: arrows, Fill: draw.Black, Stroke: &draw.Stroke{Paint: draw.White, Width: hairline}})
	}
	return items
}

// Map shows which tile goes where, no larger than the given size.
func (t *Tiling) Map(within draw.Size) *draw.Frame {
	return t.drawMap(within.Rect().Fit(t.board.Size).Size(), "")
}

func (t *Tiling) drawMap(size draw.Size, shaded string) *draw.Frame {
	key := &draw.Frame{Size: size}
	m := draw.Onto(t.board.Size, key.Size.Rect())
	for _, tile := range t.Tiles {
		r := m.ApplyRect(t.kept(tile))
		cell := &draw.Shape{Path: r.Path(), Stroke: cutLine}
		if tile.ID == shaded {
			cell.Fill = draw.RGB(0xcccccc)
		}
		key.Items = append(key.Items, cell)
		if side := min(r.W, r.H); side >= 0.9*leastMapCell {
			key.Items = append(key.Items, figure(t.options.Setter, tile.ID, min(max(side/3, 6), 14), r.Center()))
		}
	}
	return key
}
