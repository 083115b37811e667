package text

import "strings"

// standIn is the bracket of mathematics that looks like one of Chinese, or else r. Both are as long in UTF-8.
// Unicode itself turns the angle brackets U+2329 and U+232A into the first pair.
func standIn(r rune) rune {
	switch r {
	case '〈', '〉':
		return '⟨' + r - '〈'
	case '《', '》':
		return '⟪' + r - '《'
	case '〔', '〕':
		return '❲' + r - '〔'
	case '〘', '〙':
		return '⟬' + r - '〘'
	case '〚', '〛':
		return '⟦' + r - '〚'
	}
	return r
}

// withStandIns replaces the brackets that none of the look's fonts has.
func (l *look) withStandIns(text string) string {
	const firstByte = 0xe3
	if strings.IndexByte(text, firstByte) < 0 {
		return text
	}
	return strings.Map(func(r rune) rune {
		if standIn(r) == r || l.faceFor(string(r)).has(r) {
			return r
		}
		return standIn(r)
	}, text)
}
