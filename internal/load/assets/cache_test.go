package assets

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"playproof/internal/diag"
	"playproof/internal/source/folder"
	"playproof/render/draw"
	"playproof/templates"
)

func TestCacheKeepsOnlyUnchangedPictures(t *testing.T) {
	must := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	dir, now := t.TempDir(), time.Now()
	path := filepath.Join(dir, "dot.svg")
	save := func(content string, at time.Time) {
		must(os.WriteFile(path, []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">`+content+`</svg>`), 0o666))
		must(os.Chtimes(path, at, at))
	}
	f, err := folder.Open(dir)
	must(err)
	var cache Cache
	load := func() (*draw.Frame, int) {
		var faults diag.List
		picture, err := NewStore(f, &cache).Art("en").Picture("dot.svg", &faults)
		if must(err); picture == nil {
			return nil, faults.Errors()
		}
		return picture.Frame(draw.Black), faults.Errors()
	}

	save(`<circle r="1"/>`, now.Add(-time.Hour))
	first, _ := load()
	if again, _ := load(); again != first {
		t.Error("an unchanged picture was loaded again")
	}
	save(`<circle r="2"/>`, now.Add(-time.Minute))
	if changed, _ := load(); changed == first {
		t.Error("a changed picture was kept")
	}
	must(os.Remove(path))
	cache.begin(f)
	if _, kept := cache.pictures["dot.svg"]; kept {
		t.Error("a deleted picture was kept")
	}
	save(`<circle r="3"/>`, time.Now().Add(coarsestClock))
	fresh, _ := load()
	if again, _ := load(); again == fresh {
		t.Error("a picture that may still change unseen was kept")
	}
	save(`<circle`, now.Add(-time.Hour))
	load()
	if _, errors := load(); errors == 0 {
		t.Error("a fault was reported only once")
	}
}

func TestCacheFollowsLinksAndFonts(t *testing.T) {
	dir, long := t.TempDir(), time.Now().Add(-time.Hour)
	save := func(name, content string) {
		path := filepath.Join(dir, name)
		long = long.Add(time.Minute)
		err := errors.Join(
			os.MkdirAll(filepath.Dir(path), 0o777),
			os.WriteFile(path, []byte(content), 0o666),
			os.Chtimes(path, long, long))
		if err != nil {
			t.Fatal(err)
		}
	}
	var cache Cache
	load := func(code, name string) string {
		var faults diag.List
		store := NewStore(folder.Of(folder.Disk(dir), "game"), &cache)
		keep := func(string, diag.Pos, *diag.List) string { return "" }
		picture, err := store.Art(code).Lettered(Lettering{Fonts: store.Fonts(code, &faults), Translate: keep}).Picture(name, &faults)
		if picture == nil {
			t.Fatal(err, faults.Faults())
		}
		return new(draw.Digester).Frames(picture.Frame(draw.Black))
	}
	const start = `<svg viewBox="0 0 50 50">`

	save("art/outer.svg", start+`<image href="inner.svg"/></svg>`)
	save("art/inner.svg", start+`<circle r="1"/></svg>`)
	first := load("en", "outer")
	save("art/inner.svg", start+`<circle r="2"/></svg>`)
	second := load("en", "outer")
	if second == first {
		t.Error("a changed linked picture went unnoticed")
	}
	save("locales/de/art/inner.svg", start+`<circle r="1"/></svg>`)
	if load("de", "outer") != first || load("en", "outer") != second {
		t.Error("a language's own linked picture is not its own")
	}

	save("art/word.svg", start+`<text y="20" font-family="Mine">Axe</text></svg>`)
	standIn := load("en", "word")
	font, err := templates.Fonts.ReadFile("fonts/Oswald-Bold.ttf")
	if err != nil {
		t.Fatal(err)
	}
	save("fonts/Mine.ttf", string(font))
	if load("en", "word") == standIn {
		t.Error("a new font went unnoticed")
	}
}
