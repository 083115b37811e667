package template

import (
	"path"
	"slices"
	"strings"
	"sync"

	"playproof/internal/diag"
	"playproof/internal/source/data"
	"playproof/internal/source/folder"
	"playproof/templates"
)

const (
	maxChain    = 16     // files that extend or include one another
	maxElements = 10_000 // in one template
)

var (
	builtin  = folder.Of(templates.Layouts, "playproof")
	listKeys = []string{"elements", "row", "column"}
)

// Builtin lists the templates that ship.
func Builtin() (names []string) {
	for _, name := range builtin.Files("layouts") {
		if path.Dir(name) == "layouts" {
			names = append(names, strings.TrimSuffix(path.Base(name), ".yaml"))
		}
	}
	return names
}

// IsBuiltin reports whether a place is in a template that ships.
func IsBuiltin(pos diag.Pos) bool { return strings.HasPrefix(pos.File, builtin.Name("layouts")) }

// Loader reads a game's templates, each file once. It is safe for concurrent use.
type Loader struct {
	Folder *folder.Folder

	mu        sync.Mutex
	files     map[place]kept[data.Value]
	templates map[place]kept[*Template]
}

// kept is what came of a file, with the faults inside it, which each use reports.
type kept[T any] struct {
	value  T
	faults *diag.List
}

type place struct {
	in   *folder.Folder
	name string
}

// find looks beside the file that names a template, in the game's folder and templates/, then among the built-in ones.
func (l *Loader) find(name data.Text, from place, faults *diag.List) (place, bool) {
	clean := folder.Clean(name.Text)
	if path.Ext(clean) == "" {
		clean += ".yaml"
	}
	for _, p := range []place{
		{from.in, path.Join(path.Dir(from.name), clean)}, {l.Folder, clean}, {l.Folder, "templates/" + clean}, {builtin, "layouts/" + clean},
	} {
		if p.in != nil && p != from && p.in.Has(p.name) {
			return p, true
		}
	}
	if path.Ext(name.Text) != "" {
		return place{l.Folder, clean}, true // reading it says what is wrong
	}
	faults.Add(diag.UnknownTemplate.Errorf(name.Pos, "unknown template %q", name.Text).WithHint(diag.Suggest(name.Text, slices.Concat(Builtin(), l.Folder.Files("templates")))))
	return place{}, false
}

// Load reads a template by its file's or its built-in name. It is nil after a fault that leaves nothing to draw.
func (l *Loader) Load(name data.Text, faults *diag.List) *Template {
	l.mu.Lock()
	defer l.mu.Unlock()
	p, ok := l.find(name, place{}, faults)
	if !ok {
		return nil
	}
	if _, ok := l.read(p, name.Pos, faults); !ok {
		return nil
	}
	t, done := l.templates[p]
	if !done {
		t = l.decode(p, name.Pos)
		keep(&l.templates, p, t)
	}
	faults.Merge(t.faults)
	return t.value
}

func (l *Loader) decode(p place, namedAt diag.Pos) kept[*Template] {
	x := expansion{Loader: l, faults: &diag.List{}}
	v := x.file(p, namedAt)
	if v.Kind != data.Map {
		return kept[*Template]{nil, x.faults}
	}
	t := &Template{}
	data.Decode(v, t, x.faults)
	return kept[*Template]{t, x.faults}
}

// read parses a file once. One that cannot be read is not kept, so that it is reported wherever it is named.
func (l *Loader) read(p place, namedAt diag.Pos, faults *diag.List) (data.Value, bool) {
	file, done := l.files[p]
	if !done {
		file.faults = &diag.List{}
		text, ok := p.in.Text(p.name, namedAt, file.faults)
		if !ok {
			faults.Merge(file.faults)
			return data.Value{}, false
		}
		file.value, ok = data.ParseYAML(p.in.Name(p.name), text, file.faults)
		if ok && file.value.Kind != data.Map {
			file.faults.Add(diag.InvalidValue.Errorf(file.value.Pos, "a template must be a map of keys").WithHint("start its list of elements with elements:"))
		}
		keep(&l.files, p, file)
	}
	faults.Merge(file.faults)
	return file.value, true
}

func keep[T any](in *map[place]T, p place, value T) {
	if *in == nil {
		*in = map[place]T{}
	}
	(*in)[p] = value
}

// Expand works extends and include into a template that is written inside another file.
func (l *Loader) Expand(v data.Value, faults *diag.List) data.Value {
	l.mu.Lock()
	defer l.mu.Unlock()
	return (&expansion{Loader: l, faults: faults}).expand(inOwnUnits(v), place{})
}

// expansion follows one template's extends and includes.
type expansion struct {
	*Loader
	faults   *diag.List
	chain    []place
	elements int
}

func (x *expansion) file(p place, namedAt diag.Pos) data.Value {
	if slices.Contains(x.chain, p) || len(x.chain) > maxChain {
		x.faults.Add(diag.CircularTemplate.Errorf(namedAt, "%s extends or includes itself, or does so through more than %d files", p.name, maxChain))
		return data.Value{}
	}
	v, _ := x.read(p, namedAt, x.faults)
	x.chain = append(x.chain, p)
	defer func() { x.chain = x.chain[:len(x.chain)-1] }()
	return x.expand(inOwnUnits(v), p)
}

func (x *expansion) expand(v data.Value, from place) data.Value {
	x.elements++
	if x.elements == maxElements {
		x.faults.Add(diag.Limit.Errorf(v.Pos, "this template has more than %d elements", maxElements).Final())
	}
	if v.Kind != data.Map || x.elements >= maxElements {
		return v
	}
	for _, key := range listKeys {
		if list := v.Get(key); list.Kind == data.List {
			list.Items = slices.Clone(list.Items)
			for i, item := range list.Items {
				list.Items[i] = x.expand(item, from)
			}
			v = v.With(key, list)
		}
	}
	v = x.laidOver(v, "extends", from)
	v = x.laidOver(v, "include", from)
	return v.Measured(0, float32(unitsOf(v).DPI)) // a resolution, unlike a unit, holds in the other files too
}

// laidOver merges a map with the file that it names under key, if any.
func (x *expansion) laidOver(v data.Value, key string, from place) data.Value {
	name := v.Get(key)
	if !name.IsScalar() || name.Text == "" || x.elements >= maxElements {
		return v
	}
	p, ok := x.find(name.AsText(), from, x.faults)
	if !ok {
		return v
	}
	base := x.file(p, name.Pos)
	if x.elements >= maxElements {
		return v
	}
	return merge(base.Without(key), v)
}

// inOwnUnits gives a file's values the unit that is stated nearest around them, before any other file is merged in.
func inOwnUnits(v data.Value) data.Value {
	for _, key := range listKeys {
		list := v.Get(key)
		if !slices.ContainsFunc(list.Items, statesUnit) {
			continue
		}
		list.Items = slices.Clone(list.Items)
		for i, item := range list.Items {
			list.Items[i] = inOwnUnits(item)
		}
		v = v.With(key, list)
	}
	return v.Measured(unitsOf(v).Unit, 0)
}

func statesUnit(v data.Value) bool {
	return v.Get("unit").Kind != data.Empty || slices.ContainsFunc(v.Items, statesUnit)
}

// merge lays a template or an element over the one that it starts from.
func merge(base, over data.Value) data.Value {
	merged := base.Merge(over)
	merged.Pos = over.Pos
	if over.Get("box").Kind != data.Empty { // a new box replaces all of the old place
		for _, key := range []string{"x", "y", "width", "height", "right", "bottom"} {
			if _, own := over.Lookup(key); !own {
				merged = merged.Without(key)
			}
		}
	}
	if defaults := base.Get("defaults"); defaults.Kind == data.Map {
		merged = merged.With("defaults", defaults.Merge(over.Get("defaults")))
	}
	if let := base.Get("let"); let.Kind == data.Map {
		merged = merged.With("let", mergeNames(let, over.Get("let")))
	}
	for _, key := range listKeys {
		// A bare "column:" changes nothing.
		if changes, given := over.Lookup(key); given && (changes.Kind == data.List || changes.Kind == data.Empty) && base.Kind == data.Map {
			merged, base = mergeElements(merged, base, key, changes)
		}
	}
	return merged
}

// mergeNames keeps the base's order. A new name comes first, so that the base's can use it, unless it uses one of them.
func mergeNames(base, over data.Value) data.Value {
	if over.Kind != data.Map && over.Kind != data.Empty {
		return over // to be refused
	}
	var first data.Value
	later := base.Names()
	for key, value := range over.Entries {
		var e Expression
		e.UnmarshalValue(value, &diag.List{}) // its faults are reported when the result is decoded
		isLater := func(name string) bool { return slices.Contains(later, name) }
		if isLater(key.Text) || e.formula != nil && slices.ContainsFunc(e.formula.Names(), isLater) {
			later = append(later, key.Text)
		} else {
			first = first.With(key.Text, value)
		}
	}
	return first.Merge(base).Merge(over)
}

// mergeElements merges each change with the base's element of the same id, at any depth, or adds it under key.
// It gives the base with those changes too, for another list to go on from.
func mergeElements(merged, base data.Value, key string, changes data.Value) (result, changedBase data.Value) {
	var added []data.Value
	for _, change := range changes.Items {
		var found bool
		base, found = replace(base, change)
		if !found {
			added = append(added, change)
		}
	}
	merged = merged.Without(key)
	for _, list := range listKeys {
		if items := base.Get(list); items.Kind == data.List {
			merged = merged.With(list, items)
		}
	}
	if len(added) > 0 {
		changes.Items = slices.Concat(base.Get(key).Items, added)
		merged = merged.With(key, changes)
		base = base.With(key, changes)
	}
	return merged, base
}

func replace(parent, change data.Value) (data.Value, bool) {
	id := change.Get("id").Text
	for _, key := range listKeys {
		list := parent.Get(key)
		for i, item := range list.Items {
			found := id != "" && item.Get("id").Text == id
			if found {
				item = merge(item, change)
			} else {
				item, found = replace(item, change)
			}
			if found {
				list.Items = slices.Clone(list.Items)
				list.Items[i] = item
				return parent.With(key, list), true
			}
		}
	}
	return parent, false
}
