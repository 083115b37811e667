package markup

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"playproof/internal/diag"
	"playproof/render/text"
)

// walker flattens goldmark's trees into tokens.
type walker struct {
	setting Setting
	tags    map[*ast.RawHTML]*tag
	open    []openTag
	style   *Style // of those
	faults  []diag.Fault

	source []byte  // of the block at hand
	tokens []Token // so far
	lifted bool    // a picture has just been left out, and the space after it goes too
}

func newWalker(s Setting, blocks []*block) *walker {
	w := &walker{setting: s, style: s.Within}
	hasTags := func(b *block) bool { return bytes.IndexByte(b.source, '<') >= 0 }
	if s.carried == nil && !slices.ContainsFunc(blocks, hasTags) {
		return w
	}
	w.tags = map[*ast.RawHTML]*tag{}
	opened, closed := s.carried.copies()
	tags := slices.Clone(opened)
	for _, b := range blocks {
		tags = append(tags, b.tags(w.tags)...)
	}
	findPartners(append(tags, closed...))
	for _, t := range opened {
		w.openTag(t)
	}
	w.faults = nil // those tags are reported where they stand
	return w
}

func (w *walker) report(fault diag.Fault) { w.faults = append(w.faults, fault) }

func (w *walker) block(b *block) []Token {
	w.source = b.source
	if b.tree == nil {
		w.tokens = nil
		w.add(Words, string(b.source), Token{})
	} else {
		w.tokens = make([]Token, 0, b.parts())
		w.children(b.tree, Token{})
	}
	w.open = slices.DeleteFunc(w.open, func(t openTag) bool { return t.partner == nil })
	w.restyle()
	return w.tokens
}

func (w *walker) children(parent ast.Node, look Token) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		w.node(node, look)
	}
}

func (w *walker) node(node ast.Node, look Token) {
	switch node := node.(type) {
	case *ast.Text:
		w.text(node, look)
	case *placeholder:
		w.add(node.kind, node.text, look)
	case *unclosed:
		w.report(errUnclosed)
	case *math:
		w.report(diag.TeXAsTyped.Warnf(diag.Pos{}, "TeX is not typeset, so this is printed as typed").
			Near(node.text).WithHint("write it with signs such as × and ½, <sub> and <sup>, or as a picture"))
		w.add(Words, node.text, look)
	case *attributes:
		w.attributes(node)
	case *ast.RawHTML:
		w.tag(w.tags[node], look)
	case *ast.Image:
		w.picture(Unescape(node.Destination), w.markdownImage(node), look)
	case *ast.AutoLink:
		w.autoLink(node, look)
	case *ast.Link:
		w.link(node, look)
	case *brackets:
		w.add(Words, "[", look)
		w.children(node, look)
		w.add(Words, "]", look)
	case *ast.CodeSpan:
		look.Marks |= text.Code
		w.children(node, look)
	case *emphasis:
		w.emphasis(node, look)
	default:
		w.children(node, look)
	}
}

func (w *walker) text(node *ast.Text, look Token) {
	words := node.Value(w.source)
	if node.IsRaw() {
		w.add(Words, strings.ReplaceAll(string(words), "\n", " "), look)
	} else {
		w.checkEscapes(node.Segment.Start, node.Segment.Stop)
		w.add(Words, Unescape(words), look)
	}
	if node.HardLineBreak() && !w.setting.Links {
		w.report(idleBackslash("at the end of a line").Near("\\\n"))
	}
	endsLine := node.SoftLineBreak() || node.HardLineBreak()
	if endsLine && !w.afterBreakTag(node) {
		w.add(Words, "\n", look)
	}
}

// afterBreakTag reports whether a line ends in <br>, which has broken it already.
func (w *walker) afterBreakTag(node *ast.Text) bool {
	previous, ok := node.PreviousSibling().(*ast.RawHTML)
	return ok && node.Segment.IsEmpty() && w.tags[previous].Data == "br"
}

// plain is the words within a node.
func (w *walker) plain(node ast.Node) string {
	inner := walker{setting: w.setting, tags: w.tags, source: w.source}
	inner.children(node, Token{})
	var words strings.Builder
	for _, token := range inner.tokens {
		words.WriteString(token.Text)
	}
	return words.String()
}

func (w *walker) autoLink(node *ast.AutoLink, look Token) {
	address := string(node.URL(w.source))
	if node.AutoLinkType == ast.AutoLinkEmail {
		address = "mailto:" + address
	}
	look.Link = w.target(address, true)
	w.add(Words, string(node.Label(w.source)), look)
}

func (w *walker) link(node *ast.Link, look Token) {
	address := Unescape(node.Destination)
	words := w.plain(node)
	look.Link = w.target(address, words == address)
	w.checkTitle(Unescape(node.Title))
	if !node.HasChildren() && look.Link != "" && w.setting.Links {
		w.report(diag.IdleMarkup.Notef(diag.Pos{}, "the link to %.80s has no words, so nothing of it is printed", address).Near("[]("))
	}
	w.children(node, look)
}

func (w *walker) emphasis(node *emphasis, look Token) {
	if node.guess != "" {
		w.report(diag.StarsAsItalics.Notef(diag.Pos{}, "the stars in %.60q are read as italics", node.guess).Near(node.guess).
			WithHint(`if they multiply, write \* or ×`))
	}
	look.Marks |= node.marks
	w.children(node, look)
}

// attributes leaves a list out, and with it the space before one that ends its line.
func (w *walker) attributes(node *attributes) {
	last := len(w.tokens) - 1
	if node.NextSibling() == nil && last >= 0 && w.tokens[last].Kind == Words {
		w.tokens[last].Text = strings.TrimRight(w.tokens[last].Text, " ")
	}
}

// atSpace reports whether the text so far is empty or ends in a space.
func (w *walker) atSpace() bool {
	return len(w.tokens) == 0 || strings.HasSuffix(w.tokens[len(w.tokens)-1].Text, " ")
}

func (w *walker) add(kind Kind, content string, look Token) {
	const longestToken = 2000 // joining more would copy it again and again
	if w.lifted && w.atSpace() {
		content = strings.TrimLeft(content, " \n")
	}
	w.lifted = w.lifted && content == ""
	if content == "" && kind == Words {
		return
	}
	for _, tag := range w.open {
		look.Marks |= tag.marks
		if tag.link != "" {
			look.Link = tag.link
		}
	}
	look.Style = w.style
	if len(w.tokens) > 0 && kind == Words {
		last := &w.tokens[len(w.tokens)-1]
		if strings.HasSuffix(last.Text, "\n") {
			content = strings.TrimLeft(content, " ")
		}
		looksAlike := last.Kind == Words && last.Marks == look.Marks && last.Link == look.Link && last.Style == look.Style
		if looksAlike && len(last.Text) < longestToken {
			last.Text += content
			return
		}
	}
	look.Kind = kind
	look.Text = content
	w.tokens = append(w.tokens, look)
}
