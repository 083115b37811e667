package splice

import (
	"sort"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"playproof/internal/source/charset"
)

// stored is a file's text before it is tidied, and leads from the text as shown to the file's bytes.
type stored struct {
	charset.Text
	content  []byte
	writes   charset.Encoding
	oddities []oddity
}

// oddity is a stretch that is shown otherwise than it is stored: a line end, a letter with a loose accent, or a second mark.
type oddity struct {
	from, to int // as shown
	end      int // as stored
}

func storedForm(content []byte, declared charset.Encoding) *stored {
	s := &stored{Text: charset.Decode(content, declared), content: content}
	s.writes = s.Encoding
	isASCII := utf8.RuneCount(content) == len(content) && s.Encoding.Label == "utf-8"
	if isASCII && declared.Label != "" && !declared.IsUnicode() {
		s.writes = declared
	}
	s.findOddities()
	return s
}

func (s *stored) findOddities() {
	text := s.Text.Text
	at := len(text) - len(strings.TrimLeft(text, "\ufeff"))
	s.oddities = []oddity{{end: at}}
	shown := 0
	note := func(length, shownLength int) {
		s.oddities = append(s.oddities, oddity{shown, shown + shownLength, at + length})
	}
	isComposed := norm.NFC.IsNormalString(text)
	for at < len(text) {
		length := len(lineEndAt(text, at))
		shownLength := 1
		switch {
		case length > 1:
			note(length, 1)
		case length == 1 || isComposed:
			length = 1
		default:
			length = norm.NFC.NextBoundaryInString(text[at:], true)
			letter := text[at : at+length]
			composed := norm.NFC.String(letter)
			shownLength = len(composed)
			if composed != letter {
				note(length, shownLength)
			}
		}
		at += length
		shown += shownLength
	}
}

// lineEndAt is the line end that starts at an offset, if one does.
func lineEndAt(text string, at int) string {
	if text[at] > '\r' {
		return ""
	}
	for _, end := range []string{"\r\r\n", "\r\n", "\r", "\n"} {
		if strings.HasPrefix(text[at:], end) {
			return end
		}
	}
	return ""
}

// before is the last oddity that starts before an offset, or else the file's start.
func (s *stored) before(offset int) oddity {
	after := sort.Search(len(s.oddities), func(i int) bool { return s.oddities[i].from >= offset })
	return s.oddities[max(after-1, 0)]
}

// characters keeps a change from ending within an oddity.
func (s *stored) characters(c Change) (from, to int) {
	from = c.From
	if odd := s.before(from); from < odd.to {
		from = odd.from
	}
	return from, max(c.To, s.before(c.To).to)
}

func (s *stored) offset(shown int) int {
	odd := s.before(shown)
	return odd.end + shown - odd.to
}

// lineEndNear is the end of the line that has an offset or, for a last line without one, that of the line before.
func (s *stored) lineEndNear(offset int) string {
	text := s.Text.Text
	if i := strings.IndexAny(text[offset:], "\r\n"); i >= 0 {
		return lineEndAt(text, offset+i)
	}
	before := text[:strings.LastIndexAny(text, "\r\n")+1]
	for _, end := range []string{"\r\r\n", "\r\n", "\r"} {
		if strings.HasSuffix(before, end) {
			return end
		}
	}
	return "\n"
}

// with is the file after changes to the text as shown.
func (s *stored) with(changes []Change) ([]byte, error) {
	var offsets []int
	for _, c := range changes {
		offsets = append(offsets, s.offset(c.From), s.offset(c.To))
	}
	located := s.Locate(s.content, offsets)
	content := make([]byte, 0, len(s.content))
	at := 0
	for i, c := range changes {
		text := c.With
		if strings.Contains(text, "\n") {
			text = strings.ReplaceAll(text, "\n", s.lineEndNear(offsets[2*i]))
		}
		encoded, err := s.writes.Encode(text, s.content)
		if err != nil {
			return nil, err
		}
		content = append(content, s.content[at:located[2*i]]...)
		content = append(content, encoded...)
		at = located[2*i+1]
	}
	return append(content, s.content[at:]...), nil
}
