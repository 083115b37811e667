package detectives

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playproof/engine/internal/dice"
	_ "playproof/internal/dev/seeded"
)

// The designers' example: the Curse is on a detective outside the health
// department, and the Spirit is two fields away.
func TestOnlyATwoBringsTheSpiritToTheRescue(t *testing.T) {
	for roll := 1; roll <= dice.Sides; roll++ {
		d := street()
		d.Board.Links = append(d.Board.Links, []string{"s1", "s9"}) // so that s1 is no dead end
		tb := sit(t, d)
		team := tb.put("s1")
		tb.Curse, tb.Spirit, tb.rolls = tb.field("s1"), tb.field("s3"), []int{roll}
		tb.do(draw)
		if roll == 2 {
			tb.do(tb.driftTo("s1"))
		} else {
			tb.refused(tb.driftTo("s1"), errDrift)
			tb.until(StepCurse)
		}
		equal(t, "crossed out", team[0].Crossed, roll != 2)
	}
}

func TestTheDesignersSampleTurn(t *testing.T) {
	tb := sit(t, street(Event{ID: "power-outage", Effect: effectCloseUnit, Place: "laboratory"}), "red", "blue")
	tb.Seat = 1
	blue, team := tb.player(), tb.put("s1", "hq-blue", "environment")
	team[2].Crossed, blue.Tokens[Environment] = true, 1
	tb.beginTurn()
	tb.Curse, tb.Spirit, tb.rolls = tb.field("s1"), tb.field("s3"), []int{2, 1, 2, 4}

	tb.do(draw, tb.driftTo("s1"), tb.driftTo("s2"))
	equal(t, "laboratory closed", tb.closed(Laboratory), true)
	tb.refused(tb.walk(1, "s7"), errTooFar)
	tb.refused(tb.walk(2, "s9"), errCrossed)
	tb.do(tb.walk(0, "health"), tb.walk(1, "s6"), pass)
	tb.do(Move{Action: Research, Detective: 0}, pass)
	equal(t, "crossed out", []bool{team[0].Crossed, team[1].Crossed, team[2].Crossed}, []bool{true, false, false})
	tb.do(pass, Move{Action: Roll, Detective: 2}, pass)

	equal(t, "slots", blue.Filled, [unitCount]int{Environment: 1})
	equal(t, "tokens", blue.Tokens, [unitCount]int{Health: 1})
	equal(t, "the roller's field", team[2].Field, tb.field("hq-blue"))
	equal(t, "next threshold", tb.needed(Environment), 9)
	tb.do(pass)
	equal(t, "round", tb.Round, 2)
}

func TestTheDesignersScores(t *testing.T) {
	tb := sit(t, street(), "red", "yellow", "blue")
	red, yellow, blue := &tb.Players[0], &tb.Players[1], &tb.Players[2]
	tb.put("town-hall")
	red.Filled, red.Clusters = [unitCount]int{2, 1, 0}, []int{0}
	yellow.Filled, yellow.Clusters = [unitCount]int{2, 1, 1}, []int{0}
	blue.Filled = [unitCount]int{2, 2, 2}
	equal(t, "scores", []int{tb.Score(0), tb.Score(1), tb.Score(2)}, []int{5, 6, 8})
	equal(t, "winners", tb.Winners(), []int{2})

	tb.put("town-hall", "town-hall")
	equal(t, "with two in the town hall", tb.Score(0), 5)
	blue.Clusters = []int{1}
	equal(t, "with an unmatched cluster", tb.Score(2), 8)
	tb.Clusters = []int{1}
	equal(t, "with a match on the board", tb.Score(2), 9)
	yellow.Filled = blue.Filled
	equal(t, "winners of a tie", tb.Winners(), []int{1, 2})
}

func TestTheCurseCostsOneMove(t *testing.T) {
	tb := sit(t, street())
	team := tb.put("s5")
	tb.until(StepMove)
	tb.refused(tb.walk(0, "s6"), errCrossed)
	tb.until(StepResearchAgain)
	equal(t, "crossed out after step 7", team[0].Crossed, false)
}

func TestTheSpiritStopsAtADeadEndAndSpeedsADetective(t *testing.T) {
	tb := sit(t, street())
	tb.put("s1")
	tb.rolls = []int{6}
	tb.do(draw)
	tb.refused(pass, errStep)
	tb.refused(tb.driftTo("health"), errIndoors)
	tb.refused(tb.driftTo("s3"), errDrift)
	tb.do(tb.driftTo("s1"))
	tb.until(StepMove)
	tb.refused(tb.walk(0, "s9"), errTooFar)
	tb.do(tb.walk(0, "s8"))
	tb.refused(tb.walk(0, "s9"), errMoved)
}

func TestResearchLimits(t *testing.T) {
	tb := sit(t, street())
	p, team := tb.player(), tb.put("health", "health", "laboratory")
	p.Tokens, p.Filled[Laboratory] = [unitCount]int{Health: 4, Environment: 8}, 2
	tb.until(StepResearch)
	tb.refused(Move{Action: Research}, errNoTokens)
	tb.attempt(0, 1, 1)
	tb.do(pass)
	equal(t, "slots after a miss", p.Filled[Health], 0)
	equal(t, "tokens after a miss", p.Tokens, [unitCount]int{Environment: 8})
	equal(t, "field after a miss", team[0].Field, p.hq)
	tb.refused(Move{Action: Roll, Detective: 0}, errNotInUnit)
	tb.refused(Move{Action: Roll, Detective: 1}, errRolled)
	tb.refused(Move{Action: Roll, Detective: 2}, errFull)
}

func TestKnowledgeBuysARerollAndIsOptional(t *testing.T) {
	d := street()
	tb := sit(t, d)
	tb.put("s4", "s4", "health")
	tb.player().Knowledge = 1
	tb.until(StepQuestion)
	tb.do(Move{Action: AnswerRight})
	tb.refused(Move{Action: AnswerRight}, errStep)
	tb.refused(Move{Action: BuyReroll}, errDie)
	tb.attempt(2, 5, 3, 1)
	tb.do(Move{Action: BuyReroll, Die: 1})
	equal(t, "dice", tb.Dice, [researchDice]int{5, 1})
	tb.refused(Move{Action: BuyReroll}, errNoKnowledge)

	d.Rules.Knowledge, d.Rules.Clusters = false, false
	tb = sit(t, d)
	tb.put("s4")
	tb.until(StepMove)
	tb.do(pass)
	equal(t, "step without knowledge cards", tb.Step, StepResearch)
	equal(t, "tokens without clusters", len(tb.player().Clusters), 0)
}

func TestStartRefusesWrongPlayers(t *testing.T) {
	g := newGame(t, street())
	for _, colors := range [][]string{nil, {"blue"}, {"blue", "blue"}, {"blue", "pink"}} {
		if _, err := g.Start(colors, 1); err == nil {
			t.Errorf("%v were seated", colors)
		}
	}
}

func TestAnyLegalPlayKeepsEveryPieceAndEnds(t *testing.T) {
	g := newGame(t, town())
	rapid.Check(t, func(t *rapid.T) {
		r := dice.New(rapid.Uint64().Draw(t, "seed"), 0)
		players := rapid.IntRange(2, 4).Draw(t, "players")
		s, _ := g.start(g.seating(r.Below(24), players), r)
		turns := 0
		for s.Step != StepOver {
			legal := s.Legal()
			wild := Move{Action(r.Below(13) - 1), r.Below(5) - 1, r.Below(90) - 1, r.Below(45) - 1, r.Below(4) - 1}
			sameAction := func(m Move) bool { return m.Action == wild.Action }
			if s.refuse(wild) == nil && !slices.ContainsFunc(legal, sameAction) {
				t.Fatalf("%+v is allowed but not listed", wild)
			}
			m := legal[r.Below(len(legal))]
			if err := s.Apply(m); err != nil {
				t.Fatal(err)
			}
			if m.Action == Draw {
				turns++
			}
			checkPieces(t, s)
		}
		if turns != players*g.rules.Rounds || len(s.Legal()) > 0 {
			t.Fatalf("ended after %d turns, with moves %v", turns, s.Legal())
		}
	})
}

func checkPieces(t *rapid.T, s *State) {
	events, clusters := len(s.deck)+len(s.discards), len(s.bag)+len(s.Clusters)
	for i := range s.Players {
		p := &s.Players[i]
		events, clusters = events+len(p.Hand), clusters+len(p.Clusters)
		if p.Lasting != NoCard {
			events++
		}
		if s.spareTokens(p) < 0 || slices.Min(p.Tokens[:]) < 0 || p.Knowledge < 0 || slices.Max(p.Filled[:]) > slotCount {
			t.Fatalf("impossible player: %+v", p)
		}
	}
	rules := &s.game.rules
	if events != rules.Cards.Events || clusters != len(rules.ClusterColors)*rules.ClustersByColor {
		t.Fatalf("%d events and %d cluster tokens", events, clusters)
	}
}

func TestTieBreaksApplyInOrder(t *testing.T) {
	winners := func(tieBreak ...string) []int {
		d := street()
		d.Rules.TieBreak = tieBreak
		tb := sit(t, d, "red", "yellow", "blue")
		tb.Players[0].Filled = [unitCount]int{1, 1, 0}
		tb.Players[0].Knowledge = 3
		tb.Players[1].Filled = [unitCount]int{2, 0, 0}
		tb.Players[1].Knowledge = 1
		tb.Players[2].Filled = [unitCount]int{0, 2, 0}
		tb.Players[2].Hand = []int{0, 0}
		return tb.Winners()
	}
	equal(t, "with none", winners(), []int{0, 1, 2})
	equal(t, "by thresholds", winners("thresholds"), []int{1, 2})
	equal(t, "by thresholds, then cards", winners("thresholds", "cards"), []int{2})
	equal(t, "by cards, then thresholds", winners("cards", "thresholds"), []int{0})

	d := street()
	d.Rules.TieBreak = []string{"cards", "treshold"}
	oneProblem(t, Check(d), "rules.tie_break.1", "no tie-break")
	d.Rules.TieBreak = []string{"cards", "cards"}
	oneProblem(t, Check(d), "rules.tie_break.1", "twice")
}

func TestNoQuestionWhileEveryKnowledgeCardIsHeld(t *testing.T) {
	tb := sit(t, street())
	tb.put("s4")
	tb.Players[1].Knowledge = 27
	tb.until(StepMove)
	tb.do(pass)
	equal(t, "step", tb.Step, StepResearch)
}

// The rulebook says that players may wake their detectives before step 6, to the same end.
func TestWhoeverIsCrossedOutBeforeStep6Wakes(t *testing.T) {
	g := newGame(t, town())
	odds, woken := newOdds(g), 0
	for seed := range uint64(20) {
		s, err := g.Start(g.rules.Colors, seed)
		must(t, err)
		b := &bot{odds: odds, chance: s.chance}
		for s.Step != StepOver {
			for _, d := range s.player().Detectives {
				if s.Step == StepMove && d.Crossed {
					equal(t, "due to wake", d.resting, true)
					woken++
				}
			}
			must(t, s.Apply(b.choose(s)))
		}
	}
	equal(t, "some were crossed out", woken > 0, true)
}
