package serve

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"playproof/internal/app/live"
	"playproof/internal/compose"
	"playproof/internal/lazy"
	"playproof/internal/load/game"
	"playproof/internal/parallel"
	"playproof/internal/press"
	"playproof/internal/source/data"
	"playproof/internal/source/table"
)

// fold lets a search ignore case, accents and the kind of quotes and spaces.
func fold(text string) string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case r < 0x80:
		case 0x300 <= r && r < 0x370, r == '\u00ad':
			return -1
		case strings.ContainsRune("‘’‚", r):
			return '\''
		case strings.ContainsRune("“”„«»", r):
			return '"'
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
	return strings.Join(strings.Fields(plain), " ")
}

var termPattern = lazy.Regexp(`(?:[^\s"]|"[^"]*"?)+`)

// termsOf splits a search into words and "phrases", either of which may follow a field's name and a colon.
func termsOf(query string) []string {
	terms := termPattern().FindAllString(fold(query), -1)
	for i, term := range terms {
		terms[i] = strings.ReplaceAll(term, `"`, "")
	}
	return terms
}

// findable is a piece or a page in one language, folded.
type findable struct {
	all    string      // a line to each field, then what is printed
	fields [][2]string // each under its own name and its column's, as table.Key spells them
	back   string      // the hash of a piece's
}

func (f findable) has(term string) bool {
	if strings.Contains(f.all, term) {
		return true
	}
	name, wanted, isOfField := strings.Cut(term, ":")
	if !isOfField {
		return false
	}
	name = table.Key(name)
	return slices.ContainsFunc(f.fields, func(field [2]string) bool { return field[0] == name && holds(field[1], wanted) })
}

func holds(text, wanted string) bool {
	n, isNumber := data.ParseNumber(text)
	if want, ok := data.ParseNumber(wanted); ok && isNumber {
		return n == want
	}
	return strings.Contains(text, wanted)
}

func findablePage(page live.Face) findable { return findable{all: foldPrinted(page)} }

var lineEndHyphens = strings.NewReplacer("-\n", "", "‐\n", "")

// foldPrinted has a word that a line divides both ways, since its hyphen may be its own.
func foldPrinted(faces ...live.Face) string {
	printed := live.Text(faces...)
	if unbroken := lineEndHyphens.Replace(printed); unbroken != printed {
		return fold(printed) + "\n" + fold(unbroken)
	}
	return fold(printed)
}

// index has every card of a proof, by its component's id and its row.
type index struct {
	of    *live.Proof
	cards map[string][]findable
}

// indexOf takes all pieces to be drawn, so only a search asks for it.
func (s *slot) indexOf(ctx context.Context, p *live.Proof) (*index, error) {
	run, err := p.Run(ctx)
	if run == nil {
		return &index{}, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.index == nil || s.index.of != p {
		s.index = &index{of: p, cards: map[string][]findable{}}
		for _, part := range run.Drawn.Parts {
			s.index.cards[part.ID.Text] = findableCards(p, run, part)
		}
	}
	return s.index, nil
}

func findableCards(p *live.Proof, run *press.Run, part *compose.Part) []findable {
	faces := facesByRow(p, run, part)
	names := searchNames(part.Component)
	in := componentHeading(run.Drawn, part.Component)
	cards := make([]findable, len(part.Cards))
	parallel.Each(len(cards), func(i int) {
		card := part.Cards[i]
		l := cardLabel(run.Drawn, card, in).with(card, run.Drawn.FilledIn)
		lines := []string{fold(l.Title), foldPrinted(faces[i]...)}
		for _, field := range l.Fields {
			text := fold(field[1])
			lines = append(lines, text)
			for _, name := range names[field[0]] {
				cards[i].fields = append(cards[i].fields, [2]string{name, text})
			}
		}
		cards[i].all = strings.Join(lines, "\n")
		cards[i].back = backOf(in, faces[i])
	})
	return cards
}

// searchNames has the names by which each field can be searched.
func searchNames(c *game.Component) map[string][]string {
	names := map[string][]string{}
	for _, card := range c.Cards[:min(len(c.Cards), 1)] { // each has all the fields
		for _, field := range card.Fields.Names() {
			names[field] = []string{table.Key(fold(field))}
		}
	}
	for _, column := range c.Given.Columns {
		names[column.Field] = slices.Compact(append(names[column.Field], table.Key(fold(column.Title))))
	}
	for field, column := range c.Columns {
		names[field] = slices.Compact(append(names[field], table.Key(fold(column.Text))))
	}
	return names
}

// matching lists the entries that have each term in one of the languages.
func matching(terms []string, count int, languages [][]findable) []int {
	found := []int{}
	for i := range count {
		lacks := func(term string) bool {
			return !slices.ContainsFunc(languages, func(entries []findable) bool { return i < len(entries) && entries[i].has(term) })
		}
		if !slices.ContainsFunc(terms, lacks) {
			found = append(found, i)
		}
	}
	return found
}
