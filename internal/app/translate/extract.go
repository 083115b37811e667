package translate

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
	"playproof/internal/source/po"
)

// sighting is one place where a text is printed.
type sighting struct {
	prose.Passage
	part  string       // the component, or the like
	piece diag.Subject // that was being drawn, if any
	file  string       // in the game's folder; "" for Playproof's own files
}

// message is a text to translate, with all its sightings in reading order.
type message struct {
	key       po.Key
	sightings []sighting
}

// The parts of a game that are neither a component nor a book.
const (
	otherPart = "(other)"
	wordsPart = "(fixed words)"
)

// extract learns what there is to translate from what printing a game asks for.
type extract struct {
	game  *game.Game
	mu    sync.Mutex
	parts []string
	seen  map[po.Key]map[sighting]bool
}

// newExtract starts with the fixed words and the game's own, since which of them are printed depends on flags.
func newExtract(g *game.Game) *extract {
	x := &extract{game: g, seen: map[po.Key]map[sighting]bool{}}
	writer := prose.Writer{Source: prose.NewLocale(g.Tag), Words: g.Words}
	for _, key := range slices.Concat(prose.FixedWords(language.English).Names(), g.Words.Names()) {
		if word, _ := writer.SourceWord(key); word.HasWords() {
			word.Where = "words." + key
			recorder{x, ""}.Translate(word, &diag.List{})
		}
	}
	return x
}

// language is the one in which to print a part of the game, to record its texts.
// Printing the whole game as the part "" finds the texts that belong to none.
func (x *extract) language(part string) catalogue.Translation {
	if !slices.Contains(x.parts, part) {
		x.parts = append(x.parts, part)
	}
	l := catalogue.Untranslated(x.game)
	l.Translator = recorder{x, part}
	return l
}

type recorder struct {
	*extract
	part string
}

func (r recorder) Translate(p prose.Passage, faults *diag.List) (data.Text, bool) {
	key := catalogue.KeyOf(p)
	file, _ := catalogue.InFolder(r.game, p.Pos)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.seen[key] == nil {
		r.seen[key] = map[sighting]bool{}
	}
	r.seen[key][sighting{p, r.part, faults.Subject(), file}] = true
	return data.Text{}, false
}

// compareSightings puts game.yaml and its names first, so that a translator settles the terms before using them.
func compareSightings(a, b sighting) int {
	rank := func(s sighting) int {
		switch {
		case s.file == game.SpecFile:
			return 0
		case s.file == "":
			return 3
		case strings.EqualFold(filepath.Ext(s.file), ".md"):
			return 1
		}
		return 2
	}
	return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Pos.File, b.Pos.File), cmp.Compare(a.Pos.Tab, b.Pos.Tab), a.Pos.Line-b.Pos.Line, a.Pos.Col-b.Pos.Col,
		cmp.Compare(a.Where, b.Where), cmp.Compare(a.Text, b.Text), cmp.Compare(a.Word, b.Word), cmp.Compare(a.part, b.part), cmp.Compare(a.piece.Piece, b.piece.Piece))
}

func (x *extract) messages() []message {
	all := make([]message, 0, len(x.seen))
	for key, seen := range x.seen {
		all = append(all, message{key, slices.SortedFunc(maps.Keys(seen), compareSightings)})
	}
	slices.SortFunc(all, func(a, b message) int { return compareSightings(a.sightings[0], b.sightings[0]) })
	return all
}

// passage is the message as the strictest of its sightings prints it.
func (m message) passage() prose.Passage {
	strictest := m.sightings[max(slices.IndexFunc(m.sightings, func(s sighting) bool { return !s.Plain }), 0)].Passage
	var markers []string
	for _, s := range m.sightings {
		markers = append(markers, s.Markers()...)
	}
	slices.Sort(markers)
	strictest.Keep = strings.Join(slices.Compact(markers), "\n")
	return strictest
}

// isFixedWord reports whether the message is one of Playproof's own words, which the game has not replaced.
func (m message) isFixedWord() bool { return m.key.HasContext && m.sightings[0].file == "" }

// entry is the message as a new catalogue has it.
func (m message) entry(g *game.Game, l catalogue.Language, locale *prose.Locale) *po.Entry {
	const mostReferences, mostPlaces = 10, 2
	e := &po.Entry{Source: po.Source{Key: m.key}, Translations: []string{catalogue.ShippedWord(g, l, m.passage().Word).Text}}
	var places []string
	for _, s := range m.sightings {
		if at := fmt.Sprintf("%s:%d", s.file, s.Pos.Line); s.file != "" && len(e.References) < mostReferences && !slices.Contains(e.References, at) {
			e.References = append(e.References, at)
		}
		if where := strings.Join(strings.Fields(strings.ReplaceAll(s.Where, `\`, "/")), " "); len(places) <= mostPlaces && !slices.Contains(places, where) {
			places = append(places, where)
		}
	}
	if len(places) > mostPlaces {
		places[mostPlaces] = "and elsewhere"
	}
	e.Notes = []string{strings.Join(places, "; ")}
	if m.isFixedWord() {
		e.Notes = []string{"One of Playproof's own words, for rulebooks, margins and the page on what to print."}
	}
	if m.passage().Drawn {
		e.Notes = append(e.Notes, "Plain text in a picture, with little room. Keep its lines, and any <1> and </1> around the words that they mark.")
	} else if m.passage().Plain {
		e.Notes = append(e.Notes, "Plain text, which is set into other texts wherever they name it.")
	} else if strings.Contains(m.key.ID, "plural(") {
		e.Notes = append(e.Notes, pluralNote(locale))
	}
	if markers := m.passage().Markers(); markers != nil {
		e.Notes = append(e.Notes, "Keep as it is, since a value is printed in its place: "+strings.Join(markers, ", "))
	}
	return e
}

func pluralNote(locale *prose.Locale) string {
	forms := locale.PluralForms()
	if len(forms) == 1 {
		return `plural() takes one form in this language, with # for the number: plural(n, "# ...")`
	}
	return fmt.Sprintf(`plural() takes %d forms in this language, with # for the number: plural(n, "form for %s")`, len(forms), strings.Join(forms, `", "form for `))
}

// parts lists the parts of the game whose progress the message counts towards.
func (m message) parts() (parts []string) {
	if m.isFixedWord() {
		return []string{wordsPart}
	}
	for _, s := range m.sightings {
		if s.part != "" && !slices.Contains(parts, s.part) {
			parts = append(parts, s.part)
		}
	}
	if parts == nil {
		return []string{otherPart}
	}
	return parts
}
