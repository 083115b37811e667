package layouts

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/internal/source/splice/yamledit"
)

// Edit is one thing that a designer does to an element.
type Edit struct {
	Element string // its key
	Action  string // set, reset, shift, reorder, free, add, copy, remove or show

	Key, Text string // to set or reset; Text is also the kind to add
	By        Shift  // to shift, or to free
	To        int    // its index among its siblings, to reorder
}

// Outcome is what came of an Edit.
type Outcome struct {
	Label  string `json:"-"`      // completes "Undo: "
	Chosen string `json:"chosen"` // the key of the element to go on with
	Remark string `json:"remark,omitempty"`
}

// Edit writes a change to the face's Files.
func (p *Plan) Edit(edit Edit) (Outcome, error) {
	e, err := p.find(edit.Element)
	if err != nil {
		return Outcome{}, err
	}
	if err := p.lock(e); err != nil {
		return Outcome{}, err
	}
	outcome, err := p.carryOut(e, edit)
	if err == nil {
		err = p.save()
	}
	outcome.Remark = strings.Join(p.remark, " ")
	return outcome, err
}

func (p *Plan) carryOut(e *element, edit Edit) (o Outcome, err error) {
	o = Outcome{Label: "changing " + edit.Key + " of " + e.name(), Chosen: e.key}
	isOfElement := slices.Contains([]string{"reorder", "free", "copy", "remove"}, edit.Action)
	if isOfElement && e.parent == nil {
		return o, errors.New("choose an element of the card first")
	}
	switch edit.Action {
	case "set":
		err = p.typeIn(e, edit.Key, edit.Text)
	case "reset":
		err = p.reset(e, edit.Key)
	case "shift":
		o.Label = "placing " + e.name()
		err = p.shift(e, edit.By)
	case "reorder":
		o = Outcome{Label: "reordering " + e.name(), Chosen: e.parent.childKey(e.list, edit.To)}
		err = p.reorder(e, edit.To)
	case "free":
		o = Outcome{Label: "placing " + e.name() + " freely", Chosen: p.root.childKey(free, len(p.root.in(free)))}
		err = p.setFree(e, edit.By)
	case "add":
		o.Label = "adding an element"
		o.Chosen, err = p.addNew(e, edit.Text)
	case "copy":
		o = Outcome{Label: "copying " + e.name(), Chosen: e.parent.childKey(e.list, len(e.siblings()))}
		err = p.duplicate(e)
	case "remove":
		o.Label = "deleting " + e.name()
		o.Chosen, err = p.remove(e)
	case "show":
		o.Label = "showing " + e.name()
		err = p.unhide(e)
	default:
		err = fmt.Errorf("%q is no way to edit a layout", edit.Action)
	}
	return o, err
}

// set gives a key a value. A side that the element's own box has is changed there.
func (p *Plan) set(e *element, key string, value data.Value) error {
	at, err := p.entryOf(e)
	if err != nil {
		return err
	}
	path := at.path.To(key)
	side := slices.Index(boxKeys[:], key)
	if side >= 0 && !e.has(key) && len(at.own().Get("box").Items) == len(boxKeys) {
		path = at.path.To("box", strconv.Itoa(side))
	}
	return at.edit(at.edited.Set(path, value))
}

// listKeys may be typed as a list or a map.
var listKeys = []string{"fill", "background", "padding", "crop", "dash", "points", "box"}

// typeIn sets a key as it was typed in a form. With no text, the key counts as not given.
func (p *Plan) typeIn(e *element, key, text string) error {
	known := data.KeyNames[template.Element]()
	if e.parent == nil {
		known = data.KeyNames[template.Template]()
	}
	if !slices.Contains(known, key) || slices.Contains([]string{"id", "row", "column", free}, key) {
		return fmt.Errorf("%s is not set here", key)
	}
	if key != "text" {
		text = strings.TrimSpace(text)
	}
	old := e.typed(key).Text
	if strings.Contains(old, "{{") && !strings.Contains(text, "{{") && key != e.kind() {
		p.say("Its %s was worked out by %s, which Undo brings back.", strings.ReplaceAll(key, "_", " "), old)
	}
	isBracketed := strings.HasPrefix(text, "[") || strings.HasPrefix(text, "{") && !strings.HasPrefix(text, "{{")
	switch {
	case text == "" && key == e.kind():
		return p.set(e, key, data.Value{Kind: data.Quoted})
	case text == "":
		return p.clear(e, key)
	case isBracketed && slices.Contains(listKeys, key):
		var faults diag.List
		value, _ := data.ParseYAML("", text, &faults)
		if faults.Errors() > 0 {
			return faults.Faults()[0]
		}
		return p.set(e, key, value)
	}
	return p.set(e, key, yamledit.Typed(text))
}

func (e *element) owns(key string) bool {
	if e.entry == nil {
		return false
	}
	_, found := e.entry.own().Lookup(key)
	return found
}

// hasBase reports whether an element starts from another, whose keys it can only overrule.
func (p *Plan) hasBase(e *element) bool {
	return e.has("extends") || e.has("include") || p.isInherited(e) || e.parent == nil && p.home.builtin != ""
}

func (p *Plan) clear(e *element, key string) error {
	switch {
	case !e.states(key):
		return nil
	case !e.has(key):
		return errors.New("its box needs all four lengths")
	case p.hasBase(e):
		return p.set(e, key, data.Value{})
	}
	at, err := p.entryOf(e)
	if err != nil {
		return err
	}
	return at.edit(at.edited.Remove(at.path.To(key)))
}

// reset takes a key out of an element's entry, and with its last change an entry that only changes what it inherits.
func (p *Plan) reset(e *element, key string) error {
	if !e.owns(key) {
		return nil
	}
	at := e.entry
	if len(at.own().Keys) == 2 && p.isInherited(e) {
		return p.takeOut(at)
	}
	return at.edit(at.edited.Remove(at.path.To(key)))
}
