package edit

import (
	"cmp"
	"slices"

	"playproof/internal/app/live"
	"playproof/internal/app/translate"
	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/internal/press"
	"playproof/internal/source/po"
	"playproof/render/draw"
)

type translatedOrder struct {
	ofLanguage
	Part, Piece string
	Typing      *struct{ ID, Text string } // which is tried, and not saved
}

// translatedPart is a piece's faces or a book's pages, in the language.
type translatedPart struct {
	Faces  []spottedFace `json:"faces"`
	Faults []textFault   `json:"faults"`
}

type spottedFace struct {
	Face  live.Face `json:"face"`
	Spots []spot    `json:"spots"`
}

// spot is where some texts are printed.
type spot struct {
	Box   [4]float64 `json:"box"`   // as a pagePlace's
	Texts []string   `json:"texts"` // their ids
}

func drawTranslated(c *call, order translatedOrder) (drawn translatedPart, err error) {
	language, err := c.language(order.Language)
	if typing := order.Typing; typing != nil && err == nil {
		err = c.translate(language, po.Translation{Source: po.Source{Key: keyFrom(typing.ID)}, Texts: []string{typing.Text}})
	}
	if err != nil {
		return drawn, err
	}
	err = c.look(live.Choice{Language: language.Code}, func(p *live.Proof) error {
		g, err := c.gameOf(p)
		if err != nil {
			return err
		}
		faces, faults := []spottedFace{}, &diag.List{}
		if component := g.Component(order.Part); component != nil {
			faces, faults, err = c.translatedPiece(p, component, order.Piece)
		} else if book := g.Book(order.Part); book != nil {
			faces, faults, err = c.translatedBook(p, book, language)
		}
		if err != nil {
			return err
		}
		drawn.Faces = faces
		drawn.Faults, err = c.textFaults(language, faults)
		return err
	})
	return drawn, err
}

func (c *call) translatedPiece(p *live.Proof, component *game.Component, id string) ([]spottedFace, *diag.List, error) {
	faces := []spottedFace{}
	piece, err := p.Piece(c.ctx, component.ID.Text, slices.Index(component.Cards, component.Card(id)))
	if piece == nil {
		return faces, &diag.List{}, err
	}
	ready, err := p.Press(c.ctx)
	if err != nil {
		return nil, nil, err
	}
	for side, face := range piece.Faces {
		faces = append(faces, spottedFace{face, spotsOf(ready.Drawn.Survey(piece.Card, side), face.Frame.Size)})
	}
	return faces, piece.Faults, nil
}

func spotsOf(layers []*paint.Layer, size draw.Size) []spot {
	spots := []spot{}
	for _, layer := range layers {
		for _, element := range layer.Elements {
			if !element.Drawn || len(element.Passages) == 0 {
				continue
			}
			box := element.Outer
			if len(element.Lines) > 0 {
				box = element.Lines[0]
			}
			for _, line := range element.Lines {
				box = box.Union(line)
			}
			s := spot{Box: shareOf(element.OnPiece.ApplyRect(box), size)}
			for _, passage := range element.Passages {
				s.Texts = append(s.Texts, idOf(catalogue.KeyOf(passage)))
			}
			spots = append(spots, s)
		}
	}
	return spots
}

func (c *call) translatedBook(p *live.Proof, of *game.Book, language catalogue.Language) ([]spottedFace, *diag.List, error) {
	faces := []spottedFace{}
	books, err := p.Books(c.ctx)
	at := slices.IndexFunc(books, func(b live.Book) bool { return b.PDF == of.PDF() })
	if at < 0 {
		return faces, &diag.List{}, err
	}
	sheet, err := c.worksheet(language.Code)
	if err != nil {
		return nil, nil, err
	}
	lines, err := c.entryLines(language)
	if err != nil {
		return nil, nil, err
	}
	written := writtenIn(sheet.Items)
	for _, page := range books[at].Pages {
		spots := []spot{}
		for _, place := range press.Places(draw.Page{Size: page.Frame.Size, Items: page.Frame.Items}) {
			texts := written.at(place.Source)
			if len(texts) == 0 && place.Translation.Line > 0 {
				texts = []string{idOf(po.Key{ID: keyFrom(lines.idAt(place.Translation.Line)).ID})}
			}
			if len(texts) > 0 {
				spots = append(spots, spot{shareOf(place.Box, page.Frame.Size), texts})
			}
		}
		faces = append(faces, spottedFace{page, spots})
	}
	return faces, books[at].Faults, nil
}

// written has the texts that start on each line of the game's files.
type written map[diag.Pos][]writtenText

type writtenText struct {
	column int
	id     string
}

func writtenIn(items []translate.Item) written {
	w := written{}
	for _, item := range items {
		for _, s := range item.Sightings {
			text := writtenText{s.Pos.Col, idOf(item.Key)}
			if line := lineOf(s.Pos); line.Line > 0 && !slices.Contains(w[line], text) {
				w[line] = append(w[line], text)
			}
		}
	}
	return w
}

func lineOf(pos diag.Pos) diag.Pos {
	pos.Col = 0
	return pos
}

// at is the text that starts nearest to a place on its line, if there is any.
func (w written) at(pos diag.Pos) []string {
	texts := w[lineOf(pos)]
	if len(texts) == 0 {
		return nil
	}
	distance := func(t writtenText) int { return max(t.column-pos.Col, pos.Col-t.column) }
	nearest := slices.MinFunc(texts, func(a, b writtenText) int { return cmp.Compare(distance(a), distance(b)) })
	return []string{nearest.id}
}
