// Package data holds what users typed, with where they typed it, and decodes it strictly into Go types.
// YAML files and spreadsheet rows both become Values.
package data

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"playproof/internal/diag"
)

// Kind is the form of a Value.
type Kind uint8

const (
	Empty  Kind = iota
	Scalar      // as typed: text, unless it looks like a number, true or false
	Quoted      // text, whatever it looks like
	Number      // worked out or converted: its Text is plain digits
	Result      // text worked out by an expression: never markup
	Code        // an id or a file's name: neither markup nor words to translate
	Icon        // an icon's name, worked out by an expression
	List
	Map
)

// Value is a scalar, a list or a map. Values share their parts, so none is changed in place.
type Value struct {
	Kind  Kind
	Unit  Unit    // of a length that names none
	DPI   float32 // of a length in pixels; 0 where its file states none
	Text  string
	Shown string // of a Number that a spreadsheet spells otherwise than Text, such as 1,000,000
	Pos   diag.Pos
	Items []Value // of a List, or of a Map in the order of Keys
	Keys  []Text
}

// Text is a string with its place.
type Text struct {
	Text string
	Pos  diag.Pos
}

func (t Text) String() string { return t.Text }

// Value is the text as a Quoted value.
func (t Text) Value() Value { return Value{Kind: Quoted, Text: t.Text, Pos: t.Pos} }

// NumberOf is a worked-out number, without the noise of binary fractions.
func NumberOf[N int | float64](n N) Value {
	f := float64(n)
	if whole := int32(f); f == float64(whole) { // as most are, and not -0
		return Value{Kind: Number, Text: strconv.Itoa(int(whole))}
	}
	if f != float64(int64(f)) {
		f, _ = strconv.ParseFloat(strconv.FormatFloat(f, 'g', 12, 64), 64)
	}
	return Value{Kind: Number, Text: strconv.FormatFloat(f, 'f', -1, 64)}
}

// ResultOf is worked-out text.
func ResultOf(s string) Value { return Value{Kind: Result, Text: s} }

// BoolOf is true or false.
func BoolOf(b bool) Value { return Value{Kind: Scalar, Text: strconv.FormatBool(b)} }

// ListOf is a list.
func ListOf(items ...Value) Value { return Value{Kind: List, Items: items} }

// IsScalar reports whether v is neither a list nor a map.
func (v Value) IsScalar() bool { return v.Kind < List }

// AsText is a scalar's text and place.
func (v Value) AsText() Text { return Text{v.Text, v.Pos} }

// Number is the value as a number, if it is one. Codes such as 007 are not.
func (v Value) Number() (float64, bool) {
	digits := strings.TrimLeft(v.Text, "+-")
	isCode := len(digits) > 1 && digits[0] == '0' && digits[1] != '.'
	if isCode || v.Kind != Scalar && v.Kind != Number {
		return 0, false
	}
	return ParseNumber(v.Text)
}

// Typed is a scalar's text as its file has it.
func (v Value) Typed() string { return cmp.Or(v.Shown, v.Text) }

// IsTwoNumbers reports whether a Number was typed as 1,2 in a file that does not settle whether that is a fraction or a list.
func (v Value) IsTwoNumbers() bool {
	return strings.Count(v.Shown, ",") == 1 && strings.Replace(v.Shown, ",", ".", 1) == v.Text
}

// ParseNumber reads a plain decimal number: no exponent, base or infinity.
func ParseNumber(s string) (float64, bool) {
	const longest = 40
	s = strings.Replace(s, "−", "-", 1)
	if len(s) > longest || strings.Trim(s, "+-.0123456789") != "" || strings.ContainsAny(s, "eExXpP_") || strings.HasSuffix(s, ".") {
		return 0, false
	}
	n, err := strconv.ParseFloat(s, 64)
	return n, err == nil
}

// savedTruths are TRUE and FALSE as spreadsheet programs save them in other languages. Only their capitals
// set them apart from a card's words.
var savedTruths = map[string]bool{
	"WAHR": true, "FALSCH": false, "VRAI": true, "FAUX": false, "VERDADERO": true, "VERDADEIRO": true, "VERO": true, "FALSO": false,
	"WAAR": true, "ONWAAR": false, "PRAWDA": true, "FAŁSZ": false, "PRAVDA": true, "NEPRAVDA": false, "IGAZ": true, "HAMIS": false,
	"SANT": true, "FALSKT": false, "SAND": true, "FALSK": false, "SANN": true, "USANN": false, "TOSI": true, "EPÄTOSI": false,
	"CERT": true, "FALS": false, "ADEVĂRAT": true, "DOĞRU": true, "YANLIŞ": false, "ИСТИНА": true, "ЛОЖЬ": false, "ІСТИНА": true, "ХИБНІСТЬ": false,
}

// ParseBool reads the words that people use for yes and no.
func ParseBool(s string) (value, ok bool) {
	switch strings.ToLower(s) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	value, ok = savedTruths[s]
	return value, ok
}

// True reports whether a condition holds for v: it is not empty, zero, false or no.
func (v Value) True() bool {
	if !v.IsScalar() {
		return len(v.Items) > 0
	}
	if n, ok := v.Number(); ok {
		return n != 0
	}
	if b, ok := ParseBool(v.Text); ok {
		return b
	}
	return v.Text != ""
}

func (v Value) index(key string) int {
	for i := range v.Keys {
		if v.Keys[i].Text == key {
			return i
		}
	}
	return -1
}

// Lookup finds a map's entry, by its key or as Spoken has it.
func (v Value) Lookup(key string) (Value, bool) {
	i := v.index(key)
	if plain, has := strings.CutPrefix(key, spokenPrefix); i < 0 && has && Spoken(plain) == key {
		i = v.index(plain)
	}
	if i < 0 {
		return Value{}, false
	}
	return v.Items[i], true
}

const spokenPrefix = "column_"

// keywords mean something else in an expression.
var keywords = strings.Fields("and or not in if else let nil true false matches contains")

// Spoken is the name by which an expression reaches a field: column_1 for a column called 1, which would be the number.
func Spoken(key string) string {
	first, _ := utf8.DecodeRuneInString(key)
	if unicode.IsNumber(first) || slices.Contains(keywords, key) {
		return spokenPrefix + key
	}
	return key
}

// Get is a map's entry, or an Empty value.
func (v Value) Get(key string) Value {
	found, _ := v.Lookup(key)
	return found
}

// Child is a map's entry, or a list's by its index from 0.
func (v Value) Child(step string) (Value, bool) {
	if v.Kind != List {
		return v.Lookup(step)
	}
	if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(v.Items) {
		return v.Items[i], true
	}
	return Value{}, false
}

// At is the place of what the path leads to or, failing that, of the last thing on the way.
func (v Value) At(path ...string) diag.Pos {
	for _, step := range path {
		next, ok := v.Child(step)
		if !ok {
			break
		}
		next.Pos = next.Pos.Or(v.Pos)
		v = next
	}
	return v.Pos
}

// Names lists a map's keys.
func (v Value) Names() []string {
	names := make([]string, len(v.Keys))
	for i, key := range v.Keys {
		names[i] = key.Text
	}
	return names
}

// Entries yields a map's keys and values in the order typed.
func (v Value) Entries(yield func(Text, Value) bool) {
	for i, key := range v.Keys {
		if !yield(key, v.Items[i]) {
			return
		}
	}
}

// With is a copy of the map with one entry set. An Empty value counts as an empty map.
func (v Value) With(key string, entry Value) Value {
	return v.Merge(Value{Kind: Map, Keys: []Text{{key, entry.Pos}}, Items: []Value{entry}})
}

// Merge is a copy of the map with all the entries of over set.
func (v Value) Merge(over Value) Value {
	merged := Value{Kind: Map, Pos: v.Pos.Or(over.Pos), Keys: slices.Clone(v.Keys), Items: slices.Clone(v.Items[:len(v.Keys)])}
	index := v.index
	if len(over.Keys) > 32 { // two long maps must not take the square of their length
		places := make(map[string]int, len(v.Keys))
		for i, key := range v.Keys {
			places[key.Text] = i + 1
		}
		index = func(key string) int { return places[key] - 1 }
	}
	for key, entry := range over.Entries {
		if i := index(key.Text); i >= 0 {
			merged.Keys[i] = key
			merged.Items[i] = entry
		} else {
			merged.Keys = append(merged.Keys, key)
			merged.Items = append(merged.Items, entry)
		}
	}
	return merged
}

// Without is a copy of the map that lacks one entry.
func (v Value) Without(key string) Value {
	if i := v.index(key); i >= 0 {
		v.Keys = slices.Concat(v.Keys[:i], v.Keys[i+1:])
		v.Items = slices.Concat(v.Items[:i], v.Items[i+1:])
	}
	return v
}

// String shows the value on one line, for messages and manifests.
func (v Value) String() string {
	if v.IsScalar() {
		return v.Text
	}
	parts := make([]string, len(v.Items))
	for i, item := range v.Items {
		parts[i] = item.String()
		if v.Kind == Map {
			parts[i] = v.Keys[i].Text + ": " + parts[i]
		}
	}
	if v.Kind == Map {
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

// Split gives a list's items, or takes a spreadsheet cell apart: at commas or semicolons
// if it has any, else at spaces.
func Split(v Value) []Value {
	if !v.IsScalar() {
		return v.Items
	}
	text := v.Text
	if v.IsTwoNumbers() {
		text = v.Shown
	}
	parts := strings.Fields(text)
	if strings.ContainsAny(text, ",;") {
		parts = strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' })
	}
	var items []Value
	for _, part := range parts {
		part = strings.TrimSpace(part)
		if part != "" {
			items = append(items, Value{Kind: Scalar, Text: part, Pos: v.Pos})
		}
	}
	return items
}
