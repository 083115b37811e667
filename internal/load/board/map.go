package board

import (
	"fmt"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/load/template"
	"playproof/internal/notation"
	"playproof/internal/plane"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/layout"
)

// Map is a board as a graph. The Spec's Links and Regions are as typed, with the tracks' links added.
type Map struct {
	Spec
	Fields []*Field // single ones first, then those of grids and of tracks
	// Whole is false if a field or a link could not be read, so that checks on the graph would mislead.
	Whole bool

	bent                                   map[[2]*Field]plane.Line // the first line from one field to another, where that is not straight
	byID                                   map[string]*Field
	BackgroundLayer, UnderLayer, OverLayer *template.Template
	RegionLook                             *template.Element
}

// Field is somewhere that a piece can stand.
type Field struct {
	ID    string
	Kind  string
	Index int // in Map.Fields
	// Values is a map of its keys, with every value that any field has. Its Pos is where the field is defined.
	Values data.Value
	// Next is the fields that one step leads to, by links and within grids.
	Next []*Field
	// Apart is set for a field that need not be reachable, such as one of a turn track.
	Apart bool

	Box      draw.Rect
	Shape    layout.ShapeKind
	KindSpec *Kind
	holds    *template.Names
	Region   *Region
	// Misplaced is set once a fault says that it overlaps or leaves the board, so that its texts add none.
	Misplaced bool
}

// Field finds a field by its id, or is nil.
func (m *Map) Field(id string) *Field { return m.byID[id] }

// Named finds a field by its id, or says at id's place that there is none.
func (m *Map) Named(id data.Text) (*Field, error) {
	if f := m.byID[id.Text]; f != nil {
		return f, nil
	}
	return nil, unknownField(id).WithHint(diag.Suggest(id.Text, IDs(m.Fields)))
}

func unknownField(id data.Text) diag.Fault {
	return diag.UnknownBoardField.Errorf(id.Pos, "the board has no field %q", id.Text)
}

// IDs lists the ids of fields, for a hint.
func IDs(fields []*Field) []string {
	all := make([]string, len(fields))
	for i, f := range fields {
		all[i] = f.ID
	}
	return all
}

// LeadsTo reports whether one step leads from f to the other field.
func (f *Field) LeadsTo(other *Field) bool { return slices.Contains(f.Next, other) }

func (f *Field) join(to *Field, oneWay bool) {
	if !f.LeadsTo(to) {
		f.Next = append(f.Next, to)
	}
	if !oneWay {
		to.join(f, true)
	}
}

// Name is the field in a message.
func (f *Field) Name() string { return fmt.Sprintf("field %q", f.ID) }

// Centre is where a field lies, in points from the board's top left.
func (f *Field) Centre() draw.Point { return f.Box.Center() }

func (f *Field) Outline() draw.Path { return layout.Shape{Kind: f.Shape}.Outline(f.Box) }

// UsualLinkWidth is that of a kind of link with no lines of its own.
const UsualLinkWidth = 1.2 * draw.MM

// Width is that of the kind's widest line.
func (k *LinkKind) Width() (w float64) {
	if len(k.Lines) == 0 {
		return UsualLinkWidth
	}
	for _, line := range k.Lines {
		w = max(w, float64(line.Width))
	}
	return w
}

func mm(points float64) string { return notation.MM(points) + " mm" }

func inMM(points float64) data.Value { return data.NumberOf(roundTo(points/draw.MM, 0.1)) }
