package live

import (
	"slices"

	"playproof/internal/diag"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
)

const mostFaults = 200 // that a page lists; it counts them all

// GravestFirst is the faults that a page lists.
func GravestFirst(found *diag.List) []diag.Report {
	order := []diag.Severity{diag.Error, diag.Warning, diag.Note}
	reports := found.Reports()
	slices.SortStableFunc(reports, func(a, b diag.Report) int { return slices.Index(order, a.Severity) - slices.Index(order, b.Severity) })
	return reports[:min(len(reports), mostFaults)]
}

// Languages lists the codes of a game's languages, with its own first.
func Languages(g *game.Game) []string {
	var stray diag.List // such catalogues are no fault of the language that is shown
	codes := []string{g.Tag.String()}
	for _, l := range catalogue.Translated(g, &stray) {
		codes = append(codes, l.Code)
	}
	return codes
}
