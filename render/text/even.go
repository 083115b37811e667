package text

import (
	"math"
	"slices"
)

// This file breaks a justified paragraph as a whole, by Knuth and Plass's method: of all the ways to end
// its lines it takes the one with the least demerits.

const (
	easyStretch    = 0.6  // of a space's width, by which it grows in a line that is loose but not ugly
	mostShrink     = 0.2  // and by which it may shrink
	unspacedGap    = 0.15 // sizes, by which the gaps of a script without spaces grow in such a line
	widestStretch  = 1.0  // sizes: a line whose every gap would grow by more is left short
	widestUnspaced = 0.2  // in place of that, in a script without spaces
	narrowestEven  = 12.5 // sizes: a line with less room is left short too, since its few spaces would gape

	lineCost       = 10
	hyphenCost     = 2500
	nextHyphenCost = 15000 // more, for a hyphen under another or before the last line
)

// stop is a place where a line can end, with the best way to get there.
type stop struct {
	ending
	before, after extent // of the paragraph up to the line's end, and up to the next line's start
	forced        bool   // by a new line or the paragraph's end

	demerits float64
	previous int // among the stops
	lines    int
	loosest  float64 // of those lines: 1 is loose but not ugly
}

// extent is the width of some text, and how far it can give.
type extent struct{ width, stretch, shrink float64 }

func (e extent) plus(width float64) extent { return extent{e.width + width, e.stretch, e.shrink} }

// evenEndings gives each line's ending, counted from its start. It gives none where a word is wider than its line,
// or where tabs make a line's width depend on where it starts.
func (l *layout) evenEndings(p *paragraph, width float64) []ending {
	pieces := l.pieces[p.from:p.to]
	if len(pieces) == 0 || slices.ContainsFunc(pieces, func(p piece) bool { return p.kind == tabPiece }) {
		return nil
	}
	stops := l.stops(pieces, splitting{})
	l.weigh(stops, p, width)
	if l.style.Hyphenate && stops[len(stops)-1].loosest > 1 {
		stops = l.stops(pieces, splitting{patterns: true})
		l.weigh(stops, p, width)
	}
	if math.IsInf(stops[len(stops)-1].demerits, 1) {
		return nil
	}
	var endings []ending
	for at := len(stops) - 1; at > 0; at = stops[at].previous {
		end := stops[at].ending
		end.pieces -= stops[stops[at].previous].pieces
		endings = append(endings, end)
	}
	slices.Reverse(endings)
	return endings
}

// stops lists a paragraph's start, and each place where one of its lines can end.
func (l *layout) stops(pieces []piece, how splitting) []stop {
	stops := []stop{{forced: true}}
	var sum, inked extent
	for i, p := range pieces {
		for _, point := range l.splitPoints(&p, how) {
			stops = append(stops, stop{
				ending: ending{i, point},
				before: sum.plus(l.headWidth(p, point)), after: sum.plus(p.width - l.tail(p, point).width),
			})
		}
		sum.width += p.width
		if !p.blank() {
			inked = sum.plus(-l.trail(&p))
		}
		if p.kind == spacePiece {
			sum.stretch += easyStretch * p.width
			sum.shrink += mostShrink * p.width
		} else if p.endsUnspaced() {
			sum.stretch += unspacedGap
		}
		forced := p.kind == newlinePiece || i == len(pieces)-1
		if forced || p.breakAfter && inked.width > 0 {
			stops = append(stops, stop{ending: ending{pieces: i + 1}, before: inked, after: sum, forced: forced})
		}
	}
	return stops
}

// weigh finds the best way to each stop. One that cannot be reached has infinite demerits.
func (l *layout) weigh(stops []stop, p *paragraph, width float64) {
	for i := 1; i < len(stops); i++ {
		to := &stops[i]
		to.demerits = math.Inf(1)
		to.loosest = math.Inf(1)
		for j := i - 1; j >= 0; j-- {
			from := &stops[j]
			line := extent{to.before.width - from.after.width, to.before.stretch - from.after.stretch, to.before.shrink - from.after.shrink}
			if line.width-line.shrink > width+slack {
				break
			}
			left, right := l.marginsAt(l.height + float64(from.lines)*(p.up+p.down))
			looseness := line.looseness(width-l.indentOf(p)-left-right, to.forced)
			if total := from.demerits + demerits(from, to, looseness); total < to.demerits {
				to.demerits = total
				to.previous = j
				to.lines = from.lines + 1
				to.loosest = max(from.loosest, looseness)
			}
			if from.forced {
				break
			}
		}
	}
}

// looseness is how much of its give a line needs to fill its room: under -1 if it cannot fit.
func (e extent) looseness(room float64, last bool) float64 {
	const leastStretch = 0.1 // so that a line of one word is very bad, but possible
	spare := room - e.width
	switch {
	case spare < -slack:
		return spare / max(e.shrink, slack)
	case last:
		return 0
	}
	return spare / max(e.stretch, leastStretch)
}

func demerits(from, to *stop, looseness float64) float64 {
	splitsOneWordTwice := from.split.at > 0 && from.pieces == to.pieces
	if looseness < -1 || splitsOneWordTwice {
		return math.Inf(1)
	}
	badness := lineCost + 100*math.Abs(looseness*looseness*looseness)
	total := badness * badness
	if to.split.hyphen {
		total += hyphenCost
	}
	if from.split.hyphen && (to.split.hyphen || to.forced) {
		total += nextHyphenCost
	}
	return total
}

// evenOut brings a line to its room, unless it is the last or has too few gaps to hide what is spare.
func (l *layout) evenOut(ln *line, room float64) {
	pieces, spare := l.set[ln.from:ln.to], room-ln.width
	widest := widestStretch
	if slices.ContainsFunc(pieces, func(p piece) bool { return p.endsUnspaced() }) {
		widest = widestUnspaced // any more would read as a space, which in Thai ends a sentence
	}
	hidesSpare := room >= narrowestEven && spare <= widest*float64(gapsIn(pieces))
	if spare < 0 || ln.full && hidesSpare {
		justify(pieces, spare)
		ln.width = room
	}
	ln.full = false
}
