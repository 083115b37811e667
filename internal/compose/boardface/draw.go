// Package boardface draws a board from its map: as its face, and as a figure.
package boardface

import (
	"fmt"
	"maps"
	"slices"

	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/load/board"
	"playproof/internal/load/template"
	"playproof/internal/plane"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/layout"
)

// tints tell apart the kinds of field, and the regions, that have no colour of their own.
var tints = []uint32{0xf8f2e2, 0xd3e6f3, 0xd9ebcb, 0xfbe9b4, 0xf6d5cc, 0xe3d8ee, 0xcdeae3, 0xe8dcc8}

// drawing is one board being drawn.
type drawing struct {
	*board.Map
	*paint.Painter
	piece   layout.Piece
	subject paint.Subject
	faults  *diag.List // the subject's

	fields, texts, roads *board.Ground          // roads holds the art on top too: labels and houses keep off both
	places               *board.Ground          // all fields, the unseen ones too
	bundles              map[*board.Step]bundle // of the steps that run beside others
	base                 []draw.Item            // what lies under the links, to judge contrast by
}

// Draw draws the map over a face, which is the board's template or blank, and reports texts that
// collide. Each field, step and house is an item of its own, so that a tile holds only those it shows.
func Draw(m *board.Map, face *draw.Frame, p *paint.Painter, piece layout.Piece, subject paint.Subject) *draw.Frame {
	d := drawing{Map: m, Painter: p, piece: piece, subject: subject, faults: subject.Faults, fields: m.NewGround(), texts: m.NewGround(), roads: m.NewGround()}
	d.base = slices.Concat(d.Face(m.BackgroundLayer, piece, subject).Items, face.Items)
	d.piece.Ground = d.groundAt
	under := d.Face(m.UnderLayer, d.piece, subject).Items
	ofRegion := d.regionTints()
	areas, margins := d.regions(ofRegion)
	d.base = slices.Concat(d.base, under, areas)
	d.placeFields()
	links, fields := d.links(), d.drawFields(ofRegion)
	d.checkDecoration(under, m.Under.Pos)
	top := d.piece
	top.Ground = func(at draw.Point) (draw.Color, bool) {
		if color, known := draw.ColorAt(draw.Moved(draw.Identity, fields...), at); color.A == 255 || !known {
			return color, known
		}
		return d.groundAt(at)
	}
	over := d.Face(m.OverLayer, top, subject).Items
	d.checkDecoration(over, m.Over.Pos)
	d.keepOff(over, draw.Identity)
	labels := slices.Concat(d.freeLabels(), d.linkLabels(), d.regionLabels())
	return &draw.Frame{Size: face.Size, Items: slices.Concat(d.base, margins, d.houses(), links, fields, d.oneWaySigns(), labels, over, d.guides())}
}

func (d *drawing) placeFields() {
	d.places = d.fields
	if d.Unseen {
		d.places = d.NewGround()
	}
	for _, f := range d.Fields {
		if f.Misplaced {
			continue
		}
		field := board.Occupant{Patch: f.Patch(), Name: f.Name(), Field: f}
		d.places.Add(field)
		if d.Unseen && d.showsFields(f.KindSpec) {
			d.fields.Add(field)
		}
	}
}

func (d *drawing) groundAt(at draw.Point) (draw.Color, bool) {
	for _, item := range slices.Backward(d.base) {
		if color, known := draw.ColorAt(item, at); color.A == 255 || !known {
			return color, known
		}
	}
	return draw.White, true
}

// color is a typed colour, or the fallback.
func color(p *paint.Painter, typed template.Color, pos diag.Pos, fallback draw.Color, faults *diag.List) draw.Color {
	c, err := typed.In(p.Palette)
	faults.AddError(pos, err)
	if err != nil || typed == (template.Color{}) {
		return fallback
	}
	return c
}

func (d *drawing) regionTints() map[*board.Region]draw.Color {
	all := make(map[*board.Region]draw.Color, len(d.Regions))
	for i, r := range d.Regions {
		all[r] = color(d.Painter, r.Color, r.Source.At("color"), draw.RGB(tints[1+i%(len(tints)-1)]), d.faults)
	}
	return all
}

// kindTints go by the order in which kinds are listed, so that changing one field changes no other.
func (d *drawing) kindTints() map[string]draw.Color {
	names := d.Source.Get("kinds").Names()
	if len(names) == 0 {
		names = slices.Sorted(maps.Keys(d.Kinds))
	}
	all := map[string]draw.Color{board.UsualKind: draw.RGB(tints[0])}
	for i, name := range slices.DeleteFunc(names, func(name string) bool { return name == board.UsualKind }) {
		all[name] = draw.RGB(tints[1+i%(len(tints)-1)])
	}
	return all
}

func (d *drawing) drawFields(ofRegion map[*board.Region]draw.Color) []draw.Item {
	items := make([]draw.Item, 0, 2*len(d.Fields))
	ofKind := d.kindTints()
	for _, f := range d.Fields {
		tint := ofKind[f.Kind]
		if f.Region != nil && f.Kind == board.UsualKind {
			tint = ofRegion[f.Region].Mix(draw.White, 0.35)
		}
		if f.Misplaced || !d.showsFields(f.KindSpec) {
			continue
		}
		scope := d.subject.Scope.With(f.Values)
		if f.Values.Get("tint").Kind == data.Empty {
			scope = scope.Set("tint", data.ResultOf(fmt.Sprintf("#%02x%02x%02x", tint.R, tint.G, tint.B)))
		}
		own := d.Place(paint.Placed{Element: f.KindSpec.Element, Style: &d.Style, Box: f.Box}, d.piece, d.subject.Inner(f.Name(), f.Values.Pos, scope))
		d.claim(own, board.Occupant{Name: "the text of " + f.Name(), Field: f}, d.Writer.Known(f.Values.Get("label").AsText()).Pos.Or(f.Values.At("label")))
		items = append(items, own...)
	}
	return items
}

// regions are drawn by their outlines, or as a margin around their fields and the steps between those.
func (d *drawing) regions(ofRegion map[*board.Region]draw.Color) (areas, margins []draw.Item) {
	const margin = 3 * draw.MM
	for _, r := range d.Regions {
		if !d.showsRegion(r) {
			continue
		}
		tint := ofRegion[r]
		if len(r.Points) > 0 {
			edge := &draw.Stroke{Paint: tint.Mix(draw.Black, 0.3), Width: 0.4 * draw.MM, Join: draw.RoundJoin}
			areas = append(areas, &draw.Shape{Path: r.Outline(), Fill: tint, Stroke: edge})
			continue
		}
		for _, f := range r.Fields {
			margins = append(margins, &draw.Shape{Path: f.Outline(), Fill: tint, Stroke: roundStroke(tint, 2*margin)})
			for _, next := range f.Next {
				if next.Region == r && (next.Index > f.Index || !next.LeadsTo(f)) {
					width := min(f.Box.W, f.Box.H, next.Box.W, next.Box.H) + 2*margin
					line, bends := d.Bend(f, next)
					if !bends {
						line = plane.Line{f.Centre(), next.Centre()}
					}
					margins = append(margins, &draw.Shape{Path: draw.Polyline(line...), Stroke: roundStroke(tint, width)})
				}
			}
		}
	}
	return areas, margins
}

func roundStroke(c draw.Color, width float64) *draw.Stroke {
	return &draw.Stroke{Paint: c, Width: width, Cap: draw.RoundCap, Join: draw.RoundJoin}
}
