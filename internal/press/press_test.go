package press_test

import (
	"bytes"
	"errors"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"playproof/internal/dev/testkit"
	"playproof/internal/load/game"
	"playproof/internal/pipeline"
	"playproof/internal/press"
)

func impose(t *testing.T, only string, settings map[string]string) *press.Run {
	t.Helper()
	flags, err := game.FlagsOf(settings)
	if err != nil {
		t.Fatal(err)
	}
	g, faults := pipeline.Check(t.Context(), game.OnDisk("every-kind", "testdata/every-kind"), game.Options{})
	runs, found := pipeline.ImposeAll(t.Context(), g, pipeline.Request{Only: game.PDFNamed(only), Flags: flags})
	faults.Merge(found)
	if faults.Fails(true) {
		t.Fatal(faults.Reports())
	}
	return runs[0]
}

func names(run *press.Run) string {
	var all []string
	for _, d := range run.Documents {
		all = append(all, d.PDF.Name())
	}
	return strings.Join(all, " ")
}

func read(t *testing.T, d *press.Document) testkit.PDF {
	t.Helper()
	var file bytes.Buffer
	if err := d.Write(&file); err != nil {
		t.Fatal(err)
	}
	return testkit.SavePDF(t, file.Bytes())
}

// Users keep manifests, so every-kind.json, which format 1's release wrote, is never rewritten.
func TestTheManifestIsTheReleasedOne(t *testing.T) {
	want, err := os.ReadFile("testdata/every-kind.json")
	var got bytes.Buffer
	if err := errors.Join(err, impose(t, "", nil).Manifest().Write(&got)); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(got.Bytes(), want) {
		t.Errorf("every stored manifest would look changed; the new one is\n%s", &got)
	}
}

func TestEachRequestGetsItsDocuments(t *testing.T) {
	for only, want := range map[string]string{
		"":            "rulebook cards coins gems heroes die box board answers board-whole complete",
		"coins":       "coins",
		"board-whole": "board-whole",
		"complete":    "complete",
		"calibration": "calibration",
		"reprint":     "",
	} {
		if got := names(impose(t, only, nil)); got != want {
			t.Errorf("for %q: %s", only, got)
		}
	}
}

func TestTheFirstPageTellsWhereEachPartIs(t *testing.T) {
	complete := read(t, impose(t, "complete", nil).Documents[0])
	pages := strings.Split(complete.Text(t, "-layout"), "\f")
	rows := regexp.MustCompile(`(?m)^ *(\d+)\S* +(cards|coins, gems|heroes|die|box|board) `).FindAllStringSubmatch(pages[0], -1)
	if len(rows) != 6 || !strings.Contains(pages[0], "answers.pdf") {
		t.Fatalf("the first page reads\n%s", pages[0])
	}
	for _, row := range rows {
		number, _ := strconv.Atoi(row[1])
		if !strings.Contains(pages[number-1], "Every Kind · "+row[2]) {
			t.Errorf("page %d is not of %s", number, row[2])
		}
		if row[2] == "cards" && number%2 == 0 {
			t.Errorf("the two-sided cards start on a back, page %d", number)
		}
	}
}

func TestSetsAndChosenPiecesCount(t *testing.T) {
	for only, c := range map[string]struct {
		flags      map[string]string
		axes, bows int
	}{
		"cards":  {map[string]string{"sets": "2"}, 8, 14},
		"pieces": {map[string]string{"pieces": "bow=3"}, 0, 3},
	} {
		text := read(t, impose(t, only, c.flags).Documents[0]).Text(t, "-raw")
		if axes, bows := strings.Count(text, "Deal"), strings.Count(text, "Shoot"); axes != c.axes || bows != c.bows {
			t.Errorf("%v prints %d axes and %d bows", c.flags, axes, bows)
		}
	}
}

func TestAMarkChangesNoHash(t *testing.T) {
	plain, marked := impose(t, "", nil).Manifest(), impose(t, "", map[string]string{"mark": "2"})
	if changes := marked.Changes(plain); !changes.None() {
		t.Errorf("%v changed", changes.Names())
	}
}

func TestAPDFSaysHowManySidesItHas(t *testing.T) {
	hint := regexp.MustCompile(`/Duplex/(\w+)`)
	for _, c := range []struct{ only, duplex, want string }{
		{"board", "long", "Simplex"}, {"cards", "glue", "Simplex"}, {"cards", "none", "Simplex"}, {"cards", "manual", "Simplex"},
		{"complete", "none", "Simplex"}, {"cards", "long", "DuplexFlipLongEdge"}, {"complete", "long", ""}, {"rulebook", "none", ""},
	} {
		file := read(t, impose(t, c.only, map[string]string{"duplex": c.duplex, "paper": "a4"}).Documents[0])
		plain := testkit.Run(t, "qpdf", "--qdf", "--object-streams=disable", string(file), "-")
		got := ""
		if found := hint.FindStringSubmatch(strings.ReplaceAll(plain, " ", "")); found != nil {
			got = found[1]
		}
		if got != c.want {
			t.Errorf("%s with duplex %s asks for %q", c.only, c.duplex, got)
		}
	}
}
