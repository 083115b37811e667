package game

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/impose"
)

// The stocks that are plain sheets, and need no description.
const (
	cardStock    = "card"
	thickStock   = "thick"
	paperStock   = "paper"
	stickerStock = "sticker"
)

func plainStocks() []string { return []string{cardStock, thickStock, paperStock, stickerStock} }

// IsPlainStock reports whether a stock is a kind of material, with no places of its own.
func IsPlainStock(name string) bool { return slices.Contains(plainStocks(), name) }

// StockOf names what a kind of component is printed on.
func (i Imposition) StockOf(kind Kind) string {
	usual := cardStock
	switch kind {
	case Sheets:
		usual = paperStock
	case Stickers:
		usual = stickerStock
	}
	return cmp.Or(i.Stock.Text, usual)
}

// StockSpec is a sheet of labels or of perforated cards, measured upright.
type StockSpec struct {
	Source data.Value
	Paper  impose.Paper        `yaml:"paper,required" doc:"The whole sheet, by name or by size. Its pages have this size, whatever paper the rest is on."`
	Size   template.Size       `yaml:"size,required" doc:"Of one label or card."`
	Grid   Grid                `yaml:"grid,required" doc:"Its columns and rows, such as 3x7."`
	Gap    [2]template.Length  `yaml:"gap" doc:"Between columns, and between rows."`
	Corner *[2]template.Length `yaml:"corner" doc:"From the sheet's left edge and its top to the first place; by default the places are centred."`
	Round  bool                `yaml:"round" doc:"Whether the labels are round."`
}

func (s StockSpec) places(name string) *impose.Stock {
	point := func(xy [2]template.Length) draw.Point { return draw.Point{X: float64(xy[0]), Y: float64(xy[1])} }
	stock := &impose.Stock{Name: name, Paper: s.Paper, Size: draw.Size(s.Size), Columns: s.Grid[0], Rows: s.Grid[1], Gap: point(s.Gap), Round: s.Round}
	paper, block := s.Paper.Size(), stock.Block()
	stock.Corner = draw.Point{X: (paper.W - block.W) / 2, Y: (paper.H - block.H) / 2}
	if s.Corner != nil {
		stock.Corner = point(*s.Corner)
	}
	return stock
}

// CheckStocks reports the descriptions that no sheet could match.
func CheckStocks(stocks map[string]StockSpec, faults *diag.List) {
	for _, name := range slices.Sorted(maps.Keys(stocks)) {
		spec := stocks[name]
		switch {
		case IsPlainStock(name):
			faults.Add(diag.DuplicateID.Errorf(spec.Source.Pos, "%q is the name of a plain stock", name).WithHint("choose another, such as the maker's number"))
		case spec.Size != (template.Size{}) && spec.Grid[0] > 0: // else that has been reported
			faults.AddError(spec.Source.Pos, spec.places(name).Check())
		}
	}
}

// checkStocks lets game.yaml name no stock but its own, so that it builds on every machine.
func (l *loader) checkStocks() {
	CheckStocks(l.Stocks, l.faults)
	l.faults.AddError(diag.Pos{}, l.knowsStock(l.Print.Stock, nil))
	for _, c := range l.Spec.Components {
		stock := c.Print.Stock
		l.faults.AddError(diag.Pos{}, l.knowsStock(stock, nil))
		if _, described := l.Stocks[stock.Text]; described && c.Kind == Board {
			l.faults.Add(diag.NoEffect.Warnf(stock.Pos, "a board is not set in the places of a stock").WithHint("make it a component of the kind sheets"))
		}
	}
}

// CheckStock says why the game cannot be printed on the stock that the flags name.
func (g *Game) CheckStock(flags Flags) error {
	return g.knowsStock(flags.Stock(), flags.ownStocks())
}

func (g *Game) knowsStock(name data.Text, users map[string]StockSpec) error {
	known := slices.Concat(plainStocks(), slices.Sorted(maps.Keys(g.Stocks)), slices.Sorted(maps.Keys(users)))
	if name.Text == "" || slices.Contains(known, name.Text) {
		return nil
	}
	return diag.InvalidValue.Errorf(name.Pos, "unknown stock %q", name.Text).
		WithHint(diag.Suggest(name.Text, known) + "; or describe it under stocks: in game.yaml")
}

// Places are those of a stock that the game describes or, failing that, the user. They are nil for a plain one.
func (g *Game) Places(stock string, flags Flags) *impose.Stock {
	for _, stocks := range []map[string]StockSpec{g.Stocks, flags.ownStocks()} {
		if spec, ok := stocks[stock]; ok {
			return spec.places(stock)
		}
	}
	return nil
}

// maxPlace is the last that can be skipped.
const maxPlace = 100_000

// Skip is the places to leave empty: a count such as 4, or numbers and ranges such as 1-3,7.
type Skip struct{ places []int }

func (s *Skip) UnmarshalText(typed []byte) error {
	wrong := diag.InvalidValue.Errorf(diag.Pos{}, "cannot skip %q", typed).
		WithHint("give how many places are used, such as 4, or which ones, such as 1-3,7; place 4 alone is 4-4")
	text := strings.NewReplacer("–", "-", ";", ",").Replace(strings.TrimSpace(string(typed)))
	s.places = []int{}
	count, err := strconv.Atoi(text)
	switch {
	case err == nil && count == 0:
		return nil
	case err == nil:
		text = "1-" + text
	}
	for stretch := range strings.SplitSeq(text, ",") {
		first, last, isRange := strings.Cut(stretch, "-")
		if !isRange {
			last = first
		}
		from, _ := strconv.Atoi(strings.TrimSpace(first)) // 0 is no place
		to, _ := strconv.Atoi(strings.TrimSpace(last))
		if from < 1 || to < from || to > maxPlace || len(s.places) >= maxPlace {
			return wrong
		}
		for place := from; place <= to; place++ {
			s.places = append(s.places, place)
		}
	}
	return nil
}
