package live

import (
	"playproof/render/draw"
	"playproof/render/layout"
)

// Face is one side of a piece, or a page. /picture/{Hash} paints it for as long as anyone holds it, and a while longer.
type Face struct {
	Name string `json:"name,omitempty"` // such as front; a page has none
	Hash string `json:"hash"`           // of all that its picture depends on
	Cut  Cut    `json:"cut"`

	// Frame is what is printed, in points.
	Frame   *draw.Frame `json:"-"`
	picture *picture
}

// Cut is what a page needs to size a picture and to draw its guides, in millimetres.
type Cut struct {
	Key     string  `json:"-"` // equal for equal cuts
	Width   float64 `json:"width"`
	Height  float64 `json:"height"`
	Bleed   float64 `json:"bleed"`
	Safe    float64 `json:"safe"`
	Outline string  `json:"outline"` // as an SVG path
	Uncut   string  `json:"uncut"`   // likewise, around the bleed
}

// Text is the words on the faces, with a line for each printed line.
func Text(faces ...Face) string {
	var printed reading
	for _, face := range faces {
		printed.read(face.Frame.Items)
	}
	return printed.String()
}

func (p *Proof) face(name string, frame *draw.Frame, piece layout.Piece, bleed float64) Face {
	shown := newPicture(frame, piece.Shape, bleed)
	edge := &draw.Frame{Size: frame.Size, Items: []draw.Item{draw.Fill(shown.outline, draw.Black), draw.Fill(shown.uncut, draw.Black)}}
	f := Face{Name: name, Hash: p.digester.Frames(frame, edge), Cut: shown.cut(piece.Safe), Frame: frame}
	f.Cut.Key = p.digester.Frames(edge, &draw.Frame{Size: draw.Size{W: piece.Safe}})
	f.picture = p.game.pictures.hang(f.Hash, shown)
	return f
}
