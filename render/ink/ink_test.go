package ink

import (
	"image"
	"image/color"
	"math"
	"sync"
	"testing"

	"golang.org/x/text/language"
	"pgregory.net/rapid"

	_ "playproof/internal/dev/seeded"
	"playproof/internal/dev/testkit"
	"playproof/render/draw"
	"playproof/render/png"
	"playproof/render/text"
)

var (
	card   = draw.Size{W: 63 * mm, H: 88 * mm}
	navy   = draw.RGB(0x14284b)
	red    = draw.RGB(0xc8281e)
	gold   = draw.RGB(0xf0c030)
	setter = text.Builtin().Setter(language.English)
)

func box(x, y, w, h float64) draw.Rect { return draw.Rect{X: x * mm, Y: y * mm, W: w * mm, H: h * mm} }

func words(s string, size float64, c draw.Color, x, y float64) draw.Item {
	return setter.Set(text.Plain(s), text.Style{Size: size, Color: c, Marks: text.Bold}, 50*mm).Draw(draw.Point{X: x * mm, Y: y * mm})
}

func picture(at func(x, y int) color.NRGBA) *draw.Picture {
	pixels := image.NewNRGBA(image.Rect(0, 0, 32, 32))
	for i := range 32 * 32 {
		pixels.SetNRGBA(i%32, i/32, at(i%32, i/32))
	}
	return &draw.Picture{Width: 32, Height: 32, Digest: [32]byte(pixels.Pix[2048:]), Pixels: func() (image.Image, error) { return pixels, nil }}
}

func samples() []*draw.Frame {
	bleed := card.Rect().Inset(-2 * mm)
	eye := &draw.Frame{Size: draw.Size{W: 24, H: 24}, Items: []draw.Item{
		draw.Fill(draw.Rect{Y: 4, W: 24, H: 16}.Ellipse(), draw.White), draw.Fill(draw.Circle(draw.Point{X: 12, Y: 12}, 5), navy),
	}}
	photo := picture(func(x, y int) color.NRGBA { return color.NRGBA{uint8(4 * x), uint8(3 * y), uint8(60 + x*y%50), 255} })
	cross := picture(func(x, y int) color.NRGBA {
		if x/8 == 2 || y/8 == 2 {
			return color.NRGBA{255, 255, 255, 255}
		}
		return color.NRGBA{}
	})
	sunset := &draw.Gradient{To: draw.Point{Y: card.H}, Transform: draw.Identity, Stops: []draw.Stop{{Color: red}, {Offset: 1, Color: navy}}}
	return []*draw.Frame{
		{Size: card, Items: []draw.Item{
			draw.Fill(bleed.Path(), navy), draw.Fill(box(4, 4, 55, 10).Rounded(2*mm), red), words("Harbour", 13, draw.White, 6, 6),
			draw.Fill(box(50, 5, 8, 8).Ellipse(), draw.White), words("3", 12, draw.Black, 52.8, 6.4),
			eye.In(box(17, 16, 28, 28)), eye.In(box(5, 44, 6, 6)), draw.Fill(box(14, 45, 4, 4).Hexagon(), gold), &draw.Image{Picture: cross, Rect: box(21, 44, 6, 6)},
			words("Rare", 10, gold, 46, 45), draw.Fill(box(4, 53, 55, 31).Rounded(2*mm), draw.RGB(0xf4ead0)), words("Draw two cards.", 10, navy, 6, 56),
		}},
		{Size: card, Items: []draw.Item{
			&draw.Image{Picture: photo, Rect: bleed}, words("Night watch", 14, draw.White, 6, 6),
			draw.Fill(box(4, 53, 55, 31).Path(), draw.Color{A: 160}), words("Skip a turn.", 10, draw.White, 6, 56), draw.Fill(box(6, 76, 5, 5).Ellipse(), red),
		}},
		{Size: card, Items: []draw.Item{
			draw.Fill(bleed.Path(), sunset), draw.Outline(card.Rect().Inset(4*mm).Rounded(3*mm), draw.White, 0.5*mm),
			draw.Fill(box(10, 10, 8, 8).Ellipse(), draw.Color{A: 40}), words("Events", 24, draw.White, 17, 38),
			draw.Outline(draw.Polyline(draw.Point{X: 10 * mm, Y: 70 * mm}, draw.Point{X: 53 * mm, Y: 70 * mm}), draw.Black, 8*mm), words("Broad Street", 9, draw.White, 20, 68),
		}},
	}
}

func paint(t *testing.T, items []draw.Item, view draw.Rect) *image.RGBA {
	t.Helper()
	img, err := png.NewPainter().Paint(items, view, int(view.W*0.8), int(view.H*0.8), draw.White)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func TestPicture(t *testing.T) {
	var items []draw.Item
	for ink := range Gray + 1 {
		for i, face := range samples() {
			at := draw.Translate(float64(i)*card.W, float64(ink)*card.H)
			items = append(items, &draw.Group{Transform: at, Clip: card.Rect().Path(), Items: New(ink).Frame(face).Items})
		}
	}
	testkit.MatchPicture(t, "inks", paint(t, items, draw.Rect{W: 3 * card.W, H: 3 * card.H}))
}

func TestLowTakesUnderAQuarterOfTheInk(t *testing.T) {
	used := func(face *draw.Frame) (sum int) {
		for _, v := range paint(t, face.Items, card.Rect()).Pix {
			sum += 255 - int(v)
		}
		return sum
	}
	for i, face := range samples() {
		if full, low := used(face), used(New(Low).Frame(face)); 4*low > full {
			t.Errorf("sample %d takes %d%% of the ink", i, 100*low/full)
		}
	}
}

func TestGrayLeavesNoColour(t *testing.T) {
	for i, face := range samples() {
		pix := paint(t, New(Gray).Pages([]draw.Page{{Size: card, Items: face.Items}})[0].Items, card.Rect()).Pix
		for j := 0; j < len(pix); j += 4 {
			if pix[j] != pix[j+1] || pix[j] != pix[j+2] {
				t.Fatalf("sample %d has the colour %v", i, pix[j:j+3])
			}
		}
	}
}

func someColor(t *rapid.T, name string) draw.Color {
	level := rapid.Uint8()
	return draw.Color{R: level.Draw(t, name), G: level.Draw(t, name), B: level.Draw(t, name), A: 255}
}

func TestTextStaysReadable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		plate, letters := someColor(t, "plate"), someColor(t, "letters")
		side := rapid.Float64Range(8, 60).Draw(t, "side")
		var under draw.Item = draw.Fill(box(1, 1, side, side).Rounded(mm), plate)
		if rapid.Bool().Draw(t, "shared") {
			under = &draw.Use{Frame: &draw.Frame{Size: box(0, 0, side+2, side+2).Size(), Items: []draw.Item{under}}, Transform: draw.Identity}
		}
		face := &draw.Frame{Size: card, Items: []draw.Item{draw.Fill(card.Rect().Path(), someColor(t, "ground")), under, words("7", 9, letters, 3, 3)}}
		for _, ink := range []Ink{Low, Gray} {
			out := New(ink).Frame(face).Items
			if use, ok := out[1].(*draw.Use); ok {
				out[1] = use.Frame.Items[0]
			}
			got := out[2].(*draw.Group).Items[0].(*draw.Text).Color.Contrast(out[1].(*draw.Shape).Fill.(draw.Color))
			if want := math.Min(letters.Contrast(plate), 4.5); got < 0.97*want {
				t.Fatalf("%v: the contrast is %.2f, want %.2f", ink, got, want)
			}
		}
	})
}

func TestSmallMarksKeepTheirColour(t *testing.T) {
	for _, ground := range []draw.Color{draw.White, navy} {
		for _, mark := range []draw.Color{red, gold, draw.RGB(0x2e9e4f)} {
			face := &draw.Frame{Size: card, Items: []draw.Item{draw.Fill(card.Rect().Path(), ground), draw.Fill(box(5, 5, 6, 6).Ellipse(), mark)}}
			if got := New(Low).Frame(face).Items[1].(*draw.Shape).Fill; got != mark {
				t.Errorf("%v on %v became %v", mark, ground, got)
			}
		}
	}
}

func TestSharingIsKept(t *testing.T) {
	shared := samples()[1]
	for _, ink := range []Ink{Low, Gray} {
		c, got := New(ink), make([][2]*draw.Frame, 8)
		var wg sync.WaitGroup
		for i := range got {
			wg.Go(func() {
				face := &draw.Frame{Size: card, Items: []draw.Item{shared.In(card.Rect())}}
				got[i] = [2]*draw.Frame{c.Frame(shared), c.Frame(face).Items[0].(*draw.Use).Frame}
			})
		}
		wg.Wait()
		for _, frames := range got {
			if frames != got[0] || frames[0] == shared || frames[1] == shared {
				t.Errorf("%v: got %v and %v from %p", ink, frames, got[0], shared)
			}
		}
	}
	if New(Color).Frame(shared) != shared || New(Low).Frame(nil) != nil {
		t.Error("colour and nil must pass through")
	}
}

func TestNames(t *testing.T) {
	var ink Ink
	for word, want := range map[string]Ink{"Low": Low, "grey": Gray, "gray": Gray, "colour": Color} {
		if err := ink.UnmarshalText([]byte(word)); err != nil || ink != want {
			t.Errorf("%s: got %v, %v", word, ink, err)
		}
	}
	if ink.UnmarshalText([]byte("sepia")) == nil {
		t.Error("sepia is no ink")
	}
}

func BenchmarkLow(b *testing.B) {
	c, face := New(Low), samples()[0]
	for b.Loop() {
		c.low(face.Items, face.Size)
	}
}

func TestARoadKeepsItsEdgesAndAWhiteMiddle(t *testing.T) {
	way := draw.Polyline(draw.Point{X: 5 * mm, Y: 40 * mm}, draw.Point{X: 58 * mm, Y: 40 * mm})
	road := New(Low).Frame(&draw.Frame{Size: card, Items: []draw.Item{draw.Outline(way, navy, 20*mm), draw.Outline(way, draw.White, 19*mm)}})
	for i, want := range []draw.Color{navy, draw.White} {
		if got := road.Items[i].(*draw.Shape).Stroke.Paint; got != want {
			t.Errorf("%v became %v", want, got)
		}
	}
}

func TestFullInkIsSparedByLowButNotByGray(t *testing.T) {
	group := &draw.Group{Transform: draw.Identity, FullInk: true, Items: []draw.Item{draw.Fill(box(5, 5, 40, 40).Ellipse(), red)}}
	for _, in := range []Ink{Low, Gray} {
		face := New(in).Frame(&draw.Frame{Size: card, Items: []draw.Item{group}})
		if got := face.Items[0].(*draw.Group).Items[0].(*draw.Shape).Fill; (got == red) != (in == Low) {
			t.Errorf("in %v ink, red became %v", in, got)
		}
	}
}

func TestPlateUnderAnIconStaysLight(t *testing.T) {
	icon := &draw.Frame{Size: draw.Size{W: 10, H: 10}, Items: []draw.Item{draw.Fill(draw.Circle(draw.Point{X: 5, Y: 5}, 3), navy)}}
	face := &draw.Frame{Size: card, Items: []draw.Item{
		draw.Fill(card.Rect().Path(), navy), draw.Fill(box(10, 10, 8, 8).Ellipse(), draw.White), icon.In(box(11, 11, 6, 6)),
	}}
	low := draw.Moved(draw.Identity, New(Low).Frame(face).Items...)
	plate, _ := draw.ColorAt(low, draw.Point{X: 10.7 * mm, Y: 14 * mm})
	mark, _ := draw.ColorAt(low, draw.Point{X: 14 * mm, Y: 14 * mm})
	if plate != draw.White || mark != navy {
		t.Errorf("the icon is %v on %v, want navy on white", mark, plate)
	}
}
