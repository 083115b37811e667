package prose

import (
	"strings"
	"testing"
)

func TestFormsOfAKeyword(t *testing.T) {
	for _, c := range []struct{ forms, text, want string }{
		{"poison", "Poison, POISON, poisoned, antipoison", "Poison|POISON"},
		{"Draw", "Draw or draw", "Draw"},
		{"first, first strike", "first strike, first aid", "first strike|first"},
		{"*gift*", "Vergiftete Gegner geben Gift.", "Vergiftete|Gift"},
		{"яд*, отрав*", "Ядом отравлен заряд", "Ядом|отравлен"},
		{"毒、猛毒", "猛毒と毒を", "猛毒|毒"},
	} {
		known := forms{}
		known.add(&Keyword{}, c.forms, false)
		var found []string
		for m := known.next(c.text, 0); m.of != nil; m = known.next(c.text, m.to) {
			found = append(found, c.text[m.from:m.to])
		}
		if got := strings.Join(found, "|"); got != c.want {
			t.Errorf("%q in %q: got %q, want %q", c.forms, c.text, got, c.want)
		}
	}
}
