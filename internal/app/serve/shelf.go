package serve

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"playproof/internal/app/live"
)

// mostKept is how many choices are remembered, which bounds the memory.
const mostKept = 4

// shelf keeps what is known of the choices that were looked at last.
type shelf struct {
	mu    sync.Mutex
	slots []*slot // the most recent first
}

// slot is what is known of one choice.
type slot struct {
	choice
	sound    atomic.Pointer[live.Proof] // the last that was Sound
	surveyed atomic.Pointer[survey]     // the last one

	mu            sync.Mutex // for work on the whole game
	index         *index
	latest, shown *whole // for /view
}

func (s *shelf) take(c choice) *slot {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken := &slot{choice: c}
	if i := slices.IndexFunc(s.slots, func(other *slot) bool { return other.choice == c }); i >= 0 {
		taken = s.slots[i]
		s.slots = slices.Delete(s.slots, i, i+1)
	}
	s.slots = append([]*slot{taken}, s.slots[:min(len(s.slots), mostKept-1)]...)
	return taken
}

// toShow is the proof whose pictures the page gets: the latest, unless its files are broken and there is an earlier one.
// A piece's own errors leave it on show, so that they can be seen.
func (s *slot) toShow(ctx context.Context, latest *live.Proof) (*live.Proof, error) {
	sound, err := latest.Sound(ctx)
	if err != nil {
		return nil, err
	}
	if sound {
		s.sound.Store(latest)
		s.game.sound.Store(latest)
		return latest, nil
	}
	own, earlier := s.sound.Load(), s.game.sound.Load()
	if earlier == nil {
		return latest, nil
	}
	onlyThisIsBroken := earlier.Revision() == latest.Revision()
	if own != nil && (onlyThisIsBroken || own.Revision() == earlier.Revision()) {
		earlier = own
	}
	standIn := latest.With(earlier)
	if sound, err := standIn.Sound(ctx); !sound {
		return latest, err
	}
	return standIn, nil
}
