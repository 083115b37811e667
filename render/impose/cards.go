package impose

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"playproof/internal/notation"
	"playproof/render/draw"
)

// Cards sets a deck out in order, in the layout of the options. Each size of card has its own
// pages. A deck with cards that are not rectangles is set out as Tokens.
func Cards(pieces []Piece, o Options) (Result, error) {
	all, err := copies(pieces, o)
	switch {
	case err != nil:
		return Result{}, err
	case o.Stock != nil || slices.ContainsFunc(all, func(p *Piece) bool { return !p.rectangular() }):
		return Tokens(pieces, o)
	case o.Layout == Single:
		return singles(all, o), nil
	}
	var sheets []sheet
	var faults []error
	backs, skip := o.hasBacks(all), o.Skip
	for _, cards := range bySize(all, func(p *Piece) draw.Size { return p.Front.Size }) {
		some, err := gridSheets(cards, backs, skip, o)
		sheets = append(sheets, some...)
		faults = append(faults, err)
		skip = skip[:0]
	}
	if err := errors.Join(faults...); err != nil {
		return Result{}, err
	}
	return printSheets(sheets, all, o), nil
}

// gridSheets sets out cards of one size. skip is as in Options.
func gridSheets(cards []*Piece, backs bool, skip []int, o Options) (sheets []sheet, err error) {
	size, count := cards[0].Front.Size, len(cards)
	if skip != nil {
		count = mostPieces
	}
	g, ok := bestGrid(size, count, backs, o)
	if !ok {
		return nil, gridFault(size, backs, o)
	}
	if skip != nil {
		cards, err = inPlaces(cards, g.holds(), skip)
	}
	for some := range slices.Chunk(cards, g.holds()) {
		sheets = append(sheets, g.sheet(some))
	}
	return sheets, err
}

// bySize groups pieces, keeping their order.
func bySize(pieces []*Piece, size func(*Piece) draw.Size) [][]*Piece {
	var groups [][]*Piece
	index := map[draw.Size]int{}
	for _, p := range pieces {
		s := size(p)
		key := draw.Size{W: math.Round(s.W / slack), H: math.Round(s.H / slack)}
		i, ok := index[key]
		if !ok {
			i, index[key] = len(groups), len(groups)
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], p)
	}
	return groups
}

// gridFault explains why cards do not fit.
func gridFault(card draw.Size, backs bool, o Options) error {
	columns, rows := max(o.Columns, 1), max(o.Rows, 1)
	first := o.forms(backs)[0]
	g := newGrid(first, card, o.ownBleed(), o)
	g.columns, g.rows = columns, rows
	need := g.block().Rect().Inset(-g.rim).Size()
	message := fmt.Sprintf("%d x %d cards of %s need %s with their crop marks, but %s", columns, rows, notation.Size(card), notation.Size(need), o.room(first.size))
	if columns == 1 && rows == 1 {
		message = fmt.Sprintf("a card of %s needs %s with its crop marks, but %s", notation.Size(card), notation.Size(need), o.room(first.size))
	}
	if first.crease != unfolded {
		message += ", and the fold halves that"
	}
	if o.Layout == Silhouette {
		message += ", and the registration marks take some of that"
	}
	var found []string
	free := o
	free.Columns, free.Rows = 0, 0
	if g, ok := bestGrid(card, mostPieces, backs, free); ok {
		found = append(found, fmt.Sprintf("a grid of %d x %d", g.columns, g.rows))
	}
	return faultf("%s", message).WithHint(remedies(o, func(o Options) bool {
		_, ok := bestGrid(card, 1, backs, o)
		return ok
	}, found...))
}

// singles gives each face a page of its own size and its bleed. Print services turn and align
// the backs themselves.
func singles(pieces []*Piece, o Options) Result {
	p := newPress(pieces, o)
	backs := o.hasBacks(pieces)
	p.TwoSided = backs && o.Duplex != glueDuplex
	p.Glued = backs && !p.TwoSided
	for _, piece := range pieces {
		bleed := piece.Front.Size.Rect().Inset(-o.Bleed)
		page := func(face *draw.Frame) draw.Page {
			page := draw.Page{Size: bleed.Size(), Bleed: bleed.Size().Rect(), Trim: bleed.Size().Rect().Inset(o.Bleed)}
			if face != nil {
				page.Items = []draw.Item{p.face(face, draw.Translate(o.Bleed, o.Bleed), bleed.Path())}
			}
			return page
		}
		p.addFront(page(piece.Front), sheet{slots: []slot{{piece: piece, at: draw.Translate(o.Bleed, o.Bleed)}}}.cuts)
		if p.TwoSided || backs && piece.Back != nil {
			p.Pages = append(p.Pages, page(piece.Back))
		}
	}
	return p.finish()
}
