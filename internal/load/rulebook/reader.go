package rulebook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"

	"playproof/internal/diag"
	"playproof/internal/lang/markup"
	"playproof/render/book"
	"playproof/render/text"
)

const (
	deepestNesting = 16 // lists, quotes and footnotes within each other
	mostLines      = 100_000
	deepestTags    = 64
	headingWhere   = "heading"
	titleWhere     = "the rulebook's title"
)

// reader builds a document. Markdown and HTML add to one stack of containers,
// since a tag may open in one block and close several blocks later.
type reader struct {
	*Document
	looks markup.Names // may be nil
	*source
	context parser.Context  // has the link definitions
	used    map[string]bool // the definitions that links use
	copied  int             // bytes of them written out
	notes   footnotes
	open    []*container
	tooDeep bool            // has been reported
	section string          // the last heading's words
	level   int             // and its level
	names   []string        // from <a name>, for the next heading or paragraph
	repeats map[string]int  // how often each slug has come again
	closed  map[string]bool // the tags that the file closes anywhere, as they are spelt
}

// container collects the nodes inside a list item, a quote or a tag.
type container struct {
	style *markup.Style // of its own tag and those around it
	tag   string        // empty for Markdown's own, which no tag closes
	what  string        // what translators call the text in it
	align text.Align
	nodes []node
	close func(nodes []node) // nil to pass them on as they are

	inCell  bool
	atSide  bool
	list    *list
	table   *htmlTable
	callout *callout
	quote   *callout // Markdown's, which a class such as .tip can make a call-out
}

// nests reports whether what is in the container is set inside another block.
func (c *container) nests() bool {
	return c.inCell || c.atSide || c.list != nil || c.callout != nil || slices.Contains([]string{"list item", "call-out", "footnote"}, c.what)
}

func newReader(file, text string) *reader {
	return &reader{
		Document: &Document{anchors: map[string]string{"": book.Top}},
		source:   newSource(file, text),
		context:  parser.NewContext(),
		used:     map[string]bool{},
		notes:    footnotes{labelled: map[string]*extast.Footnote{}},
		repeats:  map[string]int{},
		closed:   closedTags(text),
		open:     []*container{{what: "paragraph"}},
	}
}

func (r *reader) report(f diag.Fault) { r.faults = append(r.faults, f) }

func (r *reader) top() *container { return r.open[len(r.open)-1] }

func (r *reader) add(nodes ...node) { r.top().nodes = append(r.top().nodes, nodes...) }

// push opens a container, which takes after the one around it.
func (r *reader) push(c container) {
	outer := r.top()
	if c.what == "" {
		c.what = outer.what
	}
	if c.align == text.Start {
		c.align = outer.align
	}
	c.inCell = c.inCell || outer.inCell
	r.open = append(r.open, &c)
}

// closeTo closes containers until so many are left.
func (r *reader) closeTo(depth int) {
	for len(r.open) > depth {
		c := r.top()
		r.open = r.open[:len(r.open)-1]
		if c.close != nil {
			c.close(c.nodes)
		} else {
			r.add(c.nodes...)
		}
	}
}

// collect gives the nodes that read adds.
func (r *reader) collect(what string, read func()) (nodes []node) {
	depth := len(r.open)
	r.push(container{what: what, close: func(inside []node) { nodes = inside }})
	read()
	r.closeTo(depth)
	return nodes
}

func (r *reader) where(what string) string {
	if r.section == "" {
		return what + " at the start of the rulebook"
	}
	return fmt.Sprintf(`%s under "%.80s"`, what, r.section)
}

func (r *reader) passage(raw string, pos diag.Pos, what string) Passage {
	r.noteStyle(pos)
	return Passage{Text: r.standAlone(raw, pos), Pos: pos, Where: r.where(what)}
}

// prose adds a paragraph, or the figures that it consists of.
func (r *reader) prose(raw string, pos diag.Pos) {
	in := r.top()
	p := r.passage(raw, pos, in.what)
	row, rest := r.pictures(p)
	switch {
	case len(row) > 0 && rest == "" && !in.inCell:
		r.readAttributes(p, stylesPicture)
		r.addPictures(row)
	case p.Text == "":
	case in.quote != nil && onlyAttributes(p.Text):
		r.readAttributes(p, in.quote.obey(p))
	case onlyAttributes(p.Text):
		r.styleLast(p)
	case in.inCell:
		r.readAttributes(p, nil)
		r.add(&paragraph{book.Paragraph{Align: in.align}, p})
	default:
		r.obeyClearingBreak(p, func() { r.styledParagraph(r.liftSidePictures(p)) })
	}
}

// styledParagraph adds a paragraph under the names that wait for one, and in a call-out if its class asks for that.
func (r *reader) styledParagraph(p Passage) {
	in := r.top()
	n := &paragraph{book.Paragraph{Align: in.align}, p}
	box := &callout{nodes: []node{n}}
	r.readAttributes(p, cmp.Or(in.quote, box).obey(p))
	if len(r.names) > 0 {
		n.Anchor = fmt.Sprintf("place.%d.%d", p.Pos.Line, p.Pos.Col)
		r.nameAnchor(n.Anchor)
	}
	if box.word == "" && box.side.size.Side == markup.NoSide {
		r.add(n)
		return
	}
	r.add(box.side.around(box))
}

func (r *reader) heading(level int, words Passage) {
	if row, rest := r.pictures(words); len(row) > 0 && rest == "" { // a logo
		r.readAttributes(words, stylesPicture)
		r.addPictures(row)
		return
	}
	if words.Text == "" {
		return
	}
	words = r.liftSidePictures(words)
	r.readAttributes(words, nil)
	words.Where = headingWhere
	r.section = plainText(words.Text)
	r.level = level
	n := &heading{book.Heading{Level: level, Anchor: r.slug(r.section), Align: r.top().align}, words}
	r.nameAnchor(n.Anchor)
	r.add(n)
}

// nameAnchor makes the waiting names lead to an anchor.
func (r *reader) nameAnchor(anchor string) {
	for _, name := range r.names {
		name = strings.ToLower(name)
		if r.anchors[name] == "" {
			r.anchors[name] = anchor
		}
	}
	r.names = nil
}

// takeTitle lifts out a first-level heading that has at most pictures before it.
func (r *reader) takeTitle() {
	if r.anchors["top"] == "" {
		r.anchors["top"] = book.Top
	}
	first := slices.IndexFunc(r.nodes, hasWords)
	if first < 0 {
		return
	}
	title, ok := r.nodes[first].(*heading)
	if !ok || title.Level != 1 {
		return
	}
	r.Title = title.words
	r.Title.Where = titleWhere
	r.nodes = slices.Delete(r.nodes, first, first+1)
	for name, anchor := range r.anchors {
		if anchor == title.Anchor {
			r.anchors[name] = book.Top
		}
	}
}

func hasWords(n node) bool {
	switch n.(type) {
	case *pictures, *aside, fixed:
		return false
	}
	return true
}

// directives are the comments that steer the layout.
var directives = map[string]book.Block{
	"page": &book.PageBreak{}, "pagebreak": &book.PageBreak{}, "newpage": &book.PageBreak{},
	"column": &book.ColumnBreak{}, "columnbreak": &book.ColumnBreak{},
	"clear":     &book.Clear{},
	"columns:1": &book.Columns{Count: 1}, "columns:2": &book.Columns{Count: 2}, "columns:default": &book.Columns{},
}

func directiveName(comment string) string {
	words := strings.FieldsFunc(comment, func(r rune) bool { return r == '-' || unicode.IsSpace(r) })
	return strings.ToLower(strings.Join(words, ""))
}

// comment obeys a directive. Any other comment vanishes.
func (r *reader) comment(comment string, pos diag.Pos) {
	name := directiveName(comment)
	block, known := directives[name]
	_, setsColumns := block.(*book.Columns)
	count, hasCount := strings.CutPrefix(name, "columns:")
	switch {
	case setsColumns && slices.ContainsFunc(r.open, (*container).nests):
		r.report(diag.IdleMarkup.Warnf(pos, "the columns cannot change within a list, a quote or a table").WithHint("put this on a line of its own before it, with no indent"))
	case known:
		r.add(fixed{block})
	case name == "columns":
		r.report(diag.IdleMarkup.Warnf(pos, "this does not say how many columns").WithHint("write <!-- columns: 1 -->, or <!-- column --> for a break"))
	case hasCount && len(count) < len("default"):
		r.report(diag.InvalidValue.Errorf(pos, "a page cannot have %q columns", count).WithHint("choose from: 1, 2, default"))
	}
}
