package pdf

import (
	"slices"
	"strconv"

	"playproof/internal/tags"
	"playproof/render/draw"
)

// marker cuts a page's operators into marked stretches: each is an element's content, or an artifact.
type marker struct {
	*content
	open *element // whose stretch is being written; nil between stretches
}

// Artifacts are what a screen reader passes over.
var (
	ornament    = &element{artifact: "/Artifact BMC "}
	runningHead = &element{artifact: "/Artifact<</Type/Pagination/Subtype/Header>>BDC "}
	runningFoot = &element{artifact: "/Artifact<</Type/Pagination/Subtype/Footer>>BDC "}
)

// marked writes a page's items, or a group's, of which some may have tags.
func (m *marker) marked(items []draw.Item) {
	for i, item := range items {
		group, isGroup := item.(*draw.Group)
		switch {
		case isGroup && group.Tag != nil:
			m.tagged(group.Tag, group.Items)
		case isGroup && group.Fade <= 0: // a faded one is a form, which has no marks
			m.end()
			m.within(group, m.marked)
		default:
			m.begin(ornament, 0)
			m.items(items[i : i+1])
		}
	}
	m.end()
}

// begin starts a stretch, unless the element's last one is still open.
func (m *marker) begin(e *element, order int) {
	if m.open == e {
		return
	}
	m.end()
	m.open = e
	if e.artifact != "" {
		m.op(e.artifact)
		return
	}
	m.op("/" + e.kind + "<</MCID " + strconv.Itoa(m.structure.addContent(e, order)) + ">>BDC ")
}

func (m *marker) end() {
	if m.open != nil {
		m.endText()
		m.op("EMC\n")
		m.open = nil
	}
}

func (m *marker) tagged(tag *tags.Tag, items []draw.Item) {
	e := m.structure.elementFor(tag)
	switch {
	case e.artifact != "":
		m.begin(e, 0)
		m.items(items)
	case tag.Node.Role == tags.Figure:
		m.figure(e, tag.Order, items)
	case tag.Node.Reading != "" || tag.Node.Role == tags.Sheet:
		m.begin(e, tag.Order)
		m.items(items)
	default:
		m.line(e, tag, items)
	}
}

func (m *marker) figure(e *element, order int, items []draw.Item) {
	box := m.toPage.ApplyRect(draw.Bounds(items...)).Intersect(m.clickable)
	e.layout += "/BBox" + m.pageBox(box)
	m.begin(e, order)
	m.items(items)
}

// textLine is a line that is being written, in which links and icons have elements of their own.
type textLine struct {
	*marker
	of     *element
	tag    *tags.Tag
	hyphen *draw.Run // the one that layout added, or nil
	links  []lineLink
}

type lineLink struct {
	*draw.Link
	element *element // nil until some of it is written
}

func (m *marker) line(e *element, tag *tags.Tag, items []draw.Item) {
	l := textLine{marker: m, of: e, tag: tag}
	for _, item := range items {
		if link, ok := item.(*draw.Link); ok && m.structure.action(link.Target) != "" {
			l.links = append(l.links, lineLink{Link: link})
		}
	}
	if m.info.RTL { // its parts are read from the right, so it shares no stretch with its neighbours
		m.end()
		first := len(e.kids)
		defer func() { slices.Reverse(e.kids[first:]) }()
	}
	last := lastText(items)
	for _, item := range items {
		if item == last && tag.Seam == tags.Hyphen {
			l.hyphen = last.Runs[len(last.Runs)-1]
		}
		l.item(item)
	}
	for i, link := range l.links {
		m.structure.clicked = l.linkElement(i)
		m.link(link.Link)
		m.structure.clicked = nil
	}
	if tag.Seam == tags.Space {
		l.space(items)
	}
}

func lastText(items []draw.Item) *draw.Text {
	for _, item := range slices.Backward(items) {
		if text, ok := item.(*draw.Text); ok && len(text.Runs) > 0 {
			return text
		}
	}
	return nil
}

func (l *textLine) item(item draw.Item) {
	switch item := item.(type) {
	case *draw.Link: // once its words are known
		return
	case *draw.Text:
		l.words(item)
		return
	case *draw.Shape: // an underline, or the disc behind a number
		l.begin(ornament, 0)
		l.shape(item)
		return
	case *draw.Group:
		if item.Tag != nil {
			l.icon(item)
			return
		}
	}
	l.begin(l.of, l.tag.Order)
	l.items([]draw.Item{item})
}

func (l *textLine) icon(icon *draw.Group) {
	e := newElement(icon.Tag.Node)
	owner := l.ownerAt(draw.Bounds(icon).Center().X)
	owner.add(kid{order: l.tag.Order, element: e})
	owner.spell(e.node.Reading, l.info.RTL)
	l.figure(e, 0, icon.Items)
}

// words writes a text, in pieces where its runs have different owners.
func (l *textLine) words(t *draw.Text) {
	if len(l.links) == 0 && l.hyphen == nil && l.of.kind != linkKind {
		l.begin(l.of, l.tag.Order)
		l.text(t)
		return
	}
	piece, x := *t, t.At.X
	piece.Runs = nil
	for i, run := range t.Runs {
		width := run.Width * t.Size / draw.Em
		owner := ornament
		if run != l.hyphen || run.Text != "-" || i+1 < len(t.Runs) {
			owner = l.ownerAt(x + width/2)
			owner.spell(run.Text, run.RTL)
		}
		if owner != l.open {
			l.text(&piece)
			l.begin(owner, l.tag.Order)
			piece.At.X = x
			piece.Runs = nil
		}
		piece.Runs = append(piece.Runs, run)
		x += width
	}
	l.text(&piece)
}

// ownerAt is the link at a place in the line, or else the line's own element.
func (l *textLine) ownerAt(x float64) *element {
	for i, link := range l.links {
		if link.Rect.X <= x && x <= link.Rect.Right() {
			return l.linkElement(i)
		}
	}
	return l.of
}

// linkElement makes one element of a link that goes on in another look, or on the next line.
func (l *textLine) linkElement(i int) *element {
	link := &l.links[i]
	if l.of.kind == linkKind {
		return l.of
	}
	if link.element != nil {
		return link.element
	}
	if before := l.of.lastElement(); before != nil && before.target == link.Target && !l.info.RTL {
		link.element = before
		return before
	}
	link.element = &element{kind: linkKind, target: link.Target}
	l.of.add(kid{order: l.tag.Order, element: link.element})
	return link.element
}

// space parts the line's last word from the next line's first. It shows nothing.
func (l *textLine) space(items []draw.Item) {
	const width = 250
	if l.font == nil {
		return
	}
	if l.font.glyphs[' '] == nil {
		l.font.glyphs[' '] = &glyph{font: l.font, code: ' ', text: " ", width: width}
	}
	if !l.inText { // the line ends in an icon or an underline
		box := draw.Bounds(items...)
		l.begin(l.of, l.tag.Order)
		l.beginLine(&draw.Text{At: draw.Point{X: box.Right(), Y: box.Center().Y}, Color: draw.Black})
	}
	l.open.spell(" ", l.info.RTL)
	l.op("( )Tj\n")
}
