package compose

import (
	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/load/game"
)

// Survey draws one of a card's faces again, by its index in Piece.Faces, and says where each element is.
// A card has one layer; a board has its template first, and then those of its map. There are none where nothing can be drawn.
func (d *Drawn) Survey(card *game.Card, face int) []*paint.Layer {
	survey := &paint.Survey{}
	c := newComposer(d.Edition, d.composer.drawings, &diag.List{})
	if writer := c.painter.Writer; writer.Translator != nil {
		writer.Translator = survey.Hearing(writer.Translator)
	}
	subject := c.subject(card, 0)
	subject.Survey = survey
	piece := c.front(card, subject)
	switch {
	case face < 0 || face >= len(piece.Faces):
		return nil
	case len(piece.Faces) > 2:
		return survey.Layers[face : face+1]
	case face == 1:
		survey.Layers = nil
		c.back(piece, subject)
	}
	return survey.Layers
}
