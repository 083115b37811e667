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
	frame   *draw.Frame
	outline draw.Path
	uncut   draw.Path // around the bleed
	bleed   float64
}

func newPicture(frame *draw.Frame, shape layout.Shape, bleed float64) *picture {
	box := frame.Size.Rect()
	p := &picture{frame, shape.Outline(box), box.Inset(-bleed).Path(), bleed}
	if shape.Path.Empty() && (shape.Kind == layout.Circle || shape.Kind == layout.Hexagon) { // other shapes print in a rectangle
		p.uncut = shape.Outline(box.Inset(-bleed))
	}
	return p
}

// png paints the piece as it is cut out, or else uncut with its bleed.
func (p *picture) png(painter *png.Painter, width int, withBleed bool) ([]byte, error) {
	area, edge, items, ground := p.frame.Size.Rect(), p.outline, p.frame.Items, draw.White
	if withBleed {
		area, edge = area.Inset(-p.bleed), p.uncut
	}
	if !slices.Equal(edge.Points, area.Path().Points) {
		ground = draw.Color{}
		items = []draw.Item{draw.Clipped(edge, draw.Fill(area.Path(), draw.White), draw.Moved(draw.Identity, items...))}
	}
	scale := min(float64(width)/area.W, math.Sqrt(maxPixels/(area.W*area.H)), maxSide/max(area.W, area.H))
	pixels := func(points float64) int { return max(int(math.Round(points*scale)), 1) }
	img, err := painter.Paint(items, area, pixels(area.W), pixels(area.H), ground)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = png.Encode(&file, img, 0)
	return file.Bytes(), err
}

func (p *picture) cut(safe float64) Cut {
	size := p.frame.Size
	return Cut{Width: mm(size.W), Height: mm(size.H), Bleed: mm(p.bleed), Safe: mm(safe), Outline: svgPath(p.outline), Uncut: svgPath(p.uncut)}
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
