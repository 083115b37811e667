package edit

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"playproof/internal/load/game"
	"playproof/internal/source/data"
	"playproof/internal/source/splice/yamledit"
)

// folderDeck is cards that each have a YAML file. A row's key is its file's name.
type folderDeck struct {
	call      *call
	component *game.Component
}

func (d folderDeck) keyOf(card *game.Card) string {
	return strings.TrimPrefix(card.Row.Pos.File, d.call.desk.game.Folder().Name(dataOf(d.component))+"/")
}

func (d folderDeck) fileOf(key string) string { return path.Join(dataOf(d.component), key) }

// keys lists the rows, with those that the draft adds.
func (d folderDeck) keys() (keys []string) {
	names := d.call.desk.game.Folder().Files(dataOf(d.component))
	for name := range d.call.draft.Files() {
		names = append(names, name)
	}
	for _, name := range names {
		if key, isWithin := strings.CutPrefix(name, dataOf(d.component)+"/"); isWithin && game.IsYAML(key) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

func (d folderDeck) table() (cardTable, error) {
	var cards []yamlCard
	for _, key := range d.keys() {
		document, err := d.call.yaml(d.fileOf(key))
		if err != nil {
			return cardTable{}, err
		}
		fields, _ := document.Value(nil)
		cards = append(cards, yamlCard{row{Key: key, Label: strings.TrimSuffix(key, path.Ext(key))}, document, nil, fields})
	}
	return tableOfYAML(dataOf(d.component), cards, d.component), nil
}

// known refuses a key that leads to another file than a card's.
func (d folderDeck) known(keys ...string) error {
	all := d.keys()
	for _, key := range keys {
		if !slices.Contains(all, key) {
			return fmt.Errorf("%s has no file %s", dataOf(d.component), key)
		}
	}
	return nil
}

func (d folderDeck) set(cells []cell) error {
	for _, c := range cells {
		change := func(document *yamledit.Document) (*yamledit.Document, error) { return setYAMLCell(document, nil, c) }
		if err := d.known(c.Row); err != nil {
			return err
		}
		if err := d.call.editYAML(d.fileOf(c.Row), change); err != nil {
			return err
		}
	}
	return nil
}

func (d folderDeck) insert(_ string, rows []newRow) (first string, err error) {
	table, err := d.table()
	if err != nil {
		return "", err
	}
	for _, cells := range slices.Backward(rows) {
		card := newYAMLCard(table.Columns, cells)
		document, err := yamledit.Open("", nil)
		if err == nil {
			document, err = document.Set(nil, card)
		}
		if err == nil {
			first, err = d.create(idFor(card, d.component), document.Bytes())
		}
		if err != nil {
			return "", err
		}
	}
	return first, nil
}

func (d folderDeck) create(name string, content []byte) (key string, err error) {
	all := d.keys()
	isTaken := func(name string) bool {
		return slices.ContainsFunc(all, func(key string) bool { return strings.EqualFold(strings.TrimSuffix(key, path.Ext(key)), name) })
	}
	key = freeName(name, isTaken) + ".yaml"
	return key, d.call.draft.Write(d.fileOf(key), content)
}

func (d folderDeck) repeat(rows []string) (keys []string, err error) {
	if err := d.known(rows...); err != nil {
		return nil, err
	}
	for _, key := range rows {
		content, err := d.call.existing(d.fileOf(key))
		if err == nil {
			key, err = d.create(strings.TrimSuffix(key, path.Ext(key)), content)
		}
		if err != nil {
			return nil, err
		}
		keys = append(keys, key)
	}
	return keys, nil
}

func (d folderDeck) remove(rows []string) error {
	err := d.known(rows...)
	for _, key := range rows {
		if err == nil {
			err = d.call.draft.Remove(d.fileOf(key))
		}
	}
	return err
}

func (d folderDeck) addColumn(title string) (string, error) {
	return title, d.call.editYAML(d.fileOf(d.keys()[0]), func(document *yamledit.Document) (*yamledit.Document, error) {
		return document.Set(yamledit.Path{title}, data.Value{})
	})
}
