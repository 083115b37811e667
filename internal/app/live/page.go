package live

import (
	"context"

	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/game"
	"playproof/internal/parallel"
	"playproof/internal/pipeline"
	"playproof/internal/press"
	"playproof/render/draw"
	"playproof/render/layout"
)

// Book is a book's pages in the order of reading, even where it is printed as a booklet.
type Book struct {
	PDF   game.PDF
	Title string
	Pages []Face
	// Faults are those of laying it out. Only Books gives them.
	Faults *diag.List
}

// Books lays the books out, and draws only the pieces that they picture.
func (p *Proof) Books(ctx context.Context) ([]Book, error) {
	b, err := p.begin(ctx)
	if err != nil || b.press == nil {
		return nil, err
	}
	return p.books.get(ctx, p.revision, func(ctx context.Context) (books []Book) {
		for _, book := range b.game.Books {
			request := b.request
			request.Only = book.PDF()
			runs, found := pipeline.Impose(ctx, b.game, b.language, request)
			if len(runs) > 0 && len(runs[0].Documents) > 0 {
				shown := p.Book(runs[0].Documents[0])
				shown.Faults = pipeline.Settle(p.game.ID, b.game, found)
				books = append(books, shown)
			}
		}
		return books
	})
}

// Book shows a document of the Run that is a book.
func (p *Proof) Book(d *press.Document) Book {
	pages := d.Pages
	if d.Leaves != nil {
		pages = d.Leaves
	}
	return Book{PDF: d.PDF, Title: prose.Plain(d.Title), Pages: p.Pages(pages)}
}

// Pages makes pictures of pages, such as some of a document's.
func (p *Proof) Pages(pages []draw.Page) []Face {
	faces := make([]Face, len(pages))
	parallel.Each(len(pages), func(i int) {
		faces[i] = p.face("", &draw.Frame{Size: pages[i].Size, Items: pages[i].Items}, layout.Piece{}, 0)
	})
	return faces
}
