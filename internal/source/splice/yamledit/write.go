package yamledit

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"playproof/internal/diag"
	"playproof/internal/source/data"
	"playproof/internal/source/folder"
)

const (
	step      = 2   // spaces for each level that is added
	flowWidth = 110 // bytes, beyond which a new map or list gets a line for each entry
)

// Typed is a scalar as a designer would type it: a number or a truth if it looks like one. Use a data.Quoted value for one that stays text.
func Typed(text string) data.Value { return data.Value{Kind: data.Scalar, Text: text} }

// Flow is a value on one line, as it could be typed.
func Flow(v data.Value) string { return manner{inFlow: true}.value(v, true).head }

// asRead is a scalar's text as it will come back. A block of text cannot end in a line break, so none does.
func asRead(v data.Value) string { return strings.TrimRight(folder.Tidy(v.Text), "\n") }

// nodeOf is what a value should read back as.
func nodeOf(v data.Value) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode}
	switch v.Kind {
	case data.Empty:
	case data.List:
		n.Kind = yaml.SequenceNode
		for _, item := range v.Items {
			n.Content = append(n.Content, nodeOf(item))
		}
	case data.Map:
		n.Kind = yaml.MappingNode
		for key, item := range v.Entries {
			n.Content = append(n.Content, nodeOf(key.Value()), nodeOf(item))
		}
	default:
		n.Style = yaml.DoubleQuotedStyle
		n.Value = asRead(v)
	}
	return n
}

// written is a value's text: head stands after its colon or dash, and body, which starts with a line end, below that line.
type written struct{ head, body string }

// after joins it to its colon or dash.
func (w written) after(mark string) string {
	if w.head == "" {
		return mark + w.body
	}
	return mark + " " + w.head + w.body
}

// manner is how values are written in some place.
type manner struct {
	indent    int  // of the key or the dash
	inFlow    bool // within brackets
	likesFlow bool // its neighbours have brackets
	isJSON    bool // its neighbours' keys have double quotes
	oneLine   bool // no blocks of text
}

// value writes what follows a key's colon or, if isItem, a dash.
func (m manner) value(v data.Value, isItem bool) written {
	if v.IsScalar() {
		return m.scalar(v)
	}
	inner := m
	inner.inFlow = true
	flow := inner.flow(v)
	isFlat := v.Kind == data.List && !slices.ContainsFunc(v.Items, func(item data.Value) bool { return !item.IsScalar() })
	suitsFlow := (m.likesFlow || isFlat) && len(flow) <= flowWidth && !strings.Contains(flow, `\n`)
	if m.inFlow || len(v.Items) == 0 || suitsFlow {
		return written{head: flow}
	}
	m.indent += step
	lines := m.entries(v)
	if !isItem {
		return written{body: "\n" + strings.Repeat(" ", m.indent) + lines}
	}
	head, _, _ := strings.Cut(lines, "\n")
	return written{head, lines[len(head):]}
}

// entries writes a map's or a list's entries as they stand within it, from the first one's key or dash on.
func (m manner) entries(v data.Value) string {
	entries := make([]string, len(v.Items))
	for i, item := range v.Items {
		switch {
		case v.Kind == data.Map:
			entries[i] = m.value(item, false).after(m.key(v.Keys[i].Text) + ":")
		case m.inFlow:
			entries[i] = m.value(item, true).head
		default:
			entries[i] = m.value(item, true).after("-")
		}
	}
	if m.inFlow {
		return strings.Join(entries, ", ")
	}
	return strings.Join(entries, "\n"+strings.Repeat(" ", m.indent))
}

func (m manner) flow(v data.Value) string {
	if v.Kind == data.Map {
		return "{" + m.entries(v) + "}"
	}
	return "[" + m.entries(v) + "]"
}

func (m manner) key(key string) string {
	key = asRead(Typed(key))
	if m.isJSON || key == "<<" || !readsPlain(key, true, "") {
		return doubleQuoted(key)
	}
	return key
}

func (m manner) scalar(v data.Value) written {
	text := asRead(v)
	switch {
	case v.Kind == data.Empty && m.inFlow:
		return written{head: "null"}
	case v.Kind == data.Empty:
		return written{}
	case m.mayBePlain(v, ""):
		return written{head: text}
	case strings.Contains(text, "\n") && !m.inFlow && !m.oneLine && fitsBlock(text):
		return written{"|-", indented(text, m.indent+step)}
	case strings.ContainsAny(text, `"\`) && !m.isJSON && fitsLine(text):
		return written{head: singleQuoted(text)}
	}
	return written{head: doubleQuoted(text)}
}

// isWord reports whether a text without quotes is something else than text.
func isWord(text string) bool {
	_, isNumber := data.ParseNumber(text)
	_, isTruth := data.ParseBool(text)
	return isNumber || isTruth
}

// mayBePlain takes the comment that will follow the value, if any.
func (m manner) mayBePlain(v data.Value, comment string) bool {
	text := asRead(v)
	if isWord(text) {
		return v.Kind == data.Scalar || v.Kind == data.Number
	}
	return !m.isJSON && readsPlain(text, m.inFlow, comment)
}

// readsPlain asks the loader whether a text needs no quotes.
func readsPlain(text string, inFlow bool, comment string) bool {
	if !fitsLine(text) {
		return false
	}
	probe := "key: " + text + comment
	if inFlow {
		probe = "{key: " + text + ", " + text + "_: 0}"
	}
	var faults diag.List
	read, ok := data.ParseYAML("", probe, &faults)
	got := read.Get("key")
	return ok && len(faults.Faults()) == 0 && got.Kind == data.Scalar && got.Text == text
}

func needsEscape(r rune) bool {
	return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || r == '\ufeff' || r == '\ufffe' || r == '\uffff'
}

func fitsLine(text string) bool { return !strings.ContainsFunc(text, needsEscape) }

func fitsBlock(text string) bool {
	startsWithInk := text != "" && text[0] != ' ' && text[0] != '\n'
	return startsWithInk && fitsLine(strings.ReplaceAll(text, "\n", ""))
}

func indented(text string, indent int) string {
	var b strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		b.WriteByte('\n')
		if line != "" {
			b.WriteString(strings.Repeat(" ", indent) + line)
		}
	}
	return b.String()
}

func singleQuoted(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }

// doubleQuoted uses only the escapes that JSON has too.
func doubleQuoted(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case r == '\n':
			b.WriteString(`\n`)
		case r == '\t':
			b.WriteString(`\t`)
		case needsEscape(r):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}
