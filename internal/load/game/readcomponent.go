package game

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"playproof/internal/diag"
	"playproof/internal/lazy"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/internal/source/table"
	"playproof/render/draw"
)

func (l *loader) addComponent(spec *ComponentSpec) {
	id := spec.ID
	if id.Text == "" {
		return
	}
	l.faults.AddError(id.Pos, CheckID(id.Text))
	if i := slices.IndexFunc(l.Components, func(c *Component) bool { return strings.EqualFold(c.ID.Text, id.Text) }); i >= 0 {
		l.faults.Add(diag.DuplicateID.Errorf(id.Pos, "two components have the id %q", id.Text).WithHint(fmt.Sprintf("the other is on line %d", l.Components[i].ID.Pos.Line)))
		return
	}
	c := &Component{ComponentSpec: spec}
	l.checkKeys(c)
	c.CheckOutline(c.Source, l.faults)
	c.Template.load(l.Templates, l.faults)
	c.Back.load(l.Templates, l.faults)
	l.checkBack(c)
	l.readMap(c)
	l.readCards(c)
	l.editCards(c)
	l.Components = append(l.Components, c)
}

// kindKeys are the keys that only some kinds of component take.
var kindKeys = map[string][]Kind{
	"back": {Deck, Tokens, Standees, Sheets}, "map": {Board}, "holds": {Box}, "thickness": {Box},
	"shape": shapedKinds, "points": shapedKinds, "path": shapedKinds,
}

// shapedKinds can be cut along any outline.
var shapedKinds = []Kind{Deck, Tokens, Stickers}

func (l *loader) checkKeys(c *Component) {
	for key, kinds := range kindKeys {
		if c.Source.Get(key).Kind != data.Empty && !slices.Contains(kinds, c.Kind) {
			l.faults.Add(diag.ConflictingKeys.Errorf(c.Source.At(key), "a component of the kind %s takes no %s", c.Kind, key))
		}
	}
	if !c.Template.Given() && c.MapFile.Text == "" {
		l.faults.Add(diag.MissingKey.Errorf(c.Source.Pos, "%s has no template", c.ID.Text).
			WithHint("add template: with a file, or with one of " + strings.Join(template.Builtin(), ", ")))
	}
	if c.Sheet.Text != "" && c.Data.Text == "" {
		l.faults.Add(diag.NoEffect.Warnf(c.Sheet.Pos, "sheet has no effect without a workbook under data"))
	}
	for _, key := range []string{"header_row", "separator", "encoding"} {
		if c.Source.Get(key).Kind != data.Empty && !table.Is(c.Data.Text) {
			l.faults.Add(diag.NoEffect.Warnf(c.Source.At(key), "%s has no effect without a spreadsheet under data", key))
		}
	}
	if c.URL.Given() && !table.Is(c.Data.Text) {
		l.faults.Add(diag.MissingKey.Errorf(c.Source.At("url"), "url needs a spreadsheet under data, to be pulled into").WithHint("add data: cards.csv, or data: cards.xlsx"))
	}
	if c.Kind == Box && c.Holds.Text == "" {
		l.faults.Add(diag.MissingKey.Errorf(c.Source.Pos, "a box takes its size from a deck").WithHint("add holds: and the deck's id"))
	}
}

// checkBack names a size of the back's own, since a back is always cut with its front.
func (l *loader) checkBack(c *Component) {
	front, back := c.Template.fixed, c.Back.fixed
	if front == nil || back == nil || c.Size.Given() {
		return
	}
	size, frontFixed := front.Size.Fixed()
	own, backFixed := back.Size.Fixed()
	differs := frontFixed && backFixed && math.Hypot(own.W-size.W, own.H-size.H) > 0.1
	if differs && !template.IsBuiltin(back.Size.Pos) {
		l.faults.Add(diag.NoEffect.Warnf(back.Size.Pos, "this size has no effect: the backs of %s are drawn at the size of their fronts, %.4g × %.4g mm",
			c.ID.Text, size.W/draw.MM, size.H/draw.MM).WithHint("remove it, or give both the same size"))
	}
}

const longestID = 64

var (
	// soundID leaves the length to its user: a counted repeat of these classes takes megabytes to compile.
	soundID = lazy.Regexp(`^[\pL\pN][\pL\pN\pM_-]*$`)
	// deviceID matches the names that Windows keeps for devices.
	deviceID = lazy.Regexp(`(?i)^(con|prn|aux|nul|com\d|lpt\d)$`)
)

// CheckID says why a component cannot have an id, which becomes a file's name.
func CheckID(id string) error { return checkID(id, "component") }

func checkID(id, of string) error {
	switch {
	case !soundID().MatchString(id) || utf8.RuneCountInString(id) > longestID:
		return diag.InvalidID.Errorf(diag.Pos{}, "%q cannot be a %s's id, since that names a file", id, of).WithHint(fmt.Sprintf("use up to %d letters, digits, - and _", longestID))
	case deviceID().MatchString(id) || PDFNamed(strings.ToLower(id)).Kind != ComponentPDF:
		return diag.InvalidID.Errorf(diag.Pos{}, "%q cannot be a %s's id, since that file name is taken", id, of).WithHint("choose another")
	}
	return nil
}
