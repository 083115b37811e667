package pdf

import (
	"context"
	"errors"

	"playproof/render/draw"
	"playproof/render/internal/deflate"
	"playproof/render/internal/profile"
)

// packInks packs a flattened page's picture in a press's inks. It loses nothing, since a JPEG could go over the ink limit.
func packInks(ctx context.Context, source *draw.Picture, press *profile.Press) (*packed, error) {
	const upFilter = 2
	img, err := pixelsOf(source)
	if err != nil {
		return nil, err
	}
	size := img.Bounds().Size()
	colors := &spooled{}
	packer := deflate.Rows(colors)
	above, line := make([]byte, 4*size.X), make([]byte, 1+4*size.X)
	line[0] = upFilter
	var stencil stencil
	err = press.SeparateRows(img, img.Bounds(), func(inks, alphas []byte) error {
		for i, ink := range inks {
			line[1+i] = ink - above[i]
		}
		copy(above, inks)
		stencil.add(alphas)
		_, _ = packer.Write(line) // a spool cannot fail
		return ctx.Err()
	})
	p := &packed{size: size, channels: 4, colors: samples{rowEntries(size.X, 4, 8), colors}}
	if stencil.hides {
		p.stencil = deflate.Bytes(stencil.rows)
	}
	return p, errors.Join(err, packer.Close(), colors.Close())
}

// stencil has a bit for each pixel, set where it is clear. That is no transparency, but a cut.
type stencil struct {
	rows  []byte
	hides bool
}

func (s *stencil) add(alphas []byte) {
	start := len(s.rows)
	s.rows = append(s.rows, make([]byte, (len(alphas)+7)/8)...)
	for x, alpha := range alphas {
		if alpha == 0 {
			s.rows[start+x/8] |= 0x80 >> (x % 8)
			s.hides = true
		}
	}
}
