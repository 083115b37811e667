package live

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"

	"playproof/render/draw"
	"playproof/render/layout"
	"playproof/render/png"
)

// The largest picture. A larger one is painted at this size, and the browser enlarges it.
const (
	maxPixels = 24_000_000
	maxSide   = 16_000
)

// picture is a face or a page, ready to paint at any size.
type picture struct {
	frame *draw.Frame
	edge  *edge
}

// edge is where a face is cut.
type edge struct {
	outline draw.Path
	uncut   draw.Path // around the bleed
	bleed   float64
	frame   *draw.Frame // of both lines, for hashes
	cut     Cut
}

func newEdge(size draw.Size, piece layout.Piece, bleed float64) *edge {
	box, shape := size.Rect(), piece.Shape
	e := &edge{outline: shape.Outline(box), uncut: box.Inset(-bleed).Path(), bleed: bleed}
	if shape.Path.Empty() && (shape.Kind == layout.Circle || shape.Kind == layout.Hexagon) { // any other shows the whole rectangle that is drawn
		e.uncut = shape.Outline(box.Inset(-bleed))
	}
	e.frame = &draw.Frame{Size: size, Items: []draw.Item{draw.Fill(e.outline, draw.Black), draw.Fill(e.uncut, draw.Black)}}
	e.cut = Cut{
		Key:   new(draw.Digester).Frames(e.frame, &draw.Frame{Size: draw.Size{W: piece.Safe}}),
		Width: mm(size.W), Height: mm(size.H), Bleed: mm(bleed), Safe: mm(piece.Safe), Outline: svgPath(e.outline), Uncut: svgPath(e.uncut),
	}
	return e
}

// png paints the piece as it is cut out, or else uncut with its bleed.
func (p picture) png(painter *png.Painter, width int, withBleed bool) ([]byte, error) {
	area, line := p.frame.Size.Rect(), p.edge.outline
	items, ground := p.frame.Items, draw.White
	if withBleed {
		area, line = area.Inset(-p.edge.bleed), p.edge.uncut
	}
	if !slices.Equal(line.Points, area.Path().Points) {
		ground = draw.Color{}
		items = []draw.Item{draw.Clipped(line, draw.Fill(area.Path(), draw.White), draw.Moved(draw.Identity, items...))}
	}
	scale := min(float64(width)/area.W, math.Sqrt(maxPixels/(area.W*area.H)), maxSide/max(area.W, area.H))
	pixels := func(points float64) int { return max(int(math.Round(points*scale)), 1) }
	img, err := painter.Paint(items, area, pixels(area.W), pixels(area.H), ground)
	if err != nil {
		return nil, err
	}
	defer painter.Recycle(img)
	var file bytes.Buffer
	err = png.Encode(&file, img, 0)
	return file.Bytes(), err
}

func mm(points float64) float64 { return math.Round(points/draw.MM*1000) / 1000 }

func svgPath(path draw.Path) string {
	var d strings.Builder
	for verb, points := range path.Steps {
		d.WriteString([...]string{draw.Move: "M", draw.Line: "L", draw.Curve: "C", draw.Close: "Z"}[verb])
		for _, point := range points {
			fmt.Fprintf(&d, "%g %g ", mm(point.X), mm(point.Y))
		}
	}
	return d.String()
}
