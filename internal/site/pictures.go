package site

import (
	"fmt"
	"image/jpeg"
	"io"
	"math"

	"playproof/render/draw"
	"playproof/render/png"
)

// pictures is what all of a site's pictures share.
type pictures struct {
	digests draw.Digester
	painter *png.Painter
}

func newPictures() *pictures { return &pictures{painter: png.NewPainter()} }

// picture is a frame as a file.
type picture struct {
	path          string
	width, height int
}

// picture plans a file of about so many pixels in width. It is named after its look, so languages share what has no words.
func (s *Site) picture(folder string, frame *draw.Frame, width float64) picture {
	const (
		longestSide = 4096
		overhang    = 2   // pt, for an outline along the edge
		paperDPI    = 300 // at which a frame's effects are made
	)
	whole := frame.Size.Rect()
	view := whole.Union(draw.Bounds(frame.Items...).Intersect(whole.Inset(-overhang)))
	if folder == "icons" {
		view = whole
	}
	scale := min(width/view.W, longestSide/max(view.W, view.H))
	p := picture{width: int(math.Ceil(view.W * scale)), height: int(math.Ceil(view.H * scale))}
	ending, ground := ".png", draw.Color{}
	if isPhotograph(frame) {
		ending, ground = ".jpg", draw.White
	}
	p.path = fmt.Sprintf("%s/%s-%d%s", folder, s.pictures.digests.Frames(frame)[:16], p.width, ending)
	s.add(p.path, func(w io.Writer) error {
		painter := s.pictures.painter
		img, err := painter.Paint(frame.At(scale*draw.Inch/paperDPI).Items, view, p.width, p.height, ground)
		if err != nil {
			return err
		}
		defer painter.Recycle(img)
		if ending == ".jpg" {
			return jpeg.Encode(w, img, &jpeg.Options{Quality: 88})
		}
		return png.Encode(w, img, 0)
	})
	return p
}

// isPhotograph reports whether a JPEG fills the frame, so that it has no clear parts, and would be huge as a PNG.
func isPhotograph(frame *draw.Frame) (found bool) {
	draw.Walk(frame.Items, draw.Identity, func(item draw.Item, m draw.Matrix) bool {
		if image, ok := item.(*draw.Image); ok && image.Picture.JPEG != nil {
			found = found || m.ApplyRect(image.Rect).Contains(frame.Size.Rect().Inset(0.5))
		}
		group, isGroup := item.(*draw.Group)
		return !isGroup || group.Clip.Empty() && group.Fade == 0
	})
	return found
}
