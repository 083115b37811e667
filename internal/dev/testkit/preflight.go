package testkit

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// Preflight reads a file with qpdf, and names each rule of PDF/X-1a:2003 that it breaks.
func (p PDF) Preflight(t testing.TB) []string {
	t.Helper()
	var dump struct{ QPDF [2]json.RawMessage }
	var head struct{ PDFVersion string }
	f := preflight{broken: map[string]bool{}}
	must(t, json.Unmarshal(quietly(t, "qpdf", "--json-output", "--decode-level=generalized", string(p), "-"), &dump))
	must(t, json.Unmarshal(dump.QPDF[0], &head))
	must(t, json.Unmarshal(dump.QPDF[1], &f.objects))
	f.require("version", head.PDFVersion <= "1.4")
	f.frame()
	for _, o := range f.objects {
		f.walk(o.Value)
		f.walk(o.Stream.Dict)
		if o.Stream.Dict["/Subtype"] == "/Form" {
			f.operators(o.Stream.Data)
		}
	}
	return slices.Sorted(maps.Keys(f.broken))
}

type dictionary = map[string]any

// pdfObject is as qpdf gives it in JSON.
type pdfObject struct {
	Value  any
	Stream struct {
		Dict dictionary
		Data []byte
	}
}

type preflight struct {
	objects map[string]pdfObject
	broken  map[string]bool
}

func (f *preflight) require(rule string, holds bool) {
	if !holds {
		f.broken[rule] = true
	}
}

func (f *preflight) object(reference any) pdfObject {
	name, _ := reference.(string)
	return f.objects["obj:"+name]
}

// dictionary follows a reference, if the value is one. It is nil for what is no dictionary.
func (f *preflight) dictionary(value any) dictionary {
	if direct, ok := value.(dictionary); ok {
		return direct
	}
	d, _ := f.object(value).Value.(dictionary)
	return d
}

// textOf is a PDF string's text, or "".
func textOf(value any) string {
	s, _ := value.(string)
	return s[min(len(s), len("u:")):]
}

// frame checks what the file says of itself.
func (f *preflight) frame() {
	trailer := f.dictionary(f.objects["trailer"].Value)
	info, catalog := f.dictionary(trailer["/Info"]), f.dictionary(trailer["/Root"])
	id, _ := trailer["/ID"].([]any)
	f.require("id", len(id) == 2)
	f.require("declared", textOf(info["/GTS_PDFXVersion"]) == "PDF/X-1a:2003")
	f.require("title", textOf(info["/Title"]) != "")
	f.require("dates", strings.HasPrefix(textOf(info["/CreationDate"]), "D:") && strings.HasPrefix(textOf(info["/ModDate"]), "D:"))
	f.require("trapped", info["/Trapped"] == "/False" || info["/Trapped"] == "/True")
	intents, _ := catalog["/OutputIntents"].([]any)
	f.require("output intent", len(intents) == 1 && f.isIntent(f.dictionary(intents[0])))
}

func (f *preflight) isIntent(intent dictionary) bool {
	profile := f.object(intent["/DestOutputProfile"]).Stream
	isForPress := len(profile.Data) > 20 && profile.Data[8] == 2 && string(profile.Data[12:20]) == "prtrCMYK" && profile.Dict["/N"] == 4.0
	return intent["/S"] == "/GTS_PDFX" && textOf(intent["/OutputConditionIdentifier"]) != "" && isForPress
}

// barred are the keys and names that break a rule wherever they stand.
var barred = map[string]string{
	"/DeviceRGB": "device colours", "/CalRGB": "device colours", "/CalGray": "device colours", "/Lab": "device colours", "/ICCBased": "device colours",
	"/SMask": "no transparency", "/Transparency": "no transparency", "/ca": "no transparency", "/CA": "no transparency", "/BM": "no transparency",
	"/Annots": "no annotations", "/OpenAction": "no actions", "/AA": "no actions", "/JavaScript": "no actions",
	"/LZWDecode": "filters", "/JBIG2Decode": "filters", "/JPXDecode": "filters", "/TR": "no transfer", "/TR2": "no transfer",
	"/ObjStm": "version", "/XRef": "version", "/PrintScaling": "version", "/Duplex": "version",
}

func (f *preflight) walk(value any) {
	switch value := value.(type) {
	case string:
		f.require(barred[value], barred[value] == "")
	case []any:
		for _, item := range value {
			f.walk(item)
		}
	case dictionary:
		for key, item := range value {
			f.walk(key)
			f.walk(item)
		}
		switch value["/Type"] {
		case "/Page":
			f.boxes(value)
			f.operators(f.object(value["/Contents"]).Stream.Data)
		case "/Font":
			f.require("fonts", len(f.object(f.dictionary(value["/FontDescriptor"])["/FontFile2"]).Stream.Data) > 0)
		}
	}
}

func (f *preflight) boxes(page dictionary) {
	media := page["/MediaBox"]
	if media == nil {
		media = f.dictionary(page["/Parent"])["/MediaBox"]
	}
	f.require("boxes", page["/ArtBox"] == nil && within(page["/TrimBox"], page["/BleedBox"]) && within(page["/BleedBox"], media))
}

func within(inner, outer any) bool {
	a, _ := inner.([]any)
	b, _ := outer.([]any)
	if len(a) != 4 || len(b) != 4 {
		return false
	}
	below := func(x, y any) bool { return x.(float64) <= y.(float64) }
	return below(b[0], a[0]) && below(b[1], a[1]) && below(a[2], b[2]) && below(a[3], b[3])
}

var (
	pdfString   = regexp.MustCompile(`(?s)\((?:\\.|[^\\)])*\)`)
	rgbOperator = regexp.MustCompile(`\s(rg|RG)\b`)
)

func (f *preflight) operators(content []byte) {
	f.require("device colours", !rgbOperator.Match(pdfString.ReplaceAll(content, nil)))
}
