// Package serve is the live preview: a page on this computer that shows games as they would print,
// and follows their files.
package serve

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"playproof/internal/app/live"
	"playproof/internal/load/game"
)

type server struct {
	games []*served
	shelf shelf
}

// served is a game, with what there is to fall back on while it has errors.
type served struct {
	*live.Game
	sound atomic.Pointer[live.Proof] // the last that was Sound, in any choice
	good  atomic.Pointer[live.Proof] // the last that /view found without any error
}

// Run serves the games until ctx ends, and closes the listener.
func Run(ctx context.Context, listener net.Listener, sources []game.Source) error {
	s := &server{}
	for _, source := range sources {
		g := live.Open(source)
		defer g.Close()
		s.games = append(s.games, &served{Game: g})
	}
	web := &http.Server{Handler: live.Guarded(s.routes()), ReadHeaderTimeout: 10 * time.Second}
	release := context.AfterFunc(ctx, func() { web.Close() }) // nothing is written, so there is nothing to finish
	defer release()
	if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
