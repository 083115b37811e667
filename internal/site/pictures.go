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
	ending, ground := ".png", draw.Color{}
	if photo := photograph(frame); photo != nil {
		ending, ground = ".jpg", draw.White
		if _, alone := frame.Items[0].(*draw.Image); alone && len(frame.Items) == 1 { // more pixels than it has would add nothing
			scale = min(scale, float64(max(photo.Width, photo.Height))/max(view.W, view.H))
		}
	}
	p := picture{width: int(math.Ceil(view.W * scale)), height: int(math.Ceil(view.H * scale))}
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

// photograph is the JPEG that fills a frame, or nil. Such a frame has no clear parts, and would be huge as a PNG.
func photograph(frame *draw.Frame) (found *draw.Picture) {
	draw.Walk(frame.Items, draw.Identity, func(item draw.Item, m draw.Matrix) bool {
		image, isImage := item.(*draw.Image)
		if isImage && image.Picture.JPEG != nil && m.ApplyRect(image.Rect).Contains(frame.Size.Rect().Inset(0.5)) {
			found = image.Picture
		}
		group, isGroup := item.(*draw.Group)
		return !isGroup || group.Clip.Empty() && group.Fade == 0
	})
	return found
}
