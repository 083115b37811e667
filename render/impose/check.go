package impose

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/notation"
	"playproof/render/draw"
)

const (
	mostPieces = 100_000 // copies included, in one run of pages
	mostBleed  = 25 * mm
	slack      = 0.005     // lengths this close are equal
	tolerance  = 0.05 * mm // and nobody sees a difference of this much
)

func faultf(format string, args ...any) diag.Fault {
	return diag.DoesNotFitPaper.Errorf(diag.Pos{}, format, args...)
}

// check reports every option that no paper could satisfy.
func (o Options) check() error {
	var faults []error
	half := o.Paper.Size().W / 2
	for _, length := range []struct {
		name             string
		value, low, high float64
	}{
		{"bleed", o.Bleed, 0, mostBleed}, {"gap", o.Gap, 0, half}, {"margin", o.Margin, 0, half / 2}, {"overlap", o.Overlap, 0, half / 2},
		{"back offset", o.BackOffset.X, -mostBleed, mostBleed}, {"back offset", o.BackOffset.Y, -mostBleed, mostBleed},
	} {
		if !(length.value >= length.low-slack && length.value <= length.high+slack) {
			faults = append(faults, faultf("the %s cannot be %s mm", length.name, notation.MM(length.value)).
				WithHint(fmt.Sprintf("give %s to %s mm", notation.MM(length.low), notation.MM(length.high))))
		}
	}
	if math.IsNaN(o.BackAngle) || math.IsInf(o.BackAngle, 0) {
		faults = append(faults, faultf("the back angle cannot be %g degrees", o.BackAngle))
	}
	if o.Stock != nil {
		faults = append(faults, o.Stock.Check())
	}
	if o.Columns < 0 || o.Rows < 0 {
		faults = append(faults, faultf("a grid cannot be %d x %d", o.Columns, o.Rows).WithHint("give columns and rows of 1 or more"))
	}
	return errors.Join(faults...)
}

// copies checks the options and the pieces, and lists each piece once for each of its copies.
func copies(pieces []Piece, o Options) ([]*Piece, error) {
	faults, total := []error{o.check()}, 0
	for i := range pieces {
		faults = append(faults, pieces[i].check())
		total += min(max(pieces[i].Copies, 0), mostPieces+1)
	}
	if total > mostPieces {
		faults = append(faults, tooManyPieces())
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	all := make([]*Piece, 0, total)
	for i := range pieces {
		for range pieces[i].Copies {
			all = append(all, &pieces[i])
		}
	}
	return all, nil
}

func tooManyPieces() error {
	return faultf("there are more than %d pieces to print", mostPieces).WithHint("print fewer copies at a time")
}

func (p *Piece) check() error {
	switch {
	case p.Front == nil || !hasArea(p.Front.Size):
		return faultf("%s has no front with a width and a height", p.title())
	case p.Back != nil && !sameSize(p.Back.Size, p.Front.Size):
		return faultf("%s is %s but its back is %s", p.title(), notation.Size(p.Front.Size), notation.Size(p.Back.Size)).
			WithHint("give both sides one size")
	case p.Copies < 0:
		return faultf("%s cannot have %d copies", p.title(), p.Copies)
	}
	return nil
}

func (p *Piece) title() string {
	if p.Name == "" {
		return "a piece"
	}
	return p.Name
}

func hasArea(s draw.Size) bool { return s.W > slack && s.H > slack && !math.IsInf(s.W*s.H, 0) }

func sameSize(a, b draw.Size) bool { return math.Abs(a.W-b.W) < slack && math.Abs(a.H-b.H) < slack }

// room words what the printer can reach of a page.
func (o Options) room(page draw.Size) string {
	return fmt.Sprintf("%s has %s inside margins of %s mm", o.Paper.Title(), notation.Size(o.printable(page).Size()), notation.MM(o.Margin))
}

// remedies is a hint that lists each single change of the options under which fits holds,
// after those that the caller found.
func remedies(o Options, fits func(Options) bool, found ...string) string {
	try := func(change func(*Options)) bool {
		changed := o
		change(&changed)
		return fits(changed)
	}
	if o.Layout != gridLayout && try(func(o *Options) { o.Layout = gridLayout }) {
		found = append(found, "the grid layout")
	}
	if o.Orientation != eitherWay && try(func(o *Options) { o.Orientation = eitherWay }) {
		found = append(found, "the auto orientation")
	}
	lessen := func(name string, from float64, set func(*Options, float64)) {
		for tenths := math.Floor(from / mm * 10); tenths >= 0; tenths-- {
			if length := tenths / 10 * mm; try(func(o *Options) { set(o, length) }) {
				found = append(found, fmt.Sprintf("a %s of %s mm (%s mm less)", name, notation.MM(length), notation.MM(from-length)))
				return
			}
		}
	}
	lessen("bleed", o.Bleed, func(o *Options, length float64) { o.Bleed = length })
	lessen("gap", o.Gap, func(o *Options, length float64) { o.Gap = length })
	lessen("margin", o.Margin, func(o *Options, length float64) { o.Margin = length })
	if o.Layout != gridLayout && o.Gap > 0 && !try(func(o *Options) { o.Layout = gridLayout }) && try(func(o *Options) { o.Layout, o.Gap = gridLayout, 0 }) {
		found = append(found, "the grid layout and no gap")
	}
	var papers []string
	for paper := range Paper(len(paperNames)) {
		if try(func(o *Options) { o.Paper = paper }) {
			papers = append(papers, paper.Title())
		}
	}
	if len(papers) > 0 {
		found = append(found, strings.Join(papers, " or ")+" paper")
	}
	if len(found) == 0 {
		return "no paper is large enough: make it smaller or, if it is flat, make it a board, which is printed in tiles"
	}
	return "it would fit with " + strings.Join(found, "; or with ")
}
