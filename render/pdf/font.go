package pdf

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"unicode/utf16"

	"codeberg.org/go-pdf/fpdf"

	"playproof/render/draw"
)

// Each subset is a simple font with one-byte codes, from the first that fpdf allows. A face that needs more has several.
const firstCode, codes = 32, 256

// face is the glyphs that the document has taken from one font.
type face struct {
	source   draw.Font
	clusters map[string][]*glyph
	filling  *subset // where new glyphs go
}

type subset struct {
	resource
	source draw.Font
	glyphs [codes]*glyph
}

// glyph is a whole cluster as one outline: a letter with its marks, a ligature, a syllable. It then
// stands for exactly its text, which every reader can search and copy.
type glyph struct {
	font    *subset
	code    byte
	text    string
	width   int
	outline draw.Path
}

// cluster gives the glyphs that show a cluster of a run.
func (d *document) cluster(run *draw.Run, shaped []draw.Glyph) []*glyph {
	f := d.faces[run.Font]
	if f == nil {
		f = &face{source: run.Font, clusters: map[string][]*glyph{}}
		d.faces[run.Font] = f
	}
	text := run.Text[shaped[0].From:shaped[0].To]
	backwards := run.RTL && len([]rune(text)) > 1
	key := clusterKey(make([]byte, 0, 64), shaped, text, backwards)
	if known := f.clusters[string(key)]; known != nil {
		return known
	}
	outline, width := merge(run.Font, shaped)
	texts := []string{text}
	if backwards {
		// Readers turn right-to-left text round, some by glyphs and some by characters. With a blank
		// glyph for each further character, both come out right.
		texts = nil
		for _, r := range slices.Backward([]rune(text)) {
			texts = append(texts, string(r))
		}
	}
	glyphs := make([]*glyph, len(texts))
	for i, text := range texts {
		glyphs[i] = &glyph{text: text, width: int(round(max(width, 0) / float64(len(texts))))}
		d.assign(f, glyphs[i])
	}
	glyphs[0].outline = outline
	f.clusters[string(key)] = glyphs
	return glyphs
}

// clusterKey leaves out the last advance, which kerning changes and the outline does not depend on.
func clusterKey(key []byte, shaped []draw.Glyph, text string, backwards bool) []byte {
	key = strconv.AppendBool(binary.AppendUvarint(key, uint64(len(shaped))), backwards)
	var pen float32
	for _, g := range shaped {
		for _, v := range [...]uint32{g.ID, math.Float32bits(pen + g.DX), math.Float32bits(g.DY)} {
			key = binary.LittleEndian.AppendUint32(key, v)
		}
		pen += g.Advance
	}
	return append(key, text...)
}

func merge(font draw.Font, shaped []draw.Glyph) (outline draw.Path, width float64) {
	for _, g := range shaped {
		outline.Append(font.Outline(g.ID).Transform(draw.Translate(width+float64(g.DX), float64(g.DY))))
		width += float64(g.Advance)
	}
	if len(shaped) == 1 {
		width = font.Advance(shaped[0].ID)
	}
	return outline, width
}

// assign gives a glyph a code: its own if it is an ASCII character, or else the highest free one.
func (d *document) assign(f *face, g *glyph) {
	code := -1
	if f.filling != nil {
		code = f.filling.free(g.text)
	}
	if code < 0 {
		f.filling = &subset{resource: resource{kind: fontKind, name: fontKind.prefix + strconv.Itoa(len(d.subsets))}, source: f.source}
		d.subsets = append(d.subsets, f.filling)
		code = f.filling.free(g.text)
	}
	g.font = f.filling
	g.code = byte(code)
	f.filling.glyphs[code] = g
}

func (s *subset) free(text string) int {
	if len(text) == 1 && text[0] >= firstCode && s.glyphs[text[0]] == nil {
		return int(text[0])
	}
	for code := codes - 1; code > firstCode; code-- { // readers take the first for a space
		if s.glyphs[code] == nil {
			return code
		}
	}
	return -1
}

// embed hands the subset to fpdf, as a font file and the definition that fpdf wants beside it.
func (s *subset) embed(f *fpdf.Fpdf, compress func([]byte) []byte) {
	const symbolic, maxName = 4, 100
	name := cmp.Or(plainName(s.source.Name()), "Font")
	name = name[:min(len(name), maxName)]
	ascent, descent := s.source.Extents()
	file, box := trueType(name, s.glyphs[firstCode:], ascent, descent)
	widths := make([]int, codes)
	for code, g := range s.glyphs {
		if g != nil {
			widths[code] = g.width
		}
	}
	// fpdf writes fonts in the order of these keys, which is the order of first use.
	key := fmt.Sprintf("%010s", s.name[len(fontKind.prefix):])
	definition, err := json.Marshal(struct {
		Tp, Name, File string
		Desc           fpdf.FontDescType
		Cw             []int
		OriginalSize   int
	}{
		Tp: "TrueType", Name: subsetTag(key, file) + "+" + name, File: key + ".z", Cw: widths, OriginalSize: len(file),
		Desc: fpdf.FontDescType{
			Ascent: int(ascent), Descent: -int(descent), CapHeight: 700, StemV: 80, Flags: symbolic,
			FontBBox: struct{ Xmin, Ymin, Xmax, Ymax int }{toEm(box.Min.X), toEm(box.Min.Y), toEm(box.Max.X), toEm(box.Max.Y)},
		},
	})
	f.SetError(err)
	f.AddFontFromBytes(key, "", definition, compress(file))
}

func toEm(units int) int { return units * draw.Em / unitsPerEm }

// subsetTag is six capitals that differ between subsets, also those of other files that this one is merged with.
func subsetTag(key string, file []byte) string {
	sum := sha256.Sum256(append([]byte(key), file...))
	for i := range 6 {
		sum[i] = 'A' + sum[i]%26
	}
	return string(sum[:6])
}

// toUnicode is the map from codes to their text.
func (s *subset) toUnicode() []byte {
	const maxEntries, maxRunes = 100, 30 // in a block and in an entry
	var entries [][]byte
	for code, g := range s.glyphs {
		if g == nil {
			continue
		}
		text := []rune(cmp.Or(g.text, "\u200b"))
		entry := fmt.Appendf(nil, "<%02X><", code)
		for _, unit := range utf16.Encode(text[:min(len(text), maxRunes)]) {
			entry = fmt.Appendf(entry, "%04X", unit)
		}
		entries = append(entries, append(entry, ">\n"...))
	}
	out := []byte("/CIDInit/ProcSet findresource begin\n12 dict begin\nbegincmap\n" +
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n/CMapName/Adobe-Identity-UCS def\n/CMapType 2 def\n" +
		"1 begincodespacerange\n<00><FF>\nendcodespacerange\n")
	for block := range slices.Chunk(entries, maxEntries) {
		out = fmt.Appendf(out, "%d beginbfchar\n%sendbfchar\n", len(block), slices.Concat(block...))
	}
	return append(out, "endcmap\nCMapName currentdict/CMap defineresource pop\nend\nend\n"...)
}
