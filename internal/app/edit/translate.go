package edit

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"playproof/internal/app/live"
	"playproof/internal/app/translate"
	"playproof/internal/check"
	"playproof/internal/diag"
	"playproof/internal/load/catalogue"
	"playproof/internal/source/folder"
	"playproof/internal/source/po"
)

// extracted keeps a game's texts while only its catalogues change, since finding them prints the game several times over.
type extracted struct {
	mu    sync.Mutex
	of    [sha256.Size]byte
	texts *translate.Texts
}

// sourceStamp changes with any file that the texts could come from.
func sourceStamp(files *folder.Folder) [sha256.Size]byte {
	var stamps []byte
	for _, name := range files.Files(".") {
		top, _, _ := strings.Cut(name, "/")
		if info := files.Info(name); info != nil && path.Ext(name) != ".po" && top != outDir && top != recordDir {
			stamps = fmt.Appendf(stamps, "%q %d %d\n", name, info.Size(), info.ModTime().UnixNano())
		}
	}
	return sha256.Sum256(stamps)
}

func (c *call) texts() (*translate.Texts, error) {
	kept := &c.desk.extracted
	kept.mu.Lock()
	defer kept.mu.Unlock()
	stamp := sourceStamp(c.desk.game.Folder())
	if kept.texts != nil && kept.of == stamp {
		return kept.texts, nil
	}
	// It loads the game itself, since the live game may not have heard yet of a save that the stamp has seen.
	texts, faults := translate.Extract(c.ctx, c.desk.game.Source)
	if texts == nil {
		return nil, fmt.Errorf("the game's errors must be mended first, since they could hide texts: %s", refusalOf(faults.Err()).Message)
	}
	kept.texts = texts
	kept.of = stamp
	return texts, nil
}

// worksheet is a language's catalogue in the draft, with its name and its texts.
type worksheet struct {
	*translate.Worksheet
	language catalogue.Language
}

func (c *call) worksheet(code string) (worksheet, error) {
	language, err := c.language(code)
	if err != nil {
		return worksheet{}, err
	}
	texts, err := c.texts()
	if err != nil {
		return worksheet{}, err
	}
	content, err := c.draft.Read(language.Path())
	if err != nil {
		return worksheet{}, err
	}
	var faults diag.List
	sheet := texts.Worksheet(language, content, &faults)
	return worksheet{sheet, language}, faults.Err()
}

// language is one that the game can be translated into.
func (c *call) language(code string) (catalogue.Language, error) {
	g, err := c.saved()
	if err != nil {
		return catalogue.Language{}, err
	}
	var faults diag.List
	languages := catalogue.Targets(g.Game, []string{code}, &faults)
	isOne := len(languages) == 1 && !slices.Contains([]string{catalogue.All, catalogue.Pseudo}, strings.ToLower(strings.TrimSpace(code)))
	switch {
	case faults.Err() != nil:
		return catalogue.Language{}, faults.Err()
	case !isOne:
		return catalogue.Language{}, fmt.Errorf("%q is not the code of one language", code)
	case languages[0].IsSource(g.Game):
		return catalogue.Language{}, fmt.Errorf("the game is written in %q; if it is not, say so with language: in game.yaml", code)
	}
	return languages[0], nil
}

// idOf is an entry's key as the page has it, which is how gettext joins the two.
func idOf(key po.Key) string {
	if key.HasContext {
		return key.Context + "\x04" + key.ID
	}
	return key.ID
}

func keyFrom(id string) po.Key {
	if context, source, ok := strings.Cut(id, "\x04"); ok {
		return po.Key{Context: context, HasContext: true, ID: source}
	}
	return po.Key{ID: id}
}

type listedPart struct {
	ID     string   `json:"id"`
	Title  string   `json:"title"`
	Pieces []string `json:"pieces,omitempty"` // a book has none
}

type translateChoices struct {
	Languages []string     `json:"languages"` // the source first
	Parts     []listedPart `json:"parts"`
}

func showTranslateChoices(c *call, _ nothing) (translateChoices, error) {
	g, err := c.saved()
	if err != nil {
		return translateChoices{}, err
	}
	return translateChoices{live.Languages(g.Game), partsOf(g)}, nil
}

func partsOf(g *check.Game) []listedPart {
	parts := []listedPart{}
	for i, listed := range componentsOf(g) {
		part := listedPart{ID: listed.ID, Title: listed.Title}
		for _, card := range g.Components[i].Cards {
			part.Pieces = append(part.Pieces, card.ID)
		}
		parts = append(parts, part)
	}
	for _, b := range booksOf(g) {
		parts = append(parts, listedPart{ID: b.ID, Title: b.Title})
	}
	return parts
}

// slot is a translation, or the place for one.
type slot struct {
	ID    string `json:"id"`
	Text  string `json:"text"`
	State string `json:"state"`
	Name  string `json:"name,omitempty"` // of its place, if it is for only one
	// Pieces are those of that place, each as component/id.
	Pieces []string `json:"pieces,omitempty"`
}

func slotOf(s translate.Slot) slot {
	states := map[catalogue.State]string{catalogue.Done: "done", catalogue.Fuzzy: "fuzzy", catalogue.Missing: "missing", catalogue.Faulty: "faulty"}
	return slot{ID: idOf(s.Key), Text: s.Translation(), State: states[s.State]}
}

// sourceText is something to translate.
type sourceText struct {
	slot
	Source  string   `json:"source"`
	Changes []change `json:"changes,omitempty"` // since a fuzzy translation was made
	Notes   []string `json:"notes,omitempty"`
	Markers []string `json:"markers,omitempty"`
	Plain   bool     `json:"plain,omitempty"`
	In      []string `json:"in"` // each a book's id, or component/id
	Places  []slot   `json:"places,omitempty"`
}

type ofLanguage struct{ Language string }

func listTexts(c *call, order ofLanguage) ([]sourceText, error) {
	sheet, err := c.worksheet(order.Language)
	if err != nil {
		return nil, err
	}
	texts := make([]sourceText, len(sheet.Items))
	for i, item := range sheet.Items {
		text := sourceText{
			slot: slotOf(item.Slot), Source: item.ID, Notes: slices.Concat(item.Notes, item.Comments),
			Markers: item.Markers, Plain: item.Plain, In: printedIn(item.Sightings),
		}
		if item.Previous.ID != "" {
			text.Changes = wordChanges(item.Previous.ID, item.ID)
		}
		text.Places = placesOf(item)
		texts[i] = text
	}
	return texts, nil
}

func printedIn(sightings []translate.Sighting) []string {
	names := []string{}
	listed := map[string]bool{"": true}
	for _, s := range sightings {
		name := strings.TrimSuffix(s.In.Component+"/"+s.In.Piece, "/")
		if !listed[name] {
			listed[name] = true
			names = append(names, name)
		}
	}
	return names
}

func placesOf(item translate.Item) (places []slot) {
	sightings := map[diag.Pos][]translate.Sighting{}
	for _, s := range item.Sightings {
		sightings[s.Pos] = append(sightings[s.Pos], s)
	}
	for _, place := range item.Places {
		own := slotOf(place.Slot)
		own.Name = place.Name
		own.Pieces = printedIn(sightings[place.Pos])
		places = append(places, own)
	}
	return places
}

// startLanguage writes the catalogue that the command translate would.
func startLanguage(c *call, order ofLanguage) (label, code string, err error) {
	sheet, err := c.worksheet(order.Language)
	if err != nil {
		return "", "", err
	}
	name := sheet.language.Path()
	if content, _ := c.draft.Read(name); content == nil { // which the worksheet has read
		err = c.draft.Write(name, []byte(sheet.File.String()))
	}
	return "starting " + name, sheet.language.Code, err
}

type typedTranslation struct {
	ofLanguage
	ID, Text string
}

func saveTranslation(c *call, order typedTranslation) (string, nothing, error) {
	sheet, err := c.worksheet(order.Language)
	if err != nil {
		return "", nothing{}, err
	}
	entry := sheet.entry(keyFrom(order.ID))
	if entry == nil {
		return "", nothing{}, errors.New("the game no longer has this text")
	}
	translation := po.Translation{Source: entry.Source, Texts: []string{order.Text}, Notes: entry.Notes, References: entry.References}
	return "a translation in " + sheet.language.Path(), nothing{}, c.translate(sheet.language, translation)
}

// entry is nil for a key that is neither a text's nor a place's.
func (w worksheet) entry(key po.Key) *po.Entry {
	for _, item := range w.Items {
		if item.Key == key {
			return item.Entry
		}
		for _, place := range item.Places {
			if place.Key == key {
				return place.Entry
			}
		}
	}
	return nil
}

func (c *call) translate(language catalogue.Language, translation po.Translation) error {
	content, err := c.existing(language.Path())
	if err == nil {
		content, err = po.Translate(language.Path(), content, translation)
	}
	if err != nil {
		return err
	}
	return c.draft.Write(language.Path(), content)
}

// textFault is a fault of a translation.
type textFault struct {
	fault
	Text string `json:"text,omitempty"` // the id of the one that it lies in
}

// checkTranslation lists what is wrong with the whole game in a language, besides that texts are still to do.
func checkTranslation(c *call, order ofLanguage) (found []textFault, err error) {
	language, err := c.language(order.Language)
	if err != nil {
		return nil, err
	}
	err = c.look(live.Choice{Language: language.Code}, func(p *live.Proof) error {
		faults, err := p.Faults(c.ctx)
		if err == nil {
			found, err = c.textFaults(language, faults)
		}
		return err
	})
	return found, err
}

func (c *call) textFaults(language catalogue.Language, faults *diag.List) ([]textFault, error) {
	lines, err := c.entryLines(language)
	if err != nil {
		return nil, err
	}
	matters := func(f diag.Fault) (diag.Fault, bool) {
		return f, f.Severity != diag.Note && f.Code != diag.Untranslated && f.Code != diag.FuzzyTranslation
	}
	found := []textFault{}
	for _, f := range c.faults(nil, faults.Map(matters)) {
		located := textFault{fault: f}
		if f.File == language.Path() {
			located.Text = lines.idAt(f.Line)
		}
		found = append(found, located)
	}
	return found, nil
}

// entryLines is a catalogue's entries in the order of their lines.
type entryLines []*po.Entry

func (c *call) entryLines(language catalogue.Language) (entryLines, error) {
	content, err := c.existing(language.Path())
	if err != nil {
		return nil, err
	}
	var faults diag.List
	file, ok := po.Read(language.Path(), content, &faults)
	if !ok {
		return nil, faults.Err()
	}
	return file.Entries, nil
}

// idAt is that of the entry whose translation has a line.
func (entries entryLines) idAt(line int) string {
	after, _ := slices.BinarySearchFunc(entries, line+1, func(e *po.Entry, line int) int { return e.Pos.Line - line })
	if after == 0 {
		return ""
	}
	return idOf(entries[after-1].Key)
}
