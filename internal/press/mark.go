package press

import (
	"math"
	"slices"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/plane"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/text"
)

const (
	markPadding  = 1.5
	markFromEdge = 0.6 * draw.MM
)

// marked adds a playtest's version to a face, at a place on its edge where it hides no text.
func (p *Press) marked(face *draw.Frame, piece compose.Piece, mark data.Text, faults *diag.List) *draw.Frame {
	if mark.Text == "" {
		return face
	}
	label := p.Drawn.Setter.Set([]text.Paragraph{{Spans: []text.Span{{Text: mark.Text, Pos: mark.Pos}}}},
		text.Style{Font: "Fira Sans Condensed", Size: 6, Leading: 1, Color: draw.RGB(0x333333)}, math.Inf(1))
	for _, fault := range label.Faults {
		faults.AddError(mark.Pos, fault)
	}
	plate := draw.Rect{W: label.Width + 2*markPadding, H: label.Height}
	place, ok := placeMark(plate, face, piece.Cut.Shape.Outline(face.Size.Rect()))
	if !ok {
		faults.Add(diag.NoRoomForMark.Warnf(piece.Of.ID.Pos, "some pieces of %s have no room for the mark %q, so they have none", piece.Of.ID.Text, mark.Text).WithHint("use a shorter mark"))
		return face
	}
	return &draw.Frame{Size: face.Size, Items: slices.Concat(face.Items, []draw.Item{
		draw.Moved(place, draw.Fill(plate.Rounded(2), draw.White), label.Draw(draw.Point{X: markPadding})),
	})}
}

// placeMark tries the foot, the head and the sides. It takes the place that hides no text and the least of any picture.
func placeMark(plate draw.Rect, face *draw.Frame, outline draw.Path) (best draw.Matrix, ok bool) {
	shown := contentsOf(face)
	w, h := face.Size.W, face.Size.H
	upright, turned := draw.Identity, draw.Matrix{B: -1, C: 1, F: h} // reading upwards
	least := math.Inf(1)
	for _, edge := range []struct {
		turn                draw.Matrix
		length, from, depth float64
	}{{upright, w, h - plate.H, -h / 4}, {upright, w, 0, h / 4}, {turned, h, w - plate.H, -w / 4}, {turned, h, 0, w / 4}} {
		spare := edge.length - plate.W - 2*markFromEdge
		for _, along := range []float64{0.5, 0.7, 0.3, 0.9, 0.1, 1, 0} {
			for in := markFromEdge; in < math.Abs(edge.depth); in += 0.5 {
				place := draw.Translate(markFromEdge+along*spare, edge.from+math.Copysign(in, edge.depth)).Then(edge.turn)
				if !holds(outline, place.ApplyRect(draw.Rect{X: markPadding, W: plate.W - 2*markPadding, H: plate.H})) {
					continue
				}
				if hidden := shown.under(place.ApplyRect(plate)); hidden == 0 {
					return place, true
				} else if hidden < least-0.01 {
					best, least, ok = place, hidden, true
				}
				break
			}
		}
	}
	return best, ok
}

// holds reports whether a rectangle is inside an outline, and clear of its cut.
func holds(outline draw.Path, r draw.Rect) bool {
	corners := []draw.Point{{X: r.X, Y: r.Y}, {X: r.Right(), Y: r.Y}, {X: r.X, Y: r.Bottom()}, {X: r.Right(), Y: r.Bottom()}}
	if slices.ContainsFunc(corners, func(at draw.Point) bool { return outline.Depth(at) < markFromEdge-0.01 }) {
		return false
	}
	// A notch or a hole may still lie between the corners.
	const stride = 0.25 * draw.MM
	whole := true
	outline.Edges(true, func(a, b draw.Point) {
		if !draw.Polyline(a, b).Bounds().Inset(-stride).Overlaps(r) {
			return
		}
		length := plane.Distance(a, b)
		for along := 0.0; along < length; along += stride {
			whole = whole && !r.Contains(plane.Between(a, b, along/length).Around(0))
		}
	})
	return whole
}

// contents is where a face shows something.
type contents struct{ texts, pictures []draw.Rect }

func contentsOf(face *draw.Frame) (c contents) {
	const ascent, descent = 0.8, 0.22 // of the size: what letters fill, which is less than their line
	picture := func(r draw.Rect) {
		if r.W < 0.95*face.Size.W || r.H < 0.95*face.Size.H { // not a backdrop
			c.pictures = append(c.pictures, r)
		}
	}
	draw.Walk(face.Items, draw.Identity, func(item draw.Item, m draw.Matrix) bool {
		switch item := item.(type) {
		case *draw.Text:
			letters := draw.Rect{X: item.At.X, Y: item.At.Y - ascent*item.Size, W: item.Width(), H: (ascent + descent) * item.Size}
			c.texts = append(c.texts, m.ApplyRect(letters))
		case *draw.Image:
			picture(m.ApplyRect(item.Rect))
		case *draw.Use:
			picture(item.Transform.Then(m).ApplyRect(item.Frame.Size.Rect()))
		}
		return true
	})
	return c
}

// under adds up the parts of pictures that r would hide. Hiding any text is infinitely much.
func (c *contents) under(r draw.Rect) (hidden float64) {
	if slices.ContainsFunc(c.texts, r.Overlaps) {
		return math.Inf(1)
	}
	for _, picture := range c.pictures {
		if both := picture.Intersect(r); both.W*both.H > 0 {
			hidden += both.W * both.H / (picture.W * picture.H)
		}
	}
	return hidden
}
