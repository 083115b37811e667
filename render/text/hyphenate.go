package text

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"playproof/templates"
)

// The fewest letters in a word that is hyphenated, before its hyphen and after it.
const minWord, minHead, minTail = 6, 2, 3

// hyphenation reads each language's patterns on first use.
var hyphenation = map[string]func() *patterns{
	"en": lazyPatterns("en-us"),
	"de": lazyPatterns("de-1996"),
	"es": lazyPatterns("es"),
	"fr": lazyPatterns("fr"),
	"it": lazyPatterns("it"),
	"nl": lazyPatterns("nl"),
	"pl": lazyPatterns("pl"),
	"pt": lazyPatterns("pt"),
	"ru": lazyPatterns("ru"),
}

// patterns divide words by Liang's method. In a pattern such as "hy3ph", a digit weighs the place where it
// stands; of all the patterns that match a word the highest digit wins, and an odd one allows a hyphen.
type patterns struct {
	byLetters  map[string]string
	longest    int               // the most bytes in a key
	exceptions map[string]string // "table" to "ta-ble"
}

func lazyPatterns(name string) func() *patterns {
	return sync.OnceValue(func() *patterns {
		source, _ := templates.Hyphenation.ReadFile("hyphenation/hyph-" + name + ".pat.txt")
		exceptions, _ := templates.Hyphenation.ReadFile("hyphenation/hyph-" + name + ".hyp.txt") // most languages have none
		return parsePatterns(string(source), string(exceptions))
	})
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func parsePatterns(source, exceptions string) *patterns {
	p := &patterns{byLetters: make(map[string]string, strings.Count(source, "\n")), exceptions: map[string]string{}}
	var letters strings.Builder // one allocation for all the keys
	letters.Grow(len(source))
	for pattern := range strings.FieldsSeq(source) {
		start := letters.Len()
		for i := range len(pattern) {
			if !isDigit(pattern[i]) {
				letters.WriteByte(pattern[i])
			}
		}
		p.byLetters[letters.String()[start:]] = pattern
		p.longest = max(p.longest, letters.Len()-start)
	}
	for word := range strings.FieldsSeq(strings.ToLower(exceptions)) {
		p.exceptions[strings.ReplaceAll(word, "-", "")] = word
	}
	return p
}

// divide lists the offsets at which text may be hyphenated. Each stretch of letters in it is a word.
func (p *patterns) divide(text string) (points []int) {
	var starts []int // of the current word's letters
	var lower []byte
	for at, r := range text + " " {
		if unicode.IsLetter(r) {
			starts = append(starts, at)
			lower = utf8.AppendRune(lower, unicode.ToLower(r))
			continue
		}
		if len(starts) >= minWord {
			word, letter := string(lower), 0
			weights := p.weigh(word)
			for i := range word {
				if weights[i]%2 == 1 && letter >= minHead && len(starts)-letter >= minTail {
					points = append(points, starts[letter])
				}
				letter++
			}
		}
		starts, lower = starts[:0], lower[:0]
	}
	return slices.Clip(points)
}

// weigh gives the weight of the place before each byte of a lower-case word.
func (p *patterns) weigh(word string) []byte {
	dotted := "." + word + "."
	weights := make([]byte, len(dotted)+1)
	apply := func(pattern string, at int) {
		for i := range len(pattern) {
			if isDigit(pattern[i]) {
				weights[at] = max(weights[at], pattern[i]-'0')
			} else {
				at++
			}
		}
	}
	if divided, ok := p.exceptions[word]; ok {
		apply(strings.ReplaceAll(divided, "-", "1"), 1)
		return weights[1:]
	}
	for from := range dotted {
		for to := from + 1; to <= min(len(dotted), from+p.longest); to++ {
			apply(p.byLetters[dotted[from:to]], from)
		}
	}
	return weights[1:]
}
