package live

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"playproof/internal/source/folder"
)

const (
	// An editor saves in several steps, so a save is over after some quiet. A file that is missing or empty is likely between two steps.
	shortQuiet  = 3 * time.Millisecond
	longQuiet   = 40 * time.Millisecond
	longestWait = 500 * time.Millisecond
	mostNamed   = 100 // files of one save
	maxFolders  = 4000
)

// watcher follows a folder and all below it. fsnotify follows only single folders.
type watcher struct {
	root    string
	files   *fsnotify.Watcher // nil if the system refused
	folders map[string]bool
	trouble error
}

func newWatcher(dir string) *watcher {
	w := &watcher{}
	w.root, w.trouble = filepath.Abs(dir)
	if w.trouble != nil {
		return w
	}
	if target, err := filepath.EvalSymlinks(w.root); err == nil {
		w.root = target
	}
	w.files, w.trouble = fsnotify.NewWatcher()
	if w.trouble == nil {
		// The folder above tells when the game's own is replaced. All else works without it.
		_ = w.files.Add(filepath.Dir(w.root))
		w.follow()
	}
	return w
}

// follow starts afresh, since a watch stays with a folder that has been moved away.
func (w *watcher) follow() {
	for path := range w.folders {
		_ = w.files.Remove(path) // it may have gone with its folder
	}
	w.folders = map[string]bool{}
	w.trouble = filepath.WalkDir(w.root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || w.ignores(path) && entry.IsDir():
			return fs.SkipDir
		case !entry.IsDir():
			return nil
		case len(w.folders) == maxFolders:
			return fmt.Errorf("the game has more than %d folders", maxFolders)
		}
		w.folders[path] = true
		if err := w.files.Add(path); !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			return err
		}
		return fs.SkipDir
	})
}

// ignores reports whether a path is outside the game, in its output, or an editor's litter.
func (w *watcher) ignores(path string) bool {
	name := w.pathOf(path)
	steps := strings.Split(name, "/")
	return name != "." && (steps[0] == ".." || steps[0] == "out" || slices.ContainsFunc(steps, litter))
}

func litter(base string) bool {
	const vimProbe = "4913"
	drafts := []string{".swp", ".swx", ".tmp", ".bak", ".crswap", ".kate-swp", "___jb_tmp___", "___jb_old___"}
	return folder.Litter(base) || base == vimProbe || strings.HasPrefix(base, "#") && strings.HasSuffix(base, "#") ||
		slices.ContainsFunc(drafts, func(ending string) bool { return strings.HasSuffix(base, ending) })
}

// run calls saved after each burst of changes, until ctx ends. It gives the files by their paths in the game,
// or nil where it cannot name them all.
func (w *watcher) run(ctx context.Context, saved func(paths []string)) {
	if w.files == nil {
		return
	}
	defer w.files.Close()
	var b burst
	for {
		select {
		case <-ctx.Done():
			return
		case event := <-w.files.Events:
			if event.Op != fsnotify.Chmod && !w.ignores(event.Name) {
				w.note(&b, event.Name)
			}
			continue
		case <-w.files.Errors: //nolint:errcheck // any error means that events were lost
			w.note(&b, w.root)
			continue
		case <-b.quiet:
		case <-b.overdue:
		}
		// Following comes first, so that the reload sees what a new folder got in the meantime.
		if b.ofFolders {
			w.follow()
		}
		if b.ofFolders || len(b.paths) > mostNamed {
			b.paths = nil
		}
		saved(b.paths)
		b = burst{}
	}
}

// burst is the changes of one save.
type burst struct {
	paths          []string
	ofFolders      bool
	quiet, overdue <-chan time.Time
}

func (w *watcher) note(b *burst, file string) {
	path := w.pathOf(file)
	if !slices.Contains(b.paths, path) && len(b.paths) <= mostNamed {
		b.paths = append(b.paths, path)
	}
	info, err := os.Lstat(file)
	isFolder := w.folders[filepath.Clean(file)] || err == nil && info.IsDir()
	b.ofFolders = b.ofFolders || isFolder
	quiet := longQuiet
	if isWhole := err == nil && info.Size() > 0; isWhole && len(b.paths) == 1 && !b.ofFolders {
		quiet = shortQuiet
	}
	b.quiet = time.After(quiet)
	if b.overdue == nil {
		b.overdue = time.After(longestWait)
	}
}

// pathOf is a file's path in the game, or ".." if it has none.
func (w *watcher) pathOf(file string) string {
	path, err := filepath.Rel(w.root, file)
	if err != nil {
		return ".."
	}
	return filepath.ToSlash(path)
}
