package script

import (
	"fmt"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"playproof/engine/express"
	"playproof/internal/check/study"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/scripted/referee"
	"playproof/internal/source/data"
)

func stored(name string) game.Source {
	return game.Source{ID: name, Files: os.DirFS("../../scripted/testdata/" + name)}
}

func written(spec, script string) game.Source {
	return game.Source{ID: "game", Files: fstest.MapFS{
		"game.yaml":  {Data: []byte("format: 1\ntitle: Game\nengine: rules.star\n" + spec)},
		"rules.star": {Data: []byte(script)},
		"rules.md":   {Data: []byte("# Game\n")},
	}}
}

func open(t *testing.T, source game.Source) *Adapter {
	t.Helper()
	g, faults := game.Load(t.Context(), source, game.Options{})
	if faults.Errors() > 0 {
		t.Fatal(faults.Faults())
	}
	a := Open(t.Context(), g).(*Adapter)
	if a.Checks().Errors() > 0 {
		t.Fatal(a.Checks().Faults())
	}
	return a
}

func figures(t *testing.T, a *Adapter, asked *study.Study) map[string]float64 {
	t.Helper()
	sections, err := a.Figures(t.Context(), asked)
	if err != nil {
		t.Fatal(err)
	}
	values := map[string]float64{}
	for _, f := range study.FiguresOf(sections) {
		values[f.Key] = f.Value.Value
	}
	return values
}

func TestEpidemicExpressAsAScriptAgreesWithItsEngine(t *testing.T) {
	a := open(t, stored("express"))
	var rules express.Rules
	if !data.Decode(a.game.Rules, &rules, &diag.List{}) {
		t.Fatal("the engine cannot read the rules")
	}
	solution, err := express.Solve(t.Context(), rules, nil)
	if err != nil {
		t.Fatal(err)
	}
	got, want := figures(t, a, &study.Study{Exact: true})["players.1.seats.1.wins"], solution.WinProbability()
	if math.Abs(got-want) > 1e-8 || want < 0.01 {
		t.Errorf("the script wins %v, and the engine %v", got, want)
	}
}

func TestConnectFourOnItsPrintedBoardIsTheSameGame(t *testing.T) {
	play := func(name string) map[string]float64 {
		return figures(t, open(t, stored(name)), &study.Study{Seed: 1, AskedGames: 100, Bots: []string{"random"}})
	}
	plain, printed := play("four"), play("four-board")
	for _, key := range []string{"players.2.seats.1.wins", "players.2.moves", "players.2.choices"} {
		if plain[key] != printed[key] || plain[key] == 0 {
			t.Errorf("%s is %v with a list, and %v on the board", key, plain[key], printed[key])
		}
	}
}

func TestTheSmartBotWinsByItsSkillAndNotByPeeking(t *testing.T) {
	// The first round is skill. Then the first player guesses a hidden coin and a roll.
	a := open(t, written("", `
players = [2]
def setup(g):
    g.left = 6
    g.coin = g.pile([g.roll(2)], seen_by = [1])
def moves(g):
    return [1, 2]
def play(g, move):
    if g.left > 0:
        g.left -= move
        if g.left > 0:
            g.player = 1 - g.player
        elif g.player == 1:
            g.end([1])
        return
    g.tally("guesses")
    g.tally("coins", int(move == g.coin[0]))
    g.tally("rolls", int(move == g.roll(2)))
    g.end([0] if move == g.coin[0] else [1])
`))
	f := figures(t, a, &study.Study{Seed: 1, AskedGames: 600, Bots: []string{"smart", "random"}})
	guesses := f["players.2.tallies.guesses"]
	if guesses < 0.68 { // of a possible 0.75, where random moves reach 0.5
		t.Errorf("the bot reaches the guess in %v of the games", guesses)
	}
	for _, what := range []string{"coins", "rolls"} {
		if right := f["players.2.tallies."+what] / guesses; math.Abs(right-0.5) > 0.08 {
			t.Errorf("it guesses %v of the %s", right, what)
		}
	}
}

// lottery deals five of many cards to each player, and the higher sum with a roll wins.
const lottery = `
players = [2]
def setup(g):
    g.hands = [g.pile([g.roll(decks.cards) for _ in range(5)], seen_by = [p]) for p in range(2)]
    sums = [sum([card.power for card in hand]) + g.roll(1000) / 100 for hand in g.hands]
    g.end([p for p in range(2) if sums[p] == max(sums)])
def moves(g):
    pass
def play(g, move):
    pass
`

func TestFindingsNameAStrongCardAndNoNoise(t *testing.T) {
	findings := func(power string, seed uint64) string {
		spec := fmt.Sprintf(`components: [{id: cards, template: minimal, from: 1..150, fields: {title: '"Card " + string(item)', power: '%s'}}]`, power)
		asked := &study.Study{Seed: seed, AskedGames: 2000, Bots: []string{"random"}}
		figures(t, open(t, written(spec, lottery)), asked)
		return strings.Join(asked.Findings, "\n")
	}
	if got := findings("item == 77 ? 6 : 0", 1); !strings.Contains(got, "Card 77 is the strongest card") || strings.Contains(got, "weakest") {
		t.Errorf("with one strong card:\n%s", got)
	}
	for seed := range uint64(3) {
		if got := findings("0", seed); !strings.Contains(got, "No card stands out") || !strings.Contains(got, "no seat is clearly ahead") {
			t.Errorf("with equal cards:\n%s", got)
		}
	}
}

func TestBotsPlayAgainOnlyForWhatTheScriptCanRead(t *testing.T) {
	box := func(script, card string) referee.Box {
		g, faults := game.Load(t.Context(), written("components: [{id: cards, template: minimal, cards: ["+card+"]}]", script), game.Options{})
		return readable(Read(g, faults).box)
	}
	const before = "{title: Axe, power: 1, flavour: Sharp}"
	for _, c := range []struct {
		script, after string
		again         bool
	}{
		{"card.power", "{title: Bow, power: 1, flavour: Long}", false},
		{"card.power", "{title: Axe, power: 2, flavour: Sharp}", true},
		{"card.power", "{title: Axe, power: 1, flavour: Sharp, copies: 2}", true},
		{"card.id", "{title: Bow, power: 1, flavour: Sharp}", true},
		{"str(card)", "{title: Bow, power: 1, flavour: Sharp}", true},
		{"getattr(card, 'fla' + 'vour')", "{title: Axe, power: 1, flavour: Long}", true},
	} {
		if again := !reflect.DeepEqual(box(c.script, before), box(c.script, c.after)); again != c.again {
			t.Errorf("with %s, after a change to %s the bots play again: %v", c.script, c.after, again)
		}
	}
}
