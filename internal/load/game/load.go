package game

import (
	"cmp"
	"context"

	"golang.org/x/text/language"

	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/load/assets"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/internal/source/folder"
	"playproof/internal/source/table"
	"playproof/render/draw"
)

// Options say how to load a game. The zero value loads it as it is.
type Options struct {
	// Edit changes game.yaml's content before anything is made of it. It may be nil.
	Edit func(data.Value) data.Value
	// EditCards gives new rows for some of a component's cards, before any later component is made. It may be nil.
	EditCards func(*Component) map[*Card]data.Value
	// Trial leaves out the checks that matter on paper alone, for a game that only bots will play.
	Trial bool
	// Cache may be set where a game is loaded again and again, to read only those pictures, fonts and spreadsheets that have changed.
	Cache *Cache
}

// Cache is for the loads of one game. Its zero value is ready, and safe for concurrent use.
type Cache struct {
	assets assets.Cache
	tables table.Cache
}

// Load is the first stage: it reads a game. That is nil where not even game.yaml can be read, or ctx has ended.
func Load(ctx context.Context, source Source, o Options) (*Game, *diag.List) {
	faults := &diag.List{}
	files := source.Folder()
	var keptAssets *assets.Cache
	var keptTables *table.Cache
	if o.Cache != nil {
		keptAssets, keptTables = &o.Cache.assets, &o.Cache.tables
		files = files.Noting(keptAssets.Seed())
	}
	if err := files.Check(); err != nil {
		faults.AddError(diag.Pos{}, err)
		return nil, faults
	}
	spec, ok := readSpec(files, faults)
	if !ok {
		return nil, faults
	}
	if o.Edit != nil {
		spec = o.Edit(spec)
	}
	g := &Game{
		Spec: Spec{Print: DefaultPrint()}, ID: source.ID, Trial: o.Trial,
		Folder: files, Assets: assets.NewStore(files, keptAssets), Templates: &template.Loader{Folder: files}, Formulas: &formula.Cache{},
	}
	l := &loader{Game: g, ctx: ctx, steps: formula.NewScope(), faults: faults, tables: keptTables, cardEditor: o.EditCards}
	l.load(spec)
	if ctx.Err() != nil {
		faults.Add(diag.Interrupted())
		return nil, faults
	}
	g.Sources = faults.Sources()
	return g, faults
}

// loader fills in a game, or one component of it, that nobody else has seen yet.
type loader struct {
	*Game
	ctx    context.Context
	steps  *formula.Scope // that all its expressions count against
	faults *diag.List
	tables *table.Cache // may be nil

	cardEditor func(*Component) map[*Card]data.Value
}

func (l *loader) load(spec data.Value) {
	data.Decode(spec, &l.Spec, l.faults)
	l.checkCounts()
	l.checkFolders()
	l.checkMaps()
	l.readLanguage()
	l.readColors()
	l.readKeywords()
	l.checkStocks()
	for i := range l.Spec.Components {
		spec := &l.Spec.Components[i]
		l.inComponent(spec, func(l *loader) { l.addComponent(spec) })
	}
	for _, c := range l.Components {
		l.inComponent(c.ComponentSpec, func(l *loader) { l.checkRoom(c) })
	}
	l.readBooks()
}

// inComponent does work whose faults are about one component.
func (l *loader) inComponent(spec *ComponentSpec, work func(*loader)) {
	if l.done() {
		return
	}
	faults := diag.About(diag.Subject{Component: spec.ID.Text})
	inner := *l
	inner.faults = faults
	work(&inner)
	l.faults.Merge(faults)
}

// done reports whether more work would be wasted.
func (l *loader) done() bool { return l.ctx.Err() != nil || l.faults.Full() }

// scope has the game as it stands so far.
func (l *loader) scope() *formula.Scope { return l.steps.In(l.Tag).With(l.names()) }

func readSpec(f *folder.Folder, faults *diag.List) (data.Value, bool) {
	if !f.Has(SpecFile) {
		faults.Add(diag.MissingFile.Errorf(diag.Pos{File: f.Name(".")}, "this folder has no %s", SpecFile).WithHint("playproof init makes a game to start from"))
		return data.Value{}, false
	}
	spec, ok := ReadYAML(f, data.Text{Text: SpecFile, Pos: diag.Pos{File: f.Name(SpecFile)}}, faults)
	format, isNumber := data.ParseNumber(spec.Get("format").Text)
	if format > Format {
		faults.Add(diag.UnknownFormat.Errorf(spec.At("format"), "this game has format %g, and this Playproof reads format %d", format, Format).WithHint("install a newer Playproof"))
		return spec, false
	}
	if isNumber && format < 1 {
		faults.Add(diag.UnknownFormat.Errorf(spec.At("format"), "there is no format %s", spec.Get("format")).WithHint("write format: 1"))
	}
	return spec, ok
}

// ReadYAML reads a YAML file of a folder. name's place is where the file is named.
func ReadYAML(f *folder.Folder, name data.Text, faults *diag.List) (data.Value, bool) {
	text, ok := f.Text(name.Text, name.Pos, faults)
	if !ok {
		return data.Value{}, false
	}
	return data.ParseYAML(f.Name(name.Text), text, faults)
}

// checkCounts refuses lists whose every entry costs a look at the whole game.
func (l *loader) checkCounts() {
	for _, key := range []string{"components", "palette", "keywords", "checks"} {
		if list := l.Source.Get(key); len(list.Items) > maxEntries {
			l.faults.Add(diag.Limit.Errorf(list.Items[maxEntries].Pos, "%s has more than %d entries", key, maxEntries).Final())
			l.Palette, l.Keywords, l.Checks = nil, nil, nil
		}
	}
}

// checkFolders names those whose files would otherwise be missed without a word.
func (l *loader) checkFolders() {
	for _, name := range []string{"art", "fonts", "locales"} {
		if l.Folder.Has(name) && !l.Folder.IsDir(name) {
			l.faults.Add(diag.NotAFolder.Warnf(diag.Pos{File: l.Folder.Name(name)}, "this is not a folder within the game's, so nothing in it is used").
				WithHint("a game reads only its own folder: copy the files in"))
		}
	}
}

func (l *loader) checkMaps() {
	for key, m := range map[string]*data.Value{"rules": &l.Rules, "names": &l.Names, "words": &l.Words} {
		if m.Kind != data.Map && m.Kind != data.Empty {
			l.faults.Add(diag.InvalidValue.Errorf(m.Pos, "%s must be a map of keys and values", key))
		}
		if m.Kind != data.Map {
			*m = data.Value{Kind: data.Map, Pos: l.Source.At(key)}
		}
	}
	for key, word := range l.Words.Entries {
		if !word.IsScalar() {
			l.faults.Add(diag.InvalidValue.Errorf(word.Pos, "the word %q must be text", key.Text).WithHint("if it has a colon or a bracket, put it in quotes"))
		}
	}
}

func (l *loader) readLanguage() {
	tag, err := language.Parse(cmp.Or(l.Language.Text, "en"))
	l.Tag = tag
	if err != nil || tag == language.Und {
		l.Tag = language.English
		l.faults.Add(diag.InvalidValue.Errorf(l.Language.Pos, "%q is not a language code", l.Language.Text).WithHint("use a code such as en, de or pt-BR"))
	}
}

func (l *loader) readColors() {
	l.Colors = template.Palette{"main": draw.RGB(0x24445c), "accent": draw.RGB(0xc8622b), "text": draw.RGB(0x1c1c1e)}
	set := func(name string, named template.Color, from template.Palette, pos diag.Pos) {
		color, err := named.In(from)
		l.faults.AddError(pos, err)
		if err == nil && named != (template.Color{}) {
			l.Colors[name] = color
		}
	}
	for name, color := range l.Palette {
		set(name, color, nil, l.Source.At("palette", name))
	}
	set("main", l.Theme.Main, l.Colors, l.Source.At("theme", "main"))
	set("accent", l.Theme.Accent, l.Colors, l.Source.At("theme", "accent"))
	set("text", l.Theme.Text, l.Colors, l.Source.At("theme", "text"))
}
