package export_test

import (
	"image"
	"io/fs"
	"slices"
	"testing"

	"playproof/internal/app/export"
	"playproof/internal/dev/testkit"
	"playproof/internal/load/game"
	"playproof/internal/output"
)

func TestTheDetectivesPassThePreflight(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	var sink output.Memory
	r, err := export.Game(t.Context(), game.BuiltIn("disease-detectives"), &sink, export.Order{To: target(t, "press"), Out: "press", Shop: export.Shop{InkLimit: 240}})
	if err != nil || r.Index == nil {
		t.Fatal(err, r.Faults.Reports())
	}
	for _, file := range r.Index.Files {
		content, err := fs.ReadFile(&sink, "press/"+file.Path)
		if err != nil {
			t.Fatal(err)
		}
		pdf := testkit.SavePDF(t, content)
		if broken := pdf.Preflight(t); broken != nil {
			t.Errorf("%s breaks %v", file.Path, broken)
		}
		if !slices.Contains([]string{"research", "rulebook"}, file.Component) {
			continue
		}
		plates := pdf.Separations(t, 75)
		if most := testkit.MostInk(plates...); most > 240 || len(plates) != file.Pages {
			t.Errorf("%s has %d pages of %d, with up to %.1f%% ink", file.Path, len(plates), file.Pages, most)
		}
	}
}

func TestGrayIsBlackInkAlone(t *testing.T) {
	flags, err := game.FlagsOf(map[string]string{"ink": "gray"})
	if err != nil {
		t.Fatal(err)
	}
	content, err := fs.ReadFile(exported(t, sized("mini"), export.Order{To: target(t, "press"), Flags: flags}), "pictures/cards.pdf")
	if err != nil {
		t.Fatal(err)
	}
	plates := testkit.SavePDF(t, content).Separations(t, 20)
	hasColor := func(page *image.CMYK) bool {
		return slices.ContainsFunc(slices.Collect(slices.Chunk(page.Pix, 4)), func(p []byte) bool { return p[0]|p[1]|p[2] > 0 })
	}
	if slices.ContainsFunc(plates, hasColor) || plates[0].CMYKAt(0, plates[0].Rect.Dy()-1).K != 255 {
		t.Error("want black ink alone, out to the edge of the bleed")
	}
}
