package export

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/render/draw"
	"playproof/render/layout"
)

const (
	serviceDPI   = 300
	servicePixel = draw.Inch / serviceDPI
)

func tgcTarget() Target {
	plan := func(x *exporter) {
		s := service{x, "The Game Crafter", tgcProducts}
		for _, part := range x.parts() {
			if part.Kind == game.Box {
				s.boxes(part)
			} else {
				s.component(part)
			}
		}
		s.booklets()
	}
	return Target{
		Name: "tgc", Summary: "pieces, boxes and books at the sizes of The Game Crafter",
		draws: game.AllPDFs, plan: plan, nothing: "--to png takes pieces of every size",
	}
}

func mpcTarget() Target {
	plan := func(x *exporter) {
		for _, part := range x.parts() {
			service{x, "MakePlayingCards", mpcProducts}.component(part)
		}
	}
	return Target{
		Name: "mpc", Summary: "decks at the sizes of MakePlayingCards",
		draws: game.PiecesPDF, plan: plan, nothing: "--to png takes every kind of piece",
	}
}

// service plans the pictures for a company that prints only its own products.
type service struct {
	*exporter
	company  string
	products func(game.Kind) []product
}

// component plans the pieces that have a product, and says what would do for the others.
func (s service) component(part *compose.Part) {
	id, products := part.ID.Text, s.products(part.Kind)
	if products == nil {
		s.leaveOut(id, "only decks go to "+s.company)
		return
	}
	offered := &compose.Part{Component: part.Component}
	var missing []compose.Piece
	for _, piece := range part.Pieces {
		if _, ok := formOf(piece).among(products); ok {
			offered.Pieces = append(offered.Pieces, piece)
		} else {
			missing = append(missing, piece)
		}
	}
	if part.Kind == game.Deck && missing != nil {
		s.refuse(missing[0], products)
		return
	}
	first := len(s.index.Files)
	s.faces([]*compose.Part{offered}, func(piece compose.Piece, face *draw.Frame) (File, bool) {
		p, _ := formOf(piece).among(products)
		return p.picture(face, face == piece.Back()), true
	})
	s.remarkOnProducts(id, s.index.Files[first:])
	s.remarkOnMissing(part, missing, products)
	wantsBack := func(piece compose.Piece) bool {
		p, _ := formOf(piece).among(products)
		return !p.oneSided && len(piece.Faces) == 2 && !hasBack(piece)
	}
	if slices.ContainsFunc(offered.Pieces, wantsBack) {
		s.remark("%s has no back, and the service will ask for one", id)
	}
	if part.Kind == game.Standees && offered.Pieces != nil {
		s.remark("%s has no base there, so order stands for it", id)
	}
}

func (s service) remarkOnProducts(id string, files []File) {
	var names []string
	for _, file := range files {
		if !slices.Contains(names, file.Product) {
			names = append(names, file.Product)
		}
	}
	if names != nil {
		s.remark("%s: order as %s", id, strings.Join(names, " and "))
	}
}

// remarkOnMissing has a line for each form that has no product.
func (s service) remarkOnMissing(part *compose.Part, missing []compose.Piece, products []product) {
	for len(missing) > 0 {
		f := formOf(missing[0])
		var ids []string
		var others []compose.Piece
		for _, piece := range missing {
			if formOf(piece) == f {
				ids = append(ids, piece.ID)
			} else {
				others = append(others, piece)
			}
		}
		what := part.ID.Text
		if len(ids) < len(part.Pieces) {
			what += fmt.Sprintf(" (%s)", strings.Join(ids, ", "))
		}
		s.leaveOut(what, s.lacks(f, products))
		missing = others
	}
}

// lacks says that a form has no product, and which come nearest.
func (s service) lacks(f form, products []product) string {
	const mostNamed = 2
	misfit := func(p product) float64 {
		a, b := portrait(f.size), portrait(p.size)
		off := math.Abs(math.Log(a.W/b.W)) + math.Abs(math.Log(a.H/b.H))
		if p.shape != f.shape {
			off += 1 // as bad as a side that is nearly three times as long
		}
		return off
	}
	nearest := slices.DeleteFunc(slices.Clone(products), func(p product) bool { return p.oneSided && f.twoSided })
	slices.SortStableFunc(nearest, func(a, b product) int { return cmp.Compare(misfit(a), misfit(b)) })
	nearest = slices.CompactFunc(nearest, func(a, b product) bool { return a.shape == b.shape && a.size == b.size })
	var named []string
	for _, p := range nearest[:min(len(nearest), mostNamed)] {
		named = append(named, fmt.Sprintf("%s (%s)", form{shape: p.shape, size: likeSides(p.size, f.size)}, p.name))
	}
	if named == nil {
		return fmt.Sprintf("%s prints these on one side only", s.company)
	}
	return fmt.Sprintf("%s has no %s of this kind; the nearest is a %s", s.company, f, strings.Join(named, ", then a "))
}

// refuse is an error, since a game without one of its decks is seldom worth ordering.
func (s service) refuse(piece compose.Piece, products []product) {
	var offered []string
	for _, p := range products {
		if p.sizeName == "" {
			offered = append(offered, fmt.Sprintf("a %s (%s)", form{shape: p.shape, size: p.size}, p.name))
		} else {
			offered = append(offered, fmt.Sprintf("%s (%s)", p.sizeName, millimetres(p.size)))
		}
	}
	s.faults.Add(diag.SizeNotOffered.Errorf(piece.Of.ID.Pos, "%s has cards of %s, which %s does not offer in that shape and size; it offers %s",
		piece.Of.ID.Text, millimetres(portrait(piece.Front().Size)), s.company, strings.Join(offered, ", ")).
		WithHint("set the deck's size: to one of them, or export another deck with --only"))
}

// form is what decides a piece's product.
type form struct {
	shape    layout.ShapeKind
	size     draw.Size
	twoSided bool
}

func formOf(piece compose.Piece) form {
	f := form{piece.Cut.Shape.Kind, piece.Front().Size, hasBack(piece)}
	if across := min(f.size.W, f.size.H); f.shape == layout.Circle {
		f.size = draw.Size{W: across, H: across}
	}
	return f
}

func (f form) String() string {
	switch f.shape {
	case layout.Rectangle:
		return millimetres(f.size) + " rectangle"
	case layout.Circle:
		return fmt.Sprintf("%.5g mm circle", f.size.W/draw.MM)
	case layout.Hexagon:
		return millimetres(f.size) + " hexagon"
	}
	return millimetres(f.size) + " piece with such an outline"
}

// among finds the product that has the form, either way up.
func (f form) among(products []product) (product, bool) {
	for _, p := range products {
		dropsBack := p.oneSided && f.twoSided
		if p.shape == f.shape && sameSize(portrait(p.size), portrait(f.size)) && !dropsBack {
			return p, true
		}
	}
	return product{}, false
}

// picture centres a face at exactly 300 dpi, the product's way up, and lets the bleed make up the rest.
func (p product) picture(face *draw.Frame, back bool) File {
	if likeSides(face.Size, p.size) != face.Size {
		face = turned(face, back)
	}
	w, h := float64(p.width)*servicePixel, float64(p.height)*servicePixel
	view := draw.Rect{X: (face.Size.W - w) / 2, Y: (face.Size.H - h) / 2, W: w, H: h}
	return File{Width: p.width, Height: p.height, Product: p.name, items: face.Items, view: view}
}

func sameSize(a, b draw.Size) bool {
	const tolerance = 0.2 * draw.MM
	return math.Abs(a.W-b.W) < tolerance && math.Abs(a.H-b.H) < tolerance
}

func portrait(size draw.Size) draw.Size {
	return draw.Size{W: min(size.W, size.H), H: max(size.W, size.H)}
}

// likeSides is a size with its long side where another has its own.
func likeSides(size, other draw.Size) draw.Size {
	size = portrait(size)
	if other.W > other.H {
		return draw.Size{W: size.H, H: size.W}
	}
	return size
}

func millimetres(size draw.Size) string {
	return fmt.Sprintf("%.5g x %.5g mm", size.W/draw.MM, size.H/draw.MM)
}
