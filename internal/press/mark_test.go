package press

import (
	"testing"

	"playproof/render/draw"
)

func TestMarkHidesNoText(t *testing.T) {
	plate, size := draw.Rect{W: 14, H: 6}, draw.Size{W: 60, H: 80}
	// A line of 10 pt type on the given baseline.
	line := func(x, y, width float64) draw.Item {
		return &draw.Text{At: draw.Point{X: x, Y: y}, Size: 10, Runs: []*draw.Run{{Width: width * draw.Em / 10}}}
	}
	var full, narrow []draw.Item
	for y := 8.0; y < size.H+8; y += 10 {
		full, narrow = append(full, line(0, y, 60)), append(narrow, line(0, y, 50))
	}
	icon := (&draw.Frame{Size: draw.Size{W: 1, H: 1}}).In(draw.Rect{X: 0, Y: 20, W: 60, H: 60})
	foot, head, side := draw.Rect{Y: 70, W: 60, H: 10}, draw.Rect{W: 60, H: 10}, draw.Rect{X: 50, W: 10, H: 80}
	for name, c := range map[string]struct {
		items []draw.Item
		want  draw.Rect // empty for no room
	}{
		"blank":            {nil, foot},
		"text at the foot": {[]draw.Item{draw.Moved(draw.Translate(0, 70), line(0, 7, 60))}, head},
		"icon at the foot": {[]draw.Item{icon}, head},
		"a free side":      {narrow, side},
		"text all over":    {full, draw.Rect{}},
	} {
		place, ok := placeMark(plate, &draw.Frame{Size: size, Items: c.items}, size.Rect().Path())
		if at := place.ApplyRect(plate); ok != (c.want.W > 0) || ok && !c.want.Contains(at) {
			t.Errorf("%s: the mark is at %v (%v), want it within %v", name, at, ok, c.want)
		}
	}
}

func TestAMarkDoesNotBridgeANotch(t *testing.T) {
	notched := draw.Polygon(draw.Point{}, draw.Point{X: 45}, draw.Point{X: 50, Y: 40}, draw.Point{X: 55}, draw.Point{X: 100}, draw.Point{X: 100, Y: 100}, draw.Point{Y: 100})
	if holds(notched, draw.Rect{X: 20, Y: 10, W: 60, H: 8}) || !holds(notched, draw.Rect{X: 20, Y: 60, W: 60, H: 8}) {
		t.Error("a mark may lie below the notch, and not across it")
	}
}
