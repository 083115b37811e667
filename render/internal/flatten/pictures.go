package flatten

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/jpeg"
	"slices"

	"playproof/render/draw"
)

// pictures keeps the latest decoded ones, since each tile of a patch and each line of text asks for a part of the same few.
type pictures struct {
	latest []decoded // the last is the latest
	opaque map[[32]byte]bool
}

type decoded struct {
	digest [32]byte
	pixels image.Image
}

func (ps *pictures) decode(picture *draw.Picture) (image.Image, error) {
	if i := slices.IndexFunc(ps.latest, func(d decoded) bool { return d.digest == picture.Digest }); i >= 0 {
		found := ps.latest[i]
		ps.latest = append(slices.Delete(ps.latest, i, i+1), found)
		return found.pixels, nil
	}
	pixels, err := picture.Pixels()
	if err != nil {
		return nil, err
	}
	ps.latest = append(ps.latest, decoded{picture.Digest, pixels})
	ps.forget()
	return pixels, nil
}

// forget drops the oldest, but keeps enough of any size for a few that lie on each other.
func (ps *pictures) forget() {
	const least, most, mostPixels = 3, 64, 12_000_000
	pixels := 0
	for i, d := range slices.Backward(ps.latest) {
		pixels += d.pixels.Bounds().Dx() * d.pixels.Bounds().Dy()
		if count := len(ps.latest) - i; count > most || count > least && pixels > mostPixels {
			ps.latest = slices.Delete(ps.latest, 0, i+1)
			return
		}
	}
}

func (ps *pictures) isOpaque(picture *draw.Picture) (bool, error) {
	file := picture.File
	hasNoAlpha := file != nil && file.Digest == picture.Digest && file.Rows != nil && !file.Rows.Alpha
	if picture.JPEG != nil || hasNoAlpha {
		return true, nil
	}
	if opaque, known := ps.opaque[picture.Digest]; known {
		return opaque, nil
	}
	pixels, err := ps.decode(picture)
	solid, ok := pixels.(interface{ Opaque() bool })
	ps.opaque[picture.Digest] = ok && solid.Opaque()
	return ps.opaque[picture.Digest], err
}

// partUnder is the pixels of a placed picture that lie under a box, and one more all round.
func partUnder(item *draw.Image, place draw.Matrix, box draw.Rect) image.Rectangle {
	whole := image.Rect(0, 0, item.Picture.Width, item.Picture.Height)
	back, ok := draw.Onto(rectOf(whole).Size(), item.Rect).Then(place).Invert()
	if !ok {
		return whole
	}
	return pixelsAround(back.ApplyRect(box).Intersect(rectOf(whole))).Inset(-1).Intersect(whole)
}

// cropped draws a part of a picture, which spares the painter scaling all of it for each tile.
func (ps *pictures) cropped(item *draw.Image, part image.Rectangle) *draw.Image {
	whole := item.Picture
	picture := &draw.Picture{Width: part.Dx(), Height: part.Dy(), Digest: sha256.Sum256(fmt.Append(whole.Digest[:], part))}
	picture.Pixels = func() (image.Image, error) {
		pixels, err := ps.decode(whole)
		if err != nil {
			return nil, err
		}
		crop := image.NewRGBA(image.Rectangle{Max: part.Size()})
		imagedraw.Draw(crop, crop.Rect, pixels, pixels.Bounds().Min.Add(part.Min), imagedraw.Src)
		return crop, nil
	}
	size := draw.Size{W: float64(whole.Width), H: float64(whole.Height)}
	return &draw.Image{Picture: picture, Rect: draw.Onto(size, item.Rect).ApplyRect(rectOf(part))}
}

// withOwnInks is a CMYK JPEG whose pixels are its inks, if those were made for this press or name none. It is nil for any other picture.
func (f *Flattener) withOwnInks(picture *draw.Picture) *draw.Picture {
	if picture.JPEG == nil || picture.File == nil || !f.press.Prints(picture.File.Profile) {
		return nil
	}
	data, err := picture.JPEG()
	if err != nil {
		return nil // it is reported when the pixels are read
	}
	if config, err := jpeg.DecodeConfig(bytes.NewReader(data)); err != nil || config.ColorModel != color.CMYKModel {
		return nil
	}
	inks := &draw.Picture{Width: picture.Width, Height: picture.Height, Digest: sha256.Sum256(fmt.Append(picture.Digest[:], "inks"))}
	inks.Pixels = func() (image.Image, error) {
		data, err := picture.JPEG()
		if err != nil {
			return nil, err
		}
		if pixels, err := jpeg.Decode(bytes.NewReader(data)); err == nil {
			return pixels, nil
		}
		return picture.Pixels() // which knows the odd kinds
	}
	return inks
}
