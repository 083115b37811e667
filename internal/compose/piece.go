package compose

import (
	"cmp"
	"fmt"
	"slices"

	"playproof/internal/compose/boardface"
	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/load/game"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/impose"
	"playproof/render/layout"
)

// Piece is a card, drawn.
type Piece struct {
	*game.Card
	Cut layout.Piece
	// Faces is the front and the back, which may be nil; or a die's six; or a box's, by impose.Panel.
	// Cards with the same back share its Frame.
	Faces []*draw.Frame
	Box   impose.Box // the room in a box

	front, back *template.Template
	backSafe    float64
	panels      []layout.Piece // of a box
	byCopy      *byCopy        // nil for a card with one copy
}

// Front is the first face.
func (p Piece) Front() *draw.Frame { return p.Faces[0] }

// Back is the second face of a two-sided piece, or nil.
func (p Piece) Back() *draw.Frame {
	if len(p.Faces) != 2 {
		return nil
	}
	return p.Faces[1]
}

var panels = [...]string{
	impose.FrontPanel: "front", impose.BackPanel: "back", impose.LeftPanel: "left",
	impose.RightPanel: "right", impose.TopPanel: "top", impose.BottomPanel: "bottom",
}

// FaceName is "front" or "back", a die's side from "1" to "6", or a box's panel.
func (p Piece) FaceName(i int) string {
	if p.Of.Kind == game.Dice {
		return fmt.Sprint(i + 1)
	}
	return panels[i] // whose first two are front and back
}

// FaceCut is what one of the faces was drawn on: a back or a box's panel may differ from the front.
func (p Piece) FaceCut(face int) layout.Piece {
	switch {
	case p.Of.Kind == game.Box:
		return p.panels[face]
	case face == 1 && p.Back() != nil:
		return p.backCut()
	}
	return p.Cut
}

// OutlineOf is the line that one of the faces is cut along.
func (p Piece) OutlineOf(face *draw.Frame) draw.Path {
	return p.FaceCut(slices.Index(p.Faces, face)).Shape.Outline(face.Size.Rect())
}

// backCut is the piece as it is seen once turned over.
func (p Piece) backCut() layout.Piece {
	cut := p.Cut
	cut.Safe = p.backSafe
	if !cut.Shape.Path.Empty() {
		cut.Shape.Path = cut.Shape.Path.Transform(draw.Matrix{A: -1, D: 1, E: cut.Size.W})
	}
	return cut
}

// Renumbered draws a card as it would be with another number, in a deck of another total.
// Its Faces are nil if it could not be drawn so.
func (d *Drawn) Renumbered(card *game.Card, number, total int) Piece {
	subject := d.composer.subject(card, 0)
	if about, _ := subject.Scope.Lookup("card"); about.Kind == data.Map {
		about = about.With("number", data.NumberOf(number)).With("total", data.NumberOf(total))
		subject.Scope = subject.Scope.Set("card", about)
	}
	return d.composer.bothSides(card, subject)
}

// subject starts the drawing of a card, which has faults of its own.
func (c *composer) subject(card *game.Card, depth int) paint.Subject {
	return paint.Subject{
		Name: card.Name(), Pos: card.Fields.Pos, Scope: card.Scope(c.edition.Scope), Depth: depth, Faults: diag.About(card.Subject()),
	}
}

// cut is the size and shape of a card. It fails after a fault.
func (c *composer) cut(card *game.Card, scope *formula.Scope, faults *diag.List) (layout.Piece, bool) {
	front := c.edition.Front(card)
	faults.Merge(front.Faults)
	return card.Of.Cut(front.Template, scope, faults)
}

func (c *composer) largest(component string) (most draw.Size) {
	found := c.game.Component(component)
	if found == nil {
		return most
	}
	var ofOthers diag.List // each card's are reported where it is drawn
	for _, card := range found.Cards {
		cut, _ := c.cut(card, card.Scope(c.edition.Scope), &ofOthers)
		most = draw.Size{W: max(most.W, cut.Size.W), H: max(most.H, cut.Size.H)}
	}
	return most
}

// front draws all of a card but its back. Its Faces are nil after a fault.
func (c *composer) front(card *game.Card, subject paint.Subject) Piece {
	cut, ok := c.cut(card, subject.Scope, subject.Faults)
	piece := Piece{Card: card, Cut: cut, front: c.edition.Front(card).Template, back: c.edition.Back(card).Template}
	if piece.back != nil {
		piece.backSafe = piece.back.SafeOr(cut.Safe, subject.Scope, subject.Faults)
	}
	switch {
	case !ok || card.Unfit:
	case card.Of.Kind == game.Dice:
		piece.Faces = c.die(piece, subject)
	case card.Of.Kind == game.Box:
		c.box(&piece, subject)
	case card.Of.Map != nil:
		under := c.face(piece.front, cut, subject)
		piece.Faces = []*draw.Frame{boardface.Draw(card.Of.Map, under, c.painter, cut, subject), nil}
	default:
		piece.Faces = []*draw.Frame{c.face(piece.front, cut, subject), nil}
	}
	return piece
}

func (c *composer) back(piece Piece, subject paint.Subject) *draw.Frame {
	subject.Faults.Merge(c.edition.Back(piece.Card).Faults)
	if piece.back == nil {
		return nil
	}
	subject.Name = "the back of " + subject.Name
	subject.Back = true
	return c.face(piece.back, piece.backCut(), subject)
}

func (c *composer) bothSides(card *game.Card, subject paint.Subject) Piece {
	piece := c.front(card, subject)
	if len(piece.Faces) == 2 {
		piece.Faces[1] = c.back(piece, subject)
	}
	return piece
}

// die draws the template once for each entry of the field faces, or for 1 to 6.
func (c *composer) die(piece Piece, subject paint.Subject) []*draw.Frame {
	const sides = game.Sides
	given := piece.Fields.Get(game.FacesField)
	values := piece.Card.Faces()
	if len(values) != sides {
		subject.Faults.Add(diag.InvalidValue.Errorf(given.Pos, "%s has %d faces, not %d", subject.Name, len(values), sides))
		return nil
	}
	faces := make([]*draw.Frame, sides)
	for i := range faces {
		side := data.NumberOf(i + 1)
		scope := subject.Scope.With(Values("face", values[i]).With("side", side))
		name := fmt.Sprintf("face %d of %s", i+1, subject.Name)
		faces[i] = c.face(piece.front, piece.Cut, subject.Inner(name, subject.Pos, scope))
	}
	return faces
}

// box sizes a tuck box from its deck, and draws the template once for each panel.
func (c *composer) box(piece *Piece, subject paint.Subject) {
	const usualThickness = 0.35 * draw.MM
	holds := piece.Of.Holds
	deck, err := c.game.Named(holds)
	if err != nil || !deck.Whole {
		subject.Faults.AddError(holds.Pos, err)
		return
	}
	box := impose.Box{Depth: cmp.Or(float64(piece.Of.Thickness), usualThickness) * float64(deck.Total())}
	for _, card := range deck.Cards {
		cut, _ := c.cut(card, card.Scope(c.edition.Scope), subject.Faults)
		box.Width = max(box.Width, min(cut.Size.W, cut.Size.H))
		box.Height = max(box.Height, cut.Size.W, cut.Size.H)
	}
	sides, err := box.Sides()
	if err != nil {
		subject.Faults.AddError(holds.Pos, err)
		return
	}
	piece.Box = box
	c.panels(piece, sides, subject)
}

// Reboxed draws a box anew, with panels of other sizes.
func (d *Drawn) Reboxed(box Piece, sides [6]draw.Size, faults *diag.List) Piece {
	box.Faces, box.panels = nil, nil
	subject := d.composer.subject(box.Card, 0)
	d.composer.panels(&box, sides, subject)
	faults.Merge(subject.Faults)
	return box
}

func (c *composer) panels(piece *Piece, sides [6]draw.Size, subject paint.Subject) {
	for panel, size := range sides {
		values := Values("panel", data.ResultOf(panels[panel])).With("width", data.NumberOf(size.W/draw.MM)).With("height", data.NumberOf(size.H/draw.MM))
		name := fmt.Sprintf("the %s of %s", panels[panel], subject.Name)
		scope := subject.Scope.With(values)
		cut := piece.front.Cut(template.Sized(size), scope, subject.Faults)
		piece.panels = append(piece.panels, cut)
		piece.Faces = append(piece.Faces, c.face(piece.front, cut, subject.Inner(name, subject.Pos, scope)))
	}
}
