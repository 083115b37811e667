package edit

import (
	"fmt"
	"path"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/source/splice/yamledit"
	"playproof/internal/source/table"
)

// workbookDeck is cards in a tab of a workbook.
type workbookDeck struct{ fixedDeck }

func (d workbookDeck) table() (cardTable, error) {
	t, err := d.fixedDeck.table()
	t.Workbook = true
	for i, card := range d.component.Cards {
		t.Rows[i].Label = fmt.Sprint(card.Row.Pos.Line)
	}
	return t, err
}

type madeCSV struct {
	File        string  `json:"file"`
	Differences []fault `json:"differences"`
}

// makeCSV writes a component's tab out beside its workbook, which stays as it is.
// Every component that reads that tab takes the new file, so that they cannot drift apart.
func makeCSV(c *call, order ofComponent) (label string, made madeCSV, err error) {
	g, err := c.saved()
	if err != nil {
		return "", made, err
	}
	cards, component, err := c.deck(order.Component)
	if err != nil {
		return "", made, err
	}
	if _, ok := cards.(workbookDeck); !ok {
		return "", made, fmt.Errorf("the cards of %s are not in a workbook of the game's own", order.Component)
	}
	export, err := c.exportTab(g.Game, component)
	if err != nil {
		return "", made, err
	}
	var differences diag.List
	differences.Add(export.Differences...)
	made = madeCSV{File: c.freeFile(csvStem(component), ".csv"), Differences: c.faults(g, &differences)}
	err = c.draft.Write(made.File, export.Content)
	for _, other := range g.Components {
		readsSameTab := dataOf(other) == dataOf(component) && other.Sheet.Text == component.Sheet.Text
		if readsSameTab && err == nil {
			err = c.switchData(other, made.File, export.Separator)
		}
	}
	return "making " + made.File, made, err
}

func (c *call) exportTab(g *game.Game, component *game.Component) (table.Export, error) {
	content, err := c.existing(dataOf(component))
	if err != nil {
		return table.Export{}, err
	}
	settings := component.Settings
	settings.Language = g.Tag
	var faults diag.List
	export, _ := table.AsCSV(dataOf(component), content, settings, &faults) // it fails with a fault
	return export, faults.Err()
}

func csvStem(component *game.Component) string {
	workbook := dataOf(component)
	if component.Sheet.Text == "" {
		return strings.TrimSuffix(workbook, path.Ext(workbook))
	}
	return path.Join(path.Dir(workbook), component.ID.Text)
}

// freeFile is a name that no file of the game has.
func (c *call) freeFile(stem, ending string) string {
	files := c.desk.game.Folder()
	return freeName(stem, func(name string) bool { return files.Info(name+ending) != nil }) + ending
}

func (c *call) switchData(component *game.Component, file string, separator table.Separator) error {
	entry, err := c.entryOf(component)
	if err != nil {
		return err
	}
	return c.editYAML(game.SpecFile, func(spec *yamledit.Document) (*yamledit.Document, error) {
		spec, err := spec.Set(entry.To("data"), yamledit.Typed(file))
		if err == nil && separator != 0 {
			spec, err = spec.Set(entry.To("separator"), yamledit.Typed(separator.String()))
		}
		if err == nil && component.Sheet.Text != "" {
			spec, err = spec.Remove(entry.To("sheet"))
		}
		return spec, err
	})
}
