package compose

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/game"
	"playproof/internal/load/rulebook"
	"playproof/internal/source/data"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/text"
)

// Description is a picture's alt text where it has a title too. It is empty if it is not translated, since the title then serves better.
func (w rulebookWriter) Description(p rulebook.Passage) string {
	w.faults = &diag.List{} // it is not printed, so nothing in it may fail a build
	spans := w.Spans(p)
	if w.faults.Fails(true) {
		return ""
	}
	return prose.Spoken(spans)
}

// describe says what one of a fence's figures shows: its alt text, or else what it is and the words in it.
// What it is comes from a caption, or from the names of its pieces. A caption under several figures does not tell them apart.
func (w rulebookWriter) describe(f *game.Figure, fence *game.FigureBlock, drawn book.Figure, rowCaption []text.Span) string {
	if alt := cmp.Or(f.Alt, fence.Alt); alt.Text != "" {
		return prose.Spoken(w.Text(alt, "the description of a figure"))
	}
	what := prose.Spoken(drawn.Caption)
	if what == "" && len(fence.Figures)+len(fence.Pieces) == 1 {
		what = prose.Spoken(rowCaption)
	}
	if what == "" {
		what = cmp.Or(w.piecesIn(f, drawn.Frame), prose.Spoken(rowCaption))
	}
	words := ""
	if !drawn.Miniature {
		words = lettering(drawn.Frame)
	}
	switch {
	case what != "" && words != "":
		return strings.TrimSuffix(what, ".") + ": " + words
	case what == "" && words == "":
		w.faults.Add(diag.UndescribedFigure.Notef(drawn.Pos, "nothing tells a screen reader what this figure shows").WithHint("add a caption, or alt: with a description"))
	}
	return what + words
}

// lettering is the lines of text in a frame, in the order of drawing. It is empty if they hold no letter.
func lettering(frame *draw.Frame) string {
	var lines []string
	draw.Walk(frame.Items, draw.Identity, func(item draw.Item, _ draw.Matrix) bool {
		if line, ok := item.(*draw.Text); ok && !line.InPicture {
			lines = append(lines, wordsOf(line))
		}
		return true
	})
	words := strings.Join(strings.Fields(strings.Join(lines, " ")), " ")
	if !strings.ContainsFunc(words, unicode.IsLetter) {
		return ""
	}
	return words
}

func wordsOf(line *draw.Text) string {
	var words []string
	for _, run := range line.Runs {
		words = append(words, run.Text)
	}
	if slices.ContainsFunc(line.Runs, func(run *draw.Run) bool { return run.RTL }) {
		slices.Reverse(words)
	}
	return strings.Join(words, "")
}

// piecesIn names the pieces that a figure shows.
func (w rulebookWriter) piecesIn(f *game.Figure, frame *draw.Frame) string {
	if f.Piece.Text != "" {
		return w.pieceName(f.Piece.Text)
	}
	if board := w.composer.game.Component(f.Drawing.Text); board != nil {
		return prose.Plain(w.Name(board))
	}
	references := map[*draw.Frame]string{}
	for key, shown := range w.composer.pictures.Range {
		if key := key.(pictureKey); !key.asBoard {
			references[shown.(picture).frame] = key.reference
		}
	}
	var names []string
	draw.Walk(frame.Items, draw.Identity, func(item draw.Item, _ draw.Matrix) bool {
		use, ok := item.(*draw.Use)
		if !ok || references[use.Frame] == "" {
			return true
		}
		if name := w.pieceName(references[use.Frame]); !slices.Contains(names, name) {
			names = append(names, name)
		}
		return false
	})
	return strings.Join(names, "; ")
}

// pieceName is a pictured piece's title, or else its component's.
func (w rulebookWriter) pieceName(reference string) string {
	name, back := strings.CutSuffix(reference, ":back")
	card, _ := w.composer.game.Card(data.Text{Text: name}) // it has been drawn
	component := prose.Plain(w.Name(card.Of))
	if back {
		return component + ", " + prose.Plain(w.Word("label_back"))
	}
	return cmp.Or(w.composer.pieceName(card), component)
}
