package text

import (
	"math"
	"sync"

	shaping "github.com/go-text/typesetting/language"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"playproof/render/draw"
)

// Setter sets text in one language. It is safe for concurrent use.
type Setter struct {
	fonts    *Fonts
	language shaping.Language
	rtl      bool
	patterns func() *patterns // nil if the language has none
	layouts  sync.Pool

	mu    sync.RWMutex
	looks map[lookKey]func() *look
}

type lookKey struct {
	family   string
	marks    Marks
	tracking float64
}

func newSetter(fonts *Fonts, lang language.Tag) *Setter {
	base, _ := lang.Base()
	script, _ := lang.Script()
	s := &Setter{
		fonts: fonts, language: shaping.NewLanguage(lang.String()),
		patterns: hyphenation[base.String()], looks: map[lookKey]func() *look{},
	}
	switch script.String() {
	case "Arab", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm", "Rohg", "Mand", "Samr":
		s.rtl = true
	}
	s.layouts.New = func() any { return &layout{setter: s, upper: cases.Upper(lang)} }
	return s
}

// RTL reports whether the language is written from right to left.
func (s *Setter) RTL() bool { return s.rtl }

// Set breaks paragraphs into lines. With an infinite width, lines are aligned within the widest.
func (s *Setter) Set(ps []Paragraph, style Style, width float64) *Block {
	l := s.measure(ps, style, width)
	defer s.layouts.Put(l)
	l.wrap(width / style.Size)
	return l.place(style.Size, width)
}

// Fit sets paragraphs at the largest size, from the style's down to floor, at which they fit the box.
// If there is none it sets them at floor, and the block is wider or taller than the box.
func (s *Setter) Fit(ps []Paragraph, style Style, box draw.Size, floor float64) *Block {
	l := s.measure(ps, style, box.W)
	defer s.layouts.Put(l)
	floor = min(max(floor, sizeStep), style.Size)
	size, ok := l.shrink(box, floor)
	if !ok && s.patterns != nil && !style.Hyphenate {
		l.rescue = true
		size, _ = l.shrink(box, floor)
	}
	return l.place(size, box.W)
}

// Widths are the least width that the paragraphs can be set in without hyphenation,
// and the width at which no line wraps.
func (s *Setter) Widths(ps []Paragraph, style Style) (narrowest, natural float64) {
	style.Hyphenate = false
	l := s.measure(ps, style, 0)
	defer s.layouts.Put(l)
	l.wrap(0)
	narrowest = l.width * style.Size
	l.wrap(math.Inf(1))
	return narrowest, l.width * style.Size
}

// sizeStep is how finely Fit chooses a size, in points.
const sizeStep = 0.1

// shrink leaves the text wrapped at the largest size that fits, or else at floor.
func (l *layout) shrink(box draw.Size, floor float64) (size float64, ok bool) {
	fits := func(size float64) bool {
		l.wrap(box.W / size)
		return l.width <= box.W/size+slack && l.height <= box.H/size+slack
	}
	if fits(l.style.Size) {
		return l.style.Size, true
	}
	if !fits(floor) {
		return floor, false
	}
	const perPoint = 1 / sizeStep
	size = floor
	for low, high := int(floor*perPoint), int(math.Ceil(l.style.Size*perPoint)); high-low > 1; {
		if middle := (low + high) / 2; fits(float64(middle) / perPoint) {
			low, size = middle, float64(middle)/perPoint
		} else {
			high = middle
		}
	}
	return size, fits(size)
}

func (s *Setter) look(style *Style, marks Marks) *look {
	key := lookKey{style.Font, marks & (Bold | Italic | Code), style.Tracking}
	s.mu.RLock()
	get := s.looks[key]
	s.mu.RUnlock()
	if get == nil {
		get = s.addLook(key)
	}
	return get()
}

// addLook leaves the reading of fonts until the lock is free again.
func (s *Setter) addLook(key lookKey) func() *look {
	s.mu.Lock()
	defer s.mu.Unlock()
	get := s.looks[key]
	if get == nil {
		get = sync.OnceValue(func() *look { return newLook(s.fonts.chain(key.family, key.marks), s.language, key.tracking) })
		s.looks[key] = get
	}
	return get
}
