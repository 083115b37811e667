// Package live is a game while it is worked on. It follows the game's folder, and works out as much of
// each revision as someone looks at. The preview and the editor both stand on it. It writes nothing.
package live

import (
	"context"
	"errors"
	"sync"

	"playproof/internal/compose"
	"playproof/internal/load/game"
)

// ErrOutdated ends the work on a proof once its game has been saved again.
var ErrOutdated = errors.New("the game has been saved since")

// Game is a game's files through all their revisions. It is safe for concurrent use.
type Game struct {
	game.Source

	ctx      context.Context // until Close
	stop     context.CancelFunc
	watching sync.WaitGroup
	loads    game.Cache
	faces    compose.Memory
	hashes   *hashes
	pictures *gallery

	mu        sync.Mutex
	revision  *revision
	shelf     shelf
	announced announced
}

// revision is the time from one save to the next.
type revision struct {
	number  int
	trouble error           // why saves may go unseen
	ctx     context.Context // ends with it
	end     context.CancelCauseFunc
	next    chan struct{}
}

// Open starts to follow a game. Close it to stop that, and all work on its proofs.
func Open(source game.Source) *Game {
	g := newGame(source)
	if source.Dir() == "" {
		g.begin(0, nil)
		return g
	}
	w := newWatcher(source.Dir())
	g.begin(1, w.trouble)
	g.watching.Go(func() {
		w.run(g.ctx, func(paths []string) { g.changed(paths, w.trouble) })
	})
	return g
}

func newGame(source game.Source) *Game {
	g := &Game{Source: source, hashes: &hashes{}, pictures: newGallery(), announced: announced{}}
	g.ctx, g.stop = context.WithCancel(context.Background())
	return g
}

// Close stops following the game.
func (g *Game) Close() {
	g.stop()
	g.watching.Wait()
}

// Revision counts the saves. next is closed by the following one.
func (g *Game) Revision() (number int, next <-chan struct{}) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.revision.number, g.revision.next
}

// Saved starts a revision at once, for files that the caller has written or removed, by their paths in the game.
// When the watcher hears of the same save, it starts no other.
func (g *Game) Saved(paths ...string) (revision int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.announced.add(g.Files, paths)
	g.advance(g.revision.trouble)
	return g.revision.number
}

// changed is told by the watcher. paths is nil where it cannot say which.
func (g *Game) changed(paths []string, trouble error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.announced.covers(g.Files, paths) {
		clear(g.announced)
		g.advance(trouble)
	}
}

func (g *Game) advance(trouble error) {
	last := g.revision
	g.begin(last.number+1, trouble)
	g.shelf = shelf{}
	last.end(ErrOutdated)
	close(last.next)
}

func (g *Game) begin(number int, trouble error) {
	r := &revision{number: number, trouble: trouble, next: make(chan struct{})}
	r.ctx, r.end = context.WithCancelCause(g.ctx)
	g.revision = r
}

// Look calls see with the proof of the game as it stands, and again with the next one for as long as see fails with ErrOutdated.
// drafts may be nil, and must not be changed afterwards.
func (g *Game) Look(choice Choice, drafts Drafts, see func(*Proof) error) error {
	for {
		err := see(g.Proof(choice, drafts))
		if !errors.Is(err, ErrOutdated) {
			return err
		}
	}
}

// Proof is the game as it stands, with the drafts in place of its files. It costs nothing until it is asked for a part.
func (g *Game) Proof(choice Choice, drafts Drafts) *Proof {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.shelf.take(choice, drafts, func() *Proof { return newProof(g, g.revision, choice, drafts) })
}
