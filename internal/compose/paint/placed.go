package paint

import (
	"playproof/internal/load/template"
	"playproof/render/draw"
	"playproof/render/layout"
)

// Placed is one element that is drawn on its own in a place that is worked out, as a board's field is.
type Placed struct {
	Element *template.Element
	Style   *template.Style // that it inherits
	Box     draw.Rect
	Rotate  float64
}

// Place draws an element on a piece.
func (p *Painter) Place(one Placed, piece layout.Piece, subject Subject) []draw.Item {
	f := p.filler(subject)
	f.layer(nil)
	in := p.outermost(subject.Scope)
	f.style(one.Style, &in)
	at := func(n float64) layout.Length { return layout.Length{Value: n, Unit: layout.Points} }
	placed := layout.Element{
		X: at(one.Box.X), Y: at(one.Box.Y), Width: at(one.Box.W), Height: at(one.Box.H), Rotate: one.Rotate,
		Content: &layout.Group{Elements: f.list([]template.Element{*one.Element}, in, false)},
	}
	piece.Name, piece.Pos = subject.Name, subject.Pos
	return layout.Draw(layout.Element{Content: &layout.Group{Elements: []layout.Element{placed}}}, piece, p.Setter, subject.Faults).Items
}
