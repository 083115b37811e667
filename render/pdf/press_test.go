package pdf_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"playproof/internal/dev/testkit"
	"playproof/render/art"
	"playproof/render/draw"
	"playproof/render/internal/sample"
	"playproof/render/pdf"
	"playproof/render/png"
)

const coated = "../../templates/profiles/FOGRA39L_coated.icc"

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

var presses = map[int]*pdf.Press{}

func pressWith(t *testing.T, limit int) *pdf.Press {
	t.Helper()
	if presses[limit] == nil {
		press, faults := pdf.NewPress(pdf.PressOptions{Profile: read(t, coated), InkLimit: limit})
		if faults != nil {
			t.Fatal(faults)
		}
		presses[limit] = press
	}
	return presses[limit]
}

func forPress(t *testing.T, limit int, pages ...draw.Page) testkit.PDF {
	t.Helper()
	var file bytes.Buffer
	if err := pressWith(t, limit).Write(t.Context(), &file, "Proof", pages); err != nil {
		t.Fatal(err)
	}
	return testkit.SavePDF(t, file.Bytes())
}

var (
	swatch = draw.Rect{W: 72, H: 72}
	cream  = draw.RGB(0xf4e8c8)
	navy   = draw.RGB(0x14284a)
)

func swatchOf(items ...draw.Item) draw.Page { return draw.Page{Size: swatch.Size(), Items: items} }

func ground(c draw.Color) draw.Item { return draw.Fill(swatch.Path(), c) }

func letters(c draw.Color, size float64) draw.Item {
	words := sample.Words("HH", size, swatch.Inset(4))
	draw.Walk([]draw.Item{words}, draw.Identity, func(item draw.Item, _ draw.Matrix) bool {
		if text, ok := item.(*draw.Text); ok {
			text.Color = c
		}
		return true
	})
	return words
}

func faded(fade float64, items ...draw.Item) draw.Item {
	return &draw.Group{Transform: draw.Identity, Fade: fade, Items: items}
}

// inksOn lists the different inks of a page, the commonest first.
func inksOn(page *image.CMYK) (inks []color.CMYK) {
	counts := map[color.CMYK]int{}
	for p := range slices.Chunk(page.Pix, 4) {
		ink := color.CMYK{C: p[0], M: p[1], Y: p[2], K: p[3]}
		if counts[ink] == 0 {
			inks = append(inks, ink)
		}
		counts[ink]++
	}
	slices.SortStableFunc(inks, func(a, b color.CMYK) int { return counts[b] - counts[a] })
	return inks
}

func TestEverySceneKeepsItsLookOnThePress(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	const dpi = 144
	page := sample.Sheet(sample.Scenes())
	file := forPress(t, 240, page)
	file.Check(t)
	if broken := file.Preflight(t); broken != nil {
		t.Error("it breaks", broken)
	}
	plates := file.Separations(t, dpi)[0]
	if most := testkit.MostInk(plates); most > 240 || most < 230 {
		t.Errorf("the most ink is %.1f%%", most)
	}
	painted, err := png.NewPainter().Paint(page.Items, page.Size.Rect(), plates.Rect.Dx(), plates.Rect.Dy(), draw.White)
	if err != nil {
		t.Fatal(err)
	}
	var places []image.Point
	var colors []color.RGBA
	var got []color.CMYK
	for y := 3; y < plates.Rect.Dy()-3; y += 7 {
		for x := 3; x < plates.Rect.Dx()-3; x += 7 {
			if isSmooth(painted, x, y) {
				places = append(places, image.Pt(x, y))
				colors = append(colors, painted.RGBAAt(x, y))
				got = append(got, plates.CMYKAt(x, y))
			}
		}
	}
	for i, distance := range testkit.Apart(t, coated, got, testkit.Separate(t, coated, colors...)) {
		if distance > 9 { // black ink alone is 8 from the deepest black
			t.Fatalf("at %v, %v prints as %v, which is %.1f off", places[i], colors[i], got[i], distance)
		}
	}
}

// isSmooth is false near an edge, which each renderer puts on other pixels.
func isSmooth(img *image.RGBA, x, y int) bool {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 12 }
	middle := img.RGBAAt(x, y)
	for i := range 25 {
		if c := img.RGBAAt(x-2+i%5, y-2+i/5); !near(c.R, middle.R) || !near(c.G, middle.G) || !near(c.B, middle.B) {
			return false
		}
	}
	return true
}

func TestColorsAreThoseOfLittleCMS(t *testing.T) {
	const count = 300
	random := rand.New(rand.NewPCG(1, 2))
	page := draw.Page{Size: draw.Size{W: 20 * count, H: 20}}
	colors := make([]color.RGBA, count)
	for i := range colors {
		c := draw.RGB(random.Uint32())
		if i < 8 { // the corners
			c = draw.RGB(uint32(i&1*0xff + i>>1&1*0xff00 + i>>2*0xff0000))
		}
		colors[i] = color.RGBA(c)
		page.Items = append(page.Items, draw.Fill(draw.Rect{X: 20 * float64(i), W: 20, H: 20}.Path(), c))
	}
	want := testkit.Separate(t, coated, colors...)
	worst := func(limit int) float64 {
		plates := forPress(t, limit, page).Separations(t, 18)[0]
		if most := testkit.MostInk(plates); most > float64(limit) {
			t.Errorf("%.1f%% of ink at a limit of %d", most, limit)
		}
		var got []color.CMYK
		for i := range colors {
			got = append(got, plates.CMYKAt(5*i+2, 2))
		}
		return slices.Max(testkit.Apart(t, coated, got, want))
	}
	if free, usual, starved := worst(400), worst(240), worst(150); free > 1.5 || usual > 4 || starved < 10 {
		t.Errorf("the worst colour is %.1f off with no limit, %.1f at 240%%, and %.1f at 150%%, where it must show", free, usual, starved)
	}
}

func TestGrayTextIsBlackInkAlone(t *testing.T) {
	solid := color.CMYK{K: 255}
	isTint := func(ink, _ color.CMYK) bool { return ink == color.CMYK{K: ink.K} && ink.K > 100 && ink.K < 200 }
	knocksOut := func(ink, _ color.CMYK) bool { return ink == solid }
	overprints := func(ink, under color.CMYK) bool {
		return under.Y > 0 && ink == color.CMYK{C: under.C, M: under.M, Y: under.Y, K: 255}
	}
	isProcess := func(ink, _ color.CMYK) bool { return ink.C > 0 && ink.M > 0 }
	panel := draw.Fill(swatch.Rounded(3), cream)
	cases := []struct {
		name  string
		page  draw.Page
		holds func(ink, under color.CMYK) bool
	}{
		{"on paper", swatchOf(letters(draw.Black, 30)), knocksOut},
		{"grey", swatchOf(ground(cream), letters(draw.RGB(0x808080), 30)), isTint},
		{"half transparent", swatchOf(letters(draw.Color{A: 128}, 30)), isTint},
		{"on a light ground", swatchOf(ground(cream), letters(draw.Black, 30)), overprints},
		{"on a light panel on a dark ground", swatchOf(ground(navy), panel, letters(draw.Black, 30)), overprints},
		{"on a faded picture", swatchOf(faded(0.7, flat(draw.RGB(0xc08000))), letters(draw.Black, 30)), overprints},
		{"on a dark picture", swatchOf(flat(navy), letters(draw.Black, 30)), knocksOut},
		{"on red, which has no room", swatchOf(ground(draw.RGB(0xff0000)), letters(draw.Black, 30)), knocksOut},
		{"small, and nearly black", swatchOf(letters(draw.RGB(0x2b2118), 12)), knocksOut},
		{"large, and nearly black", swatchOf(letters(draw.RGB(0x2b2118), 30)), isProcess},
		{"blue", swatchOf(letters(draw.RGB(0x2040c0), 12)), isProcess},
		{"a black rule", swatchOf(ground(cream), draw.Fill(draw.Rect{Y: 30, W: 72, H: 2}.Path(), draw.Black)), overprints},
	}
	var pages []draw.Page
	for _, c := range cases {
		pages = append(pages, c.page)
	}
	for i, plates := range forPress(t, 240, pages...).Separations(t, 144) {
		if inks := inksOn(plates); len(inks) < 2 || !cases[i].holds(inks[1], inks[0]) {
			t.Errorf("%s: the inks are %v", cases[i].name, inks[:min(len(inks), 4)])
		}
	}
}

// flat is a picture of one colour, over a whole swatch.
func flat(c draw.Color) draw.Item {
	pixels := &image.NRGBA{Pix: bytes.Repeat([]byte{c.R, c.G, c.B, c.A}, 16), Stride: 16, Rect: image.Rect(0, 0, 4, 4)}
	picture := &draw.Picture{Width: 4, Height: 4, Digest: [32]byte{c.R, c.G, c.B, c.A}, Pixels: func() (image.Image, error) { return pixels, nil }}
	return &draw.Image{Picture: picture, Rect: swatch}
}

func TestOverprintStaysWithinTheLimit(t *testing.T) {
	hairline := draw.Outline(draw.Polyline(draw.Point{Y: 20}, draw.Point{X: 72, Y: 24}), navy, 0.1)
	blend := &draw.Gradient{To: draw.Point{X: 40}, Transform: draw.Identity, Stops: []draw.Stop{{Color: cream}, {Offset: 1, Color: navy}}}
	veil := draw.Fill(draw.Circle(draw.Point{X: 12, Y: 20}, 9), draw.Color{R: 255, G: 255, B: 255, A: 240})
	var pages []draw.Page
	for _, under := range [][]draw.Item{
		{hairline}, {draw.Fill(swatch.Path(), blend)}, {flat(navy), veil}, {letters(navy, 32)},
		{ground(navy), draw.Clipped(draw.Circle(draw.Point{X: 12, Y: 20}, 12), ground(cream))},
	} {
		pages = append(pages, swatchOf(append(under, letters(draw.Black, 30))...))
	}
	for i, plates := range forPress(t, 240, pages...).Separations(t, 300) {
		if most := testkit.MostInk(plates); most > 240 {
			t.Errorf("page %d has %.1f%%", i+1, most)
		}
	}
	if most := testkit.MostInk(forPress(t, 400, pages[0]).Separations(t, 300)...); most < 250 {
		t.Errorf("with no limit the text should overprint the line, but the most ink is %.1f%%", most)
	}
}

func TestOnlyWhatTransparencyTouchesBecomesPixels(t *testing.T) {
	veil := draw.Color{R: 255, A: 100}
	fadeOut := &draw.Gradient{To: draw.Point{X: 72}, Transform: draw.Identity, Stops: []draw.Stop{{Color: navy}, {Offset: 1}}}
	corner := draw.Rect{X: 54, Y: 54, W: 12, H: 12}
	file := forPress(t, 240,
		swatchOf(ground(cream), draw.Fill(swatch.Inset(1).Path(), veil), letters(draw.Color{B: 255, A: 128}, 12)),
		swatchOf(ground(cream), faded(0.5, draw.Fill(swatch.Path(), fadeOut))),
		swatchOf(ground(cream), letters(draw.Black, 30), draw.Fill(draw.Rect{X: 60, W: 12, H: 72}.Path(), navy), draw.Fill(corner.Path(), veil)),
	)
	list := strings.Split(strings.TrimSpace(testkit.Run(t, "pdfimages", "-list", string(file))), "\n")[2:]
	patch := regexp.MustCompile(`^ *3 +0 image +10[0-2] +10[0-2] +cmyk .* 600 +600 `)
	if len(list) == 0 || len(list) > 2 || !patch.MatchString(list[0]) {
		t.Errorf("want the corner of page 3 alone, at 600 dpi; got\n%s", strings.Join(list, "\n"))
	}
	if text := plain(file.Text(t)); text != "HH HH" {
		t.Errorf("the text is %q", text)
	}
}

func TestPatchesLeaveNoSeamOrStep(t *testing.T) {
	large := draw.Rect{W: 300, H: 40} // and so of several tiles
	var pages []draw.Page
	for _, c := range []draw.Color{navy, cream, draw.RGB(0x808080), draw.Black} {
		veil := draw.Color{R: c.R, G: c.G, B: c.B, A: 128}
		halves := []draw.Item{draw.Fill(large.Path(), c), draw.Fill(draw.Rect{W: 100, H: 40}.Path(), c)}
		pages = append(pages, draw.Page{Size: large.Size(), Items: append(halves, draw.Fill(large.Inset(5).Ellipse(), veil))})
	}
	// Over white, a gap between two tiles would show as paper.
	band := draw.Fill(large.Inset(-1).Path(), draw.Color{B: 200, A: 128})
	pages = append(pages, draw.Page{Size: large.Size(), Items: []draw.Item{draw.Fill(swatch.Path(), draw.White), band}})
	for i, plates := range forPress(t, 240, pages...).Separations(t, 360) {
		inks := inksOn(plates)
		if worst := slices.Max(testkit.Apart(t, coated, inks, slices.Repeat(inks[:1], len(inks)))); worst > 1 {
			t.Errorf("page %d should be of one colour, and has %v", i+1, inks)
		}
	}
}

func TestACMYKPhotographKeepsItsInks(t *testing.T) {
	photo, _ := art.Load("blacks.jpg", read(t, "testdata/blacks.jpg")) // black ink on the left, and all four on the right
	plates := forPress(t, 240, swatchOf(photo.Frame(draw.Black).In(swatch))).Separations(t, 36)[0]
	if left := plates.CMYKAt(9, 18); left != (color.CMYK{K: 255}) {
		t.Errorf("black ink became %v", left)
	}
	if most := testkit.MostInk(plates); most > 240 || most < 235 {
		t.Errorf("400%% became %.1f%%", most)
	}
}

func TestEachCheckOfThePreflightCanFail(t *testing.T) {
	page := swatchOf(ground(cream), letters(draw.Black, 30))
	page.Trim = swatch.Inset(9)
	editable := testkit.Run(t, "qpdf", "--qdf", string(forPress(t, 240, page)), "-")
	edited := func(from, to string) testkit.PDF {
		cmd := exec.Command(testkit.Tool(t, "fix-qdf"))
		cmd.Stdin = strings.NewReader(strings.Replace(editable, from, to, 1))
		file, err := cmd.Output()
		if err != nil {
			t.Fatal(err)
		}
		return testkit.SavePDF(t, file)
	}
	const inPage = "/Type /Page\n"
	for _, c := range []struct{ rule, from, to string }{
		{"", "", ""},
		{"version", "%PDF-1.4", "%PDF-1.5"},
		{"id", "/ID [", "/XD ["},
		{"declared", "/GTS_PDFXVersion", "/Version"},
		{"title", "/Title", "/Subject"},
		{"dates", "/ModDate", "/Date"},
		{"trapped", "/Trapped /False", "/Trapped /Unknown"},
		{"output intent", "/GTS_PDFX\n", "/GTS_PDFA1\n"},
		{"output intent", "prtrCMYK", "mntrRGB "},
		{"boxes", "/TrimBox", "/CropBox"},
		{"boxes", "/BleedBox [\n    0", "/BleedBox [\n    -1"},
		{"fonts", "/FontFile2", "/File"},
		{"device colours", "0 0 0 1 k", "0 0 0 rg"},
		{"device colours", inPage, inPage + "/Space [/ICCBased]\n"},
		{"no transparency", "/OPM 1", "/ca 0.5"},
		{"no transfer", "/OPM 1", "/TR /Identity"},
		{"no annotations", inPage, inPage + "/Annots []\n"},
		{"no actions", inPage, inPage + "/AA <<>>\n"},
		{"filters", inPage, inPage + "/Filter /JPXDecode\n"},
	} {
		if got := strings.Join(edited(c.from, c.to).Preflight(t), ", "); got != c.rule {
			t.Errorf("with %q for %q it breaks %q, want %q", c.to, c.from, got, c.rule)
		}
	}
	if most := testkit.MostInk(edited("0 0 0 1 k", "1 1 0 1 k").Separations(t, 36)...); most < 300 {
		t.Errorf("text of 300%% was measured as %.1f%%", most)
	}
}

func TestPressFilesAreTheSameEachTime(t *testing.T) {
	id := regexp.MustCompile(`/ID\[.*\]`)
	write := func(c draw.Color) []byte {
		return read(t, string(forPress(t, 240, swatchOf(faded(0.5, flat(c)), letters(draw.Black, 12)))))
	}
	first := write(navy)
	if !bytes.Equal(first, write(navy)) {
		t.Error("two files of one page differ")
	}
	if bytes.Equal(id.Find(first), id.Find(write(cream))) {
		t.Error("two different files have one ID")
	}
}

func TestAPressStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var file bytes.Buffer
	if err := pressWith(t, 240).Write(ctx, &file, "", sample.Book(1)); !errors.Is(err, context.Canceled) || file.Len() > 0 {
		t.Errorf("wrote %d bytes, with the error %v", file.Len(), err)
	}
}

func TestProfilesThatNoPressCanUse(t *testing.T) {
	good := read(t, coated)
	for want, profile := range map[string][]byte{
		"not an ICC profile":      []byte("<html>"),
		"for RGB colours":         sample.SRGBProfile(),
		"cannot turn colours":     sample.PressProfile(),
		"damaged":                 good[:len(good)/2],
		"version 4, which is new": slices.Concat(good[:8], []byte{4}, good[9:]),
	} {
		_, faults := pdf.NewPress(pdf.PressOptions{Profile: profile, InkLimit: 300})
		if len(faults) != 1 || !strings.Contains(faults[0].Error(), want) {
			t.Errorf("want %q, got %v", want, faults)
		}
	}
}
