package prose

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// form is one way in which a keyword is written.
type form struct {
	of        *Keyword
	letters   []rune
	anyStart  bool
	anyEnding bool
	stretched bool // its letters may be doubled, as the pseudo-language's are
}

// forms are kept by their first letters, in lower case.
type forms map[rune][]form

func (all forms) add(keyword *Keyword, list string, stretched bool) {
	for typed := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(",;\n，、،", r) }) {
		typed = strings.TrimSpace(typed)
		f := form{of: keyword, letters: []rune(strings.Trim(typed, "*")), stretched: stretched}
		f.anyStart = strings.HasPrefix(typed, "*")
		f.anyEnding = strings.HasSuffix(typed, "*")
		if stretched {
			f.letters = slices.Compact(f.letters)
		}
		if len(f.letters) > 0 {
			first := unicode.ToLower(f.letters[0])
			all[first] = append(all[first], f)
		}
	}
}

// match is a keyword's place in a text.
type match struct {
	of       *Keyword
	from, to int
}

// next finds the first keyword in a text from a place on, by its longest form. Its keyword is nil where there is none.
func (all forms) next(words string, start int) (best match) {
	for at, letter := range words[start:] {
		for _, f := range all[unicode.ToLower(letter)] {
			if found := f.matchAt(words, start+at); found.to > best.to && found.from >= start {
				best = found
			}
		}
		if best.of != nil {
			break
		}
	}
	return best
}

func (f form) matchAt(words string, at int) match {
	length := f.lengthIn(words[at:])
	if length == 0 {
		return match{}
	}
	before, after := words[:at], words[at+length:]
	previous, _ := utf8.DecodeLastRuneInString(before)
	following, _ := utf8.DecodeRuneInString(after)
	startsWithin := joinsWord(previous) && joinsWord(f.letters[0])
	endsWithin := joinsWord(following) && joinsWord(f.letters[len(f.letters)-1])
	if startsWithin && !f.anyStart || endsWithin && !f.anyEnding {
		return match{}
	}
	if f.anyStart {
		before = strings.TrimRightFunc(before, joinsWord)
	}
	if f.anyEnding {
		after = strings.TrimLeftFunc(after, joinsWord)
	}
	return match{f.of, len(before), len(words) - len(after)}
}

// lengthIn is how many bytes at the start of a text spell the form, or 0. A capital matches only a capital.
func (f form) lengthIn(words string) int {
	rest := words
	for _, want := range f.letters {
		got, size := utf8.DecodeRuneInString(rest)
		bothSpaces := want == ' ' && unicode.IsSpace(got)
		if got != want && unicode.ToLower(got) != want && !bothSpaces {
			return 0
		}
		rest = rest[size:]
		if f.stretched {
			rest = strings.TrimLeft(rest, string(got))
		}
	}
	return len(words) - len(rest)
}

// joinsWord reports whether a character is part of a word, in a script that sets its words apart.
func joinsWord(r rune) bool {
	const firstUnspaced = 0x0e00
	unspaced := r >= firstUnspaced && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer)
	return !unspaced && (unicode.IsLetter(r) || unicode.IsMark(r) || r == '\u00ad')
}
