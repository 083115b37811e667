package edit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
	"playproof/internal/source/splice/yamledit"
)

// listDeck is cards in a YAML list, or in a map by their ids. A row's key is its index.
type listDeck struct {
	call      *call
	component *game.Component
	file      string
	list      yamledit.Path
	indexes   map[diag.Pos]int // of the loaded rows
}

func (c *call) listDeck(component *game.Component, file string) listDeck {
	d := listDeck{call: c, component: component, file: file, indexes: map[diag.Pos]int{}}
	for i, given := range component.Given.Rows {
		d.indexes[given.Pos] = i
	}
	return d
}

func (c *call) inlineDeck(component *game.Component) deck {
	d := c.listDeck(component, game.SpecFile)
	entry, err := c.entryOf(component)
	if err != nil {
		return fixedDeck{component, refusalOf(err).Message}
	}
	d.list = entry.To("cards")
	return d
}

// entryOf leads to a component in the draft's game.yaml.
func (c *call) entryOf(component *game.Component) (yamledit.Path, error) {
	spec, err := c.yaml(game.SpecFile)
	if err != nil {
		return nil, err
	}
	entries, _ := spec.Value(yamledit.Path{"components"})
	at := slices.IndexFunc(entries.Items, func(entry data.Value) bool { return entry.Get("id").Text == component.ID.Text })
	if at < 0 {
		return nil, fmt.Errorf("%s has no component %q", game.SpecFile, component.ID.Text)
	}
	return yamledit.Path{"components", strconv.Itoa(at)}, nil
}

func (d listDeck) keyOf(card *game.Card) string { return strconv.Itoa(d.indexes[card.Row.Pos]) }

// stepTo is the index or the id that leads from the list to a row.
func (d listDeck) stepTo(document *yamledit.Document, key string) string {
	list, _ := document.Value(d.list)
	if at := numberOf(key); at >= 0 && at < len(list.Keys) {
		return list.Keys[at].Text
	}
	return key
}

func (d listDeck) table() (cardTable, error) {
	document, err := d.call.yaml(d.file)
	if err != nil {
		return cardTable{}, err
	}
	list, _ := document.Value(d.list)
	cards := make([]yamlCard, len(list.Items))
	for i, fields := range list.Items {
		step, label := strconv.Itoa(i), strconv.Itoa(i+1)
		if list.Kind == data.Map {
			step = list.Keys[i].Text
			label = step
		}
		cards[i] = yamlCard{row{Key: strconv.Itoa(i), Label: label}, document, d.list.To(step), fields}
	}
	return tableOfYAML(d.file, cards, d.component), nil
}

func (d listDeck) set(cells []cell) error {
	return d.call.editYAML(d.file, func(document *yamledit.Document) (_ *yamledit.Document, err error) {
		for _, c := range cells {
			document, err = setYAMLCell(document, d.list.To(d.stepTo(document, c.Row)), c)
			if err != nil {
				return nil, err
			}
		}
		return document, nil
	})
}

func (d listDeck) insert(after string, rows []newRow) (key string, err error) {
	table, err := d.table()
	if err != nil {
		return "", err
	}
	var cards []data.Value
	for _, cells := range rows {
		cards = append(cards, newYAMLCard(table.Columns, cells))
	}
	keys, err := d.add(after, cards)
	if err != nil {
		return "", err
	}
	return keys[0], nil
}

func (d listDeck) repeat(rows []string) ([]string, error) {
	document, err := d.call.yaml(d.file)
	if err != nil {
		return nil, err
	}
	var cards []data.Value
	for _, key := range rows {
		card, _ := document.Value(d.list.To(d.stepTo(document, key)))
		cards = append(cards, card)
	}
	if len(cards) == 0 {
		return nil, errors.New("no card is chosen")
	}
	return d.add(rows[len(rows)-1], cards)
}

// add puts cards after a row of a list. In a map they go last, under ids from their titles.
func (d listDeck) add(after string, cards []data.Value) (keys []string, err error) {
	err = d.call.editYAML(d.file, func(document *yamledit.Document) (_ *yamledit.Document, err error) {
		for i, card := range cards {
			list, _ := document.Value(d.list)
			at := len(list.Items)
			if list.Kind == data.Map {
				isTaken := func(id string) bool { return slices.Contains(list.Names(), id) }
				document, err = document.Set(d.list.To(freeName(idFor(card, d.component), isTaken)), card)
			} else {
				if after != "" {
					at = numberOf(after) + 1 + i
				}
				document, err = document.Insert(d.list, at, card)
			}
			if err != nil {
				return nil, err
			}
			keys = append(keys, strconv.Itoa(at))
		}
		return document, nil
	})
	return keys, err
}

func idFor(card data.Value, of *game.Component) string {
	for _, field := range []string{"id", "title", "name"} {
		if id := game.Slug(card.Get(field).Text); id != "" {
			return id
		}
	}
	return of.Kind.Piece()
}

func (d listDeck) remove(rows []string) error {
	indexes := slices.Sorted(slices.Values(numbersOf(rows)))
	return d.call.editYAML(d.file, func(document *yamledit.Document) (_ *yamledit.Document, err error) {
		for _, at := range slices.Backward(indexes) {
			document, err = document.Remove(d.list.To(d.stepTo(document, strconv.Itoa(at))))
			if err != nil {
				return nil, err
			}
		}
		return document, nil
	})
}

// addColumn gives the first card that can take it the field with no value, since YAML has no header to keep it in.
func (d listDeck) addColumn(title string) (string, error) {
	return title, d.call.editYAML(d.file, func(document *yamledit.Document) (*yamledit.Document, error) {
		list, _ := document.Value(d.list)
		first := d.list.To(d.stepTo(document, "0"), title)
		for at := range list.Items {
			if field := d.list.To(d.stepTo(document, strconv.Itoa(at)), title); document.Editable(field) == nil {
				return document.Set(field, data.Value{})
			}
		}
		return document.Set(first, data.Value{}) // which says why not
	})
}
