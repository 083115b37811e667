package template_test

import (
	"os"
	"regexp"
	"testing"

	"playproof/internal/lang/formula"
)

func TestTheManualsExamplesWork(t *testing.T) {
	page, err := os.ReadFile("../../../docs/templates.md")
	if err != nil {
		t.Fatal(err)
	}
	moving, err := os.ReadFile("../../../docs/moving.md")
	if err != nil {
		t.Fatal(err)
	}
	page = append(page, moving...)
	examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	for _, m := range examples {
		if _, faults := faces(t, oneCard(t, m[1], "title,text,cost,range,art\nBow,Shoot.,2,3,harbour\n")); faults != "" {
			t.Errorf("%s\n%s", m[1], faults)
		}
	}
	results := regexp.MustCompile("(?m)^\\| `(\\w+\\(.*\\))` \\| `(.*)` \\|$").FindAllStringSubmatch(string(page), -1)
	for _, m := range results {
		f, err := formula.Compile(m[1])
		if err != nil {
			t.Fatal(err)
		}
		if got, err := f.Eval(nil); err != nil || got.String() != m[2] {
			t.Errorf("%s gives %q (%v), not %q", m[1], got, err, m[2])
		}
	}
	if len(examples) == 0 || len(results) == 0 {
		t.Error("the page's examples were not found")
	}
}
