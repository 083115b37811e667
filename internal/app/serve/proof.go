package serve

import (
	"cmp"
	"context"

	"playproof/internal/app/live"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/internal/press"
	"playproof/render/impose"
)

// proof is one revision of a game, planned as build would plan it. It never changes.
type proof struct {
	revision int
	run      *press.Run // nil where nothing could be drawn
	about    about
	gallery  *gallery
	faults   faults
}

// about is a game's title and the settings of its switches.
type about struct {
	Game      string   `json:"game"`
	Title     string   `json:"title"`
	Bundled   bool     `json:"bundled"` // so it has no files to edit
	Language  string   `json:"language"`
	Paper     string   `json:"paper"`
	Ink       string   `json:"ink"`
	Languages []string `json:"languages"` // the source first
}

func (p *proof) good() bool { return p.run != nil && p.faults.Errors == 0 }

func newProof(ctx context.Context, c choice, from *live.Proof) (*proof, error) {
	p := &proof{revision: from.Revision(), gallery: newGallery(), about: about{
		Game: c.game.ID, Title: c.game.ID, Bundled: c.game.Dir() == "",
		Language: c.language, Paper: c.paper, Ink: c.ink, Languages: []string{},
	}}
	found, err := from.Faults(ctx)
	if err != nil {
		return nil, err
	}
	// These came with the faults.
	g, _, _ := from.Game(ctx)
	p.run, _ = from.Run(ctx)
	if g != nil {
		p.describe(g.Game)
	}
	if p.run != nil {
		words := p.run.Drawn.Words(&diag.List{})
		p.about.Title = cmp.Or(prose.Plain(words.Title()), p.about.Title)
		err = p.gallery.fill(ctx, from, p.run, words)
	}
	p.faults = listFaults(found, p.gallery.Sections)
	return p, err
}

// describe fills in what the switches leave to the game.
func (p *proof) describe(g *game.Game) {
	a := &p.about
	a.Title = cmp.Or(g.Title.Text, a.Title)
	a.Languages = languagesOf(g)
	a.Language = cmp.Or(a.Language, a.Languages[0])
	a.Ink = cmp.Or(a.Ink, g.Print.Ink.String())
	if len(g.Print.Paper) > 0 {
		a.Paper = cmp.Or(a.Paper, g.Print.Paper[0].String())
	}
	a.Paper = cmp.Or(a.Paper, impose.A4.String())
}

func languagesOf(g *game.Game) []string {
	var stray diag.List // such catalogues are no fault of the language that is shown
	codes := []string{g.Tag.String()}
	for _, l := range catalogue.Translated(g, &stray) {
		codes = append(codes, l.Code)
	}
	return append(codes, catalogue.Pseudo)
}
