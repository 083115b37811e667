package press

import (
	"cmp"
	"slices"
	"strings"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/notation"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/impose"
	"playproof/render/text"
)

// layout lays a book out on pages of a size, in the edition's ink.
func (j *job) layout(b book.Book, size draw.Size, pos diag.Pos) []draw.Page {
	pages, faults := book.Layout(b, size, j.Drawn.Setter)
	j.report(pos, faults, nil)
	return j.inks.Pages(pages)
}

// book prints a book, as a booklet if the settings say so.
func (j *job) book(b *compose.Book) *Document {
	d := &Document{PDF: b.Of.PDF(), Title: b.Name, Book: b}
	settings := j.Settings(nil)
	if settings.Booklet {
		j.fold(d, settings)
	} else {
		j.spread(d, settings)
	}
	return d
}

// leaves are a book's own pages, in the order of reading. usual is their size if the book has none.
// A back cover's number is a multiple of multiple.
func (j *job) leaves(b *compose.Book, usual draw.Size, multiple int) []draw.Page {
	settings := j.Settings(nil)
	bound := j.Drawn.Bound(b, compose.Binding{Booklet: settings.Booklet, LargePrint: settings.LargePrint, Multiple: multiple})
	return j.layout(bound, cmp.Or(draw.Size(b.Of.Size), usual), b.Of.Source.Pos)
}

// spread prints each page of a book on a side of its own.
func (j *job) spread(d *Document, settings game.Print) {
	of, paper := d.Book.Of, j.Paper.Size()
	size := cmp.Or(draw.Size(of.Size), paper)
	if !fitsOn(size, paper) {
		paper = draw.Size{W: paper.H, H: paper.W}
	}
	if !fitsOn(size, paper) {
		j.tooLarge(of, j.Paper.Title(), j.Paper.Size())
		return
	}
	multiple := 1
	if of.Facing {
		multiple = 2
		d.sides = longEdge
	}
	if of.Facing && paper.W > paper.H {
		d.sides = shortEdge
	}
	d.Pages = j.leaves(d.Book, paper, multiple)
	if size == paper {
		return
	}
	d.Leaves = d.Pages
	d.Pages = make([]draw.Page, len(d.Leaves))
	for i, leaf := range d.Leaves {
		d.Pages[i] = centred(size, paper, settings.Options(j.Paper)).page(leaf)
	}
	if !fills(size, paper) {
		d.Advice = j.words.Word("make_pages")
	}
}

// fold prints a book as a booklet.
func (j *job) fold(d *Document, settings game.Print) {
	const pagesOnSheet = 4
	of, half, o := d.Book.Of, j.Paper.Half(), settings.Options(j.Paper)
	size, rtl := cmp.Or(draw.Size(of.Size), half), j.Drawn.Setter.RTL()
	if !fitsOn(size, half) {
		j.tooLarge(of, "a booklet from "+j.Paper.Title(), half)
		return
	}
	d.Leaves = j.leaves(d.Book, half, pagesOnSheet)
	d.Advice = j.words.Word("make_booklet")
	pages := d.Leaves
	if !fills(size, half) {
		pages = make([]draw.Page, len(d.Leaves))
		for i, leaf := range d.Leaves {
			pages[i] = atFold(size, half, (i%2 == 0) != rtl, o).page(leaf)
		}
		d.Advice = slices.Concat(d.Advice, []text.Span{{Text: " "}}, j.words.Word("make_pages"))
	}
	result, err := impose.Booklet(pages, rtl, o)
	j.report(of.Source.Pos, result.Faults, err)
	d.Pages = result.Pages
	d.sides = sidesOf(result, o)
}

func (j *job) tooLarge(b *game.Book, paper string, most draw.Size) {
	fault := diag.DoesNotFitPaper.Errorf(b.At("size"), "pages of %s do not fit %s, which holds %s", notation.Size(draw.Size(b.Size)), paper, notation.Size(most))
	j.faults.Add(fault.WithHint("pages are never scaled: name a larger paper with --paper or under print:, or leave size out to fill any paper"))
}

// linkedTogether lets several books stand in one PDF: each one's anchors get its file's name before them,
// and the links to those books stay within the PDF.
func linkedTogether(documents []*Document) []*Document {
	var files []string
	for _, d := range documents {
		if d.Book != nil {
			files = append(files, d.PDF.File())
		}
	}
	if len(files) < 2 {
		return documents
	}
	linked := slices.Clone(documents)
	for i, d := range documents {
		if d.Book != nil {
			linked[i] = d.linkedWith(files)
		}
	}
	return linked
}

func (d *Document) linkedWith(files []string) *Document {
	lead := func(target string) string {
		if strings.HasPrefix(target, "#") {
			return "#" + d.PDF.File() + target
		}
		if file, _, _ := strings.Cut(target, "#"); slices.Contains(files, file) {
			return "#" + target
		}
		return target
	}
	linked := *d
	linked.Pages = slices.Clone(d.Pages)
	for i := range linked.Pages {
		page := &linked.Pages[i]
		page.Items = relinked(page.Items, lead)
		page.Anchors = slices.Clone(page.Anchors)
		for j, anchor := range page.Anchors {
			page.Anchors[j].Name = d.PDF.File() + "#" + anchor.Name
		}
	}
	return &linked
}

// relinked is a copy of items whose links lead elsewhere.
func relinked(items []draw.Item, lead func(target string) string) []draw.Item {
	copied := slices.Clone(items)
	for i, item := range items {
		switch item := item.(type) {
		case *draw.Link:
			link := *item
			link.Target = lead(item.Target)
			copied[i] = &link
		case *draw.Group:
			group := *item
			group.Items = relinked(item.Items, lead)
			copied[i] = &group
		}
	}
	return copied
}
