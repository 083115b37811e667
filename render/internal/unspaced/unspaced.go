// Package unspaced advises on the scripts that put no spaces between words, and for which there is no list of words.
package unspaced

import (
	"strings"
	"unicode"

	"playproof/render/text"
)

// Hint says how to make a text wrap if it is in one of those scripts, and is otherwise the usual hint.
func Hint(paragraphs []text.Paragraph, usual string) string {
	isUnspaced := func(r rune) bool { return unicode.In(r, unicode.Lao, unicode.Khmer, unicode.Myanmar) }
	for _, p := range paragraphs {
		for _, span := range p.Spans {
			if strings.ContainsFunc(span.Text, isUnspaced) {
				return "Lao, Khmer and Burmese wrap only at spaces: put a zero-width space (U+200B, or &#8203;) between the words"
			}
		}
	}
	return usual
}
