package rulebook

import (
	"bytes"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	gtext "github.com/yuin/goldmark/text"
	"gopkg.in/yaml.v3"

	"playproof/internal/diag"
	"playproof/internal/lazy"
)

// source is the file, and finds places in it.
type source struct {
	file   string
	bytes  []byte
	starts []int // of the lines
	last   place
}

type place struct{ offset, line, col int }

func newSource(file, text string) *source {
	s := &source{file: file, bytes: []byte(text), starts: []int{0}}
	for i, b := range s.bytes {
		if b == '\n' {
			s.starts = append(s.starts, i+1)
		}
	}
	return s
}

// pos counts on from the last place that it found, so that a long line is not read again and again.
func (s *source) pos(offset int) diag.Pos {
	offset = min(max(offset, 0), len(s.bytes))
	line := sort.SearchInts(s.starts, offset+1)
	if line != s.last.line {
		s.last = place{offset: s.starts[line-1], line: line, col: 1}
	}
	if offset >= s.last.offset {
		s.last.col += utf8.RuneCount(s.bytes[s.last.offset:offset])
	} else {
		s.last.col -= utf8.RuneCount(s.bytes[offset:s.last.offset])
	}
	s.last.offset = offset
	return diag.Pos{File: s.file, Line: s.last.line, Col: s.last.col}
}

// line is a line of a block, without the marks of the lists and quotes around it.
type line struct {
	text   string // without its "\n"
	offset int
}

func (s *source) lines(segments ...gtext.Segment) []line {
	lines := make([]line, len(segments))
	for i, segment := range segments {
		lines[i] = line{strings.TrimSuffix(string(segment.Value(s.bytes)), "\n"), segment.Start}
	}
	return lines
}

func (l line) from(i int) line { return line{l.text[i:], l.offset + i} }

func (l line) trimLeft() line { return l.from(len(l.text) - len(strings.TrimLeft(l.text, " \t"))) }

func join(lines []line) string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	return strings.Join(texts, "\n")
}

var frontMatter = lazy.Regexp(`\A---[ \t]*\n([^\n](?s:.*?)\n)(?:---|\.\.\.)[ \t]*(?:\n|\z)`)

// frontMatter blanks out the settings at the top of the file, and gives their title.
// Text between two rules is not taken for settings.
func (r *reader) frontMatter() (title Passage) {
	const longest = 64 << 10
	match := frontMatter().FindSubmatch(r.bytes[:min(len(r.bytes), longest)])
	if match == nil {
		return title
	}
	var doc yaml.Node
	err := yaml.Unmarshal(match[1], &doc)
	if err != nil || len(doc.Content) == 0 || doc.Content[0].Kind != yaml.MappingNode {
		return title
	}
	var hidden []string
	for pair := range slices.Chunk(doc.Content[0].Content, 2) {
		key, value := pair[0], pair[1]
		switch {
		case strings.Contains(key.Value, " "):
			return Passage{}
		case key.Value == "title":
			title = Passage{Text: strings.TrimSpace(value.Value), Pos: diag.Pos{File: r.file, Line: value.Line + 1, Col: value.Column}, Where: titleWhere}
		default:
			hidden = append(hidden, key.Value)
		}
	}
	if hidden != nil {
		r.report(diag.LineNotPrinted.Notef(r.pos(0), "the lines between these rules are read as a web page's settings, so %.80s is not printed", strings.Join(hidden, ", ")).
			WithHint("to print them, put an empty line after the first rule"))
	}
	for l := range bytes.SplitSeq(match[0], []byte("\n")) {
		copy(l, bytes.Repeat([]byte(" "), len(l)))
	}
	return title
}
