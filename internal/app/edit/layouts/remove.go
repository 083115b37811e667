package layouts

import (
	"errors"
	"slices"
	"strings"

	"playproof/internal/source/data"
	"playproof/internal/source/splice/yamledit"
)

// takeOut removes an entry, and its list with it if that is then empty and lies over or changes another.
func (p *Plan) takeOut(at *entry) error {
	list := &entry{at.file, at.path[:len(at.path)-1]}
	around := (&entry{at.file, list.path[:len(list.path)-1]}).own()
	items, _ := at.edited.Value(list.path)
	startsFromOther := around.Get("extends").Kind != data.Empty || around.Get("include").Kind != data.Empty
	if len(items.Items) == 1 && startsFromOther {
		at = list
	}
	return at.edit(at.edited.Remove(at.path))
}

func (p *Plan) remove(e *element) (chosen string, err error) {
	if !p.isInherited(e) {
		return e.parent.key, p.discard(e)
	}
	p.say("%s comes from the template that this one starts from, so it is hidden, and can be shown again.", e.name())
	return e.key, p.discard(e)
}

// never stands before a condition of the designer's own, which is kept for when the element is shown again.
const never = "false && ("

func (e *element) isHidden() bool {
	condition := e.source.Get("if").Text
	return condition == "false" || strings.HasPrefix(condition, never) && strings.HasSuffix(condition, ")")
}

func (p *Plan) hide(e *element) error {
	switch {
	case e.isHidden():
		return nil
	case e.owns("if") && e.has("if"):
		return p.set(e, "if", yamledit.Typed(never+e.source.Get("if").Text+")"))
	}
	return p.set(e, "if", data.BoolOf(false))
}

func (p *Plan) unhide(e *element) error {
	condition, isKept := strings.CutPrefix(e.source.Get("if").Text, never)
	switch {
	case !e.isHidden():
		return nil
	case isKept:
		return p.set(e, "if", yamledit.Typed(strings.TrimSuffix(condition, ")")))
	case e.owns("if"):
		return p.reset(e, "if")
	}
	return p.clear(e, "if")
}

// discard hides an element that is inherited, since an extension cannot take one away.
func (p *Plan) discard(e *element) error {
	if p.isInherited(e) {
		return p.hide(e)
	}
	at, err := p.entryOf(e)
	if err != nil {
		return err
	}
	return errors.Join(p.takeOut(at), p.unorder(e))
}

// unorder takes an element that is gone out of its parent's order.
func (p *Plan) unorder(e *element) error {
	order := e.parent.source.Get("order")
	others := slices.DeleteFunc(slices.Clone(order.Items), func(id data.Value) bool { return id.Text == e.id() })
	if len(others) == len(order.Items) {
		return nil
	}
	return p.set(e.parent, "order", data.ListOf(others...))
}
