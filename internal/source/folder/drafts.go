package folder

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"
)

// WithDrafts is files as they would be once the drafts, by their paths, were saved. Nothing is written.
func WithDrafts(files fs.FS, drafts map[string][]byte) fs.FS {
	if len(drafts) == 0 {
		return files
	}
	d := drafted{saved: files, drafts: fstest.MapFS{}}
	for name, content := range drafts {
		d.drafts[Clean(name)] = &fstest.MapFile{Data: content}
	}
	return d
}

// DirOf is where files are on disk, or "" if they are not.
func DirOf(files fs.FS) string {
	if d, ok := files.(drafted); ok {
		return DirOf(d.saved)
	}
	dir, _ := files.(Disk)
	return string(dir)
}

type drafted struct {
	saved  fs.FS
	drafts fstest.MapFS
}

func (d drafted) Open(name string) (fs.File, error)      { return either(d, fs.FS.Open, name) }
func (d drafted) Stat(name string) (fs.FileInfo, error)  { return either(d, fs.Stat, name) }
func (d drafted) Lstat(name string) (fs.FileInfo, error) { return either(d, fs.Lstat, name) }
func (d drafted) ReadLink(name string) (string, error)   { return either(d, fs.ReadLink, name) }

func either[T any](d drafted, do func(fs.FS, string) (T, error), name string) (T, error) {
	if d.drafts[name] != nil {
		return do(d.drafts, name)
	}
	result, err := do(d.saved, name)
	if errors.Is(err, fs.ErrNotExist) && d.holds(name) {
		return do(d.drafts, name)
	}
	return result, err
}

// holds reports whether there are drafts in a folder.
func (d drafted) holds(dir string) bool {
	_, err := d.drafts.Stat(dir)
	return err == nil
}

func (d drafted) ReadDir(dir string) ([]fs.DirEntry, error) {
	entries, err := either(d, fs.ReadDir, dir)
	if err != nil || !d.holds(dir) {
		return entries, err
	}
	added, err := d.drafts.ReadDir(dir)
	for _, entry := range added {
		at, there := slices.BinarySearchFunc(entries, entry.Name(), func(e fs.DirEntry, name string) int { return strings.Compare(e.Name(), name) })
		switch {
		case !there:
			entries = slices.Insert(entries, at, entry)
		case d.drafts[path.Join(dir, entry.Name())] != nil:
			entries[at] = entry
		}
	}
	return entries, err
}
