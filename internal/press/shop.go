package press

import (
	"context"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/render/draw"
)

// A print shop sets pages on its own sheets, so it gets them one by one.

// LooseBook is a book's pages in the order of reading.
type LooseBook struct {
	*compose.Book
	Pages  []draw.Page
	Faults *diag.List // of its layout
}

// LooseBooks lays the books out. usual is the size of those that have none, and blank pages make their number a multiple of multiple.
func (p *Press) LooseBooks(ctx context.Context, usual draw.Size, multiple int, faults *diag.List) (books []LooseBook) {
	leaves := func(j *job, b *compose.Book) []draw.Page { return j.leaves(b, usual, multiple) }
	numbering := p.job(ctx, diag.Subject{})
	for _, b := range numbering.numbered(leaves) {
		j := p.job(ctx, b.Of.Subject())
		pages := leaves(j, b)
		for len(pages)%multiple != 0 {
			pages = append(pages, draw.Page{Size: pages[0].Size})
		}
		books = append(books, LooseBook{b, pages, j.faults})
	}
	faults.Merge(numbering.faults)
	return books
}

// Sides are the front of a piece as it lies before any folding, and its back or nil. After a fault both are nil.
func (p *Press) Sides(piece compose.Piece, faults *diag.List) (front, back *draw.Frame) {
	flat := p.flat(piece, p.Settings(piece.Of).Mark, faults)
	return flat.Front, flat.Back
}
