package game

import (
	"playproof/internal/diag"
	"playproof/internal/source/data"
)

// Accepted is an entry of accept:. Its keys are those of a fault's last line on the terminal.
type Accepted struct {
	Source    data.Value
	Code      data.Text `yaml:"code,required" doc:"The code of a warning or a note. Errors cannot be accepted."`
	Component string    `yaml:"component" doc:"Only in this component, or in this book: rulebook, or a further book's id."`
	Piece     string    `yaml:"piece" doc:"Only on the piece with this id."`
	Field     string    `yaml:"field" doc:"Only in this field."`
}

// Covers reports whether the entry is about a fault, whatever its severity.
func (a *Accepted) Covers(f diag.Fault) bool {
	narrowed := func(to, found string) bool { return to == "" || to == found }
	s := f.Subject
	samePiece := narrowed(a.Piece, s.Piece) || a.Piece == s.Component+"/"+s.Piece // as --pieces and figures name one
	return a.Code.Text == string(f.Code) && narrowed(a.Component, s.Component) && samePiece && narrowed(a.Field, s.Field)
}
