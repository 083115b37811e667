package layout

import (
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/render/draw"
	"playproof/render/text"
)

const (
	// WCAG's ratios, for small text and for large.
	leastContrast, leastLargeContrast = 4.5, 3.0
	largeText, largeBoldText          = 14.0, 10.0
)

// coloredWords are those of one colour on a line.
type coloredWords struct {
	text      *draw.Text
	centre    draw.Point // on the piece
	highlight draw.Color
}

// wordsOf lists a line's words by their colours. m maps the line to the piece.
func wordsOf(line text.Line, m draw.Matrix) (words []coloredWords) {
	const aboveRules = 0.45 // sizes over the baseline
	var shapes draw.Group
	shapes.Transform = draw.Identity
	for _, item := range line.Items {
		switch item := item.(type) {
		case *draw.Shape:
			shapes.Items = append(shapes.Items, item)
		case *draw.Text:
			centre := draw.Point{X: item.At.X + item.Width()/2, Y: item.At.Y - aboveRules*item.Size}
			highlight, _ := draw.ColorAt(&shapes, centre)
			words = append(words, coloredWords{item, m.Apply(centre), highlight})
			// A word that differs only by its highlight shares its Text with its neighbours.
			for _, shape := range shapes.Items {
				within := draw.Point{X: draw.Bounds(shape).Center().X, Y: centre.Y}
				if within.X > item.At.X && within.X < item.At.X+item.Width() {
					highlight, _ = draw.ColorAt(&shapes, within)
					words = append(words, coloredWords{item, m.Apply(within), highlight})
				}
			}
		}
	}
	return words
}

func (w coloredWords) String() string {
	var words strings.Builder
	for _, run := range w.text.Runs {
		words.WriteString(run.Text)
	}
	return strings.TrimSpace(words.String())
}

const poorContrast = "has poor contrast with its background, %.1f:1 where %g:1 is needed"

// shownRatio is rounded down when it is printed, so that it never reads as enough.
func shownRatio(ratio float64) float64 { return max(ratio-0.05, 1) }

const moreContrast = "make one of them lighter and the other darker"

func (w *written) leastContrast() float64 {
	if size := w.style.Size; size >= largeText || size >= largeBoldText && w.style.Marks&text.Bold != 0 {
		return leastLargeContrast
	}
	return leastContrast
}

func (l *face) contrast(p painted, below []painted) {
	if len(below) > neighbours { // the backgrounds come first
		below = slices.Concat(below[:neighbours/2], below[len(below)-neighbours/2:])
	}
	w := p.text
	if w.colored {
		l.contrastOfWords(p, below)
		return
	}
	for _, at := range [2]draw.Point{w.lines[0].Center(), w.lines[len(w.lines)-1].Center()} {
		ground, known := l.groundAt(at, below)
		if ratio := w.relief.contrast(w.style.Color, ground, w.style.Size); known && ratio < w.leastContrast() {
			l.faults.Add(l.fault(diag.LowContrast.Warnf, w.pos, p.name, poorContrast, shownRatio(ratio), w.leastContrast()).WithHint(moreContrast))
			return
		}
	}
}

// contrastOfWords is milder with words in a colour of their own, which are read with the help of those around them.
func (l *face) contrastOfWords(p painted, below []painted) {
	w := p.text
	judged := map[[2]draw.Color]bool{} // a pair of colours that fails is named once
	for _, words := range w.words {
		colors := [2]draw.Color{words.text.Color, words.highlight}
		ground, known := l.groundAt(words.centre, below)
		known = known || words.highlight.A == 255
		ratio := w.relief.contrast(words.text.Color, words.highlight.Over(ground), w.style.Size)
		if !known || ratio >= w.leastContrast() || judged[colors] || words.String() == "" {
			continue
		}
		judged[colors] = true
		if colors == [2]draw.Color{w.style.Color} {
			l.faults.Add(l.fault(diag.LowContrast.Warnf, w.pos, p.name, poorContrast, shownRatio(ratio), w.leastContrast()).WithHint(moreContrast))
			continue
		}
		report := diag.LowContrast.Warnf
		if ratio >= leastLargeContrast {
			report = diag.LowContrast.Notef
		}
		l.faults.Add(l.fault(report, w.pos, p.name, "has %.30q in a colour that "+poorContrast, words, shownRatio(ratio), w.leastContrast()).WithHint(moreContrast))
	}
}

// groundAt is the colour of the paper with all that is drawn on it. It is not known over a photograph.
func (l *face) groundAt(at draw.Point, below []painted) (draw.Color, bool) {
	for i, p := range slices.Backward(below) {
		color, known := p.colorAt(at)
		if !known || color.A == 255 && !p.faded {
			return color, known
		}
		if color.A > 0 && !p.faded {
			ground, known := l.groundAt(at, below[:i])
			return color.Over(ground), known
		}
	}
	if l.piece.Ground != nil {
		return l.piece.Ground(at)
	}
	return draw.White, true
}
