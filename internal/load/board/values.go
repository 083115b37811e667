package board

import (
	"fmt"
	"maps"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
)

var (
	// usualValues are those that every field has, if only empty, so that any look can use them.
	usualValues = []string{"id", "kind", "label", "icon", "color", "region", "shape", "width", "height", "number", "column", "row"}
	formKeys    = []string{"at", "size", "holds", "apart"}
)

// shareValues gives every field every value, with its kind's defaults, so that a look can ask for any.
func (l *loader) shareValues() {
	keys := l.valueKeys()
	for _, f := range l.Fields {
		items := make([]data.Value, len(keys))
		for i, key := range keys {
			items[i] = f.value(key.Text)
			if items[i].Kind == data.Empty {
				items[i] = f.KindSpec.Defaults.Get(key.Text)
			}
			items[i].Pos = items[i].Pos.Or(f.Values.Pos)
		}
		f.Values = data.Value{Kind: data.Map, Pos: f.Values.Pos, Keys: keys, Items: items}
	}
}

func (f *Field) value(key string) data.Value {
	switch {
	case key == "kind":
		return data.Value{Kind: data.Result, Text: f.Kind, Pos: f.Values.At("kind")}
	case key == "shape":
		return data.ResultOf(shapeName(f.Shape))
	case key == "width":
		return inMM(f.Box.W)
	case key == "height":
		return inMM(f.Box.H)
	case key == "region" && f.Region != nil:
		return f.Region.ID.Value()
	}
	return f.Values.Get(key)
}

// valueKeys lists the keys of all fields, and warns of those that look like slips.
func (l *loader) valueKeys() (keys []data.Text) {
	known, seen := slices.Concat(usualValues, formKeys), map[string]bool{}
	add := func(key data.Text) {
		switch {
		case seen[key.Text]:
		case len(keys) == maxValues:
			l.Faults.Add(diag.Limit.Errorf(l.Source.Pos, "the fields have more than %d different keys", maxValues))
		default:
			seen[key.Text] = true
			keys = append(keys, key)
		}
	}
	for _, name := range known {
		add(data.Text{Text: name})
	}
	for _, name := range slices.Sorted(maps.Keys(l.Kinds)) {
		for _, key := range l.Kinds[name].Defaults.Keys {
			add(key)
		}
	}
	for _, f := range l.Fields {
		for _, key := range f.Values.Keys {
			if key.Text == "width" || key.Text == "height" {
				l.Faults.Add(diag.ConflictingKeys.Errorf(key.Pos, "a field takes its %s from size", key.Text).WithHint("write size: [width, height]"))
			}
			if !seen[key.Text] && len(keys) < maxValues {
				l.checkSpelling(key, known)
			}
			l.checkShown(f, key)
			add(key)
		}
	}
	return keys
}

func (l *loader) checkSpelling(key data.Text, known []string) {
	if near, ok := diag.Nearest(key.Text, known); ok && len(key.Text) > 3 && near[0] == key.Text[0] && len(key.Text)-len(near) <= 1 {
		l.Faults.Add(diag.OddFieldKey.Warnf(key.Pos, "%q is taken as a value of the field's own", key.Text).
			WithHint(fmt.Sprintf("did you mean %q? If not, name it under its kind's defaults", near)))
	}
}

// readLooks reads all the template elements of the map.
func (l *loader) readLooks() {
	style := l.Source.Without("size") // layer passes over the keys that a template lacks
	l.BackgroundLayer = l.layer(style, data.Value{})
	style = style.Without("background")
	l.UnderLayer = l.layer(style, l.Under)
	l.OverLayer = l.layer(style, l.Over)
	for _, kind := range l.Kinds {
		kind.Element = l.look(kind.Look, "board/field")
	}
	for _, kind := range l.LinkKinds {
		kind.Element = l.look(kind.Look, "board/label")
	}
	for _, label := range l.Labels {
		label.Element = l.look(data.Value{}, "board/label")
		label.Element.Style = label.Style
	}
	l.RegionLook = l.look(data.Value{}, "board/region")
	if l.Houses != nil {
		for _, name := range l.Houses.Along {
			if l.LinkKinds[name.Text] == nil {
				l.Faults.Add(l.unknownLinkKind(name))
			}
		}
	}
}

func (l *loader) layer(keys, elements data.Value) *template.Template {
	if elements.Kind == data.Map {
		elements = data.ListOf(elements)
	}
	var t template.Template
	data.DecodeKnown(keys, &t, l.Faults)
	data.Decode(l.expand(data.Value{}.With("elements", elements)), &t, l.Faults)
	return &t
}

// expand gives the map's resolution to the files that an element includes.
func (l *loader) expand(element data.Value) data.Value {
	return l.Templates.Expand(element, l.Faults).Measured(0, float32(l.DPI))
}

// look reads an element. One without content of its own changes the built-in one.
func (l *loader) look(typed data.Value, builtin string) *template.Element {
	if typed.IsScalar() && typed.Kind != data.Empty {
		typed = data.Value{}.With("include", typed)
	}
	if typed.Kind != data.List {
		base := data.Value{Kind: data.Map, Pos: typed.Pos.Or(l.Source.Pos)}
		if !template.HasContent(typed) {
			base = base.With("include", data.Value{Kind: data.Quoted, Text: builtin, Pos: base.Pos})
		}
		typed = base.Merge(typed)
	}
	var e template.Element
	data.Decode(l.expand(typed), &e, l.Faults)
	return &e
}

// checkShown warns of words that were surely meant to be printed, on a field whose look has no place for them.
func (l *loader) checkShown(f *Field, key data.Text) {
	if slices.Contains([]string{"text", "title", "name"}, key.Text) && f.KindSpec.Look.Kind == data.Empty && f.Values.Get("label").Kind == data.Empty {
		l.Faults.Add(diag.OddFieldKey.Warnf(key.Pos, "%s is not printed: without a look, a field shows its label, icon and color", key.Text).WithHint("call it label, or give its kind a look"))
	}
}
