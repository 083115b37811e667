package pdf

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/tags"
	"playproof/render/draw"
	"playproof/render/internal/deflate"
)

// structure is what a tagged PDF says of its pages, gathered as they are written.
type structure struct {
	elements     map[*tags.Node]*element
	roots        []*element // the books and sheets, in the order of their first pages
	drawn        map[*tags.Tag]bool
	pages        []taggedPage // so far
	destinations map[string]string
	clicked      *element   // whose link is being written; nil for one in decoration
	strays       []*element // the elements of those

	level      int  // of the last heading
	incomplete bool // something cannot be read out: a sheet of pieces, or a figure without a description
}

type taggedPage struct {
	owners      []*element // by the numbers of their stretches
	annotations []*annotation
}

// element is a node of the structure tree, or else a kind of artifact.
type element struct {
	kind   string
	node   *tags.Node // nil for what only a PDF has, such as a link within a line
	kids   []kid
	layout string // attributes
	number int

	target, words string // of a link
	artifact      string // the operator that begins one
}

// kid is an element, an annotation, or else a stretch of a page.
type kid struct {
	order         int
	element       *element
	annotation    *annotation
	page, stretch int
}

const linkKind = "Link"

var kinds = [...]string{
	tags.Book: "Part", tags.Division: "Div", tags.Title: "Title", tags.Heading: "H1", tags.Paragraph: "P", tags.Code: "Code",
	tags.Quote: "BlockQuote", tags.Callout: "Aside", tags.List: "L", tags.Steps: "L", tags.Item: "LI", tags.Label: "Lbl", tags.ItemBody: "LBody",
	tags.Table: "Table", tags.Row: "TR", tags.HeadCell: "TH", tags.Cell: "TD", tags.Figure: "Figure", tags.Caption: "Caption", tags.Icon: "Figure",
	tags.Contents: "TOC", tags.Entry: "TOCI", tags.Link: linkKind, tags.Sheet: "Div",
}

// roleMap explains the kinds that PDF 1.7 lacks.
const roleMap = "/RoleMap<</Title/P/Aside/Sect>>"

func (d *document) startStructure() {
	s := &structure{elements: map[*tags.Node]*element{}, drawn: map[*tags.Tag]bool{}, destinations: map[string]string{}}
	for i, page := range slices.Backward(d.pages) { // of anchors with one name, the first counts
		for _, a := range slices.Backward(page.Anchors) {
			y := appendNumber(nil, page.Size.H-max(a.Y, 0), 2)
			s.destinations[a.Name] = "[" + ref(pageObject(i)) + "/XYZ 0 " + string(y) + "null]"
		}
	}
	delete(s.destinations, "")
	d.structure = s
	if !slices.ContainsFunc(d.pages, isSheet) {
		d.compress = deflate.Quick
	}
}

func isSheet(page draw.Page) bool {
	if len(page.Items) != 1 {
		return false
	}
	group, ok := page.Items[0].(*draw.Group)
	return ok && group.Tag != nil && group.Tag.Node != nil && group.Tag.Node.Role == tags.Sheet
}

// markedPage writes a page's items with their marks.
func (c *content) markedPage(items []draw.Item) {
	c.structure.pages = append(c.structure.pages, taggedPage{})
	m := marker{content: c}
	m.marked(items)
}

func newElement(n *tags.Node) *element {
	e := &element{kind: kinds[n.Role], node: n}
	switch n.Role {
	case tags.Figure:
		e.layout = "/Placement/Block"
	case tags.Heading:
		e.kind = heading(n.Depth + 1)
	}
	return e
}

func heading(level int) string { return "H" + strconv.Itoa(min(level, 6)) }

// elementFor is the owner of a tag's items: an artifact if they repeat.
func (s *structure) elementFor(tag *tags.Tag) *element {
	switch {
	case tag.Node == nil || s.drawn[tag]:
		return ornament
	case tag.Node.Role == tags.RunningHead:
		return runningHead
	case tag.Node.Role == tags.RunningFoot:
		return runningFoot
	}
	s.drawn[tag] = true
	return s.element(tag.Node)
}

// element makes a node's element, and those around it, when it is first drawn.
func (s *structure) element(n *tags.Node) *element {
	if e := s.elements[n]; e != nil {
		return e
	}
	e := newElement(n)
	s.elements[n] = e
	if n.Parent == nil {
		s.roots = append(s.roots, e)
	} else {
		s.element(n.Parent)
	}
	return e
}

// addContent gives an element the next stretch of the page at hand, and returns its number.
func (s *structure) addContent(e *element, order int) int {
	number := len(s.pages) - 1
	page := &s.pages[number]
	e.add(kid{order: order, page: number, stretch: len(page.owners)})
	page.owners = append(page.owners, e)
	return len(page.owners) - 1
}

func (e *element) add(k kid) { e.kids = append(e.kids, k) }

// lastElement is nil unless the last kid is an element.
func (e *element) lastElement() *element {
	if len(e.kids) == 0 {
		return nil
	}
	return e.kids[len(e.kids)-1].element
}

// spell adds to a link's words, which come from left to right.
func (e *element) spell(words string, rightToLeft bool) {
	switch {
	case e.kind != linkKind:
	case rightToLeft:
		e.words = words + e.words
	default:
		e.words += words
	}
}

// tree puts all that was drawn in the order of reading.
func (s *structure) tree() *element {
	document := &element{kind: "Document"}
	for _, root := range s.roots {
		s.complete(root)
		if len(s.roots) == 1 {
			document.kids = root.kids
		} else {
			document.add(kid{element: root})
		}
	}
	for _, link := range s.strays {
		document.add(kid{element: &element{kind: "P", kids: []kid{{element: link}}}})
	}
	return document
}

// complete sorts an element's lines, which a booklet's sheets have in another order, and adds its children.
func (s *structure) complete(e *element) {
	slices.SortStableFunc(e.kids, func(a, b kid) int { return cmp.Compare(a.order, b.order) })
	if e.node == nil {
		return
	}
	switch e.node.Role {
	case tags.Heading: // one that was never drawn must leave no gap in the levels
		s.level = min(e.node.Depth, s.level) + 1
		e.kind = heading(s.level)
	case tags.Sheet:
		s.incomplete = true
	case tags.Figure:
		s.incomplete = s.incomplete || strings.TrimSpace(e.node.Reading) == ""
	}
	for _, n := range e.node.Children {
		child := s.elements[n]
		if child == nil && e.node.Role == tags.Row { // an empty cell keeps the columns in step
			child = newElement(n)
		}
		if child != nil {
			s.complete(child)
			e.adopt(child)
		}
	}
}

// adopt adds a child in the way that PDF wants it.
func (e *element) adopt(child *element) {
	around := func(kind string) kid { return kid{element: &element{kind: kind, kids: []kid{{element: child}}}} }
	switch role := child.node.Role; {
	case role == tags.Division && child.groupsNothing():
		e.kids = append(e.kids, child.kids...)
	case role == tags.Code:
		e.add(around("P"))
	case role == tags.Link:
		e.add(around("Reference"))
	default:
		e.add(kid{element: child})
	}
}

func (e *element) groupsNothing() bool {
	hasContent := slices.ContainsFunc(e.kids, func(k kid) bool { return k.element == nil })
	return !hasContent && (len(e.kids) == 1 || e.node.Parent.Role == tags.Book)
}
