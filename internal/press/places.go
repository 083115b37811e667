package press

import (
	"path"

	"playproof/internal/diag"
	"playproof/internal/tags"
	"playproof/render/draw"
)

// Place is a part of a book as it stands on one page.
type Place struct {
	Role tags.Role
	Box  draw.Rect // in points from the page's top left
	// Source is where it was written. It is zero for our own words, and for a translated title.
	Source diag.Pos
	// Translation is its entry in a PO file, and zero where the source is what was printed.
	Translation diag.Pos
}

// Places lists the headings, paragraphs, items, cells, captions and figures on a page of a book, or on a booklet's sheet.
// What runs on in the next column has a Place in each. An item comes before what it holds, so the last Place under a point is the innermost.
func Places(page draw.Page) []Place {
	found := places{last: map[*tags.Node]int{}}
	draw.Walk(page.Items, draw.Identity, func(item draw.Item, m draw.Matrix) bool {
		group, ok := item.(*draw.Group)
		if ok && group.Tag != nil {
			found.add(group.Tag.Node, m.ApplyRect(draw.Bounds(group)))
			return false
		}
		return ok
	})
	return found.all
}

type places struct {
	all  []Place
	last map[*tags.Node]int // each node's latest place
}

// add gives a box to a node and to the items around it.
func (p *places) add(n *tags.Node, box draw.Rect) {
	if n.Parent != nil {
		p.add(n.Parent, box)
	}
	if !hasPlace(n.Role) {
		return
	}
	if i, ok := p.last[n]; ok && continues(p.all[i].Box, box) {
		p.all[i].Box = p.all[i].Box.Union(box)
		return
	}
	place := Place{Role: n.Role, Box: box}
	place.Source, place.Translation = origins(n)
	p.last[n] = len(p.all)
	p.all = append(p.all, place)
}

func hasPlace(role tags.Role) bool {
	switch role {
	case tags.Title, tags.Heading, tags.Paragraph, tags.Code, tags.Item, tags.HeadCell, tags.Cell, tags.Caption, tags.Figure:
		return true
	}
	return false
}

// continues reports whether a box is in the same column as those before it.
func continues(before, box draw.Rect) bool {
	const reach = 12 * draw.MM // from a list's marker to its words
	return box.Bottom() > before.Y && box.X < before.Right()+reach && box.Right() > before.X-reach
}

// origins are a node's own, or else those of the first thing in it that has any.
func origins(n *tags.Node) (source, translation diag.Pos) {
	if path.Ext(n.Words.File) == ".po" {
		return n.Source, n.Words
	}
	source = n.Source.Or(n.Words)
	for _, child := range n.Children {
		if source != (diag.Pos{}) {
			break
		}
		source, translation = origins(child)
	}
	return source, translation
}
