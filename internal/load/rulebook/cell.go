package rulebook

import (
	"slices"

	"playproof/internal/diag"
	"playproof/render/text"
)

// cell is what stands in a table's cell, line by line.
type cell []cellLine

// cellLine is a passage, or text that is printed as it is.
type cellLine struct {
	Passage
	marks   text.Marks
	asTyped bool
	before  string // what parts it from the line before, in place of a line break
}

// positions are where cells start. An empty one has none.
func positions(row []cell) []diag.Pos {
	starts := make([]diag.Pos, len(row))
	for i, c := range row {
		if len(c) > 0 {
			starts[i] = c[0].Pos
		}
	}
	return starts
}

func (e *edition) cell(c cell) (spans []text.Span) {
	for _, line := range c {
		if len(spans) > 0 && line.before != "" {
			spans = append(spans, text.Span{Text: line.before, Pos: line.Pos})
		} else if len(spans) > 0 {
			spans = append(spans, text.Span{Text: "\n", Pos: line.Pos})
		}
		words := []text.Span{{Text: line.Text, Pos: line.Pos}}
		if !line.asTyped {
			words = e.spans(line.Passage)
		}
		for _, span := range words {
			span.Marks |= line.marks
			spans = append(spans, span)
		}
	}
	return spans
}

// flatten turns the blocks in an HTML cell into lines, in their order. mark goes before the first paragraph.
func (t *htmlTable) flatten(nodes []node, mark string) (lines cell) {
	for _, n := range nodes {
		switch n := n.(type) {
		case *paragraph:
			words := n.words
			words.Text = mark + words.Text
			mark = ""
			lines = append(lines, cellLine{Passage: words})
		case *heading:
			lines = append(lines, cellLine{Passage: n.words, marks: text.Bold})
		case *code:
			lines = append(lines, cellLine{Passage: Passage{Text: n.Text, Pos: n.Pos}, marks: text.Code, asTyped: true})
		case *list:
			lines = append(lines, t.flattenList(n)...)
		case *callout:
			if n.title.Text != "" {
				lines = append(lines, cellLine{Passage: n.title, marks: text.Bold})
			}
			lines = append(lines, t.flatten(n.nodes, "")...)
		case *table:
			lines = append(lines, flattenTable(n)...)
		default:
			t.after = append(t.after, n)
		}
	}
	return lines
}

func (t *htmlTable) flattenList(l *list) (lines cell) {
	labels := l.labels()
	for i, item := range l.items {
		mark := "• "
		if l.ordered {
			mark = labels[i] + `\. `
		}
		lines = append(lines, t.flatten(item.nodes, mark)...)
	}
	return lines
}

// flattenTable gives each row of a table within a cell a line.
func flattenTable(t *table) (lines cell) {
	for _, row := range t.allRows() {
		filled := 0
		for _, c := range row {
			c = slices.Clone(c)
			if filled > 0 && len(c) > 0 {
				c[0].before = " | "
			}
			filled += len(c)
			lines = append(lines, c...)
		}
	}
	return lines
}
