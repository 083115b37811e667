package template

import (
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/lang/markup"
	"playproof/internal/source/data"
)

// Bound is a value that may hold {{ expressions }}, and so differ from card to card.
// One that works out empty counts as not set.
type Bound[T any] struct {
	Pos   diag.Pos
	set   bool
	value T
	blank *blank // nil where there is no expression
}

// Fix is a Bound that is the same for every card.
func Fix[T any](value T, pos diag.Pos) Bound[T] { return Bound[T]{Pos: pos, set: true, value: value} }

// numbers is a type that is typed as a list of numbers or lengths. One cell may hold them all.
type numbers interface {
	data.Unmarshaler
	areNumbers()
}

// takesLists reports whether a T may be typed as more than a single value.
func takesLists[T any]() bool {
	_, ok := any((*T)(nil)).(data.Unmarshaler)
	return ok
}

func (b *Bound[T]) UnmarshalValue(v data.Value, faults *diag.List) {
	*b = Bound[T]{Pos: v.Pos}
	if !hasExpression(v) || !v.IsScalar() && !takesLists[T]() {
		b.set = data.Decode(v, &b.value, faults)
		return
	}
	b.blank = &blank{}
	b.set = b.blank.read(v, faults)
}

func hasExpression(v data.Value) bool {
	return strings.Contains(v.Text, "{{") || slices.ContainsFunc(v.Items, hasExpression)
}

// Given reports whether the key was there, and could be read.
func (b *Bound[T]) Given() bool { return b.set }

// Fixed is the value, if it is set and the same for every card.
func (b *Bound[T]) Fixed() (T, bool) { return b.value, b.set && b.blank == nil }

// Varies reports whether the value has an expression.
func (b *Bound[T]) Varies() bool { return b.set && b.blank != nil }

// Get works the value out, and says where a fault about it belongs: at the card's field, if it came from one.
func (b *Bound[T]) Get(scope *formula.Scope, faults *diag.List) (value T, from diag.Pos, ok bool) {
	if !b.Varies() {
		return b.value, b.Pos, b.set
	}
	return parse[T](b.blank.fill(scope, faults), faults)
}

// Or is Get with a fallback.
func (b *Bound[T]) Or(fallback T, scope *formula.Scope, faults *diag.List) T {
	if value, _, ok := b.Get(scope, faults); ok {
		return value
	}
	return fallback
}

// each works out a value that Varies and may come to a list of them.
func (b *Bound[T]) each(scope *formula.Scope, faults *diag.List) []Bound[T] {
	filled := b.blank.fill(scope, faults)
	entries := filled.Items
	if filled.Kind != data.List {
		entries = []data.Value{filled}
	}
	all := make([]Bound[T], len(entries))
	for i, entry := range entries {
		all[i].value, all[i].Pos, all[i].set = parse[T](entry, faults)
	}
	return all
}

// parse is apart from Get because its value goes on the heap, which a fixed one need not.
func parse[T any](v data.Value, faults *diag.List) (value T, from diag.Pos, ok bool) {
	if v.Kind == data.Empty {
		return value, v.Pos, false
	}
	if _, listed := any(&value).(numbers); listed && v.IsScalar() {
		v = splitNumbers(v)
	}
	if takesLists[T]() {
		ok = data.Decode(v, &value, faults)
		return value, v.Pos, ok
	}
	v.Text = v.String()
	err := data.ParseScalar(v, &value)
	faults.AddError(v.Pos, err)
	return value, v.Pos, err == nil
}

// blank is a value with expressions in it: a text in parts, or a list.
type blank struct {
	typed   data.Value
	parts   []part
	entries []blank
}

type part struct {
	text    string
	formula *formula.Formula
}

func (b *blank) read(v data.Value, faults *diag.List) (ok bool) {
	b.typed = v
	if !v.IsScalar() {
		b.entries = make([]blank, len(v.Items))
		ok = true
		for i, item := range v.Items {
			ok = b.entries[i].read(item, faults) && ok
		}
		return ok
	}
	tokens, err := markup.Split(v.Text)
	for _, token := range tokens {
		p := part{text: token.Text}
		if token.Kind == markup.Formula && err == nil {
			p.formula, err = formula.Compile(token.Text)
		}
		b.parts = append(b.parts, p)
	}
	faults.AddError(v.Pos, err)
	return err == nil
}

// fill gives the value as if it had been typed so, at the place of the first field that went into it.
// It is Empty where it comes to nothing, and after a fault.
func (b *blank) fill(scope *formula.Scope, faults *diag.List) data.Value {
	if !b.typed.IsScalar() {
		return b.fillList(scope, faults)
	}
	filled := data.Value{Unit: b.typed.Unit, DPI: b.typed.DPI}
	for _, p := range b.parts {
		if p.formula == nil {
			filled.Text += p.text
			continue
		}
		result, err := p.formula.Eval(scope)
		if err != nil {
			faults.Add(p.formula.Blame(err, scope, b.typed.Pos))
			return data.Value{Pos: b.typed.Pos}
		}
		filled.Pos = filled.Pos.Or(result.Pos).Or(p.formula.Input(scope))
		if len(b.parts) == 1 && !result.IsScalar() {
			return placed(result, filled.Pos.Or(b.typed.Pos)).Measured(filled.Unit, filled.DPI)
		}
		filled.Text += result.String()
	}
	filled.Pos = filled.Pos.Or(b.typed.Pos)
	if filled.Text != "" {
		filled.Kind = data.Scalar
	}
	return filled
}

// fillList counts an empty entry as 0, unless all are empty.
func (b *blank) fillList(scope *formula.Scope, faults *diag.List) data.Value {
	list := b.typed
	list.Items = make([]data.Value, len(b.entries))
	var given, fromField bool
	for i := range b.entries {
		entry := b.entries[i].fill(scope, faults)
		if entry.Kind == data.Empty {
			entry.Kind, entry.Text = data.Scalar, "0"
		} else {
			given = true
		}
		if !fromField && entry.Pos != b.entries[i].typed.Pos {
			fromField = true
			list.Pos = entry.Pos
		}
		list.Items[i] = entry
	}
	if !given {
		return data.Value{Pos: list.Pos}
	}
	return list
}

// placed is a copy in which what was worked out, and so has no place, is at pos.
func placed(v data.Value, pos diag.Pos) data.Value {
	v.Pos = v.Pos.Or(pos)
	v.Items = slices.Clone(v.Items)
	for i, item := range v.Items {
		v.Items[i] = placed(item, v.Pos)
	}
	return v
}
