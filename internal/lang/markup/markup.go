// Package markup reads the text of cards, boards and rulebooks: inline Markdown with {icon} and {{ expression }}.
//
// Each character of a text becomes part of a token, or is markup that changes how a token looks, or is named
// in a fault. Where CommonMark would swallow what games print, such as 2*level or <B>, the text wins.
package markup

import (
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lazy"
	"playproof/render/text"
)

// Kind is what a token stands for.
type Kind uint8

const (
	Words   Kind = iota
	Icon         // Text is its name
	Formula      // Text is the expression
	Picture      // Text is its path
)

// Token is a stretch of text in one look, or one placeholder.
type Token struct {
	Kind  Kind
	Marks text.Marks
	Text  string
	Link  string
	Image *Image // of a Picture
	Style *Style // of the innermost tag that gives colours; may be nil
}

// Paragraph is tokens that flow as one, with "\n" for a forced line.
type Paragraph struct {
	Marker string // of a list item
	Tokens []Token
}

// Setting is where a text stands. The zero value is a piece, such as a card.
type Setting struct {
	Links      bool     // it is in a book, where links can be followed
	Attributes bool     // lists such as {:.tip} have been read already, and are left out
	Sides      bool     // and so have pictures that are set to one side
	Shelf      Shelf    // the books that a link may lead to; may be nil
	Names      Names    // may be nil
	Within     *Style   // of the blocks around it; may be nil
	carried    *carried // nil unless a tag reaches into it or out of it
}

// Placed is the setting of a text that an expression places in this one.
func (s Setting) Placed() Setting { return Setting{Links: s.Links, Shelf: s.Shelf, Names: s.Names} }

// Parse reads a text on a piece.
func Parse(source string) ([]Paragraph, []diag.Fault) { return Setting{}.Parse(source) }

// Inline reads a text on a piece, as if it were one paragraph.
func Inline(source string) ([]Token, []diag.Fault) { return Setting{}.Inline(source) }

// Inline reads a text as if it were one paragraph.
func (s Setting) Inline(source string) (tokens []Token, faults []diag.Fault) {
	paragraphs, faults := s.Parse(source)
	for _, p := range paragraphs {
		tokens = append(tokens, p.Tokens...)
	}
	return tokens, faults
}

// special are the characters that can start markup within a line.
const special = "*_{[<`~&\\"

var isSpecial = func() (table [256]bool) {
	for _, c := range []byte(special) {
		table[c] = true
	}
	return table
}()

func hasMarkup[S string | []byte](source S) bool {
	for i := range len(source) {
		if isSpecial[source[i]] {
			return true
		}
	}
	return false
}

// Parse reads a text. A line break is kept, as a spreadsheet shows it; a blank line starts
// a paragraph; lines that start with "- ", "* " or "1. " are list items.
// The faults have no place of their own.
func (s Setting) Parse(source string) ([]Paragraph, []diag.Fault) {
	if s.carried == nil && s.Within == nil && !hasMarkup(source) && !strings.Contains(source, "\n") {
		return []Paragraph{{Tokens: plain(strings.Trim(source, " \t"))}}, nil
	}
	blocks := blocksOf(source)
	for _, b := range blocks {
		if err := b.parse(s); err != nil {
			return nil, diag.Limit.Of(diag.Pos{}, err)
		}
	}
	w := newWalker(s, blocks)
	paragraphs := make([]Paragraph, len(blocks))
	for i, b := range blocks {
		paragraphs[i] = Paragraph{Marker: b.marker, Tokens: w.block(b)}
	}
	return paragraphs, slices.Compact(w.faults)
}

func plain(words string) []Token {
	if words == "" {
		return nil
	}
	return []Token{{Text: words}}
}

var (
	listItem = lazy.Regexp(`^([-*•]|\d{1,2}[.)])[ \t]+\S`)
	bullets  = strings.NewReplacer("-", "–", "*", "•") // a dash stays a dash, in case it was a minus sign
)

// blocksOf cuts a text into paragraphs and list items. A single line is never a list.
func blocksOf(source string) (blocks []*block) {
	if !strings.Contains(source, "\n") {
		return []*block{{source: []byte(strings.Trim(source, " \t"))}}
	}
	var open *block
	for line := range strings.SplitSeq(source, "\n") {
		line = strings.Trim(line, " \t")
		item := listItem().FindStringSubmatch(line)
		switch {
		case line == "":
			open = nil
		case item != nil:
			words := strings.TrimLeft(line[len(item[1]):], " \t")
			open = &block{marker: bullets.Replace(item[1]), source: []byte(words)}
			blocks = append(blocks, open)
		case open == nil:
			open = &block{source: []byte(line)}
			blocks = append(blocks, open)
		default:
			open.source = append(open.source, '\n')
			open.source = append(open.source, line...)
		}
	}
	return blocks
}
