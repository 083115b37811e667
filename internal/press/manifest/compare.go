package manifest

import (
	"maps"
	"slices"
	"strconv"
)

// Changes is what differs between an earlier manifest and a later one.
type Changes struct {
	Rules    []Edit        `json:"rules"`
	Pieces   []PieceChange `json:"pieces"`
	Rulebook bool          `json:"rulebook"` // it looks different
	Books    []BookChange  `json:"books,omitempty"`
}

// BookChange is a further book that was added or removed, or looks different.
type BookChange struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	File   string `json:"file"`
	Change Change `json:"change"`
}

// Edit is a value before and after. One that was not there is empty.
type Edit struct {
	Key string `json:"key"`
	Old string `json:"old"`
	New string `json:"new"`
}

// Change is what became of a piece.
type Change string

const (
	Added      Change = "added"
	Removed    Change = "removed"
	Changed    Change = "changed"    // it looks different
	Renumbered Change = "renumbered" // it looks different, but only by its printed number
	Copies     Change = "copies"     // it looks the same, and there are more or fewer of it
)

// PieceChange is one piece that has to be printed or taken out.
type PieceChange struct {
	Component string   `json:"component"`
	ID        string   `json:"id"`
	Change    Change   `json:"change"`
	OldCopies int      `json:"old_copies"`
	Copies    int      `json:"copies"`
	Fields    []Edit   `json:"fields,omitempty"`
	Tiles     []string `json:"tiles,omitempty"` // of a board, where only some look different

	Old *Entry `json:"-"` // nil if added
}

// None reports whether nothing differs.
func (c *Changes) None() bool { return len(c.Rules)+len(c.Pieces)+len(c.Books) == 0 && !c.Rulebook }

// BookFiles lists the PDFs of the further books that have to be printed.
func (c *Changes) BookFiles() (files []string) {
	for _, b := range c.Books {
		if b.Change != Removed {
			files = append(files, b.File)
		}
	}
	return files
}

// Names lists what looks different on paper.
func (c *Changes) Names() (names []string) {
	for _, piece := range c.Pieces {
		names = append(names, piece.Component+"/"+piece.ID)
	}
	if c.Rulebook {
		names = append(names, "the rulebook")
	}
	for _, b := range c.Books {
		names = append(names, "the book "+b.ID)
	}
	return names
}

// ReprintWhole is for a reprint whose tiles would not fit those in the box. Each changed board is printed whole,
// and has no tiles in the box's new manifest, so that later ones are not taken to fit it.
func (c *Changes) ReprintWhole(box *Manifest) {
	changed := map[[2]string]bool{}
	for i, change := range c.Pieces {
		c.Pieces[i].Tiles = nil
		changed[[2]string{change.Component, change.ID}] = true
	}
	for _, component := range box.Components {
		for i, entry := range component.Pieces {
			if changed[[2]string{component.ID, entry.ID}] {
				component.Pieces[i].Tiles = nil
			}
		}
	}
}

// Renumber is the hash that a piece of today would have with another number, in a deck of another total.
type Renumber func(component, id string, number, total int) string

// Compare finds what has changed from old to now, which must have been printed with the same settings.
func Compare(old, now *Manifest, renumber Renumber) *Changes {
	c := &Changes{Rules: edits(old.Rules, now.Rules), Pieces: []PieceChange{}}
	if now.Rulebook != nil {
		c.Rulebook = old.Rulebook == nil || old.Rulebook.Hash != now.Rulebook.Hash
	}
	c.books(old, now)
	for _, component := range now.Components {
		c.component(old.component(component.ID), component, renumber)
	}
	for _, component := range old.Components {
		if now.component(component.ID).Pieces == nil {
			c.component(component, Component{ID: component.ID}, renumber)
		}
	}
	return c
}

func (c *Changes) books(old, now *Manifest) {
	note := func(b Book, change Change) { c.Books = append(c.Books, BookChange{b.ID, b.Title, b.File, change}) }
	for _, b := range now.Books {
		if was := old.book(b.ID); was == nil {
			note(b, Added)
		} else if was.Hash != b.Hash {
			note(b, Changed)
		}
	}
	for _, b := range old.Books {
		if now.book(b.ID) == nil {
			note(b, Removed)
		}
	}
}

// book finds a further book, or is nil.
func (m *Manifest) book(id string) *Book {
	if i := slices.IndexFunc(m.Books, func(b Book) bool { return b.ID == id }); i >= 0 {
		return &m.Books[i]
	}
	return nil
}

// component finds a component, or gives one with no pieces.
func (m *Manifest) component(id string) Component {
	if i := slices.IndexFunc(m.Components, func(c Component) bool { return c.ID == id }); i >= 0 {
		return m.Components[i]
	}
	return Component{ID: id}
}

func (c *Changes) component(old, now Component, renumber Renumber) {
	was, left := pair(old.Pieces, now.Pieces)
	for i, piece := range now.Pieces {
		change := PieceChange{Component: now.ID, ID: piece.ID, Change: Added, Copies: piece.Copies, Old: was[i]}
		if before := was[i]; before != nil {
			change.OldCopies = before.Copies
			switch moved := before.Number != piece.Number || old.Total != now.Total; {
			case before.Hash == piece.Hash && before.Copies == piece.Copies:
				continue
			case before.Hash == piece.Hash:
				change.Change = Copies
			case moved && renumber(now.ID, piece.ID, before.Number, old.Total) == before.Hash:
				change.Change = Renumbered
				change.Fields = edits(numbering(before.Number, old.Total), numbering(piece.Number, now.Total))
			default:
				change.Change = Changed
				change.Fields = edits(before.Fields, piece.Fields)
				change.Tiles = changedTiles(before.Tiles, piece.Tiles)
			}
		}
		c.Pieces = append(c.Pieces, change)
	}
	for _, gone := range left {
		c.Pieces = append(c.Pieces, PieceChange{Component: old.ID, ID: gone.ID, Change: Removed, OldCopies: gone.Copies, Old: gone})
	}
}

// pair finds what each piece was. A piece that looks the same under another id is already in the box.
func pair(old, now []Entry) (was, left []*Entry) {
	was = make([]*Entry, len(now))
	taken := make([]bool, len(old))
	for _, key := range []func(Entry) [2]string{
		func(p Entry) [2]string { return [2]string{p.ID, p.Hash} },
		func(p Entry) [2]string { return [2]string{p.Hash} },
		func(p Entry) [2]string { return [2]string{p.ID} },
	} {
		free := map[[2]string][]int{}
		for i, piece := range old {
			if !taken[i] {
				free[key(piece)] = append(free[key(piece)], i)
			}
		}
		for i, piece := range now {
			if match := free[key(piece)]; was[i] == nil && len(match) > 0 {
				was[i] = &old[match[0]]
				taken[match[0]] = true
				free[key(piece)] = match[1:]
			}
		}
	}
	for i := range old {
		if !taken[i] {
			left = append(left, &old[i])
		}
	}
	return was, left
}

func numbering(number, total int) map[string]string {
	return map[string]string{"number": strconv.Itoa(number), "total": strconv.Itoa(total)}
}

func edits(old, now map[string]string) []Edit {
	found := []Edit{}
	for _, key := range slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(old)), maps.Keys(now))))) {
		if old[key] != now[key] {
			found = append(found, Edit{key, old[key], now[key]})
		}
	}
	return found
}

// changedTiles is nil where the board has to be printed whole.
func changedTiles(old, now []Tile) (ids []string) {
	if !slices.EqualFunc(old, now, func(a, b Tile) bool { return a.ID == b.ID }) {
		return nil
	}
	for i, tile := range now {
		if tile.Hash != old[i].Hash {
			ids = append(ids, tile.ID)
		}
	}
	if len(ids) == len(now) {
		return nil
	}
	return ids
}
