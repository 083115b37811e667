package text

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/language"

	"playproof/render/draw"
)

const (
	softHyphen = "\u00ad"
	// maxWords is how many shaped words a look keeps, so that a long-lived program does not grow for ever.
	maxWords = 100_000
)

// look is a family with its emphasis and tracking, and the words that have been shaped in it.
type look struct {
	chain         []*face
	language      language.Language
	tracking      float64 // in sizes
	capHeight     float64 // in sizes
	space, hyphen *word

	mu    sync.RWMutex
	words map[wording]*word
}

// wording is all that decides a word's shape within a look.
type wording struct {
	text          string
	before, after rune // the letters that it joins, where emphasis changes within a word; else 0
	rtl           bool
}

// word is shaped text with no break in it. Its lengths are in sizes.
type word struct {
	wording
	runs     []*draw.Run // from left to right
	width    float64
	trail    float64 // the tracking after its last letter
	up, down float64 // the reach of scripts that may need taller lines
	unspaced bool    // it ends in a script that puts no spaces between words
	missing  []rune
	damaged  string                // the file of a font that failed on it
	hyphens  atomic.Pointer[[]int] // where the language's patterns divide it, once asked
}

func newLook(chain []*face, lang language.Language, tracking float64) *look {
	l := &look{chain: chain, language: lang, tracking: tracking, words: map[wording]*word{}}
	first := l.faceFor("H")
	first.load()
	l.capHeight = first.capHeight / draw.Em
	l.space = l.shape(wording{text: " "})
	l.hyphen = l.shape(wording{text: "-"})
	return l
}

// word finds or shapes the text, in the direction and between the neighbours that how gives.
func (l *look) word(text []byte, how wording) *word {
	l.mu.RLock()
	w := l.words[wording{string(text), how.before, how.after, how.rtl}]
	l.mu.RUnlock()
	if w != nil {
		return w
	}
	how.text = string(text)
	w = l.shape(how)
	l.mu.Lock()
	defer l.mu.Unlock()
	if first := l.words[how]; first != nil {
		return first
	}
	if len(l.words) >= maxWords {
		clear(l.words)
	}
	l.words[how] = w
	return w
}

// shape divides a word among scripts and faces, and shapes each part.
func (l *look) shape(how wording) *word {
	w := &word{wording: how}
	typed := strings.ReplaceAll(how.text, softHyphen, "")
	text := l.withStandIns(typed)
	part := stretch{wording: how, language: l.language, script: language.Common}
	var current *face
	start := 0
	for at := 0; at < len(text); {
		cluster := text[at : at+clusterLength(text[at:])]
		base, _ := utf8.DecodeRuneInString(cluster)
		next, script := l.faceFor(cluster), language.LookupScript(base)
		if current != nil && (next != current || script.Strong() && part.script.Strong() && script != part.script) {
			part.text, part.after = text[start:at], 0
			l.addRun(w, current, part, typed[start:at])
			start, part.before, part.script = at, 0, language.Common
		}
		current = next
		if script.Strong() {
			part.script = script
		}
		for _, r := range cluster {
			if !invisible(r) && !current.has(r) {
				w.missing = append(w.missing, r)
			}
		}
		w.unspaced = unspaced(base) || isThai(base)
		at += len(cluster)
	}
	if current != nil {
		part.text, part.after = text[start:], how.after
		l.addRun(w, current, part, typed[start:])
	}
	if how.rtl {
		slices.Reverse(w.runs)
	}
	return w
}

func (l *look) addRun(w *word, f *face, part stretch, typed string) {
	if strings.TrimFunc(part.text, invisible) == "" {
		return
	}
	if !part.script.Strong() && !part.rtl {
		part.script = language.Latin // fonts keep the features for figures and punctuation there
	}
	if !joined(part.script) {
		part.tracking = l.tracking * draw.Em
	}
	run := f.shape(part)
	if run == nil {
		w.damaged = f.file
		return
	}
	run.Text = typed
	w.runs = append(w.runs, run)
	w.width = w.width + run.Width/draw.Em
	w.trail = part.tracking / draw.Em
	if !alphabetic(part.script) {
		up, down := ink(run)
		const clearance = 0.03
		w.up = max(w.up, up+clearance)
		w.down = max(w.down, down+clearance)
	}
}

// faceFor is the first face that has a letter with all its marks, or else the first that has the letter.
func (l *look) faceFor(cluster string) *face {
	for _, f := range l.chain {
		if !strings.ContainsFunc(cluster, func(r rune) bool { return !invisible(r) && !f.has(r) }) {
			return f
		}
	}
	if _, size := utf8.DecodeRuneInString(cluster); size < len(cluster) {
		return l.faceFor(cluster[:size])
	}
	return sans.faces[0]
}

// clusterLength is the length of the first character with the marks and format characters after it.
// An emoji includes its skin tone and the emoji joined to it, so that one font draws them as one.
func clusterLength(text string) int {
	var last rune
	for at, r := range text {
		emoji := 0x1f3fb <= r && r <= 0x1f3ff || last == 0x200d && unicode.Is(unicode.So, r)
		if at > 0 && !clings(r) && !emoji {
			return at
		}
		last = r
	}
	return len(text)
}

func clings(r rune) bool { return r >= 0xad && (unicode.IsMark(r) || invisible(r)) }

// invisible reports whether a character only steers its neighbours, and so needs no glyph.
func invisible(r rune) bool {
	return r >= 0xad && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) &&
		!unicode.Is(unicode.Prepended_Concatenation_Mark, r)
}

// joined reports whether a script's letters touch, so that tracking would tear its words.
func joined(script language.Script) bool {
	switch script {
	case language.Arabic, language.Syriac, language.Nko, language.Mongolian, language.Adlam,
		language.Devanagari, language.Bengali, language.Gurmukhi:
		return true
	}
	return false
}

// unspaced reports whether a character is Chinese or Japanese, or their punctuation.
func unspaced(r rune) bool {
	return 0x3000 <= r && r < 0x3100 || 0xff00 <= r && r < 0xffa0 || unicode.Is(unicode.Han, r)
}
