package serve

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"playproof/internal/app/live"
	"playproof/internal/load/game"
)

// patience is how long a test waits for what should come at once, on a busy machine.
const patience = 30 * time.Second

const sampleSpec = `format: 1
title: Harbour
components:
  - id: cards
    data: cards.csv
    unused: [crew]
    template: templates/card.yaml
    back: {size: poker, safe: 5, elements: [{box: [0, 0, 63.5, 88.9], fill: navy}]}
  - id: coins
    kind: tokens
    cards: [{id: gold}]
    template: {size: [20, 20], shape: circle, elements: [{box: [0, 0, 20, 20], fill: red}]}
`

const sampleTemplate = `size: poker
elements:
  - {box: [6, 6, 50, 16], text: "{{ title }}", font_size: 10}
  - {box: [6, 24, 50, 8], text: "Costs {{ cost * 100 }} ducats", font_size: 9}
  - {box: [20, 32, 20, 20], icon: ship}
  - {box: [6, 54, 50, 28], text: "{{ body }}", font_size: 8}
`

const ship = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 4H9L7 8H2Z" fill="%s"/></svg>`

// preview is a server on a game of its own.
type preview struct {
	testing.TB
	dir, address string
	events       *bufio.Scanner
}

// newSample writes a game with cards named "Sailor 1" and so on.
func newSample(t testing.TB, cards int) *preview {
	p := &preview{TB: t, dir: filepath.Join(t.TempDir(), "harbour")}
	rows := "title,cost,crew,body\n"
	for i := 1; i <= cards; i++ {
		rows += fmt.Sprintf("Sailor %d,%d,crew-%d,\"**At dawn:** pay %d {coin} and move %d ships. Then your rivals may trade {star} from the market.\"\n", i, i%7, i%3, i%5, i)
	}
	p.write("game.yaml", sampleSpec)
	p.write("cards.csv", rows)
	p.write("templates/card.yaml", sampleTemplate)
	p.write("art/ship.svg", fmt.Sprintf(ship, "teal"))
	p.write("rules.md", "# Harbour\n\n## Goal\n\nReach the lighthouse first.\n")
	return p
}

func (p *preview) must(err error) {
	if p.Helper(); err != nil {
		p.Fatal(err)
	}
}

func (p *preview) path(name string) string { return filepath.Join(p.dir, filepath.FromSlash(name)) }

func (p *preview) source() game.Source { return game.OnDisk("harbour", p.dir) }

func (p *preview) write(name, content string) {
	p.must(os.MkdirAll(filepath.Dir(p.path(name)), 0o777))
	p.must(os.WriteFile(p.path(name), []byte(content), 0o666))
}

// edit saves as careful editors do: to a draft, which then takes the file's place.
func (p *preview) edit(name, from, to string) {
	p.Helper()
	content, err := os.ReadFile(p.path(name))
	if p.must(err); !strings.Contains(string(content), from) {
		p.Fatalf("%s does not hold %q", name, from)
	}
	p.write(name+".tmp", strings.Replace(string(content), from, to, 1))
	p.must(os.Rename(p.path(name+".tmp"), p.path(name)))
}

// start serves the sample, and any other games after it.
func (p *preview) start(others ...game.Source) *preview {
	listener, err := live.Listen(0)
	p.must(err)
	p.address = strings.TrimSuffix(live.Address(listener), "/")
	done := make(chan error)
	go func() { done <- Run(p.Context(), listener, append([]game.Source{p.source()}, others...)) }()
	ctx, cancel := context.WithCancel(context.WithoutCancel(p.Context()))
	p.Cleanup(func() {
		p.must(<-done) // with the stream of events still open
		cancel()
	})
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, p.address+"/events", nil)
	p.must(err)
	response, err := http.DefaultClient.Do(request)
	p.must(err)
	p.events = bufio.NewScanner(response.Body)
	p.awaitEvent()
	return p
}

func (p *preview) awaitEvent() {
	p.Helper()
	heard := make(chan bool, 1)
	go func() {
		for p.events.Scan() && !strings.HasPrefix(p.events.Text(), "data:") {
		}
		heard <- true
	}()
	select {
	case <-heard:
	case <-time.After(patience):
		p.Fatal("the server did not tell of the save")
	}
}

func (p *preview) get(path string, headers ...string) (*http.Response, []byte) {
	request, err := http.NewRequest(http.MethodGet, p.address+path, nil)
	p.must(err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	p.must(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	p.must(err)
	return response, body
}

func (p *preview) view(query string) view {
	p.Helper()
	v := view{gallery: &gallery{}}
	response, body := p.get("/view?" + query)
	if response.StatusCode != http.StatusOK {
		p.Fatalf("%s: %s", response.Status, body)
	}
	p.must(json.Unmarshal(body, &v))
	return v
}

// await looks at the game after each event, as the page does, until it is as wanted.
func (p *preview) await(wanted func(view) bool) view {
	p.Helper()
	for {
		p.awaitEvent()
		if v := p.view(""); wanted(v) {
			return v
		}
	}
}

// front is the hash of a card's front.
func (v view) front(card int) string { return v.Sections[0].Items[card].Faces[0].Hash }

// awaitNewFront waits until a card looks different, with no errors.
func (p *preview) awaitNewFront(before view, card int) view {
	p.Helper()
	return p.await(func(v view) bool { return v.Errors == 0 && v.front(card) != before.front(card) })
}
