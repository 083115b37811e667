package serve

import (
	"cmp"
	"context"

	"playproof/internal/app/live"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/catalogue"
	"playproof/render/impose"
	"playproof/render/ink"
)

// about is a game's title, and the settings and options of its switches.
type about struct {
	Game      string   `json:"game"`
	Title     string   `json:"title"`
	Bundled   bool     `json:"bundled"` // so it has no files to edit
	Language  string   `json:"language"`
	Paper     string   `json:"paper"`
	Ink       string   `json:"ink"`
	Languages []string `json:"languages"` // the source first
	Papers    []option `json:"papers"`
	Inks      []string `json:"inks"`
}

type option struct {
	Value string `json:"value"`
	Title string `json:"title"`
}

// describe fills in what the switches leave to the game.
func describe(ctx context.Context, c choice, p *live.Proof) (about, error) {
	a := about{
		Game: c.game.ID, Title: c.game.ID, Bundled: c.game.Dir() == "",
		Language: c.language, Paper: c.paper, Ink: c.ink, Languages: []string{}, Inks: ink.Color.Choices(),
	}
	for i, name := range impose.A4.Choices() {
		a.Papers = append(a.Papers, option{name, impose.Paper(i).Title()})
	}
	g, _, err := p.Game(ctx)
	if g == nil {
		return a, err
	}
	a.Title = cmp.Or(g.Title.Text, a.Title)
	a.Languages = append(live.Languages(g.Game), catalogue.Pseudo)
	a.Language = cmp.Or(a.Language, a.Languages[0])
	a.Ink = cmp.Or(a.Ink, g.Print.Ink.String())
	if len(g.Print.Paper) > 0 {
		a.Paper = cmp.Or(a.Paper, g.Print.Paper[0].String())
	}
	a.Paper = cmp.Or(a.Paper, impose.A4.String())
	on, err := p.Press(ctx)
	if on != nil {
		a.Title = cmp.Or(prose.Plain(on.Drawn.Words(&diag.List{}).Title()), a.Title)
	}
	return a, err
}
