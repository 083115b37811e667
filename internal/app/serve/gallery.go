package serve

import (
	"cmp"
	"context"
	"strconv"

	"playproof/internal/app/live"
	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/game"
	"playproof/internal/press"
)

// gallery describes all that there is to look at. Nothing is painted until the page asks for it.
type gallery struct {
	Sections []section           `json:"sections"`
	Cuts     map[string]live.Cut `json:"cuts"` // few, so faces name them

	held []live.Face // so that they can be painted
}

// section is a component's pieces, a book's pages, or a PDF's.
type section struct {
	Key   string `json:"key"`
	ID    string `json:"id"`
	Kind  string `json:"kind"` // a component's, "rulebook" or "pdf"
	Title string `json:"title"`
	Note  string `json:"note,omitempty"`
	Items []item `json:"items"`
}

// item is a piece or a page.
type item struct {
	Key    string      `json:"key"`
	ID     string      `json:"id"`
	Title  string      `json:"title"`
	Copies int         `json:"copies,omitempty"`
	Source string      `json:"source,omitempty"`
	Fields [][2]string `json:"fields,omitempty"`
	Text   string      `json:"text,omitempty"` // as printed
	Faces  []face      `json:"faces"`
}

func itemKey(piece diag.Subject) string { return piece.Component + "/" + piece.Piece }

type face struct {
	Name string `json:"name,omitempty"`
	Hash string `json:"hash"`
	Cut  string `json:"cut"`
}

func newGallery() *gallery { return &gallery{Sections: []section{}, Cuts: map[string]live.Cut{}} }

func (g *gallery) fill(ctx context.Context, from *live.Proof, run *press.Run, words compose.Words) error {
	for _, part := range run.Drawn.Parts {
		pieces, err := from.Pieces(ctx, part.ID.Text, 0, len(part.Cards))
		if err != nil {
			return err
		}
		g.Sections = append(g.Sections, g.component(part.Component, prose.Plain(words.Name(part.Component)), pieces))
	}
	books, err := from.Books(ctx)
	for _, book := range books {
		g.Sections = append(g.Sections, g.book(book))
	}
	for _, d := range run.Documents {
		s := section{Key: "pdf:" + d.PDF.Name(), ID: d.PDF.Name(), Kind: "pdf", Title: prose.Plain(d.Title), Note: prose.Plain(d.Advice)}
		s.Items = g.pages(s.Key, from.Pages(d.Pages))
		g.Sections = append(g.Sections, s)
	}
	return err
}

func (g *gallery) component(c *game.Component, title string, pieces []live.Piece) section {
	id := c.ID.Text
	s := section{Key: id, ID: id, Kind: c.Kind.String(), Title: title, Items: []item{}}
	for _, piece := range pieces {
		card := piece.Card
		if len(piece.Faces) == 0 {
			continue
		}
		it := item{
			Key: itemKey(card.Subject()), ID: card.ID, Title: cmp.Or(piece.Title, card.ID), Copies: card.Copies,
			Text: live.Text(piece.Faces...), Faces: g.faces(piece.Faces...),
		}
		if it.Title == id { // a board or a box, which has no name of its own
			it.Title = s.Title
		}
		if row := card.Fields.Pos; row.File != "" {
			it.Source = diag.Pos{File: row.File, Tab: row.Tab, Line: row.Line}.String()
		}
		for key, value := range card.Fields.Entries {
			if text := value.String(); text != "" {
				it.Fields = append(it.Fields, [2]string{key.Text, text})
			}
		}
		s.Items = append(s.Items, it)
	}
	return s
}

func (g *gallery) book(b live.Book) section {
	s := section{Key: "book:", ID: b.PDF.Name(), Kind: "rulebook", Title: b.Title}
	if b.PDF.Kind != game.RulebookPDF {
		s.Key += s.ID
	}
	s.Items = g.pages(s.Key, b.Pages)
	for i, page := range b.Pages {
		s.Items[i].Text = live.Text(page)
	}
	return s
}

func (g *gallery) pages(key string, pages []live.Face) []item {
	items := make([]item, len(pages))
	for i, page := range pages {
		id := strconv.Itoa(i + 1)
		items[i] = item{Key: key + "/" + id, ID: id, Title: "Page " + id, Faces: g.faces(page)}
	}
	return items
}

func (g *gallery) faces(of ...live.Face) (faces []face) {
	g.held = append(g.held, of...)
	for _, f := range of {
		g.Cuts[f.Cut.Key] = f.Cut
		faces = append(faces, face{Name: f.Name, Hash: f.Hash, Cut: f.Cut.Key})
	}
	return faces
}
