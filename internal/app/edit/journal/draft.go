package journal

import (
	"maps"
	"slices"

	"playproof/internal/source/folder"
)

// Draft is the game's files as a page saw them, with an edit that has not been saved.
// Since the edit is made to what was seen, a row's number means what it meant on the page.
type Draft struct {
	journal *Journal
	seen    Seen
	found   map[string][]byte
	written map[string][]byte
}

// Draft starts an edit. A file that is not among those seen is taken as the disk has it.
func (j *Journal) Draft(seen Seen) *Draft {
	d := &Draft{journal: j, seen: Seen{}, found: map[string][]byte{}, written: map[string][]byte{}}
	maps.Copy(d.seen, seen)
	return d
}

// Read gives a file's content, which must not be changed, or nil if there is no such file.
// The error is a *Conflict if the version that was seen is gone, as after a restart.
func (d *Draft) Read(name string) ([]byte, error) {
	name = folder.Clean(name)
	if content, ok := d.written[name]; ok {
		return content, nil
	}
	if content, ok := d.found[name]; ok {
		return content, nil
	}
	content, err := d.find(name)
	if err == nil {
		d.found[name] = content
	}
	return content, err
}

func (d *Draft) find(name string) ([]byte, error) {
	wanted, wasSeen := d.seen[name]
	if content, known := d.journal.read.find(wanted); wasSeen && known {
		return content, nil
	}
	content, err := d.journal.onDisk(name)
	if err != nil {
		return nil, err
	}
	version := d.journal.read.keep(content)
	if wasSeen && version != wanted {
		return nil, &Conflict{File: name, Version: version, Lost: true}
	}
	d.seen[name] = version
	return content, nil
}

// Write gives a file other content, or makes it.
func (d *Draft) Write(name string, content []byte) error { return d.put(name, present(content)) }

// Remove takes a file away.
func (d *Draft) Remove(name string) error { return d.put(name, nil) }

func (d *Draft) put(name string, content []byte) error {
	if _, err := d.Read(name); err != nil { // which notes what is being replaced
		return err
	}
	d.written[folder.Clean(name)] = content
	return nil
}

// Seen is the versions that the draft started from.
func (d *Draft) Seen() Seen { return d.seen }

// Files is the content of each file that was edited.
func (d *Draft) Files() map[string][]byte { return d.written }

func (d *Draft) changes() (changes []change) {
	for _, name := range slices.Sorted(maps.Keys(d.written)) {
		if before, after := d.found[name], d.written[name]; !same(before, after) {
			changes = append(changes, change{name, before, after})
		}
	}
	return changes
}
