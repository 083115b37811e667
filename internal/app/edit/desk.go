package edit

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"playproof/internal/app/edit/journal"
	"playproof/internal/app/live"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/source/folder"
)

// desk is a game that is open.
type desk struct {
	game      *live.Game
	journal   *journal.Journal
	taken     atomic.Pointer[taken] // the last PDF
	extracted extracted
}

// nameOf is the name in the game's folder of a place's file. It is "" for one that ships, such as a built-in template.
func (d *desk) nameOf(pos diag.Pos) string {
	name, err := filepath.Rel(d.game.Dir(), pos.File)
	if err != nil || !filepath.IsLocal(name) || !d.game.Folder().Has(name) {
		return ""
	}
	return filepath.ToSlash(name)
}

// keyOf names a game in addresses. It outlasts the server, so that a page which is left open finds its own game again, and no other.
func keyOf(dir string) string {
	absolute, _ := filepath.Abs(dir) // the game was found there
	sum := sha256.Sum256([]byte(absolute))
	return hex.EncodeToString(sum[:6])
}

// desks has every game that has been opened.
type desks struct {
	sink output.Sink

	mu       sync.Mutex
	byKey    map[string]*desk
	games    []*live.Game // theirs, and the one that is tried
	tried    *live.Game
	pictures http.Handler // of those games
}

// desk opens one of the games at hand, or is nil.
func (e *Editor) desk(key string) *desk {
	d := &e.desks
	d.mu.Lock()
	defer d.mu.Unlock()
	if open := d.byKey[key]; open != nil {
		return open
	}
	for _, source := range e.gamesAtHand() {
		if keyOf(source.Dir()) == key {
			return d.open(key, source)
		}
	}
	return nil
}

func (d *desks) open(key string, source game.Source) *desk {
	if d.byKey == nil {
		d.byKey = map[string]*desk{}
	}
	opened := &desk{game: live.Open(source), journal: journal.Open(source.Dir(), d.sink)}
	d.byKey[key] = opened
	d.show(opened.game)
	return opened
}

func (d *desks) show(g *live.Game) {
	d.games = append(d.games, g)
	d.pictures = live.Pictures(slices.Clone(d.games)...)
}

// try opens a game that is only in memory, in place of the last such.
func (d *desks) try(source game.Source) *live.Game {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.tried != nil {
		d.tried.Close()
		d.games = slices.DeleteFunc(d.games, func(g *live.Game) bool { return g == d.tried })
	}
	d.tried = live.Open(source)
	d.show(d.tried)
	return d.tried
}

// gamesAtHand are the one that the command named, and those in the home folder.
func (e *Editor) gamesAtHand() (sources []game.Source) {
	if e.order.Game.Dir() != "" {
		sources = append(sources, e.order.Game)
	}
	entries, _ := os.ReadDir(e.order.Home) // it may have yet to be made
	for _, entry := range entries {
		source := game.OnDisk(entry.Name(), filepath.Join(e.order.Home, entry.Name()))
		isListed := len(sources) > 0 && keyOf(sources[0].Dir()) == keyOf(source.Dir())
		if !isListed && !folder.Litter(entry.Name()) && source.Folder().Has(game.SpecFile) {
			sources = append(sources, source)
		}
	}
	slices.SortStableFunc(sources, func(a, b game.Source) int { return strings.Compare(strings.ToLower(a.ID), strings.ToLower(b.ID)) })
	return sources
}

func (d *desks) sendPicture(w http.ResponseWriter, r *http.Request) {
	d.mu.Lock()
	pictures := d.pictures
	d.mu.Unlock()
	if pictures == nil {
		http.NotFound(w, r)
		return
	}
	pictures.ServeHTTP(w, r)
}

func (d *desks) close() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, g := range d.games {
		g.Close()
	}
}
