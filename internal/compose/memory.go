package compose

import (
	"cmp"
	"hash/maphash"
	"maps"
	"slices"
	"sync"

	"playproof/internal/load/edition"
	"playproof/render/ink"
)

const (
	mostEditions = 3
	// A face may hold on to all that was loaded with it, so every so many sittings, only the faces of the busiest few stay.
	sittingsToTidy = 32
	sittingsKept   = 4
)

// Memory keeps the faces of one game's pieces from one load to the next, for a game that is loaded with a game.Cache.
// Its zero value is ready, and safe for concurrent use. A nil Memory keeps nothing.
type Memory struct {
	mu       sync.Mutex
	editions []*keptEdition // the latest first
}

// keptEdition is the faces in one language and ink, for as long as the game's design stays the same.
type keptEdition struct {
	language string
	ink      ink.Ink
	design   uint64
	seed     maphash.Seed

	mu       sync.Mutex
	sittings int
	faces    map[faceKey]*keptFace
}

// faceKey says which face may serve for another. Whether it does is up to its recipe.
type faceKey struct {
	name  string
	depth int
}

// sitting is one composer's use of a Memory.
type sitting struct {
	*keptEdition
	number int
	sums   summer
}

// sit is nil where nothing can be kept.
func (m *Memory) sit(e *edition.Edition) *sitting {
	if m == nil {
		return nil
	}
	design, ok := e.Game.Design()
	if !ok {
		return nil
	}
	kept := m.take(e.Language.Code, e.Ink, design)
	kept.mu.Lock()
	defer kept.mu.Unlock()
	kept.sittings++
	if kept.sittings%sittingsToTidy == 0 {
		kept.tidy()
	}
	return &sitting{keptEdition: kept, number: kept.sittings, sums: summer{seed: kept.seed}}
}

func (m *Memory) take(language string, in ink.Ink, design uint64) *keptEdition {
	m.mu.Lock()
	defer m.mu.Unlock()
	taken := &keptEdition{language: language, ink: in, design: design, seed: maphash.MakeSeed(), faces: map[faceKey]*keptFace{}}
	if at := slices.IndexFunc(m.editions, func(e *keptEdition) bool { return e.language == language && e.ink == in }); at >= 0 {
		if m.editions[at].design == design {
			taken = m.editions[at]
		}
		m.editions = slices.Delete(m.editions, at, at+1)
	}
	m.editions = append([]*keptEdition{taken}, m.editions[:min(len(m.editions), mostEditions-1)]...)
	return taken
}

func (e *keptEdition) tidy() {
	drew := map[int]int{}
	for _, face := range e.faces {
		drew[face.drawnIn]++
	}
	busiest := slices.SortedFunc(maps.Keys(drew), func(a, b int) int { return cmp.Or(drew[b]-drew[a], b-a) })
	busiest = busiest[:min(len(busiest), sittingsKept)]
	maps.DeleteFunc(e.faces, func(_ faceKey, face *keptFace) bool { return !slices.Contains(busiest, face.drawnIn) })
}

func (s *sitting) find(key faceKey) *keptFace {
	s.mu.Lock()
	defer s.mu.Unlock()
	face := s.faces[key]
	if face != nil {
		face.soughtIn = max(face.soughtIn, s.number)
	}
	return face
}

func (s *sitting) keep(key faceKey, face *keptFace) {
	face.drawnIn = s.number
	face.soughtIn = s.number
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faces[key] = face
}

// drewAll lets go of the faces that the game has no more. s may be nil.
func (s *sitting) drewAll() {
	if s == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.faces, func(_ faceKey, face *keptFace) bool { return face.soughtIn < s.number })
}
