package compose

import (
	"context"

	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/load/edition"
	"playproof/internal/load/game"
)

// Begin is Draw with no part and no book, for whoever wants only a few Pieces.
func Begin(ctx context.Context, e *edition.Edition, drawings paint.Drawers) (*Drawn, *diag.List) {
	return Draw(ctx, e, drawings, game.PDF{Kind: game.CalibrationPDF})
}

// Pieces draws one card as Draw would, whether or not it is in d. After a fault there may be none.
func (d *Drawn) Pieces(ctx context.Context, card *game.Card) ([]Piece, *diag.List) {
	alone := *card.Of
	alone.Cards = []*game.Card{card}
	part, faults := d.composer.part(ctx, &alone)
	return part.Pieces, faults
}
