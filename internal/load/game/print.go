package game

import (
	"maps"
	"math"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/impose"
	"playproof/render/ink"
	"playproof/render/layout"
)

const (
	maxBackAngle                 = 5
	maxSets                      = 100
	minPictureDPI, maxPictureDPI = 30, 1200
)

// Print is how a game is printed. Each key is also a flag of build.
type Print struct {
	Paper       []impose.Paper `yaml:"paper" doc:"The papers to print for, by name or by size, such as 4x6in or 320x450mm; a4 and letter by default."`
	Ink         ink.Ink        `yaml:"ink" doc:"color, low to save ink, or gray."`
	Sets        int            `yaml:"sets" doc:"How many of the whole game to print."`
	Pieces      []data.Text    `yaml:"pieces" doc:"Chosen pieces for pieces.pdf: component, component/id or id, each with an optional =quantity."`
	Compact     bool           `yaml:"compact" doc:"Puts the pieces of complete.pdf, pieces.pdf and reprint.pdf on the fewest sheets: components of one stock share them, and hexagons nest."`
	Booklet     bool           `yaml:"booklet" doc:"Prints each book as a folded booklet."`
	LargePrint  bool           `yaml:"large_print" doc:"Sets the books in one column, with no text under 16 pt."`
	Calibration bool           `yaml:"calibration" doc:"Also writes calibration.pdf, to find the back offset."`
	Mark        data.Text      `yaml:"mark" doc:"A version to print small on each piece, for playtests. It never counts as a change."`
	PictureDPI  int            `yaml:"picture_dpi" doc:"Makes small PDFs for sharing: pictures are resampled to at most this many dots an inch, such as 300, and compressed. 0, the default, keeps every pixel. It never counts as a change."`
	Imposition
}

// Imposition is how pieces are set out on paper.
type Imposition struct {
	Source      data.Value
	Layout      impose.Layout      `yaml:"layout" doc:"grid shares cuts; bleed gives each card its own; fold puts backs across a fold; single is one card a page; silhouette has the registration marks of that cutting machine."`
	Duplex      impose.Duplex      `yaml:"duplex" doc:"long or short edge; manual for all fronts, then all backs; glue for one-sided backs; none for no backs."`
	BackOffset  Offset             `yaml:"back_offset" doc:"Moves the backs right and down, as X,Y."`
	BackAngle   float64            `yaml:"back_angle" doc:"Turns the backs clockwise about the middle of the page, in degrees."`
	Guides      impose.Guides      `yaml:"guides" doc:"What to cut by: marks in the margin; those and crosses, outlines or rounded corners; or none. auto is marks, and corners where there is a radius."`
	GuideSide   impose.GuideSide   `yaml:"guide_side" doc:"Which side has the guides: front, back or both. auto has marks on both, and the rest on the front."`
	Stock       data.Text          `yaml:"stock" doc:"What it is printed on: card, thick, paper, sticker, or a sheet of labels or perforated cards that is described under stocks. By default paper for sheets, sticker for stickers, and card for the rest."`
	Skip        Skip               `yaml:"skip" doc:"Places to leave empty on a part-used first sheet: how many, or which, such as 1-3,7."`
	Orientation impose.Orientation `yaml:"orientation" doc:"auto, portrait or landscape."`
	Grid        Grid               `yaml:"grid" doc:"A fixed number of columns and rows, such as 3x3."`
	Bleed       template.Length    `yaml:"bleed" doc:"How much is printed beyond each cut; at most 5 mm."`
	Gap         template.Length    `yaml:"gap" doc:"Between pieces, besides their bleed."`
	Margin      template.Length    `yaml:"margin" doc:"The edge of the paper that the printer cannot reach."`
	Tiles       bool               `yaml:"tiles" doc:"Tiles a large board over several sheets; true by default."`
	Overlap     template.Length    `yaml:"overlap" doc:"What neighbouring tiles have in common."`
}

// DefaultPrint suits a home printer.
func DefaultPrint() Print {
	o := impose.Defaults()
	return Print{Paper: []impose.Paper{impose.A4, impose.Letter}, Sets: 1, Imposition: Imposition{
		Layout: o.Layout, Duplex: o.Duplex, Orientation: o.Orientation, Tiles: true,
		Bleed: template.Length(o.Bleed), Gap: template.Length(o.Gap), Margin: template.Length(o.Margin), Overlap: template.Length(o.Overlap),
	}}
}

func (p *Print) Finish(faults *diag.List) {
	p.Imposition.Finish(faults)
	if p.Sets < 1 || p.Sets > maxSets {
		faults.Add(diag.InvalidValue.Errorf(p.Source.At("sets"), "sets must be from 1 to %d", maxSets))
	}
	if p.PictureDPI != 0 && (p.PictureDPI < minPictureDPI || p.PictureDPI > maxPictureDPI) {
		faults.Add(diag.InvalidValue.Errorf(p.Source.At("picture_dpi"), "picture_dpi must be from %d to %d, or 0 to keep every pixel", minPictureDPI, maxPictureDPI))
	}
	if len(p.Paper) == 0 {
		faults.Add(diag.InvalidValue.Errorf(p.Source.At("paper"), "paper must name at least one paper"))
	}
}

func (i *Imposition) Finish(faults *diag.List) {
	if i.Bleed > layout.Bleed+0.01 {
		faults.Add(diag.InvalidValue.Errorf(i.Source.At("bleed"), "bleed can be at most 5 mm, since backgrounds reach no further"))
	}
	if math.Abs(i.BackAngle) > maxBackAngle {
		faults.Add(diag.InvalidValue.Errorf(i.Source.At("back_angle"), "back_angle must be from -%d to %[1]d degrees", maxBackAngle))
	}
}

// Flags are print settings from a command, by their keys under print: in game.yaml. They have been checked.
type Flags struct {
	keys    data.Value
	printer *Printer // nil for none
}

// ReadFlags checks a map of print settings. Its error has a diag.Fault for each that is wrong.
func ReadFlags(keys data.Value) (Flags, error) {
	var faults diag.List
	trial := DefaultPrint()
	data.Decode(keys, &trial, &faults)
	return Flags{keys: keys}, faults.Err()
}

// FlagsOf is ReadFlags for settings that each have one value, such as Recorded ones.
func FlagsOf(settings map[string]string) (Flags, error) {
	var keys data.Value
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		keys = keys.With(key, data.Value{Kind: data.Scalar, Text: settings[key]})
	}
	return ReadFlags(keys)
}

// Recorded is the flags that change a manifest and that it has no key of its own for, or nil.
func (f Flags) Recorded() map[string]string {
	return f.picked(append(impositionKeys(), "sets", "booklet", "large_print"))
}

// TilesLike reports whether a board is divided as with the other flags, on one paper.
func (f Flags) TilesLike(other Flags) bool {
	return maps.Equal(f.picked(impositionKeys()), other.picked(impositionKeys()))
}

// impositionKeys leaves out those that are about one sheet or one printer, and never decide what a piece or a tile shows.
func impositionKeys() []string {
	passing := []string{"back_angle", "guides", "guide_side", "stock", "skip"}
	return slices.DeleteFunc(slices.Clone(data.KeyNames[Imposition]()), func(name string) bool { return slices.Contains(passing, name) })
}

func (f Flags) picked(names []string) (settings map[string]string) {
	for key, value := range f.keys.Entries {
		if !slices.Contains(names, key.Text) {
			continue
		}
		if settings == nil {
			settings = map[string]string{}
		}
		settings[key.Text] = value.Text
	}
	return settings
}

// On is the flags with one paper.
func (f Flags) On(paper impose.Paper) Flags {
	f.keys = f.keys.With("paper", data.ResultOf(paper.String()))
	return f
}

// In is the flags with an ink.
func (f Flags) In(in ink.Ink) Flags {
	f.keys = f.keys.With("ink", data.ResultOf(in.String()))
	return f
}

// OnFreshSheets is the flags without those that are about the sheets at hand.
func (f Flags) OnFreshSheets() Flags {
	f.keys = f.keys.Without("stock").Without("skip")
	return f
}

// Printing is the game's print settings with a command's laid over them.
// A component, if given, comes between the two, and the user's printer under them all.
func (g *Game) Printing(c *Component, flags Flags) Print {
	settings := g.Print
	if g.UsesPrinter(c, flags) {
		settings.BackOffset = flags.printer.BackOffset
		settings.BackAngle = flags.printer.BackAngle
	}
	var checked diag.List // each layer's faults were reported when it was read
	if c != nil {
		data.Decode(c.Print.Source, &settings, &checked)
	}
	data.Decode(flags.keys, &settings, &checked)
	return settings
}

// Options is the settings as imposition takes them, but for the stock, which Game.Stock finds.
func (i Imposition) Options(paper impose.Paper) impose.Options {
	return impose.Options{
		Paper: paper, Layout: i.Layout, Orientation: i.Orientation, Duplex: i.Duplex,
		Bleed: float64(i.Bleed), Gap: float64(i.Gap), Margin: float64(i.Margin), Overlap: float64(i.Overlap),
		Columns: i.Grid[0], Rows: i.Grid[1], BackOffset: draw.Point{X: float64(i.BackOffset[0]), Y: float64(i.BackOffset[1])},
		BackAngle: i.BackAngle, Guides: i.Guides, GuideSide: i.GuideSide, Skip: i.Skip.places,
	}
}

// Offset is two distances, as [3, -2] or "3,-2".
type Offset [2]template.Distance

func (o *Offset) UnmarshalValue(v data.Value, faults *diag.List) {
	data.Decode(pair(v), (*[2]template.Distance)(o), faults)
}

// Grid is columns and rows, as [3, 3] or "3x3".
type Grid [2]int

func (g *Grid) UnmarshalValue(v data.Value, faults *diag.List) {
	v.Text = strings.NewReplacer("x", ",", "X", ",", "×", ",").Replace(v.Text)
	if data.Decode(pair(v), (*[2]int)(g), faults) && (min(g[0], g[1]) < 1 || max(g[0], g[1]) > 1000) {
		faults.Add(diag.InvalidValue.Errorf(v.Pos, "a grid has from 1 to 1000 columns and rows"))
	}
}

func pair(v data.Value) data.Value {
	return data.Value{Kind: data.List, Pos: v.Pos, Items: data.Split(v)}
}
