// Package board reads a board's map and checks it. Engines walk it as a graph and boardface draws it, so the printed board is the checked one.
package board

import (
	"playproof/internal/diag"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/render/draw"
)

// Spec is a map's file.
type Spec struct {
	Source     data.Value
	Size       template.Size `yaml:"size" doc:"The board's [width, height], unless its component or template gives it."`
	Background data.Value    `yaml:"background" doc:"A colour, a list of colours or a gradient."`
	template.Units
	template.Style

	Unseen bool `yaml:"unseen" doc:"For a board that is one finished picture: fields, links and regions are checked and not drawn, but for those with a look, lines or a colour of their own."`
	Guides bool `yaml:"guides" doc:"Draws each field's outline and id, the links and a numbered grid over the board, for placing them. It is a warning until it is taken out."`

	Kinds     map[string]*Kind     `yaml:"kinds" doc:"The kinds of field by name, each with its size and look."`
	LinkKinds map[string]*LinkKind `yaml:"link_kinds" doc:"The kinds of link by name. Links that name none are of the kind link."`
	Singles   []data.Value         `yaml:"fields" doc:"Single fields. Any other key of a field is a value for its look and for engines."`
	Links     []*Link              `yaml:"links" doc:"The ways between fields."`
	Grids     []*Grid              `yaml:"grids" doc:"Square or hexagonal grids of fields."`
	Tracks    []*Track             `yaml:"tracks" doc:"Rows of numbered fields."`
	Regions   []*Region            `yaml:"regions" doc:"Named areas."`
	Start     []data.Text          `yaml:"start" doc:"The fields where pieces start. Every other field must be reachable from one of them."`

	Houses *Houses    `yaml:"houses" doc:"Lines the links with houses, as on a town plan."`
	Labels []*Label   `yaml:"labels" doc:"Texts that stand on their own."`
	Under  data.Value `yaml:"under" doc:"Template elements that are drawn first."`
	Over   data.Value `yaml:"over" doc:"Template elements that are drawn last."`
}

// Form is what a field takes from its kind, unless it gives its own.
type Form struct {
	Size  template.Size   `yaml:"size" doc:"[width, height], or one length for both; 20 mm by default."`
	Shape *template.Shape `yaml:"shape" doc:"By default a circle, or a rectangle if width and height differ."`
	Holds template.Names  `yaml:"holds" doc:"What must fit on it side by side: components' ids, each with a count or an expression."`
	Apart *bool           `yaml:"apart" doc:"It need not be reachable, as with a turn track or a place for cards."`
}

// Kind is what some fields have in common.
type Kind struct {
	Source data.Value
	Form
	Defaults data.Value `yaml:"defaults" doc:"Values for fields that do not give their own."`
	Look     data.Value `yaml:"look" doc:"A template element, or a file that holds one, drawn in each field's box with its values."`

	Element *template.Element
}

// FieldSpec is the keys of a field that have a meaning of their own.
type FieldSpec struct {
	ID    data.Text `yaml:"id,required" doc:"Its name in links and figures."`
	Kind  data.Text `yaml:"kind" doc:"One of kinds."`
	At    Point     `yaml:"at,required" doc:"Its centre, as [x, y] from the board's top left."`
	Label data.Text `yaml:"label" doc:"The text on it."`
	Form
}

// Link is a way through two or more fields.
type Link struct {
	Source    data.Value
	Stops     []Stop      `yaml:"path,required" doc:"Fields' ids. Each joins the next. An [x, y] between two of them is a waypoint."`
	Curve     Curve       `yaml:"curve" doc:"true runs smoothly through its fields and waypoints. A length bows each step that far to its left, or to its right if negative."`
	Lanes     *int        `yaml:"lanes" doc:"How many times it is drawn, side by side. With 1, it lies beside any other link between the same fields."`
	Spaces    int         `yaml:"spaces" doc:"Draws each step as this many equal spaces between its fields, as for trains."`
	Kind      data.Text   `yaml:"kind" doc:"One of link_kinds."`
	OneWay    bool        `yaml:"one_way" doc:"It leads only from the first field towards the last."`
	Label     data.Text   `yaml:"label" doc:"A text along it, such as a street's name."`
	LabelAt   []data.Text `yaml:"label_at" doc:"One field of the path, or two to put the label midway between. By default, the free place nearest the middle."`
	LabelSide Side        `yaml:"label_side" doc:"above or below the path, left or right of it, or on it. By default, wherever there is room."`

	KindSpec *LinkKind
	Path     []data.Text // the ids among its Stops
	Fields   []*Field    // nil for an unknown id
	Steps    []*Step
}

// LinkKind is how some links are drawn.
type LinkKind struct {
	Lines    []Line          `yaml:"lines" doc:"The lines that draw it, from the bottom up."`
	Look     data.Value      `yaml:"label" doc:"A template element, or a file that holds one, that draws {{ label }}."`
	LabelGap template.Length `yaml:"label_gap" doc:"Between a label and the link or its fields; 1 mm by default."`

	Element *template.Element
}

// Line is one stroke along a link.
type Line struct {
	Source data.Value
	Color  template.Color      `yaml:"color,required" doc:"Its colour."`
	Width  template.Length     `yaml:"width,required" doc:"Its width."`
	Dash   []template.Length   `yaml:"dash" doc:"Lengths of dashes and gaps in turn."`
	If     template.Expression `yaml:"if" doc:"Draws the line only where this holds, such as ink != 'low'."`
}

// Side is where a label stands beside its link.
type Side uint8

const (
	AnySide Side = iota
	Above
	Below
	Left
	Right
	On
)

func (Side) Choices() []string { return []string{"any", "above", "below", "left", "right", "on"} }

func (s *Side) UnmarshalText(word []byte) error { return diag.Choose(s, "side", word, s.Choices()) }

// Region is a named area. Its fields have its id as their value region.
type Region struct {
	Source  data.Value
	ID      data.Text      `yaml:"id,required" doc:"Its name for engines and looks."`
	Members []data.Text    `yaml:"fields" doc:"The ids of its fields. Without points, it is drawn around them."`
	Points  []Point        `yaml:"points" doc:"The corners of its outline. Without fields, it has those whose centres are inside."`
	Color   template.Color `yaml:"color" doc:"Its tint."`
	Label   data.Text      `yaml:"label" doc:"Its name for players."`
	LabelAt *Point         `yaml:"label_at" doc:"The label's centre. By default, the free place nearest the middle."`

	Fields []*Field
}

// Label is a text that stands on its own.
type Label struct {
	Source data.Value
	Text   data.Text       `yaml:"text,required" doc:"Markdown with {icon} and {{ expression }}."`
	At     Point           `yaml:"at,required" doc:"Its centre, as [x, y]."`
	Width  template.Length `yaml:"width" doc:"Where its lines break."`
	Rotate float64         `yaml:"rotate" doc:"Degrees clockwise."`
	template.Style

	Element *template.Element
}

// Houses is how links are lined with houses.
type Houses struct {
	Source    data.Value
	Along     []data.Text      `yaml:"along" doc:"The kinds of link that have houses; all by default."`
	Size      template.Size    `yaml:"size" doc:"The usual [front, depth] of a house; [6, 8] by default."`
	Rows      int              `yaml:"rows" doc:"How many stand behind one another, from 1 to 5."`
	Colors    []template.Color `yaml:"colors" doc:"Each house has one of these."`
	Stroke    template.Color   `yaml:"stroke" doc:"The colour of walls and hatching."`
	Within    *Box             `yaml:"within" doc:"The [x, y, width, height] that they keep to."`
	KeepClear []Box            `yaml:"keep_clear" doc:"Boxes that they keep out of."`
	Trees     []data.Text      `yaml:"trees" doc:"Pictures to scatter over the ground that is left."`
}

// Point is [x, y].
type Point [2]template.Distance

func (p Point) Point() draw.Point { return draw.Point{X: float64(p[0]), Y: float64(p[1])} }

// Box is [x, y, width, height].
type Box [4]template.Distance

func (b Box) Rect() draw.Rect {
	return draw.Rect{X: float64(b[0]), Y: float64(b[1]), W: float64(b[2]), H: float64(b[3])}
}

func (h *Houses) Finish(faults *diag.List) {
	const mostRows, smallest = 5, 3 * draw.MM
	if h.Source.Get("rows").Kind != data.Empty && (h.Rows < 1 || h.Rows > mostRows) {
		faults.Add(diag.InvalidValue.Errorf(h.Source.At("rows"), "houses stand in 1 to %d rows", mostRows))
	}
	if h.Size != (template.Size{}) && min(h.Size.W, h.Size.H) < smallest-Slack {
		faults.Add(diag.InvalidValue.Errorf(h.Source.At("size"), "a house must be at least %s each way", mm(smallest)))
		h.Size = template.Size{}
	}
	h.Rows = min(max(h.Rows, 1), mostRows)
	if h.Size == (template.Size{}) {
		h.Size = template.Size{W: 6 * draw.MM, H: 8 * draw.MM}
	}
}
