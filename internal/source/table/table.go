// Package table reads spreadsheets, as people save them, into rows of named cells.
package table

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"playproof/internal/diag"
	"playproof/internal/source/data"
)

const (
	maxRows    = 100_000
	maxColumns = 1_000
	maxCells   = 2_000_000
	maxCell    = 20_000   // bytes
	maxText    = 64 << 20 // bytes of a text file, or of a workbook's unpacked XML
	maxFaults  = 100      // in one file, after which more of them teach nothing
)

// Column is a column that has a name.
type Column struct {
	Key   string // "Title Length" is title_length
	Title string // as typed
	Pos   diag.Pos
}

// Table is what stands below the header. Each row is a data.Map with every column.
// Positions count rows and columns as a spreadsheet program does.
type Table struct {
	Columns []Column
	Rows    []data.Value
	// Nameless has the letters of the columns that have cells but no name.
	Nameless []string
	// Pictures are those that lie over the rows of a workbook.
	Pictures []Picture
	// RowDoubts are faults that matter only if their row becomes a card, and
	// CellDoubts those that matter only if something reads their column. Whoever knows that reports them.
	RowDoubts, CellDoubts []diag.Fault
	// Guessed has the settings that were not given and could have been otherwise. Each has had a note.
	Guessed Settings
}

var (
	readable   = []string{".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods"}
	unreadable = []string{".xls", ".numbers"}
)

func extension(fileName string) string { return strings.ToLower(path.Ext(fileName)) }

// Is reports whether a file is a spreadsheet, going by its name.
// That includes kinds for which Read only says how to save them.
func Is(fileName string) bool {
	return slices.Contains(readable, extension(fileName)) || slices.Contains(unreadable, extension(fileName))
}

// Read reads a spreadsheet. Where it can go on despite a fault it does, so that one run finds them all.
// It fails where nothing can be read.
func Read(file string, content []byte, settings Settings, faults *diag.List) (Table, bool) {
	g := &grid{Settings: settings, file: file, faults: faults}
	return g.read(content)
}

func (g *grid) read(content []byte) (Table, bool) {
	if !g.fill(content) {
		return Table{}, false
	}
	g.faults.SetRows(g.at(0, 0).String(), g.quote)
	if len(g.rows) == 0 {
		g.report(diag.NoCards.Errorf(g.at(0, 0), "this spreadsheet is empty").WithHint(headerHint))
		return Table{}, false
	}
	return g.table()
}

// IsWorkbook goes by the content, since a file is often renamed rather than saved anew.
func IsWorkbook(content []byte) bool { return signature(content) == "PK\x03\x04" }

// oldWorkbook is the signature of an .xls file, and of a newer one that has a password.
const oldWorkbook = "\xd0\xcf\x11\xe0"

func signature(content []byte) string { return string(content[:min(len(content), 4)]) }

func (g *grid) fill(content []byte) bool {
	const saveAs = "in your spreadsheet program, save it as .xlsx, .ods or .csv"
	ext := extension(g.file)
	switch {
	case slices.Contains(unreadable, ext):
		g.report(diag.BadSpreadsheet.Errorf(g.at(0, 0), "Playproof cannot read %s files", ext).WithHint(saveAs))
	case signature(content) == oldWorkbook:
		g.report(diag.BadSpreadsheet.Errorf(g.at(0, 0), "this workbook has a password, or is in the old .xls format").WithHint(saveAs + ", without a password"))
	case IsWorkbook(content):
		return g.readWorkbook(content)
	case strings.HasPrefix(ext, ".xls") || ext == ".ods":
		g.report(diag.BadSpreadsheet.Errorf(g.at(0, 0), "this is not a workbook, despite its name").WithHint(saveAs))
	case g.Sheet.Text != "":
		g.report(diag.UnknownTab.Errorf(g.Sheet.Pos.Or(g.at(0, 0)), "%s has no tabs, so there is no %q in it", path.Base(g.file), g.Sheet.Text).WithHint("remove the tab's name"))
	default:
		return g.readText(content)
	}
	return false
}

// Key is the name by which templates and checks know a column.
func Key(title string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
	if len(words) == 0 && title == "#" {
		return "number"
	}
	return strings.Join(words, "_")
}

func (g *grid) table() (Table, bool) {
	at, ok := g.header()
	if !ok {
		return Table{}, false
	}
	header := g.rows[at]
	body := slices.DeleteFunc(slices.Clone(g.rows[at+1:]), header.repeatedBy)
	t := &g.result
	g.nameColumns(header, body)
	if len(t.Columns) == 0 {
		g.report(diag.NoCards.Errorf(g.at(header.number, 1), "this row names no column").WithHint(headerHint))
		return Table{}, false
	}
	if len(t.Columns)*len(body) > maxCells {
		return Table{}, g.tooMany(0, maxCells, "cells")
	}
	t.Rows = g.values(body)
	t.Pictures = slices.DeleteFunc(t.Pictures, func(p Picture) bool { return p.Pos.Line > 0 && p.Pos.Line <= header.number }) // a logo
	t.CellDoubts = slices.DeleteFunc(t.CellDoubts, func(f diag.Fault) bool { return f.Pos.Line <= header.number })
	g.checkSplitCells(header, body)
	g.checkSwallowedRows(header, body)
	g.checkOddRows(body)
	g.checkErrorValues()
	g.readNumbers()
	return *t, true
}

func (g *grid) values(body []row) []data.Value {
	columns := g.result.Columns
	width := len(columns)
	keys := make([]data.Text, width)
	for i, column := range columns {
		keys[i] = data.Text{Text: column.Key, Pos: column.Pos}
	}
	rows := make([]data.Value, len(body))
	cells := make([]data.Value, width*len(body))
	for i, r := range body {
		items := cells[i*width : (i+1)*width : (i+1)*width]
		for j, column := range columns {
			items[j] = data.Value{Text: r.cell(column.Pos.Col - 1), Pos: g.at(r.number, column.Pos.Col)}
			if items[j].Text != "" {
				items[j].Kind = data.Scalar
			}
		}
		rows[i] = data.Value{Kind: data.Map, Pos: g.at(r.number, 1), Keys: keys, Items: items}
	}
	return rows
}
