package live

import (
	"maps"
	"sync"
	"weak"

	"playproof/render/png"
)

// mostLent is how many of the latest pictures stay though nobody holds their Face, since a page asks for them afterwards.
const mostLent = 1024

// gallery finds a game's pictures by their hashes.
type gallery struct {
	painter *png.Painter

	mu      sync.Mutex
	byHash  map[string]weak.Pointer[picture]
	sweepAt int // the size of byHash at which those that have gone are taken out
	lent    [mostLent]*picture
	turn    int // in lent
}

func newGallery() *gallery {
	return &gallery{painter: png.NewPainter(), byHash: map[string]weak.Pointer[picture]{}}
}

// hang adds a picture, and gives the one to hold: an earlier one with that hash, if there is any.
func (g *gallery) hang(hash string, p *picture) *picture {
	g.mu.Lock()
	defer g.mu.Unlock()
	if earlier := g.byHash[hash].Value(); earlier != nil {
		*earlier = *p // whose art may come from a file that has since been renamed
		p = earlier
	}
	g.byHash[hash] = weak.Make(p)
	g.lent[g.turn] = p
	g.turn = (g.turn + 1) % mostLent
	if len(g.byHash) > g.sweepAt {
		maps.DeleteFunc(g.byHash, func(_ string, held weak.Pointer[picture]) bool { return held.Value() == nil })
		g.sweepAt = 2*len(g.byHash) + mostLent
	}
	return p
}

func (g *gallery) find(hash string) (picture, bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if p := g.byHash[hash].Value(); p != nil {
		return *p, true
	}
	return picture{}, false
}
