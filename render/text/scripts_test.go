package text

import (
	"strings"
	"testing"

	"golang.org/x/text/language"

	"playproof/render/draw"
)

func TestRightToLeftOrder(t *testing.T) {
	fonts := with(t, systemFile(t, "truetype/noto/NotoSansHebrew-Regular.ttf"))
	for _, c := range []struct {
		lang      language.Tag
		ps        []Paragraph
		want      []string // the words from left to right
		fromRight bool
	}{
		{language.Hebrew, spans(Span{Text: "קח 12 "}, icon(1, 1), Span{Text: " מן Red Bank היום"}), []string{"היום", "Red", "Bank", "מן", "@", "12", "קח"}, true},
		{language.Hebrew, Plain("Draw 2 cards."), []string{"Draw", "2", "cards."}, true},
		{language.Hebrew, Plain("Bank של העיר"), []string{"העיר", "של", "Bank"}, true},
		{language.Hebrew, Plain("אחת\nקח 2 cards"), []string{"אחת", "cards", "2", "קח"}, true},
		{language.English, Plain("קח 2 קלפים"), []string{"קלפים", "2", "קח"}, true},
		{language.English, Plain("Say שלום 1.5 times more"), []string{"Say", "1.5", "שלום", "times", "more"}, false},
	} {
		b := fonts.Setter(c.lang).Set(c.ps, ten, 300)
		if got, want := strings.Join(read(b), " "), strings.Join(c.want, " "); got != want || len(b.Faults) > 0 {
			t.Errorf("got %q with faults %v, want %q", strings.Fields(got), b.Faults, c.want)
		}
		if near(b.Lines[0].Box.Right(), 300) != c.fromRight {
			t.Errorf("%q lies at %v", c.want, b.Lines[0].Box)
		}
	}
	hebrew := fonts.Setter(language.Hebrew)
	line := hebrew.Set([]Paragraph{{Marker: "1.", Spans: []Span{{Text: "קח"}}}}, ten, 100).Lines[0]
	if text, marker := line.Items[0].(*draw.Text), line.Items[1].(*draw.Text); marker.At.X < text.At.X || !hebrew.RTL() || english.RTL() {
		t.Errorf("the marker is at %v and the text at %v", marker.At.X, text.At.X)
	}
}

func TestArabicJoinsAcrossMarksAndGetsRoom(t *testing.T) {
	arabic := with(t, systemFile(t, "truetype/noto/NotoNaskhArabic-Regular.ttf")).Setter(language.Arabic)
	whole := firstRun(arabic, "بيت", Style{})
	parts := runsOf(arabic.Set(spans(Span{Text: "ب"}, Span{Text: "يت", Marks: Underline}), ten, 100))
	if first := whole.Glyphs[len(whole.Glyphs)-1].ID; parts[1].Glyphs[0].ID != first || firstRun(arabic, "ب", Style{}).Glyphs[0].ID == first {
		t.Errorf("the first letter is glyph %v, want %v", parts[1].Glyphs, first)
	}
	if firstRun(arabic, "بيت", Style{Tracking: 0.2}).Width != whole.Width {
		t.Error("tracking tears the word")
	}
	if b := arabic.Set(Plain("أُرْجِعِ"), ten, 100); b.Height <= 12 {
		t.Errorf("a line with vowel marks is %v high", b.Height)
	}
}

func TestJapaneseBreaksBetweenCharacters(t *testing.T) {
	japanese := with(t, systemFile(t, "truetype/droid/DroidSansFallbackFull.ttf")).Setter(language.Japanese)
	b := japanese.Set(Plain("手札を引く。次に「宝」を得る"), Style{Size: 10, Align: Justify}, 52)
	wantLines(t, b, "手札を引", "く。次に", "「宝」を得", "る")
	last := b.Lines[0].Items[3].(*draw.Text)
	if !near(last.At.X+last.Width(), 52) || !near(b.Height, 48) {
		t.Errorf("the first line ends at %v, and the block is %v high", last.At.X+last.Width(), b.Height)
	}
}

func TestDevanagariFormsClusters(t *testing.T) {
	hindi := with(t, systemFile(t, "truetype/noto/NotoSansDevanagari-Regular.ttf")).Setter(language.Hindi)
	run, consonant := firstRun(hindi, "कि", Style{}), firstRun(hindi, "क", Style{})
	if len(run.Glyphs) != 2 || run.Glyphs[1].ID != consonant.Glyphs[0].ID || int(run.Glyphs[0].To) != len("कि") {
		t.Errorf("the vowel does not stand before its consonant: %v", run.Glyphs)
	}
}

func TestAngleBracketsNeedNoChineseFont(t *testing.T) {
	for typed, want := range map[string]string{"\u2329a\u232a": "\u3008a\u3009", "\u3008a\u3009": "\u3008a\u3009", "《a》〔b〕〘c〙〚d〛": "《a》〔b〕〘c〙〚d〛"} {
		b := english.Set(Plain(typed), ten, 300)
		var got string
		for _, run := range runsOf(b) {
			got += run.Text
			if run.Glyphs[0].ID == 0 {
				t.Errorf("%q has no glyph", run.Text)
			}
		}
		if got != want || len(b.Faults) > 0 {
			t.Errorf("%q is set as %q, with faults %v", typed, got, b.Faults)
		}
	}
}
