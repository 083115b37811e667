package boardface

import (
	"cmp"
	"slices"

	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/board"
	"playproof/internal/load/template"
	"playproof/internal/plane"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/impose"
	"playproof/render/layout"
	"playproof/render/text"
)

// figure is a view being drawn. Its marks keep their size however small the board is shown.
type figure struct {
	*board.Map
	*paint.Painter
	paint.Request
	board.View
	faults   *diag.List // the request's
	used     map[*board.Field]diag.Pos
	occupied map[*board.Field]bool
	place    draw.Matrix // from the board to the figure
	pen      float64     // the width of an arrow
}

// Figure pictures the board's face, or a part of it, as large as the room allows and at most at its true size.
// It is nil after a fault.
func Figure(m *board.Map, face *draw.Frame, p *paint.Painter, request paint.Request) *draw.Frame {
	f := figure{Map: m, Painter: p, Request: request, faults: request.Subject.Faults, used: map[*board.Field]diag.Pos{}, occupied: map[*board.Field]bool{}}
	settings, ok := board.WorkOutIDs(request.With, request.Subject.Scope, f.faults)
	if !ok || !data.Decode(settings, &f.View, f.faults) || !m.Whole || !f.findFields() {
		return nil
	}
	shown, ok := f.shown()
	if !ok {
		return nil
	}
	scale := 1.0
	if room := request.Room; room.W > 0 && room.H > 0 {
		scale = min(scale, room.W/shown.W, room.H/shown.H)
	}
	size := draw.Size{W: shown.W * scale, H: shown.H * scale}
	f.place = draw.Translate(-shown.X, -shown.Y).Then(draw.Scale(scale, scale))
	f.pen = max(0.7*draw.MM, 1.5*draw.MM*scale)
	part := &draw.Group{Transform: f.place, Clip: shown.Path(), Items: slices.Concat(
		[]draw.Item{draw.Fill(shown.Path(), draw.White)}, impose.Touching(face.Items, shown), f.pieces())}
	items := []draw.Item{part, draw.Outline(size.Rect().Inset(0.25).Path(), p.Palette["text"], 0.5)}
	for _, id := range f.Mark {
		field := m.Field(id.Text)
		ring := layout.Shape{Kind: field.Shape, Radius: 2 * f.pen}.Outline(f.place.ApplyRect(field.Box).Inset(-f.pen))
		items = append(items, haloed(ring, roundStroke(p.Palette["main"], 0.8*f.pen))...)
	}
	for _, arrow := range f.Arrows {
		items = append(items, f.arrow(arrow, size)...)
	}
	return &draw.Frame{Size: size, Items: items}
}

// findFields checks every id, and that each arrow is a move that the board allows.
func (f *figure) findFields() bool {
	var faults diag.List
	find := func(id data.Text) *board.Field {
		field, err := f.Named(id)
		faults.AddError(id.Pos, err)
		if field != nil {
			f.used[field] = id.Pos
		}
		return field
	}
	for _, id := range slices.Concat(f.Around, f.Mark) {
		find(id)
	}
	for _, placing := range f.Pieces {
		f.occupied[find(placing.On)] = true
	}
	for _, arrow := range f.Arrows {
		if len(arrow.Path) < 2 {
			faults.Add(diag.InvalidValue.Errorf(arrow.Source.At("path"), "an arrow needs at least two fields"))
		}
		var from *board.Field
		for _, id := range arrow.Path {
			to := find(id)
			if from != nil && to != nil && (from == to || !arrow.Jump && !from.LeadsTo(to)) {
				faults.Add(diag.UnreachableField.Errorf(id.Pos, "no link leads from %q to %q", from.ID, to.ID).
					WithHint(diag.Suggest("", board.IDs(from.Next)) + "; or add jump: true if the move ignores links"))
			}
			from = to
		}
	}
	f.faults.Merge(&faults)
	return faults.Errors() == 0
}

// shown is the part of the board that the view shows.
func (f *figure) shown() (shown draw.Rect, ok bool) {
	whole := draw.Size(f.Size).Rect()
	switch {
	case f.Box != nil && len(f.Around) > 0:
		f.faults.Add(diag.ConflictingKeys.Errorf(f.Source.At("box"), "box and around both say which part to show").WithHint("keep one"))
		return shown, false
	case f.Box != nil:
		shown = f.Box.Rect()
		if min(shown.W, shown.H) < draw.MM || !whole.Contains(shown) {
			f.faults.Add(diag.InvalidValue.Errorf(f.Source.At("box"), "this box must lie on the board, which is %s", board.SizeInMM(whole.Size())))
			return shown, false
		}
		for field, pos := range f.used {
			if !shown.Contains(field.Box) {
				f.faults.Add(diag.Clipped.Errorf(pos, "%s is not wholly in the box that the figure shows", field.Name()).WithHint("make the box larger, or use around"))
			}
		}
		if bends := f.bends(); bends != (draw.Rect{}) && !shown.Contains(bends) {
			f.faults.Add(diag.Clipped.Errorf(f.Source.At("arrows"), "an arrow bends out of the box that the figure shows").WithHint("make the box larger, or use around"))
		}
		return shown, true
	case len(f.Around) > 0:
		for _, field := range f.Fields { // in order, since sums of fractions depend on it
			if _, used := f.used[field]; used {
				shown = shown.Union(field.Box)
			}
		}
		shown = shown.Union(f.bends())
		shown = shown.Inset(-float64(*cmp.Or(f.Margin, new(template.Length(10*draw.MM))))).Intersect(whole)
		return shown, shown.W > 0
	}
	return whole, true
}

// pieces stand side by side where they fit, and otherwise in a fan.
func (f *figure) pieces() (items []draw.Item) {
	var fields []*board.Field
	standing := map[*board.Field][]*draw.Frame{}
	for _, placing := range f.Pieces {
		name, pos, ok := placing.Piece.Get(f.Subject.Scope, f.faults)
		if !ok {
			continue
		}
		n, field := 1, f.Field(placing.On.Text)
		if placing.Count.Given() {
			count, _ := placing.Count.Eval(f.Subject.Scope, f.faults)
			n = board.PieceCount(count, placing.Count.Pos, f.faults)
		}
		if frame := f.Piece(data.Text{Text: name, Pos: pos}, f.Subject); frame != nil && n > 0 {
			if standing[field] == nil {
				fields = append(fields, field)
			}
			standing[field] = append(standing[field], slices.Repeat([]*draw.Frame{frame}, n)...)
		}
	}
	for _, field := range fields {
		for i, at := range placesOn(field, standing[field]) {
			frame := standing[field][i]
			items = append(items, frame.In(plane.BoxAround(plane.Plus(field.Centre(), at), frame.Size)))
		}
	}
	return items
}

// placesOn gives the centres of pictured pieces, from the field's. They keep to its foot, since its name is usually above.
func placesOn(f *board.Field, frames []*draw.Frame) []draw.Point {
	pieces, width, height := make([]board.Footprint, len(frames)), 0.0, 0.0
	for i, frame := range frames {
		pieces[i] = board.Footprint{Size: frame.Size}
		width += frame.Size.W
		height = max(height, frame.Size.H)
		if frame.Size.W == frame.Size.H {
			pieces[i].Shape = layout.Circle
		}
	}
	if f.Shape == layout.Rectangle && width <= f.Box.W && 2*height <= f.Box.H {
		return draw.Polyline(board.InRows(pieces, width)...).Transform(draw.Translate(0, (f.Box.H-height)/2-draw.MM)).Points
	}
	if centres := board.Arrange(board.Footprint{Size: f.Box.Size(), Shape: f.Shape}, pieces); centres != nil {
		return centres
	}
	centres := make([]draw.Point, len(pieces))
	for i := range centres {
		step := (float64(i) - float64(len(pieces)-1)/2) * 0.8 * height / float64(len(pieces))
		centres[i] = draw.Point{X: step, Y: step / 2}
	}
	return centres
}

func haloed(path draw.Path, stroke *draw.Stroke) []draw.Item {
	return []draw.Item{&draw.Shape{Path: path, Stroke: roundStroke(draw.White, 1.8*stroke.Width)}, &draw.Shape{Path: path, Stroke: stroke}}
}

// way is the line of one move of an arrow, on the board.
func (f *figure) way(a board.Arrow, move int) plane.Line {
	from, to := f.Field(a.Path[move-1].Text), f.Field(a.Path[move].Text)
	if line, bends := f.Bend(from, to); bends && !a.Jump {
		return line
	}
	return board.Straight(from, to)
}

// bends is the rectangle around the arrows' curves and waypoints.
func (f *figure) bends() (all draw.Rect) {
	for _, a := range f.Arrows {
		for move := 1; move < len(a.Path); move++ {
			if line := f.way(a, move); len(line) > 2 {
				all = all.Union(draw.Path{Points: line}.Bounds())
			}
		}
	}
	return all
}

// route is an arrow's line on the figure, and the point for its label. It keeps off the pieces at its ends.
func (f *figure) route(a board.Arrow) (route plane.Line, middle draw.Point) {
	isStraight := true
	for move := 1; move < len(a.Path); move++ {
		from, to := f.Field(a.Path[move-1].Text), f.Field(a.Path[move].Text)
		line := f.way(a, move)
		if move == 1 && f.occupied[from] {
			line = withoutStart(line, from)
		}
		if move == len(a.Path)-1 && f.occupied[to] {
			line = withoutStart(line.Reversed(), to).Reversed()
		}
		isStraight = isStraight && len(line) == 2
		route = append(route, draw.Path{Points: line}.Transform(f.place).Points...)
	}
	route = slices.Compact(route)
	if last := len(route) - 1; last > 0 && isStraight {
		middle = plane.Between(route[last/2], route[last/2+1], 0.5)
	} else if last > 0 {
		middle, _ = route.At(route.Length() / 2)
	}
	return route, middle
}

// withoutStart drops most of a line's way through the field that it starts in.
func withoutStart(line plane.Line, in *board.Field) plane.Line {
	rest := line.Part(0.8*in.Leaves(line), line.Length())
	rest[len(rest)-1] = line[len(line)-1] // exactly, to meet the next move
	return rest
}

func (f *figure) arrow(a board.Arrow, size draw.Size) []draw.Item {
	route, middle := f.route(a)
	ink := color(f.Painter, a.Color, a.Source.At("color"), f.Palette["main"], f.faults)
	last := len(route) - 1
	if last < 1 {
		return nil
	}
	underHead := 3 * f.pen
	if len(f.way(a, len(a.Path)-1)) == 2 {
		underHead = min(underHead, plane.Distance(route[last-1], route[last]))
	}
	points := route.Part(0, max(route.Length()-underHead, 0))
	head := arrowhead(route[last], plane.Heading(points[len(points)-1], route[last]), 3.6*f.pen)
	stroke := roundStroke(ink, f.pen)
	if a.Jump {
		stroke.Dash = []float64{f.pen, 2 * f.pen}
	}
	items := slices.Concat([]draw.Item{&draw.Shape{Path: head, Stroke: roundStroke(draw.White, 0.8*f.pen)}},
		haloed(draw.Polyline(points...), stroke), []draw.Item{draw.Fill(head, ink)})
	if a.Label.Text != "" {
		items = append(items, f.tag(a.Label, middle, ink, size)...)
	}
	return items
}

// tag is an arrow's label, on a white plate that stays inside the figure.
func (f *figure) tag(label data.Text, at draw.Point, ink draw.Color, size draw.Size) []draw.Item {
	style := f.BodyStyle()
	style.Size = max(style.Size, 2.6*f.pen)
	style.Marks = text.Bold
	pad := style.Size / 3
	block := f.Setter.Set(f.Writer.Paragraphs(label, prose.Context{Scope: f.Subject.Scope, Where: "an arrow in " + f.Subject.Name, Faults: f.faults}), style, max(size.W-2*pad, 0))
	for _, fault := range block.Faults {
		f.faults.AddError(label.Pos, fault)
	}
	plate := plane.BoxAround(at, draw.Size{W: max(block.Width+2*pad, block.Height+pad), H: block.Height + pad})
	plate.X = max(min(plate.X, size.W-plate.W), 0)
	plate.Y = max(min(plate.Y, size.H-plate.H), 0)
	if !size.Rect().Contains(plate) {
		f.faults.Add(diag.Overflow.Errorf(label.Pos, "%s is larger than its figure", labelName(label)).WithHint("shorten it"))
	}
	var inked draw.Rect
	for _, line := range block.Lines {
		inked = inked.Union(line.Box)
	}
	return []draw.Item{
		&draw.Shape{Path: plate.Rounded(style.Size * 0.8), Fill: draw.White, Stroke: roundStroke(ink, f.pen/2)},
		block.Draw(plane.Minus(plate.Center(), inked.Center())),
	}
}
