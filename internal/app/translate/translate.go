// Package translate keeps a game's catalogues in step with its text.
package translate

import (
	"context"

	"playproof/internal/check"
	"playproof/internal/diag"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/pipeline"
	"playproof/render/impose"
	"playproof/render/ink"
)

// Order says which catalogues to bring up to date.
type Order struct {
	Languages []string // none for all that the game has
	DryRun    bool     // only reports on them
}

// Game brings a game's catalogues up to date.
func Game(ctx context.Context, source game.Source, sink output.Sink, o Order) ([]Status, *diag.List) {
	g, faults := pipeline.Check(ctx, source, game.Options{})
	var catalogues []Status
	if g != nil {
		catalogues, faults = update(ctx, g, sink, o, faults)
	}
	return catalogues, pipeline.Settle(source.ID, g, faults)
}

func update(ctx context.Context, g *check.Game, sink output.Sink, o Order, faults *diag.List) ([]Status, *diag.List) {
	languages := catalogue.Targets(g.Game, o.Languages, faults)
	if len(languages) == 0 {
		return nil, faults
	}
	x, faults := record(ctx, g, faults)
	if faults.Errors() > 0 {
		return nil, faults
	}
	return x.update(ctx, sink, languages, o.DryRun, faults), faults
}

// record prints a game to learn its texts, and adds to the faults so far. Some texts may be missing if there is an error.
func record(ctx context.Context, g *check.Game, faults *diag.List) (*extract, *diag.List) {
	x := newExtract(g.Game)
	_, printing := pipeline.Impose(ctx, g, x.language(""), pipeline.Request{})
	faults.Merge(printing)
	// Any other error may hide texts, and their translations would then be marked as obsolete.
	faults = faults.Excused()
	if faults.Errors() == 0 {
		faults.Merge(x.recordParts(ctx, g))
	}
	return x, faults
}

// recordParts prints each part alone, to learn where each text belongs, and in each ink, since a template
// may have words that only one prints. It has faults only where the printing was cut short.
func (x *extract) recordParts(ctx context.Context, g *check.Game) *diag.List {
	var parts []game.PDF
	for _, b := range g.Books {
		parts = append(parts, b.PDF())
	}
	for _, id := range g.ComponentIDs() {
		parts = append(parts, game.PDF{Kind: game.ComponentPDF, Component: id})
	}
	for _, in := range []ink.Ink{ink.Color, ink.Low, ink.Gray} {
		for _, part := range parts {
			request := pipeline.Request{Only: part, Flags: game.Flags{}.On(impose.A4).In(in)}
			if _, faults := pipeline.Impose(ctx, g, x.language(part.Name()), request); faults.Full() {
				return faults
			}
		}
	}
	return nil
}
