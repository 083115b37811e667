package serve

import (
	"slices"

	"playproof/internal/app/live"
	"playproof/internal/load/game"
)

// sharedBack is a back that several pieces of a component have.
type sharedBack struct {
	row    int // of the first
	pieces int // 0 where they have not all been counted
}

// isBack is false for a box's panel of that name.
func isBack(in heading, f live.Face) bool { return f.Name == "back" && in.Kind != game.Box.String() }

// backOf is the hash of a piece's back, or "".
func backOf(in heading, faces []live.Face) string {
	at := slices.IndexFunc(faces, func(f live.Face) bool { return isBack(in, f) })
	if at < 0 {
		return ""
	}
	return faces[at].Hash
}

// sharedAmong takes the backOf each row.
func sharedAmong(hashes []string) (shared []sharedBack) {
	places := map[string]int{}
	for row, hash := range hashes {
		if hash == "" {
			continue
		}
		if _, seen := places[hash]; !seen {
			places[hash] = len(shared)
			shared = append(shared, sharedBack{row: row})
		}
		shared[places[hash]].pieces++
	}
	return slices.DeleteFunc(shared, func(back sharedBack) bool { return back.pieces < 2 })
}
