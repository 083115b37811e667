package export

import (
	"cmp"
	"context"
	"io"
	"slices"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/game"
	"playproof/internal/press"
	"playproof/render/draw"
	"playproof/render/layout"
	"playproof/render/pdf"
	"playproof/render/text"
)

const maxPressPages = 20_000 // in one PDF

func pressTarget() Target {
	return Target{
		Name: "press", Summary: "PDF/X-1a in CMYK, for offset shops and DriveThruCards", Flags: []string{"bleed", "profile", "ink-limit", "preset"},
		draws: game.AllPDFs, plan: (*exporter).pressFiles, nothing: "DriveThruCards takes only decks; leave out --preset for the rest",
	}
}

// pressJob plans the PDFs for one shop.
type pressJob struct {
	*exporter
	shop   shop
	press  *press.Press
	writer *pdf.Press
}

func (x *exporter) pressFiles() {
	j := pressJob{exporter: x, shop: x.Shop.settled()}
	j.writer = j.openProfile()
	if j.writer == nil {
		return
	}
	j.press = press.New(x.drawn, x.drawn.Edition.Game.Printing(nil, x.Flags).Paper[0], x.Flags)
	for _, part := range x.drawn.Parts {
		j.component(part)
	}
	j.books()
}

const pagesOnSheet = 4 // of a booklet

// books have the pages that build gives them on the game's first paper, but never two on a side.
func (j pressJob) books() {
	if j.shop.cardsOnly {
		for _, book := range j.drawn.Books {
			j.leaveOut(book.Of.ID.Text, j.shop.name+" takes only decks")
		}
		return
	}
	size, multiple := j.press.Paper.Size(), 1
	if j.press.Settings(nil).Booklet {
		size, multiple = j.press.Paper.Half(), pagesOnSheet
	}
	for _, book := range j.press.LooseBooks(j.ctx, size, multiple, j.faults) {
		j.faults.Merge(book.Faults)
		var pages []draw.Page
		for _, leaf := range book.Pages {
			pages = append(pages, j.page(&draw.Frame{Size: leaf.Size, Items: leaf.Items}))
		}
		j.add(book.Of.ID.Text, book.Name, pages)
	}
}

// component has a page for each side of each copy, so that printing the file once makes one game.
func (j pressJob) component(part *compose.Part) {
	id := part.ID.Text
	if j.shop.cardsOnly && part.Kind != game.Deck {
		j.leaveOut(id, j.shop.name+" takes only decks")
		return
	}
	pieces := slices.DeleteFunc(slices.Clone(part.Pieces), func(piece compose.Piece) bool { return piece.Copies == 0 })
	twoSided := j.shop.cardsOnly || !folds(part.Kind) && slices.ContainsFunc(pieces, hasBack)
	var pages []draw.Page
	known := map[*draw.Frame]draw.Page{}
	for _, piece := range pieces {
		sides := j.sides(piece, twoSided, known)
		if len(pages)+len(sides)*piece.Copies > maxPressPages {
			j.faults.Add(diag.Limit.Errorf(part.ID.Pos, "%s would have more than %d pages, the limit of a press file", id, maxPressPages).
				WithHint("give it the copies of one game, and tell the shop how many games to print"))
			return
		}
		pages = append(pages, slices.Repeat(sides, piece.Copies)...)
	}
	j.add(id, j.words.Name(part.Component), pages)
	j.remarkOn(part.Component, pieces, twoSided)
}

func hasBack(piece compose.Piece) bool { return piece.Back() != nil }

// folds reports whether a kind of piece is printed on one side, and folded into shape.
func folds(kind game.Kind) bool {
	return kind == game.Standees || kind == game.Dice || kind == game.Box
}

// sides are the pages of one copy, in the shop's order. known has those of the faces so far, since backs repeat.
func (j pressJob) sides(piece compose.Piece, twoSided bool, known map[*draw.Frame]draw.Page) (pages []draw.Page) {
	front, back := j.press.Sides(piece, j.faults)
	if front == nil {
		return nil
	}
	faces := []*draw.Frame{front}
	if twoSided {
		faces = append(faces, cmp.Or(back, &draw.Frame{Size: front.Size}))
	}
	for i, face := range faces {
		if _, ok := known[face]; !ok {
			known[face] = j.page(j.shop.wayUp(face, i == 1))
		}
		pages = append(pages, known[face])
	}
	if j.shop.backFirst {
		slices.Reverse(pages)
	}
	return pages
}

// page is a face with its bleed, and no marks.
func (j pressJob) page(face *draw.Frame) draw.Page {
	bleed := j.shop.bleed
	return draw.Page{
		Size:  face.Size.Rect().Inset(-bleed).Size(),
		Trim:  draw.Rect{X: bleed, Y: bleed, W: face.Size.W, H: face.Size.H},
		Items: []draw.Item{draw.Moved(draw.Translate(bleed, bleed), face.Items...)},
	}
}

func (j pressJob) add(id string, name []text.Span, pages []draw.Page) {
	if len(pages) == 0 {
		return
	}
	title := prose.Plain(j.words.Title()) + " – " + prose.Plain(name)
	j.index.Files = append(j.index.Files, File{
		Path: game.PDFNamed(id).File(), Component: id, Pages: len(pages),
		write: func(ctx context.Context, w io.Writer) error { return j.writer.Write(ctx, w, title, pages) },
	})
}

// remarkOn says what the shop must be told, since a component's PDF cannot say it.
func (j pressJob) remarkOn(c *game.Component, pieces []compose.Piece, twoSided bool) {
	if len(pieces) == 0 {
		return
	}
	id := c.ID.Text
	isShaped := func(piece compose.Piece) bool { return piece.Cut.Shape.Kind != layout.Rectangle }
	lacksBack := func(piece compose.Piece) bool { return !hasBack(piece) }
	otherThan := func(size draw.Size) func(compose.Piece) bool {
		return func(piece compose.Piece) bool { return !sameSize(portrait(piece.Front().Size), portrait(size)) }
	}
	if folds(c.Kind) {
		j.remark("%s is laid flat, with its lines to cut and fold printed and no bleed past them", id)
		return
	}
	if slices.ContainsFunc(pieces, isShaped) {
		j.remark("%s is not rectangular: its trim box lies around its outline, and the shop needs a die", id)
	}
	if twoSided && slices.ContainsFunc(pieces, lacksBack) {
		j.remark("%s has blank pages where a piece has no back", id)
	}
	if slices.ContainsFunc(pieces, otherThan(pieces[0].Front().Size)) {
		j.remark("%s has pages of several sizes", id)
	}
	if j.shop.cardsOnly && slices.ContainsFunc(pieces, otherThan(j.shop.card)) {
		j.remark("%s is not of %s, the one size that we could confirm: check that %s offers it", id, millimetres(j.shop.card), j.shop.name)
	}
}
