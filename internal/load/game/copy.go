package game

import (
	"strconv"
	"strings"

	"playproof/internal/lang/formula"
)

// copyMark stands between a card's id and a copy's number, as in goblin#2.
const copyMark = "#"

type copyOf struct {
	card   *Card
	number int // from 1
}

// Copy is one of the card's copies as a card of its own, for when they print their numbers.
func (card *Card) Copy(number int) *Card {
	one := *card
	one.ID = card.ID + copyMark + strconv.Itoa(number)
	one.Copies = 1
	one.copy = &copyOf{card, number}
	return &one
}

// Original is the card that this is a Copy of, or else the card itself.
func (card *Card) Original() *Card {
	if card.copy == nil {
		return card
	}
	return card.copy.card
}

// CopyNumber is that of a Copy. A card stands for its first.
func (card *Card) CopyNumber() int {
	if card.copy == nil {
		return 1
	}
	return card.copy.number
}

// Serial is the place of a copy among all the pieces of its component, from 1.
func (card *Card) Serial() int { return card.before + card.CopyNumber() }

func (c *Component) copyNamed(id string) *Card {
	mark := strings.LastIndex(id, copyMark)
	if mark < 0 {
		return nil
	}
	card := c.byID[id[:mark]]
	number, _ := strconv.Atoi(id[mark+len(copyMark):])
	if card == nil || number < 1 || number > card.Copies {
		return nil
	}
	return card.Copy(number)
}

// WatchCopies is a scope that sets differ once an expression in it may tell one copy of the card from another.
func (card *Card) WatchCopies(scope *formula.Scope, differ *bool) *formula.Scope {
	if card.Copies < 2 {
		return scope
	}
	return scope.Watch(func(name string) {
		if name == "card.copy" || name == "card.serial" {
			*differ = true
		}
	})
}
