package infection

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playproof/engine"
	"playproof/engine/internal/dice"
	_ "playproof/internal/dev/seeded"
)

// scene is a two-player game whose dice and cards a test arranges.
type scene struct {
	*Game
	t *testing.T
}

// newScene puts a card with these proteins on top of column I, as card 0.
func newScene(t *testing.T, proteins ...string) scene {
	rules, cards := bundled(t)
	cards[0].Proteins, cards[0].Points = proteins, rules.points(proteins)
	box, err := NewBox(rules, cards)
	must(t, err)
	g, err := box.NewGame(2, 1)
	must(t, err)
	g.columns[0], g.decks[0] = []int{0, 1, 2, 3, 4}, []int{5, 6}
	return scene{g, t}
}

// show turns a player's dice, the white one first, to these faces.
func (s scene) show(seat int, faces ...string) {
	for die, name := range faces {
		side := slices.IndexFunc(s.box.faces[die][1:], func(f Face) bool { return f.String() == name })
		s.players[seat].hand[die] = uint8(side + 1)
	}
}

// give hands player 0 some powers, and returns their cards.
func (s scene) give(powers ...Power) (cards []int) {
	for i, power := range powers {
		card := len(s.box.cards) - 1 - i
		s.box.cards[card].Power, s.box.grants[card] = power, 0
		if kind := slices.Index(s.box.rules.ProteinNames(), string(power)); kind >= 0 {
			s.box.grants[card] = 1 << (kind * bagBits)
		}
		cards = append(cards, card)
	}
	s.players[0].powers = slices.Clone(cards)
	return cards
}

// try does an action and expects a refusal under rule, or none if rule is empty.
func (s scene) try(seat int, a Action, rule string) {
	s.t.Helper()
	err, got := s.Do(seat, a), ""
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		got = refusal.Rule
	}
	if got != rule {
		s.t.Fatalf("%+v: got %v, want the rule %q", a, err, rule)
	}
}

func on(card int) Action { return Action{Verb: Place, Card: card} }

func TestAnAttempt(t *testing.T) {
	s := newScene(t, "blue", "blue", "green")
	s.try(0, Action{Verb: Roll, Dice: 0b1110}, "The white die")
	s.try(0, Action{Verb: RollWhite}, "")
	s.try(0, Action{Verb: RollWhite}, "The white die")
	s.try(0, Action{Verb: Roll, Dice: 0b0001}, "The white die")
	s.show(0, "blue", "green", "blank", "blank")
	s.try(0, on(0), "Microscopes")
	s.show(0, "blue", "green", "microscope", "blank")
	s.try(0, on(s.Column(2)[0]), "Microscopes")
	s.try(0, on(1), "Targeting")
	s.try(0, on(0), "")
	s.try(0, on(1), "The pawn")

	s.show(1, "2 microscopes")
	s.try(1, on(0), "Targeting")
	s.try(1, on(1), "")

	s.try(0, Action{Verb: Take}, "Proteins")
	s.try(0, Action{Verb: Roll, Dice: 0b0010}, "Setting aside")
	s.try(0, Action{Verb: PickUp, Dice: 0b0010}, "")
	s.try(0, Action{Verb: Roll, Dice: 0b0110}, "")
	s.show(0, "blue", "green", "blue", "blank")
	s.try(0, Action{Verb: Take}, "")
	if p := s.Player(0); p.Points != 5 || p.Pawn != NoCard || s.CardsLeft() != 14 {
		t.Errorf("the player has %+v, and %d cards are left", p, s.CardsLeft())
	}
}

func TestPowersThatMakeUpProteins(t *testing.T) {
	for _, c := range []struct {
		rolled string
		powers []Power
		rule   string
	}{
		{"green", []Power{"green", "blue"}, ""},
		{"green", []Power{wildPower, doublePower}, ""},
		{"green", []Power{wildPower, wildPower}, ""},
		{"blue", []Power{doublePower, "green"}, "Proteins"}, // only a rolled protein doubles
		{"green", []Power{doublePower, doublePower}, "Proteins"},
		{"green", []Power{"red", wildPower}, "Proteins"},
		{"green", []Power{"green", "blue", wildPower}, "Powers"},
	} {
		s := newScene(t, "blue", "green", "green")
		s.show(0, "microscope", c.rolled)
		s.try(0, on(0), "")
		s.try(0, Action{Verb: Take, Powers: s.give(c.powers...)}, c.rule)
		if spent := len(s.Player(0).Powers) == 0; spent != (c.rule == "") {
			t.Errorf("%v: spent is %v", c.powers, spent)
		}
	}
}

func TestTheOtherPowersWorkOnceEach(t *testing.T) {
	s := newScene(t, "blue", "green")
	cards := s.give(rerollPower, targetPower, movePower, ratPower, wildPower)
	s.show(0, "blank")
	s.try(0, Action{Verb: RollWhite}, "")
	s.try(0, Action{Verb: RollWhite}, "The white die")
	s.show(0, "microscope", "blue")
	s.try(0, on(3), "")
	s.try(0, on(2), "Targeting")
	s.try(0, on(s.Column(3)[0]), "Microscopes")
	s.try(0, on(0), "")
	s.try(0, on(1), "The pawn")
	s.try(0, Action{Verb: Take, Powers: []int{cards[4], cards[4]}}, "Powers")
	s.try(0, Action{Verb: ReleaseRat}, "")
	s.show(0, "microscope")
	s.try(0, on(1), "")
	s.try(0, Action{Verb: ReleaseRat}, "Powers")
}

func TestTheTimerRunsThreeTimes(t *testing.T) {
	s := newScene(t, "blue", "green")
	s.show(0, "microscope")
	s.try(0, on(0), "")
	s.AdvanceTo(180)
	if s.Run() != 2 || s.Player(0).Pawn != NoCard || !slices.Equal(s.Column(1), []int{5, 0, 1, 2, 3, 4}) {
		t.Errorf("run %d has %+v and the column %v", s.Run(), s.Player(0), s.Column(1))
	}
	s.try(0, on(5), "The white die")
	s.AdvanceTo(539.9)
	s.try(0, Action{Verb: RollWhite}, "")
	s.AdvanceTo(1000)
	if s.State() != Lost || s.Seconds() != 540 || s.CardsLeft() != 21 || s.Laureates() != nil {
		t.Errorf("state %d at %g s with %d cards", s.State(), s.Seconds(), s.CardsLeft())
	}
	s.try(0, Action{Verb: RollWhite}, "End of the game")
}

func TestTheLastCardWinsAndATieSharesThePrize(t *testing.T) {
	s := newScene(t, "blue", "green")
	s.columns, s.left, s.players[1].points = [][]int{{0}, nil, nil}, 1, 4
	s.show(0, "microscope", "blue", "green")
	s.try(0, on(0), "")
	s.try(1, Action{Verb: RollWhite}, "Waiting")
	s.try(0, Action{Verb: Take}, "")
	if s.State() != Won || !slices.Equal(s.Laureates(), []int{0, 1}) {
		t.Errorf("state %d, laureates %v", s.State(), s.Laureates())
	}
}

func TestNoPlayLosesACardOrSharesOne(t *testing.T) {
	box := bundledBox(t)
	rapid.Check(t, func(t *rapid.T) {
		r := dice.New(rapid.Uint64().Draw(t, "seed"), 0)
		g, _ := box.deal(rapid.IntRange(1, 4).Draw(t, "players"), r)
		for step := 0; g.State() == Playing; step++ {
			seat := r.Below(len(g.players))
			if err := g.Do(seat, []bot{playSkilled, playSkilled, playRandom}[r.Below(3)](g, seat, r)); err != nil {
				t.Fatal(err)
			}
			pawns := map[int]bool{}
			for _, p := range g.players {
				if p.pawn != NoCard && pawns[p.pawn] {
					t.Fatalf("two pawns are on card %d", p.pawn)
				}
				pawns[p.pawn] = true
			}
			g.AdvanceTo(float64(step))
		}
		missing := 0
		for _, card := range box.cards {
			missing += card.Points
		}
		for _, card := range slices.Concat(slices.Concat(g.columns...), slices.Concat(g.decks...)) {
			missing -= box.cards[card].Points
		}
		for _, p := range g.players {
			missing -= p.points
		}
		if missing != 0 {
			t.Fatalf("%d points went missing", missing)
		}
	})
}
