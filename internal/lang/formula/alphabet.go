package formula

import (
	"sync"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
	"golang.org/x/text/cases"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// alphabet is a language's capitals and its order of words. It is safe for concurrent use.
type alphabet struct {
	tag       language.Tag
	collators sync.Pool
}

type collator struct {
	*collate.Collator
	buffer collate.Buffer // of 4 kB
}

var alphabets sync.Map // by language.Tag

func alphabetOf(tag language.Tag) *alphabet {
	a, ok := alphabets.Load(tag)
	if !ok {
		fresh := &alphabet{tag: tag}
		fresh.collators.New = func() any { return &collator{Collator: collate.New(tag)} }
		a, _ = alphabets.LoadOrStore(tag, fresh)
	}
	return a.(*alphabet)
}

// alphabet is the reader's for words that have been translated, and else the game's own.
func (r *run) alphabet(printed bool) *alphabet {
	if printed && r.in != nil {
		return alphabetOf(r.in.Tag())
	}
	return r.scope.alphabet()
}

func (a *alphabet) upper(text string) string { return cases.Upper(a.tag).String(text) }
func (a *alphabet) lower(text string) string { return cases.Lower(a.tag).String(text) }

// rank is bytes that sort as the text does.
func (a *alphabet) rank(text string) string {
	c := a.collators.Get().(*collator)
	defer a.collators.Put(c)
	c.buffer.Reset()
	return string(c.KeyFromString(&c.buffer, text))
}

// characters cuts a text where a reader would: a letter keeps its marks, and a flag stays whole.
func characters(text string) (all []string) {
	var s segmenter.Segmenter
	s.Init([]rune(text))
	for each := s.GraphemeIterator(); each.Next(); {
		all = append(all, string(each.Grapheme().Text))
	}
	return all
}

// cutAt is where to cut a text at a position that len and indexOf count, in bytes. It never parts a letter
// from its marks: counting from the start it goes on past them, and from the end it goes back to the letter.
func cutAt(text string, position int) int {
	fromEnd := position < 0
	if fromEnd {
		position += utf8.RuneCountInString(text)
	}
	offset := 0
	for _, character := range characters(text) {
		size := utf8.RuneCountInString(character)
		if position <= 0 || fromEnd && position < size {
			break
		}
		position -= size
		offset += len(character)
	}
	return min(offset, len(text))
}
