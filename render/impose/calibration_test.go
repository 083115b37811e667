package impose

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/plane"
	"playproof/render/draw"
)

// readScales holds a calibration sheet against a light. drift is what the printer did to its back.
func readScales(t *rapid.T, r Result, d Duplex, drift draw.Matrix) (numbers []float64) {
	front, back := r.Pages[0], r.Pages[1]
	group := front.Items[0].(*draw.Group)
	var words []reading
	var dashes []draw.Point
	for _, item := range back.Items {
		if shape, ok := item.(*draw.Shape); !ok {
			words = append(words, read([]draw.Item{item}))
		} else if dashes == nil {
			dashes = shape.Path.Points
		}
	}
	for ends := range slices.Chunk(group.Items[0].(*draw.Shape).Path.Transform(group.Transform).Points, 2) {
		from, to := through(ends[0], front.Size, d), through(ends[1], front.Size, d)
		near, aside := draw.Polyline(from, to).Bounds().Inset(-13*mm), plane.LeftOf(plane.Heading(from, to))
		var dash []draw.Point
		least := math.Inf(1)
		for other := range slices.Chunk(dashes, 2) {
			middle := drift.Apply(plane.Between(other[0], other[1], 0.5))
			parallel := math.Abs(plane.Dot(plane.Minus(other[1], other[0]), aside)) < slack
			if off := math.Abs(plane.Dot(plane.Minus(middle, from), aside)); parallel && near.Contains(middle.Around(0)) && off < least {
				dash, least = other, off
			}
		}
		// The number of a dash is the one level with its middle.
		middle, way := plane.Between(dash[0], dash[1], 0.5), plane.Heading(dash[0], dash[1])
		i := slices.IndexFunc(words, func(word reading) bool {
			to := plane.Minus(word.words[0].Center(), middle)
			return math.Abs(plane.Dot(to, way)) < mm && math.Hypot(to.X, to.Y) < 6*mm
		})
		var number float64
		if _, err := fmt.Sscan(strings.ReplaceAll(words[i].text, "−", "-"), &number); err != nil {
			t.Fatalf("the dash is marked %q", words[i].text)
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// A printer that drifts is simulated. What is read from the sheet must bring its backs behind their fronts.
func TestCalibrationReadsWhatUndoesDrift(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := someOptions(t)
		o.Duplex %= glueDuplex
		o.Layout = gridLayout
		if rapid.Bool().Draw(t, "postcard") {
			o.Paper, o.Orientation = paperOf("4x6in"), portrait
		}
		sheet := must(Calibration(nil, nil, o))
		page := sheet.Pages[0].Size
		shift := pt(someLength(t, "dx", -1, 1), someLength(t, "dy", -3, 3))
		angle := float64(rapid.IntRange(-5, 5).Draw(t, "tenths")) / 10
		drift := draw.Rotate(angle, page.Rect().Center()).Then(draw.Translate(shift.X, shift.Y))

		numbers := readScales(t, sheet, o.Duplex, drift)
		o.BackOffset, o.BackAngle = pt(numbers[0]*mm, numbers[1]*mm), numbers[2]+numbers[3]
		step := 0.2
		if page.H > 275*mm {
			step = 0.1
		}
		if !near(o.BackOffset, plane.Times(shift, -1)) || math.Abs(o.BackAngle+angle) > step+1e-9 {
			t.Fatalf("a drift of %v and %v degrees reads as %v", shift, angle, numbers)
		}

		o.BackAngle = -angle
		cards := must(Cards(deck(9, square(40)), o))
		front, back := sidesOf(cards, o.Duplex, 0)
		backs := read([]draw.Item{draw.Moved(drift, back.Items...)}).faces
		for i, face := range read(front.Items).faces {
			if off := plane.Distance(through(face.m.Apply(pt(0, 0)), page, o.Duplex), backs[i].m.Apply(pt(face.size.W, 0))); off > tolerance {
				t.Fatalf("%s is %.2f mm off", backs[i].name, off/mm)
			}
		}
	})
}

func TestCalibrationReachesSixMillimetres(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o, shift := labelled(Defaults()), pt(someLength(t, "dx", -6, 6), someLength(t, "dy", -6, 6))
		numbers := readScales(t, must(Calibration(nil, nil, o)), o.Duplex, draw.Translate(shift.X, shift.Y))
		if !near(pt(-numbers[0]*mm, -numbers[1]*mm), shift) {
			t.Fatalf("a drift of %v reads as %v", shift, numbers)
		}
	})
	o := Defaults()
	o.Paper = paperOf("3x5in")
	_, err := Calibration(nil, nil, o)
	wantFault(t, err, "at least 100 x 148 mm")
}
