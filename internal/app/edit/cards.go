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
	"playproof/internal/source/data"
)

// mostPictured is the cards that one call draws.
const mostPictured = 200

// cardTable is a component's data as it was typed. Rows and columns are known by their keys, which only its deck understands.
type cardTable struct {
	File     string   `json:"file"`
	Columns  []column `json:"columns"`
	Rows     []row    `json:"rows"`
	ReadOnly string   `json:"readOnly,omitempty"` // why
	Workbook bool     `json:"workbook,omitempty"` // its tab can be made a CSV
}

type column struct {
	Key   string `json:"key"`
	Title string `json:"title"`
	Field string `json:"field,omitempty"` // as templates and faults call it
}

type row struct {
	Key      string         `json:"key"`
	Label    string         `json:"label"`
	Card     string         `json:"card,omitempty"` // its id, if it is one of the component's
	Cells    []string       `json:"cells"`          // the last may be left out, if they are empty
	ReadOnly map[int]string `json:"readOnly,omitempty"`
}

type cell struct{ Row, Column, Text string }

// newRow is a card's cells by their columns' keys.
type newRow map[string]string

// deck is the place where a component's cards are kept. Its edits go to the call's draft.
type deck interface {
	table() (cardTable, error)
	keyOf(*game.Card) string
	set(cells []cell) error
	// insert adds rows after another, or at the end for "". It gives the first one's key.
	insert(after string, rows []newRow) (key string, err error)
	// repeat adds copies of rows after the last of them, and gives their keys.
	repeat(rows []string) (keys []string, err error)
	remove(rows []string) error
	addColumn(title string) (key string, err error)
}

// ofComponent is what every order about cards starts with.
type ofComponent struct{ Component string }

// deck finds a component's cards. A component that is not there is an error.
func (c *call) deck(id string) (deck, *game.Component, error) {
	g, err := c.saved()
	if err != nil {
		return nil, nil, err
	}
	component := g.Component(id)
	if component == nil {
		return nil, nil, fmt.Errorf("the game has no component %q", id)
	}
	return c.deckOf(component), component, nil
}

func (c *call) deckOf(component *game.Component) deck {
	files, name := c.desk.game.Folder(), dataOf(component)
	switch {
	case component.Source.Get("from").Kind != data.Empty:
		return fixedDeck{component, "These cards are worked out by from: in game.yaml, so they have no cells to edit."}
	case component.Source.Get("cards").Kind != data.Empty:
		return c.inlineDeck(component)
	case component.Data.Text == "":
		return fixedDeck{component, "This is a single piece with no data. Its texts are in its template."}
	case files.IsDir(name) && slices.ContainsFunc(files.Files(name), game.IsYAML):
		return folderDeck{c, component}
	case files.IsDir(name):
		return fixedDeck{component, "These cards are the pictures in the folder " + name + ". Add or replace files there."}
	case game.IsYAML(name):
		return c.listDeck(component, name)
	case component.URL.Given():
		return fixedDeck{component, pulledSheet}
	}
	return c.spreadsheetDeck(component)
}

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

// columnOf is the index of the column for the first of these fields that has one, or -1.
func (t cardTable) columnOf(fields ...string) int {
	for _, field := range fields {
		if at := slices.IndexFunc(t.Columns, func(c column) bool { return field != "" && c.Field == field }); at >= 0 {
			return at
		}
	}
	return -1
}

func (r row) cell(at int) string {
	if at >= len(r.Cells) {
		return ""
	}
	return r.Cells[at]
}

// freeText is a text that no row has in a column.
func (t cardTable) freeText(at int, wanted string) string {
	return freeName(wanted, func(text string) bool {
		return slices.ContainsFunc(t.Rows, func(r row) bool { return r.cell(at) == text })
	})
}

// freeName is the name that is wanted or, if that is taken, the same with a number.
func freeName(wanted string, isTaken func(string) bool) string {
	name := wanted
	for n := 2; isTaken(name); n++ {
		name = fmt.Sprintf("%s-%d", wanted, n)
	}
	return name
}

// freeIDs gives those of some rows that share their id with another one that is free.
func (t cardTable) freeIDs(keys []string) (cells []cell) {
	at := t.columnOf("id")
	if at < 0 {
		return nil
	}
	uses := map[string]int{}
	for _, r := range t.Rows {
		uses[r.cell(at)]++
	}
	for _, r := range t.Rows {
		if id := r.cell(at); id != "" && uses[id] > 1 && slices.Contains(keys, r.Key) {
			free := freeName(id, func(name string) bool { return uses[name] > 0 })
			uses[free]++
			cells = append(cells, cell{r.Key, t.Columns[at].Key, free})
		}
	}
	return cells
}
