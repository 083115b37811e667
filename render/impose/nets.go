package impose

import (
	"playproof/internal/notation"
	"playproof/render/draw"
)

var glueColor = draw.RGB(0xececec)

// flat is something to cut out and fold, while it is drawn.
type flat struct {
	items []draw.Item
	cut   draw.Path
	folds []segment
}

func pt(x, y float64) draw.Point { return draw.Point{X: x, Y: y} }

// panel draws a face in r, upright or on its head.
func (f *flat) panel(face *draw.Frame, r draw.Rect, onHead bool) {
	if face == nil {
		return
	}
	m := place(r, false)
	if onHead {
		m = m.Then(draw.Rotate(180, r.Center()))
	}
	f.items = append(f.items, &draw.Group{Transform: m, Clip: r.Size().Rect().Path(), Items: face.Items})
}

// along cuts on through the points. Nets are cut clockwise.
func (f *flat) along(points ...draw.Point) {
	for _, p := range points {
		if f.cut.Empty() {
			f.cut.MoveTo(p)
		} else {
			f.cut.LineTo(p)
		}
	}
}

// flap cuts round a flap that folds along the upright or level edge from a to b.
// It narrows by taper at each side, and is shaded if it takes glue.
func (f *flat) flap(a, b draw.Point, depth, taper float64, glued bool) {
	length := max(b.X-a.X, a.X-b.X, b.Y-a.Y, a.Y-b.Y)
	dx, dy := (b.X-a.X)/length, (b.Y-a.Y)/length
	corners := []draw.Point{a, pt(a.X+dy*depth+dx*taper, a.Y-dx*depth+dy*taper), pt(b.X+dy*depth-dx*taper, b.Y-dx*depth-dy*taper), b}
	f.along(corners...)
	f.folds = append(f.folds, segment{a, b})
	if glued {
		f.items = append(f.items, draw.Fill(draw.Polygon(corners...), glueColor))
	}
}

// netLines are what a piece that is folded has besides its picture. It has no bleed to add.
type netLines struct {
	cut, folds draw.Path
	bare       *draw.Frame // the picture without these lines
}

// piece adds the lines: solid to cut and dashed to fold.
func (f *flat) piece() Piece {
	f.cut.Close()
	bounds, folds := f.cut.Bounds(), pathOf(f.folds...)
	home := draw.Translate(-bounds.X, -bounds.Y)
	frame := func(items ...draw.Item) *draw.Frame {
		return &draw.Frame{Size: bounds.Size(), Items: []draw.Item{draw.Moved(home, items...)}}
	}
	panels := draw.Clipped(f.cut, f.items...)
	return Piece{
		Front:  frame(panels, &draw.Shape{Path: folds, Stroke: foldLine}, &draw.Shape{Path: f.cut, Stroke: cutLine}),
		Copies: 1,
		net:    &netLines{cut: f.cut.Transform(home), folds: folds.Transform(home), bare: frame(panels)},
	}
}

// Standee joins a front and a back of one size at their heads. The flaps at their feet are folded
// in and glued over each other, as its base. A nil back repeats the front.
func Standee(front, back *draw.Frame) Piece {
	sides := Piece{Front: front, Back: back, Copies: 1}
	if sides.check() != nil {
		return sides // which is refused when it is imposed
	}
	if back == nil {
		back = front
	}
	w, h := front.Size.W, front.Size.H
	base := min(max(0.4*h, 8*mm), h)
	f := flat{folds: []segment{{pt(0, h), pt(w, h)}}}
	f.panel(back, draw.Rect{W: w, H: h}, true)
	f.panel(front, draw.Rect{Y: h, W: w, H: h}, false)
	f.flap(pt(0, 0), pt(w, 0), base, 0, true)
	f.flap(pt(w, 2*h), pt(0, 2*h), base, 0, false)
	return f.piece()
}

// Die is a cube to fold from six square faces. Faces i and 5-i end up opposite.
func Die(faces [6]*draw.Frame) (Piece, error) {
	for i, face := range faces {
		if face == nil || !hasArea(face.Size) {
			return Piece{}, faultf("face %d of the die is missing", i+1).WithHint("a paper die has six faces")
		}
		if side := faces[0].Size.W; !sameSize(face.Size, draw.Size{W: side, H: side}) {
			return Piece{}, faultf("face %d of the die is %s", i+1, notation.Size(face.Size)).WithHint("the faces of a paper die are squares of one size")
		}
	}
	s := faces[0].Size.W
	at := func(column, row float64) draw.Point { return pt(column*s, row*s) }
	var f flat
	// A ring of four, with a lid and a floor on the second. 1, 2 and 3 run anticlockwise round their corner, as on Western dice.
	for i, corner := range [6]draw.Point{at(0, 1), at(1, 1), at(1, 0), at(1, 2), at(3, 1), at(2, 1)} {
		f.panel(faces[i], draw.Rect{X: corner.X, Y: corner.Y, W: s, H: s}, false)
	}
	depth := min(0.3*s, 10*mm)
	tab := func(a, b draw.Point) { f.flap(a, b, depth, depth, true) }
	tab(at(0, 1), at(1, 1))
	f.along(at(1, 0), at(2, 0))
	tab(at(2, 1), at(3, 1))
	tab(at(3, 1), at(4, 1))
	tab(at(4, 1), at(4, 2))
	tab(at(4, 2), at(3, 2))
	tab(at(3, 2), at(2, 2))
	f.along(at(2, 3), at(1, 3))
	tab(at(1, 2), at(0, 2))
	f.folds = append(f.folds, segment{at(1, 1), at(2, 1)}, segment{at(1, 2), at(2, 2)},
		segment{at(1, 1), at(1, 2)}, segment{at(2, 1), at(2, 2)}, segment{at(3, 1), at(3, 2)})
	return f.piece(), nil
}
