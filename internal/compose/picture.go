package compose

import (
	"strings"

	"playproof/internal/compose/boardface"
	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/layout"
)

// maxDepth is how deep pieces may picture other pieces, which also ends any circle of them.
const maxDepth = 2

// pictureKey has the depth, since a picture that was drawn higher up may hold more than is allowed lower down.
type pictureKey struct {
	reference string
	depth     int
	asBoard   bool
}

// picture is a piece as another shows it.
type picture struct {
	frame  *draw.Frame // nil after a fault
	noBack bool
	faults *diag.List // of the piece
}

// kept draws a picture once. Its faults go to each subject that shows it.
func (c *composer) kept(key pictureKey, on paint.Subject, drawIt func() picture) picture {
	known, ok := c.pictures.Load(key)
	if !ok {
		known, _ = c.pictures.LoadOrStore(key, drawIt())
	}
	on.Faults.Merge(known.(picture).faults)
	return known.(picture)
}

// tooDeep reports whether the subject can hold no further picture, and says so at pos.
func tooDeep(on paint.Subject, pos diag.Pos) bool {
	if on.Depth < maxDepth {
		return false
	}
	on.Faults.Add(diag.Limit.Errorf(pos, "pieces picture one another more than %d deep here", maxDepth))
	return true
}

// picture shows a piece as it is once cut out. A reference is component/id, or the component
// for its first piece, with :back for the back.
func (c *composer) picture(reference data.Text, on paint.Subject) *draw.Frame {
	if tooDeep(on, reference.Pos) {
		return nil
	}
	name, back := strings.CutSuffix(reference.Text, ":back")
	card, err := c.game.Card(data.Text{Text: name, Pos: reference.Pos})
	if card == nil {
		on.Faults.AddError(reference.Pos, err)
		return nil
	}
	shown := c.kept(pictureKey{reference: reference.Text, depth: on.Depth}, on, func() picture {
		return c.drawPicture(card, back, on.Depth+1)
	})
	if shown.noBack {
		on.Faults.Add(diag.UnknownPiece.Errorf(reference.Pos, "%s has no back", card.Name()))
	}
	return shown.frame
}

func (c *composer) drawPicture(card *game.Card, back bool, depth int) picture {
	subject := c.subject(card, depth)
	piece := c.bothSides(card, subject)
	shown := picture{faults: subject.Faults}
	switch {
	case piece.Faces == nil:
	case !back:
		shown.frame = piece.cutOut(0)
	case piece.Faces[1] == nil:
		shown.noBack = true
	default:
		shown.frame = piece.cutOut(1)
	}
	return shown
}

// cutOut is one of the piece's faces without its bleed, and with a line where it is cut.
func (p Piece) cutOut(side int) *draw.Frame {
	face := p.Faces[side]
	shape := p.FaceCut(side).Shape
	if p.Of.Kind == game.Deck && shape.Kind == layout.Rectangle && shape.Radius == 0 {
		shape.Radius = 2.5 * draw.MM
	}
	outline := shape.Outline(face.Size.Rect())
	return &draw.Frame{Size: face.Size, Items: []draw.Item{
		draw.Fill(outline, draw.White), draw.Clipped(outline, face.Items...), draw.Outline(outline, draw.RGB(0x777777), 0.5),
	}}
}

// boardDrawer shows a board with a map, or a part of it, as a drawing under the component's id.
func (c *composer) boardDrawer(board *game.Component) paint.Drawer {
	return func(painter *paint.Painter, r paint.Request) *draw.Frame {
		if board.Map == nil || len(board.Cards) == 0 || tooDeep(r.Subject, r.Name.Pos) {
			return nil
		}
		whole := c.kept(pictureKey{board.ID.Text, r.Subject.Depth, true}, r.Subject, func() picture {
			return c.drawBoard(board.Cards[0], r.Subject.Depth+1)
		})
		if whole.frame == nil {
			return nil
		}
		return boardface.Figure(board.Map, whole.frame, painter, r)
	}
}

func (c *composer) drawBoard(card *game.Card, depth int) picture {
	subject := c.subject(card, depth)
	piece := c.front(card, subject)
	if piece.Faces == nil {
		return picture{faults: subject.Faults}
	}
	return picture{frame: piece.Front(), faults: subject.Faults}
}
