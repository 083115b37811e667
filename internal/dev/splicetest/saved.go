// Package splicetest saves texts as people's programs do, for the tests of lossless edits.
package splicetest

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"
)

// Program is a way to save a file.
type Program struct {
	Name       string
	Mark       string
	Codec      encoding.Encoding
	Decomposes bool
	LineEnds   []string // several where it mixes them
}

// AnyProgram can save ASCII and é, ü and ß.
func AnyProgram(t *rapid.T) Program {
	p := rapid.SampledFrom([]Program{
		{Name: "UTF-8", Codec: unicode.UTF8},
		{Name: "UTF-8 with a mark", Mark: "\xef\xbb\xbf", Codec: unicode.UTF8},
		{Name: "UTF-8 with loose accents", Codec: unicode.UTF8, Decomposes: true},
		{Name: "UTF-16LE", Mark: "\xff\xfe", Codec: unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
		{Name: "UTF-16BE", Mark: "\xfe\xff", Codec: unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
		{Name: "UTF-32BE", Mark: "\x00\x00\xfe\xff", Codec: utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
		{Name: "Windows-1252", Codec: charmap.Windows1252},
	}).Draw(t, "program")
	p.LineEnds = rapid.SampledFrom([][]string{{"\n"}, {"\r\n"}, {"\r"}, {"\n", "\r\n"}}).Draw(t, "line ends")
	return p
}

// Save gives the bytes of each part of a text. The file is all of them, joined.
func (p Program) Save(t *rapid.T, parts ...string) [][]byte {
	saved := make([][]byte, len(parts))
	for i, part := range parts {
		var b strings.Builder
		for _, r := range part {
			if r == '\n' {
				b.WriteString(rapid.SampledFrom(p.LineEnds).Draw(t, "line end"))
			} else {
				b.WriteRune(r)
			}
		}
		text := b.String()
		if p.Decomposes {
			text = norm.NFD.String(text)
		}
		encoded, err := p.Codec.NewEncoder().Bytes([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		saved[i] = encoded
	}
	saved[0] = append([]byte(p.Mark), saved[0]...)
	return saved
}

// Join makes a file of its parts.
func Join(parts [][]byte) []byte { return bytes.Join(parts, nil) }

// Keeps fails the test unless a file has all the parts that are not named as changed, in order,
// with nothing between two that were neighbours.
func Keeps(t *rapid.T, file []byte, parts [][]byte, isChanged func(part int) bool) {
	t.Helper()
	runs := [][]byte{nil}
	for i, part := range parts {
		if isChanged(i) {
			runs = append(runs, nil)
		} else {
			runs[len(runs)-1] = append(runs[len(runs)-1], part...)
		}
	}
	rest, ok := bytes.CutPrefix(file, runs[0])
	for _, run := range runs[1:max(len(runs)-1, 1)] {
		var found bool
		_, rest, found = bytes.Cut(rest, run)
		ok = ok && found
	}
	endsSo := len(runs) == 1 && len(rest) == 0 || len(runs) > 1 && bytes.HasSuffix(rest, runs[len(runs)-1])
	if !ok || !endsSo {
		t.Fatalf("bytes outside the edit changed:\n was %q\n now %q\nkept %q", Join(parts), file, runs)
	}
}

// Words is a text of some pieces, which may be all that a format finds hard.
func Words(pieces ...string) *rapid.Generator[string] {
	all := append([]string{"a", "Draw", "two", " ", " ", "é", "Grüße", "3"}, pieces...)
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(all), 0, 6), func(words []string) string { return strings.Join(words, "") })
}
