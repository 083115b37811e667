package serve

import (
	"context"

	"playproof/internal/app/live"
)

// view is the answer of /view: all of a game in one choice.
type view struct {
	about
	faults
	*gallery
	Stale bool `json:"stale"` // the pictures are older than the faults
}

// whole is the view of one revision, with its own pictures. It never changes.
type whole struct {
	view
	revision int
	drawn    bool
}

func (w *whole) good() bool { return w != nil && w.drawn && w.Errors == 0 }

// view has the game's faults as it stands, and after an error the last good pictures.
func (s *slot) view(ctx context.Context, p *live.Proof) (view, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.latest == nil || s.latest.revision != p.Revision() {
		if err := s.update(ctx, p); err != nil {
			return view{}, err
		}
	}
	v := s.shown.view
	v.faults = s.latest.faults
	v.Stale = s.latest != s.shown && s.shown.drawn
	if len(s.latest.Languages) > 0 {
		v.Languages = s.latest.Languages
	}
	return v, nil
}

func (s *slot) update(ctx context.Context, p *live.Proof) error {
	latest, err := wholeOf(ctx, s.choice, p)
	if err != nil {
		return err
	}
	shown := s.shown
	switch good := s.game.good.Load(); {
	case latest.good():
		s.game.good.Store(p)
		shown = latest
	case good != nil && (!shown.good() || shown.revision < good.Revision()): // it was last good in another choice
		earlier, err := wholeOf(ctx, s.choice, p.With(good))
		if err != nil {
			return err
		}
		earlier.revision = good.Revision()
		if earlier.good() {
			shown = earlier
		}
	}
	// Until a game has once been good, whatever can be drawn of it is better than nothing.
	if shown == nil || !shown.good() && latest.drawn {
		shown = latest
	}
	s.latest, s.shown = latest, shown
	return nil
}

func wholeOf(ctx context.Context, c choice, p *live.Proof) (*whole, error) {
	run, err := p.Run(ctx)
	if err != nil {
		return nil, err
	}
	found, _ := p.Faults(ctx) // they came with the run
	w := &whole{view: view{faults: listFaults(found, run), gallery: newGallery()}, revision: p.Revision(), drawn: run != nil}
	if run != nil {
		w.fill(p, run)
	}
	w.about, err = describe(ctx, c, p)
	return w, err
}
