package assets

import (
	"hash/maphash"
	"io/fs"
	"os"
	"slices"
	"sync"
	"time"

	"playproof/internal/diag"
	"playproof/internal/source/folder"
	"playproof/render/text"
)

const (
	// coarsestClock is how exactly the crudest file system keeps times. A file newer than that
	// could change again without its time showing it.
	coarsestClock = 2 * time.Second
	// prunedAtOnce is how many pictures each load looks at besides those that it uses, so that it costs the same in any game.
	prunedAtOnce = 32
	mostFontSets = 6
)

// Cache keeps one game's pictures and fonts from one load to the next, while their files stay the same.
// Its zero value is ready, and safe for concurrent use. A nil Cache keeps nothing.
type Cache struct {
	mu       sync.Mutex
	seed     maphash.Seed
	pictures map[string]cached // by their files' names
	fonts    []fontSet         // the latest first
	icons    sync.Map          // a built-in file's name to its loadedPicture
}

type cached struct {
	info    fs.FileInfo
	picture loadedPicture
}

func (c cached) isOf(info fs.FileInfo) bool {
	if info == nil || c.info == nil {
		return false
	}
	return os.SameFile(c.info, info) && c.info.Size() == info.Size() && c.info.ModTime().Equal(info.ModTime()) && c.info.Mode() == info.Mode()
}

// Seed is for sums that are compared from one load to the next.
func (c *Cache) Seed() maphash.Seed {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.seed == (maphash.Seed{}) {
		c.seed = maphash.MakeSeed()
	}
	return c.seed
}

// picture calls read unless it has the file's picture.
func (c *Cache) picture(f file, read func(file) loadedPicture) loadedPicture {
	if c != nil && f.in == builtin {
		icon, _ := c.icons.LoadOrStore(f.name, sync.OnceValue(func() loadedPicture { return read(f) }))
		return icon.(func() loadedPicture)()
	}
	if c == nil || f.in.Dir() == "" {
		return read(f)
	}
	info := f.in.Info(f.name)
	c.mu.Lock()
	old := c.pictures[f.name]
	c.mu.Unlock()
	if old.isOf(info) {
		return old.picture
	}
	settled := info != nil && time.Since(info.ModTime()).Abs() > coarsestClock
	picture := read(f)
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.pictures, f.name)
	if settled && picture.err == nil {
		c.pictures[f.name] = cached{info, picture}
	}
	return picture
}

// begin starts a load. It lets go of some pictures whose files have changed or gone, and gives the bytes that the others hold.
func (c *Cache) begin(f *folder.Folder) (held int64) {
	if c == nil {
		return 0
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.pictures == nil {
		c.pictures = map[string]cached{}
	}
	seen := 0
	for name, old := range c.pictures { // in a new order each time
		seen++
		if seen <= prunedAtOnce && !old.isOf(f.Info(name)) {
			delete(c.pictures, name)
		} else if old.picture.holdsFile {
			held += old.info.Size()
		}
	}
	return held
}

// fontSet is some font files on top of other fonts. It keeps the words that have been shaped in them.
type fontSet struct {
	fontSource
	fonts  *text.Fonts
	faults []diag.Fault
}

type fontSource struct {
	base  *text.Fonts
	files uint64
}

// addFonts calls add, which is a method of text.Fonts, unless it has the result. The files' names settle which method that is.
func (c *Cache) addFonts(base *text.Fonts, files []text.FontFile, add func(*text.Fonts, ...text.FontFile) (*text.Fonts, []diag.Fault)) (*text.Fonts, []diag.Fault) {
	if c == nil {
		return add(base, files...)
	}
	var sum maphash.Hash
	sum.SetSeed(c.Seed())
	for _, f := range files {
		maphash.WriteComparable(&sum, f.Name)
		maphash.WriteComparable(&sum, maphash.Bytes(sum.Seed(), f.Data))
	}
	set := fontSet{fontSource: fontSource{base, sum.Sum64()}}
	c.mu.Lock()
	defer c.mu.Unlock()
	if at := slices.IndexFunc(c.fonts, func(other fontSet) bool { return other.fontSource == set.fontSource }); at >= 0 {
		set = c.fonts[at]
		c.fonts = slices.Delete(c.fonts, at, at+1)
	} else {
		set.fonts, set.faults = add(base, files...)
	}
	c.fonts = append([]fontSet{set}, c.fonts[:min(len(c.fonts), mostFontSets-1)]...)
	return set.fonts, set.faults
}
