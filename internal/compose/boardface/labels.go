package boardface

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/load/board"
	"playproof/internal/load/template"
	"playproof/internal/notation"
	"playproof/internal/plane"
	"playproof/internal/source/data"
	"playproof/render/draw"
)

// lettering visits the ink of each text among the items.
func lettering(items []draw.Item, visit func(board.Patch)) {
	draw.Walk(items, draw.Identity, func(item draw.Item, m draw.Matrix) bool {
		if text, ok := item.(*draw.Text); ok {
			visit(board.PatchOf(draw.Rect{X: text.At.X, Y: text.At.Y - 0.7*text.Size, W: text.Width(), H: 0.8 * text.Size}, m))
		}
		group, ok := item.(*draw.Group)
		return ok && group.Fade == 0
	})
}

// collision takes the room of the items' texts, and names the first field or other text that is in their way.
func (d *drawing) collision(items []draw.Item, owner board.Occupant) (name string) {
	var own []board.Patch
	lettering(items, func(ink board.Patch) {
		own = append(own, ink)
		if other := cmp.Or(d.fields.Hit(ink, owner.Field), d.texts.Hit(ink)); other != nil && name == "" {
			name = other.Name
		}
	})
	for _, owner.Patch = range own {
		d.texts.Add(owner)
	}
	return name
}

func (d *drawing) claim(items []draw.Item, owner board.Occupant, pos diag.Pos) {
	if other := d.collision(items, owner); other != "" {
		d.faults.Add(diag.LabelOverlap.Misfitf(pos, "%s overlaps %s", owner.Name, other).WithHint("move one of them, or shorten the text"))
	}
}

// checkDecoration only warns, since lettering in the art may be meant to lie on a field.
func (d *drawing) checkDecoration(items []draw.Item, pos diag.Pos) {
	lettering(items, func(ink board.Patch) {
		where := "the text at " + placeInMM(ink.Corners[0])
		other := cmp.Or(d.texts.Hit(ink), d.fields.Hit(ink))
		if other != nil && other.Field != nil {
			d.faults.Add(diag.LabelOverlap.Warnf(pos, "%s overlaps %s", where, other.Name).WithHint("move it, make it part of the field's look, or give it an opacity"))
		}
		d.texts.Add(board.Occupant{Patch: ink, Name: where})
	})
}

// keepOff notes the solid art that would cover a label or a house. Frames and washes over much of the board do not count.
func (d *drawing) keepOff(items []draw.Item, m draw.Matrix) {
	draw.Walk(items, m, func(item draw.Item, m draw.Matrix) bool {
		switch item := item.(type) {
		case *draw.Group:
			if item.Fade > 0 {
				return false
			}
			if item.Clip.Empty() {
				return true
			}
		case *draw.Shape:
			if item.Fill == nil {
				return false
			}
		case *draw.Text:
			return false
		}
		if art := board.PatchOf(draw.Bounds(item), m); art.Bounds().W*art.Bounds().H < d.Size.W*d.Size.H/4 {
			d.roads.Add(board.Occupant{Patch: art, Name: "the art at " + placeInMM(art.Corners[0])})
		}
		return false
	})
}

func placeInMM(p draw.Point) string {
	return fmt.Sprintf("[%s, %s]", notation.MM(p.X), notation.MM(p.Y))
}

// sign is a label that is yet to be placed.
type sign struct {
	part    paint.Placed
	subject paint.Subject
	ink     draw.Rect // from the centre of the part's box
}

func (d *drawing) sign(look *template.Element, label data.Text, width float64, name string) sign {
	s := sign{part: paint.Placed{Element: look, Style: &d.Style, Box: plane.BoxAround(draw.Point{}, draw.Size{W: cmp.Or(width, d.Size.W), H: d.Size.H})}}
	s.subject = d.subject.Inner(name, label.Pos, d.subject.Scope.Set("label", label.Value()))
	measured := s.subject
	measured.Faults = &diag.List{} // they come again where it is placed
	measured.Survey = nil
	s.ink = extent(d.Place(s.part, d.piece, measured), draw.Identity)
	s.subject.Pos = d.Writer.Known(label).Pos // a translation answers for its own length
	return s
}

// extent is a close rectangle around items.
func extent(items []draw.Item, m draw.Matrix) (all draw.Rect) {
	draw.Walk(items, m, func(item draw.Item, m draw.Matrix) bool {
		switch item := item.(type) {
		case *draw.Group:
			return true
		case *draw.Text:
			all = all.Union(m.ApplyRect(draw.Rect{X: item.At.X, Y: item.At.Y - 0.8*item.Size, W: item.Width(), H: item.Size}))
		default:
			all = all.Union(m.ApplyRect(draw.Bounds(item)))
		}
		return false
	})
	return all
}

// spot is a place for a sign.
type spot struct {
	at    draw.Point
	angle float64
}

func (s sign) patch(at spot) board.Patch {
	return board.PatchOf(s.ink, draw.Rotate(at.angle, draw.Point{}).Then(draw.Translate(at.at.X, at.at.Y)))
}

func (d *drawing) put(s sign, at spot) []draw.Item {
	s.part.Box = plane.BoxAround(at.at, s.part.Box.Size())
	s.part.Rotate = at.angle
	items := d.Place(s.part, d.piece, s.subject)
	d.claim(items, board.Occupant{Name: s.subject.Name}, s.subject.Pos)
	d.texts.Add(board.Occupant{Patch: s.patch(at), Name: s.subject.Name})
	return items
}

// vacant reports whether a patch is on the board and clear of fields and texts.
func (d *drawing) vacant(p board.Patch) bool {
	return d.piece.Size.Rect().Inset(d.piece.Safe).Contains(p.Bounds()) && d.fields.Hit(p) == nil && d.texts.Hit(p) == nil
}

func (d *drawing) free(p board.Patch) bool { return d.vacant(p) && d.roads.Hit(p) == nil }

// putInFirstFree takes the first spot where nothing is in the way, or else the first, to report what is.
func (d *drawing) putInFirstFree(s sign, spots []spot, avoidRoads bool) []draw.Item {
	var crossing []spot
	for _, at := range spots {
		if p := s.patch(at); d.vacant(p) {
			if !avoidRoads || d.roads.Hit(p) == nil {
				return d.put(s, at)
			}
			crossing = append(crossing, at)
		}
	}
	if len(crossing) == 0 {
		return d.put(s, spots[0])
	}
	d.faults.Add(diag.LabelOverlap.Warnf(s.subject.Pos, "%s crosses %s", s.subject.Name, d.roads.Hit(s.patch(crossing[0])).Name).WithHint("shorten it, or place it with label_at"))
	return d.put(s, crossing[0])
}

func labelName(label data.Text) string {
	const longest = 40
	return fmt.Sprintf("the label %.*q", longest, label.Text)
}

func (d *drawing) freeLabels() (items []draw.Item) {
	for _, label := range d.Labels {
		items = append(items, d.put(d.sign(label.Element, label.Text, float64(label.Width), labelName(label.Text)), spot{label.At.Point(), label.Rotate})...)
	}
	return items
}

func (d *drawing) linkLabels() (items []draw.Item) {
	for _, link := range d.Links {
		isBroken := len(link.Fields) < 2 || slices.ContainsFunc(link.Fields, func(f *board.Field) bool { return f == nil || f.Misplaced })
		if link.Label.Text == "" || isBroken || !d.showsLabels(link.KindSpec) {
			continue
		}
		s := d.sign(link.KindSpec.Element, link.Label, 0, labelName(link.Label))
		if link.LabelSide != board.On && !slices.ContainsFunc(d.spotsOnLink(link, s.ink.H), func(at spot) bool { return d.free(s.patch(at)) }) {
			// A long name may still fit on two lines.
			two := d.sign(link.KindSpec.Element, link.Label, 0.7*s.ink.W, s.subject.Name)
			if two.ink.W <= 0.7*s.ink.W && slices.ContainsFunc(d.spotsOnLink(link, two.ink.H), func(at spot) bool { return d.free(two.patch(at)) }) {
				s = two
			}
		}
		if spots := d.spotsOnLink(link, s.ink.H); len(spots) > 0 {
			items = append(items, d.putInFirstFree(s, spots, link.LabelSide != board.On)...)
		} else {
			d.faults.Add(diag.InvalidValue.Errorf(link.Source.At("label_side"), "this path has no such side").WithHint("a level path has above and below, and an upright one left and right"))
		}
	}
	return items
}

// stations are the places along the path for its label, in half steps from its start, best first.
func stations(l *board.Link) (halves []int) {
	const farthest = 24
	if n := len(l.LabelAt); n > 0 {
		return []int{l.Place(l.LabelAt[0]) + l.Place(l.LabelAt[n-1])}
	}
	middle := len(l.Fields) - 1
	halves = []int{middle}
	for i := 1; i < min(middle, farthest); i++ {
		halves = append(halves, middle-i, middle+i)
	}
	return halves
}

// post is a point of a link at which a label may stand.
type post struct {
	at, along draw.Point
	from, to  *board.Field
	half      float64    // of the road's width
	own       draw.Point // from there to the link's own lanes
}

// posts lists those of a station. A step that bends has several, since a label needs a stretch that is fairly straight.
func (d *drawing) posts(l *board.Link, half int) (posts []post) {
	from, to := l.Fields[half/2], l.Fields[(half+1)/2]
	i := slices.IndexFunc(l.Steps, func(s *board.Step) bool { return s.Index == half/2 })
	if from == to || i < 0 {
		along := plane.Heading(l.Fields[max(half/2-1, 0)].Centre(), l.Fields[min(half/2+1, len(l.Fields)-1)].Centre())
		return []post{{at: from.Centre(), along: along, from: from, to: to, half: l.KindSpec.Width() / 2}}
	}
	step := l.Steps[i]
	start, end := step.Open(step.Line)
	places := []float64{midway(step, step.Line)}
	if !step.IsStraight() {
		for _, share := range []float64{0.4, 0.6, 0.3, 0.7, 0.2, 0.8} {
			places = append(places, start+share*(end-start))
		}
	}
	for _, place := range places {
		at, along := step.Line.At(place)
		own := plane.Times(plane.LeftOf(along), d.bundles[step].aside)
		posts = append(posts, post{at, along, from, to, d.halfWidth(step), own})
	}
	return posts
}

// spotsOnLink lists the places for a label of a given height, best first.
func (d *drawing) spotsOnLink(l *board.Link, height float64) (spots []spot) {
	gap := float64(cmp.Or(l.KindSpec.LabelGap, draw.MM)) + height/2
	for _, half := range stations(l) {
		for _, p := range d.posts(l, half) {
			spots = append(spots, p.spots(l.LabelSide, gap)...)
		}
	}
	return spots
}

// spots are next to the road, and then clear of the fields. The side of the link's own lane comes first.
func (p post) spots(side board.Side, gap float64) (spots []spot) {
	along := p.along
	// Text reads from the left, and upwards on a path that is nearly upright.
	if along.X < -0.1 || along.X <= 0.1 && along.Y > 0 {
		along = plane.Times(along, -1)
	}
	angle := math.Atan2(along.Y, along.X) * 180 / math.Pi
	if side == board.On {
		return []spot{{plane.Plus(p.at, p.own), angle}}
	}
	first := plane.LeftOf(along)
	if plane.Dot(first, p.own) < -board.Slack {
		first = plane.Times(first, -1)
	}
	for _, out := range [2]draw.Point{first, plane.Times(first, -1)} {
		if !allows(side, out) {
			continue
		}
		_, beyondFrom := p.from.Patch().Reach(out)
		_, beyondTo := p.to.Patch().Reach(out)
		pastFields := max(beyondFrom, beyondTo) - plane.Dot(p.at, out)
		for _, by := range [2]float64{p.half, max(p.half, pastFields)} {
			spots = append(spots, spot{plane.Plus(p.at, plane.Times(out, by+gap)), angle})
		}
	}
	return spots
}

func allows(s board.Side, out draw.Point) bool {
	return s == board.AnySide || plane.Dot(out, [...]draw.Point{board.Above: {Y: -1}, board.Below: {Y: 1}, board.Left: {X: -1}, board.Right: {X: 1}}[s]) > 0.1
}

func (d *drawing) regionLabels() (items []draw.Item) {
	for _, r := range d.Regions {
		if r.Label.Text == "" || !d.showsRegion(r) {
			continue
		}
		s := d.sign(d.RegionLook, r.Label, 0, labelName(r.Label))
		if r.LabelAt != nil {
			items = append(items, d.put(s, spot{at: r.LabelAt.Point()})...)
		} else {
			items = append(items, d.putInFirstFree(s, spotsInRegion(r, s.ink.H), true)...)
		}
	}
	return items
}

// spotsInRegion cover the region and its surroundings, from the middle outwards.
func spotsInRegion(r *board.Region, height float64) (spots []spot) {
	const steps = 12
	outline := r.Outline()
	area := outline.Bounds()
	if len(r.Points) == 0 {
		for _, f := range r.Fields {
			area = area.Union(f.Box.Inset(-height))
		}
	}
	middle := area.Center()
	spots = []spot{{at: middle}}
	for y := -steps; y <= steps; y++ {
		for x := -steps; x <= steps; x++ {
			at := plane.Plus(middle, draw.Point{X: float64(x) * area.W / (2 * steps), Y: float64(y) * area.H / (2 * steps)})
			if len(r.Points) == 0 || outline.Depth(at) > height {
				spots = append(spots, spot{at: at})
			}
		}
	}
	slices.SortStableFunc(spots, func(a, b spot) int { return cmp.Compare(plane.Distance(a.at, middle), plane.Distance(b.at, middle)) })
	return spots
}
