package assets

import (
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/text/language"

	"playproof/internal/diag"
	"playproof/render/art"
	"playproof/render/draw"
	"playproof/render/text"
)

// Lettering is how the text in SVG pictures is set.
type Lettering struct {
	Fonts     *text.Fonts
	Language  language.Tag
	Translate func(words string, at diag.Pos, faults *diag.List) string // "" to leave them
}

// Lettered is the same pictures with their text in a language.
func (a *Art) Lettered(l Lettering) *Art {
	return &Art{pictures: &pictures{store: a.store, locale: a.locale, icons: a.icons, lettering: l}}
}

// load reads a picture for all languages if it stands alone. An SVG with text or links is read for each
// language, and is in no Cache, so that it follows the fonts, the catalogue and the files that it links to.
func (a *pictures) load(f file, faults *diag.List) (draw.Art, error) {
	picture := a.store.load(f)
	if picture.dependent {
		load, _ := a.dependent.LoadOrStore(f, sync.OnceValue(func() loadedPicture { return a.read(f) }))
		picture = load.(func() loadedPicture)()
	}
	faults.Merge(picture.faults)
	return picture.art, picture.err
}

// readAlone reads a picture, unless it turns out to depend on more than its file.
func (s *Store) readAlone(f file) loadedPicture {
	var dependent atomic.Bool
	picture := s.read(f, &diag.List{}, art.Options{
		Fonts: func() (*text.Fonts, language.Tag) {
			dependent.Store(true)
			return builtinFonts(), language.Und
		},
		Link: func(string) ([]byte, func() (io.ReadCloser, error), error) {
			dependent.Store(true)
			return nil, nil, fs.ErrNotExist
		},
	})
	if dependent.Load() {
		return loadedPicture{dependent: true}
	}
	return picture
}

func (a *pictures) read(f file) loadedPicture {
	faults := &diag.List{}
	options := art.Options{
		Link: func(link string) ([]byte, func() (io.ReadCloser, error), error) { return a.linked(f, link) },
	}
	if l := a.lettering; l.Fonts != nil {
		options.Fonts = func() (*text.Fonts, language.Tag) { return l.Fonts, l.Language }
		options.Translate = func(words string, at diag.Pos) string { return l.Translate(words, at, faults) }
	}
	return a.store.read(f, faults, options)
}

// linked reads what an SVG links to: the language's own file of that name, or else the game's.
func (a *pictures) linked(from file, link string) ([]byte, func() (io.ReadCloser, error), error) {
	beside := path.Join(path.Dir(from.name), link)
	shared := strings.TrimPrefix(beside, a.locale+"/")
	if !fs.ValidPath(beside) {
		_, err := from.in.Read(beside) // which says that it is outside
		return nil, nil, err
	}
	for _, name := range []string{path.Join(a.locale, shared), shared} {
		if !from.in.Has(name) {
			continue
		}
		data, err := from.in.Read(name)
		if err != nil {
			return nil, nil, err
		}
		return data, a.store.reopener(file{from.in, name}, data), nil
	}
	return nil, nil, fs.ErrNotExist
}
