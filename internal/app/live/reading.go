package live

import (
	"math"
	"slices"
	"strings"

	"playproof/render/draw"
)

// reading gathers the words of a drawing, for searching, with a line for each printed line.
type reading struct {
	strings.Builder
	last *draw.Text
}

func (r *reading) read(items []draw.Item) {
	draw.Walk(items, draw.Identity, func(item draw.Item, _ draw.Matrix) bool {
		if text, ok := item.(*draw.Text); ok {
			r.text(text)
		}
		return true
	})
}

func (r *reading) text(t *draw.Text) {
	switch last := r.last; {
	case last == nil:
	case math.Abs(t.At.Y-last.At.Y) > t.Size/2:
		r.WriteByte('\n')
	case math.Abs(t.At.X-last.At.X-last.Width()) > t.Size/10: // a mere change of style leaves a word whole
		r.WriteByte(' ')
	}
	r.last = t
	runs := slices.All(t.Runs)
	if slices.ContainsFunc(t.Runs, func(run *draw.Run) bool { return run.RTL }) {
		runs = slices.Backward(t.Runs)
	}
	for _, run := range runs {
		r.WriteString(run.Text)
	}
}
