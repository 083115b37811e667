package translate

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/internal/source/po"
)

// Progress counts entries by their state.
type Progress struct {
	Total      int `json:"total"`
	Translated int `json:"translated"`
	Fuzzy      int `json:"fuzzy"`
	Missing    int `json:"missing"`
	Faulty     int `json:"faulty"` // placeholders or icons differ from the source's
}

func (p *Progress) count(s catalogue.State) {
	p.Total++
	switch s {
	case catalogue.Done:
		p.Translated++
	case catalogue.Fuzzy:
		p.Fuzzy++
	case catalogue.Missing:
		p.Missing++
	case catalogue.Faulty:
		p.Faulty++
	}
}

// ComponentProgress is the progress of one component. A text that several print counts in each.
type ComponentProgress struct {
	ID string `json:"id"`
	Progress
}

// Status is how far the translation of one game into one language has come.
type Status struct {
	Game     string `json:"game"`
	Language string `json:"language"`
	File     string `json:"file"`
	Progress
	Obsolete   int                 `json:"obsolete"`
	Components []ComponentProgress `json:"components"`
	Outdated   bool                `json:"outdated"` // the file lags behind the game; the figures are as after an update
	Written    bool                `json:"written"`
}

func statusOf(g *game.Game, c *catalogue.Catalogue, messages []message, order []string) Status {
	s := Status{Game: g.ID, Language: c.Code, File: g.Folder.Name(c.Path())}
	for _, id := range order {
		s.Components = append(s.Components, ComponentProgress{ID: id})
	}
	ownPlaces := map[po.Key][]po.Key{} // an empty entry for a place is not missing
	for _, e := range c.File.Entries {
		if catalogue.IsPlace(e.Key) && !e.Obsolete && e.Translation() != "" {
			text := po.Key{ID: e.ID}
			ownPlaces[text] = append(ownPlaces[text], e.Key)
		}
	}
	for _, m := range messages {
		for _, key := range append([]po.Key{m.key}, ownPlaces[m.key]...) {
			state := c.State(key, m.passage())
			s.count(state)
			for _, part := range m.parts() {
				s.Components[slices.Index(order, part)].count(state)
			}
		}
	}
	s.Components = slices.DeleteFunc(s.Components, func(p ComponentProgress) bool { return p.Total == 0 })
	for _, e := range c.File.Entries {
		if e.Obsolete {
			s.Obsolete++
		}
	}
	return s
}

func (p Progress) percent() int { return 100 * p.Translated / cmp.Or(p.Total, 1) }

// Summary is the status on one line.
func (s Status) Summary() string {
	line := fmt.Sprintf("%s: %d of %d translated (%d%%), %d fuzzy, %d missing", s.File, s.Translated, s.Total, s.percent(), s.Fuzzy, s.Missing)
	if s.Faulty > 0 {
		line += fmt.Sprintf(", %d with wrong placeholders (playproof check --lang %s shows them)", s.Faulty, s.Language)
	}
	return line
}

// Print writes the status with a row for each component.
func (s Status) Print(w io.Writer) {
	fmt.Fprintln(w, s.Summary())
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, p := range s.Components {
		fmt.Fprintf(table, "  %s\t%d/%d\t%d%%\t%d fuzzy\t%d missing\n", p.ID, p.Translated, p.Total, p.percent(), p.Fuzzy, p.Missing)
	}
	table.Flush()
	if s.Outdated {
		fmt.Fprintln(w, "  the file lags behind the game: run translate without --status")
	}
}
