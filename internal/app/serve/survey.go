package serve

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/app/live"
	"playproof/internal/compose"
	"playproof/internal/press"
)

// survey is what takes all of a game to know. Its answer is as short for a large game as for a small one. It never changes.
type survey struct {
	faults
	Revision  int      `json:"revision"`
	PDFs      []string `json:"pdfs"`
	BookPages int      `json:"bookPages"`
	Changes   []change `json:"changes"` // since the last survey: the first few
	Changed   int      `json:"changed"` // how many there are

	pieces, pages []sighting
	backs         map[string][]sharedBack // by component
	mixed         map[string]bool         // the components whose pieces differ in size
}

// sighting is how a piece or a page was.
type sighting struct{ key, title, look string }

type change struct {
	Key     string `json:"key"`
	Title   string `json:"title"`
	Removed bool   `json:"removed"`
}

func (s *slot) survey(ctx context.Context, latest *live.Proof) (*survey, error) {
	found, err := latest.Faults(ctx)
	if err != nil {
		return nil, err
	}
	shown, err := s.toShow(ctx, latest)
	if err != nil {
		return nil, err
	}
	run, err := shown.Run(ctx)
	if err != nil {
		return nil, err
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	last := s.surveyed.Load()
	if last != nil && last.Revision >= latest.Revision() {
		return last, nil
	}
	next := &survey{
		faults: listFaults(found, run), Revision: latest.Revision(), PDFs: []string{}, Changes: []change{},
		backs: map[string][]sharedBack{}, mixed: map[string]bool{},
	}
	if run != nil {
		next.sight(shown, run)
	}
	if run != nil && last != nil && len(last.PDFs) > 0 {
		next.compare(last)
	}
	s.surveyed.Store(next)
	return next, nil
}

func (s *survey) sight(p *live.Proof, run *press.Run) {
	for _, part := range run.Drawn.Parts {
		s.sightPart(run.Drawn, part, facesByRow(p, run, part))
	}
	for _, d := range run.Documents {
		s.PDFs = append(s.PDFs, d.PDF.Name())
		if d.Book == nil {
			continue
		}
		book := p.Book(d)
		for i, page := range book.Pages {
			l := pageLabel(bookHeading(book), i)
			s.pages = append(s.pages, sighting{l.Key, l.Title, page.Hash})
		}
	}
	s.BookPages = len(s.pages)
}

func (s *survey) sightPart(drawn *compose.Drawn, part *compose.Part, faces [][]live.Face) {
	in := componentHeading(drawn, part.Component)
	backs := make([]string, len(part.Cards))
	for i, card := range part.Cards {
		look := []string{strconv.Itoa(card.Copies)}
		for _, face := range faces[i] {
			look = append(look, face.Hash)
		}
		l := cardLabel(drawn, card, in)
		s.pieces = append(s.pieces, sighting{l.Key, l.Title, strings.Join(look, " ")})
		backs[i] = backOf(in, faces[i])
	}
	s.mixed[in.Key] = slices.ContainsFunc(part.Pieces, func(piece compose.Piece) bool { return piece.Cut.Size != part.Pieces[0].Cut.Size })
	s.backs[in.Key] = sharedAmong(backs)
}

// compare names pages only where no piece has changed, since a rulebook may well count or picture the pieces.
func (s *survey) compare(last *survey) {
	const mostListed = 3
	changes := changesOf(last.pieces, s.pieces)
	if len(changes) == 0 {
		changes = changesOf(last.pages, s.pages)
	}
	s.Changed = len(changes)
	s.Changes = append(s.Changes, changes[:min(len(changes), mostListed)]...)
}

// changesOf lists what is gone first. One that took the place of a vanished one was renamed, as when a card's id follows its title.
func changesOf(before, after []sighting) []change {
	was, is := looksOf(before), looksOf(after)
	var removed, changed []change
	for i, old := range before {
		renamed := len(after) == len(before) && was[after[i].key] == ""
		if is[old.key] == "" && !renamed {
			removed = append(removed, change{old.key, old.title, true})
		}
	}
	for _, now := range after {
		if was[now.key] != now.look {
			changed = append(changed, change{now.key, now.title, false})
		}
	}
	return slices.Concat(removed, changed)
}

func looksOf(sightings []sighting) map[string]string {
	looks := make(map[string]string, len(sightings))
	for _, s := range sightings {
		looks[s.key] = s.look
	}
	return looks
}
