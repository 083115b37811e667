package compose

import (
	"net/url"
	"strings"

	"playproof/internal/load/game"
	"playproof/internal/load/rulebook"
)

// shelf is a game's books, as the links in one of them name them.
type shelf struct {
	game *game.Game
	book *game.Book
}

func (s shelf) find(address string) *game.Book {
	file, _, _ := strings.Cut(address, "#")
	if decoded, err := url.PathUnescape(file); err == nil {
		file = decoded
	}
	return s.game.LinkedBook(s.book, file)
}

func (s shelf) Has(address string) bool { return s.find(address) != nil }

func (s shelf) Linked(address string) (book *rulebook.Document, pdf string) {
	other := s.find(address)
	switch other {
	case nil:
		return nil, ""
	case s.book:
		return other.Document, ""
	}
	return other.Document, other.PDF().File()
}
