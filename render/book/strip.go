package book

import (
	"playproof/internal/diag"
	"playproof/render/draw"
)

// strip is a slice of a column that is never cut: a line of text, a table row, a row of pictures.
// Blocks become strips once, and pages are then a matter of choosing where to cut between them.
type strip struct {
	parts    []part
	height   float64
	baseline float64 // of its first line; 0 if it has no text
	pushed   float64 // how far a float has moved its start
	above    float64 // space, dropped at the top of a column
	below    float64 // space that the next strip must leave at least
	bond     bond    // to the strip before
	start    start
	columns  int  // on the page, where this strip stands
	role     role // on the first strip of each of the book's own blocks

	box           *box // the innermost one around the strip
	opens, closes bool // the strip is that box's first or last

	anchor   *draw.Anchor
	refers   *reference // in the contents
	pictures pictureRow // where the strip can be drawn again smaller
	pos      diag.Pos
}

// part is items moved from the strip's top left.
type part struct {
	items []draw.Item
	at    draw.Point
}

func shapes(items ...draw.Item) part { return part{items: items} }

// bond is how bad a cut before a strip would be.
type bond uint8

const (
	free   bond = iota
	led         // after a lead-in: as loose, but a figure may still wait for later text
	loose       // cut only to avoid a large hole
	firm        // cut only where a whole column has no other place
	welded      // never cut: within a float, or beside one
)

// start is what a strip must be the first of.
type start uint8

const (
	runsOn start = iota
	newColumn
	newRun // of columns, under the balanced ones before
	newPage
)

type role uint8

const (
	within role = iota
	prose
	oneLine
	section
	chapter
	figure
	captionedFigure
	floated
)

func (r role) heading() bool { return r == section || r == chapter }
func (r role) figure() bool  { return r == figure || r == captionedFigure }

// box is a ground behind strips. Where a cut goes through it, each piece is drawn by itself.
type box struct {
	outer  *box
	ground func(top, bottom float64) []draw.Item
	resume strip   // at the top of each piece: padding, or a table's header
	pause  float64 // padding under each piece
}

// resumed is the innermost box that is already open above the strip.
func (s *strip) resumed() *box {
	if s.opens {
		return s.box.outer
	}
	return s.box
}

// paused is the innermost box that is still open below the strip.
func (s *strip) paused() *box {
	if s.closes {
		return s.box.outer
	}
	return s.box
}

// opening is the room needed above the strip when a column starts with it.
func (s *strip) opening() (height float64) {
	for b := s.resumed(); b != nil; b = b.outer {
		height += b.resume.height
	}
	return height
}

// closing is the room needed below the strip when a column ends with it.
func (s *strip) closing() (height float64) {
	for b := s.paused(); b != nil; b = b.outer {
		height += b.pause
	}
	return height
}

// gap is the space between a strip and the one before.
func gap(strips []strip, i int) float64 { return max(strips[i-1].below, strips[i].above) }

// height is that of a column of these strips.
func height(strips []strip) float64 {
	if len(strips) == 0 {
		return 0
	}
	total := strips[0].opening() + strips[0].height + strips[len(strips)-1].closing()
	for i := 1; i < len(strips); i++ {
		total += gap(strips, i) + strips[i].height
	}
	return total
}

// tie makes the bonds of the strips at least this strong.
func tie(strips []strip, b bond) {
	for i := range strips {
		strips[i].bond = max(strips[i].bond, b)
	}
}
