package book

import (
	"playproof/internal/diag"
	"playproof/render/draw"
	"playproof/render/internal/sharp"
	"playproof/render/text"
)

// checkSharp notes a raster picture that has too few pixels for its scale. It is no warning, since
// a picture that names no width is set at the size that it has on a screen.
func (g *galley) checkSharp(f *draw.Frame, scale float64, pos diag.Pos) {
	dpi := sharp.Resolution(f.Items, draw.Identity) / scale
	if sharp.Coarse(dpi) && f.Effects == nil { // sharp.Effects warns of those
		g.faults = append(g.faults, diag.LowResolution.Notef(pos, "this picture prints at %.0f dpi, under the %d dpi that looks sharp", dpi, sharp.LeastDPI).
			WithHint("use a picture with more pixels, or an SVG, or give it a smaller width"))
	}
}

// checkSharpInLine does that for the pictures in a text that have a size of their own.
func (g *galley) checkSharpInLine(spans []text.Span, style text.Style) {
	for _, span := range spans {
		if span.Icon != nil && span.IconHeight > 0 {
			f := span.Icon.Frame(style.Color)
			g.checkSharp(f, float64(span.IconHeight)/f.Size.H, span.Pos)
		}
	}
}
