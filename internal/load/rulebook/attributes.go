package rulebook

import (
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lang/markup"
)

// Jekyll and pandoc style a block with a list such as {#goal} or {:.tip}. The list stays in its passage, which is
// the key to its translations, and the passage's Setting keeps it off the page.

// readAttributes enters the names that a passage gives its place, and notes each list that asks for more than
// that and the items that are obeyed. obey may be nil.
func (r *reader) readAttributes(p Passage, obey func(item string) bool) {
	for _, list := range markup.AttributesIn(p.Text) {
		var idle []string
		ofPicture := slices.Contains(p.listsOfPictures(), list.Typed)
		for _, item := range list.Items {
			name, isName := strings.CutPrefix(item, "#")
			switch {
			case isName:
				r.names = append(r.names, name)
			case ofPicture && stylesPicture(item):
			case obey == nil || !obey(item):
				idle = append(idle, item)
			}
		}
		if idle != nil {
			r.report(diag.IdleMarkup.Notef(p.Pos, "%.80s is a style for web pages: it is not printed, and %.80s has no effect", list.Typed, strings.Join(idle, " ")).
				Near(list.Typed).WithHint(`if it is meant as text, write \{`))
		}
	}
}

func onlyAttributes(markdown string) bool {
	list, ok := markup.LeadingAttributes(markdown)
	return ok && list.Typed == markdown && len(markup.AttributesIn(markdown)) > 0
}

// calloutClass makes a call-out of the class .tip and its like.
func (c *callout) calloutClass(item string) bool {
	word, isClass := strings.CutPrefix(strings.ToLower(item), ".")
	kind, known := calloutKinds[word]
	if !isClass || !known || c.word != "" {
		return false
	}
	c.kind = kind
	c.word = word
	return true
}

// obey gives what takes a call-out's kind and side from the lists in a passage.
func (c *callout) obey(p Passage) func(item string) bool {
	placed := c.side.obey(p)
	return func(item string) bool { return c.calloutClass(item) || placed(item) }
}

func stylesPicture(item string) bool { return new(markup.Image).Obey(item) }
