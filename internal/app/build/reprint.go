package build

import (
	"context"
	"fmt"
	"maps"
	"strings"

	"playproof/internal/check"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/pipeline"
	"playproof/internal/press"
	"playproof/internal/press/manifest"
)

// baselines reads a game's earlier manifests, or says why it cannot.
func baselines(g *game.Game, sink output.Sink, since string, faults *diag.List) []manifest.Stored {
	all, err := manifest.Find(sink, since)
	if err != nil {
		faults.AddError(diag.Pos{}, err)
		return nil
	}
	own := manifest.Of(all, g.ID, g.ComponentIDs())
	if len(own) == 0 {
		faults.Add(diag.NoBaseline.Errorf(diag.Pos{File: since}, "this is a build of %s, not of %s", all[0].Game, g.ID))
	}
	return own
}

// reprint is what --since makes of one run.
type reprint struct {
	document *press.Document // nil where no piece has changed
	remark   string          // on why there is none
	changes  *manifest.Changes
	box      *manifest.Manifest // once the document has been printed; nil if there was nothing to compare with
}

// Since compares a run with the order's Since, and sets out what has to be printed again, without writing it.
// The changes are nil where there is no build in the run's language, and the document where no piece has changed.
func Since(ctx context.Context, g *check.Game, run *press.Run, sink output.Sink, o Order) (*manifest.Changes, *press.Document, *diag.List) {
	b := &builder{order: o, game: g, faults: &diag.List{}}
	old := nearestTo(run, baselines(g.Game, sink, o.Since, b.faults))
	if old == nil {
		return nil, nil, b.faults
	}
	r := b.reprint(ctx, run, old)
	return r.changes, r.document, b.faults
}

func nearestTo(run *press.Run, stored []manifest.Stored) *manifest.Stored {
	return manifest.Nearest(stored, run.Language.Code, run.Paper.String(), run.Ink.String())
}

func (b *builder) addReprints(ctx context.Context, sink output.Sink) {
	since := b.order.Since
	stored := baselines(b.game.Game, sink, since, b.faults)
	b.reprints = map[*press.Run]reprint{}
	compared := false
	for _, run := range b.runs {
		old := nearestTo(run, stored)
		if old == nil {
			b.reprints[run] = reprint{remark: since + " has no build in this language, so there is no reprint.pdf"}
			continue
		}
		compared = true
		b.reprints[run] = b.reprint(ctx, run, old)
	}
	if !compared && len(stored) > 0 {
		b.faults.Add(diag.NoBaseline.Errorf(diag.Pos{File: since}, "this is a build in another language").WithHint("add --lang " + stored[0].Language))
	}
}

func (b *builder) reprint(ctx context.Context, run *press.Run, old *manifest.Stored) (r reprint) {
	// Another paper, ink or flag is no change, so the game is compared as it would be with those of the box.
	flags, err := asPrinted(old.Manifest, b.order.Flags)
	if err != nil {
		b.faults.AddError(diag.Pos{File: old.Path}, err)
		return r
	}
	asBox := b.again(ctx, run, flags)
	if asBox == nil {
		return r
	}
	changes := asBox.Changes(old.Manifest)
	r.changes = changes
	r.box = asBox.Manifest()
	if asBox.Paper != run.Paper || !flags.TilesLike(b.order.Flags) {
		changes.ReprintWhole(r.box)
	}
	if b.order.Only == reprintPDF {
		r.box = r.box.WithoutNewBooks(old.Manifest)
	}
	switch since := b.order.Since; {
	case len(changes.Pieces) > 0:
		var found *diag.List
		r.document, found = run.Reprint(ctx, old.Manifest, changes)
		b.faults.Merge(found)
	case changes.Rulebook || len(changes.Books) > 0:
		r.remark = fmt.Sprintf("no piece has changed since %s, so there is no reprint.pdf; %s", since, bookAdvice(changes))
	default:
		r.remark = fmt.Sprintf("nothing has changed on paper since %s, so there is no reprint.pdf", since)
	}
	return r
}

// bookAdvice says what to do about the books that have changed.
func bookAdvice(changes *manifest.Changes) string {
	var steps []string
	if changes.Rulebook {
		steps = append(steps, "print "+rulebook.File()+" again")
	}
	for _, b := range changes.Books {
		switch b.Change {
		case manifest.Added:
			steps = append(steps, "print "+b.File)
		case manifest.Removed:
			steps = append(steps, "take the book "+b.ID+" out")
		default:
			steps = append(steps, "print "+b.File+" again")
		}
	}
	return strings.Join(steps, ", ")
}

// again is a run with other flags, or as it is where the game cannot be printed with those. It is nil once ctx has ended.
func (b *builder) again(ctx context.Context, run *press.Run, flags game.Flags) *press.Run {
	settings := b.game.Printing(nil, flags)
	var runs []*press.Run
	var faults *diag.List // of pages that nobody will print
	switch {
	case settings.Ink != run.Ink:
		runs, faults = pipeline.Impose(ctx, b.game, run.Drawn.Edition.Language, pipeline.Request{Only: reprintPDF, Flags: flags})
	case settings.Paper[0] != run.Paper || !maps.Equal(flags.Recorded(), b.order.Flags.Recorded()):
		runs, faults = press.Impose(ctx, run.Drawn, flags, reprintPDF)
	default:
		return run
	}
	if ctx.Err() != nil {
		b.faults.Add(diag.Interrupted())
		return nil
	}
	if faults.Errors() > 0 {
		return run
	}
	return runs[0]
}

var reprintPDF = game.PDF{Kind: game.ReprintPDF}

// asPrinted is the settings of an earlier build: its paper and ink, and its flags unless given says otherwise.
func asPrinted(old *manifest.Manifest, given game.Flags) (game.Flags, error) {
	recorded := map[string]string{}
	maps.Copy(recorded, old.Flags)
	maps.Copy(recorded, given.Recorded())
	recorded["paper"] = old.Paper
	recorded["ink"] = old.Ink
	return game.FlagsOf(recorded)
}

// redraw prints the game as it was printed for an earlier manifest. It is nil after an error.
func redraw(ctx context.Context, g *check.Game, old *manifest.Manifest, given game.Flags, faults *diag.List) *press.Run {
	flags, err := asPrinted(old, given)
	if err != nil {
		faults.AddError(diag.Pos{}, err)
		return nil
	}
	runs, found := pipeline.ImposeAll(ctx, g, pipeline.Request{Languages: []string{old.Language}, Only: reprintPDF, Flags: flags})
	faults.Merge(found)
	if faults.Errors() > 0 || len(runs) == 0 {
		return nil
	}
	return runs[0]
}
