package serve

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"reflect"

	"playproof/internal/app/live"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/press"
)

//go:embed page
var pageFiles embed.FS

// routes has none that reads a file of the game: all that leaves is drawn or described by us.
// /view has all of a game at once, for programs. The page asks for a /window on it, and then for the /survey of the rest.
func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", live.PageFiles(pageFiles))
	mux.HandleFunc("GET /page/{file}", live.PageFiles(pageFiles))
	mux.HandleFunc("GET /events", s.sendEvents)
	mux.HandleFunc("GET /view", s.sendView)
	mux.HandleFunc("GET /window", s.sendWindow)
	mux.HandleFunc("GET /survey", s.sendSurvey)
	var games []*live.Game
	for _, g := range s.games {
		games = append(games, g.Game)
	}
	mux.Handle("GET /picture/{hash}", live.Pictures(games...))
	mux.HandleFunc("GET /pdf/{id}", s.sendPDF)
	return mux
}

// sendEvents streams every game's revision: at once, and after each save.
func (s *server) sendEvents(w http.ResponseWriter, r *http.Request) {
	type entry struct {
		ID       string `json:"id"`
		Revision int    `json:"revision"`
	}
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		wakers := []reflect.SelectCase{receiving(r.Context().Done())}
		entries := make([]entry, len(s.games))
		for i, g := range s.games {
			revision, next := g.Revision()
			entries[i] = entry{g.ID, revision}
			wakers = append(wakers, receiving(next))
		}
		line, _ := json.Marshal(entries) // strings and numbers cannot fail
		fmt.Fprintf(w, "retry: 1000\ndata: %s\n\n", line)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		if woken, _, _ := reflect.Select(wakers); woken == 0 {
			return
		}
	}
}

func receiving(from <-chan struct{}) reflect.SelectCase {
	return reflect.SelectCase{Dir: reflect.SelectRecv, Chan: reflect.ValueOf(from)}
}

// answer sends as JSON what work makes of the game as it stands, in the request's choice.
func answer[T any](s *server, w http.ResponseWriter, r *http.Request, work func(*slot, context.Context, *live.Proof) (T, error)) {
	result, ok := look(s, w, r, work)
	if !ok {
		return
	}
	content, err := json.Marshal(result)
	if err != nil {
		live.Refuse(w, http.StatusInternalServerError, err)
		return
	}
	live.Send(w, "application/json", content)
}

// look is answer without the sending. It fails once it has refused the request.
func look[T any](s *server, w http.ResponseWriter, r *http.Request, work func(*slot, context.Context, *live.Proof) (T, error)) (result T, ok bool) {
	c, err := s.choose(r.URL.Query())
	if err != nil {
		live.Refuse(w, http.StatusBadRequest, err)
		return result, false
	}
	slot := s.shelf.take(c)
	err = c.game.Look(c.live(), nil, func(p *live.Proof) (err error) {
		result, err = work(slot, r.Context(), p)
		return err
	})
	if err != nil {
		live.Refuse(w, http.StatusServiceUnavailable, err)
	}
	return result, err == nil
}

func (s *server) sendView(w http.ResponseWriter, r *http.Request) { answer(s, w, r, (*slot).view) }

func (s *server) sendSurvey(w http.ResponseWriter, r *http.Request) { answer(s, w, r, (*slot).survey) }

func (s *server) sendWindow(w http.ResponseWriter, r *http.Request) {
	asked, err := s.readAsked(r.URL.Query())
	if err != nil {
		live.Refuse(w, http.StatusBadRequest, err)
		return
	}
	answer(s, w, r, func(in *slot, ctx context.Context, p *live.Proof) (*window, error) { return in.window(ctx, p, asked) })
}

func (s *server) sendPDF(w http.ResponseWriter, r *http.Request) {
	run, ok := look(s, w, r, func(_ *slot, ctx context.Context, p *live.Proof) (*press.Run, error) { return printable(ctx, p) })
	if !ok {
		return
	}
	if run == nil {
		http.Error(w, "The game has errors, so nothing is printed until they are fixed.", http.StatusConflict)
		return
	}
	document := run.Document(game.PDFNamed(r.PathValue("id")))
	if document == nil {
		http.NotFound(w, r)
		return
	}
	var file bytes.Buffer
	if err := output.PDF.Write(output.Until(r.Context(), &file), document.Write); err != nil {
		live.Refuse(w, http.StatusInternalServerError, err)
		return
	}
	name := fmt.Sprintf("%s-%s-%s", run.Game.ID, run.Folder(), document.PDF.File())
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	live.Send(w, "application/pdf", file.Bytes())
}

// printable is the proof's run, or nil if it has errors.
func printable(ctx context.Context, p *live.Proof) (*press.Run, error) {
	faults, err := p.Faults(ctx)
	if err != nil || faults.Errors() > 0 {
		return nil, err
	}
	return p.Run(ctx)
}
