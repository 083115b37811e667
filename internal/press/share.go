package press

import (
	"slices"

	"playproof/internal/lang/prose"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
	"playproof/render/impose"
	"playproof/render/text"
)

// shareSheets sets all tokens out together where that saves paper, so that a few markers do not cost a sheet.
// Components with print settings of their own keep their own sheets.
func (j *job) shareSheets(documents []*Document) []*Document {
	shares := func(d *Document) bool {
		return d.part != nil && d.lot != nil && d.part.Kind == game.Tokens && d.part.Print.Source.Kind == data.Empty
	}
	shared, sheets := &Document{}, 0
	var pieces []impose.Piece
	var advice []string
	for _, d := range documents {
		if !shares(d) {
			continue
		}
		if shared.Title != nil {
			shared.Title = append(shared.Title, text.Span{Text: ", "})
		}
		shared.Title = append(shared.Title, d.Title...)
		shared.pieces += d.pieces
		pieces = append(pieces, d.lot.Pieces...)
		if words := prose.Plain(d.Advice); !slices.Contains(advice, words) {
			advice = append(advice, words)
			shared.Advice = slices.Concat(shared.Advice, d.Advice, []text.Span{{Text: " "}})
		}
		sheets += d.sheets
	}
	if sheets < 2 {
		return documents
	}
	o := j.options(j.Settings(nil), shared.Title)
	result, err := impose.Tokens(pieces, o)
	if err != nil || len(result.Faults) > 0 || result.Sheets >= sheets {
		return documents
	}
	shared.hold(result, o)
	documents = slices.Clone(documents)
	documents[slices.IndexFunc(documents, shares)] = shared
	return slices.DeleteFunc(documents, shares)
}
