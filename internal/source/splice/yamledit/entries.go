package yamledit

import (
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"playproof/internal/source/data"
	"playproof/internal/source/splice"
)

// Insert adds an item to a list, so that it has an index; End adds it after the last. A list that is missing is made.
func (d *Document) Insert(list Path, index int, v data.Value) (*Document, error) {
	n, left, err := d.reach(list)
	if err != nil {
		return nil, err
	}
	isNew := n == nil || len(left) > 0 || isNull(n.Node)
	if isNew && index <= 0 {
		return d.Set(list, data.ListOf(v))
	}
	if isNew {
		return nil, d.missing(list)
	}
	if err := d.checkOwn(n); err != nil {
		return nil, err
	}
	if index == End {
		index = len(n.items)
	}
	if !n.isList() || index < 0 || index > len(n.items) {
		return nil, d.missing(list.To(strconv.Itoa(index)))
	}
	return d.add(n, index, data.ListOf(v))
}

// End is the index after a list's last item.
const End = -1

// stride is how many of yaml.v3's nodes an entry has.
func (n *node) stride() int {
	if n.isMap() {
		return 2
	}
	return 1
}

// with is a map or a list that has other nodes in the place of some entries.
func (n *node) with(from, to int, others ...*yaml.Node) *yaml.Node {
	edited := *n.Node
	edited.Content = slices.Concat(n.Content[:from*n.stride()], others, n.Content[to*n.stride():])
	return &edited
}

// add puts the one entry of a map or a list into another.
func (d *Document) add(n *node, index int, entry data.Value) (*Document, error) {
	if len(n.items) == 0 {
		return d.replace(n, entry)
	}
	m := d.mannerAt(n.items[max(index-1, 0)])
	blocks := d.placed(n, index, m.entries(entry))
	m.oneLine = true
	return d.commit(n, n.with(index, index, nodeOf(entry).Content...), blocks, d.placed(n, index, m.entries(entry)))
}

// placed gives the changes that make a text an entry of a map or a list that has some.
func (d *Document) placed(n *node, index int, text string) []splice.Change {
	comma := ""
	if n.isFlow() {
		comma = ","
	}
	neighbour := n.items[min(index, len(n.items)-1)]
	indent := strings.Repeat(" ", d.column(neighbour.entry))
	isInLine := n.isFlow() && !d.hasOwnLines(neighbour)
	switch {
	case index < len(n.items) && isInLine:
		return []splice.Change{insertion(neighbour.entry, text+", ")}
	case index < len(n.items) && d.startsLine(neighbour.entry):
		return []splice.Change{insertion(d.top(neighbour), indent+text+comma+"\n")}
	case index < len(n.items):
		return []splice.Change{insertion(neighbour.entry, text+"\n"+indent)}
	case isInLine:
		return []splice.Change{insertion(neighbour.to, ", "+text)}
	case d.hasComma(neighbour):
		return []splice.Change{insertion(d.bottom(neighbour), "\n"+indent+text+comma)}
	}
	return []splice.Change{insertion(neighbour.to, comma), insertion(d.bottom(neighbour), "\n"+indent+text)}
}

// Remove takes out a key with its value, or a list's item with the comments above it. The last one leaves {} or [].
func (d *Document) Remove(path Path) (*Document, error) {
	n, err := d.find(path)
	if err != nil {
		return nil, err
	}
	if n.parent == nil {
		return nil, d.missing(path)
	}
	if err := d.checkUnused(n); err != nil {
		return nil, err
	}
	index := n.index()
	want := n.parent.with(index, index+1)
	if n.inFlow() {
		return d.commit(n.parent, want, d.cutFromFlow(n))
	}
	return d.commit(n.parent, want, d.cutFromBlock(n))
}

func (d *Document) cutFromBlock(n *node) []splice.Change {
	around := n.parent
	empty := "[]"
	if around.isMap() {
		empty = "{}"
	}
	isOnly := len(around.items) == 1
	end := d.bottom(n)
	switch {
	case isOnly && (around.parent == nil || !d.startsLine(n.entry)):
		return []splice.Change{{From: n.entry, To: end, With: empty}}
	case isOnly:
		return []splice.Change{insertion(around.lead, " "+empty), d.cutLines(n)}
	case d.startsLine(n.entry):
		return []splice.Change{d.cutLines(n)}
	}
	// It shares its line with the dash before it, which what follows moves up to.
	return []splice.Change{{From: n.entry, To: len(d.text) - len(strings.TrimLeft(d.text[end:], " \n"))}}
}

func (d *Document) cutLines(n *node) splice.Change {
	from, to := d.top(n), d.bottom(n)
	if to == len(d.text) {
		return splice.Change{From: max(from-1, 0), To: to}
	}
	isSetApart := strings.HasSuffix(d.text[:from], "\n\n") && strings.HasPrefix(d.text[to:], "\n\n")
	if isSetApart { // one empty line is enough
		to++
	}
	return splice.Change{From: from, To: to + 1}
}

func (d *Document) cutFromFlow(n *node) []splice.Change {
	cut := splice.Change{From: n.entry, To: past(d.text, n.to, ",")}
	index := n.index()
	isLast := index == len(n.parent.items)-1
	if d.hasOwnLines(n) {
		cut = d.cutLines(n)
	} else if !isLast {
		cut.To = len(d.text) - len(strings.TrimLeft(d.text[cut.To:], " \n"))
	}
	if index == 0 || d.hasComma(n) {
		return []splice.Change{cut}
	}
	comma := skip(d.text, n.parent.items[index-1].to)
	if !d.hasOwnLines(n) && strings.Trim(d.text[comma:n.entry], ", \n") == "" {
		return []splice.Change{{From: comma, To: cut.To}}
	}
	return []splice.Change{{From: comma, To: min(comma+1, cut.From)}, cut}
}

// Move gives a list's item another index. Its comments go with it, and empty lines and commas stay where they are.
func (d *Document) Move(list Path, from, to int) (*Document, error) {
	n, err := d.find(list)
	if err != nil {
		return nil, err
	}
	if err := d.checkOwn(n); err != nil {
		return nil, err
	}
	if !n.isList() || min(from, to) < 0 || max(from, to) >= len(n.items) {
		return nil, d.missing(list.To(strconv.Itoa(max(from, to))))
	}
	items := slices.Insert(slices.Delete(slices.Clone(n.items), from, from+1), to, n.items[from])
	if err := d.checkOrder(items); err != nil {
		return nil, err
	}
	first, last := min(from, to), max(from, to)
	old := n.items[first : last+1]
	moved := items[first : last+1]
	var want []*yaml.Node
	for _, item := range moved {
		want = append(want, item.Node)
	}
	return d.commit(n, n.with(first, last+1, want...), d.exchanged(old, moved))
}

// checkOrder refuses an order of items in which an alias comes before its anchor.
func (d *Document) checkOrder(items []*node) error {
	place := map[*yaml.Node]int{}
	for i, item := range items {
		item.walk(func(inner *node) { place[inner.Node] = i + 1 })
	}
	return d.checkAliases(func(alias *node) bool { return place[alias.Node] > 0 && place[alias.Node] < place[alias.Alias] })
}

// exchanged writes each of the moved items in the place of an old one, as one change, so that lines which only shift are kept.
func (d *Document) exchanged(old, moved []*node) []splice.Change {
	hasLines := !slices.ContainsFunc(old, func(n *node) bool { return !d.hasOwnLines(n) })
	parts := func(n *node) [][2]int {
		switch {
		case n.inFlow() && hasLines:
			return [][2]int{{d.top(n), n.to}, {past(d.text, n.to, ","), d.bottom(n)}}
		case n.inFlow():
			return [][2]int{{n.entry, n.to}}
		case hasLines:
			return [][2]int{{d.top(n), d.bottom(n)}}
		}
		return [][2]int{{n.entry, d.bottom(n)}}
	}
	start := parts(old[0])[0][0]
	at := start
	var b strings.Builder
	for i, n := range old {
		others := parts(moved[i])
		for j, part := range parts(n) {
			b.WriteString(d.text[at:part[0]] + d.text[others[j][0]:others[j][1]])
			at = part[1]
		}
	}
	return []splice.Change{{From: start, To: at, With: b.String()}}
}
