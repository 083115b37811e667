package yamledit

import (
	"gopkg.in/yaml.v3"

	"playproof/internal/source/splice"
)

// Editable gives the refusal that Set would meet at a path because the value is shared, so that a form can say so beforehand.
func (d *Document) Editable(path Path) error {
	n, left, err := d.reach(path)
	if err != nil || n == nil || len(left) > 0 {
		return err
	}
	if err := d.checkOwn(n); err != nil {
		return err
	}
	return d.checkUnused(n)
}

// checkOwn refuses a value that stands for another, or that another stands for.
func (d *Document) checkOwn(n *node) error {
	if n.Kind == yaml.AliasNode {
		return splice.Shared.At(d.pos(n.Node), "this is the alias *%s, whose value stands on line %d of %s and is shared: change it in a text editor", n.Value, n.Alias.Line, d.file)
	}
	if n.Anchor == "" {
		return nil
	}
	return d.checkAliases(func(alias *node) bool { return alias.Alias == n.Node })
}

// checkUnused refuses to take away a value that has an anchor in it which is used elsewhere.
func (d *Document) checkUnused(n *node) error {
	within := map[*yaml.Node]bool{}
	n.walk(func(inner *node) { within[inner.Node] = true })
	return d.checkAliases(func(alias *node) bool { return within[alias.Alias] && !within[alias.Node] })
}

// checkAliases refuses an edit for the first alias that it would affect.
func (d *Document) checkAliases(isAffected func(alias *node) bool) error {
	var err error
	d.root.walk(func(n *node) {
		if err == nil && n.Kind == yaml.AliasNode && isAffected(n) {
			err = splice.Shared.At(d.pos(n.Alias), "this has the anchor &%s, which line %d of %s uses too: change it in a text editor", n.Value, n.Line, d.file)
		}
	})
	return err
}

func (n *node) walk(visit func(*node)) {
	if n.key != nil {
		n.key.walk(visit)
	}
	visit(n)
	for _, item := range n.items {
		item.walk(visit)
	}
}

// checkNotMerged refuses a key that a map has only through <<.
func (d *Document) checkNotMerged(n *node, key string) error {
	merge := n.child("<<")
	if merge == nil {
		return nil
	}
	if _, isMerged := d.Value(n.path().To(key)); !isMerged {
		return nil
	}
	return splice.Shared.At(d.pos(merge.key.Node), "%s comes from the merge key << on line %d of %s, and is shared: change it in a text editor", key, merge.key.Line, d.file)
}
