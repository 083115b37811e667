package edit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"playproof/internal/app/live"
	"playproof/internal/check"
	"playproof/internal/check/study"
	"playproof/internal/load/game"
)

// mostPictured is the cards that one call draws.
const mostPictured = 200

// ofComponent is what every order about cards starts with.
type ofComponent struct{ Component string }

type listedComponent struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Piece string `json:"piece"` // the word for one of them
	Total int    `json:"total"` // with copies
}

func componentsOf(g *check.Game) []listedComponent {
	listed := []listedComponent{}
	for _, c := range g.Components {
		title := c.Name().Text
		if strings.Contains(title, "{") {
			title = c.ID.Text
		}
		listed = append(listed, listedComponent{c.ID.Text, title, c.Kind.Piece(), c.Total()})
	}
	return listed
}

type cardsView struct {
	Components []listedComponent `json:"components"`
	Component  string            `json:"component"` // "" if the game has none
	Table      cardTable         `json:"table"`
}

// showCards takes the component with the most cards, where the one that is asked for is not there.
func showCards(c *call, order ofComponent) (cardsView, error) {
	g, err := c.saved()
	if err != nil || len(g.Components) == 0 {
		return cardsView{Components: []listedComponent{}}, err
	}
	largest := slices.MaxFunc(g.Components, func(a, b *game.Component) int { return len(a.Cards) - len(b.Cards) })
	component := cmp.Or(g.Component(order.Component), largest)
	cards := c.deckOf(component)
	table, err := cards.table()
	if err != nil {
		cards = fixedDeck{component, refusalOf(err).Message}
		table, _ = cards.table() // it shows what was loaded
	}
	ids := map[string]string{}
	for _, card := range component.Cards {
		ids[cards.keyOf(card)] = card.ID
	}
	for i, r := range table.Rows {
		table.Rows[i].Card = ids[r.Key]
	}
	return cardsView{componentsOf(g), component.ID.Text, table}, nil
}

// picturedCard is a piece as the page shows it.
type picturedCard struct {
	Row    string      `json:"row,omitempty"`
	ID     string      `json:"id"`
	Title  string      `json:"title"`
	Copies int         `json:"copies"`
	Faces  []live.Face `json:"faces"`
	Faults []fault     `json:"faults"`
}

func (c *call) pictured(g *check.Game, piece live.Piece) picturedCard {
	return picturedCard{
		ID: piece.Card.ID, Title: cmp.Or(piece.Title, piece.Card.ID), Copies: piece.Card.Copies,
		Faces: append([]live.Face{}, piece.Faces...), Faults: c.faults(g, piece.Faults),
	}
}

type drawOrder struct {
	ofComponent
	Rows   []string
	Typing []cell // which are tried, and not saved
}

// drawCards draws those of the rows that are cards.
func drawCards(c *call, order drawOrder) (cards []picturedCard, err error) {
	if len(order.Rows) > mostPictured {
		return nil, fmt.Errorf("at most %d cards are drawn at once", mostPictured)
	}
	if len(order.Typing) > 0 {
		typedIn, _, err := c.deck(order.Component)
		if err == nil {
			err = typedIn.set(order.Typing)
		}
		if err != nil {
			return nil, err
		}
	}
	err = c.look(live.Choice{}, func(p *live.Proof) error {
		cards, err = c.drawRows(p, order)
		return err
	})
	return cards, err
}

func (c *call) drawRows(p *live.Proof, order drawOrder) ([]picturedCard, error) {
	cards := []picturedCard{}
	g, _, err := p.Game(c.ctx)
	if g == nil || g.Component(order.Component) == nil {
		return cards, err
	}
	component := g.Component(order.Component)
	kept := c.deckOf(component)
	for i, card := range component.Cards {
		key := kept.keyOf(card)
		if !slices.Contains(order.Rows, key) {
			continue
		}
		piece, err := p.Piece(c.ctx, order.Component, i)
		if piece == nil {
			return cards, err
		}
		shown := c.pictured(g, *piece)
		shown.Row = key
		cards = append(cards, shown)
	}
	return cards, nil
}

type setOrder struct {
	ofComponent
	Cells []cell
	Added []newRow // after the last row, as by a paste that reaches past it
}

func setCells(c *call, order setOrder) (string, nothing, error) {
	cards, component, err := c.deck(order.Component)
	if err == nil && len(order.Cells) > 0 {
		err = cards.set(order.Cells)
	}
	if err != nil {
		return "", nothing{}, err
	}
	if len(order.Added) == 0 {
		return "the change to " + study.Plural(len(order.Cells), "cell"), nothing{}, nil
	}
	_, err = cards.insert("", order.Added)
	return "pasting " + pieces(len(order.Added), component), nothing{}, err
}

func pieces(n int, of *game.Component) string {
	if n > 1 && of.Kind == game.Dice {
		return fmt.Sprintf("%d dice", n)
	}
	return study.Plural(n, of.Kind.Piece())
}

type rowsOrder struct {
	ofComponent
	Rows []string
}

// addCard gives the new card a name, since an empty row is no card.
func addCard(c *call, order rowsOrder) (label, key string, err error) {
	cards, component, err := c.deck(order.Component)
	if err != nil {
		return "", "", err
	}
	table, err := cards.table()
	if err != nil {
		return "", "", err
	}
	if len(table.Columns) == 0 {
		return "", "", errors.New("add a column first")
	}
	named := newRow{}
	if at := table.columnOf("id"); at >= 0 {
		named[table.Columns[at].Key] = table.freeText(at, "new-"+component.Kind.Piece())
	}
	if at := table.columnOf("title", "name", component.Given.NamedBy); at >= 0 || len(named) == 0 {
		named[table.Columns[max(at, 0)].Key] = "New " + component.Kind.Piece()
	}
	after := ""
	if len(order.Rows) > 0 {
		after = order.Rows[len(order.Rows)-1]
	}
	key, err = cards.insert(after, []newRow{named})
	return "adding " + pieces(1, component), key, err
}

// copyCards gives each copy an id of its own, where ids are typed.
func copyCards(c *call, order rowsOrder) (label string, keys []string, err error) {
	cards, component, err := c.deck(order.Component)
	if err != nil {
		return "", nil, err
	}
	keys, err = cards.repeat(order.Rows)
	if err != nil {
		return "", nil, err
	}
	table, err := cards.table()
	if err != nil {
		return "", nil, err
	}
	if renamed := table.freeIDs(keys); len(renamed) > 0 {
		err = cards.set(renamed)
	}
	return "copying " + pieces(len(keys), component), keys, err
}

func removeCards(c *call, order rowsOrder) (string, nothing, error) {
	cards, component, err := c.deck(order.Component)
	if err != nil {
		return "", nothing{}, err
	}
	return "deleting " + pieces(len(order.Rows), component), nothing{}, cards.remove(order.Rows)
}

type columnOrder struct {
	ofComponent
	Title string
}

func addColumn(c *call, order columnOrder) (label, key string, err error) {
	cards, _, err := c.deck(order.Component)
	if err != nil {
		return "", "", err
	}
	table, err := cards.table()
	if err != nil {
		return "", "", err
	}
	isTaken := func(other column) bool {
		return strings.EqualFold(other.Title, order.Title) || strings.EqualFold(other.Field, order.Title)
	}
	if slices.ContainsFunc(table.Columns, isTaken) {
		return "", "", fmt.Errorf("there is a column called %q already", order.Title)
	}
	key, err = cards.addColumn(order.Title)
	return "adding the column " + order.Title, key, err
}
