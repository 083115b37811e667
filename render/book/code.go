package book

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"playproof/internal/tags"
	"playproof/render/text"
)

func (g *galley) code(c *Code) {
	style := g.body(0.88)
	style.Size = max(style.Size, 1.1*g.large.Least) // its letters are drawn smaller than others of their size
	style.Marks, style.Align = text.Code, text.Left
	node := g.child(tags.Code, c.Pos)
	g.panel(g.muted(), 0, func() {
		first, pos := len(g.strips), c.Pos
		for line := range strings.SplitSeq(strings.TrimRight(c.Text, "\n"), "\n") {
			g.codeLine(node, text.Span{Text: keepSpaces(line), Pos: pos}, style)
			if pos.Line > 0 {
				pos.Line++
			}
		}
		if own := g.strips[first:]; len(own) > 1 {
			tie(own[1:2], firm)
			tie(own[len(own)-1:], firm)
		}
	})
}

func (g *galley) codeLine(node *tags.Node, line text.Span, style text.Style) {
	if line.Text == "" {
		g.add(strip{height: style.Size * style.Leading})
		return
	}
	a, indented := g.area, line.Text
	line.Text = strings.TrimLeft(indented, " \u00a0")
	if spaces := utf8.RuneCountInString(indented) - utf8.RuneCountInString(line.Text); spaces > 0 { // a wrapped line keeps its indent
		_, space := g.setter.Widths(text.Plain("0"), style)
		indent := min(space*float64(spaces), a.width/2)
		a.width -= indent
		if !g.setter.RTL() {
			a.indent += indent
		}
	}
	if narrowest, _ := g.setter.Widths(paragraphs([]text.Span{line}), style); narrowest > a.width {
		line.Text = g.chop(line.Text, style, a.width)
	}
	g.flow(g.setIn(node, []text.Span{line}, style, a))
}

// keepSpaces makes tabs and runs of spaces survive line breaking.
func keepSpaces(line string) string {
	const tabStop = 4
	var kept []rune
	for _, r := range strings.TrimRight(line, " \t") {
		if r != '\t' {
			kept = append(kept, r)
			continue
		}
		for range tabStop - len(kept)%tabStop {
			kept = append(kept, ' ')
		}
	}
	for i, r := range kept {
		if r == ' ' && kept[i+1] == ' ' {
			kept[i] = '\u00a0'
		}
	}
	return string(kept)
}

// chop cuts a line wherever it is full, for code with no space to wrap at.
func (g *galley) chop(line string, style text.Style, width float64) string {
	var cut strings.Builder
	var used float64
	for _, r := range line {
		if !unicode.IsMark(r) {
			sample := r
			if unicode.IsSpace(r) { // which has no width by itself
				sample = '0'
			}
			_, advance := g.setter.Widths(text.Plain(string(sample)), style)
			used += advance
			if used > width && used > advance {
				cut.WriteByte('\n')
				used = advance
			}
		}
		cut.WriteRune(r)
	}
	return cut.String()
}
