// Package pdf writes display lists as a PDF file.
//
// fpdf drafts the document's frame: its page tree, links, outline and font dictionaries. This package
// writes the operators of each page and makes the subset fonts. One finishing pass then copies fpdf's
// objects, and adds the pictures and all else that fpdf has no way to say.
package pdf

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"

	"codeberg.org/go-pdf/fpdf"

	"playproof/render/draw"
	"playproof/render/internal/deflate"
)

// Duplex is how the sheets are turned over. Print dialogs take it as a hint.
type Duplex uint8

const (
	noDuplex Duplex = iota // gives no hint
	LongEdge
	ShortEdge
	OneSided
)

// Info is what a PDF says of itself.
type Info struct {
	Title    string
	Language string // such as en or pt-BR
	RTL      bool   // the pages are read from right to left
	Duplex   Duplex
	// Tagged gives screen readers the structure of pages from package book. All else on the pages is marked as decoration.
	Tagged bool
}

func (info Info) language() string { return plainName(strings.ReplaceAll(info.Language, "_", "-")) }

// document is a PDF in the making.
type document struct {
	fpdf  *fpdf.Fpdf
	info  Info
	pages []draw.Page
	press *pressJob // nil unless it is for a press

	compress   func([]byte) []byte
	pictureDPI float64                                // 0 keeps every pixel
	pack       func(next []*picture) (*packed, error) // packs the first of them

	uses     map[*draw.Frame]int
	forms    map[*draw.Frame]*resource
	anchors  map[string]int // fpdf's link numbers
	levels   []int          // of the last bookmark and those above it
	faces    map[draw.Font]*face
	runs     map[*draw.Run]*encodedRun
	subsets  []*subset
	pictures []*picture
	byDigest map[[32]byte]*picture
	alphas   map[uint8]*resource
	extras   []*resource // the objects that fpdf does not know
	byKey    map[[32]byte]*resource

	structure *structure // nil unless the PDF is tagged

	transparent bool
	err         error // the first fault in the page at hand
}

// Write writes the pages as one PDF. The same input gives the same bytes.
//
// Pictures are read one at a time as they are written, so only a picture that cannot be read, or w
// itself, can fail after the first byte. Either ends the work. A link to an anchor that no page has is left out.
func Write(w io.Writer, info Info, pages []draw.Page) error {
	return newDocument(info, pages).write(context.Background(), w)
}

func (d *document) write(ctx context.Context, w io.Writer) error {
	if len(d.pages) == 0 {
		return errors.New("a PDF needs at least one page")
	}
	draft, err := d.draft(ctx)
	if err != nil {
		return err
	}
	return d.finish(ctx, w, draft)
}

// manyPages is where compressing them comes to a good part of a build's time.
const manyPages = 64

// draft is the file as fpdf writes it.
func (d *document) draft(ctx context.Context) ([]byte, error) {
	d.fpdf = newDraft(d.info, d.pages[0])
	for _, page := range d.pages {
		d.countUses(page.Items)
	}
	d.nameAnchors()
	if d.info.Tagged {
		d.startStructure()
	}
	if len(d.pages) > manyPages {
		d.compress = deflate.Quick
	}
	var buffer []byte
	for i, page := range d.pages {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		buffer = d.addPage(page, buffer[:0])
		if d.err != nil {
			return nil, fmt.Errorf("page %d: %w", i+1, d.err)
		}
	}
	for _, s := range d.subsets {
		s.embed(d.fpdf, d.compress)
	}
	d.sizeForSharing()
	var draft bytes.Buffer
	if err := d.fpdf.Output(&draft); err != nil {
		return nil, fmt.Errorf("cannot make the PDF: %w", err)
	}
	return draft.Bytes(), nil
}

func newDraft(info Info, first draw.Page) *fpdf.Fpdf {
	f := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: paper(first)})
	f.SetCompression(false) // streams reach it compressed
	f.SetCatalogSort(true)
	f.SetProducer("Playproof", false)
	f.SetTitle(textString(info.Title), false)
	f.SetLang(info.language())
	return f
}

func newDocument(info Info, pages []draw.Page) *document {
	return &document{
		info: info, pages: pages, compress: deflate.Bytes,
		pack: func(next []*picture) (*packed, error) { return next[0].pack(nil) },
		uses: map[*draw.Frame]int{}, forms: map[*draw.Frame]*resource{}, anchors: map[string]int{},
		faces: map[draw.Font]*face{}, runs: map[*draw.Run]*encodedRun{},
		byDigest: map[[32]byte]*picture{}, alphas: map[uint8]*resource{}, byKey: map[[32]byte]*resource{},
	}
}

func paper(page draw.Page) fpdf.SizeType { return fpdf.SizeType{Wd: page.Size.W, Ht: page.Size.H} }

// addPage returns the buffer that it wrote the page's operators in, for the next page to use.
func (d *document) addPage(page draw.Page, buffer []byte) []byte {
	for _, r := range []draw.Rect{page.Size.Rect(), page.Trim, page.Bleed} {
		d.check(r.X, r.Y, r.W, r.H)
	}
	if page.Size.W < 1 || page.Size.H < 1 {
		d.fail(fmt.Errorf("a page cannot be %g x %g pt", page.Size.W, page.Size.H))
	}
	d.fpdf.AddPageFormat("P", paper(page))
	d.addBookmarks(page)
	c := content{document: d, out: buffer, state: pageState(page)}
	c.transform(draw.Translate(0, -page.Size.H))
	if d.structure != nil {
		c.markedPage(page.Items)
	} else {
		c.items(page.Items)
	}
	c.endText()
	d.fpdf.RawWriteBuf(bytes.NewReader(d.compress(c.out)))
	return c.out
}

func (d *document) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

// largest is the greatest number that every reader accepts.
const largest = 1 << 30

var errNotFinite = errors.New("a position or size in the drawing is too large, or not a finite number")

func (d *document) check(numbers ...float64) bool {
	for _, v := range numbers {
		if !(-largest < v && v < largest) {
			d.fail(errNotFinite)
			return false
		}
	}
	return true
}

// textString is text in UTF-16. fpdf's own conversion garbles characters above U+FFFF.
func textString(s string) string {
	if s == "" {
		return ""
	}
	out := []byte{0xfe, 0xff}
	for _, unit := range utf16.Encode([]rune(s)) {
		out = append(out, byte(unit>>8), byte(unit))
	}
	return string(out)
}

// plainName keeps the characters that need no escape anywhere in a PDF.
func plainName(s string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '-' {
			return r
		}
		return -1
	}, s)
}
