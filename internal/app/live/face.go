package live

import (
	"runtime"
	"sync"
	"weak"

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
	picture *picture    // only held, since the gallery may change it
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
	e := p.edgeOf(frame.Size, piece, bleed)
	hash := p.game.hashes.of(frame, e.cut.Key, func() string { return p.digester.Frames(frame, e.frame) })
	return Face{Name: name, Hash: hash, Cut: e.cut, Frame: frame, picture: p.game.pictures.hang(hash, &picture{frame, e})}
}

// edgeKey tells an outline of its own by where its points are.
type edgeKey struct {
	size                draw.Size
	kind                layout.ShapeKind
	points              *draw.Point
	radius, safe, bleed float64
}

// edgeOf is worked out once for all the faces that are cut alike.
func (p *Proof) edgeOf(size draw.Size, piece layout.Piece, bleed float64) *edge {
	key := edgeKey{size: size, kind: piece.Shape.Kind, radius: piece.Shape.Radius, safe: piece.Safe, bleed: bleed}
	if points := piece.Shape.Path.Points; len(points) > 0 {
		key.points = &points[0]
	}
	known, ok := p.edges.Load(key)
	if !ok {
		known, _ = p.edges.LoadOrStore(key, newEdge(size, piece, bleed))
	}
	return known.(*edge)
}

// hashes keeps the hashes of frames for as long as those exist, since most faces outlast a revision.
type hashes struct{ known sync.Map }

type hashKey struct {
	frame weak.Pointer[draw.Frame]
	cut   string
}

func (h *hashes) of(frame *draw.Frame, cut string, digest func() string) string {
	key := hashKey{weak.Make(frame), cut}
	hash, ok := h.known.Load(key)
	if !ok {
		hash, _ = h.known.LoadOrStore(key, digest())
		runtime.AddCleanup(frame, h.forget, key)
	}
	return hash.(string)
}

func (h *hashes) forget(key hashKey) { h.known.Delete(key) }
