package text

import (
	"github.com/go-text/typesetting/bidi"
	"golang.org/x/text/cases"

	"playproof/internal/diag"
	"playproof/internal/tags"
	"playproof/render/draw"
)

// Proportions, in sizes.
const (
	defaultLeading = 1.2
	iconMargin     = 0.05 // on each side of an icon
	tabStop        = 2
	markerGap      = 0.45
	minIndent      = 1
	smallScale     = 0.8
	codeScale      = 0.92
	scriptScale    = 0.68
	superscriptUp  = 0.34
	subscriptDown  = 0.14
	slack          = 1e-6 // forgives rounding, so that text fits the width that it was measured at
)

// layout is the working state of one call, kept for the next to save allocations. Text is measured once,
// wrapped at one width or several, and then placed. Until it is placed, all lengths are in sizes.
type layout struct {
	setter *Setter
	style  Style
	rescue bool // hyphenate words that are wider than a whole line

	metThai, dividesThai bool

	// For Flow.
	margins func(top float64) (left, right float64) // in points; may be nil
	even    bool                                    // choose the ends of a paragraph's lines together

	// One paragraph, while it is measured.
	text    []byte
	ranges  []textRange
	icons   []bool // these three by byte of text
	breaks  []bool
	levels  []int8
	runes   []rune
	breaker breaker
	bidi    bidi.Paragraph
	upper   cases.Caser

	// Measured.
	spans      []span
	pieces     []piece
	paragraphs []paragraph
	indent     float64 // of paragraphs with markers
	faults     []diag.Fault

	// Wrapped.
	rest, set     []piece
	lines         []line
	points        []splitPoint
	width, height float64
}

// span is a Span with its marks resolved.
type span struct {
	look             *look
	marks            Marks
	color, highlight draw.Color
	scale, rise      float64
	icon             *draw.Frame
	address          bool // it is code or holds a web address, whose long runs may break anywhere
	link             string
	pos              diag.Pos
}

// textRange is the part of a paragraph's text that is in one span.
type textRange struct{ span, from, to int }

type kind uint8

const (
	wordPiece kind = iota
	iconPiece
	spacePiece
	tabPiece
	newlinePiece
)

// piece is a word, an icon or a space: what lines are made of.
type piece struct {
	word       *word
	width      float64
	span       int32
	kind       kind
	level      int8 // odd from right to left
	breakAfter bool
	softEnd    bool // it ends in a soft hyphen, and its word goes on in the next span
}

func (p *piece) blank() bool { return p.kind >= spacePiece }

// endsUnspaced reports whether a line may end after the piece, in a script that puts no space there.
func (p *piece) endsUnspaced() bool { return p.kind == wordPiece && p.breakAfter && p.word.unspaced }

// trail is the tracking that does not count at the end of a line.
func (l *layout) trail(p *piece) float64 {
	if p.kind != wordPiece {
		return 0
	}
	return p.word.trail * l.spans[p.span].scale
}

type paragraph struct {
	marker, from, to int // pieces[marker:from] are the marker, and pieces[from:to] the text
	markerWidth      float64
	fromRight        bool    // the side on which lines start
	up, down         float64 // from the baseline to the edges of each line
}

func (l *layout) indentOf(p *paragraph) float64 {
	if p.marker == p.from {
		return 0
	}
	return l.indent
}

type line struct {
	paragraph   int
	from, to    int // in set
	top         float64
	width       float64 // without the indent
	left, right float64 // its margins
	first       bool
	full        bool // it ends because no more would fit
	seam        tags.Seam
}
