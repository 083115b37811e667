package formula

import (
	"sync"
	"sync/atomic"

	"golang.org/x/text/language"

	"playproof/internal/source/data"
)

// Scope is the names that an expression can use. Inner names hide outer ones.
// The nil Scope has none. A Scope is safe for concurrent use.
type Scope struct {
	outer   *Scope
	names   data.Value
	watch   func(name string)
	steps   *atomic.Int64 // of the whole stage; only the outermost scope has it
	source  *alphabet     // of the game's language, if this scope says which that is
	natives sync.Map      // lists and maps, converted once
}

// NewScope starts the scopes of one stage, whose expressions share a limit on their steps.
func NewScope() *Scope { return &Scope{steps: new(atomic.Int64)} }

// In says which language the game's texts are in, for their capitals and their order.
func (s *Scope) In(source language.Tag) *Scope { return &Scope{outer: s, source: alphabetOf(source)} }

func (s *Scope) alphabet() *alphabet {
	for ; s != nil; s = s.outer {
		if s.source != nil {
			return s.source
		}
	}
	return alphabetOf(language.English)
}

func (s *Scope) outermost() *Scope {
	if s == nil {
		return &Scope{}
	}
	for s.outer != nil {
		s = s.outer
	}
	return s
}

// With adds the entries of a map.
func (s *Scope) With(names data.Value) *Scope { return &Scope{outer: s, names: names} }

// Set adds one name.
func (s *Scope) Set(name string, value data.Value) *Scope {
	return s.With(data.Value{Kind: data.Map, Keys: []data.Text{{Text: name}}, Items: []data.Value{value}})
}

// Watch calls seen with each name that is looked for in s, and with each name.key that an expression mentions there.
func (s *Scope) Watch(seen func(name string)) *Scope { return &Scope{outer: s, watch: seen} }

func (s *Scope) announce(entry string) {
	for ; s != nil; s = s.outer {
		if s.watch != nil {
			s.watch(entry)
		}
	}
}

// Lookup finds a name's value.
func (s *Scope) Lookup(name string) (data.Value, bool) {
	value, owner := s.find(name)
	return value, owner != nil
}

func (s *Scope) find(name string) (data.Value, *Scope) {
	for ; s != nil; s = s.outer {
		if s.watch != nil {
			s.watch(name)
		}
		if value, ok := s.names.Lookup(name); ok {
			return value, s
		}
	}
	return data.Value{}, nil
}

func (s *Scope) native(name string) (any, bool) {
	value, owner := s.find(name)
	if value.IsScalar() {
		return nativeOf(value), owner != nil
	}
	convert, ok := owner.natives.Load(name)
	if !ok {
		convert, _ = owner.natives.LoadOrStore(name, sync.OnceValue(func() any { return nativeOf(value) }))
	}
	return convert.(func() any)(), true
}

// Steps is how many count against the limit so far.
func (s *Scope) Steps() int64 {
	if steps := s.outermost().steps; steps != nil {
		return steps.Load()
	}
	return 0
}

// Known lists the names, as expressions spell them.
func (s *Scope) Known() (names []string) {
	for ; s != nil; s = s.outer {
		for _, key := range s.names.Keys {
			names = append(names, data.Spoken(key.Text))
		}
	}
	return names
}
