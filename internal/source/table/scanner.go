package table

import (
	"strings"
	"unicode"

	"playproof/internal/diag"
)

// scanner splits delimited text into rows. Format 1 reads `"Run!" she said,2` and `"Draw, then go" ,2` as two cells each.
// encoding/csv refuses both, and with LazyQuotes joins them to the rows below, so it cannot stand in.
type scanner struct {
	text      string // what is left
	separator Separator
	report    func(diag.Fault) // whose place has no file
	row       int
	cells     []string // reused
	hasDittos bool
	visit     func(cell string, quoted bool, left int) // if set, is told of each cell, and how much text was left before it
}

func (s *scanner) next() row {
	s.row++
	s.cells = s.cells[:0]
	r := row{number: s.row}
	used := 0
	before := "" // the last cell, if it had no quotes
	for more := true; more; {
		left := len(s.text)
		cell, quoted := s.cell()
		if s.visit != nil {
			s.visit(cell, quoted, left)
		}
		if !quoted && len(s.cells) > 0 {
			r.noteGap(len(s.cells)+1, before, cell)
		}
		before = cell
		if quoted {
			before = ""
		}
		// Past the limit, one more cell is enough to be refused for.
		if len(s.cells) < maxColumns || len(s.cells) == maxColumns && cell != "" {
			s.cells = append(s.cells, cell)
		}
		used += len(cell)
		more = s.text != "" && Separator(s.text[0]) == s.separator
		s.text = s.text[min(len(s.text), 1):]
	}
	if used > 0 {
		r.cells = append([]string(nil), s.cells...)
	}
	return r
}

// noteGap notices a space after a separator, which is how a comma looks within a sentence.
func (r *row) noteGap(column int, before, cell string) {
	if len(cell) < 2 || cell[0] != ' ' || cell[1] == ' ' {
		return
	}
	r.gaps++
	if r.runOn == 0 && strings.ContainsFunc(before, unicode.IsLetter) {
		r.runOn = column
	}
}

// cell reads up to the next separator or line end.
func (s *scanner) cell() (text string, quoted bool) {
	if body, ok := strings.CutPrefix(strings.TrimLeft(s.text, " "), `"`); ok {
		cell, wraps := s.quoted(body)
		if wraps {
			return cell, true
		}
	}
	end := 0
	for end < len(s.text) && Separator(s.text[end]) != s.separator && s.text[end] != '\n' {
		end++
	}
	cell := s.text[:end]
	s.text = s.text[end:]
	// ="007" is how exports keep Excel from dropping zeros.
	if len(cell) > 2 && cell[0] == '=' && cell[1] == '"' && strings.IndexByte(cell[2:], '"') == len(cell)-3 {
		return cell[2 : len(cell)-1], true
	}
	return cell, false
}

func (s *scanner) endsCell(text string) bool {
	text = strings.TrimLeft(text, " ")
	return text == "" || Separator(text[0]) == s.separator || text[0] == '\n'
}

func (s *scanner) here() diag.Pos { return diag.Pos{Line: s.row, Col: len(s.cells) + 1} }

// quoted reads what follows an opening quote. It fails if the quote is not the kind that wraps a cell.
func (s *scanner) quoted(body string) (string, bool) {
	end := closingQuote(body)
	switch {
	case s.isDitto(body, end):
		s.hasDittos = true
		s.report(diag.DittoMark.Warnf(s.here(), "this cell is a lone quote, which is printed as it is").WithHint("if it means the same as above, write that out"))
	case end >= 0 && s.endsCell(body[end+1:]):
		s.text = strings.TrimLeft(body[end+1:], " ")
		return strings.ReplaceAll(body[:end], `""`, `"`), true
	case end < 0 || strings.Contains(body[:end], "\n"):
		s.report(diag.BadSpreadsheet.Errorf(s.here(), "the quote that opens this cell is never closed").
			WithHint(`close it at the end of the cell, and write a quote within the text twice: ""`))
	case end > 0 && strings.IndexByte(` (\`, body[end-1]) >= 0:
		s.report(diag.BadSpreadsheet.Errorf(s.here(), "a quote within this quoted cell ends it early").WithHint(`write a quote within the text twice: ""`))
		return s.restOfCell(body, end), true
	}
	return "", false
}

// isDitto reports whether a quote stands alone in its cell, as the next one does in a later row.
// Taken for a pair, they would make one row of the two.
func (s *scanner) isDitto(body string, end int) bool {
	if !s.endsCell(body) {
		return false
	}
	if s.hasDittos {
		return true
	}
	if end < 0 || !s.endsCell(body[end+1:]) {
		return false
	}
	between := strings.Trim(body[:end], " ")
	lineEnd := strings.LastIndexByte(between, '\n')
	if lineEnd < 0 {
		return false
	}
	separator := string([]byte{byte(s.separator)})
	cellsBefore := between[lineEnd+1:]
	standsAlone := cellsBefore == "" || strings.HasSuffix(cellsBefore, separator)
	if between[0] != '\n' {
		return standsAlone
	}
	// A text may well start with a line break, so here the other mark must stand in the same column.
	return standsAlone && len(s.cells) > 0 && strings.Count(cellsBefore, separator) == len(s.cells)
}

// restOfCell reads on from a quote that came too early, to one that ends a cell or else to the end of the line.
func (s *scanner) restOfCell(body string, end int) string {
	for ; end < len(body) && body[end] != '\n'; end++ {
		if body[end] == '"' && s.endsCell(body[end+1:]) {
			s.text = strings.TrimLeft(body[end+1:], " ")
			return body[:end]
		}
	}
	s.text = body[end:]
	return body[:end]
}

// closingQuote finds the first quote that is not doubled, or gives -1.
func closingQuote(body string) int {
	for at := 0; ; at += 2 {
		i := strings.IndexByte(body[at:], '"')
		if i < 0 {
			return -1
		}
		at += i
		if !strings.HasPrefix(body[at:], `""`) {
			return at
		}
	}
}
