package live

import (
	"context"
	"slices"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/parallel"
	"playproof/internal/pipeline"
	"playproof/internal/press"
)

// Piece is a card as it would print. Of numbered copies, it has the first.
type Piece struct {
	Card   *game.Card
	Title  string     // as printed, or "" if it has none
	Faces  []Face     // none where a fault left it undrawn
	Faults *diag.List // of its row, and of drawing it
}

// Piece draws one card of a component, by its index among the Cards. It is nil where there is none.
func (p *Proof) Piece(ctx context.Context, component string, row int) (*Piece, error) {
	pieces, err := p.Pieces(ctx, component, row, row+1)
	if len(pieces) == 0 {
		return nil, err
	}
	return &pieces[0], nil
}

// Pieces draws a component's Cards[from:to], as far as there are any.
func (p *Proof) Pieces(ctx context.Context, component string, from, to int) ([]Piece, error) {
	b, err := p.begin(ctx)
	if err != nil || b.press == nil || b.game.Component(component) == nil {
		return nil, err
	}
	cards := b.game.Component(component).Cards
	to = min(max(to, 0), len(cards))
	cards = cards[min(max(from, 0), to):to]

	ctx, stop := p.revision.within(ctx)
	defer stop()
	pieces := make([]Piece, len(cards))
	parallel.Each(len(cards), func(i int) {
		if ctx.Err() == nil {
			pieces[i] = p.piece(ctx, b, cards[i])
		}
	})
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return pieces, nil
}

func (p *Proof) piece(ctx context.Context, b begun, card *game.Card) Piece {
	if known, ok := p.pieces.Load(card); ok {
		return known.(Piece)
	}
	drawn, faults := b.press.Drawn.Pieces(ctx, card)
	piece := Piece{Card: card, Title: b.press.Drawn.PieceName(card)}
	if len(drawn) > 0 {
		piece.Faces = p.faces(b.press, drawn[0], faults)
	}
	faults.Add(b.ofRows[card.Subject()]...)
	piece.Faults = pipeline.Settle(p.game.ID, b.game, faults)
	if ctx.Err() == nil {
		p.pieces.Store(card, piece)
	}
	return piece
}

// Faces shows a piece of the Run.
func (p *Proof) Faces(run *press.Run, piece compose.Piece) []Face {
	return p.faces(run.Press, piece, &diag.List{}) // Faults has them
}

func (p *Proof) faces(on *press.Press, piece compose.Piece, faults *diag.List) (faces []Face) {
	settings := p.settingsOf(on, piece.Of)
	bleed := float64(settings.Bleed)
	if slices.Contains([]game.Kind{game.Sheets, game.Board}, piece.Of.Kind) {
		bleed = 0
	}
	for side, frame := range on.Faces(piece, settings.Mark, faults) {
		if frame != nil {
			faces = append(faces, p.face(piece.FaceName(side), frame, piece.FaceCut(side), bleed))
		}
	}
	return faces
}

func (p *Proof) settingsOf(on *press.Press, c *game.Component) *game.Print {
	known, ok := p.settings.Load(c)
	if !ok {
		known, _ = p.settings.LoadOrStore(c, new(on.Settings(c)))
	}
	return known.(*game.Print)
}
