package impose

import "playproof/render/draw"

// The registration marks that a Silhouette machine reads. Its program must be given the same lengths.
const (
	leastInset    = 10 * mm // from the paper's edge
	squareMark    = 5 * mm
	markArm       = 6 * mm
	markThickness = 1 * mm
	clearCorner   = markArm + 2*mm // from a mark's corner, each way, nothing else is printed
	sensorSweep   = 20 * mm        // and no label this far, where the machine searches
)

// amongMarks is the rectangle whose corners the marks stand in.
func (o Options) amongMarks(page draw.Size) draw.Rect {
	return page.Rect().Inset(max(leastInset, o.Margin))
}

// formsAmongMarks keep the corners clear, by a strip at the head and foot or by one at each side.
// All sheets are the same way up, since the machine is set up once.
func (o Options) formsAmongMarks() (forms []form) {
	size := o.pageSizes(true)[0]
	for _, turned := range []bool{false, true} {
		for _, strips := range []sides{{top: -clearCorner, bottom: -clearCorner}, {left: -clearCorner, right: -clearCorner}} {
			forms = append(forms, form{size: size, area: strips.around(o.amongMarks(size)), turned: turned})
		}
	}
	return forms
}

// drawRegistration draws a square at the top left, and an L at the top right and at the bottom left.
func (p *press) drawRegistration(c *canvas) {
	r := p.amongMarks(c.size)
	marks := draw.Rect{X: r.X, Y: r.Y, W: squareMark, H: squareMark}.Path()
	angle := draw.Polygon(pt(0, 0), pt(markArm, 0), pt(markArm, markThickness), pt(markThickness, markThickness), pt(markThickness, markArm), pt(0, markArm)).
		Transform(draw.Translate(r.X, r.Y))
	marks.Append(angle.Transform(mirrorX(c.size)))
	marks.Append(angle.Transform(mirrorY(c.size)))
	c.items = append(c.items, draw.Fill(marks, draw.Black))
	for _, corner := range r.Path().Points {
		c.taken = append(c.taken, corner.Around(2*sensorSweep))
	}
}
