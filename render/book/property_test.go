package book_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "playproof/internal/dev/seeded"
	"playproof/internal/diag"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/text"
)

// author makes up blocks in which no word comes twice.
type author struct {
	*rapid.T
	words    []string
	running  []string // those of its paragraphs
	pictures int
}

func (a *author) upTo(n int) int { return rapid.IntRange(0, n).Draw(a.T, "n") }

func (a *author) text(most int) []text.Span {
	first := len(a.words)
	for range 1 + a.upTo(most) {
		a.words = append(a.words, fmt.Sprint("w", len(a.words)))
	}
	return spans(strings.Join(a.words[first:], " "))
}

func (a *author) blocks(most, depth int) (blocks []book.Block) {
	for range 1 + a.upTo(most) {
		blocks = append(blocks, a.block(depth))
	}
	return blocks
}

func (a *author) block(depth int) book.Block {
	switch kind := a.upTo(12); {
	case kind >= 10:
		return a.float(depth)
	case kind == 1:
		return &book.Heading{Level: 1 + a.upTo(3), Spans: a.text(4)}
	case kind == 2 && depth < 2:
		l := &book.List{Ordered: a.upTo(1) == 1, Start: 1}
		for range a.upTo(4) {
			l.Items = append(l.Items, book.Item{Task: book.Task(a.upTo(2)), Blocks: a.blocks(1, depth+1)})
		}
		return l
	case kind == 3 && depth < 2:
		return &book.Callout{Kind: book.Kind(a.upTo(4)), Title: a.text(2), Blocks: a.blocks(3, depth+1)}
	case kind == 4:
		t := &book.Table{Header: []book.Cell{a.text(2), a.text(2)}}
		for range a.upTo(6) {
			t.Rows = append(t.Rows, []book.Cell{a.text(3), a.text(60)})
		}
		return t
	case kind == 5 || kind == 6:
		f := &book.Figures{Wide: a.upTo(3) == 3}
		for range 1 + a.upTo(2) {
			a.pictures++
			f.Figures = append(f.Figures, book.Figure{Frame: plate(float64(20+60*a.upTo(9)), float64(20+90*a.upTo(9))), Caption: a.text(5)})
		}
		return f
	case kind == 7:
		return []book.Block{&book.PageBreak{}, &book.ColumnBreak{}, &book.Columns{Count: 1}, &book.Columns{}, &book.Rule{}, &book.Clear{}}[a.upTo(5)]
	}
	first := len(a.words)
	p := &book.Paragraph{Spans: a.text(120)}
	a.running = append(a.running, a.words[first:]...)
	return p
}

// float is mostly a figure or a note that fits, and sometimes anything at all.
func (a *author) float(depth int) book.Block {
	f := &book.Float{Side: []text.Align{text.Start, text.End}[a.upTo(1)], Share: 0.1 * float64(a.upTo(6)), Pos: diag.Pos{Line: len(a.words)}}
	switch kind := a.upTo(5); {
	case kind == 5 && depth < 2:
		f.Blocks = a.blocks(2, depth+1)
	case kind > 2:
		f.Blocks = []book.Block{&book.Callout{Kind: book.Tip, Blocks: []book.Block{&book.Paragraph{Spans: a.text(40)}}}}
	default:
		a.pictures++
		f.Blocks = []book.Block{&book.Figures{Figures: []book.Figure{{Frame: plate(float64(20+30*a.upTo(6)), float64(10+45*a.upTo(9))), Caption: a.text(3)}}}}
	}
	return f
}

func TestEverythingIsPrintedWithinTheMarginsAndApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := &author{T: t}
		b := book.Book{Theme: book.Theme{Margin: margin, Justify: a.upTo(2) == 2, FillPages: a.upTo(1) == 1}, NoFooter: true, Contents: book.NoContents, Blocks: a.blocks(14, 0)}
		paper := rapid.SampledFrom(papers).Draw(t, "paper")
		pages, faults := book.Layout(b, paper, []*text.Setter{english, hebrew}[a.upTo(1)])
		faults = slices.DeleteFunc(faults, func(f diag.Fault) bool { return f.Code == diag.NoRoomBeside })
		p := read(pages)
		if len(faults) > 0 || len(p.pictures) != a.pictures {
			t.Fatalf("%d of %d pictures; %v", len(p.pictures), a.pictures, faults)
		}
		for _, word := range a.words {
			if _, ok := p.at[word]; !ok {
				t.Fatalf("%s is lost", word)
			}
		}
		times := map[string]int{}
		for _, m := range p.words {
			times[m.word]++
		}
		for _, word := range a.running {
			if times[word] != 1 {
				t.Fatalf("%s is printed %d times", word, times[word])
			}
		}
		onPage := map[int][]draw.Rect{}
		for _, m := range append(p.words, p.pictures...) {
			if !paper.Rect().Inset(margin).Contains(m.Inset(0.01)) {
				t.Fatalf("%+v is in the margin", m)
			}
			for _, other := range onPage[m.page] {
				if other.Overlaps(m.Inset(0.01)) {
					t.Fatalf("%+v covers %v", m, other)
				}
			}
			onPage[m.page] = append(onPage[m.page], m.Rect)
		}
	})
}

func TestAStepThatIsOnlyARuleHasRoomForItsNumber(t *testing.T) {
	steps := &book.List{Ordered: true, Start: 1, Items: slices.Repeat([]book.Item{{Blocks: []book.Block{&book.Rule{}}}}, 120)}
	pages, _ := book.Layout(book.Book{Theme: book.Theme{Margin: margin}, NoFooter: true, Blocks: []book.Block{steps}}, a5, english)
	numbers := read(pages).words
	if len(numbers) != len(steps.Items) {
		t.Fatalf("%d numbers are printed", len(numbers))
	}
	for _, number := range numbers {
		if !a5.Rect().Inset(margin).Contains(number.Inset(0.01)) {
			t.Errorf("%+v is in the margin", number)
		}
	}
}
