package cutfile

import (
	"cmp"
	"math"
	"slices"

	"playproof/internal/plane"
	"playproof/render/draw"
)

const (
	touching = 0.004 // places this close are one
	parallel = 1e-6  // and so are directions, in radians
)

func same(a, b draw.Point) bool { return plane.Distance(a, b) <= touching }

// edge is a line with two points, or a curve with four, of one contour.
type edge struct {
	points  []draw.Point
	contour int
}

// once parts a path into strokes that go over nothing twice. A contour that shares no edge stays as it is.
func once(path draw.Path) (strokes []draw.Path) {
	contours, edges := takeApart(path)
	var lines []stretch
	for _, e := range edges {
		if len(e.points) == 2 {
			lines = append(lines, stretchOf(e))
		}
	}
	straights := alongOneLine(lines)
	shares := make([]bool, len(contours))
	for _, straight := range straights {
		markOverlaps(straight, shares)
	}
	for i, contour := range contours {
		if !shares[i] {
			strokes = append(strokes, contour)
		}
	}
	var loose []edge
	for _, straight := range straights {
		loose = append(loose, united(slices.DeleteFunc(straight, func(s stretch) bool { return !shares[s.contour] }))...)
	}
	for _, e := range edges {
		if len(e.points) == 4 && shares[e.contour] {
			loose = append(loose, e)
		}
	}
	return append(strokes, chained(loose)...)
}

// takeApart leaves out what has no length.
func takeApart(path draw.Path) (contours []draw.Path, edges []edge) {
	var start, pen draw.Point
	started := false
	add := func(points ...draw.Point) {
		if len(points) == 1 && same(pen, points[0]) {
			return
		}
		if !started {
			contours = append(contours, draw.Path{})
			contours[len(contours)-1].MoveTo(pen)
			started = true
		}
		e := edge{append([]draw.Point{pen}, points...), len(contours) - 1}
		e.extend(&contours[e.contour])
		edges = append(edges, e)
		pen = points[len(points)-1]
	}
	for verb, points := range path.Steps {
		switch verb {
		case draw.Move:
			start = points[0]
			pen = start
			started = false
		case draw.Close:
			add(start)
			if started {
				contours[len(contours)-1].Close()
			}
			started = false
		default:
			add(points...)
		}
	}
	return contours, edges
}

// extend continues a path that ends where the edge starts.
func (e edge) extend(path *draw.Path) {
	if len(e.points) == 2 {
		path.LineTo(e.points[1])
	} else {
		path.CurveTo(e.points[1], e.points[2], e.points[3])
	}
}

func (e edge) end() draw.Point { return e.points[len(e.points)-1] }

func (e edge) reversed() edge {
	e.points = slices.Clone(e.points)
	slices.Reverse(e.points)
	return e
}

// startingAt turns the edge so that it starts at its end nearer to p.
func (e edge) startingAt(p draw.Point) edge {
	if plane.Distance(e.end(), p) < plane.Distance(e.points[0], p) {
		return e.reversed()
	}
	return e
}

// stretch is a straight edge, measured on the endless line that it lies on.
type stretch struct {
	edge
	angle, aside float64 // of that line
	from, to     float64
}

func stretchOf(e edge) stretch {
	// Directions are turned round at a slant that no usual edge has, so that rounding cannot part equal ones.
	if plane.Dot(plane.Minus(e.end(), e.points[0]), draw.Point{X: 1, Y: 0.0137}) < 0 {
		e = e.reversed()
	}
	way := plane.Heading(e.points[0], e.end())
	return stretch{e, math.Atan2(way.Y, way.X), cross(way, e.points[0]), plane.Dot(way, e.points[0]), plane.Dot(way, e.end())}
}

// alongOneLine groups stretches by their line, each group in order along it.
func alongOneLine(all []stretch) (groups [][]stretch) {
	for _, parallels := range clusters(all, func(s stretch) float64 { return s.angle }, parallel) {
		for _, group := range clusters(parallels, func(s stretch) float64 { return s.aside }, touching) {
			slices.SortStableFunc(group, func(a, b stretch) int { return cmp.Compare(a.from, b.from) })
			groups = append(groups, group)
		}
	}
	return groups
}

// clusters sorts by a measure, and parts the list wherever that jumps.
func clusters(all []stretch, measure func(stretch) float64, jump float64) (groups [][]stretch) {
	slices.SortStableFunc(all, func(a, b stretch) int { return cmp.Compare(measure(a), measure(b)) })
	first := 0
	for i := range all {
		if i == len(all)-1 || measure(all[i+1])-measure(all[i]) > jump {
			groups = append(groups, all[first:i+1])
			first = i + 1
		}
	}
	return groups
}

func markOverlaps(straight []stretch, shares []bool) {
	furthest := straight[0]
	for _, next := range straight[1:] {
		if next.from < furthest.to-touching {
			shares[next.contour] = true
			shares[furthest.contour] = true
		}
		if next.to > furthest.to {
			furthest = next
		}
	}
}

// united joins the stretches of one line that overlap or meet.
func united(straight []stretch) (edges []edge) {
	reach := math.Inf(-1)
	for _, next := range straight {
		switch {
		case next.from > reach+touching:
			edges = append(edges, edge{points: slices.Clone(next.points)})
		case next.to > reach:
			edges[len(edges)-1].points[1] = next.end()
		}
		reach = max(reach, next.to)
	}
	return edges
}

// chained joins edges end to end, so that the blade is seldom lifted.
func chained(edges []edge) (strokes []draw.Path) {
	spot := func(p draw.Point) draw.Point {
		return draw.Point{X: math.Round(p.X / touching), Y: math.Round(p.Y / touching)}
	}
	meeting := map[draw.Point][]int{}
	for i, e := range edges {
		for _, p := range []draw.Point{e.points[0], e.end()} {
			meeting[spot(p)] = append(meeting[spot(p)], i)
		}
	}
	used := make([]bool, len(edges))
	for first, e := range edges {
		if used[first] {
			continue
		}
		var stroke draw.Path
		start := e.points[0]
		stroke.MoveTo(start)
		for i := first; ; {
			used[i] = true
			e.extend(&stroke)
			here := meeting[spot(e.end())]
			next := slices.IndexFunc(here, func(i int) bool { return !used[i] })
			if next < 0 {
				break
			}
			i = here[next]
			e = edges[i].startingAt(e.end())
		}
		if same(start, e.end()) {
			stroke.Close()
		}
		strokes = append(strokes, stroke)
	}
	return strokes
}
