// Package text shapes rich text and breaks it into lines. Nothing else measures text.
package text

import (
	"playproof/internal/diag"
	"playproof/internal/tags"
	"playproof/render/draw"
)

// Paragraph is text that flows as one. A "\n" in a span forces a new line.
type Paragraph struct {
	Spans  []Span
	Marker string // a bullet or number that hangs before the first line; may be empty
}

// Span is a stretch of text in one look, or one icon.
type Span struct {
	Text       string
	Icon       draw.Art // drawn one em high, in the text's colour, in place of Text
	Marks      Marks
	IconHeight float32    // in points at the style's size, in place of one em
	Color      draw.Color // in place of the style's, unless it is zero
	Highlight  draw.Color // behind it
	Link       string     // a draw.Link target
	Pos        diag.Pos   // where the words were written, for faults
}

// Marks are the emphases of a span.
type Marks uint8

const (
	Bold Marks = 1 << iota
	Italic
	Code
	Strike
	Underline
	Subscript
	Superscript
	Small
)

// Plain is one paragraph without emphasis.
func Plain(s string) []Paragraph { return []Paragraph{{Spans: []Span{{Text: s}}}} }

// Align places lines within their width.
type Align uint8

const (
	Start Align = iota // left, or right in a right-to-left language
	Center
	End
	Justify
	Left
	Right
)

// Style is how paragraphs are set.
type Style struct {
	Font      string // a family's name; "" for the default
	Size      float64
	Color     draw.Color
	Marks     Marks // for all spans
	Align     Align
	Leading   float64 // from baseline to baseline, in sizes; 0 for the default
	Gap       float64 // between paragraphs, in sizes
	Tracking  float64 // between letters, in sizes
	Capitals  bool
	Hyphenate bool
}

// Block is set text.
type Block struct {
	Lines  []Line
	Size   float64 // the type size, after any shrinking
	Width  float64 // of the widest line: more than was given if a word cannot be broken
	Height float64
	Faults []diag.Fault // characters that no font has
}

// Line is one line of a block. Its items are placed from the block's top left.
type Line struct {
	Items    []draw.Item
	Box      draw.Rect // the line's own width, and its full height
	Baseline float64
	Seam     tags.Seam // to the next line, for package book
}

// Draw places the block with its top left at a point.
func (b *Block) Draw(at draw.Point) draw.Item {
	count := 0
	for _, line := range b.Lines {
		count += len(line.Items)
	}
	items := make([]draw.Item, 0, count)
	for _, line := range b.Lines {
		items = append(items, line.Items...)
	}
	return draw.Moved(draw.Translate(at.X, at.Y), items...)
}
