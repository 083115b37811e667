package compose

import (
	"context"
	"slices"

	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/load/game"
)

// Part is a component, drawn.
type Part struct {
	*game.Component
	Pieces []Piece // without those that a fault left undrawn. A card that prints its copies' numbers has one for each
}

func (c *composer) part(ctx context.Context, component *game.Component) (*Part, *diag.List) {
	pieces := make([]Piece, len(component.Cards))
	faults := diag.Gather(ctx, len(pieces), func(_ context.Context, i int) *diag.List {
		subject := c.subject(component.Cards[i], 0)
		pieces[i] = c.watchedFront(component.Cards[i], subject)
		return subject.Faults
	})
	pieces = slices.DeleteFunc(pieces, func(p Piece) bool { return p.Faces == nil })
	if component.Back.Given() && !faults.Full() {
		faults.Merge(c.backs(ctx, pieces))
	}
	if slices.ContainsFunc(pieces, Piece.isNumbered) && !faults.Full() {
		pieces = c.copies(ctx, pieces, faults)
	}
	return &Part{component, pieces}, faults
}

// backs draws each different back once, while there are few; it goes in order so that the sharing never varies.
func (c *composer) backs(ctx context.Context, pieces []Piece) *diag.List {
	const mostShared = 24
	faults := &diag.List{}
	var shared []*sharedBack
	var own []Piece
	for _, piece := range pieces {
		if ctx.Err() != nil || faults.Full() {
			return faults
		}
		subject := c.subject(piece.Card, 0)
		i := slices.IndexFunc(shared, func(back *sharedBack) bool { return back.serves(piece, subject.Scope) })
		switch {
		case i >= 0:
			piece.Faces[1] = shared[i].of.Faces[1]
		case len(shared) == mostShared:
			own = append(own, piece)
		default:
			shared = append(shared, c.sharedBack(piece, subject))
			faults.Merge(subject.Faults)
		}
	}
	faults.Merge(diag.Gather(ctx, len(own), func(_ context.Context, i int) *diag.List {
		subject := c.subject(own[i].Card, 0)
		own[i].Faces[1] = c.watchedBack(own[i], subject)
		return subject.Faults
	}))
	return faults
}

// sharedBack serves every card that agrees with its own on the names that it read.
type sharedBack struct {
	of    Piece
	scope *formula.Scope
	read  []string
}

func (c *composer) sharedBack(piece Piece, subject paint.Subject) *sharedBack {
	back := &sharedBack{of: piece, scope: subject.Scope}
	for _, name := range c.edition.Back(piece.Card).Read {
		back.reads(name)
	}
	subject.Scope = subject.Scope.Watch(back.reads)
	piece.Faces[1] = c.watchedBack(piece, subject)
	return back
}

func (b *sharedBack) reads(name string) {
	_, isField := b.of.Fields.Lookup(name)
	if (isField || name == "card") && !slices.Contains(b.read, name) {
		b.read = append(b.read, name)
	}
}

func (b *sharedBack) serves(p Piece, scope *formula.Scope) bool {
	differs := func(name string) bool {
		mine, _ := b.scope.Lookup(name)
		theirs, _ := scope.Lookup(name)
		return mine.Kind != theirs.Kind || mine.String() != theirs.String()
	}
	return p.isCutLike(b.of) && !slices.ContainsFunc(b.read, differs)
}

// isCutLike reports whether a back that fits the other piece fits this one.
func (p Piece) isCutLike(other Piece) bool {
	mine, theirs := p.Cut.Shape, other.Cut.Shape
	sameOutline := mine.Kind == theirs.Kind && slices.Equal(mine.Path.Points, theirs.Path.Points)
	return p.Cut.Size == other.Cut.Size && sameOutline && p.backSafe == other.backSafe
}
