package catalogue

import (
	"path/filepath"
	"strings"
	"sync"

	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/lazy"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
	"playproof/internal/source/po"
)

// CreditsKey is gettext's usual entry for the names of the translators.
var CreditsKey = po.Key{ID: "translator-credits"}

// KeyOf files a passage under its text, so that it may move and is translated once wherever it stands.
// A fixed word also has its name, since it may mean something else than the same word in the game.
func KeyOf(p prose.Passage) po.Key {
	key := po.Key{ID: strings.TrimSpace(p.Text)}
	if strings.Contains(key.ID, "  ") {
		key.ID = spaces().ReplaceAllString(key.ID, " ")
	}
	if p.Word != "" {
		key.Context = "words." + p.Word
		key.HasContext = true
	}
	return key
}

var spaces = lazy.Regexp(` {2,}`)

// Catalogue is a game's translation into one language. It is a prose.Translator.
type Catalogue struct {
	Language
	game      *game.Game
	File      *po.File
	entries   map[po.Key]*po.Entry
	hasPlaces map[po.Key]bool // the texts with entries for single places
	isIcon    func(string) bool
	looked    sync.Map // a lookup to its outcome

	acceptsFuzzy bool
}

type lookup struct {
	key   po.Key
	plain bool
	keep  string
}

// open reads a language's catalogue. It is nil if there is none or it is damaged, which it reports.
func open(g *game.Game, l Language, faults *diag.List) *Catalogue {
	if !g.Folder.Has(l.Path()) {
		fault := diag.NoCatalogue.Errorf(diag.Pos{File: g.Folder.Name(l.Path())}, "%s has no translation into %q", g.ID, l.Code)
		hint := "start one with: " + command(g, l)
		if g.Folder.Dir() == "" {
			hint = BundledHint(g)
		}
		var codes []string
		for _, other := range Translated(g, faults) {
			codes = append(codes, other.Code)
		}
		if codes != nil {
			hint = "it has " + strings.Join(codes, ", ") + "; " + hint
		}
		faults.Add(fault.WithHint(hint))
		return nil
	}
	file, ok := Read(g, l, faults)
	if !ok {
		return nil
	}
	return New(g, l, file)
}

// Read parses a language's PO file.
func Read(g *game.Game, l Language, faults *diag.List) (*po.File, bool) {
	name := g.Folder.Name(l.Path())
	content, err := g.Folder.Read(l.Path())
	if err != nil {
		faults.AddError(diag.Pos{File: name}, err)
		return nil, false
	}
	file, ok := po.Read(name, content, faults)
	if !ok {
		return nil, false
	}
	code, _ := file.Field("Language")
	if stated, err := parseCode(code); err == nil && baseOf(stated) != baseOf(l) {
		faults.Add(diag.CatalogueLanguage.Warnf(file.Header().Pos, "the header says that this catalogue is in %q, but its name says %q", code, l.Code).
			Near("Language:").WithHint("the name counts; correct the header, or rename the file"))
	}
	return file, true
}

func baseOf(l Language) string {
	base, _ := l.Tag.Base()
	return base.String()
}

// New makes a catalogue of a file's entries.
func New(g *game.Game, l Language, file *po.File) *Catalogue {
	c := &Catalogue{Language: l, game: g, File: file, entries: map[po.Key]*po.Entry{}, hasPlaces: map[po.Key]bool{}, isIcon: g.Assets.Art(l.Code).HasIcon}
	for _, e := range file.Entries {
		if !e.Obsolete {
			c.entries[e.Key] = e
		}
		if IsPlace(e.Key) {
			c.hasPlaces[po.Key{ID: e.ID}] = true
		}
	}
	return c
}

func command(g *game.Game, l Language) string {
	return "playproof translate " + g.Folder.Dir() + " --lang " + l.Code
}

// BundledHint tells how to translate a game that has no folder.
func BundledHint(g *game.Game) string {
	return "to translate a bundled game, make a copy to work in: playproof init my-" + g.ID + " --from " + g.ID
}

// Translate gives a passage's translation, or reports why the source must be printed instead.
func (c *Catalogue) Translate(p prose.Passage, faults *diag.List) (data.Text, bool) {
	if text := (data.Text{Text: p.Text, Pos: p.Pos}); text == c.credits() {
		return text, true
	}
	found := c.lookUp(p)
	faults.Add(found.faults...)
	return found.text, found.state == Done
}

func (c *Catalogue) lookUp(p prose.Passage) (found outcome) {
	at := lookup{c.KeyAt(p), p.Plain, p.Keep}
	known, ok := c.looked.Load(at)
	if ok && c.entries[at.key] != nil { // an absent entry is reported at each passage that needs it
		return known.(outcome)
	}
	found.text, found.state, found.faults = c.resolve(at.key, p)
	c.looked.Store(at, found)
	return found
}

// Fallbacks counts the texts that have been printed in the source language so far.
func (c *Catalogue) Fallbacks() (fuzzy, missing int) {
	seen := map[po.Key]State{}
	for at, known := range c.looked.Range {
		seen[at.(lookup).key] = known.(outcome).state
	}
	count := map[State]int{}
	for _, state := range seen {
		count[state]++
	}
	return count[Fuzzy], count[Missing]
}

// Reviewed is the catalogue as it would be with its fuzzy entries accepted.
func (c *Catalogue) Reviewed() *Catalogue {
	reviewed := New(c.game, c.Language, c.File)
	reviewed.acceptsFuzzy = true
	return reviewed
}

type outcome struct {
	text   data.Text
	state  State
	faults []diag.Fault
}

// State is how far a text's translation has come.
type State uint8

const (
	Done State = iota
	Fuzzy
	Missing
	Faulty // its placeholders or icons differ from the source's
)

// State is that of one of a passage's entries: its text's, or a place's.
func (c *Catalogue) State(key po.Key, p prose.Passage) State {
	_, state, _ := c.resolve(key, p)
	return state
}

func (c *Catalogue) resolve(key po.Key, p prose.Passage) (data.Text, State, []diag.Fault) {
	e := c.entries[key]
	if e == nil || strings.TrimSpace(e.Translation()) == "" {
		if word := ShippedWord(c.game, c.Language, p.Word); word.Text != "" {
			return word, Done, nil
		}
	}
	switch {
	case e == nil:
		pos := p.Pos
		if _, own := InFolder(c.game, pos); !own {
			pos = diag.Pos{File: c.game.Folder.Name(c.Path())}
		}
		fault := diag.Untranslated.Warnf(pos, "%s is missing from %s, so the source text is printed", brief(key.ID), c.Path())
		return data.Text{}, Missing, []diag.Fault{fault.WithHint("update the catalogue: " + command(c.game, c.Language))}
	case strings.TrimSpace(e.Translation()) == "":
		fault := diag.Untranslated.Warnf(e.Pos, "%s is not translated, so the source text is printed", brief(key.ID))
		return data.Text{}, Missing, []diag.Fault{fault.Like("empty in " + c.Path())} // hundreds would bury the other faults
	case e.Fuzzy() && !c.acceptsFuzzy:
		fault := diag.FuzzyTranslation.Warnf(e.Pos, "the translation of %s is fuzzy, so the source text is printed", brief(key.ID))
		return data.Text{}, Fuzzy, []diag.Fault{fault.WithHint(`check it against its source, then remove its "fuzzy" flag (Needs work, in Poedit)`)}
	}
	text := data.Text{Text: strings.TrimSpace(e.Translation()), Pos: e.Pos}
	if faults := c.compare(p, text); faults != nil {
		return data.Text{}, Faulty, faults
	}
	return text, Done, nil
}

// compare finds what a translation has lost of its source, or gained.
func (c *Catalogue) compare(p prose.Passage, translation data.Text) (faults []diag.Fault) {
	for _, marker := range p.Markers() {
		if !strings.Contains(translation.Text, marker) {
			faults = append(faults, diag.PlaceholderMismatch.Errorf(translation.Pos, "the translation has lost %q, in whose place a value is printed", marker).
				WithHint("copy it from the source as it is; it may stand anywhere in the text"))
		}
	}
	if p.Plain {
		return faults
	}
	source, sourceOK := placeholdersOf(p.Text, c.game.Formulas, c.isIcon)
	own, ownOK := placeholdersOf(translation.Text, c.game.Formulas, c.isIcon)
	if sourceOK && ownOK {
		faults = append(faults, source.compare(own, translation.Pos)...)
	}
	return faults
}

// ShippedWord is Playproof's own translation of a fixed word, unless the game words it differently.
func ShippedWord(g *game.Game, l Language, key string) data.Text {
	if _, own := g.Words.Lookup(key); own || key == "" {
		return data.Text{}
	}
	return prose.FixedWords(l.Tag).Get(key).AsText()
}

// brief quotes the start of a text.
func brief(text string) string {
	const longest = 50
	if runes := []rune(strings.Join(strings.Fields(text), " ")); len(runes) > longest {
		return `"` + string(runes[:longest]) + `…"`
	}
	return `"` + text + `"`
}

// credits is what the catalogue says of its translators, if anything.
func (c *Catalogue) credits() data.Text {
	if e := c.entries[CreditsKey]; e != nil && !e.Fuzzy() && strings.TrimSpace(e.Translation()) != CreditsKey.ID {
		return data.Text{Text: strings.TrimSpace(e.Translation()), Pos: e.Pos}
	}
	return data.Text{}
}

var machineMade = lazy.Regexp(`(?i)machine[- ]translat`)

// byMachine reports whether the header says that the catalogue is machine-translated.
func (c *Catalogue) byMachine() bool {
	if value, ok := c.File.Field("X-Machine-Translated"); ok {
		yes, known := data.ParseBool(value)
		return yes || !known
	}
	header := c.File.Header()
	return header != nil && machineMade().MatchString(header.Translation()+strings.Join(header.Comments, "\n"))
}

// InFolder names a position's file from the game's folder, if it is there.
func InFolder(g *game.Game, pos diag.Pos) (string, bool) {
	name, err := filepath.Rel(g.Folder.Name("."), pos.File)
	name = filepath.ToSlash(name)
	if err != nil || pos.File == "" || strings.HasPrefix(name, "../") {
		return "", false
	}
	// In the folder ".", one of Playproof's own files has a name like one of the game's.
	if strings.HasPrefix(filepath.ToSlash(pos.File), "playproof/") && !g.Folder.Has(name) {
		return "", false
	}
	return name, true
}
