package edit

import (
	"cmp"
	"path"
	"slices"

	"playproof/internal/app/live"
	"playproof/internal/check"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/game"
	"playproof/internal/source/table"
)

// fault is a diag.Report whose file has its name in the game's folder.
type fault struct {
	diag.Report
	Mend tab `json:"mend,omitempty"`
}

// tab is one of the page's.
type tab string

const (
	cardsTab tab = "cards"
	rulesTab tab = "rules"
	filesTab tab = "files"
)

type gameFaults struct {
	Title    string  `json:"title"`
	Errors   int     `json:"errors"`
	Warnings int     `json:"warnings"`
	Notes    int     `json:"notes"`
	Faults   []fault `json:"faults"`
}

func listFaults(c *call, _ nothing) (listed gameFaults, err error) {
	err = c.look(live.Choice{}, func(p *live.Proof) error {
		found, err := p.Faults(c.ctx)
		if err != nil {
			return err
		}
		g, _, err := p.Game(c.ctx)
		if err != nil {
			return err
		}
		listed = gameFaults{Errors: found.Errors(), Warnings: found.Warnings(), Notes: found.Notes(), Faults: c.faults(g, found)}
		listed.Title, err = c.title(p)
		return err
	})
	return listed, err
}

func (c *call) title(p *live.Proof) (string, error) {
	ready, err := p.Press(c.ctx)
	if ready == nil {
		return c.desk.game.ID, err
	}
	var reported diag.List
	return cmp.Or(prose.Plain(ready.Drawn.Words(&reported).Title()), c.desk.game.ID), nil
}

// faults lists the gravest first. g may be nil.
func (c *call) faults(g *check.Game, found *diag.List) []fault {
	listed := []fault{}
	for _, report := range live.GravestFirst(found) {
		f := fault{Report: report}
		if name := c.desk.nameOf(diag.Pos{File: report.File}); name != "" {
			f.File = name
			f.Mend = mendedIn(g, name, report)
		}
		if f.Mend == "" && report.Subject.Piece != "" {
			f.Mend = cardsTab
		}
		listed = append(listed, f)
	}
	return listed
}

// mendedIn is the tab that shows a fault's place in one of the game's files.
func mendedIn(g *check.Game, name string, report diag.Report) tab {
	switch {
	case g == nil:
	case slices.ContainsFunc(g.Books, func(b *game.Book) bool { return bookFile(b) == name }):
		return rulesTab
	case isAboutCards(g.Component(report.Subject.Component), name, report):
		return cardsTab
	}
	if isText(name) {
		return filesTab
	}
	return ""
}

// isAboutCards reports whether a fault lies in what the table of a component's cards shows. c may be nil.
func isAboutCards(c *game.Component, name string, report diag.Report) bool {
	if c == nil {
		return false
	}
	data := dataOf(c)
	if name == data && table.Is(name) {
		return c.Whole || report.Subject.Piece != ""
	}
	isOwnFile := name == data || path.Dir(name) == data
	isInline := name == game.SpecFile && report.Subject.Field != ""
	return report.Subject.Piece != "" && (isOwnFile || isInline)
}
