package serve

import (
	"context"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"

	"playproof/internal/app/live"
	"playproof/internal/diag"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/render/impose"
	"playproof/render/ink"
)

// mostKept is how many choices stay drawn. With two proofs to each, it bounds the memory.
const mostKept = 8

// choice is what the switches select. An empty word stands for the game's own setting.
type choice struct {
	game                 *live.Game
	language, paper, ink string
}

func (s *server) choose(query url.Values) (choice, error) {
	c := choice{language: query.Get("lang"), paper: query.Get("paper"), ink: query.Get("ink")}
	var ids []string
	for _, g := range s.games {
		ids = append(ids, g.ID)
		if c.game == nil && (g.ID == query.Get("game") || query.Get("game") == "") {
			c.game = g
		}
	}
	var errs []error
	if c.game == nil {
		errs = append(errs, diag.Usage.Errorf(diag.Pos{}, "there is no game %q here", query.Get("game")).WithHint(diag.Suggest(query.Get("game"), ids)))
	}
	if strings.EqualFold(strings.TrimSpace(c.language), catalogue.All) {
		errs = append(errs, errors.New("choose one language"))
	} else if c.language != "" {
		errs = append(errs, catalogue.CheckCodes([]string{c.language}))
	}
	if c.paper != "" {
		errs = append(errs, new(impose.Paper).UnmarshalText([]byte(c.paper)))
	}
	if c.ink != "" {
		errs = append(errs, new(ink.Ink).UnmarshalText([]byte(c.ink)))
	}
	return c, errors.Join(errs...)
}

func (c choice) live() live.Choice {
	settings := map[string]string{"paper": c.paper, "ink": c.ink}
	maps.DeleteFunc(settings, func(_, value string) bool { return value == "" })
	flags, _ := game.FlagsOf(settings) // choose has checked them
	return live.Choice{Language: c.language, Flags: flags}
}

// shelf keeps the proofs of the choices that were looked at last.
type shelf struct {
	mu    sync.Mutex
	slots []*slot // the most recent first
}

type slot struct {
	choice
	drawing sync.Mutex
	latest  *proof
	shown   *proof
}

// proofs gives the game as it stands, and the proof whose pictures to show: after an error, the last good one.
func (s *shelf) proofs(ctx context.Context, c choice) (latest, shown *proof, err error) {
	slot := s.take(c)
	slot.drawing.Lock()
	defer slot.drawing.Unlock()
	err = c.game.Look(c.live(), nil, func(p *live.Proof) error {
		if slot.latest != nil && slot.latest.revision == p.Revision() {
			return nil
		}
		next, err := newProof(ctx, c, p)
		if err != nil {
			return err
		}
		slot.latest = next
		// Until a game has once been good, whatever can be drawn of it is better than nothing.
		if last := slot.shown; last == nil || next.good() || !last.good() && next.run != nil {
			slot.shown = next
		}
		return nil
	})
	return slot.latest, slot.shown, err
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
