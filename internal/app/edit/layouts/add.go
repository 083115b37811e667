package layouts

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lazy"
	"playproof/internal/source/data"
	"playproof/internal/source/splice/yamledit"
	"playproof/render/draw"
)

// starter is a new element: its keys, and its size in millimetres.
type starter struct {
	keys          string
	width, height float64
}

func starterOf(kind string) (starter, bool) {
	s, ok := map[string]starter{
		"text":      {`{text: New text, align: center, valign: middle}`, 36, 8},
		"picture":   {`{picture: star, fit: fill}`, 24, 24},
		"icon":      {`{icon: star, color: accent}`, 10, 10},
		"rectangle": {`{shape: rectangle, fill: accent}`, 24, 12},
		"circle":    {`{shape: circle, fill: accent}`, 12, 12},
		"line":      {`{fill: text}`, 36, 0.4},
	}[kind]
	return s, ok
}

var numbered = lazy.Regexp(`-\d+$`)

// newID is one that no element has, since an extension would take it for a change to that one.
func (p *Plan) newID(like string) data.Value {
	base := numbered().ReplaceAllString(like, "")
	id := base
	for n := 2; slices.ContainsFunc(p.all, func(e *element) bool { return e.id() == id }); n++ {
		id = fmt.Sprintf("%s-%d", base, n)
	}
	return yamledit.Typed(id)
}

// addNew puts an element in the middle of a group, at the end of a row or column, or else over the card.
func (p *Plan) addNew(around *element, kind string) (key string, err error) {
	s, ok := starterOf(kind)
	if !ok {
		return "", fmt.Errorf("%q is no kind of element", kind)
	}
	list := around.kind()
	if !around.holdsOthers() || len(around.drawn) == 0 {
		around, list = p.root, free
	}
	keys, _ := data.ParseYAML("", s.keys, &diag.List{})
	item := data.Value{}.With("id", p.newID(kind)).Merge(keys)
	room := around.drawn[0].Inner
	size := draw.Size{W: min(s.width*draw.MM, room.W), H: min(s.height*draw.MM, room.H)}
	switch {
	case list == free:
		centred := func(room, size float64) float64 { return math.Round((room-size)/2/draw.MM) * draw.MM }
		item = item.With("box", p.lengths(around, centred(room.W, size.W), centred(room.H, size.H), size.W, size.H))
	case kind == "text":
		item = item.Without("align").Without("valign")
	case list == "row":
		item = item.With("width", p.lengths(around, min(size.W, size.H)).Items[0])
	default:
		item = item.With("height", p.lengths(around, size.H).Items[0])
	}
	_, err = p.append(around, list, item)
	return around.childKey(list, len(around.in(list))), err
}

// lengths are written in the unit that holds in an element's entry.
func (p *Plan) lengths(in *element, points ...float64) data.Value {
	r := p.rulerFor(in, data.Value{}, 0)
	list := data.ListOf()
	for _, length := range points {
		list.Items = append(list.Items, yamledit.Typed(r.number(length)+r.suffix))
	}
	return list
}

// copyOf is an element written out under a new id, for an entry within another.
func (p *Plan) copyOf(e, in *element) data.Value {
	keys := writtenOut(e.source, p.unitAt(in))
	if p.isOwn(e) {
		keys = e.entry.own()
	}
	return data.Value{}.With("id", p.newID(e.idOrKind())).Merge(keys.Without("id"))
}

// isOwn reports whether an element has an entry, and would not be there without it.
func (p *Plan) isOwn(e *element) bool { return e.entry != nil && !p.isInherited(e) }

func (e *element) idOrKind() string {
	if e.id() != "" {
		return e.id()
	}
	return e.kind()
}

var lengthKeys = strings.Fields("box x y right bottom width height radius gap padding stroke_width dash own_bleed")

// writtenOut is an element with its includes merged in, for a file with some unit.
func writtenOut(v data.Value, unit data.Unit) data.Value {
	v = v.Without("include").Without("unit")
	for key, value := range v.Entries {
		switch {
		case slices.Contains(lengthKeys, key.Text):
			v = v.With(key.Text, withUnit(value, unit))
		case slices.Contains([]string{free, "row", "column"}, key.Text):
			list := data.ListOf()
			for _, item := range value.Items {
				list.Items = append(list.Items, writtenOut(item, unit))
			}
			v = v.With(key.Text, list)
		}
	}
	return v
}

// withUnit names the unit of each bare length that has another than a file's.
func withUnit(v data.Value, unit data.Unit) data.Value {
	_, isNumber := data.ParseNumber(v.Text)
	isSum := strings.HasSuffix(v.Text, "}}") && !strings.Contains(v.Text, "nil")
	if (isNumber || isSum) && v.Unit.String() != unit.String() {
		v.Text += v.Unit.String()
	}
	v.Items = slices.Clone(v.Items)
	for i, item := range v.Items {
		v.Items[i] = withUnit(item, unit)
	}
	return v
}

// duplicate adds a copy at the end of an element's list, a little to the side where it can.
func (p *Plan) duplicate(e *element) error {
	if err := p.lock(e.parent); err != nil {
		return err
	}
	const aside = 2
	settings, _ := p.shifted(e, Shift{X: aside, Y: aside}) // or it lies on the first
	copied := *e
	at, err := p.append(e.parent, e.list, p.copyOf(e, e.parent))
	if err != nil {
		return err
	}
	at.value, _ = at.edited.Value(nil)
	copied.entry = at
	for _, s := range settings {
		if err := p.set(&copied, s.key, s.value); err != nil {
			return err
		}
	}
	return nil
}
