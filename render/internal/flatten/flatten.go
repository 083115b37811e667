// Package flatten redraws a page for a press, which takes nothing transparent.
//
// What is opaque stays as it is. What is transparent on one flat colour becomes the colour that it shows.
// Any other transparency becomes a patch: pixels of all that is drawn up to there, masked to where the
// transparent things paint. Whatever follows is drawn over the patch, and is as sharp as it was.
package flatten

import (
	"context"

	"playproof/render/draw"
	"playproof/render/internal/profile"
	"playproof/render/png"
)

// Ink is how colours become inks.
type Ink uint8

const (
	Process   Ink = iota // through the profile
	Black                // greys, in black ink alone
	Overprint            // solid black ink, on top of the inks beneath
)

// Run is opaque items that are inked alike. Each pixel of its pictures is opaque or clear, and they may be an *image.CMYK.
type Run struct {
	Ink   Ink
	Items []draw.Item
}

// Flattener flattens the pages of one document. It and the pictures of its runs are for one goroutine.
type Flattener struct {
	press    *profile.Press
	painter  *png.Painter
	pictures pictures
	digester draw.Digester
	patches  map[[32]byte]*draw.Image // nil for one in which nothing shows
}

// New makes a Flattener for a press.
func New(press *profile.Press) *Flattener {
	return &Flattener{press: press, painter: png.NewPainter(), pictures: pictures{opaque: map[[32]byte]bool{}}, patches: map[[32]byte]*draw.Image{}}
}

// Page flattens what shows of the items within a box, on white paper.
func (f *Flattener) Page(ctx context.Context, items []draw.Item, box draw.Rect) ([]Run, error) {
	p := &page{Flattener: f, ctx: ctx, box: box}
	p.addAll(layersOf(items, draw.Identity, nil, box))
	p.patch()
	runs := p.runs()
	return runs, p.err
}

// page is one that is being flattened.
type page struct {
	*Flattener
	ctx context.Context
	box draw.Rect
	err error

	drawn   []*layer // all so far, to paint patches from
	marks   []*layer // what the press gets: the opaque ones of those, and the patches
	waiting []*layer // the transparent ones that have no patch yet
	splits  int      // how often a shape has ended a patch, in the art at hand
}

// mostSplits keeps a drawing that has hundreds of transparent and opaque shapes in turn from having as
// many patches on top of each other. Past it, the opaque ones go into the patch where they lie on it.
const mostSplits = 16

func (p *page) failed() bool {
	if p.err == nil {
		p.err = p.ctx.Err()
	}
	return p.err != nil
}

func (p *page) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *page) addAll(layers []*layer) {
	for _, l := range layers {
		if p.failed() {
			return
		}
		p.add(l)
		if l.endsArt && p.splits >= mostSplits {
			p.patch()
			p.splits = 0
		}
	}
}

func (p *page) add(l *layer) {
	if p.isOpaque(l) {
		p.addOpaque(l)
		return
	}
	if ground, ok := flatGround(p.drawn, l.box); ok && !l.holds(isPicture) {
		p.addAll(l.on(ground))
		return
	}
	l.transparent = true
	p.drawn = append(p.drawn, l)
	p.waiting = append(p.waiting, l)
}

func (p *page) addOpaque(l *layer) {
	splits := isText(l.item) || p.splits < mostSplits
	if splits && len(overlapping(p.waiting, l.box)) > 0 {
		p.patch()
		if !isText(l.item) {
			p.splits++
		}
	}
	p.drawn = append(p.drawn, l)
	p.marks = append(p.marks, l)
}

func (p *page) isOpaque(l *layer) bool {
	if image, ok := l.item.(*draw.Image); ok {
		opaque, err := p.pictures.isOpaque(image.Picture)
		p.fail(err)
		return opaque
	}
	return l.faded == nil && isSolid(l.paint())
}

// runs chooses each mark's ink, and joins the neighbours that have the same.
func (p *page) runs() (runs []Run) {
	for i, mark := range p.marks {
		if p.failed() {
			return nil
		}
		p.chooseInk(mark, p.marks[:i])
	}
	for rest := p.marks; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].ink == rest[0].ink {
			n++
		}
		runs = append(runs, Run{rest[0].ink, nest(rest[:n], nil, (*layer).forPress)})
		rest = rest[n:]
	}
	return runs
}
