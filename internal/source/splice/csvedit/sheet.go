// Package csvedit changes the cells, rows and columns of a CSV or TSV file, and nothing else in it.
// Rows and columns count from 1, as in the Pos of a loaded card's value.
package csvedit

import (
	"slices"

	"playproof/internal/diag"
	"playproof/internal/source/charset"
	"playproof/internal/source/splice"
	"playproof/internal/source/table"
)

// Sheet is a spreadsheet that is a text file.
type Sheet struct {
	file     string
	settings table.Settings
	text     *splice.Text
	typed    table.Typed
}

// Open reads a sheet with its component's settings. It refuses a workbook.
func Open(file string, content []byte, settings table.Settings) (*Sheet, error) {
	if !table.IsText(file, content) {
		return nil, splice.Workbook.At(diag.Pos{File: file}, "%s is a workbook, whose formulas and formats only a spreadsheet program can keep: edit it there, or make a CSV file of it", file)
	}
	text, err := splice.OpenAs(file, content, charset.Encoding(settings.Encoding))
	if err != nil {
		return nil, err
	}
	return scan(file, text, settings)
}

func scan(file string, text *splice.Text, settings table.Settings) (*Sheet, error) {
	var faults diag.List
	typed, ok := table.Scan(file, text.String(), settings, &faults)
	if !ok {
		return nil, splice.Unread(file, &faults)
	}
	return &Sheet{file: file, settings: settings, text: text, typed: typed}, nil
}

// Bytes is the file.
func (s *Sheet) Bytes() []byte { return s.text.Bytes() }

// Header is the number of the row that names the columns, or 0 in an empty sheet.
func (s *Sheet) Header() int { return s.typed.Header }

// Separator is what parts the cells.
func (s *Sheet) Separator() table.Separator { return s.typed.Separator }

// Rows has every row's cells as typed, without their quotes and the blanks around them. Rows may differ in length.
func (s *Sheet) Rows() [][]string {
	rows := make([][]string, len(s.typed.Rows))
	for i, row := range s.typed.Rows {
		rows[i] = make([]string, len(row))
		for j, cell := range row {
			rows[i][j] = cell.Text
		}
	}
	return rows
}

// Width is the number of the last column that holds anything.
func (s *Sheet) Width() int {
	width := 0
	for _, row := range s.typed.Rows {
		for j, cell := range row {
			if cell.Text != "" {
				width = max(width, j+1)
			}
		}
	}
	return width
}

func (s *Sheet) header() []table.Cell {
	if s.typed.Header == 0 {
		return nil
	}
	return s.typed.Rows[s.typed.Header-1]
}

func (s *Sheet) at(row, column int) diag.Pos { return diag.Pos{File: s.file, Line: row, Col: column} }

// edit makes the changes that a writer gives, if the sheet then reads as the rows that are wanted.
// Quotes that are not strictly needed often keep the separator from being guessed otherwise.
func (s *Sheet) edit(want [][]string, changes func(writer) []splice.Change) (*Sheet, error) {
	w := s.writer(want)
	edited, err := s.try(want, changes(w))
	if splice.Guess.Of(err) || splice.Unsafe.Of(err) {
		w.quotesAll = true
		return s.try(want, changes(w))
	}
	return edited, err
}

func (s *Sheet) try(want [][]string, changes []splice.Change) (*Sheet, error) {
	text, err := s.text.Apply(changes...)
	if err != nil {
		return nil, err
	}
	edited, err := scan(s.file, text, s.settings)
	if err != nil {
		return nil, err
	}
	const settle = "add %s: %v to the component in game.yaml first"
	row := edited.firstOther(want)
	switch {
	case row > 0 && s.typed.Stray.Line > 0:
		return nil, splice.Unsafe.At(s.typed.Stray, "the stray quote at %s would take in other cells after this edit: mend that cell first", s.typed.Stray)
	case row > 0 && edited.Separator() != s.Separator():
		return nil, splice.Guess.At(s.at(row, 0), "after this edit, the cells of %s would be parted otherwise: "+settle, s.file, "separator", s.writer(want).separator)
	case row > 0:
		return nil, splice.Unsafe.At(s.at(row, 0), "row %d of %s would not read back as it was typed", row, s.file)
	case s.Header() > 0 && edited.Header() == 0:
		return nil, splice.Unsafe.At(s.at(s.Header(), 0), "%s needs a row that names its columns", s.file)
	case s.Header() > 0 && edited.Header() != s.Header():
		return nil, splice.Guess.At(s.at(s.Header(), 0), "after this edit, row %d of %s would be taken for the header: "+settle, edited.Header(), s.file, "header_row", s.Header())
	}
	return edited, nil
}

// firstOther is the number of the first row that is not as wanted, or 0. Empty cells and rows at the end do not count.
func (s *Sheet) firstOther(want [][]string) int {
	got := s.Rows()
	for i := range max(len(got), len(want)) {
		if !slices.Equal(filled(got, i), filled(want, i)) {
			return i + 1
		}
	}
	return 0
}

func filled(rows [][]string, i int) []string {
	if i >= len(rows) {
		return nil
	}
	row := rows[i]
	for len(row) > 0 && row[len(row)-1] == "" {
		row = row[:len(row)-1]
	}
	return row
}
