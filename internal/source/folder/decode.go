package folder

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"playproof/internal/diag"
	"playproof/internal/source/charset"
)

const saveAsUTF8 = "save the file as UTF-8"

// Decoded is a text file as composed UTF-8 with "\n".
type Decoded struct {
	Text     string
	Encoding charset.Encoding
	Guess    *Guess // nil unless the encoding was assumed
}

// Guess is a word as it reads in an encoding that was assumed, so that the designer can tell whether that was right.
type Guess struct {
	Word     string
	Pos      diag.Pos
	encoding string
}

// Note says what was assumed, at a place and with a hint that suit the kind of file.
func (g Guess) Note(pos diag.Pos, hint string) diag.Fault {
	return diag.GuessedEncoding.Notef(pos, "this file is not UTF-8, so it is read as %s, which gives %q", g.encoding, g.Word).WithHint(hint)
}

// Decode is DecodeAs for a file that Playproof or gettext wrote, of which only the text is wanted.
func Decode(file string, data []byte) (string, error) {
	decoded, err := DecodeAs(file, data, charset.Encoding{})
	return decoded.Text, err
}

// DecodeNoting is Decode for a file that a designer typed, and whose encoding cannot be declared.
func DecodeNoting(file string, data []byte, faults *diag.List) (string, error) {
	decoded, err := DecodeAs(file, data, charset.Encoding{})
	faults.SetText(file, decoded.Text)
	if guess := decoded.Guess; guess != nil {
		faults.Add(guess.Note(guess.Pos, saveAsUTF8))
	}
	return decoded.Text, err
}

// DecodeAs reads a text file with any line ends. With an error it still gives what it could read, to quote.
func DecodeAs(file string, data []byte, declared charset.Encoding) (Decoded, error) {
	raw := charset.Decode(data, declared)
	decoded := Decoded{Text: tidy(raw.Text), Encoding: raw.Encoding}
	if zero := strings.IndexByte(raw.Text, 0); zero >= 0 {
		return decoded, diag.BadEncoding.Errorf(after(file, raw.Text[:zero]), "this is not a text file").WithHint("save it as plain text, in UTF-8")
	}
	if raw.Damage >= 0 {
		return decoded, diag.BadEncoding.Errorf(after(file, raw.Text[:raw.Damage]), "%s", damage(raw)).WithHint(saveAsUTF8)
	}
	if raw.Assumed {
		word, offset := tellingWord(decoded.Text)
		decoded.Guess = &Guess{word, after(file, decoded.Text[:offset]), raw.Encoding.Label}
	}
	return decoded, nil
}

func damage(raw charset.Text) string {
	switch {
	case raw.Encoding.Label == "utf-8":
		return "this file mixes UTF-8 with another encoding"
	case raw.Encoding.IsUnicode():
		return fmt.Sprintf("this %s text is damaged", strings.ToUpper(raw.Encoding.Label[:len("utf-16")]))
	case raw.Assumed:
		return "this file's encoding is neither UTF-8, UTF-16 nor Windows-1252"
	}
	return fmt.Sprintf("this file's encoding is not %s", raw.Encoding.Label)
}

// after is the place that follows a file's first text.
func after(file, text string) diag.Pos {
	text = tidy(text)
	line := text[strings.LastIndexByte(text, '\n')+1:]
	return diag.Pos{File: file, Line: strings.Count(text, "\n") + 1, Col: utf8.RuneCountInString(line) + 1}
}

func tidy(text string) string {
	text = strings.TrimLeft(text, "\ufeff")
	return Tidy(strings.TrimSuffix(text, "\x1a")) // the end mark of DOS programs
}

// Tidy gives a text as every file is read: composed, and with "\n".
func Tidy(text string) string {
	if strings.Contains(text, "\r") {
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	return norm.NFC.String(text)
}

// Sample is the word of a text in which a wrong encoding would show most.
func Sample(text string) string {
	word, _ := tellingWord(text)
	return word
}

// tellingWord finds the first word that depends most on the encoding, and its offset.
func tellingWord(text string) (word string, offset int) {
	const longest = 30
	parts := func(r rune) bool { return unicode.IsSpace(r) || r < utf8.RuneSelf && !unicode.IsLetter(r) }
	best := -1
	from := 0
	for candidate := range strings.FieldsFuncSeq(text, parts) {
		from += strings.Index(text[from:], candidate)
		if n := beyondASCII(candidate); n > best {
			best = n
			word, offset = candidate, from
		}
		from += len(candidate)
	}
	return fmt.Sprintf("%.*s", longest, word), offset
}

// beyondASCII weighs the characters of a word that depend on the encoding. Encodings for Latin letters
// agree most on the vowels, so others count double. A dash or a quote by itself tells little.
func beyondASCII(word string) int {
	const enough = 8
	weight := 0
	for _, r := range word {
		switch {
		case r < utf8.RuneSelf:
		case strings.ContainsRune("áéíóúâîôäëöüçß–—‘’“”„«»…", unicode.ToLower(r)):
			weight++
		default:
			weight += 2
		}
	}
	if weight > 0 && strings.ContainsFunc(word, unicode.IsLetter) {
		weight++
	}
	return min(weight, enough)
}
