package press

import (
	"slices"

	"playproof/internal/compose"
	"playproof/render/book"
	"playproof/render/text"
)

// respan gives a text anew, and leaves the one that it is given as it was.
type respan func([]text.Span) []text.Span

// withSpans is a copy of a book in which each text that may hold a link has been given anew.
func withSpans(b *compose.Book, f respan) *compose.Book {
	copied := *b
	copied.Title = f(b.Title)
	copied.Blocks = f.blocks(b.Blocks)
	return &copied
}

func (f respan) blocks(blocks []book.Block) []book.Block {
	return each(blocks, f.block)
}

func (f respan) block(block book.Block) book.Block {
	switch block := block.(type) {
	case *book.Heading:
		h := *block
		h.Spans = f(h.Spans)
		return &h
	case *book.Paragraph:
		p := *block
		p.Spans = f(p.Spans)
		return &p
	case *book.List:
		l := *block
		l.Items = each(l.Items, f.item)
		return &l
	case *book.Table:
		t := *block
		t.Header = f.row(t.Header)
		t.Rows = each(t.Rows, f.row)
		return &t
	case *book.Callout:
		c := *block
		c.Title = f(c.Title)
		c.Blocks = f.blocks(c.Blocks)
		return &c
	case *book.Figures:
		figures := *block
		figures.Caption = f(figures.Caption)
		figures.Figures = each(figures.Figures, f.figure)
		return &figures
	case *book.Float:
		float := *block
		float.Blocks = f.blocks(float.Blocks)
		return &float
	}
	return block
}

func (f respan) item(item book.Item) book.Item {
	item.Blocks = f.blocks(item.Blocks)
	return item
}

func (f respan) row(cells []book.Cell) []book.Cell {
	return each(cells, func(cell book.Cell) book.Cell { return f(cell) })
}

func (f respan) figure(figure book.Figure) book.Figure {
	figure.Caption = f(figure.Caption)
	return figure
}

func each[T any](all []T, change func(T) T) []T {
	changed := slices.Clone(all)
	for i, one := range all {
		changed[i] = change(one)
	}
	return changed
}
