// Package edit is the editor: a page on this computer on which a game's plain files are changed beside their pictures.
//
// The page asks, or saves, by the routes in routes.go. Each works on a journal.Draft, which holds the files as
// the page saw them, and draws through package live.
package edit

import (
	"context"
	"crypto/rand"
	"errors"
	"net"
	"net/http"
	"net/url"
	"time"

	"playproof/internal/app/live"
	"playproof/internal/load/game"
	"playproof/internal/output"
)

// Order says what the editor opens with.
type Order struct {
	Game game.Source // one on disk; with none, the editor opens at its start page
	// Home is the folder whose games the start page lists, and in which it makes new ones.
	Home string
	// Name and From fill the start page in: a new game's folder, and a bundled game to copy.
	Name, From string
	Sink       output.Sink // the disk
}

// Editor serves the page. It is safe for concurrent use.
type Editor struct {
	order   Order
	token   string // which only the page has, and every request that reads or changes a game must bring
	desks   desks
	dropped dropped
	quit    context.CancelFunc
}

// New makes an editor with a token of its own.
func New(o Order) *Editor {
	e := &Editor{order: o, token: rand.Text()}
	e.desks.sink = o.Sink
	return e
}

// Address is what opens the editor. Whoever has it can change the games.
func (e *Editor) Address(listener net.Listener) string {
	query := url.Values{"token": {e.token}}
	if dir := e.order.Game.Dir(); dir != "" {
		query.Set("game", keyOf(dir))
	}
	return live.Address(listener) + "?" + query.Encode()
}

// Run serves until ctx ends or the page says to quit, and closes the listener.
func (e *Editor) Run(ctx context.Context, listener net.Listener) error {
	ctx, e.quit = context.WithCancel(ctx)
	defer e.quit()
	defer e.desks.close()
	defer e.dropped.keep("")
	web := &http.Server{
		Handler:           e.routes(),
		ReadHeaderTimeout: 10 * time.Second,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	ended := make(chan struct{})
	context.AfterFunc(ctx, func() {
		defer close(ended)
		finish(web)
	})
	if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	<-ended
	return nil
}

// finish lets a save that is under way answer. All other work has ended with its context.
func finish(web *http.Server) {
	const grace = 200 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), grace)
	defer cancel()
	if web.Shutdown(ctx) != nil {
		web.Close()
	}
}
