// Package manifest records what a build printed, and compares two such records.
package manifest

import (
	"io"

	"playproof/internal/output"
	"playproof/render/ink"
)

const (
	// File is the manifest's name in an output folder.
	File      = "manifest.json"
	format    = 1
	generator = output.Generator
)

// Manifest is one game in one language, on one paper, in one ink.
type Manifest struct {
	Generator  string            `json:"generator"`
	Format     int               `json:"format"`
	Game       string            `json:"game"`
	Language   string            `json:"language"`
	Paper      string            `json:"paper"`
	Ink        string            `json:"ink"`
	Mark       string            `json:"mark,omitempty"`
	Flags      map[string]string `json:"flags,omitempty"` // of the command, as far as they change the rest
	Rules      map[string]string `json:"rules"`           // as typed, by dotted path
	Rulebook   *Rulebook         `json:"rulebook,omitempty"`
	Books      []Book            `json:"books,omitempty"` // besides the rulebook
	Components []Component       `json:"components"`
}

// New starts a manifest.
func New(game, language, paper, ink string) *Manifest {
	return &Manifest{
		Generator: generator, Format: format, Game: game, Language: language, Paper: paper, Ink: ink,
		Rules: map[string]string{}, Components: []Component{},
	}
}

// Folder is the name of a build's folder, under the game's.
func Folder(language, paper, inkName string) string {
	name := language + "-" + paper
	if inkName != ink.Color.String() {
		name += "-" + inkName
	}
	return name
}

// Folder is that of the manifest's build.
func (m *Manifest) Folder() string { return Folder(m.Language, m.Paper, m.Ink) }

// Rulebook is the printed book.
type Rulebook struct {
	File  string `json:"file"`
	Pages int    `json:"pages"`
	Hash  string `json:"hash"`
}

// Book is a further book.
type Book struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Rulebook
}

// Component is one PDF of pieces.
type Component struct {
	ID        string  `json:"id"`
	Kind      string  `json:"kind"`
	Title     string  `json:"title"`
	File      string  `json:"file"`
	WholeFile string  `json:"whole_file,omitempty"` // a tiled board in one piece
	Total     int     `json:"total"`                // what card.total was
	Pieces    []Entry `json:"pieces"`
}

// Entry is one piece. Its hash changes when it looks different, and only then.
type Entry struct {
	ID     string            `json:"id"`
	Copies int               `json:"copies"`
	Hash   string            `json:"hash"`
	Number int               `json:"number"`
	Name   string            `json:"name,omitempty"` // as printed, to find it in the box
	Fields map[string]string `json:"fields"`
	Tiles  []Tile            `json:"tiles,omitempty"`
}

// Tile is one sheet of a board.
type Tile struct {
	ID   string `json:"id"`
	Hash string `json:"hash"`
}

// Write writes the manifest as JSON.
func (m *Manifest) Write(w io.Writer) error { return output.EncodeJSON(w, m) }
