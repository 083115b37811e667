// Package folder reads a game's files, and nothing outside them.
package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"playproof/internal/diag"
)

const (
	maxFile     = 128 << 20 // pictures, fonts and workbooks
	maxText     = 16 << 20
	maxMarkdown = 2 << 20
)

// Folder is a game's files, wherever they are. Names in it use forward slashes.
type Folder struct {
	fsys  fs.FS
	label string
	all   func() []string // for hints
	notes *notes          // nil unless it is Noting
}

// Open opens a folder on disk.
func Open(dir string) (*Folder, error) {
	f := Of(Disk(dir), dir)
	return f, f.Check()
}

// Of makes a Folder of any files, which faults will place under label.
func Of(fsys fs.FS, label string) *Folder {
	f := &Folder{fsys: fsys, label: label}
	f.all = sync.OnceValue(func() []string { return f.Files(".") })
	return f
}

// Check says why the folder cannot be read at all.
func (f *Folder) Check() error {
	if _, err := fs.Stat(f.fsys, "."); err != nil {
		return diag.UnreadableFile.Errorf(diag.Pos{File: f.label}, "cannot open this folder: %v", Cause(err))
	}
	return nil
}

// Dir is where the folder is on disk, or "" if it is not.
func (f *Folder) Dir() string { return DirOf(f.fsys) }

// Name is how faults name a file of this folder.
func (f *Folder) Name(name string) string { return Join(f.label, Clean(name)) }

// Join makes a path that users will read. It has forward slashes, so that results are the same on every system.
func Join(parts ...string) string { return filepath.ToSlash(filepath.Join(parts...)) }

// Clean tidies a path as users type it, on any system.
func Clean(name string) string {
	return path.Clean(strings.ReplaceAll(strings.TrimSpace(name), `\`, "/"))
}

// Has reports whether there is such a file or folder. A link that cannot be followed counts, so that reading it says why.
func (f *Folder) Has(name string) bool {
	_, _, err := f.stat(name)
	if err != nil && !escapes(err) {
		_, err = fs.Lstat(f.fsys, Clean(name))
	}
	return err == nil || escapes(err)
}

// escapes goes by the wording, since os does not export this error.
func escapes(err error) bool { return err != nil && strings.Contains(Cause(err).Error(), "escapes") }

// IsDir reports whether name is a folder.
func (f *Folder) IsDir(name string) bool {
	_, info, err := f.stat(name)
	return err == nil && info.IsDir()
}

// Info describes a file, or is nil where there is none.
func (f *Folder) Info(name string) fs.FileInfo {
	if _, info, err := f.stat(name); err == nil {
		return info
	}
	return nil
}

// Stored is the name that a file has on the disk, or would have.
func (f *Folder) Stored(name string) string {
	if stored, _, err := f.stat(name); err == nil {
		return stored
	}
	return Clean(name)
}

// stat tries both ways of storing accents, since macOS and the others differ.
func (f *Folder) stat(name string) (stored string, info fs.FileInfo, err error) {
	name = Clean(name)
	for _, stored = range slices.Compact([]string{name, norm.NFC.String(name), norm.NFD.String(name)}) {
		info, err = fs.Stat(f.fsys, stored)
		if !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	return stored, info, err
}

// Read reads a file. Its error is a diag.Fault for the caller to place where the file is named.
func (f *Folder) Read(name string) ([]byte, error) { return f.read(name, maxFile) }

// Stream is Read for a file that is too large to hold.
func (f *Folder) Stream(name string) (fs.File, error) {
	stored, err := f.readable(name, maxFile)
	if err != nil {
		return nil, err
	}
	file, err := f.fsys.Open(stored)
	return file, unreadable(name, err)
}

func (f *Folder) read(name string, limit int64) ([]byte, error) {
	stored, err := f.readable(name, limit)
	if err != nil {
		return nil, err
	}
	data, err := fs.ReadFile(f.fsys, stored)
	if f.notes != nil {
		f.notes.add(f.Name(name), data)
	}
	return data, unreadable(name, err)
}

func unreadable(name string, err error) error {
	if err == nil {
		return nil
	}
	return diag.UnreadableFile.Errorf(diag.Pos{}, "cannot read %s: %v", name, Cause(err))
}

// readable gives the name that a file is stored under, or why it may not be read.
func (f *Folder) readable(name string, limit int64) (string, error) {
	const outside = "a game reads only its own folder: copy the file in, and name it from there"
	fail := func(code diag.Code, why, hint string) (string, error) {
		return "", code.Errorf(diag.Pos{}, "cannot read %s: %s", name, why).WithHint(hint)
	}
	if clean := Clean(name); !fs.ValidPath(clean) || strings.Index(clean, ":/") == 1 {
		return fail(diag.UnreadableFile, "it is outside the game's folder", outside)
	}
	stored, info, err := f.stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		hint := "put it in the game's folder, or correct its name"
		if near, ok := diag.Nearest(Clean(name), f.all()); ok {
			hint = fmt.Sprintf("did you mean %q?", near)
		}
		return fail(diag.MissingFile, "there is no such file", hint)
	case escapes(err):
		return fail(diag.UnreadableFile, "it is a link that leads outside the game's folder", outside)
	case err != nil:
		return fail(diag.UnreadableFile, Cause(err).Error(), "")
	case !info.Mode().IsRegular():
		return fail(diag.UnreadableFile, "it is not an ordinary file", "")
	case info.Size() > limit:
		return fail(diag.Limit, fmt.Sprintf("it has %.1f MB, and the limit is %d MB", float64(info.Size())/(1<<20), limit>>20), "")
	}
	return stored, nil
}

// Text reads a text file as clean UTF-8, and lets faults quote its lines.
// If it cannot, it reports why at the place that names the file.
func (f *Folder) Text(name string, namedAt diag.Pos, faults *diag.List) (string, bool) {
	limit := int64(maxText)
	if ext := strings.ToLower(path.Ext(name)); ext != ".po" && ext != ".yaml" && ext != ".yml" {
		limit = maxMarkdown
	}
	data, err := f.read(name, limit)
	if err != nil {
		faults.AddError(namedAt, err)
		return "", false
	}
	text, err := DecodeNoting(f.Name(name), data, faults)
	faults.AddError(namedAt, err)
	return text, err == nil
}

// Files lists the files under dir in order of their paths, without those that systems and editors leave about.
func (f *Folder) Files(dir string) []string {
	const most = 100_000
	var names []string
	dir = Clean(dir)
	// A folder that is absent or unreadable holds nothing to list; reading a file in it says why.
	_ = fs.WalkDir(f.fsys, dir, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || len(names) == most:
			return fs.SkipDir
		case name != dir && Litter(entry.Name()):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir():
			names = append(names, name)
		}
		return nil
	})
	return names
}

// Litter reports whether a file is hidden, a backup or a lock, going by its base name.
func Litter(base string) bool {
	return strings.HasPrefix(base, ".") || strings.HasPrefix(base, "~$") || strings.HasSuffix(base, "~") ||
		base == "Thumbs.db" || base == "desktop.ini" || base == "__MACOSX"
}

// Cause strips the operation and path from a file error, for messages that name the file themselves.
func Cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
