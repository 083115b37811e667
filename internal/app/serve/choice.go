package serve

import (
	"errors"
	"maps"
	"net/url"
	"strings"

	"playproof/internal/app/live"
	"playproof/internal/diag"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/render/impose"
	"playproof/render/ink"
)

// choice is what the switches select. An empty word stands for the game's own setting.
type choice struct {
	game                 *served
	language, paper, ink string
}

func (s *server) choose(query url.Values) (choice, error) {
	c := choice{language: query.Get("lang"), paper: query.Get("paper"), ink: query.Get("ink")}
	var ids []string
	for _, g := range s.games {
		ids = append(ids, g.ID)
		if c.game == nil && (g.ID == query.Get("game") || query.Get("game") == "") {
			c.game = g
		}
	}
	var errs []error
	if c.game == nil {
		errs = append(errs, diag.Usage.Errorf(diag.Pos{}, "there is no game %q here", query.Get("game")).WithHint(diag.Suggest(query.Get("game"), ids)))
	}
	if strings.EqualFold(strings.TrimSpace(c.language), catalogue.All) {
		errs = append(errs, errors.New("choose one language"))
	} else if c.language != "" {
		errs = append(errs, catalogue.CheckCodes([]string{c.language}))
	}
	if c.paper != "" {
		errs = append(errs, new(impose.Paper).UnmarshalText([]byte(c.paper)))
	}
	if c.ink != "" {
		errs = append(errs, new(ink.Ink).UnmarshalText([]byte(c.ink)))
	}
	return c, errors.Join(errs...)
}

func (c choice) live() live.Choice {
	settings := map[string]string{"paper": c.paper, "ink": c.ink}
	maps.DeleteFunc(settings, func(_, value string) bool { return value == "" })
	flags, _ := game.FlagsOf(settings) // choose has checked them
	return live.Choice{Language: c.language, Flags: flags}
}
