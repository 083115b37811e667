package press

import (
	"slices"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/impose"
)

// tiledBoard is a board that takes several sheets.
type tiledBoard struct {
	piece  compose.Piece
	tiling *impose.Tiling
}

// forBoards is the options without places, which a board cannot keep to.
func forBoards(o impose.Options) impose.Options {
	o.Stock = nil
	o.Skip = nil
	return o
}

// tiling divides a board's face over this paper. It is nil where the board is printed on one page.
func (j *job) tiling(c *game.Component, face *draw.Frame) *impose.Tiling {
	settings := j.Settings(c)
	o := forBoards(j.options(settings, j.words.Name(c)))
	if _, tooLarge := impose.Sheets([]impose.Piece{{Front: face, Copies: 1}}, o); tooLarge == nil || !settings.Tiles {
		return nil
	}
	tiling, err := impose.Tiles(face, o)
	j.report(c.ID.Pos, nil, err)
	return tiling
}

func (j *job) boards(d *Document, quantities []quantity, settings game.Print, o impose.Options) {
	o = forBoards(o)
	small := &impose.Lot{Manner: impose.AsSheets, Bleed: o.Bleed, Gap: o.Gap}
	shares := settings.Tiles // whether all its boards are small enough to share sheets
	add := func(times int, result impose.Result, err error) {
		j.report(d.part.ID.Pos, result.Faults, err)
		if len(d.Pages)+len(result.Pages)*times > maxBoardPages {
			j.faults.Add(diag.Limit.Errorf(d.part.ID.Pos, "%s would print more than %d pages", d.PDF.Name(), maxBoardPages).Final())
			return
		}
		for range times {
			d.add(result.Pages, result.Cuts)
		}
	}
	for i, piece := range d.part.Pieces {
		wanted, face := quantities[i], j.Faces(piece, settings.Mark, j.faults)[0]
		if wanted.Copies == 0 && len(wanted.Tiles) == 0 || j.done() {
			continue
		}
		switch tiling := j.tiling(piece.Of, face); {
		case tiling != nil:
			add(wanted.Copies, tiling.Print(tiling.Tiles), nil)
			if wanted.Copies > 0 {
				d.Pages = append(d.Pages, tiling.MapPage(j.words.Paragraphs("guide_map", data.Value{}))...)
			}
			changed := slices.DeleteFunc(slices.Clone(tiling.Tiles), func(t impose.Tile) bool { return !slices.Contains(wanted.Tiles, t.ID) })
			add(wanted.TileCopies, tiling.Print(changed), nil)
			d.boards = append(d.boards, tiledBoard{piece, tiling})
			shares = false
			d.Advice = j.words.Word("make_tiles")
		case settings.Tiles:
			flat := impose.Piece{Name: piece.Name(), Front: face, Copies: wanted.Copies}
			small.Pieces = append(small.Pieces, flat)
			result, err := impose.Sheets([]impose.Piece{flat}, o)
			add(1, result, err)
			shares = shares && !fellBack(result)
		default:
			add(wanted.Copies, impose.Whole(face, o), nil)
		}
	}
	d.sheets = len(d.Pages)
	if shares {
		d.lot = small
	}
}

// whole is a tiled component's boards in one piece each, for a large printer.
func (j *job) whole(tiled *Document) *Document {
	settings := j.Settings(tiled.part.Component)
	d := &Document{PDF: tiled.wholePDF(), Title: tiled.Title, sides: oneSided}
	for _, board := range tiled.boards {
		result := impose.Whole(j.Faces(board.piece, settings.Mark, j.faults)[0], j.options(settings, d.Title))
		j.report(tiled.part.ID.Pos, result.Faults, nil)
		d.Pages = append(d.Pages, result.Pages...)
	}
	return d
}

func (d *Document) wholePDF() game.PDF {
	return game.PDF{Kind: game.WholeBoardPDF, Component: d.PDF.Component}
}
