package press

import (
	"slices"

	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
	"playproof/render/impose"
	"playproof/render/text"
)

// advice says how to make a component: as its kind usually is, unless the settings name a stock or a way to cut.
func (j *job) advice(c *game.Component, result impose.Result, o impose.Options) []text.Span {
	settings, usual := j.Settings(c), j.words.Word("make_"+c.Kind.String())
	asUsual := settings.Stock.Text == "" && o.Layout != impose.Silhouette && o.Guides != impose.NoGuides
	if asUsual || fellBack(result) {
		return usual
	}
	advice := j.making(settings.StockOf(c.Kind), "make_guided", o)
	if assembled(c.Kind) {
		return sentences(advice, usual)
	}
	return advice
}

// fellBack reports whether pieces were too large for the layout that was asked for.
func fellBack(result impose.Result) bool {
	return slices.ContainsFunc(result.Faults, func(f diag.Fault) bool { return f.Code == diag.CutByHand || f.Code == diag.CannotFold })
}

// making names a stock, and says how to cut it. byHand is the fixed word for cutting along guides.
func (j *job) making(stock, byHand string, o impose.Options) []text.Span {
	if o.Stock != nil {
		return j.words.Filled("stock_named", code("stock", stock).With("paper", data.Value{Kind: data.Code, Text: o.Stock.Paper.Title()}))
	}
	if !game.IsPlainStock(stock) { // which has been reported
		return nil
	}
	use := j.words.Word("stock_" + stock)
	switch {
	case o.Layout == impose.Silhouette:
		return sentences(use, j.words.Word("make_machine"))
	case o.Guides == impose.NoGuides:
		return use
	}
	return sentences(use, j.words.Word(byHand))
}

// assembled reports whether there is more to making a kind of piece than cutting it out.
func assembled(kind game.Kind) bool {
	return kind == game.Standees || kind == game.Dice || kind == game.Box
}

func sentences(first, second []text.Span) []text.Span {
	if len(first) == 0 || len(second) == 0 {
		return slices.Concat(first, second)
	}
	return slices.Concat(first, []text.Span{{Text: " "}}, second)
}
