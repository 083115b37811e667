package express

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playproof/engine/sim"
	_ "playproof/internal/dev/seeded"
)

func solved(t testing.TB, rules Rules) *Solution {
	t.Helper()
	s, err := Solve(t.Context(), rules, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func holds(e sim.Estimate, x float64) bool { return e.Low <= x && x <= e.High }

// The reference figures come from a separate value iteration.
func TestTheStandardGame(t *testing.T) {
	if testing.Short() {
		t.Skip("the smaller games take the same code")
	}
	s := solved(t, standard())
	if got := s.WinProbability(); math.Abs(got-0.715756962) > 1e-8 {
		t.Fatalf("the chance of winning is %.9f", got)
	}
	// The bundled game prints these for its short and its hard mode.
	for level, want := range map[int]float64{1: 0.748, 4: 0.382} {
		start := Position{Levels{Cured, Cured, level, level, level}, level}
		if got := s.From(start).WinProbability(); math.Abs(got-want) > 0.0005 {
			t.Errorf("from %v the chance of winning is %.4f", start, got)
		}
	}
	plan := sim.Plan{Games: 2000, Seed: 1}
	best, err := s.Play(t.Context(), plan)
	must(t, err)
	if !holds(best.Wins, s.WinProbability()) || !holds(best.Turns, 45.5) || best.Capped > 0 {
		t.Errorf("played out, the best moves gave %+v", best)
	}
	random, err := simulate(t.Context(), standard(), plan, newRandomBot)
	must(t, err)
	if sim.Difference(best.Wins, random.Wins).Low < 0.5 {
		t.Errorf("the best moves won %v, and random ones %v", best.Wins, random.Wins)
	}
}

func TestOtherSettingsMatchTheReference(t *testing.T) {
	for _, c := range []struct {
		maxLevel, startLevel, infectionDice, treatmentRolls int
		want                                                float64
	}{{3, 2, 2, 4, 0.42760537}, {3, 1, 4, 4, 0.11889969}, {4, 2, 4, 2, 0.00396556}, {5, 1, 3, 3, 0.56971538}} {
		if testing.Short() && c.maxLevel > 3 {
			continue
		}
		rules := standard()
		rules.MaxLevel, rules.StartLevel, rules.InfectionDice, rules.TreatmentRolls = c.maxLevel, c.startLevel, c.infectionDice, c.treatmentRolls
		if got := solved(t, rules).WinProbability(); math.Abs(got-c.want) > 1e-8 {
			t.Errorf("%+v: the chance of winning is %.9f", c, got)
		}
	}
}

func TestOtherSettingsPlayOutAsSolved(t *testing.T) {
	const games = 500
	for seed := range 12 {
		rules := rapid.Custom(func(t *rapid.T) Rules {
			pick := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "setting") }
			return Rules{3, pick(1, 2), pick(0, 4), pick(0, 2), pick(1, 3), 4, pick(1, 4),
				pick(2, 4), pick(2, 4), pick(0, 2), pick(1, 3), pick(0, 2), pick(2, 3), pick(1, 2)}
		}).Example(seed)
		s := solved(t, rules)
		played, err := s.Play(t.Context(), sim.Plan{Games: games, Seed: uint64(seed)})
		must(t, err)
		p := s.WinProbability()
		if math.Abs(played.Wins.Value-p) > 4*math.Sqrt(p*(1-p)/games)+1.0/games {
			t.Errorf("%+v: solved as %.4f, played as %.4f", rules, p, played.Wins.Value)
		}
	}
}

func TestAGameThatStallsStopsAtTheCap(t *testing.T) {
	rules := standard()
	rules.MaxLevel, rules.InfectionDice, rules.TreatmentDice, rules.DiceToCure, rules.ScientistDice = 99, 0, 30, 30, 30
	rules.TreatmentRolls, rules.ResearcherRolls = 1, 0
	played, err := simulate(t.Context(), rules, sim.Plan{Games: 2}, newRandomBot)
	must(t, err)
	if played.Capped != 2 || played.Turns.Value != TurnCap {
		t.Errorf("got %+v", played)
	}
}

func TestSolveReportsProgressAndCanBeCancelled(t *testing.T) {
	rules := standard()
	rules.MaxLevel = 2
	var seen []int
	s, err := Solve(t.Context(), rules, func(done, _ int) { seen = append(seen, done) })
	must(t, err)
	if !slices.IsSorted(seen) || seen[len(seen)-1] != s.Positions() {
		t.Errorf("progress went %v over %d positions", seen, s.Positions())
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Solve(ctx, standard(), func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled solve returned %v", err)
	}
}

func BenchmarkSolve(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		solved(b, standard())
	}
}

func TestAnotherStartPlaysOutAsSolved(t *testing.T) {
	rules := standard()
	rules.MaxLevel = 3
	whole := solved(t, rules)
	s := whole.From(Position{Levels{Cured, Cured, Cured, 1, 1}, 1})
	played, err := s.Play(t.Context(), sim.Plan{Games: 2000, Seed: 1})
	must(t, err)
	if !holds(played.Wins, s.WinProbability()) || holds(played.Wins, whole.WinProbability()) {
		t.Errorf("won %v; solved as %g, and as %g from the usual start", played.Wins, s.WinProbability(), whole.WinProbability())
	}
}

func TestTheRuleOfThumbComesNearTheBestPlay(t *testing.T) {
	rules := standard()
	played, err := Settle(t.Context(), rules, rules.start(), 0.1, sim.Plan{Games: 500, Seed: 1})
	must(t, err)
	if best := 0.7158; played.Wins.Value < best-0.1 || played.Wins.Low > best {
		t.Errorf("won %v", played.Wins)
	}
}
