package template

import (
	"math"

	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/notation"
	"playproof/internal/plane"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/layout"
)

const maxOutlineSteps = 2000 // corners and curves

// Cutting is the size and the outline of a piece, in a template or in a component.
type Cutting struct {
	Size   Bound[Size]    `yaml:"size" doc:"A named size such as poker or \"poker landscape\", [width, height], or one length for both. A component's replaces its template's."`
	Shape  Bound[Outline] `yaml:"shape" doc:"The line that the piece is cut along. A component's shape, points or path replace its template's."`
	Points Bound[Points]  `yaml:"points" doc:"The [x, y] corners of a polygon to cut along. Without a size, the piece is as large as its outline."`
	Path   Bound[Path]    `yaml:"path" doc:"An outline to cut along, as SVG path data. A line inside another makes a hole."`
}

// Sized is the Cutting that sets only a size.
func Sized(size draw.Size) *Cutting { return &Cutting{Size: Fix(Size(size), diag.Pos{})} }

// CheckOutline warns of keys that another puts out of use.
func (c *Cutting) CheckOutline(source data.Value, faults *diag.List) {
	_, hasPath := c.Path.Fixed()
	_, hasPoints := c.Points.Fixed()
	if hasPath {
		noEffect(source, "points", "beside path", faults)
	}
	if shape, fixed := c.Shape.Fixed(); fixed && layout.ShapeKind(shape) != layout.Polygon && (hasPath || hasPoints) {
		noEffect(source, "shape", "beside points or path", faults)
	}
}

func (c *Cutting) varies() bool {
	return c.Size.Varies() || c.Shape.Varies() || c.Points.Varies() || c.Path.Varies()
}

// shape is the outline as it was typed. It fails where none is given.
func (c *Cutting) shape(scope *formula.Scope, faults *diag.List) (layout.Shape, diag.Pos, bool) {
	if path, from, ok := c.Path.Get(scope, faults); ok {
		return layout.Shape{Kind: layout.Polygon, Path: draw.Path(path)}, from, true
	}
	if points, from, ok := c.Points.Get(scope, faults); ok {
		if len(points) <= maxOutlineSteps && plane.CrossesItself(points) {
			faults.Add(diag.InvalidValue.Errorf(from, "this outline crosses itself").WithHint("list the corners in their order around the piece"))
			return layout.Shape{}, from, true
		}
		return layout.Shape{Kind: layout.Polygon, Path: draw.Polygon(points...)}, from, true
	}
	kind, from, ok := c.Shape.Get(scope, faults)
	return layout.Shape{Kind: layout.ShapeKind(kind)}, from, ok
}

// Cut is the piece that the template makes for a card. What over gives replaces the template's own; it may be nil.
// The piece's size is zero where neither has one.
func (t *Template) Cut(over *Cutting, scope *formula.Scope, faults *diag.List) layout.Piece {
	if over == nil {
		over = &Cutting{}
	}
	inner := t.beforeCut(scope)
	own := draw.Size(t.Size.Or(Size{}, inner, faults))
	piece := layout.Piece{Size: draw.Size(over.Size.Or(Size(own), scope, faults))}
	shape, from, replaced := over.shape(scope, faults)
	drawnFor := piece.Size
	if !replaced {
		shape, from, _ = t.shape(inner, faults)
		drawnFor = own
	}
	piece.Shape = shape
	if shape.Kind == layout.Polygon {
		setOutline(&piece, drawnFor, from, faults)
	}
	piece.Shape.Radius = float64(t.Radius.Or(0, inner, faults))
	piece.Safe = 3 * draw.MM
	if min(piece.Size.W, piece.Size.H) < 40*draw.MM {
		piece.Safe = draw.MM
	}
	piece.Safe = float64(t.Safe.Or(Length(piece.Safe), inner, faults))
	return piece
}

// SafeOr is the template's safe margin for a card, if it has one.
func (t *Template) SafeOr(fallback float64, scope *formula.Scope, faults *diag.List) float64 {
	return float64(t.Safe.Or(Length(fallback), t.beforeCut(scope), faults))
}

// beforeCut is the names that the keys of the cut can use. A name under let that needs the piece's size is empty.
func (t *Template) beforeCut(scope *formula.Scope) *formula.Scope {
	if !t.varies() && !t.Radius.Varies() && !t.Safe.Varies() {
		return scope
	}
	scope = t.WithDefaults(scope)
	var reportedWhenDrawn diag.List
	return scope.With(t.Let.Eval(scope, &reportedWhenDrawn))
}

// setOutline closes a piece's typed outline and settles it in the piece's size. drawnFor is the size beside which it was typed.
func setOutline(piece *layout.Piece, drawnFor draw.Size, from diag.Pos, faults *diag.List) {
	const rounding = 0.05 * draw.MM
	outline, err := closedOutline(piece.Shape.Path)
	if err != nil {
		faults.AddError(from, err)
		piece.Shape = layout.Shape{}
		return
	}
	bounds := plane.Bounds(outline)
	if piece.Size == (draw.Size{}) {
		piece.Size = bounds.Size()
	}
	room := piece.Size.Rect()
	toCorner := draw.Translate(-bounds.X, -bounds.Y)
	var place draw.Matrix
	switch {
	case drawnFor == (draw.Size{}):
		place = toCorner.Then(draw.Onto(bounds.Size(), room.Fit(bounds.Size())))
	case drawnFor.Rect().Inset(-rounding).Contains(bounds):
		place = draw.Onto(drawnFor, room)
	default:
		fitted := room.Fit(bounds.Size())
		place = toCorner.Then(draw.Onto(bounds.Size(), fitted))
		faults.Add(diag.OutlineFitted.Notef(from, "this outline reaches beyond the piece, so it is centred there at %s", notation.Size(fitted.Size())).
			WithHint("to keep its own size of " + notation.Size(bounds.Size()) + ", leave size out"))
	}
	piece.Shape.Path = outline.Transform(place)
}

func closedOutline(typed draw.Path) (draw.Path, error) {
	switch {
	case typed.Empty():
		return typed, diag.MissingKey.Errorf(diag.Pos{}, "a polygon needs points").WithHint("add points: [[0, 0], [10, 0], [5, 8]]")
	case len(typed.Verbs) > maxOutlineSteps:
		return typed, diag.Limit.Errorf(diag.Pos{}, "this outline has more than %d corners and curves", maxOutlineSteps).WithHint("simplify the path in the program that drew it")
	}
	outline := plane.Solid(typed)
	bounds := plane.Bounds(outline)
	if min(bounds.W, bounds.H) < draw.MM {
		return typed, diag.InvalidValue.Errorf(diag.Pos{}, "an outline must enclose something, and be at least 1 mm each way")
	}
	if max(bounds.W, bounds.H) > maxLength {
		return typed, diag.InvalidValue.Errorf(diag.Pos{}, "this outline is more than 5 metres across")
	}
	return outline, nil
}

// checkOrigin points out a size that seems to count the bleed in, as Squib's does.
func (t *Template) checkOrigin(faults *diag.List) {
	if t.Elements == nil {
		noEffect(t.Source, "origin", "without elements; a row or column keeps off the edge with padding", faults)
	}
	origin, _ := t.Origin.Fixed()
	size, _ := t.Size.Fixed()
	if origin == 0 || sizeName(draw.Size(size)) != "" {
		return
	}
	if name := sizeName(draw.Size(size).Rect().Inset(float64(origin)).Size()); name != "" {
		faults.Add(diag.SizeWithBleed.Notef(t.Size.Pos, "this size seems to include the bleed, but is that of the cut piece").WithHint("without the bleed, it is size: " + name))
	}
}

// sizeName is the name of a size, or "".
func sizeName(size draw.Size) string {
	const near = 0.1 * draw.MM
	for _, name := range (Size{}).Choices() {
		named := NamedSize(name)
		if math.Hypot(named.W-size.W, named.H-size.H) < near {
			return name
		}
		if math.Hypot(named.H-size.W, named.W-size.H) < near {
			return name + " landscape"
		}
	}
	return ""
}
