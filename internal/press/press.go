// Package press sets a drawn edition's parts and books out on paper, as the pages of each PDF.
package press

import (
	"context"
	"slices"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/internal/press/manifest"
	"playproof/internal/source/data"
	"playproof/render/impose"
	"playproof/render/ink"
	"playproof/render/text"
)

// Press prints one drawn edition on one paper. It never changes, and is safe for concurrent use.
type Press struct {
	Drawn    *compose.Drawn
	Game     *game.Game
	Language catalogue.Language
	Ink      ink.Ink
	Paper    impose.Paper
	flags    game.Flags
	inks     *ink.Converter
}

// New makes a press.
func New(drawn *compose.Drawn, paper impose.Paper, flags game.Flags) *Press {
	e := drawn.Edition
	return &Press{Drawn: drawn, Game: e.Game, Language: e.Language.Language, Ink: e.Ink, Paper: paper, flags: flags, inks: ink.New(e.Ink)}
}

// Settings are the print settings for a component, or for the game if it is nil.
func (p *Press) Settings(c *game.Component) game.Print { return p.Game.Printing(c, p.flags) }

// Folder is the name of the press's output folder, under the game's.
func (p *Press) Folder() string {
	return manifest.Folder(p.Language.Code, p.Paper.String(), p.Ink.String())
}

// job is one piece of work on a press, with its faults.
type job struct {
	*Press
	ctx    context.Context
	words  compose.Words
	faults *diag.List
}

func (p *Press) job(ctx context.Context, about diag.Subject) *job {
	faults := diag.About(about)
	return &job{Press: p, ctx: ctx, words: p.Drawn.Words(faults), faults: faults}
}

// done reports whether more work would be wasted.
func (j *job) done() bool { return j.ctx.Err() != nil || j.faults.Full() }

// options adds the stock's places and the line in each sheet's margin to the settings.
func (j *job) options(settings game.Print, title []text.Span) impose.Options {
	o := settings.Options(j.Paper)
	o.Stock = j.Game.Places(settings.Stock.Text, j.flags)
	o.Setter = j.Drawn.Setter
	o.Label = j.label(settings, title)
	return o
}

// label makes the line in the margin of each sheet that holds what a title names.
func (j *job) label(settings game.Print, title []text.Span) func(impose.Side) []text.Paragraph {
	dot := []text.Span{{Text: " · "}}
	name := slices.Concat(j.words.Title(), dot, title, dot)
	if settings.Mark.Text != "" {
		name = slices.Concat(name, []text.Span{{Text: settings.Mark.Text, Pos: settings.Mark.Pos}}, dot)
	}
	return func(side impose.Side) []text.Paragraph {
		numbers := compose.Values("sheet", data.NumberOf(side.Sheet)).With("sheets", data.NumberOf(side.Sheets))
		spans := slices.Concat(name, j.words.Filled("label_sheet", numbers))
		switch {
		case side.Tile != "":
			spans = slices.Concat(spans, dot, j.words.Filled("label_tile", code("tile", side.Tile)))
		case side.Back:
			spans = slices.Concat(spans, dot, j.words.Word("label_back"))
		case side.TwoSided:
			spans = slices.Concat(spans, dot, j.words.Word("label_front"))
		}
		return []text.Paragraph{{Spans: spans}}
	}
}

// code is the value of a word's placeholder that is never translated.
func code(name, text string) data.Value {
	return compose.Values(name, data.Value{Kind: data.Code, Text: text})
}

// report places the faults of an imposition, which knows no files.
func (j *job) report(pos diag.Pos, faults []diag.Fault, err error) {
	j.faults.Add(diag.DoesNotFitPaper.Of(pos, err)...)
	for _, fault := range faults {
		j.faults.AddError(pos, fault)
	}
}

// calibration is the sheet from which to read the back offset.
func (j *job) calibration() *Document {
	o := j.Settings(nil).Options(j.Paper)
	o.Setter = j.Drawn.Setter
	front, back := j.words.Paragraphs("calibration_front", data.Value{}), j.words.Paragraphs("calibration_back", data.Value{})
	front = append(front, j.angleWords()...)
	result, err := impose.Calibration(front, back, o)
	j.report(j.Game.Source.At("print"), result.Faults, err)
	return &Document{PDF: game.PDF{Kind: game.CalibrationPDF}, Title: j.words.Word("calibration"), Pages: result.Pages, sides: sidesOf(result, o)}
}

// angleWords tell how to read the angle. A game that brings the other words in a language of its own
// may lack these, and must still pass --strict, so here that is a note.
func (j *job) angleWords() []text.Paragraph {
	found := &diag.List{}
	words := j.Drawn.Words(found).Paragraphs("calibration_angle", data.Value{})
	j.faults.Merge(found.Map(func(f diag.Fault) (diag.Fault, bool) {
		if f.Severity == diag.Warning {
			f.Severity = diag.Note
		}
		return f, true
	}))
	return words
}
