// Package prose turns what a designer wrote into rich text in one language: it translates,
// reads the markup, works out the expressions and finds the icons.
package prose

import (
	"strings"
	"sync"
	"sync/atomic"
	"unicode"

	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/lang/markup"
	"playproof/internal/load/assets"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/text"
)

// Passage is one text that players read, in the source language.
type Passage struct {
	Text  string
	Pos   diag.Pos
	Where string // for translators
	Word  string // its key, if it is one of the fixed words
	Plain bool   // it is printed as it is, not read as markup
	Drawn bool   // it stands in a picture, and is Plain
	Keep  string // what an expression will replace in it, one marker to a line
}

// Markers lists the parts of the text that stand for values, which its translation must have too.
func (p Passage) Markers() (markers []string) {
	for line := range strings.Lines(p.Keep) {
		marker := strings.TrimSuffix(line, "\n")
		if strings.TrimSpace(marker) != "" && strings.Contains(p.Text, marker) {
			markers = append(markers, marker)
		}
	}
	return markers
}

// Translator sees every passage with words in it, from any goroutine.
type Translator interface {
	// Translate gives the translation and its place, or false to print the source.
	Translate(p Passage, faults *diag.List) (data.Text, bool)
}

// Writer writes one language of one game. It is safe for concurrent use.
type Writer struct {
	Source, Target *Locale
	Translator     Translator // nil in the source language
	Words          data.Value // the game's own, and its replacements for the fixed words
	Formulas       *formula.Cache
	Art            *assets.Art
	Looks
	Forms Forms

	excess  atomic.Int64 // bytes beyond freeText
	printed sync.Map     // source texts to their translations
	parsed  sync.Map     // texts without faults to their paragraphs
}

// Context is where a text stands.
type Context struct {
	Scope   *formula.Scope
	Where   string     // for translators, such as `card "fireball"`
	Faults  *diag.List // of the piece or the page that the text is on
	Setting markup.Setting
	Spoken  bool // a screen reader may read it, so its icons need names
	// Keywords is set where their forms take their looks without a tag: in running text, and not in titles.
	Keywords    bool
	Placeholder template.Placeholder // for an icon or a picture that is missing
	Written     Written              // may be nil
	depth       int                  // how many texts have been placed in one another to get here
}

// Paragraphs writes a text field. In it, `{{ body }}` and `{{ words.key }}` place that text with its
// markup; what any other expression gives is plain, and so is all that a card's field refers to.
func (w *Writer) Paragraphs(source data.Text, in Context) []text.Paragraph {
	return w.write(Passage{Text: source.Text, Pos: source.Pos}, in, "")
}

// Spans writes a text that must be one paragraph; further ones follow on new lines.
func (w *Writer) Spans(source data.Text, in Context) []text.Span {
	return Join(w.Paragraphs(source, in))
}

// Join runs paragraphs together, each on a new line.
func Join(paragraphs []text.Paragraph) (spans []text.Span) {
	for i, p := range paragraphs {
		if i > 0 {
			spans = append(spans, text.Span{Text: "\n"})
		}
		if p.Marker != "" {
			spans = append(spans, text.Span{Text: p.Marker + " "})
		}
		spans = append(spans, p.Spans...)
	}
	return spans
}

// Plain is the words of spans.
func Plain(spans []text.Span) string {
	var b strings.Builder
	for _, span := range spans {
		b.WriteString(span.Text)
	}
	return strings.Join(strings.Fields(b.String()), " ")
}

// passage is a text being written.
type passage struct {
	*Writer
	in     Context
	pos    diag.Pos
	locale *Locale // of its words, which is the source's where it has no translation
	out    []text.Paragraph
	named  data.Text // the longest translated name in the expression being printed
	size   int       // bytes so far
}

func (w *Writer) write(source Passage, in Context, field string) []text.Paragraph {
	if in.Faults.Full() {
		return nil
	}
	p := passage{Writer: w, in: in, pos: source.Pos, locale: w.Source}
	paragraphs, faults := w.parse(source.Text, in)
	if w.Translator != nil && hasWords(paragraphs) {
		source.Where = in.Where
		if field != "" {
			source.Where = field + " of " + in.Where
		}
		if translated, ok := w.Translator.Translate(source, in.Faults); ok {
			w.remember(data.Text{Text: source.Text, Pos: source.Pos}, translated)
			p.pos = translated.Pos
			p.locale = w.Target
			original := paragraphs
			paragraphs, faults = w.parse(translated.Text, in)
			p.checkKeywords(original, paragraphs)
		}
	}
	for _, fault := range faults {
		in.Faults.AddError(p.pos, fault)
	}
	for _, paragraph := range paragraphs {
		p.out = append(p.out, text.Paragraph{Marker: paragraph.Marker, Spans: make([]text.Span, 0, len(paragraph.Tokens))})
		for _, token := range paragraph.Tokens {
			if !in.Faults.Full() {
				p.token(token)
			}
		}
	}
	return p.out
}

// parse remembers the outermost texts of pieces, since a template's come again for every card.
func (w *Writer) parse(source string, in Context) ([]markup.Paragraph, []diag.Fault) {
	in.Setting.Names = &w.Looks
	if in.depth > 0 || in.Setting.Links {
		return in.Setting.Parse(source)
	}
	if known, ok := w.parsed.Load(source); ok {
		return known.([]markup.Paragraph), nil
	}
	paragraphs, faults := markup.Setting{Names: &w.Looks}.Parse(source)
	if len(faults) == 0 {
		w.parsed.Store(source, paragraphs)
	}
	return paragraphs, faults
}

// HasWords reports whether a Translator would be asked for this passage.
func (p Passage) HasWords() bool {
	paragraphs, _ := markup.Parse(p.Text)
	return hasWords(paragraphs)
}

// hasWords reports whether there is anything to translate: not just numbers, placeholders or an address.
func hasWords(paragraphs []markup.Paragraph) bool {
	for _, p := range paragraphs {
		for _, token := range p.Tokens {
			if token.Kind == markup.Words && isWords(token.Text) || token.Kind == markup.Formula && formula.HasWords(token.Text) {
				return true
			}
		}
	}
	return false
}

func isWords(s string) bool {
	address := strings.Contains(s, "://") && !strings.Contains(strings.TrimSpace(s), " ")
	return !address && strings.ContainsFunc(s, unicode.IsLetter)
}

// Texts placed in texts could otherwise multiply without end.
const (
	freeText  = 2000    // bytes of each passage
	maxExcess = 4 << 20 // beyond those, in one language
)

// makeRoom counts more bytes, and reports whether they are within the limit.
func (p *passage) makeRoom(size int) bool {
	p.size += size
	if p.size <= freeText {
		return true
	}
	excess := p.excess.Add(int64(min(size, p.size-freeText)))
	return excess <= maxExcess
}

func (p *passage) add(span text.Span, look markup.Token) {
	size := len(span.Text) + 4
	if !p.makeRoom(size) {
		p.in.Faults.Add(diag.Limit.Errorf(p.pos, "with this text, the game's long texts come to more than %d MB once they are filled in", maxExcess>>20).Final())
		return
	}
	span.Marks |= look.Marks
	p.style(&span, look.Style)
	span.Pos = span.Pos.Or(p.pos)
	if look.Link != "" {
		span.Link = look.Link
	}
	last := &p.out[len(p.out)-1]
	last.Spans = append(last.Spans, span)
}

func (p *passage) token(token markup.Token) {
	switch token.Kind {
	case markup.Words:
		p.words(text.Span{Text: token.Text}, token, p.locale)
	case markup.Icon:
		if strings.Contains(token.Text, " ") && !p.Art.HasIcon(token.Text) { // words in braces
			p.add(text.Span{Text: "{" + token.Text + "}"}, token)
			return
		}
		p.picture(p.Art.Icon, token.Text, token)
	case markup.Picture:
		p.picture(p.Art.Picture, token.Text, token)
	case markup.Formula:
		p.formula(token)
	}
}

func (p *passage) picture(find Finder, name string, look markup.Token) {
	picture, _ := p.Picture(find, data.Text{Text: name, Pos: p.pos}, p.in.Placeholder, p.in.Faults)
	if picture == nil {
		return
	}
	if p.in.Spoken {
		picture = namedIcon{picture, iconName(name, look.Image)}
	}
	p.add(text.Span{Icon: picture, IconHeight: float32(p.height(picture, look))}, look)
}

// height is what an <img> within a line asks for, in points, or 0.
func (p *passage) height(picture draw.Art, look markup.Token) float64 {
	const largest = 50 * draw.MM
	if look.Image == nil || look.Image.Width+look.Image.Height+look.Image.Share == 0 {
		return 0
	}
	size := picture.Frame(draw.Black).Size
	height := look.Image.Height
	if width := max(look.Image.Width, look.Image.Share*largest); width > 0 {
		height = width * size.H / size.W
	}
	most := largest * min(size.H/size.W, 1)
	if height > most+0.01 || look.Image.Share > 0 {
		p.in.Faults.Add(diag.PictureScaled.Warnf(p.pos, "within a line or a cell, a picture is at most %.0f mm wide and high, and a percentage is of that", largest/draw.MM).
			Near(look.Text).WithHint("give it a smaller width in pixels, or a paragraph of its own"))
		return min(height, most)
	}
	return height
}

// remember files a translation under its source's place, which may have one of its own, and under its words.
func (w *Writer) remember(source, translated data.Text) {
	w.printed.LoadOrStore(source, translated)
	w.printed.LoadOrStore(source.Text, translated)
}

// Known is a text in the reader's language if it has been printed in it, and otherwise as it is.
// Unlike writing it, this neither reports faults nor asks for a translation.
func (w *Writer) Known(source data.Text) data.Text {
	for _, key := range []any{source, source.Text} {
		if translated, ok := w.printed.Load(key); ok {
			return translated.(data.Text)
		}
	}
	return source
}
