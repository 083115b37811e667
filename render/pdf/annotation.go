package pdf

import (
	"cmp"
	"strconv"
	"strings"

	"playproof/render/draw"
)

// annotation is a link in a tagged PDF. fpdf's own have no number, by which an element could name them.
type annotation struct {
	entries string
	target  string
	owner   *element
	number  int
}

// action is the entry that makes a link lead to its target, or "" if that is nowhere.
func (s *structure) action(target string) string {
	name, within := strings.CutPrefix(target, "#")
	switch {
	case within && s.destinations[name] != "":
		return "/Dest" + s.destinations[name]
	case within || target == "":
		return ""
	}
	return "/A<</S/URI/URI" + literal(asciiURL(target)) + ">>"
}

// annotate adds a link to the page at hand.
func (c *content) annotate(r draw.Rect, target string) {
	s := c.structure
	action := s.action(target)
	if action == "" {
		return
	}
	owner := s.clicked
	if owner == nil { // even a link in a footer must have an element
		owner = &element{kind: linkKind}
		s.strays = append(s.strays, owner)
	}
	a := &annotation{entries: "/Type/Annot/Subtype/Link/F 4/Border[0 0 0]/Rect" + c.pageBox(r) + action, target: target, owner: owner}
	number := len(s.pages) - 1
	owner.add(kid{order: lastOrder, annotation: a, page: number})
	s.pages[number].annotations = append(s.pages[number].annotations, a)
}

// lastOrder puts a link's annotations after its words.
const lastOrder = 1 << 30

// pageBox is a rectangle on the page at hand, as an array.
func (d *document) pageBox(r draw.Rect) string {
	height := d.pages[len(d.structure.pages)-1].Size.H
	box := []byte{'['}
	for _, v := range [...]float64{r.X, height - r.Bottom(), r.Right(), height - r.Y} {
		box = appendNumber(box, v, 2)
	}
	return string(box[:len(box)-1]) + "]"
}

// dictionary has the annotation's key in the tree of parents.
func (a *annotation) dictionary(key int) string {
	description := cmp.Or(strings.TrimSpace(a.owner.words), a.target)
	return "<<" + a.entries + "/Contents" + userText(description) + "/StructParent " + strconv.Itoa(key) + ">>"
}

// userText is a string that readers show.
func userText(s string) string {
	if strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' }) {
		s = textString(s)
	}
	return literal(s)
}

func literal(s string) string {
	out := []byte{'('}
	for _, b := range []byte(s) {
		switch b {
		case '(', ')', '\\':
			out = append(out, '\\', b)
		case '\r':
			out = append(out, `\r`...)
		default:
			out = append(out, b)
		}
	}
	return string(out) + ")"
}
