package layouts

import (
	"embed"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/internal/source/folder"
	"playproof/internal/source/splice/yamledit"
)

// home is the file that takes a template's edits.
type home struct {
	name    string
	builtin string // which the file is to extend, if it has yet to be made
	locked  error  // why there is none
}

// file is one of the game's YAML files, as it was read and as it is being edited.
type file struct {
	name   string
	read   *yamledit.Document
	value  data.Value // as read
	edited *yamledit.Document
}

// entry is where an element is written, or is changed from what it inherits.
type entry struct {
	*file
	path yamledit.Path
}

func (p *Plan) open(name string) (*file, error) {
	if f := p.files[name]; f != nil {
		return f, nil
	}
	content, err := p.Files.Read(name)
	if err != nil {
		return nil, err
	}
	return p.start(name, content)
}

func (p *Plan) start(name string, content []byte) (*file, error) {
	document, err := yamledit.Open(name, content)
	if err != nil {
		return nil, err
	}
	f := &file{name: name, read: document, edited: document}
	f.value, _ = document.Value(nil)
	p.files[name] = f
	return f, nil
}

// edit keeps the outcome of one of yamledit's calls.
func (f *file) edit(edited *yamledit.Document, err error) error {
	if err == nil {
		f.edited = edited
	}
	return err
}

// written finds the entry that a template or an element was loaded from.
func (p *Plan) written(source data.Value) (*entry, error) {
	f, err := p.open(p.NameOf(source.Pos))
	if err != nil {
		return nil, err
	}
	at, found := f.read.PathOf(source)
	if !found {
		return nil, fmt.Errorf("%s has changed since it was shown", f.name)
	}
	return &entry{f, at}, nil
}

// own is the keys that the entry had when it was read. One that has been added since has none.
func (e *entry) own() data.Value {
	v := e.value
	for _, step := range e.path {
		v, _ = v.Child(step)
	}
	return v
}

func (p *Plan) findHome() {
	pos := p.root.source.Pos
	switch {
	case pos.File == "":
		p.home.locked = errors.New("this is drawn from its map alone, which is edited under Files")
	case p.NameOf(pos) == "":
		p.home.locked = p.extend(strings.TrimSuffix(path.Base(pos.File), ".yaml"))
	default:
		p.home.name = p.NameOf(pos)
		p.home.locked = p.findEntries()
	}
}

func (p *Plan) findEntries() error {
	for _, e := range p.all {
		if e.source.Pos.File != p.root.source.Pos.File {
			continue
		}
		found, err := p.written(e.source)
		if err != nil {
			return err
		}
		e.entry = found
	}
	return nil
}

func (p *Plan) faceKey() (key string, face *game.Face) {
	if p.IsBack {
		return "back", &p.Card.Of.Back
	}
	return "template", &p.Card.Of.Template
}

// extend starts a file that extends a built-in template, and names it in game.yaml. Nothing is written until an edit is made.
func (p *Plan) extend(builtin string) error {
	key, face := p.faceKey()
	// Where each card names its template, a file of that name takes the built-in one's place.
	p.home = home{name: "templates/" + builtin + ".yaml", builtin: builtin}
	if !face.ByCard() {
		p.home.name = p.vacantName()
		spec, err := p.written(p.Card.Of.Source)
		if err == nil {
			err = spec.edit(spec.edited.Set(spec.path.To(key), yamledit.Typed(p.home.name)))
		}
		if err != nil {
			return err
		}
	}
	f, err := p.start(p.home.name, fmt.Appendf(nil, "# The built-in template %s, with these changes.\nextends: %[1]s\n", builtin))
	p.root.entry = &entry{f, nil}
	return err
}

// vacantName is not that of a built-in template, which it would hide from other components.
func (p *Plan) vacantName() string {
	base := p.Card.Of.ID.Text
	if p.IsBack {
		base += "-back"
	}
	for name, n := base, 2; ; n++ {
		file := "templates/" + name + ".yaml"
		if !slices.Contains(template.Builtin(), strings.ToLower(name)) && !p.Game.Folder.Has(file) {
			return file
		}
		name = fmt.Sprintf("%s-%d", base, n)
	}
}

// save writes each file that was edited.
func (p *Plan) save() error {
	if p.home.builtin != "" {
		if f := p.root.entry.file; f.edited == f.read {
			return nil
		}
		p.say("Your changes to the built-in template %s are kept in %s.", p.home.builtin, p.home.name)
		if _, face := p.faceKey(); face.ByCard() {
			p.say("It holds for every card of this game that names that template.")
		}
	}
	for name, f := range p.files {
		if f.edited == f.read {
			continue
		}
		if err := p.Files.Write(name, f.edited.Bytes()); err != nil {
			return err
		}
	}
	return nil
}

// nearestOwn is the closest element around one that has an entry. The template always has.
func (e *element) nearestOwn() (around, child *element) {
	child = e
	for child.parent.entry == nil {
		child = child.parent
	}
	return child.parent, child
}

// withID lists the elements at any depth that have an id, in the order in which an extension looks for it.
func withID(around data.Value, id string) (found []diag.Pos) {
	for _, list := range []string{free, "row", "column"} {
		for _, item := range around.Get(list).Items {
			if item.Get("id").Text == id {
				found = append(found, item.Pos)
			}
			found = append(found, withID(item, id)...)
		}
	}
	return found
}

// canBeNamed reports whether an entry with its id, within those of the elements around it if need be, would change this element.
func (e *element) canBeNamed() bool {
	if e.entry != nil {
		return true
	}
	if e.id() == "" {
		return false
	}
	around, _ := e.nearestOwn()
	isFirst := withID(e.parent.source, e.id())[0] == e.source.Pos
	return len(withID(around.source, e.id())) == 1 || isFirst && e.parent.canBeNamed()
}

// lock says why an element cannot be edited, if it cannot.
func (p *Plan) lock(e *element) error {
	switch {
	case p.home.locked != nil:
		return p.home.locked
	case e.entry != nil:
		return e.entry.read.Editable(e.entry.path.To("id"))
	case e.canBeNamed():
		around, _ := e.nearestOwn()
		return p.lock(around)
	case p.NameOf(e.source.Pos) == "":
		return errors.New("this part of a built-in template has no id of its own, by which to change it: change or hide the element around it")
	}
	at, err := p.written(e.source)
	if err != nil {
		return err
	}
	return at.read.Editable(at.path.To("id"))
}

// entryOf gives the place for an element's changes, and makes it if need be.
func (p *Plan) entryOf(e *element) (*entry, error) {
	if e.entry != nil {
		return e.entry, nil
	}
	if !e.canBeNamed() {
		at, err := p.written(e.source)
		if err == nil {
			e.entry = at
			p.say("This element is written in %s, so it changes wherever that file is used.", at.name)
		}
		return at, err
	}
	around, child := e.nearestOwn()
	if len(withID(around.source, e.id())) > 1 {
		around, child = e.parent, e
	}
	at, err := p.append(around, child.list, data.Value{}.With("id", e.source.Get("id")))
	e.entry = at
	return at, err
}

// append adds an item to one of the lists in an element's entry.
func (p *Plan) append(around *element, list string, item data.Value) (*entry, error) {
	at, err := p.entryOf(around)
	if err != nil {
		return nil, err
	}
	items, _ := at.edited.Value(at.path.To(list))
	err = at.edit(at.edited.Insert(at.path.To(list), yamledit.End, item))
	return &entry{at.file, at.path.To(list, fmt.Sprint(len(items.Items)))}, err
}

// isInherited reports whether the element would be there without its entry.
func (p *Plan) isInherited(e *element) bool {
	if e.entry == nil {
		return e.canBeNamed() || p.NameOf(e.source.Pos) == ""
	}
	for around := e.parent; around != nil && e.id() != ""; around = around.parent {
		if around.entry != nil && len(withID(p.baseOf(around.entry), e.id())) > 0 {
			return true
		}
	}
	return false
}

// baseOf is what an entry extends or includes.
func (p *Plan) baseOf(at *entry) data.Value {
	var named data.Value
	loader := p.Game.Templates
	for _, key := range []string{"extends", "include"} {
		name := at.own().Get(key)
		beside := path.Join(path.Dir(at.name), strings.TrimSuffix(name.Text, ".yaml")+".yaml")
		switch {
		case name.Kind == data.Empty:
			continue
		case beside == at.name: // it has the name of the built-in one that it extends
			loader = &template.Loader{Folder: folder.Of(embed.FS{}, "")}
		case p.Game.Folder.Has(beside):
			name.Text = beside
		}
		named = named.With(key, name)
	}
	return loader.Expand(named, &diag.List{})
}

// Reaches reports whether another template, which may be nil, has anything from the file that takes this one's edits.
func (p *Plan) Reaches(other *template.Template) bool {
	hasOwnFile := p.home.builtin == "" && p.home.name != game.SpecFile
	return other != nil && hasOwnFile && hasFrom(other.Source, p.root.source.Pos.File)
}

func hasFrom(v data.Value, file string) bool {
	return v.Pos.File == file || slices.ContainsFunc(v.Items, func(item data.Value) bool { return hasFrom(item, file) })
}
