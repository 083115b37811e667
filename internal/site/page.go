package site

import (
	_ "embed"
	"net/url"
	"strings"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/text"
)

var (
	//go:embed page.css
	styleSheet string
	//go:embed page.js
	script string
)

// Our own ids have a dot, as no heading's has.
const contentsID = "site.contents"

// page writes one book in one language.
type page struct {
	markup
	site            *Site
	edition, number int
	drawn           *compose.Drawn
	book            *compose.Book
	cover           *draw.Frame // may be nil
	colors          colors
	fonts           *fonts

	places   int // blocks so far. Their numbers are the same in every language
	headings []heading
}

func (s *Site) newPage(edition, number int) *page {
	drawn := s.editions[edition]
	b := drawn.Books[number]
	own := s.lookOf(drawn, b)
	return &page{
		site: s, edition: edition, number: number, drawn: drawn, book: b,
		cover: own.cover, colors: colorsOf(b, own), fonts: newFonts(drawn.Setter, b.Theme),
	}
}

// write gives the whole page. What stands first in it is known last: the headings, and then the fonts.
func (p *page) write(faults *diag.List) []byte {
	main := p.apart(func() {
		p.open("main", attribute{"id", book.Top})
		p.title()
		p.blocks(p.book.Blocks)
		p.close("main")
	})
	navigation := p.apart(func() {
		p.bar()
		p.contents()
	})
	p.head(prose.Plain(p.drawn.Words(faults).Title()))
	p.WriteString(navigation + main + "<script>\n" + script + "</script>\n</html>\n")
	return p.Bytes()
}

// apart is what write adds to an empty page.
func (p *page) apart(write func()) string {
	defer p.Reset()
	write()
	return p.String()
}

func (p *page) head(game string) {
	direction := "ltr"
	if p.drawn.Setter.RTL() {
		direction = "rtl"
	}
	p.WriteString("<!doctype html>\n")
	p.open("html", attribute{"lang", p.drawn.Edition.Language.Tag.String()}, attribute{"dir", direction})
	p.WriteString("\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n")
	p.open("meta", attribute{"name", "theme-color"}, attribute{"content", css(p.colors.band)})
	p.WriteString("\n<link rel=\"icon\" href=\"data:,\">\n<title>") // or browsers ask a server for one
	p.text(game + " – " + prose.Plain(p.book.Name))
	p.close("title")
	p.WriteString("<style>\n" + p.fonts.css(p.site, p.edition) + p.colors.css() + styleSheet + "</style>\n")
}

// bar stays in view, with the contents and the languages.
func (p *page) bar() {
	p.open("div", class("bar"))
	if len(p.headings) > 0 || len(p.drawn.Books) > 1 {
		p.open("button", attribute{"popovertarget", contentsID})
		p.spans(p.book.ContentsTitle, voice{marks: text.Bold, ink: p.colors.onBand})
		p.close("button")
	}
	if len(p.site.editions) > 1 {
		p.languages()
	}
	p.close("div")
}

func (p *page) languages() {
	p.open("nav", class("languages"))
	for edition, other := range p.site.editions {
		language := other.Edition.Language
		p.open("a", p.linkTo(edition, p.number, ""), attribute{"hreflang", language.Tag.String()}, current(edition == p.edition))
		p.spans([]text.Span{{Text: strings.ToUpper(language.Code)}}, voice{marks: text.Bold})
		p.close("a")
	}
	p.close("nav")
}

func current(is bool) attribute {
	if is {
		return attribute{"aria-current", "page"}
	}
	return attribute{}
}

// contents lists the books, and under this one its chapters and their sections.
func (p *page) contents() {
	p.open("nav", attribute{"id", contentsID}, class("contents"), attribute{"popover", "auto"})
	for number, b := range p.drawn.Books {
		p.entry(b.Name, class("book"), p.linkTo(p.edition, number, book.Top), current(number == p.number))
		if number != p.number {
			continue
		}
		for _, h := range p.headings {
			if h.depth < 2 {
				p.entry(h.Spans, class([...]string{"chapter", "section"}[h.depth]), attribute{"href", fragment(h.id)})
			}
		}
	}
	p.close("nav")
}

func (p *page) entry(spans []text.Span, attributes ...attribute) {
	p.open("a", attributes...)
	p.spans(spans, voice{ink: p.colors.ink, unlinked: true})
	p.close("a")
	p.fonts.use(voice{marks: text.Bold}, prose.Plain(spans)) // as the style sheet has some
}

// linkTo leads to a page, at an anchor if there is one.
func (p *page) linkTo(edition, number int, anchor string) attribute {
	to := address(p.edition, p.site.pagePath(edition, number))
	if anchor != "" {
		to += fragment(anchor)
	}
	return attribute{"href", to}
}

func fragment(anchor string) string { return (&url.URL{Fragment: anchor}).String() }

func (p *page) title() {
	b, onBand := p.book, p.colors.onBand
	p.open("header")
	if p.cover != nil {
		p.ornament("cover", p.cover)
	} else if b.Cover != nil {
		p.ornament("motif", b.Cover)
	}
	p.line("h1", b.Title, voice{family: headingFamily, marks: text.Bold, ink: onBand})
	if len(b.Subtitle) > 0 {
		p.line("p", b.Subtitle, voice{ink: onBand})
	}
	if len(b.Facts) > 0 {
		p.open("ul")
		for _, fact := range b.Facts {
			p.line("li", fact, voice{marks: text.Bold, ink: onBand})
		}
		p.close("ul")
	}
	p.close("header")
}
