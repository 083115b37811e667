package impose

import (
	"errors"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/notation"
)

const leastGap = 1 * mm // between pieces that are cut out one by one

// Tokens packs pieces of any shapes and sizes, each with its bleed and a cutting guide.
// It also takes what Standee, Die and TuckBox make.
func Tokens(pieces []Piece, o Options) (Result, error) {
	return packed(pieces, o, tallestFirst, tokenSpacings)
}

// Stickers packs small one-sided rectangles with shared cuts.
func Stickers(pieces []Piece, o Options) (Result, error) {
	return packed(pieces, o, tallestFirst, stickerSpacings)
}

// Sheets sets out large pieces, such as player sheets and aids, as many to a page as fit.
// They get their bleed if that takes no more paper, and their pages keep their order.
func Sheets(pieces []Piece, o Options) (Result, error) {
	return packed(pieces, o, asListed, sheetSpacings)
}

// These are the spacings to try for each kind of piece, the roomiest first.

func tokenSpacings(o Options) []spacing { return []spacing{{o.Bleed, max(o.Gap, leastGap)}} }

func stickerSpacings(o Options) []spacing {
	if o.Layout == Silhouette {
		return tokenSpacings(o)
	}
	return []spacing{{min(o.Bleed, o.Gap/2), max(o.Gap-2*o.Bleed, 0)}}
}

func sheetSpacings(o Options) []spacing {
	return []spacing{{o.Bleed, max(o.Gap, leastGap)}, {0, max(o.Gap, leastGap)}, {0, o.Gap}}
}

// pageOrder is the order in which packed pages are printed.
type pageOrder int

const (
	tallestFirst pageOrder = iota // as they were filled
	asListed                      // by the earliest piece on each
)

// packed prints pieces with the first of the spacings that take least paper.
func packed(pieces []Piece, o Options, order pageOrder, spacings func(Options) []spacing) (Result, error) {
	all, err := copies(pieces, o)
	if err != nil {
		return Result{}, err
	}
	switch {
	case o.Stock != nil:
		return onStock(all, o)
	case o.Layout == Single:
		return singles(all, o), nil
	case o.Skip != nil && len(all) > 0:
		return onUsedSheet(all, o, spacings(o))
	}
	sheets, ok := bestPacking(all, o, spacings(o))
	var warnings []diag.Fault
	if !ok && o.Layout == Fold {
		// Whoever folds has glue, and may have no duplex printer.
		o.Layout, o.Duplex = gridLayout, glueDuplex
		sheets, ok = bestPacking(all, o, spacings(o))
		warnings = append(warnings, diag.CannotFold.Warnf(diag.Pos{}, "the pieces are too large to fold on %s, so their backs are on sheets of their own", o.Paper.Title()).
			WithHint("glue each sheet of backs behind its fronts"))
	}
	if !ok && o.Layout == Silhouette {
		o.Layout = gridLayout
		sheets, ok = bestPacking(all, o, spacings(o))
		warnings = append(warnings, diag.CutByHand.Notef(diag.Pos{}, "the pieces do not fit among registration marks on %s, so they are printed to cut by hand", o.Paper.Title()))
	}
	if !ok {
		return Result{}, packingFaults(all, o, spacings)
	}
	if order == asListed {
		sortAsListed(sheets, all)
	}
	result := printSheets(sheets, all, o)
	result.Faults = append(result.Faults, warnings...)
	return result, nil
}

func sortAsListed(sheets []sheet, pieces []*Piece) {
	place := make(map[*Piece]int)
	for i, piece := range pieces {
		place[piece] = i
	}
	earliest := func(s sheet) int {
		first := len(pieces)
		for _, at := range s.slots {
			first = min(first, place[at.piece])
		}
		return first
	}
	slices.SortStableFunc(sheets, func(a, b sheet) int { return earliest(a) - earliest(b) })
}

func bestPacking(pieces []*Piece, o Options, spacings []spacing) ([]sheet, bool) {
	var best *packing
	for _, s := range spacings {
		groups := s.groups(pieces)
		for _, f := range o.forms(o.hasBacks(pieces)) {
			for _, tidy := range []bool{true, false} {
				if p := (&packing{form: f, spacing: s, tidy: tidy}); p.pack(groups) && (best == nil || p.better(best)) {
					best = p
				}
			}
		}
	}
	if best == nil {
		return nil, false
	}
	return best.sheets(), true
}

// packingFaults names the first piece of each size that is too large.
func packingFaults(pieces []*Piece, o Options, spacings func(Options) []spacing) error {
	var faults []error
	tightest := spacings(o)[len(spacings(o))-1]
	for _, group := range tightest.groups(pieces) {
		piece := group[0]
		fits := func(o Options) bool {
			_, ok := bestPacking([]*Piece{piece}, o, spacings(o))
			return ok
		}
		if !fits(o) {
			faults = append(faults, faultf("%s needs %s, but %s", piece.title(), notation.Size(tightest.cell(piece)), o.room(o.pageSizes(false)[0])).
				WithHint(remedies(o, fits)))
		}
	}
	return errors.Join(faults...)
}
