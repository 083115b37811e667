package table

import (
	"slices"
	"strings"

	"golang.org/x/text/language"

	"playproof/internal/diag"
	"playproof/internal/source/charset"
	"playproof/internal/source/data"
)

// Settings says how to read a spreadsheet. What it leaves out is found out from the file.
type Settings struct {
	Sheet     data.Text   `yaml:"sheet" doc:"Which tab of the workbook."`
	HeaderRow HeaderRow   `yaml:"header_row" doc:"The number of the row that names the columns. The rows above it are not read."`
	Separator Separator   `yaml:"separator" doc:"What parts the cells of a text file: comma, semicolon, tab, bar, none for a single column, or the character itself."`
	Encoding  Encoding    `yaml:"encoding" doc:"The encoding of a text file that is not UTF-8, by its WHATWG label, such as windows-1250, macintosh or shift_jis."`
	Unused    []data.Text `yaml:"unused" doc:"Columns that nothing prints or reads, on purpose. A column without a name goes by its letter."`
	// Language is the game's. It decides how a workbook's numbers set thousands apart.
	Language language.Tag `yaml:"-"`
}

// LeavesOut reports whether a column is among the unused. name is its title, its field or its letter.
func (s Settings) LeavesOut(name string) bool {
	for _, unused := range s.Unused {
		if Key(unused.Text) == Key(name) {
			return true
		}
	}
	return false
}

// HeaderRow counts from 1, as a spreadsheet program does. 0 is none.
type HeaderRow int

func (h *HeaderRow) UnmarshalValue(v data.Value, faults *diag.List) {
	n, ok := data.ParseNumber(v.Text)
	if !ok || n < 1 || n > 1<<24 || n != float64(int(n)) {
		faults.Add(diag.InvalidValue.Errorf(v.Pos, "header_row must be the number of a row, from 1 up, not %q", v.String()))
		return
	}
	*h = HeaderRow(n)
}

// Separator is the byte between two cells. 0 is none given.
type Separator byte

// oneColumn parts nothing, since decoded text never has this byte.
const oneColumn Separator = 0xff

var separatorNames = map[Separator]string{'\t': "tab", ';': "semicolon", ',': "comma", '|': "bar", oneColumn: "none"}

func (s Separator) String() string {
	if name, ok := separatorNames[s]; ok {
		return name
	}
	return string(rune(s))
}

func (s *Separator) UnmarshalText(word []byte) error {
	if len(word) == 1 && word[0] != 0 && !strings.ContainsAny(string(word), "\"\r\n ") {
		*s = Separator(word[0])
		return nil
	}
	var names []string
	for separator, name := range separatorNames {
		if strings.EqualFold(name, string(word)) || separator == '\t' && string(word) == `\t` {
			*s = separator
			return nil
		}
		names = append(names, name)
	}
	return diag.InvalidValue.Errorf(diag.Pos{}, "%q cannot part the cells", word).WithHint(diag.Suggest(string(word), names))
}

// Encoding is a text file's encoding.
type Encoding charset.Encoding

var usualEncodings = strings.Fields(`utf-8 utf-16le utf-16be windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 windows-1255
	windows-1256 windows-1257 windows-1258 windows-874 macintosh iso-8859-2 iso-8859-15 koi8-r shift_jis euc-jp euc-kr gbk big5`)

// UsualEncodings lists the labels that are worth offering.
func UsualEncodings() []string { return slices.Clone(usualEncodings) }

func (e *Encoding) UnmarshalText(label []byte) error {
	named, ok := charset.Named(string(label))
	if !ok {
		return diag.InvalidValue.Errorf(diag.Pos{}, "%q is not the name of an encoding that can be read", label).WithHint(diag.Suggest(string(label), usualEncodings))
	}
	*e = Encoding(named)
	return nil
}

// settle is the hint of a guess: the line of game.yaml that makes it none.
func settle(key, value, otherwise string) string {
	return "if that is right, add " + key + ": " + value + " to the component in game.yaml; if not, give " + otherwise + " there"
}
