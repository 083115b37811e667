package output

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"sync"
	"testing/fstest"

	"playproof/internal/source/folder"
)

// Memory is a Sink that touches no disk. Its paths are those of an fs.FS.
// Its zero value is empty, and safe for concurrent use.
type Memory struct {
	mu    sync.Mutex
	files fstest.MapFS // replaced by each commit, and never changed
}

// MemoryWith holds files from the start, by their paths.
func MemoryWith(files ...map[string][]byte) *Memory {
	m := &Memory{files: fstest.MapFS{}}
	for _, some := range files {
		for path, content := range some {
			m.files[path] = &fstest.MapFile{Data: content}
		}
	}
	return m
}

func (m *Memory) snapshot() fstest.MapFS {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.files
}

func (m *Memory) Open(path string) (fs.File, error)     { return m.snapshot().Open(folder.Join(path)) }
func (m *Memory) Stat(path string) (fs.FileInfo, error) { return m.snapshot().Stat(folder.Join(path)) }

func (m *Memory) Batch(string) Batch {
	return &memoryBatch{memory: m, drafts: fstest.MapFS{}}
}

func (m *Memory) holds(path string, kind Kind) (exists, ours bool) {
	file, exists := m.snapshot()[path]
	return exists, exists && kind.owns(file.Data)
}

type memoryBatch struct {
	memory *Memory
	mu     sync.Mutex
	drafts fstest.MapFS
	stale  []string
}

func (b *memoryBatch) Write(path string, kind Kind, write func(io.Writer) error) error {
	path = folder.Join(path)
	if exists, ours := b.memory.holds(path, kind); exists && !ours {
		return kind.inTheWay(path)
	}
	var content bytes.Buffer
	if err := kind.Write(&content, write); err != nil {
		return failure(path, err)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.drafts[path] != nil {
		return failure(path, errTwice)
	}
	b.drafts[path] = &fstest.MapFile{Data: content.Bytes()}
	return nil
}

func (b *memoryBatch) Remove(path string, kind Kind) {
	path = folder.Join(path)
	b.mu.Lock()
	defer b.mu.Unlock()
	if _, ours := b.memory.holds(path, kind); ours {
		b.stale = append(b.stale, path)
	}
}

func (b *memoryBatch) Commit() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.memory.mu.Lock()
	defer b.memory.mu.Unlock()
	files := fstest.MapFS{}
	maps.Copy(files, b.memory.files)
	for _, path := range b.stale {
		delete(files, path)
	}
	maps.Copy(files, b.drafts)
	b.memory.files = files
	return nil
}

func (b *memoryBatch) Abandon() {}
