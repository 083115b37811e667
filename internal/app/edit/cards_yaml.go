package edit

import (
	"errors"
	"slices"
	"strings"

	"playproof/internal/load/game"
	"playproof/internal/source/data"
	"playproof/internal/source/splice/yamledit"
)

// A field that is a map has a column for each of its own fields, so that typing in a cell changes one value.
// A column's key is the path to it, with this between the steps.
const stepMark = "\n"

// listMark parts the items of a list in a cell.
const listMark = ", "

// yamlCard is a card in a document.
type yamlCard struct {
	row
	document *yamledit.Document
	path     yamledit.Path
	fields   data.Value
}

func tableOfYAML(file string, cards []yamlCard, of *game.Component) cardTable {
	t := cardTable{File: file, Columns: yamlColumns(cards, of), Rows: []row{}}
	for _, card := range cards {
		shown := card.row
		shown.ReadOnly = map[int]string{}
		for at, c := range t.Columns {
			text, err := yamlCell(card.document, card.path.To(strings.Split(c.Key, stepMark)...))
			shown.Cells = append(shown.Cells, text)
			if err != nil {
				shown.ReadOnly[at] = err.Error()
			}
		}
		t.Rows = append(t.Rows, shown)
	}
	return t
}

// yamlColumns lists the fields as they first come, with the parts of each together.
func yamlColumns(cards []yamlCard, of *game.Component) []column {
	var names []string
	parts := map[string][]string{}
	for _, card := range cards {
		for name, value := range card.fields.Entries {
			if parts[name.Text] == nil {
				names = append(names, name.Text)
			}
			for _, key := range leaves(name.Text, value) {
				if !slices.Contains(parts[name.Text], key) {
					parts[name.Text] = append(parts[name.Text], key)
				}
			}
		}
	}
	columns := []column{}
	for _, name := range names {
		for _, key := range parts[name] {
			columns = append(columns, column{Key: key, Title: strings.ReplaceAll(key, stepMark, "."), Field: fieldFrom(name, of)})
		}
	}
	return columns
}

// fieldFrom is the name that columns: gives to a field of the data.
func fieldFrom(name string, of *game.Component) string {
	for field, typed := range of.Columns {
		if typed.Text == name {
			return field
		}
	}
	return name
}

// leaves are the keys of the values within a value that are no maps.
func leaves(key string, value data.Value) (keys []string) {
	if len(value.Keys) == 0 {
		return []string{key}
	}
	for name, inner := range value.Entries {
		keys = append(keys, leaves(key+stepMark+name.Text, inner)...)
	}
	return keys
}

// yamlCell is a value as a cell shows it. The error says why it cannot be typed over.
func yamlCell(document *yamledit.Document, path yamledit.Path) (string, error) {
	value, _ := document.Value(path)
	if value.IsScalar() {
		return value.Text, document.Editable(path)
	}
	var items []string
	for _, item := range value.Items {
		isPlain := item.IsScalar() && item.Text != "" && !strings.ContainsAny(item.Text, ",\n")
		if !isPlain || value.Kind == data.Map {
			return value.String(), errors.New("this value has parts that a cell cannot hold, so edit it under Files")
		}
		items = append(items, item.Text)
	}
	return strings.Join(items, listMark), document.Editable(path)
}

// setYAMLCell takes the field out for an empty text. A list stays one.
func setYAMLCell(document *yamledit.Document, card yamledit.Path, c cell) (*yamledit.Document, error) {
	path := card.To(strings.Split(c.Column, stepMark)...)
	shown, err := yamlCell(document, path)
	old, exists := document.Value(path)
	switch {
	case shown == c.Text || c.Text == "" && !exists:
		return document, nil
	case err != nil:
		return nil, err
	case c.Text == "":
		return document.Remove(path)
	case old.Kind == data.List:
		return document.Set(path, typedList(c.Text))
	}
	return document.Set(path, yamledit.Typed(c.Text))
}

func typedList(text string) data.Value {
	list := data.ListOf()
	for item := range strings.SplitSeq(text, ",") {
		item = strings.TrimSpace(item)
		if item != "" {
			list.Items = append(list.Items, yamledit.Typed(item))
		}
	}
	return list
}

func newYAMLCard(columns []column, cells newRow) data.Value {
	card := data.Value{Kind: data.Map}
	for _, c := range columns {
		if text := cells[c.Key]; text != "" {
			card = withAt(card, strings.Split(c.Key, stepMark), yamledit.Typed(text))
		}
	}
	return card
}

func withAt(v data.Value, path []string, entry data.Value) data.Value {
	if len(path) == 0 {
		return entry
	}
	return v.With(path[0], withAt(v.Get(path[0]), path[1:], entry))
}
