package markup

import (
	"fmt"
	"strings"
	"testing"
)

type poisonOnly struct{}

func (poisonOnly) Has(name string) bool { return name == "poison" }

func TestStyles(t *testing.T) {
	for source, want := range map[string]string{
		`<span style="color: #c00; font-weight: bold">a</span>b`:         "a(1 #c00) b(0)",
		`<span style='background-color:gold !important'>a</span>`:        "a(0 /gold)",
		`<font color=red>a</font>`:                                       "a(0 red)",
		`<span foreground="red" font_style="italic">a</span>`:            "a(2 red)",
		`<span weight="bold" style="italic" underline="single">a</span>`: "a(19)",
		`<color=#f00>a<COLOR="blue">b</COLOR>c</color>`:                  "a(0 #f00) b(0 blue #f00) c(0 #f00)",
		`<color={{ tint }}>a</color>`:                                    "a(0 {{ tint }})",
		`<mark>a</mark><mark=pink>b</mark>`:                              "a(0 /#ffe87a) b(0 /pink)",
		`<poison>**a**</poison> <b class=poison>b</b>`:                   "a(1 poison)  (0) b(1 poison)",
		`<span color=red size=9>a</span>`:                                "a(0 red) note:idle-markup",
		`<span class=other>a</span>`:                                     "a(0) warning:idle-markup",
		`<color=red>a`:                                                   "<color=red>a(0) warning:open-tag",
		`<color>a</color>`:                                               "<color>a</color>(0) warning:unknown-tag warning:unknown-tag",
		`a\. b\) c\!`:                                                    "a. b) c!(0) note:idle-markup note:idle-markup note:idle-markup",
		"1\\. a\n\\- \\[b\\]":                                            "1. a\n- [b](0)",
	} {
		tokens, faults := Setting{Names: poisonOnly{}}.Inline(source)
		var got []string
		for _, token := range tokens {
			look := fmt.Sprint(token.Marks)
			for s := token.Style; s != nil; s = s.Outer {
				look += " " + strings.TrimSuffix(strings.Join(s.Names, "")+s.Color+"/"+s.Highlight, "/")
			}
			got = append(got, token.Text+"("+look+")")
		}
		for _, f := range faults {
			got = append(got, fmt.Sprintf("%s:%s", f.Severity, f.Code))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s\n got %q\nwant %q", source, strings.Join(got, " "), want)
		}
	}
}
