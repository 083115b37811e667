package export

import (
	"fmt"
	"math"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/render/draw"
	"playproof/render/layout"
)

const maxPixels = 120_000_000 // in one image: an A0 board at 250 dpi

func pngTarget() Target {
	return Target{
		Name: "png", Summary: "one image a face", Flags: []string{"dpi", "bleed"},
		draws: game.PiecesPDF, plan: func(x *exporter) { x.faces(x.parts(), x.plainView) },
	}
}

// view frames one face of a piece as an image. It fails after reporting why it cannot.
type view func(piece compose.Piece, face *draw.Frame) (File, bool)

// faces plans a file for each face. A back that several pieces share is one file.
func (x *exporter) faces(parts []*compose.Part, frame view) {
	for _, part := range parts {
		users, backs := map[*draw.Frame]int{}, map[*draw.Frame]string{}
		for _, piece := range part.Pieces {
			users[piece.Back()]++
		}
		for _, piece := range part.Pieces {
			front := len(x.index.Files)
			for i, face := range piece.Faces {
				if face == nil || backs[face] != "" {
					continue
				}
				file, ok := frame(piece, face)
				if !ok {
					return
				}
				x.name(&file, piece, i, users[face] > 1)
				x.index.Files = append(x.index.Files, file)
				if face == piece.Back() {
					backs[face] = file.Path
				}
			}
			x.index.Files[front].Back = backs[piece.Back()]
		}
	}
}

func (x *exporter) name(file *File, piece compose.Piece, face int, shared bool) {
	file.Component = piece.Of.ID.Text
	file.Face = piece.FaceName(face)
	if shared {
		file.Path = x.names.take(file.Component, "back", ".png")
		return
	}
	suffix := ""
	if face > 0 || len(piece.Faces) > 2 {
		suffix = "-" + file.Face
	} else if piece.Copies > 1 && x.To.Name != "png" { // whoever uploads it must order that many
		suffix = fmt.Sprintf("-x%d", piece.Copies)
	}
	file.Piece = piece.ID
	file.Copies = piece.Copies
	file.Path = x.names.take(file.Component, piece.ID, suffix+".png")
}

func pixels(points, dpi float64) int { return max(int(math.Round(points*dpi/draw.Inch)), 1) }

// plainView is the face with the bleed asked for. Without any, what is outside a token's outline is transparent.
func (x *exporter) plainView(piece compose.Piece, face *draw.Frame) (File, bool) {
	file := File{view: face.Size.Rect().Inset(-x.Bleed), items: face.Items}
	file.Width = pixels(file.view.W, x.DPI)
	file.Height = pixels(file.view.H, x.DPI)
	if x.Bleed == 0 && piece.Cut.Shape.Kind != layout.Rectangle {
		outline := piece.OutlineOf(face)
		file.clear = true
		file.items = []draw.Item{draw.Clipped(outline, draw.Fill(file.view.Path(), draw.White), draw.Moved(draw.Identity, face.Items...))}
	}
	if area := float64(file.Width) * float64(file.Height); area > maxPixels {
		x.faults.Add(diag.Limit.Errorf(piece.Of.ID.Pos, "%s would be %d x %d pixels, more than the limit of %d million", piece.Name(), file.Width, file.Height, maxPixels/1_000_000).
			WithHint(fmt.Sprintf("use --dpi %.0f or less, or --only with another component", math.Floor(x.DPI*math.Sqrt(maxPixels/area))-1)))
		return file, false
	}
	return file, true
}

// upright turns a landscape card on its side, as services and tables hold cards.
func upright(face *draw.Frame, back bool) *draw.Frame {
	if face.Size.W <= face.Size.H {
		return face
	}
	return turned(face, back)
}

// turned gives a face a quarter turn.
func turned(face *draw.Frame, back bool) *draw.Frame {
	turn := draw.Rotate(90, draw.Point{}).Then(draw.Translate(face.Size.H, 0))
	if back { // so that both sides have their top on the same edge of the card
		turn = draw.Rotate(-90, draw.Point{}).Then(draw.Translate(0, face.Size.W))
	}
	return &draw.Frame{Size: draw.Size{W: face.Size.H, H: face.Size.W}, Items: []draw.Item{draw.Moved(turn, face.Items...)}}
}
