package serve

import (
	"playproof/internal/app/live"
	"playproof/internal/compose"
	"playproof/internal/parallel"
	"playproof/internal/press"
)

// gallery describes all that there is to look at, for /view. Nothing is painted until it is asked for.
type gallery struct {
	Sections []section           `json:"sections"`
	Cuts     map[string]live.Cut `json:"cuts"` // few, so faces name them

	held []live.Face // so that they can be painted
}

type section struct {
	heading
	Items []item `json:"items"`
}

type item struct {
	label
	Text  string `json:"text,omitempty"` // as printed
	Faces []face `json:"faces"`
}

type face struct {
	Name string `json:"name,omitempty"`
	Hash string `json:"hash"`
	Cut  string `json:"cut"`
}

func newGallery() *gallery { return &gallery{Sections: []section{}, Cuts: map[string]live.Cut{}} }

func (g *gallery) fill(p *live.Proof, run *press.Run) {
	for _, part := range run.Drawn.Parts {
		s := section{componentHeading(run.Drawn, part.Component), []item{}}
		for i, faces := range facesOf(p, run, part) {
			card := part.Pieces[i].Card
			l := cardLabel(run.Drawn, card, s.heading).with(card, typed)
			s.Items = append(s.Items, item{l, live.Text(faces...), g.add(faces...)})
		}
		g.Sections = append(g.Sections, s)
	}
	for _, d := range run.Documents {
		if d.Book != nil {
			book := p.Book(d)
			g.addPages(bookHeading(book), book.Pages)
		}
	}
	for _, d := range run.Documents {
		g.addPages(pdfHeading(d), p.Pages(d.Pages))
	}
}

// facesOf has the faces of each of a part's Pieces.
func facesOf(p *live.Proof, run *press.Run, part *compose.Part) [][]live.Face {
	faces := make([][]live.Face, len(part.Pieces))
	parallel.Each(len(faces), func(i int) { faces[i] = p.Faces(run, part.Pieces[i]) })
	return faces
}

// facesByRow has the faces of each of a part's Cards, with those of all its numbered copies.
func facesByRow(p *live.Proof, run *press.Run, part *compose.Part) [][]live.Face {
	rows := make([][]live.Face, len(part.Cards))
	for i, faces := range facesOf(p, run, part) {
		row := part.Pieces[i].Number - 1
		rows[row] = append(rows[row], faces...)
	}
	return rows
}

func (g *gallery) addPages(h heading, pages []live.Face) {
	s := section{h, make([]item, len(pages))}
	for i, page := range pages {
		s.Items[i] = item{label: pageLabel(h, i), Faces: g.add(page)}
		if h.Kind == bookKind {
			s.Items[i].Text = live.Text(page)
		}
	}
	g.Sections = append(g.Sections, s)
}

func (g *gallery) add(of ...live.Face) (faces []face) {
	g.held = append(g.held, of...)
	for _, f := range of {
		g.Cuts[f.Cut.Key] = f.Cut
		faces = append(faces, face{Name: f.Name, Hash: f.Hash, Cut: f.Cut.Key})
	}
	return faces
}
