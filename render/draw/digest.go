package draw

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math"
	"sync"
)

// Digester tells drawings apart by what they show. Its zero value is ready, and safe for concurrent use.
// Manifests keep its results, so a change here makes every piece of every stored game look changed.
type Digester struct{ known sync.Map }

type digest [12]byte

// Frames is a short hash of the frames, any of which may be nil.
func (d *Digester) Frames(frames ...*Frame) string {
	w := d.writer()
	defer writers.Put(w)
	for _, f := range frames {
		w.tag('F')
		if f != nil {
			w.frame(f)
		}
	}
	return w.hex()
}

// Pages is a short hash of the pages.
func (d *Digester) Pages(pages []Page) string {
	frames := make([]*Frame, len(pages))
	for i, page := range pages {
		frames[i] = &Frame{Size: page.Size, Items: page.Items}
	}
	return d.Frames(frames...)
}

type digestWriter struct {
	d   *Digester
	buf []byte
}

// writers are used again for the sake of their buffers.
var writers = sync.Pool{New: func() any { return &digestWriter{} }}

func (d *Digester) writer() *digestWriter {
	w := writers.Get().(*digestWriter)
	w.d = d
	w.buf = w.buf[:0]
	return w
}

func (w *digestWriter) sum() digest {
	sum := sha256.Sum256(w.buf)
	return digest(sum[:])
}

func (w *digestWriter) hex() string {
	sum := w.sum()
	return hex.EncodeToString(sum[:])
}

func (w *digestWriter) tag(b ...byte) { w.buf = append(w.buf, b...) }

// numbers rounds, so that processors which differ in the last bit agree. The odd offset keeps
// round typed values off the boundaries.
func (w *digestWriter) numbers(numbers ...float64) {
	for _, n := range numbers {
		w.buf = binary.AppendVarint(w.buf, int64(math.Floor(n*4096+0.4371)))
	}
}

func (w *digestWriter) flag(b bool) {
	if b {
		w.tag('!')
	}
}

// shared writes the digest of something that many drawings use, working it out once.
func (w *digestWriter) shared(key any, write func(*digestWriter)) {
	sum, ok := w.d.known.Load(key)
	if !ok {
		inner := w.d.writer()
		write(inner)
		sum, _ = w.d.known.LoadOrStore(key, inner.sum())
		writers.Put(inner)
	}
	bytes := sum.(digest)
	w.tag(bytes[:]...)
}

func (w *digestWriter) frame(f *Frame) {
	w.numbers(f.Size.W, f.Size.H)
	w.items(f.Items)
}

func (w *digestWriter) matrix(m Matrix) { w.numbers(m.A*64, m.B*64, m.C*64, m.D*64, m.E, m.F) }

func (w *digestWriter) path(p Path) {
	for verb, points := range p.Steps {
		w.tag(byte(verb))
		for _, point := range points {
			w.numbers(point.X, point.Y)
		}
	}
}

func (w *digestWriter) paint(paint Paint) {
	switch p := paint.(type) {
	case Color:
		w.tag('c', p.R, p.G, p.B, p.A)
	case *Gradient:
		w.tag('g')
		w.flag(p.Radial)
		w.numbers(p.From.X, p.From.Y, p.To.X, p.To.Y, p.FromRadius, p.ToRadius)
		w.matrix(p.Transform)
		for _, stop := range p.Stops {
			w.numbers(stop.Offset)
			w.paint(stop.Color)
		}
	}
}

func (w *digestWriter) items(items []Item) {
	for _, item := range items {
		switch item := item.(type) {
		case *Shape:
			w.shape(item)
		case *Text:
			w.tag('T')
			w.numbers(item.At.X, item.At.Y, item.Size)
			w.paint(item.Color)
			for _, run := range item.Runs {
				w.shared(run, func(w *digestWriter) { w.run(run) })
			}
		case *Image:
			w.tag('I')
			w.tag(item.Picture.Digest[:]...)
			w.numbers(item.Rect.X, item.Rect.Y, item.Rect.W, item.Rect.H)
		case *Use:
			w.tag('U')
			w.matrix(item.Transform)
			w.shared(item.Frame, func(w *digestWriter) { w.frame(item.Frame) })
		case *Group:
			w.group(item)
		}
	}
}

func (w *digestWriter) group(g *Group) {
	if g.Tag != nil {
		w.items(g.Items)
		return
	}
	if g.Clip.Empty() && len(g.Items) == 0 {
		return
	}
	w.tag('(')
	w.matrix(g.Transform)
	w.path(g.Clip)
	w.flag(g.ClipEvenOdd)
	w.numbers(g.Fade)
	w.items(g.Items)
	w.tag(')')
}

func (w *digestWriter) shape(s *Shape) {
	w.tag('S')
	w.path(s.Path)
	w.paint(s.Fill)
	w.flag(s.EvenOdd)
	if k := s.Stroke; k != nil {
		w.tag('s', byte(k.Cap), byte(k.Join))
		w.paint(k.Paint)
		w.numbers(k.Width, k.Miter(), k.DashOffset)
		w.numbers(k.Dash...)
	}
}

func (w *digestWriter) run(run *Run) {
	type glyphOf struct {
		font Font
		id   uint32
	}
	for _, g := range run.Glyphs {
		w.numbers(float64(g.Advance), float64(g.DX), float64(g.DY))
		w.shared(glyphOf{run.Font, g.ID}, func(w *digestWriter) { w.path(run.Font.Outline(g.ID)) })
	}
}
