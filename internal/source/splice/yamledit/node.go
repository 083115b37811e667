package yamledit

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"playproof/internal/diag"
	"playproof/internal/source/splice"
)

// node is a value with the offsets of its text, of which yaml.v3 tells only the first.
type node struct {
	*yaml.Node
	parent *node
	key    *node // of a map's value
	items  []*node

	entry int // where its key or its dash starts, or else itself
	lead  int // after the colon or dash before it, and after its anchor and tag
	from  int // where its own text starts
	to    int // and ends, before any comment
}

func (n *node) isMap() bool  { return n.Kind == yaml.MappingNode }
func (n *node) isList() bool { return n.Kind == yaml.SequenceNode }
func (n *node) isFlow() bool { return n.Style&yaml.FlowStyle != 0 }

// isBlock reports whether this is a map or a list without brackets.
func (n *node) isBlock() bool { return (n.isMap() || n.isList()) && !n.isFlow() }

func (n *node) inFlow() bool { return n.parent != nil && n.parent.isFlow() }

func (n *node) isBlockText() bool { return isBlockText(n.Node) }

func isBlockText(n *yaml.Node) bool { return n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 }

func isNull(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Style == 0 && (n.Value == "" || n.Value == "~" || n.Value == "null")
}

// measurer finds the offsets of nodes, which it must be given in the file's order.
type measurer struct {
	text      string
	line, col int // of offset, as yaml.v3 counts
	offset    int
}

// seek gives the offset of a place at or after the last one.
func (m *measurer) seek(line, col int) int {
	for m.offset < len(m.text) && (m.line < line || m.line == line && m.col < col) {
		r, size := utf8.DecodeRuneInString(m.text[m.offset:])
		isLineEnd := r == '\n' || r == '\u0085' || r == '\u2028' || r == '\u2029'
		if isLineEnd && m.line == line {
			break
		}
		m.offset += size
		m.col++
		if isLineEnd {
			m.line++
			m.col = 1
		}
	}
	return m.offset
}

func offsetOf(text string, pos diag.Pos) int {
	m := measurer{text: text, line: 1, col: 1}
	return m.seek(pos.Line, pos.Col)
}

// skip passes over blanks and comments.
func skip(text string, at int) int {
	for at < len(text) {
		switch text[at] {
		case ' ', '\t', '\n':
			at++
		case '#':
			at = splice.LineEnd(text, at)
		default:
			return at
		}
	}
	return at
}

// past is the offset after a mark, if that is what comes next.
func past(text string, at int, mark string) int {
	if next := skip(text, at); strings.HasPrefix(text[next:], mark) {
		return next + len(mark)
	}
	return at
}

// measure takes the offset after the colon or the dash before a node, or -1 where it has none.
func (m *measurer) measure(raw *yaml.Node, parent *node, lead int) *node {
	n := &node{Node: raw, parent: parent, lead: lead}
	hasProperties := raw.Anchor != "" || raw.Style&yaml.TaggedStyle != 0
	isUnwritten := isNull(raw) && raw.Value == ""
	if isUnwritten && !hasProperties && lead >= 0 {
		n.entry, n.from, n.to = lead, lead, lead
		return n
	}
	n.from = m.seek(raw.Line, raw.Column)
	n.entry = n.from
	if lead < 0 {
		n.lead = n.from
	}
	m.skipProperties(n)
	switch {
	case isUnwritten:
		n.from, n.to = n.lead, n.lead
	case raw.Kind == yaml.AliasNode:
		n.to = min(n.from+len("*"+raw.Value), len(m.text))
	case raw.Kind == yaml.ScalarNode:
		n.to = m.scalarEnd(n)
	default:
		m.measureItems(n)
	}
	return n
}

func (m *measurer) skipProperties(n *node) {
	anchor, tag := n.Anchor != "", n.Style&yaml.TaggedStyle != 0
	for n.from < len(m.text) {
		switch rest := m.text[n.from:]; {
		case anchor && rest[0] == '&':
			anchor = false
			n.lead = min(n.from+len("&"+n.Anchor), len(m.text))
		case tag && rest[0] == '!':
			tag = false
			n.lead = n.from + strings.IndexAny(rest+" ", " \t\n")
		default:
			return
		}
		n.from = skip(m.text, n.lead)
	}
}

func (m *measurer) scalarEnd(n *node) int {
	switch {
	case n.Style&yaml.DoubleQuotedStyle != 0:
		return quoteEnd(m.text, n.from, `\\`, `\"`)
	case n.Style&yaml.SingleQuotedStyle != 0:
		return quoteEnd(m.text, n.from, "''")
	case !n.isBlockText():
		return afterInk(m.text, n.from, ink(n.Value))
	case ink(n.Value) == 0:
		return headerEnd(m.text, n.from)
	}
	return splice.LineEnd(m.text, afterInk(m.text, splice.LineEnd(m.text, n.from), ink(n.Value)))
}

// headerEnd is the offset after the |- or > that opens a block of text.
func headerEnd(text string, from int) int {
	return len(text) - len(strings.TrimLeft(text[from:], "|>+-123456789"))
}

func quoteEnd(text string, from int, escapes ...string) int {
	for at := from + 1; at < len(text); at++ {
		isEscape := false
		for _, escape := range escapes {
			isEscape = isEscape || strings.HasPrefix(text[at:], escape)
		}
		if isEscape {
			at++
		} else if text[at] == text[from] {
			return at + 1
		}
	}
	return len(text)
}

// ink counts the characters that are no blanks. However its lines are folded, a text without escapes has as many as its value.
func ink(text string) int {
	count := 0
	for _, r := range text {
		if isInk(r) {
			count++
		}
	}
	return count
}

func isInk(r rune) bool {
	return r == '\u00a0' || !unicode.IsSpace(r) || r > '\u00a0' && r != '\u2028' && r != '\u2029'
}

// afterInk is the offset after so many more characters that are no blanks.
func afterInk(text string, at, count int) int {
	for count > 0 && at < len(text) {
		r, size := utf8.DecodeRuneInString(text[at:])
		at += size
		if isInk(r) {
			count--
		}
	}
	return at
}

func (m *measurer) measureItems(n *node) {
	at := n.from
	closer := "]"
	if n.isMap() {
		closer = "}"
	}
	isBarePair := n.isMap() && !strings.HasPrefix(m.text[at:], "{") // as in [a: 1]
	hasBrackets := n.isFlow() && !isBarePair
	if hasBrackets {
		at = min(at+1, len(m.text))
	}
	for i := 0; i < len(n.Content); i++ {
		var item *node
		switch {
		case n.isMap():
			key := m.measure(n.Content[i], n, -1)
			i++
			item = m.measure(n.Content[i], n, past(m.text, key.to, ":"))
			item.key = key
			item.entry = key.entry
		case n.isFlow():
			item = m.measure(n.Content[i], n, -1)
		default:
			dash := skip(m.text, at)
			item = m.measure(n.Content[i], n, min(dash+1, len(m.text)))
			item.entry = dash
		}
		n.items = append(n.items, item)
		at = item.to
	}
	if hasBrackets {
		at = past(m.text, past(m.text, at, ","), closer)
	}
	n.to = at
}
