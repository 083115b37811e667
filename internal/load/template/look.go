package template

import (
	"path"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/source/data"
	"playproof/internal/source/folder"
)

const builtinLooks = "layouts/looks"

// Parts are the templates of a book's look.
type Parts struct {
	Cover        *Part `yaml:"cover" doc:"A whole page that opens the book, in place of the title block."`
	BackCover    *Part `yaml:"back_cover" doc:"A whole page that ends the book. In a booklet it falls on the back of the outer sheet."`
	Page         *Part `yaml:"page" doc:"What lies under the text of every other page: background, running heads and footer."`
	Title        *Part `yaml:"title" doc:"The block that opens a book with no cover. It is as high as its content."`
	Heading      *Part `yaml:"heading" doc:"Each heading. It is as high as its content."`
	Callout      *Part `yaml:"callout" doc:"The box behind a call-out's text, which takes the part's color."`
	CalloutTitle *Part `yaml:"callout_title" doc:"The line that opens a call-out. It is as high as its content."`
}

// PartKeys are the keys of Parts.
func PartKeys() []string {
	return []string{"cover", "back_cover", "page", "title", "heading", "callout", "callout_title"}
}

// Part is a template whose size the book gives.
type Part struct {
	If     Expression     `yaml:"if" doc:"Draws the part only where this holds, and the usual one elsewhere."`
	Margin Bound[Padding] `yaml:"margin" doc:"For a call-out: the room around its text, in the form of padding."`
	Template
}

func (p *Part) Finish(faults *diag.List) {
	p.Template.Finish(faults)
	for _, key := range []string{"size", "shape", "points", "path"} {
		noEffect(p.Source, key, "on a part of a look, whose size the book gives", faults)
	}
}

// BuiltinLooks lists the looks that ship.
func BuiltinLooks() (names []string) {
	for _, name := range builtin.Files(builtinLooks) {
		names = append(names, strings.TrimSuffix(path.Base(name), ".yaml"))
	}
	return names
}

// ExpandLook reads a look that is named or written out, with all that it and its parts extend and include.
func (l *Loader) ExpandLook(v data.Value, faults *diag.List) data.Value {
	l.mu.Lock()
	defer l.mu.Unlock()
	return (&expansion{Loader: l, faults: faults}).look(v, place{})
}

// extending is a name written out as a map.
func extending(v data.Value) data.Value {
	if !v.IsScalar() || v.Kind == data.Empty {
		return v
	}
	return data.Value{}.With("extends", v)
}

func (x *expansion) look(v data.Value, from place) data.Value {
	v = extending(v)
	if v.Kind != data.Map {
		return v
	}
	base := x.baseLook(v.Get("extends"), from)
	merged := base.Merge(v)
	merged.Pos = v.Pos
	if let := base.Get("let"); let.Kind == data.Map {
		merged = merged.With("let", mergeNames(let, v.Get("let")))
	}
	for _, key := range PartKeys() {
		part := x.part(base.Get(key), v.Get(key), from)
		merged = merged.Without(key)
		if part.Kind != data.Empty {
			merged = merged.With(key, part)
		}
	}
	return merged
}

// part lays a look's part over that of the look that it extends. false removes it, and a template of its own replaces it.
func (x *expansion) part(base, own data.Value, from place) data.Value {
	keep, isBool := data.ParseBool(own.Text)
	switch {
	case own.Kind == data.Empty || isBool && keep:
		return base
	case isBool:
		return data.Value{}
	}
	own = extending(own)
	expanded := x.expand(inOwnUnits(own), from)
	if base.Kind != data.Map || own.Kind != data.Map || own.Get("extends").Kind != data.Empty {
		return expanded
	}
	return merge(base, expanded)
}

func (x *expansion) baseLook(name data.Value, from place) data.Value {
	if !name.IsScalar() || name.Text == "" {
		return data.Value{}
	}
	p, ok := x.findLook(name.AsText(), from)
	if !ok {
		return data.Value{}
	}
	if slices.Contains(x.chain, p) || len(x.chain) > maxChain {
		x.faults.Add(diag.CircularTemplate.Errorf(name.Pos, "%s extends itself, or does so through more than %d files", p.name, maxChain))
		return data.Value{}
	}
	v, _ := x.read(p, name.Pos, x.faults)
	if v.Kind != data.Map {
		return data.Value{}
	}
	x.chain = append(x.chain, p)
	defer func() { x.chain = x.chain[:len(x.chain)-1] }()
	return x.look(v, p)
}

// findLook looks beside the file that names a look, in the game's folder, looks/ and templates/, then among the built-in ones.
func (x *expansion) findLook(name data.Text, from place) (place, bool) {
	file := folder.Clean(name.Text)
	if path.Ext(file) == "" {
		file += ".yaml"
	}
	for _, p := range []place{
		{from.in, path.Join(path.Dir(from.name), file)},
		{x.Folder, file}, {x.Folder, "looks/" + file}, {x.Folder, "templates/" + file}, {builtin, builtinLooks + "/" + file},
	} {
		if p.in != nil && p != from && p.in.Has(p.name) {
			return p, true
		}
	}
	if path.Ext(name.Text) != "" {
		return place{x.Folder, file}, true // reading it says what is wrong
	}
	known := slices.Concat(BuiltinLooks(), x.Folder.Files("looks"))
	x.faults.Add(diag.UnknownTemplate.Errorf(name.Pos, "unknown look %q", name.Text).WithHint(diag.Suggest(name.Text, known)))
	return place{}, false
}
