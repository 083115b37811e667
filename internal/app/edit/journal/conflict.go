package journal

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"playproof/internal/source/charset"
)

// mostShown is the lines of each side of a conflict.
const mostShown = 400

// Conflict is an edit to a file that has changed since it was seen. Nothing has been written.
type Conflict struct {
	File    string  `json:"file"`
	Version Version `json:"version"` // on the disk
	// Lost is set where the version that was seen is forgotten, so that the edit cannot be made or shown.
	Lost   bool   `json:"lost"`
	Mine   []Line `json:"mine"`   // what the edit does to the version that was seen
	Theirs []Line `json:"theirs"` // what has been done to it meanwhile
	Apart  bool   `json:"apart"`  // the two change different lines, so both can be kept
}

func (c *Conflict) Error() string {
	return c.File + " was changed by another program or tab, so it is left as it is"
}

// Line is one that was added or removed, or one beside those.
type Line struct {
	Sign string `json:"sign"` // "+", "-", " ", or "…" where lines are left out
	Text string `json:"text"`
}

// Settlement is what the user chose on seeing a conflict.
type Settlement struct {
	Version Version `json:"version"` // the Conflict's, so that a later change is not taken for it
	Keep    Keep    `json:"keep"`
}

// Settlements are by the files' names.
type Settlements map[string]Settlement

// Keep is whose changes a file is to have.
type Keep string

const (
	Mine   Keep = "mine"
	Theirs Keep = "theirs"
	Both   Keep = "both"
)

// over is the change as it is to be made to what the disk has.
func (c change) over(onDisk []byte, settled Settlement) (change, error) {
	wanted := change{name: c.name, before: onDisk, after: c.after}
	if same(onDisk, c.before) || same(onDisk, c.after) { // the second, if a page asks again for want of an answer
		return wanted, nil
	}
	version := versionOf(onDisk)
	both, apart := merged(c.before, c.after, onDisk)
	switch {
	case settled.Version != version:
	case settled.Keep == Mine:
		return wanted, nil
	case settled.Keep == Theirs:
		wanted.after = onDisk
		return wanted, nil
	case settled.Keep == Both && apart:
		wanted.after = both
		return wanted, nil
	}
	return change{}, &Conflict{File: c.name, Version: version, Mine: difference(c.before, c.after), Theirs: difference(c.before, onDisk), Apart: apart}
}

// merged has the changes of both sides, if no line is changed by both.
func merged(base, mine, theirs []byte) (both []byte, apart bool) {
	if slices.ContainsFunc([][]byte{base, mine, theirs}, func(content []byte) bool { return content == nil || !isText(content) }) {
		return nil, false
	}
	edits := slices.Concat(udiff.Lines(string(base), string(theirs)), udiff.Lines(string(base), string(mine)))
	udiff.SortEdits(edits)
	both, err := udiff.ApplyBytes(base, edits) // which refuses edits that overlap
	return both, err == nil
}

func isText(content []byte) bool { return !strings.Contains(textOf(content), "\x00") }

func textOf(content []byte) string { return charset.Decode(content, charset.Encoding{}).Text }

// difference lists the lines that differ, each run of them with a line on either side.
func difference(before, after []byte) []Line {
	gap := Line{Sign: "…"}
	switch {
	case after == nil:
		return []Line{{gap.Sign, "The file is removed."}}
	case !isText(before) || !isText(after):
		return []Line{{gap.Sign, "The file is replaced. It is not text."}}
	}
	old := textOf(before)
	unified, _ := udiff.ToUnifiedDiff("", "", old, udiff.Lines(old, textOf(after)), 1) // these edits are of this text
	signs := map[udiff.OpKind]string{udiff.Delete: "-", udiff.Insert: "+", udiff.Equal: " "}
	lines := []Line{}
	for i, hunk := range unified.Hunks {
		if i > 0 {
			lines = append(lines, gap)
		}
		for _, line := range hunk.Lines {
			lines = append(lines, Line{signs[line.Kind], strings.TrimRight(line.Content, "\r\n")})
		}
	}
	if len(lines) > mostShown {
		lines = append(lines[:mostShown], Line{gap.Sign, "More lines differ."})
	}
	return lines
}
