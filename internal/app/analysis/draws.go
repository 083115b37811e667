package analysis

import (
	"fmt"
	"strconv"
	"strings"

	"playproof/internal/check/study"
	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/load/game"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
)

const usualHand = 5

// UsualHand is how many cards a game's hand has.
func UsualHand(g *game.Game) int {
	var reported diag.List // by an analysis
	d := dealer{g, &Order{}, g.Scope(), &reported}
	cards, _ := d.hand()
	return cards
}

// dealer answers questions about hands.
type dealer struct {
	g      *game.Game
	order  *Order
	scope  *formula.Scope
	faults *diag.List
}

// hand is the size of a hand where a draw does not state one, and where it is stated.
func (d dealer) hand() (int, diag.Pos) {
	if d.order.Hand > 0 {
		return d.order.Hand, diag.Pos{File: "--hand"}
	}
	if n, ok := d.count(&d.g.Balance.Hand, "hand", 1, mostHand); ok {
		return n, d.g.Balance.Hand.Pos
	}
	for _, key := range []string{"hand_size", "hand"} {
		if n, err := strconv.Atoi(d.g.Rules.Get(key).Text); err == nil && n > 0 && n <= mostHand {
			return n, d.g.Rules.At(key)
		}
	}
	return usualHand, diag.Pos{}
}

func (d dealer) count(b *template.Bound[int], what string, least, most int) (int, bool) {
	n, _, ok := b.Get(d.scope, d.faults)
	if ok && (n < least || n > most) {
		d.faults.Add(diag.InvalidValue.Errorf(b.Pos, "%s is %d, and must be from %d to %d", what, n, least, most))
		return 0, false
	}
	return n, ok
}

// deck is the one that a draw or a ranking names, or the only one.
func (d dealer) deck(id data.Text, at diag.Pos, what string) *game.Component {
	if id.Text != "" {
		c, err := d.g.Named(id)
		d.faults.AddError(id.Pos, err)
		return c
	}
	var decks []string
	for _, c := range d.g.Components {
		if c.Kind == game.Deck || len(d.g.Components) == 1 {
			decks = append(decks, c.ID.Text)
		}
	}
	if len(decks) == 1 {
		return d.g.Component(decks[0])
	}
	d.faults.Add(diag.MissingKey.Errorf(at, "this %s does not say which deck it is from", what).
		WithHint("give --deck, or deck: in game.yaml; " + diag.Suggest("", d.g.ComponentIDs())))
	return nil
}

// span reads a condition's numbers, and puts them in words.
func (d dealer) span(w *game.Want, hand int) (span, string) {
	if n, ok := d.count(&w.Exactly, "the number of cards", 0, mostHand); ok {
		return span{n, n}, fmt.Sprintf("exactly %d", n)
	}
	least, hasLeast := d.count(&w.AtLeast, "the least number of cards", 0, mostHand)
	most, hasMost := d.count(&w.AtMost, "the greatest number of cards", least, mostHand)
	switch {
	case hasLeast && hasMost:
		return span{least, most}, fmt.Sprintf("%d to %d", least, most)
	case hasMost:
		return span{0, most}, fmt.Sprintf("at most %d", most)
	case !hasLeast:
		least = 1
	}
	return span{least, hand}, fmt.Sprintf("at least %d", least)
}

// sort finds the cards that each condition counts.
func (d dealer) sort(c *game.Component, wants []game.Want) (p pile, matches []int) {
	matches = make([]int, len(wants))
	for _, card := range c.Cards {
		sorts, scope := 0, card.Scope(d.scope)
		for i := range wants {
			if holds, ok := wants[i].Where.Eval(scope, d.faults); ok && holds.True() {
				sorts, matches[i] = sorts|1<<i, matches[i]+card.Copies
			}
		}
		p[sorts] += card.Copies
	}
	return p, matches
}

func (d dealer) answer(draw *game.Draw, table *study.Table) (notes []string) {
	c := d.deck(draw.Deck, draw.Source.Pos, "draw")
	if c == nil {
		return nil
	}
	if len(draw.Want) > mostWants {
		d.faults.Add(diag.Limit.Errorf(draw.Want[mostWants].Source.Pos, "a draw can have at most %d conditions", mostWants))
		return nil
	}
	if isRoll(c, draw) {
		return d.roll(c, draw, table)
	}
	hand, stated := d.hand()
	if n, ok := d.count(&draw.Hand, "hand", 1, mostHand); ok {
		hand, stated = n, draw.Hand.Pos
	} else if stated.File == "" {
		hand = max(1, min(hand, c.Total()))
	}
	if hand > c.Total() {
		d.faults.Add(diag.InvalidValue.Errorf(stated.Or(draw.Source.Pos), "a hand of %d cannot be drawn from the %s of %s", hand, study.Plural(c.Total(), c.Kind.Piece()), c.ID.Text))
		return nil
	}
	p, matches := d.sort(c, draw.Want)
	spans, phrases := make([]span, len(draw.Want)), make([]string, len(draw.Want))
	for i := range draw.Want {
		w := &draw.Want[i]
		spans[i], phrases[i] = d.span(w, hand)
		phrases[i] += fmt.Sprintf(" of the %d with %s", matches[i], w.Source.Get("where"))
		if matches[i] == 0 && d.faults.Errors() == 0 {
			d.faults.Add(diag.MatchesNoCard.Warnf(w.Where.Pos, "`%s` holds for no %s of %s", w.Source.Get("where"), c.Kind.Piece(), c.ID.Text).
				WithHint("spelling and capitals must match the data"))
		}
	}
	chance, err := p.odds(hand, spans)
	d.faults.AddError(draw.Source.Pos, err)
	table.Add(draw.ID.Text, "", study.InWords(c.ID.Text), study.Exact(hand), study.Exact(chance))
	return []string{fmt.Sprintf("%s: %s.", draw.ID.Text, strings.Join(phrases, ", and "))}
}

// draws answers the game's own questions and the one on the command line, whose faults are wrong usage.
func (d dealer) draws() ([]study.Section, error) {
	table := study.Table{Key: "draws", Each: "Draw", Columns: []study.Column{
		{Title: "From"}, {Title: "Hand", Unit: study.Count}, {Key: "odds", Title: "Odds", Unit: study.Chance, Main: true, Show: study.AsBars},
	}}
	var notes []string
	if len(d.order.Wants) > 0 {
		asked := d
		asked.faults = &diag.List{}
		var draw game.Draw
		if data.Decode(d.order.draw(), &draw, asked.faults) {
			notes = asked.answer(&draw, &table)
		}
		if asked.faults.Errors() > 0 {
			return nil, wrongUsage(asked.faults.Faults()...)
		}
		d.faults.Merge(asked.faults)
	}
	// The game's ranges speak of its own hands, which --hand must not change.
	d.order = &Order{}
	for i := range d.g.Balance.Draws {
		notes = append(notes, d.answer(&d.g.Balance.Draws[i], &table)...)
	}
	if len(table.Rows) == 0 {
		return nil, nil
	}
	return []study.Section{{
		Title: "Odds of a draw", Tables: []study.Table{table}, Notes: notes,
		Method: "Exact: every hand that the shuffled deck can give is counted, or every roll. A card counts for each condition that it meets.",
	}}, nil
}

// Want is one condition of the draw on the command line, as typed. Its counts may be empty.
type Want struct{ Where, AtLeast, AtMost, Exactly string }

// askedID is the id of the draw and of the ranking on the command line.
const askedID = "asked"

// typedAs is a flag's value as if it stood in game.yaml.
func typedAs(flag, text string) data.Value {
	if text == "" {
		return data.Value{}
	}
	return data.Value{Kind: data.Scalar, Text: text, Pos: diag.Pos{File: flag}}
}

// draw is the command line's draw as game.yaml would state it.
func (o *Order) draw() data.Value {
	var wants []data.Value
	for _, w := range o.Wants {
		wants = append(wants, data.Value{}.With("where", typedAs("--draw", w.Where)).With("at_least", typedAs("--at-least", w.AtLeast)).
			With("at_most", typedAs("--at-most", w.AtMost)).With("exactly", typedAs("--exactly", w.Exactly)))
	}
	return data.Value{}.With("id", typedAs("--draw", askedID)).With("deck", typedAs("--deck", o.Deck)).With("want", data.ListOf(wants...))
}
