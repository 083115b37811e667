package boardface

import (
	"math"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/load/board"
	"playproof/internal/plane"
	"playproof/render/draw"
)

func (d *drawing) strokes(k *board.LinkKind) (strokes []*draw.Stroke) {
	if !d.showsLinks(k) {
		return nil
	}
	if len(k.Lines) == 0 {
		return []*draw.Stroke{roundStroke(d.Palette["main"].Mix(draw.White, 0.35), board.UsualLinkWidth)}
	}
	for _, line := range k.Lines {
		if line.If.Given() {
			if holds, _ := line.If.Eval(d.subject.Scope, d.faults); !holds.True() {
				continue
			}
		}
		s := roundStroke(color(d.Painter, line.Color, line.Source.At("color"), draw.Black, d.faults), float64(line.Width))
		if len(line.Dash) > 0 && slices.Max(line.Dash) > 0 {
			s.Cap = draw.ButtCap
			for _, length := range line.Dash {
				s.Dash = append(s.Dash, float64(length))
			}
		}
		strokes = append(strokes, s)
	}
	return strokes
}

// links draws the first line of every link before any second one, so that roads with edges run together.
func (d *drawing) links() []draw.Item {
	var layers [][]draw.Item
	strokes := map[*board.LinkKind][]*draw.Stroke{}
	for _, link := range d.Links {
		if strokes[link.KindSpec] == nil {
			strokes[link.KindSpec] = d.strokes(link.KindSpec)
		}
	}
	d.bundles = d.bundle(strokes)
	for _, link := range d.Links {
		if !d.showsLinks(link.KindSpec) {
			continue
		}
		for len(layers) < len(strokes[link.KindSpec]) {
			layers = append(layers, nil)
		}
		for _, step := range link.Steps {
			for _, line := range d.lanes(step) {
				for i, stroke := range strokes[link.KindSpec] {
					layers[i] = append(layers[i], d.stroked(step, line, stroke))
				}
				d.takeRoom(step, line)
			}
		}
	}
	return slices.Concat(layers...)
}

// stroked is one of the lines that draw a lane, whole or in spaces.
func (d *drawing) stroked(step *board.Step, line plane.Line, stroke *draw.Stroke) draw.Item {
	const gap, shortest = 0.8 * draw.MM, 1 * draw.MM
	count := float64(step.Link.Spaces)
	if count == 0 {
		return &draw.Shape{Path: draw.Polyline(line...), Stroke: stroke}
	}
	from, to := step.Open(line)
	pitch := (to - from - gap) / count
	if pitch-gap < shortest {
		d.faults.Add(diag.Overflow.Misfitf(step.Link.Source.At("spaces"), "%s is too short for %d spaces", step.Name(), step.Link.Spaces).
			WithHint("move its fields apart, or curve it"))
	}
	// A narrower line is shorter too, so that a wider one under it shows all round.
	edge := min((step.Link.KindSpec.Width()-stroke.Width)/2, (pitch-gap)/4)
	var spaces draw.Path
	for i := 0.0; i < count; i++ {
		spaces.Append(draw.Polyline(line.Part(from+i*pitch+gap+edge, from+(i+1)*pitch-edge)...))
	}
	square := *stroke
	square.Cap = draw.ButtCap
	return &draw.Shape{Path: spaces, Stroke: &square}
}

// takeRoom keeps labels and houses off a lane, and warns if it runs under a field that it does not join.
func (d *drawing) takeRoom(step *board.Step, line plane.Line) {
	name := step.Name()
	var crossed *board.Occupant
	for i := 1; i < len(line); i++ {
		stretch := line[i-1 : i+1]
		d.roads.Add(board.Occupant{Patch: board.Patch{Corners: stretch, Radius: step.Link.KindSpec.Width() / 2}, Name: name})
		if crossed == nil {
			crossed = d.places.Hit(board.Patch{Corners: stretch, Radius: 2 * board.Slack}, step.From, step.To)
		}
	}
	if crossed != nil && !step.From.Misplaced && !step.To.Misplaced {
		d.faults.Add(diag.LinkUnderField.Warnf(step.Link.Source.At("path"), "%s runs under %s, and so seems to join it", name, crossed.Name).
			WithHint("add that field to the path, lead the link around it with a waypoint, or move one of them"))
	}
}

// oneWaySigns puts an arrowhead midway between the edges of the fields of each one-way step.
func (d *drawing) oneWaySigns() (items []draw.Item) {
	for _, link := range d.Links {
		if !link.OneWay || !d.showsLinks(link.KindSpec) {
			continue
		}
		for _, step := range link.Steps {
			for _, line := range d.lanes(step) {
				head := oneWaySign(step, line)
				items = append(items, &draw.Shape{Path: head, Stroke: roundStroke(draw.White, 0.6*draw.MM)}, draw.Fill(head, d.Palette["main"]))
			}
		}
	}
	return items
}

// midway is how far along a line its middle is, between the fields. With corners, it is the middle of the longest stretch.
func midway(step *board.Step, line plane.Line) float64 {
	from, to := step.Open(line)
	if step.IsStraight() || step.Link.Curve.Smooth {
		return (from + to) / 2
	}
	var along, longest, middle float64
	for i := 1; i < len(line); i++ {
		start := max(along, from)
		along += plane.Distance(line[i-1], line[i])
		if length := min(along, to) - start; length > longest+board.Slack {
			longest = length
			middle = start + length/2
		}
	}
	return middle
}

func oneWaySign(step *board.Step, line plane.Line) draw.Path {
	from, to := step.Open(line)
	length := min(max(0.7*math.Abs(to-from), 2.4*draw.MM), 4*draw.MM)
	middle, heading := line.At(midway(step, line))
	return arrowhead(plane.Plus(middle, plane.Times(heading, length/2)), heading, length)
}

func arrowhead(tip, towards draw.Point, length float64) draw.Path {
	back, aside := plane.Minus(tip, plane.Times(towards, length)), plane.Times(plane.LeftOf(towards), 0.55*length)
	return draw.Polygon(tip, plane.Plus(back, aside), plane.Minus(back, aside))
}
