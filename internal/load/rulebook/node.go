package rulebook

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lang/markup"
	"playproof/render/book"
	"playproof/render/text"
)

// node is a block before it has a language. It gives nil where there is nothing to print.
type node interface {
	block(e *edition) book.Block
}

// edition is the rulebook in one language.
type edition struct {
	Writer
	anchors map[string]string
	shelf   Shelf // may be nil
	faults  *diag.List
	broken  int // links to nowhere so far
}

func (e *edition) blocks(nodes []node) (blocks []book.Block) {
	for _, n := range nodes {
		if list, ok := n.(*cardList); ok {
			blocks = append(blocks, list.blocks(e)...)
		} else if block := n.block(e); block != nil {
			blocks = append(blocks, block)
		}
	}
	return blocks
}

// spans are a passage's words, with its links within the book checked.
func (e *edition) spans(p Passage) []text.Span {
	if p.Text == "" {
		return nil
	}
	return e.linked(e.Spans(p), p.Pos)
}

// linked is a copy of spans whose links lead to anchors. pos is for those that have none.
func (e *edition) linked(spans []text.Span, pos diag.Pos) []text.Span {
	spans = slices.Clone(spans)
	for i, span := range spans {
		if name, within := strings.CutPrefix(span.Link, "#"); within {
			spans[i].Link = e.link(e.anchors, name, span.Pos.Or(pos))
		} else if span.Link != "" && e.shelf != nil {
			spans[i].Link = e.linkOut(span.Link, span.Pos.Or(pos))
		}
	}
	return spans
}

// linkOut checks a link to another book, and leaves any other as it is.
func (e *edition) linkOut(address string, pos diag.Pos) string {
	other, pdf := e.shelf.Linked(address)
	if other == nil {
		return address
	}
	_, name, _ := strings.Cut(address, "#")
	anchor := e.link(other.anchors, name, pos)
	if anchor == "" {
		return ""
	}
	return pdf + anchor
}

func (e *edition) link(anchors map[string]string, written string, pos diag.Pos) string {
	const mostHints = 50 // each one searches all the headings
	name := written
	if decoded, err := url.PathUnescape(name); err == nil {
		name = decoded
	}
	if anchor, ok := anchors[strings.ToLower(name)]; ok {
		return "#" + anchor
	}
	fault := diag.BrokenLink.Warnf(pos, "the link #%.60s leads to no heading", name).Near("#" + written)
	e.broken++
	if e.broken <= mostHints {
		names := slices.DeleteFunc(slices.Collect(maps.Keys(anchors)), func(s string) bool { return s == "" || strings.Contains(s, ".") })
		fault = fault.WithHint(diag.Suggest(name, names))
	}
	e.faults.Add(fault)
	return ""
}

// fixed is a block without words.
type fixed struct{ book.Block }

func (n fixed) block(*edition) book.Block { return n.Block }

type code struct{ book.Code }

func (n *code) block(*edition) book.Block { return &n.Code }

type heading struct {
	book.Heading
	words Passage
}

func (n *heading) block(e *edition) book.Block {
	h := n.Heading
	h.Spans = e.spans(n.words)
	h.Pos = n.words.Pos
	return &h
}

type paragraph struct {
	book.Paragraph
	words Passage
}

func (n *paragraph) block(e *edition) book.Block {
	p := n.Paragraph
	p.Spans = e.spans(n.words)
	p.Pos = n.words.Pos
	return &p
}

type list struct {
	ordered   bool
	plain     bool
	start     int
	reversed  bool
	numbering numbering
	items     []*item
}

func (n *list) block(e *edition) book.Block {
	l := &book.List{Ordered: n.ordered, Start: n.start, Plain: n.plain}
	for i, label := range n.labels() {
		entry := book.Item{Task: n.items[i].task, Blocks: e.blocks(n.items[i].nodes)}
		if label != strconv.Itoa(n.start+i) {
			entry.Label = label
		}
		l.Items = append(l.Items, entry)
	}
	return l
}

type item struct {
	task  book.Task
	value *int // the number that <li value> gives it
	nodes []node
}

type callout struct {
	kind  book.Kind
	word  string // the fixed title, where the author gave none
	title Passage
	side  aside
	nodes []node
}

func (n *callout) block(e *edition) book.Block {
	c := &book.Callout{Kind: n.kind, Title: e.spans(n.title), Pos: n.title.Pos}
	if len(c.Title) == 0 && n.word != "" {
		c.Title = e.Word(n.word)
	}
	c.Blocks = e.blocks(n.nodes)
	return c
}

type table struct {
	header []cell
	rows   [][]cell
	align  []text.Align
	pos    diag.Pos
}

// allRows is the header and the rows.
func (n *table) allRows() [][]cell { return append([][]cell{n.header}, n.rows...) }

func (n *table) block(e *edition) book.Block {
	t := &book.Table{Header: e.row(n.header), Align: n.align, Pos: n.pos}
	for _, row := range n.rows {
		t.Rows = append(t.Rows, e.row(row))
	}
	for _, row := range n.allRows() {
		t.CellPos = append(t.CellPos, positions(row))
	}
	return t
}

func (e *edition) row(cells []cell) (row []book.Cell) {
	for _, c := range cells {
		row = append(row, e.cell(c))
	}
	return row
}

type pictures struct {
	row     []picture
	caption Passage
}

type picture struct {
	markup.Image
	path    string
	pos     diag.Pos
	caption Passage
	alt     Passage // may be the same
}

func (n *pictures) block(e *edition) book.Block {
	f := &book.Figures{}
	var described []text.Span // in place of pictures on the web
	for _, p := range n.row {
		if warning, ok := markup.OnWeb(p.path); ok {
			e.faults.AddError(p.pos, warning)
			described = slices.Concat(described, e.spans(p.caption), []text.Span{{Text: " ", Pos: p.pos}})
			continue
		}
		figure := book.Figure{Width: p.Width, Share: p.Share, Pos: p.pos}
		figure.Frame = e.Picture(p.path, p.pos)
		figure.Caption = e.spans(p.caption)
		if figure.Frame == nil {
			continue
		}
		figure.Alt = e.describe(p, n.caption)
		size := figure.Frame.Size
		onlyHeight := p.Height > 0 && p.Width == 0 && p.Share == 0
		if onlyHeight && size.H > 0 {
			figure.Width = p.Height * size.W / size.H
		}
		f.Figures = append(f.Figures, figure)
	}
	f.Caption = e.spans(n.caption)
	if slices.ContainsFunc(described, func(s text.Span) bool { return s.Text != " " }) {
		f.Caption = append(described, f.Caption...)
	}
	if len(f.Figures)+len(f.Caption) == 0 {
		return nil
	}
	return f
}

// describe is a picture's alt text, where that says something else than its caption.
func (e *edition) describe(p picture, rowCaption Passage) string {
	if p.caption.Text+p.alt.Text+rowCaption.Text == "" {
		e.faults.Add(diag.UndescribedFigure.Notef(p.pos, "nothing tells a screen reader what the picture %.80s shows", p.path).
			WithHint(`describe it: ![its caption](...), or alt="its caption" in HTML`))
	}
	if p.alt.Text == "" || p.alt.Text == p.caption.Text {
		return ""
	}
	return e.Description(p.alt)
}

// drawing is a figure fence.
type drawing struct{ fence Fence }

func (n *drawing) block(e *edition) book.Block { return e.Figure(n.fence) }
