package impose

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lazy"
	"playproof/internal/notation"
	"playproof/render/draw"
)

// Paper is a size of paper: one with a name, or any that UnmarshalText reads, such as 4x6in.
type Paper uint64

const (
	A4 Paper = iota
	Letter
	a3
	a5
	legal
	tabloid
)

var (
	paperNames = []string{A4: "a4", Letter: "letter", a3: "a3", a5: "a5", legal: "legal", tabloid: "tabloid"}
	paperSizes = []draw.Size{
		A4: {W: 210 * mm, H: 297 * mm}, Letter: {W: 8.5 * draw.Inch, H: 11 * draw.Inch},
		a3: {W: 297 * mm, H: 420 * mm}, a5: {W: 148 * mm, H: 210 * mm},
		legal: {W: 8.5 * draw.Inch, H: 14 * draw.Inch}, tabloid: {W: 11 * draw.Inch, H: 17 * draw.Inch},
	}
)

// A paper with no name holds its sides, in thousandths of its unit, so that papers stay values to compare.
const (
	sideBits       = 24
	sideMask       = 1<<sideBits - 1
	inInches Paper = 1 << (2 * sideBits)

	leastPaper   = 50 * mm
	largestPaper = 5000 * mm
)

var paperSize = lazy.Regexp(`^(\d+(?:\.\d+)?) *(mm|cm|in)? *[x×*] *(\d+(?:\.\d+)?) *(mm|cm|in)?$`)

func (p Paper) named() bool { return p < Paper(len(paperNames)) }

// sides are those of a paper with no name, in its unit.
func (p Paper) sides() (short, long float64) {
	return float64(p>>sideBits&sideMask) / 1000, float64(p&sideMask) / 1000
}

func (p Paper) unit() (name string, length float64) {
	if p&inInches != 0 {
		return "in", draw.Inch
	}
	return "mm", mm
}

// Size is the paper upright.
func (p Paper) Size() draw.Size {
	if p.named() {
		return paperSizes[p]
	}
	short, long := p.sides()
	_, unit := p.unit()
	return draw.Size{W: short * unit, H: long * unit}
}

// Half is a page of a booklet that is folded from the paper.
func (p Paper) Half() draw.Size { return draw.Size{W: p.Size().H / 2, H: p.Size().W} }

// Title is the name as it is written in a sentence: A4, Letter, 4 x 6 in.
func (p Paper) Title() string {
	if p.named() {
		return strings.ToUpper(p.String()[:1]) + p.String()[1:]
	}
	return p.measures(" ")
}

func (p Paper) String() string {
	if p.named() {
		return paperNames[p]
	}
	return p.measures("")
}

func (p Paper) measures(space string) string {
	short, long := p.sides()
	unit, _ := p.unit()
	return strings.Join([]string{strconv.FormatFloat(short, 'f', -1, 64), "x", strconv.FormatFloat(long, 'f', -1, 64), unit}, space)
}

// Choices are the papers that have names.
func (Paper) Choices() []string { return paperNames }

// UnmarshalText reads a name, or two sides in mm, cm or in. With no unit they are millimetres.
func (p *Paper) UnmarshalText(word []byte) error {
	typed := strings.ToLower(strings.TrimSpace(string(word)))
	if i := slices.Index(paperNames, typed); i >= 0 {
		*p = Paper(i)
		return nil
	}
	parts := paperSize().FindStringSubmatch(typed)
	if parts == nil {
		return diag.InvalidValue.Errorf(diag.Pos{}, "unknown paper %q", word).
			WithHint(diag.Suggest(string(word), paperNames) + "; or give a size, such as 4x6in or 320x450mm")
	}
	unit := cmp.Or(parts[4], parts[2], "mm")
	if parts[2] != "" && parts[2] != unit {
		return diag.InvalidValue.Errorf(diag.Pos{}, "the paper %q has two units", word).WithHint("give both sides in one")
	}
	a, _ := strconv.ParseFloat(parts[1], 64) // too large a number is infinite, and refused as too large a paper
	b, _ := strconv.ParseFloat(parts[3], 64)
	return p.measure(min(a, b), max(a, b), unit)
}

func (p *Paper) measure(short, long float64, unit string) error {
	var paper Paper
	switch unit {
	case "in":
		paper = inInches
	case "cm":
		short *= 10
		long *= 10
	}
	name, length := paper.unit()
	if short*length < leastPaper-slack || long*length > largestPaper+slack {
		return diag.InvalidValue.Errorf(diag.Pos{}, "a paper cannot be %g x %g %s", short, long, name).
			WithHint("each side is from " + notation.MM(leastPaper) + " to " + notation.MM(largestPaper) + " mm; for inches, write such as 4x6in")
	}
	*p = paper | Paper(math.Round(short*1000))<<sideBits | Paper(math.Round(long*1000))
	return nil
}
