package book

import (
	"slices"

	"playproof/internal/diag"
	"playproof/render/text"
)

// Float is a figure or a side note at one side of its column. The paragraphs, lists and headings after it
// flow around it, and any other block starts under it. Where there is no room for that, its blocks
// stand between the others, with a note.
type Float struct {
	Side   text.Align // text.Start or text.End
	Blocks []Block
	Width  float64 // the width wanted; 0 for that of its one figure, or else a usual one
	Share  float64 // or the part of the column wanted, from 0 to 1
	Pos    diag.Pos
}

// Clear starts what follows under any Float.
type Clear struct{}

func (*Float) block() {}
func (*Clear) block() {}

const (
	usualFloat   = 0.46 // of the column
	tallestFloat = 0.75 // of the page's text height, which leaves room for the heading above it

	// In body sizes:
	usualFloatAtMost = 18
	narrowestColumn  = 10
	narrowestAfloat  = 6
	floatGap         = 1    // to the text beside it
	floatDrop        = 0.25 // from the top of a line to that of its capitals
	floatFoot        = 0.3  // above the first line that passes under it
)

// beside is the floats that the text has yet to get past. A float's strips are followed by one of negative
// height, which leads back to its top. All strips from there to its foot are welded, so the pager
// moves the float and the text beside it as one, and need know nothing else of floats.
type beside struct {
	start, end obstacle
	from       int     // the first float's first strip
	fresh      bool    // no text stands beside them yet
	y          float64 // the foot of the last strip, from their top
	lastHeight float64 // that strip's own
}

// obstacle is the room that floats take on one side, with their gaps.
type obstacle struct{ width, bottom float64 }

func (o obstacle) widthAt(y float64) float64 {
	if y < o.bottom {
		return o.width
	}
	return 0
}

func (b *beside) bottom() float64 { return max(b.start.bottom, b.end.bottom) }
func (b *beside) open() bool      { return b.bottom() > 0 }

// sides gives the obstacle on a side, and the one opposite.
func (b *beside) sides(side text.Align) (own, other *obstacle) {
	if side == text.Start {
		return &b.start, &b.end
	}
	return &b.end, &b.start
}

// wraps reports whether a block can start beside a float.
func wraps(block Block) bool {
	switch block.(type) {
	case *Paragraph, *List, *Heading, *Float:
		return true
	}
	return false
}

// headsWhatClears reports whether blocks start with a heading that would be left alone beside a float.
func headsWhatClears(blocks []Block) bool {
	for i, block := range blocks {
		if _, isHeading := block.(*Heading); !isHeading {
			return i > 0 && !isRunningText(block)
		}
	}
	return false
}

// narrowest is the least width that text is set in.
func (g *galley) narrowest() float64 {
	if g.afloat {
		return g.em(narrowestAfloat)
	}
	return g.em(narrowestColumn)
}

// nextTop is where the next strip will start, from the floats' top.
func (g *galley) nextTop() float64 {
	if g.beside.fresh {
		return 0
	}
	return g.beside.y + max(g.strips[len(g.strips)-1].below, min(g.gap, g.widestGap))
}

// margins is what floats take from a line that starts so far under the next strip's top.
func (g *galley) margins(top float64) (left, right float64) {
	if !g.beside.open() {
		return 0, 0
	}
	y := g.nextTop() + top
	start, end := g.beside.start.widthAt(y), g.beside.end.widthAt(y)
	if g.setter.RTL() {
		return end, start
	}
	return start, end
}

// passBeside places the next strip beside the floats, or ends them if it is past their foot.
func (g *galley) passBeside(s *strip) {
	top := g.nextTop()
	if top >= g.beside.bottom() {
		overhang := max(g.beside.bottom()-g.beside.y, 0)
		s.above = max(s.above-overhang, 0)
		g.clear()
		return
	}
	s.above = top - g.beside.y
	s.bond = welded
	s.pushed = g.beside.start.widthAt(top)
	g.beside.fresh = false
	g.beside.y = top + s.height
	g.beside.lastHeight = s.height
}

// clear ends the floats, by making the last strip reach down to their foot.
func (g *galley) clear() {
	if !g.beside.open() {
		return
	}
	overhang := max(g.beside.bottom()-g.beside.y, 0)
	g.strips[len(g.strips)-1].height = g.beside.lastHeight + overhang
	g.beside = beside{}
}

// clearLastLine ends a float at the start of the lines, if only one more would be moved by it.
// A list's item would then seem to start in the middle of its second line.
func (g *galley) clearLastLine() {
	if g.beside.start.bottom > 0 && g.beside.bottom()-g.nextTop() < g.lines(1) {
		g.clear()
	}
}

// besideOrUnder adds a heading: all beside the floats if it fits there with a line after it, and otherwise under them.
func (g *galley) besideOrUnder(fill func()) {
	const mostLines = 3
	if !g.beside.open() {
		fill()
		return
	}
	before := *g
	top := g.nextTop()
	g.area = g.area.inset(g.beside.start.widthAt(top), g.beside.end.widthAt(top))
	fill()
	g.area = before.area
	own := g.strips[len(before.strips):]
	lines := 0
	for _, s := range own {
		if s.baseline > 0 {
			lines++
		}
	}
	if g.beside.open() && g.nextTop() < g.beside.bottom() && lines <= mostLines && !g.misfitSince(&before) {
		return
	}
	*g = before
	g.clear()
	fill()
}

// misfitSince reports whether anything added since an earlier state has suffered for want of room.
func (g *galley) misfitSince(before *galley) bool {
	return slices.ContainsFunc(g.faults[len(before.faults):], func(f diag.Fault) bool {
		return f.Code == diag.Overflow || f.Code == diag.SmallText || f.Code == diag.TableShrunk
	})
}

func (g *galley) float(f *Float) {
	if g.look.LargePrint { // its lines would be too short
		g.all(f.Blocks)
		return
	}
	joins := g.beside.fresh && g.beside.from >= g.areaFrom
	if joins && g.tryFloat(f) {
		return
	}
	g.clear()
	if g.tryFloat(f) {
		return
	}
	g.faults = append(g.faults, diag.NoRoomBeside.Notef(f.Pos, "there is no room for text beside this, so it stands between the paragraphs").
		WithHint("make it smaller, or put <!-- columns: 1 --> before it"))
	g.all(f.Blocks)
}

// tryFloat adds a float under or opposite any that are open, or else leaves the galley as it was.
func (g *galley) tryFloat(f *Float) bool {
	before, floats := *g, g.beside
	own, other := floats.sides(f.Side)
	width, blocks := g.fitFloat(f, g.area.width-other.width-g.em(floatGap+narrowestColumn))
	if width <= 0 || g.afloat || g.widened {
		return false
	}
	first := len(g.strips)
	if floats.open() {
		g.hold(0)
		g.bond = welded
	} else {
		floats.from = first
	}
	g.beside = beside{}
	bottom := g.floatStrips(blocks, g.floatArea(f.Side, width), own.bottom)
	hasBreak := g.start != runsOn || slices.ContainsFunc(g.strips[first+1:], func(s strip) bool { return s.start != runsOn })
	if g.cramped || hasBreak || g.misfitSince(&before) || bottom > tallestFloat*g.room() {
		*g = before
		return false
	}
	g.cramped = before.cramped
	g.hold(0)
	g.add(strip{height: -bottom})
	tie(g.strips[first+1:], welded)
	g.strips[first].pos = f.Pos
	*own = obstacle{width: max(own.width, width+g.em(floatGap)), bottom: bottom + g.em(floatFoot)}
	floats.fresh = true
	floats.lastHeight = -bottom
	g.beside = floats
	return true
}

func (g *galley) floatArea(side text.Align, width float64) area {
	if side == text.Start {
		return g.area.first(width)
	}
	return g.area.inset(g.area.width-width, 0)
}

// floatStrips adds a float's blocks, so far under the line that it stands beside, and gives its foot.
func (g *galley) floatStrips(blocks []Block, a area, top float64) (bottom float64) {
	first, outer := len(g.strips), g.area
	if top > 0 {
		top += g.em(floatFoot)
	}
	g.space(0.55)
	g.add(strip{height: top + g.em(floatDrop)})
	g.hold(0)
	g.area = a
	g.afloat = true
	g.cramped = false
	g.all(blocks)
	g.area = outer
	g.afloat = false
	g.strips[len(g.strips)-1].below = 0
	bottom = g.strips[first].height
	for i := first + 1; i < len(g.strips); i++ {
		bottom += gap(g.strips, i) + g.strips[i].height
	}
	return bottom
}

// fitFloat gives a float's width, or 0 if it needs more than most, and its blocks for that width.
func (g *galley) fitFloat(f *Float, most float64) (width float64, blocks []Block) {
	usual := min(usualFloat*g.area.width, g.em(usualFloatAtMost))
	wanted := max(f.Width, f.Share*g.area.width)
	figures, isFigure := f.loneFigure()
	switch {
	case isFigure:
		return g.fitFigure(*figures, wanted, usual, most)
	case wanted == 0:
		wanted = usual
	}
	if most < max(leastToFit*wanted, g.em(narrowestAfloat)) {
		return 0, nil
	}
	return min(max(wanted, g.em(narrowestAfloat)), most), f.Blocks
}

func (f *Float) loneFigure() (*Figures, bool) {
	if len(f.Blocks) != 1 {
		return nil, false
	}
	figures, ok := f.Blocks[0].(*Figures)
	return figures, ok && len(figures.Figures) == 1 && figures.Figures[0].drawable()
}

// fitFigure makes a float as wide as its figure and the caption need. A figure that names no width is
// reduced to the usual one, as far as its text allows; one that names a width is reduced only a little.
func (g *galley) fitFigure(figures Figures, floatWidth, usual, most float64) (width float64, blocks []Block) {
	const tallest = 0.6 // of the page's text height
	f := figures.Figures[0]
	size := f.Frame.Size
	wanted := max(f.Width, f.Share*g.area.width)
	if floatWidth > 0 && (wanted == 0 || f.Share > 0) {
		wanted = floatWidth
	}
	widest := min(most, tallest*g.room()*size.W/size.H)
	switch {
	case f.TrueSize:
		f.Width = size.W
	case wanted == 0:
		f.Width = min(size.W, widest, max(usual, g.legible(f)*size.W))
	case widest < leastToFit*wanted:
		return 0, nil
	default:
		f.Width = min(wanted, widest)
	}
	f.Share = 0
	figures.Figures = []Figure{f}
	caption := max(g.captionWidth(f.Caption), g.captionWidth(figures.Caption))
	if f.Width > most+slack {
		return 0, nil
	}
	return max(f.Width, min(caption, most)), []Block{&figures}
}
