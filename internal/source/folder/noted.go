package folder

import (
	"hash/maphash"
	"sync"
)

// notes has a sum of each file that was read from a folder, by its Name.
type notes struct {
	seed maphash.Seed
	mu   sync.Mutex
	sums map[string]uint64
}

// Noting is the same folder, but noting what is read from it. Equal seeds give equal Sums of equal files.
func (f *Folder) Noting(seed maphash.Seed) *Folder {
	noting := Of(f.fsys, f.label)
	noting.notes = &notes{seed: seed, sums: map[string]uint64{}}
	return noting
}

func (n *notes) add(name string, content []byte) {
	sum := maphash.Bytes(n.seed, content)
	n.mu.Lock()
	defer n.mu.Unlock()
	if earlier, ok := n.sums[name]; ok && earlier != sum { // what was made of it is like neither state
		sum = maphash.Comparable(n.seed, [2]uint64{earlier, sum})
	}
	n.sums[name] = sum
}

// Sum stands for the files that have been read so far, as they were read, but for those whose Name is left out.
// It fails for a folder that is not Noting.
func (f *Folder) Sum(leftOut func(name string) bool) (total uint64, ok bool) {
	type file struct {
		name string
		sum  uint64
	}
	n := f.notes
	if n == nil {
		return 0, false
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	for name, sum := range n.sums {
		if !leftOut(name) {
			total += maphash.Comparable(n.seed, file{name, sum})
		}
	}
	return total, true
}
