package paint

import (
	"cmp"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/lang/prose"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/layout"
	"playproof/render/text"
)

const (
	maxRepeat        = 2000
	freeElements     = 1000    // on each face
	maxExtraElements = 200_000 // beyond those, in one language
)

func (f *filler) children(c *template.Children, out *layout.Element, in inherited) {
	align := get(f, &c.Align, in.scope, 0)
	out.Padding = layout.Sides(get(f, &c.Padding, in.scope, template.Padding{}))
	out.Across = template.Aligns[align].Box
	out.Down = layout.Align(get(f, &c.VAlign, in.scope, 0))
	in.align = 0
	switch gap := float64(get(f, &c.Gap, in.scope, 0)); {
	case c.Elements != nil:
		out.Content = &layout.Group{Elements: f.list(c.Elements, in, false)}
	case c.Row != nil:
		out.Content = &layout.Flow{Wrap: get(f, &c.Wrap, in.scope, false), Gap: gap, Elements: f.list(c.Row, in, true)}
	case c.Column != nil:
		in.align = align
		out.Content = &layout.Flow{Column: true, Gap: gap, Elements: f.list(c.Column, in, true)}
	}
}

// shows works out an element's `if`. A built-in template's asks only whether there is something to print.
func (f *filler) shows(e *template.Element, in inherited) bool {
	value, _ := e.If.Eval(in.scope, f.faults)
	if template.IsBuiltin(e.If.Pos) {
		return value.True()
	}
	return value.Holds(e.If.Pos, f.faults)
}

func (f *filler) list(elements []template.Element, in inherited, flow bool) []layout.Element {
	out := make([]layout.Element, 0, len(elements))
	add := func(e *template.Element, in inherited) {
		f.elements++
		if f.elements > freeElements && f.crowding() > maxExtraElements {
			f.faults.Add(diag.Limit.Errorf(e.Source.Pos, "with %s, this game's crowded faces have more than %d elements", f.subject.Name, maxExtraElements).
				WithHint("repeats inside repeats are the usual cause").Final())
		}
		if f.faults.Full() {
			return
		}
		in.scope = f.let(&e.Let, in.scope)
		if e.If.Given() && !f.shows(e, in) {
			return
		}
		var filled layout.Element
		var empty bool
		if f.subject.Survey == nil {
			filled, empty = f.element(e, in)
		} else {
			filled, empty = f.surveyed(e, in)
		}
		// In a flow, an empty field leaves no gap, unless its place is held open.
		if !flow || !empty || filled.Grow > 0 {
			out = append(out, filled)
		}
	}
	for i := range elements {
		e := &elements[i]
		if !e.Repeat.Given() {
			add(e, in)
			continue
		}
		keys := []data.Text{{Text: cmp.Or(e.As, "item")}, {Text: "index"}}
		for i, item := range f.repeats(e, in.scope) {
			each := in
			each.scope = in.scope.With(data.Value{Kind: data.Map, Keys: keys, Items: []data.Value{item, data.NumberOf(i + 1)}})
			add(e, each)
		}
	}
	return out
}

func (f *filler) crowding() int64 {
	if f.Crowding == nil {
		return int64(f.elements - freeElements)
	}
	return f.Crowding.Add(1)
}

func (f *filler) repeats(e *template.Element, scope *formula.Scope) []data.Value {
	if f.faults.Full() {
		return nil
	}
	v, _ := e.Repeat.Eval(scope, f.faults)
	n, isCount := v.Number()
	if !isCount {
		return data.Split(v)
	}
	if n < 0 || n > maxRepeat || n != float64(int(n)) {
		f.faults.Add(diag.InvalidValue.Errorf(v.Pos, "%s: %s cannot be repeated %s times", f.subject.Name, e.Name, v.Text).
			WithHint("a count is a whole number from 0 to 2000"))
		return nil
	}
	items := make([]data.Value, int(n))
	for i := range items {
		items[i] = data.NumberOf(i + 1)
	}
	return items
}

// element fills one element in. It is empty if its text or picture came to nothing.
func (f *filler) element(e *template.Element, in inherited) (out layout.Element, empty bool) {
	scope, columnAlign := in.scope, in.align
	f.style(&e.Style, &in)
	out = layout.Element{
		Name:    e.Name,
		Grow:    max(get(f, &e.Grow, scope, 0), 0),
		Rotate:  get(f, &e.Rotate, scope, 0),
		Fade:    1 - f.within(&e.Opacity, scope, 1, 0, 1),
		FullInk: get(f, &e.FullInk, scope, false),
		Fill:    f.fill(&e.Fill, scope),
		Clip:    get(f, &e.Clip, scope, false),
	}
	f.position(e, &out, scope)
	f.outline(e, &out, in)
	f.children(&e.Children, &out, in)
	switch {
	case e.Text.Pos.File != "":
		in.style.Align = template.Aligns[get(f, &e.Align, scope, columnAlign)].Text
		t := &layout.Text{Style: in.style, Floor: cmp.Or(in.floor, in.style.Size), Relief: in.shownRelief()}
		t.Paragraphs = f.Writer.Paragraphs(e.Text, prose.Context{
			Scope: scope, Where: f.subject.Name, Faults: f.faults, Keywords: in.keywords, Placeholder: in.placeholder, Written: f.subject.Written,
		})
		out.Content = t
		out.Pos = f.origin(t.Paragraphs, e.Text.Pos.File)
		return out, t.Empty() && e.Text.Text != ""
	case e.Picture.Given() || e.Icon.Given() || e.Piece.Given():
		return out, !f.picture(e, &out, in)
	case e.Drawing.Given():
		name, from, ok := e.Drawing.Get(scope, f.faults)
		if ok {
			out.Content = f.drawing(Request{Name: data.Text{Text: name, Pos: from}, With: e.With, Style: in.style, Subject: f.subject}, scope)
		}
		return out, !ok
	}
	flow, isFlow := out.Content.(*layout.Flow)
	return out, isFlow && len(flow.Elements) == 0
}

func (f *filler) position(e *template.Element, out *layout.Element, scope *formula.Scope) {
	box := get(f, &e.Box.Whole, scope, template.Place{})
	out.X = layout.Length(get(f, &e.X, scope, box[0]))
	out.Y = layout.Length(get(f, &e.Y, scope, box[1]))
	out.Width = layout.Length(get(f, &e.Width, scope, box[2]))
	out.Height = layout.Length(get(f, &e.Height, scope, box[3]))
	out.Right = layout.Length(get(f, &e.Right, scope, template.Position{}))
	out.Bottom = layout.Length(get(f, &e.Bottom, scope, template.Position{}))
}

func (f *filler) shape(e *template.Element, scope *formula.Scope) layout.Shape {
	shape := layout.Shape{
		Kind:   layout.ShapeKind(get(f, &e.Shape, scope, 0)),
		Radius: float64(get(f, &e.Radius, scope, 0)),
		Path:   draw.Path(get(f, &e.Path, scope, template.Path{})),
	}
	points := get(f, &e.Points, scope, nil)
	switch {
	case !shape.Path.Empty():
	case len(points) > 0 && isOpen(shape):
		shape.Path = draw.Polyline(points...)
	case len(points) > 0:
		shape.Path = draw.Polygon(points...)
	case shape.Kind == layout.Polygon:
		f.faults.Add(diag.MissingKey.Errorf(e.Shape.Pos, "a polygon needs points").WithHint("add points: [[0, 0], [10, 0], [5, 8]]"))
	}
	return shape
}

func isOpen(shape layout.Shape) bool { return shape.Kind == layout.Line || shape.Kind == layout.Arrow }

func (f *filler) outline(e *template.Element, out *layout.Element, in inherited) {
	out.Shape = f.shape(e, in.scope)
	var ink draw.Color
	if isOpen(out.Shape) {
		ink = in.style.Color
	}
	ink = f.color(&e.Stroke, in.scope, ink)
	if ink.A == 0 {
		return
	}
	out.Stroke = draw.Stroke{Paint: ink, Width: float64(get(f, &e.StrokeWidth, in.scope, 0.3*draw.MM))}
	dash := get(f, &e.Dash, in.scope, nil)
	if !out.Shape.Path.Empty() && len(dash) == 0 {
		out.Stroke.Cap = draw.RoundCap
		out.Stroke.Join = draw.RoundJoin
	}
	if len(dash) > 0 && slices.Max(dash) > 0 {
		for _, length := range dash {
			out.Stroke.Dash = append(out.Stroke.Dash, float64(length))
		}
	}
}

// origin is where to send someone whose text does not fit: to its longest translated part,
// else to its longest part from the card. The template's own words leave it to the card's row.
func (f *filler) origin(paragraphs []text.Paragraph, template string) (pos diag.Pos) {
	const translated = 1 << 30
	best := 0
	for _, p := range paragraphs {
		for _, span := range p.Spans {
			weight := len(span.Text)
			if strings.HasSuffix(span.Pos.File, ".po") {
				weight += translated
			} else if span.Pos.File != f.subject.Pos.File || span.Pos.File == template {
				continue
			}
			if weight > best {
				best, pos = weight, span.Pos
			}
		}
	}
	return pos
}

// drawing asks for each size of room once, as a flow measures before it draws.
func (f *filler) drawing(request Request, scope *formula.Scope) *layout.Drawing {
	request.Subject.Scope = scope
	request.Subject.Survey = nil // what is in a drawing has places of its own
	var frame *draw.Frame
	return &layout.Drawing{Draw: func(room draw.Size) *draw.Frame {
		if frame == nil || room != request.Room {
			request.Room = room
			frame = f.Drawing(request)
		}
		return frame
	}}
}
