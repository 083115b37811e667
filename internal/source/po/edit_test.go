package po

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "playproof/internal/dev/seeded"
	"playproof/internal/dev/splicetest"
	"playproof/internal/diag"
)

func TestTranslateChangesOnlyItsLines(t *testing.T) {
	const latin2 = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=ISO-8859-2\\n\"\n"
	for _, c := range [][3]string{
		{"# mine\r\n#,fuzzy, c-format\r\n#| msgid \"b\"\r\nmsgid \"\"\r\n\"a\"\r\nmsgstr \"\"\r\n\"old\" # why\r\n", "new", "# mine\r\n#, c-format\r\nmsgid \"\"\r\n\"a\"\r\nmsgstr \"new\" # why\r\n"},
		{"#, fuzzy\nmsgid \"a\"\nmsgstr  \"k\" \"ept\"", "kept", "msgid \"a\"\nmsgstr  \"k\" \"ept\""},
		{"msgid \"a\" msgstr \"b\"\n", "c", "msgid \"a\" msgstr \"c\"\n"},
		{"msgid \"a\"\nmsgid_plural \"as\"\nmsgstr[0]  \"x\"\nmsgstr[1] \"\"\n", "x|y|z", "msgid \"a\"\nmsgid_plural \"as\"\nmsgstr[0]  \"x\"\nmsgstr[1] \"y\"\nmsgstr[2] \"z\"\n"},
		{"msgid \"b\"\nmsgstr \"\"\n\n#~ msgid \"c\"\n#~ msgstr \"\"\n", "x", "msgid \"b\"\nmsgstr \"\"\n\nmsgid \"a\"\nmsgstr \"x\"\n\n#~ msgid \"c\"\n#~ msgstr \"\"\n"},
		{"\n# mine\n#~ msgid \"a\"\n#~ msgstr \"old\"\n", "x", "\n# mine\nmsgid \"a\"\nmsgstr \"x\"\n"},
		{latin2, "ř", latin2 + "\nmsgid \"a\"\nmsgstr \"\xf8\"\n"},
		{latin2, "я", `de.po cannot hold this text, since iso-8859-2 has no "я": save the file as UTF-8`},
		{"msgid \"a\"\nmsgstr \"\"\n", "x|y", "this entry has no plural forms"},
		{"msgid \"a\"\n", "x", "de.po:1:1 must be mended first: this entry has no msgstr"},
	} {
		got, err := Translate("de.po", []byte(c[0]), Translation{Source: Source{Key: Key{ID: "a"}}, Texts: strings.Split(c[1], "|")})
		if err != nil {
			got = []byte(err.Error())
		}
		if string(got) != c[2] {
			t.Errorf("%q:\n got %q\nwant %q", c[0], got, c[2])
		}
	}
}

func TestATranslationReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		texts := splicetest.Words("\n", `"`, `\`, "#", "\t", strings.Repeat("long ", 20))
		parts := []string{"msgid \"\"\nmsgstr \"Language: de\\n\"\n"}
		var sources []Source
		for i := range rapid.IntRange(1, 4).Draw(t, "entries") {
			source := Source{Key: Key{ID: fmt.Sprint("Café ", i)}}
			id := fmt.Sprintf("msgid  \"\"\n%q\n", source.ID)
			forms := "msgstr \"\"\n\"Grüße\""
			if rapid.Bool().Draw(t, "plural") {
				source.Plural = "Cafés"
				id += "msgid_plural \"Cafés\"\n"
				forms = "msgstr[0] \"a\"\nmsgstr[1] \"b\""
			}
			review := rapid.SampledFrom([]string{"", "#, fuzzy\n", "#, fuzzy\n#| msgid \"\"\n#| \"Tea\"\n"}).Draw(t, "review")
			parts = append(parts, "\n#  mine\n#: cards.csv:2\n", review, id, forms, "\n")
			sources = append(sources, source)
		}
		saved := splicetest.AnyProgram(t).Save(t, parts...)
		at := rapid.IntRange(0, len(sources)-1).Draw(t, "entry")
		typed := Translation{Source: sources[at], Texts: []string{texts.Draw(t, "text")}}
		if typed.Plural != "" {
			typed.Texts = rapid.SliceOfN(texts, 1, 4).Draw(t, "forms")
		}
		edited, err := Translate("de.po", splicetest.Join(saved), typed)
		if err != nil {
			t.Fatal(err)
		}
		f, _ := Read("de.po", edited, &diag.List{})
		if e := f.Entries[at+1]; !slices.Equal(e.Translations, typed.Texts) || e.Fuzzy() || e.Previous != (Source{}) {
			t.Fatalf("it reads back as %+v", e)
		}
		splicetest.Keeps(t, edited, saved, func(part int) bool { return part == 2+5*at || part == 4+5*at })
	})
}
