package game

import (
	"maps"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/render/draw"
)

// Look is how a book's pages look: settings that the book's own replace, and templates for its parts.
type Look struct {
	Source  data.Value
	Extends string         `yaml:"extends" doc:"A look to start from: a file, or a built-in one's name. Keys given here replace its own, and a part is merged with its part as a template would be."`
	Let     template.Names `yaml:"let" doc:"Names for expressions, to use in every part."`
	Typesetting
	template.Parts
}

func (t *Typesetting) check(source data.Value, faults *diag.List) {
	if t.Columns < 0 || t.Columns > 2 {
		faults.Add(diag.InvalidValue.Errorf(source.At("columns"), "a rulebook has 1 or 2 columns"))
	}
	if t.Leading != 0 && (t.Leading < 0.9 || t.Leading > 3) {
		faults.Add(diag.InvalidValue.Errorf(source.At("leading"), "leading must be from 0.9 to 3").WithHint("it is a multiple of the size, such as 1.35"))
		t.Leading = 0
	}
}

// ChosenLook is a look's name, or a look written out.
type ChosenLook struct{ source data.Value }

func (c *ChosenLook) UnmarshalValue(v data.Value, _ *diag.List) { c.source = v }

// readLook loads a book's look, and takes from it the settings that the book leaves open.
func (l *loader) readLook(b *Book) {
	chosen := b.ChosenLook.source
	if chosen.Kind == data.Empty {
		return
	}
	own := &Look{}
	expanded := l.Templates.ExpandLook(chosen, l.faults)
	data.Decode(expanded, own, l.faults)
	for _, key := range template.PartKeys() {
		if margin := expanded.Get(key).Get("margin"); margin.Kind != data.Empty && key != "callout" {
			l.faults.Add(diag.NoEffect.Warnf(margin.Pos, "margin has no effect on %s", key).WithHint("use padding here, or margin beside the parts for the page's"))
		}
	}
	b.Look = own
	b.Typesetting = own.Typesetting
	var reported diag.List
	data.DecodeKnown(b.Source, &b.Typesetting, &reported)
}

// settings is where the keys of a book's Typesetting were written.
func (b *Book) settings() data.Value {
	if b.Look == nil {
		return b.Source
	}
	return b.Look.Source.Merge(b.Source)
}

// At is the place of one of a book's settings, which may be in its look.
func (b *Book) At(key string) diag.Pos {
	if setting := b.settings().Get(key); setting.Kind != data.Empty {
		return setting.Pos
	}
	return b.Source.Pos
}

// Margin is the room around a page's text.
type Margin template.Padding

func (m *Margin) UnmarshalValue(v data.Value, faults *diag.List) {
	if n := len(v.Items); v.Kind == data.List && n != 1 && n != 2 && n != 4 {
		faults.Add(diag.InvalidValue.Errorf(v.Pos, "margin takes 1, 2 or 4 lengths, not %d", n).WithHint("all sides; vertical and horizontal; or top, right, bottom and left"))
		return
	}
	(*template.Padding)(m).UnmarshalValue(v, faults)
}

// PageSize is the size of a book's pages: a paper's name, or any size that a piece may have.
type PageSize draw.Size

// pageSizes are in millimetres.
func pageSizes() map[string][2]float64 {
	return map[string][2]float64{
		"a4": {210, 297}, "a5": {148, 210}, "a6": {105, 148}, "b5": {176, 250}, "letter": {215.9, 279.4}, "half-letter": {139.7, 215.9},
	}
}

// Choices lists the named sizes.
func (PageSize) Choices() []string {
	return slices.Concat(slices.Sorted(maps.Keys(pageSizes())), template.Size{}.Choices())
}

func (s *PageSize) UnmarshalValue(v data.Value, faults *diag.List) {
	name, turned := strings.CutSuffix(strings.ReplaceAll(strings.ToLower(v.Text), " ", "-"), "-landscape")
	sides, isPaper := pageSizes()[name]
	isWord := v.IsScalar() && !strings.ContainsAny(v.Text[:min(1, len(v.Text))], "0123456789.")
	switch {
	case isPaper && turned:
		*s = PageSize{W: sides[1] * draw.MM, H: sides[0] * draw.MM}
	case isPaper:
		*s = PageSize{W: sides[0] * draw.MM, H: sides[1] * draw.MM}
	case isWord && !slices.Contains(s.Choices(), name):
		faults.Add(diag.InvalidValue.Errorf(v.Pos, "unknown size %q", v.Text).WithHint(diag.Suggest(name, s.Choices())))
	default:
		(*template.Size)(s).UnmarshalValue(v, faults)
	}
}
