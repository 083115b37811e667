package output

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"playproof/internal/diag"
	"playproof/internal/source/folder"
)

const draftPrefix = ".playproof-draft-"

// diskBatch writes each file under a hidden name beside its place, and Commit renames them.
type diskBatch struct {
	within string

	mu     sync.Mutex
	drafts map[string]string // by the path that each will take
	dirs   []string          // that this batch made
	swept  map[string]bool
	stale  map[string]Kind
	kept   map[string]Kind // the durable drafts, whose places are looked at once more

	abandoned bool
}

func (b *diskBatch) Write(path string, kind Kind, write func(io.Writer) error) error {
	path = folder.Join(path) // one spelling, by which Commit knows that a stale file has been written anew
	if err := cmp.Or(Confined(b.within, path), kind.free(path)); err != nil {
		return err
	}
	file, err := b.draft(path, kind)
	if err == nil {
		defer file.Close() // after a panic too, or Windows would not let the draft be removed
		err = cmp.Or(fill(file, kind, write), file.Close())
	}
	return failure(path, err)
}

func (b *diskBatch) Remove(path string, kind Kind) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.stale == nil {
		b.stale = map[string]Kind{}
	}
	b.stale[folder.Join(path)] = kind
}

func (b *diskBatch) removable() (paths []string) {
	for path, kind := range b.stale {
		if b.drafts[path] != "" {
			continue
		}
		if _, ours := kind.holds(path); ours && Confined(b.within, path) == nil {
			paths = append(paths, path)
		}
	}
	return paths
}

func failure(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[diag.Fault](err); ok && cause.Pos.File != "" {
		return cause // it lies in another file, such as a damaged picture
	}
	fault := diag.CannotWrite.Errorf(diag.Pos{File: path}, "cannot write this file: %v", folder.Cause(err))
	if inUse(err) {
		return fault.WithHint("if a program has it open, close it there and run the command again")
	}
	return fault
}

func (b *diskBatch) draft(path string, kind Kind) (*os.File, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.abandoned {
		return nil, errAbandoned
	}
	if b.drafts == nil {
		b.drafts = map[string]string{}
		b.swept = map[string]bool{}
		b.kept = map[string]Kind{}
	}
	if b.drafts[path] != "" {
		return nil, errTwice
	}
	dir := filepath.Dir(path)
	if !b.swept[dir] {
		sweep(dir)
		b.swept[dir] = true
	}
	file, err := b.createIn(dir)
	if err != nil {
		return nil, err
	}
	b.drafts[path] = file.Name()
	if kind.Durable {
		b.kept[path] = kind
		if info, err := os.Lstat(path); err == nil {
			_ = file.Chmod(info.Mode().Perm()) // not every disk has modes
		}
	}
	return file, nil
}

// createIn makes a draft, and its folder if need be: more than once, since a run that fails removes the empty folders that it made.
func (b *diskBatch) createIn(dir string) (file *os.File, err error) {
	for range 10 {
		err = b.makeDir(dir)
		if err == nil {
			file, err = os.OpenFile(filepath.Join(dir, draftPrefix+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		}
		if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrExist) {
			break
		}
	}
	return file, err
}

func (b *diskBatch) makeDir(dir string) error {
	for d := dir; d != filepath.Dir(d); d = filepath.Dir(d) {
		if _, err := os.Lstat(d); err == nil {
			break
		}
		b.dirs = append(b.dirs, d)
	}
	return os.MkdirAll(dir, 0o777)
}

// sweep removes the drafts of a run that was killed. Fresh ones may be those of a run that is going on.
func sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), draftPrefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

func fill(file *os.File, kind Kind, write func(io.Writer) error) error {
	buffer := bufio.NewWriterSize(file, 64<<10)
	err := kind.Write(buffer, write)
	if err == nil {
		err = buffer.Flush()
	}
	if err == nil && kind.Durable {
		err = file.Sync()
	}
	return err
}

// Commit puts every file in its place: manifests last, so that one never describes files that are not there yet.
func (b *diskBatch) Commit() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.abandoned {
		return diag.Interrupted()
	}
	for path, kind := range b.kept {
		if err := kind.free(path); err != nil {
			return err
		}
	}
	stale := b.removable()
	for _, path := range slices.Concat(slices.Sorted(maps.Keys(b.drafts)), stale) {
		if err := replaceable(path); err != nil {
			return failure(path, err)
		}
	}
	for _, path := range stale {
		if err := patiently(func() error { return os.Remove(path) }); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return failure(path, err)
		}
	}
	for _, manifests := range []bool{false, true} {
		for path, draft := range b.drafts {
			if (filepath.Ext(path) == ".json") != manifests {
				continue
			}
			if err := patiently(func() error { return os.Rename(draft, path) }); err != nil {
				return failure(path, err)
			}
			delete(b.drafts, path)
		}
	}
	b.dirs, b.stale = nil, nil
	clear(b.kept)
	return nil
}

func (b *diskBatch) over() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.abandoned
}

func (b *diskBatch) Abandon() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.abandoned = true
	for _, draft := range b.drafts {
		os.Remove(draft)
	}
	slices.SortFunc(b.dirs, func(x, y string) int { return len(y) - len(x) })
	for _, dir := range b.dirs {
		os.Remove(dir) // only if it is empty
	}
}
