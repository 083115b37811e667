// Package splice edits a text file so that only the edit's own bytes change: its encoding, its byte-order mark, its line
// ends and its way of storing accents stay. The packages below it do the same for cells, YAML values and translations.
// None of them touches a disk, and an edit gives a new value and leaves the old one as it was.
package splice

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"playproof/internal/diag"
	"playproof/internal/source/charset"
	"playproof/internal/source/folder"
)

// Text is a text file.
type Text struct {
	file     string
	content  []byte
	declared charset.Encoding
	shown    string
}

// Change replaces the bytes of Text.String from From up to To.
type Change struct {
	From, To int
	With     string
}

// Open reads a file that has no declared encoding. file is its name in messages.
func Open(file string, content []byte) (*Text, error) {
	return OpenAs(file, content, charset.Encoding{})
}

// OpenAs reads a file as folder.DecodeAs does.
func OpenAs(file string, content []byte, declared charset.Encoding) (*Text, error) {
	decoded, err := folder.DecodeAs(file, content, declared)
	if err != nil {
		var faults diag.List
		faults.AddError(diag.Pos{File: file}, err)
		return nil, Unread(file, &faults)
	}
	return &Text{file: file, content: content, declared: declared, shown: decoded.Text}, nil
}

// String is the text as the loader sees it, and as an editor shows it: composed UTF-8 with "\n".
func (t *Text) String() string { return t.shown }

// Bytes is the file.
func (t *Text) Bytes() []byte { return t.content }

// Pos is the place of an offset in String.
func (t *Text) Pos(offset int) diag.Pos {
	before := t.shown[:offset]
	line := before[LineStart(before, offset):]
	return diag.Pos{File: t.file, Line: strings.Count(before, "\n") + 1, Col: utf8.RuneCountInString(line) + 1}
}

// Replace takes the whole text back from an editor. Lines that are as they were keep their bytes, even between two changes.
func (t *Text) Replace(text string) (*Text, error) {
	return t.Apply(Change{0, len(t.shown), text})
}

// Apply makes changes, which must not overlap. Those at one offset are made in the order given.
func (t *Text) Apply(changes ...Change) (*Text, error) {
	changes = slices.Clone(changes)
	slices.SortStableFunc(changes, func(a, b Change) int { return cmp.Compare(a.From, b.From) })
	var least []Change
	for _, c := range changes {
		least = append(least, differences(t.shown[c.From:c.To], folder.Tidy(c.With), c.From)...)
	}
	if len(least) == 0 {
		return t, nil
	}
	want := folder.Tidy(changed(t.shown, least))
	if zero := strings.IndexByte(want, 0); zero >= 0 {
		return nil, Encoding.At(t.Pos(least[0].From), "a text file cannot hold the character U+0000")
	}
	stored := storedForm(t.content, t.declared)
	// Whole lines are written where an old line end would fuse with a new one, or the encoding has shifts.
	for _, widen := range []func(Change) (from, to int){stored.characters, t.lines} {
		content, err := stored.with(widened(t.shown, least, widen))
		if err != nil {
			return nil, Encoding.At(t.Pos(least[0].From), "%s cannot hold this text, since %v: save the file as UTF-8", t.file, err)
		}
		if edited, err := OpenAs(t.file, content, t.declared); err == nil && edited.shown == want {
			return edited, nil
		}
	}
	return nil, Encoding.At(t.Pos(least[0].From), "with this text, %s would be read in another encoding than %s: save the file as UTF-8", t.file, stored.Encoding.Label)
}

// lines reaches over the lines that a change touches, and the line ends around them.
func (t *Text) lines(c Change) (from, to int) {
	from = len(strings.TrimRight(t.shown[:LineStart(t.shown, c.From)], "\n"))
	to = len(t.shown) - len(strings.TrimLeft(t.shown[LineEnd(t.shown, c.To):], "\n"))
	return from, to
}

// widened gives changes with the same effect that reach further. Those that meet become one.
func widened(text string, changes []Change, reach func(Change) (from, to int)) []Change {
	var wide []Change
	for i := 0; i < len(changes); {
		from, to := reach(changes[i])
		var with strings.Builder
		at := from
		for ; i < len(changes); i++ {
			c := changes[i]
			start, end := reach(c)
			if start > to {
				break
			}
			with.WriteString(text[at:c.From] + c.With)
			at = c.To
			to = max(to, end)
		}
		wide = append(wide, Change{from, to, with.String() + text[at:to]})
	}
	return wide
}

func changed(text string, changes []Change) string {
	var b strings.Builder
	at := 0
	for _, c := range changes {
		b.WriteString(text[at:c.From])
		b.WriteString(c.With)
		at = c.To
	}
	b.WriteString(text[at:])
	return b.String()
}

// LineStart is the offset at which the line of another starts.
func LineStart(text string, offset int) int { return strings.LastIndexByte(text[:offset], '\n') + 1 }

// LineEnd is the offset of the line end at or after another, or of the text's end.
func LineEnd(text string, offset int) int {
	if i := strings.IndexByte(text[offset:], '\n'); i >= 0 {
		return offset + i
	}
	return len(text)
}
