package layout

import (
	"math"

	"playproof/internal/bleed"
	"playproof/internal/diag"
	"playproof/internal/notation"
	"playproof/render/draw"
	"playproof/render/internal/sharp"
)

// shown is the part of the frame that is not cropped away.
func (p *Picture) shown() draw.Rect {
	if p.Crop == (draw.Rect{}) {
		return p.Frame.Size.Rect()
	}
	return draw.Scale(p.Frame.Size.W, p.Frame.Size.H).ApplyRect(p.Crop)
}

// scale is how much the picture is enlarged in a box.
func (p *Picture) scale(box draw.Rect) float64 {
	shown := p.shown()
	if p.Fit == Cover {
		return max(box.W/shown.W, box.H/shown.H)
	}
	return min(box.W/shown.W, box.H/shown.H)
}

func (p *Picture) measure(_ *face, room draw.Size, fixed sides) draw.Size {
	size := p.shown().Size()
	switch {
	case fixed.h:
		return draw.Size{W: room.H * size.W / size.H, H: room.H}
	case p.OwnSize && !fixed.w:
		return size
	}
	return room.Rect().Fit(size).Size()
}

func (p *Picture) draw(l *face, e *Element, box draw.Rect) []draw.Item {
	if box.W <= slack || box.H <= slack {
		if !l.crowded {
			l.faults.Add(l.fault(diag.NoRoom.Misfitf, e.Pos, e.Name, "has no room left").WithHint("give it a size, or put less beside it"))
		}
		return nil
	}
	l.watchIcon(e, p.Frame, p.Ink, box.Center())
	l.checkOnPiece(e, box)
	if p.Missing != "" {
		return p.drawBlank(l, e, box)
	}
	if p.Fit == Exact {
		return p.drawExactly(l, e, box)
	}
	if p.Bleed && p.Edge == enlarged {
		grown := l.intoBleed(box, bleed.Usual) // less than a fill's, since it enlarges the picture
		p.noteEnlarged(l, e, box, grown)
		box = grown
	}
	shown := p.shown()
	k := p.scale(box)
	place := draw.Rect{W: shown.W * k, H: shown.H * k}
	if p.Fit == Stretch {
		place = box
	}
	place.X = box.X + e.Across.offset(box.W-place.W, Middle)
	place.Y = box.Y + e.Down.offset(box.H-place.H, Middle)
	return p.drawAt(l, e, draw.Onto(shown.Size(), place), place, place.Intersect(box))
}

// drawAt draws the part of a picture that is within a window. onto maps what is not cropped to its place.
func (p *Picture) drawAt(l *face, e *Element, onto draw.Matrix, place, window draw.Rect) []draw.Item {
	shown := p.shown()
	use := p.Frame.Placed(draw.Translate(-shown.X, -shown.Y).Then(onto).Then(p.flipIn(place)))
	dpi := sharp.Resolution(use.Frame.Items, use.Transform)
	if p.OwnSize {
		l.faults.Add(sharp.Effects([]draw.Item{use})...)
	} else if sharp.Coarse(dpi) {
		l.faults.Add(l.fault(diag.LowResolution.Warnf, e.Pos, e.Name, "prints at %.0f dpi, under the %d dpi that looks sharp", dpi, sharp.LeastDPI).
			WithHint("use a picture with more pixels, or an SVG, or print it smaller"))
	}
	needed, reach := window, window
	if p.Bleed && p.Edge != enlarged {
		needed = l.intoBleed(window, bleed.Usual)
		reach = l.intoBleed(window, Bleed)
		window = place.Intersect(reach) // what the picture has to spare is the best bleed
	}
	var item draw.Item = use
	if p.Crop != (draw.Rect{}) || !window.Contains(place) {
		item = draw.Clipped(window.Path(), use)
	}
	items := []draw.Item{l.paint(item, e)}
	if window.Contains(needed) {
		return items
	}
	return append(items, bleed.Around(bleed.Face{Item: item, Covers: window, DPI: dpi}, reach, p.Edge == Mirrored))
}

// flipIn mirrors the picture within its place.
func (p *Picture) flipIn(place draw.Rect) draw.Matrix {
	m := draw.Identity
	if p.FlipAcross {
		m.A, m.E = -1, place.X+place.Right()
	}
	if p.FlipDown {
		m.D, m.F = -1, place.Y+place.Bottom()
	}
	return m
}

// drawExactly draws a finished face: all of it, over all of its box.
func (p *Picture) drawExactly(l *face, e *Element, box draw.Rect) []draw.Item {
	size := p.shown().Size()
	fit, ok := bleed.Fitting(size, box.Size(), p.OwnBleed)
	if !ok {
		room := notation.Size(box.Size())
		comes := notation.Size(draw.Size{W: box.W, H: box.W * size.H / size.W})
		l.faults.Add(l.fault(diag.WrongProportions.Misfitf, e.Pos, e.Name, "would have to be cut or stretched: it comes to %s, not %s", comes, room).
			WithHint("put pictures of another size in a component of their own; if this one has a bleed, say how much with own_bleed"))
		return nil
	}
	place := box.Inset(-fit.Own)
	if !fit.Turned {
		return p.drawAt(l, e, draw.Onto(size, place), place, place)
	}
	l.faults.Add(l.fault(diag.PictureTurned.Notef, e.Pos, e.Name, "is turned on its side, to fit"))
	turn := draw.Rotate(90, draw.Point{}).Then(draw.Translate(size.H, 0))
	if p.OnBack {
		turn = draw.Rotate(-90, draw.Point{}).Then(draw.Translate(0, size.W))
	}
	return p.drawAt(l, e, turn.Then(draw.Onto(draw.Size{W: size.H, H: size.W}, place)), place, place)
}

// noteEnlarged points out a picture that looks like a finished face, and loses its border to the bleed.
func (p *Picture) noteEnlarged(l *face, e *Element, box, grown draw.Rect) {
	size := p.shown().Size()
	isWholeFace := box.Contains(l.piece.Size.Rect()) && l.piece.Size.Rect().Contains(box)
	if grown == box || !isWholeFace || !bleed.Alike(size, box.Size()) {
		return
	}
	// Most illustrations are square, and so is a square face with its own bleed.
	if isSquare := bleed.Alike(size, draw.Size{W: 1, H: 1}); isSquare && math.Abs(size.W-box.W) > draw.MM {
		return
	}
	by := p.scale(grown)/p.scale(box) - 1
	l.faults.Add(l.fault(diag.PictureEnlarged.Notef, e.Pos, e.Name, "has the piece's proportions, and is enlarged by %.0f%% to fill the bleed, so its border is cut off", 100*by).
		WithHint("if it is a finished face, write bleed: extend or bleed: mirror, which keep its size"))
}

func (d *Drawing) measure(_ *face, room draw.Size, _ sides) draw.Size {
	if frame := d.Draw(room); frame != nil {
		return frame.Size
	}
	return draw.Size{}
}

func (d *Drawing) draw(l *face, e *Element, box draw.Rect) []draw.Item {
	frame := d.Draw(box.Size())
	if frame == nil {
		return nil
	}
	l.over(e, frame.Size, box.Size(), "", "make its box larger, or what it shows smaller")
	l.faults.Add(sharp.Effects(frame.Items)...)
	at := draw.Translate(box.X+e.Across.offset(box.W-frame.Size.W, Middle), box.Y+e.Down.offset(box.H-frame.Size.H, Middle))
	return []draw.Item{l.paint(draw.Moved(at, frame.Items...), e)}
}
