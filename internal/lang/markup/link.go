package markup

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	gmtext "github.com/yuin/goldmark/text"

	"playproof/internal/diag"
	"playproof/internal/lazy"
)

var (
	// onWeb matches the only addresses that become links to the outside: no script, and no file of the reader's.
	onWeb = lazy.Regexp(`(?i)^(?:(?:https?|ftps?)://|(?:mailto|tel):)\S`)
	// hasAddress matches what was meant as an address, whether or not it can be followed.
	hasAddress = lazy.Regexp(`(?i)^(?:\w+://|www\.|javascript:)`)
	twoLetters = lazy.Regexp(`\pL\pL|[\p{Han}\p{Hangul}]|\{|!\[`)
)

// Shelf knows a game's books. It must be comparable.
type Shelf interface {
	// Has reports whether an address, such as reference.md#terms, names one's file.
	Has(address string) bool
}

// brackets is what CommonMark takes for a link's words, and a game does not. What follows it is text too.
type brackets struct{ own }

// linkParser leaves [2](gold) as it is typed.
type linkParser struct{ parser.InlineParser }

func (p linkParser) Parse(parent ast.Node, reader gmtext.Reader, pc parser.Context) ast.Node {
	line, at := reader.Position()
	if bytes.HasPrefix(reader.Source()[at.Start:], []byte("](")) {
		withinLimit := blockOf(pc).countMark()
		if !withinLimit {
			return nil
		}
	}
	node := p.InlineParser.Parse(parent, reader, pc)
	link, ok := node.(*ast.Link)
	if !ok {
		return node
	}
	words := reader.Source()[min(max(link.Pos(), 0), at.Start):at.Start]
	if blockOf(pc).setting.isLink(words, Unescape(link.Destination)) {
		return link
	}
	reader.SetPosition(line, at)
	reader.Advance(len("]"))
	typed := &brackets{}
	for link.HasChildren() {
		typed.AppendChild(typed, link.FirstChild())
	}
	return typed
}

func (p linkParser) CloseBlock(parent ast.Node, reader gmtext.Reader, pc parser.Context) {
	p.InlineParser.(parser.CloseBlocker).CloseBlock(parent, reader, pc)
}

func (s Setting) isLink(words []byte, address string) bool {
	if onWeb().MatchString(address) || hasAddress().MatchString(address) {
		return true
	}
	return s.Links && (strings.ContainsAny(address, "#./:") || twoLetters().Match(words))
}

// addressParser takes <https://example.org> for a link, but not <cost:2>.
type addressParser struct{ parser.InlineParser }

func (p addressParser) Parse(parent ast.Node, reader gmtext.Reader, pc parser.Context) ast.Node {
	link, ok := p.InlineParser.Parse(parent, reader, pc).(*ast.AutoLink)
	if !ok {
		return nil
	}
	address := link.URL(reader.Source())
	if link.AutoLinkType != ast.AutoLinkEmail && !onWeb().Match(address) && !hasAddress().Match(address) {
		return nil
	}
	return link
}

// LeadsToBook reports whether an address is that of a place in this book or another.
func (s Setting) LeadsToBook(address string) bool {
	inBook := s.Links && strings.HasPrefix(address, "#")
	return inBook || address != "" && s.Shelf != nil && s.Shelf.Has(address)
}

// target is where a link leads, or "" if it can lead nowhere. shown says that its words are the address.
// Paper shows nothing of a link, so an address that cannot be followed either is named in a note.
func (w *walker) target(address string, shown bool) string {
	address = strings.TrimSpace(address)
	leadsOn := onWeb().MatchString(address) || w.setting.LeadsToBook(address)
	switch {
	case shown:
	case !leadsOn:
		w.report(diag.LinkAsText.Notef(diag.Pos{}, "a reader cannot follow the link to %.80q, so only its words are printed", address).Near(address).
			WithHint(`links lead to the web or to a rulebook's #heading; to print the brackets and the address, write \[`))
	case !w.setting.Links:
		w.report(diag.LinkAsText.Notef(diag.Pos{}, "the address %.80s is not printed, only the words of its link", address).Near(address).
			WithHint("if players need the address, write it out"))
	}
	if !leadsOn {
		return ""
	}
	return address
}

// checkTitle notes the words that a browser shows while the pointer rests on a link.
func (w *walker) checkTitle(title string) {
	if strings.TrimSpace(title) != "" {
		w.report(diag.IdleMarkup.Notef(diag.Pos{}, "the title %.60q of this link is not printed", title).Near(title).
			WithHint("if players need it, put it among the link's words"))
	}
}
