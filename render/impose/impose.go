// Package impose sets finished faces out on paper, with their backs behind them and marks to cut by.
//
// It knows no game and no language: every word that it prints comes from the caller. It never
// rescales: what cannot fit is a diag.Fault without a place, whose hint says what would fit.
package impose

import (
	"playproof/internal/diag"
	"playproof/render/draw"
	"playproof/render/text"
)

const mm = draw.MM

// Options say how to print. Start from Defaults. Lengths are in points.
type Options struct {
	Paper         Paper
	Layout        Layout
	Orientation   Orientation
	Duplex        Duplex
	Bleed         float64    // how much of a face is printed beyond its cut, where there is room
	Gap           float64    // between neighbours, besides their bleed
	Margin        float64    // the edge of the paper that the printer cannot reach
	Overlap       float64    // what neighbouring tiles of a board have in common
	Columns, Rows int        // a fixed grid of cards; 0 for as many as fit
	BackOffset    draw.Point // moves backs right and down on their page, as read from Calibration
	BackAngle     float64    // turns backs clockwise about the middle of their page, in degrees
	Guides        Guides
	GuideSide     GuideSide
	Stock         *Stock // sheets that are already cut into places; nil for plain paper
	// Skip lists the places to leave empty on the first sheet, counted from 1 in rows. Unless it is nil,
	// pieces take the places of a full sheet, which are the same however few there are.
	Skip []int

	Setter *text.Setter                // sets labels and numbers; nil for none
	Label  func(Side) []text.Paragraph // one short line for a margin that has room; may be nil
}

// Defaults suit a home printer.
func Defaults() Options {
	return Options{Bleed: 2 * mm, Margin: 5 * mm, Overlap: 10 * mm}
}

// Side is the page that a label is for.
type Side struct {
	Sheet, Sheets int // from 1
	Back          bool
	TwoSided      bool   // whether the sheet has a back to tell from its front
	Tile          string // the id of a board's tile
}

// Shape is the line that a piece is cut along.
type Shape uint8

const (
	Rectangle Shape = iota
	Circle
	Hexagon // as draw.Rect.Hexagon
)

// Piece is something to cut out. A face's Size is the size when cut.
type Piece struct {
	Name   string // as errors call it
	Front  *draw.Frame
	Back   *draw.Frame // nil for none; the size of Front
	Copies int         // 0 prints none
	Shape  Shape
	Radius float64 // of a rectangle's corners
	// Outline is any other line to cut along, within Front's size. Where it is set, Shape and Radius are not used.
	Outline *draw.Path

	net *netLines
}

// Cuts works out where a sheet is cut and folded, on its front page. A line that two pieces share is there twice.
type Cuts func() (cuts, folds draw.Path)

// Result is a finished run of pages.
type Result struct {
	Pages  []draw.Page
	Sheets int          // of paper
	Cuts   map[int]Cuts // by the index of each page that has pieces' fronts
	// TwoSided says that every sheet has two pages: front and back in turn or, with Manual,
	// all fronts and then all backs.
	TwoSided     bool
	Folded       bool         // each sheet has its backs beside its fronts
	Glued        bool         // backs are on sheets of their own
	BacksLeftOut int          // with Duplex None
	Faults       []diag.Fault // to report: characters that no font has, or backs beyond the printer's reach
}
