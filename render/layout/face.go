package layout

import (
	"fmt"
	"sync"

	"playproof/internal/diag"
	"playproof/render/draw"
	"playproof/render/text"
)

const (
	// Bleed is how far fills that touch a piece's edge go on beyond it.
	Bleed = 5 * draw.MM
	slack = 0.02 // points of rounding that do not count as overflow
)

// Piece is what a face is drawn on.
type Piece struct {
	Name  string   // for faults, such as `card "fireball"`
	Pos   diag.Pos // its row
	Size  draw.Size
	Shape Shape   // the line that it is cut along
	Safe  float64 // how far from that line text should stay
	Uncut bool    // a figure or a part of a board: it has no bleed
	// Mirrored turns its boxes and shapes over from left to right, and not what they hold.
	Mirrored bool
	// Ground gives the colour of what is on the piece already, where a face is drawn in parts. It may be nil.
	Ground func(draw.Point) (color draw.Color, known bool)
}

// face is one layout under way.
type face struct {
	piece  Piece
	setter *text.Setter
	faults *diag.List

	at      draw.Matrix // from the element being drawn to the piece
	clip    draw.Rect   // on the piece, if clipped; zero where nothing shows
	clipped bool
	shaped  *shapedClip // the innermost clip that is not an upright rectangle
	faded   bool
	shrink  float64 // points that a crowded flow has taken off its texts
	crowded bool    // that flow has reported that it is too full
	painted []painted

	blackIcons []blackIcon
	measured   int

	outlines map[placedShape]draw.Path // of this face and earlier ones
}

// faces are used again for the sake of their painted lists and their outlines.
var faces = sync.Pool{New: func() any { return &face{outlines: map[placedShape]draw.Path{}} }}

// Draw lays root out over the whole piece. An Uncut piece with no height is as high as root needs.
func Draw(root Element, piece Piece, setter *text.Setter, faults *diag.List) *draw.Frame {
	l := faces.Get().(*face)
	*l = face{piece: piece, setter: setter, faults: faults, at: draw.Identity, painted: l.painted[:0], outlines: l.outlines}
	defer faces.Put(l)
	if piece.Uncut && piece.Size.H == 0 {
		piece.Size.H = l.height(&root, piece.Size.W)
		l.piece = piece
	}
	items := l.element(nil, &root, piece.Size.Rect())
	l.inspect()
	return &draw.Frame{Size: piece.Size, Items: items}
}

// element appends what e draws in its box.
func (l *face) element(items []draw.Item, e *Element, box draw.Rect) []draw.Item {
	if l.faults.Full() {
		return items
	}
	if e.Rotate == 0 && e.Fade == 0 && !e.FullInk {
		return l.upright(items, e, box)
	}
	at, faded, turn := l.at, l.faded, draw.Rotate(e.Rotate, box.Center())
	l.at, l.faded = turn.Then(at), faded || e.Fade > 0
	group := &draw.Group{Transform: turn, Fade: e.Fade, FullInk: e.FullInk, Items: l.upright(nil, e, box)}
	l.at, l.faded = at, faded
	return append(items, group)
}

func (l *face) upright(items []draw.Item, e *Element, box draw.Rect) []draw.Item {
	l.traceBox(e, box)
	clip := e.Clip && e.Content != nil
	var shape *draw.Shape
	if !e.Fill.none() || e.Stroke.Paint != nil || clip {
		shape = l.shape(e, box)
	}
	var border *draw.Shape
	if clip && shape.Stroke != nil { // the content must not cover it
		border = &draw.Shape{Path: shape.Path, Stroke: shape.Stroke}
		shape.Stroke = nil
	}
	if shape != nil && (shape.Fill != nil || shape.Stroke != nil) {
		items = append(items, l.paint(shape, e))
	}
	if e.Shape.Kind == Arrow && shape != nil && shape.Stroke != nil {
		items = append(items, arrowhead(shape))
	}
	switch {
	case clip:
		items = append(items, l.clippedContent(e, shape.Path, box))
	case e.Content != nil:
		items = append(items, e.Content.draw(l, e, e.Padding.inside(box))...)
	}
	if border != nil {
		items = append(items, border)
	}
	return items
}

func (l *face) clippedContent(e *Element, outline draw.Path, box draw.Rect) draw.Item {
	clip, clipped, shaped := l.clip, l.clipped, l.shaped
	l.clip = l.shown(outline.Bounds())
	l.clipped = true
	upright := l.at.B == 0 && l.at.C == 0
	if e.Shape.Kind != Rectangle || e.Shape.Radius > 0 || !e.Shape.Path.Empty() || !upright {
		l.shaped = &shapedClip{outline.Transform(l.at), shaped}
	}
	content := e.Content.draw(l, e, e.Padding.inside(box))
	l.clip, l.clipped, l.shaped = clip, clipped, shaped
	return draw.Clipped(outline, content...)
}

// shown is where a box of the element being drawn lies on the piece, less what is clipped away.
func (l *face) shown(box draw.Rect) draw.Rect {
	box = l.at.ApplyRect(box)
	if l.clipped {
		return box.Intersect(l.clip)
	}
	return box
}

// intoBleed grows each side of a box that touches the piece's edge.
func (l *face) intoBleed(box draw.Rect, by float64) draw.Rect {
	if l.piece.Uncut || l.at != draw.Identity {
		return box
	}
	left, top, right, bottom, size := box.X, box.Y, box.Right(), box.Bottom(), l.piece.Size
	if left <= slack {
		left = min(left, -by)
	}
	if top <= slack {
		top = min(top, -by)
	}
	if right >= size.W-slack {
		right = max(right, size.W+by)
	}
	if bottom >= size.H-slack {
		bottom = max(bottom, size.H+by)
	}
	return draw.Rect{X: left, Y: top, W: right - left, H: bottom - top}
}

// fault is about an element of the piece. The same trouble on other pieces counts as alike.
func (l *face) fault(of func(diag.Pos, string, ...any) diag.Fault, pos diag.Pos, name, format string, args ...any) diag.Fault {
	trouble := name + " " + fmt.Sprintf(format, args...)
	return of(pos.Or(l.piece.Pos), "%s: %s", l.piece.Name, trouble).Like(trouble)
}

// over reports content that is larger than its box, if it is.
func (l *face) over(e *Element, size, room draw.Size, when, hint string) bool {
	wide, tall := size.W-room.W, size.H-room.H
	var by string
	switch {
	case wide > slack && tall > slack:
		by = mm(wide) + " too wide and " + mm(tall) + " too tall"
	case wide > slack:
		by = mm(wide) + " too wide"
	case tall > slack:
		by = mm(tall) + " too tall"
	default:
		return false
	}
	fault := l.fault(diag.Overflow.Misfitf, e.Pos, e.Name, "does not fit: it is %s%s", by, when).WithHint(hint)
	if e.Pos.File != "" { // each piece's own text is too long
		fault = fault.Like("")
	}
	if !l.crowded {
		l.faults.Add(fault)
	}
	return true
}

func mm(points float64) string { return fmt.Sprintf("%.1f mm", max(points/draw.MM, 0.1)) }
