// Package trace is what layout tells an editor about an element. A build asks for none of it.
package trace

import "playproof/render/draw"

// Box is where an element was drawn, in points.
type Box struct {
	Drawn   bool
	Outer   draw.Rect
	Inner   draw.Rect   // within its padding
	OnPiece draw.Matrix // turns these rectangles, and Lines, as they lie on the piece

	Lines    []draw.Rect // of a text
	TypeSize float64     // of a text, after any shrinking
}
