package book

import (
	"cmp"

	"playproof/render/draw"
	"playproof/render/text"
)

// Theme is a book's look. Each zero field has a sensible default.
type Theme struct {
	Main, Accent      draw.Color
	Font, HeadingFont string     // families' names
	Size              float64    // of the body text
	Leading           float64    // from baseline to baseline, in sizes
	TitleSize         float64    // at most: a long title is set smaller
	HeadingSizes      [3]float64 // chapter, section and subsection
	Margin            float64
	Hyphenate         bool // running text
	Justify           bool // running text, which is then hyphenated too
	FillPages         bool // figures wait for later text, and columns are spread out to the foot
	LowInk            bool // on white, with lines in place of filled areas
}

const (
	smallestType = 6.0
	roomyPage    = 180 * draw.MM // a narrower page gets one column, and smaller type and margins
	hairline     = 0.5
)

var (
	ink   = draw.RGB(0x1d2126)
	muted = draw.RGB(0x555c66)
)

// on fills in the defaults for a page.
func (t Theme) on(page draw.Size) Theme {
	size, margin := 10.0, 16*draw.MM
	if page.W < roomyPage {
		size, margin = 9.5, 12*draw.MM
	}
	t.Main = cmp.Or(t.Main, draw.RGB(0x1d4a68)).Over(draw.White)
	t.Accent = cmp.Or(t.Accent, draw.RGB(0xe08a1e)).Over(draw.White)
	t.HeadingFont = cmp.Or(t.HeadingFont, t.Font)
	t.Size = cmp.Or(t.Size, size)
	t.Leading = cmp.Or(t.Leading, 1.36)
	t.Margin = cmp.Or(t.Margin, margin)
	t.TitleSize = cmp.Or(t.TitleSize, min(page.W/15.5, 44))
	for i, scale := range [...]float64{1.7, 1.22, 1.05} {
		t.HeadingSizes[i] = cmp.Or(t.HeadingSizes[i], t.Size*scale)
	}
	return t
}

// em is a length in body sizes.
func (t Theme) em(n float64) float64 { return n * t.Size }

// lines is the height of so many lines of body text.
func (t Theme) lines(n float64) float64 { return n * t.Size * t.Leading }

// body is the style of running text at a part of its size.
func (t Theme) body(scale float64) text.Style {
	return text.Style{Font: t.Font, Size: max(t.Size*scale, min(t.Size, smallestType)), Color: ink, Leading: t.Leading}
}

// label is bold body text in a colour.
func (t Theme) label(scale float64, color draw.Color) text.Style {
	style := t.body(scale)
	style.Marks, style.Color = text.Bold, color
	return style
}

// display is the style of titles and headings.
func (t Theme) display(size float64, color draw.Color) text.Style {
	return text.Style{Font: t.HeadingFont, Size: size, Color: color, Marks: text.Bold, Leading: 1.18}
}

// dark is the main colour, fit for text on white.
func (t Theme) dark() draw.Color { return readable(t.Main) }

// readable darkens a colour until small text in it reads on white or on a tint.
func readable(c draw.Color) draw.Color {
	for c.Contrast(draw.White) < 5 {
		c = c.Mix(draw.Black, 0.08)
	}
	return c
}

// tint is a colour thinned with white, to the given strength.
func tint(c draw.Color, strength float64) draw.Color { return draw.White.Mix(c, strength) }
