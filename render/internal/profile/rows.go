package profile

import (
	"bytes"
	"image"
	"image/draw"
)

// SeparateRows hands visit the inks of each row of a part of a picture, and its alphas. Both are valid only during the call.
// An *image.CMYK keeps its inks, as far as the limit allows.
func (p *Press) SeparateRows(img image.Image, part image.Rectangle, visit func(inks, alphas []byte) error) error {
	row := image.NewRGBA(image.Rect(0, 0, part.Dx(), 1))
	alphas := make([]byte, part.Dx())
	for y := part.Min.Y; y < part.Max.Y; y++ {
		if own, ok := img.(*image.CMYK); ok {
			copy(row.Pix, own.Pix[own.PixOffset(part.Min.X, y):])
			p.limitRow(row.Pix, alphas)
		} else {
			readRow(row, img, image.Pt(part.Min.X, y))
			p.separateRow(row.Pix, alphas)
		}
		if err := visit(row.Pix, alphas); err != nil {
			return err
		}
	}
	return nil
}

// readRow keeps the colours of an *image.NRGBA's clear pixels, which a reader may blend into their neighbours.
func readRow(row *image.RGBA, img image.Image, from image.Point) {
	if straight, ok := img.(*image.NRGBA); ok {
		copy(row.Pix, straight.Pix[straight.PixOffset(from.X, from.Y):])
		return
	}
	draw.Draw(row, row.Rect, img, from, draw.Src)
}

func (p *Press) limitRow(row, alphas []byte) {
	for x := range alphas {
		inks := (*Inks)(row[4*x:])
		*inks = p.Limited(*inks)
		alphas[x] = 255
	}
}

func (p *Press) separateRow(row, alphas []byte) {
	var color [3]byte
	inks := p.Separate(0, 0, 0)
	for x := range alphas {
		pixel := (*Inks)(row[4*x:])
		if next := [3]byte(pixel[:3]); next != color {
			color = next
			inks = p.Separate(color[0], color[1], color[2])
		}
		alphas[x] = pixel[3]
		*pixel = inks
	}
}

// Prints reports whether the press takes a CMYK picture's inks as they are: its profile, which may be nil, names no other press.
func (p *Press) Prints(picture *Profile) bool {
	return !p.onlyBlack && (picture == nil || bytes.Equal(picture.ICC[headerSize:], p.ICC[headerSize:]))
}
