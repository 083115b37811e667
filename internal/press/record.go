package press

import (
	"context"
	"slices"
	"sync"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/game"
	"playproof/internal/parallel"
	"playproof/internal/press/manifest"
	"playproof/internal/source/data"
	"playproof/render/draw"
)

// recorder keeps what the manifests of one edition share. It is safe for concurrent use.
type recorder struct {
	digests draw.Digester
	entries sync.Map // a *compose.Part to its []manifest.Entry, which are the same on every paper
}

// Manifest describes the books and the components that the run has drawn. It must have no error.
func (r *Run) Manifest() *manifest.Manifest {
	m := manifest.New(r.Game.ID, r.Language.Code, r.Paper.String(), r.Ink.String())
	m.Mark = r.Settings(nil).Mark.Text
	m.Flags = r.flags.Recorded()
	flatten(m.Rules, "", r.Game.Rules)
	for _, d := range r.main {
		if d.Book != nil {
			r.recordBook(m, d)
		} else if len(d.Pages) > 0 {
			m.Components = append(m.Components, r.component(d))
		}
	}
	return m
}

func (r *Run) recordBook(m *manifest.Manifest, d *Document) {
	printed := manifest.Rulebook{File: d.PDF.File(), Pages: len(d.Pages), Hash: r.recorder.digests.Pages(d.Pages)}
	if d.Book.Of.IsRulebook() {
		m.Rulebook = &printed
		return
	}
	m.Books = append(m.Books, manifest.Book{ID: d.Book.Of.ID.Text, Title: prose.Plain(d.Title), Rulebook: printed})
}

// ManifestOf is Manifest for what one of the run's PDFs holds.
func (r *Run) ManifestOf(pdf game.PDF) *manifest.Manifest {
	m := r.Manifest()
	switch pdf.Kind {
	case game.CompletePDF:
		m.Components = slices.DeleteFunc(m.Components, func(c manifest.Component) bool { return r.Game.Component(c.ID).Separate })
		m.Books = slices.DeleteFunc(m.Books, func(b manifest.Book) bool { return r.Game.Book(b.ID).Separate })
	case game.PiecesPDF:
		chosen := r.chosenCopies(&diag.List{}) // the run has no error
		for i, c := range m.Components {
			cards := r.Game.Component(c.ID)
			// With fewer than all its copies, the box would still hold old ones.
			m.Components[i].Pieces = slices.DeleteFunc(c.Pieces, func(e manifest.Entry) bool { return chosen.of(cards.Card(e.ID)) < e.Copies })
		}
		m.Components = slices.DeleteFunc(m.Components, func(c manifest.Component) bool { return len(c.Pieces) == 0 })
	}
	return m
}

// Changes is how the run differs from an earlier manifest.
func (r *Run) Changes(old *manifest.Manifest) *manifest.Changes {
	return manifest.Compare(old, r.Manifest(), func(component, id string, number, total int) string {
		piece := r.Drawn.Renumbered(r.Game.Component(component).Card(id), number, total)
		if piece.Faces == nil {
			return ""
		}
		return r.hash(piece)
	})
}

func flatten(into map[string]string, prefix string, v data.Value) {
	for key, entry := range v.Entries {
		if entry.Kind == data.Map {
			flatten(into, prefix+key.Text+".", entry)
		} else {
			into[prefix+key.Text] = entry.String()
		}
	}
}

func (r *Run) component(d *Document) manifest.Component {
	part := d.part
	c := manifest.Component{ID: part.ID.Text, Kind: part.Kind.String(), Title: prose.Plain(d.Title), File: d.PDF.File(), Total: len(part.Cards)}
	if len(d.boards) > 0 {
		c.WholeFile = d.wholePDF().File()
	}
	for i, entry := range r.entries(part) {
		if part.Kind == game.Board {
			entry.Tiles = r.tiles(part.Pieces[i], entry.Hash)
		}
		if entry.Copies > 0 {
			c.Pieces = append(c.Pieces, entry)
		}
	}
	return c
}

func (r *Run) entries(part *compose.Part) []manifest.Entry {
	if known, ok := r.recorder.entries.Load(part); ok {
		return known.([]manifest.Entry)
	}
	sets := r.Settings(part.Component).Sets
	entries := make([]manifest.Entry, len(part.Pieces))
	parallel.Each(len(entries), func(i int) { entries[i] = r.entry(part.Pieces[i], sets) })
	r.recorder.entries.Store(part, entries)
	return entries
}

// hash stands for how a piece looks and is cut.
func (r *Run) hash(piece compose.Piece) string {
	outline := draw.Fill(piece.Cut.Shape.Outline(piece.Front().Size.Rect()), draw.Black)
	return r.recorder.digests.Frames(append([]*draw.Frame{{Items: []draw.Item{outline}}}, piece.Faces...)...)
}

func (r *Run) entry(piece compose.Piece, sets int) manifest.Entry {
	fields := make(map[string]string, len(piece.Fields.Keys))
	for key, value := range piece.Fields.Entries {
		if key.Text != "id" && key.Text != "copies" && value.Kind != data.Empty {
			fields[key.Text] = value.String()
		}
	}
	return manifest.Entry{
		ID: piece.ID, Copies: piece.Copies * sets, Hash: r.hash(piece), Number: piece.Number, Name: r.Drawn.PieceName(piece.Card), Fields: fields,
	}
}

func (r *Run) tiles(piece compose.Piece, whole string) (tiles []manifest.Tile) {
	again := r.job(context.Background(), diag.Subject{}) // the board has been tiled once, with no fault
	tiling := again.tiling(piece.Of, piece.Front())
	if tiling == nil {
		return []manifest.Tile{{ID: "A1", Hash: whole}}
	}
	for _, tile := range tiling.Tiles {
		tiles = append(tiles, manifest.Tile{ID: tile.ID, Hash: r.recorder.digests.Frames(tiling.Face(tile))})
	}
	return tiles
}
