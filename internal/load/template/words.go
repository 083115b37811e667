package template

import (
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/source/data"
	"playproof/render/layout"
	"playproof/render/text"
)

// Shape is the name of an outline.
type Shape layout.ShapeKind

var shapeNames = [...]string{
	layout.Rectangle: "rectangle", layout.Circle: "circle", layout.Ellipse: "ellipse", layout.Hexagon: "hexagon",
	layout.Diamond: "diamond", layout.Triangle: "triangle", layout.Star: "star", layout.Line: "line",
	layout.Arrow: "arrow", layout.Polygon: "polygon",
}

func (Shape) Choices() []string { return slices.Clone(shapeNames[:]) }

func (s Shape) String() string { return shapeNames[s] }

func (s *Shape) UnmarshalText(word []byte) error {
	if other, ok := map[string]string{"rect": "rectangle", "square": "rectangle", "round": "circle", "hex": "hexagon"}[string(word)]; ok {
		word = []byte(other)
	}
	return diag.Choose(s, "shape", word, s.Choices())
}

// Outline is the name of the line that a piece is cut along.
type Outline Shape

func (Outline) Choices() []string {
	return slices.DeleteFunc(Shape(0).Choices(), func(name string) bool { return name == "line" || name == "arrow" })
}

func (o *Outline) UnmarshalText(word []byte) error {
	err := (*Shape)(o).UnmarshalText(word)
	if kind := layout.ShapeKind(*o); err != nil || kind == layout.Line || kind == layout.Arrow {
		return diag.InvalidValue.Errorf(diag.Pos{}, "a piece cannot have the shape %q", word).WithHint(diag.Suggest(string(word), o.Choices()))
	}
	return nil
}

// Align is a place across a box.
type Align uint8

// Aligns is what each Align means for a box, and for text.
var Aligns = []struct {
	Box  layout.Align
	Text text.Align
}{{}, {layout.Start, text.Start}, {layout.Middle, text.Center}, {layout.End, text.End}, {layout.Start, text.Left},
	{layout.End, text.Right}, {layout.Spread, text.Justify}, {layout.Spread, text.Start}}

func (Align) Choices() []string {
	return []string{"start", "center", "end", "left", "right", "justify", "spread"}
}

func (a *Align) UnmarshalText(word []byte) error {
	return diag.Choose(a, "alignment", []byte(strings.Replace(string(word), "centre", "center", 1)), append([]string{""}, a.Choices()...))
}

// VAlign is a place down a box.
type VAlign layout.Align

func (VAlign) Choices() []string { return []string{"top", "middle", "bottom", "spread"} }

func (a *VAlign) UnmarshalText(word []byte) error {
	name := strings.NewReplacer("center", "middle", "centre", "middle").Replace(string(word))
	return diag.Choose(a, "alignment", []byte(name), append([]string{""}, a.Choices()...))
}

// Fit is how a picture meets its box.
type Fit layout.Fit

func (Fit) Choices() []string {
	return []string{layout.Whole: "fit", layout.Cover: "fill", layout.Exact: "exact", layout.Stretch: "stretch"}
}

func (f *Fit) UnmarshalText(word []byte) error { return diag.Choose(f, "fit", word, f.Choices()) }

// Bleed is whether a picture reaches into the bleed, and how.
type Bleed struct {
	Reaches bool
	Edge    layout.Edge
}

func (b *Bleed) UnmarshalText(word []byte) error {
	if reaches, ok := data.ParseBool(string(word)); ok {
		*b = Bleed{Reaches: reaches}
		return nil
	}
	edge, ok := map[string]layout.Edge{"extend": layout.Extended, "mirror": layout.Mirrored}[string(word)]
	if !ok {
		return diag.InvalidValue.Errorf(diag.Pos{}, "bleed must be true, false, extend or mirror, not %q", word)
	}
	*b = Bleed{Reaches: true, Edge: edge}
	return nil
}

// Flip is the ways in which a picture is mirrored.
type Flip uint8

const (
	Horizontal Flip = 1 << iota
	Vertical
)

func (Flip) Choices() []string { return []string{"none", "horizontal", "vertical", "both"} }

func (f *Flip) UnmarshalText(word []byte) error {
	if yes, ok := data.ParseBool(string(word)); ok { // as a spreadsheet's column says it
		*f = 0
		if yes {
			*f = Horizontal
		}
		return nil
	}
	return diag.Choose(f, "flip", word, f.Choices())
}

// Placeholder is what stands in for a picture that is missing. The zero Placeholder is none.
type Placeholder struct {
	Given   bool
	Picture data.Text // empty for the built-in one
}

func (p *Placeholder) UnmarshalScalar(v data.Value) error {
	given, isBool := data.ParseBool(v.Text)
	*p = Placeholder{Given: given}
	if !isBool {
		*p = Placeholder{Given: true, Picture: v.AsText()}
	}
	return nil
}
