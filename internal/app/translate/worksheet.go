package translate

import (
	"context"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/internal/pipeline"
	"playproof/internal/source/po"
)

// Texts is what a game has to translate, into any language. It never changes.
type Texts struct {
	game     *game.Game
	messages []message
}

// Extract prints a game to learn its texts. They are nil after an error, which could hide some.
func Extract(ctx context.Context, source game.Source) (*Texts, *diag.List) {
	g, faults := pipeline.Check(ctx, source, game.Options{})
	if g == nil {
		return nil, faults
	}
	x, faults := record(ctx, g, faults)
	if faults.Errors() > 0 {
		return nil, faults
	}
	return &Texts{g.Game, x.messages()}, faults
}

// Worksheet is a catalogue as it would be if it were brought up to date.
type Worksheet struct {
	File  *po.File
	Items []Item // in the order of reading
}

// Item is one text, with its translation so far.
type Item struct {
	Slot
	Markers   []string // besides its icons and expressions, what a translation must keep
	Plain     bool     // it is not read as markup
	Sightings []Sighting
	Places    []PlaceSlot // nil if it has only one
}

// Slot is where a translation goes.
type Slot struct {
	*po.Entry
	State catalogue.State
}

// PlaceSlot is for a translation that one place has to itself. It is empty where the place has none.
type PlaceSlot struct {
	Slot
	Name string
	Pos  diag.Pos
}

// Sighting is one place where a text is printed.
type Sighting struct {
	Pos diag.Pos
	// In is the component with its piece, or the book. It is empty for a text that none prints, such as one for the margins.
	In diag.Subject
}

// Worksheet takes a catalogue's bytes, which are nil for a new one. It is nil if they are damaged.
func (t *Texts) Worksheet(l catalogue.Language, content []byte, faults *diag.List) *Worksheet {
	file := &po.File{}
	if content != nil {
		var ok bool
		file, ok = po.Read(l.Path(), content, faults)
		if !ok {
			return nil
		}
	}
	c := upToDate(t.game, l, file, t.messages)
	entries := map[po.Key]*po.Entry{}
	for _, e := range file.Entries {
		if !e.Obsolete {
			entries[e.Key] = e
		}
	}
	sheet := &Worksheet{File: file}
	for _, m := range t.messages {
		sheet.Items = append(sheet.Items, m.item(c, entries))
	}
	if !slices.ContainsFunc(t.messages, func(m message) bool { return m.key == catalogue.CreditsKey }) {
		sheet.Items = append(sheet.Items, Item{Slot: Slot{entries[catalogue.CreditsKey], catalogue.Done}}) // it may stay empty
	}
	return sheet
}

func (m message) item(c *catalogue.Catalogue, entries map[po.Key]*po.Entry) Item {
	passage := m.passage()
	item := Item{Slot: Slot{entries[m.key], c.State(m.key, passage)}, Markers: passage.Markers(), Plain: passage.Plain}
	for _, s := range m.sightings {
		in := diag.Subject{Component: s.part}
		if s.piece.Component == s.part {
			in.Piece = s.piece.Piece
		}
		item.Sightings = append(item.Sightings, Sighting{s.Pos, in})
	}
	for _, place := range m.places() {
		slot := Slot{Entry: entries[place.Key]}
		if slot.Entry == nil {
			slot.Entry = &po.Entry{Source: po.Source{Key: place.Key}, Notes: []string{placeNote}, References: place.references()}
		}
		if slot.Translation() != "" {
			slot.State = c.State(place.Key, passage)
		}
		item.Places = append(item.Places, PlaceSlot{slot, place.Name, place.Pos})
	}
	return item
}
