package pdf_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"playproof/internal/dev/testkit"
	"playproof/render/draw"
	"playproof/render/internal/sample"
	"playproof/render/pdf"
	"playproof/render/png"
)

var (
	small = draw.Size{W: 200, H: 100}
	spot  = draw.Rect{X: 10, Y: 20, W: 30, H: 40}
)

func encode(t testing.TB, info pdf.Info, pages ...draw.Page) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := pdf.Write(&out, info, pages); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func write(t *testing.T, info pdf.Info, pages ...draw.Page) testkit.PDF {
	t.Helper()
	file := testkit.SavePDF(t, encode(t, info, pages...))
	file.Check(t)
	return file
}

func pageOf(items ...draw.Item) draw.Page { return draw.Page{Size: small, Items: items} }

// wantAll looks for each of some phrases, whatever the spacing.
func wantAll(t *testing.T, got string, phrases ...string) {
	t.Helper()
	got = strings.Join(strings.Fields(got), " ")
	for _, phrase := range phrases {
		if !strings.Contains(got, phrase) {
			t.Errorf("no %q in %s", phrase, got)
		}
	}
}

// objects is the file as qpdf understands it.
func objects(t *testing.T, file testkit.PDF) string {
	return testkit.Run(t, "qpdf", "--json", "--json-key=qpdf", string(file))
}

func TestInfo(t *testing.T) {
	const title = `Würfel 🎲 čĨ :) \ /CreationDate >> endobj`
	file := write(t, pdf.Info{Title: title, Language: "he_IL)", RTL: true, Duplex: pdf.ShortEdge}, pageOf())
	wantAll(t, testkit.Run(t, "pdfinfo", "-enc", "UTF-8", string(file)), "Title: "+title+" Producer: Playproof")
	all := objects(t, file)
	wantAll(t, all, `"/Lang": "u:he-IL"`, `"/PrintScaling": "/None"`, `"/Direction": "/R2L"`, `"/Duplex": "/DuplexFlipShortEdge"`)
	if strings.Contains(all, `Date"`) {
		t.Errorf("the file has a date: %s", all)
	}
}

func TestPageSizesAndBoxes(t *testing.T) {
	file := write(t, pdf.Info{}, draw.Page{Size: small, Trim: spot, Bleed: spot.Inset(-5)}, draw.Page{Size: draw.Size{W: 50, H: 300}}, pageOf())
	wantAll(t, testkit.Run(t, "pdfinfo", "-box", "-l", "3", string(file)),
		"1 TrimBox: 10.00 40.00 40.00 80.00", "1 BleedBox: 5.00 35.00 45.00 85.00", "2 size: 50 x 300", "2 TrimBox: 0.00 0.00 50.00 300.00", "3 size: 200 x 100")
}

func TestALongDocumentIsDrawnAsAShortOne(t *testing.T) {
	page := pageOf(draw.Fill(spot.Path(), draw.Black))
	short, long := write(t, pdf.Info{}, page), write(t, pdf.Info{}, slices.Repeat([]draw.Page{page}, 100)...)
	if !reflect.DeepEqual(long.Picture(t, 100, 30), short.Picture(t, 1, 30)) {
		t.Error("the last of 100 pages differs from the same page alone")
	}
}

type bookmark struct {
	Title string
	Dest  []any
	Kids  []bookmark
}

func TestBookmarks(t *testing.T) {
	file := write(t, pdf.Info{},
		draw.Page{Size: small, Anchors: []draw.Anchor{{Title: "deep 🎲", Level: 2, Y: 10}, {Title: "a)", Y: 20}, {Name: "untitled"}, {Title: "b", Level: 3, Y: 30}}},
		draw.Page{Size: draw.Size{W: 200, H: 500}, Anchors: []draw.Anchor{{Title: "c", Level: 3}, {Title: "d", Level: 1, Y: 40}, {Title: "e", Level: 2}}})
	var got struct{ Outlines []bookmark }
	if err := json.Unmarshal([]byte(testkit.Run(t, "qpdf", "--json", "--json-key=outlines", string(file))), &got); err != nil {
		t.Fatal(err)
	}
	const want = "[{deep 🎲 [3 0 R /XYZ 0 90 <nil>] []} {a) [3 0 R /XYZ 0 80 <nil>] [{b [3 0 R /XYZ 0 70 <nil>] []} {c [5 0 R /XYZ 0 500 <nil>] []} " +
		"{d [5 0 R /XYZ 0 460 <nil>] [{e [5 0 R /XYZ 0 500 <nil>] []}]}]}]"
	if fmt.Sprint(got.Outlines) != want {
		t.Errorf("got  %v\nwant %s", got.Outlines, want)
	}
}

func TestLinks(t *testing.T) {
	link := func(target string) *draw.Link { return &draw.Link{Rect: spot, Target: target} }
	all := objects(t, write(t, pdf.Info{}, pageOf(
		draw.Moved(draw.Scale(2, 1), draw.Moved(draw.Translate(5, 10), link("https://example.com/ä b)>>"))),
		&draw.Group{Transform: draw.Identity, Fade: 0.5, Clip: draw.Rect{W: 20, H: 100}.Path(), Items: []draw.Item{link("#end")}},
		draw.Moved(draw.Translate(500, 0), link("https://example.com/outside")), link("#nowhere"),
	), draw.Page{Size: draw.Size{W: 200, H: 500}, Anchors: []draw.Anchor{{Name: "end", Y: 50}}}))
	wantAll(t, all, `"u:https://example.com/%C3%A4%20b)>>"`, `"/Rect": [ 30.00, 70.00, 90.00, 30.00 ]`,
		`"/Dest": [ "5 0 R", "/XYZ", 0, 450.00, null ]`, `"/Rect": [ 10.00, 80.00, 20.00, 40.00 ]`)
	if n := strings.Count(all, `"/Link"`); n != 2 {
		t.Errorf("%d links, want 2", n)
	}
}

func TestSharedPartsAreStoredOnce(t *testing.T) {
	photo := sample.Photo(64, 48)
	photo.Pixels = nil // a JPEG is not even decoded
	often := &draw.Frame{Size: small, Items: []draw.Item{&draw.Image{Picture: photo, Rect: spot}}}
	once := &draw.Frame{Size: small, Items: []draw.Item{often.In(spot), &draw.Image{Picture: sample.Photo(64, 48), Rect: spot}}}
	clear := func() draw.Item { return &draw.Image{Picture: sample.Picture(8, 8, 0), Rect: spot} }
	file := write(t, pdf.Info{}, pageOf(often.In(spot), clear()), pageOf(once.In(spot), clear()))
	all := objects(t, file)
	for key, want := range map[string]int{`"/Form"`: 1, `"/Image"`: 3, `"/SMask"`: 1} {
		if got := strings.Count(all, key); got != want {
			t.Errorf("%d of %s, want %d", got, key, want)
		}
	}
	original, _ := photo.JPEG()
	if data, _ := os.ReadFile(string(file)); bytes.Count(data, original) != 1 {
		t.Error("the JPEG is not in the file exactly once, as it was")
	}
}

func TestPicturesAreWrittenAsTheyAreDecoded(t *testing.T) {
	var out bytes.Buffer
	var written []int
	var items []draw.Item
	for i := range 4 {
		items = append(items, &draw.Image{Rect: spot, Picture: &draw.Picture{Width: 200, Height: 200, Digest: [32]byte{byte(i)}, Pixels: func() (image.Image, error) {
			written = append(written, out.Len())
			noise := image.NewNRGBA(image.Rect(0, 0, 200, 200))
			_, err := rand.NewChaCha8([32]byte{}).Read(noise.Pix)
			return noise, err
		}}})
	}
	if err := pdf.Write(&out, pdf.Info{}, []draw.Page{pageOf(items...), pageOf(items...)}); err != nil {
		t.Fatal(err)
	}
	if len(written) != 4 || len(slices.Compact(written)) != 4 {
		t.Errorf("four pictures were decoded after %v bytes", written)
	}
}

func TestSameBytesEveryTime(t *testing.T) {
	build := func() []byte {
		page := sample.Sheet(sample.Scenes())
		page.Trim, page.Bleed = spot, spot
		for i := range 6 {
			page.Items = append(page.Items, &draw.Image{Picture: sample.Picture(8, 8+i, 255), Rect: spot})
		}
		return encode(t, pdf.Info{Title: "Same"}, append(sample.Deck(9), page)...)
	}
	first := build()
	for range 5 {
		if !bytes.Equal(build(), first) {
			t.Fatal("two files from one input differ")
		}
	}
}

func TestSameBytesWhereProcessorsDifferInTheLastBits(t *testing.T) {
	build := func(off float64) []byte {
		group := func(m draw.Matrix) draw.Item {
			halves := draw.Rect{X: 6.175 + off, Y: 5.545 + off, W: 10, H: 10}
			return &draw.Group{Transform: m, Items: []draw.Item{draw.Fill(halves.Path(), draw.Black)}}
		}
		return encode(t, pdf.Info{}, pageOf(
			group(draw.Matrix{A: 1 + off, D: 1 + off, E: off}),
			group(draw.Matrix{A: 1 + off, D: 1 + off, E: 0.475 + off}),
			group(draw.Matrix{A: 2 + off, D: 2 + off})))
	}
	for _, off := range []float64{-1e-13, 1e-13} {
		if !bytes.Equal(build(off), build(0)) {
			t.Errorf("a difference of %g shows in the file", off)
		}
	}
}

func TestBadNumbersAreRefusedByBothBackEnds(t *testing.T) {
	for _, bad := range []float64{math.NaN(), math.Inf(1), math.Inf(-1)} {
		shape := draw.Fill(spot.Path(), draw.Black)
		stroked := func(s draw.Stroke) draw.Item {
			s.Paint = draw.Black
			return &draw.Shape{Path: spot.Path(), Stroke: &s}
		}
		for name, item := range map[string]draw.Item{
			"point":     draw.Fill(draw.Circle(draw.Point{X: bad}, 5), draw.Black),
			"width":     stroked(draw.Stroke{Width: bad}),
			"offset":    stroked(draw.Stroke{Width: 1, Dash: []float64{1}, DashOffset: bad}),
			"transform": draw.Moved(draw.Translate(bad, 0), shape),
			"clip":      draw.Clipped(draw.Rect{W: bad, H: 5}.Path(), shape),
			"fade":      &draw.Group{Transform: draw.Identity, Fade: bad, Items: []draw.Item{shape}},
			"gradient":  draw.Fill(spot.Path(), &draw.Gradient{To: draw.Point{X: bad}, Transform: draw.Identity, Stops: make([]draw.Stop, 2)}),
			"text":      &draw.Text{Size: bad, Color: draw.Black},
			"picture":   &draw.Image{Picture: sample.Photo(8, 8), Rect: draw.Rect{W: bad, H: 5}},
			"use":       &draw.Use{Frame: &draw.Frame{Items: []draw.Item{shape}}, Transform: draw.Scale(1, bad)},
		} {
			var out bytes.Buffer
			if err := pdf.Write(&out, pdf.Info{}, []draw.Page{pageOf(), pageOf(item)}); err == nil || !strings.HasPrefix(err.Error(), "page 2: ") || out.Len() > 0 {
				t.Errorf("%s of %v: wrote %d bytes with error %v", name, bad, out.Len(), err)
			}
			if _, err := png.NewPainter().Paint([]draw.Item{item}, small.Rect(), 200, 100, draw.White); err == nil {
				t.Errorf("%s of %v was painted", name, bad)
			}
		}
	}
}

var errBroken = errors.New("broken")

type brokenWriter struct{}

func (brokenWriter) Write([]byte) (int, error) { return 0, errBroken }

func TestFailuresAreReported(t *testing.T) {
	unreadable := &draw.Picture{Width: 1, Height: 1, Pixels: func() (image.Image, error) { return nil, errBroken }}
	if err := pdf.Write(io.Discard, pdf.Info{}, []draw.Page{pageOf(&draw.Image{Picture: unreadable, Rect: spot})}); !errors.Is(err, errBroken) {
		t.Errorf("an unreadable picture gave %v", err)
	}
	if err := pdf.Write(brokenWriter{}, pdf.Info{}, []draw.Page{pageOf()}); !errors.Is(err, errBroken) {
		t.Errorf("a failed write gave %v", err)
	}
	for _, pages := range [][]draw.Page{nil, {{}}, {{Size: draw.Size{W: math.NaN(), H: 5}}}} {
		if pdf.Write(io.Discard, pdf.Info{}, pages) == nil {
			t.Errorf("wrote %v", pages)
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	for _, job := range []struct {
		name  string
		pages func(int) []draw.Page
		count int
	}{{"cards", sample.Deck, 108}, {"cards", sample.Deck, 10800}, {"pages", sample.Book, 13}} {
		b.Run(fmt.Sprint(job.count, job.name), func(b *testing.B) {
			pages := job.pages(job.count)
			var size int
			b.ReportAllocs()
			for b.Loop() {
				size = len(encode(b, pdf.Info{}, pages...))
			}
			b.ReportMetric(float64(size)/1000, "kB")
		})
	}
}
