package csvedit

import (
	"path"
	"slices"
	"strings"

	"playproof/internal/source/splice"
	"playproof/internal/source/table"
)

// writer writes cells in the manner of a sheet.
type writer struct {
	*Sheet
	separator table.Separator // the sheet's, unless a single column gets a second
	quotesAll bool
}

func (s *Sheet) writer(want [][]string) writer {
	w := writer{Sheet: s, separator: s.Separator()}
	hasColumns := slices.ContainsFunc(want, func(row []string) bool { return len(row) > 1 })
	if w.separator.IsNone() && hasColumns {
		w.separator = ','
		if strings.EqualFold(path.Ext(s.file), ".tsv") {
			w.separator = '\t'
		}
	}
	return w
}

func (w writer) mark() string { return string([]byte{byte(w.separator)}) }

func quoted(text string) string { return `"` + strings.ReplaceAll(text, `"`, `""`) + `"` }

func (w writer) needsQuotes(text string) bool {
	marks := w.mark()
	if w.separator.IsNone() {
		marks = ",;\t|"
	}
	return w.quotesAll && text != "" || strings.ContainsAny(text, "\"\n"+marks)
}

// fresh is a cell where there was none. It has quotes if its column's name has them without need.
func (w writer) fresh(text string, column int) string {
	wantsQuotes := false
	if header := w.header(); len(header) > 0 {
		name := header[min(column, len(header)-1)]
		wantsQuotes = text != "" && name.Quoted && !w.needsQuotes(name.Text)
	}
	if wantsQuotes || w.needsQuotes(text) {
		return quoted(text)
	}
	return text
}

// over writes a text in the place of a cell, and keeps its quotes and the spaces around it.
func (w writer) over(cell table.Cell, text string, column int) splice.Change {
	typed := w.text.String()[cell.From:cell.To]
	start := strings.TrimLeft(typed, " ")
	body := strings.TrimRight(start, " ")
	c := splice.Change{From: cell.To - len(start)}
	c.To = c.From + len(body)
	switch {
	case cell.Quoted && body[0] == '=' && !w.needsQuotes(text):
		c.With = "=" + quoted(text)
	case cell.Quoted || w.needsQuotes(text):
		c.With = quoted(text)
	case cell.Text == "":
		c.With = w.fresh(text, column)
	default:
		c.With = text
	}
	return c
}

// row gives the changes that make a row of the sheet hold some texts.
func (w writer) row(cells []table.Cell, texts []string) []splice.Change {
	var changes []splice.Change
	for i, cell := range cells {
		wouldSplit := w.separator != w.Separator() && !cell.Quoted && strings.Contains(cell.Text, w.mark())
		if cell.Text != texts[i] || wouldSplit {
			changes = append(changes, w.over(cell, texts[i], i))
		}
	}
	end := cells[len(cells)-1].To
	for i := len(cells); i < len(texts); i++ {
		changes = append(changes, splice.Change{From: end, To: end, With: w.mark() + w.fresh(texts[i], i)})
	}
	return changes
}

// line is a new row, as wide as the header.
func (w writer) line(texts []string) string {
	cells := make([]string, max(len(texts), len(w.header())))
	for i, text := range texts {
		cells[i] = w.fresh(text, i)
	}
	if line := strings.Join(cells, w.mark()); line != "" {
		return line
	}
	return `""` // so that it is a row even at the file's end
}

// lines puts new rows before the row of a number, which may be the one after the last.
func (w writer) lines(before int, lines []string) splice.Change {
	rows := w.typed.Rows
	text := strings.Join(lines, "\n")
	if before > 1 {
		end := endOf(rows[before-2])
		return splice.Change{From: end, To: end, With: "\n" + text}
	}
	start := w.typed.End
	if len(rows) > 0 {
		start = rows[0][0].From
	}
	return splice.Change{From: start, To: start, With: text + "\n"}
}

func endOf(row []table.Cell) int { return row[len(row)-1].To }
