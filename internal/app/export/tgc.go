package export

import (
	"fmt"
	"slices"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/press"
	"playproof/render/draw"
	"playproof/render/impose"
)

// booklets plans a picture of each page of the books. One with no size of its own is set for the largest booklet.
func (s service) booklets() {
	products := tgcBooklets()
	largest := products[len(products)-1]
	for _, book := range s.printing().LooseBooks(s.ctx, largest.size, pagesOnSheet, s.faults) {
		s.booklet(book)
	}
}

func (s service) booklet(book press.LooseBook) {
	id, pages := book.Of.ID.Text, book.Pages
	if book.Faults.Errors() > 0 || len(pages) == 0 {
		s.leaveOut(id, "it does not fit the pages of a booklet; to see why, build it with --paper 8x10in")
		return
	}
	f := form{size: pages[0].Size}
	p, ok := f.among(tgcBooklets())
	switch {
	case !ok || f.size.W > f.size.H:
		s.leaveOut(id, s.lacks(form{size: portrait(f.size)}, tgcBooklets())+"; all are upright")
		return
	case len(pages) > mostBookletPages:
		s.leaveOut(id, fmt.Sprintf("it has %d pages as a %s, which has at most %d", len(pages), p.name, mostBookletPages))
		return
	}
	s.faults.Merge(book.Faults)
	for i, page := range pages {
		file := p.picture(&draw.Frame{Size: page.Size, Items: page.Items}, false)
		file.Component = id
		file.Path = s.names.take(id, fmt.Sprintf("page %02d", i+1), ".png")
		s.index.Files = append(s.index.Files, file)
	}
	s.remark("%s: order as %s, of %d pages", id, p.name, len(pages))
}

// boxes plans each box on the smallest tuck box that holds its deck.
func (s service) boxes(part *compose.Part) {
	first := len(s.index.Files)
	for _, piece := range part.Pieces {
		cards := s.drawn.Edition.Game.Component(part.Holds.Text).Total()
		i := slices.IndexFunc(tgcBoxes(), func(b tuckBox) bool { return b.holds(piece.Box, cards) })
		if i < 0 {
			s.leaveOut(part.ID.Text, fmt.Sprintf("%s has no tuck box for %d cards of %s; its largest hold 108 poker cards, or 90 of 88.9 x 139.7 mm",
				s.company, cards, millimetres(draw.Size{W: piece.Box.Width, H: piece.Box.Height})))
			return
		}
		s.box(piece, tgcBoxes()[i])
	}
	s.remarkOnProducts(part.ID.Text, s.index.Files[first:])
}

func (b tuckBox) holds(deck impose.Box, cards int) bool {
	return cards <= b.cards && deck.Width <= b.back.W*servicePixel && deck.Height <= b.back.H*servicePixel
}

// box draws the template anew for the product's panels, so nothing is stretched.
func (s service) box(piece compose.Piece, b tuckBox) {
	places := b.panels()
	var sizes [6]draw.Size
	for panel, place := range places {
		sizes[panel] = place.Size()
	}
	var faults diag.List
	piece = s.drawn.Reboxed(piece, sizes, &faults)
	if faults.Errors() > 0 {
		s.leaveOut(piece.Of.ID.Text, fmt.Sprintf("its template does not fit the %s, whose front is %s and whose sides are %.3g mm wide",
			b.name, millimetres(sizes[impose.FrontPanel]), sizes[impose.LeftPanel].W/draw.MM))
		return
	}
	s.faults.Merge(&faults)
	const bleed = 38 * servicePixel // an eighth of an inch, in whole pixels
	var bleeds, panels []draw.Item
	for panel, face := range s.printing().Faces(piece, s.mark(), s.faults) {
		at := draw.Translate(places[panel].X, places[panel].Y)
		if p := impose.Panel(panel); p == impose.TopPanel || p == impose.BottomPanel { // they hang from the back
			at = at.Then(draw.Rotate(180, places[panel].Center()))
		}
		bleeds = append(bleeds, &draw.Group{Transform: at, Clip: face.Size.Rect().Inset(-bleed).Path(), Items: face.Items})
		panels = append(panels, &draw.Group{Transform: at, Clip: face.Size.Rect().Path(), Items: face.Items})
	}
	file := File{
		Width: b.width, Height: b.height, Product: b.name, items: append(bleeds, panels...),
		view: draw.Rect{W: float64(b.width) * servicePixel, H: float64(b.height) * servicePixel},
	}
	file.Component = piece.Of.ID.Text
	file.Piece = piece.ID
	file.Copies = piece.Copies
	file.Path = s.names.take(file.Component, piece.ID, ".png")
	s.index.Files = append(s.index.Files, file)
}

// panels are their places on the picture, in points, by impose.Panel.
func (b tuckBox) panels() [6]draw.Rect {
	back := draw.Scale(servicePixel, servicePixel).ApplyRect(b.back)
	depth := b.depth * servicePixel
	return [6]draw.Rect{
		impose.RightPanel:  {X: back.X - depth, Y: back.Y, W: depth, H: back.H},
		impose.BackPanel:   back,
		impose.LeftPanel:   {X: back.Right(), Y: back.Y, W: depth, H: back.H},
		impose.FrontPanel:  {X: back.Right() + depth, Y: back.Y, W: back.W, H: back.H},
		impose.TopPanel:    {X: back.X, Y: back.Y - depth, W: back.W, H: depth},
		impose.BottomPanel: {X: back.X, Y: back.Bottom(), W: back.W, H: depth},
	}
}
