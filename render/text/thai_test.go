package text

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"
)

func TestThaiIsDividedIntoWords(t *testing.T) {
	if words := thaiWords(); len(words) < 25000 || !slices.IsSorted(words) {
		t.Fatalf("the list has %d words, or is not sorted", len(words))
	}
	for _, want := range []string{
		"ผู้|เล่น|แต่ละ|คน|จั่ว|การ์ด|สอง|ใบ",
		"เด็กๆ|ชอบ|เล่น|เกม",         // the sign for repetition starts no line
		"ให้|ซฺวึฟทร์กฺล์|เล่น|ก่อน", // a name stays whole
		"จั่ว|Joker|สอง|ใบ",
		"ผู้เล่น\u200bแต่ละคน", // the writer's own breaks
	} {
		text := strings.ReplaceAll(want, "|", "")
		breaks := make([]bool, len(text)+1)
		markThai([]byte(text), breaks)
		for at, isBreak := range slices.Backward(breaks) {
			if isBreak {
				text = text[:at] + "|" + text[at:]
			}
		}
		if text != want {
			t.Errorf("got %s, want %s", text, want)
		}
	}
}

func TestThaiWrapsOnlyWhereItMust(t *testing.T) {
	thai := with(t, systemFile(t, "truetype/noto/NotoSansThai-Regular.ttf")).Setter(language.Thai)
	const phrase = "ผู้เล่นแต่ละคนจั่วการ์ดสองใบ"
	if runs := runsOf(thai.Set(Plain(phrase), ten, 300)); len(runs) != 1 {
		t.Errorf("a phrase that fits is %d runs, and so has another hash than in a stored manifest", len(runs))
	}
	style := ten
	style.Align = Justify
	b := thai.Flow(spans(Span{Text: strings.Repeat(phrase, 9)}, Span{Text: phrase, Marks: Bold}), style, 150, nil)
	if len(b.Faults) > 0 || len(b.Lines) < 6 || !near(b.Width, 150) || !near(b.Lines[0].Box.W, 150) {
		t.Errorf("%d lines in %.1f pt, with faults %v", len(b.Lines), b.Width, b.Faults)
	}
}
