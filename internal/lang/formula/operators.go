package formula

import (
	"maps"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/source/data"
)

// operators are what rewrite puts in. Their names are ones that a designer cannot call.
var operators = map[string]func(r *run, args []any) any{
	"$member":   member,
	"$slice":    slice,
	"$argument": checkedArgument,
	"$typed":    typed,
	"$spelt":    spelt,
	"$printed":  func(r *run, a []any) any { return r.printed(a[0], a[1].(string)) },
	"$step":     step,
	"$pairs":    pairs,
	"$matches":  matches,
	"$true":     func(_ *run, a []any) any { return truth(a[0]) },
	"$number":   func(_ *run, a []any) any { return number(a[0]) },
	"$text":     func(r *run, a []any) any { return r.text(a[0]) },
	"$key":      func(r *run, a []any) any { return r.key(a[0]) },
	"$rank":     func(r *run, a []any) any { return r.rank(a[0], a[1].(bool)) },
	"$==":       func(r *run, a []any) any { return r.equal(a[0], a[1]) },
	"$+":        add,
	"$in":       within,
}

func step(r *run, args []any) any {
	r.weigh(args[0])
	return args[0]
}

// pairs spends what it takes to compare each entry of a list with each other.
func pairs(r *run, args []any) any {
	n := length(args[0])
	r.spend(n * n / 16)
	return args[0]
}

// checkedArgument is for the functions that expr runs.
func checkedArgument(r *run, args []any) any {
	name := args[1].(string)
	place := args[2].(int)
	f := functions[name]
	r.argument(name, f, place, args[0])
	if convert := f.param(place).forExpr; convert != nil {
		return convert(args[0])
	}
	return args[0]
}

// typed gives back the spelling of a cell that was read as a number, or as true or false.
func typed(r *run, args []any) any {
	switch args[0].(type) {
	case int, float64, spelled, bool:
		if value, err := follow(r.formula.typed[args[1].(int)], r.scope); err == nil {
			return r.digits(value)
		}
	}
	return args[0]
}

// spelt keeps a cell's spelling with its number, since + may yet join it to a text: +2 and 1.10 are not 2 and 1.1 there.
func spelt(r *run, args []any) any {
	switch args[0].(type) {
	case int, float64:
		if value, err := follow(r.formula.typed[args[1].(int)], r.scope); err == nil && value.Kind == data.Scalar {
			return spelled{text: value.Text}
		}
	}
	return args[0]
}

// printed translates a value. keep is the markers that its translation must have, one to a line.
func (r *run) printed(x any, keep string) any {
	if r.in == nil {
		return x
	}
	switch x := x.(type) {
	case string:
		return r.in.Word(x, keep)
	case bool:
		return r.in.Word(r.text(x), keep)
	case []any:
		r.spend(len(x))
		words := make([]any, len(x))
		for i, item := range x {
			words[i] = r.printed(normal(item), keep)
		}
		return words
	}
	return x
}

func member(r *run, args []any) any {
	optional := args[2].(bool)
	switch from := args[0].(type) {
	case map[string]any:
		key := r.key(args[1])
		found, ok := from[key]
		if !ok && !optional {
			refuse(diag.Suggest(key, slices.Collect(maps.Keys(from))), "there is no %q here", key)
		}
		return found
	case []any:
		i, ok := plainNumber(args[1]).(int)
		if i < 0 {
			i += len(from)
		}
		if ok && i >= 0 && i < len(from) {
			return from[i]
		}
		if !optional {
			refuse("entries count from 0", "a list of %d has no entry %v", len(from), r.key(args[1]))
		}
	default:
		if !optional {
			refuse("", "%s has no %q", describe(from), r.key(args[1]))
		}
	}
	return nil
}

func plainNumber(x any) any {
	if _, ok := x.(spelled); ok {
		return number(x)
	}
	return x
}

// slice is x[from:to], of a list or a text. A position under 0 counts from the end, and one that is left out is nil.
func slice(r *run, args []any) any {
	x := args[0]
	from := int(decimal(args[1]))
	to := length(x)
	if args[2] != nil {
		to = int(decimal(args[2]))
	}
	if list, ok := x.([]any); ok {
		end := indexIn(list, to)
		return list[min(indexIn(list, from), end):end]
	}
	if x == nil {
		return nil
	}
	text := r.text(x)
	r.spend(len(text) / 2)
	end := len(text)
	if args[2] != nil {
		end = cutAt(text, to)
	}
	return text[min(cutAt(text, from), end):end]
}

func indexIn(list []any, position int) int {
	if position < 0 {
		position += len(list)
	}
	return min(max(position, 0), len(list))
}

func (r *run) equal(a, b any) bool {
	x, xList := a.([]any)
	y, yList := b.([]any)
	if xList || yList {
		r.spend(len(x))
		return xList && yList && slices.EqualFunc(x, y, r.equal)
	}
	if n, ok := a.(int); ok {
		if m, ok := b.(int); ok {
			return n == m
		}
	}
	if yes, ok := b.(bool); ok {
		return truth(a) == yes
	}
	var plain run
	return plain.text(a) == plain.text(b) || isSpelling(a, b) || isSpelling(b, a)
}

// isSpelling reports whether a text is a number as its cell shows it, as in dice == "1,2".
func isSpelling(text, number any) bool {
	cell, ok := number.(spelled)
	return ok && text == cell.shown
}

func add(r *run, args []any) any {
	_, aText := args[0].(string)
	_, bText := args[1].(string)
	if !aText && !bText {
		return whole(decimal(args[0]) + decimal(args[1]))
	}
	a, b := r.joined(args[0]), r.joined(args[1])
	r.room(len(a) + len(b))
	return a + b
}

// joined is a value as it stands in a longer text.
func (r *run) joined(x any) string {
	if cell, ok := x.(spelled); ok && cell.shown == "" {
		return r.digits(cell.value())
	}
	return r.text(x)
}

func within(r *run, args []any) any {
	if m, ok := args[1].(map[string]any); ok {
		_, found := m[r.key(args[0])]
		return found
	}
	items := r.list(args[1])
	r.spend(len(items))
	return slices.ContainsFunc(items, func(item any) bool { return r.equal(args[0], item) })
}
