package book

import (
	"image"
	"math"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/tags"
	"playproof/render/draw"
	"playproof/render/png"
)

const (
	// WCAG's ratios, for small text and for large.
	leastContrast, leastLargeContrast = 4.5, 3.0
	largeText                         = 14.0
	groundPixel                       = 1.5 * draw.MM // about half a letter, so that a paper's grain evens out
)

// legibility judges a book's text against what its look draws behind it. Each trouble is reported once.
type legibility struct {
	*sheet
	faint    []draw.Color // of the texts that have been reported
	crowding bool         // text has been reported as running into the look's
}

// lettering is where a text's letters stand on the page.
func lettering(t *draw.Text, m draw.Matrix) draw.Rect {
	return m.ApplyRect(draw.Rect{X: t.At.X, Y: t.At.Y - 0.7*t.Size, W: t.Width(), H: 0.8 * t.Size})
}

func (l *legibility) page(number int, ground, items []draw.Item) {
	var heads []draw.Rect
	eachText(ground, func(t *draw.Text, m draw.Matrix, _ *tags.Node) { heads = append(heads, lettering(t, m)) })
	l.checkRoom(number, heads, items)
	backdrop := l.sample(ground, l.Page.Rect(), draw.White)
	if backdrop == nil {
		return // writing the picture says why
	}
	defer l.sampler.Recycle(backdrop)
	shapes := shapesOf(items)
	eachText(items, func(t *draw.Text, m draw.Matrix, node *tags.Node) {
		if slices.Contains(l.faint, t.Color) {
			return
		}
		least := leastContrast
		if t.Size >= largeText {
			least = leastLargeContrast
		}
		ratio := l.contrast(t.Color, lettering(t, m), backdrop, shapes)
		if ratio < least {
			l.faint = append(l.faint, t.Color)
			l.report(diag.LowContrast.Warnf(l.place(node), "text on page %d has poor contrast with what the look draws behind it, %.1f:1 where %g:1 is needed", number, max(ratio-0.05, 1), least).
				WithHint("make the background paler, keep it in the margins, or give the text another color"))
		}
	})
}

func (l *legibility) report(f diag.Fault) { l.painted = append(l.painted, f) }

func (l *legibility) place(node *tags.Node) diag.Pos {
	if node == nil {
		return l.look.Pos
	}
	return node.Source.Or(node.Words).Or(l.look.Pos)
}

// checkRoom finds text or a figure that stands on a running head or a page number.
func (l *legibility) checkRoom(number int, heads []draw.Rect, items []draw.Item) {
	if l.crowding || len(heads) == 0 {
		return
	}
	draw.Walk(items, draw.Identity, func(item draw.Item, m draw.Matrix) bool {
		var taken draw.Rect
		switch item := item.(type) {
		case *draw.Text:
			taken = lettering(item, m)
		case *draw.Use:
			taken = item.Transform.Then(m).ApplyRect(item.Frame.Size.Rect())
		default:
			return true
		}
		l.crowding = l.crowding || slices.ContainsFunc(heads, taken.Overlaps)
		return false
	})
	if l.crowding {
		l.report(diag.CoveredText.Warnf(l.look.Pos, "on page %d, the book's text runs into a text of the look's page", number).
			WithHint("make the margin wider; if the look has a footer of its own, add footer: false"))
	}
}

// sample is a coarse picture of a part of a ground, which tells the colour of a photograph as well as of a shape.
// It is nil where a picture cannot be read.
func (s *sheet) sample(ground []draw.Item, view draw.Rect, under draw.Color) *image.RGBA {
	const mostPixels = 400
	if s.sampler == nil {
		s.sampler = png.NewPainter()
	}
	pixels := func(length float64) int { return min(max(int(length/groundPixel), 1), mostPixels) }
	picture, _ := s.sampler.Paint(withoutText(ground), view, pixels(view.W), pixels(view.H), under)
	return picture
}

// meanColor is that of a part of a ground, on the paper.
func (s *sheet) meanColor(ground []draw.Item, view draw.Rect) draw.Color {
	if view.W <= 0 || view.H <= 0 {
		return s.paper
	}
	picture := s.sample(ground, view, s.paper)
	if picture == nil {
		return s.paper
	}
	var sums [4]int
	for i, value := range picture.Pix {
		sums[i%4] += int(value)
	}
	mean := func(channel int) uint8 { return uint8(sums[channel] * 4 / len(picture.Pix)) }
	return draw.Color{R: mean(0), G: mean(1), B: mean(2), A: 255}
}

func withoutText(items []draw.Item) (rest []draw.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case *draw.Text:
		case *draw.Group:
			group := *item
			group.Items = withoutText(item.Items)
			rest = append(rest, &group)
		default:
			rest = append(rest, item)
		}
	}
	return rest
}

// backing is something among a page's text that may lie behind some of it, such as a call-out's box.
type backing struct {
	item   draw.Item
	bounds draw.Rect
	undo   draw.Matrix // from the page to the item
}

func shapesOf(items []draw.Item) (shapes []backing) {
	draw.Walk(items, draw.Identity, func(item draw.Item, m draw.Matrix) bool {
		var bounds draw.Rect
		switch item := item.(type) {
		case *draw.Text, *draw.Link:
			return false
		case *draw.Use:
			bounds = item.Transform.ApplyRect(item.Frame.Size.Rect())
		case *draw.Group:
			if item.Clip.Empty() && item.Fade == 0 {
				return true
			}
			bounds = draw.Bounds(item)
		default:
			bounds = draw.Bounds(item)
		}
		undo, _ := m.Invert()
		shapes = append(shapes, backing{item, m.ApplyRect(bounds), undo})
		return false
	})
	return shapes
}

// contrast is the poorest along a line. A lone spot does not count, so a rule or a dot may cross it.
func (l *legibility) contrast(color draw.Color, line draw.Rect, backdrop *image.RGBA, shapes []backing) float64 {
	near := slices.DeleteFunc(slices.Clone(shapes), func(b backing) bool { return !b.bounds.Overlaps(line) })
	steps := max(int(line.W/groundPixel/2), 2)
	poorest, before := math.Inf(1), math.Inf(1)
	var lastGround draw.Color
	for i := range steps {
		at := draw.Point{X: line.X + line.W*(float64(i)+0.5)/float64(steps), Y: line.Center().Y}
		ground, known := l.groundAt(at, backdrop, near)
		ratio := before
		if !known {
			ratio = math.Inf(1)
		} else if ground != lastGround {
			ratio = color.Over(ground).Contrast(ground)
		}
		poorest = min(poorest, max(ratio, before))
		before = ratio
		lastGround = ground
	}
	return poorest
}

func (l *legibility) groundAt(at draw.Point, backdrop *image.RGBA, shapes []backing) (ground draw.Color, known bool) {
	size := backdrop.Bounds().Size()
	x := min(max(int(at.X/l.Page.W*float64(size.X)), 0), size.X-1)
	y := min(max(int(at.Y/l.Page.H*float64(size.Y)), 0), size.Y-1)
	pixel := backdrop.RGBAAt(x, y)
	ground = draw.Color{R: pixel.R, G: pixel.G, B: pixel.B, A: 255}
	for _, b := range shapes {
		color, flat := draw.ColorAt(b.item, b.undo.Apply(at))
		if !flat {
			return draw.Color{}, false
		}
		ground = color.Over(ground)
	}
	return ground, true
}
