package press

import (
	"strconv"
	"strings"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
)

const maxChosen = 10_000 // copies of one piece

// chosen prints the pieces that the settings name. A component's name takes all its pieces,
// and a quantity after it multiplies them.
func (j *job) chosen() *Document {
	copies := j.chosenCopies(j.faults)
	var documents []*Document
	for _, part := range j.Drawn.Parts {
		if d := j.print(part, func(piece compose.Piece) quantity { return quantity{Copies: copies.of(piece.Card)} }); len(d.Pages) > 0 {
			documents = append(documents, d)
		}
	}
	if len(documents) != 1 || j.Settings(nil).Compact && j.gainsByCompact(documents[0]) {
		return j.bundle(game.PiecesPDF, "guide_chosen", nil, documents, nil)
	}
	alone := *documents[0]
	alone.PDF = game.PDF{Kind: game.PiecesPDF}
	return &alone
}

// tally is how many are chosen of each card.
type tally map[*game.Card]*chosenCard

type chosenCard struct {
	total    int
	byNumber map[int]int // those of the total that are one certain copy
}

func (t tally) add(card *game.Card, count int) {
	original := card.Original()
	if t[original] == nil {
		t[original] = &chosenCard{byNumber: map[int]int{}}
	}
	t[original].total += count
	if card != original {
		t[original].byNumber[card.CopyNumber()] += count
	}
}

// of is how many to print of a card, or of one numbered copy. Where no number was named, the copies take turns from the first.
func (t tally) of(card *game.Card) int {
	original := card.Original()
	chosen := t[original]
	switch {
	case chosen == nil:
		return 0
	case card == original:
		return chosen.total
	}
	unnamed := chosen.total
	for _, count := range chosen.byNumber {
		unnamed -= count
	}
	turns := (unnamed + original.Copies - card.CopyNumber()) / original.Copies
	return chosen.byNumber[card.CopyNumber()] + turns
}

func (p *Press) chosenCopies(faults *diag.List) tally {
	copies := tally{}
	for _, choice := range p.Settings(nil).Pieces {
		faults.AddError(choice.Pos, choose(p.Game, choice, copies))
	}
	return copies
}

func choose(g *game.Game, choice data.Text, copies tally) (err error) {
	name, times := choice, 1
	if before, after, ok := strings.Cut(choice.Text, "="); ok {
		name.Text = before
		times, err = strconv.Atoi(after)
		if err != nil || times < 1 || times > maxChosen {
			return diag.InvalidValue.Errorf(choice.Pos, "the quantity in %q must be a whole number from 1 to %d", choice.Text, maxChosen)
		}
	}
	if c := g.Component(name.Text); c != nil {
		for _, card := range c.Cards {
			copies.add(card, card.Copies*times)
		}
		return nil
	}
	if !strings.Contains(name.Text, "/") {
		name.Text, err = qualified(g, name)
		if err != nil {
			return err
		}
	}
	card, err := g.Card(name)
	if card != nil {
		copies.add(card, times)
	}
	return err
}

// qualified finds the one component that has a piece of this id.
func qualified(g *game.Game, id data.Text) (string, error) {
	var found []string
	known := g.ComponentIDs()
	for _, c := range g.Components {
		if c.Card(id.Text) != nil {
			found = append(found, c.ID.Text+"/"+id.Text)
		}
		for _, card := range c.Cards {
			known = append(known, card.ID)
		}
	}
	switch len(found) {
	case 0:
		return "", diag.UnknownPiece.Errorf(id.Pos, "%s has no piece or component %q", g.ID, id.Text).WithHint(diag.Suggest(id.Text, known))
	case 1:
		return found[0], nil
	}
	return "", diag.DuplicateID.Errorf(id.Pos, "several pieces have the id %q", id.Text).WithHint(diag.Suggest("", found))
}
