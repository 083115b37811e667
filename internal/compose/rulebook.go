package compose

import (
	"context"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/lang/markup"
	"playproof/internal/lang/prose"
	"playproof/internal/load/game"
	"playproof/internal/load/rulebook"
	"playproof/internal/source/data"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/ink"
	"playproof/render/text"
)

// Book is the rulebook or a further book in one language, not yet laid out on any paper.
// A link to another book leads to its PDF's name and an anchor, as in "reference.pdf#terms".
type Book struct {
	book.Book
	Of   *game.Book
	Name []text.Span // for players, such as "Rulebook"

	color draw.Color // of its text; zero for the usual
}

func (c *composer) book(ctx context.Context, of *game.Book, faults *diag.List) *Book {
	w := rulebookWriter{Words{c, faults}, ctx, shelf{c.game, of}}
	b := &Book{Of: of}
	b.Theme = c.bookTheme(of.RulebookSpec, faults)
	b.Columns = of.Columns
	b.NoFooter = of.Footer != nil && !*of.Footer
	color, err := of.Color.In(c.painter.Palette)
	faults.AddError(of.At("color"), err)
	b.color = color
	b.ContentsTitle = w.Word("contents")
	b.Blocks = of.Document.Blocks(w, faults)
	if of.IsRulebook() {
		w.titleRulebook(b)
		b.Blocks = append(b.Blocks, w.credits()...)
	} else {
		w.titleFurtherBook(b)
	}
	if of.Cover.Text != "" {
		b.Cover = w.art(of.Cover, c.coverInk())
	}
	switch {
	case of.Contents == nil:
	case *of.Contents:
		b.Contents = book.WithContents
	default:
		b.Contents = book.NoContents
	}
	return b
}

func (w rulebookWriter) titleRulebook(b *Book) {
	g := w.composer.game
	b.Name = w.Word("rulebook")
	b.Title = w.Title()
	b.Subtitle = w.Text(g.Subtitle, "the game's subtitle")
	b.Footer = w.Title()
	if heading := b.Of.Document.Title; heading.Text != "" {
		b.Title = w.Spans(heading)
	}
	for _, fact := range g.Facts {
		b.Facts = append(b.Facts, w.Text(fact, "a fact under the rulebook's title"))
	}
}

// titleFurtherBook sets the game's title under the book's own.
func (w rulebookWriter) titleFurtherBook(b *Book) {
	id, heading := b.Of.ID, b.Of.Document.Title
	switch {
	case b.Of.Title.Text != "":
		b.Name = w.Text(b.Of.Title, "the title of the book "+id.Text)
	case heading.Text != "":
		b.Name = w.Spans(heading)
	default:
		b.Name = []text.Span{{Text: id.Text, Pos: id.Pos}}
	}
	b.Title = b.Name
	if heading.Text != "" {
		b.Title = w.Spans(heading)
	}
	b.Subtitle = w.Title()
	b.Footer = slices.Concat(w.Title(), []text.Span{{Text: " · "}}, b.Name)
}

func (c *composer) bookTheme(spec game.RulebookSpec, faults *diag.List) book.Theme {
	theme := c.theme()
	if spec.Font.Text != "" {
		theme.Font = c.painter.Font(spec.Font, faults)
	}
	if spec.HeadingFont.Text != "" {
		theme.HeadingFont = c.painter.Font(spec.HeadingFont, faults)
	}
	theme.Size = float64(spec.FontSize)
	theme.Leading = spec.Leading
	theme.TitleSize = float64(spec.TitleSize)
	theme.Hyphenate = spec.Hyphenate
	theme.Justify = spec.Justify
	theme.FillPages = spec.FillPages
	if spec.HeadingSizes != nil {
		for i, size := range spec.HeadingSizes {
			theme.HeadingSizes[i] = float64(size)
		}
	}
	return theme
}

func (c *composer) coverInk() draw.Color {
	if c.edition.Ink == ink.Low {
		return c.painter.Palette["main"]
	}
	return draw.White
}

// rulebookWriter gives a rulebook its words, pictures and figures.
type rulebookWriter struct {
	Words
	ctx context.Context
	shelf
}

func (w rulebookWriter) stopped() bool { return w.ctx.Err() != nil || w.faults.Full() }

func (w rulebookWriter) Spans(p rulebook.Passage) []text.Span {
	if w.stopped() {
		return nil
	}
	in := w.context(w.book.ID.Text + ": " + p.Where)
	in.Setting = w.book.Document.Setting(p)
	in.Setting.Shelf = w.shelf
	in.Keywords = !p.IsTitle()
	spans := w.composer.painter.Writer.Spans(data.Text{Text: p.Text, Pos: p.Pos}, in)
	isOnPaper := w.book.Look == nil || w.book.Look.Page == nil // on a look's own page, the layout judges them
	if isOnPaper && !p.IsBookTitle() {
		checkOnPaper(spans, w.faults)
	}
	return spans
}

func (w rulebookWriter) Picture(path string, pos diag.Pos) *draw.Frame {
	if w.stopped() {
		return nil
	}
	return w.art(data.Text{Text: path, Pos: pos}, w.composer.painter.Palette["text"])
}

func (w rulebookWriter) art(reference data.Text, ink draw.Color) *draw.Frame {
	writer := w.composer.painter.Writer
	picture, _ := writer.Picture(writer.Art.Picture, reference, w.composer.game.Placeholder, w.faults)
	if picture == nil {
		return nil
	}
	return picture.Frame(ink)
}

func (w rulebookWriter) credits() []book.Block {
	language := w.composer.edition.Language
	credits := w.composer.game.Credits
	if language.Credits.Text != "" {
		credits = append(slices.Clip(credits), language.Credits)
	}
	in := w.context("the credits")
	in.Setting = markup.Setting{Links: true}
	var lines []book.Block
	for _, credit := range credits {
		for _, p := range w.composer.painter.Writer.Paragraphs(credit, in) {
			lines = append(lines, &book.Paragraph{Spans: prose.Join([]text.Paragraph{p}), Small: true, Pos: credit.Pos})
		}
	}
	if language.ByMachine {
		lines = append(lines, &book.Paragraph{Spans: w.Word("machine_translated"), Small: true})
	}
	if len(lines) == 0 {
		return nil
	}
	return append([]book.Block{&book.Heading{Level: 3, Spans: w.Word("credits")}}, lines...)
}
