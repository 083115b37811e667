package impose

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/notation"
	"playproof/internal/plane"
	"playproof/render/draw"
)

// fills is how much smaller than its place a piece may be, and need no cutting.
const fills = 1 * mm

// Stock is a sheet of labels or of perforated cards: equal places in rows, on an upright paper.
type Stock struct {
	Name          string // as errors call it
	Paper         Paper
	Size          draw.Size // of a place
	Columns, Rows int
	Corner        draw.Point // the first place's top left
	Gap           draw.Point // between columns, and between rows
	Round         bool
}

// Block is the size of all the places together.
func (s *Stock) Block() draw.Size {
	return draw.Size{W: float64(s.Columns)*(s.Size.W+s.Gap.X) - s.Gap.X, H: float64(s.Rows)*(s.Size.H+s.Gap.Y) - s.Gap.Y}
}

// Check says why there can be no such sheet.
func (s *Stock) Check() error {
	paper, block := s.Paper.Size(), s.Block()
	all := draw.Rect{X: s.Corner.X, Y: s.Corner.Y, W: block.W, H: block.H}
	switch {
	case !hasArea(s.Size) || min(s.Columns, s.Rows) < 1 || min(s.Gap.X, s.Gap.Y) < 0:
		return faultf("the stock %q has no places", s.Name)
	case s.Columns > mostPieces/s.Rows:
		return faultf("the stock %q has more than %d places", s.Name, mostPieces)
	case overhang(all, paper.Rect()) > tolerance:
		return faultf("the places of the stock %q take %s, and reach %s mm off %s", s.Name, notation.Size(block), notation.MM(overhang(all, paper.Rect())), s.Paper.Title()).
			WithHint("measure the sheet upright, with columns across it and rows down it")
	}
	return nil
}

func (s *Stock) place(i int) draw.Rect {
	return draw.Rect{
		X: s.Corner.X + float64(i%s.Columns)*(s.Size.W+s.Gap.X), Y: s.Corner.Y + float64(i/s.Columns)*(s.Size.H+s.Gap.Y),
		W: s.Size.W, H: s.Size.H,
	}
}

// inPlaces lists what each place of whole sheets holds: nil for those that are skipped or left over.
func inPlaces(pieces []*Piece, places int, skip []int) ([]*Piece, error) {
	skipped := make([]bool, places)
	for _, number := range skip {
		if number < 1 || number > places {
			return nil, faultf("there is no place %d to skip, since a sheet has %d", number, places).WithHint("places are counted from 1, in rows from the top left")
		}
		skipped[number-1] = true
	}
	if !slices.Contains(skipped, false) {
		return nil, faultf("all %d places of the sheet are skipped", places).WithHint("take a new sheet, and skip 0")
	}
	var held []*Piece
	for _, piece := range pieces {
		for len(held) < places && skipped[len(held)] {
			held = append(held, nil)
		}
		held = append(held, piece)
	}
	for len(held)%places != 0 {
		held = append(held, nil)
	}
	return held, nil
}

// onStock puts a piece in each place of the options' stock, which leaves no choice of paper or layout.
func onStock(pieces []*Piece, o Options) (Result, error) {
	stock := o.Stock
	o.Paper = stock.Paper
	o.Layout = gridLayout
	var faults []error
	for _, group := range bySize(pieces, func(p *Piece) draw.Size { return p.Front.Size }) {
		if i := slices.IndexFunc(group, func(p *Piece) bool { return !stock.takes(p, false) && !stock.takes(p, true) }); i >= 0 {
			faults = append(faults, stock.tooLarge(group[i]))
		}
	}
	if err := errors.Join(faults...); err != nil {
		return Result{}, err
	}
	sheets, err := stock.sheets(form{size: o.Paper.Size()}, pieces, o)
	if err != nil {
		return Result{}, err
	}
	var over float64
	for _, s := range sheets {
		for i, at := range s.slots {
			if stock.filledBy(at) {
				s.slots[i].guide.usual = unshown
			}
			over = max(over, overhang(at.trim(), o.printable(s.size)))
		}
	}
	result := printSheets(sheets, pieces, o)
	if over > tolerance {
		result.Faults = append(result.Faults, diag.PlacesInMargin.Warnf(diag.Pos{}, "on the stock %q, pieces reach %s mm into the printer's margin", stock.Name, notation.MM(over)).
			WithHint(fmt.Sprintf("if your printer can print %s mm from the edge, set that margin", notation.MM(o.Margin-over))))
	}
	return result, nil
}

func (s *Stock) tooLarge(p *Piece) error {
	places := notation.Size(s.Size)
	if s.Round {
		places += " and round"
	}
	return faultf("%s is %s, but the places of the stock %q are %s", p.title(), notation.Size(p.Front.Size), s.Name, places).
		WithHint("give the pieces that size, or name the stock only for the components that it is for: under their own print:, or with --only")
}

// takes reports whether a piece lies within a place.
func (s *Stock) takes(p *Piece, turned bool) bool {
	room := s.Size
	if turned {
		room = transposed(room)
	}
	inside := p.Front.Size.W <= room.W+tolerance && p.Front.Size.H <= room.H+tolerance
	if s.Round {
		middle := p.box(0).Center()
		p.outline(0).Edges(true, func(a, _ draw.Point) {
			inside = inside && math.Hypot((a.X-middle.X)/(room.W/2+tolerance), (a.Y-middle.Y)/(room.H/2+tolerance)) <= 1
		})
	}
	return inside
}

func (s *Stock) filledBy(at slot) bool {
	shape := Rectangle
	if s.Round {
		shape = Circle
	}
	return at.piece.is(shape) && s.Size.W-at.trim().W <= fills && s.Size.H-at.trim().H <= fills
}

// sheets centres each piece in a place that takes it, with as much bleed as stays off the next.
func (s *Stock) sheets(f form, pieces []*Piece, o Options) (sheets []sheet, err error) {
	held, err := inPlaces(pieces, s.Columns*s.Rows, o.Skip)
	for some := range slices.Chunk(held, s.Columns*s.Rows) {
		next := sheet{form: f}
		for i, piece := range some {
			next.empty = append(next.empty, s.place(i))
			if piece != nil {
				next.slots = append(next.slots, s.slot(piece, s.place(i), o.Bleed))
			}
		}
		sheets = append(sheets, next)
	}
	return sheets, err
}

func (s *Stock) slot(p *Piece, cell draw.Rect, bleed float64) slot {
	size, turned := p.Front.Size, !s.takes(p, false)
	if turned {
		size = transposed(size)
	}
	trim := plane.BoxAround(cell.Center(), size)
	roomX, roomY := max(cell.W+s.Gap.X-size.W, 0)/2, max(cell.H+s.Gap.Y-size.H, 0)/2
	x, y := min(bleed, roomX), min(bleed, roomY)
	reach := sides{x, y, x, y}.around(trim)
	at := slot{piece: p, at: place(trim, turned), reach: [2]draw.Rect{reach, reach}, guide: guide{usual: byOutline}.within(min(roomX, roomY))}
	switch {
	case p.is(Hexagon): // whose points need more room than its sides
		at.clip = p.clip(min(x, y) * min(size.W, size.H) / max(size.W, size.H))
	case !p.rectangular():
		at.clip = p.clip(min(x, y))
	}
	return at
}

// onUsedSheet gives every piece a place as large as the largest needs, so that places can be counted and skipped.
func onUsedSheet(pieces []*Piece, o Options, spacings []spacing) (Result, error) {
	var cell draw.Size
	for _, space := range spacings {
		cell = draw.Size{}
		for _, p := range pieces {
			cell = draw.Size{W: max(cell.W, space.cell(p).W), H: max(cell.H, space.cell(p).H)}
		}
		spaced := o
		spaced.Bleed = 0
		spaced.Gap = space.gap
		g, ok := bestGrid(cell, mostPieces, o.hasBacks(pieces), spaced)
		if !ok {
			continue
		}
		places := Stock{Size: g.cell, Columns: g.columns, Rows: g.rows, Corner: g.origin(), Gap: pt(g.gap, g.gap)}
		o.Bleed = space.bleed
		sheets, err := places.sheets(g.form, pieces, o)
		if err != nil {
			return Result{}, err
		}
		return printSheets(sheets, pieces, o), nil
	}
	return Result{}, faultf("a place of %s is too large to skip: %s", notation.Size(cell), o.room(o.Paper.Size())).WithHint("print these pieces without skip")
}
