package assets

import (
	"path"
	"slices"
	"strings"
	"sync"

	"playproof/internal/diag"
	"playproof/render/text"
)

// builtinFonts is shared, so that several games in one run parse each font once.
var builtinFonts = sync.OnceValue(text.Builtin)

func (s *Store) loadFonts() (*text.Fonts, *diag.List) {
	faults := &diag.List{}
	files := s.fontFiles("fonts", faults)
	if len(files) == 0 {
		return builtinFonts(), faults
	}
	all, found := s.cache.addFonts(builtinFonts(), files, (*text.Fonts).With)
	faults.Add(found...)
	return all, faults
}

// Fonts is the built-in fonts and those in fonts/, with those in locales/CODE/fonts before them all.
func (s *Store) Fonts(code string, faults *diag.List) *text.Fonts {
	shared, sharedFaults := s.fonts()
	faults.Merge(sharedFaults)
	files := s.fontFiles(s.localeDir(code)+"/fonts", faults)
	if len(files) == 0 {
		return shared
	}
	all, found := s.cache.addFonts(shared, files, (*text.Fonts).Prefer)
	faults.Add(found...)
	return all
}

func (s *Store) fontFiles(dir string, faults *diag.List) (files []text.FontFile) {
	for _, name := range s.folder.Files(dir) {
		if !slices.Contains([]string{".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"}, strings.ToLower(path.Ext(name))) {
			continue
		}
		data, err := s.folder.Read(name)
		faults.AddError(diag.Pos{File: s.folder.Name(name)}, err)
		if err == nil {
			files = append(files, text.FontFile{Name: s.folder.Name(name), Data: data})
		}
	}
	return files
}
