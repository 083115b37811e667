package game

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/load/rulebook"
	"playproof/internal/source/data"
	"playproof/internal/source/folder"
)

const maxBooks = 100

// BookSpec is one entry of books.
type BookSpec struct {
	Source   data.Value
	ID       data.Text `yaml:"id,required" doc:"Its name in commands, and its PDF's name."`
	Title    data.Text `yaml:"title" doc:"Its name for players; by default the heading that opens its file."`
	Separate bool      `yaml:"separate" doc:"Leaves it out of complete.pdf, as for solutions or a variant."`
	RulebookSpec
}

// Book is the rulebook or a further book, read.
type Book struct {
	BookSpec       // with the rulebook's settings, and then its look's, where it has none of its own
	Look     *Look // nil for the usual one
	Document *rulebook.Document
	Text     string // its Markdown
	path     string // within the game's folder
}

// IsRulebook tells the rulebook from the further books.
func (b *Book) IsRulebook() bool { return b.PDF().Kind == RulebookPDF }

// PDF is the one that holds the book alone.
func (b *Book) PDF() PDF { return PDFNamed(b.ID.Text) }

// Subject is the book, as faults name it.
func (b *Book) Subject() diag.Subject { return diag.Subject{Component: b.ID.Text} }

// Book finds a book by its id, which is "rulebook" for the rulebook, or is nil.
func (g *Game) Book(id string) *Book {
	for _, b := range g.Books {
		if b.ID.Text == id {
			return b
		}
	}
	return nil
}

// BookIDs lists the ids of the books besides the rulebook.
func (g *Game) BookIDs() (ids []string) {
	for _, b := range g.Books {
		if !b.IsRulebook() {
			ids = append(ids, b.ID.Text)
		}
	}
	return ids
}

// LinkedBook is the book whose file a link in another names, or nil.
func (g *Game) LinkedBook(from *Book, file string) *Book {
	for _, name := range []string{path.Join(path.Dir(from.path), file), folder.Clean(strings.TrimPrefix(file, "/"))} {
		if i := slices.IndexFunc(g.Books, func(b *Book) bool { return b.path == name }); i >= 0 {
			return g.Books[i]
		}
	}
	return nil
}

func (l *loader) readBooks() {
	l.Figures = map[rulebook.Fence]*FigureBlock{}
	l.readRulebook()
	if len(l.Spec.Books) > maxBooks {
		l.faults.Add(diag.Limit.Errorf(l.Spec.Books[maxBooks].Source.Pos, "books has more than %d entries", maxBooks))
		return
	}
	for _, own := range l.Spec.Books {
		l.readFurtherBook(own)
	}
	if len(l.Books)+len(l.Spec.Components) == 0 && l.faults.Errors() == 0 {
		l.faults.Add(diag.NothingToPrint.Errorf(l.Source.Pos, "this game has nothing to print").WithHint("add components, or write rules.md"))
	}
}

func (l *loader) readRulebook() {
	spec := BookSpec{Source: l.Source.Get("rulebook"), ID: data.Text{Text: ownNames[RulebookPDF]}, RulebookSpec: l.Rulebook}
	spec.Source.Pos = l.Source.At("rulebook")
	spec.File.Pos = spec.File.Pos.Or(l.Source.Pos)
	for _, usual := range []string{"rules.md", "Rules.md", "RULES.md"} {
		if spec.File.Text == "" && l.Folder.Has(usual) {
			spec.File.Text = usual
		}
	}
	if spec.File.Text != "" {
		l.readBook(spec)
	}
}

func (l *loader) readFurtherBook(own BookSpec) {
	if l.done() || own.ID.Text == "" || !l.checkBookID(own.ID) {
		return
	}
	spec := BookSpec{}
	var reported diag.List
	data.Decode(l.Source.Get("rulebook").Merge(own.Source), &spec, &reported)
	spec.Source.Pos = own.Source.Pos
	spec.File = cmp.Or(own.File, data.Text{Text: own.ID.Text + ".md", Pos: own.ID.Pos})
	l.readBook(spec)
}

// checkBookID reports whether an id can name a PDF of its own.
func (l *loader) checkBookID(id data.Text) bool {
	if err := checkID(id.Text, "book"); err != nil {
		l.faults.AddError(id.Pos, err)
		return false
	}
	var taken []data.Text
	for _, c := range l.Components {
		taken = append(taken, c.ID)
	}
	for _, b := range l.Books {
		taken = append(taken, b.ID)
	}
	i := slices.IndexFunc(taken, func(other data.Text) bool { return strings.EqualFold(other.Text, id.Text) })
	if i >= 0 {
		l.faults.Add(diag.DuplicateID.Errorf(id.Pos, "a component or another book has the id %q too", id.Text).
			WithHint(fmt.Sprintf("the other is on line %d", taken[i].Pos.Line)))
	}
	return i < 0
}

func (l *loader) readBook(spec BookSpec) {
	text, ok := l.Folder.Text(spec.File.Text, spec.File.Pos, l.faults)
	if !ok {
		return
	}
	b := &Book{BookSpec: spec, Text: text, path: folder.Clean(spec.File.Text)}
	l.readLook(b)
	b.check(b.settings(), l.faults)
	b.Document = rulebook.ParseWith(l.Folder.Name(b.path), text, &l.Looks)
	l.Books = append(l.Books, b)
	l.readFigures(b.Document)
	l.readCardLists(b.Document)
}
