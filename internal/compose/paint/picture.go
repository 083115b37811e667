package paint

import (
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/layout"
)

// picture gives an element its picture, icon or piece. It fails where that comes to nothing.
func (f *filler) picture(e *template.Element, out *layout.Element, in inherited) bool {
	source := &e.Picture
	if e.Icon.Given() {
		source = &e.Icon
	} else if e.Piece.Given() {
		source = &e.Piece
	}
	name, from, ok := source.Get(in.scope, f.faults)
	if !ok {
		return false
	}
	p := f.framing(e, in)
	if e.Piece.Given() {
		p.Frame = f.Piece(data.Text{Text: name, Pos: from}, f.subject)
	} else {
		f.art(p, data.Text{Text: name, Pos: from}, in)
	}
	if p.Frame == nil {
		return false
	}
	if color := f.color(&e.Tint, in.scope, draw.Color{}); color.A > 0 {
		p.Frame = f.Tints.Frame(p.Frame, color)
	}
	out.Content, out.Pos = p, from
	return true
}

// framing is how an element shows its picture.
func (f *filler) framing(e *template.Element, in inherited) *layout.Picture {
	bleed := get(f, &e.Bleed, in.scope, template.Bleed{})
	flip := get(f, &e.Flip, in.scope, 0)
	p := &layout.Picture{
		Fit: layout.Fit(get(f, &e.Fit, in.scope, 0)), Crop: draw.Rect(get(f, &e.Crop, in.scope, template.Crop{})),
		OwnSize: e.Piece.Given(), OnBack: f.subject.Back,
		FlipAcross: flip&template.Horizontal != 0, FlipDown: flip&template.Vertical != 0,
		Bleed: bleed.Reaches, Edge: bleed.Edge, OwnBleed: float64(get(f, &e.OwnBleed, in.scope, 0)),
	}
	if e.Icon.Given() {
		p.Ink = in.style.Color
	}
	return p
}

func (f *filler) art(p *layout.Picture, name data.Text, in inherited) {
	art, isBlank := f.Writer.Picture(f.Writer.Art.Picture, name, in.placeholder, f.faults)
	if art != nil {
		p.Frame = art.Frame(in.style.Color)
	}
	if isBlank {
		p.Missing = name.Text
	}
}
