package serve

import (
	"cmp"
	"strconv"
	"sync"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/game"
	"playproof/internal/parallel"
	"playproof/internal/press"
	"playproof/render/draw"
	"playproof/render/layout"
	"playproof/render/png"
)

// gallery describes all that there is to look at. Nothing is painted until the page asks for it.
type gallery struct {
	Sections []section      `json:"sections"`
	Cuts     map[string]cut `json:"cuts"` // few, so faces name them

	mu       sync.Mutex
	pictures map[string]*picture // by hash
	painter  *png.Painter        // one each, since its caches keep what it has painted alive

	// Only while filling:
	digester *draw.Digester
	seen     map[pageKey]face // since complete.pdf repeats the pages of the others
}

// pageKey tells a page by where its items are.
type pageKey struct {
	first *draw.Item
	count int
	size  draw.Size
}

func keyOf(page draw.Page) pageKey {
	key := pageKey{count: len(page.Items), size: page.Size}
	if key.count > 0 {
		key.first = &page.Items[0]
	}
	return key
}

// section is a component's pieces, a book's pages, or a PDF's.
type section struct {
	Key   string `json:"key"`
	ID    string `json:"id"`
	Kind  string `json:"kind"` // a component's, "rulebook" or "pdf"
	Title string `json:"title"`
	Note  string `json:"note,omitempty"`
	Items []item `json:"items"`
}

// item is a piece or a page.
type item struct {
	Key    string      `json:"key"`
	ID     string      `json:"id"`
	Title  string      `json:"title"`
	Copies int         `json:"copies,omitempty"`
	Source string      `json:"source,omitempty"`
	Fields [][2]string `json:"fields,omitempty"`
	Text   string      `json:"text,omitempty"` // as printed
	Faces  []face      `json:"faces"`
}

func itemKey(piece diag.Subject) string { return piece.Component + "/" + piece.Piece }

type face struct {
	Name string `json:"name,omitempty"`
	Hash string `json:"hash"`
	Cut  string `json:"cut"`
}

func newGallery() *gallery {
	return &gallery{Sections: []section{}, Cuts: map[string]cut{}, pictures: map[string]*picture{}, painter: png.NewPainter()}
}

func (g *gallery) fill(run *press.Run, words compose.Words) {
	g.digester, g.seen = &draw.Digester{}, map[pageKey]face{}
	for _, part := range run.Drawn.Parts {
		g.Sections = append(g.Sections, g.component(run, part, prose.Plain(words.Name(part.Component))))
	}
	for _, d := range run.Documents {
		if d.Book != nil {
			g.Sections = append(g.Sections, g.book(d))
		}
	}
	for _, d := range run.Documents {
		s := section{Key: "pdf:" + d.PDF.Name(), ID: d.PDF.Name(), Kind: "pdf", Title: prose.Plain(d.Title), Note: prose.Plain(d.Advice)}
		s.Items = g.pages(s.Key, d.Pages)
		g.Sections = append(g.Sections, s)
	}
	g.digester, g.seen = nil, nil
}

func (g *gallery) component(run *press.Run, part *compose.Part, title string) section {
	id, settings := part.ID.Text, run.Settings(part.Component)
	s := section{Key: id, ID: id, Kind: part.Kind.String(), Title: title, Items: make([]item, len(part.Pieces))}
	bleed := float64(settings.Bleed)
	if part.Kind == game.Sheets || part.Kind == game.Board {
		bleed = 0
	}
	parallel.Each(len(s.Items), func(i int) {
		piece := part.Pieces[i]
		it := item{
			Key: itemKey(piece.Subject()), ID: piece.ID, Title: cmp.Or(run.Drawn.PieceName(piece.Card), piece.ID), Copies: piece.Copies,
			Faces: []face{},
		}
		if it.Title == id { // a board or a box, which has no name of its own
			it.Title = s.Title
		}
		if row := piece.Fields.Pos; row.File != "" {
			it.Source = diag.Pos{File: row.File, Tab: row.Tab, Line: row.Line}.String()
		}
		for key, value := range piece.Fields.Entries {
			if text := value.String(); text != "" {
				it.Fields = append(it.Fields, [2]string{key.Text, text})
			}
		}
		var printed reading
		var again diag.List // the press has reported them
		for side, frame := range run.Faces(piece, settings.Mark, &again) {
			if frame != nil {
				printed.read(frame.Items)
				it.Faces = append(it.Faces, g.add(piece.FaceName(side), frame, piece.FaceCut(side), bleed))
			}
		}
		it.Text = printed.String()
		s.Items[i] = it
	})
	return s
}

func (g *gallery) book(d *press.Document) section {
	pages := d.Pages
	if d.Leaves != nil {
		pages = d.Leaves
	}
	s := section{Key: "book:", ID: d.PDF.Name(), Kind: "rulebook", Title: prose.Plain(d.Title)}
	if !d.Book.Of.IsRulebook() {
		s.Key += s.ID
	}
	s.Items = g.pages(s.Key, pages)
	for i, page := range pages {
		var printed reading
		printed.read(page.Items)
		s.Items[i].Text = printed.String()
	}
	return s
}

func (g *gallery) pages(key string, pages []draw.Page) []item {
	items := make([]item, len(pages))
	parallel.Each(len(pages), func(i int) {
		f, ok := g.seen[keyOf(pages[i])]
		if !ok {
			f = g.add("", &draw.Frame{Size: pages[i].Size, Items: pages[i].Items}, layout.Piece{}, 0)
		}
		id := strconv.Itoa(i + 1)
		items[i] = item{Key: key + "/" + id, ID: id, Title: "Page " + id, Faces: []face{f}}
	})
	for i, page := range pages {
		g.seen[keyOf(page)] = items[i].Faces[0]
	}
	return items
}

// add makes a frame available as a picture, under a hash of all that the picture depends on.
func (g *gallery) add(name string, frame *draw.Frame, piece layout.Piece, bleed float64) face {
	p := newPicture(frame, piece.Shape, bleed, g.painter)
	edge := &draw.Frame{Size: frame.Size, Items: []draw.Item{draw.Fill(p.outline, draw.Black), draw.Fill(p.uncut, draw.Black)}}
	f := face{Name: name, Hash: g.digester.Frames(frame, edge), Cut: g.digester.Frames(edge, &draw.Frame{Size: draw.Size{W: piece.Safe}})}
	g.mu.Lock()
	defer g.mu.Unlock()
	if _, known := g.Cuts[f.Cut]; !known {
		g.Cuts[f.Cut] = p.cut(piece.Safe)
	}
	g.pictures[f.Hash] = p
	return f
}
