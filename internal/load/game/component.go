package game

import (
	"fmt"

	"playproof/internal/diag"
	"playproof/internal/load/board"
	"playproof/internal/source/data"
)

// Component is one thing in the box, with its cards. Tokens, sheets and the rest are cards too.
type Component struct {
	*ComponentSpec
	Cards []*Card
	Given Given
	Map   *board.Map // nil unless it is a board with a map that could be read
	// Whole is false if the cards could not all be read, so that checks on them would mislead.
	Whole bool
	byID  map[string]*Card
}

// Card is one piece, with its copies.
type Card struct {
	Of     *Component
	ID     string
	Number int // from 1, in the order of the data
	Copies int
	before int        // how many pieces the cards before it come to
	copy   *copyOf    // nil unless it is one numbered copy of a card
	Fields data.Value // a map with every field of the deck; its Pos is the card's row
	Row    data.Value // only the fields that it was given, for an engine that reads them strictly
	// Unfit is set where an engine has reported a field which the templates could only trip over. The card is not drawn.
	Unfit bool
}

// Name is the card in a message.
func (card *Card) Name() string {
	if card.ID == card.Of.ID.Text {
		return fmt.Sprintf("%s %q", card.Of.Kind.Piece(), card.ID)
	}
	return fmt.Sprintf("%s %q of %s", card.Of.Kind.Piece(), card.ID, card.Of.ID.Text)
}

// Subject is the card, as faults name it.
func (card *Card) Subject() diag.Subject {
	return diag.Subject{Component: card.Of.ID.Text, Piece: card.Original().ID}
}

// Name is the component's title or, failing that, its id.
func (c *Component) Name() data.Text {
	if c.Title.Text == "" {
		return c.ID
	}
	return c.Title
}

// Card finds a card or one of its copies by its id, or is nil.
func (c *Component) Card(id string) *Card {
	if card := c.byID[id]; card != nil {
		return card
	}
	return c.copyNamed(id)
}

// named finds a card by its id, or says at id's place that there is none.
func (c *Component) named(id data.Text) (*Card, error) {
	if card := c.Card(id.Text); card != nil {
		return card, nil
	}
	ids := make([]string, len(c.Cards))
	for i, card := range c.Cards {
		ids[i] = card.ID
	}
	return nil, diag.UnknownPiece.Errorf(id.Pos, "%s has no %s %q", c.ID.Text, c.Kind.Piece(), id.Text).Near(id.Text).WithHint(diag.Suggest(id.Text, ids))
}

// Total counts the pieces, copies included.
func (c *Component) Total() (n int) {
	for _, card := range c.Cards {
		n += card.Copies
	}
	return n
}
