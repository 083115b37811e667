package serve

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"reflect"

	"playproof/internal/app/live"
	"playproof/internal/load/game"
	"playproof/internal/output"
)

//go:embed page
var pageFiles embed.FS

// routes has none that reads a file of the game: all that leaves is drawn or described by us.
func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", live.PageFiles(pageFiles))
	mux.HandleFunc("GET /page/{file}", live.PageFiles(pageFiles))
	mux.HandleFunc("GET /events", s.sendEvents)
	mux.HandleFunc("GET /view", s.sendView)
	mux.Handle("GET /picture/{hash}", live.Pictures(s.games...))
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

func (s *server) sendView(w http.ResponseWriter, r *http.Request) {
	c, err := s.choose(r.URL.Query())
	if err != nil {
		live.Refuse(w, http.StatusBadRequest, err)
		return
	}
	latest, shown, err := s.shelf.proofs(r.Context(), c)
	if err != nil {
		live.Refuse(w, http.StatusServiceUnavailable, err)
		return
	}
	content, err := json.Marshal(viewOf(latest, shown))
	if err != nil {
		live.Refuse(w, http.StatusInternalServerError, err)
		return
	}
	live.Send(w, "application/json", content)
}

func (s *server) sendPDF(w http.ResponseWriter, r *http.Request) {
	c, err := s.choose(r.URL.Query())
	if err != nil {
		live.Refuse(w, http.StatusBadRequest, err)
		return
	}
	latest, _, err := s.shelf.proofs(r.Context(), c)
	if err != nil {
		live.Refuse(w, http.StatusServiceUnavailable, err)
		return
	}
	if !latest.good() {
		http.Error(w, "The game has errors, so nothing is printed until they are fixed.", http.StatusConflict)
		return
	}
	run := latest.run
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
	name := fmt.Sprintf("%s-%s-%s", c.game.ID, run.Folder(), document.PDF.File())
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	live.Send(w, "application/pdf", file.Bytes())
}
