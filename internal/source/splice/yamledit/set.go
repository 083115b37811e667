package yamledit

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"playproof/internal/source/data"
	"playproof/internal/source/splice"
)

// Set gives a path a value, which may be a map or a list. Keys that are missing on the way are added, each at its map's end.
// A scalar keeps the quotes, or the | or >, of the one that it replaces, wherever those can hold it.
func (d *Document) Set(path Path, v data.Value) (*Document, error) {
	if err := d.Editable(path); err != nil {
		return nil, err
	}
	n, left, _ := d.reach(path) // Editable has passed
	for _, key := range slices.Backward(left) {
		v = data.Value{}.With(key, v)
	}
	switch {
	case n == nil:
		return d.start(v)
	case len(left) == 0 || isNull(n.Node):
		return d.replace(n, v)
	case n.isMap():
		return d.add(n, len(n.items), v)
	}
	return nil, d.missing(path)
}

// start writes the first value of a file that has only comments.
func (d *Document) start(v data.Value) (*Document, error) {
	text := strings.TrimPrefix(manner{indent: -step}.value(v, true).after(""), " ") + "\n"
	if d.text != "" && !strings.HasSuffix(d.text, "\n") {
		text = "\n" + text
	}
	return d.commit(nil, nodeOf(v), []splice.Change{insertion(len(d.text), text)})
}

func insertion(at int, text string) splice.Change { return splice.Change{From: at, To: at, With: text} }

func (d *Document) replace(n *node, v data.Value) (*Document, error) {
	want := nodeOf(v)
	m := d.mannerAt(n)
	if n.isMap() || n.isList() {
		m.likesFlow = n.isFlow() && len(n.items) > 0
	}
	var ways [][]splice.Change
	if n.Kind == yaml.ScalarNode && v.IsScalar() && v.Kind != data.Empty {
		ways = d.inOldStyle(n, v, m)
	}
	isItem := n.key == nil
	ways = append(ways, d.overwrite(n, m.value(v, isItem)))
	m.oneLine = true
	ways = append(ways, d.overwrite(n, m.value(v, isItem)))
	m.inFlow = true
	ways = append(ways, d.overwrite(n, m.value(v, isItem)))
	return d.commit(n, want, ways...)
}

// inOldStyle gives the ways to write a scalar as the one before it was written.
func (d *Document) inOldStyle(n *node, v data.Value, m manner) [][]splice.Change {
	text := asRead(v)
	style := n.Style &^ yaml.TaggedStyle
	mustBePlain := v.Kind == data.Number || v.Kind == data.Scalar && isWord(text) && !isWord(textOf(n.Node))
	mayBePlain := m.mayBePlain(v, d.commentAfter(n.to))
	if style != 0 && mustBePlain {
		return nil
	}
	var ways [][]splice.Change
	if style != 0 || mayBePlain {
		ways = d.reworded(n, text)
	}
	var w written
	switch {
	case style == 0 && mayBePlain:
		w.head = text
	case style == 0 && m.mayBePlain(v, ""), style == yaml.DoubleQuotedStyle:
		w.head = doubleQuoted(text)
	case style == yaml.SingleQuotedStyle && fitsLine(text):
		w.head = singleQuoted(text)
	case n.isBlockText() && fitsBlock(text):
		w = d.blockText(n, text, m)
	default:
		return ways
	}
	return append(ways, d.overwrite(n, w))
}

// reworded changes only the words that differ, so that a text of several lines keeps its line breaks.
func (d *Document) reworded(n *node, text string) [][]splice.Change {
	old := textOf(n.Node)
	if old == text {
		return [][]splice.Change{nil}
	}
	if !strings.Contains(d.text[n.from:n.to], "\n") {
		return nil
	}
	start := n.from
	if n.isBlockText() {
		start = splice.LineEnd(d.text, start)
	} else if n.Style&^yaml.TaggedStyle != 0 {
		start++
	}
	c := splice.Narrow(old, text)
	kept := strings.TrimRight(old[:c.From], " \n")
	rest := strings.TrimLeft(old[c.To:], " \n")
	if strings.Contains(c.With, "\n") || kept == "" && rest == "" {
		return nil
	}
	at := afterInk(d.text, start, ink(kept))
	end := afterInk(d.text, at, ink(old[len(kept):c.To]))
	// The blanks before the change may be a line break, which stays if it can.
	afterBlanks := len(d.text) - len(strings.TrimLeft(d.text[at:], " \n"))
	var ways [][]splice.Change
	if len(kept) < c.From || kept == "" {
		ways = append(ways, []splice.Change{{From: afterBlanks, To: max(end, afterBlanks), With: c.With}})
	}
	next := end
	if rest != "" {
		next = len(d.text) - len(strings.TrimLeft(d.text[end:], " \n"))
	}
	return append(ways,
		[]splice.Change{{From: at, To: end, With: old[len(kept):c.From] + c.With}},
		[]splice.Change{{From: at, To: next, With: text[len(kept) : len(text)-len(rest)]}})
}

func (d *Document) blockText(n *node, text string, m manner) written {
	header := headerEnd(d.text, n.from)
	indent := m.indent + step
	if n.to > header {
		indent = d.column(afterInk(d.text, splice.LineEnd(d.text, header), 1) - 1)
	}
	if n.Style&yaml.FoldedStyle != 0 {
		text = unfolded(text)
	}
	return written{d.text[n.from:header], indented(text, indent)}
}

// unfolded adds the empty line that > needs for a line break between two lines that are not indented.
func unfolded(text string) string {
	var lines []string
	wouldFold := false
	for line := range strings.SplitSeq(text, "\n") {
		if line != "" {
			if wouldFold && line[0] != ' ' {
				lines = append(lines, "")
			}
			wouldFold = line[0] != ' '
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// overwrite puts a value in the place of a node, and keeps the comment on the line of its key.
func (d *Document) overwrite(n *node, w written) []splice.Change {
	head := splice.Change{From: n.from, To: n.to, With: w.head}
	isBelow := n.isBlock() && strings.Contains(d.text[n.lead:n.from], "\n")
	switch {
	case n.isBlockText():
		head.To = headerEnd(d.text, n.from)
	case isBelow || n.from == n.to:
		head = insertion(n.lead, written{head: w.head}.after(""))
	}
	if w.head == "" && strings.Trim(d.text[n.lead:head.From], " ") == "" {
		head.From = n.lead
	}
	if n.inFlow() {
		return []splice.Change{head}
	}
	lineEnd := splice.LineEnd(d.text, head.To)
	return []splice.Change{head, {From: lineEnd, To: max(lineEnd, splice.LineEnd(d.text, n.to)), With: w.body}}
}

// column counts the characters before an offset on its line.
func (d *Document) column(offset int) int {
	return utf8.RuneCountInString(d.text[splice.LineStart(d.text, offset):offset])
}

// commentAfter is the rest of a line, if that is a comment.
func (d *Document) commentAfter(offset int) string {
	rest := d.text[offset:splice.LineEnd(d.text, offset)]
	if !strings.HasPrefix(strings.TrimLeft(rest, " \t"), "#") {
		return ""
	}
	return rest
}

// mannerAt is how to write the value of an entry, or a new entry beside it.
func (d *Document) mannerAt(n *node) manner {
	if n.parent == nil {
		return manner{indent: -step}
	}
	m := manner{indent: d.column(n.entry), inFlow: n.inFlow()}
	for _, sibling := range slices.Backward(n.parent.items[:n.index()+1]) {
		if sibling.isMap() && len(sibling.items) > 0 {
			m.likesFlow = sibling.isFlow()
			break
		}
	}
	if top := d.root; top.isFlow() {
		top.walk(func(inner *node) {
			m.isJSON = m.isJSON || inner.key != nil && inner.key.Style == yaml.DoubleQuotedStyle
		})
	}
	return m
}
