package rulebook

import (
	"playproof/internal/diag"
	"playproof/internal/lazy"
	"playproof/render/book"
	"playproof/render/text"
)

// CardLister is a Writer that knows the game's cards.
type CardLister interface {
	// CardList writes one of the Document's CardLists.
	CardList(fence Fence, in Surroundings) []book.Block
}

// Surroundings is what a list of cards takes from the book around it.
type Surroundings struct {
	Level  int                           // for a heading within its section
	Linked func([]text.Span) []text.Span // checks a text's links, and leads them to their anchors
}

// cardList is a cards fence.
type cardList struct {
	fence Fence
	level int
}

var namesDeck = lazy.Regexp(`(?m)^\s*deck\s*:`)

// cardList adds a cards fence, unless it names no deck and so is code.
func (r *reader) cardList(fence Fence) (added bool) {
	if !namesDeck().MatchString(fence.YAML) {
		r.report(diag.IdleMarkup.Notef(fence.Pos, "this block names no deck, so it is printed as code").
			WithHint("for a list of cards, add a line with deck: and a component's id"))
		return false
	}
	const deepest = 6
	r.CardLists = append(r.CardLists, fence)
	r.add(&cardList{fence, min(max(r.level, 1)+1, deepest)})
	return true
}

// block gives nothing, since a list is several.
func (*cardList) block(*edition) book.Block { return nil }

func (n *cardList) blocks(e *edition) []book.Block {
	lister, ok := e.Writer.(CardLister)
	if !ok {
		return nil
	}
	linked := func(spans []text.Span) []text.Span { return e.linked(spans, n.fence.Pos) }
	return lister.CardList(n.fence, Surroundings{n.level, linked})
}
