package layout

import (
	"fmt"

	"playproof/render/draw"
	"playproof/render/internal/unspaced"
	"playproof/render/text"
)

const shorten = "shorten the text, make its box larger, or lower its min_size"

func (t *Text) style(l *face) text.Style {
	style := t.Style
	style.Size = max(style.Size-l.shrink, min(t.Floor, style.Size))
	return style
}

func (t *Text) length() (n int) {
	for _, p := range t.Paragraphs {
		for _, span := range p.Spans {
			n += len(span.Text)
			if span.Icon != nil {
				n++
			}
		}
	}
	return n
}

// isColored reports whether any words have colours of their own.
func (t *Text) isColored() bool {
	for _, p := range t.Paragraphs {
		for i := range p.Spans {
			if p.Spans[i].Color.A > 0 || p.Spans[i].Highlight.A > 0 {
				return true
			}
		}
	}
	return false
}

// Empty reports whether the text has neither words nor icons.
func (t *Text) Empty() bool { return t.length() == 0 }

func (t *Text) measure(l *face, room draw.Size, _ sides) draw.Size {
	if t.Empty() {
		return draw.Size{}
	}
	block := l.setter.Set(t.Paragraphs, t.style(l), max(room.W, 0))
	return draw.Size{W: block.Width + slack/2, H: block.Height}
}

func (t *Text) draw(l *face, e *Element, box draw.Rect) []draw.Item {
	if t.Empty() {
		return nil
	}
	style := t.style(l)
	block := l.setter.Fit(t.Paragraphs, style, draw.Size{W: max(box.W, 0), H: box.H + slack/2}, min(t.Floor, style.Size))
	for _, fault := range block.Faults {
		l.faults.AddError(e.Pos.Or(l.piece.Pos), fault)
	}
	at := draw.Point{X: box.X, Y: box.Y + e.Down.offset(box.H-block.Height, Start)}
	relief := t.Relief.at(block.Size)
	item := relief.under(block.Draw(at), style.Color)
	traceText(e, block, at)
	if block.Width > box.W+slack || block.Height > box.H+slack {
		hint := shorten
		if block.Width > box.W+slack {
			hint = unspaced.Hint(t.Paragraphs, shorten)
		} else if len(block.Lines) == 1 {
			hint = "its one line is higher than its box: make the box higher, or lower its leading or its min_size"
		}
		l.over(e, draw.Size{W: block.Width, H: block.Height}, box.Size(), fmt.Sprintf(" at its smallest size, %.4g pt", block.Size), hint)
	} else if !l.crowded {
		l.write(e, block, at, &written{style: style, relief: relief, colored: t.isColored()})
	}
	return []draw.Item{item}
}
