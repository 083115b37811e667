package markup

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "playproof/internal/dev/seeded"
)

// show writes each token as kind, marks and text, and each fault as its code.
func show(s Setting, source string) string {
	paragraphs, faults := s.Parse(source)
	var b strings.Builder
	for _, p := range paragraphs {
		b.WriteString("¶" + p.Marker)
		for _, t := range p.Tokens {
			fmt.Fprintf(&b, "[%c%d %s", "wifp"[t.Kind], t.Marks, t.Text)
			if t.Link != "" {
				b.WriteString("→" + t.Link)
			}
			b.WriteString("]")
		}
	}
	for _, f := range faults {
		fmt.Fprintf(&b, " %s:%s", f.Severity, f.Code)
	}
	return b.String()
}

var (
	onPiece = Setting{}
	inBook  = Setting{Links: true, Attributes: true}
)

func expect(t *testing.T, s Setting, cases map[string]string) {
	t.Helper()
	for source, want := range cases {
		if got := show(s, source); got != want {
			t.Errorf("%q\n got %q\nwant %q", source, got, want)
		}
	}
}

func TestMarkup(t *testing.T) {
	for _, s := range []Setting{onPiece, inBook} {
		expect(t, s, map[string]string{
			"Pay **2 {coin}** *now*":      "¶[w0 Pay ][w1 2 ][i1 coin][w0  ][w2 now]",
			`{{ a * b }} or {{ "}}*" }}`:  `¶[f0 a * b][w0  or ][f0 "}}*"]`,
			`\{coin} \{{ x }} { y } a_b_`: "¶[w0 {coin} {{ x }} { y } a_b_]",
			"これは**「宝物」**です":               "¶[w0 これは][w1 「宝物」][w0 です]",
			"第*3*章":                       "¶[w0 第][w2 3][w0 章]",
			"x**{{ n }}**y":               "¶[w0 x][f1 n][w0 y]",
			"# 3 > 2 & 1~2~3 &amp; R&D;":  "¶[w0 # 3 > 2 & 1~2~3 & R&D;]",
			"a\n      b\n\n- c\n1. d":     "¶[w0 a\nb]¶–[w0 c]¶1.[w0 d]",
			"a<br>\nb<BR/> c<!-- no -->":  "¶[w0 a\nb\nc]",
			"H<sub>2</sub>O <b>x</b>":     "¶[w0 H][w32 2][w0 O ][w1 x]",
			"<B>x</B> <I>y</i>":           "¶[w1 x][w0  ][w2 y]",
			"<b>Pay <B></b>":              "¶[w1 Pay <B>]",
			"<i>one\n\ntwo</i> three":     "¶[w2 one]¶[w2 two][w0  three]",
			"<b>never closed":             "¶[w0 <b>never closed] warning:open-tag",
			"x</b>":                       "¶[w0 x] note:idle-markup",
			`<span a="b">kept</span>`:     "¶[w0 kept] warning:idle-markup",
			"to <player> `{x}`":           "¶[w0 to <player> ][w4 {x}] warning:unknown-tag",
			"a<b and c>d":                 "¶[w0 a<b and c>d] warning:unknown-tag",
			"a<b and c=1>d <!b>":          "¶[w0 a<b and c=1>d <!b>] warning:open-tag",
			"2*3, 4*X or X*5 *2* **6**7":  "¶[w0 2*3, 4*X or X*5 ][w2 2][w0  ][w1 6][w0 7]",
			"*Deal 2*level*":              "¶[w2 Deal 2*level]",
			"*Deal 2*x damage*":           "¶[w2 Deal 2*x damage]",
			"*a*/*b* *+1*/*+2*":           "¶[w2 a][w0 /][w2 b][w0  ][w2 +1][w0 /][w2 +2]",
			`*/roll* _"/"_`:               `¶[w2 /roll][w0  ][w2 "/"]`,
			"*Card*s 2*nd* *d*6":          "¶[w2 Card][w0 s 2][w2 nd][w0  ][w2 d][w0 6]",
			"un*believ*able":              "¶[w0 un][w2 believ][w0 able] note:stars-as-italics",
			"{coin}*Gain two*":            "¶[i0 coin][w2 Gain two]",
			`*"Run!"* "**Say "hi"**"`:     `¶[w2 "Run!"][w0  "][w1 Say "hi"][w0 "]`,
			"**+** ***a*** ___b___ __c__": "¶[w1 +][w0  ][w3 a][w0  ][w3 b][w0  ][w1 c]",
			"~~3~~2 _a_":                  "¶[w8 3][w0 2 ][w2 a]",
			"Don`t use `a b`, `c d`s":     "¶[w0 Don`t use ][w4 a b][w0 , ][w4 c d][w0 s]",
			"**https://a.b/_c_/d**, e":    "¶[w1 https://a.b/_c_/d][w0 , e]",
			"*https://a.b/*":              "¶[w2 https://a.b/]",
			"<https://a.b> ![c](d.png)":   "¶[w0 https://a.b→https://a.b][w0  ][p0 d.png]",
			"[**2**]({coin})":             "¶[w0 [][w1 2][w0 ](][i0 coin][w0 )]",
			"[l](javascript:alert(1))":    "¶[w0 l] note:link-as-text",
			`<a href=" File:/x">l</a>`:    "¶[w0 l] note:link-as-text",
			"<file:///etc/x>":             "¶[w0 file:///etc/x]",
			"a {{ b":                      "¶[w0 a ] error:bad-expression",
			strings.Repeat("*a* ", 1001):  " error:limit",
		})
	}
}

func TestSignsPrintAsTyped(t *testing.T) {
	for source := range strings.Lines(`Pay <W><U><B> or <R>, <S>, <Q> and <cost:2>
Pay [2](gold) or [1](gem)
Don` + "`t stop; won`t stop; rock`n`roll; `one' and `two'" + `
Deal 2*level damage, then heal 3*level.
coins*2 + gems*3
a*b + c*d, x*y*z
½*gold + ¼*gems, x²*a + y²*b
(a+b)*(c+d) + (e)*(f)
2**3 + 4**5, x**2+y**2
Power */*, 1+*/1+* or */*+1
(*) or (*), "*" and [*]
d*rn th*s, d**n t**t
攻撃力*2、防御力*3
Say "___" or "___".
__/__/____ and $___, or $___.
___-man meets Super-___!
^_^ or -_-
~~~ 1~~3 or 4~~6 ~~~
&#12ab; \o/ C:\games
[a]: b`) {
		source = strings.TrimSpace(source)
		for _, s := range []Setting{onPiece, inBook} {
			expect(t, s, map[string]string{source: "¶[w0 " + source + "]"})
		}
	}
}

func TestOnlyBooksHaveLinksAndAttributes(t *testing.T) {
	expect(t, onPiece, map[string]string{
		"[a](#b) [Fire](a/b)": "¶[w0 [a](#b) [Fire](a/b)]",
		"[a](https://b.c)":    "¶[w0 a→https://b.c] note:link-as-text",
		"Goal {#goal}":        "¶[w0 Goal {#goal}]",
		`50\% \*`:             "¶[w0 50% *] note:idle-markup",
		"a\\\nb":              "¶[w0 a\nb] note:idle-markup",
	})
	expect(t, inBook, map[string]string{
		"[a](#b) [c](https://d.e)":   "¶[w0 a→#b][w0  ][w0 c→https://d.e]",
		"[MIT](LICENSE) [a](a.md)":   "¶[w0 MIT a] note:link-as-text note:link-as-text",
		`<a name="x">Goal {#goal}`:   "¶[w0 Goal]",
		"{:.tip} Go {#on} {X=2} \\%": "¶[w0 Go {#on} {X=2} %]",
	})
}

func TestTagsReachAcrossABooksPassages(t *testing.T) {
	passages := []string{"<small>one <B>", "two", "three</small> <b>four</b>", "five"}
	var got string
	for i, s := range BookSettings(passages) {
		got += show(s, passages[i])
	}
	if want := "¶[w128 one <B>]¶[w128 two]¶[w128 three][w0  ][w1 four]¶[w0 five]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// showsNoLook matches the markup whose effect is not a token's look: escapes, entities, comments, breaks and closed tags.
var showsNoLook = regexp.MustCompile(`(?i)\\[[:punct:]]|&#?\w+;|<!--|<br|</`)

// lostSilently reports a text that has no fault and no look, and yet is not printed whole.
func lostSilently(source string) (printed string, lost bool) {
	paragraphs, faults := Parse(source)
	if len(faults) > 0 || showsNoLook.MatchString(source) {
		return "", false
	}
	for _, p := range paragraphs {
		if p.Marker != "" {
			return "", false
		}
		for _, t := range p.Tokens {
			if t.Kind != Words || t.Marks != 0 || t.Link != "" || strings.Contains(t.Text, ":") && strings.Contains(source, "<"+t.Text) {
				return "", false
			}
			printed += t.Text
		}
	}
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	return printed, squeeze(printed) != squeeze(source)
}

func TestNothingIsLostSilently(t *testing.T) {
	sign := rapid.SampledFrom(strings.Split("*|**|_|___|~|~~|`|[|]|(|)|](|![|<|>|<B>|<a>|<p>|<s/>|{|}|\\|&|;|#|$|/|\"|a|bc|2| | |\n", "|"))
	rapid.Check(t, func(t *rapid.T) {
		for _, signs := range rapid.SliceOfN(rapid.SliceOfN(sign, 1, 10), 30, 30).Draw(t, "texts") {
			source := strings.Join(signs, "")
			if printed, lost := lostSilently(source); lost {
				t.Fatalf("%q prints %q", source, printed)
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add("**a** {b} {{ c }} <i>d</i>\n- [e](f) `g` \\* &amp;")
	f.Add("Pay <B> [2](gold), 2*x*y \"___\" don`t {:.tip}")
	f.Fuzz(func(t *testing.T, source string) {
		source = strings.ReplaceAll(strings.ToValidUTF8(source, "?"), "\r", "")
		if printed, lost := lostSilently(source); lost {
			t.Errorf("it prints %q", printed)
		}
		// Whatever comes after it, a first plain word is never lost.
		s := BookSettings([]string{source, "word " + source, source})[1]
		if got := show(s, "word "+source); !strings.Contains(got, "word") && len(source) < maxMarks {
			t.Errorf("got %q", got)
		}
	})
}
