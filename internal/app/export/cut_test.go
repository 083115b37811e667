package export_test

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"playproof/internal/app/build"
	"playproof/internal/app/export"
	"playproof/internal/dev/testkit"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/pipeline"
	"playproof/internal/plane"
	"playproof/render/draw"
)

// With no bleed and no guides, and a grey for each piece, a page's greys change at its cuts and nowhere else.
const cutGame = `format: 1
title: Cuts
print: {paper: 90x100mm, compact: true, guides: none, bleed: 0}
components:
  - {id: a, size: [14, 21], cards: [{g: "#000"}, {g: "#333"}, {g: "#666"}], template: &grey {background: "{{ g }}"}}
  - {id: b, size: [14, 21], cards: [{g: "#999"}, {g: "#ccc"}], template: *grey}
  - {id: hexes, kind: tokens, shape: hexagon, size: 13, cards: [{g: "#000"}, {g: "#333"}, {g: "#666"}, {g: "#999"}, {g: "#ccc"}], template: *grey}
  - {id: coin, kind: tokens, shape: circle, size: 24, template: {background: black}}
  - {id: oval, kind: tokens, shape: ellipse, size: [30, 12], template: {background: black}}
  - {id: tile, kind: tokens, size: 15, template: {background: black, radius: 4}}
  - {id: key, kind: tokens, path: "M0 0 C20 0 25 5 25 20 L8 14 L0 20 Z M4 4 h5 v5 h-5 Z", size: [25, 20], template: {background: black}}
`

const (
	pixelsPerMM = 40
	within      = 0.05 // mm
)

// cutAndBuild writes a game's PDFs and its cut files into one folder.
func cutAndBuild(t *testing.T, spec string) (dir string, files []export.File) {
	t.Helper()
	dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "game.yaml"), []byte(spec), 0o666); err != nil {
		t.Fatal(err)
	}
	source, sink := game.OnDisk("g", dir), &output.Disk{}
	built := build.Game(t.Context(), source, sink, build.Order{Out: dir, Request: pipeline.Request{Only: game.PDFNamed("complete")}})
	target, _ := export.TargetNamed("cut")
	cut, err := export.Game(t.Context(), source, sink, export.Order{To: target, Out: dir, Only: "complete"})
	if !built.OK || err != nil || cut.Index == nil {
		t.Fatal(built.Faults.Reports(), err)
	}
	return dir, cut.Index.Files
}

// readDXF gives the straight pieces of each layer, in millimetres from the page's top left.
func readDXF(t *testing.T, path string, pageHeight float64) map[string][][2]draw.Point {
	t.Helper()
	testkit.SystemFile(t, "/usr/lib/python3/dist-packages/ezdxf/__init__.py")
	layers := map[string][][2]draw.Point{}
	for line := range strings.Lines(testkit.Run(t, "/usr/bin/python3", "testdata/read_dxf.py", path)) {
		var layer string
		var a, b draw.Point
		if _, err := fmt.Sscan(line, &layer, &a.X, &a.Y, &b.X, &b.Y); err != nil {
			t.Fatal(line, err)
		}
		layers[layer] = append(layers[layer], [2]draw.Point{{X: a.X, Y: pageHeight - a.Y}, {X: b.X, Y: pageHeight - b.Y}})
	}
	return layers
}

// plate is a page in greys, as poppler draws it.
type plate struct {
	width, height int
	grey          string
}

func plateOf(t *testing.T, pdf string, page int) (p plate) {
	t.Helper()
	pgm := testkit.Run(t, "pdftoppm", "-gray", "-r", fmt.Sprint(pixelsPerMM*25.4), "-f", fmt.Sprint(page), "-l", fmt.Sprint(page), pdf)
	if _, err := fmt.Sscanf(pgm, "P5\n%d %d", &p.width, &p.height); err != nil {
		t.Fatal(err)
	}
	p.grey = pgm[len(pgm)-p.width*p.height:]
	return p
}

// edges are the points between unlike pixels.
func (p plate) edges(visit func(x, y int)) {
	unlike := func(a, b uint8) bool { return max(a, b)-min(a, b) > 20 }
	for y := 1; y < p.height; y++ {
		for x := 1; x < p.width; x++ {
			if at := y*p.width + x; unlike(p.grey[at], p.grey[at-1]) || unlike(p.grey[at], p.grey[at-p.width]) {
				visit(x, y)
			}
		}
	}
}

// spots is a set of pixels.
type spots map[image.Point]bool

// missed counts those that have none of the others within reach, in millimetres.
func (s spots) missed(others spots, reach float64) (n int) {
	pixels := int(math.Round(reach * pixelsPerMM))
	for at := range s {
		found := false
		for dy := -pixels; dy <= pixels && !found; dy++ {
			for dx := -pixels; dx <= pixels && !found; dx++ {
				found = dx*dx+dy*dy <= pixels*pixels && others[at.Add(image.Pt(dx, dy))]
			}
		}
		if !found {
			n++
		}
	}
	return n
}

func TestCutFilesLieOnThePiecesOfThePDF(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws pages at 1016 dpi")
	}
	dir, files := cutAndBuild(t, cutGame)
	if len(files) != 2 {
		t.Fatalf("the pieces take more than a sheet: %v", files)
	}
	const labelStrip = 91.5 * pixelsPerMM
	printed := spots{}
	plateOf(t, filepath.Join(dir, "g", files[0].PDF), files[0].Page).edges(func(x, y int) {
		if y < labelStrip {
			printed[image.Pt(x, y)] = true
		}
	})

	drawn := filepath.Join(dir, "svg.pdf")
	testkit.Run(t, "rsvg-convert", "-f", "pdf", "-o", drawn, filepath.Join(dir, files[0].Path))
	svg, stroked := plateOf(t, drawn, 1), spots{}
	for i := range len(svg.grey) {
		if svg.grey[i] < 240 {
			stroked[image.Pt(i%svg.width, i/svg.width)] = true
		}
	}
	// The SVG's line is 0.05 mm wide on each side of the cut, so it must cover every edge.
	if uncut, stray := printed.missed(stroked, 0), stroked.missed(printed, 2*within); len(printed) < 30_000 || uncut > 0 || stray > 0 {
		t.Errorf("of %d pixels on edges, the SVG misses %d; and %d of its own are on none", len(printed), uncut, stray)
	}

	traced := spots{}
	for _, line := range readDXF(t, filepath.Join(dir, files[1].Path), 100)["CUT"] {
		long := plane.Distance(line[0], line[1])
		for along := 0.0; along < long; along += 0.25 / pixelsPerMM {
			at := plane.Times(plane.Between(line[0], line[1], along/long), pixelsPerMM)
			traced[image.Pt(int(math.Round(at.X)), int(math.Round(at.Y)))] = true
		}
	}
	if uncut, stray := printed.missed(traced, within), traced.missed(printed, within); uncut > 0 || stray > 0 {
		t.Errorf("the DXF misses %d pixels on edges, and %d of its own are on none", uncut, stray)
	}
}

func TestANetsFoldsHaveALayerOfTheirOwn(t *testing.T) {
	dir, files := cutAndBuild(t, "format: 1\ntitle: Folds\nprint: {paper: a4}\ncomponents: [{id: pawn, kind: standees, size: [20, 30], template: {background: tan}}]\n")
	lengths := map[string]float64{}
	for layer, lines := range readDXF(t, filepath.Join(dir, files[1].Path), 297) {
		for _, line := range lines {
			lengths[layer] += plane.Distance(line[0], line[1])
		}
	}
	// Two sides of 30 mm and two flaps of 12, with a fold between each two.
	if got := fmt.Sprintf("%.2f %.2f", lengths["CUT"], lengths["FOLD"]); got != "208.00 60.00" || len(lengths) != 2 {
		t.Errorf("the lines are %v mm long", lengths)
	}
}
