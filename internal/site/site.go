// Package site writes a game's books as web pages that need no server: one page for each book in each language.
package site

import (
	"io"
	"net/url"
	"path"
	"strings"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/output"
)

// File is one file of a site.
type File struct {
	Path  string // from the site's folder, with forward slashes
	Write func(io.Writer) error
}

// Site is all the files, of which the first is index.html.
type Site struct {
	Files []File
	// OwnFonts are the game's font files that it holds copies of, and Collections those that it cannot.
	OwnFonts, Collections []string

	editions []*compose.Drawn
	taken    map[string]bool // paths
	pictures *pictures
	licences []string // the built-in families that it holds
}

// New plans a site, whose first edition is that of index.html. Pictures are painted as their files are written.
func New(editions []*compose.Drawn, faults *diag.List) *Site {
	s := &Site{editions: editions, taken: map[string]bool{}, pictures: newPictures()}
	var pages []File
	for edition, drawn := range editions {
		for number := range drawn.Books {
			content := s.newPage(edition, number).write(faults)
			pages = append(pages, File{s.pagePath(edition, number), output.Bytes(content)})
		}
	}
	s.addLicences()
	s.Files = append(pages, s.Files...)
	return s
}

// add enters a file that pages may share.
func (s *Site) add(path string, write func(io.Writer) error) {
	if !s.taken[path] {
		s.taken[path] = true
		s.Files = append(s.Files, File{path, write})
	}
}

// pagePath puts each further language in a folder of its own, in which the first book is the index.
func (s *Site) pagePath(edition, number int) string {
	books := s.editions[edition].Books
	name := books[number].Of.ID.Text
	if number == 0 {
		name = "index"
	} else if strings.EqualFold(name, "index") {
		name = books[0].Of.ID.Text
	}
	if edition == 0 {
		return name + ".html"
	}
	return path.Join(s.editions[edition].Edition.Language.Code, name+".html")
}

// address is a file of the site, as a page of an edition links to it.
func address(edition int, path string) string {
	if edition > 0 {
		path = "../" + path
	}
	return (&url.URL{Path: path}).String()
}
