package board

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"playproof/internal/diag"
	"playproof/internal/plane"
	"playproof/render/draw"
	"playproof/render/layout"
)

const usualBow = 0.15 // of a step's length

// Step is a link between two neighbours on its path.
type Step struct {
	Link     *Link
	Index    int // of From, in the link's Fields
	From, To *Field
	Line     plane.Line // from within the one to within the other
}

// IsStraight reports whether the step has neither waypoints nor a curve.
func (s *Step) IsStraight() bool { return len(s.Line) == 2 }

// route works out a link's steps.
func (l *loader) route(link *Link) {
	waypoints := link.waypoints()
	for i := 1; i < len(link.Fields); i++ {
		from, to := link.Fields[i-1], link.Fields[i]
		if from == nil || to == nil || from.Centre() == to.Centre() {
			continue
		}
		line := through(from, waypoints[i], to)
		if len(line) == 2 {
			line = link.bowed(line)
		}
		link.Steps = append(link.Steps, &Step{Link: link, Index: i - 1, From: from, To: to, Line: line})
	}
	if link.Curve.Smooth {
		link.smooth()
	}
}

// waypoints are by the place of the field that they lead to.
func (l *Link) waypoints() map[int][]draw.Point {
	before := map[int][]draw.Point{}
	fields := 0
	for _, stop := range l.Stops {
		if stop.Waypoint == nil {
			fields++
		} else {
			before[fields] = append(before[fields], stop.Waypoint.Point())
		}
	}
	return before
}

func through(from *Field, waypoints []draw.Point, to *Field) plane.Line {
	if len(waypoints) == 0 {
		return Straight(from, to)
	}
	line := slices.Concat([]draw.Point{from.anchor(waypoints[0])}, waypoints, []draw.Point{to.anchor(waypoints[len(waypoints)-1])})
	return slices.Compact(line)
}

// Straight is the direct line between two fields.
func Straight(from, to *Field) plane.Line {
	start := from.anchor(to.Centre())
	return plane.Line{start, to.anchor(start)}
}

// anchor is where a link from a point meets the field: its centre or, so that a long
// building's door is straight, the nearest point of its spine.
func (f *Field) anchor(from draw.Point) draw.Point {
	if f.Shape != layout.Rectangle || f.Box.W == f.Box.H {
		return f.Centre()
	}
	core := f.Box.Inset(min(f.Box.W/2, f.Box.H/2, 6*draw.MM))
	return draw.Point{X: min(max(from.X, core.X), core.Right()), Y: min(max(from.Y, core.Y), core.Bottom())}
}

// bowed gives a straight step the point that its curve goes through. A smooth link with a single step has nothing else to bend by.
func (l *Link) bowed(straight plane.Line) plane.Line {
	bow := float64(l.Curve.Bow)
	if bow == 0 && l.Curve.Smooth && len(l.Fields) == 2 {
		bow = usualBow * straight.Length()
	}
	if bow == 0 {
		return straight
	}
	middle, heading := straight.At(straight.Length() / 2)
	return plane.Line{straight[0], plane.Plus(middle, plane.Times(plane.LeftOf(heading), bow)), straight[1]}
}

// smooth replaces each step's corners by a curve through them. Unless the steps bow, it carries on through the fields.
func (l *Link) smooth() {
	corners := make([]plane.Line, len(l.Steps))
	for i, step := range l.Steps {
		corners[i] = step.Line
	}
	for i, step := range l.Steps {
		own := corners[i]
		before, after := own[0], own[len(own)-1]
		previous := (i + len(l.Steps) - 1) % len(l.Steps) // a loop carries on through its start
		next := (i + 1) % len(l.Steps)
		if l.Curve.Bow == 0 && l.Steps[previous].To == step.From {
			before = corners[previous][len(corners[previous])-2]
		}
		if l.Curve.Bow == 0 && l.Steps[next].From == step.To {
			after = corners[next][1]
		}
		points := slices.Concat(plane.Line{before}, own, plane.Line{after})
		step.Line = plane.Line{own[0]}
		for j := 3; j < len(points); j++ {
			step.Line = append(step.Line, plane.Smooth(points[j-3], points[j-2], points[j-1], points[j])[1:]...)
		}
	}
}

func (l *loader) findBends() {
	if !slices.ContainsFunc(l.Links, func(link *Link) bool { return link.Curve.Smooth || len(link.Stops) > len(link.Path) }) {
		return
	}
	l.bent = map[[2]*Field]plane.Line{}
	for _, link := range slices.Backward(l.Links) {
		for _, step := range link.Steps {
			l.bent[[2]*Field{step.From, step.To}] = step.Line
			if !link.OneWay {
				l.bent[[2]*Field{step.To, step.From}] = step.Line.Reversed()
			}
		}
	}
}

// Bend is the line of the first link that leads from one field to another. It fails where that is straight, or there is none.
func (m *Map) Bend(from, to *Field) (plane.Line, bool) {
	line := m.bent[[2]*Field{from, to}]
	return line, len(line) > 2
}

// checkRoutes finds the links that bend off the board.
func (l *loader) checkRoutes() {
	for _, link := range l.Links {
		aside := float64(*cmp.Or(link.Lanes, new(1))-1) * link.KindSpec.Width() / 2
		for _, step := range link.Steps {
			over := l.offBoard(draw.Path{Points: step.Line}.Bounds().Inset(-aside))
			if over > Slack && !step.IsStraight() && !step.From.Misplaced && !step.To.Misplaced {
				l.Faults.Add(diag.OffTheEdge.Warnf(link.Source.At("path"), "%s runs %s over the board's edge", step.Name(), mm(over)).
					WithHint("move its waypoints inwards, or curve it less"))
			}
		}
	}
}

// Name is the step in a message.
func (s *Step) Name() string {
	return "the link from " + strconv.Quote(s.From.ID) + " to " + strconv.Quote(s.To.ID)
}

// Leaves is how far a line that starts within the field runs there.
func (f *Field) Leaves(line plane.Line) (along float64) {
	outline := f.Outline()
	i := 1
	for ; i < len(line)-1 && outline.Contains(line[i], false); i++ {
		along += plane.Distance(line[i-1], line[i])
	}
	inside, outside := line[i-1], line[i]
	for range int(math.Log2(max(plane.Distance(inside, outside)/Slack, 1))) + 1 {
		if middle := plane.Between(inside, outside, 0.5); outline.Contains(middle, false) {
			inside = middle
		} else {
			outside = middle
		}
	}
	return along + plane.Distance(line[i-1], inside)
}

// Open is the distances along one of the step's lines between which it lies in neither field.
func (s *Step) Open(line plane.Line) (from, to float64) {
	return s.From.Leaves(line), line.Length() - s.To.Leaves(line.Reversed())
}
