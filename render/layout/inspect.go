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
	blank  bool // it stands for a picture that is not known yet
	text   *written
}

type written struct {
	pos   diag.Pos
	style text.Style
	lines []draw.Rect // the ink of each, on the piece

	relief  *Relief
	colored bool
	words   []coloredWords // where it is colored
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
func (l *face) write(e *Element, block *text.Block, at draw.Point, w *written) {
	w.pos = e.Pos.Or(l.piece.Pos)
	w.style.Size = block.Size
	w.lines = make([]draw.Rect, 0, len(block.Lines))
	p := painted{name: e.Name, faded: l.faded, text: w}
	var outside float64
	cutOff := false
	for _, line := range block.Lines {
		if line.Box.W == 0 {
			continue
		}
		l.watchIcons(e, line.Items, w.style.Color, at)
		if w.colored {
			w.words = append(w.words, wordsOf(line, draw.Translate(at.X, at.Y).Then(l.at))...)
		}
		l.faults.Add(sharp.Effects(line.Items)...)
		ink := draw.Rect{X: at.X + line.Box.X, Y: at.Y + line.Baseline - 0.7*block.Size, W: line.Box.W, H: 0.8 * block.Size}
		outside = max(outside, l.piece.Safe-l.clearance(w.relief.around(ink)))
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
	if p.faded || p.blank || !p.bounds.Overlaps(under.bounds) {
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
	if p.blank {
		return draw.Color{}, false
	}
	back, _ := p.at.Invert()
	return draw.ColorAt(p.item, back.Apply(at))
}
