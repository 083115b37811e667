package rulebook

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"playproof/render/text"
)

// oneLine joins the paragraphs among nodes into one passage, and gives the other nodes.
func oneLine(nodes []node) (joined Passage, rest []node) {
	var texts []string
	for _, n := range nodes {
		p, ok := n.(*paragraph)
		if !ok {
			rest = append(rest, n)
			continue
		}
		texts = append(texts, p.words.Text)
		joined.Pos = joined.Pos.Or(p.words.Pos)
		joined.Where = p.words.Where
		joined.sides = joined.sides || p.words.sides
	}
	joined.Text = strings.Join(texts, " ")
	return joined, rest
}

func (r *reader) htmlHeading(level int, align text.Align) func([]node) {
	return func(nodes []node) {
		words, rest := oneLine(nodes)
		r.add(r.collect("", func() {
			r.top().align = cmp.Or(align, r.top().align)
			r.heading(level, words)
		})...)
		r.add(rest...)
	}
}

// htmlCallout prints a quote, or what a reader on screen would unfold.
func (r *reader) htmlCallout(c *container) {
	if c.tag != "summary" {
		box := &callout{}
		c.callout = box
		c.close = func(nodes []node) {
			box.nodes = nodes
			r.add(box)
		}
	} else if box := r.top().callout; box != nil && box.title.Text == "" {
		c.what = "call-out title"
		c.close = func(nodes []node) {
			box.title, nodes = oneLine(nodes)
			r.add(nodes...)
		}
	}
}

func (r *reader) htmlList(c *container, t html.Token) {
	l := &list{ordered: t.Data == "ol", start: 1, numbering: numberingOf(t)}
	l.reversed = slices.ContainsFunc(t.Attr, func(a html.Attribute) bool { return a.Key == "reversed" })
	c.list = l
	c.close = func(stray []node) {
		l.adopt(stray)
		if start := wholeNumber(t, "start"); start != nil {
			l.start = *start
		} else if l.reversed {
			l.start = len(l.items)
		}
		r.add(l)
	}
}

func (r *reader) htmlItem(c *container, t html.Token) {
	r.closeTag([]string{"ul", "ol"}, "li")
	outer := r.top()
	if outer.list == nil {
		return
	}
	outer.list.adopt(outer.nodes)
	outer.nodes = nil
	c.what = "list item"
	c.close = func(nodes []node) {
		outer.list.items = append(outer.list.items, &item{nodes: nodes, value: wholeNumber(t, "value")})
	}
}

// adopt gives the last item what stands between items, as a nested list often does.
func (l *list) adopt(nodes []node) {
	if len(nodes) == 0 {
		return
	}
	if len(l.items) == 0 {
		l.items = append(l.items, &item{})
	}
	last := l.items[len(l.items)-1]
	last.nodes = append(last.nodes, nodes...)
}

// figureCaption puts its words under the pictures before it.
func (r *reader) figureCaption(nodes []node) {
	if before := r.top().nodes; len(before) > 0 {
		last := before[len(before)-1]
		if side, ok := last.(*aside); ok && len(side.nodes) == 1 {
			last = side.nodes[0]
		}
		if figure, ok := last.(*pictures); ok && figure.caption.Text == "" {
			figure.caption, nodes = oneLine(nodes)
		}
	}
	r.add(nodes...)
}
