package rulebook

import (
	"slices"

	"golang.org/x/net/html"

	"playproof/internal/diag"
	"playproof/internal/lang/markup"
)

// isStyleTag finds <color=red> and a keyword's tag, which stay in their passage.
func (r *reader) isStyleTag(t html.Token, raw string) bool {
	isNamed := r.looks != nil && !markup.IsTag(t.Data) && r.looks.Has(t.Data)
	return isNamed || markup.IsColorTag(raw)
}

// style is what the open blocks say of their words' colour, or nil.
func (r *reader) style() *markup.Style {
	for _, c := range slices.Backward(r.open) {
		if c.style != nil {
			return c.style
		}
	}
	return nil
}

func (r *reader) noteStyle(passage diag.Pos) {
	style := r.style()
	if style == nil {
		return
	}
	if r.colored == nil {
		r.colored = map[diag.Pos]*markup.Style{}
	}
	r.colored[passage] = style
}

// IsTitle reports whether the passage is a heading or the book's title.
func (p Passage) IsTitle() bool { return p.Where == titleWhere || p.Where == headingWhere }

// IsBookTitle reports whether it is the latter.
func (p Passage) IsBookTitle() bool { return p.Where == titleWhere }
