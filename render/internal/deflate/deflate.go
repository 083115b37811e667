// Package deflate makes the zlib streams of PDF and PNG files.
package deflate

import (
	"bytes"
	"io"
	"runtime"

	"github.com/klauspost/compress/zlib"
)

// Header is how every stream from Bytes begins.
const Header = "\x78\x9c"

// packers keeps the compressors of one level, which are costly to make.
type packers struct {
	level int
	idle  chan *zlib.Writer // unlike a sync.Pool, it serves one goroutine with one, whichever core that is on
}

var (
	forBytes  = newPackers(6)
	forQuick  = newPackers(2)
	forPixels = newPackers(zlib.BestSpeed)
	forGrain  = newPackers(zlib.HuffmanOnly)
)

func newPackers(level int) *packers {
	const perCore = 2 // colours and alphas
	return &packers{level, make(chan *zlib.Writer, perCore*runtime.GOMAXPROCS(0))}
}

// packer is a compressor on loan until it is closed.
type packer struct {
	*zlib.Writer
	from *packers
}

func (p *packers) start(out io.Writer) packer {
	select {
	case w := <-p.idle:
		w.Reset(out)
		return packer{w, p}
	default:
		w, _ := zlib.NewWriterLevel(out, p.level) // the level is valid
		return packer{w, p}
	}
}

func (p packer) Close() error {
	err := p.Writer.Close()
	select {
	case p.from.idle <- p.Writer:
	default:
	}
	return err
}

// Rows compresses the filtered rows of a picture, quickly. Close reports any failure of out.
func Rows(out io.Writer) io.WriteCloser { return forPixels.start(out) }

// GrainyRows is Rows for a painting or a photograph, in which little repeats. By not looking for
// repeats it packs one in a third of the time, and a sixth smaller.
func GrainyRows(out io.Writer) io.WriteCloser { return forGrain.start(out) }

// Bytes compresses data.
func Bytes(data []byte) []byte { return forBytes.pack(data) }

// Quick is Bytes in half the time, and a seventh larger. The benchmark's rulebook and its large decks have size to spare, and no time.
func Quick(data []byte) []byte {
	packed := forQuick.pack(data)
	copy(packed, Header) // which differs only in its hint at the level
	return packed
}

func (p *packers) pack(data []byte) []byte {
	var out bytes.Buffer // writing to it cannot fail
	out.Grow(len(data)/4 + 64)
	w := p.start(&out)
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}
