package board

import (
	"cmp"
	"maps"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/load/template"
	"playproof/internal/plane"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/layout"
)

const (
	maxFields      = 40_000
	maxValues      = 100 // different keys among all fields
	maxSuggestions = 20  // each one searches every id
	usualSize      = 20 * draw.MM
	UsualKind      = "field"
	UsualLinkKind  = "link"
)

// Surroundings is what a map needs of its game.
type Surroundings struct {
	GivenSize template.Size // the component's, if it has one
	Scope     *formula.Scope
	Templates *template.Loader
	Faults    *diag.List
	Unprinted bool // only its graph matters, so fields may overlap
}

type loader struct {
	*Map
	Surroundings
	declared bool // the map lists its kinds, so that any other is a slip
	unknown  int
}

// Load reads a map, and reports all that is wrong with it short of drawing it.
func Load(source data.Value, in Surroundings) *Map {
	l := loader{Map: &Map{byID: map[string]*Field{}}, Surroundings: in}
	l.Whole = data.Decode(template.Measured(source), &l.Spec, l.Faults)
	l.readSize()
	l.readKinds()
	for _, typed := range l.Singles {
		l.addField(typed, nil)
	}
	for _, grid := range l.Grids {
		l.addGrid(grid)
	}
	for _, track := range l.Tracks {
		l.addTrack(track)
	}
	for _, link := range l.Links {
		l.addLink(link)
		l.route(link)
	}
	l.findBends()
	l.addRegions()
	l.shareValues()
	l.readLooks()
	if !l.Unprinted {
		l.checkPlaces()
		l.checkRoutes()
	}
	l.checkReach()
	return l.Map
}

func (l *loader) fail(fault diag.Fault) {
	l.Faults.Add(fault)
	l.Whole = false
}

func (l *loader) readSize() {
	own, given := l.Size, l.GivenSize
	switch none := (template.Size{}); {
	case own == none && given == none && l.Source.Get("size").Kind == data.Empty:
		l.Faults.Add(diag.MissingKey.Errorf(l.Source.Pos, "this board has no size").WithHint("add size: [width, height]"))
	case own != none && given != none && own != given:
		l.Faults.Add(diag.ConflictingKeys.Errorf(l.Source.At("size"), "the board's component or template gives another size").WithHint("state it once"))
	}
	l.Size = cmp.Or(own, given)
}

// readKinds leaves no nil in the Spec, where an entry was empty.
func (l *loader) readKinds() {
	l.declared = len(l.Kinds) > 0
	l.Kinds = filledIn(l.Kinds, UsualKind)
	l.LinkKinds = filledIn(l.LinkKinds, UsualLinkKind)
	for _, kind := range l.Kinds {
		if kind.Defaults.Kind != data.Map && kind.Defaults.Kind != data.Empty {
			l.Faults.Add(diag.InvalidValue.Errorf(kind.Defaults.Pos, "defaults must be a map of keys and values"))
		}
	}
	l.Links = withoutNil(l.Links)
	l.Grids = withoutNil(l.Grids)
	l.Tracks = withoutNil(l.Tracks)
	l.Regions = withoutNil(l.Regions)
	l.Labels = withoutNil(l.Labels)
}

func filledIn[T any](kinds map[string]*T, usual string) map[string]*T {
	all := map[string]*T{usual: new(T)}
	for name, kind := range kinds {
		all[name] = cmp.Or(kind, new(T))
	}
	return all
}

func withoutNil[T any](list []*T) []*T {
	return slices.DeleteFunc(list, func(entry *T) bool { return entry == nil })
}

func (l *loader) kindNamed(name data.Text) *Kind {
	key := cmp.Or(name.Text, UsualKind)
	if l.Kinds[key] != nil {
		return l.Kinds[key]
	}
	if l.declared {
		l.fail(diag.UnknownBoardField.Errorf(name.Pos, "unknown kind of field %q", key).WithHint(diag.Suggest(key, slices.Collect(maps.Keys(l.Kinds)))))
		return l.Kinds[UsualKind]
	}
	l.Kinds[key] = &Kind{}
	return l.Kinds[key]
}

// slot is the place that a grid or a track has for a field.
type slot struct {
	at draw.Point
	Form
}

// addField makes a field from its keys. It is nil after a fault.
func (l *loader) addField(typed data.Value, in *slot) *Field {
	var spec FieldSpec
	keys := typed
	if in != nil && typed.Get("at").Kind == data.Empty {
		keys = typed.With("at", origin)
	}
	if len(l.Fields) >= maxFields {
		l.fail(diag.Limit.Errorf(l.Source.Pos, "a board can have at most %d fields", maxFields))
		return nil
	}
	if !data.DecodeKnown(keys, &spec, l.Faults) {
		l.Whole = false
		return nil
	}
	if other := l.byID[spec.ID.Text]; other != nil {
		l.fail(diag.DuplicateID.Errorf(spec.ID.Pos, "two fields have the id %q", other.ID).WithHint("the other is at " + other.Values.Pos.String()))
		return nil
	}
	if in == nil {
		in = &slot{}
	}
	if typed.Get("at").Kind != data.Empty {
		in.at = spec.At.Point()
	}
	f := &Field{ID: spec.ID.Text, Kind: cmp.Or(spec.Kind.Text, UsualKind), Index: len(l.Fields), Values: typed, KindSpec: l.kindNamed(spec.Kind)}
	l.form(f, in.at, &spec.Form, &in.Form, &f.KindSpec.Form)
	l.Fields = append(l.Fields, f)
	l.byID[f.ID] = f
	return f
}

var origin = data.ListOf(data.NumberOf(0), data.NumberOf(0))

// form gives a field each part of its form from the first that has it.
func (l *loader) form(f *Field, at draw.Point, own, slot, kind *Form) {
	size := cmp.Or(own.Size, slot.Size, kind.Size, template.Size{W: usualSize, H: usualSize})
	f.Box = plane.BoxAround(at, draw.Size(size))
	if shape := cmp.Or(own.Shape, slot.Shape, kind.Shape); shape != nil {
		f.Shape = layout.ShapeKind(*shape)
	} else if size.W == size.H {
		f.Shape = layout.Circle
	}
	if f.Shape >= layout.Line {
		l.Faults.Add(diag.InvalidValue.Errorf(f.Values.At("shape"), "a field cannot have the shape %s", shapeName(f.Shape)).
			WithHint(diag.Suggest("", template.Shape(0).Choices()[:layout.Line])))
		f.Shape = layout.Rectangle
	}
	apart := cmp.Or(own.Apart, slot.Apart, kind.Apart)
	f.Apart = apart != nil && *apart
	for _, form := range []*Form{kind, slot, own} {
		if len(form.Holds.Keys()) > 0 {
			f.holds = &form.Holds
		}
	}
}

func shapeName(shape layout.ShapeKind) string { return template.Shape(0).Choices()[shape] }

// find is the field that an id names, or nil after a fault.
func (l *loader) find(id data.Text) *Field {
	f := l.byID[id.Text]
	if f != nil || id.Text == "" {
		return f
	}
	l.unknown++
	if l.unknown > maxSuggestions {
		l.fail(unknownField(id))
		return nil
	}
	_, err := l.Named(id)
	l.Faults.AddError(id.Pos, err)
	l.Whole = false
	return nil
}

func (l *loader) addLink(link *Link) {
	link.KindSpec = l.LinkKinds[cmp.Or(link.Kind.Text, UsualLinkKind)]
	if link.KindSpec == nil {
		l.Faults.Add(l.unknownLinkKind(link.Kind))
		link.KindSpec = l.LinkKinds[UsualLinkKind]
	}
	if len(link.Path) == 1 || len(link.Path) == 0 && len(link.Stops) > 0 {
		l.fail(diag.InvalidValue.Errorf(link.Source.At("path"), "a path needs at least two fields").WithHint("write it as [a, b]"))
	}
	link.Fields = make([]*Field, len(link.Path))
	for i, id := range link.Path {
		link.Fields[i] = l.find(id)
		if i == 0 || link.Fields[i] == nil || link.Fields[i-1] == nil {
			continue
		}
		if from, to := link.Fields[i-1], link.Fields[i]; from == to {
			l.Faults.Add(diag.InvalidValue.Errorf(id.Pos, "this path joins %s to itself", to.Name()))
		} else {
			from.join(to, link.OneWay)
		}
	}
	for i, id := range link.LabelAt {
		if i > 1 || link.Place(id) < 0 {
			l.Faults.Add(diag.InvalidValue.Errorf(id.Pos, "label_at takes one or two fields of the link's own path"))
			link.LabelAt = nil
		}
	}
}

func (l *loader) unknownLinkKind(name data.Text) diag.Fault {
	return diag.UnknownBoardField.Errorf(name.Pos, "unknown kind of link %q", name.Text).WithHint(diag.Suggest(name.Text, slices.Collect(maps.Keys(l.LinkKinds))))
}

// Place is where a field comes on the path, or -1.
func (l *Link) Place(id data.Text) int {
	return slices.IndexFunc(l.Path, func(t data.Text) bool { return t.Text == id.Text })
}

func (l *loader) addRegions() {
	seen := map[string]bool{}
	for _, r := range l.Regions {
		if seen[r.ID.Text] {
			l.Faults.Add(diag.DuplicateID.Errorf(r.ID.Pos, "two regions have the id %q", r.ID.Text))
		}
		seen[r.ID.Text] = true
		if len(r.Points) < 3 && (len(r.Points) > 0 || len(r.Members) == 0) {
			l.Faults.Add(diag.InvalidValue.Errorf(r.Source.At("points"), "a region needs fields, or at least three points"))
		}
		for _, id := range r.Members {
			l.enter(r, l.find(id), id.Pos)
		}
		if outline := r.Outline(); len(r.Members) == 0 {
			for _, f := range l.Fields {
				if outline.Contains(f.Centre(), false) {
					l.enter(r, f, r.ID.Pos)
				}
			}
		}
	}
}

func (l *loader) enter(r *Region, f *Field, pos diag.Pos) {
	switch {
	case f == nil:
	case f.Region != nil:
		l.Faults.Add(diag.InvalidValue.Errorf(pos, "%s is in the region %q already", f.Name(), f.Region.ID.Text))
	default:
		f.Region = r
		r.Fields = append(r.Fields, f)
	}
}

func (r *Region) Outline() draw.Path { return draw.Polygon(points(r.Points)...) }

func points(typed []Point) []draw.Point {
	all := make([]draw.Point, len(typed))
	for i, p := range typed {
		all[i] = p.Point()
	}
	return all
}
