package edit

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"playproof/internal/app/build"
	"playproof/internal/app/live"
	"playproof/internal/app/printer"
	"playproof/internal/check"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/internal/pipeline"
	"playproof/internal/press"
	"playproof/internal/press/manifest"
	"playproof/internal/source/data"
	"playproof/internal/source/splice/yamledit"
)

// mostSheets is the pages that one call pictures.
const mostSheets = 48

// printChoices is all that the form offers.
type printChoices struct {
	Settings   []setting         `json:"settings"`
	Languages  []string          `json:"languages"` // the source first
	Components []listedComponent `json:"components"`
}

func showPrintChoices(c *call, _ nothing) (printChoices, error) {
	g, err := c.saved()
	if err != nil {
		return printChoices{}, err
	}
	// What to print is chosen apart from how.
	settings := slices.DeleteFunc(settingsOf(g.Print), func(s setting) bool { return s.Key == "pieces" || s.Key == "calibration" })
	return printChoices{settings, live.Languages(g.Game), componentsOf(g)}, nil
}

type listedPiece struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Copies int    `json:"copies"`
}

func listPieces(c *call, order ofComponent) (pieces []listedPiece, err error) {
	err = c.look(live.Choice{}, func(p *live.Proof) error {
		pieces = []listedPiece{}
		ready, err := p.Press(c.ctx)
		if ready == nil || ready.Game.Component(order.Component) == nil {
			return err
		}
		for _, card := range ready.Game.Component(order.Component).Cards {
			pieces = append(pieces, listedPiece{card.ID, ready.Drawn.PieceName(card), card.Copies})
		}
		return nil
	})
	return pieces, err
}

// printOrder is what to print, and how.
type printOrder struct {
	Language string
	Settings map[string]string // as typed, by their keys under print:
	PDF      string            // its name
	Pieces   []string          // for the PDF of chosen pieces
}

func (o printOrder) pdf() game.PDF { return game.PDFNamed(o.PDF) }

func (o printOrder) choice() (live.Choice, error) {
	keys := typedSettings(o.Settings)
	switch o.pdf().Kind {
	case game.CalibrationPDF:
		keys = keys.With("calibration", data.BoolOf(true))
	case game.PiecesPDF:
		chosen := data.ListOf()
		for _, piece := range o.Pieces {
			chosen.Items = append(chosen.Items, data.Text{Text: piece}.Value())
		}
		keys = keys.With("pieces", chosen)
	default:
	}
	flags, err := game.ReadFlags(keys)
	if err == nil {
		flags, err = printer.Add(flags)
	}
	if o.Language != "" {
		err = errors.Join(err, catalogue.CheckCodes([]string{o.Language}))
	}
	return live.Choice{Language: o.Language, Flags: flags}, err
}

type listedDocument struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Pages int    `json:"pages"`
}

type sheetsView struct {
	Documents []listedDocument `json:"documents"`
	Advice    string           `json:"advice,omitempty"`
	Total     int              `json:"total"` // of pages
	Pages     []live.Face      `json:"pages"`
	Errors    int              `json:"errors"`
	Faults    []fault          `json:"faults"`
	// UsesPrinter says that the backs are moved as the command printer has kept it.
	UsesPrinter bool      `json:"usesPrinter"`
	Since       sinceView `json:"since"`
}

// sinceView is what has changed since the last print.
type sinceView struct {
	Recorded bool              `json:"recorded"` // in this language
	Changes  *manifest.Changes `json:"changes,omitempty"`
}

type sheetsOrder struct {
	printOrder
	From int // the first page to picture, from 0
}

func showSheets(c *call, order sheetsOrder) (view sheetsView, err error) {
	choice, err := order.choice()
	if err != nil {
		return view, err
	}
	err = c.look(choice, func(p *live.Proof) error {
		view, err = c.sheets(p, order, choice.Flags)
		return err
	})
	return view, err
}

func (c *call) sheets(p *live.Proof, order sheetsOrder, flags game.Flags) (sheetsView, error) {
	view := sheetsView{Documents: []listedDocument{}, Pages: []live.Face{}}
	g, err := c.gameOf(p)
	if err != nil {
		return view, err
	}
	run, err := p.Run(c.ctx)
	if err != nil {
		return view, err
	}
	found, err := p.Faults(c.ctx)
	if err != nil {
		return view, err
	}
	faults := &diag.List{}
	faults.Merge(found)
	if run != nil {
		var documents []*press.Document
		documents, view.Since = c.withReprint(g, run, flags, faults)
		view.list(documents, order, p)
		view.UsesPrinter = run.UsesPrinter()
	}
	view.Errors = faults.Errors()
	view.Faults = c.faults(g, faults.Map(func(f diag.Fault) (diag.Fault, bool) { return f, f.Severity != diag.Note }))
	return view, c.ctx.Err()
}

// withReprint lists a run's documents, with the reprint if there is one.
func (c *call) withReprint(g *check.Game, run *press.Run, flags game.Flags, faults *diag.List) ([]*press.Document, sinceView) {
	record, err := c.readRecord()
	faults.AddError(diag.Pos{}, err)
	if len(record) == 0 || faults.Errors() > 0 {
		return run.Documents, sinceView{Recorded: len(record) > 0}
	}
	order := build.Order{Request: pipeline.Request{Flags: flags, Only: game.PDF{Kind: game.ReprintPDF}}, Since: recordDir}
	changes, reprint, found := build.Since(c.ctx, g, run, record.inMemory(), order)
	faults.Merge(pipeline.Settle(g.ID, g, found))
	since := sinceView{Recorded: changes != nil, Changes: changes}
	if reprint == nil {
		return run.Documents, since
	}
	return append(slices.Clip(run.Documents), reprint), since
}

func (v *sheetsView) list(documents []*press.Document, order sheetsOrder, p *live.Proof) {
	for _, d := range documents {
		v.Documents = append(v.Documents, listedDocument{d.PDF.Name(), prose.Plain(d.Title), len(d.Pages)})
		if d.PDF != order.pdf() {
			continue
		}
		v.Advice = prose.Plain(d.Advice)
		v.Total = len(d.Pages)
		from := min(max(order.From, 0), v.Total)
		v.Pages = p.Pages(d.Pages[from:min(from+mostSheets, v.Total)])
	}
}

// keepSettings makes the form's settings the game's own.
func keepSettings(c *call, order printOrder) (string, nothing, error) {
	if _, err := order.choice(); err != nil {
		return "", nothing{}, err
	}
	err := c.editYAML(game.SpecFile, func(spec *yamledit.Document) (_ *yamledit.Document, err error) {
		for _, key := range slices.Sorted(maps.Keys(order.Settings)) {
			spec, err = spec.Set(yamledit.Path{"print", key}, yamledit.Typed(order.Settings[key]))
			if err != nil {
				return nil, fmt.Errorf("%s: %w", key, err)
			}
		}
		return spec, nil
	})
	return "keeping the print settings", nothing{}, err
}
