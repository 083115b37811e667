package site

import (
	"cmp"
	"fmt"

	"playproof/internal/compose"
	"playproof/render/book"
	"playproof/render/draw"
)

// colors are a book's, on a screen. There is no dark mode, since a game's art and coloured words are made for its paper.
type colors struct {
	paper, ink, muted draw.Color
	main, accent      draw.Color // main is fit for text
	band, onBand      draw.Color // of the title and the bar
}

var usualInk = draw.Color{R: 0x1d, G: 0x21, B: 0x26, A: 255}

func colorsOf(b *compose.Book, own ownLook) colors {
	c := colors{paper: cmp.Or(own.paper, draw.White), ink: cmp.Or(own.ink, usualInk), onBand: draw.White}
	if c.ink.Contrast(c.paper) < 4.5 { // the look's page is no flat ground
		c.paper, c.ink = draw.White, usualInk
	}
	c.band = cmp.Or(b.Theme.Main, draw.RGB(0x1d4a68)).Over(draw.White)
	c.accent = cmp.Or(b.Theme.Accent, draw.RGB(0xe08a1e)).Over(draw.White)
	c.main = c.legible(c.band)
	c.muted = c.legible(c.ink.Mix(c.paper, 0.25))
	if c.band.Contrast(draw.White) < 3.5 {
		c.onBand = usualInk
	}
	return c
}

// legible moves a colour towards the text's, until it reads on the paper and on a tint.
func (c colors) legible(color draw.Color) draw.Color {
	const enough, mostSteps = 5, 40 // the text's own may not have enough
	for step := 0; step < mostSteps && color.Contrast(c.paper) < enough; step++ {
		color = color.Mix(c.ink, 0.08)
	}
	return color
}

func (c colors) callout(kind book.Kind) draw.Color {
	own := map[book.Kind]draw.Color{book.Tip: draw.RGB(0x2b7a4b), book.Example: c.accent, book.Warning: draw.RGB(0xb5352a)}
	return c.legible(cmp.Or(own[kind], c.main))
}

// css sets the style sheet's variables.
func (c colors) css() string {
	variables := ""
	for _, v := range []struct {
		name  string
		color draw.Color
	}{
		{"paper", c.paper}, {"ink", c.ink}, {"muted", c.muted}, {"main", c.main}, {"accent", c.accent}, {"band", c.band}, {"on-band", c.onBand},
		{"tip", c.callout(book.Tip)}, {"example", c.callout(book.Example)}, {"warning", c.callout(book.Warning)},
	} {
		variables += "--" + v.name + ":" + css(v.color) + ";"
	}
	return ":root{" + variables + "}\n"
}

func css(c draw.Color) string {
	if c.A == 255 {
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)
}
