// Package template reads the YAML that says how a piece looks.
package template

import (
	"fmt"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/source/data"
)

// Template is one face of a piece.
type Template struct {
	Source  data.Value
	Extends string `yaml:"extends" doc:"A template to start from: a file, or a built-in one's name. Keys given here replace its own; an element with the same id is merged with its element, and other elements are added."`
	Units
	Cutting
	Radius     Bound[Length] `yaml:"radius" doc:"The corners' radius, for cutting guides and pictures of the piece."`
	Safe       Bound[Length] `yaml:"safe" doc:"How far from the edge text must stay: 3 mm, or 1 mm on pieces under 40 mm."`
	Origin     Bound[Origin] `yaml:"origin" doc:"What the elements are measured from: the cut, by default; bleed, which is 1/8 inch beyond it on every side; or another such length. The size is still that of the cut piece."`
	Background Fill          `yaml:"background" doc:"A colour, a list of colours or a gradient. It fills the bleed."`
	Defaults   data.Value    `yaml:"defaults" doc:"Values for fields that a card lacks or leaves empty."`
	Style
	Children
}

// Style is how text looks. Elements inherit it from those around them.
type Style struct {
	Font      Bound[string]   `yaml:"font" doc:"A font family, or heading or body for the theme's. \"heading or Oswald\" is Oswald where the theme names no heading font."`
	FontSize  Bound[TypeSize] `yaml:"font_size" doc:"In points; 9 by default."`
	MinSize   Bound[TypeSize] `yaml:"min_size" doc:"Text that does not fit shrinks as far as this. Without it, text never shrinks."`
	Color     Bound[Color]    `yaml:"color" doc:"The colour of text and icons."`
	Bold      Bound[bool]     `yaml:"bold" doc:"Bold text."`
	Italic    Bound[bool]     `yaml:"italic" doc:"Italic text."`
	Capitals  Bound[bool]     `yaml:"capitals" doc:"Prints text in capitals."`
	Hyphenate Bound[bool]     `yaml:"hyphenate" doc:"Breaks words at the ends of lines."`
	Leading   Bound[float64]  `yaml:"leading" doc:"From line to line, as a multiple of the size; 1.2 by default."`
	Tracking  Bound[float64]  `yaml:"tracking" doc:"Extra room between letters, as a part of the size, such as 0.05."`

	TextStroke       Bound[Color]  `yaml:"text_stroke" doc:"The colour of an outline around the letters, or none."`
	TextStrokeWidth  Bound[Length] `yaml:"text_stroke_width" doc:"How far that reaches beyond them; 6% of the size by default."`
	TextShadow       Bound[Color]  `yaml:"text_shadow" doc:"The colour of a shadow under the letters, or none."`
	TextShadowOffset Bound[Offset] `yaml:"text_shadow_offset" doc:"How far that lies to the [right, down], or one length for both; 6% of the size by default."`

	Keywords    Bound[bool]        `yaml:"keywords" doc:"Whether the words of the game's keywords take their looks here; true by default."`
	Placeholder Bound[Placeholder] `yaml:"placeholder" doc:"What is printed, with a note, for a picture that is not there yet: true for a crossed box, or another picture."`
}

// Children is what a template or an element holds, and how that is placed.
type Children struct {
	Let      Names          `yaml:"let" doc:"Names for expressions, to use here and further in."`
	Elements []Element      `yaml:"elements" doc:"Elements, each placed by its own lengths. Later ones cover earlier ones. At the top of a template they may stand beside a row or column, and lie over it."`
	Row      []Element      `yaml:"row" doc:"Elements side by side."`
	Column   []Element      `yaml:"column" doc:"Elements one under another. If they do not fit, their texts shrink together."`
	Order    []data.Text    `yaml:"order" doc:"Ids of the elements in here, in the order that they are to have, for a template that extends another. Those not named keep their places."`
	Wrap     Bound[bool]    `yaml:"wrap" doc:"A full row goes on in a new line."`
	Gap      Bound[Length]  `yaml:"gap" doc:"Between the elements of a row or column."`
	Padding  Bound[Padding] `yaml:"padding" doc:"Inside the box: one length, [vertical, horizontal] or [top, right, bottom, left]."`
	Align    Bound[Align]   `yaml:"align" doc:"Where the content stands across the box."`
	VAlign   Bound[VAlign]  `yaml:"valign" doc:"Where the content stands down the box."`
}

// Element is a box with an optional shape and one kind of content.
type Element struct {
	Source  data.Value
	ID      string     `yaml:"id" doc:"Its name in messages, and for templates that extend this one."`
	Include string     `yaml:"include" doc:"A file that holds an element to start from. Pass it values with let."`
	If      Expression `yaml:"if" doc:"Draws the element only where this holds."`
	Repeat  Expression `yaml:"repeat" doc:"A count or a list: draws the element once for each, as item, with index counting from 1."`
	As      string     `yaml:"as" doc:"Another name for item."`
	Units

	Box    Box             `yaml:"box" doc:"[x, y, width, height] in one."`
	X      Bound[Position] `yaml:"x" doc:"From the parent's left: a length, a percentage or center."`
	Y      Bound[Position] `yaml:"y" doc:"From the parent's top."`
	Right  Bound[Position] `yaml:"right" doc:"From the parent's right."`
	Bottom Bound[Position] `yaml:"bottom" doc:"From the parent's bottom."`
	Width  Bound[Position] `yaml:"width" doc:"By default, to the parent's far side; in a row, as wide as the content."`
	Height Bound[Position] `yaml:"height" doc:"By default, to the parent's bottom; in a column, as high as the content."`
	Grow   Bound[float64]  `yaml:"grow" doc:"Its share of the spare room in a row or column."`

	Rotate      Bound[float64] `yaml:"rotate" doc:"Degrees clockwise about its centre."`
	Opacity     Bound[float64] `yaml:"opacity" doc:"From 0 to 1."`
	FullInk     Bound[bool]    `yaml:"full_ink" doc:"Keeps its colours under --ink low, as for a field that the rules call black."`
	Shape       Bound[Shape]   `yaml:"shape" doc:"The outline that fill, stroke and clip use; a rectangle by default."`
	Radius      Bound[Length]  `yaml:"radius" doc:"Of a rectangle's corners."`
	Points      Bound[Points]  `yaml:"points" doc:"The [x, y] corners of a polygon, line or arrow, from the box's top left."`
	Path        Bound[Path]    `yaml:"path" doc:"An outline as SVG path data, from the box's top left."`
	Fill        Fill           `yaml:"fill" doc:"A colour, a list of colours or a gradient. A plain rectangle that touches the edge fills the bleed."`
	Stroke      Bound[Color]   `yaml:"stroke" doc:"The outline's colour."`
	StrokeWidth Bound[Length]  `yaml:"stroke_width" doc:"0.3 mm by default."`
	Dash        Bound[Lengths] `yaml:"dash" doc:"Lengths of dashes and gaps in turn."`
	Clip        Bound[bool]    `yaml:"clip" doc:"Cuts the content to the shape."`

	Text    data.Text     `yaml:"text" doc:"Markdown with {icon} and {{ expression }}."`
	Picture Bound[string] `yaml:"picture" doc:"An SVG, PNG or JPEG: its path, or its name in art/."`
	Icon    Bound[string] `yaml:"icon" doc:"The name of a picture in art/ or of a built-in icon, drawn in color."`
	Piece   Bound[string] `yaml:"piece" doc:"A picture of another piece: component/id, with :back for its back."`
	Drawing Bound[string] `yaml:"drawing" doc:"A drawing that the game's engine or a board supplies."`
	With    data.Value    `yaml:"with" doc:"The drawing's settings."`
	Fit     Bound[Fit]    `yaml:"fit" doc:"fit shows the whole picture; fill covers the box and cuts off what is over; exact is for a finished face, which must have the box's proportions; stretch gives it those."`
	Flip    Bound[Flip]   `yaml:"flip" doc:"Mirrors the picture: horizontal swaps its left and right."`
	Tint    Bound[Color]  `yaml:"tint" doc:"Shows the picture in shades of this colour, from black to the colour itself. A picture in one colour takes it wholly."`
	Crop    Bound[Crop]   `yaml:"crop" doc:"The part of the picture to show: [x, y, width, height], each from 0 to 1."`
	Bleed   Bound[Bleed]  `yaml:"bleed" doc:"Where the picture's box touches the edge, true enlarges it into the bleed. extend draws its edge outwards instead, and mirror reflects it."`

	OwnBleed Bound[Length] `yaml:"own_bleed" doc:"With fit: exact, the bleed that the picture has on each side."`
	Style
	Children

	Name string // for faults
}

var contentKeys = []string{"text", "picture", "icon", "piece", "drawing", "elements", "row", "column"}

// content is the one key that says what a template or an element holds, or "".
func content(source data.Value, faults *diag.List) (key string) {
	for _, other := range contentKeys {
		if source.Get(other).Kind == data.Empty {
			continue
		}
		if key != "" {
			faults.Add(diag.ConflictingKeys.Errorf(source.At(other), "%s and %s cannot stand together", key, other).WithHint("make them two elements"))
			continue
		}
		key = other
	}
	return key
}

// unplaced refuses positions in a row or column, which would have no effect.
func (c *Children) unplaced(faults *diag.List) {
	for i := range c.Elements {
		noEffect(c.Elements[i].Source, "grow", "outside a row or column", faults)
	}
	for _, flow := range [][]Element{c.Row, c.Column} {
		for i := range flow {
			for _, key := range []string{"box", "x", "y", "right", "bottom"} {
				if v := flow[i].Source.Get(key); v.Kind != data.Empty {
					faults.Add(diag.ConflictingKeys.Errorf(v.Pos, "%s has no effect in a row or column", key).WithHint("use width, height, padding, gap or grow"))
				}
			}
		}
	}
}

func (t *Template) Finish(faults *diag.List) {
	holds := t.Source
	if t.HasFlow() { // elements may lie over it
		holds = holds.Without("elements")
	}
	idle(t.Source, content(holds, faults), faults)
	t.arrange(faults)
	t.unplaced(faults)
	t.CheckOutline(t.Source, faults)
	t.checkOrigin(faults)
	if t.Defaults.Kind != data.Empty && t.Defaults.Kind != data.Map {
		faults.Add(diag.InvalidValue.Errorf(t.Defaults.Pos, "defaults must be a map of fields and values"))
	}
}

func (e *Element) Finish(faults *diag.List) {
	holds := content(e.Source, faults)
	e.Name = e.describe(holds)
	idle(e.Source, holds, faults)
	e.idleLook(faults)
	e.unplaced(faults)
	e.arrange(faults)
	if e.Box.sides == nil {
		return
	}
	for i, side := range []*Bound[Position]{&e.X, &e.Y, &e.Width, &e.Height} {
		if !side.set { // single keys win, so that an extending template can change one
			*side = e.Box.sides[i]
		}
	}
	e.Box.sides = nil
}

func (e *Element) describe(key string) string {
	const longest = 30
	label := []rune(e.ID)
	if v := e.Source.Get(key); e.ID == "" && v.IsScalar() {
		label = []rune(strings.Join(strings.Fields(strings.NewReplacer("{{", "", "}}", "").Replace(v.Text)), " "))
	}
	switch key {
	case "":
		key = "shape"
	case "elements":
		key = "group"
	}
	if len(label) == 0 {
		return fmt.Sprintf("the %s at %s", key, e.Source.Pos)
	}
	if len(label) > longest {
		label = append(label[:longest], '…')
	}
	return fmt.Sprintf("the %s %q", key, string(label))
}

// WithDefaults adds the template's values for the fields that a scope lacks.
func (t *Template) WithDefaults(scope *formula.Scope) *formula.Scope {
	lacking := data.Value{Kind: data.Map}
	for key, value := range t.Defaults.Entries {
		own, ok := scope.Lookup(key.Text)
		leftEmpty := own.Kind == data.Empty && value.Kind != data.Empty
		ofTheGame := own.Kind == data.Map && value.Kind != data.Map // a field's name may also be a game-wide one, such as rules
		if !ok || leftEmpty || ofTheGame {
			lacking.Keys = append(lacking.Keys, key)
			lacking.Items = append(lacking.Items, value)
		}
	}
	if len(lacking.Keys) == 0 {
		return scope
	}
	return scope.With(lacking)
}

// HasContent reports whether an element, as typed, holds or includes anything.
func HasContent(element data.Value) bool {
	return slices.ContainsFunc(element.Keys, func(key data.Text) bool {
		return key.Text == "include" || slices.Contains(contentKeys, key.Text)
	})
}
