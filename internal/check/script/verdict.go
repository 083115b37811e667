package script

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"slices"
	"strings"

	"playproof/internal/check/memo"
	"playproof/internal/lazy"
	"playproof/internal/scripted/referee"
	"playproof/internal/scripted/trial"
)

var verdicts memo.Memo[trial.Verdict]

// verdict plays the quick games, unless they have been played with all that the script can read.
func (s *Script) verdict(ctx context.Context) (trial.Verdict, error) {
	play := func() (trial.Verdict, error) { return s.Runner(nil).Check(ctx) }
	key := sha256.New()
	if err := json.NewEncoder(key).Encode(readable(s.box)); err != nil {
		return play()
	}
	return verdicts.Get(string(key.Sum(nil)), play)
}

// showsID matches each way for a script to get at a card's id: by name, or by making text of the card.
var showsID = lazy.Regexp(`\b(id|getattr|str|repr|format)\b|%[sr(]`)

// readable is the box without the values that its script has no way to read.
func readable(box *referee.Box) referee.Box {
	seen := *box
	seen.Decks = make([]referee.Deck, len(box.Decks))
	for i, deck := range box.Decks {
		seen.Decks[i] = readableDeck(deck, box.Source)
	}
	return seen
}

func readableDeck(deck referee.Deck, source string) referee.Deck {
	var columns []int
	for column, field := range deck.Fields {
		isNamed := field != "id" && strings.Contains(source, field)
		if isNamed || strings.Contains(source, "getattr") {
			columns = append(columns, column)
		}
	}
	readsID := showsID().MatchString(source)
	deck.Cards = slices.Clone(deck.Cards)
	for i, card := range deck.Cards {
		seen := &deck.Cards[i]
		seen.Values = nil
		for _, column := range columns {
			seen.Values = append(seen.Values, card.Values[column])
		}
		if !readsID {
			seen.ID = ""
		}
	}
	return deck
}
