package edit

import (
	"errors"
	"strconv"

	"playproof/internal/load/game"
)

// fixedDeck shows cards as they were loaded, and refuses every edit. A row's key is its card's number.
type fixedDeck struct {
	component *game.Component
	why       string
}

func (d fixedDeck) table() (cardTable, error) {
	t := cardTable{File: d.component.Data.Text, Columns: []column{}, Rows: []row{}, ReadOnly: d.why}
	for _, given := range d.component.Given.Columns {
		t.Columns = append(t.Columns, column{Key: given.Field, Title: given.Title, Field: given.Field})
	}
	for _, card := range d.component.Cards {
		for _, field := range card.Row.Names() {
			if t.columnOf(field) < 0 {
				t.Columns = append(t.Columns, column{Key: field, Title: field, Field: field})
			}
		}
		shown := row{Key: d.keyOf(card), Label: d.keyOf(card)}
		for _, c := range t.Columns {
			shown.Cells = append(shown.Cells, card.Row.Get(c.Field).String())
		}
		t.Rows = append(t.Rows, shown)
	}
	return t, nil
}

func (fixedDeck) keyOf(card *game.Card) string { return strconv.Itoa(card.Number) }

func (d fixedDeck) set([]cell) error                        { return errors.New(d.why) }
func (d fixedDeck) insert(string, []newRow) (string, error) { return "", errors.New(d.why) }
func (d fixedDeck) repeat([]string) ([]string, error)       { return nil, errors.New(d.why) }
func (d fixedDeck) remove([]string) error                   { return errors.New(d.why) }
func (d fixedDeck) addColumn(string) (string, error)        { return "", errors.New(d.why) }
