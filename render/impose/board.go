package impose

import (
	"fmt"
	"math"
	"strconv"

	"playproof/internal/notation"
	"playproof/render/draw"
)

const (
	mostTiles   = 1000
	largestPage = 200 * draw.Inch // PDF readers show no more
)

// Whole is a board on one page of its own size. With the single layout it has its bleed too.
func Whole(board *draw.Frame, o Options) Result {
	if o.Layout != Single {
		o.Bleed = 0
	}
	result := singles([]*Piece{{Front: board}}, o)
	if max(board.Size.W, board.Size.H) > largestPage {
		result.Faults = append(result.Faults, faultf("a board of %s is too large for one page", notation.Size(board.Size)).
			WithHint(fmt.Sprintf("a PDF page is at most %s mm long", notation.MM(largestPage))))
	}
	return result
}

// Tile is the part of a board on one sheet.
type Tile struct {
	ID   string    // A1, B1, ...: the letter is the column
	rect draw.Rect // on the board, overlap included
}

// Tiling is a board divided over sheets. Neighbours meet along the middle of their overlap:
// one is cut there and glued onto the other.
type Tiling struct {
	Tiles         []Tile // row by row
	columns, rows int

	board   *draw.Frame
	options Options
	page    draw.Size
	near    map[string][]draw.Item // by tile
}

// Tiles divides a board into equal tiles, on the fewest sheets.
func Tiles(board *draw.Frame, o Options) (*Tiling, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	if board == nil || !hasArea(board.Size) {
		return nil, faultf("the board has no width and height")
	}
	t := &Tiling{board: board, options: o}
	fewest := mostTiles + 1.0
	for _, page := range o.pageSizes(false) {
		room := o.printable(page)
		// A strip along one edge is kept for the label.
		for _, tile := range []draw.Size{{W: room.W, H: room.H - labelRoom}, {W: room.W - labelRoom, H: room.H}} {
			columns, rows := covering(board.Size.W, tile.W, o.Overlap), covering(board.Size.H, tile.H, o.Overlap)
			if columns*rows < fewest {
				fewest = columns * rows
				t.columns = int(columns)
				t.rows = int(rows)
				t.page = page
			}
		}
	}
	if t.columns == 0 {
		return nil, faultf("a board of %s takes more than %d sheets of %s", notation.Size(board.Size), mostTiles, o.Paper.Title()).
			WithHint("check the unit of its size")
	}
	stepX, stepY := (board.Size.W-o.Overlap)/float64(t.columns), (board.Size.H-o.Overlap)/float64(t.rows)
	for row := range t.rows {
		for column := range t.columns {
			t.Tiles = append(t.Tiles, Tile{
				ID:   Letters(column) + strconv.Itoa(row+1),
				rect: draw.Rect{X: float64(column) * stepX, Y: float64(row) * stepY, W: stepX + o.Overlap, H: stepY + o.Overlap},
			})
		}
	}
	t.sort(stepX, stepY)
	return t, nil
}

// sort gives each tile the items near it in one pass, so that the work does not grow as tiles times items.
func (t *Tiling) sort(stepX, stepY float64) {
	reach := t.options.Overlap + t.options.Bleed
	index := func(at, step float64, count int) int { return int(min(max(math.Floor(at/step), 0), float64(count-1))) }
	t.near = make(map[string][]draw.Item, len(t.Tiles))
	for _, item := range t.board.Items {
		r := draw.Bounds(item).Inset(-reach)
		for row := index(r.Y, stepY, t.rows); row <= index(r.Bottom(), stepY, t.rows); row++ {
			for column := index(r.X, stepX, t.columns); column <= index(r.Right(), stepX, t.columns); column++ {
				id := t.Tiles[row*t.columns+column].ID
				t.near[id] = append(t.near[id], item)
			}
		}
	}
}

// covering counts the overlapping tiles that cover a length.
func covering(length, tile, overlap float64) float64 {
	return max(math.Ceil((length-overlap-slack)/(tile-overlap)), 1)
}

// Letters names a column, counted from 0, as spreadsheets do.
func Letters(column int) string {
	last := string(rune('A' + column%26))
	if column < 26 {
		return last
	}
	return Letters(column/26-1) + last
}

// Face is what a tile shows of the board, without marks or labels: the thing to hash.
func (t *Tiling) Face(tile Tile) *draw.Frame {
	r := tile.rect
	return &draw.Frame{Size: r.Size(), Items: []draw.Item{t.part(tile, r, draw.Translate(-r.X, -r.Y))}}
}

func (t *Tiling) part(tile Tile, r draw.Rect, m draw.Matrix) draw.Item {
	return &draw.Group{Transform: m, Clip: r.Path(), Items: Touching(t.near[tile.ID], r)}
}

// Touching keeps the items that may paint within r.
func Touching(items []draw.Item, r draw.Rect) []draw.Item {
	var kept []draw.Item
	for _, item := range items {
		bounds := draw.Bounds(item)
		if !bounds.Overlaps(r) {
			continue
		}
		if use, ok := item.(*draw.Use); ok && max(bounds.W, bounds.H) > min(r.W, r.H) {
			item = draw.Moved(use.Transform, use.Frame.Items...) // a backdrop, not an icon
		}
		if group, ok := item.(*draw.Group); ok && !r.Contains(bounds) {
			undo, _ := group.Transform.Invert()
			part := *group
			part.Items = Touching(group.Items, undo.ApplyRect(r))
			if len(part.Items) == 0 {
				continue
			}
			item = &part
		}
		kept = append(kept, item)
	}
	return kept
}
