package template

import (
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/source/data"
	"playproof/render/draw"
)

// Color is a CSS colour, "none", or a name from the game's palette, which comes first.
type Color struct {
	name  string
	color draw.Color
	css   bool
}

func (c *Color) UnmarshalText(word []byte) error {
	c.name = strings.TrimSpace(string(word))
	c.color, c.css = draw.ParseColor(c.name)
	if c.name == "none" {
		c.css = true
	}
	if !c.css && strings.ContainsAny(c.name, "#(") {
		return c.unknown(nil)
	}
	return nil
}

// Palette is a game's colours by name.
type Palette map[string]draw.Color

// Find looks a name up as it is spelt, or else in any case, since HTML's names have none.
func (p Palette) Find(name string) (draw.Color, bool) {
	if color, ok := p[name]; ok {
		return color, true
	}
	found := ""
	for other := range p {
		if strings.EqualFold(other, name) {
			found = max(found, other) // the same one on every run
		}
	}
	return p[found], found != ""
}

// In gives the colour, with the palette's names.
func (c Color) In(palette Palette) (draw.Color, error) {
	if color, ok := palette[c.name]; ok {
		return color, nil
	}
	if !c.css && c.name != "" {
		return draw.Color{}, c.unknown(palette)
	}
	return c.color, nil
}

func (c Color) unknown(palette Palette) error {
	names := strings.Fields("black white gray red green blue yellow orange purple brown")
	for name := range palette {
		names = append(names, name)
	}
	hint := `write it as "#c62828", as a CSS name, or as a name from palette: in game.yaml`
	if _, ok := diag.Nearest(c.name, names); ok {
		hint = diag.Suggest(c.name, names)
	}
	return diag.InvalidValue.Errorf(diag.Pos{}, "%q is not a colour", c.name).WithHint(hint)
}

// Fill is a colour or a Gradient.
type Fill struct{ Gradient Gradient }

// Gradient blends colours across a box.
type Gradient struct {
	Colors []Bound[Color] `yaml:"colors,required" doc:"Two or more colours."`
	Stops  Bound[Stops]   `yaml:"stops" doc:"Where each colour stands, from 0 to 1. Evenly spaced by default."`
	Angle  Bound[float64] `yaml:"angle" doc:"0 runs left to right; 90, the default, top to bottom."`
	Radial Bound[bool]    `yaml:"radial" doc:"Runs from the middle outwards."`
}

func (f *Fill) UnmarshalValue(v data.Value, faults *diag.List) {
	g := &f.Gradient
	*g = (Gradient{})
	if v.Kind != data.Map {
		data.Decode(v, &g.Colors, faults)
		return
	}
	data.Decode(v, g, faults)
	if !g.Stops.Varies() && !g.mayBeList() {
		g.StopsFor(len(g.Colors), nil, faults)
	}
}

func (g *Gradient) mayBeList() bool { return len(g.Colors) == 1 && g.Colors[0].Varies() }

// ColorsIn gives the colours. A single expression may come to a list of them.
func (g *Gradient) ColorsIn(scope *formula.Scope, faults *diag.List) []Bound[Color] {
	if g.mayBeList() {
		return g.Colors[0].each(scope, faults)
	}
	return g.Colors
}

// StopsFor gives the places of so many colours, or nil where they are evenly spaced.
func (g *Gradient) StopsFor(colors int, scope *formula.Scope, faults *diag.List) Stops {
	stops, from, ok := g.Stops.Get(scope, faults)
	if !ok || len(stops) == 0 {
		return nil
	}
	rising := slices.IsSorted(stops) && stops[0] >= 0 && stops[len(stops)-1] <= 1
	if !rising || len(stops) != colors {
		faults.Add(diag.InvalidValue.Errorf(from, "stops must rise from 0 to 1, with one for each colour"))
		return nil
	}
	return stops
}
