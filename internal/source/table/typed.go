package table

import (
	"strings"

	"playproof/internal/diag"
)

// Typed is a text file's cells as they stand in it, for an editor.
type Typed struct {
	Rows      [][]Cell  // empty ones too, so that a place's Line and Col lead to Rows[Line-1][Col-1]
	Header    int       // the number of the row that names the columns, or 0 if there is none
	Separator Separator // given or guessed
	End       int       // the offset at which the rows end
	Stray     diag.Pos  // the first cell with a quote that makes no sense, if there is one
}

// Cell is a cell's text, and the offsets between its separators.
type Cell struct {
	Text     string
	From, To int
	Quoted   bool
}

// IsNone reports whether the file is a single column.
func (s Separator) IsNone() bool { return s == oneColumn }

// Trim is a cell's text without the blanks around it, which are never read.
func Trim(cell string) string { return trim(cell) }

// Scan finds the cells of a decoded text file where Read finds them. It fails only past a limit.
func Scan(file, text string, settings Settings, faults *diag.List) (Typed, bool) {
	if len(text) > maxText {
		return Typed{}, (&grid{file: file, faults: faults}).tooMany(0, maxText>>20, "MB")
	}
	g := &grid{Settings: settings, file: file, faults: faults}
	body := g.chooseSeparator(withoutFence(text))
	t := Typed{Separator: g.separator, End: len(text)}
	if strings.HasPrefix(text, "```") {
		t.End = min(len(text), max(strings.IndexByte(text, '\n'), 0)+len(body))
	}
	s := scanner{text: body, separator: g.separator}
	s.report = func(f diag.Fault) { t.Stray = t.Stray.Or(g.at(f.Pos.Line, f.Pos.Col)) }
	var cells []Cell
	s.visit = func(cell string, quoted bool, left int) {
		cells = append(cells, Cell{Text: trim(cell), From: t.End - left, To: t.End - len(s.text), Quoted: quoted})
	}
	for count := 0; s.text != ""; count += len(cells) {
		if count > 2*maxCells {
			return Typed{}, g.tooMany(s.row, 2*maxCells, "cells, with the empty ones")
		}
		cells = make([]Cell, 0, len(cells))
		if !g.add(s.next()) {
			return Typed{}, false
		}
		t.Rows = append(t.Rows, cells)
	}
	if len(g.rows) == 0 {
		return t, true
	}
	if at, ok := g.header(); ok {
		t.Header = g.rows[at].number
	}
	return t, true
}

// MaxColumns is how many columns a spreadsheet may have.
const MaxColumns = maxColumns

// IsText reports whether Read takes a file for delimited text.
func IsText(file string, content []byte) bool {
	ext := extension(file)
	isNamedAsWorkbook := strings.HasPrefix(ext, ".xls") || ext == ".ods" || ext == ".numbers"
	return !isNamedAsWorkbook && !IsWorkbook(content) && signature(content) != oldWorkbook
}
