// Package yamledit changes values, keys and list items of a YAML file, and nothing else in it.
// An edit is made only if the file then reads as the old one with just that difference.
package yamledit

import (
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"playproof/internal/diag"
	"playproof/internal/source/data"
	"playproof/internal/source/splice"
)

// Path leads to a value by keys, and by indexes from 0, as data.Value.Child takes them.
type Path []string

func (p Path) String() string { return strings.Join(p, ".") }

// To is a longer path.
func (p Path) To(steps ...string) Path { return slices.Concat(p, steps) }

// Document is a YAML file.
type Document struct {
	file   string
	source *splice.Text
	text   string
	root   *node // nil in an empty file
}

// Open reads a file. It refuses one that is not valid YAML.
func Open(file string, content []byte) (*Document, error) {
	source, err := splice.Open(file, content)
	if err != nil {
		return nil, err
	}
	return parse(file, source)
}

func parse(file string, source *splice.Text) (*Document, error) {
	d := &Document{file: file, source: source, text: source.String()}
	var faults diag.List
	root, ok := data.Nodes(file, d.text, &faults)
	if !ok || faults.Errors() > 0 {
		return nil, splice.Unread(file, &faults)
	}
	if root != nil {
		m := measurer{text: d.text, line: 1, col: 1}
		d.root = m.measure(root, nil, -1)
	}
	return d, nil
}

// Bytes is the file.
func (d *Document) Bytes() []byte { return d.source.Bytes() }

// Value is what a path leads to, as the loader reads it: through aliases and merge keys too.
func (d *Document) Value(path Path) (data.Value, bool) {
	v, ok := data.ParseYAML(d.file, d.text, &diag.List{})
	for i := 0; ok && i < len(path); i++ {
		v, ok = v.Child(path[i])
	}
	return v, ok
}

// PathAt leads to the innermost entry whose key or value has a place.
func (d *Document) PathAt(pos diag.Pos) (Path, bool) {
	n := d.nodeAt(pos)
	if n == nil {
		return nil, false
	}
	return n.path(), true
}

// PathOf leads to a loaded value. It differs from PathAt for a map or a list, which may start where its first entry does.
func (d *Document) PathOf(v data.Value) (Path, bool) {
	for n := d.nodeAt(v.Pos); n != nil; n = n.parent {
		isSameKind := n.isMap() == (v.Kind == data.Map) && n.isList() == (v.Kind == data.List)
		startsThere := n.Line == v.Pos.Line && n.Column == v.Pos.Col
		if isSameKind && (startsThere || v.IsScalar()) {
			return n.path(), true
		}
	}
	return nil, false
}

func (d *Document) nodeAt(pos diag.Pos) *node {
	at := offsetOf(d.text, pos)
	holds := func(n *node) bool { return n.entry <= at && at <= max(n.to, n.from) }
	if d.root == nil || pos.Line < 1 || !holds(d.root) {
		return nil
	}
	for n := d.root; ; {
		i := slices.IndexFunc(n.items, holds)
		if i < 0 {
			return n
		}
		n = n.items[i]
	}
}

func (n *node) index() int { return slices.Index(n.parent.items, n) }

func (n *node) path() Path {
	switch {
	case n.parent == nil:
		return Path{}
	case n.key != nil:
		return append(n.parent.path(), n.key.Value)
	}
	return append(n.parent.path(), strconv.Itoa(n.index()))
}

func (n *node) child(step string) *node {
	if i, err := strconv.Atoi(step); err == nil && n.isList() && i >= 0 && i < len(n.items) {
		return n.items[i]
	}
	for _, item := range n.items {
		if item.key != nil && item.key.Value == step {
			return item
		}
	}
	return nil
}

// reach follows a path as far as the file has it, and gives the steps that are left. It refuses to pass through what is shared.
func (d *Document) reach(path Path) (*node, Path, error) {
	n := d.root
	for ; n != nil && len(path) > 0; path = path[1:] {
		if err := d.checkOwn(n); err != nil {
			return nil, nil, err
		}
		next := n.child(path[0])
		if next == nil {
			return n, path, d.checkNotMerged(n, path[0])
		}
		n = next
	}
	return n, path, nil
}

// find is reach for a value that must be there.
func (d *Document) find(path Path) (*node, error) {
	n, left, err := d.reach(path)
	if err == nil && (n == nil || len(left) > 0) {
		return nil, d.missing(path)
	}
	return n, err
}

func (d *Document) missing(path Path) error {
	return splice.Missing.At(diag.Pos{File: d.file}, "%s has no %s", d.file, path)
}

func (d *Document) pos(n *yaml.Node) diag.Pos {
	return diag.Pos{File: d.file, Line: n.Line, Col: n.Column}
}

// commit makes the first of some ways to edit after which a node reads as wanted, and all others as they did.
func (d *Document) commit(n *node, want *yaml.Node, ways ...[]splice.Change) (*Document, error) {
	for at := n; at != nil && at.parent != nil; at = at.parent {
		around := *at.parent.Node
		around.Content = slices.Clone(around.Content)
		around.Content[slices.Index(around.Content, at.Node)] = want
		want = &around
	}
	for _, changes := range ways {
		source, err := d.source.Apply(changes...)
		if err != nil {
			return nil, err
		}
		edited, err := parse(d.file, source)
		if err == nil && edited.root != nil && same(edited.root.Node, want) {
			return edited, nil
		}
	}
	at := diag.Pos{File: d.file}
	if n != nil {
		at = d.pos(n.Node)
	}
	return nil, splice.Unsafe.At(at, "the YAML at %s is written in a way that this edit would disturb: make it in a text editor", at)
}

func same(a, b *yaml.Node) bool {
	if isNull(a) || isNull(b) {
		return isNull(a) && isNull(b)
	}
	return a.Kind == b.Kind && textOf(a) == textOf(b) && slices.EqualFunc(a.Content, b.Content, same)
}

// textOf is a scalar as the loader reads it.
func textOf(n *yaml.Node) string {
	if isBlockText(n) {
		return strings.TrimRight(n.Value, "\n")
	}
	return n.Value
}
