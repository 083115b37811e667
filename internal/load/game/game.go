package game

import (
	"strings"

	"golang.org/x/text/language"

	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/lang/prose"
	"playproof/internal/load/assets"
	"playproof/internal/load/rulebook"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/internal/source/folder"
)

// Game is a loaded folder. Where there were faults it holds what could be read, so that later
// stages can add theirs to the same report. It never changes, and is safe for concurrent use.
type Game struct {
	Spec
	ID         string
	Tag        language.Tag
	Colors     template.Palette // the palette, with main, accent and text
	Looks      prose.Looks      // its keywords and colours, for texts
	Components []*Component
	Books      []*Book // the rulebook first, if there is one
	CardLists  map[rulebook.Fence]*CardList
	Figures    map[rulebook.Fence]*FigureBlock
	// Computed is what an engine has worked out for texts to use, as {{ engine.key }}.
	Computed data.Value
	Trial    bool // as in Options

	// These read from the folder when first asked, and remember the answer with its faults.
	Folder    *folder.Folder
	Assets    *assets.Store
	Templates *template.Loader
	Formulas  *formula.Cache

	Sources diag.Sources // the texts that were read, for faults to point into
}

// Component finds a component by its id, or is nil.
func (g *Game) Component(id string) *Component {
	for _, c := range g.Components {
		if c.ID.Text == id {
			return c
		}
	}
	return nil
}

// Named finds a component by its id, or says at id's place that there is none.
func (g *Game) Named(id data.Text) (*Component, error) {
	if c := g.Component(id.Text); c != nil {
		return c, nil
	}
	return nil, diag.UnknownComponent.Errorf(id.Pos, "%s has no component %q", g.ID, id.Text).WithHint(diag.Suggest(id.Text, g.ComponentIDs()))
}

// Card finds a card by "component/id", or a component's first. It is nil without an error
// where the component could not be read, which has been reported.
func (g *Game) Card(reference data.Text) (*Card, error) {
	component, id, named := strings.Cut(reference.Text, "/")
	c, err := g.Named(data.Text{Text: component, Pos: reference.Pos})
	switch {
	case err != nil || !c.Whole || len(c.Cards) == 0:
		return nil, err
	case !named:
		return c.Cards[0], nil
	}
	return c.named(data.Text{Text: id, Pos: reference.Pos})
}

// ComponentIDs lists the components' ids.
func (g *Game) ComponentIDs() (ids []string) {
	for _, c := range g.Components {
		ids = append(ids, c.ID.Text)
	}
	return ids
}

// At is the place that a path of keys leads to, as engines give them: into game.yaml,
// or a component's id, a card's id and a field.
func (g *Game) At(path ...string) diag.Pos {
	if len(path) == 0 || g.Component(path[0]) == nil {
		return g.Source.At(path...)
	}
	c := g.Component(path[0])
	if len(path) > 1 {
		if card := c.Card(path[1]); card != nil {
			return card.Fields.At(path[2:]...)
		}
	}
	return c.ID.Pos
}
