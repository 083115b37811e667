package unread

import (
	"slices"
	"strings"
	"sync"

	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
)

// readers knows who reads the fields of a game's components. It looks only as far as it is asked.
type readers struct {
	game    *game.Game
	derived game.Derived
	own     map[*game.Component]*ownReads
	// all is what any expression reads, for the cards that are reached through decks, cards or a check's deck.
	all func() *reads
}

// ownReads is what is read where one of a component's cards is at hand.
type ownReads struct {
	reads
	where     names // in every row, taken or not
	printed   names // by its templates
	hidden    names // columns whose fields are worked out anew, without them
	fromAfar  names // the answers of readsFromAfar so far
	unknown   bool  // a template could not be found out, so any field may be read
	isChecked bool  // a check has its cards as deck
}

func newReaders(g *game.Game, derived game.Derived) *readers {
	r := &readers{game: g, derived: derived, own: map[*game.Component]*ownReads{}}
	r.all = sync.OnceValue(r.gatherAll)
	return r
}

func (r *readers) readsCell(c *game.Component, field string, row diag.Pos) bool {
	return r.of(c).where.has(field) || !c.Given.LeftOut[row] && r.reads(c, field)
}

// reads reports whether anything reads a column of the rows that a component takes.
func (r *readers) reads(c *game.Component, field string) bool {
	own := r.of(c)
	_, replaced := r.derived.Rows[c]
	switch {
	case own.unknown || replaced:
		return true
	case own.hidden.has(field):
		return false
	case own.names.has(field) || slices.Contains(r.derived.Read[c], field) || r.isUnderstood(c, field):
		return true
	}
	read, known := own.fromAfar[field]
	if !known {
		read = r.readsFromAfar(c, field)
		own.fromAfar[field] = read
	}
	return read
}

// isUnderstood reports whether Playproof itself reads a field, or has warned of it already.
func (r *readers) isUnderstood(c *game.Component, field string) bool {
	isFace := field == "faces" && c.Kind == game.Dice
	if field == "id" || field == "copies" || isFace || slices.Contains(c.Given.Warned, field) {
		return true
	}
	if field != c.Given.NamedBy || len(c.Cards) == 0 {
		return false
	}
	// A column that only gives the ids is lost all the same, if it is what the template lacks.
	_, hasTitle := c.Cards[0].Fields.Lookup("title")
	_, isMeant := r.meant(c, field)
	return !isMeant && (hasTitle || !r.of(c).printed.has("title"))
}

// readsFromAfar is for expressions that get hold of the cards as maps. What becomes of a map is not followed,
// so a key that is looked up anywhere counts.
func (r *readers) readsFromAfar(c *game.Component, field string) bool {
	all := r.all()
	if all.fields[c.ID.Text+"."+field] {
		return true
	}
	if !all.reaches(c.ID.Text) && !r.of(c).isChecked {
		return false
	}
	if all.opens || all.keys.has(field) {
		return true
	}
	// The cards of a later component may be these very ones.
	later := r.game.Components[slices.Index(r.game.Components, c)+1:]
	return slices.ContainsFunc(later, func(other *game.Component) bool {
		if !other.From.Given() {
			return false
		}
		var from reads
		from.expression(other.Source.Get("from"), nil)
		return from.reaches(c.ID.Text) && r.reads(other, field)
	})
}

func (r *readers) of(c *game.Component) *ownReads {
	if r.own[c] == nil {
		r.own[c] = r.gatherOwn(c)
	}
	return r.own[c]
}

func (r *readers) gatherOwn(c *game.Component) *ownReads {
	own := &ownReads{hidden: names{}, fromAfar: names{}}
	var where, fields reads
	where.expression(c.Source.Get("where"), nil)
	fields.bind(c.Source.Get("fields"), nil)
	own.where = where.names
	for _, key := range c.Fields.Keys() {
		own.hidden[key.Text] = !fields.names.has(key.Text)
	}
	r.gatherTemplates(c, own)
	own.printed = own.names.clone()
	own.value(c.Source.Without("template").Without("back").Without("cards"), nil)
	own.texts(data.ListOf(c.Given.Rows...))
	own.texts(data.ListOf(r.game.Words, r.game.Names, r.game.Rules)) // any card may print these, with its own fields filled in
	if c.From.Given() {
		for _, column := range c.Columns { // of the cards that it takes over
			own.names.add(column.Text)
		}
	}
	r.gatherRules(c, own)
	return own
}

func (r *readers) gatherTemplates(c *game.Component, own *ownReads) {
	found := map[*template.Template]bool{}
	for key, face := range map[string]*game.Face{"template": &c.Template, "back": &c.Back} {
		if !face.Given() {
			continue
		}
		if !face.ByCard() {
			found[face.Fixed()] = true
			continue
		}
		var name reads
		name.value(c.Source.Get(key), nil)
		own.texts(c.Source.Get(key))
		if name.names.has("ink") { // which only a build knows
			own.unknown = true
		}
		r.chooseTemplates(c, key == "back", found)
	}
	for t := range found {
		if t == nil {
			own.unknown = true
		} else {
			own.value(t.Source, nil)
		}
	}
	if c.Map != nil {
		own.value(c.Map.Source, nil)
	}
}

// chooseTemplates adds those of each card, and nil where one cannot be read.
func (r *readers) chooseTemplates(c *game.Component, back bool, found map[*template.Template]bool) {
	choose := r.game.Front
	if back {
		choose = r.game.Back
	}
	scope := r.game.Scope()
	var faults diag.List // which drawing reports
	for _, card := range c.Cards {
		if t := choose(card, card.Scope(scope).With(r.derived.Fields[card]), &faults); t != nil {
			found[t] = true
		}
		if faults.Errors() > 0 {
			found[nil] = true
			return
		}
	}
}

// gatherRules adds the checks, draws and lists of cards that are about a component.
func (r *readers) gatherRules(c *game.Component, own *ownReads) {
	for _, check := range r.game.Checks {
		if check.Deck.Text == c.ID.Text || check.Deck.Text == "" && len(r.game.Components) == 1 {
			var its reads
			its.value(check.Source, nil)
			own.isChecked = own.isChecked || its.names.has("deck")
			own.value(check.Source, nil)
			own.names.add(check.Field.Text)
		}
	}
	for _, list := range r.game.CardLists {
		if list.Deck.Text == c.ID.Text {
			own.value(list.Source, nil)
			own.expression(list.Source.Get("where"), nil)
			for _, by := range list.Sort {
				own.expression(by.Value(), nil)
			}
		}
	}
	for _, draw := range r.game.Balance.Draws {
		if draw.Deck.Text == c.ID.Text || draw.Deck.Text == "" && c.Kind == game.Deck {
			own.value(draw.Source, nil)
		}
	}
	for _, ranking := range r.game.Balance.Rankings {
		if ranking.Deck.Text == c.ID.Text || ranking.Deck.Text == "" && c.Kind == game.Deck {
			own.expression(ranking.Source.Get("by"), nil)
			own.expression(ranking.Source.Get("against"), nil)
			own.names.add(ranking.Group.Text)
		}
	}
	for _, goal := range r.game.Balance.Ranges {
		for _, figure := range append([]data.Text{goal.Figure}, goal.Rising...) {
			for part := range strings.SplitSeq(figure.Text, ".") {
				own.names.add(part)
			}
		}
	}
}

func (r *readers) gatherAll() *reads {
	all := &reads{fields: names{}}
	all.value(r.game.Source, nil)
	for _, b := range r.game.Books {
		all.text(b.Text, nil)
		if b.Look != nil {
			all.value(b.Look.Source, nil)
		}
	}
	for _, figure := range r.game.Figures {
		all.value(figure.Source, nil)
	}
	for _, c := range r.game.Components {
		all.join(&r.of(c).reads)
	}
	for _, check := range r.game.Checks {
		all.fields[check.RefersTo.Text] = true
	}
	return all
}
