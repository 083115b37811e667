package serve

import (
	"slices"

	"playproof/internal/app/live"
	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/press"
)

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
	list := faults{found.Errors(), found.Warnings(), found.Notes(), []fault{}}
	for _, r := range live.GravestFirst(found) {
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
