package paint

import (
	"playproof/internal/load/template"
	"playproof/internal/look"
	"playproof/render/draw"
	"playproof/render/layout"
	"playproof/render/text"
)

const printerEdge = 5 * draw.MM // which the text of a whole page keeps clear of, unless its template says otherwise

// Part draws a part of a book's look in its slot. It is nil where the part's `if` fails.
func (p *Painter) Part(part *template.Part, slot look.Slot, subject Subject) *look.Drawn {
	f := p.filler(subject)
	piece := layout.Piece{Name: subject.Name, Pos: subject.Pos, Size: slot.Size, Mirrored: slot.Mirrored}
	in := p.outermost(part.WithDefaults(subject.Scope).With(faceNames(piece)))
	slot.Style.Gap = in.style.Gap
	in.style = slot.Style
	in.keywords = false // these are titles
	in.scope = f.let(&part.Let, in.scope)
	if part.If.Given() {
		value, _ := part.If.Eval(in.scope, f.faults)
		if !value.Holds(part.If.Pos, f.faults) {
			return nil
		}
	}
	root := f.root(&part.Template, in)
	adapt{slot, p.Setter.RTL()}.element(&root)
	if slot.Part.WholePage() {
		piece.Safe = part.SafeOr(printerEdge, subject.Scope, f.faults)
	} else {
		piece.Uncut = true
		piece.Ground = func(draw.Point) (draw.Color, bool) { return draw.Color{}, false } // the book judges that
		root.Shape.Radius = float64(get(&f, &part.Radius, in.scope, 0))
	}
	return &look.Drawn{
		Frame:   layout.Draw(root, piece, p.Setter, f.faults),
		Margins: look.Margins(get(&f, &part.Margin, in.scope, template.Padding{})),
		Color:   f.color(&part.Color, in.scope, draw.Color{}),
	}
}

// adapt suits the elements of a part to large print, and mirrors what layout does not.
type adapt struct {
	look.Slot
	rtl bool
}

func (a adapt) element(e *layout.Element) {
	if a.Mirrored {
		e.Padding.Left, e.Padding.Right = e.Padding.Right, e.Padding.Left
		e.Rotate = -e.Rotate
	}
	var children []layout.Element
	switch content := e.Content.(type) {
	case *layout.Group:
		children = content.Elements
	case *layout.Flow:
		children = content.Elements
	case *layout.Text:
		a.text(content)
	case *layout.Picture:
		e.Across = a.across(e.Across)
	}
	for i := range children {
		a.element(&children[i])
	}
}

// text grows in large print, and shrinks back as far as it must to fit its box.
func (a adapt) text(t *layout.Text) {
	t.Floor = min(t.Floor, t.Style.Size)
	t.Style.Size = a.Type.Of(t.Style.Size)
	if a.Mirrored == a.rtl { // lines already start on the mirrored side
		return
	}
	switch t.Style.Align {
	case text.Start:
		t.Style.Align = text.End
	case text.End:
		t.Style.Align = text.Start
	}
}

func (a adapt) across(align layout.Align) layout.Align {
	switch {
	case a.Mirrored && align == layout.Start:
		return layout.End
	case a.Mirrored && align == layout.End:
		return layout.Start
	}
	return align
}
