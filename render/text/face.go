package text

import (
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"

	"playproof/render/draw"
)

// face is one weight and slope of a family. It is the draw.Font of the runs shaped in it.
type face struct {
	name, family, file string
	aliases            []string
	aspect             aspect
	shipped            bool
	variations         []font.Variation
	imitation          imitation
	imitated           *face  // nil unless it is an imitation
	data               []byte // its file, unless it is shipped
	parse              func() (parsedFont, error)

	once                       sync.Once
	scale                      float64 // from the font's units to glyph units
	ascent, descent, capHeight float64

	mu         sync.Mutex // the library's faces and buffers hold caches
	glyphs     *font.Face // nil if the font is damaged
	shapes     outliner
	paths      map[uint32]draw.Path // the outlines asked for so far
	drawable   map[rune]bool        // the characters asked about so far
	shaper     *harfbuzz.Font
	buffer     *harfbuzz.Buffer
	imitations map[imitation]*face
}

// load reads the font on first use, and reports whether it can be used.
func (f *face) load() bool {
	f.once.Do(func() {
		f.ascent, f.descent, f.capHeight = 950, 250, 700
		if parsed, err := f.parse(); err == nil {
			_ = guarded(func() error { f.open(parsed); return nil }) // a failure leaves f.glyphs nil
		}
	})
	return f.glyphs != nil
}

func (f *face) open(parsed parsedFont) {
	glyphs := font.NewFace(parsed.Font)
	f.shapes = glyphs
	if parsed.outlines != nil {
		f.shapes = parsed.outlines
	}
	if f.variations != nil {
		glyphs.SetVariations(f.variations)
	}
	f.scale = draw.Em / float64(parsed.Upem())
	if extents, ok := glyphs.FontHExtents(); ok {
		f.ascent = float64(extents.Ascender) * f.scale
		f.descent = max(0, -float64(extents.Descender)*f.scale)
	}
	// The height of H is surer than the height that a font declares.
	if id, ok := glyphs.NominalGlyph('H'); ok {
		if ink, ok := f.shapes.GlyphExtents(id); ok && ink.YBearing > 0 {
			f.capHeight = float64(ink.YBearing) * f.scale
		}
	}
	f.glyphs = glyphs
	f.paths = map[uint32]draw.Path{}
	f.drawable = map[rune]bool{}
}

// has reports whether the face can draw the character. A colour bitmap or an empty glyph does not count.
func (f *face) has(r rune) bool {
	// The maths font has a few letters of other scripts, which it cannot join into words.
	if f.shipped && !alphabetic(language.LookupScript(r)) || unicode.IsControl(r) || !f.load() {
		return false
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	found, known := f.drawable[r]
	if known {
		return found
	}
	err := guarded(func() error {
		if unicode.Is(unicode.Zs, r) { // the shaper makes the other spaces out of this one
			_, found = f.glyphs.Font.NominalGlyph(' ')
			return nil
		}
		id, ok := f.glyphs.Font.NominalGlyph(drawnAs(r))
		found = ok && id != 0
		if found && !f.shipped && !unicode.IsMark(r) {
			outline, _ := f.shapes.GlyphDataOutline(id)
			found = len(outline.Segments) > 0
		}
		return nil
	})
	f.drawable[r] = found && err == nil
	return f.drawable[r]
}

// alphabetic reports whether a script is one that the built-in fonts and the usual line height are made for.
func alphabetic(script language.Script) bool {
	return !script.Strong() || script == language.Unknown ||
		script == language.Latin || script == language.Greek || script == language.Cyrillic
}

func (f *face) Name() string { return f.name }

func (f *face) Extents() (ascent, descent float64) {
	f.load()
	return f.ascent, f.descent
}

func (f *face) Advance(glyph uint32) (advance float64) {
	f.read(func() { advance = f.imitation.advance(float64(f.glyphs.HorizontalAdvance(font.GID(glyph))) * f.scale) })
	return advance
}

func (f *face) Outline(glyph uint32) (path draw.Path) {
	f.read(func() {
		var known bool
		path, known = f.paths[glyph]
		if !known {
			outline, _ := f.shapes.GlyphDataOutline(font.GID(glyph))
			path = f.imitation.outline(pathOf(outline, f.scale))
			f.paths[glyph] = path
		}
	})
	return path
}

// read gives work sole use of the font, and reports whether the font was sound enough for it.
func (f *face) read(work func()) bool {
	if !f.load() {
		return false
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	return guarded(func() error { work(); return nil }) == nil
}

func pathOf(outline font.GlyphOutline, scale float64) draw.Path {
	steps := len(outline.Segments)
	path := draw.Path{Verbs: make([]draw.Verb, 0, steps+2), Points: make([]draw.Point, 0, 3*steps)}
	point := func(p ot.SegmentPoint) draw.Point {
		return draw.Point{X: float64(p.X) * scale, Y: -float64(p.Y) * scale}
	}
	toward := func(from, to draw.Point) draw.Point {
		return draw.Point{X: from.X + (to.X-from.X)*2/3, Y: from.Y + (to.Y-from.Y)*2/3}
	}
	for _, segment := range outline.Segments {
		a, b, c := point(segment.Args[0]), point(segment.Args[1]), point(segment.Args[2])
		switch segment.Op {
		case ot.SegmentOpMoveTo:
			if !path.Empty() {
				path.Close()
			}
			path.MoveTo(a)
		case ot.SegmentOpLineTo:
			path.LineTo(a)
		case ot.SegmentOpQuadTo:
			path.CurveTo(toward(path.Points[len(path.Points)-1], a), toward(b, a), b)
		case ot.SegmentOpCubeTo:
			path.CurveTo(a, b, c)
		}
	}
	if !path.Empty() {
		path.Close()
	}
	return path
}
