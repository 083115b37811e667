package text

import (
	"math"

	"playproof/internal/tags"
)

// When a word that would fit on the next line is worth hyphenating.
const (
	raggedZone    = 2.5  // the line would otherwise fall this many sizes short
	justifiedZone = 0.08 // or each of its spaces would grow by this much
	maxHyphens    = 2    // lines in a row
)

// wrap breaks the measured paragraphs into lines of the given width, in sizes.
func (l *layout) wrap(width float64) {
	l.rest = append(l.rest[:0], l.pieces...)
	l.set = l.set[:0]
	l.lines = l.lines[:0]
	l.width = 0
	l.height = 0
	for i := range l.paragraphs {
		if i > 0 {
			l.height += l.style.Gap
		}
		l.wrapParagraph(i, width)
	}
}

func (l *layout) wrapParagraph(index int, width float64) {
	p := &l.paragraphs[index]
	var planned []ending
	if l.even {
		planned = l.evenEndings(p, width)
	}
	rest := l.rest[p.from:p.to]
	hyphens := 0 // lines in a row
	for count := 0; count == 0 || len(rest) > 0; count++ {
		ln := line{paragraph: index, from: len(l.set), top: l.height, first: count == 0}
		ln.left, ln.right = l.marginsAt(ln.top)
		taken := l.indentOf(p) + ln.left + ln.right
		var end ending
		if planned != nil {
			end = planned[count]
		} else {
			end = l.lineEnd(rest, width-taken+slack, hyphens < maxHyphens)
		}
		l.set = append(l.set, rest[:end.pieces]...)
		rest = rest[end.pieces:]
		hyphens++
		if end.split.at > 0 {
			l.set = l.appendHead(l.set, rest[0], end.split)
			rest[0] = l.tail(rest[0], end.split)
		} else {
			hyphens = 0
		}
		ln.full = len(rest) > 0 && l.set[len(l.set)-1].kind != newlinePiece
		ln.seam = l.seam(ln, end)
		l.finish(&ln)
		if planned != nil {
			l.evenOut(&ln, width-taken)
		}
		l.lines = append(l.lines, ln)
		l.width = max(l.width, ln.width+taken)
		l.height = l.height + p.up + p.down
	}
}

// seam is how a line that still has its last spaces joins the next.
func (l *layout) seam(ln line, end ending) tags.Seam {
	switch {
	case end.split.hyphen:
		return tags.Hyphen
	case ln.full && !l.set[len(l.set)-1].blank():
		return tags.Tight
	}
	return tags.Space
}

// finish drops the spaces at the end of a line, and measures it.
func (l *layout) finish(ln *line) {
	ln.to = len(l.set)
	for ln.to > ln.from && l.set[ln.to-1].blank() {
		ln.to--
	}
	l.set = l.set[:ln.to]
	for i := ln.from; i < ln.to; i++ {
		ln.width += l.set[i].width
	}
	if ln.to > ln.from {
		ln.width -= l.trail(&l.set[ln.to-1])
	}
}

// ending is where a line ends: after some whole pieces, and perhaps within the next.
type ending struct {
	pieces int
	split  splitPoint
}

// lineEnd takes as much as fits in the room, or else as little as can be taken.
func (l *layout) lineEnd(rest []piece, room float64, mayHyphenate bool) ending {
	var x, inked, kept float64 // the width so far, without its last spaces, and at the last break
	lastBreak, spaces := 0, 0
	for i := range rest {
		p := &rest[i]
		switch p.kind {
		case newlinePiece:
			return ending{pieces: i + 1}
		case tabPiece:
			p.width = (math.Floor(x/tabStop+0.1)+1)*tabStop - x
		case spacePiece:
			spaces++
		default:
			inked = x + p.width - l.trail(p)
			if inked <= room {
				break
			}
			if lastBreak == 0 {
				return l.breakLongWord(rest, i, room-x)
			}
			zone := raggedZone
			if l.style.Align == Justify {
				zone = justifiedZone * float64(spaces)
			}
			how := splitting{patterns: l.style.Hyphenate && mayHyphenate && room-kept > zone && !lastWord(rest[i:])}
			if end, ok := l.lastSplit(rest, lastBreak, i, room-x, how); ok {
				return end
			}
			return ending{pieces: lastBreak}
		}
		x += p.width
		if p.breakAfter && inked > 0 {
			lastBreak, kept = i+1, inked
		}
	}
	return ending{pieces: len(rest)}
}

// breakLongWord ends a line whose first word is too wide. rest[over] is the piece that has too little room.
func (l *layout) breakLongWord(rest []piece, over int, room float64) ending {
	how := splitting{patterns: l.style.Hyphenate || l.rescue, forced: true}
	if end, ok := l.lastSplit(rest, 0, over, room, how); ok {
		return end
	}
	for i := range rest {
		if points := l.splitPoints(&rest[i], how); len(points) > 0 {
			return ending{i, points[0]}
		}
		if i >= over && (rest[i].breakAfter || betweenIcons(rest, i+1)) || rest[i].kind == newlinePiece {
			return ending{pieces: i + 1}
		}
	}
	return ending{pieces: len(rest)}
}

// lastSplit finds the last place in rest[from:over+1] at which a word can be split so that its head fits.
func (l *layout) lastSplit(rest []piece, from, over int, room float64, how splitting) (end ending, ok bool) {
	for i := over; i >= from; i-- {
		if i < over {
			room += rest[i].width
		}
		for _, point := range l.splitPoints(&rest[i], how) {
			if l.headWidth(rest[i], point) > room {
				break
			}
			end, ok = ending{i, point}, true
		}
		if ok {
			return end, true
		}
		if how.forced && betweenIcons(rest, i) {
			return ending{pieces: i}, true
		}
	}
	return ending{}, false
}

func betweenIcons(pieces []piece, i int) bool {
	return i > 0 && i < len(pieces) && pieces[i-1].kind == iconPiece && pieces[i].kind == iconPiece
}

// lastWord reports whether only one word is left. Hyphenating that would save no line, and strand a syllable.
func lastWord(rest []piece) bool {
	for i := range rest {
		if rest[i].breakAfter {
			return false
		}
	}
	return true
}
