package rulebook

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"playproof/internal/diag"
	"playproof/internal/lang/markup"
	"playproof/internal/lazy"
	"playproof/render/book"
	"playproof/render/text"
)

// aside is what stands at one side of its column, with the text flowing around it.
type aside struct {
	size  markup.Image // its side and width
	nodes []node
	pos   diag.Pos
}

func (n *aside) block(e *edition) book.Block {
	blocks := e.blocks(n.nodes)
	if len(blocks) == 0 {
		return nil
	}
	return &book.Float{Side: Align(n.size.Side), Blocks: blocks, Width: n.size.Width, Share: n.size.Share, Pos: n.pos}
}

// Align is the book's name for a side. Left means where lines start, so that it mirrors with the language.
func Align(side markup.Side) text.Align {
	if side == markup.Left {
		return text.Start
	}
	return text.End
}

// around sets a node to the side, if there is one.
func (n aside) around(inner node) node {
	if n.size.Side == markup.NoSide {
		return inner
	}
	n.nodes = []node{inner}
	return &n
}

// obey takes the side from a list of attributes, and the width too if the list has a side.
func (n *aside) obey(p Passage) func(item string) bool {
	hasSide := func(item string) bool { return markup.SideIn(item) != markup.NoSide }
	n.pos = n.pos.Or(p.Pos)
	for _, list := range markup.AttributesIn(p.Text) {
		if slices.ContainsFunc(list.Items, hasSide) && !slices.Contains(p.listsOfPictures(), list.Typed) {
			return func(item string) bool { return slices.Contains(list.Items, item) && n.size.Obey(item) }
		}
	}
	return func(string) bool { return false }
}

// listsOfPictures is the lists of attributes that set the passage's pictures to one side.
func (p Passage) listsOfPictures() (lists []string) {
	if !p.sides {
		return nil
	}
	for _, token := range markup.SidePictures(p.Text) {
		lists = append(lists, token.Image.List)
	}
	return lists
}

// addPictures adds a row of pictures, after those among them that are set to one side.
func (r *reader) addPictures(row []picture) {
	var between []picture
	for _, p := range row {
		if p.Side == markup.NoSide {
			between = append(between, p)
			continue
		}
		r.add(aside{size: markup.Image{Side: p.Side}, pos: p.pos}.around(&pictures{row: []picture{p}}))
	}
	if len(between) > 0 {
		r.add(&pictures{row: between})
	}
}

// liftSidePictures adds the pictures that stand within a passage and are set to one side. They stay
// in its text, which is the key to its translations, and its Setting keeps them out of its lines.
func (r *reader) liftSidePictures(p Passage) Passage {
	if r.top().inCell {
		return p
	}
	var row []picture
	for _, token := range markup.SidePictures(p.Text) {
		alt := Passage{Text: markup.Escape(token.Image.Alt), Pos: p.Pos, Where: r.where("description of a picture")}
		row = append(row, picture{Image: *token.Image, path: filePath(token.Text), pos: p.Pos, alt: alt})
	}
	r.addPictures(row)
	p.sides = len(row) > 0
	return p
}

// styleLast obeys a list of attributes on a line of its own, which is about the block before it.
func (r *reader) styleLast(list Passage) {
	nodes := r.top().nodes
	if len(nodes) == 0 {
		r.readAttributes(list, nil)
		return
	}
	last := &nodes[len(nodes)-1]
	switch (*last).(type) {
	case *pictures, *drawing, *callout, *table, *code:
		var side aside
		r.readAttributes(list, side.obey(list))
		*last = side.around(*last)
	default:
		r.readAttributes(list, nil)
	}
}

// htmlSide sets what is in a tag to one side, if the tag is an <aside> or asks for that.
func (r *reader) htmlSide(c *container, t html.Token, pos diag.Pos) {
	side := aside{size: markup.ImageOf(t), pos: pos}
	if t.Data == "aside" {
		side.size.Side = cmp.Or(side.size.Side, markup.Right)
	}
	canFloat := slices.Contains([]string{"aside", "div", "p", "section", "figure", "table", "blockquote", "details"}, t.Data)
	if side.size.Side == markup.NoSide || !canFloat || r.top().inCell {
		return
	}
	box := &callout{}
	for class := range strings.FieldsSeq(markup.Attribute(t, "class")) {
		box.calloutClass("." + class)
	}
	if t.Data != "div" && t.Data != "p" { // its align was its side
		c.align = text.Start
	}
	inner := c.close
	c.atSide = true
	c.close = func(nodes []node) {
		if inner != nil {
			nodes = r.collect("", func() { inner(nodes) })
		}
		side.nodes = nodes
		if box.word != "" || t.Data == "aside" && slices.ContainsFunc(nodes, isRunningText) {
			box.nodes = nodes
			side.nodes = []node{box}
		}
		r.add(&side)
	}
}

// isRunningText finds what could be mistaken for the text beside it, unless it has a box.
func isRunningText(n node) bool {
	switch n.(type) {
	case *paragraph, *heading, *list:
		return true
	}
	return false
}

var (
	clearingBreak = lazy.Regexp(`(?i)<br\b[^<>]*\bclear\s*[=:]\s*["']?(?:all|both|left|right)[^<>]*>`)
	clearingStyle = lazy.Regexp(`(?i)\bclear\s*:\s*(?:both|left|right)`)
)

// obeyClearingBreak adds what <br clear="all"> asks for: before a passage that starts with it, or else after it.
func (r *reader) obeyClearingBreak(p Passage, add func()) {
	var at []int
	if strings.Contains(p.Text, "<") && r.afterAside() {
		at = clearingBreak().FindStringIndex(p.Text)
	}
	switch {
	case at == nil:
		add()
	case at[1]-at[0] == len(p.Text):
		r.add(fixed{&book.Clear{}})
	case at[0] == 0:
		r.add(fixed{&book.Clear{}})
		add()
	default:
		add()
		r.add(fixed{&book.Clear{}})
	}
}

// afterAside reports whether anything has been set to one side so far. Until then, such a break is an empty line.
func (r *reader) afterAside() bool {
	isAside := func(n node) bool {
		_, is := n.(*aside)
		return is
	}
	return slices.ContainsFunc(r.open, func(c *container) bool { return slices.ContainsFunc(c.nodes, isAside) })
}
