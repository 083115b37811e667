package impose

import (
	"maps"
	"slices"

	"playproof/render/draw"
	"playproof/render/text"
)

// Manner is which function sets a lot out when it is alone.
type Manner uint8

const (
	AsTokens Manner = iota
	AsCards
	AsStickers
	AsSheets
)

// Lot is the pieces of one component, with the spacing that is their own.
type Lot struct {
	Pieces     []Piece
	Manner     Manner
	Bleed, Gap float64
	Key        string // a letter or two, for maps
}

// SetOut prints a lot on sheets of its own.
func (l Lot) SetOut(o Options) (Result, error) {
	return [...]func([]Piece, Options) (Result, error){AsTokens: Tokens, AsCards: Cards, AsStickers: Stickers, AsSheets: Sheets}[l.Manner](l.Pieces, l.options(o))
}

func (l Lot) options(o Options) Options {
	o.Bleed = l.Bleed
	o.Gap = l.Gap
	return o
}

// Shared is a run of pages whose sheets may hold several lots.
type Shared struct {
	Result
	Counts []int               // how many pieces of each lot it holds
	Maps   map[int]*draw.Frame // of each sheet with several lots, by the index of its front page
}

// Compact sets lots out together, on as few sheets as it can find. Cuts from edge to edge part every sheet, and
// each of its parts in turn, into single pieces and honeycombs of hexagons. Sheets with backs make one run of
// pages, and those without another. label is tried before the options' own, with the lots that a sheet holds.
func Compact(lots []Lot, o Options, label func(at Side, lots []int) []text.Paragraph) ([]Shared, error) {
	held := make([][]*Piece, len(lots))
	lotOf := map[*Piece]int{}
	for i, lot := range lots {
		var err error
		held[i], err = copies(lot.Pieces, lot.options(o))
		if err != nil {
			return nil, err
		}
		for _, piece := range held[i] {
			lotOf[piece] = i
		}
	}
	all := slices.Concat(held...)
	if len(all) > mostPieces {
		return nil, tooManyPieces()
	}
	sheets, ok := fewestSheets(lots, held, o)
	if !ok {
		return nil, faultf("the pieces cannot share sheets of %s", o.Paper.Title())
	}
	var backed, plain []sheet
	for _, s := range sheets {
		if label != nil {
			s.label = func(at Side) []text.Paragraph { return label(at, lotsOn(s, lotOf)) }
		}
		if s.hasBack() && o.hasBacks(all) {
			backed = append(backed, s)
			continue
		}
		s.crease = unfolded
		plain = append(plain, s)
	}
	var runs []Shared
	for _, sheets := range [][]sheet{backed, plain} {
		if len(sheets) > 0 {
			runs = append(runs, printShared(sheets, lots, lotOf, o))
		}
	}
	return runs, nil
}

func lotsOn(s sheet, lotOf map[*Piece]int) (lots []int) {
	for _, at := range s.slots {
		lots = append(lots, lotOf[at.piece])
	}
	slices.Sort(lots)
	return slices.Compact(lots)
}

func printShared(sheets []sheet, lots []Lot, lotOf map[*Piece]int, o Options) Shared {
	run := Shared{Counts: make([]int, len(lots)), Maps: map[int]*draw.Frame{}}
	var pieces []*Piece
	for _, s := range sheets {
		for _, at := range s.slots {
			pieces = append(pieces, at.piece)
			run.Counts[lotOf[at.piece]]++
		}
	}
	run.Result = printSheets(sheets, pieces, o)
	for i, page := range slices.Sorted(maps.Keys(run.Cuts)) {
		if len(lotsOn(sheets[i], lotOf)) > 1 {
			run.Maps[page] = sheetMap(sheets[i], lots, lotOf, o.Setter)
		}
	}
	return run
}
