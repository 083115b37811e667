package text

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"playproof/internal/diag"
)

// maxCollection is the most fonts that one file may hold.
const maxCollection = 256

// The sizes of the parts of a font's list of tables.
const directoryHeader, directoryEntry = 12, 16

var (
	errNotFont = errors.New("this is not a TrueType or OpenType font")
	errWebFont = errors.New("this is a web font (WOFF), which cannot be used")
	errCut     = errors.New("this font is cut short")
	errDamaged = errors.New("this font is damaged")
)

// readFamilies groups the files' faces by family, in an order that does not depend on the files'.
func readFamilies(files []FontFile) (families []*family, faults []diag.Fault) {
	files = slices.Clone(files)
	slices.SortStableFunc(files, func(a, b FontFile) int { return cmp.Compare(a.Name, b.Name) })
	byName := map[string]*family{}
	for _, file := range files {
		faces, err := readFaces(file)
		if err != nil {
			faults = append(faults, damagedFault(file.Name, err))
		} else if tag := alteredTable(file.Data); tag != "" {
			fault := damagedFault(file.Name, fmt.Errorf("this font may be damaged: its table %q does not match its checksum", tag))
			fault.Severity = diag.Warning // a few tools save sound fonts so
			faults = append(faults, fault)
		}
		for _, member := range faces {
			fam := byName[nameKey(member.family)]
			if fam == nil {
				fam = &family{name: member.family, plain: aspect{weight: regularWeight}}
				byName[nameKey(fam.name)] = fam
				families = append(families, fam)
			}
			fam.faces = append(fam.faces, member)
		}
	}
	return families, faults
}

// guarded turns a panic of the font library, which trusts its input too far, into an error.
func guarded(work func() error) (err error) {
	defer func() {
		if recover() != nil {
			err = errDamaged
		}
	}()
	return work()
}

func readFaces(file FontFile) ([]*face, error) {
	if err := checkDirectory(file.Data); err != nil {
		return nil, err
	}
	var faces []*face
	err := guarded(func() error {
		loaders, err := ot.NewLoaders(bytes.NewReader(file.Data))
		if err != nil {
			return err
		}
		for _, loader := range loaders {
			faces = append(faces, describe(file.Name, loader)...)
		}
		// The rest of a collection mostly shares the first font's tables, and can wait until it is used.
		_, err = faces[0].parse()
		return err
	})
	if err != nil {
		return nil, errDamaged
	}
	for _, f := range faces {
		f.data = file.Data
	}
	base := path.Base(file.Name)
	faces[0].aliases = append(faces[0].aliases, base, strings.TrimSuffix(base, path.Ext(base)))
	return faces, nil
}

// checkDirectory makes sure that every table lies within the file.
func checkDirectory(data []byte) error {
	const header, entry = directoryHeader, directoryEntry
	if len(data) < header {
		return errNotFont
	}
	size := int64(len(data))
	number := func(at int64) int64 { return int64(binary.BigEndian.Uint32(data[at:])) }
	starts := []int64{0}
	switch string(data[:4]) {
	case "\x00\x01\x00\x00", "OTTO", "true":
	case "wOFF", "wOF2":
		return errWebFont
	case "ttcf":
		count := number(8)
		if count == 0 || count > maxCollection || header+4*count > size {
			return errDamaged
		}
		starts = nil
		for i := range count {
			starts = append(starts, number(header+4*i))
		}
	default:
		return errNotFont
	}
	for _, start := range starts {
		if start+header > size {
			return errCut
		}
		for i := range number(start+4) >> 16 {
			if at := start + header + entry*i; at+entry > size || number(at+8)+number(at+12) > size {
				return errCut
			}
		}
	}
	return nil
}

// alteredTable finds a table of a single font that has changed since it was saved. Wrong widths or kerning show in no other way.
func alteredTable(data []byte) string {
	if string(data[:4]) == "ttcf" {
		return ""
	}
	for i := range int(binary.BigEndian.Uint16(data[4:])) {
		entry := data[directoryHeader+directoryEntry*i:]
		tag, want := string(entry[:4]), binary.BigEndian.Uint32(entry[4:])
		if !slices.Contains([]string{"head", "hhea", "hmtx", "cmap", "loca", "glyf", "CFF ", "GSUB", "GPOS", "kern"}, tag) {
			continue
		}
		content := data[binary.BigEndian.Uint32(entry[8:]):][:binary.BigEndian.Uint32(entry[12:])]
		sum := checksum(content)
		// head holds the whole file's checksum, which most tools leave out of its own.
		if sum != want && (tag != "head" || len(content) < 12 || sum-checksum(content[8:12]) != want) {
			return tag
		}
	}
	return ""
}

func checksum(data []byte) (sum uint32) {
	for ; len(data) >= 4; data = data[4:] {
		sum += binary.BigEndian.Uint32(data)
	}
	var last [4]byte
	copy(last[:], data)
	return sum + binary.BigEndian.Uint32(last[:])
}

// describe lists the faces of one font: one, or a face for each weight of a variable font.
func describe(file string, loader *ot.Loader) []*face {
	const fullName, postScriptName = 4, 6
	about, _ := font.Describe(loader, nil)
	about.Aspect.SetDefaults()
	names, _, _ := tables.ParseName(table(loader, "name"))
	stem := strings.TrimSuffix(path.Base(file), path.Ext(file))
	parse := sync.OnceValues(func() (parsedFont, error) {
		parsed, err := parseFont(loader)
		return parsedFont{Font: parsed}, err
	})
	newFace := func(weight float64) *face {
		return &face{
			name: cmp.Or(names.Name(postScriptName), stem), family: cmp.Or(about.Family, stem), file: file, parse: parse,
			aspect: aspect{weight, float64(about.Aspect.Stretch) - 1, about.Aspect.Style == font.StyleItalic},
		}
	}
	var faces []*face
	for _, w := range variableWeights(loader) {
		f := newFace(w.weight)
		f.name += "-" + w.name
		f.aliases = []string{f.family + " " + w.name}
		if f.aspect.italic {
			f.aliases[0] += " Italic"
		}
		f.variations = []font.Variation{{Tag: weightAxis, Value: float32(w.weight)}}
		faces = append(faces, f)
	}
	if faces == nil {
		f := newFace(float64(about.Aspect.Weight))
		f.aliases = []string{names.Name(fullName), f.name}
		return []*face{f}
	}
	return faces
}

// table is empty where the font has none of that name.
func table(loader *ot.Loader, tag string) []byte {
	data, _ := loader.RawTable(ot.MustNewTag(tag))
	return data
}

var weightAxis = ot.MustNewTag("wght")

type namedWeight struct {
	name   string
	weight float64
}

// variableWeights lists the usual weights that a variable font can take, the regular one first.
func variableWeights(loader *ot.Loader) []namedWeight {
	fvar, _, _ := tables.ParseFvar(table(loader, "fvar"))
	for _, axis := range fvar.Axis {
		if axis.Tag == weightAxis {
			return slices.DeleteFunc([]namedWeight{
				{"Regular", 400}, {"Medium", 500}, {"Light", 300}, {"SemiBold", 600}, {"Bold", 700},
				{"ExtraBold", 800}, {"Black", 900}, {"ExtraLight", 200}, {"Thin", 100},
			}, func(w namedWeight) bool { return w.weight < float64(axis.Minimum) || w.weight > float64(axis.Maximum) })
		}
	}
	return nil
}

func parseFont(loader *ot.Loader) (parsed *font.Font, err error) {
	err = guarded(func() error {
		parsed, err = font.NewFont(loader)
		if err != nil {
			return err
		}
		// The library passes over outlines and widths that it cannot read.
		outlined := slices.ContainsFunc([]string{"glyf", "CFF ", "CFF2"}, func(tag string) bool { return loader.HasTable(ot.MustNewTag(tag)) })
		if _, ok := font.NewFace(parsed).GlyphDataOutline(0); outlined && !ok || !outlined && len(parsed.BitmapSizes()) == 0 {
			return errDamaged
		}
		if !loader.HasTable(ot.MustNewTag("hmtx")) || !loader.HasTable(ot.MustNewTag("hhea")) {
			return errDamaged
		}
		return nil
	})
	return parsed, err
}
