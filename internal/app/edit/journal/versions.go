package journal

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"sync"
)

// mostRemembered is the bytes of old versions that are kept, to show beside a file that has changed.
const mostRemembered = 64 << 20

// Version stands for a file's content. It is "" for no file.
type Version string

// Seen is the versions of the files that a page shows, by their names in the game's folder.
type Seen map[string]Version

func versionOf(content []byte) Version {
	if content == nil {
		return ""
	}
	sum := sha256.Sum256(content)
	return Version(hex.EncodeToString(sum[:16]))
}

// versions remembers the contents that were read or written last.
type versions struct {
	mu     sync.Mutex
	recent []remembered // the newest first
}

type remembered struct {
	version Version
	content []byte
}

func (v *versions) keep(content []byte) Version {
	version := versionOf(content)
	v.mu.Lock()
	defer v.mu.Unlock()
	older := slices.DeleteFunc(v.recent, func(r remembered) bool { return r.version == version })
	v.recent = slices.Insert(older, 0, remembered{version, content})
	size := 0
	for i, r := range v.recent {
		size += len(r.content)
		if i > 0 && (size > mostRemembered || i == mostSteps) {
			v.recent = slices.Delete(v.recent, i, len(v.recent))
			break
		}
	}
	return version
}

func (v *versions) find(version Version) (content []byte, known bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	for _, r := range v.recent {
		if r.version == version {
			return r.content, true
		}
	}
	return nil, version == ""
}
