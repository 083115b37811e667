package impose

import (
	"testing"

	"playproof/render/draw"
)

func paperOf(name string) (paper Paper) {
	if err := paper.UnmarshalText([]byte(name)); err != nil {
		panic(err)
	}
	return paper
}

func TestAnyPaper(t *testing.T) {
	postcard, sra3 := draw.Size{W: 4 * draw.Inch, H: 6 * draw.Inch}, draw.Size{W: 320 * mm, H: 450 * mm}
	for typed, want := range map[string]struct {
		name string
		size draw.Size
	}{
		"4x6in": {"4x6in", postcard}, " 6in × 4IN": {"4x6in", postcard}, "101.6x152.4": {"101.6x152.4mm", postcard},
		"320x450mm": {"320x450mm", sra3}, "45 x 32 cm": {"320x450mm", sra3}, "5000x50": {"50x5000mm", draw.Size{W: 50 * mm, H: 5000 * mm}},
	} {
		paper := paperOf(typed)
		if paper.String() != want.name || !sameSize(paper.Size(), want.size) || paperOf(want.name) != paper {
			t.Errorf("%q is %s, of %v", typed, paper, paper.Size())
		}
	}
	for typed, words := range map[string]string{
		"4x6": "for inches, write such as 4x6in", "4inx150mm": "two units", "a44": `did you mean "a4"`, "100x9000": "50 to 5000 mm", "4x": "or give a size",
	} {
		wantFault(t, new(Paper).UnmarshalText([]byte(typed)), words)
	}
}
