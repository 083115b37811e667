package table

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/source/data"
)

// Export is a workbook's tab as a CSV file, in which each cell has the same row and column.
type Export struct {
	Content []byte
	// Separator must be given in game.yaml, unless it is 0.
	Separator Separator
	// Differences are notes on the cells that a text file cannot hold as the workbook does.
	Differences []diag.Fault
}

// AsCSV writes out the tab that Read reads, each cell as it prints, with formulas worked out. It fails where Read has an error.
func AsCSV(file string, content []byte, settings Settings, faults *diag.List) (Export, bool) {
	errors := faults.Errors()
	g := &grid{Settings: settings, file: file, faults: faults}
	book, ok := g.read(content)
	if !ok || faults.Errors() > errors {
		return Export{}, false
	}
	// Decimal commas follow the game's language only in a file that has semicolons.
	separator := Separator(',')
	if g.marks.decimal == "," {
		separator = ';'
	}
	e := Export{Content: g.delimited(book, separator)}
	settings.Sheet = data.Text{}
	settings.Encoding = Encoding{}
	settings.Separator = 0
	copied := &grid{Settings: settings, file: "cards.csv", faults: &diag.List{}}
	text, _ := copied.read(e.Content)
	isGuessed := copied.separator == separator || copied.separator == oneColumn && len(text.Columns) == len(book.Columns)
	if !isGuessed || text.Guessed.Separator != 0 {
		e.Separator = separator
		settings.Separator = separator
		text, _ = Read(copied.file, e.Content, settings, copied.faults)
	}
	if len(text.Rows) != len(book.Rows) || len(text.Columns) != len(book.Columns) {
		faults.Add(diag.BadSpreadsheet.Errorf(g.at(0, 0), "as a CSV file, this tab would not give the same cards").WithHint("go on editing it in your spreadsheet program"))
		return Export{}, false
	}
	e.Differences = g.differences(book, text)
	return e, true
}

// printed is a cell as a card shows it.
func (g *grid) printed(cell data.Value) string {
	if cell.Kind != data.Number {
		return cell.Text
	}
	return cmp.Or(cell.Shown, g.marks.write(cell.Text))
}

// delimited starts with a byte-order mark, without which Excel does not read UTF-8.
func (g *grid) delimited(book Table, separator Separator) []byte {
	width := 0
	for _, r := range g.rows {
		for i, cell := range r.cells {
			if cell != "" {
				width = max(width, i+1)
			}
		}
	}
	records := make([][]string, g.rows[len(g.rows)-1].number)
	for _, r := range g.rows {
		records[r.number-1] = slices.Concat(r.cells, make([]string, width))[:width]
	}
	for _, r := range book.Rows {
		for _, cell := range r.Items {
			records[cell.Pos.Line-1][cell.Pos.Col-1] = g.printed(cell)
		}
	}
	var b strings.Builder
	b.WriteString("\ufeff")
	w := csv.NewWriter(&b)
	w.Comma = rune(separator)
	_ = w.WriteAll(records) // into memory
	return []byte(b.String())
}

func (g *grid) differences(book, text Table) []diag.Fault {
	var found []diag.Fault
	for i, r := range book.Rows {
		for j, cell := range r.Items {
			copied := text.Rows[i].Items[j]
			n, isNumber := cell.Number()
			m, staysNumber := copied.Number()
			switch {
			case g.printed(copied) != g.printed(cell):
				found = append(found, diag.AmbiguousNumber.Notef(cell.Pos, "in a CSV file, %s prints as %s, not as %s", cellName(cell.Pos), g.printed(copied), g.printed(cell)))
			case isNumber && (!staysNumber || m != n):
				found = append(found, diag.AmbiguousNumber.Notef(cell.Pos, "in a CSV file, %s prints as before, but %s is not read as the number %s", cellName(cell.Pos), g.printed(cell), cell.Text))
			}
		}
	}
	return found[:min(len(found), maxFaults)]
}
