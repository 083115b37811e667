// Package book lays out a rulebook or a report: typed blocks in, pages out.
package book

import (
	"playproof/internal/diag"
	"playproof/internal/look"
	"playproof/render/draw"
	"playproof/render/text"
)

// Book is a document to lay out.
type Book struct {
	Title    []text.Span // with no title, subtitle or facts there is no title block
	Subtitle []text.Span
	Facts    [][]text.Span // short facts under the title, such as "2-4 players" and "30 minutes"
	Cover    *draw.Frame   // a motif beside the title, fitted to the band; may be nil

	Theme   Theme
	Columns int // 1 or 2; 0 for two where the page is wide enough

	Contents      Contents
	ContentsTitle []text.Span

	Footer   []text.Span // beside the page number; empty for the title
	NoFooter bool        // neither footer nor page numbers

	Blocks []Block
	delays int // how often a float has been moved to fill a page

	Look *look.Look // nil for the usual one
}

// Top names the anchor at the top of the first page.
const Top = "book.top"

// Contents says whether a book has a table of contents.
type Contents uint8

const (
	autoContents Contents = iota // in longer books only
	WithContents
	NoContents
)

// Block is one of *Heading, *Paragraph, *List, *Table, *Callout, *Code, *Rule, *Figures,
// *Float, *Clear, *PageBreak, *ColumnBreak and *Columns.
type Block interface{ block() }

func (*Heading) block()     {}
func (*Paragraph) block()   {}
func (*List) block()        {}
func (*Table) block()       {}
func (*Callout) block()     {}
func (*Code) block()        {}
func (*Rule) block()        {}
func (*Figures) block()     {}
func (*PageBreak) block()   {}
func (*ColumnBreak) block() {}
func (*Columns) block()     {}

// Heading opens a section, and is a bookmark. A book's highest level gets the chapter's look,
// whether that is 1 or 2.
type Heading struct {
	Level  int // from 1 to 6
	Spans  []text.Span
	Anchor string // the name that links use after "#"; may be empty
	Align  text.Align
	Pos    diag.Pos // of its source, which a translation's spans do not tell
}

// Paragraph is running text.
type Paragraph struct {
	Spans  []text.Span
	Align  text.Align
	Small  bool     // for notes and credits
	Anchor string   // may be empty
	Pos    diag.Pos // of its source
}

// List is a list with bullets, or of numbered steps.
type List struct {
	Ordered bool
	Start   int  // the first step's number, usually 1
	Plain   bool // numbers without discs, as for notes
	Items   []Item
}

// Item is one entry of a list.
type Item struct {
	Task   Task
	Blocks []Block
	Label  string // in an ordered list, what stands in place of its number, such as "b" or "iv"; may be empty
}

// Task is the tick box of a list item.
type Task uint8

const (
	noTask Task = iota
	OpenTask
	DoneTask
)

// Table is a grid of text. Rows may differ in length: the longest sets the number of columns.
type Table struct {
	Header  []Cell // repeated on each page; may be empty
	Rows    [][]Cell
	Align   []text.Align // by column; may be short
	Pos     diag.Pos
	CellPos [][]diag.Pos // of each cell's source, from the header on; may be short
}

// Cell is the text of one table cell.
type Cell []text.Span

// Callout is a box that stands out from the text.
type Callout struct {
	Kind   Kind
	Title  []text.Span // may be empty
	Blocks []Block
	Pos    diag.Pos // of its title's source
}

// Kind picks a call-out's colour and sign.
type Kind uint8

const (
	quoteKind Kind = iota
	Note
	Tip
	Example
	Warning
)

// Code is text whose lines and indents are kept. Long lines wrap.
type Code struct {
	Text string
	Pos  diag.Pos
}

// Rule is a line between two passages.
type Rule struct{}

// Figures is one figure, or several side by side in a row that wraps.
type Figures struct {
	Figures []Figure
	Caption []text.Span // under them all; may be empty
	Wide    bool        // across both columns
}

// Figure is an illustration. One that is too large for its column or page is fitted to it, but
// never so that its text falls under 6 pt without a warning.
type Figure struct {
	Frame     *draw.Frame
	Caption   []text.Span
	Alt       string  // what it shows, for those who cannot see it; empty for its caption
	Width     float64 // the width wanted, which may enlarge it; 0 for the frame's own
	Share     float64 // or the part of the column wanted, from 0 to 1
	TrueSize  bool    // never scaled: an error if it does not fit
	Miniature bool    // its text is not there to be read, so it may be of any size
	Pos       diag.Pos
}

// PageBreak starts a new page, unless the page is still empty.
type PageBreak struct{}

// ColumnBreak starts the next column.
type ColumnBreak struct{}

// Columns changes the number of columns from here on, without starting a page.
type Columns struct {
	Count int // 1 or 2; 0 for the book's own
}
