package impose

import "playproof/internal/diag"

// Layout is how cards are set out.
type Layout uint8

const (
	gridLayout   Layout = iota // edge to edge, so that one cut parts two cards
	bleedLayout                // each card in a bleed of its own
	Fold                       // fronts and backs on one side of a sheet, which is folded and glued
	singleLayout               // one face a page, with trim and bleed boxes
)

var layoutNames = []string{gridLayout: "grid", bleedLayout: "bleed", Fold: "fold", singleLayout: "single"}

func (l Layout) String() string                   { return layoutNames[l] }
func (Layout) Choices() []string                  { return layoutNames }
func (l *Layout) UnmarshalText(word []byte) error { return diag.Choose(l, "layout", word, layoutNames) }

// Orientation is which way up the pages are.
type Orientation uint8

const (
	// eitherWay takes the way that holds most, and portrait on a tie. Two-sided pages stay portrait and
	// their pieces turn instead, since printers differ in how they turn a landscape page.
	eitherWay Orientation = iota
	portrait
	landscape
)

var orientationNames = []string{eitherWay: "auto", portrait: "portrait", landscape: "landscape"}

func (o Orientation) String() string  { return orientationNames[o] }
func (Orientation) Choices() []string { return orientationNames }
func (o *Orientation) UnmarshalText(word []byte) error {
	return diag.Choose(o, "orientation", word, orientationNames)
}

// Duplex is how backs get behind their fronts.
type Duplex uint8

const (
	longEdge   Duplex = iota // the printer turns each sheet over its long edge
	ShortEdge                // or over its short edge
	Manual                   // all fronts, then all backs in the same order; the user turns each sheet over its long edge
	glueDuplex               // one-sided: each sheet of fronts is followed by a sheet of backs to glue behind it
	None                     // fronts only, as for sleeves; Result.BacksLeftOut counts what is missing
)

var duplexNames = []string{longEdge: "long", ShortEdge: "short", Manual: "manual", glueDuplex: "glue", None: "none"}

func (d Duplex) String() string                   { return duplexNames[d] }
func (Duplex) Choices() []string                  { return duplexNames }
func (d *Duplex) UnmarshalText(word []byte) error { return diag.Choose(d, "duplex", word, duplexNames) }
