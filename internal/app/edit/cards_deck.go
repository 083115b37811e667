package edit

import (
	"fmt"
	"slices"

	"playproof/internal/load/game"
	"playproof/internal/source/data"
)

// deck is the place where a component's cards are kept. Its edits go to the call's draft.
type deck interface {
	table() (cardTable, error)
	keyOf(*game.Card) string
	set(cells []cell) error
	// insert adds rows after another, or at the end for "". It gives the first one's key.
	insert(after string, rows []newRow) (key string, err error)
	// repeat adds copies of rows after the last of them, and gives their keys.
	repeat(rows []string) (keys []string, err error)
	remove(rows []string) error
	addColumn(title string) (key string, err error)
}

// deck finds a component's cards. A component that is not there is an error.
func (c *call) deck(id string) (deck, *game.Component, error) {
	g, err := c.saved()
	if err != nil {
		return nil, nil, err
	}
	component := g.Component(id)
	if component == nil {
		return nil, nil, fmt.Errorf("the game has no component %q", id)
	}
	return c.deckOf(component), component, nil
}

func (c *call) deckOf(component *game.Component) deck {
	files, name := c.desk.game.Folder(), dataOf(component)
	switch {
	case component.Source.Get("from").Kind != data.Empty:
		return fixedDeck{component, "These cards are worked out by from: in game.yaml, so they have no cells to edit."}
	case component.Source.Get("cards").Kind != data.Empty:
		return c.inlineDeck(component)
	case component.Data.Text == "":
		return fixedDeck{component, "This is a single piece with no data. Its texts are in its template."}
	case files.IsDir(name) && slices.ContainsFunc(files.Files(name), game.IsYAML):
		return folderDeck{c, component}
	case files.IsDir(name):
		return fixedDeck{component, "These cards are the pictures in the folder " + name + ". Add or replace files there."}
	case game.IsYAML(name):
		return c.listDeck(component, name)
	case component.URL.Given():
		return fixedDeck{component, pulledSheet}
	}
	return c.spreadsheetDeck(component)
}
