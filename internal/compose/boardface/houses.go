package boardface

import (
	"cmp"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/load/board"
	"playproof/internal/plane"
	"playproof/internal/source/data"
	"playproof/render/draw"
)

const (
	maxLots   = 100_000 // places tried for houses and trees
	clearance = 0.7 * draw.MM
	wallWidth = 0.16 * draw.MM
	hatching  = 0.75 * draw.MM
)

// town is the houses of a board, being built.
type town struct {
	*drawing
	built  *board.Ground
	within draw.Rect
	colors []draw.Color
	walls  *draw.Stroke
	lots   int
	items  []draw.Item
}

// lot is a rectangle beside a step of a link: along it from its start, and out from it.
type lot struct {
	start, along, out draw.Point
	draw.Rect
}

func (l lot) at(x, y float64) draw.Point {
	return plane.Plus(l.start, plane.Plus(plane.Times(l.along, x), plane.Times(l.out, y)))
}

func (l lot) patch() board.Patch {
	return board.Patch{Corners: []draw.Point{l.at(l.X, l.Y), l.at(l.Right(), l.Y), l.at(l.Right(), l.Bottom()), l.at(l.X, l.Bottom())}}
}

// houses lines the links with houses. Chance goes by the ids of a step's fields, so that an edit changes only houses near it.
func (d *drawing) houses() []draw.Item {
	h := d.Houses
	if h == nil {
		return nil
	}
	t := town{drawing: d, built: board.NewGround(2*h.Size.H, d.piece.Size), within: d.piece.Size.Rect().Inset(d.piece.Safe)}
	t.walls = &draw.Stroke{Paint: color(d.Painter, h.Stroke, h.Source.At("stroke"), draw.RGB(0x7a6a58), d.faults), Width: wallWidth}
	for _, c := range h.Colors {
		t.colors = append(t.colors, color(d.Painter, c, h.Source.At("colors"), draw.White, d.faults))
	}
	if len(t.colors) == 0 {
		t.colors = []draw.Color{draw.RGB(0xefe4d2), draw.RGB(0xe8d6c0)}
	}
	if h.Within != nil {
		t.within = t.within.Intersect(h.Within.Rect())
	}
	for _, box := range h.KeepClear {
		t.built.Add(board.Occupant{Patch: board.PatchOf(box.Rect(), draw.Identity)})
	}
	for row := range h.Rows {
		for _, link := range d.Links {
			kind := cmp.Or(link.Kind.Text, board.UsualLinkKind)
			if len(h.Along) == 0 || slices.ContainsFunc(h.Along, func(name data.Text) bool { return name.Text == kind }) {
				for _, step := range link.Steps {
					t.terraces(step, row)
				}
			}
		}
	}
	t.plant()
	if t.lots > maxLots {
		d.faults.Add(diag.Limit.Errorf(h.Source.Pos, "the board has room for more than %d houses and trees", maxLots).WithHint("make them larger"))
	}
	return t.items
}

func chance(name string, n int) *rand.Rand {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return rand.New(rand.NewPCG(hash.Sum64(), uint64(n)))
}

// terraces builds one row on both sides of a step.
func (t *town) terraces(step *board.Step, row int) {
	length, size := step.Line.Length(), t.Houses.Size
	luck := chance(step.From.ID+" "+step.To.ID, row)
	setBack := t.halfWidth(step) + clearance + float64(row)*1.2*size.H
	n := max(math.Round(length/size.W), 1)
	for _, side := range [2]float64{1, -1} {
		start := 0.0
		for i := 1.0; i <= n && t.lots <= maxLots; i++ {
			t.lots++
			end := length
			if i < n {
				end *= (i + 0.5*(luck.Float64()-0.5)) / n
			}
			l := lotBeside(step.Line, side, draw.Rect{X: start, Y: setBack, W: end - start, H: size.H * (0.8 + 0.35*luck.Float64())})
			start = end
			fill := t.colors[luck.IntN(len(t.colors))]
			isYard := luck.Float64() < 0.2*float64(row) // behind the street there are more and more
			if house, ok := t.fit(l); ok && !isYard {
				t.build(house, fill)
			}
		}
	}
}

// lotBeside faces the line where its middle is. side is 1 for the left, or -1.
func lotBeside(line plane.Line, side float64, r draw.Rect) lot {
	middle, along := line.At(r.Center().X)
	start := plane.Minus(middle, plane.Times(along, r.Center().X))
	return lot{start: start, along: along, out: plane.Times(plane.LeftOf(along), side), Rect: r}
}

// obstacle is what stands in a patch's way, with the distance that is kept from it.
func (t *town) obstacle(p board.Patch) (board.Patch, bool) {
	for _, g := range [...]*board.Ground{t.roads, t.places, t.texts} {
		if o := g.Hit(p.Grown(clearance - 2*board.Slack)); o != nil {
			return o.Grown(clearance), true
		}
	}
	if o := t.built.Hit(p); o != nil {
		return o.Patch, true
	}
	return board.Patch{}, false
}

// fit cuts a lot down until nothing is in its way.
func (t *town) fit(l lot) (lot, bool) {
	const mostCuts = 4
	for range mostCuts {
		if min(l.W, l.H) < 0.4*min(t.Houses.Size.W, t.Houses.Size.H) {
			break
		}
		p := l.patch()
		other, blocked := t.obstacle(p)
		if !blocked {
			return l, t.within.Contains(p.Bounds())
		}
		left, right := other.Reach(l.along)
		near, far := other.Reach(l.out)
		x, y, r := plane.Dot(l.start, l.along), plane.Dot(l.start, l.out), l.Rect
		l.Rect = slices.MaxFunc([]draw.Rect{
			{X: r.X, Y: r.Y, W: left - x - r.X, H: r.H}, {X: right - x, Y: r.Y, W: r.Right() - (right - x), H: r.H},
			{X: r.X, Y: r.Y, W: r.W, H: near - y - r.Y}, {X: r.X, Y: far - y, W: r.W, H: r.Bottom() - (far - y)},
		}, func(a, b draw.Rect) int { return cmp.Compare(a.W*a.H, b.W*b.H) })
	}
	return l, false
}

// build draws a roof with its ridge, hatched on the side away from a light at the top left.
func (t *town) build(l lot, fill draw.Color) {
	own := l.patch()
	t.built.Add(board.Occupant{Patch: own})
	path, ridge, eaves := draw.Polygon(own.Corners...), l.Y+l.H/2, l.Y
	if l.out.X+l.out.Y > 0 {
		eaves = l.Bottom()
	}
	path.Append(draw.Polyline(l.at(l.X, ridge), l.at(l.Right(), ridge)))
	n := math.Round(l.W / hatching)
	for i := 1.0; i < n; i++ {
		path.Append(draw.Polyline(l.at(l.X+i*l.W/n, ridge), l.at(l.X+i*l.W/n, eaves)))
	}
	t.items = append(t.items, &draw.Shape{Path: path, Fill: fill, Stroke: t.walls})
}

// plant scatters trees over the ground that is left.
func (t *town) plant() {
	var trees []*draw.Frame
	for _, name := range t.Houses.Trees {
		art, err := t.Writer.Art.Picture(name.Text, t.faults)
		t.faults.AddError(name.Pos, err)
		if art != nil {
			trees = append(trees, art.Frame(t.Palette["text"]))
		}
	}
	step := t.Houses.Size.H
	for row := 0; len(trees) > 0 && float64(row)*step < t.within.H; row++ {
		luck := chance("trees", row)
		for x := 0.0; x < t.within.W && t.lots <= maxLots; x += step {
			t.lots++
			at := draw.Point{X: t.within.X + x + step*luck.Float64(), Y: t.within.Y + step*(float64(row)+luck.Float64())}
			box, tree := at.Around(step*(0.6+0.35*luck.Float64())), trees[luck.IntN(len(trees))]
			crown := board.Patch{Corners: []draw.Point{at}, Radius: box.W / 2}
			if _, blocked := t.obstacle(crown); !blocked && t.within.Contains(box) {
				t.built.Add(board.Occupant{Patch: crown})
				t.items = append(t.items, tree.In(box))
			}
		}
	}
}
