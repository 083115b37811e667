package layouts

import (
	"fmt"
	"slices"
	"strings"

	"playproof/internal/lazy"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/internal/source/splice/yamledit"
	"playproof/render/draw"
)

// freeLock says why an element cannot be taken out of its row or column, if it cannot.
func (p *Plan) freeLock(e *element) error {
	if !e.inFlow() || len(e.drawn) == 0 {
		return fmt.Errorf("%s stands in no row or column on this card", e.name())
	}
	for around := e; around.parent != nil; around = around.parent {
		if around.has("repeat") {
			return fmt.Errorf("%s is repeated, and needs its row or column to keep each one apart", around.name())
		}
		if around != e && (around.has("rotate") || around.has("opacity")) {
			return fmt.Errorf("%s is turned or faded with %s", e.name(), around.name())
		}
	}
	return p.lock(p.root)
}

// setFree takes an element out of its row or column, and lays it over the card where it stood, looking as it did.
func (p *Plan) setFree(e *element, by Shift) error {
	if err := p.freeLock(e); err != nil {
		return err
	}
	if strings.Contains(e.typed("width").Text+e.typed("height").Text, "{{") {
		p.say("The size of %s was worked out for each card, and is now as on this one.", e.name())
	}
	box, room := e.drawn[0].Outer, p.root.drawn[0].Inner
	place := p.lengths(p.root, box.X-room.X+by.X*draw.MM, box.Y-room.Y+by.Y*draw.MM, box.W, box.H)
	keys := e.surroundings().With("box", place)
	if p.isOwn(e) {
		return p.carry(e, keys)
	}
	item := p.copyOf(e, p.root).Without("width").Without("height").Without("grow").Merge(keys)
	if err := p.discard(e); err != nil {
		return err
	}
	_, err := p.append(p.root, free, item)
	return err
}

// carry moves an element's own lines, with their comments, to the end of the template's elements, and gives it more keys.
func (p *Plan) carry(e *element, keys data.Value) error {
	at := e.entry
	for _, key := range []string{"width", "height", "grow"} {
		if e.owns(key) {
			if err := at.edit(at.edited.Remove(at.path.To(key))); err != nil {
				return err
			}
		}
	}
	for key, value := range keys.Entries {
		if err := at.edit(at.edited.Set(at.path.To(key.Text), value)); err != nil {
			return err
		}
	}
	if err := p.unorder(e); err != nil {
		return err
	}
	return at.edit(at.edited.Carry(at.path, p.root.entry.path.To(free)))
}

// surroundings are the keys that give an element what it takes from those around it, below the template itself.
func (e *element) surroundings() data.Value {
	var keys, names data.Value
	var conditions []string
	for around := e.parent; around.parent != nil; around = around.parent {
		for _, key := range data.KeyNames[template.Style]() {
			if around.has(key) && !e.has(key) && keys.Get(key).Kind == data.Empty {
				keys = keys.With(key, around.source.Get(key))
			}
		}
		names = around.source.Get("let").Merge(names)
		if around.has("if") {
			conditions = append(conditions, around.source.Get("if").Text)
		}
	}
	if len(names.Keys) > 0 {
		keys = keys.With("let", names.Merge(e.source.Get("let")))
	}
	alignment := map[string]string{"column": "align", "row": "valign"}[e.list]
	passesDown := e.kind() == "text" || e.list == "row"
	if passesDown && e.parent.has(alignment) && !e.has(alignment) {
		keys = keys.With(alignment, e.parent.source.Get(alignment))
	}
	if condition := e.condition(conditions); condition != e.source.Get("if").Text {
		keys = keys.With("if", yamledit.Typed(condition))
	}
	return keys
}

var oneField = lazy.Regexp(`^\{\{\s*([\pL_][\pL\pN_]*)\s*\}\}$`)

// condition holds where an element was drawn in its row or column, which leaves out one whose field is empty.
func (e *element) condition(around []string) string {
	var all []string
	if e.has("if") {
		all = append(all, e.source.Get("if").Text)
	}
	field := oneField().FindStringSubmatch(e.source.Get(e.kind()).Text)
	if field != nil && !e.has("if") {
		all = append(all, field[1]+" != nil")
	}
	for _, condition := range around {
		isImplied := len(all) > 0 && slices.Contains(strings.Split(condition, " || "), all[0])
		if !isImplied {
			all = append(all, condition)
		}
	}
	if len(all) > 1 {
		return "(" + strings.Join(all, ") && (") + ")"
	}
	return strings.Join(all, "")
}
