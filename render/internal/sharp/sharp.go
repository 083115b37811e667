// Package sharp says what is too coarse to print.
package sharp

import (
	"math"

	"playproof/internal/diag"
	"playproof/render/draw"
)

// LeastDPI is the lowest resolution that looks sharp.
const LeastDPI = 200

// Coarse reports whether a resolution is under that, once rounded.
func Coarse(dpi float64) bool { return dpi < LeastDPI-0.5 }

// Resolution is the lowest of the images among the items, in dots an inch.
func Resolution(items []draw.Item, at draw.Matrix) float64 {
	least := math.Inf(1)
	draw.Walk(items, at, func(item draw.Item, m draw.Matrix) bool {
		if image, ok := item.(*draw.Image); ok {
			pixels := float64(image.Picture.Width) * float64(image.Picture.Height)
			least = min(least, draw.Inch*math.Sqrt(pixels/(image.Rect.W*image.Rect.H))/m.Zoom())
		}
		_, isGroup := item.(*draw.Group)
		return isGroup
	})
	return least
}

// Effects warns of each SVG among the items whose effects the limit on pixels has made coarse.
func Effects(items []draw.Item) (faults []diag.Fault) {
	draw.Walk(items, draw.Identity, func(item draw.Item, m draw.Matrix) bool {
		use, isUse := item.(*draw.Use)
		if !isUse || use.Frame.Effects == nil {
			return !isUse
		}
		made := use.Frame.Effects
		dpi := made.DPI / use.Transform.Then(m).Zoom()
		if Coarse(dpi) {
			faults = append(faults, diag.LowResolution.Warnf(diag.Pos{File: made.File},
				"this picture's effects would have more pixels than the limit, so they print under the %d dpi that looks sharp", LeastDPI).
				WithHint("use fewer or smaller filters, masks and blends, or print it smaller, or export it as PNG"))
		}
		return false
	})
	return faults
}
