package schema

import (
	"encoding"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"playproof/internal/load/board"
	"playproof/internal/load/game"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/render/impose"
)

// form is what a value may be, for a validator and for a reader.
type form struct {
	schema *jsonschema.Schema
	words  string
}

// describer notes the records that it meets, each of which gets a definition and a section.
type describer struct{ records []reflect.Type }

type chooser interface{ Choices() []string }

func types(names ...string) *jsonschema.Schema { return &jsonschema.Schema{Types: names} }
func scalar() *jsonschema.Schema               { return types("string", "number", "boolean") }
func either(s ...*jsonschema.Schema) *jsonschema.Schema {
	return &jsonschema.Schema{AnyOf: s}
}
func pattern(p string) *jsonschema.Schema { return &jsonschema.Schema{Type: "string", Pattern: p} }

func enum(words ...string) *jsonschema.Schema {
	s := &jsonschema.Schema{}
	for _, word := range words {
		s.Enum = append(s.Enum, word)
	}
	return s
}

// object is a record's keys. Any key that is not required may be left empty.
func (d *describer) object(t reflect.Type) *jsonschema.Schema {
	s := types("object", "null")
	s.Properties = map[string]*jsonschema.Schema{}
	s.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
	for _, key := range data.Keys(t) {
		value := d.form(key.Field.Type).schema
		switch {
		case key.Required:
			s.Required = append(s.Required, key.Name)
		case value.Types != nil:
			value.Types = append(value.Types, "null")
		case value.AnyOf != nil:
			value.AnyOf = append(value.AnyOf, &jsonschema.Schema{Type: "null"})
		default:
			value = either(value, &jsonschema.Schema{Type: "null"})
		}
		value.Description = key.Doc
		s.Properties[key.Name] = value
		s.PropertyOrder = append(s.PropertyOrder, key.Name)
	}
	return s
}

func (d *describer) form(t reflect.Type) form {
	if t.Kind() == reflect.Pointer {
		return d.form(t.Elem())
	}
	if own, ok := d.ownForm(t); ok {
		return own
	}
	if fixed, ok := reflect.PointerTo(t).MethodByName("Fixed"); ok { // a template.Bound
		inner := d.form(fixed.Type.Out(0))
		if slices.Contains(inner.schema.Types, "string") {
			return inner
		}
		return form{either(inner.schema, pattern(`\{\{`)), inner.words}
	}
	switch value := reflect.New(t).Interface().(type) {
	case chooser:
		return form{enum(value.Choices()...), "`" + strings.Join(value.Choices(), "`, `") + "`"}
	case data.Unmarshaler:
		if t.Kind() == reflect.Slice {
			return d.byKind(t)
		}
		return form{types("string", "number", "boolean", "array", "object"), "see its meaning"}
	case encoding.TextUnmarshaler:
		return form{scalar(), "text"}
	}
	return d.byKind(t)
}

// ownForm describes the types that decode themselves.
func (d *describer) ownForm(t reflect.Type) (form, bool) {
	var s *jsonschema.Schema
	var words string
	switch value := reflect.New(t).Interface().(type) {
	case *data.Value:
		s = types("string", "number", "boolean", "array", "object")
		words = "any values"
	case *data.Text:
		s, words = scalar(), "text"
	case *template.Length, *template.Distance:
		s, words = types("number", "string"), "length"
	case *template.Position:
		s = types("number", "string")
		words = "length or percentage"
	case *template.TypeSize:
		s, words = types("number", "string"), "size of type"
	case *template.Color:
		s, words = types("string"), "colour"
	case *template.Bleed:
		s = either(d.form(reflect.TypeFor[bool]()).schema, enum("extend", "mirror"))
		words = "true, false, `extend` or `mirror`"
	case *template.Padding, *game.Margin:
		return d.form(reflect.TypeFor[[]template.Length]()), true
	case *template.Origin:
		s = types("number", "string")
		words = "`cut`, `bleed` or a length"
	case *template.Placeholder:
		s = scalar()
		words = "true, false or a picture"
	case *template.Offset:
		return d.form(reflect.TypeFor[[]template.Distance]()), true
	case *board.Stop:
		s = either(scalar(), d.form(reflect.TypeFor[board.Point]()).schema)
		words = "id or [x, y]"
	case *board.Curve:
		s = scalar()
		words = "true, false or a length"
	case *template.DPI:
		return d.form(reflect.TypeFor[float64]()), true
	case *template.Box:
		return d.form(reflect.TypeFor[template.Bound[[4]template.Position]]()), true
	case *template.Crop:
		return d.form(reflect.TypeFor[[4]template.Bound[float64]]()), true
	case *template.Stops:
		return d.form(reflect.TypeFor[[]template.Bound[float64]]()), true
	case *template.Points:
		pairs := d.form(reflect.TypeFor[[][2]template.Distance]())
		s = either(pairs.schema, types("string"))
		words = pairs.words
	case *template.Path:
		s, words = types("string"), "text"
	case *template.Expression:
		s = types("string", "number", "boolean", "array", "object")
		words = "expression"
	case *template.Names:
		s, words = types("object"), "map of expressions"
	case *template.Size:
		sides := d.form(reflect.TypeFor[[2]template.Length]()).schema
		s = either(enum(value.Choices()...), pattern(`\d|landscape$`), types("number"), sides)
		words = "lengths, or `" + strings.Join(value.Choices(), "`, `") + "`"
	case *template.Fill:
		gradient := d.form(reflect.TypeFor[template.Gradient]())
		s = either(d.form(reflect.TypeFor[[]template.Color]()).schema, gradient.schema)
		words = "colours or " + gradient.words
	case *game.Face:
		inline := d.form(reflect.TypeFor[template.Template]())
		s = either(enum(template.Builtin()...), types("string"), inline.schema)
		words = "name or " + inline.words
	case *impose.Paper:
		s = either(enum(value.Choices()...), pattern(`\d *[xX×*] *\d|\d *(mm|cm|in) *[xX×*]`))
		words = "sizes, or `" + strings.Join(value.Choices(), "`, `") + "`"
	case *game.ChosenLook:
		inline := d.form(reflect.TypeFor[game.Look]())
		s = either(enum(template.BuiltinLooks()...), types("string"), inline.schema)
		words = "name or " + inline.words
	case *template.Part:
		inline := d.byKind(t)
		s = either(types("string", "boolean"), inline.schema)
		words = "a template's name, false or " + inline.words
	case *game.PageSize:
		sides := d.form(reflect.TypeFor[[2]template.Length]()).schema
		s = either(enum(value.Choices()...), pattern(`\d|landscape$`), types("number"), sides)
		words = "lengths, or `" + strings.Join(value.Choices(), "`, `") + "`"
	case *game.Offset, *game.Grid:
		s, words = types("string", "array"), "two numbers"
	}
	return form{s, words}, s != nil
}

func (d *describer) byKind(t reflect.Type) form {
	switch t.Kind() {
	case reflect.Struct:
		if !slices.Contains(d.records, t) {
			d.records = append(d.records, t)
		}
		name := recordName(t)
		return form{&jsonschema.Schema{Ref: "#/$defs/" + name}, fmt.Sprintf("[%s](#%s)", strings.ReplaceAll(name, "-", " "), name)}
	case reflect.Array:
		item, n := d.form(t.Elem()), t.Len()
		return form{&jsonschema.Schema{Type: "array", Items: item.schema, MinItems: &n, MaxItems: &n}, fmt.Sprintf("%d × %s", n, item.words)}
	case reflect.Slice: // one value stands for a list of one
		item := d.form(t.Elem())
		return form{either(&jsonschema.Schema{Type: "array", Items: item.schema}, item.schema.CloneSchemas()), "list of " + item.words}
	case reflect.Map:
		item := d.form(t.Elem())
		return form{&jsonschema.Schema{Type: "object", AdditionalProperties: either(item.schema, types("null"))}, "map of " + item.words}
	case reflect.String:
		return form{scalar(), "text"}
	case reflect.Bool:
		return form{either(types("boolean"), enum("yes", "no", "on", "off")), "true or false"}
	case reflect.Float64:
		return form{types("number"), "number"}
	}
	return form{types("integer"), "whole number"}
}

// recordName is what designers call a record: component for game.ComponentSpec, board-link for board.Link.
func recordName(t reflect.Type) string {
	if i := slices.IndexFunc(Files, func(f File) bool { return f.root == t }); i >= 0 {
		return Files[i].Name
	}
	var name strings.Builder
	if pkg := path.Base(t.PkgPath()); !slices.Contains([]string{"game", "template", "compose"}, pkg) {
		name.WriteString(pkg)
	}
	for _, r := range strings.TrimSuffix(t.Name(), "Spec") {
		if r < 'a' && name.Len() > 0 {
			name.WriteByte('-')
		}
		name.WriteRune(r)
	}
	return strings.ToLower(name.String())
}
