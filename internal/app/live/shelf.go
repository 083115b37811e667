package live

import (
	"bytes"
	"maps"
	"reflect"
	"slices"

	"playproof/internal/load/game"
)

// Choice is how a game is to be printed. Its zero value leaves all to the game. Of several papers, the first is taken.
type Choice struct {
	Language string // one code, or "" for the language that the game is written in
	Flags    game.Flags
}

// Drafts are files' contents by their paths in the game. They stand in for those on disk, which need not exist.
type Drafts map[string][]byte

// How many proofs of one revision stay, which bounds the memory.
const (
	mostChoices = 4
	mostDrafted = 2
)

// shelf keeps the proofs that were asked for last, the most recent first. Typing pushes out none of the saved game's.
type shelf struct{ saved, drafted []*Proof }

func (s *shelf) take(choice Choice, drafts Drafts, create func() *Proof) *Proof {
	row, most := &s.saved, mostChoices
	if len(drafts) > 0 {
		row, most = &s.drafted, mostDrafted
	}
	at := slices.IndexFunc(*row, func(p *Proof) bool {
		return reflect.DeepEqual(p.choice, choice) && maps.EqualFunc(p.drafts, drafts, bytes.Equal)
	})
	var taken *Proof
	if at < 0 {
		taken = create()
	} else {
		taken = (*row)[at]
		*row = slices.Delete(*row, at, at+1)
	}
	*row = append([]*Proof{taken}, (*row)[:min(len(*row), most-1)]...)
	return taken
}
