package press

import (
	"slices"

	"playproof/render/draw"
	"playproof/render/impose"
)

const (
	sameSize           = 1 * draw.MM // a page that is this near to its paper's edge is not cut there
	markGap, markReach = 1 * draw.MM, 6 * draw.MM
	leastMark          = 2 * draw.MM
)

func fitsOn(page, paper draw.Size) bool { return page.W <= paper.W+0.01 && page.H <= paper.H+0.01 }

func fills(page, paper draw.Size) bool { return paper.W-page.W < sameSize && paper.H-page.H < sameSize }

// mount is a place on paper for pages that are cut out of it.
type mount struct {
	paper draw.Size
	trim  draw.Rect
	bleed float64
	reach draw.Rect // of the printer
}

// centred is the place in the middle of a sheet, where a page on its back lies exactly behind.
func centred(page, paper draw.Size, o impose.Options) mount {
	trim := draw.Rect{X: (paper.W - page.W) / 2, Y: (paper.H - page.H) / 2, W: page.W, H: page.H}
	return mount{paper: paper, trim: trim, bleed: o.Bleed, reach: paper.Rect().Inset(o.Margin)}
}

// atFold is the place on half a booklet's sheet, which has the fold on its left or its right.
func atFold(page, half draw.Size, foldOnLeft bool, o impose.Options) mount {
	m := centred(page, half, o)
	m.trim.X = half.W - page.W
	if foldOnLeft {
		m.trim.X = 0
	}
	return m
}

// page is the paper with a page on it, its bleed, and marks to cut by.
func (m mount) page(page draw.Page) draw.Page {
	printed := m.trim.Inset(-m.bleed).Intersect(m.paper.Rect())
	moved := draw.Moved(draw.Translate(m.trim.X, m.trim.Y), page.Items...)
	mounted := draw.Page{Size: m.paper, Trim: m.trim, Bleed: printed, Anchors: slices.Clone(page.Anchors)}
	mounted.Items = append([]draw.Item{draw.Clipped(printed.Path(), moved)}, m.marks()...)
	for i := range mounted.Anchors {
		mounted.Anchors[i].Y += m.trim.Y
	}
	return mounted
}

func (m mount) marks() (marks []draw.Item) {
	line := func(from, to draw.Point) {
		marks = append(marks, draw.Outline(draw.Polyline(from, to), draw.Black, 0.25))
	}
	for _, x := range cuts(m.trim.X, m.trim.Right(), m.paper.W) {
		for _, span := range m.along(m.trim.Y, m.trim.Bottom(), m.reach.Y, m.reach.Bottom()) {
			line(draw.Point{X: x, Y: span[0]}, draw.Point{X: x, Y: span[1]})
		}
	}
	for _, y := range cuts(m.trim.Y, m.trim.Bottom(), m.paper.H) {
		for _, span := range m.along(m.trim.X, m.trim.Right(), m.reach.X, m.reach.Right()) {
			line(draw.Point{X: span[0], Y: y}, draw.Point{X: span[1], Y: y})
		}
	}
	return marks
}

// cuts are those of a page's two edges that are not the paper's own.
func cuts(first, last, paper float64) []float64 {
	return slices.DeleteFunc([]float64{first, last}, func(at float64) bool { return min(at, paper-at) < sameSize/2 })
}

// along gives the stretches of a cut that are marked: beyond each end of the page where the printer reaches, or else all of it.
func (m mount) along(from, to, first, last float64) (spans [][2]float64) {
	gap := m.bleed + markGap
	for _, span := range [][2]float64{{max(from-gap-markReach, first), from - gap}, {to + gap, min(to+gap+markReach, last)}} {
		if span[1]-span[0] >= leastMark {
			spans = append(spans, span)
		}
	}
	if spans == nil {
		return [][2]float64{{max(from, first), min(to, last)}}
	}
	return spans
}
