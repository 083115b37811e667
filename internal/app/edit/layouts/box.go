package layouts

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/lazy"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/internal/source/splice/yamledit"
	"playproof/render/draw"
	"playproof/render/layout"
)

// Shift is how far a box moves and grows, in millimetres, within its parent.
type Shift struct{ X, Y, Width, Height float64 }

// setting is a key's new value.
type setting struct {
	key   string
	value data.Value
}

// axis is one direction of a box as it is drawn, and how it is to change. Its lengths are in points.
type axis struct {
	start, extent, end string // its keys
	offset, size, room float64
	moves, grows       float64
}

func (e *element) axes(by Shift) [2]axis {
	box, room := e.drawn[0].Outer, e.room.Inner
	return [2]axis{
		{"x", "width", "right", box.X - room.X, box.W, room.W, by.X * draw.MM, by.Width * draw.MM},
		{"y", "height", "bottom", box.Y - room.Y, box.H, room.H, by.Y * draw.MM, by.Height * draw.MM},
	}
}

var boxKeys = [...]string{"x", "y", "width", "height"}

// typed is a key's value, which for a side may stand in box.
func (e *element) typed(key string) data.Value {
	box := e.source.Get("box")
	i := slices.Index(boxKeys[:], key)
	if e.has(key) || i < 0 || len(box.Items) != len(boxKeys) {
		return e.source.Get(key)
	}
	return box.Items[i]
}

func (e *element) states(key string) bool { return e.typed(key).Kind != data.Empty }

// isRegular reports whether one side of its shape gives the other.
func (e *element) isRegular() bool {
	shape, _ := e.of.Shape.Fixed()
	return layout.ShapeKind(shape) >= layout.Circle && layout.ShapeKind(shape) <= layout.Star
}

// shifted gives the keys that move and size an element. It changes only those that place it, each in its own unit.
func (p *Plan) shifted(e *element, by Shift) ([]setting, error) {
	switch box := e.source.Get("box"); {
	case e.parent == nil:
		return nil, errors.New("the card itself is not dragged: its size is set in its template")
	case len(e.drawn) == 0:
		return nil, fmt.Errorf("%s is not drawn on this card, so choose one that has it", e.name())
	case box.Kind != data.Empty && box.IsScalar():
		return nil, fmt.Errorf("its box is worked out for each card by %s", box.Text)
	case e.inFlow() && by.Width == 0 && by.Height == 0:
		return nil, fmt.Errorf("its %s decides where it stands: change its order, or place it freely", e.list)
	}
	axes := e.axes(by)
	var settings []setting
	for i, a := range axes {
		for _, key := range e.changingKeys(a, axes[1-i]) {
			value, err := p.changed(e, a, key)
			if err != nil {
				return nil, err
			}
			settings = append(settings, setting{key, value})
		}
	}
	return settings, nil
}

// changingKeys are those that must be written for an element to change so along one axis.
func (e *element) changingKeys(a, other axis) []string {
	follows := e.isRegular() && !e.states(a.extent) && e.states(other.extent)
	staysRegular := isNone(a.size + a.grows - other.size - other.grows)
	return slices.DeleteFunc(e.placingKeys(a, e.states(a.extent) || follows), func(key string) bool {
		_, change := a.of(key)
		switch {
		case key == a.extent && follows:
			return staysRegular
		case key == a.extent && !e.states(key) && !e.inFlow(): // it ran to the edge, and no more does
			return false
		case key == a.start && e.isCentred(a):
			return isNone(change) && isNone(a.grows)
		}
		return isNone(change)
	})
}

func isNone(points float64) bool { return math.Abs(points) < 0.001 }

// placingKeys are the keys that hold an element's place along an axis once it has changed.
func (e *element) placingKeys(a axis, hasExtent bool) []string {
	switch {
	case e.inFlow():
		return []string{a.extent}
	case hasExtent && e.states(a.end) && !e.states(a.start):
		return []string{a.extent, a.end}
	case hasExtent && e.isCentred(a) && isNone(2*a.moves+a.grows):
		return []string{a.extent}
	case !hasExtent && e.states(a.end):
		return []string{a.start, a.end}
	case !hasExtent && isNone(a.moves+a.grows):
		return []string{a.start}
	}
	return []string{a.start, a.extent}
}

func (e *element) isCentred(a axis) bool {
	var position template.Position
	return position.UnmarshalScalar(e.typed(a.start)) == nil && position.Unit == layout.Centered
}

// of is the length that one of the axis's keys has, and its change.
func (a axis) of(key string) (old, change float64) {
	switch key {
	case a.start:
		return a.offset, a.moves
	case a.extent:
		return a.size, a.grows
	}
	return a.room - a.offset - a.size, -a.moves - a.grows
}

var (
	oneExpression = lazy.Regexp(`^\{\{\s*([^{}]*?)\s*\}\}\s*([a-z%]*)$`)
	// arithmetic is what keeps its meaning when more is added to it: no choice, no comparison and no text.
	arithmetic = lazy.Regexp(`^[\pL\pN_ .,+*/%()-]+$`)
	logic      = lazy.Regexp(`\b(nil|and|or|not|in|if|let)\b|\.\.`)
	addend     = lazy.Regexp(`^(.*[\pL\pN_)]) ([+-]) (\d+(?:\.\d+)?)$`)
	unitName   = lazy.Regexp(`(mm|cm|in|"|pt|px|%)$`)
)

// changed writes a length anew. To an expression the change is added, so that it goes on differing from card to card.
func (p *Plan) changed(e *element, a axis, key string) (data.Value, error) {
	old, change := a.of(key)
	typed := e.typed(key)
	r := p.rulerFor(e, typed, a.room)
	if !strings.Contains(typed.Text, "{{") {
		return yamledit.Typed(r.number(old+change) + r.suffix), nil
	}
	parts := oneExpression().FindStringSubmatch(typed.Text)
	if parts == nil || !arithmetic().MatchString(parts[1]) || logic().MatchString(parts[1]) {
		return data.Value{}, fmt.Errorf("its %s is worked out for each card by %s: type a length in its place, to set it by hand", key, typed.Text)
	}
	sum := parts[1]
	if last := addend().FindStringSubmatch(sum); last != nil {
		sum = last[1]
		n, _ := strconv.ParseFloat(last[2]+last[3], 64) // its form is sound
		change += n * r.points
	}
	switch added := r.number(math.Abs(change)); {
	case added == "0":
	case change < 0:
		sum += " - " + added
	default:
		sum += " + " + added
	}
	return yamledit.Typed("{{ " + sum + " }}" + r.suffix), nil
}

// ruler writes lengths in one unit.
type ruler struct {
	points float64 // in one of it
	suffix string  // "" where the file has it as its own
}

// rulerFor has the unit of a length that is being replaced, or else the file's.
func (p *Plan) rulerFor(e *element, old data.Value, room float64) ruler {
	own := p.unitAt(e)
	suffix := unitName().FindString(strings.ToLower(old.Text))
	if suffix == "" && old.Kind != data.Empty && old.Unit.String() != own.String() {
		suffix = old.Unit.String()
	}
	if suffix == "%" && room > 0 {
		return ruler{room / 100, suffix}
	}
	var dpi template.DPI
	_ = data.ParseScalar(p.root.source.Get("dpi"), &dpi) // most have none
	points, err := template.PointsPer(data.Value{Text: suffix, Unit: own, DPI: cmp.Or(old.DPI, float32(dpi))})
	if err != nil {
		return ruler{draw.MM, "mm"}
	}
	return ruler{points, suffix}
}

// number is right to about a hundredth of a millimetre.
func (r ruler) number(points float64) string {
	places := max(int(math.Round(math.Log10(r.points/draw.MM)))+2, 0)
	scale := math.Pow10(places)
	return data.NumberOf(math.Round(points/r.points*scale) / scale).Text
}

// unitAt is what a bare number counts where an element's changes are written.
func (p *Plan) unitAt(e *element) (unit data.Unit) {
	if e.entry == nil && !e.canBeNamed() {
		return e.source.Get(e.source.Keys[0].Text).Unit
	}
	for ; e != nil; e = e.parent {
		if e.entry != nil && e.entry.own().Get("unit").Kind != data.Empty {
			_ = data.ParseScalar(e.entry.own().Get("unit"), &unit) // the loader has reported any fault
			return unit
		}
	}
	return unit
}

func (p *Plan) shift(e *element, by Shift) error {
	settings, err := p.shifted(e, by)
	if err != nil {
		return err
	}
	for _, s := range settings {
		other := map[string]string{"width": "height", "height": "width"}[s.key]
		if e.isRegular() && !e.states(s.key) && strings.Contains(e.typed(other).Text, "{{") {
			p.say("Its %s followed its %s, which is worked out for each card, and is now as on this one.", s.key, other)
		}
		if err := p.set(e, s.key, s.value); err != nil {
			return err
		}
	}
	isAlongFlow := e.list == "row" && by.Width != 0 || e.list == "column" && by.Height != 0
	if isAlongFlow && e.source.Get("grow").True() {
		p.say("%s keeps this size, and takes no more of its %s's spare room.", e.name(), e.list)
		return p.set(e, "grow", data.NumberOf(0))
	}
	return nil
}
