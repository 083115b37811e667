package cutfile

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"

	"playproof/internal/plane"
	"playproof/render/draw"
)

// stray is how far an arc may lie from the curve that it stands for.
const stray = 0.005

// DXF is of release 12, the plainest, and has nothing but polylines of straight lines and arcs:
// cutters' programs differ over splines. Its origin is the page's bottom left corner.
func (s Sheet) DXF() []byte {
	var d dxf
	d.put("0 SECTION", "2 HEADER", "9 $ACADVER", "1 AC1009", "9 $INSUNITS", "70 4", "9 $MEASUREMENT", "70 1")
	for _, box := range []string{"$EXT", "$LIM"} {
		d.put("9 "+box+"MIN", "10 0", "20 0", "9 "+box+"MAX", "10 "+number(s.size.W), "20 "+number(s.size.H))
	}
	d.put("0 ENDSEC", "0 SECTION", "2 TABLES")
	d.put("0 TABLE", "2 LTYPE", "70 1", "0 LTYPE", "2 CONTINUOUS", "70 0", "3 Solid", "72 65", "73 0", "40 0", "0 ENDTAB")
	d.put("0 TABLE", "2 LAYER", "70 "+strconv.Itoa(len(s.layers)))
	for _, l := range s.layers {
		d.put("0 LAYER", "2 "+strings.ToUpper(l.name), "70 0", "62 "+strconv.Itoa(l.dxfColor), "6 CONTINUOUS")
	}
	d.put("0 ENDTAB", "0 ENDSEC", "0 SECTION", "2 ENTITIES")
	upwards := draw.Matrix{A: 1, D: -1, F: s.size.H}
	for _, l := range s.layers {
		for _, stroke := range l.strokes {
			d.polyline(strings.ToUpper(l.name), stroke.Transform(upwards))
		}
	}
	d.put("0 ENDSEC", "0 EOF")
	return d.Bytes()
}

type dxf struct{ bytes.Buffer }

// put writes groups, each given as its code, a space and its value.
func (d *dxf) put(groups ...string) {
	for _, group := range groups {
		code, value, _ := strings.Cut(group, " ")
		fmt.Fprintf(d, "%3s\n%s\n", code, value)
	}
}

// vertex starts a line or, with a bulge, an arc. The bulge is the tangent of a quarter of the arc's angle, anticlockwise.
type vertex struct {
	draw.Point
	bulge float64
}

func (d *dxf) polyline(layer string, stroke draw.Path) {
	var vertices []vertex
	var pen draw.Point
	closed := false
	for verb, points := range stroke.Steps {
		switch verb {
		case draw.Line:
			vertices = append(vertices, vertex{Point: pen})
		case draw.Curve:
			vertices = curve{pen, points[0], points[1], points[2]}.arcs(vertices, 0, 1)
		case draw.Close:
			closed = true
			continue
		}
		pen = points[len(points)-1]
	}
	flags := "70 0"
	if closed {
		flags = "70 1"
	}
	if !closed || !same(pen, vertices[0].Point) {
		vertices = append(vertices, vertex{Point: pen})
	}
	d.put("0 POLYLINE", "8 "+layer, "66 1", "10 0", "20 0", "30 0", flags)
	for _, v := range vertices {
		d.put("0 VERTEX", "8 "+layer, "10 "+number(v.X), "20 "+number(v.Y), "30 0")
		if bulge := math.Round(v.bulge*1e8) / 1e8; bulge != 0 {
			d.put("42 " + strconv.FormatFloat(bulge, 'f', -1, 64))
		}
	}
	d.put("0 SEQEND", "8 "+layer)
}

// curve is a cubic one.
type curve [4]draw.Point

func (c curve) at(t float64) draw.Point {
	a, b, d := plane.Between(c[0], c[1], t), plane.Between(c[1], c[2], t), plane.Between(c[2], c[3], t)
	return plane.Between(plane.Between(a, b, t), plane.Between(b, d, t), t)
}

// arcs appends a stretch of the curve: as the arc through its ends and its middle or, if that strays, in halves.
func (c curve) arcs(vertices []vertex, from, to float64) []vertex {
	const samples, shortest = 8, 1.0 / 1024
	half := (from + to) / 2
	start, end := c.at(from), c.at(to)
	if to-from <= shortest {
		return append(vertices, vertex{Point: start})
	}
	bulge := bulgeThrough(start, c.at(half), end)
	fits := math.Abs(bulge) <= 1
	for i := 1.0; i < samples && fits; i++ {
		fits = offArc(start, end, bulge, c.at(from+(to-from)*i/samples)) <= stray
	}
	if fits {
		return append(vertices, vertex{start, bulge})
	}
	return c.arcs(c.arcs(vertices, from, half), half, to)
}

func cross(a, b draw.Point) float64 { return a.X*b.Y - a.Y*b.X }

// bulgeThrough uses that an arc turns by twice the angle between its two chords.
func bulgeThrough(start, middle, end draw.Point) float64 {
	first, second := plane.Minus(middle, start), plane.Minus(end, middle)
	return math.Tan(math.Atan2(cross(first, second), plane.Dot(first, second)) / 2)
}

// offArc is how far a point is from an arc.
func offArc(start, end draw.Point, bulge float64, p draw.Point) float64 {
	const straight = 1e-6
	if math.Abs(bulge) < straight {
		return draw.Polyline(start, end).Distance(p)
	}
	chord := plane.Minus(end, start)
	inward := plane.Times(draw.Point{X: -chord.Y, Y: chord.X}, (1-bulge*bulge)/(4*bulge))
	centre := plane.Plus(plane.Between(start, end, 0.5), inward)
	return math.Abs(plane.Distance(centre, p) - plane.Distance(centre, start))
}
