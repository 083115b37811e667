package data

import "playproof/internal/diag"

// Unit is what a length counts. The zero Unit leaves that to whoever reads it.
type Unit uint8

const (
	Millimetres Unit = iota + 1
	Centimetres
	Inches
	Points
	Pixels
)

func (Unit) Choices() []string { return []string{"mm", "cm", "in", "pt", "px"} }

func (u *Unit) UnmarshalText(word []byte) error {
	return diag.Choose(u, "unit", word, append([]string{""}, u.Choices()...))
}

func (u Unit) String() string { return u.Choices()[max(u, Millimetres)-1] }

// Measured is a copy in which each value that has no unit or no resolution yet takes these.
func (v Value) Measured(unit Unit, dpi float32) Value {
	if unit == 0 && dpi == 0 {
		return v
	}
	if v.Unit == 0 {
		v.Unit = unit
	}
	if v.DPI == 0 {
		v.DPI = dpi
	}
	typed := v.Items
	v.Items = nil
	for _, item := range typed {
		v.Items = append(v.Items, item.Measured(unit, dpi))
	}
	return v
}
