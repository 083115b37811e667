package layout

import "playproof/render/draw"

// height is what an element needs at a width, for a piece that is as high as its content.
// A length that depends on the parent's height counts as none, so a background asks for no room.
func (l *face) height(e *Element, width float64) float64 {
	group, isGroup := e.Content.(*Group)
	if !isGroup || e.Height.Unit == Points {
		sized := *e
		sized.Width = Length{width, Points}
		return max(l.measure(&sized, draw.Size{W: width}, draw.Size{W: width}, true).H, 0)
	}
	var inner float64
	for i := range group.Elements {
		child := &group.Elements[i]
		_, w := span(child.X, child.Width, child.Right, width-e.Padding.Left-e.Padding.Right)
		if child.Shape.regular() && child.Width.Unit == unset {
			w, _ = child.Height.of(0)
		}
		above, _ := child.Y.of(0)
		below, _ := child.Bottom.of(0)
		inner = max(inner, above+l.height(child, w)+below)
	}
	return e.Padding.Top + inner + e.Padding.Bottom
}

// within is where a child's box lies in its parent's, once a mirrored piece has mirrored it.
func (l *face) within(parent, child draw.Rect) draw.Rect {
	if l.piece.Mirrored {
		child.X = parent.X + parent.Right() - child.Right()
	}
	return child
}

// mirrorShape turns a shape of a mirrored piece over in its box. Its fill was made for that box without any bleed.
func (l *face) mirrorShape(shape *draw.Shape, box, unbled draw.Rect) {
	if !l.piece.Mirrored {
		return
	}
	over := func(r draw.Rect) draw.Matrix { return draw.Matrix{A: -1, D: 1, E: r.X + r.Right()} }
	shape.Path = shape.Path.Transform(over(box))
	if gradient, ok := shape.Fill.(*draw.Gradient); ok {
		gradient.Transform = gradient.Transform.Then(over(unbled))
	}
}
