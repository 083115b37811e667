package data

import (
	"encoding"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/diag"
)

// Unmarshaler is a type with a form of its own, such as a shorthand.
type Unmarshaler interface {
	UnmarshalValue(v Value, faults *diag.List)
}

// ScalarUnmarshaler is a type that is read from a single value, and needs more of it than its text.
type ScalarUnmarshaler interface {
	UnmarshalScalar(v Value) error
}

// Finisher is a struct with more to check or to work out once its keys are decoded.
type Finisher interface {
	Finish(faults *diag.List)
}

// Decode fills *target from v, and reports every unknown key, missing key and wrong value.
// It reports whether there were none. What v leaves out or empty keeps its value.
//
// A struct's keys are its fields' `yaml:"key"` or `yaml:"key,required"` tags; embedded structs lend
// theirs. An untagged field of type Value receives the whole map, to locate later faults.
// A single value is accepted for a list of one.
func Decode[T any](v Value, target *T, faults *diag.List) bool {
	return decodeAlone(v, reflect.ValueOf(target).Elem(), decoder{out: faults})
}

// DecodeKnown is Decode for a card: it passes over the fields that the struct does not name.
func DecodeKnown[T any](v Value, target *T, faults *diag.List) bool {
	return decodeAlone(v, reflect.ValueOf(target).Elem(), decoder{out: faults, lenient: true})
}

type decoder struct {
	out     *diag.List
	faults  *diag.List // of this call alone, since out may be shared or have seen them before
	lenient bool
}

func decodeAlone(v Value, target reflect.Value, d decoder) bool {
	d.faults = &diag.List{}
	d.decode(v, target, "this")
	d.out.Merge(d.faults)
	return d.faults.Errors() == 0
}

func (d decoder) wrong(v Value, name, want string) {
	got := strconv.Quote(v.Text)
	switch v.Kind {
	case Empty:
		got = "empty"
	case List:
		got = "a list"
	case Map:
		got = "a map"
	}
	_, isNumber := ParseNumber(strings.Replace(v.Text, ",", ".", 1))
	hint := ""
	if want == "text" {
		hint = "if it is text with a colon or a bracket, " + quoteIt
	} else if isNumber && strings.Contains(v.Text, ",") {
		hint = "write decimals with a point, and no comma between thousands"
	}
	d.faults.Add(diag.InvalidValue.Errorf(v.Pos, "%s must be %s, not %s", name, want, got).WithHint(hint))
}

func (d decoder) decode(v Value, target reflect.Value, name string) {
	if d.faults.Full() {
		return
	}
	if raw, ok := target.Addr().Interface().(*Value); ok {
		*raw = v
		return
	}
	if v.Kind == Empty && !isRecord(target.Type()) {
		return
	}
	switch t := target.Addr().Interface().(type) {
	case Unmarshaler:
		t.UnmarshalValue(v, d.faults)
	case *Text:
		d.decode(v, reflect.ValueOf(&t.Text).Elem(), name)
		t.Pos = v.Pos
	case ScalarUnmarshaler, encoding.TextUnmarshaler:
		if !v.IsScalar() {
			d.wrong(v, name, "a single value")
			return
		}
		d.faults.AddError(v.Pos, parseScalar(v, t))
	default:
		d.decodeKind(v, target, name)
	}
}

func (d decoder) decodeKind(v Value, target reflect.Value, name string) {
	switch target.Kind() {
	case reflect.Pointer:
		fresh := reflect.New(target.Type().Elem())
		d.decode(v, fresh.Elem(), name)
		target.Set(fresh)
	case reflect.Struct:
		d.record(v, target, name)
	case reflect.Slice, reflect.Array:
		d.list(v, target, name)
	case reflect.Map:
		d.dictionary(v, target, name)
	default:
		want := setScalar(v, target)
		if want != "" {
			d.wrong(v, name, want)
		}
	}
}

// setScalar sets a string, bool or number, or says what the value should have been.
func setScalar(v Value, target reflect.Value) (want string) {
	n, isNumber := ParseNumber(v.Text)
	switch {
	case target.Kind() == reflect.String:
		target.SetString(v.Text)
		if !v.IsScalar() {
			return "text"
		}
	case target.Kind() == reflect.Bool:
		b, ok := ParseBool(v.Text)
		target.SetBool(b)
		if !ok {
			return "true or false"
		}
	case target.CanFloat():
		target.SetFloat(n)
		if !isNumber {
			return "a number"
		}
	case !isNumber || n != math.Trunc(n):
		return "a whole number"
	case target.CanUint():
		exact, err := strconv.ParseUint(strings.Split(v.Text, ".")[0], 10, target.Type().Bits())
		target.SetUint(exact)
		if err != nil {
			return "a whole number from 0 up, of a usual size"
		}
	case math.Abs(n) > 1<<53 || target.OverflowInt(int64(n)):
		return "a smaller number"
	default:
		target.SetInt(int64(n))
	}
	return ""
}

// ParseInto sets *target, a scalar or an encoding.TextUnmarshaler, from text that has no place.
func ParseInto[T any](text string, target *T) error {
	return parseScalar(Value{Kind: Scalar, Text: text}, target)
}

// ParseScalar is ParseInto for a value that may have a unit.
func ParseScalar[T any](v Value, target *T) error { return parseScalar(v, target) }

func parseScalar(v Value, target any) error {
	switch t := target.(type) {
	case ScalarUnmarshaler:
		return t.UnmarshalScalar(v)
	case encoding.TextUnmarshaler:
		return t.UnmarshalText([]byte(v.Text))
	}
	want := setScalar(v, reflect.ValueOf(target).Elem())
	if want != "" {
		return errors.New(strconv.Quote(v.Text) + " is not " + want)
	}
	return nil
}

func (d decoder) list(v Value, target reflect.Value, name string) {
	items := v.Items
	if v.Kind != List {
		items = []Value{v}
	}
	if target.Kind() == reflect.Slice {
		target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
	} else if len(items) != target.Len() {
		d.faults.Add(diag.InvalidValue.Errorf(v.Pos, "%s must be a list of %d values, not %d", name, target.Len(), len(items)))
		return
	}
	for i, item := range items {
		if item.Kind == Empty {
			d.faults.Add(diag.InvalidValue.Errorf(item.Pos, "an entry of %s is empty", name).WithHint("fill it in or remove it"))
			continue
		}
		d.decode(item, target.Index(i), "an entry of "+name)
	}
}

func (d decoder) dictionary(v Value, target reflect.Value, name string) {
	if v.Kind != Map {
		d.wrong(v, name, "a map of keys and values")
		return
	}
	target.Set(reflect.MakeMapWithSize(target.Type(), len(v.Keys)))
	for key, entry := range v.Entries {
		k := reflect.New(target.Type().Key()).Elem()
		e := reflect.New(target.Type().Elem()).Elem()
		d.decode(key.Value(), k, "a key of "+name)
		d.decode(entry, e, key.Text)
		if target.MapIndex(k).IsValid() {
			d.faults.Add(diag.DuplicateKey.Errorf(key.Pos, "duplicate key %q", key.Text).WithHint("another key here means the same; remove one of them"))
		}
		target.SetMapIndex(k, e)
	}
}

func (d decoder) record(v Value, target reflect.Value, name string) {
	if v.Kind != Map && v.Kind != Empty {
		d.wrong(v, name, "a map of keys and values")
		return
	}
	r := recordOf(target.Type())
	if r.source != nil {
		target.FieldByIndex(r.source).Set(reflect.ValueOf(v))
	}
	misspelt := map[string]bool{}
	for key, entry := range v.Entries {
		if i, ok := r.index[key.Text]; ok {
			d.decode(entry, target.FieldByIndex(r.keys[i].Field.Index), key.Text)
		} else if !d.lenient && !d.faults.Full() {
			d.faults.Add(diag.UnknownKey.Errorf(key.Pos, "unknown key %q", key.Text).WithHint(diag.Suggest(key.Text, r.names)))
			near, _ := diag.Nearest(key.Text, r.names)
			misspelt[near] = true
		}
	}
	for _, key := range r.keys {
		if key.Required && v.Get(key.Name).Kind == Empty && !misspelt[key.Name] {
			d.faults.Add(r.missing(key, v))
		}
	}
	if f, ok := target.Addr().Interface().(Finisher); ok {
		f.Finish(d.faults)
	}
}

// missing points at the key that was likely meant, where unknown keys are allowed and so not reported.
func (r *record) missing(key Key, v Value) diag.Fault {
	others := slices.DeleteFunc(v.Names(), func(name string) bool { return slices.Contains(r.names, name) })
	if near, ok := diag.Nearest(key.Name, others); ok {
		return diag.MissingKey.Errorf(v.Keys[v.index(near)].Pos, "%q is missing", key.Name).WithHint(fmt.Sprintf("is %q a slip for it?", near))
	}
	return diag.MissingKey.Errorf(v.At(key.Name), "%q is missing", key.Name).WithHint(strings.TrimSuffix(fmt.Sprintf("add %s: %s", key.Name, key.Doc), ": "))
}
