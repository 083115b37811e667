// Package compose draws a checked game in one language: its pieces as faces, and its books as blocks.
package compose

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"playproof/internal/compose/paint"
	"playproof/internal/compose/tint"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/edition"
	"playproof/internal/load/game"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/ink"
	"playproof/render/text"
)

// Drawn is an edition, drawn. It never changes, and is safe for concurrent use.
// Its faces are in full colour: templates may ask which ink it is, and the press converts them.
type Drawn struct {
	Edition *edition.Edition
	Parts   []*Part // those with nothing to print included
	Books   []*Book // the rulebook first
	Setter  *text.Setter
	Theme   book.Theme // the game's look, for the pages that go with its pieces

	composer *composer
}

// Draw is the third stage: it draws all that one of the game's PDFs needs, or that all of them do.
// drawings are those of its engine.
func Draw(ctx context.Context, e *edition.Edition, drawings paint.Drawers, only game.PDF) (*Drawn, *diag.List) {
	var none *Memory
	return none.Draw(ctx, e, drawings, only)
}

// Draw gives the same as the function does, but draws only the faces that it does not have.
func (m *Memory) Draw(ctx context.Context, e *edition.Edition, drawings paint.Drawers, only game.PDF) (*Drawn, *diag.List) {
	faults := &diag.List{}
	c := newComposer(e, drawings, faults)
	c.sitting = m.sit(e)
	drawn := &Drawn{Edition: e, Setter: c.painter.Setter, Theme: c.theme(), composer: c}
	components, wanted := needs(e.Game, only)
	parts := make([]*Part, len(components))
	faults.Merge(diag.Gather(ctx, len(parts), func(ctx context.Context, i int) (faults *diag.List) {
		parts[i], faults = c.part(ctx, components[i])
		return faults
	}))
	var books []*Book
	for _, b := range wanted {
		if ctx.Err() == nil && !faults.Full() {
			ofBook := diag.About(b.Subject())
			books = append(books, c.book(ctx, b, ofBook))
			faults.Merge(ofBook)
		}
	}
	if ctx.Err() == nil && !faults.Full() { // or some would be missing
		drawn.Parts = parts
		drawn.Books = books
		if only.All() {
			c.sitting.drewAll()
		}
	}
	return drawn, faults
}

// AllBooks is the Books, followed by those that were not asked for, whose faults are not reported.
func (d *Drawn) AllBooks(ctx context.Context) []*Book {
	all := slices.Clone(d.Books)
	for _, of := range d.Edition.Game.Books {
		if !slices.ContainsFunc(d.Books, func(b *Book) bool { return b.Of == of }) {
			all = append(all, d.composer.book(ctx, of, &diag.List{}))
		}
	}
	return all
}

func needs(g *game.Game, only game.PDF) (components []*game.Component, books []*game.Book) {
	switch only.Kind {
	case game.ComponentPDF, game.WholeBoardPDF, game.RulebookPDF:
		if c := g.Component(only.Component); c != nil {
			components = append(components, c)
		}
		if b := g.Book(only.Name()); b != nil {
			books = append(books, b)
		}
		return components, books
	case game.PiecesPDF:
		return g.Components, nil
	case game.CalibrationPDF:
		return nil, nil
	}
	return g.Components, g.Books
}

// Title is the game's title in an edition, without drawing any of it.
func Title(e *edition.Edition, faults *diag.List) string {
	return prose.Plain(Words{newComposer(e, nil, faults), faults}.Title())
}

// composer draws one edition. It keeps what several faces share, with its faults.
type composer struct {
	edition  *edition.Edition
	game     *game.Game
	painter  *paint.Painter
	drawings paint.Drawers
	sitting  *sitting // nil without a Memory
	pictures sync.Map // a pictureKey to its picture
}

func newComposer(e *edition.Edition, drawings paint.Drawers, faults *diag.List) *composer {
	g := e.Game
	source := prose.NewLocale(g.Tag)
	writer := &prose.Writer{
		Source: source, Target: source, Translator: e.Language.Translator, Words: g.Words, Formulas: g.Formulas,
		Art: e.Art, Looks: g.Looks,
	}
	if e.Language.Translator != nil {
		writer.Target = prose.NewLocale(e.Language.Tag).WithPluralForms(e.Language.PluralForms)
	}
	writer.Forms = writer.KeywordForms(faults)
	c := &composer{edition: e, game: g, drawings: paint.Drawers{}}
	c.painter = &paint.Painter{
		Writer: writer, Fonts: e.Fonts, Setter: e.Fonts.Setter(e.Language.Tag), Palette: g.Colors,
		Piece: c.picture, Drawing: c.drawing, Largest: c.largest, Crowding: new(atomic.Int64),
		Placeholder: g.Placeholder, LowInk: e.Ink == ink.Low, Tints: &tint.Cache{},
	}
	c.painter.BodyFont = c.painter.Font(g.Theme.Font, faults)
	if g.Theme.HeadingFont.Text != "" {
		c.painter.HeadingFont = c.painter.Font(g.Theme.HeadingFont, faults)
	}
	for _, component := range g.Components {
		if component.MapFile.Text != "" {
			c.drawings[component.ID.Text] = c.boardDrawer(component)
		}
	}
	maps.Copy(c.drawings, drawings)
	return c
}

func (c *composer) drawing(r paint.Request) *draw.Frame {
	drawer, ok := c.drawings[r.Name.Text]
	if !ok {
		known := slices.Collect(maps.Keys(c.drawings))
		r.Subject.Faults.Add(diag.UnknownDrawing.Errorf(r.Name.Pos, "this game has no drawing %q", r.Name.Text).WithHint(diag.Suggest(r.Name.Text, known)))
		return nil
	}
	return drawer(c.painter, r)
}

func (c *composer) theme() book.Theme {
	p := c.painter
	return book.Theme{Main: p.Palette["main"], Accent: p.Palette["accent"], Font: p.BodyFont, HeadingFont: p.HeadingFont, LowInk: c.edition.Ink == ink.Low}
}
