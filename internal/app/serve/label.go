package serve

import (
	"cmp"
	"strconv"

	"playproof/internal/app/live"
	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/game"
	"playproof/internal/press"
	"playproof/internal/source/data"
)

// The kinds of section besides those of components, and how their keys start.
const (
	bookKind, bookPrefix = "rulebook", "book:"
	pdfKind, pdfPrefix   = "pdf", "pdf:"
)

// heading names a section: a component's pieces, a book's pages, or a PDF's.
type heading struct {
	Key   string `json:"key"`
	ID    string `json:"id"`
	Kind  string `json:"kind"`
	Title string `json:"title"`
	Note  string `json:"note,omitempty"`
}

func componentHeading(drawn *compose.Drawn, c *game.Component) heading {
	return heading{Key: c.ID.Text, ID: c.ID.Text, Kind: c.Kind.String(), Title: prose.Plain(drawn.Words(&diag.List{}).Name(c))}
}

func bookHeading(b live.Book) heading {
	h := heading{Key: bookPrefix, ID: b.PDF.Name(), Kind: bookKind, Title: b.Title}
	if b.PDF.Kind != game.RulebookPDF {
		h.Key += h.ID
	}
	return h
}

func pdfHeading(d *press.Document) heading {
	return heading{Key: pdfPrefix + d.PDF.Name(), ID: d.PDF.Name(), Kind: pdfKind, Title: prose.Plain(d.Title), Note: prose.Plain(d.Advice)}
}

// label names a piece or a page.
type label struct {
	Key    string      `json:"key"`
	ID     string      `json:"id"`
	Title  string      `json:"title"`
	Copies *int        `json:"copies,omitempty"` // nil for a page
	Source string      `json:"source,omitempty"`
	Fields [][2]string `json:"fields,omitempty"`
}

func itemKey(piece diag.Subject) string { return piece.Component + "/" + piece.Piece }

// cardLabel is for a card that has been drawn, since it has its title as printed.
func cardLabel(drawn *compose.Drawn, card *game.Card, in heading) label {
	l := label{Key: itemKey(card.Subject()), ID: card.ID, Title: cmp.Or(drawn.PieceName(card), card.ID), Copies: new(card.Copies)}
	if card.CopyNumber() > 1 { // a card stands for its first
		l.Key = in.Key + "/" + card.ID
	}
	if l.Title == in.ID { // a board or a box, which has no name of its own
		l.Title = in.Title
	}
	return l
}

// with adds the card's place and its fields, as spell gives them.
func (l label) with(card *game.Card, spell func(*game.Card, data.Value) string) label {
	if row := card.Fields.Pos; row.File != "" {
		l.Source = diag.Pos{File: row.File, Tab: row.Tab, Line: row.Line}.String()
	}
	for key, value := range card.Fields.Entries {
		if text := spell(card, value); text != "" {
			l.Fields = append(l.Fields, [2]string{key.Text, text})
		}
	}
	return l
}

func typed(_ *game.Card, field data.Value) string { return field.String() }

func pageLabel(in heading, index int) label {
	id := strconv.Itoa(index + 1)
	return label{Key: in.Key + "/" + id, ID: id, Title: "Page " + id}
}
