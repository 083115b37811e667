package pdf

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"playproof/render/draw"
	"playproof/render/internal/deflate"
)

// fpdf writes the page tree, the resources, and then each page followed by its contents. It ends
// on the information and the catalogue. draft_test.go holds all that is assumed of its files.
const resourcesObject = 2

func pageObject(page int) int { return 3 + 2*page }

// finish copies fpdf's objects to w, with what fpdf cannot say added to them.
func (d *document) finish(ctx context.Context, w io.Writer, draft []byte) error {
	objects, err := readObjects(draft)
	if err != nil {
		return err
	}
	if err := d.findFonts(objects); err != nil {
		return err
	}
	if err := d.amend(objects); err != nil {
		return err
	}
	f := newFile(ctx, w, d.version(), len(objects))
	if d.press != nil {
		if err := d.completeForPress(f, objects, draft); err != nil {
			return err
		}
	}
	for _, p := range d.pictures {
		p.number = f.reserve()
	}
	for _, r := range d.extras {
		r.number = f.reserve()
	}
	objects[resourcesObject].entries = resolve(resourceDictionary(d.resources()))
	for _, s := range d.subsets {
		unicode := f.reserve()
		f.object(unicode, flate, d.compress(s.toUnicode()))
		objects[s.number].entries += "/ToUnicode " + ref(unicode)
	}
	if err := d.writePictures(f); err != nil {
		return err
	}
	if d.structure != nil {
		d.writeStructure(f, objects)
	}
	for number := 1; number < len(objects); number++ {
		f.copy(number, objects[number])
	}
	for _, r := range d.extras {
		f.object(r.number, resolve(r.entries, r.refs), r.stream)
	}
	catalog, info := len(objects)-1, len(objects)-2
	return f.close(catalog, info)
}

// findFonts gives each subset the number of its object.
func (d *document) findFonts(objects []object) error {
	var fonts []int
	for number, o := range objects {
		if strings.HasPrefix(o.entries, "/Type /Font\n") {
			fonts = append(fonts, number)
		}
	}
	if len(fonts) != len(d.subsets) {
		return errDraft
	}
	for i, s := range d.subsets {
		s.number = fonts[i]
	}
	return nil
}

// amend takes out of fpdf's objects what is not wanted, and completes the pages and the catalogue.
func (d *document) amend(objects []object) error {
	if len(objects) < pageObject(len(d.pages)) || !strings.Contains(objects[resourcesObject].entries, "/ProcSet") {
		return errDraft
	}
	for i, page := range d.pages {
		dictionary, contents := &objects[pageObject(i)], &objects[pageObject(i)+1]
		// fpdf opens each page with its default pen, which the page's operators do not rely on.
		start := bytes.Index(contents.stream, []byte(deflate.Header))
		if start < 0 || !strings.HasPrefix(dictionary.entries, "/Type /Page\n") {
			return errDraft
		}
		dictionary.entries += d.pageEntries(page)
		contents.entries = flate
		contents.stream = bytes.TrimSuffix(contents.stream[start:], []byte("\n"))
	}
	for _, s := range d.subsets {
		if err := objects[s.number].cutAt("/Encoding"); err != nil {
			return err
		}
	}
	catalog, info := &objects[len(objects)-1], &objects[len(objects)-2]
	if err := info.cutAt("/CreationDate"); err != nil {
		return err
	}
	if err := catalog.cutAt("/Names <<"); err != nil {
		return err
	}
	catalog.entries += d.info.preferences()
	return nil
}

var errDraft = errors.New("this version of fpdf lays out its files in a way that Playproof does not know")

func (d *document) resources() []*resource {
	all := slices.Clone(d.extras)
	for _, s := range d.subsets {
		all = append(all, &s.resource)
	}
	for _, p := range d.pictures {
		all = append(all, &p.resource)
	}
	return all
}

// pageEntries has the boxes too, since fpdf writes them in any order and hands them on to later pages.
func (d *document) pageEntries(page draw.Page) (entries string) {
	box := func(name string, r draw.Rect) {
		if r != (draw.Rect{}) {
			entries += name + d.array(r.X, page.Size.H-r.Bottom(), r.Right(), page.Size.H-r.Y)
		}
	}
	box("/TrimBox", page.Trim)
	box("/BleedBox", page.Bleed)
	if d.transparent {
		entries += "/Group<</S/Transparency/CS/DeviceRGB>>"
	}
	return entries
}

func (info Info) preferences() string {
	entries := "/PrintScaling/None" + map[Duplex]string{
		LongEdge: "/Duplex/DuplexFlipLongEdge", ShortEdge: "/Duplex/DuplexFlipShortEdge", OneSided: "/Duplex/Simplex",
	}[info.Duplex]
	if info.Title != "" {
		entries += "/DisplayDocTitle true"
	}
	if info.RTL {
		entries += "/Direction/R2L"
	}
	return "/ViewerPreferences<<" + entries + ">>"
}

// cutAt drops the entries from the last place that has key, which lies after any text of the user's.
func (o *object) cutAt(key string) error {
	i := strings.LastIndex(o.entries, key)
	if i < 0 {
		return errDraft
	}
	o.entries = o.entries[:i]
	return nil
}
