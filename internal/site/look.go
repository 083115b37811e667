package site

import (
	"cmp"

	"playproof/internal/compose"
	"playproof/internal/look"
	"playproof/render/draw"
	"playproof/render/text"
)

// ownLook is what a web page takes from a book's look. Its other parts are made for the sizes of paper.
type ownLook struct {
	ink, paper draw.Color  // zero for the usual ones
	cover      *draw.Frame // may be nil
}

// lookOf leaves the faults of the parts to the book's layout, which knows their true sizes.
func (s *Site) lookOf(drawn *compose.Drawn, b *compose.Book) ownLook {
	whole := drawn.Bound(b, compose.Binding{}).Look
	own := ownLook{ink: whole.Color}
	if whole.Draw == nil {
		return own
	}
	const margin = 16 * draw.MM
	size := cmp.Or(draw.Size(b.Of.Size), draw.Size{W: 210 * draw.MM, H: 297 * draw.MM})
	slot := look.Slot{
		Part: look.Cover, Size: size, PageSize: size, Margins: cmp.Or(whole.Margins, look.Margins{Top: margin, Right: margin, Bottom: margin, Left: margin}),
		Style: text.Style{Font: b.Theme.Font, Size: cmp.Or(b.Theme.Size, 10), Color: cmp.Or(whole.Color, usualInk)},
	}
	if cover := whole.Draw(slot); cover != nil {
		own.cover = &draw.Frame{Size: size, Items: []draw.Item{draw.Clipped(size.Rect().Path(), draw.Fill(size.Rect().Path(), draw.White), draw.Moved(draw.Identity, cover.Items...))}}
	}
	slot.Part = look.Page
	slot.Page, slot.Pages = 1, 1
	if page := whole.Draw(slot); page != nil {
		own.paper = s.middleColor(page.Frame)
	}
	return own
}

// middleColor is about the colour behind a page's text. It is zero if a picture there cannot be read.
func (s *Site) middleColor(page *draw.Frame) draw.Color {
	middle := page.Size.Rect().Inset(min(page.Size.W, page.Size.H) / 4)
	img, err := s.pictures.painter.Paint(page.Items, middle, 1, 1, draw.White)
	if err != nil {
		return draw.Color{}
	}
	return draw.Color{R: img.Pix[0], G: img.Pix[1], B: img.Pix[2], A: 255}
}
