package splice

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "playproof/internal/dev/seeded"
	"playproof/internal/dev/splicetest"
	"playproof/internal/source/charset"
)

func TestReplaceKeepsTheLinesThatWereNotEdited(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lines := make([]string, rapid.IntRange(1, 9).Draw(t, "lines"))
		for i := range lines {
			lines[i] = fmt.Sprintf("%d. %s (%[1]d)\n", i, splicetest.Words("#", "*").Draw(t, "line"))
		}
		parts := splicetest.AnyProgram(t).Save(t, append([]string{""}, lines...)...)
		text, err := Open("rules.md", splicetest.Join(parts))
		if err != nil || text.String() != strings.Join(lines, "") {
			t.Fatalf("it shows %v (%v)", text, err)
		}
		edited := rapid.SliceOfN(rapid.IntRange(0, len(lines)-1), 0, 3).Draw(t, "edited")
		for _, i := range edited {
			lines[i] = fmt.Sprintf("%d. %s (%[1]d)\n", i, splicetest.Words("\nnew", "\n\nnew").Draw(t, "typed"))
		}
		text, err = text.Replace(strings.Join(lines, ""))
		if err != nil {
			t.Fatal(err)
		}
		if again, _ := Open("rules.md", text.Bytes()); again.String() != strings.Join(lines, "") {
			t.Fatalf("it reads back as %q", again)
		}
		splicetest.Keeps(t, text.Bytes(), parts, func(part int) bool { return slices.Contains(edited, part-1) })
	})
}

func TestAnyTextReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		old := splicetest.Words("\r", "\n", "\r\n", "e\u0301", "\u0301", "\u1100\u1161", "\u212b").Draw(t, "old")
		typed := splicetest.Words("\n", "\n", "e", "가", "🎲").Draw(t, "typed")
		text, _ := Open("rules.md", []byte(old))
		text, err := text.Replace(typed)
		if err != nil || text.String() != typed {
			t.Fatalf("got %q (%v)", text, err)
		}
	})
}

func TestEncodings(t *testing.T) {
	for _, c := range []struct{ label, content, typed, want string }{
		{"", "a\r\nb\nc", "a\nx\nb\nc\nd", "a\r\nx\nb\nc\nd"},
		{"", "Cafe\u0301 noir\r\n\x1a", "Café crème\n", "Cafe\u0301 crème\r\n\x1a"},
		{"", "Caf\xe9", "Café €", "Caf\xe9 \x80"},
		{"", "Caf\xe9", "Café ř", `windows-1252 has no "ř": save the file as UTF-8`},
		{"", "Caf\xe9", "CafÃ©", "would be read in another encoding"},
		{"", "a", "a\x00", "U+0000"},
		{"", "a\x00b\x00", "a🎲b", "a\x00\x3c\xd8\xb2\xdfb\x00"},
		{"windows-1250", "Dvorak", "Dvořak", "Dvo\xf8ak"},
		{"shift_jis", "\x87\x90\x93\xfa", "≒日本", "\x87\x90\x93\xfa\x96\x7b"}, // ≒ has two codes, and keeps the rarer
		{"iso-2022-jp", "a\n\x1b$BF|8l\x1b(B\n", "a\n日本語\n", "a\n\x1b$BF|K\\8l\x1b(B\n"},
	} {
		declared, _ := charset.Named(c.label)
		text, err := OpenAs("f", []byte(c.content), declared)
		if err != nil {
			t.Fatal(err)
		}
		text, err = text.Replace(c.typed)
		if err != nil && (!Encoding.Of(err) || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%q: %v", c.content, err)
		}
		if err == nil && string(text.Bytes()) != c.want {
			t.Errorf("%q: got %q, want %q", c.content, text.Bytes(), c.want)
		}
	}
}
