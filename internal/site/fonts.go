package site

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"playproof/internal/fontfile"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/text"
	"playproof/templates"
)

// family is a variable of the style sheet.
type family uint8

const (
	bodyFamily family = iota
	headingFamily
	codeFamily
)

var families = [...]struct{ name, fallback string }{
	bodyFamily: {"body", "system-ui,sans-serif"}, headingFamily: {"heading", "system-ui,sans-serif"}, codeFamily: {"code", "monospace"},
}

// fonts finds the faces that a page needs, by setting its text as for paper. Each font is then
// declared for just the characters that it supplied, so a browser chooses as the PDF does.
type fonts struct {
	setter *text.Setter
	theme  book.Theme
	used   [len(families)][]*supplier
}

// supplier is a family of font files, as far as it is used.
type supplier struct {
	faces      []*fontfile.Face
	characters map[rune]bool
}

func newFonts(setter *text.Setter, theme book.Theme) *fonts {
	return &fonts{setter: setter, theme: theme}
}

// use notes that the page has some text.
func (f *fonts) use(in voice, words string) {
	style := text.Style{Font: f.theme.Font, Size: 10, Marks: in.marks & (text.Bold | text.Italic | text.Code)}
	if in.family == headingFamily {
		style.Font = cmp.Or(f.theme.HeadingFont, f.theme.Font)
	}
	if in.marks&text.Code != 0 {
		in.family = codeFamily
	}
	// A span's outer spaces would be dropped, and browsers add hyphens.
	for _, line := range f.setter.Set(text.Plain("- "+words+" -"), style, math.Inf(1)).Lines {
		for _, item := range line.Items {
			if t, ok := item.(*draw.Text); ok {
				for _, run := range t.Runs {
					f.useRun(in.family, run)
				}
			}
		}
	}
}

func (f *fonts) useRun(in family, run *draw.Run) {
	font, ok := run.Font.(fontfile.Font)
	if !ok {
		return
	}
	face := font.Face()
	i := slices.IndexFunc(f.used[in], func(s *supplier) bool { return s.faces[0].Family == face.Family })
	if i < 0 {
		i = len(f.used[in])
		f.used[in] = append(f.used[in], &supplier{characters: map[rune]bool{}})
	}
	s := f.used[in][i]
	if !slices.ContainsFunc(s.faces, func(known *fontfile.Face) bool { return known.Weight == face.Weight && known.Italic == face.Italic }) {
		s.faces = append(s.faces, &face)
	}
	for _, r := range run.Text {
		s.characters[r] = true
	}
}

// css declares the fonts under names of our own, and adds their files to the site.
func (f *fonts) css(s *Site, edition int) string {
	var faces, variables string
	for in, suppliers := range f.used {
		var stack []string
		for i, supplier := range suppliers {
			name := fmt.Sprint(families[in].name, i)
			stack = append(stack, name)
			faces += supplier.css(s, edition, name)
		}
		variables += "--" + families[in].name + ":" + strings.Join(append(stack, families[in].fallback), ",") + ";"
	}
	return faces + ":root{" + variables + "}\n"
}

func (u *supplier) css(s *Site, edition int, name string) (rules string) {
	for _, face := range u.faces {
		file := s.addFont(face)
		if file == "" {
			continue
		}
		slope := "normal"
		if face.Italic {
			slope = "italic"
		}
		rules += fmt.Sprintf("@font-face{font-family:%s;src:url(%q);font-weight:%.0f;font-style:%s;font-display:swap;unicode-range:%s}\n",
			name, address(edition, file), face.Weight, slope, ranges(u.characters))
	}
	return rules
}

func ranges(characters map[rune]bool) string {
	var all []string
	for _, r := range slices.Sorted(maps.Keys(characters)) {
		if characters[r-1] {
			continue
		}
		last := r
		for characters[last+1] {
			last++
		}
		all = append(all, fmt.Sprintf("U+%X-%X", r, last))
	}
	return strings.Join(all, ",")
}

// addFont gives the path of a font's copy, or "" for a collection, of which browsers cannot pick a face.
func (s *Site) addFont(face *fontfile.Face) string {
	content := face.Read()
	name, ending := strings.TrimSuffix(path.Base(face.File), path.Ext(face.File)), ".ttf"
	switch string(content[:min(len(content), 4)]) {
	case "ttcf":
		s.Collections = appendNew(s.Collections, face.File)
		return ""
	case "OTTO":
		ending = ".otf"
	}
	if face.Builtin {
		s.licences = appendNew(s.licences, face.Family)
	} else {
		s.OwnFonts = appendNew(s.OwnFonts, face.File)
	}
	file := "fonts/" + game.Slug(name) + checksum(content) + ending
	s.add(file, output.Bytes(content))
	return file
}

func appendNew(list []string, s string) []string {
	if slices.Contains(list, s) {
		return list
	}
	return append(list, s)
}

// addLicences puts beside the built-in fonts what their licence wants with each copy.
func (s *Site) addLicences() {
	if len(s.licences) == 0 {
		return
	}
	var m markup
	m.WriteString("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>The fonts' licences</title>\n")
	for _, family := range s.licences {
		licence, _ := fs.ReadFile(templates.Fonts, "fonts/licenses/"+family+".txt") // each family has one
		m.WriteString("<h1>" + family + "</h1>\n<pre>")
		m.text(string(licence))
		m.close("pre")
	}
	s.add("fonts/licenses.html", output.Bytes(m.Bytes()))
}
