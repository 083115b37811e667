package game

import (
	"playproof/internal/diag"
	"playproof/internal/source/data"
	"playproof/internal/source/table"
)

// Subjects tells from a fault's place what it is about, where the stage that found it did not know.
// It is not safe for concurrent use.
type Subjects struct {
	game   *Game
	places map[*Component]places // made when a fault needs them
	shared places                // of all components
}

// places has the subject of each cell, each row (with no column) and each file (with no line).
type places map[diag.Pos]diag.Subject

// Subjects starts the search.
func (g *Game) Subjects() *Subjects { return &Subjects{game: g, places: map[*Component]places{}} }

// Of is a fault with as much of its subject as can be told.
func (s *Subjects) Of(f diag.Fault) diag.Fault {
	g := s.game
	f = f.About(diag.Subject{Game: g.ID})
	if f.Subject.Component == "" {
		f = f.About(s.component(f.Start()))
	}
	c := g.Component(f.Subject.Component)
	if c == nil {
		return f
	}
	if card := c.Card(f.Subject.Piece); card != nil {
		return f.About(card.subjectAt(f.Start()))
	}
	return f.About(s.placesOf(c).at(f.Start()))
}

func (s *Subjects) component(pos diag.Pos) diag.Subject {
	g := s.game
	if pos.File == "" {
		return diag.Subject{}
	}
	for _, b := range g.Books {
		if pos.File == g.Folder.Name(b.path) {
			return b.Subject()
		}
	}
	if s.shared == nil {
		s.shared = places{}
		for _, c := range g.Components {
			for pos := range s.placesOf(c) {
				s.shared.add(pos, diag.Subject{Component: c.ID.Text})
			}
		}
	}
	return s.shared.at(pos)
}

func (s *Subjects) placesOf(c *Component) places {
	if s.places[c] != nil {
		return s.places[c]
	}
	p := places{}
	specFile := s.game.Source.Pos.File
	for _, card := range c.Cards {
		row := card.Fields.Pos
		p.add(diag.Pos{File: row.File, Tab: row.Tab, Line: row.Line}, card.Subject())
		if table.Is(row.File) { // its header is no card's
			p.add(row.Whole(), diag.Subject{Component: c.ID.Text})
		} else if row.File != specFile {
			p.add(row.Whole(), card.Subject())
		}
		for _, value := range card.Row.Items {
			p.add(value.Pos, card.subjectAt(value.Pos))
		}
	}
	whole := diag.Subject{Component: c.ID.Text}
	if c.Map != nil {
		p.add(diag.Pos{File: c.Map.Source.Pos.File}, whole)
	}
	for line := c.Source.Pos.Line; line <= lastLine(c.Source); line++ {
		if at := (diag.Pos{File: specFile, Line: line}); p[at] == (diag.Subject{}) {
			p[at] = whole
		}
	}
	s.places[c] = p
	return p
}

func lastLine(v data.Value) int {
	if len(v.Items) == 0 {
		return v.Pos.Line
	}
	return max(v.Pos.Line, lastLine(v.Items[len(v.Items)-1]))
}

// subjectAt is the card, with the field whose value starts at pos if there is one.
func (card *Card) subjectAt(pos diag.Pos) diag.Subject {
	subject := card.Subject()
	if pos == card.Fields.Pos {
		return subject
	}
	for key, value := range card.Fields.Entries {
		if value.Pos == pos {
			subject.Field = key.Text
			break
		}
	}
	return subject
}

func (p places) add(pos diag.Pos, subject diag.Subject) {
	if known, taken := p[pos]; taken {
		subject = known.Shared(subject)
	}
	p[pos] = subject
}

func (p places) at(pos diag.Pos) diag.Subject {
	for _, key := range []diag.Pos{pos, {File: pos.File, Tab: pos.Tab, Line: pos.Line}, pos.Whole()} {
		if subject, ok := p[key]; ok && key.File != "" {
			return subject
		}
	}
	return diag.Subject{}
}
