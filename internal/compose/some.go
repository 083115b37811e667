package compose

import (
	"context"
	"strings"

	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/lazy"
	"playproof/internal/load/edition"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
)

// Begin is Draw with no part and no book, for whoever wants only a few Pieces.
func (m *Memory) Begin(ctx context.Context, e *edition.Edition, drawings paint.Drawers) (*Drawn, *diag.List) {
	return m.Draw(ctx, e, drawings, game.PDF{Kind: game.CalibrationPDF})
}

// Pieces draws one card as Draw would, whether or not it is in d. After a fault there may be none.
func (d *Drawn) Pieces(ctx context.Context, card *game.Card) ([]Piece, *diag.List) {
	alone := *card.Of
	alone.Cards = []*game.Card{card}
	part, faults := d.composer.part(ctx, &alone)
	return part.Pieces, faults
}

var placeholder = lazy.Regexp(`(?s)\{\{.*?\}\}`)

// FilledIn is a card's field as it was typed, but with the words that its placeholders print.
func (d *Drawn) FilledIn(card *game.Card, field data.Value) string {
	typed := field.String()
	if !strings.Contains(typed, "{{") {
		return typed
	}
	return placeholder().ReplaceAllStringFunc(typed, func(one string) string {
		in := prose.Context{Scope: card.Scope(d.Edition.Scope), Where: card.Name(), Faults: &diag.List{}}
		spans := d.composer.painter.Writer.Spans(data.Text{Text: one, Pos: field.Pos}, in)
		if in.Faults.Errors() > 0 { // such as a name that only the template gives
			return one
		}
		return prose.Plain(spans)
	})
}
