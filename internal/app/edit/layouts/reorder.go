package layouts

import (
	"fmt"
	"slices"
	"strconv"

	"playproof/internal/source/data"
	"playproof/internal/source/splice/yamledit"
)

// reorder moves an element's lines where it and those that it passes are written in one list, and else names them in order.
func (p *Plan) reorder(e *element, to int) error {
	siblings := e.siblings()
	from := slices.Index(siblings, e)
	if to < 0 || to >= len(siblings) || to == from {
		return nil
	}
	passed := siblings[min(from, to) : max(from, to)+1]
	if !e.parent.has("order") && !slices.ContainsFunc(passed, p.isInherited) {
		return p.moveLines(e, siblings[to])
	}
	if i := slices.IndexFunc(passed, func(other *element) bool { return other.id() == "" }); i >= 0 {
		return fmt.Errorf("%s has no id, by which to give it another place in an inherited list", passed[i].name())
	}
	if err := p.lock(e.parent); err != nil {
		return err
	}
	// Those of a template's other list stay as they are named.
	order := slices.DeleteFunc(slices.Clone(e.parent.source.Get("order").Items), func(id data.Value) bool {
		return slices.ContainsFunc(siblings, func(sibling *element) bool { return sibling.id() == id.Text })
	})
	for _, sibling := range slices.Insert(slices.Delete(siblings, from, from+1), to, e) {
		if sibling.id() != "" {
			order = append(order, yamledit.Typed(sibling.id()))
		}
	}
	return p.set(e.parent, "order", data.ListOf(order...))
}

func (p *Plan) moveLines(e, other *element) error {
	from, err := p.entryOf(e)
	if err != nil {
		return err
	}
	to, err := p.written(other.source)
	if err != nil {
		return err
	}
	list := from.path[:len(from.path)-1]
	if to.file != from.file || !slices.Equal(to.path[:len(to.path)-1], list) {
		return fmt.Errorf("%s and %s are written in different lists", e.name(), other.name())
	}
	return from.edit(from.edited.Move(list, from.index(), to.index()))
}

func (e *entry) index() int {
	i, _ := strconv.Atoi(e.path[len(e.path)-1]) // an element is a list's item
	return i
}
