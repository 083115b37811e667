package formula

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"playproof/internal/diag"
	"playproof/internal/source/data"
)

func scope() *Scope {
	names, _ := data.ParseYAML("f", `
cost: 3
blank:
type: Attack
count: 2
code: 007
version: 1.10
rare: no
tags: fire, ice
bonus: +2
effect: Deal X damage
rules: {rounds: 4, sizes: [3, 5]}
deck: [{cost: 1, title: A}, {cost: , title: B}, {cost: 4, title: C}]
`, &diag.List{})
	return new(Scope).With(names)
}

// shouting stands in for a translation.
type shouting struct{}

func (shouting) Tag() language.Tag          { return language.German }
func (shouting) Word(text, _ string) string { return strings.ToUpper(text) }
func (shouting) Number(n data.Value) string {
	return cmp.Or(n.Shown, strings.ReplaceAll(n.Text, ".", ","))
}
func (shouting) Plural(_ string, forms []string) (string, error) {
	return forms[len(forms)-1], nil
}

func eval(source string, in Language) string { return evalIn(scope(), source, in) }

func evalIn(s *Scope, source string, in Language) string {
	f, err := Compile(source)
	var v data.Value
	if err == nil {
		v, err = f.Print(s, in)
	}
	if fault, ok := errors.AsType[diag.Fault](err); ok {
		return "! " + fault.Message + " / " + fault.Hint
	}
	return v.String()
}

func TestResults(t *testing.T) {
	for source, want := range map[string]string{
		"cost + rules.rounds": "7", "7 / 2": "3.5", "0.1 + 0.2": "0.3", "version": "1.10", "code": "007", `code == "007"`: "true",
		"blank + 1": "1", "blank > 0": "false", `blank == ""`: "true", `blank ?? "none"`: "none", `rare ? 1 : 2`: "2",
		`type == "Attack" && count`: "true", "count(deck, .cost)": "2", "sum(deck, .cost)": "5", `"Cost " + cost`: "Cost 3",
		`"ice" in tags`: "true", "cost in 1..3": "true", "rules.sizes[count - 1]": "5", "rules?.other": "", "1..3": "[1, 2, 3]",
		`plural(1, "# card", "# cards")`: "1 card", `plural(cost, "# card", "# cards")`: "3 cards", "let x = cost; x * x": "9",
		`join(map(deck, .title), "+")`: "A+B+C", `icon("coin", 2)`: "[coin, coin]", "keys(rules)": "[rounds, sizes]", "8 / 2 % 3": "1",
		`"Gain " + bonus`: "Gain +2", `"v" + version + "!"`: "v1.10!", `"Gain " + (blank ?? bonus)`: "Gain +2", `(cost ? bonus : 0) + " gold"`: "+2 gold",
		"bonus + cost": "5", "bonus + blank": "2", `bonus + version + "x"`: "3.1x",
		"signed(-2) + percent(0.256)": "−226%", `type matches "^A"`: "true", "max(map(deck, .cost + 0))": "4",
	} {
		if got := eval(source, nil); got != want {
			t.Errorf("%s = %s, want %s", source, got, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for source, want := range map[string]string{
		"cots": `unknown name "cots" / did you mean "cost"?`, "cots + 1": `unknown name "cots"`,
		"rules.round": `rules has no "round" / did you mean "rounds"?`, "rules.round + 1": `there is no "round" here / did you mean "rounds"?`,
		"1 / 0": "no finite result", "now()": `unknown function "now"`, "cost = 3": "compare with ==", "type * 2": `"Attack" is not a number`,
		"all(1..900, all(1..900, all(1..900, true)))": "steps", `repeat(repeat("x", 9000), 9000)`: "more than 20000 bytes", "1..99999999": "steps",
	} {
		if got := eval(source, nil); !strings.HasPrefix(got, "!") || !strings.Contains(got, want) {
			t.Errorf("%s gives %s, want %s", source, got, want)
		}
	}
}

func TestMentions(t *testing.T) {
	f, _ := Compile(`plural(rules.rounds + cost, "a", "b") + names[type]`)
	if got := f.Mentions(); !slices.Equal(got, []string{"cost", "names", "rules.rounds", "type"}) {
		t.Errorf("got %q", got)
	}
}

func TestChosenCardsStayAsTyped(t *testing.T) {
	s := scope()
	deck, _ := s.Lookup("deck")
	want := deck.Items[2].Get("title")
	for source, path := range map[string][]string{
		"filter(deck, .cost > 3)": {"0"}, "sortBy(deck, .title)": {"2"}, "find(deck, .cost == 4)": nil, "groupBy(deck, .title)": {"C", "0"},
	} {
		f, _ := Compile(source)
		got, err := f.Eval(s)
		for _, step := range append(path, "title") {
			got, _ = got.Child(step)
		}
		if err != nil || got.Kind != want.Kind || got.Pos != want.Pos {
			t.Errorf("%s gives the title %+v (%v), want %+v", source, got, err, want)
		}
	}
}
