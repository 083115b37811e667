package game

import (
	"math"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/layout"
)

// Face says which template draws one side of a component's pieces.
type Face struct {
	source data.Value
	name   template.Bound[string]
	fixed  *template.Template
}

func (f *Face) UnmarshalValue(v data.Value, faults *diag.List) {
	f.source = v
	if v.Kind != data.Map {
		f.name.UnmarshalValue(v, faults)
	}
}

// Given reports whether the key was there.
func (f *Face) Given() bool { return f.source.Kind != data.Empty }

// ByCard reports whether the template's name has an expression, so that each card may have another.
func (f *Face) ByCard() bool { return f.fixed == nil && f.name.Varies() }

// Fixed is the template of every card. It is nil for none, for one that goes ByCard, and after a fault.
func (f *Face) Fixed() *template.Template { return f.fixed }

func (f *Face) load(templates *template.Loader, faults *diag.List) {
	if name, ok := f.name.Fixed(); ok {
		f.fixed = templates.Load(data.Text{Text: name, Pos: f.name.Pos}, faults)
	} else if f.source.Kind == data.Map {
		f.fixed = &template.Template{}
		data.Decode(templates.Expand(f.source, faults), f.fixed, faults)
	}
}

func (f *Face) choose(templates *template.Loader, scope *formula.Scope, faults *diag.List) *template.Template {
	if !f.ByCard() {
		return f.fixed
	}
	name, from, ok := f.name.Get(scope, faults)
	if !ok {
		return nil
	}
	return templates.Load(data.Text{Text: name, Pos: from}, faults)
}

// Front loads the template of a card's front. scope is the card's. It is nil after a fault.
func (g *Game) Front(card *Card, scope *formula.Scope, faults *diag.List) *template.Template {
	face := &card.Of.Template
	var own diag.List
	t := face.choose(g.Templates, scope, &own)
	if t == nil && face.ByCard() && own.Errors() == 0 {
		own.Add(diag.MissingKey.Errorf(card.Fields.Pos, "%s has no template, since %s comes out empty", card.Name(), face.source))
	}
	faults.Merge(&own)
	return t
}

// Back is Front for its back. It is nil too for a card that has none.
func (g *Game) Back(card *Card, scope *formula.Scope, faults *diag.List) *template.Template {
	return card.Of.Back.choose(g.Templates, scope, faults)
}

// Cut is the size and shape that a card with this front is cut to. scope is the card's. It fails for a nil front, and after a fault.
func (c *Component) Cut(front *template.Template, scope *formula.Scope, faults *diag.List) (layout.Piece, bool) {
	if front == nil {
		return layout.Piece{}, false
	}
	errors := faults.Errors()
	cut := front.Cut(&c.Cutting, scope, faults)
	if cut.Size == (draw.Size{}) && c.Kind != Box {
		refused := faults.Errors() > errors || wasRefused(c.Source, &c.Size) || wasRefused(front.Source, &front.Size)
		if !refused {
			faults.Add(diag.MissingKey.Errorf(c.Source.Pos, "%s has no size", c.ID.Text).WithHint("add size: here or in its template, such as poker or [63, 88]"))
		}
		return cut, false
	}
	if cut.Shape.Kind == layout.Hexagon && cut.Size.W == cut.Size.H { // one length is from corner to corner
		cut.Size.H *= math.Sqrt(3) / 2
	}
	isPlain := slices.Contains([]layout.ShapeKind{layout.Rectangle, layout.Circle, layout.Hexagon}, cut.Shape.Kind)
	if !isPlain && !slices.Contains(shapedKinds, c.Kind) {
		faults.Add(diag.ConflictingKeys.Errorf(c.ID.Pos, "a component of the kind %s cannot be cut along its template's outline", c.Kind).
			WithHint("make it a deck, tokens or stickers, or draw the outline as an element"))
	}
	return cut, true
}

// wasRefused reports whether a size was typed and could not be read.
func wasRefused(source data.Value, size *template.Bound[template.Size]) bool {
	return source.Get("size").Kind != data.Empty && !size.Given()
}
