package scaffold

import (
	"slices"

	"playproof/internal/source/table"
)

// Corrections replace what would be guessed of a spreadsheet.
type Corrections struct {
	Encoding table.Encoding
	Decks    map[string]Correction // by their ids
}

// Correction is about one deck.
type Correction struct {
	Template string
	Columns  map[string]string // by their titles: one of the Options' Fields or Uses
}

// Options are the words that Corrections take.
type Options struct {
	Templates []string `json:"templates"`
	Fields    []string `json:"fields"`
	Uses      []Use    `json:"uses"`
	Encodings []string `json:"encodings"`
}

// Correctable lists them.
func Correctable() Options {
	var fields []string
	for _, r := range slices.Backward(roles) { // those that choose last are the commonest
		fields = append(fields, r.field)
	}
	return Options{
		Templates: []string{"classic", "full-art", "minimal", "monster", "party", "question"},
		Fields:    append(fields, "a", "b", "c", "d"),
		Uses:      []Use{asStat, asParagraph, asSymbol, asNothing},
		Encodings: table.UsualEncodings(),
	}
}

const asTold = "as you chose"

// correct comes after the guesses, so that a correction changes no other column than one which it takes a field from.
func (s *sheet) correct(told Correction) {
	options := Correctable()
	if slices.Contains(options.Templates, told.Template) {
		s.chosenBase = told.Template
	}
	for _, c := range s.columns {
		word := told.Columns[c.Title]
		switch {
		case slices.Contains(options.Uses, Use(word)):
			c.use = Use(word)
			c.field = ""
			c.why = asTold
			c.pictures = c.use == asSymbol
		case slices.Contains(options.Fields, word):
			if other := holder(s.columns, word); other != nil {
				other.field = ""
				other.label()
			}
			c.become(word, asTold)
			c.pictures = word == "art"
		}
	}
}
