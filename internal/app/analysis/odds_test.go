package analysis

import (
	"math"
	"math/bits"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/check/study"
	_ "playproof/internal/dev/seeded"
)

// The odds equal what dealing every hand gives, also where a card meets several conditions.
func TestOddsMatchEveryHandDealt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spans := make([]span, rapid.IntRange(1, 3).Draw(t, "conditions"))
		cards := rapid.SliceOfN(rapid.IntRange(0, 1<<len(spans)-1), 1, 11).Draw(t, "cards")
		hand := rapid.IntRange(1, len(cards)).Draw(t, "hand")
		for i := range spans {
			spans[i].least = rapid.IntRange(0, 3).Draw(t, "least")
			spans[i].most = spans[i].least + rapid.IntRange(0, hand).Draw(t, "room")
		}
		var good, all float64
		for chosen := range uint(1) << len(cards) {
			if bits.OnesCount(chosen) != hand {
				continue
			}
			ok := true
			for i, s := range spans {
				held := 0
				for place, sorts := range cards {
					held += int(chosen>>place&1) * (sorts >> i & 1)
				}
				ok = ok && s.least <= held && held <= s.most
			}
			if all++; ok {
				good++
			}
		}
		var p pile
		for _, sorts := range cards {
			p[sorts]++
		}
		if got, err := p.odds(hand, spans); err != nil || math.Abs(got-good/all) > 1e-12 {
			t.Fatalf("odds are %v (%v), want %v", got, err, good/all)
		}
	})
}

func TestBothWaysOfCountingAgreeOnALargeDeck(t *testing.T) {
	got, err := (&pile{199_000, 1000}).odds(300, []span{{1, 300}})
	if want := anyOf(1000, 200_000, 300); err != nil || math.Abs(got-want) > 1e-12 {
		t.Errorf("odds are %v (%v), want %v", got, err, want)
	}
}

func TestTooManyCasesAreRefused(t *testing.T) {
	var p pile
	spans := make([]span, mostWants)
	for sorts := range p {
		p[sorts], spans[sorts%mostWants] = 500, span{100, 400}
	}
	if _, err := p.odds(mostHand, spans); err == nil {
		t.Error("there was no error")
	}
}

func TestNearlyCertainIsNotShownAsCertain(t *testing.T) {
	for n, want := range map[float64]string{0: "0.0%", 1e-5: "<0.1%", 0.5: "50.0%", 0.99999: ">99.9%", anyOf(90, 200, 100): ">99.9%", 1: "100.0%"} {
		if got := study.Share.ShowAll(study.Exact(n)); got != want {
			t.Errorf("%v is shown as %s, want %s", n, got, want)
		}
	}
}
