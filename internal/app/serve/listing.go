package serve

import (
	"context"
	"slices"
	"strconv"

	"playproof/internal/app/live"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/press"
	"playproof/render/draw"
)

// listing is a section in one language, or in two side by side. Its entries are drawn only when they are asked for.
type listing struct {
	heading
	versions []version
	count    int
	found    []int // the entries that the search finds; nil for all
	indexed  [][]findable
}

// version is a section in one language.
type version interface {
	heading() heading
	count() int
	idAt(i int) string
	// entry has no faces where it could not be drawn.
	entry(ctx context.Context, i int) (entry, error)
	findables(ctx context.Context) ([]findable, error)
}

// entry is a piece or a page.
type entry struct {
	label
	Faces []shownFace `json:"faces"`
	Fault string      `json:"fault"` // the severity of its gravest, unless that is a note
}

type shownFace struct {
	live.Face
	Language string `json:"language"` // where there are two
}

// side is a game in one of the languages that are shown.
type side struct {
	slot     *slot
	proof    *live.Proof
	press    *press.Press
	language string // "" where there is but one
}

func (s side) shown(faces ...live.Face) []shownFace {
	shown := make([]shownFace, len(faces))
	for i, f := range faces {
		shown[i] = shownFace{f, s.language}
	}
	return shown
}

// versions has the components, and the books and the PDFs where they are needed.
func (s side) versions(ctx context.Context, a asked) (all []version, err error) {
	for _, c := range s.press.Game.Components {
		all = append(all, cards{s, c, componentHeading(s.press.Drawn, c)})
	}
	if a.needsBooks() {
		books, err := s.proof.Books(ctx)
		if err != nil {
			return nil, err
		}
		for _, b := range books {
			all = append(all, pages{s, bookHeading(b), len(b.Pages), func(i int) live.Face { return b.Pages[i] }})
		}
	}
	if !a.needsPDFs() {
		return all, nil
	}
	run, err := s.proof.Run(ctx)
	if run == nil {
		return all, err
	}
	firstPDF := len(all)
	for _, d := range run.Documents {
		at := len(all)
		if d.PDF.Kind == game.CompletePDF {
			at = firstPDF
		}
		page := func(i int) live.Face { return s.proof.Pages([]draw.Page{d.Pages[i]})[0] }
		all = slices.Insert(all, at, version(pages{s, pdfHeading(d), len(d.Pages), page}))
	}
	return all, nil
}

type cards struct {
	side
	component *game.Component
	in        heading
}

func (c cards) heading() heading  { return c.in }
func (c cards) count() int        { return len(c.component.Cards) }
func (c cards) idAt(i int) string { return c.component.Cards[i].ID }

func (c cards) entry(ctx context.Context, i int) (entry, error) {
	piece, err := c.proof.Piece(ctx, c.in.ID, i)
	if err != nil {
		return entry{}, err
	}
	e := entry{label: cardLabel(c.press.Drawn, piece.Card, c.in), Faces: c.shown(piece.Faces...)}
	if piece.Faults.Errors() > 0 {
		e.Fault = string(diag.Error)
	} else if piece.Faults.Warnings() > 0 {
		e.Fault = string(diag.Warning)
	}
	return e, nil
}

func (c cards) findables(ctx context.Context) ([]findable, error) {
	index, err := c.slot.indexOf(ctx, c.proof)
	return index.cards[c.in.ID], err
}

type pages struct {
	side
	in     heading
	length int
	page   func(i int) live.Face
}

func (p pages) heading() heading  { return p.in }
func (p pages) count() int        { return p.length }
func (p pages) idAt(i int) string { return strconv.Itoa(i + 1) }

func (p pages) entry(_ context.Context, i int) (entry, error) {
	return entry{label: pageLabel(p.in, i), Faces: p.shown(p.page(i))}, nil
}

func (p pages) findables(context.Context) (all []findable, _ error) {
	for i := range p.length {
		all = append(all, findablePage(p.page(i)))
	}
	return all, nil
}

// listingsOf joins the sections of the languages, and searches them.
func listingsOf(ctx context.Context, sides []side, a asked) (listings []*listing, err error) {
	byKey := map[string]*listing{}
	for _, s := range sides {
		versions, err := s.versions(ctx, a)
		if err != nil {
			return nil, err
		}
		for _, v := range versions {
			l := byKey[v.heading().Key]
			if l == nil {
				l = &listing{heading: v.heading()}
				byKey[l.Key] = l
				listings = append(listings, l)
			}
			l.versions = append(l.versions, v)
			l.count = max(l.count, v.count())
		}
	}
	terms := termsOf(a.Search)
	for _, l := range listings {
		if len(terms) > 0 && l.Kind != pdfKind && err == nil {
			err = l.search(ctx, terms)
		}
	}
	return listings, err
}

func (l *listing) search(ctx context.Context, terms []string) error {
	for _, v := range l.versions {
		findables, err := v.findables(ctx)
		if err != nil {
			return err
		}
		l.indexed = append(l.indexed, findables)
	}
	l.found = matching(terms, l.count, l.indexed)
	return nil
}

func (l *listing) foundCount() int {
	if l.found == nil {
		return l.count
	}
	return len(l.found)
}

// foundAt is the place among all entries of one among those that were found.
func (l *listing) foundAt(n int) int {
	if l.found == nil {
		return n
	}
	return l.found[n]
}

// placeOf undoes foundAt. It is -1 for an entry that was not found.
func (l *listing) placeOf(i int) int {
	if l.found == nil {
		return i
	}
	return slices.Index(l.found, i)
}

func (l *listing) keyAt(i int) string {
	having := slices.IndexFunc(l.versions, func(v version) bool { return i < v.count() })
	return l.Key + "/" + l.versions[having].idAt(i)
}

// entry has the first language's label, and the faces of all.
func (l *listing) entry(ctx context.Context, i int) (joined entry, err error) {
	for _, v := range l.versions {
		if i >= v.count() {
			continue
		}
		e, err := v.entry(ctx, i)
		if err != nil {
			return joined, err
		}
		if joined.Key == "" {
			joined = e
			continue
		}
		joined.Faces = append(joined.Faces, e.Faces...)
		if joined.Fault != string(diag.Error) && e.Fault != "" {
			joined.Fault = e.Fault
		}
	}
	return joined, nil
}
