package draw

import (
	"image"

	"playproof/internal/tags"
	"playproof/render/internal/raster"
)

// Item is one of *Shape, *Text, *Image, *Group, *Use and *Link. Later items cover earlier ones.
type Item interface{ item() }

func (*Shape) item() {}
func (*Text) item()  {}
func (*Image) item() {}
func (*Group) item() {}
func (*Use) item()   {}
func (*Link) item()  {}

// Shape is a path, filled and then stroked.
type Shape struct {
	Path    Path
	Fill    Paint
	EvenOdd bool
	Stroke  *Stroke
}

// Fill is a filled shape.
func Fill(p Path, paint Paint) *Shape { return &Shape{Path: p, Fill: paint} }

// Outline is a stroked shape.
func Outline(p Path, paint Paint, width float64) *Shape {
	return &Shape{Path: p, Stroke: &Stroke{Paint: paint, Width: width}}
}

// Image is a picture stretched over a rectangle.
type Image struct {
	Picture *Picture
	Rect    Rect
}

// Picture is a raster image, shared by all its uses. Its pixels are as stored: a photograph's
// rotation is a transform around the Image.
type Picture struct {
	Width, Height int
	Digest        [32]byte // equal for equal pictures
	// JPEG reads the file, where it is a JPEG that a PDF can hold as it is. It is nil for any other.
	JPEG func() ([]byte, error)
	// Pixels decodes the picture anew on each call, so that a large deck need not hold them all. They are sRGB.
	Pixels func() (image.Image, error)
	// File is set by package art, for back ends to copy from. They pass it over in a picture with another Digest.
	File *raster.File
}

// Group draws its items moved, clipped or faded as one.
type Group struct {
	Transform   Matrix // never the zero Matrix
	Clip        Path   // in the items' space; empty for none
	ClipEvenOdd bool
	FullInk     bool    // keeps its colours when ink is saved
	Fade        float64 // 0 is opaque and 1 invisible
	Items       []Item
	// Tag is set by package book, and says what the items are. A group that has one does nothing else, and is in no hash.
	Tag *tags.Tag
}

// Moved groups items under a transform.
func Moved(m Matrix, items ...Item) *Group { return &Group{Transform: m, Items: items} }

// Clipped groups items inside an outline.
func Clipped(clip Path, items ...Item) *Group {
	return &Group{Transform: Identity, Clip: clip, Items: items}
}

// Frame is a finished drawing: an icon, a card's face, a figure. Size is its trimmed size.
// Items may reach past that, into the bleed; a Frame does not clip.
type Frame struct {
	Size  Size
	Items []Item
	// Redraw is for art with parts that are made of pixels on demand, and nil for any other. See At.
	Redraw func(zoom float64) *Frame
	// Effects describes those parts, and is nil where there are none.
	Effects *Effects
}

// Effects are the parts of a frame that were made of pixels.
type Effects struct {
	File string  // of the art, for faults
	DPI  float64 // at the frame's own size. The limit on pixels may have kept it under what was asked for
}

// At is the frame to draw where it is printed at zoom times its size. It looks the same, and is as sharp as print needs.
func (f *Frame) At(zoom float64) *Frame {
	if f.Redraw == nil {
		return f
	}
	return f.Redraw(zoom)
}

// Placed draws the frame under a transform that gives it its printed size.
func (f *Frame) Placed(m Matrix) *Use { return &Use{f.At(m.Zoom()), m} }

// Use draws a frame that is drawn often: back ends store or rasterise it once, by its address.
// A frame that is drawn once is cheaper as a Group of its items.
type Use struct {
	Frame     *Frame
	Transform Matrix
}

// In draws the frame as large as fits in r, centred.
func (f *Frame) In(r Rect) *Use { return f.Placed(Onto(f.Size, r.Fit(f.Size))) }

// Art is a picture file or an icon, ready to draw.
type Art interface {
	// Frame is the drawing with ink as its currentColor. Equal inks give the same *Frame.
	Frame(ink Color) *Frame
}

// Link makes a rectangle clickable. It draws nothing, and does not work inside a Use.
type Link struct {
	Rect   Rect
	Target string // a URL, or "#" and the name of an Anchor
}
