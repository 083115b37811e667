// Package journal saves edits to a game's folder, and takes them back. It never writes outside the
// folder, nor over a file that is not as the edit found it.
package journal

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"sync"

	"playproof/internal/diag"
	"playproof/internal/output"
	"playproof/internal/source/folder"
)

// How far back undo reaches. The last step is kept whatever its size.
const (
	mostSteps = 1000
	mostBytes = 256 << 20
)

// Journal is the edits that were made to one folder. It is safe for concurrent use.
type Journal struct {
	dir  string
	sink output.Sink
	read versions

	mu           sync.Mutex
	done, undone []step
}

// Open starts an empty journal. sink must write to the disk that holds dir.
func Open(dir string, sink output.Sink) *Journal {
	return &Journal{dir: dir, sink: sink}
}

// step is what one undo takes back.
type step struct {
	Step
	changes []change
}

// Step says what an edit is.
type Step struct {
	Label string // completes "Undo ..."
	// Run joins the edit to the one before, if that has the same Run: a burst of typing is undone as one.
	Run string
}

// change is a file's content before and after a step. Nil is no file.
type change struct {
	name          string
	before, after []byte
}

// Saved is what a step has left on the disk.
type Saved struct {
	Label string
	Files Seen // only those that the step is about
}

// Labels names the steps that Undo and Redo would take. Each is "" if there is none.
func (j *Journal) Labels() (undo, redo string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return lastOf(j.done).Label, lastOf(j.undone).Label
}

func lastOf(steps []step) step {
	if len(steps) == 0 {
		return step{}
	}
	return steps[len(steps)-1]
}

// Save writes all of a draft's files, or none. The error is a *Conflict if one has changed since the draft
// read it, unless settled says what to do about just that change.
func (j *Journal) Save(d *Draft, about Step, settled Settlements) (Saved, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	made, saved, err := j.write(step{about, d.changes()}, settled)
	if err != nil || len(made.changes) == 0 {
		return saved, err
	}
	last := lastOf(j.done)
	if len(j.undone) == 0 && made.continues(last) {
		j.done = j.done[:len(j.done)-1]
		made = made.since(last)
	}
	j.done = trimmed(append(j.done, made))
	j.undone = nil
	return saved, nil
}

// Undo takes the last step back. Its errors are those of Save.
func (j *Journal) Undo(settled Settlements) (Saved, error) {
	return j.reverse(&j.done, &j.undone, settled)
}

// Redo takes the last Undo back.
func (j *Journal) Redo(settled Settlements) (Saved, error) {
	return j.reverse(&j.undone, &j.done, settled)
}

func (j *Journal) reverse(from, to *[]step, settled Settlements) (Saved, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if len(*from) == 0 {
		return Saved{}, nil
	}
	made, saved, err := j.write(lastOf(*from).reversed(), settled)
	if err != nil {
		return saved, err
	}
	*from = (*from)[:len(*from)-1]
	*to = append(*to, made)
	return saved, nil
}

// write gives the step as it was made, which after a conflict is not the one that was wanted.
func (j *Journal) write(wanted step, settled Settlements) (made step, saved Saved, err error) {
	made = step{Step: wanted.Step}
	saved = Saved{Label: wanted.Label, Files: Seen{}}
	job := output.Job{Within: j.dir}
	for _, c := range wanted.changes {
		onDisk, err := j.onDisk(c.name)
		if err != nil {
			return step{}, Saved{}, err
		}
		c, err = c.over(onDisk, settled[c.name])
		if err != nil {
			return step{}, Saved{}, err
		}
		saved.Files[c.name] = j.read.keep(c.after)
		if !same(c.before, c.after) {
			made.changes = append(made.changes, c)
			job.Files = append(job.Files, j.file(c))
		}
	}
	// A save is short, and is finished even if the page has gone.
	if err := output.Write(context.Background(), j.sink, job).Err(); err != nil {
		return step{}, Saved{}, err
	}
	return made, saved, nil
}

// file has the sink look once more, just before it renames, that the old content is still there.
func (j *Journal) file(c change) output.File {
	unchanged := func(content []byte) bool { return c.before != nil && bytes.Equal(content, c.before) }
	file := output.File{
		Path: folder.Join(j.dir, j.folder().Stored(c.name)),
		Kind: output.Kind{Ours: output.ByContent(unchanged), Durable: true},
	}
	if c.after != nil {
		file.Write = output.Bytes(c.after)
	}
	return file
}

func (j *Journal) folder() *folder.Folder { return folder.Of(folder.Disk(j.dir), j.dir) }

// onDisk is nil for a file that is not there, and never for one that is.
func (j *Journal) onDisk(name string) ([]byte, error) {
	files := j.folder()
	if err := files.Check(); err != nil {
		return nil, err
	}
	content, err := files.Read(name)
	if fault, ok := errors.AsType[diag.Fault](err); ok && fault.Code == diag.MissingFile {
		return nil, nil
	}
	return present(content), err
}

func present(content []byte) []byte {
	if content == nil {
		return []byte{}
	}
	return content
}

// same tells an empty file from none.
func same(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }

func (s step) reversed() step {
	back := step{Step: Step{Label: s.Label}}
	for _, c := range s.changes {
		back.changes = append(back.changes, change{name: c.name, before: c.after, after: c.before})
	}
	return back
}

// continues reports whether s goes on from just where last left the same files.
func (s step) continues(last step) bool {
	follows := func(c, earlier change) bool { return c.name == earlier.name && same(c.before, earlier.after) }
	return s.Run != "" && s.Run == last.Run && slices.EqualFunc(s.changes, last.changes, follows)
}

// since is s and the step that it continues, as one.
func (s step) since(last step) step {
	for i := range s.changes {
		s.changes[i].before = last.changes[i].before
	}
	return s
}

// trimmed forgets the oldest steps that are beyond the limits.
func trimmed(steps []step) []step {
	size := 0
	for i, s := range slices.Backward(steps) {
		for _, c := range s.changes {
			size += len(c.before) + len(c.after)
		}
		kept := len(steps) - i
		if kept > 1 && (kept > mostSteps || size > mostBytes) {
			return slices.Delete(steps, 0, i+1)
		}
	}
	return steps
}
