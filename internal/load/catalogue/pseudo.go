package catalogue

import (
	"strings"
	"unicode"

	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/lang/markup"
	"playproof/internal/lang/prose"
	"playproof/internal/lazy"
	"playproof/internal/source/data"
)

// pseudo makes every text about a third longer, as German does, and accents it,
// so that tight boxes and words that no catalogue reaches stand out.
type pseudo struct{}

var (
	plainLetters    = "aceginorsuyzACDEGILNORSTUYZ"
	accentedLetters = []rune("áçéĝîñöřšüýžÅÇĎÉĜÎŁÑÖŘŠŤÜÝŽ")

	// notWords matches expressions, icons, links' targets, tags, addresses, entities, escapes and code.
	notWords = lazy.Regexp(`\{\{(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^"'])*?\}\}|\\.|\{[^{}\n]*\}|\]\([^)]*\)|<[^<>\s][^<>]*>|\w+://\S+|&#?\w+;|\B` + "`[^`]*`")
)

func (pseudo) Translate(p prose.Passage, _ *diag.List) (data.Text, bool) {
	if p.Plain {
		return data.Text{Text: stretchAround(p.Text, p.Markers()), Pos: p.Pos}, true
	}
	printed := printedWords(p.Text)
	var b strings.Builder
	at := 0
	for _, span := range notWords().FindAllStringIndex(p.Text, -1) {
		b.WriteString(stretch(p.Text[at:span[0]]))
		code := p.Text[span[0]:span[1]]
		if !isClosedTag(code, p.Text) {
			code = stretchWithin(code, printed)
		}
		b.WriteString(code)
		at = span[1]
	}
	b.WriteString(stretch(p.Text[at:]))
	return data.Text{Text: b.String(), Pos: p.Pos}, true
}

// isClosedTag finds <poison> and </poison>, which only the game can tell from words.
func isClosedTag(code, text string) bool {
	name, isTag := strings.CutPrefix(code, "<")
	return isTag && strings.Contains(text, "</"+strings.TrimPrefix(name, "/"))
}

// printedWords is what a text prints as typed.
func printedWords(source string) string {
	var words strings.Builder
	tokens, _ := markup.Setting{Links: true}.Inline(source)
	for _, token := range tokens {
		if token.Kind == markup.Words {
			words.WriteString(token.Text)
		}
	}
	return words.String()
}

// stretchWithin changes what looks like markup only where it prints words, as <player> and [2](gold) do.
func stretchWithin(code, printed string) string {
	if expression, ok := strings.CutPrefix(code, "{{"); ok && strings.HasSuffix(expression, "}}") {
		reworded := formula.Reword(strings.TrimSuffix(expression, "}}"), func(text, keep string) string {
			return stretchAround(text, prose.Passage{Text: text, Keep: keep}.Markers())
		})
		return "{{" + reworded + "}}"
	}
	if strings.Contains(printed, code) && !strings.Contains(code, "://") {
		return stretch(code)
	}
	return code
}

// stretchAround leaves some markers as they are.
func stretchAround(words string, markers []string) string {
	if len(markers) == 0 {
		return stretch(words)
	}
	parts := strings.Split(words, markers[0])
	for i, part := range parts {
		parts[i] = stretchAround(part, markers[1:])
	}
	return strings.Join(parts, markers[0])
}

func stretch(words string) string {
	var b strings.Builder
	letters := 0
	for _, r := range words {
		if !unicode.IsLetter(r) {
			b.WriteRune(r)
			continue
		}
		if i := strings.IndexRune(plainLetters, r); i >= 0 {
			r = accentedLetters[i]
		}
		b.WriteRune(r)
		// Two more for every five letters make a third more of a text with its spaces.
		letters++
		if letters%5 == 2 || letters%5 == 4 {
			b.WriteRune(r)
		}
	}
	return b.String()
}
