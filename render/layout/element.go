// Package layout draws one face of a piece from a tree of elements, and says what does not fit.
package layout

import (
	"playproof/internal/diag"
	"playproof/internal/trace"
	"playproof/render/draw"
	"playproof/render/text"
)

// Element is a box with an optional shape and optional content.
type Element struct {
	Name string   // for faults, such as "the text \"title\""
	Pos  diag.Pos // where the content comes from, if not from the piece's row

	// Lengths that are not set follow from the others, from the parent or from the content.
	X, Y, Right, Bottom, Width, Height Length

	Grow    float64 // its share of the spare room in a row or column
	Padding Sides
	Rotate  float64 // degrees clockwise about its centre
	Fade    float64
	FullInk bool // keeps its colours when ink is saved

	Shape  Shape
	Fill   Fill
	Stroke draw.Stroke // none without a Paint
	Clip   bool        // cuts the content to the shape

	Across, Down Align // of the content
	Content      Content

	Trace *trace.Box // set by the editor, to learn where the element is drawn
}

// Sides are four lengths around a box.
type Sides struct{ Top, Right, Bottom, Left float64 }

func (s Sides) inside(r draw.Rect) draw.Rect {
	return draw.Rect{X: r.X + s.Left, Y: r.Y + s.Top, W: r.W - s.Left - s.Right, H: r.H - s.Top - s.Bottom}
}

// Unit is what a Length counts.
type Unit uint8

const (
	unset Unit = iota
	Points
	Percent  // of the parent
	Centered // as X or Y: in the middle of the parent
)

// Length is a position or an extent.
type Length struct {
	Value float64
	Unit  Unit
}

func (l Length) of(parent float64) (float64, bool) {
	if l.Unit == Percent {
		return l.Value * parent / 100, true
	}
	return l.Value, l.Unit == Points
}

// Align places content along one axis.
type Align uint8

const (
	byNature Align = iota // text and flows at the start, pictures in the middle
	Start
	Middle
	End
	Spread // flows: with the spare room between the items
)

// offset is how far in content goes, given the spare room.
func (a Align) offset(spare float64, natural Align) float64 {
	if a == byNature {
		a = natural
	}
	switch a {
	case Middle:
		return spare / 2
	case End:
		return spare
	}
	return 0
}

// Content is one of *Text, *Picture, *Drawing, *Group and *Flow.
type Content interface {
	// measure is the size that the content takes in the room. fixed says which sides the element has set.
	measure(l *face, room draw.Size, fixed sides) draw.Size
	draw(l *face, e *Element, box draw.Rect) []draw.Item
}

type sides struct{ w, h bool }

// Text shrinks from Style.Size as far as Floor to fit its box.
type Text struct {
	Paragraphs []text.Paragraph
	Style      text.Style
	Floor      float64
	Relief     *Relief // may be nil
}

// Group places each element by its own lengths.
type Group struct{ Elements []Element }

// Flow sets elements one after another.
type Flow struct {
	Column   bool
	Wrap     bool // a row goes on in a new line
	Gap      float64
	Elements []Element
}

// Fit is how a picture meets its box.
type Fit uint8

const (
	Whole   Fit = iota // all of it, as large as fits
	Cover              // fills the box; what is over is cut off
	Exact              // a finished face, which must have the box's proportions
	Stretch            // takes the box's proportions
)

// Edge is how a picture reaches into the bleed.
type Edge uint8

const (
	enlarged Edge = iota // as a whole
	Extended             // by its edge, drawn outwards
	Mirrored             // by a mirror image of its edge
)

// Picture is art scaled to its box.
type Picture struct {
	Frame   *draw.Frame
	Ink     draw.Color // the colour that an icon was asked to take; zero for any other picture
	Fit     Fit
	Crop    draw.Rect // the part to show, in parts of the whole from 0 to 1; zero for all
	Bleed   bool      // it reaches into the bleed where its box touches the edge
	OwnSize bool      // in a flow, and with no size set, it keeps the frame's size

	FlipAcross, FlipDown bool
	// Missing is the name of the art, where the frame is only a placeholder that gives the proportions.
	Missing string

	Edge     Edge    // with Bleed
	OwnBleed float64 // with Exact: how much of the picture lies beyond each side of the box
	OnBack   bool    // with Exact: a picture on its side turns the other way, to keep its top at the front's
}

// Drawing is made by the caller for the room that there is, and never scaled.
type Drawing struct {
	Draw func(room draw.Size) *draw.Frame // nil after reporting a fault
}
