package pdf

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"io"

	"playproof/render/draw"
	"playproof/render/internal/deflate"
	"playproof/render/internal/profile"
	"playproof/render/internal/raster"
)

// packed is a picture as a PDF holds it, ready to be copied into any number of files.
type packed struct {
	size     image.Point
	channels int              // of a colour
	profile  *profile.Profile // nil for the device's colours
	palette  []byte           // nil where the samples are the colours
	colors   samples
	alphas   *samples // nil for an opaque picture
	stencil  []byte   // compressed; in place of alphas, for a press
	reduced  bool     // whether it has lost something for sharing
}

// samples are the stream of an image object, and the entries that say how to read it.
type samples struct {
	entries string
	data    stream
}

// stream is bytes of a known number, which need not be in memory.
type stream interface {
	size() int64
	copyTo(io.Writer) error
}

// pack does as little as it can: a JPEG and most PNGs stay in their files. What it has to compress goes to the spool.
func (p *picture) pack(s *spool) (*packed, error) {
	if p.shared != (image.Point{}) {
		return p.packForSharing(s)
	}
	return packWhole(p.source, s)
}

func packWhole(source *draw.Picture, s *spool) (*packed, error) {
	if source.JPEG != nil {
		return packJPEG(source)
	}
	if file := fileOf(source); file.Rows != nil {
		// Where the rows will not do, the decoder has the last word, and names the fault.
		if p, err := packRows(file, s); err == nil {
			return p, nil
		}
	}
	img, err := pixelsOf(source)
	if err != nil {
		return nil, err
	}
	return packPixels(img, s), nil
}

// fileOf is empty for a picture that has no file, or that was made from a copy of another picture.
func fileOf(source *draw.Picture) *raster.File {
	if source.File == nil || source.File.Digest != source.Digest {
		return &raster.File{}
	}
	return source.File
}

const jpegEntries = "/BitsPerComponent 8/Filter/DCTDecode"

func packJPEG(source *draw.Picture) (*packed, error) {
	data, err := source.JPEG()
	if err != nil {
		return nil, err
	}
	config, err := jpeg.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	p := &packed{
		size: image.Pt(config.Width, config.Height), channels: 3, profile: fileOf(source).Profile,
		colors: samples{jpegEntries, jpegFile{source.JPEG, len(data)}},
	}
	switch config.ColorModel {
	case color.GrayModel:
		p.channels = 1
	case color.CMYKModel:
		p.channels = 4
		p.colors.entries += "/Decode[1 0 1 0 1 0 1 0]" // JPEGs store inks inverted
	}
	return p, nil
}

type jpegFile struct {
	read   func() ([]byte, error)
	length int
}

func (j jpegFile) size() int64 { return int64(j.length) }

func (j jpegFile) copyTo(w io.Writer) error {
	data, err := j.read()
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

// rowEntries describe rows that are filtered and compressed as in a PNG file.
func rowEntries(width, colors, bits int) string {
	return fmt.Sprintf("/BitsPerComponent %d%s/DecodeParms<</Predictor 15/Columns %d/Colors %d/BitsPerComponent %[1]d>>", bits, flate, width, colors)
}

// packRows takes a PNG's rows as they are. Only those with alpha are compressed anew, since a PDF keeps that apart.
func packRows(file *raster.File, s *spool) (*packed, error) {
	rows := file.Rows
	p := &packed{
		size: image.Pt(rows.Width, rows.Height), channels: rows.Colors, profile: file.Profile, palette: rows.Palette,
		colors: samples{rowEntries(rows.Width, rows.Colors, rows.Bits), pngFile{file}},
	}
	if rows.Palette != nil {
		p.channels = 3
	}
	switch {
	case rows.Alpha:
		return p, file.ReadRows(func(stream io.Reader) error { return p.split(rows, stream, s) })
	case !file.Checked:
		return p, file.ReadRows(rows.Check)
	}
	return p, nil
}

func (p *packed) split(rows *raster.Rows, stream io.Reader, s *spool) error {
	colors, alphas := s.newStream(), s.newStream()
	packColors := deflate.Rows
	if rows.Grainy() {
		packColors = deflate.GrainyRows
	}
	colorPacker, alphaPacker := packColors(colors), deflate.Rows(alphas)
	opaque, err := rows.Split(stream, colorPacker, alphaPacker)
	p.colors.data = colors
	if !opaque {
		p.alphas = &samples{rowEntries(rows.Width, 1, rows.Bits), alphas}
	}
	return errors.Join(err, colorPacker.Close(), alphaPacker.Close(), colors.Close(), alphas.Close())
}

type pngFile struct{ *raster.File }

func (p pngFile) size() int64 { return p.Rows.Size }

func (p pngFile) copyTo(w io.Writer) error {
	return p.ReadRows(func(stream io.Reader) error {
		_, err := io.Copy(w, stream)
		return err
	})
}

func pixelsOf(source *draw.Picture) (image.Image, error) {
	img, err := source.Pixels()
	if err != nil {
		return nil, err
	}
	size := img.Bounds().Size()
	if size.X != source.Width || size.Y != source.Height || img.Bounds().Empty() {
		return nil, fmt.Errorf("a picture of %d x %d pixels was read as %d x %d", source.Width, source.Height, size.X, size.Y)
	}
	return img, nil
}

// packPixels compresses a decoded picture without loss.
func packPixels(img image.Image, s *spool) *packed {
	size := img.Bounds().Size()
	pack := func(channels deflate.Channels, count int) samples {
		data := s.newStream() // it cannot fail
		_ = deflate.Pixels(data, img, channels)
		_ = data.Close()
		return samples{rowEntries(size.X, count, 8), data}
	}
	p := &packed{size: size, channels: 3, colors: pack(deflate.RGB, 3)}
	if solid, ok := img.(interface{ Opaque() bool }); !ok || !solid.Opaque() {
		p.alphas = new(pack(deflate.Alpha, 1))
	}
	return p
}
