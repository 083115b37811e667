package live

import (
	"context"
	"reflect"
	"slices"

	"playproof/internal/diag"
)

// Sound reports whether the game and its catalogue were read with no error, but for those about single pieces.
// What is drawn of a game that is not sound may lack a great deal.
func (p *Proof) Sound(ctx context.Context) (bool, error) {
	b, err := p.begin(ctx)
	return b.sound, err
}

func isSound(settled *diag.List) bool {
	return !slices.ContainsFunc(settled.Faults(), func(f diag.Fault) bool { return f.Severity == diag.Error && f.Subject.Piece == "" })
}

// With is a proof of the game as an earlier proof loaded it, in p's choice and for as long as p lasts.
// It has something to show while the files are broken.
func (p *Proof) With(earlier *Proof) *Proof {
	l, ok := earlier.loaded.peek()
	if !ok || earlier == p {
		return p
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.standIn != nil && p.standIn.loaded.result.game == l.game {
		return p.standIn
	}
	p.standIn = newProof(p.game, p.revision, p.choice, nil)
	p.standIn.loaded.set(l)
	if b, ok := earlier.begun.peek(); ok && reflect.DeepEqual(earlier.choice, p.choice) { // its catalogue may be what is broken
		p.standIn.begun.set(b)
	}
	return p.standIn
}
