package compose

import (
	"context"
	"slices"

	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/render/draw"
)

// byCopy says which sides of a card may differ from copy to copy. Drawing the first copy finds that out,
// so that a card which does not ask for its copy's number is drawn once.
type byCopy struct{ front, back bool }

func (p Piece) isNumbered() bool { return p.byCopy != nil && *p.byCopy != byCopy{} }

func (c *composer) watchedFront(card *game.Card, subject paint.Subject) Piece {
	if card.Copies < 2 {
		return c.front(card, subject)
	}
	sides := &byCopy{front: c.edition.Front(card).ByCopy, back: c.edition.Back(card).ByCopy}
	subject.Scope = card.WatchCopies(subject.Scope, &sides.front)
	piece := c.front(card, subject)
	piece.byCopy = sides
	return piece
}

func (c *composer) watchedBack(piece Piece, subject paint.Subject) *draw.Frame {
	if piece.byCopy != nil {
		subject.Scope = piece.WatchCopies(subject.Scope, &piece.byCopy.back)
	}
	return c.back(piece, subject)
}

// copies replaces each numbered card by a piece for each of its copies.
func (c *composer) copies(ctx context.Context, cards []Piece, faults *diag.List) (pieces []Piece) {
	for _, card := range cards {
		if !card.isNumbered() {
			pieces = append(pieces, card)
			continue
		}
		for number := 1; number <= card.Copies; number++ {
			one := card
			one.Card = card.Copy(number)
			pieces = append(pieces, one)
		}
	}
	ofFirstCopies := troublesIn(faults)
	faults.Merge(diag.Gather(ctx, len(pieces), func(_ context.Context, i int) *diag.List {
		if pieces[i].CopyNumber() == 1 {
			return nil
		}
		subject := c.subject(pieces[i].Card, 0)
		pieces[i] = c.laterCopy(pieces[i], subject)
		own := diag.About(pieces[i].Subject())
		own.Add(slices.DeleteFunc(subject.Faults.Faults(), func(f diag.Fault) bool { return ofFirstCopies[troubleOf(f)] })...)
		return own
	}))
	return slices.DeleteFunc(pieces, func(p Piece) bool { return p.Faces == nil })
}

// trouble is what a fault has in common with the same one on another copy.
type trouble struct {
	pos      diag.Pos
	code     diag.Code
	severity diag.Severity
}

func troubleOf(f diag.Fault) trouble { return trouble{f.Pos, f.Code, f.Severity} }

func troublesIn(faults *diag.List) map[trouble]bool {
	all := map[trouble]bool{}
	for _, f := range faults.Faults() {
		all[troubleOf(f)] = true
	}
	return all
}

// laterCopy draws again those sides of the first copy that differ.
func (c *composer) laterCopy(first Piece, subject paint.Subject) Piece {
	piece := c.front(first.Card, subject)
	if len(piece.Faces) != 2 {
		return piece
	}
	if !first.byCopy.front {
		piece.Faces[0] = first.Faces[0]
	}
	piece.Faces[1] = first.Faces[1]
	if first.byCopy.back || !piece.isCutLike(first) {
		piece.Faces[1] = c.back(piece, subject)
	}
	return piece
}
