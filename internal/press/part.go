package press

import (
	"context"
	"slices"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/impose"
	"playproof/render/layout"
)

const (
	maxPrinted    = 200_000 // pieces in one PDF, or in all the sets of a game
	maxBoardPages = 5000    // in one PDF
)

// quantity is what to print of one piece.
type quantity struct {
	Copies int
	// Tiles of a board are printed TileCopies times, besides the whole copies.
	Tiles      []string
	TileCopies int
}

// part prints a component as the game has it.
func (j *job) part(part *compose.Part) *Document {
	sets, total := j.Settings(part.Component).Sets, 0
	for _, c := range j.Game.Components {
		total += c.Total() * sets
	}
	if total > maxPrinted {
		j.faults.Add(diag.Limit.Errorf(j.Settings(nil).Source.At("sets"), "%d sets would print %d pieces, and the limit is %d", sets, total, maxPrinted).Final())
		sets = 0
	}
	return j.print(part, func(piece compose.Piece) quantity { return quantity{Copies: piece.Copies * sets} })
}

// print prints what is ordered of a component.
func (j *job) print(part *compose.Part, wanted func(compose.Piece) quantity) *Document {
	settings := j.Settings(part.Component)
	d := &Document{PDF: game.PDF{Kind: game.ComponentPDF, Component: part.ID.Text}, Title: j.words.Name(part.Component), part: part, sides: oneSided}
	o := j.options(settings, d.Title)
	quantities := make([]quantity, len(part.Pieces))
	for i, piece := range part.Pieces {
		quantities[i] = wanted(piece)
		d.pieces += quantities[i].Copies
	}
	switch {
	case d.pieces > maxPrinted:
		j.faults.Add(diag.Limit.Errorf(part.ID.Pos, "%s would print %d pieces, and the limit is %d", part.ID.Text, d.pieces, maxPrinted))
	case part.Kind == game.Board:
		j.boards(d, quantities, settings, o)
	case d.pieces > 0:
		j.pieces(d, quantities, settings, o)
	}
	if part.Note.Text != "" {
		d.Advice = j.words.Text(part.Note, "how to make the component "+part.ID.Text)
	}
	return d
}

func (j *job) pieces(d *Document, quantities []quantity, settings game.Print, o impose.Options) {
	part := d.part
	pieces := make([]impose.Piece, len(part.Pieces))
	j.faults.Merge(diag.Gather(j.ctx, len(pieces), func(_ context.Context, i int) *diag.List {
		if quantities[i].Copies == 0 {
			return nil
		}
		faults := &diag.List{}
		pieces[i] = j.flat(part.Pieces[i], settings.Mark, faults)
		pieces[i].Name = part.Pieces[i].Name()
		pieces[i].Copies = quantities[i].Copies
		return faults
	}))
	pieces = slices.DeleteFunc(pieces, func(piece impose.Piece) bool { return piece.Front == nil })
	if len(pieces) == 0 || j.done() {
		return
	}
	lot := &impose.Lot{Pieces: pieces, Manner: mannerOf(part.Kind, pieces), Bleed: o.Bleed, Gap: o.Gap}
	result, err := lot.SetOut(o)
	j.report(part.ID.Pos, result.Faults, err)
	d.hold(result, o)
	d.Advice = j.advice(part.Component, result, o)
	if !fellBack(result) {
		d.lot = lot
	}
}

func mannerOf(kind game.Kind, pieces []impose.Piece) impose.Manner {
	shaped := func(piece impose.Piece) bool { return piece.Shape != impose.Rectangle || piece.Outline != nil }
	switch {
	case kind == game.Deck:
		return impose.AsCards
	case kind == game.Stickers && !slices.ContainsFunc(pieces, shaped):
		return impose.AsStickers
	case kind == game.Sheets:
		return impose.AsSheets
	}
	return impose.AsTokens
}

// Faces are a piece's faces as they are printed: in the edition's ink, and with any version mark.
func (p *Press) Faces(piece compose.Piece, mark data.Text, faults *diag.List) []*draw.Frame {
	faces := make([]*draw.Frame, len(piece.Faces))
	for i, face := range piece.Faces {
		faces[i] = p.inks.Frame(face)
	}
	// Only the front is marked, since backs must match across versions.
	faces[0] = p.marked(faces[0], piece, mark, faults)
	return faces
}

// flat is a piece as it lies on the sheet, before any folding.
func (p *Press) flat(piece compose.Piece, mark data.Text, faults *diag.List) (flat impose.Piece) {
	faces := p.Faces(piece, mark, faults)
	var err error
	switch piece.Of.Kind {
	case game.Standees:
		flat = impose.Standee(faces[0], faces[1])
	case game.Dice:
		flat, err = impose.Die([6]*draw.Frame(faces))
	case game.Box:
		box := piece.Box
		box.Panel = func(panel impose.Panel, _ draw.Size) *draw.Frame { return faces[panel] }
		flat, err = impose.TuckBox(box)
	default:
		flat = cutTo(piece.Cut.Shape, faces[0].Size)
		flat.Front = faces[0]
		flat.Back = faces[1]
	}
	faults.AddError(piece.Of.ID.Pos, err)
	return flat
}

// cutTo is a piece of a shape, with no faces yet.
func cutTo(shape layout.Shape, size draw.Size) impose.Piece {
	switch shape.Kind {
	case layout.Rectangle:
		return impose.Piece{Radius: shape.Radius}
	case layout.Circle, layout.Ellipse:
		return impose.Piece{Shape: impose.Circle}
	case layout.Hexagon:
		return impose.Piece{Shape: impose.Hexagon}
	}
	outline := shape.Outline(size.Rect())
	return impose.Piece{Outline: &outline}
}
