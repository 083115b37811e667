package impose

import (
	"cmp"
	"slices"

	"playproof/render/draw"
)

const (
	guideAside  = 1.5 * hairline // from a cut to the middle of a line whose halo just touches it
	crossArm    = 1.5 * mm
	usualRadius = 3 * mm // of corner guides on a piece that has no radius: a common corner punch
)

// guide is how a slot shows where to cut.
type guide struct {
	usual showing // unless the options choose otherwise
	aside float64 // from the cut to an outline
	pen   pen
}

// showing is a way to show a cut.
type showing uint8

const (
	byMarks showing = iota // the sheet's crop marks are enough
	byCrosses
	byOutline
	unshown // the stock is already cut
)

// pen is the line of a guide.
type pen uint8

const (
	plainPen pen = iota // on bare paper
	haloPen             // on a bleed
	finePen             // on a cut that pieces share
	pens
)

var fineLine = &draw.Stroke{Paint: draw.Black, Width: 0.1 * mm}

func (p pen) draw(path draw.Path) []draw.Item {
	switch {
	case path.Empty():
		return nil
	case p == haloPen:
		return haloed(path, cutLine)
	case p == finePen:
		return []draw.Item{draw.Outline(path, draw.White, 2*hairline), &draw.Shape{Path: path, Stroke: fineLine}}
	}
	return []draw.Item{&draw.Shape{Path: path, Stroke: cutLine}}
}

// within sets the guide beside the cut if the room around the piece allows, and else on it.
func (g guide) within(room float64) guide {
	if room < 2*guideAside {
		return guide{usual: g.usual, pen: finePen}
	}
	return guide{usual: g.usual, aside: guideAside, pen: haloPen}
}

// guides is the choice that holds. A machine needs none.
func (o Options) guides() Guides {
	if o.Guides == usualGuides && o.Layout == Silhouette {
		return NoGuides
	}
	return o.Guides
}

// guidesOn reports whether a side of a sheet has crop marks, and whether it has the other guides.
func (p *press) guidesOn(s sheet, which side) (marks, others bool) {
	backed := s.hasBack() && p.BacksLeftOut == 0
	switch {
	case p.guides() == NoGuides:
		return false, false
	case p.GuideSide == usualSides:
		return p.Layout != Silhouette, which == front
	}
	here := p.GuideSide == eachSide || (which == back) == (p.GuideSide == backSide && backed)
	return here && p.Layout != Silhouette, here
}

// showing is how the options show a slot's cut, and whether they add its rounded corners.
func (o Options) showing(at slot) (how showing, corners bool) {
	usual := at.guide.usual
	switch {
	case at.piece.net != nil || usual == unshown && o.Guides == usualGuides:
		return unshown, false
	case !at.piece.rectangular() || o.Guides == outlineGuides:
		return byOutline, false
	case o.Guides == crossGuides:
		return byCrosses, false
	case o.Guides == cornerGuides && usual == byOutline:
		return byOutline, at.piece.Radius == 0
	case o.Guides == cornerGuides:
		return usual, true
	}
	return usual, o.Guides == usualGuides && usual != byOutline && at.piece.Radius > 0
}

// drawGuides draws what one side of a sheet is cut by; m maps the plan onto the page.
func (p *press) drawGuides(c *canvas, s sheet, which side, m draw.Matrix) {
	withMarks, withOthers := p.guidesOn(s, which)
	if withMarks {
		c.lines(cropLine, moved(s.marks[which], m)...)
	}
	if !withOthers {
		return
	}
	var lines [pens]draw.Path
	var crossed []slot
	for _, at := range s.slots {
		how, corners := p.showing(at)
		switch {
		case how == byCrosses:
			crossed = append(crossed, at)
		case how == byOutline && at.piece.Outline != nil:
			c.items = append(c.items, draw.Moved(at.at.Then(m), outside(at.piece)))
		case how == byOutline:
			lines[at.guide.pen].Append(at.piece.outline(at.guide.aside).Transform(at.at.Then(m)))
		}
		if corners {
			c.items = append(c.items, &draw.Use{Frame: p.cornersOf(at.piece), Transform: at.at.Then(m)})
		}
	}
	arms := moved(crosses(s, crossed, withMarks), m)
	lines[finePen].Append(pathOf(arms...))
	c.take(fineLine, arms)
	for pen := range pens {
		c.items = append(c.items, pen.draw(lines[pen])...)
	}
}

func moved(lines []segment, m draw.Matrix) []segment {
	all := make([]segment, len(lines))
	for i, line := range lines {
		all[i] = segment{m.Apply(line[0]), m.Apply(line[1])}
	}
	return all
}

// outside is a haloed line just beyond an outline that cannot be grown: wide strokes, less their inner halves.
func outside(p *Piece) draw.Item {
	beyond := p.box(2 * guideAside).Path()
	beyond.Append(*p.Outline)
	stroke := func(paint draw.Color, reach float64) draw.Item {
		return &draw.Shape{Path: *p.Outline, Stroke: &draw.Stroke{Paint: paint, Width: 2 * reach, Join: draw.RoundJoin}}
	}
	return &draw.Group{Transform: draw.Identity, Clip: beyond, ClipEvenOdd: true, Items: []draw.Item{
		stroke(draw.White, 3*hairline), stroke(markColor, 2*hairline), stroke(draw.White, hairline),
	}}
}

// rounding is what a rectangle's corner guides depend on.
type rounding struct {
	size   draw.Size
	radius float64
}

// cornersOf is four arcs that lie in what is cut off a piece's corners, and so leave no trace on it or its neighbours.
func (p *press) cornersOf(piece *Piece) *draw.Frame {
	key := rounding{piece.Front.Size, cmp.Or(piece.Radius, usualRadius)}
	if known := p.corners[key]; known != nil {
		return known
	}
	var arcs draw.Path
	var pen draw.Point
	for verb, points := range piece.box(guideAside).Rounded(key.radius + guideAside).Steps {
		if verb == draw.Curve {
			arcs.MoveTo(pen)
			arcs.CurveTo(points[0], points[1], points[2])
		}
		if len(points) > 0 {
			pen = points[len(points)-1]
		}
	}
	p.corners[key] = &draw.Frame{Size: key.size, Items: []draw.Item{draw.Clipped(key.size.Rect().Path(), haloPen.draw(arcs)...)}}
	return p.corners[key]
}

// crosses are the arms of a cross at each corner of the slots. An arm lies along a cut, and never enters a piece.
// Where the sheet is marked, the corners next to its crop marks have none.
func crosses(s sheet, slots []slot, marked bool) (arms []segment) {
	if len(slots) == 0 {
		return nil
	}
	all := indexOf(s.slots, slot.trim)
	inner := all.bounds.Inset(tolerance)
	for _, at := range slots {
		trim := at.trim()
		near := all.near(trim.Inset(-crossArm))
		for _, out := range []draw.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
			corner := pt(trim.Center().X+out.X*trim.W/2, trim.Center().Y+out.Y*trim.H/2)
			if marked && at.guide.usual == byMarks && !inner.Contains(corner.Around(0)) {
				continue
			}
			ways := []draw.Point{{X: out.X}, {Y: out.Y}}
			if at.guide.pen == finePen || at.guide.aside == 0 {
				ways = append(ways, pt(-out.X, 0), pt(0, -out.Y))
			}
			for _, way := range ways {
				arm := segment{corner, pt(corner.X+way.X*crossArm, corner.Y+way.Y*crossArm)}
				enters := func(other indexed) bool { return other.Inset(tolerance).Overlaps(arm.bounds().Inset(-slack)) }
				if !slices.ContainsFunc(near, enters) {
					arms = append(arms, arm)
				}
			}
		}
	}
	return arms
}
