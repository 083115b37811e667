package serve

import (
	"slices"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/press"
)

const mostFaults = 200 // that the page lists; it counts them all

type faults struct {
	Errors   int     `json:"errors"`
	Warnings int     `json:"warnings"`
	Notes    int     `json:"notes"`
	Faults   []fault `json:"faults"` // the gravest first
}

type fault struct {
	diag.Report
	Caret int    `json:"caret,omitempty"`
	Item  string `json:"item,omitempty"` // the key of the piece that it is about
}

// listFaults points at the pieces of a run, which may be nil.
func listFaults(found *diag.List, run *press.Run) faults {
	order := []diag.Severity{diag.Error, diag.Warning, diag.Note}
	reports := found.Reports()
	slices.SortStableFunc(reports, func(a, b diag.Report) int { return slices.Index(order, a.Severity) - slices.Index(order, b.Severity) })
	list := faults{found.Errors(), found.Warnings(), found.Notes(), []fault{}}
	for _, r := range reports[:min(len(reports), mostFaults)] {
		listed := fault{Report: r, Caret: r.Caret}
		if run != nil && isDrawn(run, r.Subject) {
			listed.Item = itemKey(r.Subject)
		}
		list.Faults = append(list.Faults, listed)
	}
	return list
}

func isDrawn(run *press.Run, about diag.Subject) bool {
	for _, part := range run.Drawn.Parts {
		if card := part.Card(about.Piece); card != nil && part.ID.Text == about.Component {
			return slices.ContainsFunc(part.Pieces, func(piece compose.Piece) bool { return piece.Original() == card })
		}
	}
	return false
}
