package virus_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "playproof/engine/virus"
	"playproof/engine/virus/internal/sheettest"
	_ "playproof/internal/dev/seeded"
)

func TestFaultsAreLocated(t *testing.T) {
	for want, spoil := range map[string]func(*Spec){
		"virus 0 [[1, 1]] has 'é'":               func(s *Spec) { s.Virus = "##\n#é" },
		"virus 0 [[0, 1]] has a space":           func(s *Spec) { s.Virus = "# #" },
		"virus 0 [[0, 0]] not one connected":     func(s *Spec) { s.Virus = "*\n.##" },
		"virus 0 [] has no squares":              func(s *Spec) { s.Virus = "..\n" },
		"virus 0 [] too large":                   func(s *Spec) { s.Virus = strings.Repeat("#\n", MaxSide+1) },
		"virus 0 [] has 1600 squares":            func(s *Spec) { s.Virus = strings.Repeat(strings.Repeat("#", 40)+"\n", 40) },
		"shapes 2 [[0, 2]] not one connected":    func(s *Spec) { s.Shapes = map[int][]string{2: {"#.#"}} },
		"shapes 3 [] has no squares":             func(s *Spec) { s.Shapes = map[int][]string{3: nil} },
		"shapes 4 [] has 13 squares":             func(s *Spec) { s.Shapes = map[int][]string{4: {"#############"}} },
		"shapes 6 [] face 6":                     func(s *Spec) { s.Shapes = map[int][]string{6: {"#"}} },
		"progress 0 [] -1 boxes":                 func(s *Spec) { s.Progress = -1 },
		"research.length 0 [] 0 boxes":           func(s *Spec) { s.Research.Length = 0 },
		"research.bonuses 13 [] no number 13":    func(s *Spec) { s.Research.Bonuses[13] = BonusTest },
		`research.bonuses 3 [] "shap"`:           func(s *Spec) { s.Research.Bonuses[3] = "shap" },
		"testing.squares 0 [[0, 0]] nothing ben": func(s *Spec) { s.Testing.Squares = "R\no" },
		"testing.row_bonuses 4 [] row 4":         func(s *Spec) { s.Testing.RowBonuses[4] = BonusShape },
		"curve.squares 0 [[0, 1]] has '0'":       func(s *Spec) { s.Curve.Squares = "o0" },
		"curve.row_bonuses 0 [] row 0":           func(s *Spec) { s.Curve.RowBonuses[0] = BonusShape },
	} {
		spec := sheettest.Spec("#")
		spoil(&spec)
		s, faults := NewSheet(spec)
		if s != nil || len(faults) != 1 {
			t.Errorf("%s: got %v", want, faults)
			continue
		}
		f := faults[0]
		words, placed := strings.CutPrefix(want, fmt.Sprintf("%s %d %v ", f.Part, f.Key, f.Squares))
		if !placed || !strings.Contains(f.Message, words) || f.Hint == "" {
			t.Errorf("%s: got %+v: %v", want, f.Place, f)
		}
	}
}

func TestAllFaultsComeAtOnce(t *testing.T) {
	if _, faults := NewSheet(Spec{Progress: -1}); len(faults) != 5 {
		t.Errorf("got %v", faults)
	}
}

func TestUntidyDrawingsReadTheSame(t *testing.T) {
	tidy, untidy := sheettest.Spec(".*.\n*#*\n.*."), sheettest.Spec(".* \r\n*#*...\t\r\n.*\r\n\r\n")
	untidy.Testing.Squares += "\n.....\n"
	a, b := sheettest.New(t, tidy), sheettest.New(t, untidy)
	if !reflect.DeepEqual(a.Virus, b.Virus) || !reflect.DeepEqual(a.Testing, b.Testing) {
		t.Errorf("%+v differs from %+v", a, b)
	}
}

func TestShapesTurnAndMirror(t *testing.T) {
	spec := sheettest.Spec("#")
	spec.Shapes = map[int][]string{4: {"####", "#"}}
	s := sheettest.New(t, spec)
	for face, want := range []int{0, 1, 2, 2, 8, 1, 26, 0} {
		if got := len(s.Shapes(face)); got != want {
			t.Errorf("face %d has %d forms, want %d", face, got, want)
		}
	}
}

func TestAnySpecGivesASheetOrFaults(t *testing.T) {
	drawing := rapid.OneOf(rapid.StringOf(rapid.SampledFrom([]rune("#*..oRdD\n\r "))), rapid.String())
	number := rapid.OneOf(rapid.IntRange(-1, 13), rapid.Int())
	bonuses := rapid.MapOf(number, rapid.SampledFrom([]Bonus{BonusShape, BonusCurve, ""}))
	rapid.Check(t, func(t *rapid.T) {
		grid := GridSpec{drawing.Draw(t, "grid"), bonuses.Draw(t, "rows")}
		s, faults := NewSheet(Spec{
			Virus: drawing.Draw(t, "virus"), Shapes: rapid.MapOf(number, rapid.SliceOf(drawing)).Draw(t, "shapes"),
			Progress: number.Draw(t, "progress"), Research: Track{number.Draw(t, "length"), bonuses.Draw(t, "bonuses")},
			Testing: grid, Curve: grid,
		})
		if (s == nil) == (faults == nil) {
			t.Fatalf("sheet %v with faults %v", s, faults)
		}
	})
}
