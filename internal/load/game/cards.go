package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"playproof/internal/diag"
	"playproof/internal/source/data"
)

const (
	maxCopies  = 10_000    // of one card
	maxPieces  = 200_000   // in a game
	maxCells   = 2_000_000 // cards times fields, in one component
	maxEntries = 500       // components, colours or checks
	maxFields  = 500
)

// setCards makes a component's cards from rows: it fills in defaults, works out fields, and
// gives each card its id and copies.
func (l *loader) setCards(c *Component, rows []data.Value) {
	if c.Defaults.Kind != data.Map && c.Defaults.Kind != data.Empty {
		l.faults.Add(diag.InvalidValue.Errorf(c.Defaults.Pos, "defaults must be a map of fields and values"))
	}
	keys := l.fieldKeys(c, rows)
	c.Cards = make([]*Card, 0, len(rows))
	c.byID = make(map[string]*Card, len(rows))
	c.Whole = true
	if len(keys) > maxFields {
		l.faults.Add(diag.Limit.Errorf(keys[maxFields].Pos.Or(c.ID.Pos), "%s has more than %d fields", c.ID.Text, maxFields))
		c.Whole = false
		return
	}
	if len(keys)*len(rows) > maxCells {
		l.faults.Add(diag.Limit.Errorf(c.ID.Pos, "%s has %d %ss of %d fields, and the limit is %d values", c.ID.Text, len(rows), c.Kind.Piece(), len(keys), maxCells).Final())
	}
	scope := l.scope()
	total := 0
	for _, other := range l.Components {
		total += max(other.Total(), len(other.Cards))
	}
	pieces := 0
	for i, row := range rows {
		if l.done() {
			c.Whole = false
			break
		}
		card := &Card{Of: c, Number: i + 1, Row: row, Fields: filled(row, keys, c.Defaults)}
		if len(c.Fields.Keys()) > 0 {
			for key, value := range c.Fields.Eval(scope.With(card.Fields), l.faults).Entries {
				card.set(key.Text, value)
			}
		}
		card.Copies = l.copies(card)
		card.before = pieces
		pieces += card.Copies
		total += max(card.Copies, 1)
		if total > maxPieces {
			l.faults.Add(diag.Limit.Errorf(row.Pos, "with %s, this game has more than %d pieces", c.ID.Text, maxPieces).Final())
			c.Whole = false
			break
		}
		c.Cards = append(c.Cards, card)
	}
	l.nameCards(c)
}

// set changes a field that the card has, in place, while the card is being made.
func (card *Card) set(key string, value data.Value) {
	i := slices.IndexFunc(card.Fields.Keys, func(k data.Text) bool { return k.Text == key })
	value.Pos = value.Pos.Or(card.Fields.Items[i].Pos)
	card.Fields.Items[i] = value
}

// countFields are what other tools call the copies.
var countFields = []string{"quantity", "qty", "count"}

// fieldKeys lists every field of the deck, and warns of those that look like slips.
func (l *loader) fieldKeys(c *Component, rows []data.Value) (keys []data.Text) {
	uses := map[string]int{}
	note := func(list []data.Text) {
		for _, key := range list {
			uses[key.Text]++
			if uses[key.Text] == 1 {
				keys = append(keys, key)
			}
		}
	}
	for _, row := range rows {
		note(row.Keys)
	}
	if len(keys) <= maxFields {
		l.checkSpelling(c, keys, uses)
	}
	note(c.Defaults.Keys)
	note(c.Fields.Keys())
	for _, key := range keys {
		if slices.Contains(countFields, key.Text) && uses["copies"] == 0 && c.Copies == nil && !c.LeavesOut(key.Text) {
			c.Given.Warned = append(slices.Clip(c.Given.Warned), key.Text)
			l.faults.Add(diag.CopiesNotRead.Warnf(key.Pos, "%s is not the field copies, so each %s prints once", key.Text, c.Kind.Piece()).
				WithHint(fmt.Sprintf("add fields: {copies: %s} to the component, or copies: 1 if once is right", key.Text)))
		}
	}
	note([]data.Text{{Text: "id"}, {Text: "copies"}})
	return keys
}

func (l *loader) checkSpelling(c *Component, keys []data.Text, uses map[string]int) {
	usual := []string{"copies"}
	for _, key := range keys {
		if uses[key.Text] > 1 {
			usual = append(usual, key.Text)
		}
	}
	for _, key := range keys {
		near, ok := diag.Nearest(key.Text, usual)
		sibling := strings.TrimRight(key.Text, "0123456789") == strings.TrimRight(near, "0123456789") // cost1, cost2
		_, declared := c.Defaults.Lookup(key.Text)
		lone := uses[key.Text] == 1 && !declared && len(key.Text) > 3
		likeCopies := len(key.Text) > 4 && strings.HasPrefix(key.Text, "cop")
		if ok && lone && !sibling && (uses[near] > 0 || likeCopies) {
			c.Given.Warned = append(slices.Clip(c.Given.Warned), key.Text)
			l.faults.Add(diag.MisspeltField.Warnf(key.Pos, "only this %s has the field %q", c.Kind.Piece(), key.Text).
				WithHint(fmt.Sprintf("did you mean %q? If not, name it under the component's defaults", near)))
		}
	}
}

// filled gives a row every field, with defaults for those that it leaves empty.
func filled(row data.Value, keys []data.Text, defaults data.Value) data.Value {
	items := make([]data.Value, len(keys))
	for i, key := range keys {
		if i < len(row.Keys) && row.Keys[i].Text == key.Text {
			items[i] = row.Items[i]
		} else {
			items[i] = row.Get(key.Text)
		}
		if items[i].Kind == data.Empty {
			if fallback := defaults.Get(key.Text); fallback.Kind != data.Empty {
				items[i] = fallback
			}
		}
		items[i].Pos = items[i].Pos.Or(row.Pos)
	}
	return data.Value{Kind: data.Map, Pos: row.Pos, Keys: keys, Items: items}
}

func (l *loader) copies(card *Card) int {
	v := card.Fields.Get("copies")
	if v.Kind == data.Empty {
		v = data.NumberOf(1)
		if card.Of.Copies != nil {
			v = card.Of.Source.Get("copies")
		}
	}
	n, ok := data.ParseNumber(v.Text)
	if !ok || n < 0 || n > maxCopies || n != float64(int(n)) {
		l.faults.Add(diag.InvalidValue.Errorf(v.Pos, "copies must be a whole number from 0 to %d, not %q", maxCopies, v.String()))
		card.Of.Whole = false
		n = 1
	}
	card.set("copies", data.NumberOf(n))
	return int(n)
}

// nameCards gives each card an id that does not depend on the order of the rows:
// its id field, else its title or name, else the first field that tells the cards apart.
func (l *loader) nameCards(c *Component) {
	var unnamed []*Card
	for _, card := range c.Cards {
		id := card.Fields.Get("id")
		card.ID = id.String()
		if card.ID == "" {
			unnamed = append(unnamed, card)
		} else if other := c.byID[card.ID]; other != nil {
			l.faults.Add(diag.DuplicateID.Errorf(id.Pos, "two %ss have the id %q", c.Kind.Piece(), card.ID).WithHint("the other is at " + other.Fields.At("id").String()))
		} else {
			c.byID[card.ID] = card
		}
	}
	if len(unnamed) == 0 {
		return
	}
	field := namingField(unnamed)
	c.Given.NamedBy = field
	count := map[string]int{}
	content := make(map[*Card]string, len(unnamed))
	for _, card := range unnamed {
		card.ID = cmp.Or(Slug(card.Fields.Get(field).String()), c.Kind.Piece())
		content[card] = card.Fields.Without("copies").String()
	}
	slices.SortStableFunc(unnamed, func(a, b *Card) int { return cmp.Compare(content[a], content[b]) })
	for _, card := range unnamed {
		for base := card.ID; c.byID[card.ID] != nil; {
			count[base]++
			card.ID = fmt.Sprintf("%s-%d", base, count[base]+1)
		}
		c.byID[card.ID] = card
		card.set("id", data.Value{Kind: data.Quoted, Text: card.ID})
	}
}

func namingField(cards []*Card) string {
	best, most := "", 0
	for _, key := range slices.Concat([]string{"title", "name"}, cards[0].Fields.Names()) {
		seen := map[string]bool{}
		for _, card := range cards {
			if slug := Slug(card.Fields.Get(key).String()); slug != "" {
				seen[slug] = true
			}
		}
		if (key == "title" || key == "name") && len(seen) > 0 {
			return key
		}
		if len(seen) > most && key != "copies" {
			best, most = key, len(seen)
		}
	}
	return best
}

// Slug is a text's first words in lower case, joined by hyphens.
func Slug(s string) string {
	const longest = 48
	words := strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
	slug := []rune(strings.Join(words, "-"))
	return strings.TrimRight(string(slug[:min(len(slug), longest)]), "-")
}
