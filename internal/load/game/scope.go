package game

import (
	"maps"
	"slices"

	"playproof/internal/lang/formula"
	"playproof/internal/notation"
	"playproof/internal/source/data"
)

// Scope is the names that any expression of the game can use. A stage asks for it once,
// since all that is worked out within it shares one limit on steps.
func (g *Game) Scope() *formula.Scope { return formula.NewScope().In(g.Tag).With(g.names()) }

func (g *Game) names() data.Value {
	decks, cards, pieces, palette := emptyMap(), emptyMap(), emptyMap(), emptyMap()
	for _, c := range g.Components {
		byID := data.Value{Kind: data.Map, Keys: make([]data.Text, len(c.Cards)), Items: make([]data.Value, len(c.Cards))}
		for i, card := range c.Cards {
			byID.Keys[i].Text = card.ID
			byID.Items[i] = card.Fields
		}
		add(&decks, c.ID.Text, data.ListOf(byID.Items...))
		add(&cards, c.ID.Text, byID)
		add(&pieces, c.ID.Text, data.NumberOf(c.Total()))
	}
	for _, name := range slices.Sorted(maps.Keys(g.Colors)) {
		c := g.Colors[name]
		add(&palette, name, data.ResultOf(notation.Color(c)))
	}
	names := emptyMap().With("rules", g.Rules).With("names", g.Names).With("words", g.Words).With("palette", palette).
		With("decks", decks).With("cards", cards).With("pieces", pieces).With("engine", emptyMap().Merge(g.Computed))
	// A card's field hides a name of the game, which game.NAME still reaches.
	about := names.With("title", g.Title.Value()).With("subtitle", g.Subtitle.Value())
	return names.With("game", about)
}

func add(m *data.Value, key string, entry data.Value) {
	m.Keys = append(m.Keys, data.Text{Text: key})
	m.Items = append(m.Items, entry)
}

func emptyMap() data.Value { return data.Value{Kind: data.Map} }

var cardKeys = []data.Text{{Text: "id"}, {Text: "number"}, {Text: "total"}, {Text: "copies"}, {Text: "deck"}, {Text: "copy"}, {Text: "serial"}}

// Scope adds a card's fields, and what `card` says of its place in the deck.
func (card *Card) Scope(outer *formula.Scope) *formula.Scope {
	c, original := card.Of, card.Original()
	about := data.Value{Kind: data.Map, Keys: cardKeys, Items: []data.Value{
		data.ResultOf(original.ID), data.NumberOf(card.Number), data.NumberOf(len(c.Cards)), data.NumberOf(original.Copies), c.Name().Value(),
		data.NumberOf(card.CopyNumber()), data.NumberOf(card.Serial()),
	}}
	return outer.Set("card", about).With(card.Fields)
}
