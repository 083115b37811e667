package scaffold

import (
	"path/filepath"
	"strings"
	"unicode"

	"playproof/internal/diag"
	"playproof/internal/lang/markup"
	"playproof/internal/lazy"
	"playproof/internal/load/rulebook"
	"playproof/internal/source/folder"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/text"
)

var (
	// rulesCode matches code, to pass over it, and then what may need mending in a rulebook.
	rulesCode = lazy.Regexp("(?ms:^[ \\t>]*```.*?^[ \\t>]*```|^[ \\t>]*~~~.*?^[ \\t>]*~~~|<!--.*?-->)|`[^`\\n]+`|" +
		`\\[[:punct:]]|\{\{.*?\}\}|\{\{|\{[^{}\n]*\}|` + imageCode + `|!\[[^\]\n]*\](?:\[[^\]\n]*\])?|(?i:<img\b[^<>]*>)`)
	linkTarget = lazy.Regexp(`(?m)^ {0,3}\[([^\]\n]+)\]:[ \t]*(<[^>\n]*>|\S+)`)
	linkLabel  = lazy.Regexp(`^!\[([^\]]*)\](?:\[([^\]]*)\])?$`)
)

// addRules copies a rulebook and its pictures, and gives its title. The copy differs only where the
// original would not build: at a picture that is missing, and at braces that are no icon.
func (d draft) addRules(file, pictures string, faults *diag.List) (title string) {
	album, content := openBeside(file, pictures, d, faults)
	if album == nil {
		return ""
	}
	source, err := folder.DecodeNoting(file, content, faults)
	if err != nil {
		faults.AddError(diag.Pos{File: file}, err)
		return ""
	}
	document := rulebook.Parse(file, source)
	var printed passages
	printed.Spans(document.Title)
	document.Blocks(&printed, &diag.List{}) // its faults are for build to report
	if mended := mendRules(file, source, printed.String(), &codes{album: album, faults: faults}); mended != source {
		content = []byte(mended)
	}
	d[rulesFile] = append([]byte{}, content...)
	tokens, _ := document.Setting(document.Title).Inline(document.Title.Text)
	for _, token := range tokens {
		if token.Kind == markup.Words {
			title += token.Text
		}
	}
	return plainTitle(title)
}

// passages gathers the text of a rulebook that is read as markup.
type passages struct{ strings.Builder }

func (p *passages) Spans(passage rulebook.Passage) []text.Span {
	p.WriteString(passage.Text + "\n")
	return nil
}
func (*passages) Description(rulebook.Passage) string  { return "" }
func (*passages) Word(string) []text.Span              { return nil }
func (*passages) Picture(string, diag.Pos) *draw.Frame { return nil }
func (*passages) Figure(rulebook.Fence) book.Block     { return nil }

func mendRules(file, source, printed string, c *codes) string {
	targets := map[string]string{}
	for _, m := range linkTarget().FindAllStringSubmatch(source, -1) {
		targets[strings.ToLower(m[1])] = m[2]
	}
	var out strings.Builder
	pos, done := diag.Pos{File: file, Line: 1, Col: 1}, 0
	for _, at := range rulesCode().FindAllStringIndex(source, -1) {
		out.WriteString(source[done:at[0]])
		pos.Line += strings.Count(source[done:at[0]], "\n")
		code := source[at[0]:at[1]]
		with := code
		if image := asImage(code, targets); image != "" {
			if mended := c.mend(image, pos); mended != image {
				with = mended
			}
		} else if code[0] == '{' && strings.Contains(printed, code) && !gameValue().MatchString(code) {
			with = c.mend(code, pos)
		}
		out.WriteString(with)
		pos.Line, done = pos.Line+strings.Count(code, "\n"), at[1]
	}
	return out.String() + source[done:]
}

// gameValue matches an expression that was written for Playproof, and so is left alone.
var gameValue = lazy.Regexp(`^\{\{.*\b(rules|names|words|cards|pieces|decks|game|engine)[.\[].*\}\}$`)

// asImage spells a picture so that it stands alone, or is "" for any other code.
func asImage(code string, targets map[string]string) string {
	if m := linkLabel().FindStringSubmatch(code); m != nil {
		label := m[2]
		if label == "" {
			label = m[1]
		}
		if target := targets[strings.ToLower(label)]; target != "" {
			return "![" + m[1] + "](" + target + ")"
		}
		return ""
	}
	if strings.HasPrefix(code, "![") || strings.HasPrefix(strings.ToLower(code), "<img") {
		return code
	}
	return ""
}

// titleOf makes a title of a folder's name: "My game" of my-game.
func titleOf(dir string) string {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	title := []rune(plainTitle(strings.ReplaceAll(filepath.Base(dir), "-", " ")))
	if len(title) == 0 {
		return "My game"
	}
	title[0] = unicode.ToTitle(title[0])
	return string(title)
}

// plainTitle has no markup, and is short enough for the back of a card.
func plainTitle(title string) string {
	const longest = 80
	words := strings.FieldsFunc(title, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || strings.ContainsRune("\\{}*_[]<>`~", r)
	})
	letters := []rune(strings.Join(words, " "))
	if len(letters) > longest {
		return ""
	}
	return string(letters)
}
