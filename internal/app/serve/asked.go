package serve

import (
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
)

// mostTiles is how many of one section a window has: more than the largest screen shows at the smallest size.
const mostTiles = 2000

// asked is what the page wants to see of a choice. It sends this as JSON, in the parameter show.
type asked struct {
	Tab    string            `json:"tab"`  // pieces, rulebook or pdfs
	Part   string            `json:"part"` // one component's id, or "" for all
	Search string            `json:"q"`
	Backs  string            `json:"backs"`  // "" for each once, all or none
	Ranges map[string][2]int `json:"ranges"` // of the tiles, by their section's key
	Open   string            `json:"open"`   // the key of the entry in the large view
	// Was is where that entry was last seen, and among how many, so that it is followed when its key changes with its title.
	Was *[2]int `json:"was"`

	beside *slot // the second language; may be nil
}

func (s *server) readAsked(query url.Values) (a asked, err error) {
	if err := json.Unmarshal([]byte(query.Get("show")), &a); err != nil {
		return a, fmt.Errorf("show must say what to show, in JSON: %w", err)
	}
	if query.Get("beside") == "" {
		return a, nil
	}
	query.Set("lang", query.Get("beside"))
	c, err := s.choose(query)
	if err == nil {
		a.beside = s.shelf.take(c)
	}
	return a, err
}

// openSection is the key of the open entry's section, or "".
func (a asked) openSection() string {
	key, _, _ := strings.Cut(a.Open, "/")
	return key
}

func (a asked) needsBooks() bool {
	return a.Tab == "rulebook" || a.Search != "" || strings.HasPrefix(a.Open, bookPrefix)
}

func (a asked) needsPDFs() bool { return a.Tab == "pdfs" || strings.HasPrefix(a.Open, pdfPrefix) }

func (a asked) shows(h heading) bool {
	switch h.Kind {
	case bookKind:
		return a.Tab == "rulebook"
	case pdfKind:
		return a.Tab == "pdfs"
	}
	return a.Tab == "pieces" && (a.Part == "" || a.Part == h.ID)
}
