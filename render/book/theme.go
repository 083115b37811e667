package book

import (
	"cmp"

	"playproof/internal/look"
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

	ink      draw.Color // of running text
	paper    draw.Color // what lies behind that
	contrast float64    // that coloured text has with the paper
	large    look.TypeScale
}

const (
	smallestType    = 6.0
	leastLargePrint = 16.0
	roomyPage       = 180 * draw.MM // a narrower page gets one column, and smaller type and margins
	hairline        = 0.5
)

var (
	usualInk   = draw.RGB(0x1d2126)
	usualMuted = draw.RGB(0x555c66)
)

// on fills in the defaults for a page.
func (t Theme) on(page draw.Size) Theme {
	size, margin := 10.0, 16*draw.MM
	if page.W < roomyPage {
		size, margin = 9.5, 12*draw.MM
	}
	t.Main = cmp.Or(t.Main, draw.RGB(0x1d4a68)).Over(draw.White)
	t.Accent = cmp.Or(t.Accent, draw.RGB(0xe08a1e)).Over(draw.White)
	t.ink = usualInk
	t.paper = draw.White
	t.contrast = 5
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

// with is the theme as a look changes it.
func (t Theme) with(l look.Look, page draw.Size) Theme {
	t.ink = cmp.Or(l.Color, t.ink)
	if l.Draw != nil {
		t.contrast = 6 // its paper may be darker in places
	}
	if l.LargePrint {
		return t.inLargePrint(page)
	}
	return t
}

// inLargePrint adds as much to the headings as to the text: in proportion, they would leave room for few words.
func (t Theme) inLargePrint(page draw.Size) Theme {
	size := leastLargePrint + 1
	if page.W < roomyPage {
		size = leastLargePrint
	}
	t.large = look.TypeScale{Least: leastLargePrint, More: max(size-t.Size, 0)}
	t.Size = t.large.Of(t.Size)
	t.Leading = max(t.Leading, 1.3)
	t.Justify = false
	for i, heading := range t.HeadingSizes {
		t.HeadingSizes[i] = t.large.Of(heading)
	}
	return t
}

// enlargement is how much larger than in ordinary print the text is, and so figures are if they have the room.
func (t Theme) enlargement() float64 { return t.Size / (t.Size - t.large.More) }

// em is a length in body sizes.
func (t Theme) em(n float64) float64 { return n * t.Size }

// lines is the height of so many lines of body text.
func (t Theme) lines(n float64) float64 { return n * t.Size * t.Leading }

// body is the style of running text at a part of its size.
func (t Theme) body(scale float64) text.Style {
	return text.Style{Font: t.Font, Size: max(t.Size*scale, min(t.Size, smallestType), t.large.Least), Color: t.ink, Leading: t.Leading}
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

// dark is the main colour, fit for text.
func (t Theme) dark() draw.Color { return t.readable(t.Main) }

// muted is the colour of text that stands back, such as a caption.
func (t Theme) muted() draw.Color {
	if t.ink == usualInk && t.paper == draw.White {
		return usualMuted
	}
	return t.readable(t.ink.Mix(t.paper, 0.22))
}

// readable darkens a colour until small text in it reads on the paper or on a tint. On dark paper, it lightens it.
func (t Theme) readable(c draw.Color) draw.Color {
	const mostSteps = 60 // on middling grey, no colour has the contrast
	towards := draw.Black
	if t.paper.Contrast(draw.White) > t.paper.Contrast(draw.Black) {
		towards = draw.White
	}
	for step := 0; step < mostSteps && c.Contrast(t.paper) < t.contrast; step++ {
		c = c.Mix(towards, 0.08)
	}
	return c
}

// tint is a colour thinned with the paper's, to the given strength.
func (t Theme) tint(c draw.Color, strength float64) draw.Color { return t.paper.Mix(c, strength) }
