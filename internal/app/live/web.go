package live

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"path"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"playproof/internal/diag"
)

// Listen opens a port that only this computer can reach. Port 0 picks a free one.
func Listen(port int) (net.Listener, error) {
	const inUseOnWindows = syscall.Errno(10048)
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	const hint = "choose another with --port, or let --port 0 pick a free one"
	switch {
	case err == nil:
		return listener, nil
	case errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, inUseOnWindows):
		return nil, diag.Usage.Errorf(diag.Pos{}, "port %d is in use, perhaps by another Playproof", port).WithHint(hint)
	}
	return nil, diag.Usage.Errorf(diag.Pos{}, "cannot listen on port %d: %v", port, err).WithHint(hint)
}

// Address is where a browser finds the page.
func Address(listener net.Listener) string { return fmt.Sprintf("http://%s/", listener.Addr()) }

// policy lets the page run only its own files, and never turn a string into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// Guarded keeps other sites out, whether they call the server directly or point a name of theirs at it.
func Guarded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Referrer-Policy", "no-referrer")
		h.Set("Cache-Control", "no-store")
		// Any port will do, so that a forwarded one works.
		host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
		site := r.Header.Get("Sec-Fetch-Site")
		switch {
		case !slices.Contains([]string{"127.0.0.1", "localhost", "::1"}, host):
			http.Error(w, "Playproof answers only at 127.0.0.1 and localhost.", http.StatusForbidden)
		case r.URL.Path != "/" && (site == "cross-site" || site == "same-site"):
			http.Error(w, "Playproof answers only its own page.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// PageFiles answers GET /page/{file} with one of a page's own files, and any other route with its index.html.
func PageFiles(files fs.FS) http.HandlerFunc {
	// These are stated here because some systems have wrong ones for scripts.
	mediaTypes := map[string]string{
		".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
	}
	return func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(r.PathValue("file"), "index.html")
		content, err := fs.ReadFile(files, "page/"+name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		Send(w, mediaTypes[path.Ext(name)], content)
	}
}

// Send answers with a whole file.
func Send(w http.ResponseWriter, mediaType string, content []byte) {
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Content-Length", strconv.Itoa(len(content)))
	_, _ = w.Write(content) // it fails only when the browser has gone
}

// Refuse answers with an error's message and hint.
func Refuse(w http.ResponseWriter, status int, err error) {
	message := err.Error()
	if fault, ok := errors.AsType[diag.Fault](err); ok && fault.Hint != "" {
		message = fault.Message + "; " + fault.Hint
	}
	http.Error(w, message, status)
}

// Pictures answers GET /picture/{hash}?width=PIXELS with a PNG of one of the games' faces, as it is cut out or with &bleed.
func Pictures(games ...*Game) http.Handler {
	return &pictureRoute{games: games, painting: make(chan struct{}, runtime.GOMAXPROCS(0))}
}

type pictureRoute struct {
	games    []*Game
	painting chan struct{} // holds a token for each picture being painted
}

func (route *pictureRoute) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	width, err := strconv.Atoi(r.FormValue("width"))
	if err != nil || width < 1 {
		http.Error(w, "width must be a number of pixels", http.StatusBadRequest)
		return
	}
	for _, g := range route.games {
		p, ok := g.pictures.find(r.PathValue("hash"))
		if !ok {
			continue
		}
		content, err := route.paint(r, g.pictures, p, width)
		if err != nil {
			Refuse(w, http.StatusInternalServerError, err)
			return
		}
		w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
		Send(w, "image/png", content)
		return
	}
	http.NotFound(w, r)
}

func (route *pictureRoute) paint(r *http.Request, in *gallery, p picture, width int) ([]byte, error) {
	select {
	case route.painting <- struct{}{}:
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
	defer func() { <-route.painting }()
	return p.png(in.painter, width, r.URL.Query().Has("bleed"))
}
