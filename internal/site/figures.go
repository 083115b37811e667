package site

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"playproof/internal/lang/prose"
	"playproof/internal/tags"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/text"
)

// Sizes on the screen. Pictures keep the proportion to the text that they have on paper.
const (
	emPixels     = 17  // as in page.css
	mainWidth    = 40  // ems, at most, as in page.css
	density      = 3   // a phone's dots to a pixel
	smallestText = 0.5 // ems: figures share a row only while their text is this large
	paperColumn  = 24  // ems
)

// ems is a length on paper, in body sizes.
func (p *page) ems(points float64) float64 { return points / cmp.Or(p.book.Theme.Size, 10) }

func (p *page) figures(f *book.Figures) {
	p.open("figure", p.place(""))
	p.open("div", class("row"))
	for _, figure := range f.Figures {
		if figure.Frame != nil && figure.Frame.Size.W > 0 && figure.Frame.Size.H > 0 {
			p.figure(figure, f.Caption)
		}
	}
	p.close("div")
	p.caption(f.Caption)
	p.close("figure")
}

// float stands between the paragraphs on a phone, unless it is narrow.
func (p *page) float(f *book.Float) {
	const usual, narrow = 14, 8 // ems
	width := cmp.Or(p.ems(f.Width), f.Share*paperColumn)
	if only, ok := at(f.Blocks, 0).(*book.Figures); ok && width == 0 && len(only.Figures) == 1 {
		width, _ = p.widths(only.Figures[0])
	}
	width = cmp.Or(width, usual)
	side, size := "at-start", ""
	if f.Side == text.End {
		side = "at-end"
	}
	if width <= narrow {
		size = "narrow"
	}
	p.open("div", class("float", side, size), attribute{"style", fmt.Sprintf("--float:%.2fem", width)})
	p.blocks(f.Blocks)
	p.close("div")
}

func (p *page) caption(spans []text.Span) {
	if len(spans) > 0 {
		p.line("figcaption", spans, voice{marks: text.Italic, ink: p.colors.muted})
	}
}

// widths are what a figure has where there is room, and the least that it can do with, in ems.
func (p *page) widths(f book.Figure) (wanted, least float64) {
	wanted = p.ems(cmp.Or(f.Width, f.Frame.Size.W))
	if f.Width == 0 && f.Share > 0 {
		wanted = f.Share * paperColumn
	}
	wanted = min(wanted, mainWidth)
	if !f.Miniature {
		least = min(smallestText*f.Frame.Size.W/smallestType(f.Frame), mainWidth)
	}
	return max(wanted, least), least
}

// smallestType is of the text that can be read on paper, and infinite if there is none.
func smallestType(frame *draw.Frame) float64 {
	const legible = 5.9 // pt
	size := math.Inf(1)
	draw.Walk(frame.Items, draw.Identity, func(item draw.Item, m draw.Matrix) bool {
		if t, ok := item.(*draw.Text); ok && !t.InPicture && t.Size*m.Zoom() >= legible {
			size = min(size, t.Size*m.Zoom())
		}
		return true
	})
	return size
}

// figure links to its own picture, which a phone then shows by itself, to zoom into.
func (p *page) figure(f book.Figure, rowCaption []text.Span) {
	wanted, least := p.widths(f)
	picture := p.site.picture("figures", f.Frame, wanted*emPixels*density)
	p.open("figure", attribute{"style", fmt.Sprintf("--wanted:%.2fem;--least:%.2fem", wanted, least)})
	look := ""
	if least > paperColumn { // fitted to a phone, its text could not be read
		look = "scrolls wide"
	}
	p.open("a", class(look), attribute{"href", address(p.edition, picture.path)})
	p.image(picture, cmp.Or(f.Alt, prose.Spoken(f.Caption), prose.Spoken(rowCaption)), attribute{"loading", "lazy"})
	p.close("a")
	p.caption(f.Caption)
	p.close("figure")
}

func (p *page) icon(span text.Span, ink draw.Color) {
	frame := span.Icon.Frame(ink)
	if !(frame.Size.W > 0 && frame.Size.H > 0) {
		return
	}
	var name, style string
	if named, ok := span.Icon.(tags.Named); ok {
		name = named.Name()
	}
	height := 2.0 // ems, which serves in a heading too
	if span.IconHeight > 0 {
		height = p.ems(float64(span.IconHeight))
		style = fmt.Sprintf("height:%.2fem", height)
	}
	picture := p.site.picture("icons", frame, height*emPixels*density*frame.Size.W/frame.Size.H)
	p.image(picture, name, class("icon"), attribute{"style", style})
}

// ornament is the picture beside the title.
func (p *page) ornament(look string, frame *draw.Frame) {
	const width = 10 // ems, at most
	if frame.Size.W > 0 && frame.Size.H > 0 {
		p.image(p.site.picture("figures", frame, width*emPixels*density), "", class(look))
	}
}

// image has its size, so that a link lands rightly before the pictures above it have come.
func (p *page) image(picture picture, alt string, more ...attribute) {
	p.open("img", append([]attribute{
		{"src", address(p.edition, picture.path)}, {"alt", alt}, {"width", strconv.Itoa(picture.width)}, {"height", strconv.Itoa(picture.height)},
	}, more...)...)
}
