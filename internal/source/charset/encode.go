package charset

import (
	"bytes"
	"fmt"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Encode gives the bytes of a text that is to stand within a file: in its byte order, and with no mark of their own.
// Its error names a character that the encoding lacks.
func (e Encoding) Encode(text string, file []byte) ([]byte, error) {
	codec := e.unmarked(file)
	encoded, err := codec.NewEncoder().Bytes([]byte(text))
	if err == nil {
		return encoded, nil
	}
	for _, r := range text {
		if _, err := codec.NewEncoder().String(string(r)); err != nil {
			return nil, fmt.Errorf("%s has no %q", e.Label, string(r))
		}
	}
	return nil, err
}

func (e Encoding) unmarked(file []byte) encoding.Encoding {
	switch {
	case e.Label == utf8Text.Label:
		return unicode.UTF8
	case e.Label == utf16LE.Label:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case e.Label == utf16BE.Label:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case e.Label == utf32Text.Label && bytes.HasPrefix(file, []byte{0}):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case e.Label == utf32Text.Label:
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	}
	return e.codec
}

// Locate gives the offset in a file of each offset in its decoded text. They must be in order, and between characters.
func (t Text) Locate(file []byte, offsets []int) []int {
	located := make([]int, len(offsets))
	if t.Encoding.Label == utf8Text.Label {
		mark := len(file) - len(t.Text)
		for i, offset := range offsets {
			located[i] = mark + offset
		}
		return located
	}
	decoder := t.Encoding.codec.NewDecoder()
	room := make([]byte, len(t.Text))
	read, written := 0, 0
	for i, offset := range offsets {
		wrote, took, _ := decoder.Transform(room[written:offset], file[read:], true) // it stops where the room ends
		written += wrote
		read += took
		located[i] = read
	}
	return located
}
