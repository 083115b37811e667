package edit

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"io/fs"
	"maps"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"playproof/internal/app/edit/journal"
	"playproof/internal/app/live"
	"playproof/internal/dev/chromium"
	"playproof/internal/load/game"
	"playproof/internal/output"
)

const (
	sampleSpec = `# The harbour game.
format: 1
title: Harbour
rules:
  hand: 3   # cards dealt
  goal: '12'
  dice: [1, 2, 3]
components:
  - id: cards
    data: cards.csv
    template: templates/card.yaml
`
	sampleTemplate = `size: poker
elements:
  - {id: title, box: [6, 6, 50, 10], text: "{{ title }}", font_size: 10}
  - {id: cost, box: [6, 18, 50, 8], text: "Costs {{ cost }} {coin}", font_size: 9}
  - {id: body, box: [6, 54, 50, 12], text: "{{ body }}", font_size: 8}
`
	// The cards are as a European spreadsheet saves them, so that a save which tidies anything is seen.
	sampleCards = "\ufefftitle;cost;body\r\n\"Sailor\";1;Row ashore.\r\nCook;2;\"Feed; then rest.\"\r\nPilot;3;Steer.\r\n"
	sampleRules = "# Harbour\r\n\r\n## Goal\r\n\r\nReach the lighthouse first.\r\n\r\nEach player gets {{ rules.hand }} cards.\r\n"
	ship        = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 4H9L7 8H2Z" fill="teal"/></svg>`
)

// workshop is an editor on a game of its own.
type workshop struct {
	testing.TB
	dir    string
	editor *Editor
	// address opens the editor, and root is that without its query.
	address, root string
	stop          func()
}

func newWorkshop(t testing.TB) *workshop {
	w := &workshop{TB: t, dir: filepath.Join(t.TempDir(), "harbour")}
	w.write("game.yaml", sampleSpec)
	w.write("cards.csv", sampleCards)
	w.write("templates/card.yaml", sampleTemplate)
	w.write("rules.md", sampleRules)
	return w
}

func (w *workshop) must(err error) {
	if w.Helper(); err != nil {
		w.Fatal(err)
	}
}

func (w *workshop) path(name string) string { return filepath.Join(w.dir, filepath.FromSlash(name)) }

// write saves as careful editors do: to a draft, which then takes the file's place.
func (w *workshop) write(name, content string) {
	w.must(os.MkdirAll(filepath.Dir(w.path(name)), 0o777))
	w.must(os.WriteFile(w.path(name+".tmp"), []byte(content), 0o666))
	w.must(os.Rename(w.path(name+".tmp"), w.path(name)))
}

// read gives "" for a file that is not there.
func (w *workshop) read(name string) string {
	content, _ := os.ReadFile(w.path(name))
	return string(content)
}

// replaced is a text with each pair's first, which it must have, replaced once by its second.
func (w *workshop) replaced(text string, pairs ...string) string {
	w.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(text, pairs[i]) {
			w.Fatalf("%q is not in %q", pairs[i], text)
		}
		text = strings.Replace(text, pairs[i], pairs[i+1], 1)
	}
	return text
}

// await waits until a file is as wanted.
func (w *workshop) await(name string, wanted func(content string) bool) {
	w.Helper()
	for start := time.Now(); !wanted(w.read(name)); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > chromium.Patience {
			w.Fatalf("%s never came to be as wanted; it has %q", name, w.read(name))
		}
	}
}

// becomes waits until a file has exactly these bytes.
func (w *workshop) becomes(name, want string) {
	w.Helper()
	w.await(name, func(content string) bool { return content == want })
}

func (w *workshop) gains(name, text string) {
	w.Helper()
	w.await(name, func(content string) bool { return strings.Contains(content, text) })
}

func (w *workshop) has(name, want string) {
	if w.Helper(); w.read(name) != want {
		w.Errorf("%s has\n%q, want\n%q", name, w.read(name), want)
	}
}

// files is all in the game's folder and beside it.
func (w *workshop) files() map[string]string {
	files := map[string]string{}
	home := os.DirFS(filepath.Dir(w.dir))
	w.must(fs.WalkDir(home, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			content, _ := fs.ReadFile(home, name)
			files[name] = string(content)
		}
		return err
	}))
	return files
}

func (w *workshop) unchanged(before map[string]string) {
	if w.Helper(); !maps.Equal(w.files(), before) {
		w.Errorf("the files are now %q", w.files())
	}
}

// start starts the editor on the game or, if it was stopped, a new one on the same port.
func (w *workshop) start() *workshop {
	listener, err := live.Listen(0)
	if w.root != "" {
		listener.Close()
		listener, err = net.Listen("tcp", strings.TrimPrefix(w.root, "http://"))
	}
	w.must(err)
	w.editor = New(Order{Game: game.OnDisk("harbour", w.dir), Home: filepath.Dir(w.dir), Sink: &output.Disk{}})
	w.address = w.editor.Address(listener)
	w.root = strings.TrimSuffix(live.Address(listener), "/")
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error, 1)
	go func(e *Editor) {
		done <- e.Run(ctx, listener)
		close(done)
	}(w.editor)
	w.stop = func() {
		cancel()
		w.must(<-done)
	}
	w.Cleanup(w.stop)
	return w
}

// post sends a route of the game as the page would, but for the headers given.
func (w *workshop) post(route string, body any, headers ...string) (status int, content []byte) {
	w.Helper()
	if !strings.HasPrefix(route, "/") {
		route = "/game/" + keyOf(w.dir) + "/" + route
	}
	encoded, err := json.Marshal(body)
	w.must(err)
	request, err := http.NewRequest(http.MethodPost, w.root+route, bytes.NewReader(encoded))
	w.must(err)
	request.Header.Set("Playproof-Token", w.editor.token)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	w.must(err)
	defer response.Body.Close()
	content, err = io.ReadAll(response.Body)
	w.must(err)
	return response.StatusCode, content
}

type with = map[string]any

// ask calls a route, which must not refuse.
func ask[T any](w *workshop, route string, order with) T {
	w.Helper()
	result, _ := askSeeing[T](w, route, order)
	return result
}

func askSeeing[T any](w *workshop, route string, order with) (T, journal.Seen) {
	w.Helper()
	status, content := w.post(route, with{"with": order})
	if status != http.StatusOK {
		w.Fatalf("%s: %d %s", route, status, content)
	}
	var got answer[T]
	w.must(json.Unmarshal(content, &got))
	return got.Result, got.Seen
}

// refuses checks that a route says why it does nothing, and does nothing.
func (w *workshop) refuses(route string, order with, why string) {
	w.Helper()
	before := w.files()
	if status, content := w.post(route, with{"with": order}); !strings.Contains(string(content), why) {
		w.Errorf("%s %v: got %d %s, want a refusal with %q", route, order, status, content, why)
	}
	w.unchanged(before)
}
