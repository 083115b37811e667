package boardface

import (
	"cmp"
	"fmt"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/load/board"
	"playproof/internal/plane"
	"playproof/render/draw"
)

const laneGap = 0.5 * draw.MM

// bundle is a step's place among those that run side by side with it.
type bundle struct {
	lanes []plane.Line
	aside float64 // of its own middle, to the left of the step's line
	half  float64 // of the width of all; 0 unless a link asks for lanes
}

// way is what steps have in common that would be drawn on top of one another.
type way struct {
	low, high *board.Field // by their indexes
	bends     string
}

func wayOf(s *board.Step) way {
	w := way{low: s.From, high: s.To}
	line := s.Line
	if s.From.Index > s.To.Index {
		w = way{low: s.To, high: s.From}
		line = line.Reversed()
	}
	if !s.IsStraight() {
		w.bends = fmt.Sprintf("%.1f", line)
	}
	return w
}

// bundle sets side by side the steps that take the same way, if one of them asks for lanes or would hide another kind.
// Otherwise a narrow one may lie on a wide one, as a tram on a road.
func (d *drawing) bundle(strokes map[*board.LinkKind][]*draw.Stroke) map[*board.Step]bundle {
	shared := map[way][]*board.Step{}
	for _, link := range d.Links {
		for _, step := range link.Steps {
			if d.showsLinks(link.KindSpec) {
				w := wayOf(step)
				shared[w] = append(shared[w], step)
			}
		}
	}
	bundles := map[*board.Step]bundle{}
	for w, steps := range shared {
		kinds := kindsOf(steps)
		switch {
		case slices.ContainsFunc(steps, func(s *board.Step) bool { return s.Link.Lanes != nil }):
			w.inOwnLanes(steps, bundles)
			continue
		case len(kinds) > 1 && anyHidden(kinds, strokes):
			w.byKind(steps, kinds, bundles)
		}
		d.checkCoinciding(steps)
	}
	return bundles
}

// inOwnLanes gives each step as many lanes as its link asks for, or one.
func (w way) inOwnLanes(steps []*board.Step, bundles map[*board.Step]bundle) {
	lanesOf := func(s *board.Step) int { return *cmp.Or(s.Link.Lanes, new(1)) }
	total := -laneGap
	for _, s := range steps {
		total += float64(lanesOf(s)) * (s.Link.KindSpec.Width() + laneGap)
	}
	edge := -total / 2
	for _, s := range steps {
		b := bundle{half: total / 2}
		for range lanesOf(s) {
			offset := edge + s.Link.KindSpec.Width()/2
			b.lanes = append(b.lanes, w.beside(s, offset))
			b.aside += w.sense(s) * offset / float64(lanesOf(s))
			edge += s.Link.KindSpec.Width() + laneGap
		}
		bundles[s] = b
	}
}

// byKind gives the steps of each kind one lane.
func (w way) byKind(steps []*board.Step, kinds []*board.LinkKind, bundles map[*board.Step]bundle) {
	offsets := sideBySide(kinds)
	for _, s := range steps {
		bundles[s] = bundle{lanes: []plane.Line{w.beside(s, offsets[s.Link.KindSpec])}}
	}
}

// sense is -1 for a step that runs against the way.
func (w way) sense(s *board.Step) float64 {
	if s.From != w.low {
		return -1
	}
	return 1
}

// beside moves a step's line to the way's left.
func (w way) beside(s *board.Step, by float64) plane.Line {
	if !s.IsStraight() {
		return s.Line.Beside(w.sense(s) * by)
	}
	straight := board.Straight(w.low, w.high)
	shift := plane.Times(plane.LeftOf(plane.Heading(straight[0], straight[1])), by)
	return plane.Line{plane.Plus(s.Line[0], shift), plane.Plus(s.Line[1], shift)}
}

// checkCoinciding notes a link that only repeats another. Longer paths may well share a step.
func (d *drawing) checkCoinciding(steps []*board.Step) {
	seen := map[*board.LinkKind]bool{}
	for _, s := range steps {
		if len(s.Link.Fields) > 2 || s.Link.OneWay {
			continue
		}
		if seen[s.Link.KindSpec] {
			d.faults.Add(diag.LinksCoincide.Notef(s.Link.Source.At("path"), "%s lies on another of its kind, so only one shows", s.Name()).
				WithHint("add lanes: 1 to set it beside that one"))
		}
		seen[s.Link.KindSpec] = true
	}
}

// kindsOf lists the kinds in the order in which they are last drawn.
func kindsOf(steps []*board.Step) (kinds []*board.LinkKind) {
	for _, s := range steps {
		kinds = slices.DeleteFunc(kinds, func(kind *board.LinkKind) bool { return kind == s.Link.KindSpec })
		kinds = append(kinds, s.Link.KindSpec)
	}
	return kinds
}

// anyHidden reports whether all the lines of a kind lie under those of others. Every first line is drawn before any second one.
func anyHidden(kinds []*board.LinkKind, strokes map[*board.LinkKind][]*draw.Stroke) bool {
	covered := func(kind, layer int) bool {
		under := strokes[kinds[kind]][layer]
		for other := range kinds {
			for otherLayer, over := range strokes[kinds[other]] {
				later := otherLayer > layer || otherLayer == layer && other > kind
				if other != kind && later && hides(over, under) {
					return true
				}
			}
		}
		return false
	}
	for kind := range kinds {
		lines := strokes[kinds[kind]]
		hidden := len(lines) > 0
		for layer := range lines {
			hidden = hidden && covered(kind, layer)
		}
		if hidden {
			return true
		}
	}
	return false
}

func hides(over, under *draw.Stroke) bool {
	color, _ := over.Paint.(draw.Color)
	sameGaps := len(over.Dash) == 0 || slices.Equal(over.Dash, under.Dash)
	return color.A == 255 && over.Width >= under.Width && sameGaps
}

// sideBySide gives each kind's distance from the middle.
func sideBySide(kinds []*board.LinkKind) map[*board.LinkKind]float64 {
	total := -laneGap
	for _, kind := range kinds {
		total += kind.Width() + laneGap
	}
	offsets := map[*board.LinkKind]float64{}
	edge := -total / 2
	for _, kind := range kinds {
		offsets[kind] = edge + kind.Width()/2
		edge += kind.Width() + laneGap
	}
	return offsets
}

// lanes are the lines along which a step is drawn.
func (d *drawing) lanes(s *board.Step) []plane.Line {
	if b, ok := d.bundles[s]; ok {
		return b.lanes
	}
	return []plane.Line{s.Line}
}

// halfWidth is how far from a step's line its road reaches.
func (d *drawing) halfWidth(s *board.Step) float64 {
	return max(d.bundles[s].half, s.Link.KindSpec.Width()/2)
}
