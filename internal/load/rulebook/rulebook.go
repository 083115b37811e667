// Package rulebook reads the block structure of a Markdown rulebook, as GitHub would.
// The words inside the blocks are a Writer's business.
package rulebook

import (
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lang/markup"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/text"
)

// Passage is the raw inline Markdown of one paragraph, heading, list item, cell or caption.
// It stands alone: reference links are written out, a soft line break is one space and a hard one "\n".
type Passage struct {
	Text  string
	Pos   diag.Pos
	Where string // for translators, such as `list item under "Set-up"`

	sides bool // it has pictures that are set to one side, which are blocks of their own
}

// Writer gives the words and pictures of one language.
type Writer interface {
	Spans(p Passage) []text.Span
	// Word is one of the fixed words "note", "tip", "example", "warning", "important" and "caution".
	Word(key string) []text.Span
	// Description is words that are read out and not printed. It may be empty.
	Description(p Passage) string
	// Picture is nil after reporting a fault.
	Picture(path string, pos diag.Pos) *draw.Frame
	// Figure draws one of the Document's Fences. It is nil after reporting a fault.
	Figure(fence Fence) book.Block
}

// Shelf is a Writer that knows the game's other books.
type Shelf interface {
	// Linked is the book that an address such as reference.md#terms leads to, or nil, and the name of its PDF.
	// That is empty for the book that is being written.
	Linked(address string) (book *Document, pdf string)
}

// Fence is the body of a figure fence or a cards fence.
type Fence struct {
	YAML string
	Pos  diag.Pos // of its first line
}

// Document is a parsed rulebook. It is safe for concurrent use.
type Document struct {
	// Title is the leading "# Title", which Blocks leaves out, or else the front matter's title.
	// Its Text is empty if there is none.
	Title     Passage
	Fences    []Fence
	CardLists []Fence

	nodes    []node
	anchors  map[string]string          // from each name that a link may use to the book's anchor
	settings map[Passage]markup.Setting // of the passages that a tag reaches into or out of
	colored  map[diag.Pos]*markup.Style // the passages in blocks that give a colour
	faults   []diag.Fault
}

// Parse reads clean UTF-8 whose lines end in "\n". Blocks reports its faults.
func Parse(file, source string) *Document { return ParseWith(file, source, nil) }

// ParseWith is Parse for a game whose keywords and colours can be tags.
func ParseWith(file, source string, looks markup.Names) *Document {
	if strings.Count(source, "\n") > mostLines {
		return &Document{faults: []diag.Fault{diag.Limit.Errorf(diag.Pos{File: file}, "this rulebook has more than %d lines", mostLines)}}
	}
	r := newReader(file, source)
	r.looks = looks
	title := r.frontMatter()
	r.markdown()
	r.takeTitle()
	if r.Title.Text == "" {
		r.Title = title
	}
	if strings.Contains(source, "</") {
		r.findSettings()
	}
	return r.Document
}

// Blocks is the rulebook in the writer's language.
func (d *Document) Blocks(w Writer, faults *diag.List) []book.Block {
	faults.Add(d.faults...)
	e := &edition{Writer: w, anchors: d.anchors, faults: faults}
	e.shelf, _ = w.(Shelf)
	return e.blocks(d.nodes)
}
