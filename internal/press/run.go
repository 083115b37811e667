package press

import (
	"context"
	"slices"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/render/impose"
)

// Run is what one output folder holds: an edition on a paper. It never changes.
type Run struct {
	*Press
	Documents []*Document // those that were asked for, and have pages

	main     []*Document // the books and the components, as far as they were drawn
	recorder *recorder
}

// Impose is the fourth stage: it sets an edition out on each paper of its settings, as one of its PDFs or as all.
// The pages of a reprint come later, from Reprint.
func Impose(ctx context.Context, drawn *compose.Drawn, flags game.Flags, only game.PDF) (runs []*Run, faults *diag.List) {
	faults = &diag.List{}
	shared := &recorder{}
	papers := drawn.Edition.Game.Printing(nil, flags).Paper
	for i, paper := range papers {
		if slices.Contains(papers[:i], paper) {
			continue
		}
		run := &Run{Press: New(drawn, paper, flags), recorder: shared}
		run.impose(ctx, only, faults)
		runs = append(runs, run)
	}
	return runs, faults
}

func (r *Run) impose(ctx context.Context, only game.PDF, faults *diag.List) {
	if faults.Full() {
		return
	}
	faults.AddError(diag.Pos{}, r.Game.CheckStock(r.flags))
	faults.Merge(r.imposeMain(ctx, only))
	if ctx.Err() != nil || faults.Full() {
		return
	}
	j := r.job(ctx, diag.Subject{})
	for _, d := range slices.Concat(r.main, j.others(r.main, only)) {
		if len(d.Pages) > 0 && (only.All() || d.PDF == only) {
			r.Documents = append(r.Documents, j.described(d))
		}
	}
	faults.Merge(j.faults)
}

func (r *Run) imposeMain(ctx context.Context, only game.PDF) *diag.List {
	press := *r.Press
	if only.Kind == game.PiecesPDF || only.Kind == game.ReprintPDF {
		// The stock and the skipped places are then for a few pieces, and need not suit the others.
		press.flags = r.flags.OnFreshSheets()
	}
	numbering := r.job(ctx, diag.Subject{})
	books, parts := numbering.numbered(leavesOf), r.Drawn.Parts
	main := make([]*Document, len(books)+len(parts))
	faults := diag.Gather(ctx, len(main), func(ctx context.Context, i int) *diag.List {
		if i < len(books) {
			j := r.job(ctx, books[i].Of.Subject())
			main[i] = j.book(books[i])
			return j.faults
		}
		part := parts[i-len(books)]
		j := press.job(ctx, diag.Subject{Component: part.ID.Text})
		main[i] = j.part(part)
		return j.faults
	})
	r.main = slices.DeleteFunc(main, func(d *Document) bool { return d == nil })
	faults.Merge(numbering.faults)
	return faults
}

// others are the documents besides the main ones.
func (j *job) others(main []*Document, only game.PDF) (others []*Document) {
	wanted := func(kind game.PDFKind, usually bool) bool { return only.Kind == kind || only.All() && usually }
	settings := j.Settings(nil)
	for _, d := range main {
		if len(d.boards) > 0 {
			others = append(others, j.whole(d))
		}
	}
	if wanted(game.CompletePDF, true) {
		others = append(others, j.complete(main))
	}
	if wanted(game.PiecesPDF, true) && len(settings.Pieces) > 0 {
		others = append(others, j.chosen())
	}
	if wanted(game.CalibrationPDF, settings.Calibration) {
		others = append(others, j.calibration())
	}
	return others
}

// Document is one of the Documents, or nil.
func (r *Run) Document(pdf game.PDF) *Document {
	for _, d := range r.Documents {
		if d.PDF == pdf {
			return d
		}
	}
	return nil
}

// UsesPrinter reports whether the user's printer has moved the backs of any component.
func (r *Run) UsesPrinter() bool {
	return slices.ContainsFunc(r.main, func(d *Document) bool {
		if d.part == nil || !d.twoSided() {
			return false
		}
		return r.Game.UsesPrinter(d.part.Component, r.flags) && r.Settings(d.part.Component).Layout != impose.Single
	})
}
