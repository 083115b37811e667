package layout

import (
	"playproof/internal/trace"
	"playproof/render/draw"
	"playproof/render/text"
)

func (l *face) traceBox(e *Element, box draw.Rect) {
	if e.Trace != nil {
		*e.Trace = trace.Box{Drawn: true, Outer: box, Inner: e.Padding.inside(box), OnPiece: l.at}
	}
}

func traceText(e *Element, block *text.Block, at draw.Point) {
	if e.Trace == nil {
		return
	}
	e.Trace.TypeSize = block.Size
	for _, line := range block.Lines {
		e.Trace.Lines = append(e.Trace.Lines, draw.Translate(at.X, at.Y).ApplyRect(line.Box))
	}
}
