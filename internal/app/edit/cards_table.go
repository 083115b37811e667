package edit

import (
	"fmt"
	"slices"
)

// cardTable is a component's data as it was typed. Rows and columns are known by their keys, which only its deck understands.
type cardTable struct {
	File     string   `json:"file"`
	Columns  []column `json:"columns"`
	Rows     []row    `json:"rows"`
	ReadOnly string   `json:"readOnly,omitempty"` // why
	Workbook bool     `json:"workbook,omitempty"` // its tab can be made a CSV
}

type column struct {
	Key   string `json:"key"`
	Title string `json:"title"`
	Field string `json:"field,omitempty"` // as templates and faults call it
}

type row struct {
	Key      string         `json:"key"`
	Label    string         `json:"label"`
	Card     string         `json:"card,omitempty"` // its id, if it is one of the component's
	Cells    []string       `json:"cells"`          // the last may be left out, if they are empty
	ReadOnly map[int]string `json:"readOnly,omitempty"`
}

type cell struct{ Row, Column, Text string }

// newRow is a card's cells by their columns' keys.
type newRow map[string]string

// columnOf is the index of the column for the first of these fields that has one, or -1.
func (t cardTable) columnOf(fields ...string) int {
	for _, field := range fields {
		if at := slices.IndexFunc(t.Columns, func(c column) bool { return field != "" && c.Field == field }); at >= 0 {
			return at
		}
	}
	return -1
}

func (r row) cell(at int) string {
	if at >= len(r.Cells) {
		return ""
	}
	return r.Cells[at]
}

// freeText is a text that no row has in a column.
func (t cardTable) freeText(at int, wanted string) string {
	return freeName(wanted, func(text string) bool {
		return slices.ContainsFunc(t.Rows, func(r row) bool { return r.cell(at) == text })
	})
}

// freeName is the name that is wanted or, if that is taken, the same with a number.
func freeName(wanted string, isTaken func(string) bool) string {
	name := wanted
	for n := 2; isTaken(name); n++ {
		name = fmt.Sprintf("%s-%d", wanted, n)
	}
	return name
}

// freeIDs gives those of some rows that share their id with another one that is free.
func (t cardTable) freeIDs(keys []string) (cells []cell) {
	at := t.columnOf("id")
	if at < 0 {
		return nil
	}
	uses := map[string]int{}
	for _, r := range t.Rows {
		uses[r.cell(at)]++
	}
	for _, r := range t.Rows {
		if id := r.cell(at); id != "" && uses[id] > 1 && slices.Contains(keys, r.Key) {
			free := freeName(id, func(name string) bool { return uses[name] > 0 })
			uses[free]++
			cells = append(cells, cell{r.Key, t.Columns[at].Key, free})
		}
	}
	return cells
}
