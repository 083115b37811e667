package scaffold

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
	"playproof/internal/source/table"
	"playproof/templates"
)

// Deck is what was made of a spreadsheet, or of one of its tabs.
type Deck struct {
	ID       string            `json:"id"`
	Tab      string            `json:"tab,omitempty"`
	Cards    int               `json:"cards"` // rows, whatever their copies
	Template string            `json:"template"`
	Columns  []Guess           `json:"columns"`
	Replaced map[string]string `json:"replaced,omitempty"`
}

// Guess is what was made of a column.
type Guess struct {
	Column string `json:"column"`
	Use    Use    `json:"use"`
	Field  string `json:"field"` // its name in templates
	Why    string `json:"why,omitempty"`
}

func (g Guess) String() string {
	switch g.Use {
	case asField:
		return fmt.Sprintf("%s (%s)", g.Field, g.Why)
	case asNothing:
		return "left out: " + g.Why
	case asSymbol:
		return "a small picture"
	}
	return "a labelled " + string(g.Use)
}

// sheet is a text file or a tab on its way to being a deck.
type sheet struct {
	pulled       *pulled // nil for a file
	id, file     string
	templateFile string
	settings     table.Settings
	rows         int
	columns      []*column
	unused       []string // columns without a name, and those that pictures lie over
	replace      map[string]string
	missing      map[*column][]string // pictures
	photos       bool                 // the art suits a window that it fills
	emblems      bool                 // it is square drawings
	artByTitle   bool                 // the pictures are named like the cards
	room         squeeze
	chosenBase   string // "" to go by the columns

	laid []laid
	key  string   // an expression that tells the rows apart, if there are laid pictures
	keys []string // what it gives for each row
}

// readSheets makes a deck of each tab with cards. After an error there are none.
func readSheets(ctx context.Context, o Order, files draft, faults *diag.List) (all decks) {
	album, content := o.openSpreadsheet(o.From, files, faults)
	if album == nil {
		return nil
	}
	tabs := cardTabs(ctx, o, content, faults)
	for _, t := range tabs {
		faults.Merge(t.settle())
		if faults.Errors() > 0 {
			return nil
		}
		s := &sheet{id: deckID(o.From), file: filepath.Base(o.From), pulled: o.pulled, templateFile: "templates/card.yaml", missing: map[*column][]string{}, room: squeezes[0]}
		if len(tabs) > 1 {
			s.id = all.freeID(t.name())
			s.templateFile = "templates/" + s.id + "-card.yaml" // which hides no built-in template
		}
		s.read(t, o.Corrections.Decks[s.id], files, album, faults)
		all = append(all, s)
	}
	if faults.Errors() > 0 {
		return nil
	}
	files[filepath.Base(o.From)] = content
	return all
}

func (s *sheet) read(from *tab, told Correction, files draft, album *album, faults *diag.List) {
	s.settings = from.settings
	s.settings.HeaderRow = from.Guessed.HeaderRow
	s.settings.Separator = from.Guessed.Separator
	s.rows = len(from.Rows)
	s.unused = from.Nameless
	t := s.takeLaid(from.Table, files, faults)
	german := anyMentions(t, germanNames)
	for i := range t.Columns {
		s.columns = append(s.columns, survey(t, i, album, german))
	}
	assign(s.columns)
	s.correct(told)
	s.nameFields()
	s.readCells(album, faults)
	if len(s.laid) > 0 {
		s.keyRows(t, faults)
	}
	s.warn(faults)
	for _, doubt := range from.CellDoubts {
		isPrinted := func(c *column) bool { return c.Pos.Col == doubt.Pos.Col && c.use != asNothing }
		if slices.ContainsFunc(s.columns, isPrinted) {
			faults.Add(doubt)
		}
	}
}

func deckID(file string) string {
	stem := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	return firstID(stem, game.Slug(stem), game.Slug(stem)+"-deck")
}

func firstID(candidates ...string) string {
	for _, id := range candidates {
		if game.CheckID(id) == nil {
			return id
		}
	}
	return "cards"
}

// freeID names a deck after its tab.
func (all decks) freeID(tab string) string {
	base := firstID(game.Slug(tab), game.Slug(tab)+"-deck")
	id := base
	for n := 2; slices.ContainsFunc(all, func(s *sheet) bool { return strings.EqualFold(s.id, id) }); n++ {
		id = fmt.Sprintf("%s-%d", base, n)
	}
	return id
}

func (s *sheet) has(field string) bool { return holder(s.columns, field) != nil }

func (s *sheet) used(as Use) []*column {
	return slices.DeleteFunc(slices.Clone(s.columns), func(c *column) bool { return c.use != as })
}

// takenNames are those that mean something to the loader or to the built-in templates.
func takenNames() []string {
	names := strings.Fields("id copies count quantity qty game palette card rules ink face_width face_height")
	for _, file := range []string{"parts/base", "parts/back", "question"} {
		source, _ := fs.ReadFile(templates.Layouts, "layouts/"+file+".yaml") // it ships
		content, _ := data.ParseYAML(file, string(source), &diag.List{})
		names = slices.Concat(names, content.Get("defaults").Names(), content.Get("let").Names())
	}
	return names
}

// nameFields gives each other column a name that an expression can use, and that no template prints by chance.
func (s *sheet) nameFields() {
	taken := takenNames()
	for i, c := range s.columns {
		if c.field != "" {
			continue
		}
		isFree := func(name string) bool {
			f, err := formula.Compile(name)
			isPlain := err == nil && slices.Equal(f.Path(), []string{name})
			isOthers := slices.ContainsFunc(s.columns, func(o *column) bool { return o != c && (o.Key == name || o.field == name) })
			return isPlain && !isOthers && !slices.Contains(taken, name)
		}
		names := []string{c.Key, c.Key + "_column", "column_" + c.Key, fmt.Sprintf("column_%d", i+1), fmt.Sprintf("column_%d_", i+1)}
		at := slices.IndexFunc(names[:len(names)-1], isFree)
		if at < 0 {
			at = len(names) - 1
		}
		c.field = names[at]
	}
}

// readCells copies the pictures, and finds the codes in what is printed.
func (s *sheet) readCells(album *album, faults *diag.List) {
	found := codes{album: album, faults: faults, with: map[string]string{}}
	for _, c := range s.columns {
		found.names = append(found.names, c.field)
	}
	for _, c := range s.columns {
		switch {
		case c.use == asNothing || c.field == "id":
		case c.pictures:
			s.takePictures(c, &found)
		default:
			for _, cell := range c.cells {
				found.scan(cell.Text, cell.Pos)
			}
		}
	}
	s.addTitledPictures(&found)
	s.replace = found.replacements()
	s.keepNames()
}

// keepNames keeps a code such as \n from being replaced within a file's name or an id, as in art\night.png.
func (s *sheet) keepNames() {
	replacer := game.Replacer(s.replace)
	for _, c := range s.columns {
		for _, name := range c.distinct {
			_, listed := s.replace[name]
			if (c.pictures || c.field == "id") && !listed && replacer.Replace(name) != name {
				s.replace[name] = name
			}
		}
	}
}

func (s *sheet) takePictures(c *column, found *codes) {
	const (
		mostWarnings      = 50
		tallest, flattest = 1.15, 1.9 // shapes that lose little to a card's window
	)
	icons := c.most(builtinIcon)
	photos, emblems := true, true
	seen := map[string]bool{}
	for _, cell := range c.cells {
		if seen[cell.Text] {
			continue
		}
		seen[cell.Text] = true
		p := found.album.take(cell.Text)
		switch {
		case p.trouble == nil:
			photos = photos && p.shape > tallest && p.shape < flattest
			emblems = emblems && p.drawn && p.shape <= tallest
			if p.name != cell.Text {
				found.with[cell.Text] = p.name
			}
		case icons && builtinIcon(cell.Text):
			photos = false
		default:
			s.missing[c] = append(s.missing[c], cell.Text)
			if len(s.missing[c]) <= mostWarnings {
				found.faults.Add(leftOut(cell.Pos, cell.Text, p))
			}
		}
	}
	if more := s.missing[c][min(mostWarnings, len(s.missing[c])):]; len(more) > 0 {
		found.faults.Add(diag.PictureLeftOut.Warnf(c.Pos, "%d more pictures are left out: %s", len(more), strings.Join(more, ", ")))
	}
	if len(s.missing[c]) == len(seen) {
		s.dropPictures(c)
	} else if c.field == "art" {
		s.photos = photos && s.has("text") // with no text under it, the window is too tall for such a picture
		s.emblems = emblems
		if s.photos {
			c.why += "; trimmed to fill the card's window"
		}
	}
}

func (s *sheet) dropPictures(c *column) {
	c.leave("none of its pictures was found")
	delete(s.missing, c)
	if c.field == "art" {
		c.field = ""
		s.nameFields()
	}
}

func (s *sheet) warn(faults *diag.List) {
	for _, c := range s.columns {
		mayBeCopies := c.use == asStat && len(c.cells) > 0 && c.isCalled(table.NamesFor("copies"))
		if mayBeCopies && !s.has("copies") {
			odd := c.cells[max(slices.IndexFunc(c.cells, func(cell data.Value) bool { return !count().MatchString(cell.Text) }), 0)]
			faults.Add(diag.CopiesNotRead.Warnf(odd.Pos, "%q is not a count from 0 to 999, so %s is not read as copies", odd.Text, c.Title).
				WithHint("correct it, and run init again"))
		}
	}
	prints := func(c *column) bool {
		return c.use != asNothing && len(c.cells) > 0 && !slices.Contains([]string{"id", "copies", "color"}, c.field)
	}
	if !slices.ContainsFunc(s.columns, prints) {
		faults.Add(diag.BlankCards.Warnf(s.columns[0].Pos, "no column has anything to print, so the cards are blank").WithHint("add a column called title or text"))
	}
}

func (s *sheet) report() *Deck {
	d := &Deck{ID: s.id, Tab: s.settings.Sheet.Text, Cards: s.rows, Template: s.base(), Replaced: s.replace}
	for _, c := range s.columns {
		d.Columns = append(d.Columns, Guess{c.Title, c.use, cmp.Or(c.field, c.Key), c.why})
	}
	return d
}

func (all decks) report() (reports []*Deck) {
	for _, s := range all {
		reports = append(reports, s.report())
	}
	return reports
}
