package compose

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/collate"

	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/lang/markup"
	"playproof/internal/lang/prose"
	"playproof/internal/load/game"
	"playproof/internal/load/rulebook"
	"playproof/internal/source/data"
	"playproof/render/book"
	"playproof/render/text"
)

// cardLister writes one of a book's lists of cards.
type cardLister struct {
	rulebookWriter
	list *game.CardList
	in   rulebook.Surroundings
}

func (w rulebookWriter) CardList(at rulebook.Fence, in rulebook.Surroundings) (blocks []book.Block) {
	list := w.composer.game.CardLists[at]
	if list == nil || w.stopped() {
		return nil
	}
	w.faults.Merge(list.Faults)
	if !list.Whole {
		return nil
	}
	l := cardLister{w, list, in}
	for _, group := range l.groups(l.sorted(l.chosen())) {
		if len(group.heading) > 0 {
			blocks = append(blocks, &book.Heading{Level: in.Level, Spans: group.heading, Pos: list.Group.Pos})
		}
		blocks = append(blocks, l.entries(group.cards)...)
	}
	return blocks
}

func (l cardLister) chosen() (cards []*game.Card) {
	deck, err := l.composer.game.Named(l.list.Deck)
	if err != nil {
		l.faults.AddError(l.list.Deck.Pos, err)
		return nil
	}
	if !l.list.Where.Given() {
		return deck.Cards
	}
	for _, card := range deck.Cards {
		holds, ok := l.list.Where.Eval(card.Scope(l.composer.edition.Scope), l.faults)
		if !ok {
			return nil
		}
		if holds.True() {
			cards = append(cards, card)
		}
	}
	if len(cards) == 0 {
		l.faults.Add(diag.IdleMarkup.Warnf(l.list.Where.Pos, "this holds for no card of %s, so the list is empty", deck.ID.Text))
	}
	return cards
}

// write fills a text in for a card. Translators see it under the card's name, so its fields read as on the card.
func (l cardLister) write(source data.Text, card *game.Card) []text.Span {
	if source.Text == "" || l.stopped() {
		return nil
	}
	in := l.context(card.Name())
	in.Scope = card.Scope(in.Scope)
	in.Setting = markup.Setting{Links: true, Shelf: l.shelf}
	in.Keywords = true
	spans := l.composer.painter.Writer.Spans(source, in)
	checkOnPaper(spans, l.faults)
	return l.in.Linked(spans)
}

// rank is what a card is sorted by: a number, or else words.
type rank struct {
	number float64
	words  string
}

func (l cardLister) sorted(cards []*game.Card) []*game.Card {
	if len(l.list.Sort) == 0 {
		return cards
	}
	alphabet := collate.New(l.composer.edition.Language.Tag, collate.Numeric)
	ranks := map[*game.Card][]rank{}
	for _, card := range cards {
		for _, by := range l.list.Sort {
			ranks[card] = append(ranks[card], l.rank(by, card))
		}
	}
	compare := func(a, b rank) int {
		return cmp.Or(alphabet.CompareString(a.words, b.words), cmp.Compare(a.number, b.number))
	}
	return slices.SortedStableFunc(slices.Values(cards), func(a, b *game.Card) int { return slices.CompareFunc(ranks[a], ranks[b], compare) })
}

func (l cardLister) rank(by data.Text, card *game.Card) rank {
	if bare, closed := markup.FirstFormula(by.Text); closed && strings.HasPrefix(by.Text, "{{") {
		by.Text = bare
	}
	if f, err := l.composer.game.Formulas.Compile(by.Text); err == nil { // writing it reports what is wrong
		value, _ := f.Eval(card.Scope(l.composer.edition.Scope))
		if number, ok := value.Number(); ok {
			return rank{number: number}
		}
	}
	by.Text = "{{ " + by.Text + " }}"
	return rank{words: prose.Spoken(l.write(by, card))}
}

type cardGroup struct {
	heading []text.Span
	cards   []*game.Card
}

// groups come in the order of their first cards, after any cards whose heading is empty.
func (l cardLister) groups(cards []*game.Card) []cardGroup {
	groups := []cardGroup{{}}
	places := map[string]int{"": 0}
	for _, card := range cards {
		heading := l.write(l.list.Group, card)
		name := prose.Spoken(heading)
		if _, known := places[name]; !known {
			places[name] = len(groups)
			groups = append(groups, cardGroup{heading: heading})
		}
		group := &groups[places[name]]
		group.cards = append(group.cards, card)
	}
	return slices.DeleteFunc(groups, func(g cardGroup) bool { return len(g.cards) == 0 })
}

func (l cardLister) entries(cards []*game.Card) (blocks []book.Block) {
	switch {
	case l.list.Columns.Kind == data.Map:
		return []book.Block{l.table(cards)}
	case l.list.Text.Text == "":
		return []book.Block{l.gallery(cards)}
	}
	for _, card := range cards {
		blocks = append(blocks, &book.Paragraph{Spans: l.write(l.list.Text, card), Pos: l.list.Text.Pos})
	}
	return blocks
}

func (l cardLister) table(cards []*game.Card) *book.Table {
	t := &book.Table{Pos: l.list.Source.At("columns"), Rows: make([][]book.Cell, len(cards))}
	for heading, cell := range l.list.Columns.Entries {
		t.Header = append(t.Header, l.Text(heading, "a heading in the list of "+l.list.Deck.Text))
		for i, card := range cards {
			t.Rows[i] = append(t.Rows[i], l.write(cell.AsText(), card))
		}
	}
	return t
}

func (l cardLister) gallery(cards []*game.Card) *book.Figures {
	figures, pos := &book.Figures{Wide: l.list.Wide}, l.list.Deck.Pos
	subject := paint.Subject{Name: "a list of cards", Pos: pos, Scope: l.composer.edition.Scope, Faults: l.faults}
	for _, card := range cards {
		if l.stopped() {
			break
		}
		shown := &game.Figure{Piece: data.Text{Text: card.Of.ID.Text + "/" + card.ID, Pos: pos}}
		frame := l.composer.picture(shown.Piece, subject)
		if frame == nil {
			continue
		}
		f := book.Figure{Frame: frame, Caption: l.write(l.list.Caption, card), Width: float64(l.list.Width), Miniature: l.list.Miniature, Pos: pos}
		f.Alt = l.describe(shown, &game.FigureBlock{}, f, nil)
		figures.Figures = append(figures.Figures, f)
	}
	return figures
}
