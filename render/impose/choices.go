package impose

import "playproof/internal/diag"

// Layout is how cards are set out.
type Layout uint8

const (
	gridLayout  Layout = iota // edge to edge, so that one cut parts two cards
	bleedLayout               // each card in a bleed of its own
	Fold                      // fronts and backs on one side of a sheet, which is folded and glued
	Single                    // one face a page, with trim and bleed boxes
	Silhouette                // each card in a bleed of its own, among the registration marks of a Silhouette cutting machine
)

var layoutNames = []string{gridLayout: "grid", bleedLayout: "bleed", Fold: "fold", Single: "single", Silhouette: "silhouette"}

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

// Guides are what is printed to cut by. Pieces that are not rectangles have outlines with every choice but NoGuides.
type Guides uint8

const (
	usualGuides   Guides = iota // markGuides, and cornerGuides on pieces with a radius; none for a machine
	markGuides                  // crop marks in the margin for cards, and outlines for what is cut out one by one
	crossGuides                 // crop marks, and a cross at each corner that they do not reach
	outlineGuides               // crop marks, and a thin line round each piece
	cornerGuides                // crop marks, and an arc at each corner
	NoGuides
)

var guideNames = []string{
	usualGuides: "auto", markGuides: "marks", crossGuides: "crosses", outlineGuides: "outlines", cornerGuides: "corners", NoGuides: "none",
}

func (g Guides) String() string                   { return guideNames[g] }
func (Guides) Choices() []string                  { return guideNames }
func (g *Guides) UnmarshalText(word []byte) error { return diag.Choose(g, "guides", word, guideNames) }

// GuideSide is the side of a sheet that has the guides. A sheet with no backs always has them on its front.
type GuideSide uint8

const (
	usualSides GuideSide = iota // crop marks on both sides, and all else on the front
	frontSide
	backSide
	eachSide
)

var guideSideNames = []string{usualSides: "auto", frontSide: "front", backSide: "back", eachSide: "both"}

func (g GuideSide) String() string  { return guideSideNames[g] }
func (GuideSide) Choices() []string { return guideSideNames }
func (g *GuideSide) UnmarshalText(word []byte) error {
	return diag.Choose(g, "side", word, guideSideNames)
}
