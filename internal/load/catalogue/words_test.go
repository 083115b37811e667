package catalogue

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"playproof/internal/lang/formula"
	"playproof/internal/lang/prose"
)

var pluralCall = regexp.MustCompile(`plural\(.*?\) *}}`)

func TestShippedWordsMatchTheEnglish(t *testing.T) {
	english := prose.FixedWords(language.English)
	read := func(text string) placeholders {
		p, ok := placeholdersOf(text, &formula.Cache{}, func(string) bool { return false })
		if !ok {
			t.Errorf("%q cannot be read", text)
		}
		return p
	}
	for code := range strings.FieldsSeq("de es fr it nl pl pt ru") {
		tag := language.Make(code)
		words := prose.FixedWords(tag)
		for key, source := range english.Entries {
			word := words.Get(key.Text)
			if word.Text == "" {
				t.Errorf("%s.yaml lacks %s", tag, key)
			} else if faults := read(source.Text).compare(read(word.Text), word.Pos); faults != nil {
				t.Error(faults)
			}
			for _, call := range pluralCall.FindAllString(word.Text, -1) {
				if got, want := strings.Count(call, "', ")+strings.Count(call, `", `)+1, len(prose.NewLocale(tag).PluralForms()); got != want {
					t.Errorf("%s: plural() has %d forms, want %d", word.Pos, got, want)
				}
			}
		}
		for key := range words.Entries {
			if !slices.Contains(english.Names(), key.Text) {
				t.Errorf("%s: en.yaml has no %s", key.Pos, key)
			}
		}
	}
}
