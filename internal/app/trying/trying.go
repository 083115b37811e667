// Package trying loads a game with some of its values replaced, as --set and --sweep ask. No file is changed.
package trying

import (
	"context"
	"errors"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
)

// ParseAll reads each --set.
func ParseAll(typed []string) (settings []Setting, err error) {
	for _, one := range typed {
		s, wrong := Parse("--set", one, "VALUE")
		settings = append(settings, s)
		err = errors.Join(err, wrong)
	}
	return settings, err
}

// Load is game.Load with the values in place. The error is made of faults in the settings.
func Load(ctx context.Context, source game.Source, settings []Setting) (*game.Game, *diag.List, error) {
	var errs []error
	o := game.Options{Trial: len(settings) > 0}
	o.Edit = func(spec data.Value) data.Value {
		for _, s := range settings {
			var err error
			spec, err = s.apply(spec)
			errs = append(errs, err)
		}
		return spec
	}
	o.EditCards = func(c *game.Component) map[*game.Card]data.Value {
		rows := map[*game.Card]data.Value{}
		for _, s := range settings {
			if s.isOfCard() && s.path[1] == c.ID.Text && c.Whole {
				errs = append(errs, s.applyToCard(c, rows))
			}
		}
		return rows
	}
	g, faults := game.Load(ctx, source, o)
	return g, faults, errors.Join(errs...)
}

// A card's field is cards.COMPONENT.CARD.FIELD, as in an expression.
const (
	cardsKey   = "cards"
	fieldDepth = 4
)

func (s Setting) isOfCard() bool { return s.path[0] == cardsKey && len(s.path) >= fieldDepth }

// Card is the component and the card whose field is set, or empty.
func (s Setting) Card() (component, card string) {
	if !s.isOfCard() {
		return "", ""
	}
	return s.path[1], s.path[2]
}

// checkComponent sees that game.yaml has the component of a card's field.
func (s Setting) checkComponent(spec data.Value) error {
	var ids []string
	for _, component := range spec.Get("components").Items {
		ids = append(ids, component.Get("id").Text)
	}
	if !s.isOfCard() {
		return diag.Usage.Errorf(s.Pos, "%s is not a card's field", s.Key()).WithHint("write cards.COMPONENT.CARD.FIELD; the components are " + strings.Join(ids, ", "))
	}
	if !slices.Contains(ids, s.path[1]) {
		return diag.Usage.Errorf(s.Pos, "this game has no component %q", s.path[1]).WithHint(diag.Suggest(s.path[1], ids))
	}
	return nil
}

// applyToCard puts the card's new row into rows.
func (s Setting) applyToCard(c *game.Component, rows map[*game.Card]data.Value) error {
	id, field := s.path[2], s.path[3]
	card := c.Card(id)
	if card != nil && card != card.Original() { // a copy has no row of its own
		card = nil
	}
	if card == nil {
		var ids []string
		for _, card := range c.Cards {
			ids = append(ids, card.ID)
		}
		return diag.Usage.Errorf(s.Pos, "%s has no %s %q", c.ID.Text, c.Kind.Piece(), id).WithHint(diag.Suggest(id, ids))
	}
	old, known := card.Fields.Lookup(field)
	_, workedOut := c.Source.Get("fields").Lookup(field)
	switch {
	case !known:
		return diag.Usage.Errorf(s.Pos, "%s has no field %q", card.Name(), field).WithHint(diag.Suggest(field, card.Fields.Names()))
	case field == "id":
		return diag.Usage.Errorf(s.Pos, "a card's id cannot be set")
	case workedOut:
		return diag.Usage.Errorf(s.Pos, "%s is worked out, as %s", field, c.Source.Get("fields").Get(field)).WithHint("set what it is worked out from")
	}
	row, edited := rows[card]
	if !edited {
		row = card.Row.With("id", data.Value{Kind: data.Quoted, Text: card.ID}) // a new title must not rename it
	} else if earlier := row.Get(field); earlier.Kind != data.Empty {
		old = earlier
	}
	value, err := s.replace(old, fieldDepth, func() error {
		return diag.Usage.Errorf(s.Pos, "this game has no %s", s.Key()).WithHint(field + " is " + old.String())
	})
	rows[card] = row.With(field, value)
	return err
}
