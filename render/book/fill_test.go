package book_test

import (
	"math"
	"strings"
	"testing"

	"playproof/render/book"
	"playproof/render/text"
)

const margin = 40

func filled(t *testing.T, theme book.Theme, blocks ...book.Block) *printed {
	t.Helper()
	theme.Margin = margin
	pages, faults := book.Layout(book.Book{Theme: theme, NoFooter: true, Contents: book.NoContents, Blocks: blocks}, a4, english)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return read(pages)
}

// short is how far the emptier column of the first page ends above its foot.
func (p *printed) short() float64 {
	foot := map[bool]float64{}
	for _, m := range append(p.words, p.pictures...) {
		if m.page == 1 {
			foot[right(m)] = max(foot[right(m)], m.Bottom())
		}
	}
	return a4.H - margin - min(foot[false], foot[true])
}

func TestPagesFillOnRequest(t *testing.T) {
	const line = 14
	figure := book.Figure{Frame: plate(200, 400), TrueSize: true, Caption: spans("caption")}
	paragraphs := func(n int) (all []book.Block) {
		for range n {
			all = append(all, lines("a", 6))
		}
		return all
	}
	for name, blocks := range map[string][]book.Block{
		"a wide figure under a chapter": append(paragraphs(12), head(1, "next"), &book.Figures{Wide: true, Figures: []book.Figure{figure}}, lines("z", 90)),
		"a figure before a long text":   append(paragraphs(5), &book.Figures{Figures: []book.Figure{figure}}, lines("z", 200)),
		"a float":                       append(paragraphs(6), floating(text.End, 100, 300), lines("y", 30), lines("z", 200)),
		"a page break":                  append(paragraphs(16), &book.PageBreak{}, para("end")),
	} {
		if short := filled(t, book.Theme{}, blocks...).short(); short < 3*line {
			t.Errorf("%s: the page is only %.0f pt short to begin with", name, short)
		}
		if short := filled(t, book.Theme{FillPages: true}, blocks...).short(); short > line {
			t.Errorf("%s: the page ends %.0f pt short", name, short)
		}
	}
}

func TestJustifiedLinesAreFlushAndEven(t *testing.T) {
	const words = "When a player cannot pay the harbour master, they must immediately discard one of their workers and take an " +
		"equivalent number of coins. Everybody else may then decide, in turn order, whether to hire that worker for the printed cost. "
	// widest is the widest space, and ends are the right ends of all lines but the last.
	measure := func(p *printed) (widest float64, ends []float64) {
		for i, m := range p.words[1:] {
			before := p.words[i]
			if m.Y == before.Y {
				widest = max(widest, m.X-before.Right())
			} else {
				ends = append(ends, before.Right())
			}
		}
		return widest, ends
	}
	long := para(strings.Repeat(words, 5))
	even, ends := measure(filled(t, book.Theme{Justify: true}, long, &book.ColumnBreak{}, para("")))
	long.Align = text.Justify
	greedy, _ := measure(filled(t, book.Theme{Hyphenate: true}, long))
	if even >= greedy || even > 6 {
		t.Errorf("the widest space is %.1f pt, and %.1f pt when lines are filled one by one", even, greedy)
	}
	for _, end := range ends {
		if column := (a4.W - 2*margin + 20) / 2; math.Abs(math.Remainder(end-margin+20, column)) > 0.01 {
			t.Errorf("a line ends at %.2f", end)
		}
	}
}
