package serve

import (
	"context"
	"slices"

	"playproof/internal/app/live"
)

// window is as much of a game as the page has room for. No more of it is drawn, unless it is searched or its PDFs are shown.
type window struct {
	about
	Revision int     `json:"revision"`
	Stale    bool    `json:"stale"` // its files are broken, so this is the game as it was before
	Books    int     `json:"books"`
	Part     string  `json:"part"` // as was asked, or "" if there is no such component
	Sections []pane  `json:"sections"`
	Open     *opened `json:"open"`
}

// pane is the window's part of a section.
type pane struct {
	heading
	Shown  bool   `json:"shown"`
	Count  int    `json:"count"`
	Copies int    `json:"copies"`
	Found  int    `json:"found"`
	Mixed  bool   `json:"mixed"`  // in size, as far as is known
	Length int    `json:"length"` // in tiles, where it is shown
	From   int    `json:"from"`
	Tiles  []tile `json:"tiles"`
}

func (s *slot) window(ctx context.Context, latest *live.Proof, a asked) (*window, error) {
	sides, stale, err := s.sides(ctx, latest, a.beside)
	if err != nil {
		return nil, err
	}
	w := &window{Revision: latest.Revision(), Stale: stale, Part: a.Part, Sections: []pane{}}
	w.about, err = describe(ctx, s.choice, sides[0].proof)
	sides = slices.DeleteFunc(sides, func(s side) bool { return s.press == nil })
	if err != nil || len(sides) == 0 {
		return w, err
	}
	g := sides[0].press.Game
	w.Books = len(g.Books)
	if g.Component(a.Part) == nil {
		a.Part = ""
	}
	w.Part = a.Part
	listings, err := listingsOf(ctx, sides, a)
	if err != nil {
		return nil, err
	}
	var shown []layout
	for _, l := range listings {
		p := s.paneOf(l)
		if a.shows(l.heading) {
			laid, err := l.layout(ctx, a.Backs)
			if err == nil {
				err = p.fill(ctx, laid, a.Ranges[l.Key])
			}
			if err != nil {
				return nil, err
			}
			shown = append(shown, laid)
		}
		w.Sections = append(w.Sections, p)
	}
	w.Open, err = open(ctx, a, listings, shown)
	return w, err
}

// sides has the slot's own language first.
func (s *slot) sides(ctx context.Context, latest *live.Proof, beside *slot) (sides []side, stale bool, err error) {
	for i, in := range []*slot{s, beside} {
		if in == nil {
			continue
		}
		if i > 0 {
			other := in.game.Proof(in.live(), nil)
			if other.Revision() != latest.Revision() {
				return nil, false, live.ErrOutdated
			}
			latest = other
		}
		one := side{slot: in}
		one.proof, err = in.toShow(ctx, latest)
		if err == nil {
			one.press, err = one.proof.Press(ctx)
		}
		if err != nil {
			return nil, false, err
		}
		if beside != nil && one.press != nil {
			one.language = one.press.Language.Code
		}
		stale = stale || one.proof != latest
		sides = append(sides, one)
	}
	return sides, stale, nil
}

func (s *slot) paneOf(l *listing) pane {
	p := pane{heading: l.heading, Count: l.count, Copies: l.count, Found: l.foundCount(), Tiles: []tile{}}
	if deck, ok := l.versions[0].(cards); ok {
		p.Copies = deck.component.Total()
	}
	if last := s.surveyed.Load(); last != nil {
		p.Mixed = last.mixed[l.Key]
	}
	return p
}

func (p *pane) fill(ctx context.Context, l layout, places [2]int) (err error) {
	p.Shown = true
	p.Length = l.length()
	p.From = min(max(places[0], 0), p.Length)
	to := min(max(places[1], p.From), p.Length, p.From+mostTiles)
	p.Tiles, err = l.tiles(ctx, p.From, to)
	return err
}
