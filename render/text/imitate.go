package text

import (
	"math"

	"playproof/render/draw"
)

// imitation is the emphasis that a family has no face for.
type imitation struct{ bold, italic bool }

const (
	thickening = 18  // glyph units added to each side of a stroke
	slant      = 0.2 // about 11 degrees
)

func (f *face) imitating(how imitation) *face {
	if how == (imitation{}) {
		return f
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if made := f.imitations[how]; made != nil {
		return made
	}
	made := &face{name: f.name, file: f.file, shipped: f.shipped, variations: f.variations, parse: f.parse, imitation: how, imitated: f}
	if how.bold {
		made.name += "-Thickened"
	}
	if how.italic {
		made.name += "-Slanted"
	}
	if f.imitations == nil {
		f.imitations = map[imitation]*face{}
	}
	f.imitations[how] = made
	return made
}

func (how imitation) advance(plain float64) float64 {
	if how.bold && plain != 0 {
		return plain + thickening
	}
	return plain
}

func (how imitation) outline(path draw.Path) draw.Path {
	if how.bold {
		path = thickened(path).Transform(draw.Translate(thickening/2, 0))
	}
	if how.italic {
		const pivot = 250 // the height that stays in place, so that the letter leans into neither neighbour
		path = path.Transform(draw.Matrix{A: 1, C: -slant, D: 1, E: -slant * pivot})
	}
	return path
}

// thickened moves every point of a glyph away from its ink.
func thickened(path draw.Path) draw.Path {
	var contours [][]draw.Point
	start, end := 0, 0
	for verb, points := range path.Steps {
		end += len(points)
		if verb == draw.Close {
			contours = append(contours, path.Points[start:end])
			start = end
		}
	}
	var area float64 // its sign tells which side of a contour is ink
	for _, contour := range contours {
		for i, p := range contour {
			q := contour[(i+1)%len(contour)]
			area += p.X*q.Y - q.X*p.Y
		}
	}
	reach := math.Copysign(thickening, area)
	moved := draw.Path{Verbs: path.Verbs, Points: make([]draw.Point, 0, len(path.Points))}
	for _, contour := range contours {
		for i, p := range contour {
			back, on := heading(contour, i, len(contour)-1), heading(contour, i, 1)
			const bluntest = 0.4 // keeps sharp corners from growing spikes
			k := reach / max(1-back.X*on.X-back.Y*on.Y, bluntest)
			// Level strokes grow less, which keeps small counters open.
			moved.Points = append(moved.Points, draw.Point{X: p.X + k*(on.Y-back.Y), Y: p.Y - 0.6*k*(on.X-back.X)})
		}
	}
	return moved
}

// heading is the direction from a point to the next one, by the given step, that lies elsewhere.
func heading(contour []draw.Point, i, step int) draw.Point {
	for n := 1; n < len(contour); n++ {
		q := contour[(i+n*step)%len(contour)]
		dx, dy := q.X-contour[i].X, q.Y-contour[i].Y
		if length := math.Hypot(dx, dy); length > 0.01 {
			return draw.Point{X: dx / length, Y: dy / length}
		}
	}
	return draw.Point{}
}
