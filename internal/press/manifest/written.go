package manifest

import (
	"cmp"
	"encoding/json"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/output"
	"playproof/internal/source/folder"
)

// Written is what a build last wrote for printing in one language, where the manifests in its folders do not
// tell: it wrote only a part of the game, or left other folders as they were.
type Written struct {
	Generator string      `json:"generator"`
	Format    int         `json:"format"`
	Extent    Extent      `json:"extent"`
	Manifests []*Manifest `json:"manifests"` // one for each paper, with only what was written
}

// Extent is what printing a build does to the box.
type Extent string

const (
	WholeGame      Extent = "game"       // it makes a new box
	AllPieces      Extent = "changes"    // it brings every piece up to date, as a reprint does
	SomeComponents Extent = "components" // it replaces these
	SomePieces     Extent = "pieces"     // it replaces these, and leaves the rest of their components
)

const writtenPrefix = ".written-"

// WrittenFile is the record's name, in the folder of a game's builds.
func WrittenFile(language string) string { return writtenPrefix + language + ".json" }

// NewWritten starts a record.
func NewWritten(extent Extent) *Written {
	return &Written{Generator: generator, Format: format, Extent: extent}
}

// Write writes the record as JSON. It has no indents, since nobody reads it.
func (w *Written) Write(to io.Writer) error { return json.NewEncoder(to).Encode(w) }

// ReadWritten reads the records in the folder of a game's builds, by language.
func ReadWritten(sink output.Sink, dir string) (map[string]*Written, error) {
	records := map[string]*Written{}
	entries, _ := fs.ReadDir(sink, dir) // an unreadable folder holds none
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), writtenPrefix) {
			continue
		}
		path := folder.Join(dir, entry.Name())
		var w Written
		if json.Unmarshal(output.JSON.Read(sink, path), &w) != nil || !w.whole() {
			return nil, diag.BadManifest.Errorf(diag.Pos{File: path}, "this record of the last build is damaged").WithHint("delete it, and build again")
		}
		records[w.Manifests[0].Language] = &w
	}
	return records, nil
}

func (w *Written) whole() bool {
	damaged := func(m *Manifest) bool { return m == nil || !m.whole() }
	return w.Format == format && len(w.Manifests) > 0 && !slices.ContainsFunc(w.Manifests, damaged)
}

// WithoutNewBooks is what a reprint alone makes of a box: it holds no book, and says which to take out.
func (m *Manifest) WithoutNewBooks(old *Manifest) *Manifest {
	box := *m
	box.Rulebook = nil
	box.Books = slices.DeleteFunc(slices.Clone(old.Books), func(b Book) bool { return m.book(b.ID) == nil })
	return &box
}

// With is the box once more has been printed for it.
func (m *Manifest) With(printed *Manifest, extent Extent) *Manifest {
	box := *m
	box.Rulebook = cmp.Or(printed.Rulebook, m.Rulebook)
	box.Books = slices.Clone(m.Books)
	box.Components = slices.Clone(m.Components)
	if extent == AllPieces {
		box.Rules = printed.Rules
		box.Mark = printed.Mark
		box.Books = nil
		box.Components = []Component{}
	}
	for _, b := range printed.Books {
		if old := box.book(b.ID); old != nil {
			*old = b
		} else {
			box.Books = append(box.Books, b)
		}
	}
	for _, c := range printed.Components {
		old := m.component(c.ID)
		c.Pieces = tiledAsInBox(c.Pieces, old.Pieces, m.Paper == printed.Paper)
		if extent == SomePieces {
			c.Pieces = replaced(old.Pieces, c.Pieces)
		}
		if i := slices.IndexFunc(box.Components, func(other Component) bool { return other.ID == c.ID }); i >= 0 {
			box.Components[i] = c
		} else {
			box.Components = append(box.Components, c)
		}
	}
	return &box
}

// tiledAsInBox keeps the tiles of each board that did not change. One that was printed on another paper
// has none, so that it is never patched with tiles that would not fit it.
func tiledAsInBox(printed, inBox []Entry, samePaper bool) []Entry {
	entries := slices.Clone(printed)
	was, _ := pair(inBox, printed)
	for i := range entries {
		if was[i] != nil && was[i].Hash == entries[i].Hash {
			entries[i].Tiles = was[i].Tiles
		} else if !samePaper {
			entries[i].Tiles = nil
		}
	}
	return entries
}

func replaced(inBox, printed []Entry) []Entry {
	isPrinted := map[string]bool{}
	for _, entry := range printed {
		isPrinted[entry.ID] = true
	}
	kept := slices.DeleteFunc(slices.Clone(inBox), func(entry Entry) bool { return isPrinted[entry.ID] })
	return append(kept, printed...)
}

// Restated gives a manifest the hashes that it would have with another paper, ink or flags. That can be told only
// for what is still as the game draws it: here is today's game with the manifest's own settings, and there with the others.
func (m *Manifest) Restated(here, there *Manifest) *Manifest {
	restated := *m
	if m.Rulebook != nil && here.Rulebook != nil && m.Rulebook.Hash == here.Rulebook.Hash {
		restated.Rulebook = there.Rulebook
	}
	restated.Books = slices.Clone(m.Books)
	for i, b := range m.Books {
		now, other := here.book(b.ID), there.book(b.ID)
		if now != nil && other != nil && now.Hash == b.Hash {
			restated.Books[i] = *other
		}
	}
	restated.Components = slices.Clone(m.Components)
	for i, c := range m.Components {
		now, other := here.component(c.ID).hashes(), there.component(c.ID).hashes()
		entries := slices.Clone(c.Pieces)
		for j, entry := range entries {
			if entry.Hash == now[entry.ID] {
				entries[j].Hash = cmp.Or(other[entry.ID], entry.Hash)
			}
		}
		restated.Components[i].Pieces = entries
	}
	return &restated
}

func (c Component) hashes() map[string]string {
	byID := make(map[string]string, len(c.Pieces))
	for _, entry := range c.Pieces {
		byID[entry.ID] = entry.Hash
	}
	return byID
}

// SetLike reports whether two manifests were printed with the same settings.
func (m *Manifest) SetLike(other *Manifest) bool {
	return m.Paper == other.Paper && m.Ink == other.Ink && maps.Equal(m.Flags, other.Flags)
}
