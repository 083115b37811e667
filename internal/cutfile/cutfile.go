// Package cutfile writes a sheet's cuts and folds for a cutting machine, as SVG and as DXF, in millimetres.
package cutfile

import (
	"bytes"
	"fmt"
	"math"
	"strconv"

	"playproof/internal/plane"
	"playproof/render/draw"
)

// Sheet is what a machine does to one sheet of paper. Its lengths are in millimetres, from the top left.
type Sheet struct {
	size   draw.Size
	layers []layer
}

// layer is lines of one kind, for which a machine has one tool or pressure.
type layer struct {
	name     string
	color    string
	dxfColor int
	strokes  []draw.Path // each is made without lifting the blade
}

// New takes lines in points. What pieces share is cut once. Folds come first, while the pieces still hold together.
func New(page draw.Size, cuts, folds draw.Path) Sheet {
	toMM := draw.Scale(1/draw.MM, 1/draw.MM)
	return Sheet{toMM.ApplyRect(page.Rect()).Size(), []layer{
		{"fold", "#0000ff", 5, once(folds.Transform(toMM))},
		{"cut", "#ff0000", 1, once(cuts.Transform(toMM))},
	}}
}

// Corner is the top left of all the lines, for a program that places a drawing by that.
func (s Sheet) Corner() [2]float64 {
	var all draw.Path
	for _, l := range s.layers {
		for _, stroke := range l.strokes {
			all.Append(stroke)
		}
	}
	bounds := plane.Bounds(all)
	return [2]float64{rounded(bounds.X), rounded(bounds.Y)}
}

// rounded drops what no machine can tell apart.
func rounded(length float64) float64 { return math.Round(length*1e4) / 1e4 }

func number(length float64) string { return strconv.FormatFloat(rounded(length), 'f', -1, 64) }

// SVG is as large as the page, with a group for each layer.
func (s Sheet) SVG() []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" width="%smm" height="%smm" viewBox="0 0 %[1]s %[2]s">
`, number(s.size.W), number(s.size.H))
	for _, l := range s.layers {
		if len(l.strokes) == 0 {
			continue
		}
		fmt.Fprintf(&out, `<g id="%s" inkscape:label="%[1]s" inkscape:groupmode="layer" fill="none" stroke="%s" stroke-width="0.1">`+"\n", l.name, l.color)
		for _, stroke := range l.strokes {
			fmt.Fprintf(&out, "<path d=\"%s\"/>\n", pathData(stroke))
		}
		out.WriteString("</g>\n")
	}
	out.WriteString("</svg>\n")
	return out.Bytes()
}

func pathData(path draw.Path) (data []byte) {
	letters := [...]byte{draw.Move: 'M', draw.Line: 'L', draw.Curve: 'C', draw.Close: 'Z'}
	for verb, points := range path.Steps {
		data = append(data, letters[verb])
		for _, p := range points {
			data = fmt.Appendf(data, "%s %s ", number(p.X), number(p.Y))
		}
	}
	return bytes.TrimSpace(data)
}
