package text

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "playproof/internal/dev/seeded"
)

func TestShortcutAgreesWithSegmenter(t *testing.T) {
	var b breaker
	check := func(t rapid.TB, text string) {
		quick, full := make([]bool, len(text)+1), make([]bool, len(text)+1)
		b.mark([]byte(text), quick)
		b.segment([]byte(text), full)
		if !slices.Equal(quick, full) {
			t.Fatalf("%q breaks at\n%v, want\n%v", text, quick, full)
		}
	}
	// One character of each kind, in every order.
	kinds := strings.Split("a1 .,!)(-'“”…", "")
	var grow func(string, int)
	grow = func(text string, more int) {
		if check(t, text); more > 0 {
			for _, kind := range kinds {
				grow(text+kind, more-1)
			}
		}
	}
	grow("", 4)
	for r := rune(1); r < 0x2030; r++ {
		if r < 0x600 || r >= 0x2000 {
			check(t, strings.ReplaceAll("_ a_b _ 1_2 _. _a ._ a _", "_", string(r)))
		}
	}
	characters := []rune("aaaZéжω19     ..,:;!?)(-/+$%\"'’‘“”„«»—–…\n\t\u00a0\u00ad\u0301\u200b\u200d語。「א🎲")
	rapid.Check(t, func(t *rapid.T) {
		for range 100 {
			check(t, rapid.StringOfN(rapid.RuneFrom(characters), 0, 14, -1).Draw(t, "text"))
		}
	})
}
