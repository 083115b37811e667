package prose

import (
	"slices"

	"golang.org/x/text/language"

	"playproof/internal/diag"
	"playproof/internal/lang/markup"
	"playproof/internal/source/data"
	"playproof/render/text"
)

// PageNumber is the whole text of a span that stands for the page that its link leads to.
// Where there are no pages, as on the web, it shows as an arrow.
const PageNumber = "→\u2063"

// asksForPage finds {{ page }} within the words of a link to a place in a book.
func (p *passage) asksForPage(token markup.Token) bool {
	if token.Text != "page" || !p.in.Setting.LeadsToBook(token.Link) {
		return false
	}
	_, taken := p.in.Scope.Lookup("page")
	return !taken
}

func (p *passage) formula(token markup.Token) {
	if p.asksForPage(token) {
		p.add(text.Span{Text: PageNumber}, token)
		return
	}
	f, err := p.Formulas.Compile(token.Text)
	if err != nil {
		p.in.Faults.AddError(p.pos, err)
		return
	}
	inner := p.in
	inner.depth++
	inner.Setting = p.in.Setting.Placed()
	if key, ok := f.Key("words", p.in.Scope); ok && p.in.depth < 2 && p.Words.Get(key).Kind != data.Empty {
		p.place(p.Writer.Word(key, inner), token)
		return
	}
	p.named = data.Text{}
	value, err := f.Print(p.in.Scope, p)
	if err != nil {
		fault := f.Blame(err, p.in.Scope, p.pos)
		if p.locale != p.Source { // the source's expression would have failed in its own language too
			fault.Pos = p.pos
		}
		p.in.Faults.Add(fault)
		return
	}
	if spans, ok := p.in.Written.spans(value); ok {
		p.place([]text.Paragraph{{Spans: spans}}, token)
		return
	}
	path := f.Path()
	_, isNumber := value.Number()
	typed := !isNumber && (value.Kind == data.Scalar || value.Kind == data.Quoted)
	switch {
	case path == nil:
		p.value(value, token, "")
	case path[len(path)-1] == "id" || value.Kind == data.Code:
		p.add(text.Span{Text: value.Text, Pos: value.Pos}, token)
	case len(path) == 2 && path[0] == "words" && typed && p.in.depth < 2:
		p.place(p.Writer.Word(path[1], inner), token)
	case len(path) == 1 && typed && p.in.depth == 0:
		p.place(p.write(Passage{Text: value.Text, Pos: value.Pos}, inner, path[0]), token)
	case len(path) == 1 && value.Kind == data.Scalar && isNumber && p.Translator == nil:
		p.add(text.Span{Text: value.Text, Pos: value.Pos}, token) // as typed
	default:
		p.value(value, token, token.Text)
	}
}

// place sets one text inside another.
func (p *passage) place(paragraphs []text.Paragraph, look markup.Token) {
	for i, paragraph := range paragraphs {
		last := &p.out[len(p.out)-1]
		if i > 0 || paragraph.Marker != "" && len(last.Spans) > 0 {
			p.out = append(p.out, text.Paragraph{Marker: paragraph.Marker})
		} else if paragraph.Marker != "" {
			last.Marker = paragraph.Marker
		}
		last = &p.out[len(p.out)-1]
		last.Spans = slices.Grow(last.Spans, len(paragraph.Spans))
		for _, span := range paragraph.Spans {
			p.add(span, look)
		}
	}
}

// value prints a result as it is. name is set where the value was only named, and so is yet to be translated.
func (p *passage) value(v data.Value, look markup.Token, name string) {
	_, isNumber := v.Number()
	switch {
	case isNumber || p.keepsSpelling(v):
		p.add(text.Span{Text: p.Number(v), Pos: v.Pos}, look)
	case v.Kind == data.Icon:
		p.picture(p.Art.Icon, v.Text, look)
	case v.Kind == data.Map:
		p.in.Faults.Add(diag.BadExpression.Errorf(p.pos, "`%s` is a map, which cannot be printed", look.Text).Near(look.Text).WithHint(diag.Suggest("", v.Names())))
	case v.Kind == data.List:
		for i, item := range v.Items {
			if i > 0 && item.Kind != data.Icon {
				p.add(text.Span{Text: ", "}, look)
			}
			p.value(item, look, name)
		}
	case name != "":
		words := p.translate(Passage{Text: v.Text, Pos: v.Pos, Where: name + " in " + p.in.Where})
		p.words(text.Span{Text: words.Text, Pos: words.Pos}, look, p.Target)
	default:
		p.words(text.Span{Text: v.Text, Pos: p.named.Pos}, look, p.Target)
	}
}

// keepsSpelling reports whether a spreadsheet's number prints as its cell shows it. A translation writes it
// in its own way, unless it is no number in the source's language, as the dice 1,2 are none in English.
func (p *passage) keepsSpelling(v data.Value) bool {
	return v.Shown != "" && (p.Translator == nil || v.IsTwoNumbers() && p.Source.decimal == ".")
}

// translate gives a plain text in the reader's language.
func (p *passage) translate(source Passage) data.Text {
	asItIs := data.Text{Text: source.Text, Pos: source.Pos}
	_, translatedAlready := p.in.Written[source.Text]
	if p.Translator == nil || translatedAlready || !isWords(source.Text) {
		return asItIs
	}
	source.Plain = true
	source.Pos = source.Pos.Or(p.pos)
	if translated, ok := p.Translator.Translate(source, p.in.Faults); ok {
		return translated
	}
	return asItIs
}

// Tag, Word, Number and Plural make a passage a formula.Language.

func (p *passage) Tag() language.Tag { return p.Target.tag }

func (p *passage) Word(source, keep string) string {
	if p.Translator == nil {
		return source
	}
	name := p.translate(Passage{Text: source, Where: "a name in " + p.in.Where, Keep: keep})
	if name.Text != source && len(name.Text) > len(p.named.Text) {
		p.named = name
	}
	return name.Text
}

func (p *passage) Number(number data.Value) string {
	switch {
	case p.keepsSpelling(number):
		return number.Shown
	case p.Translator == nil:
		return p.Source.decimalSign(number.Text)
	}
	return p.Target.Number(number.Text)
}

func (p *passage) Plural(digits string, forms []string) (string, error) {
	return p.locale.plural(digits, forms)
}
