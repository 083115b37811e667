package layout

import (
	"slices"

	"playproof/internal/diag"
	"playproof/render/draw"
	"playproof/render/internal/sharp"
	"playproof/render/text"
)

const (
	smallestText = 6.0 // points
	// WCAG's ratios, for small text and for large.
	leastContrast, leastLargeContrast = 4.5, 3.0
	largeText, largeBoldText          = 14.0, 10.0
	// Past this many items, as on a board with checks of its own, only those drawn near a text are compared with it.
	neighbours = 200
)

// painted is something drawn, kept to judge the text against.
type painted struct {
	item   draw.Item // nil for a text
	name   string
	at     draw.Matrix
	bounds draw.Rect // on the piece
	faded  bool
	text   *written
}

type written struct {
	pos   diag.Pos
	style text.Style
	lines []draw.Rect // the ink of each, on the piece
}

func (l *face) paint(item draw.Item, e *Element) draw.Item {
	var bounds draw.Rect
	if use, ok := item.(*draw.Use); ok {
		bounds = use.Transform.ApplyRect(use.Frame.Size.Rect())
	} else {
		bounds = draw.Bounds(item)
	}
	l.painted = append(l.painted, painted{item: item, name: e.Name, at: l.at, bounds: l.shown(bounds), faded: l.faded})
	return item
}

// write notes a text, and checks that it stays on the piece.
func (l *face) write(e *Element, block *text.Block, at draw.Point, style text.Style) {
	style.Size = block.Size
	p := painted{name: e.Name, faded: l.faded, text: &written{e.Pos.Or(l.piece.Pos), style, make([]draw.Rect, 0, len(block.Lines))}}
	var outside float64
	cutOff := false
	for _, line := range block.Lines {
		if line.Box.W == 0 {
			continue
		}
		l.watchIcons(e, line.Items, style.Color, at)
		l.faults.Add(sharp.Effects(line.Items)...)
		ink := draw.Rect{X: at.X + line.Box.X, Y: at.Y + line.Baseline - 0.7*block.Size, W: line.Box.W, H: 0.8 * block.Size}
		outside = max(outside, l.piece.Safe-l.clearance(ink))
		cutOff = cutOff || l.shaped != nil && l.shaped.cutsOff(line, draw.Translate(at.X, at.Y).Then(l.at))
		ink = l.at.ApplyRect(ink)
		p.text.lines = append(p.text.lines, ink)
		p.bounds = p.bounds.Union(ink)
	}
	l.painted = append(l.painted, p)
	switch pos := p.text.pos; {
	case outside > l.piece.Safe+slack:
		l.faults.Add(l.fault(diag.OffTheEdge.Misfitf, pos, e.Name, "runs %s over the edge", mm(outside-l.piece.Safe)).WithHint("move its box inwards"))
	case cutOff || l.clipped && !l.clip.Contains(p.bounds):
		l.faults.Add(l.fault(diag.Clipped.Misfitf, pos, e.Name, "is cut off by the clip around it").WithHint("move its box inside the clip"))
	case outside > slack:
		l.faults.Add(l.fault(diag.OutsideSafeZone.Warnf, pos, e.Name, "is %s outside the safe zone", mm(outside)).
			WithHint("keep text " + mm(l.piece.Safe) + " from the edge, where a cut may stray"))
	}
	if block.Size < smallestText-slack {
		l.faults.Add(l.fault(diag.SmallText.Warnf, p.text.pos, e.Name, "is %.3g pt, too small to read", block.Size).WithHint("use 6 pt or more"))
	}
}

// inspect warns of text that is there but cannot be read.
func (l *face) inspect() {
	l.inspectIcons()
	for i, p := range l.painted {
		if p.text == nil || p.faded || len(p.text.lines) == 0 {
			continue
		}
		l.contrast(p, l.painted[:i])
		for _, later := range l.painted[i+1 : min(i+neighbours, len(l.painted))] {
			if how := later.hides(p); how != "" {
				l.faults.Add(l.fault(diag.CoveredText.Warnf, p.text.pos, p.name, "is %s %s", how, later.name).WithHint("move one of them, or make the text's box smaller"))
			}
		}
	}
}

func (p painted) hides(under painted) string {
	if p.faded || !p.bounds.Overlaps(under.bounds) {
		return ""
	}
	for _, line := range under.text.lines {
		if p.text != nil {
			if slices.ContainsFunc(p.text.lines, line.Inset(0.5).Overlaps) {
				return "overlapped by"
			}
			continue
		}
		for _, at := range samples(line) {
			if p.covers(at) {
				return "partly covered by"
			}
		}
	}
	return ""
}

func samples(line draw.Rect) [3]draw.Point {
	c, reach := line.Center(), max(line.W-line.H/2, 0)/2
	return [3]draw.Point{c, {X: c.X - reach, Y: c.Y}, {X: c.X + reach, Y: c.Y}}
}

func (p painted) covers(at draw.Point) bool {
	back, _ := p.at.Invert()
	return p.bounds.Contains(draw.Rect{X: at.X, Y: at.Y}) && covers(p.item, back.Apply(at))
}

func (p painted) colorAt(at draw.Point) (draw.Color, bool) {
	if p.item == nil || !p.bounds.Contains(draw.Rect{X: at.X, Y: at.Y}) {
		return draw.Color{}, true
	}
	back, _ := p.at.Invert()
	return draw.ColorAt(p.item, back.Apply(at))
}

func (l *face) contrast(p painted, below []painted) {
	style, least := p.text.style, leastContrast
	if style.Size >= largeText || style.Size >= largeBoldText && style.Marks&text.Bold != 0 {
		least = leastLargeContrast
	}
	if len(below) > neighbours { // the backgrounds come first
		below = slices.Concat(below[:neighbours/2], below[len(below)-neighbours/2:])
	}
	for _, at := range [2]draw.Point{p.text.lines[0].Center(), p.text.lines[len(p.text.lines)-1].Center()} {
		ground, known := l.groundAt(at, below)
		if ratio := style.Color.Over(ground).Contrast(ground); known && ratio < least {
			l.faults.Add(l.fault(diag.LowContrast.Warnf, p.text.pos, p.name, "has poor contrast with its background, %.1f:1 where %g:1 is needed", ratio-0.05, least).
				WithHint("make one of them lighter and the other darker"))
			return
		}
	}
}

// groundAt is the colour of the paper with all that is drawn on it. It is not known over a photograph.
func (l *face) groundAt(at draw.Point, below []painted) (draw.Color, bool) {
	for i, p := range slices.Backward(below) {
		color, known := p.colorAt(at)
		if !known || color.A == 255 && !p.faded {
			return color, known
		}
		if color.A > 0 && !p.faded {
			ground, known := l.groundAt(at, below[:i])
			return color.Over(ground), known
		}
	}
	if l.piece.Ground != nil {
		return l.piece.Ground(at)
	}
	return draw.White, true
}
