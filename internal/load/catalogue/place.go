package catalogue

import (
	"strings"

	"playproof/internal/lang/prose"
	"playproof/internal/source/po"
)

// A text that needs two translations has further entries, whose contexts each name a place where it is printed.

const placePrefix = "only for "

// PlaceKey is that of a text's translation for one place: a passage's Where, or a file of the game.
func PlaceKey(text po.Key, place string) po.Key {
	return po.Key{Context: placePrefix + strings.Join(strings.Fields(place), " "), HasContext: true, ID: text.ID}
}

// IsPlace reports whether an entry is for one place only.
func IsPlace(key po.Key) bool { return strings.HasPrefix(key.Context, placePrefix) }

// KeyAt is that of the entry from which a passage is printed: its own place's if that is filled in, or else its text's.
func (c *Catalogue) KeyAt(p prose.Passage) po.Key {
	key := KeyOf(p)
	if !c.hasPlaces[key] {
		return key
	}
	file, _ := InFolder(c.game, p.Pos)
	for _, place := range []string{p.Where, file} {
		own := PlaceKey(key, place)
		if e := c.entries[own]; e != nil && strings.TrimSpace(e.Translation()) != "" {
			return own
		}
	}
	return key
}
