package layouts

import (
	"fmt"
	"math"
	"slices"

	"playproof/internal/compose/paint"
	"playproof/internal/source/data"
	"playproof/internal/source/splice/yamledit"
	"playproof/internal/trace"
	"playproof/render/draw"
	"playproof/render/text"
)

// View is a template as the page shows it. Its lengths are in millimetres.
type View struct {
	File     string    `json:"file"`              // that takes the edits
	Builtin  string    `json:"builtin,omitempty"` // which that file will extend, once there is an edit
	Elements []Element `json:"elements"`          // the template first, and each before those in it
}

// Element is one of a View's.
type Element struct {
	Key    string `json:"key"`
	Parent string `json:"parent"`
	List   string `json:"list"`
	Name   string `json:"name"`
	Kind   string `json:"kind"`
	Unit   string `json:"unit"` // of a bare number
	Boxes  []Box  `json:"boxes"`
	Room   Box    `json:"room"` // its parent's, within the padding

	Keys   map[string]Key    `json:"keys"`
	Shown  map[string]string `json:"shown"`  // what some keys come to on this card
	Hidden bool              `json:"hidden"` // on every card
	// Locks say why it cannot be edited at all, or not in some way: all, x, y, width, height and free.
	Locks map[string]string `json:"locks"`
}

// Box is a rectangle, and the matrix that turns it as it lies on the card.
type Box struct {
	Rect   [4]float64   `json:"rect"`
	Matrix [6]float64   `json:"matrix"`
	Lines  [][4]float64 `json:"lines,omitempty"` // of a text
}

// Key is a key's value as it would be typed on one line.
type Key struct {
	Text       string `json:"text"`
	Overriding bool   `json:"overriding,omitempty"` // it can be reset to what is inherited
}

// mostBoxes is how many times the page is told of an element that is repeated.
const mostBoxes = 100

// View describes every element.
func (p *Plan) View() View {
	view := View{File: p.home.name, Builtin: p.home.builtin}
	for _, e := range p.all {
		view.Elements = append(view.Elements, p.describe(e))
	}
	return view
}

func (p *Plan) describe(e *element) Element {
	described := Element{
		Key: e.key, List: e.list, Name: e.name(), Kind: e.kind(), Hidden: e.isHidden(), Boxes: []Box{}, Room: boxOf(e.room, e.room.Inner),
		Keys: map[string]Key{}, Shown: map[string]string{}, Locks: map[string]string{},
	}
	if e.parent != nil {
		described.Parent = e.parent.key
	}
	for _, drawn := range e.drawn[:min(len(e.drawn), mostBoxes)] {
		box := boxOf(drawn.Box, drawn.Outer)
		for _, line := range drawn.Lines {
			box.Lines = append(box.Lines, rectOf(line))
		}
		described.Boxes = append(described.Boxes, box)
	}
	hasBase := false
	if err := p.lock(e); err != nil {
		described.Locks["all"] = err.Error()
	} else {
		described.Unit = p.unitAt(e).String()
		described.Locks = p.locks(e)
		hasBase = p.hasBase(e)
	}
	for _, key := range slices.Concat(e.source.Names(), boxKeys[:]) {
		if !slices.Contains([]string{free, "row", "column"}, key) && (e.states(key) || e.owns(key)) {
			described.Keys[key] = Key{Text: p.spelt(e, key), Overriding: hasBase && e.owns(key)}
		}
	}
	if len(e.drawn) > 0 && e.parent != nil {
		described.Shown = p.shown(e)
	}
	return described
}

// spelt names the unit of a side that comes from a file with another.
func (p *Plan) spelt(e *element, key string) string {
	v := e.typed(key)
	if !v.IsScalar() {
		return yamledit.Flow(v)
	}
	_, isNumber := data.ParseNumber(v.Text)
	if isNumber && slices.Contains(boxKeys[:], key) && p.home.locked == nil {
		return v.Text + p.rulerFor(e, v, 0).suffix
	}
	return v.Text
}

func (p *Plan) locks(e *element) map[string]string {
	locks := map[string]string{}
	for way, by := range map[string]Shift{"x": {X: 1}, "y": {Y: 1}, "width": {Width: 1}, "height": {Height: 1}} {
		if _, err := p.shifted(e, by); err != nil {
			locks[way] = err.Error()
		}
	}
	if err := p.freeLock(e); err != nil {
		locks["free"] = err.Error()
	}
	return locks
}

func (p *Plan) shown(e *element) map[string]string {
	shown := looks(e.drawn[0])
	if p.home.locked != nil {
		return shown
	}
	r := p.rulerFor(e, data.Value{}, 0)
	for _, a := range e.axes(Shift{}) {
		for _, key := range []string{a.start, a.extent, a.end} {
			length, _ := a.of(key)
			shown[key] = r.number(length)
		}
	}
	return shown
}

func looks(drawn *paint.Surveyed) map[string]string {
	shown := map[string]string{"fill": Hex(drawn.Fill.Color)}
	if stops := drawn.Fill.Stops; len(stops) > 0 {
		shown["fill"] = Hex(stops[0].Color)
	}
	if color, ok := drawn.Stroke.Paint.(draw.Color); ok {
		shown["stroke"] = Hex(color)
	}
	if style := drawn.Style; drawn.TypeSize > 0 {
		shown["font"] = style.Font
		shown["font_size"] = fmt.Sprintf("%.3g", drawn.TypeSize)
		shown["color"] = Hex(style.Color)
		shown["bold"] = fmt.Sprint(style.Marks&text.Bold != 0)
		shown["italic"] = fmt.Sprint(style.Marks&text.Italic != 0)
		shown["capitals"] = fmt.Sprint(style.Capitals)
	}
	return shown
}

// Hex is a colour as a colour picker takes it, or "" for none.
func Hex(c draw.Color) string {
	if c.A == 0 {
		return ""
	}
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

func inMM(points float64) float64 { return math.Round(points/draw.MM*1e4) / 1e4 }

func rectOf(r draw.Rect) [4]float64 { return [4]float64{inMM(r.X), inMM(r.Y), inMM(r.W), inMM(r.H)} }

func boxOf(traced trace.Box, r draw.Rect) Box {
	m := traced.OnPiece
	return Box{Rect: rectOf(r), Matrix: [6]float64{m.A, m.B, m.C, m.D, inMM(m.E), inMM(m.F)}}
}
