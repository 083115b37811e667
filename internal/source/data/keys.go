package data

import (
	"encoding"
	"reflect"
	"strings"
	"sync"
)

// Key is one key that a struct accepts.
type Key struct {
	Name     string
	Required bool
	Doc      string // the field's `doc` tag
	Field    reflect.StructField
}

// Keys lists the keys of a struct type, for schemas and the reference.
func Keys(t reflect.Type) []Key { return recordOf(t).keys }

// isRecord reports whether a type is decoded key by key, having no form of its own.
func isRecord(t reflect.Type) bool {
	p := reflect.PointerTo(t)
	readsItself := p.Implements(reflect.TypeFor[Unmarshaler]()) || p.Implements(reflect.TypeFor[ScalarUnmarshaler]()) ||
		p.Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
	return t.Kind() == reflect.Struct && t != reflect.TypeFor[Text]() && t != reflect.TypeFor[Value]() && !readsItself
}

type record struct {
	keys   []Key
	names  []string
	index  map[string]int
	source []int
}

var records sync.Map // reflect.Type to *record

func recordOf(t reflect.Type) *record {
	if r, ok := records.Load(t); ok {
		return r.(*record)
	}
	r := &record{index: map[string]int{}}
	for _, field := range reflect.VisibleFields(t) {
		name, option, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		switch {
		case !field.IsExported() || name == "-":
		case name != "":
			r.index[name] = len(r.keys)
			r.keys = append(r.keys, Key{name, option == "required", field.Tag.Get("doc"), field})
			r.names = append(r.names, name)
		case field.Type == reflect.TypeFor[Value]():
			r.source = field.Index
		}
	}
	records.Store(t, r)
	return r
}

// KeyNames lists the keys that a struct accepts.
func KeyNames[T any]() []string { return recordOf(reflect.TypeFor[T]()).names }
