package live

import (
	"os"
	"path/filepath"
	"testing"

	"playproof/internal/load/game"
)

const sampleSpec = `format: 1
title: Harbour
components:
  - id: cards
    data: cards.csv
    template: {size: poker, elements: [{box: [6, 6, 50, 16], text: "{{ title }}"}, {box: [20, 32, 20, 20], icon: "{{ icon }}"}]}
`

func drawing(color string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 4H9L7 8H2Z" fill="` + color + `"/></svg>`
}

// sample is a live game in a folder of its own.
type sample struct {
	*Game
	t   testing.TB
	dir string
}

func newSample(t testing.TB, cards string) *sample {
	return openSample(t, map[string]string{"game.yaml": sampleSpec, "cards.csv": cards})
}

// openSample hears only of the saves that it is told of, so that no test depends on the watcher's timing.
func openSample(t testing.TB, files map[string]string) *sample {
	s := &sample{t: t, dir: t.TempDir()}
	for name, content := range files {
		s.write(name, content)
	}
	s.Game = newGame(game.OnDisk("harbour", s.dir))
	s.begin(1, nil)
	t.Cleanup(s.Close)
	return s
}

func (s *sample) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *sample) write(name, content string) {
	path := filepath.Join(s.dir, name)
	s.must(os.MkdirAll(filepath.Dir(path), 0o777))
	s.must(os.WriteFile(path, []byte(content), 0o666))
}

func (s *sample) save(name, content string) {
	s.write(name, content)
	s.Saved(name)
}

func (s *sample) piece(p *Proof, row int) *Piece {
	s.t.Helper()
	piece, err := p.Piece(s.t.Context(), "cards", row)
	s.must(err)
	return piece
}
