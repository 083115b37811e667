package boardface

import (
	"math"

	"playproof/internal/diag"
	"playproof/internal/load/board"
	"playproof/internal/load/template"
	"playproof/internal/plane"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/text"
)

// On an unseen map, only what has a look of its own is drawn.

func (d *drawing) showsFields(k *board.Kind) bool { return !d.Unseen || k.Look.Kind != data.Empty }

func (d *drawing) showsLinks(k *board.LinkKind) bool { return !d.Unseen || len(k.Lines) > 0 }

func (d *drawing) showsLabels(k *board.LinkKind) bool {
	return d.showsLinks(k) || k.Look.Kind != data.Empty
}

func (d *drawing) showsRegion(r *board.Region) bool { return !d.Unseen || r.Color != template.Color{} }

const guideInk = 0xd6008f

// guides show where the map has its fields and links, over whatever is printed there.
func (d *drawing) guides() []draw.Item {
	if !d.Guides {
		return nil
	}
	d.faults.Add(diag.GuidesShown.Warnf(d.Source.At("guides"), "the board is printed with its guides").WithHint("take this out once the fields are in place"))
	pen := roundStroke(draw.RGB(guideInk), 0.35*draw.MM)
	items := d.grid()
	for _, r := range d.Regions {
		items = append(items, &draw.Shape{Path: r.Outline(), Stroke: &draw.Stroke{Paint: pen.Paint, Width: pen.Width, Dash: []float64{draw.MM}}})
	}
	for _, link := range d.Links {
		for _, step := range link.Steps {
			items = append(items, haloed(draw.Polyline(step.Line.Part(step.Open(step.Line))...), pen)...)
			if link.OneWay {
				items = append(items, draw.Fill(oneWaySign(step, step.Line), pen.Paint))
			}
		}
	}
	for _, f := range d.Fields {
		items = append(items, haloed(f.Outline(), pen)...)
		items = append(items, d.plate(f.ID, f.Centre()))
	}
	return []draw.Item{&draw.Group{Transform: draw.Identity, FullInk: true, Items: items}}
}

// grid is lines at round numbers of the map's unit.
func (d *drawing) grid() (items []draw.Item) {
	const leastGap, inset = 9.5 * draw.MM, 4 * draw.MM
	unit, err := template.PointsPer(data.Value{Unit: d.Unit, DPI: float32(d.DPI)})
	if err != nil {
		unit = draw.MM
	}
	every := roundNumber(leastGap / unit)
	size := d.piece.Size
	var lines draw.Path
	for n := every; n*unit < max(size.W, size.H); n += every {
		at, number := n*unit, data.NumberOf(n).Text
		if at < size.W {
			lines.Append(draw.Polyline(draw.Point{X: at}, draw.Point{X: at, Y: size.H}))
			items = append(items, d.plate(number, draw.Point{X: at, Y: inset}))
		}
		if at < size.H {
			lines.Append(draw.Polyline(draw.Point{Y: at}, draw.Point{X: size.W, Y: at}))
			items = append(items, d.plate(number, draw.Point{X: inset, Y: at}))
		}
	}
	faint := draw.RGB(guideInk)
	faint.A = 90
	return append([]draw.Item{draw.Outline(lines, faint, 0.12*draw.MM)}, items...)
}

// roundNumber is the least of 1, 2, 5, 10, 20 and so on, or of their fractions, that is as large as n.
func roundNumber(n float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(n)))
	for _, digit := range []float64{1, 2, 5} {
		if digit*power >= n {
			return digit * power
		}
	}
	return 10 * power
}

// plate is a few letters on white, around a point.
func (d *drawing) plate(words string, centre draw.Point) draw.Item {
	block := d.Setter.Set(text.Plain(words), text.Style{Size: 7, Leading: 1, Color: draw.RGB(guideInk)}, math.Inf(1))
	box := plane.BoxAround(centre, draw.Size{W: block.Width, H: block.Height})
	return draw.Moved(draw.Identity, draw.Fill(box.Inset(-1).Rounded(1.5), draw.White), block.Draw(draw.Point{X: box.X, Y: box.Y}))
}
