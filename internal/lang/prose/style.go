package prose

import (
	"cmp"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lang/markup"
	"playproof/internal/load/template"
	"playproof/render/draw"
	"playproof/render/text"
)

// Look is what a keyword, a colour's name or a tag does to words.
type Look struct {
	Marks            text.Marks
	Color, Highlight draw.Color
}

// apply leaves a span the colours that it has, since the innermost wins.
func (l Look) apply(span *text.Span) {
	span.Marks |= l.Marks
	span.Color = cmp.Or(span.Color, l.Color)
	span.Highlight = cmp.Or(span.Highlight, l.Highlight)
}

// Looks are those that a game has names for.
type Looks struct {
	Palette  template.Palette
	Keywords []Keyword
}

// Has reports whether a tag or a class can have a name.
func (l *Looks) Has(name string) bool {
	_, ok := l.lookNamed(name)
	return ok
}

// lookNamed finds a keyword, else a colour of the palette, else one of CSS.
func (l *Looks) lookNamed(name string) (Look, bool) {
	if keyword := l.keyword(name); keyword != nil {
		return keyword.Look, true
	}
	color, ok := l.Palette.Find(name)
	if !ok {
		color, ok = draw.ParseColor(name)
	}
	return Look{Color: color}, ok
}

// style gives a span what the tags around it say.
func (p *passage) style(span *text.Span, tags *markup.Style) {
	for ; tags != nil; tags = tags.Outer {
		Look{Color: p.color(tags.Color, tags), Highlight: p.color(tags.Highlight, tags)}.apply(span)
		for _, name := range tags.Names {
			look, _ := p.lookNamed(name)
			look.apply(span)
		}
	}
}

// color reads the colour of a tag. One that is not known leaves the words as they are.
func (p *passage) color(typed string, in *markup.Style) draw.Color {
	name := p.workOut(typed)
	if name == "" || name == "inherit" || strings.EqualFold(name, "currentcolor") {
		return draw.Color{}
	}
	if color, ok := p.Palette.Find(name); ok {
		return color
	}
	if color, ok := draw.ParseColor("#" + name); ok && len(name) == len("rrggbb") { // as browsers read <font>
		return color
	}
	var named template.Color
	_ = named.UnmarshalText([]byte(name)) // In fails too
	color, err := named.In(p.Palette)
	for _, fault := range diag.InvalidValue.Of(p.pos, err) {
		p.in.Faults.Add(diag.IdleMarkup.Warnf(p.pos, "%s, so the words in this tag keep theirs", fault.Message).Near(in.Tag).WithHint(fault.Hint))
	}
	return color
}

// workOut fills in the expressions of a tag's attribute.
func (p *passage) workOut(typed string) string {
	if !strings.Contains(typed, "{{") {
		return typed
	}
	tokens, err := markup.Split(typed)
	p.in.Faults.AddError(p.pos, err)
	var filled strings.Builder
	for _, token := range tokens {
		if token.Kind == markup.Formula {
			token.Text = p.result(token.Text)
		}
		filled.WriteString(token.Text)
	}
	return strings.TrimSpace(filled.String())
}

func (p *passage) result(expression string) string {
	f, err := p.Formulas.Compile(expression)
	if err != nil {
		p.in.Faults.AddError(p.pos, err)
		return ""
	}
	value, err := f.Eval(p.in.Scope)
	if err != nil {
		p.in.Faults.Add(f.Blame(err, p.in.Scope, p.pos))
	}
	return value.String()
}
