// Package paint fills a template in for one piece, and has it laid out.
package paint

import (
	"cmp"
	"strings"
	"sync/atomic"

	"playproof/internal/compose/tint"
	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/lang/prose"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/layout"
	"playproof/render/text"
)

// Painter draws templates in one language. It is safe for concurrent use.
type Painter struct {
	Writer                *prose.Writer
	Fonts                 *text.Fonts
	Setter                *text.Setter
	Palette               template.Palette
	BodyFont, HeadingFont string
	// Piece pictures another piece, for a `piece:` element. It is nil after reporting a fault.
	Piece func(reference data.Text, on Subject) *draw.Frame
	// Drawing makes a `drawing:` element, on the same terms.
	Drawing func(Request) *draw.Frame

	// Largest is the size that holds any piece of a component, for a drawing that leaves room for one.
	Largest func(component string) draw.Size
	// Crowding counts the elements of crowded faces against their limit. Without it, each face counts alone.
	Crowding *atomic.Int64

	Placeholder template.Placeholder // the game's
	LowInk      bool
	Tints       *tint.Cache
}

// Subject is what a template is filled in for.
type Subject struct {
	Name   string   // for faults and translators, such as `card "fireball"`
	Pos    diag.Pos // its row
	Scope  *formula.Scope
	Depth  int  // how many pieces it is pictured inside
	Back   bool // whether it is a piece's back
	Faults *diag.List
	Survey *Survey // nil but for an editor

	Written prose.Written // texts that its Scope names; may be nil
}

// Inner is the subject for something that has its own name and place on this one, as a board's field has.
func (s Subject) Inner(name string, pos diag.Pos, scope *formula.Scope) Subject {
	return Subject{Name: name, Pos: pos, Scope: scope, Depth: s.Depth, Faults: s.Faults, Survey: s.Survey}
}

// Request asks for a drawing.
type Request struct {
	Name    data.Text
	With    data.Value
	Room    draw.Size  // that it must fit; zero in a figure, where it takes what it needs
	Style   text.Style // of the text around it
	Subject Subject    // whose Scope is the element's
}

// Drawer makes a drawing, from any goroutine. It is nil after reporting a fault to the request's subject.
type Drawer func(*Painter, Request) *draw.Frame

// Drawers are what `drawing:` can name, in templates and in the rulebook's figures.
type Drawers map[string]Drawer

// Face draws a template on a piece, whose Name and Pos come from the subject.
func (p *Painter) Face(t *template.Template, piece layout.Piece, subject Subject) *draw.Frame {
	f := p.filler(subject)
	in := p.outermost(t.WithDefaults(subject.Scope).With(faceNames(piece)))
	in.scope = f.let(&t.Let, in.scope)
	piece.Name, piece.Pos = subject.Name, subject.Pos
	return layout.Draw(f.root(t, in), piece, p.Setter, subject.Faults)
}

// root is the element that holds all of a template.
func (f *filler) root(t *template.Template, in inherited) layout.Element {
	f.style(&t.Style, &in)
	root := layout.Element{Name: "the template", Fill: f.fill(&t.Background, in.scope), Trace: f.layer(t)}
	f.contents(&t.Children, &root, in)
	if beyond := float64(get(f, &t.Origin, in.scope, 0)); beyond > 0 && t.Elements != nil {
		p := root.Padding
		root.Padding = layout.Sides{Top: p.Top - beyond, Right: p.Right - beyond, Bottom: p.Bottom - beyond, Left: p.Left - beyond}
	}
	return root
}

var faceKeys = []data.Text{{Text: "face_width"}, {Text: "face_height"}, {Text: "face_shape"}}

// faceNames lets one template suit several sizes and shapes. The lengths are in millimetres.
func faceNames(piece layout.Piece) data.Value {
	return data.Value{Kind: data.Map, Keys: faceKeys, Items: []data.Value{
		data.NumberOf(piece.Size.W / draw.MM), data.NumberOf(piece.Size.H / draw.MM), data.ResultOf(template.Shape(piece.Shape.Kind).String()),
	}}
}

// BodyStyle is the text style that templates start from.
func (p *Painter) BodyStyle() text.Style {
	return text.Style{Font: p.BodyFont, Size: 9, Color: p.Palette["text"], Gap: 0.4}
}

// filler fills one template in.
type filler struct {
	*Painter
	subject  Subject
	faults   *diag.List // the subject's
	elements int
}

func (p *Painter) filler(subject Subject) filler {
	return filler{Painter: p, subject: subject, faults: subject.Faults}
}

// inherited is what an element takes from those around it.
type inherited struct {
	scope *formula.Scope
	style text.Style
	floor float64
	align template.Align // a column's, for its texts

	relief      layout.Relief
	keywords    bool
	placeholder template.Placeholder
}

func (p *Painter) outermost(scope *formula.Scope) inherited {
	return inherited{scope: scope, style: p.BodyStyle(), keywords: true, placeholder: p.Placeholder}
}

// shownRelief is nil for a text with no outline and no shadow.
func (in inherited) shownRelief() *layout.Relief {
	if in.relief.Stroke.A == 0 && in.relief.Shadow.A == 0 {
		return nil
	}
	return new(in.relief)
}

// get works a value out, or keeps the fallback.
func get[T any](f *filler, b *template.Bound[T], scope *formula.Scope, fallback T) T {
	if !b.Given() {
		return fallback
	}
	return b.Or(fallback, scope, f.faults)
}

// within is get for a number with limits.
func (f *filler) within(b *template.Bound[float64], scope *formula.Scope, fallback, least, most float64) float64 {
	n := get(f, b, scope, fallback)
	if n != fallback && (n < least || n > most) {
		f.faults.Add(diag.InvalidValue.Errorf(b.Pos, "this must be from %g to %g, not %g", least, most, n))
		return fallback
	}
	return n
}

func (f *filler) let(names *template.Names, scope *formula.Scope) *formula.Scope {
	if len(names.Keys()) == 0 {
		return scope
	}
	return scope.With(names.Eval(scope, f.faults))
}

func (f *filler) color(b *template.Bound[template.Color], scope *formula.Scope, fallback draw.Color) draw.Color {
	named, from, ok := b.Get(scope, f.faults)
	if !ok {
		return fallback
	}
	color, err := named.In(f.Palette)
	if err != nil {
		f.faults.AddError(from, err)
		return fallback
	}
	return color
}

func (f *filler) fill(fill *template.Fill, scope *formula.Scope) layout.Fill {
	g := &fill.Gradient
	colors := g.ColorsIn(scope, f.faults)
	switch len(colors) {
	case 0:
		return layout.Fill{}
	case 1:
		return layout.Fill{Color: f.color(&colors[0], scope, draw.Color{})}
	}
	out := layout.Fill{Angle: get(f, &g.Angle, scope, 90), Radial: get(f, &g.Radial, scope, false), Stops: make([]draw.Stop, len(colors))}
	stops := g.StopsFor(len(colors), scope, f.faults)
	for i := range colors {
		out.Stops[i] = draw.Stop{Offset: float64(i) / float64(len(colors)-1), Color: f.color(&colors[i], scope, draw.Color{})}
		if stops != nil {
			out.Stops[i].Offset = stops[i]
		}
	}
	return out
}

func (f *filler) style(s *template.Style, in *inherited) {
	scope, style := in.scope, &in.style
	if font, from, ok := s.Font.Get(scope, f.faults); ok {
		style.Font = f.Font(data.Text{Text: font, Pos: from}, f.faults)
	}
	style.Size = float64(get(f, &s.FontSize, scope, template.TypeSize(style.Size)))
	in.floor = float64(get(f, &s.MinSize, scope, template.TypeSize(in.floor)))
	style.Color = f.color(&s.Color, scope, style.Color)
	for mark, b := range [...]*template.Bound[bool]{text.Bold: &s.Bold, text.Italic: &s.Italic} {
		if mark := text.Marks(mark); b != nil && get(f, b, scope, style.Marks&mark != 0) {
			style.Marks |= mark
		} else {
			style.Marks &^= mark
		}
	}
	style.Capitals = get(f, &s.Capitals, scope, style.Capitals)
	style.Hyphenate = get(f, &s.Hyphenate, scope, style.Hyphenate)
	style.Leading = f.within(&s.Leading, scope, style.Leading, 0.7, 5)
	style.Tracking = f.within(&s.Tracking, scope, style.Tracking, -0.1, 2)
	in.keywords = get(f, &s.Keywords, scope, in.keywords)
	in.placeholder = get(f, &s.Placeholder, scope, in.placeholder)
	f.relief(s, &in.relief, scope)
}

func (f *filler) relief(s *template.Style, r *layout.Relief, scope *formula.Scope) {
	r.Stroke = f.color(&s.TextStroke, scope, r.Stroke)
	r.StrokeWidth = float64(get(f, &s.TextStrokeWidth, scope, template.Length(r.StrokeWidth)))
	r.Shadow = f.color(&s.TextShadow, scope, r.Shadow)
	r.Offset = draw.Point(get(f, &s.TextShadowOffset, scope, template.Offset(r.Offset)))
	if width, _, given := s.TextStrokeWidth.Get(scope, f.faults); given && width == 0 {
		r.Stroke = draw.Color{}
	}
	if f.LowInk { // light letters turn dark there, and would run into it
		r.Shadow = draw.Color{}
	}
}

// Font finds a family by its name, or by heading or body.
func (p *Painter) Font(name data.Text, faults *diag.List) string {
	if other, ok := strings.CutPrefix(name.Text, "heading or "); ok {
		name.Text = cmp.Or(p.HeadingFont, other)
	}
	switch strings.ToLower(name.Text) {
	case "", "body":
		return p.BodyFont
	case "heading":
		return cmp.Or(p.HeadingFont, p.BodyFont)
	}
	if !p.Fonts.Has(name.Text) {
		faults.Add(diag.UnknownFont.Errorf(name.Pos, "unknown font %q", name.Text).WithHint(diag.Suggest(name.Text, p.Fonts.Families()) + " (to add one, put its file in fonts/)"))
	}
	return name.Text
}
