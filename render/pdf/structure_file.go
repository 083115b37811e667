package pdf

import (
	"encoding/xml"
	"strconv"
	"strings"

	"playproof/internal/tags"
)

// writeStructure writes the tree and the links, and enters them in fpdf's pages and catalogue.
func (d *document) writeStructure(f *file, objects []object) {
	s := d.structure
	root, document := f.reserve(), s.tree()
	s.number(f, document)
	writeElement(f, document, root)
	var parents, links strings.Builder // the keys of pages come before those of links
	key := len(s.pages)
	for i, page := range s.pages {
		entries := "/Tabs/S/StructParents " + strconv.Itoa(i)
		owners := f.reserve()
		f.pack(owners, refArray(page.owners, func(e *element) int { return e.number }))
		parents.WriteString(strconv.Itoa(i) + " " + ref(owners) + " ")
		for _, a := range page.annotations {
			f.pack(a.number, a.dictionary(key))
			links.WriteString(strconv.Itoa(key) + " " + ref(a.owner.number) + " ")
			key++
		}
		if len(page.annotations) > 0 {
			entries += "/Annots" + refArray(page.annotations, func(a *annotation) int { return a.number })
		}
		objects[pageObject(i)].entries += entries
	}
	tree, metadata := f.reserve(), f.reserve()
	f.pack(tree, "<</Nums["+parents.String()+links.String()+"]>>")
	f.pack(root, "<</Type/StructTreeRoot/K "+ref(document.number)+roleMap+"/ParentTree "+ref(tree)+"/ParentTreeNextKey "+strconv.Itoa(key)+">>")
	f.object(metadata, "/Type/Metadata/Subtype/XML", d.info.xmp(!s.incomplete))
	objects[len(objects)-1].entries += "/MarkInfo<</Marked true>>/StructTreeRoot " + ref(root) + "/Metadata " + ref(metadata)
}

func refArray[T any](all []T, number func(T) int) string {
	refs := make([]string, len(all))
	for i, one := range all {
		refs[i] = ref(number(one))
	}
	return "[" + strings.Join(refs, " ") + "]"
}

// number gives an element and all in it their objects.
func (s *structure) number(f *file, e *element) {
	e.number = f.reserve()
	for _, k := range e.kids {
		if k.element != nil {
			s.number(f, k.element)
		} else if k.annotation != nil {
			k.annotation.number = f.reserve()
		}
	}
}

func writeElement(f *file, e *element, parent int) {
	entries := "/S/" + e.kind + "/P " + ref(parent) + e.attributes()
	page := -1 // of its first stretch, which needs only name others
	kids := make([]string, len(e.kids))
	for i, k := range e.kids {
		if k.element != nil {
			kids[i] = ref(k.element.number)
			continue
		}
		if page < 0 {
			page = k.page
			entries += "/Pg " + ref(pageObject(page))
		}
		kids[i] = k.content(page)
	}
	f.pack(e.number, "<<"+entries+"/K["+strings.Join(kids, " ")+"]>>")
	for _, k := range e.kids {
		if k.element != nil {
			writeElement(f, k.element, e.number)
		}
	}
}

// content names a stretch or an annotation, within an element on some page.
func (k kid) content(page int) string {
	switch {
	case k.annotation != nil:
		return "<</Type/OBJR/Pg " + ref(pageObject(k.page)) + "/Obj " + ref(k.annotation.number) + ">>"
	case k.page != page:
		return "<</Type/MCR/Pg " + ref(pageObject(k.page)) + "/MCID " + strconv.Itoa(k.stretch) + ">>"
	}
	return strconv.Itoa(k.stretch)
}

func (e *element) attributes() (entries string) {
	if e.node == nil {
		return ""
	}
	switch e.node.Role {
	case tags.List:
		return "/A<</O/List/ListNumbering/Disc>>"
	case tags.Steps:
		return "/A<</O/List/ListNumbering/Decimal>>"
	case tags.HeadCell:
		return "/A<</O/Table/Scope/Column>>"
	}
	key := "/ActualText"
	if e.layout != "" {
		key = "/Alt"
		entries = "/A<</O/Layout" + e.layout + ">>"
	}
	if e.node.Reading != "" {
		entries += key + userText(e.node.Reading)
	}
	return entries
}

// xmp is the metadata. It claims PDF/UA-1 only if all can be read out, and the title and the language are known.
func (info Info) xmp(readable bool) []byte {
	var title strings.Builder
	_ = xml.EscapeText(&title, []byte(info.Title)) // a Builder cannot fail
	properties := `<pdf:Producer>Playproof</pdf:Producer>`
	if info.Title != "" {
		properties += `<dc:title><rdf:Alt><rdf:li xml:lang="x-default">` + title.String() + `</rdf:li></rdf:Alt></dc:title>`
	}
	if info.language() != "" {
		properties += `<dc:language><rdf:Bag><rdf:li>` + info.language() + `</rdf:li></rdf:Bag></dc:language>`
	}
	if readable && info.Title != "" && info.language() != "" {
		properties += `<pdfuaid:part xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">1</pdfuaid:part>`
	}
	return []byte(`<?xpacket begin="` + "\ufeff" + `" id="W5M0MpCehiHzreSzNTczkc9d"?>` +
		`<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">` +
		`<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdf="http://ns.adobe.com/pdf/1.3/">` +
		properties + `</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>`)
}
