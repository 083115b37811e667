package site

import (
	"cmp"
	"slices"
	"strings"

	"playproof/internal/compose"
	"playproof/render/draw"
	"playproof/render/text"
)

// voice is the look that the style sheet gives a place, which decides its fonts and the colour of its icons.
type voice struct {
	family   family
	marks    text.Marks
	ink      draw.Color
	unlinked bool // it is within a link already
}

// line is a block that holds only text.
func (p *page) line(name string, spans []text.Span, in voice, attributes ...attribute) {
	p.open(name, attributes...)
	p.spans(spans, in)
	p.close(name)
}

// spans makes one link of neighbours that lead to one place.
func (p *page) spans(spans []text.Span, in voice) {
	for len(spans) > 0 {
		link := spans[0].Link
		end := slices.IndexFunc(spans, func(s text.Span) bool { return s.Link != link })
		if end < 0 {
			end = len(spans)
		}
		href := p.href(link)
		linked := href.value != "" && !in.unlinked
		if linked {
			p.open("a", href)
		}
		for _, span := range spans[:end] {
			p.span(span, in)
		}
		if linked {
			p.closeInline("a")
		}
		spans = spans[end:]
	}
}

// href is empty for any address that could run a script, or open a file.
func (p *page) href(link string) attribute {
	file, anchor, _ := strings.Cut(link, "#")
	if file == "" {
		return attribute{"href", fragment(anchor)}
	}
	if number := slices.IndexFunc(p.drawn.Books, func(b *compose.Book) bool { return b.Of.PDF().File() == file }); number >= 0 {
		return p.linkTo(p.edition, number, anchor)
	}
	scheme, _, _ := strings.Cut(link, ":")
	if slices.Contains([]string{"http", "https", "ftp", "mailto", "tel"}, strings.ToLower(scheme)) {
		return attribute{"href", link}
	}
	return attribute{}
}

// elements are those of the marks, from the outermost.
var elements = [...]struct {
	mark text.Marks
	name string
}{
	{text.Bold, "b"}, {text.Italic, "i"}, {text.Underline, "u"}, {text.Strike, "s"},
	{text.Subscript, "sub"}, {text.Superscript, "sup"}, {text.Small, "small"}, {text.Code, "code"},
}

func (p *page) span(span text.Span, in voice) {
	if colors := spanColors(span); colors != "" {
		p.open("span", attribute{"style", colors})
		defer p.closeInline("span")
	}
	for _, e := range elements {
		if span.Marks&e.mark != 0 {
			p.open(e.name)
			defer p.closeInline(e.name)
		}
	}
	if span.Icon != nil {
		p.icon(span, cmp.Or(span.Color, in.ink))
		return
	}
	in.marks |= span.Marks
	p.fonts.use(in, span.Text)
	for i, line := range strings.Split(span.Text, "\n") {
		if i > 0 {
			p.open("br")
		}
		p.text(line)
	}
}

func spanColors(span text.Span) (style string) {
	if span.Color != (draw.Color{}) {
		style += "color:" + css(span.Color) + ";"
	}
	if span.Highlight != (draw.Color{}) {
		style += "background:" + css(span.Highlight) + ";"
	}
	return style
}
