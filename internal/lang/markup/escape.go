package markup

import (
	"bytes"
	"html"
	"strings"

	"github.com/yuin/goldmark/util"

	"playproof/internal/diag"
	"playproof/internal/lazy"
)

// Escape makes Parse read a line as it is.
func Escape(plain string) string {
	var b strings.Builder
	for _, r := range plain {
		if strings.ContainsRune(special, r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}

var escapes = lazy.Regexp(`\\[[:punct:]]|&(?:[[:alnum:]]+|#\d{1,7}|#[xX][[:xdigit:]]{1,6});`)

// Unescape reads backslash escapes and entities, as CommonMark does.
func Unescape(words []byte) string {
	if bytes.IndexByte(words, '\\') < 0 && bytes.IndexByte(words, '&') < 0 {
		return string(words)
	}
	return escapes().ReplaceAllStringFunc(string(words), func(match string) string {
		if match[0] == '\\' {
			return match[1:]
		}
		_, known := util.LookUpHTML5EntityByName(match[1 : len(match)-1])
		if known || match[1] == '#' {
			return html.UnescapeString(match)
		}
		return match
	})
}

// checkEscapes notes a backslash on a piece that protects nothing, and so may have been meant to print.
// In a book such backslashes are usual, since programs that write Markdown add them freely.
func (w *walker) checkEscapes(from, to int) {
	words := w.source[from:to]
	if w.setting.Links || !bytes.Contains(words, []byte(`\`)) {
		return
	}
	for _, match := range escapes().FindAllIndex(words, -1) {
		escape := string(words[match[0]:match[1]])
		if escape[0] == '\\' && !protects(w.source, from+match[0]) {
			w.report(idleBackslash("in " + escape).Near(escape))
		}
	}
}

var listNumber = lazy.Regexp(`^\d{1,2}$`)

// protects reports whether the character after a backslash could be markup where it stands.
func protects(source []byte, backslash int) bool {
	char := source[backslash+1]
	before := source[max(backslash-reach, 0):backslash]
	after := source[backslash+2 : min(backslash+reach, len(source))]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	opened := func(bracket byte) bool { return bytes.IndexByte(before, bracket) >= 0 }
	switch char {
	case '-':
		return len(line) == 0
	case '.':
		return listNumber().Match(line)
	case ')':
		return listNumber().Match(line) || bytes.Contains(before, []byte("]("))
	case '!':
		return bytes.HasPrefix(after, []byte("["))
	case '$':
		return opened('$') || bytes.IndexByte(after, '$') >= 0
	case ']':
		return opened('[')
	case '>':
		return opened('<')
	case '}':
		return opened('{')
	}
	return isSpecial[char]
}

func idleBackslash(where string) diag.Fault {
	return diag.IdleMarkup.Notef(diag.Pos{}, "the backslash %s is not printed", where).WithHint(`write \\ to print one, or leave it out`)
}
