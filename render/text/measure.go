package text

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/language"
	"golang.org/x/text/unicode/norm"

	"playproof/internal/diag"
)

const (
	// maxPiece is the most bytes that are shaped at once. A longer word is several pieces, with no break between.
	maxPiece = 400
	// maxFaults is the most missing characters that one block names: a missing font would make it hundreds.
	maxFaults = 5
	// iconLetter stands for an icon in the text, so that an icon keeps to its punctuation as a word does.
	iconLetter = 'x'
)

// measure shapes the paragraphs into pieces. Thai is divided into words only if it has to wrap at the given width.
func (s *Setter) measure(ps []Paragraph, style Style, width float64) *layout {
	l := s.layouts.Get().(*layout)
	l.metThai = false
	l.dividesThai = false
	l.measure(ps, style)
	if !l.metThai {
		return l
	}
	l.wrap(math.Inf(1))
	if l.width > width/style.Size+slack {
		l.dividesThai = true
		l.measure(ps, style)
	}
	return l
}

func (l *layout) measure(ps []Paragraph, style Style) {
	s := l.setter
	if style.Leading <= 0 {
		style.Leading = defaultLeading
	}
	l.style = style
	l.rescue = false
	l.margins = nil
	l.even = false
	l.indent = 0
	l.faults = nil
	l.spans = l.spans[:0]
	l.pieces = l.pieces[:0]
	l.paragraphs = l.paragraphs[:0]
	middle := s.look(&style, style.Marks).capHeight / 2 // capitals and figures stand in the middle of the line
	for _, source := range ps {
		p := paragraph{marker: len(l.pieces), up: style.Leading/2 + middle, down: style.Leading/2 - middle}
		l.gather(source.Spans)
		rtl, mixed := l.direction()
		p.fromRight = rtl || s.rtl
		if source.Marker != "" {
			l.measureMarker(&p, source)
			l.gather(source.Spans)
		}
		p.from = len(l.pieces)
		l.divide(rtl, mixed)
		p.to = len(l.pieces)
		l.makeRoom(&p)
		l.paragraphs = append(l.paragraphs, p)
	}
}

func (l *layout) measureMarker(p *paragraph, source Paragraph) {
	marker := Span{Text: source.Marker + " "}
	if len(source.Spans) > 0 {
		marker.Pos = source.Spans[0].Pos
	}
	l.gather([]Span{marker})
	l.divide(p.fromRight, true)
	l.pieces[len(l.pieces)-1].width = markerGap
	for _, part := range l.pieces[p.marker:] {
		p.markerWidth += part.width
	}
	l.indent = max(l.indent, minIndent, p.markerWidth)
}

// gather joins the spans into one text.
func (l *layout) gather(spans []Span) {
	l.text, l.ranges = l.text[:0], l.ranges[:0]
	for i := range spans {
		source, from := &spans[i], len(l.text)
		s := l.resolve(source)
		if source.Icon != nil {
			s.icon = source.Icon.Frame(s.color)
			l.text = append(l.text, iconLetter)
		} else {
			l.text = append(l.text, l.clean(source.Text, s.marks)...)
		}
		l.ranges = append(l.ranges, textRange{len(l.spans), from, len(l.text)})
		l.spans = append(l.spans, s)
	}
	l.icons = zeroed(l.icons, len(l.text))
	for _, r := range l.ranges {
		if l.spans[r.span].icon != nil {
			l.icons[r.from] = true
		}
	}
}

func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

func (l *layout) resolve(source *Span) span {
	marks := source.Marks | l.style.Marks
	s := span{look: l.setter.look(&l.style, marks), marks: marks, scale: 1, link: source.Link, pos: source.Pos}
	s.color = cmp.Or(source.Color, l.style.Color)
	s.highlight = source.Highlight
	if source.IconHeight > 0 {
		s.scale = float64(source.IconHeight) / l.style.Size
	}
	s.address = marks&Code != 0 || strings.Contains(source.Text, "://")
	if marks&Code != 0 {
		s.scale *= codeScale
	}
	if marks&Small != 0 {
		s.scale *= smallScale
	}
	switch {
	case marks&Superscript != 0:
		s.rise = s.scale * superscriptUp
		s.scale *= scriptScale
	case marks&Subscript != 0:
		s.rise = -s.scale * subscriptDown
		s.scale *= scriptScale
	}
	return s
}

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// clean gives text one spelling, however it was typed.
func (l *layout) clean(text string, marks Marks) string {
	for i := range len(text) {
		if text[i] < ' ' || text[i] >= utf8.RuneSelf {
			text = norm.NFC.String(strings.ToValidUTF8(text, "\ufffd"))
			if strings.ContainsAny(text, "\r\v\f\u0085\u2028\u2029") {
				text = newlines.Replace(text)
			}
			break
		}
	}
	if l.style.Capitals && marks&Code == 0 {
		text = norm.NFC.String(l.upper.String(text))
	}
	return text
}

// divide cuts the gathered text into pieces.
func (l *layout) divide(rtl, mixed bool) {
	l.breaks = zeroed(l.breaks, len(l.text)+1)
	l.levels = zeroed(l.levels, len(l.text))
	l.breaker.mark(l.text, l.breaks)
	l.metThai = l.metThai || hasThai(l.text)
	if l.dividesThai {
		markThai(l.text, l.breaks)
	}
	l.keepTogether()
	if mixed {
		l.findLevels(rtl)
	}
	for _, r := range l.ranges {
		s := &l.spans[r.span]
		for at := r.from; at < r.to; {
			p, end := piece{span: int32(r.span), level: l.levels[at]}, at+1
			switch c := l.text[at]; {
			case s.icon != nil:
				p.kind = iconPiece
				p.width = iconWidth(s) + 2*iconMargin*s.scale
			case c == '\n':
				p.kind = newlinePiece
			case c == '\t':
				p.kind, p.word = tabPiece, s.look.space
			case c == ' ':
				p.kind, p.word = spacePiece, s.look.space
			default:
				end = l.wordEnd(at, r.to)
				p.word = s.look.word(l.text[at:end], l.wording(at, end))
				if p.word.missing != nil || p.word.damaged != "" {
					l.report(p.word, s.pos)
				}
				if p.word.text == "\u3000" {
					p.kind = spacePiece
				}
			}
			if p.word != nil {
				p.width = p.word.width * s.scale
			}
			p.softEnd = l.breaks[end] && l.softHyphenBefore(end)
			p.breakAfter = l.breaks[end] && !p.softEnd
			l.pieces = append(l.pieces, p)
			at = end
		}
	}
}

func iconWidth(s *span) float64 {
	if size := s.icon.Size; size.W > 0 && size.H > 0 {
		return s.scale * size.W / size.H
	}
	return 0
}

// softHyphenBefore tells the breaks that need a hyphen, and are only made when a word is split.
func (l *layout) softHyphenBefore(at int) bool {
	return at >= len(softHyphen) && string(l.text[at-len(softHyphen):at]) == softHyphen
}

func (l *layout) wordEnd(start, limit int) int {
	for at := start + 1; at < limit; at++ {
		c := l.text[at]
		if c == ' ' || c == '\n' || c == '\t' || l.breaks[at] && !l.softHyphenBefore(at) || l.levels[at] != l.levels[start] {
			return at
		}
		if at-start >= maxPiece && utf8.RuneStart(c) {
			if r, _ := utf8.DecodeRune(l.text[at:]); !clings(r) || at-start >= 2*maxPiece {
				return at
			}
		}
	}
	return limit
}

// wording gives a right-to-left piece the letters that it touches, so that it joins them across a change of marks.
func (l *layout) wording(from, to int) wording {
	if l.levels[from]%2 == 0 {
		return wording{}
	}
	how := wording{rtl: true}
	const reach = 16 // bytes: a letter and its vowel marks
	for _, r := range string(l.text[max(0, from-reach):from]) {
		if !unicode.IsMark(r) {
			how.before = r
		}
	}
	how.after, _ = utf8.DecodeRune(l.text[to:])
	for _, r := range []*rune{&how.before, &how.after} {
		if !joined(language.LookupScript(*r)) {
			*r = 0
		}
	}
	return how
}

// makeRoom heightens all of a paragraph's lines alike where its script or its icons need that.
func (l *layout) makeRoom(p *paragraph) {
	for i := p.marker; i < p.to; i++ {
		switch part := &l.pieces[i]; {
		case part.kind == iconPiece:
			s := &l.spans[part.span]
			middle := s.rise + s.scale*s.look.capHeight/2
			p.up = max(p.up, middle+s.scale/2)
			p.down = max(p.down, s.scale/2-middle)
		case part.kind == wordPiece && part.word.up+part.word.down > 0:
			s := &l.spans[part.span]
			p.up = max(p.up, part.word.up*s.scale+s.rise)
			p.down = max(p.down, part.word.down*s.scale-s.rise)
		}
	}
}

func (l *layout) report(w *word, pos diag.Pos) {
	add := func(fault diag.Fault) {
		if !slices.Contains(l.faults, fault) {
			l.faults = append(l.faults, fault)
		}
	}
	if w.damaged != "" {
		add(damagedFault(w.damaged, errDamaged))
	}
	for _, r := range w.missing {
		if len(l.faults) < maxFaults {
			add(missingFault(r, pos))
		}
	}
}
