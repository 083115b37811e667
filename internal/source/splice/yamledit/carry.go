package yamledit

import (
	"strings"

	"playproof/internal/source/data"
	"playproof/internal/source/splice"
)

// Carry moves a list's item to the end of another list, which is made if it is missing. Between two lists
// without brackets its lines go as they are, with their comments; otherwise it is written anew.
func (d *Document) Carry(item, list Path) (*Document, error) {
	if err := d.Editable(item); err != nil {
		return nil, err
	}
	n, err := d.find(item)
	if err != nil {
		return nil, err
	}
	v, _ := d.Value(item)
	hasLines := !n.inFlow() && d.hasOwnLines(n)
	if hasLines { // a map starts a list without brackets, and its lines then take its place
		v = data.Value{}.With("item", Typed("a"))
	}
	edited, err := d.Insert(list, End, v)
	if err != nil {
		return nil, err
	}
	around, _ := edited.find(list) // it has just been added to
	slot := around.items[len(around.items)-1]
	switch {
	case hasLines && slot.inFlow():
		v, _ = d.Value(item)
		edited, err = edited.replace(slot, v)
	case hasLines:
		lines := reindented(d.text[d.top(n):d.bottom(n)], edited.column(slot.entry)-d.column(n.entry))
		change := splice.Change{From: splice.LineStart(edited.text, slot.entry), To: splice.LineEnd(edited.text, slot.to), With: lines}
		edited, err = edited.commit(slot, n.Node, []splice.Change{change})
	}
	if err != nil {
		return nil, err
	}
	return edited.Remove(item)
}

func reindented(text string, by int) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if body := strings.TrimLeft(line, " "); body != "" {
			lines[i] = strings.Repeat(" ", max(len(line)-len(body)+by, 0)) + body
		}
	}
	return strings.Join(lines, "\n")
}
