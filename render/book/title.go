package book

import (
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lazy"
	"playproof/internal/tags"
	"playproof/render/draw"
	"playproof/render/text"
)

// title adds the band that opens the book.
func (g *galley) title(b Book) {
	if len(b.Title)+len(b.Subtitle)+len(b.Facts) == 0 {
		return
	}
	g.useColumns(1)
	padding, ground, color := g.TitleSize*0.55, g.Main, draw.White
	if g.LowInk {
		padding, ground, color = padding/2, draw.White, g.dark()
	} else if ground.Contrast(color) < 3.5 {
		color = usualInk
	}
	words, cover := g.area.inset(padding, padding), area{}
	if g.LowInk {
		words = g.area
	}
	tallest := g.TitleSize * 2.9
	if b.Cover != nil && b.Cover.Size.W > 0 && b.Cover.Size.H > 0 {
		width := min(g.area.width*0.3, tallest*b.Cover.Size.W/b.Cover.Size.H)
		cover = words.inset(words.width-width, 0)
		words = words.inset(0, width+g.em(1.2))
	}

	parts, bottom := g.titleWords(b, words, color, ground)
	band := g.rect(g.area, 0, bottom+2*padding)
	if cover.width > 0 {
		band.H = max(band.H, cover.width*b.Cover.Size.H/b.Cover.Size.W+padding)
		parts = append(parts, shapes(draw.Moved(draw.Translate(0, (bottom-band.H)/2), b.Cover.In(g.rect(cover, padding/2, band.H-padding)))))
	}
	for i := range parts {
		parts[i].at.Y += (band.H - bottom) / 2
	}
	s := strip{pos: titlePos(b), below: g.em(1.7)}
	s.parts, s.height = g.band(band)
	s.parts = append(s.parts, parts...)
	g.add(s)
	g.start = newRun
}

// band is the title's ground, with a stripe of the accent colour along its foot.
func (g *galley) band(r draw.Rect) (parts []part, height float64) {
	if g.LowInk {
		return []part{shapes(g.line(g.area, r.H, 1, g.dark()), g.line(g.area.first(g.em(7)), r.H, 3, g.Accent))}, r.H + 1.5
	}
	whole := r
	whole.H += g.em(0.5)
	stripe := draw.Rect{Y: r.H, W: r.W, H: whole.H - r.H}
	return []part{shapes(draw.Clipped(whole.Rounded(2*panelRadius), draw.Fill(whole.Path(), g.Main), draw.Fill(stripe.Path(), g.Accent)))}, whole.H
}

func (g *galley) titleWords(b Book, a area, color, ground draw.Color) (parts []part, bottom float64) {
	title := g.setTitle(b.Title, a, color)
	parts = append(parts, title.at(0))
	bottom = title.Height
	if len(b.Subtitle) > 0 {
		style := g.body(1.25)
		style.Color, style.Leading = color.Mix(ground, 0.1), 1.25
		subtitle := g.set(b.Subtitle, style, g.balanced(b.Subtitle, style, a))
		parts = append(parts, subtitle.at(bottom+g.em(0.2)))
		bottom = bottom + g.em(0.2) + subtitle.Height
	}
	facts, height := g.facts(b.Facts, a, bottom+g.em(0.9), color, ground)
	if len(facts) > 0 {
		bottom += g.em(0.9) + height
	}
	return append(parts, facts...), bottom
}

// setTitle breaks a long title after its colon, if that costs little in size, or else into lines of like length.
func (g *galley) setTitle(title []text.Span, a area, color draw.Color) passage {
	const leastAfterColon = 0.8
	node := g.child(tags.Title, diag.Pos{})
	style := g.titleStyle(title, a.width, color)
	if broken := breakAfterColon(title); broken != nil && g.lineCount(title, style, a.width) > 1 {
		_, natural := g.setter.Widths(paragraphs(broken), style)
		if scale := min(1, 0.99*a.width/natural); scale >= leastAfterColon {
			style.Size *= scale
			return g.setIn(node, broken, style, a)
		}
	}
	return g.setIn(node, title, style, g.balanced(title, style, a))
}

var colonInTitle = lazy.Regexp(`: +|：`)

// breakAfterColon gives nil if there is no colon.
func breakAfterColon(spans []text.Span) []text.Span {
	for i, span := range spans {
		if at := colonInTitle().FindStringIndex(span.Text); at != nil {
			spans = slices.Clone(spans)
			spans[i].Text = strings.TrimRight(span.Text[:at[1]], " ") + "\n" + span.Text[at[1]:]
			return spans
		}
	}
	return nil
}

func (g *galley) lineCount(spans []text.Span, style text.Style, width float64) int {
	return len(g.setter.Set(paragraphs(spans), style, max(width, 1)).Lines)
}

// balanced is the narrowest part of an area that holds the text in no more lines than all of it does.
func (g *galley) balanced(spans []text.Span, style text.Style, a area) area {
	lines := g.lineCount(spans, style, a.width)
	tooNarrow, _ := g.setter.Widths(paragraphs(spans), style)
	for lines > 1 && a.width-tooNarrow > 1 {
		if middle := (tooNarrow + a.width) / 2; g.lineCount(spans, style, middle) > lines {
			tooNarrow = middle
		} else {
			a.width = middle
		}
	}
	return a
}

// titleStyle is the largest that keeps the title on one line, or failing that on two.
func (g *galley) titleStyle(title []text.Span, width float64, color draw.Color) text.Style {
	style := g.display(g.TitleSize, color)
	style.Leading = 1.1
	narrowest, natural := g.setter.Widths(paragraphs(title), style)
	scale := min(1, 0.99*width/natural)
	if scale < 0.75 {
		scale = min(0.85, 1.7*scale, 0.99*width/narrowest)
	}
	style.Size = max(g.TitleSize*scale, min(g.TitleSize, g.em(1.4)))
	return style
}

// facts are pills in a row that wraps.
func (g *galley) facts(facts [][]text.Span, a area, top float64, color, ground draw.Color) (parts []part, height float64) {
	style, side, between := g.label(0.92, color), g.em(0.8), g.em(0.5)
	style.Align = text.Center
	var used, y float64
	for _, fact := range facts {
		_, natural := g.setter.Widths(paragraphs(fact), style)
		if natural == 0 {
			continue
		}
		width := min(natural+2*side+slack, a.width)
		if used+width > a.width {
			used, y = 0, height+between
		}
		pill := a.inset(used, 0).first(width)
		words := g.set(fact, style, pill.inset(side, side))
		r := g.rect(pill, top+y, words.Height+g.em(0.45))
		shape := draw.Fill(r.Rounded(g.em(0.85)), ground.Mix(color, 0.17))
		if g.LowInk {
			shape = draw.Outline(r.Inset(hairline/2).Rounded(g.em(0.85)), color, hairline)
		}
		parts = append(parts, shapes(shape), words.at(r.Y+(r.H-words.Height)/2))
		used, height = used+width+between, max(height, y+r.H)
	}
	return parts, height
}
