package layout

import (
	"math"

	"playproof/render/draw"
	"playproof/render/text"
)

// Blank is a crossed box, for art that is not there yet. It lets through what is under it, since the art may be a frame.
func Blank(box draw.Rect) []draw.Item {
	gray := draw.Color{R: 128, G: 128, B: 128, A: 255}
	c := corners(box)
	lines := box.Path()
	lines.Append(draw.Polyline(c[0], c[2]))
	lines.Append(draw.Polyline(c[1], c[3]))
	pen := draw.Outline(lines, gray, 0.2*draw.MM)
	pen.Stroke.Join = draw.RoundJoin
	gray.A = 56
	return []draw.Item{draw.Fill(box.Path(), gray), pen}
}

// drawBlank fills the box that the art will have, and names the art where there is room.
func (p *Picture) drawBlank(l *face, e *Element, box draw.Rect) []draw.Item {
	const padding = 0.6 * draw.MM
	area := box
	if p.Bleed {
		area = l.intoBleed(box, Bleed)
	} else if p.Ink.A > 0 {
		area = box.Fit(p.Frame.Size)
	}
	blank := draw.Moved(draw.Identity, Blank(area)...)
	l.painted = append(l.painted, painted{item: blank, name: e.Name, at: l.at, bounds: l.shown(area), blank: true})
	name := l.setter.Set(text.Plain(p.Missing), text.Style{Size: smallestText, Leading: 1, Color: draw.RGB(0x444444)}, math.Inf(1))
	plate := draw.Rect{W: name.Width, H: name.Height}
	plate.X = box.Center().X - plate.W/2
	plate.Y = box.Center().Y - plate.H/2
	if len(name.Faults) > 0 || !area.Inset(2*padding).Contains(plate) {
		return []draw.Item{blank}
	}
	return []draw.Item{blank, draw.Fill(plate.Inset(-padding).Rounded(padding), draw.White), name.Draw(draw.Point{X: plate.X, Y: plate.Y})}
}
