// Package look is how a book's layout asks for the parts that a game draws in its own way.
// Layout knows where each part goes and what it says; the templates that draw it are the caller's.
package look

import (
	"playproof/internal/diag"
	"playproof/render/draw"
	"playproof/render/text"
)

// Look is all that sets a book apart from the usual one, beyond its theme.
type Look struct {
	// Draw is nil, or gives nil, where the usual part is wanted.
	Draw func(Slot) *Drawn

	Margins    Margins    // of a right-hand page; zero for the theme's
	Facing     bool       // left-hand pages mirror right-hand ones
	Color      draw.Color // of the text; zero for the usual
	LargePrint bool
	Multiple   int      // a back cover's number is a multiple of this
	Pos        diag.Pos // where the look is named
}

// Margins are the room that is left around text.
type Margins struct{ Top, Right, Bottom, Left float64 }

// Part is what a look can draw.
type Part uint8

const (
	Cover Part = iota
	BackCover
	Page  // under the text of every other page
	Title // opens a book that has no cover
	Heading
	Callout // under its text, once for each column that it is in
	CalloutTitle
)

// WholePage reports whether the part is as large as a page.
func (p Part) WholePage() bool { return p <= Page }

// Slot is a place for a part.
type Slot struct {
	Part     Part
	Size     draw.Size // with a height of 0, the part is as high as its content
	Mirrored bool
	PageSize draw.Size
	Margins  Margins    // of the page, before any mirroring
	Style    text.Style // of the usual part, in ordinary print
	Type     TypeScale

	Text   []text.Span // a heading's, a call-out's title, or a page's chapter
	Pos    diag.Pos    // of that text
	Level  int         // of a heading, from 1 for a chapter
	Number int         // of a heading among its neighbours, or of a page's chapter
	Kind   string      // of a call-out

	Page, Pages int
}

// TypeScale turns the sizes of ordinary print into those of large print. The zero value changes none.
type TypeScale struct{ Least, More float64 }

// Of is what becomes of a size.
func (s TypeScale) Of(size float64) float64 { return max(size+s.More, s.Least) }

// Drawn is a part, drawn.
type Drawn struct {
	*draw.Frame
	Faults []diag.Fault

	// For the text within a call-out:
	Margins Margins
	Color   draw.Color // zero for the book's
}
