package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"playproof/internal/diag"
	"playproof/internal/lazy"
	"playproof/internal/source/data"
)

// spelling is what a cell shows about how its author writes numbers.
type spelling uint8

const (
	decimalPoint spelling = 1 << iota // 1.5 or 1,234,567
	decimalComma                      // 1,5 or 1.234.567
	either                            // 1,234 or 1.234
	spaced                            // 1 234, with a space that nobody types between the items of a list
	list                              // 1,2,3
)

const groupMarks = "'’\u00a0\u202f\u2009"

var (
	eitherForm = lazy.Regexp(`^[1-9]\d{0,2}[.,]\d{3}$`)
	pointForm  = lazy.Regexp(`^(\d+\.\d+|[1-9]\d{0,2}([,` + groupMarks + ` ]\d{3})+\.\d+|[1-9]\d{0,2}(,\d{3}){2,})$`)
	commaForm  = lazy.Regexp(`^((0|[1-9]\d*),\d+|[1-9]\d{0,2}([.` + groupMarks + ` ]\d{3})+,\d+|[1-9]\d{0,2}(\.\d{3}){2,})$`)
	spacedForm = lazy.Regexp(`^[1-9]\d{0,2}([` + groupMarks + `]\d{3})+$`)
	// scientific is how spreadsheets export large and small numbers. The sign sets it apart from codes such as 1E5.
	scientific = lazy.Regexp(`^-?\d([.,]\d+)?[eE][+-]\d\d$`)
	listForm   = lazy.Regexp(`^\d+(, ?\d+)+$`)
)

func numberLike(cell string) bool {
	const longest = 40
	digits := strings.TrimLeft(cell, "+-−")
	startsSo := digits != "" && digits[0] >= '0' && digits[0] <= '9'
	return startsSo && len(cell) <= longest && strings.TrimLeft(digits, "0123456789., "+groupMarks) == ""
}

func isScientific(cell string) bool {
	return len(cell) > 4 && strings.IndexByte("+-", cell[len(cell)-3]) >= 0 && scientific().MatchString(cell)
}

func spellingOf(cell string) spelling {
	if cell == "" || cell[len(cell)-1] > '9' || !numberLike(cell) || !strings.ContainsAny(cell[:min(len(cell), 20)], ".,"+groupMarks) {
		return 0
	}
	digits := strings.TrimLeft(cell, "+-−")
	switch {
	case eitherForm().MatchString(digits):
		return either
	case pointForm().MatchString(digits):
		return decimalPoint
	case commaForm().MatchString(digits):
		return decimalComma
	case spacedForm().MatchString(digits):
		return spaced
	case listForm().MatchString(digits):
		return list
	}
	return 0
}

// numberForm says how a workbook's cell shows its number.
type numberForm uint8

const (
	general numberForm = iota + 1
	formatted
)

// readNumbers turns the numbers that are not spelt plainly into data.Numbers, which keep their spelling for print.
// Other cells of the column, or else of the file, settle what 1,234 means.
func (g *grid) readNumbers() {
	const marks = decimalPoint | decimalComma
	inColumn := make([]spelling, len(g.result.Columns))
	g.marks = marksOf(g.Language)
	for _, r := range g.result.Rows {
		for i := range r.Items {
			inColumn[i] |= g.readCell(&r.Items[i])
		}
	}
	var inFile spelling
	for _, seen := range inColumn {
		if seen&list == 0 {
			inFile |= seen & marks
		}
	}
	// Where neither the file nor the language has decimal commas, 1,2 in another column is likelier two dice.
	commasGroup := inFile&decimalComma != 0 && g.separator == ',' && g.marks.decimal == "."
	for i, seen := range inColumn {
		hasComma := func(r data.Value) bool { return strings.Contains(r.Items[i].Text, ",") }
		switch {
		case seen == 0 || seen&list != 0:
		case seen&marks == 0 && commasGroup && slices.ContainsFunc(g.result.Rows, hasComma):
			g.readColumn(i, decimalPoint)
		default:
			g.readColumn(i, cmp.Or(seen&marks, inFile))
		}
	}
}

// hasDecimalCommas reports whether this is the kind of file that programs write where 1,5 is a number.
func (g *grid) hasDecimalCommas() bool { return g.separator == ';' || g.separator == '\t' }

// readCell reads a number that can mean only one thing, or else gives its spelling.
func (g *grid) readCell(cell *data.Value) spelling {
	form := g.numbers[placeOf(cell.Pos)]
	shown := cell.Text
	switch {
	case isScientific(shown):
		n, _ := strconv.ParseFloat(strings.Replace(shown, ",", ".", 1), 64) // its form is sound
		cell.Kind = data.Number
		cell.Text = data.NumberOf(n).Text
		followsLanguage := g.hasDecimalCommas() && strings.Contains(shown, ",")
		if form == formatted {
			cell.Shown = g.marks.write(shown)
		} else if form == 0 && !followsLanguage {
			cell.Shown = shown
		}
	case form == 0:
		return spellingOf(shown)
	case strings.ContainsAny(shown, ".,") && numberLike(shown):
		digits := plainDigits(shown, '.')
		if _, ok := data.ParseNumber(digits); !ok {
			break
		}
		cell.Kind = data.Number
		cell.Text = digits
		if digits != shown {
			cell.Shown = g.marks.write(shown)
		}
	}
	return 0
}

func (g *grid) readColumn(column int, mark spelling) {
	told := false
	for _, r := range g.result.Rows {
		cell := &r.Items[column]
		if cell.Kind == data.Number || g.numbers[placeOf(cell.Pos)] != 0 {
			continue
		}
		own := g.settled(cell.Text, mark)
		_, plain := data.ParseNumber(cell.Text)
		switch {
		case own == decimalComma:
			g.setNumber(cell, ',')
		case own == spaced || own == decimalPoint && !plain:
			g.setNumber(cell, '.')
		case own == either:
			cell.Kind = data.Quoted
			if !told {
				g.report(ambiguous(*cell))
			}
			told = true
		}
	}
}

// settled is a cell's spelling, given the marks of the numbers around it.
func (g *grid) settled(cell string, mark spelling) spelling {
	own := spellingOf(cell)
	switch {
	case own != either:
		return own
	case mark == decimalPoint || mark == decimalComma:
		return mark
	case mark == 0 && g.separator != ';' && strings.Contains(cell, "."):
		return decimalPoint // nothing suggests a country where it is not
	}
	return either
}

func ambiguous(cell data.Value) diag.Fault {
	whole, fraction, _ := strings.Cut(strings.Replace(cell.Text, ",", ".", 1), ".")
	return diag.AmbiguousNumber.Warnf(cell.Pos, "the mark in %s may set off thousands or decimals, so it is read as text, like any other such cell in this column", cell.Text).
		WithHint(fmt.Sprintf("write %s%s for the whole number, or %s.%s0 for the fraction", whole, fraction, whole, fraction))
}

// setNumber leaves a decimal comma to the game's language only in a file that is made for it.
func (g *grid) setNumber(cell *data.Value, decimalMark rune) {
	followsLanguage := decimalMark == ',' && strings.Contains(cell.Text, ",") && g.hasDecimalCommas()
	if !followsLanguage {
		cell.Shown = cell.Text
	}
	cell.Kind = data.Number
	cell.Text = plainDigits(cell.Text, decimalMark)
}

func plainDigits(shown string, decimalMark rune) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == decimalMark:
			return '.'
		case r == '−':
			return '-'
		case r >= '0' && r <= '9' || r == '-' || r == '+':
			return r
		}
		return -1
	}, shown)
}

// marks are what a language sets before decimals and between thousands.
type marks struct{ decimal, group string }

func marksOf(tag language.Tag) marks {
	tag, _ = tag.SetTypeForKey("nu", "latn") // as the rest of the card has its digits
	found := strings.FieldsFunc(message.NewPrinter(tag).Sprint(number.Decimal(1234567.5)), unicode.IsDigit)
	if len(found) < 2 {
		return marks{".", ","}
	}
	// The fonts that ship may lack a narrow no-break space.
	return marks{found[len(found)-1], strings.ReplaceAll(found[0], "\u202f", "\u00a0")}
}

// write gives a workbook's number, which has English marks, as a spreadsheet program in this language shows it.
func (m marks) write(shown string) string {
	return strings.NewReplacer(".", m.decimal, ",", m.group).Replace(shown)
}
