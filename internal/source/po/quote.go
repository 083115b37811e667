package po

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"playproof/internal/lazy"
)

const (
	escapeLetters = `ntrabfv"\`
	escaped       = "\n\t\r\a\b\f\v\"\\"
)

var byteEscape = lazy.Regexp(`^(?:[0-7]{1,3}|x[0-9a-fA-F]{1,2})`)

// readStrings reads the quoted texts that make up the rest of a line, and what gettext lets follow them.
func (p *parser) readStrings(rest string) {
	if !strings.HasPrefix(rest, `"`) {
		p.fail(rest, "a text in quotes must follow here", `use "straight quotes" around it`)
		return
	}
	p.awaitsText = false
	var after string
	for strings.HasPrefix(rest, `"`) {
		after = p.readString(rest)
		rest = strings.TrimSpace(after)
		if strings.HasPrefix(after, `"`) { // "" is the way of spreadsheets, and would lose the quote
			break
		}
	}
	if forms := p.entry.forms; len(forms) > 0 {
		forms[len(forms)-1].to = p.lineEnd - len(after)
	}
	switch {
	case rest == "":
	case isComment(after):
		p.entry.Comments = append(p.entry.Comments, strings.TrimPrefix(rest[1:], " "))
	case !p.previous && p.goesOn(rest):
		p.statement(rest, p.entry.Obsolete, false)
	default:
		p.fail(`"`+rest, "this quote ends the text, but more follows", `write a quote within the text as \"`)
	}
}

// isComment tells a comment after a text from the rest of one such as "plural(n, "# card")", whose quotes lack their backslashes.
func isComment(after string) bool {
	after = strings.TrimRight(after, " \t")
	endsText := strings.HasSuffix(after, `"`) && (after[0] == '#' || strings.Count(after, `"`)%2 == 1)
	return strings.HasPrefix(strings.TrimSpace(after), "#") && !endsText
}

// goesOn reports whether the entry's next keyword stands on the same line.
func (p *parser) goesOn(rest string) bool {
	keyword, _ := cutKeyword(rest)
	switch keyword {
	case "msgid":
		return p.keyword == "msgctxt"
	case "msgid_plural":
		return p.keyword == "msgid"
	}
	const mostForms = 10
	return keyword != "" && keyword == p.nextTranslation() && len(p.entry.Translations) < mostForms
}

func (p *parser) readString(from string) (rest string) {
	for rest = from[1:]; ; {
		i := strings.IndexAny(rest, `"\`)
		if i < 0 || rest[i:] == `\` {
			p.fail(from, "this quote is never closed", `end the line with ", and start the next line of the text with another`)
			return ""
		}
		p.pieces.WriteString(rest[:i])
		if rest[i] == '"' {
			return rest[i+1:]
		}
		rest = rest[i+1:]
		if known := strings.IndexByte(escapeLetters, rest[0]); known >= 0 {
			p.pieces.WriteByte(escaped[known])
			rest = rest[1:]
		} else if code := byteEscape().FindString(rest); code != "" {
			n, _ := strconv.ParseUint("0"+code, 0, 16) // 0 before digits is octal, and before x hexadecimal
			p.pieces.WriteByte(byte(n))
			rest = rest[len(code):]
		} else {
			r, _ := utf8.DecodeRuneInString(rest)
			p.fail(`\`+rest, fmt.Sprintf(`\%c means nothing in a PO file`, r), `write a backslash twice: \\`)
			return ""
		}
	}
}

func escape(text string) string {
	var b strings.Builder
	for i := range len(text) {
		if known := strings.IndexByte(escaped, text[i]); known >= 0 {
			b.WriteString(`\` + escapeLetters[known:known+1])
		} else if text[i] < ' ' {
			fmt.Fprintf(&b, `\%03o`, text[i])
		} else {
			b.WriteByte(text[i])
		}
	}
	return b.String()
}
