package serve

import (
	"context"
	"errors"
	"slices"

	"playproof/internal/parallel"
)

// sampled is how many pieces tell which backs are shared, before a survey does.
const sampled = 24

// tile is an entry in the gallery, or a back that several share.
type tile struct {
	entry
	Opens    string `json:"opens"`              // the key of an entry
	SharedBy *int   `json:"sharedBy,omitempty"` // of a back; 0 where that is not known yet
}

// layout is a listing as tiles: its shared backs first, each once, and then the entries that were found.
type layout struct {
	*listing
	backs  []tile
	hidden func(back string) bool // whether an entry is shown without that back
}

func (l *listing) layout(ctx context.Context, mode string) (layout, error) {
	laid := layout{listing: l, hidden: func(string) bool { return mode == "none" }}
	deck, isDeck := l.versions[0].(cards)
	if mode != "" || !isDeck || !deck.component.Back.Given() {
		return laid, nil
	}
	shared, err := sharedBacks(ctx, deck)
	if err != nil {
		return laid, err
	}
	// A survey may be of an earlier revision, so it says only where to look. The pictures are of this one.
	hashes := map[string]bool{}
	for _, back := range shared {
		e, err := l.entry(ctx, min(back.row, l.count-1))
		if err != nil {
			return laid, err
		}
		hash := l.backOf(e)
		opens, isUsed := l.firstWith(hash, e.Key)
		if hash != "" && !hashes[hash] && isUsed {
			faces := slices.DeleteFunc(e.Faces, func(f shownFace) bool { return !isBack(l.heading, f.Face) })
			named := label{Key: "back " + l.Key + "/" + hash, Title: "Back"}
			laid.backs = append(laid.backs, tile{entry: entry{label: named, Faces: faces}, Opens: opens, SharedBy: &back.pieces})
		}
		hashes[hash] = true
	}
	laid.hidden = func(back string) bool { return hashes[back] }
	return laid, nil
}

func sharedBacks(ctx context.Context, deck cards) ([]sharedBack, error) {
	count := deck.count()
	if last := deck.slot.surveyed.Load(); last != nil && count > sampled && last.backs[deck.in.Key] != nil {
		return last.backs[deck.in.Key], nil
	}
	pieces, err := deck.proof.Pieces(ctx, deck.in.ID, 0, sampled)
	hashes := make([]string, len(pieces))
	for i, piece := range pieces {
		hashes[i] = backOf(deck.in, piece.Faces)
	}
	shared := sharedAmong(hashes)
	for i := range shared {
		if count > sampled {
			shared[i].pieces = 0
		}
	}
	return shared, err
}

// backOf is the hash of an entry's back in the first language, or "".
func (l *listing) backOf(e entry) string {
	at := slices.IndexFunc(e.Faces, func(f shownFace) bool { return isBack(l.heading, f.Face) })
	if at < 0 {
		return ""
	}
	return e.Faces[at].Hash
}

// firstWith is the key of the first entry with a back that the search finds. Without a search, that is known.
func (l *listing) firstWith(back, known string) (key string, ok bool) {
	if l.found == nil {
		return known, true
	}
	first := l.indexed[0]
	at := slices.IndexFunc(l.found, func(i int) bool { return i < len(first) && first[i].back == back })
	if at < 0 {
		return "", false
	}
	return l.keyAt(l.found[at]), true
}

func (l layout) length() int { return len(l.backs) + l.foundCount() }

// tiles draws those from one place up to another.
func (l layout) tiles(ctx context.Context, from, to int) ([]tile, error) {
	tiles := make([]tile, to-from)
	errs := make([]error, len(tiles))
	parallel.Each(len(tiles), func(i int) { tiles[i], errs[i] = l.tile(ctx, from+i) })
	return tiles, errors.Join(errs...)
}

func (l layout) tile(ctx context.Context, place int) (tile, error) {
	if place < len(l.backs) {
		return l.backs[place], nil
	}
	e, err := l.entry(ctx, l.foundAt(place-len(l.backs)))
	if l.hidden(l.backOf(e)) {
		e.Faces = slices.DeleteFunc(e.Faces, func(f shownFace) bool { return isBack(l.heading, f.Face) })
	}
	return tile{entry: e, Opens: e.Key}, err
}
