package pdf

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"playproof/render/draw"
	"playproof/render/internal/deflate"
)

// This is what ISO 15930-4 asks of a file's frame.

// The standard wants dates. They are fixed, so that the same pages give the same bytes.
const pressInfo = "/CreationDate(D:20000101000000Z)/ModDate(D:20000101000000Z)/Creator(Playproof)/Trapped/False" +
	"/GTS_PDFXVersion(PDF/X-1a:2003)/GTS_PDFXConformance(PDF/X-1a:2003)"

func (d *document) version() string {
	if d.press != nil {
		return "1.4"
	}
	return "1.7"
}

func titleForPress(title string) string { return cmp.Or(strings.TrimSpace(title), "Untitled") }

// withBoxes is a page with its boxes alone. Its size is rounded as fpdf writes it, or the bleed could stick out of it.
func withBoxes(page draw.Page) draw.Page {
	size := draw.Size{W: round(page.Size.W*100) / 100, H: round(page.Size.H*100) / 100}
	return draw.Page{Size: size, Bleed: size.Rect(), Trim: cmp.Or(page.Trim, size.Rect()).Intersect(size.Rect())}
}

// completeForPress adds the output intent and the marks of PDF/X to fpdf's objects, and the file's identity to its trailer.
func (d *document) completeForPress(f *file, objects []object, draft []byte) error {
	catalog, info := &objects[len(objects)-1], &objects[len(objects)-2]
	// The preferences that matter at home are newer than the standard.
	if err := catalog.cutAt("/ViewerPreferences"); err != nil {
		return err
	}
	profile := f.reserve()
	f.object(profile, "/N 4"+flate, deflate.Bytes(d.press.ICC))
	name := fmt.Sprintf("<%x>", textString(cmp.Or(d.press.Name, "CMYK")))
	catalog.entries += "/OutputIntents[<</Type/OutputIntent/S/GTS_PDFX" + conditionOf(d.press.Name) +
		"/OutputCondition" + name + "/Info" + name + "/DestOutputProfile " + ref(profile) + ">>]"
	info.entries += pressInfo
	f.trailer = fmt.Sprintf("/ID[<%x><%[1]x>]", d.identity(draft))
	return nil
}

// conditionOf names the printing condition by the ICC's registry, where a profile's name tells it.
func conditionOf(profile string) string {
	const registry = "/RegistryName(http://www.color.org)"
	switch {
	case strings.Contains(profile, "FOGRA39"):
		return "/OutputConditionIdentifier(FOGRA39)" + registry
	case strings.Contains(profile, "Web Coated (SWOP) v2"):
		return "/OutputConditionIdentifier(CGATS TR 001)" + registry
	}
	return "/OutputConditionIdentifier(Custom)"
}

// identity is a hash of all that goes into the file.
func (d *document) identity(draft []byte) []byte {
	sum := sha256.New()
	dates := bytes.LastIndex(draft, []byte("/CreationDate")) // fpdf's own, which are today's
	sum.Write(draft[:dates])
	sum.Write(fmt.Append(nil, d.press.Limit))
	sum.Write(d.press.ICC)
	for _, r := range d.extras {
		sum.Write(append([]byte(r.entries), r.stream...))
	}
	for _, p := range d.pictures {
		sum.Write(p.source.Digest[:])
	}
	return sum.Sum(nil)[:16]
}
