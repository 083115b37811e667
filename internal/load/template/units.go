package template

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"playproof/internal/bleed"
	"playproof/internal/diag"
	"playproof/internal/lazy"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/layout"
)

const maxLength = 5000 * draw.MM

const minDPI, maxDPI = 10, 4800

// Units say how the lengths of a file are read.
type Units struct {
	Unit data.Unit `yaml:"unit" doc:"What a length counts where it names no unit; mm by default. It holds for what is written here, and not for a file that is extended or included. Sizes of type stay in points."`
	DPI  DPI       `yaml:"dpi" doc:"How many px make an inch, such as 300."`
}

// DPI is a resolution.
type DPI float32

func (d *DPI) UnmarshalText(s []byte) error {
	n, _ := data.ParseNumber(string(s))
	if n < minDPI || n > maxDPI {
		return diag.InvalidValue.Errorf(diag.Pos{}, "dpi must be a number from %d to %d, not %q", minDPI, maxDPI, s)
	}
	*d = DPI(n)
	return nil
}

// unitsOf reads the keys of Units. Their faults are reported where the whole map is decoded.
func unitsOf(v data.Value) (units Units) {
	if unit := v.Get("unit"); unit.Kind != data.Empty {
		_ = data.ParseScalar(unit, &units.Unit)
	}
	if dpi := v.Get("dpi"); dpi.Kind != data.Empty {
		_ = data.ParseScalar(dpi, &units.DPI)
	}
	return units
}

// Measured gives all that is in a map the unit and the resolution that the map states.
func Measured(v data.Value) data.Value {
	units := unitsOf(v)
	return v.Measured(units.Unit, float32(units.DPI))
}

// splitUnit parts "2.5 in" into its number and its unit.
func splitUnit(s string) (number, unit string) {
	s = strings.ToLower(strings.TrimSpace(s))
	number = strings.TrimRight(s, `abcdefghijklmnopqrstuvwxyz"%`)
	return strings.TrimSpace(number), s[len(number):]
}

// pointsIn is the size of a unit, for a length of v.
func pointsIn(unit string, v data.Value) (float64, error) {
	switch cmp.Or(unit, v.Unit.String()) {
	case "mm":
		return draw.MM, nil
	case "cm":
		return 10 * draw.MM, nil
	case "in", `"`:
		return draw.Inch, nil
	case "pt":
		return 1, nil
	case "px":
		if v.DPI == 0 {
			return 0, diag.MissingKey.Errorf(diag.Pos{}, "a length in px needs a resolution").WithHint("add dpi: 300 at the top of the template or the map that it is in")
		}
		return draw.Inch / float64(v.DPI), nil
	}
	return 0, notALength(v)
}

func notALength(v data.Value) error {
	return diag.InvalidValue.Errorf(diag.Pos{}, "%q is not a length", v.Text).WithHint("write it as 12, 12.5mm, 0.5in or 9pt")
}

func parseLength(v data.Value) (float64, error) {
	number, unit := splitUnit(v.Text)
	n, isNumber := data.ParseNumber(number)
	if !isNumber {
		return 0, notALength(v)
	}
	factor, err := pointsIn(unit, v)
	if err != nil {
		return 0, err
	}
	if math.Abs(n*factor) > maxLength {
		return 0, diag.InvalidValue.Errorf(diag.Pos{}, "%s is more than 5 metres", v.Text)
	}
	return n * factor, nil
}

// PointsPer is the size of the unit that a length was typed in, for writing another in its place.
func PointsPer(length data.Value) (float64, error) {
	_, unit := splitUnit(length.Text)
	return pointsIn(unit, length)
}

// Distance is a length in points, typed in its file's unit unless it names mm, cm, in, pt or px. It may be negative.
type Distance float64

func (d *Distance) UnmarshalScalar(v data.Value) error {
	n, err := parseLength(v)
	*d = Distance(n)
	return err
}

// Length is a Distance that is not negative.
type Length float64

func (l *Length) UnmarshalScalar(v data.Value) error {
	if err := (*Distance)(l).UnmarshalScalar(v); err != nil || *l >= 0 {
		return err
	}
	return diag.InvalidValue.Errorf(diag.Pos{}, "this length cannot be negative")
}

// UnmarshalText reads a length from a flag.
func (l *Length) UnmarshalText(s []byte) error { return l.UnmarshalScalar(data.Value{Text: string(s)}) }

// TypeSize is a size of type, typed in points unless it names a unit.
type TypeSize float64

func (t *TypeSize) UnmarshalScalar(v data.Value) error {
	v.Unit = data.Points
	n, err := parseLength(v)
	*t = TypeSize(n)
	if err == nil && (n < 1 || n > 1000) {
		return diag.InvalidValue.Errorf(diag.Pos{}, "a size of type must be from 1 to 1000 pt, not %s", v.Text)
	}
	return err
}

// Position is a Distance, a percentage of the parent, or "center".
type Position layout.Length

func (p *Position) UnmarshalScalar(v data.Value) error {
	number, unit := splitUnit(v.Text)
	if n, ok := data.ParseNumber(number); ok && unit == "%" && math.Abs(n) <= 1000 {
		*p = Position{n, layout.Percent}
		return nil
	}
	if number == "" && (unit == "center" || unit == "centre" || unit == "middle") {
		*p = Position{Unit: layout.Centered}
		return nil
	}
	n, err := parseLength(v)
	*p = Position{n, layout.Points}
	return err
}

// Origin is how far beyond a piece's cut its elements are measured from.
type Origin Length

func (o *Origin) UnmarshalScalar(v data.Value) error {
	switch strings.ToLower(v.Text) {
	case "cut", "trim":
		*o = 0
	case "bleed":
		*o = bleed.Usual
	default:
		if !strings.ContainsAny(v.Text, "0123456789") {
			return diag.InvalidValue.Errorf(diag.Pos{}, "origin must be cut, bleed or a length, not %q", v.Text)
		}
		return (*Length)(o).UnmarshalScalar(v)
	}
	return nil
}

// cardSizes are in millimetres.
var cardSizes = map[string][2]float64{
	"poker": {63.5, 88.9}, "euro-poker": {63, 88}, "bridge": {57.15, 88.9}, "mini": {44.45, 63.5}, "mini-us": {41, 63},
	"mini-euro": {44, 68}, "tarot": {69.85, 120.65}, "square": {63.5, 63.5}, "square-70": {70, 70}, "square-large": {88.9, 88.9},
	// These print on both A4 and Letter.
	"page": {196, 264}, "half-page": {196, 130},
}

// NamedSize is one of the sizes that Size.Choices lists.
func NamedSize(name string) draw.Size {
	return draw.Size{W: cardSizes[name][0] * draw.MM, H: cardSizes[name][1] * draw.MM}
}

// Size is a piece's size: a name such as poker or "poker landscape", [63, 88], "2.5 x 3.5 in", or one length for both.
type Size draw.Size

var timesSign = lazy.Regexp(`\s*[x×*]\s*`)

// Choices lists the named sizes.
func (Size) Choices() []string { return slices.Sorted(maps.Keys(cardSizes)) }

func (s *Size) UnmarshalValue(v data.Value, faults *diag.List) {
	name, turned := strings.CutSuffix(strings.NewReplacer(" ", "-", "_", "-").Replace(strings.ToLower(v.Text)), "-landscape")
	if _, ok := cardSizes[name]; ok {
		*s = Size(NamedSize(name))
		if turned {
			s.W, s.H = s.H, s.W
		}
		return
	}
	if v.IsScalar() {
		if !strings.ContainsAny(v.Text, "0123456789") {
			faults.Add(diag.InvalidValue.Errorf(v.Pos, "unknown size %q", v.Text).WithHint(diag.Suggest(name, s.Choices())))
			return
		}
		parts := timesSign().Split(strings.ToLower(v.Text), 2)
		w, h := v, v
		w.Text, h.Text = parts[0], parts[len(parts)-1]
		if _, own := splitUnit(w.Text); own == "" {
			_, unit := splitUnit(h.Text)
			w.Text += unit
		}
		v = data.ListOf(w, h)
	}
	var sides [2]Length
	if !data.Decode(v, &sides, faults) {
		return
	}
	if float64(min(sides[0], sides[1])) < draw.MM {
		faults.Add(diag.InvalidValue.Errorf(v.At("0"), "a size must be at least 1 mm each way"))
		return
	}
	*s = Size{float64(sides[0]), float64(sides[1])}
}
