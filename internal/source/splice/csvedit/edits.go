package csvedit

import (
	"slices"

	"playproof/internal/source/folder"
	"playproof/internal/source/splice"
	"playproof/internal/source/table"
)

// Cell is a text for a cell. Row and Column are the Line and Col of a value's Pos.
type Cell struct {
	Row, Column int
	Text        string
}

// asRead is a text as it comes back from a cell.
func asRead(text string) string { return table.Trim(folder.Tidy(text)) }

func padded(row []string, width int) []string {
	return append(row, make([]string, max(width-len(row), 0))...)
}

// Set changes cells, the header's too. Rows past the last are added, as a paste needs.
func (s *Sheet) Set(cells ...Cell) (*Sheet, error) {
	want := s.Rows()
	for _, c := range cells {
		isWithinReach := c.Row >= 1 && c.Row <= len(s.typed.Rows)+len(cells) && c.Column >= 1 && c.Column <= table.MaxColumns
		if !isWithinReach {
			return nil, splice.Missing.At(s.at(0, 0), "%s has no cell in row %d and column %d", s.file, c.Row, c.Column)
		}
		for len(want) < c.Row {
			want = append(want, nil)
		}
		text := asRead(c.Text)
		if text == "" && c.Column > len(want[c.Row-1]) {
			continue
		}
		want[c.Row-1] = padded(want[c.Row-1], c.Column)
		want[c.Row-1][c.Column-1] = text
	}
	return s.become(want)
}

// AddColumn names the column after the last one that holds anything, which is Width()+1.
// Rows that were as wide as the header stay so.
func (s *Sheet) AddColumn(title string) (*Sheet, error) {
	title = asRead(title)
	key := table.Key(title)
	if key == "" {
		return nil, splice.Unsafe.At(s.at(s.Header(), 0), "a column's name needs a letter or a digit")
	}
	for i, name := range s.header() {
		if table.Key(name.Text) == key {
			return nil, splice.Unsafe.At(s.at(s.Header(), i+1), "there is a column called %q already", name.Text)
		}
	}
	if s.Header() == 0 {
		return s.Set(Cell{1, 1, title})
	}
	column := s.Width() + 1
	want := s.Rows()
	for i, row := range s.typed.Rows {
		isEmptyLine := row[0].From == endOf(row)
		if len(row) >= len(s.header()) && !isEmptyLine {
			want[i] = padded(want[i], column)
		}
	}
	want[s.Header()-1][column-1] = title
	return s.become(want)
}

// become rewrites the cells that differ from those wanted, and adds the cells and rows that the sheet lacks.
func (s *Sheet) become(want [][]string) (*Sheet, error) {
	rows := s.typed.Rows
	return s.edit(want, func(w writer) []splice.Change {
		var changes []splice.Change
		for i, row := range rows {
			changes = append(changes, w.row(row, want[i])...)
		}
		var added []string
		for _, row := range want[len(rows):] {
			added = append(added, w.line(row))
		}
		if len(added) > 0 {
			changes = append(changes, w.lines(len(rows)+1, added))
		}
		return changes
	})
}

// InsertRows adds rows, of which the first gets the number at. A row that is nil is empty, and is no card until it is filled.
func (s *Sheet) InsertRows(at int, rows ...[]string) (*Sheet, error) {
	if at <= s.Header() || at > len(s.typed.Rows)+1 {
		return nil, splice.Missing.At(s.at(0, 0), "a new row of %s cannot be row %d: cards stand below the header", s.file, at)
	}
	if len(rows) == 0 {
		return s, nil
	}
	added := make([][]string, len(rows))
	for i, row := range rows {
		for _, text := range row {
			added[i] = append(added[i], asRead(text))
		}
	}
	return s.edit(slices.Insert(s.Rows(), at-1, added...), func(w writer) []splice.Change {
		var lines []string
		for _, row := range added {
			lines = append(lines, w.line(row))
		}
		return []splice.Change{w.lines(at, lines)}
	})
}

// CopyRows repeats rows as they are typed, below the last of them.
func (s *Sheet) CopyRows(numbers ...int) (*Sheet, error) {
	numbers, err := s.cardRows(numbers)
	if err != nil {
		return nil, err
	}
	rows := s.Rows()
	var copies [][]string
	var lines []string
	for _, number := range numbers {
		row := s.typed.Rows[number-1]
		copies = append(copies, rows[number-1])
		lines = append(lines, s.text.String()[row[0].From:endOf(row)])
	}
	last := numbers[len(numbers)-1]
	return s.edit(slices.Insert(rows, last, copies...), func(w writer) []splice.Change {
		return []splice.Change{w.lines(last+1, lines)}
	})
}

// DeleteRows takes rows out.
func (s *Sheet) DeleteRows(numbers ...int) (*Sheet, error) {
	numbers, err := s.cardRows(numbers)
	if err != nil {
		return nil, err
	}
	var want [][]string
	var changes []splice.Change
	for i, row := range s.Rows() {
		if _, goes := slices.BinarySearch(numbers, i+1); !goes {
			want = append(want, row)
			continue
		}
		cells := s.typed.Rows[i]
		changes = append(changes, splice.Change{From: cells[0].From, To: min(endOf(cells)+1, s.typed.End)})
	}
	// A file that had no line end after its last row gets none.
	if last := s.typed.Rows[len(s.typed.Rows)-1]; endOf(last) == changes[len(changes)-1].To {
		first := len(changes) - 1
		for first > 0 && changes[first-1].To == changes[first].From {
			first--
		}
		changes[first].From--
	}
	return s.edit(want, func(writer) []splice.Change { return changes })
}

// cardRows puts the numbers of some rows below the header in order.
func (s *Sheet) cardRows(numbers []int) ([]int, error) {
	if len(numbers) == 0 {
		return nil, splice.Missing.At(s.at(0, 0), "no row of %s is chosen", s.file)
	}
	for _, number := range numbers {
		if number <= max(s.Header(), 1) || number > len(s.typed.Rows) {
			return nil, splice.Missing.At(s.at(0, 0), "%s has no row %d below its header", s.file, number)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(numbers))), nil
}
