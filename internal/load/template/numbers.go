package template

import (
	"slices"
	"strings"
	"unicode"

	"playproof/internal/diag"
	"playproof/internal/source/data"
	"playproof/render/art"
	"playproof/render/draw"
	"playproof/render/layout"
)

// splitNumbers takes a text such as "0, 0, 12 mm, 8" apart, into a list.
func splitNumbers(v data.Value) data.Value {
	list := data.Value{Kind: data.List, Pos: v.Pos}
	parts := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;[]", r) }
	for _, word := range strings.FieldsFunc(v.Text, parts) {
		if last := len(list.Items) - 1; last >= 0 && slices.Contains(v.Unit.Choices(), word) {
			list.Items[last].Text += word
			continue
		}
		v.Text = word
		list.Items = append(list.Items, v)
	}
	return list
}

func (Padding) areNumbers() {}
func (Place) areNumbers()   {}
func (Crop) areNumbers()    {}
func (Lengths) areNumbers() {}
func (Offset) areNumbers()  {}
func (Stops) areNumbers()   {}

// Padding is one length for all sides, [vertical, horizontal], or [top, right, bottom, left].
type Padding layout.Sides

func (p *Padding) UnmarshalValue(v data.Value, faults *diag.List) {
	var l []Length
	if !data.Decode(v, &l, faults) {
		return
	}
	if n := len(l); n != 1 && n != 2 && n != 4 {
		faults.Add(diag.InvalidValue.Errorf(v.Pos, "padding takes 1, 2 or 4 lengths, not %d", n).WithHint("all sides; vertical and horizontal; or top, right, bottom and left"))
		return
	}
	side := func(i int) float64 { return float64(l[i%len(l)]) }
	*p = Padding{side(0), side(1), side(2), side(3)}
}

// decodeFour reads [x, y, width, height].
func decodeFour[T any](key string, v data.Value, target *[4]T, faults *diag.List) bool {
	if v.Kind != data.List || len(v.Items) != len(target) {
		faults.Add(diag.InvalidValue.Errorf(v.Pos, "%s must be a list of 4 values, not %d", key, max(len(v.Items), 1)).WithHint("write it as [x, y, width, height]"))
		return false
	}
	return data.Decode(v, target, faults)
}

// Place is [x, y, width, height].
type Place [4]Position

func (p *Place) UnmarshalValue(v data.Value, faults *diag.List) {
	decodeFour("box", v, (*[4]Position)(p), faults)
}

// Box is a Place of which each side may have an expression, or which is one expression as a whole.
type Box struct {
	sides *[4]Bound[Position]
	Whole Bound[Place]
}

func (b *Box) UnmarshalValue(v data.Value, faults *diag.List) {
	if v.IsScalar() && hasExpression(v) {
		b.Whole.UnmarshalValue(v, faults)
		return
	}
	b.sides = new([4]Bound[Position])
	decodeFour("box", v, b.sides, faults)
}

// Crop is a part of a picture, in shares of its width and height.
type Crop draw.Rect

func (c *Crop) UnmarshalValue(v data.Value, faults *diag.List) {
	var n [4]float64
	if !decodeFour("crop", v, &n, faults) {
		return
	}
	part := draw.Rect{X: n[0], Y: n[1], W: n[2], H: n[3]}
	within := min(part.X, part.Y) >= 0 && min(part.W, part.H) > 0 && max(part.Right(), part.Bottom()) <= 1.0001
	if !within {
		faults.Add(diag.InvalidValue.Errorf(v.Pos, "crop must lie within the picture").WithHint("[0, 0, 0.5, 1] is its left half"))
		return
	}
	*c = Crop(part)
}

// Lengths is a list of them, or a text with spaces between them, as Squib and SVG write dashes.
type Lengths []Length

func (l *Lengths) UnmarshalValue(v data.Value, faults *diag.List) {
	if v.IsScalar() && !strings.Contains(v.Text, ",") { // that may be a decimal comma
		v = splitNumbers(v)
	}
	data.Decode(v, (*[]Length)(l), faults)
}

// Offset is [right, down], or one length for both.
type Offset draw.Point

func (o *Offset) UnmarshalValue(v data.Value, faults *diag.List) {
	var by []Distance
	if !data.Decode(v, &by, faults) {
		return
	}
	if len(by) != 1 && len(by) != 2 {
		faults.Add(diag.InvalidValue.Errorf(v.Pos, "an offset takes 1 or 2 lengths, not %d", len(by)).WithHint("write it as [right, down]"))
		return
	}
	*o = Offset{float64(by[0]), float64(by[len(by)-1])}
}

// Stops are the places of a gradient's colours.
type Stops []float64

func (s *Stops) UnmarshalValue(v data.Value, faults *diag.List) {
	data.Decode(v, (*[]float64)(s), faults)
}

// Points are corners: a list of [x, y], or a text such as "0,0 10,0 5,8", as in SVG.
type Points []draw.Point

func (p *Points) UnmarshalValue(v data.Value, faults *diag.List) {
	if v.IsScalar() {
		v = paired(splitNumbers(v))
	}
	var pairs [][2]Distance
	data.Decode(v, &pairs, faults)
	*p = make(Points, len(pairs))
	for i, pair := range pairs {
		(*p)[i] = draw.Point{X: float64(pair[0]), Y: float64(pair[1])}
	}
}

func paired(numbers data.Value) data.Value {
	pairs := data.Value{Kind: data.List, Pos: numbers.Pos}
	for pair := range slices.Chunk(numbers.Items, 2) {
		pairs.Items = append(pairs.Items, data.Value{Kind: data.List, Pos: numbers.Pos, Items: pair})
	}
	return pairs
}

// Path is an outline that is typed as SVG path data, in its file's unit.
type Path draw.Path

func (p *Path) UnmarshalScalar(v data.Value) error {
	unit, err := pointsIn("", v)
	if err != nil {
		return err
	}
	path, err := art.ParsePath(v.Text)
	*p = Path(path.Transform(draw.Scale(unit, unit)))
	return err
}
