// Package export writes a game for screens, virtual tables, print services and machines.
package export

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"playproof/internal/check"
	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/pipeline"
	"playproof/internal/press"
	"playproof/internal/source/data"
	"playproof/internal/source/folder"
	"playproof/render/draw"
	"playproof/render/impose"
)

// Order says what to export.
type Order struct {
	To       Target
	Out      string // "" for out/GAME/LANGUAGE-TARGET
	Language string // "" for the source language
	Only     string // a component's id
	DPI      float64
	Bleed    float64    // for png
	BaseURL  string     // for tts
	Shop     Shop       // for press
	Since    string     // for cut, as for build
	Flags    game.Flags // the ink and the mark; for cut, all that build takes
	Strict   bool
	Progress func(what string, done, total int)
}

// indexFile lists what an export wrote, so that the next can clear away what is out of date.
const indexFile = "export.json"

// Index is what was exported.
type Index struct {
	Generator string   `json:"generator"`
	Game      string   `json:"game"`
	Language  string   `json:"language"`
	To        string   `json:"to"`
	Files     []File   `json:"files"`
	Remarks   []string `json:"notes,omitempty"`
}

// File is one file of an export. Its path is from the export's folder, with forward slashes.
type File struct {
	Path      string `json:"path"`
	Width     int    `json:"width,omitempty"`
	Height    int    `json:"height,omitempty"`
	Component string `json:"component,omitempty"`
	Piece     string `json:"piece,omitempty"` // none for a back that several share
	Face      string `json:"face,omitempty"`
	Copies    int    `json:"copies,omitempty"`
	Back      string `json:"back,omitempty"`    // the path of this front's back
	Product   string `json:"product,omitempty"` // to order from a print service
	Pages     int    `json:"pages,omitempty"`
	// These are for a cut file: the page that it cuts, and from there in millimetres the top left of its lines.
	PDF    string    `json:"pdf,omitempty"`
	Page   int       `json:"page,omitempty"`
	Corner []float64 `json:"corner,omitempty"`

	view  draw.Rect
	items []draw.Item
	clear bool // on a transparent ground

	write func(context.Context, io.Writer) error // in place of an image of the items
}

// exporter plans the files of one export.
type exporter struct {
	Order
	ctx      context.Context
	game     *check.Game
	sink     output.Sink
	pdf      game.PDF // what has been drawn
	drawn    *compose.Drawn
	editions []*compose.Drawn // drawn, and those in further languages
	words    compose.Words
	faults   *diag.List
	index    Index
	names    names
	root     string // the folder that no link may lead out of
}

// Result is how an export fared.
type Result struct {
	Index  *Index // nil where nothing was written
	Dir    string
	Faults *diag.List
}

// Game exports a game. After any fault it has written nothing. Its error is wrong usage.
func Game(ctx context.Context, source game.Source, sink output.Sink, o Order) (Result, error) {
	g, faults := pipeline.Check(ctx, source, game.Options{})
	var x *exporter
	if g != nil {
		only, err := o.component(g.Game)
		if err != nil && faults.Errors() == 0 {
			return Result{}, err
		}
		x = plan(ctx, g, sink, only, o, faults)
	}
	faults = pipeline.Settle(source.ID, g, faults)
	if x == nil || faults.Fails(o.Strict) {
		return Result{Faults: faults}, nil
	}
	faults.Merge(pipeline.Settle(source.ID, g, x.write(ctx, sink)))
	if faults.Errors() > 0 {
		return Result{Faults: faults}, nil
	}
	return Result{&x.index, x.Out, faults}, nil
}

// component is what has to be drawn.
func (o Order) component(g *game.Game) (game.PDF, error) {
	if o.Only == "" {
		return game.PDF{Kind: o.To.draws}, nil
	}
	if pdf := game.PDFNamed(o.Only); o.To.OfBuild {
		return pdf, g.Has(pdf)
	}
	if g.Book(o.Only) != nil && o.To.draws == game.AllPDFs {
		return game.PDFNamed(o.Only), nil
	}
	_, err := g.Named(data.Text{Text: o.Only, Pos: diag.Pos{File: "--only"}})
	return game.PDF{Kind: game.ComponentPDF, Component: o.Only}, err
}

// draw gives an edition for each language, or none after an error that leaves nothing to draw.
func (o Order) draw(ctx context.Context, g *check.Game, only game.PDF, faults *diag.List) (editions []*compose.Drawn) {
	codes := slices.DeleteFunc([]string{o.Language}, func(code string) bool { return code == "" })
	request := pipeline.Request{Only: only, Flags: o.Flags}
	if o.To.forScreens {
		codes = strings.Split(cmp.Or(o.Language, catalogue.All), ",")
		request.Flags, _ = game.FlagsOf(map[string]string{"ink": "color"}) // which is valid
	}
	languages, found := catalogue.Load(g.Game, codes)
	faults.Merge(found)
	if len(languages) > 1 && !o.To.forScreens {
		faults.Add(diag.Usage.Errorf(diag.Pos{}, "export takes one language at a time"))
		return nil
	}
	for _, language := range languages {
		drawn, found := pipeline.Compose(ctx, g, language, request)
		faults.Merge(found)
		if drawn == nil {
			return nil
		}
		editions = append(editions, drawn)
	}
	return editions
}

// plan is nil after an error that leaves nothing to draw.
func plan(ctx context.Context, g *check.Game, sink output.Sink, only game.PDF, o Order, faults *diag.List) *exporter {
	editions := o.draw(ctx, g, only, faults)
	if len(editions) == 0 {
		return nil
	}
	drawn := editions[0]
	x := &exporter{
		Order: o, ctx: ctx, game: g, sink: sink, pdf: only,
		drawn: drawn, editions: editions, words: drawn.Words(faults), faults: faults, names: names{}, root: cmp.Or(o.Out, "out"),
	}
	x.index = Index{Generator: output.Generator, Game: g.ID, Language: drawn.Edition.Language.Code, To: o.To.Name}
	if x.Out == "" {
		x.Out = folder.Join(x.root, g.ID, x.index.Language+"-"+x.index.To)
	}
	o.To.plan(x)
	if len(x.index.Files) == 0 && faults.Errors() == 0 {
		for _, why := range x.index.Remarks {
			faults.Add(diag.NothingToPrint.Notef(diag.Pos{}, "%s", why))
		}
		faults.Add(diag.NothingToPrint.Errorf(diag.Pos{}, "%s has nothing to export as %s", g.ID, o.To.Name).WithHint(o.To.nothing))
	}
	return x
}

// parts are the components as they would be printed.
func (x *exporter) parts() (parts []*compose.Part) {
	p, mark := x.printing(), x.mark()
	for _, drawn := range x.drawn.Parts {
		part := &compose.Part{Component: drawn.Component}
		for _, piece := range drawn.Pieces {
			if piece.Copies > 0 {
				piece.Faces = p.Faces(piece, mark, x.faults)
				part.Pieces = append(part.Pieces, piece)
			}
		}
		parts = append(parts, part)
	}
	return parts
}

// printing gives faces their ink and their mark, for which any paper will do.
func (x *exporter) printing() *press.Press { return press.New(x.drawn, impose.A4, x.Flags) }

func (x *exporter) mark() data.Text { return x.drawn.Edition.Game.Printing(nil, x.Flags).Mark }

func (x *exporter) remark(format string, args ...any) {
	x.index.Remarks = append(x.index.Remarks, fmt.Sprintf(format, args...))
}

func (x *exporter) leaveOut(what, why string) { x.remark("%s is left out: %s", what, why) }
