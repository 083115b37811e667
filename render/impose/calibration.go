package impose

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/notation"
	"playproof/internal/plane"
	"playproof/render/draw"
	"playproof/render/text"
)

// ladder is a row of numbered dashes on the back, each a step further from a long line on the front.
type ladder struct {
	name        string
	middle      draw.Point
	upright     bool    // whether it runs down the page, and so measures across it
	steps       int     // each way from zero
	step, pitch float64 // from one dash to the next: aside, and along
	worth       float64 // the number of the first step
	size        float64 // of its numbers
}

var ladderLine = &draw.Stroke{Paint: draw.Black, Width: 0.3 * mm}

// reach is from the ladder's middle to an end.
func (l ladder) reach() float64 { return float64(l.steps+1) * l.pitch }

func (l ladder) at(along, aside float64) draw.Point {
	if l.upright {
		return pt(l.middle.X+aside, l.middle.Y+along)
	}
	return pt(l.middle.X+along, l.middle.Y+aside)
}

func (l ladder) line() segment { return segment{l.at(-l.reach(), 0), l.at(l.reach(), 0)} }

// draw gives the dashes, and their numbers and name.
func (l ladder) draw(setter *text.Setter) (dashes []segment, numbers []draw.Item) {
	for step := -l.steps; step <= l.steps; step++ {
		off, along, half := float64(step)*l.step, float64(step)*l.pitch, 0.4*l.pitch
		dashes = append(dashes, segment{l.at(along-half, off), l.at(along+half, off)})
		number := strings.Replace(fmt.Sprintf("%+.2g", float64(step)*l.worth), "-", "−", 1)
		if step == 0 {
			number = "0"
		}
		aside := 3.5 * mm // the numbers take the two sides in turn
		if l.upright {
			aside *= 1.3
		}
		if step%2 == 0 {
			aside = -aside
		}
		numbers = append(numbers, figure(setter, number, l.size, l.at(along, off+aside)))
	}
	name := l.at(l.pitch-l.reach(), 8*mm)
	return dashes, append(numbers, figure(setter, l.name, 14, name))
}

// gauge is the measures of a calibration sheet, for pages of some size and up. All is planned on the back page.
type gauge struct {
	least         draw.Size
	left, right   float64 // from the page's middle, where the ladder y lies, to x and to the angle's ladders
	up            float64 // and to the triangles
	offsetSteps   int
	angleSteps    int
	angleStep     float64 // in degrees
	movePerDegree float64 // how much further one degree moves the back at a than at b
}

func gauges() []gauge {
	return []gauge{
		{least: draw.Size{W: 200 * mm, H: 275 * mm}, left: 66 * mm, right: 82 * mm, up: 32 * mm, offsetSteps: 12, angleSteps: 15, angleStep: 0.1, movePerDegree: 3 * mm},
		{least: draw.Size{W: 148 * mm, H: 200 * mm}, left: 58 * mm, right: 58 * mm, up: 32 * mm, offsetSteps: 12, angleSteps: 10, angleStep: 0.2, movePerDegree: 2 * mm},
		{least: draw.Size{W: 100 * mm, H: 148 * mm}, left: 36 * mm, right: 36 * mm, up: 17 * mm, offsetSteps: 6, angleSteps: 7, angleStep: 0.2, movePerDegree: 1.5 * mm},
	}
}

// ladders are x and y for the offset, then a and b for the angle. An offset moves a and b alike and
// an angle moves them apart, so with their numbers running opposite ways, their sum is the angle alone.
func (g gauge) ladders(middle draw.Point) []ladder {
	offset := func(name string, at draw.Point, upright bool) ladder {
		return ladder{name: name, middle: at, upright: upright, steps: g.offsetSteps, step: 0.5 * mm, pitch: 3.6 * mm, worth: 0.5, size: 8}
	}
	apart := g.movePerDegree * 180 / math.Pi
	angle := func(name string, up float64) ladder {
		return ladder{
			name: name, middle: pt(middle.X+g.right, middle.Y-up*apart/2), upright: true,
			steps: g.angleSteps, step: g.angleStep * g.movePerDegree, pitch: 2.8 * mm, worth: up * g.angleStep, size: 7,
		}
	}
	return []ladder{offset("x", pt(middle.X-g.left, middle.Y), true), offset("y", middle, false), angle("a", 1), angle("b", -1)}
}

// Calibration is one sheet from which the user reads the back offset and angle. Its front has long lines, and
// its back ladders of numbered dashes. Seen from the back against a light, the dashes that lie on the lines x and y
// give the offset in millimetres, and those on a and b add up to the angle in degrees, whatever is set now.
// The front's solid triangle sits within the back's open one once the offset and the edge are right.
//
// frontWords and backWords are the instructions on each side.
func Calibration(frontWords, backWords []text.Paragraph, o Options) (Result, error) {
	if err := o.check(); err != nil {
		return Result{}, err
	}
	p := bothSides(o)
	size := p.pageSizes(true)[0]
	gauges := gauges()
	i := slices.IndexFunc(gauges, func(g gauge) bool { return size.Rect().Contains(g.least.Rect()) })
	if i < 0 {
		return Result{}, faultf("the calibration sheet does not fit on pages of %s", notation.Size(size)).
			WithHint("it needs upright pages of at least " + notation.Size(gauges[len(gauges)-1].least))
	}
	middle := size.Rect().Center()
	ladders, target := gauges[i].ladders(middle), pt(middle.X, middle.Y-gauges[i].up)
	var lines, dashes []segment
	var backs []draw.Item
	for _, l := range ladders {
		some, numbers := l.draw(o.Setter)
		lines = append(lines, l.line())
		dashes = append(dashes, some...)
		backs = append(backs, numbers...)
	}
	backs = append(backs, &draw.Shape{Path: pathOf(dashes...), Stroke: ladderLine},
		&draw.Shape{Path: triangle(plane.Plus(target, o.BackOffset), 7*mm), Stroke: ladderLine})
	reach := ladders[0].reach()
	fronts := []draw.Item{
		draw.Moved(p.flip(size), &draw.Shape{Path: pathOf(lines...), Stroke: ladderLine}, draw.Fill(triangle(target, 5*mm), draw.Black)),
		draw.Moved(draw.Translate(middle.X-rulerLength/2, middle.Y+reach+5*mm), Ruler(o.Setter).Items...),
	}

	// The words stand above the offset's ladders, and beside the angle's.
	room := size.Rect().Inset(max(o.Margin, size.H/20))
	room.H = middle.Y - reach - 6*mm - room.Y
	room.W = ladders[2].middle.X - 14*mm - room.X
	frontRoom := p.flip(size).ApplyRect(room)
	frontRoom.Y = room.Y
	for _, side := range []struct {
		items []draw.Item
		words []text.Paragraph
		room  draw.Rect
	}{{fronts, frontWords, frontRoom}, {backs, backWords, room}} {
		words, err := p.instructions(side.words, side.room)
		if err != nil {
			return Result{}, err
		}
		p.Pages = append(p.Pages, draw.Page{Size: size, Items: append(side.items, words...)})
	}
	return p.finish(), nil
}

func (p *press) instructions(words []text.Paragraph, room draw.Rect) ([]draw.Item, error) {
	if p.Setter == nil || len(words) == 0 {
		return nil, nil
	}
	block := p.Setter.Fit(words, text.Style{Size: 11, Color: draw.Black, Gap: 0.5}, room.Size(), 6)
	if block.Height > room.H+slack {
		return nil, faultf("the calibration sheet's instructions are %s mm too long for %s", notation.MM(block.Height-room.H), p.Paper.Title()).
			WithHint("use portrait pages or a larger paper")
	}
	p.report(block.Faults)
	return []draw.Item{block.Draw(pt(room.X, room.Y))}, nil
}

func triangle(middle draw.Point, radius float64) draw.Path {
	top := pt(middle.X, middle.Y-radius)
	return draw.Polygon(top, draw.Rotate(120, middle).Apply(top), draw.Rotate(240, middle).Apply(top))
}

const rulerLength = 50 * mm

// Ruler is a scale 50 mm long, numbered in millimetres, to check that a print is at true size.
// The numbers at its ends overhang it a little.
func Ruler(setter *text.Setter) *draw.Frame {
	ruler := &draw.Frame{Size: draw.Size{W: rulerLength, H: 7 * mm}}
	lines := []segment{{pt(0, 0), pt(rulerLength, 0)}}
	for i := range int(rulerLength/mm) + 1 {
		x, length := float64(i)*mm, 1.5*mm
		if i%10 == 0 {
			length = 3.5 * mm
			ruler.Items = append(ruler.Items, figure(setter, strconv.Itoa(i), 7, pt(x, 5.4*mm)))
		} else if i%5 == 0 {
			length = 2.5 * mm
		}
		lines = append(lines, segment{pt(x, 0), pt(x, length)})
	}
	ruler.Items = append(ruler.Items, &draw.Shape{Path: pathOf(lines...), Stroke: cropLine})
	return ruler
}
