package edit

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"playproof/internal/app/edit/layouts"
	"playproof/internal/app/live"
	"playproof/internal/check"
	"playproof/internal/diag"
	"playproof/internal/load/edition"
	"playproof/internal/load/game"
	"playproof/templates"
)

// layoutOrder names a face of a card, and may have an edit to make to its template.
type layoutOrder struct {
	ofComponent
	Piece, Face string
	Edit        *layouts.Edit
}

// laidCard is a card in one proof.
type laidCard struct {
	game    *check.Game
	edition *edition.Edition
	card    *game.Card
	row     int
	piece   live.Piece
	face    int           // its index among the piece's
	plan    *layouts.Plan // nil where the face cannot be drawn
	errors  []diag.Fault  // of the game as loaded and of this card, but for what only does not fit
}

var errNoCards = errors.New("this game has nothing to lay out yet")

// lay takes the first card of the largest component, where the one that is asked for is not there.
func (c *call) lay(p *live.Proof, order layoutOrder) (*laidCard, error) {
	g, err := c.gameOf(p)
	if err != nil {
		return nil, err
	}
	ready, err := p.Press(c.ctx)
	if ready == nil || len(g.Components) == 0 {
		return nil, cmp.Or(err, errNoCards)
	}
	component := g.Component(order.Component)
	if component == nil || len(component.Cards) == 0 {
		component = slices.MaxFunc(g.Components, func(a, b *game.Component) int { return len(a.Cards) - len(b.Cards) })
	}
	row := max(slices.IndexFunc(component.Cards, func(card *game.Card) bool { return card.ID == order.Piece }), 0)
	piece, err := p.Piece(c.ctx, component.ID.Text, row)
	if piece == nil {
		return nil, cmp.Or(err, errNoCards)
	}
	l := &laidCard{game: g, edition: ready.Drawn.Edition, card: piece.Card, row: row, piece: *piece}
	l.face = max(slices.IndexFunc(piece.Faces, func(face live.Face) bool { return face.Name == order.Face }), 0)
	if layers := ready.Drawn.Survey(l.card, l.face); len(layers) > 0 && len(piece.Faces) > 0 {
		isBack := len(piece.Faces) == 2 && l.face == 1
		l.plan = layouts.Open(layouts.Face{Game: g.Game, Card: l.card, IsBack: isBack, Layer: layers[0], Files: c.draft, NameOf: c.draftedName})
	}
	_, loaded, err := p.Game(c.ctx)
	if err != nil {
		return nil, err
	}
	all := slices.Concat(loaded.Excused().Faults(), piece.Faults.Excused().Faults())
	l.errors = slices.DeleteFunc(all, func(f diag.Fault) bool { return f.Severity != diag.Error })
	return l, nil
}

// draftedName is desk.nameOf for a game with files that are only in the draft.
func (c *call) draftedName(pos diag.Pos) string {
	for name := range c.draft.Files() {
		if c.desk.game.Folder().Name(name) == pos.File {
			return name
		}
	}
	return c.desk.nameOf(pos)
}

// withLayout looks at a card as the page saw it, with the draft's edits so far. A key of an element means nothing in a later template.
func (c *call) withLayout(order layoutOrder, see func(*live.Proof, *laidCard) error) error {
	drafts := live.Drafts{}
	for name := range c.Seen {
		seen, err := c.draft.Read(name)
		if err != nil {
			return err
		}
		if saved, _ := c.desk.game.Folder().Read(name); !bytes.Equal(seen, saved) { // one that is gone is empty
			drafts[name] = seen
		}
	}
	maps.Copy(drafts, c.draft.Files())
	return c.desk.game.Look(live.Choice{}, drafts, func(p *live.Proof) error {
		l, err := c.lay(p, order)
		if err != nil {
			return err
		}
		return see(p, l)
	})
}

// afterEdit writes an order's edit, if it has one, to the draft, and looks at the card again. It refuses one that brings a new error.
func (c *call) afterEdit(order layoutOrder, see func(*live.Proof, *laidCard) error) (outcome layouts.Outcome, err error) {
	if order.Edit == nil {
		return outcome, c.withLayout(order, see)
	}
	var before *laidCard
	err = c.withLayout(order, func(_ *live.Proof, l *laidCard) error {
		before = l
		return nil
	})
	if err != nil {
		return outcome, err
	}
	if before.plan == nil {
		return outcome, errors.New("this card's errors must be mended first")
	}
	outcome, err = before.plan.Edit(*order.Edit)
	if err != nil {
		return outcome, err
	}
	return outcome, c.withLayout(order, func(p *live.Proof, l *laidCard) error {
		for _, f := range l.errors {
			if !slices.ContainsFunc(before.errors, func(old diag.Fault) bool { return old.Code == f.Code }) {
				f.Pos = diag.Pos{} // which is in no file yet
				return f
			}
		}
		return see(p, l)
	})
}

type layoutView struct {
	Components []listedComponent `json:"components"`
	Component  string            `json:"component"`
	Pieces     []string          `json:"pieces"` // the ids of its cards
	Card       picturedCard      `json:"card"`
	Face       int               `json:"face"`
	Template   *layouts.View     `json:"template"` // nil where the face cannot be drawn
	Offers     layoutOffers      `json:"offers"`
	Outcome    layouts.Outcome   `json:"outcome"` // of the edit that was tried
}

// layoutOffers is what a form lets one choose from.
type layoutOffers struct {
	Fields   []string          `json:"fields"`
	Fonts    []string          `json:"fonts"`
	Pictures []string          `json:"pictures"`
	Palette  map[string]string `json:"palette"`
}

// showLayout tries the order's edit, and saves nothing.
func showLayout(c *call, order layoutOrder) (*layoutView, error) {
	view := &layoutView{}
	outcome, err := c.afterEdit(order, func(_ *live.Proof, l *laidCard) error {
		*view = layoutView{Components: componentsOf(l.game), Component: l.card.Of.ID.Text, Card: c.pictured(l.game, l.piece), Face: l.face, Offers: l.offers()}
		for _, card := range l.card.Of.Cards {
			view.Pieces = append(view.Pieces, card.ID)
		}
		if l.plan != nil {
			described := l.plan.View()
			view.Template = &described
		}
		return nil
	})
	if errors.Is(err, errNoCards) {
		return nil, nil
	}
	view.Outcome = outcome
	return view, err
}

func (l *laidCard) offers() layoutOffers {
	o := layoutOffers{Fields: l.card.Fields.Names(), Fonts: l.edition.Fonts.Families(), Palette: map[string]string{}}
	for name, color := range l.game.Colors {
		o.Palette[name] = layouts.Hex(color)
	}
	icons, _ := fs.Glob(templates.Icons, "icons/*.svg") // the pattern is sound
	for _, name := range slices.Concat(l.game.Folder.Files("art"), icons) {
		o.Pictures = append(o.Pictures, strings.TrimSuffix(path.Base(name), path.Ext(name)))
	}
	return o
}

func editLayout(c *call, order layoutOrder) (string, layouts.Outcome, error) {
	outcome, err := c.afterEdit(order, func(*live.Proof, *laidCard) error { return nil })
	return outcome.Label, outcome, err
}
