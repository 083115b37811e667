package press_test

import (
	"fmt"
	"strings"
	"testing"

	"playproof/internal/dev/testkit"
	"playproof/internal/load/game"
	"playproof/internal/load/template"
	"playproof/internal/pipeline"
	"playproof/internal/press"
	"playproof/render/draw"
)

const rules = `## A chapter whose heading is long enough to need a second line

Words[^1] and more words.

### Donaudampfschifffahrtsgesellschaft

1. A step

> [!WARNING]
> Mind the gap.

> A saying.

| Card | Points |
| --- | --- |
| Ace | 10 |

![A caption](star)

<!-- page -->
<!-- columns: 2 -->

## Last

    code

[^1]: A note.
`

// books prints a game of two books on A4, which must pass without a warning.
func books(t *testing.T, spec string, settings map[string]string) []*press.Document {
	t.Helper()
	spec = "format: 1\ntitle: The Long Voyage Home\nsubtitle: A game of sails\nfacts: [2 players, An hour]\nprint: {paper: a4}\naccept: [{code: word-in-english}]\nbooks: [{id: again, file: rules.md}]\n" + spec
	flags, err := game.FlagsOf(settings)
	if err != nil {
		t.Fatal(err)
	}
	g, faults := pipeline.Check(t.Context(), game.Source{ID: "voyage", Files: testkit.Files("game.yaml", spec, "rules.md", rules)}, game.Options{})
	runs, found := pipeline.ImposeAll(t.Context(), g, pipeline.Request{Flags: flags})
	faults.Merge(found)
	faults = pipeline.Settle("voyage", g, faults)
	if faults.Fails(true) {
		t.Error(spec, settings, faults.Reports())
	}
	return runs[0].Documents[:2]
}

// eachText visits the texts of a page, with where each starts and its printed size.
func eachText(page draw.Page, visit func(words string, at draw.Point, size float64)) {
	draw.Walk(page.Items, draw.Identity, func(item draw.Item, m draw.Matrix) bool {
		if t, ok := item.(*draw.Text); ok {
			var words strings.Builder
			for _, run := range t.Runs {
				words.WriteString(run.Text)
			}
			visit(words.String(), m.Apply(t.At), t.Size*m.Zoom())
		}
		return true
	})
}

func TestTheBuiltInLooksSuitAnyGame(t *testing.T) {
	for _, look := range template.BuiltinLooks() {
		for _, c := range []struct {
			keys, beside string
			settings     map[string]string
		}{
			{"cover: star", "theme: {main: gold, accent: white}", nil},
			{"size: a6", "theme: {main: black, accent: navy}", map[string]string{"ink": "low"}},
			{"size: a5 landscape", "language: he", nil},
			{"cover: star", "", map[string]string{"booklet": "true", "large_print": "true"}},
		} {
			books(t, fmt.Sprintf("rulebook: {look: %s, %s}\n%s", look, c.keys, c.beside), c.settings)
		}
	}
}

func TestLargePrintHasNoSmallText(t *testing.T) {
	for _, look := range []string{"banner", "{extends: dossier, page: false, cover: false, back_cover: false}"} {
		book := books(t, "rulebook: {font_size: 8, columns: 2, look: "+look+"}", map[string]string{"large_print": "true"})[0]
		starts := map[string]float64{}
		for _, page := range book.Pages {
			eachText(page, func(words string, at draw.Point, size float64) {
				starts[words] = at.X
				if isNoteMark := words == "1"; size < 16 && !isNoteMark {
					t.Errorf("%s: %q is %.1f pt", look, words, size)
				}
			})
		}
		if x, ok := starts["code"]; !ok || x > 40*draw.MM {
			t.Errorf("%s: the code is not in the one column: %v", look, starts)
		}
	}
}

func TestFacingPagesAndRightToLeftBooksAreMirrored(t *testing.T) {
	const look = `rulebook:
  facing: true
  footer: false
  look:
    page: {elements: [{text: "P{{ page }}", right: 10, bottom: 8, width: 20, height: 6, align: end}]}
`
	for language, onTheRight := range map[string]string{"en": "P1", "he": "P2"} {
		found := 0
		for _, page := range books(t, look+"language: "+language, nil)[0].Pages {
			eachText(page, func(words string, at draw.Point, _ float64) {
				if words != "P1" && words != "P2" {
					return
				}
				found++
				if x := at.X / draw.MM; words == onTheRight && x < 190 || words != onTheRight && x > 10.1 {
					t.Errorf("%s: %s starts at %.1f mm", language, words, x)
				}
			})
		}
		if found != 2 {
			t.Errorf("%s: %d page numbers were found", language, found)
		}
	}
}
