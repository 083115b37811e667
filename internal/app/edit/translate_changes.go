package edit

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// change is some words that a text has kept, lost or gained.
type change struct {
	Sign  string `json:"sign"` // "", "-" or "+"
	Words string `json:"words"`
}

func wordChanges(before, after string) (changes []change) {
	asLines := func(text string) string { return strings.Join(strings.Fields(text), "\n") + "\n" }
	add := func(sign, lines string) {
		if lines != "" {
			changes = append(changes, change{sign, strings.Join(strings.Fields(lines), " ")})
		}
	}
	old, at := asLines(before), 0
	for _, edit := range udiff.Lines(old, asLines(after)) {
		add("", old[at:edit.Start])
		add("-", old[edit.Start:edit.End])
		add("+", edit.New)
		at = edit.End
	}
	add("", old[at:])
	return changes
}
