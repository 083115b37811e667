package prose

import (
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lang/markup"
	"playproof/internal/source/data"
	"playproof/render/text"
)

// Keyword is a word of the game that has one look wherever it is printed.
type Keyword struct {
	Name string
	Look Look
	// Words are the forms that take the look without a tag, with commas between them. They are translated as one text.
	Words data.Text
}

func (l *Looks) keyword(name string) *Keyword {
	for i := range l.Keywords {
		if strings.EqualFold(l.Keywords[i].Name, name) {
			return &l.Keywords[i]
		}
	}
	return nil
}

// Forms are those of all keywords, in the source's language and in the reader's.
type Forms struct{ source, target forms }

// KeywordForms translates the keywords' words, for the writer's Forms.
func (w *Writer) KeywordForms(faults *diag.List) Forms {
	all := Forms{source: forms{}, target: forms{}}
	for i := range w.Keywords {
		keyword := &w.Keywords[i]
		all.source.add(keyword, keyword.Words.Text, false)
		if w.Translator == nil || keyword.Words.Text == "" {
			continue
		}
		where := "the forms of the keyword " + keyword.Name + ": list all that your texts use, with commas between them; * stands for any ending"
		source := Passage{Text: keyword.Words.Text, Pos: keyword.Words.Pos, Where: where, Plain: true}
		translated, ok := w.Translator.Translate(source, faults)
		if !ok {
			translated = keyword.Words
		}
		isMadeUp := ok && translated.Pos == source.Pos // a translator's text is in a file of its own
		all.target.add(keyword, translated.Text, isMadeUp)
	}
	return all
}

// formsIn gives the keywords' forms in the source's language or the target's.
func (w *Writer) formsIn(locale *Locale) forms {
	if locale == w.Source {
		return w.Forms.source
	}
	return w.Forms.target
}

// words adds text in some language, and gives the keywords in it their looks.
func (p *passage) words(span text.Span, look markup.Token, locale *Locale) {
	known := p.formsIn(locale)
	if len(known) == 0 || !p.in.Keywords || look.Marks&text.Code != 0 {
		p.add(span, look)
		return
	}
	whole, at := span.Text, 0
	for found := known.next(whole, at); found.of != nil; found = known.next(whole, at) {
		if found.from > at {
			p.add(text.Span{Text: whole[at:found.from], Pos: span.Pos}, look)
		}
		keyword := text.Span{Text: whole[found.from:found.to], Pos: span.Pos}
		p.style(&keyword, look.Style) // a tag's colour wins
		found.of.Look.apply(&keyword)
		p.add(keyword, look)
		at = found.to
	}
	if at < len(whole) {
		p.add(text.Span{Text: whole[at:], Pos: span.Pos}, look)
	}
}

// keywordsIn lists the keywords that a text has, by a tag or by one of their forms.
func (p *passage) keywordsIn(paragraphs []markup.Paragraph, locale *Locale) (found []*Keyword) {
	known := p.formsIn(locale)
	for _, paragraph := range paragraphs {
		for _, token := range paragraph.Tokens {
			for tag := token.Style; tag != nil; tag = tag.Outer {
				for _, name := range tag.Names {
					found = append(found, p.keyword(name))
				}
			}
			if token.Kind != markup.Words || !p.in.Keywords {
				continue
			}
			for m := known.next(token.Text, 0); m.of != nil; m = known.next(token.Text, m.to) {
				found = append(found, m.of)
			}
		}
	}
	return slices.DeleteFunc(found, func(k *Keyword) bool { return k == nil })
}

// checkKeywords notes a keyword of the source that has no look in the translation.
func (p *passage) checkKeywords(source, translation []markup.Paragraph) {
	if len(p.Keywords) == 0 {
		return
	}
	kept := p.keywordsIn(translation, p.Target)
	for _, keyword := range p.keywordsIn(source, p.Source) {
		if slices.Contains(kept, keyword) {
			continue
		}
		hint := "put <" + keyword.Name + "> and </" + keyword.Name + "> around its word"
		if keyword.Words.Text != "" {
			hint += `, or add the word's form to the translation of "` + keyword.Words.Text + `"`
		}
		p.in.Faults.Add(diag.KeywordLost.Notef(p.pos, "no word of this translation has the look of the keyword %s", keyword.Name).WithHint(hint))
	}
}
