// Package assets finds a game's pictures, icons and fonts, and loads each file once.
package assets

import (
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/text/unicode/norm"

	"playproof/internal/diag"
	"playproof/internal/source/folder"
	"playproof/render/art"
	"playproof/render/draw"
	"playproof/render/text"
	"playproof/templates"
)

// Store holds what has been loaded from one game's folder, for all its languages.
type Store struct {
	folder   *folder.Folder
	cache    *Cache
	pictures sync.Map     // file to func() loadedPicture
	loaded   atomic.Int64 // bytes of picture files
	painted  func() bool  // hasManyPaintings, asked once
	fonts    func() (*text.Fonts, *diag.List)
}

// NewStore makes an empty Store. cache may be nil.
func NewStore(f *folder.Folder, cache *Cache) *Store {
	s := &Store{folder: f, cache: cache}
	s.loaded.Store(cache.begin(f))
	s.painted = sync.OnceValue(s.hasManyPaintings)
	s.fonts = sync.OnceValues(s.loadFonts)
	return s
}

type file struct {
	in   *folder.Folder
	name string
}

var builtin = folder.Of(templates.Icons, "playproof")

// loadedPicture is what came of reading a file.
type loadedPicture struct {
	art    draw.Art
	faults *diag.List // inside the file; nil for none
	err    error
	// dependent is set, and nothing else, for an SVG with text or links, which each Art reads for itself.
	dependent bool
	holdsFile bool // rather than reading it again
}

func (s *Store) load(f file) loadedPicture {
	load, ok := s.pictures.Load(f)
	if !ok {
		load, _ = s.pictures.LoadOrStore(f, sync.OnceValue(func() loadedPicture { return s.cache.picture(f, s.readAlone) }))
	}
	return load.(func() loadedPicture)()
}

// read gives the picture faults as its own: the options may have added to them.
func (s *Store) read(f file, faults *diag.List, options art.Options) loadedPicture {
	data, err := f.in.Read(f.name)
	if err != nil {
		return loadedPicture{err: err}
	}
	options.Open = s.reopener(f, data)
	options.Skim = s.skims(data)
	picture, found := art.LoadWith(f.in.Name(f.name), data, options)
	if len(found) == 0 && len(faults.Faults()) == 0 {
		return loadedPicture{art: picture, holdsFile: options.Open == nil}
	}
	if strings.EqualFold(path.Ext(f.name), ".svg") {
		source, _ := folder.Decode(f.name, data) // only to quote
		faults.SetText(f.in.Name(f.name), source)
	}
	faults.Add(found...)
	return loadedPicture{art: picture, faults: faults, holdsFile: options.Open == nil}
}

// Art is the pictures of one language. It is safe for concurrent use.
//
// Its methods return an error, without a place, for a name that leads nowhere. What is wrong
// inside a file goes to the faults of each caller, and a damaged one gives nil and no error.
type Art struct {
	*pictures
	answered func(Answer) // nil unless it is Watched
}

type pictures struct {
	store  *Store
	locale string            // the language's own folder
	icons  map[string][]file // by iconKey; several where a name is ambiguous
	found  sync.Map          // a reference to its file

	lettering Lettering
	dependent sync.Map // file to func() loadedPicture
}

// Art is the pictures as a language sees them: what is in locales/CODE/art replaces what is in art.
func (s *Store) Art(code string) *Art {
	a := &pictures{store: s, locale: s.localeDir(code), icons: map[string][]file{}}
	for _, place := range []file{{builtin, "icons"}, {s.folder, "art"}, {s.folder, a.locale + "/art"}} {
		layer := map[string][]file{}
		for _, name := range place.in.Files(place.name) {
			if !art.IsPicture(name) {
				continue
			}
			long := strings.TrimSuffix(strings.TrimPrefix(name, place.name+"/"), path.Ext(name))
			for _, key := range slices.Compact([]string{iconKey(long), iconKey(path.Base(long))}) {
				layer[key] = append(layer[key], file{place.in, name})
			}
		}
		maps.Copy(a.icons, layer)
	}
	return &Art{pictures: a}
}

// localeDir is a language's own folder, whether it is spelt pt-BR or pt_BR.
func (s *Store) localeDir(code string) string {
	for _, spelling := range []string{code, strings.ReplaceAll(code, "-", "_"), strings.ReplaceAll(code, "_", "-")} {
		if dir := path.Join("locales", spelling); s.folder.IsDir(dir) {
			return dir
		}
	}
	return path.Join("locales", code)
}

func iconKey(name string) string {
	return norm.NFC.String(strings.ToLower(strings.ReplaceAll(name, " ", "-")))
}

func (a *pictures) hasIcon(name string) bool { return len(a.icons[iconKey(name)]) > 0 }

func (a *pictures) loadIcon(name string, faults *diag.List) (draw.Art, error) {
	f, err := a.icon(name)
	if err != nil {
		return nil, err
	}
	return a.load(f, faults)
}

func (a *pictures) icon(name string) (file, error) {
	switch files := a.icons[iconKey(name)]; len(files) {
	case 0:
		hint := fmt.Sprintf(`put %s.svg or %[1]s.png in art/; to print a brace, write \{`, name)
		if near, ok := diag.Nearest(name, slices.Collect(maps.Keys(a.icons))); ok {
			hint = fmt.Sprintf("did you mean %q? Otherwise %s", near, hint)
		}
		return file{}, diag.UnknownPicture.Errorf(diag.Pos{}, "unknown icon %q", name).Near(name).WithHint(hint)
	case 1:
		return files[0], nil
	default:
		return file{}, diag.UnknownPicture.Errorf(diag.Pos{}, "the icon %q could be %s or %s", name, files[0].name, files[1].name).
			Near(name).WithHint("rename one of them")
	}
}

func (a *pictures) loadPicture(reference string, faults *diag.List) (draw.Art, error) {
	if f, ok := a.found.Load(reference); ok {
		return a.load(f.(file), faults)
	}
	f, err := a.picture(reference)
	if err != nil {
		return nil, err
	}
	a.found.Store(reference, f)
	return a.load(f, faults)
}

func (a *pictures) picture(reference string) (file, error) {
	if strings.Contains(reference, "://") {
		return file{}, diag.WebPicture.Errorf(diag.Pos{}, "the picture %s is on the web, and nothing is downloaded", reference).
			WithHint("save it in art/, and name that file")
	}
	game, name := a.store.folder, folder.Clean(reference)
	if a.hasIcon(name) || path.Ext(name) == "" && !game.Has(name) {
		return a.icon(name)
	}
	spellings := []string{name, path.Join("art", name), strings.TrimPrefix(name, "/")}
	if plain, err := url.PathUnescape(strings.TrimSuffix(name, "?raw=true")); err == nil { // as Markdown links spell it
		spellings = append(spellings, plain)
	}
	for _, name := range spellings {
		if !game.Has(name) {
			continue
		}
		if local := path.Join(a.locale, name); game.Has(local) {
			return file{game, local}, nil
		}
		// A language may replace a drawing with a picture of another format.
		stem, inArt := strings.CutPrefix(strings.TrimSuffix(name, path.Ext(name)), "art/")
		if files := a.icons[iconKey(stem)]; inArt && len(files) == 1 && strings.HasPrefix(files[0].name, a.locale+"/art/"+stem+".") {
			return files[0], nil
		}
		return file{game, name}, nil
	}
	return file{game, name}, nil // reading it says what is wrong
}
