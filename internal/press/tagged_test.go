package press_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"playproof/internal/dev/testkit"
	"playproof/internal/load/game"
	"playproof/internal/pipeline"
)

// tagged writes one PDF of the game testdata/tagged.
func tagged(t *testing.T, only string, settings map[string]string) testkit.PDF {
	t.Helper()
	flags, err := game.FlagsOf(settings)
	if err != nil {
		t.Fatal(err)
	}
	g, faults := pipeline.Check(t.Context(), game.OnDisk("tagged", "testdata/tagged"), game.Options{})
	runs, found := pipeline.ImposeAll(t.Context(), g, pipeline.Request{Only: game.PDFNamed(only), Flags: flags})
	faults.Merge(found)
	if faults.Fails(true) {
		t.Fatal(faults.Reports())
	}
	file := read(t, runs[0].Documents[0])
	file.Check(t)
	return file
}

var (
	placeInFile = regexp.MustCompile(`(?m)^ *(Object \d+ 0|/BBox .*)\n`)
	nextStretch = regexp.MustCompile(`"\n *"`)
)

// structure is the tree as poppler reads it, less what depends on where lines and pages end.
func structure(t *testing.T, file testkit.PDF) string {
	t.Helper()
	tree := testkit.Run(t, "pdfinfo", "-struct-text", string(file))
	return nextStretch.ReplaceAllString(placeInFile.ReplaceAllString(tree, ""), "")
}

// values are those of one key in all the objects, as qpdf reads them.
func values(t *testing.T, file testkit.PDF, key string) (found []string) {
	t.Helper()
	for _, m := range regexp.MustCompile(`"`+key+`": (".*")`).FindAllStringSubmatch(testkit.Run(t, "qpdf", "--json", "--json-key=qpdf", string(file)), -1) {
		var value string
		if err := json.Unmarshal([]byte(m[1]), &value); err != nil {
			t.Fatal(err)
		}
		if text, ok := strings.CutPrefix(value, "u:"); ok {
			found = append(found, text)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(found)))
}

func TestABookIsReadInOrderWhateverItsSheets(t *testing.T) {
	const reference = "testdata/sample-structure.txt"
	file := tagged(t, "sample", nil)
	got := structure(t, file)
	if os.Getenv("UPDATE") != "" {
		if err := os.WriteFile(reference, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, _ := os.ReadFile(reference); got != string(want) {
		t.Errorf("the structure is\n%s", got)
	}
	if booklet := structure(t, tagged(t, "sample", map[string]string{"booklet": "true"})); booklet != got {
		t.Errorf("as a booklet, the structure is\n%s", booklet)
	}
	if !strings.Contains(file.Text(t, "-raw"), "-\n") {
		t.Error("no word is hyphenated, so the joining of words is not tested")
	}
	for key, want := range map[string][]string{
		"/Alt":        {"A red disc", "Axe", "Bow", "Bow; Axe", "The sea, with two ports", "Tolls: Riga asks for 2", "a shell", "coin"},
		"/ActualText": {"☑"},
		"/Contents":   {"Deep first 1", "Last 3", "Lists 2", "the very last part of this book, which has a long name", "the web"},
	} {
		if got := values(t, file, key); !slices.Equal(got, want) {
			t.Errorf("%s has the values %q", key, got)
		}
	}
}

func TestAParagraphIsReadInOrderAcrossABookletsSheets(t *testing.T) {
	tree := structure(t, tagged(t, "long", map[string]string{"booklet": "true"}))
	var want []string
	for i := range 150 {
		want = append(want, fmt.Sprint("w", i))
	}
	if got := regexp.MustCompile(`w\d+`).FindAllString(tree, -1); !slices.Equal(got, want) {
		t.Errorf("the words are read as %v", got)
	}
}

func TestPDFUAIsClaimedOnlyWhereItHolds(t *testing.T) {
	type says struct{ tagged, claims bool }
	want := map[string]says{"rulebook": {true, true}, "bare": {true, false}, "complete": {true, false}, "cards": {}}
	got := map[string]says{}
	for name := range want {
		file := string(tagged(t, name, nil))
		got[name] = says{
			regexp.MustCompile(`Tagged: +yes`).MatchString(testkit.Run(t, "pdfinfo", file)),
			strings.Contains(testkit.Run(t, "pdfinfo", "-meta", file), "pdfuaid:part"),
		}
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
