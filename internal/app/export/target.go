package export

import (
	"playproof/internal/diag"
	"playproof/internal/load/game"
)

// Target is what an export is for.
type Target struct {
	Name    string
	Summary string   // its line in the command's help
	Flags   []string // those that it takes of the flags that not every target does
	Refuses []string // those that it does not take of the rest
	OfBuild bool     // whether it follows the PDFs of build, and so takes that command's flags and its names for --only

	draws      game.PDFKind    // what has to be drawn, unless the order names a component
	plan       func(*exporter) // adds its files to the index, and reports its faults
	forScreens bool            // it holds all languages unless some are chosen, in full colour
	nothing    string          // the hint for a game of which it makes no file
}

// Targets are all of them, in the order of the help.
func Targets() []Target {
	return []Target{
		pngTarget(),
		htmlTarget(),
		ttsTarget(),
		tgcTarget(),
		mpcTarget(),
		pressTarget(),
		cutTarget(),
	}
}

// TargetNames are the words for --to.
func TargetNames() (names []string) {
	for _, target := range Targets() {
		names = append(names, target.Name)
	}
	return names
}

// TargetNamed finds a target by its name, in any letter case.
func TargetNamed(word string) (Target, error) {
	var i int
	err := diag.Choose(&i, "target", []byte(word), TargetNames())
	return Targets()[i], err
}
