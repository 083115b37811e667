package compose

import (
	"cmp"
	"slices"

	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/lang/markup"
	"playproof/internal/load/game"
	"playproof/internal/load/rulebook"
	"playproof/internal/load/template"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/layout"
	"playproof/render/text"
)

func (w rulebookWriter) Figure(at rulebook.Fence) book.Block {
	fence := w.composer.game.Figures[at]
	if fence == nil || w.stopped() {
		return nil
	}
	w.faults.Merge(fence.Faults)
	if !fence.Whole {
		return nil
	}
	figures := slices.Clone(fence.Figures)
	for _, piece := range fence.Pieces {
		figures = append(figures, game.Figure{Template: template.Template{Source: piece.Value()}, Piece: piece})
	}
	block := &book.Figures{Wide: fence.Wide}
	if len(figures) == 0 || fence.Shown() > 0 {
		figures = slices.Insert(figures, 0, fence.Figure)
	} else {
		block.Caption = w.caption(&fence.Figure)
	}
	for i := range figures {
		f := &figures[i]
		frame := w.composer.figure(f, w.faults)
		if frame == nil {
			continue
		}
		drawn := book.Figure{
			Frame: frame, Caption: w.caption(f), Width: float64(cmp.Or(f.Width, fence.Width)),
			TrueSize: f.TrueSize || fence.TrueSize, Miniature: f.Miniature || fence.Miniature, Pos: f.Source.Pos,
		}
		drawn.Alt = w.describe(f, fence, drawn, block.Caption)
		block.Figures = append(block.Figures, drawn)
	}
	if len(block.Figures) == 0 {
		return nil
	}
	return w.placed(block, fence)
}

// placed sets a fence's figures to one side, if it asks for that.
func (w rulebookWriter) placed(figures *book.Figures, fence *game.FigureBlock) book.Block {
	if fence.Float == 0 {
		return figures
	}
	pos := fence.Source.At("float")
	if fence.Wide {
		w.faults.Add(diag.ConflictingKeys.Errorf(pos, "a figure cannot be both wide and set to one side").
			WithHint("for text around it across the whole page, put <!-- columns: 1 --> before it in place of wide:"))
	}
	return &book.Float{Side: rulebook.Align(markup.Side(fence.Float)), Blocks: []book.Block{figures}, Pos: pos}
}

func (w rulebookWriter) caption(f *game.Figure) []text.Span {
	in := w.context("the caption of a figure")
	in.Keywords = true
	return w.composer.painter.Writer.Spans(f.Caption, in)
}

func (c *composer) figure(f *game.Figure, faults *diag.List) *draw.Frame {
	subject := paint.Subject{Name: "a figure of the rulebook", Pos: f.Source.Pos, Scope: c.edition.Scope, Faults: faults}
	if f.Shown() > 1 {
		faults.Add(diag.ConflictingKeys.Errorf(subject.Pos, "a figure shows one thing: a piece, a drawing or elements").WithHint("list several under figures:"))
	}
	cut := f.Cut(nil, subject.Scope, faults)
	switch {
	case f.Piece.Text != "":
		return c.picture(f.Piece, subject)
	case f.Drawing.Text != "":
		return c.drawing(paint.Request{Name: f.Drawing, With: f.With, Room: cut.Size, Style: c.painter.BodyStyle(), Subject: subject})
	case f.Shown() == 0:
		faults.Add(diag.InvalidValue.Errorf(subject.Pos, "this figure shows nothing").WithHint("add pieces, piece, drawing, figures, or size and elements"))
		return nil
	case cut.Size == draw.Size{}:
		faults.Add(diag.MissingKey.Errorf(subject.Pos, "this figure has no size").WithHint("add size: [width, height]"))
		return nil
	}
	cut.Safe = 0
	cut.Uncut = true
	face := c.painter.Face(&f.Template, cut, subject)
	if cut.Shape.Kind == layout.Rectangle && cut.Shape.Radius == 0 {
		return face
	}
	return &draw.Frame{Size: face.Size, Items: []draw.Item{draw.Clipped(cut.Shape.Outline(face.Size.Rect()), face.Items...)}}
}
