package edit

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"playproof/internal/app/live"
	"playproof/internal/app/scaffold"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/source/data"
	"playproof/internal/source/folder"
	"playproof/render/art"
	"playproof/render/draw"
)

// mostSamples is the cards of each component that are shown of a game that is being tried.
const mostSamples = 8

type listedGame struct {
	Key   string `json:"key,omitempty"` // of one on disk
	ID    string `json:"id"`
	Title string `json:"title"`
	About string `json:"about,omitempty"`
}

type startView struct {
	Home     string       `json:"home"`
	Games    []listedGame `json:"games"`
	Bundled  []listedGame `json:"bundled"`
	Name     string       `json:"name"`
	From     string       `json:"from"`
	Settings []setting    `json:"settings"` // for finished cards
	scaffold.Options
}

func (e *Editor) showStart(*call, nothing) (startView, error) {
	home, err := filepath.Abs(e.order.Home)
	view := startView{
		Home: home, Games: []listedGame{}, Name: e.order.Name, From: e.order.From,
		Settings: settingsOf(scaffold.CardFlags{}), Options: scaffold.Correctable(),
	}
	for _, source := range e.gamesAtHand() {
		listed := listGame(source)
		listed.Key = keyOf(source.Dir())
		view.Games = append(view.Games, listed)
	}
	for _, id := range game.Bundled() {
		view.Bundled = append(view.Bundled, listGame(game.BuiltIn(id)))
	}
	return view, err
}

// listGame reads only game.yaml, and lists a game whatever is wrong with it.
func listGame(source game.Source) listedGame {
	spec, _ := game.ReadYAML(source.Folder(), data.Text{Text: game.SpecFile}, &diag.List{})
	listed := listedGame{ID: source.ID, Title: source.ID}
	if title := spec.Get("title").Text; title != "" && !strings.Contains(title, "{{") {
		listed.Title = title
	}
	if subtitle := spec.Get("subtitle").Text; !strings.Contains(subtitle, "{{") {
		listed.About = subtitle
	}
	return listed
}

// startOrder is a game to make.
type startOrder struct {
	Name    string // of its folder
	Bundled string // the id of one to copy
	// Drop names the files that were dropped, of which From has the cards and Rules the rulebook.
	Drop, From, Rules string
	Settings          map[string]string // for finished cards
	Corrections       scaffold.Corrections
}

func (e *Editor) scaffoldOrder(order startOrder, report reporter) (o scaffold.Order, err error) {
	if game.CheckID(order.Name) != nil {
		return o, fmt.Errorf("a game's folder cannot be called %q: use letters, digits, - and _", order.Name)
	}
	o = scaffold.Order{Dir: order.Name, Corrections: order.Corrections, Progress: report}
	switch {
	case order.Drop != "":
		o.Pictures, err = e.dropped.path(order.Drop, ".")
		if order.From != "" && err == nil {
			o.From, err = e.dropped.path(order.Drop, order.From)
		}
		if order.Rules != "" && err == nil {
			o.Rules, err = e.dropped.path(order.Drop, order.Rules)
		}
	case order.Bundled != "":
		o.From, err = bundledID(order.Bundled)
	}
	if !o.TakesPictures() {
		o.Pictures = ""
	}
	if err == nil {
		o.Cards, err = scaffold.ReadCardFlags(typedSettings(order.Settings))
	}
	if err == nil {
		err = o.Validate()
	}
	return o, err
}

// bundledID lets no path through in an id's place.
func bundledID(id string) (string, error) {
	if !slices.Contains(game.Bundled(), id) {
		return "", fmt.Errorf("no game %q is bundled", id)
	}
	return id, nil
}

type startedGame struct {
	Made    *scaffold.Result `json:"made"` // nil after an error
	Faults  []fault          `json:"faults"`
	Key     string           `json:"key,omitempty"` // once it is on the disk
	Samples []live.Face      `json:"samples,omitempty"`
	Cuts    *live.Face       `json:"cuts,omitempty"` // the picture that shows where sheets were cut
}

// tryGame makes a game in memory, and draws some of it.
func (e *Editor) tryGame(c *call, order startOrder, report reporter) (startedGame, error) {
	o, err := e.scaffoldOrder(order, report)
	if err != nil {
		return startedGame{}, e.dropped.hidden(err)
	}
	memory := &output.Memory{}
	started := e.start(c, memory, o)
	if started.Made == nil {
		return started, nil
	}
	files, err := fs.Sub(memory, o.Dir)
	if err != nil {
		return started, err
	}
	proof := e.desks.try(game.Source{ID: order.Name, Files: files}).Proof(live.Choice{}, nil)
	if finished := started.Made.Finished; finished != nil && finished.Overview != "" {
		started.Cuts = overviewOf(proof, memory, finished.Overview)
	}
	started.Samples, err = c.samples(proof)
	return started, err
}

// makeGame writes a game into the home folder, as init does.
func (e *Editor) makeGame(c *call, order startOrder, report reporter) (startedGame, error) {
	o, err := e.scaffoldOrder(order, report)
	if err != nil {
		return startedGame{}, e.dropped.hidden(err)
	}
	o.Dir = folder.Join(e.order.Home, order.Name)
	if _, err := e.order.Sink.Stat(o.Dir); !errors.Is(err, fs.ErrNotExist) {
		return startedGame{}, fmt.Errorf("something is called %s there already, so choose another name", order.Name)
	}
	started := e.start(c, e.order.Sink, o)
	if started.Made != nil {
		started.Key = keyOf(o.Dir)
	}
	return started, nil
}

func (e *Editor) start(c *call, sink output.Sink, o scaffold.Order) startedGame {
	var faults diag.List
	started := startedGame{Made: scaffold.Make(c.ctx, sink, o, &faults), Faults: []fault{}}
	for _, report := range live.GravestFirst(&faults) {
		report.File = e.dropped.without(report.File)
		report.Message = e.dropped.without(report.Message)
		report.Hint = e.dropped.without(report.Hint)
		started.Faults = append(started.Faults, fault{Report: report})
	}
	return started
}

// samples are the first fronts of each component with each back that differs, or else a book's pages.
func (c *call) samples(p *live.Proof) (faces []live.Face, err error) {
	g, _, err := p.Game(c.ctx)
	if g == nil {
		return nil, err
	}
	seen := map[string]bool{}
	for _, component := range g.Components {
		pieces, err := p.Pieces(c.ctx, component.ID.Text, 0, max(mostSamples/len(g.Components), 2))
		if err != nil {
			return nil, err
		}
		for _, piece := range pieces {
			for _, face := range piece.Faces {
				if !seen[face.Hash] {
					seen[face.Hash] = true
					faces = append(faces, face)
				}
			}
		}
	}
	if len(faces) > 0 {
		return faces, nil
	}
	books, err := p.Books(c.ctx)
	for _, book := range books {
		faces = append(faces, book.Pages[:min(len(book.Pages), mostSamples)]...)
	}
	return faces, err
}

// overviewOf is nil where the picture cannot be read.
func overviewOf(p *live.Proof, files fs.FS, name string) *live.Face {
	content, err := fs.ReadFile(files, name)
	if err != nil {
		return nil
	}
	picture, _ := art.Load(name, content)
	if picture == nil {
		return nil
	}
	frame := picture.Frame(draw.Black)
	return &p.Pages([]draw.Page{{Size: frame.Size, Items: frame.Items}})[0]
}
