// Package build is the commands build, check, diff and printed.
package build

import (
	"context"
	"fmt"
	"slices"

	"playproof/internal/check"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/pipeline"
	"playproof/internal/press"
)

// Order says what to build.
type Order struct {
	pipeline.Request
	Out    string
	Since  string // an earlier output folder or a manifest, for reprint.pdf
	Strict bool   // warnings fail
}

// Result is how one game fared.
type Result struct {
	Game       string   `json:"game"`
	OK         bool     `json:"ok"`
	Components int      `json:"components"`
	Pieces     int      `json:"pieces"`
	Accepted   int      `json:"accepted,omitempty"` // faults that game.yaml accepts
	Files      []File   `json:"files"`
	Remarks    []string `json:"notes,omitempty"`

	Faults *diag.List `json:"-"`
	// Unknown is set where the game has no such PDF as Only names.
	Unknown error `json:"-"`
}

// File is one that was written.
type File struct {
	Path  string `json:"path"`
	Pages int    `json:"pages,omitempty"`
}

// Check finds all that Game would, and writes nothing.
func Check(ctx context.Context, source game.Source, o Order) *Result {
	b := prepare(ctx, source, o)
	b.judge()
	return b.result
}

// Game builds one game. Unless it passes in every language, nothing is written.
func Game(ctx context.Context, source game.Source, sink output.Sink, o Order) *Result {
	b := prepare(ctx, source, o)
	if o.Since != "" && len(b.runs) > 0 && b.faults.Errors() == 0 {
		b.addReprints(ctx, sink)
	}
	if b.judge() {
		b.write(ctx, sink)
	}
	return b.result
}

// builder is one game on its way to paper.
type builder struct {
	order  Order
	game   *check.Game // nil if it could not be read
	runs   []*press.Run
	faults *diag.List
	result *Result

	reprints map[*press.Run]reprint
}

func prepare(ctx context.Context, source game.Source, o Order) *builder {
	b := &builder{order: o, result: &Result{Game: source.ID, Files: []File{}}}
	b.game, b.faults = pipeline.Check(ctx, source, game.Options{})
	if b.game == nil {
		return b
	}
	if err := b.game.Has(o.Only); err != nil && b.faults.Errors() == 0 {
		b.result.Unknown = err
		return b
	}
	b.result.Components = len(b.game.Components)
	for _, c := range b.game.Components {
		b.result.Pieces += c.Total()
	}
	runs, found := pipeline.ImposeAll(ctx, b.game, o.Request)
	b.runs = runs
	b.faults.Merge(found)
	b.checkPages()
	b.result.Remarks = fallbacks(ctx, b.game, runs, o.Flags)
	if slices.ContainsFunc(runs, (*press.Run).UsesPrinter) {
		b.result.Remarks = append(b.result.Remarks, fmt.Sprintf("backs are moved by your printer's %s; for PDFs to share, add --back-offset 0,0", o.Flags.Printer()))
	}
	return b
}

func (b *builder) checkPages() {
	only := b.order.Only
	empty := slices.ContainsFunc(b.runs, func(run *press.Run) bool { return len(run.Documents) == 0 })
	if empty && only.Kind != game.ReprintPDF && b.faults.Errors() == 0 {
		b.faults.Add(diag.NothingToPrint.Errorf(diag.Pos{}, "%s of %s would have no pages", only.File(), b.game.ID))
	}
}

// judge settles the faults, and reports whether they let the game be printed.
func (b *builder) judge() bool {
	r := b.result
	if b.order.Only.All() {
		r.Faults, r.Accepted = pipeline.SettleAll(r.Game, b.game, b.runs, b.faults)
	} else {
		r.Faults = pipeline.Settle(r.Game, b.game, b.faults)
	}
	r.OK = r.Unknown == nil && !r.Faults.Fails(b.order.Strict)
	return r.OK
}
