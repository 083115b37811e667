package game

import (
	"fmt"
	"strconv"

	"playproof/internal/diag"
	"playproof/internal/source/data"
	"playproof/render/draw"
)

// Printer is what a user keeps for all games. A game never depends on it.
type Printer struct {
	Drift
	Stocks map[string]StockSpec
}

// Drift is what makes a printer's backs line up.
type Drift struct {
	BackOffset Offset  `yaml:"back_offset"`
	BackAngle  float64 `yaml:"back_angle"`
}

// Millimetres is the offset as it was typed, without the noise of the conversion to points.
func (d Drift) Millimetres() [2]float64 {
	var both [2]float64
	for i, points := range d.BackOffset {
		both[i], _ = strconv.ParseFloat(data.NumberOf(float64(points)/draw.MM).Text, 64)
	}
	return both
}

func (d Drift) String() string {
	offset := d.Millimetres()
	return fmt.Sprintf("offset of %g,%g mm and angle of %g°", offset[0], offset[1], d.BackAngle)
}

// With is the flags for a user's printer.
func (f Flags) With(printer *Printer) Flags {
	f.printer = printer
	return f
}

// Printer is the drift of the user's printer, if they keep one.
func (f Flags) Printer() Drift {
	if f.printer == nil {
		return Drift{}
	}
	return f.printer.Drift
}

// Drift is another with what the flags say of it.
func (f Flags) Drift(before Drift) Drift {
	data.DecodeKnown(f.keys, &before, &diag.List{}) // they have been checked
	return before
}

// Stock is the name that the flags give, if any.
func (f Flags) Stock() data.Text { return f.keys.Get("stock").AsText() }

func (f Flags) ownStocks() map[string]StockSpec {
	if f.printer == nil {
		return nil
	}
	return f.printer.Stocks
}

// UsesPrinter reports whether the user's printer moves the backs of a component, or of the game if that is nil.
// It gives way wholly to an offset or an angle from anywhere else, which may be for another printer.
func (g *Game) UsesPrinter(c *Component, flags Flags) bool {
	if flags.Printer() == (Drift{}) {
		return false
	}
	moves := func(keys data.Value) bool {
		return keys.Get("back_offset").Kind != data.Empty || keys.Get("back_angle").Kind != data.Empty
	}
	return !moves(flags.keys) && !moves(g.Print.Source) && (c == nil || !moves(c.Print.Source))
}
