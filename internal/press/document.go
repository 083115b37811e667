package press

import (
	"context"
	"errors"
	"io"

	"playproof/internal/compose"
	"playproof/internal/lang/prose"
	"playproof/internal/load/game"
	"playproof/render/draw"
	"playproof/render/impose"
	"playproof/render/pdf"
	"playproof/render/text"
)

// Document is the pages of one PDF.
type Document struct {
	PDF   game.PDF
	Title []text.Span
	Pages []draw.Page
	Book  *compose.Book       // nil for what is not one
	Cuts  map[int]impose.Cuts // by the index of each page that has something to cut out
	// Leaves are a book's pages in the order of reading, where they are folded or cut out of its Pages.
	Leaves       []draw.Page
	Advice       []text.Span // on making it
	BacksLeftOut int         // as the settings asked

	info       pdf.Info
	pictureDPI int
	sides      sidedness
	part       *compose.Part // nil for what is not a component
	pieces     int           // printed, copies included
	boards     []tiledBoard  // one for each piece of a board that is tiled
	lot        *impose.Lot   // what Pages hold, for sharing sheets with other documents; nil if it cannot
	shared     *shared       // nil unless Pages hold several components' pieces, by compact
	sheets     int
	holdsBook  bool // among the documents that it joins
}

// hold takes the pages that pieces were set out on.
func (d *Document) hold(result impose.Result, o impose.Options) {
	d.Pages = result.Pages
	d.Cuts = result.Cuts
	d.BacksLeftOut = result.BacksLeftOut
	d.sides = sidesOf(result, o)
	d.sheets = result.Sheets
}

// add appends pages, with their cuts.
func (d *Document) add(pages []draw.Page, cuts map[int]impose.Cuts) {
	d.addCuts(cuts, len(d.Pages))
	d.Pages = append(d.Pages, pages...)
}

// addCuts takes over the cuts of pages that start at an index.
func (d *Document) addCuts(cuts map[int]impose.Cuts, first int) {
	if d.Cuts == nil {
		d.Cuts = map[int]impose.Cuts{}
	}
	for page, lines := range cuts {
		d.Cuts[first+page] = lines
	}
}

// twoSided reports whether the printer has to line backs up with fronts.
func (d *Document) twoSided() bool { return d.sides.turned() || d.sides == byHand }

// Write writes the document as a PDF.
func (d *Document) Write(w io.Writer) error {
	alone := pdf.NewBatch(float64(d.pictureDPI))
	return errors.Join(d.WriteIn(context.Background(), alone, w), alone.Close())
}

// WriteIn writes the document as one of several PDFs, which share the work on their pictures.
func (d *Document) WriteIn(ctx context.Context, batch *pdf.Batch, w io.Writer) error {
	return batch.Write(ctx, w, d.info, d.Pages)
}

// described is a document with what its PDF says of itself.
func (j *job) described(d *Document) *Document {
	ready := *d
	ready.pictureDPI = j.Settings(nil).PictureDPI
	ready.info = pdf.Info{Title: prose.Plain(j.words.Title()), Language: j.Language.Tag.String(), RTL: j.Drawn.Setter.RTL()}
	ready.info.Tagged = d.Book != nil || d.holdsBook
	if title := prose.Plain(d.Title); title != "" {
		ready.info.Title += " – " + title
	}
	switch d.sides {
	case longEdge:
		ready.info.Duplex = pdf.LongEdge
	case shortEdge:
		ready.info.Duplex = pdf.ShortEdge
	case byHand, oneSided, glued, folded:
		ready.info.Duplex = pdf.OneSided
	}
	return &ready
}

// sidedness is how a document goes through the printer.
type sidedness uint8

const (
	eitherWay sidedness = iota
	longEdge
	shortEdge
	byHand
	oneSided
	glued
	folded
)

// word is the key of the fixed word that tells how.
func (s sidedness) word() string {
	return [...]string{"print_any", "print_long", "print_short", "print_manual", "print_one", "print_glue", "print_fold"}[s]
}

// turned reports whether the printer turns the sheets over.
func (s sidedness) turned() bool { return s == longEdge || s == shortEdge }

// jointSides is how documents go through the printer as one file: on one side if some need that, and none needs two.
func jointSides(documents []*Document) sidedness {
	joint := eitherWay
	for _, d := range documents {
		if d.sides.turned() {
			return eitherWay
		}
		if d.sides != eitherWay {
			joint = oneSided
		}
	}
	return joint
}

func sidesOf(r impose.Result, o impose.Options) sidedness {
	switch {
	case r.TwoSided && o.Duplex == impose.ShortEdge:
		return shortEdge
	case r.TwoSided && o.Duplex == impose.Manual:
		return byHand
	case r.TwoSided:
		return longEdge
	case r.Folded:
		return folded
	case r.Glued:
		return glued
	}
	return oneSided
}
