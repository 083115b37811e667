package game

import (
	"path"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/load/finished"
	"playproof/internal/source/data"
	"playproof/internal/source/table"
)

// rows reads a component's cards as they were typed. One with no data is a single piece.
// Only a spreadsheet gives more of the table than its rows.
func (l *loader) rows(c *Component) (t table.Table, whole bool) {
	var given []string
	for _, key := range []string{"data", "cards", "from"} {
		if c.Source.Get(key).Kind != data.Empty {
			given = append(given, key)
		}
	}
	if len(given) == 0 {
		t.Rows = []data.Value{{Kind: data.Map, Pos: c.ID.Pos, Keys: []data.Text{{Text: "id"}}, Items: []data.Value{c.ID.Value()}}}
		return t, true
	}
	if len(given) > 1 {
		l.faults.Add(diag.ConflictingKeys.Errorf(c.Source.At(given[1]), "%s and %s both say where the cards are", given[0], given[1]).WithHint("keep one"))
	}
	switch {
	case given[0] == "cards":
		t.Rows, whole = l.listed(c.ComponentSpec.Cards)
	case given[0] == "from":
		t.Rows, whole = l.generated(c)
	case !c.Source.Get("data").IsScalar(): // an error already, and no name for the game's own folder
	case l.Folder.IsDir(c.Data.Text):
		t.Rows, whole = l.readFolder(c.Data)
	case IsYAML(c.Data.Text):
		t.Rows, whole = l.readList(c.Data)
	default:
		t, whole = l.readTable(c)
	}
	if whole && len(t.Rows) == 0 {
		l.faults.Add(diag.NoCards.Errorf(c.Source.At(given[0]), "%s has no %ss", c.ID.Text, c.Kind.Piece()).WithHint("a spreadsheet needs a header row, and rows under it"))
	}
	return t, whole && len(t.Rows) > 0
}

// IsYAML goes by a file's name.
func IsYAML(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".yaml" || ext == ".yml"
}

func (l *loader) readList(name data.Text) ([]data.Value, bool) {
	list, ok := ReadYAML(l.Folder, name, l.faults)
	if !ok {
		return nil, false
	}
	return l.listed(list)
}

func (l *loader) readTable(c *Component) (table.Table, bool) {
	name := c.Data
	content, err := l.Folder.Read(name.Text)
	if err == nil && !table.Is(name.Text) {
		err = diag.BadSpreadsheet.Errorf(name.Pos, "%s is not a kind of file that holds cards", name.Text).WithHint("use .csv, .tsv, .xlsx, .ods or .yaml")
	}
	if err != nil {
		l.faults.AddError(name.Pos, err)
		return table.Table{}, false
	}
	settings := c.Settings
	settings.Language = l.Tag
	return l.tables.Read(l.Folder.Name(name.Text), content, settings, l.faults)
}

// readFolder makes a card of each YAML file, whose id is the file's name unless it has its own.
// A folder without any holds finished cards.
func (l *loader) readFolder(dir data.Text) (rows []data.Value, whole bool) {
	whole = true
	files := l.Folder.Files(dir.Text)
	if !slices.ContainsFunc(files, IsYAML) {
		return finished.Rows(l.Folder, dir.Text, l.faults), true
	}
	for _, name := range files {
		if !IsYAML(name) {
			continue
		}
		row, ok := ReadYAML(l.Folder, data.Text{Text: name, Pos: dir.Pos}, l.faults)
		if ok && row.Kind != data.Map {
			l.faults.Add(diag.InvalidValue.Errorf(row.Pos, "this file must be a map of fields and values"))
		}
		if !ok || row.Kind != data.Map {
			whole = false
			continue
		}
		if row.Get("id").Kind == data.Empty {
			row = row.With("id", data.Text{Text: strings.TrimSuffix(path.Base(name), path.Ext(name)), Pos: row.Pos}.Value())
		}
		rows = append(rows, row)
	}
	return rows, whole
}

// listed takes a list of cards, or a map of them by id.
func (l *loader) listed(list data.Value) (rows []data.Value, whole bool) {
	whole = !list.IsScalar() || list.Kind == data.Empty
	if !whole {
		l.faults.Add(diag.InvalidValue.Errorf(list.Pos, "this must be a list of cards").WithHint("start each card with a dash; a file of cards goes under data:"))
	}
	for i, row := range list.Items {
		if row.Kind != data.Map {
			whole = false
			l.faults.Add(diag.InvalidValue.Errorf(row.Pos, "a card must be a map of fields and values").WithHint("write it as - title: ..., with its other fields under that"))
			continue
		}
		if list.Kind == data.Map {
			row = row.With("id", list.Keys[i].Value())
		}
		rows = append(rows, row)
	}
	return rows, whole
}

func (l *loader) generated(c *Component) (rows []data.Value, whole bool) {
	list, ok := c.From.Eval(l.scope(), l.faults)
	for i, row := range data.Split(list) {
		row.Pos = row.Pos.Or(c.From.Pos)
		if row.Kind != data.Map {
			row = data.Value{Pos: row.Pos}.With("item", row)
		}
		if list.Kind == data.Map && row.Get("id").Kind == data.Empty {
			row = row.With("id", list.Keys[i].Value())
		}
		rows = append(rows, row)
	}
	return rows, ok
}
