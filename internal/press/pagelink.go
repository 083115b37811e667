package press

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/rulebook"
	"playproof/internal/source/data"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/text"
)

const (
	plainPasses = 4 // after these, the numbers are thought to go round in a circle
	mostPasses  = 12
)

// pageFinder fills in the page numbers that links print. A number takes room, and so may move the heading that it
// points to, in its own book or another. The books are therefore laid out until every number is true.
type pageFinder struct {
	*job
	books   []*compose.Book
	pages   map[string]int // by a PDF's name and an anchor, as in "rulebook.pdf#combat"
	printed []pageLink     // in this pass
	padding string         // after each number, to break a circle
}

// pageLink is a number as it was printed.
type pageLink struct {
	target string
	page   int
	pos    diag.Pos
}

// numbered is the drawn books with the page numbers that their links print, when leaves lays each one out.
func (j *job) numbered(leaves func(*job, *compose.Book) []draw.Page) []*compose.Book {
	if !slices.ContainsFunc(j.Drawn.Books, printsPages) {
		return j.Drawn.Books
	}
	f := &pageFinder{job: j, books: j.Drawn.AllBooks(j.ctx), pages: map[string]int{}}
	for i, b := range f.books {
		if b.Of.LinkPages {
			f.books[i] = withSpans(b, f.withPages)
		}
	}
	var filled []*compose.Book
	for pass := 1; pass <= mostPasses; pass++ {
		if pass > plainPasses {
			f.padding += "\u202f"
		}
		filled = f.fill()
		f.find(filled, leaves)
		if j.done() || !slices.ContainsFunc(f.printed, f.isWrong) {
			break
		}
	}
	f.check()
	return filled[:len(j.Drawn.Books)]
}

func printsPages(b *compose.Book) bool {
	found := b.Of.LinkPages
	withSpans(b, func(spans []text.Span) []text.Span {
		found = found || slices.ContainsFunc(spans, isPageNumber)
		return spans
	})
	return found
}

// withPages adds the fixed words for its page after each link to a heading, unless it prints that by itself.
func (f *pageFinder) withPages(spans []text.Span) (all []text.Span) {
	for len(spans) > 0 {
		link := spans[0].Link
		length := slices.IndexFunc(spans, func(s text.Span) bool { return s.Link != link })
		if length < 0 {
			length = len(spans)
		}
		words := spans[:length]
		all = append(all, words...)
		if !slices.ContainsFunc(words, isPageNumber) {
			all = append(all, f.pageWords(words[length-1])...)
		}
		spans = spans[length:]
	}
	return all
}

func isPageNumber(s text.Span) bool { return s.Text == prose.PageNumber }

// pageWords is what follows a link, such as " (p. 7)". Those to the web, to a book's top and to a footnote get nothing.
func (f *pageFinder) pageWords(link text.Span) []text.Span {
	file, anchor, _ := strings.Cut(link.Link, "#")
	if anchor == "" || anchor == book.Top || rulebook.IsFootnote(anchor) {
		return nil
	}
	key, values := "link_page", code("page", prose.PageNumber)
	if file != "" {
		other := slices.IndexFunc(f.books, func(b *compose.Book) bool { return b.Of.PDF().File() == file })
		if other < 0 {
			return nil
		}
		key = "link_book_page"
		values = values.With("book", data.Value{Kind: data.Code, Text: prose.Plain(f.books[other].Name)})
	}
	words := append([]text.Span{{Text: " "}}, f.words.Filled(key, values)...)
	for i := range words {
		words[i].Link = link.Link
		words[i].Pos = link.Pos
	}
	return words
}

// fill prints the pages as they are known so far.
func (f *pageFinder) fill() (filled []*compose.Book) {
	f.printed = nil
	for _, b := range f.books {
		filled = append(filled, withSpans(b, func(spans []text.Span) []text.Span {
			if !slices.ContainsFunc(spans, isPageNumber) {
				return spans
			}
			spans = slices.Clone(spans)
			for i, span := range spans {
				if isPageNumber(span) {
					spans[i].Text = f.number(b, span)
				}
			}
			return spans
		}))
	}
	return filled
}

func (f *pageFinder) number(in *compose.Book, span text.Span) string {
	file, anchor, _ := strings.Cut(span.Link, "#")
	target := cmp.Or(file, in.Of.PDF().File()) + "#" + anchor
	page := f.pages[target]
	if span.Link != "" {
		f.printed = append(f.printed, pageLink{target, page, span.Pos})
	}
	if page == 0 { // not yet known, or the link is broken and has its warning
		return "?"
	}
	return strconv.Itoa(page) + f.padding
}

// find notes the page of each anchor. The faults of these trials are dropped, since the last is laid out again.
func (f *pageFinder) find(books []*compose.Book, leaves func(*job, *compose.Book) []draw.Page) {
	laid := make([][]draw.Page, len(books))
	diag.Gather(f.ctx, len(books), func(ctx context.Context, i int) *diag.List {
		laid[i] = leaves(f.Press.job(ctx, diag.Subject{}), books[i])
		return &diag.List{}
	})
	for i, pages := range laid {
		for number, page := range pages {
			for _, anchor := range page.Anchors {
				f.pages[books[i].Of.PDF().File()+"#"+anchor.Name] = number + 1
			}
		}
	}
}

func (f *pageFinder) isWrong(link pageLink) bool { return link.page != f.pages[link.target] }

func (f *pageFinder) check() {
	for _, link := range f.printed {
		switch {
		case f.done():
		case f.isWrong(link):
			f.faults.Add(diag.UnsettledPage.Errorf(link.pos, "this link's page number moves its heading to another page, whichever is printed").
				WithHint("put <!-- page --> before the heading"))
		case link.page == 0:
			f.faults.Add(diag.BrokenLink.Warnf(link.pos, "this link's page is not known, so ? is printed").
				WithHint("link to a heading or a paragraph that is not in a table"))
		}
	}
}

// leavesOf is a book's own pages, before any are paired for a booklet.
func leavesOf(j *job, b *compose.Book) []draw.Page {
	d := j.book(b)
	if d.Leaves != nil {
		return d.Leaves
	}
	return d.Pages
}
