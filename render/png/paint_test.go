package png_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"sync"
	"testing"

	"pgregory.net/rapid"

	_ "playproof/internal/dev/seeded"
	"playproof/internal/dev/testkit"
	"playproof/render/draw"
	"playproof/render/internal/sample"
	"playproof/render/png"
)

func paint(t testing.TB, p *png.Painter, page draw.Page, zoom float64) *image.RGBA {
	t.Helper()
	img, err := p.Paint(page.Items, page.Size.Rect(), int(page.Size.W*zoom), int(page.Size.H*zoom), draw.White)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func TestScenes(t *testing.T) {
	testkit.MatchPicture(t, "scenes", paint(t, png.NewPainter(), sample.Sheet(sample.Scenes()), 2))
}

func TestEarlierWorkChangesNothing(t *testing.T) {
	sheet := sample.Sheet(sample.Scenes())
	want := paint(t, png.NewPainter(), sheet, 1)
	shared := png.NewPainter()
	var all sync.WaitGroup
	for _, shift := range []float64{0.1, 0.3, 7} {
		all.Go(func() {
			moved := sheet.Size.Rect()
			moved.X = shift
			_, err := shared.Paint(sheet.Items, moved, want.Rect.Dx(), want.Rect.Dy(), draw.Color{})
			got, again := shared.Paint(sheet.Items, sheet.Size.Rect(), want.Rect.Dx(), want.Rect.Dy(), draw.White)
			if err = errors.Join(err, again); err != nil || !bytes.Equal(got.Pix, want.Pix) {
				t.Errorf("a used painter gave another picture (error %v)", err)
			}
		})
	}
	all.Wait()
}

func TestAViewIsAPartOfTheWhole(t *testing.T) {
	sheet, p := sample.Sheet(sample.Scenes()), png.NewPainter()
	whole := paint(t, p, sheet, 1)
	rapid.Check(t, func(t *rapid.T) {
		const side = 50
		x, y := rapid.IntRange(0, whole.Rect.Dx()-side).Draw(t, "x"), rapid.IntRange(0, whole.Rect.Dy()-side).Draw(t, "y")
		part, err := p.Paint(sheet.Items, draw.Rect{X: float64(x), Y: float64(y), W: side, H: side}, side, side, draw.White)
		if err != nil {
			t.Fatal(err)
		}
		if diff, where := testkit.Difference(part, whole.SubImage(image.Rect(x, y, x+side, y+side)), 2); diff > 12 {
			t.Fatalf("differs by %d at %v", diff, where)
		}
	})
}

// A gap in a stroke's outline would show as a streak across its rows.
func TestStrokesPaintNothingFarFromTheirPath(t *testing.T) {
	p := png.NewPainter()
	rapid.Check(t, func(t *rapid.T) {
		point := rapid.Custom(func(t *rapid.T) draw.Point {
			return draw.Point{X: float64(rapid.IntRange(0, 500).Draw(t, "x")) / 10, Y: float64(rapid.IntRange(0, 2000).Draw(t, "y")) / 10}
		})
		var path draw.Path
		path.MoveTo(point.Draw(t, "start"))
		for _, verb := range rapid.SliceOfN(rapid.IntRange(0, 3), 1, 6).Draw(t, "verbs") {
			switch draw.Verb(verb) {
			case draw.Curve:
				path.CurveTo(point.Draw(t, "a"), point.Draw(t, "b"), point.Draw(t, "to"))
			case draw.Close:
				path.Close()
			default:
				path.LineTo(point.Draw(t, "to"))
			}
		}
		path.Append(draw.Polyline(draw.Point{X: 190}, draw.Point{X: 190, Y: 200}))
		shape := &draw.Shape{Path: path, Stroke: &draw.Stroke{
			Paint: draw.Black, Width: rapid.Float64Range(0.1, 10).Draw(t, "width"),
			Cap: draw.Cap(rapid.IntRange(0, 2).Draw(t, "cap")), Join: draw.Join(rapid.IntRange(0, 2).Draw(t, "join")),
			Dash: rapid.SliceOfN(rapid.SampledFrom([]float64{0, 1, 5, 12.3}), 0, 3).Draw(t, "dash"), DashOffset: float64(rapid.IntRange(-9, 9).Draw(t, "offset")),
		}}
		img, err := p.Paint([]draw.Item{shape}, draw.Rect{W: 200, H: 200}, 200, 200, draw.Color{})
		if err != nil {
			t.Fatal(err)
		}
		for y := range 200 {
			if c := img.RGBAAt(130, y); c.A > 0 {
				t.Fatalf("row %d has a streak of %v", y, c)
			}
		}
	})
}

func TestShapesFarLargerThanTheView(t *testing.T) {
	const far = 1e8
	page := draw.Page{Size: draw.Size{W: 20, H: 20}, Items: []draw.Item{
		draw.Fill(draw.Polygon(draw.Point{X: -far, Y: -far}, draw.Point{X: far, Y: far}, draw.Point{X: far, Y: -far}), draw.Black),
		&draw.Image{Rect: draw.Rect{X: 30, W: 5, H: 5}, Picture: &draw.Picture{}}, // outside, so never decoded
	}}
	img := paint(t, png.NewPainter(), page, 1)
	if above, below := img.RGBAAt(12, 8), img.RGBAAt(8, 12); above != (color.RGBA{A: 255}) || below != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("got %v above the diagonal and %v below", above, below)
	}
}

func TestImpossibleSizesAreRefused(t *testing.T) {
	for _, size := range []image.Point{{0, 5}, {5, -1}, {60000, 60000}} {
		if _, err := png.NewPainter().Paint(nil, draw.Rect{W: 1, H: 1}, size.X, size.Y, draw.White); err == nil {
			t.Errorf("painted %v pixels", size)
		}
	}
	if _, err := png.NewPainter().Paint(nil, draw.Rect{}, 5, 5, draw.White); err == nil {
		t.Error("painted an empty view")
	}
}
