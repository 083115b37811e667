package site

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"playproof/render/book"
	"playproof/render/text"
)

// blocks leaves out what only paper has, such as breaks between pages and columns.
func (p *page) blocks(blocks []book.Block) {
	for _, block := range blocks {
		switch block := block.(type) {
		case *book.Heading:
			p.heading(block)
		case *book.Paragraph:
			p.paragraph(block)
		case *book.List:
			p.list(block)
		case *book.Table:
			p.table(block)
		case *book.Callout:
			p.callout(block)
		case *book.Code:
			p.code(block)
		case *book.Figures:
			p.figures(block)
		case *book.Float:
			p.float(block)
		case *book.Clear:
			p.open("div", class("clear"))
			p.close("div")
		case *book.Rule:
			p.open("hr")
		}
	}
}

// place is the id by which another language's page finds a block: its anchor, or else its number.
func (p *page) place(anchor string) attribute {
	p.places++
	return attribute{"id", cmp.Or(anchor, "at."+strconv.Itoa(p.places))}
}

// aligned is a class. A phone's lines are too short to justify.
func aligned(align text.Align) string {
	return map[text.Align]string{text.Center: "center", text.End: "end", text.Left: "left", text.Right: "right"}[align]
}

func (p *page) body() voice { return voice{ink: p.colors.ink} }

// heading is one of the page's, with how many others it stands under.
type heading struct {
	*book.Heading
	id    string
	depth int
}

// heading skips no level, whichever the designer used. The title has the first.
func (p *page) heading(h *book.Heading) {
	id := p.place(h.Anchor)
	if len(h.Spans) == 0 {
		return
	}
	entry := heading{Heading: h, id: id.value}
	for _, before := range slices.Backward(p.headings) {
		if before.Level < h.Level {
			entry.depth = before.depth + 1
			break
		}
	}
	p.headings = append(p.headings, entry)
	in := voice{family: headingFamily, marks: text.Bold, ink: p.colors.main}
	if entry.depth > 1 {
		in = voice{marks: text.Bold, ink: p.colors.ink}
	}
	p.line("h"+strconv.Itoa(min(entry.depth+2, 6)), h.Spans, in, id, class(aligned(h.Align)))
}

func (p *page) paragraph(paragraph *book.Paragraph) {
	size := ""
	if paragraph.Small {
		size = "small"
	}
	p.line("p", paragraph.Spans, p.body(), p.place(paragraph.Anchor), class(aligned(paragraph.Align), size))
}

// list writes the numbers out, since they may be letters, or run backwards.
func (p *page) list(l *book.List) {
	name, look := "ul", ""
	if l.Ordered {
		name = "ol"
	}
	if l.Plain {
		look = "plain"
	}
	p.open(name, class(look), attribute{"role", "list"}) // Safari takes a list without markers for none
	for i, item := range l.Items {
		task := ""
		if item.Task != 0 {
			task = "task"
		}
		p.open("li", p.place(""), class(task))
		if l.Ordered {
			label := cmp.Or(item.Label, strconv.Itoa(l.Start+i))
			p.line("span", []text.Span{{Text: label}}, voice{marks: text.Bold}, class("number"))
		}
		p.tickBox(item.Task)
		p.open("div")
		p.blocks(item.Blocks)
		p.close("div")
		p.close("li")
	}
	p.close(name)
}

// tickBox can be ticked, as on paper.
func (p *page) tickBox(task book.Task) {
	switch task {
	case book.OpenTask:
		p.open("input", attribute{"type", "checkbox"})
	case book.DoneTask:
		p.open("input", attribute{"type", "checkbox"}, attribute{"checked", "checked"})
	}
}

// table scrolls sideways by itself where it is wider than the screen.
func (p *page) table(t *book.Table) {
	columns := len(t.Header)
	for _, row := range t.Rows {
		columns = max(columns, len(row))
	}
	row := func(name string, cells []book.Cell, in voice) {
		p.open("tr", p.place(""))
		for i := range columns {
			p.line(name, at(cells, i), in, class(aligned(at(t.Align, i))))
		}
		p.close("tr")
	}
	p.open("div", class("scrolls"))
	p.open("table")
	if slices.ContainsFunc(t.Header, func(c book.Cell) bool { return len(c) > 0 }) {
		p.open("thead")
		row("th", t.Header, voice{marks: text.Bold, ink: p.colors.main})
		p.close("thead")
	}
	for _, cells := range t.Rows {
		row("td", cells, p.body())
	}
	p.close("table")
	p.close("div")
}

// at is the zero value past a list's end.
func at[T any](list []T, i int) (item T) {
	if i < len(list) {
		return list[i]
	}
	return item
}

func (p *page) callout(c *book.Callout) {
	name, role := "div", "note"
	kind := map[book.Kind]string{book.Note: "note", book.Tip: "tip", book.Example: "example", book.Warning: "warning"}[c.Kind]
	if kind == "" {
		name, role = "blockquote", ""
	}
	p.open(name, class("callout", kind), attribute{"role", role}, p.place(""))
	if len(c.Title) > 0 {
		p.line("p", c.Title, voice{marks: text.Bold, ink: p.colors.callout(c.Kind)}, class("title"))
	}
	p.blocks(c.Blocks)
	p.close(name)
}

func (p *page) code(c *book.Code) {
	p.fonts.use(voice{marks: text.Code}, c.Text)
	p.open("pre", p.place(""), attribute{"dir", "ltr"})
	p.open("code")
	p.text(strings.TrimRight(c.Text, "\n"))
	p.closeInline("code")
	p.close("pre")
}
