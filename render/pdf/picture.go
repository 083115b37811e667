package pdf

import (
	"fmt"
	"image"
	"strconv"

	"playproof/render/draw"
	"playproof/render/internal/deflate"
	"playproof/render/internal/profile"
)

// picture is an image object. fpdf would hold three copies of each until the end, so the finishing pass writes them.
type picture struct {
	resource
	source *draw.Picture
	shared image.Point // the pixels that it keeps in a PDF for sharing; zero in any other
}

func (c *content) image(item *draw.Image) {
	r := item.Rect
	m := draw.Matrix{A: r.W, D: r.H, E: r.X, F: r.Bottom()}
	if c.flattens(m) {
		return
	}
	defer c.restore(c.save())
	c.setOpacity(255)
	c.transform(m)
	c.name(&c.picture(item.Picture).resource, " Do ")
}

func (d *document) picture(source *draw.Picture) *picture {
	p := d.byDigest[source.Digest]
	if p == nil {
		p = &picture{resource: resource{kind: xObject, name: "/I" + strconv.Itoa(len(d.pictures))}, source: source}
		d.byDigest[source.Digest] = p
		d.pictures = append(d.pictures, p)
	}
	return p
}

// writePictures writes each picture as soon as it is packed, and stops at the first failure.
func (d *document) writePictures(f *file) error {
	profiles := map[*profile.Profile]int{}
	for i, p := range d.pictures {
		packed, err := d.pack(d.pictures[i:])
		if err == nil {
			err = packed.write(f, p.number, profiles)
		}
		if f.failed() {
			return f.err
		}
		if err != nil {
			return fmt.Errorf("cannot read a picture: %w", err)
		}
	}
	return nil
}

// write gives the picture its number, and its mask and profile new ones. profiles are those that the file already has.
func (p *packed) write(f *file, number int, profiles map[*profile.Profile]int) error {
	size := fmt.Sprintf("/Subtype/Image/Width %d/Height %d", p.size.X, p.size.Y)
	entries := size + "/ColorSpace" + p.colorSpace(f, profiles) + p.colors.entries
	if p.alphas != nil {
		mask := f.reserve()
		if err := f.stream(mask, size+"/ColorSpace/DeviceGray"+p.alphas.entries, p.alphas.data); err != nil {
			return err
		}
		entries += "/SMask " + ref(mask)
	}
	if p.stencil != nil {
		mask := f.reserve()
		f.object(mask, size+"/ImageMask true/BitsPerComponent 1"+flate, p.stencil)
		entries += "/Mask " + ref(mask)
	}
	return f.stream(number, entries, p.colors.data)
}

var deviceSpaces = map[int]string{1: "/DeviceGray", 3: "/DeviceRGB", 4: "/DeviceCMYK"}

func (p *packed) colorSpace(f *file, profiles map[*profile.Profile]int) string {
	space := deviceSpaces[p.channels]
	if p.profile != nil {
		if profiles[p.profile] == 0 {
			profiles[p.profile] = f.reserve()
			f.object(profiles[p.profile], fmt.Sprintf("/N %d/Alternate%s%s", p.channels, space, flate), deflate.Bytes(p.profile.ICC))
		}
		space = "[/ICCBased " + ref(profiles[p.profile]) + "]"
	}
	if p.palette != nil {
		space = fmt.Sprintf("[/Indexed%s %d<%x>]", space, len(p.palette)/3-1, p.palette)
	}
	return space
}
