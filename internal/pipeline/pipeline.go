// Package pipeline calls the stages in their order: load, check, compose, impose, write.
// Each gives a new value and its faults, which are joined here. A stage goes on from
// whatever the last one made, so that one run reports all that is wrong.
package pipeline

import (
	"context"

	"playproof/internal/check"
	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/edition"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/press"
)

// Request says what to print of a game.
type Request struct {
	Languages []string // none for the one that the game is written in
	Only      game.PDF
	Flags     game.Flags
	Progress  func(what string, done, total int) // may be nil
	Memory    *compose.Memory                    // of the faces of an earlier load; may be nil
}

// Report tells how far a task has come. total is 0 where there is nothing to count.
func (r Request) Report(what string, done, total int) {
	if r.Progress != nil {
		r.Progress(what, done, total)
	}
}

// Check loads a game and checks it. The game is nil where there is nothing to go on from.
func Check(ctx context.Context, source game.Source, o game.Options) (*check.Game, *diag.List) {
	loaded, faults := game.Load(ctx, source, o)
	if loaded == nil || faults.Full() {
		return nil, faults
	}
	checked, found := check.Run(ctx, loaded)
	if !goesOn(ctx, faults, found) {
		return nil, faults
	}
	return checked, faults
}

// Compose loads one edition of a game and draws it. That is nil where there is nothing to go on from.
func Compose(ctx context.Context, g *check.Game, language catalogue.Translation, r Request) (*compose.Drawn, *diag.List) {
	r.Report(g.ID+": drawing "+language.Code, 0, 0)
	loaded, faults := edition.Load(ctx, g.Game, language, g.Printing(nil, r.Flags).Ink)
	drawn, found := r.Memory.Draw(ctx, loaded, g.Engine.Drawings(), r.Only)
	if !goesOn(ctx, faults, found) {
		return nil, faults
	}
	return drawn, faults
}

// Impose is Compose, and then the pages on each paper.
func Impose(ctx context.Context, g *check.Game, language catalogue.Translation, r Request) ([]*press.Run, *diag.List) {
	drawn, faults := Compose(ctx, g, language, r)
	if drawn == nil {
		return nil, faults
	}
	runs, found := press.Impose(ctx, drawn, r.Flags, r.Only)
	if !goesOn(ctx, faults, found) {
		return nil, faults
	}
	return runs, faults
}

// ImposeAll is Impose for each language of the request.
func ImposeAll(ctx context.Context, g *check.Game, r Request) (all []*press.Run, faults *diag.List) {
	languages, faults := catalogue.Load(g.Game, r.Languages)
	for _, language := range languages {
		runs, found := Impose(ctx, g, language, r)
		if !goesOn(ctx, faults, found) {
			return nil, faults
		}
		all = append(all, runs...)
	}
	return all, faults
}

// PDF is a document as a file for output.Write.
func PDF(path string, d *press.Document) output.File {
	return output.File{Path: path, Kind: output.PDF, Write: d.Write}
}

// goesOn adds a stage's faults to those before it, and reports whether the stage came to its end.
func goesOn(ctx context.Context, faults, found *diag.List) bool {
	faults.Merge(found)
	if ctx.Err() != nil {
		faults.Add(diag.Interrupted())
	}
	return !faults.Full()
}
