package text

import (
	"bytes"
	"compress/gzip"
	"io"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"

	"playproof/templates"
)

// Thai puts no spaces between its words, so the places where a line may end are found with a list of words.

const (
	thaiSize = 3 // bytes in each of its characters
	// longestTypedWord is the most letters between a writer's own zero-width spaces that are taken for one word.
	longestTypedWord = 25
	shortWord        = 2 // letters

	// The way to divide a stretch of Thai is that which costs least.
	wordCost      = 10
	unknownCost   = 25 // for each stretch that is not in the list, such as a name
	unknownLetter = 6  // and for each of its letters
)

// wordList is sorted.
type wordList []string

var thaiWords = sync.OnceValue(func() wordList {
	file, _ := templates.Hyphenation.Open("hyphenation/words-th.txt.gz") // embedded, and read by a test
	unpacked, _ := gzip.NewReader(file)
	words, _ := io.ReadAll(unpacked)
	return strings.Fields(string(words))
})

// narrowed is the words that start with a prefix.
func (words wordList) narrowed(prefix string) wordList {
	words = words[sort.SearchStrings(words, prefix):]
	return words[:sort.Search(len(words), func(i int) bool { return !strings.HasPrefix(words[i], prefix) })]
}

// isThai finds its letters, vowels and marks, but not its digits and signs.
func isThai(r rune) bool { return 'ก' <= r && r <= '\u0e4e' && r != '฿' }

func hasThai(text []byte) bool {
	const firstByte = 0xe0
	return bytes.IndexByte(text, firstByte) >= 0 && bytes.ContainsFunc(text, isThai)
}

// markThai sets breaks[i] where a Thai word starts after another, or after a word of another script.
func markThai(text []byte, breaks []bool) {
	typedBreaks := bytes.Contains(text, []byte("\u200b"))
	for from := 0; ; {
		start := bytes.IndexFunc(text[from:], isThai)
		if start < 0 {
			return
		}
		from += start
		length := len(text[from:]) - len(bytes.TrimLeftFunc(text[from:], isThai))
		if !typedBreaks || length > longestTypedWord*thaiSize {
			for _, at := range divideThai(string(text[from : from+length])) {
				breaks[from+at] = true
			}
		}
		before, _ := utf8.DecodeLastRune(text[:from])
		after, _ := utf8.DecodeRune(text[from+length:])
		breaks[from] = breaks[from] || ordinary(before) && startsSyllable([]rune(string(text[from:from+thaiSize])), 0)
		from += length
		breaks[from] = breaks[from] || ordinary(after)
	}
}

// thaiStep is the best way from a letter to the end of its stretch.
type thaiStep struct {
	cost    int
	next    int  // the letter after the word that starts here
	unknown bool // that word is not in the list
}

// divideThai gives the offset of each word but the first.
func divideThai(stretch string) (starts []int) {
	letters := []rune(stretch)
	n := len(letters)
	best := make([]thaiStep, n+1)
	best[n].next = n
	unknown := best[n] // the best way on from within a word that is not in the list
	for i := n - 1; i >= 0; i-- {
		unknown.cost += unknownLetter
		best[i] = thaiStep{unknown.cost + unknownCost, unknown.next, true}
		if i > 0 && !startsSyllable(letters, i) {
			continue
		}
		words := thaiWords()
		for end := i + 1; end <= n && len(words) > 0; end++ {
			word := stretch[i*thaiSize : end*thaiSize]
			words = words.narrowed(word)
			next := afterRepeats(letters, end)
			isWord := len(words) > 0 && words[0] == word && (next == n || startsSyllable(letters, next))
			if isWord && best[next].cost+wordCost <= best[i].cost { // of two ways that cost the same, the longer word first
				best[i] = thaiStep{best[next].cost + wordCost, next, false}
			}
		}
		if best[i].cost < unknown.cost {
			unknown = thaiStep{best[i].cost, i, true}
		}
	}
	for last, i := 0, best[0].next; i < n; last, i = i, best[i].next {
		// A short word beside an unknown one is more likely a part of it.
		joinsLast := best[last].unknown && best[i].next-i <= shortWord
		joinsNext := best[i].unknown && i-last <= shortWord
		if !joinsLast && !joinsNext {
			starts = append(starts, i*thaiSize)
		}
	}
	return starts
}

// afterRepeats passes over the signs that repeat or shorten the word before them.
func afterRepeats(letters []rune, i int) int {
	for i < len(letters) && (letters[i] == 'ๆ' || letters[i] == 'ฯ') {
		i++
	}
	return i
}

// startsSyllable reports whether spelling lets a word start at a letter.
func startsSyllable(letters []rune, i int) bool {
	const (
		silencer  = '\u0e4c' // stands on a consonant that ends a word
		needFinal = "\u0e31\u0e37"
	)
	isConsonant := func(r rune) bool { return 'ก' <= r && r <= 'ฮ' }
	leads := func(r rune) bool { return 'เ' <= r && r <= 'ไ' } // a vowel that is written before its consonant
	isTone := func(r rune) bool { return '\u0e48' <= r && r <= '\u0e4b' }
	at := func(i int) rune {
		if i < 0 || i >= len(letters) {
			return 0
		}
		return letters[i]
	}
	vowel := at(i - 1)
	if isTone(vowel) {
		vowel = at(i - 2)
	}
	isSilent := at(i+1) == silencer || at(i+2) == silencer && !leads(at(i)) && !isConsonant(at(i+1))
	return (isConsonant(at(i)) || leads(at(i))) && !leads(at(i-1)) && !isSilent && !strings.ContainsRune(needFinal, vowel)
}
