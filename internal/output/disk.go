package output

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"sync"
)

// Disk is the Sink of a command. Its paths are the system's. Its zero value is ready, and safe for concurrent use.
type Disk struct {
	mu      sync.Mutex
	batches []*diskBatch
	shut    bool
}

func (*Disk) Open(path string) (fs.File, error)     { return os.Open(path) }
func (*Disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

func (d *Disk) Batch(within string) Batch {
	d.mu.Lock()
	defer d.mu.Unlock()
	b := &diskBatch{within: within, abandoned: d.shut}
	d.batches = slices.DeleteFunc(d.batches, (*diskBatch).over) // the editor saves for hours
	d.batches = append(d.batches, b)
	return b
}

// Shut abandons every batch and takes no more, so that the program can end while work is still
// going on. A commit that has begun is finished first.
func (d *Disk) Shut() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.shut = true
	for _, b := range d.batches {
		b.Abandon()
	}
}

var (
	errAbandoned = errors.New("the command was stopped")
	errTwice     = errors.New("two files would have this name")
)
