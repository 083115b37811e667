package rulebook

import (
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lazy"
	"playproof/render/text"
)

// Tables are split here and not by goldmark, which cuts a cell at a "|" in an expression and drops surplus cells.

const mostColumns = 64

var delimiterRow = lazy.Regexp(`^\s*\|?\s*:?-+:?\s*(?:\|\s*:?-+:?\s*)*\|?\s*$`)

// tableStart finds a table's header among a paragraph's lines, or gives -1.
func tableStart(lines []line) int {
	for i := 1; i < len(lines); i++ {
		if strings.Contains(lines[i].text, "|") && delimiterRow().MatchString(lines[i].text) {
			return i - 1
		}
	}
	return -1
}

func (r *reader) table(lines []line) {
	t := &table{pos: r.pos(lines[0].offset), header: r.row(lines[0], "table heading")}
	for _, mark := range splitRow(lines[1]) {
		t.align = append(t.align, alignment(strings.TrimSpace(mark.text)))
	}
	var lists []Passage
	for _, l := range lines[2:] {
		if words := strings.TrimSpace(l.text); onlyAttributes(words) {
			lists = append(lists, Passage{Text: words, Pos: r.pos(l.offset)})
			continue
		}
		row := r.row(l, "table cell")
		for len(row) > len(t.header) && row[len(row)-1] == nil {
			row = row[:len(row)-1]
		}
		if len(row) > max(len(t.header), len(t.align)) {
			r.report(diag.UnevenTable.Warnf(row[len(row)-1][0].Pos, "this row has %d cells and the table's header has %d, so the table gets more columns", len(row), len(t.header)).
				WithHint(`write \| for a bar within a cell`))
		}
		t.rows = append(t.rows, row)
	}
	r.addTable(t)
	for _, list := range lists {
		r.styleLast(list)
	}
}

func (r *reader) addTable(t *table) {
	for _, row := range t.allRows() {
		if len(row) > mostColumns {
			r.report(diag.Limit.Errorf(t.pos, "the table has more than %d columns", mostColumns).WithHint("split it, or swap its rows and columns"))
			return
		}
	}
	if !slices.ContainsFunc(t.header, func(c cell) bool { return c != nil }) { // Markdown's way to have no header
		t.header = nil
	}
	r.add(t)
}

// alignment reads ":--:" and its like. Left means where lines start, so that it mirrors with the language.
func alignment(mark string) text.Align {
	switch {
	case !strings.HasSuffix(mark, ":"):
		return text.Start
	case strings.HasPrefix(mark, ":"):
		return text.Center
	}
	return text.End
}

func (r *reader) row(l line, what string) []cell {
	parts := splitRow(l)
	row := make([]cell, len(parts))
	for i, part := range parts {
		part = part.trimLeft()
		p := r.passage(strings.ReplaceAll(part.text, `\|`, "|"), r.pos(part.offset), what)
		r.readAttributes(p, nil)
		if p.Text != "" {
			row[i] = cell{{Passage: p}}
		}
	}
	return row
}

func splitRow(l line) (cells []line) {
	l = l.trimLeft()
	if strings.HasPrefix(l.text, "|") {
		l = l.from(1)
	}
	scan := newScanner(l.text)
	start := 0
	for i := 0; i < len(l.text) && len(cells) <= mostColumns; {
		if end := scan.literal(i); end > i {
			i = end
			continue
		}
		if l.text[i] == '|' {
			cells = append(cells, line{l.text[start:i], l.offset + start})
			start = i + 1
		}
		i++
	}
	if strings.TrimSpace(l.text[start:]) != "" {
		cells = append(cells, l.from(start))
	}
	return cells
}
