package game

import (
	"playproof/internal/diag"
	"playproof/internal/load/rulebook"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
)

// CardListSpec is the YAML of a book's ```cards fence.
type CardListSpec struct {
	Source    data.Value
	Deck      data.Text           `yaml:"deck,required" doc:"The component whose cards are listed, each once."`
	Where     template.Expression `yaml:"where" doc:"Lists only the cards for which this holds."`
	Sort      []data.Text         `yaml:"sort" doc:"One expression or several to sort by, such as [type, -cost, title]. Words sort as they are printed, in each language's alphabet."`
	Group     data.Text           `yaml:"group" doc:"A heading, such as \"{{ type }}\", under which go the cards that give the same."`
	Text      data.Text           `yaml:"text" doc:"A paragraph for each card, as in a glossary or an index."`
	Columns   data.Value          `yaml:"columns" doc:"A table with a row for each card: each column's heading, and the text of its cells."`
	Caption   data.Text           `yaml:"caption" doc:"A line under each card's picture. With neither text nor columns, the cards are pictured."`
	Width     template.Length     `yaml:"width" doc:"Of each picture; by default its own, or as fits."`
	Miniature bool                `yaml:"miniature" doc:"The pictures' text need not be read, so it may be under 6 pt."`
	Wide      bool                `yaml:"wide" doc:"The pictures run across both columns."`
}

// CardList is a cards fence, read.
type CardList struct {
	CardListSpec
	Whole  bool       // false if it could not be read
	Faults *diag.List // which count only where its book is printed
}

const mostListColumns = 64

func (l *loader) readCardLists(book *rulebook.Document) {
	for _, fence := range book.CardLists {
		if l.CardLists == nil {
			l.CardLists = map[rulebook.Fence]*CardList{}
		}
		l.CardLists[fence] = readCardList(fence)
	}
}

func readCardList(fence rulebook.Fence) *CardList {
	list := &CardList{Faults: &diag.List{}}
	v, ok := data.ParseYAMLAt(fence.Pos, fence.YAML, list.Faults)
	if ok && data.Decode(v, &list.CardListSpec, list.Faults) {
		list.checkForm()
		list.checkColumns()
		list.Whole = list.Faults.Errors() == 0
	}
	return list
}

// checkForm sees that the keys are those of one form: paragraphs, a table or pictures.
func (l *CardList) checkForm() {
	form := ""
	for _, key := range []string{"text", "columns", "caption", "width", "miniature", "wide"} {
		_, given := l.Source.Lookup(key)
		switch {
		case given && form != "":
			l.Faults.Add(diag.ConflictingKeys.Errorf(l.Source.At(key), "%s has no effect in a list of cards that has %s", key, form).
				WithHint("text makes paragraphs, columns a table, and neither makes pictures"))
		case given && (key == "text" || key == "columns"):
			form = key
		}
	}
}

func (l *CardList) checkColumns() {
	if _, given := l.Source.Lookup("columns"); !given {
		return
	}
	const hint = `write each as Heading: "{{ field }}", with the quotes`
	count := len(l.Columns.Names())
	if l.Columns.Kind != data.Map || count == 0 || count > mostListColumns {
		l.Faults.Add(diag.InvalidValue.Errorf(l.Source.At("columns"), "columns must be a map of 1 to %d headings", mostListColumns).WithHint(hint))
		return
	}
	for heading, cell := range l.Columns.Entries {
		if cell.Kind == data.Map || cell.Kind == data.List {
			l.Faults.Add(diag.InvalidValue.Errorf(cell.Pos, "the column %.40q must be a text", heading.Text).WithHint(hint))
		}
	}
}
