package table

import (
	"bytes"
	"reflect"
	"slices"
	"sync"

	"playproof/internal/diag"
)

// mostKept is above the tabs that a game has. Each setting that moves in game.yaml makes another reading.
const mostKept = 16

// Cache keeps tables from one load of a game to the next. Its zero value is ready, and safe for concurrent use.
// A nil Cache keeps nothing.
type Cache struct {
	mu   sync.Mutex
	kept []*reading // the latest first
}

// reading is a call of Read.
type reading struct {
	file     string
	settings Settings
	content  []byte

	table  Table
	ok     bool
	faults diag.List
}

// Read is the package's Read, unless that has been called with the same. Nobody may change the table or the content.
func (c *Cache) Read(file string, content []byte, settings Settings, faults *diag.List) (Table, bool) {
	if c == nil {
		return Read(file, content, settings, faults)
	}
	wanted := &reading{file: file, settings: settings, content: content}
	r := c.find(wanted)
	if r == nil {
		r = wanted
		r.table, r.ok = Read(file, content, settings, &r.faults)
	}
	c.keep(r)
	faults.Merge(&r.faults)
	return r.table, r.ok
}

func (c *Cache) find(wanted *reading) *reading {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, r := range c.kept {
		if r.file == wanted.file && bytes.Equal(r.content, wanted.content) && reflect.DeepEqual(r.settings, wanted.settings) {
			return r
		}
	}
	return nil
}

// keep lets go of the readings of the file as it was before.
func (c *Cache) keep(latest *reading) {
	c.mu.Lock()
	defer c.mu.Unlock()
	others := slices.DeleteFunc(c.kept, func(r *reading) bool {
		return r == latest || r.file == latest.file && !bytes.Equal(r.content, latest.content)
	})
	c.kept = append([]*reading{latest}, others[:min(len(others), mostKept-1)]...)
}
