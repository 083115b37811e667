package press

import (
	"slices"
	"strings"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/impose"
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
	settings, pos := j.Settings(nil), b.Of.Source.Pos
	if !settings.Booklet {
		d.Pages = j.layout(b.Book, j.Paper.Size(), pos)
		return d
	}
	o := settings.Options(j.Paper)
	d.Leaves = j.layout(b.Book, j.Paper.Half(), pos)
	result, err := impose.Booklet(d.Leaves, j.Drawn.Setter.RTL(), o)
	j.report(pos, result.Faults, err)
	d.Pages = result.Pages
	d.sides = sidesOf(result, o)
	d.Advice = j.words.Word("make_booklet")
	return d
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
