package compose

import (
	"cmp"
	"strings"

	"playproof/internal/diag"
	"playproof/render/draw"
	"playproof/render/text"
)

// checkOnPaper warns of a book's coloured words that are lost on the paper or on their highlight.
func checkOnPaper(spans []text.Span, faults *diag.List) {
	const least = 3.0 // under which such words get a warning on cards too
	for _, span := range spans {
		words := strings.TrimSpace(span.Text)
		if span.Color.A == 0 && span.Highlight.A == 0 || words == "" {
			continue
		}
		ground := span.Highlight.Over(draw.White)
		ratio := cmp.Or(span.Color, draw.Black).Over(ground).Contrast(ground)
		if ratio < least {
			faults.Add(diag.LowContrast.Warnf(span.Pos, "%.30q has poor contrast with its background, %.1f:1 where %g:1 is needed", words, max(ratio-0.05, 1), least).
				Near(words).WithHint("choose a darker colour, or give it a highlight that differs more"))
		}
	}
}
