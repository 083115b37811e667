package table

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "playproof/internal/dev/seeded"
	"playproof/internal/diag"
	"playproof/internal/source/data"
)

// read gives the rows on one line, with # before a converted number and = before its spelling, and the faults.
func read(file, content string, settings Settings) (rows, faults string) {
	var list diag.List
	t, _ := Read(file, []byte(content), settings, &list)
	list.Add(slices.Concat(t.RowDoubts, t.CellDoubts)...)
	for _, r := range t.Rows {
		for i, cell := range r.Items {
			if cell.Kind == data.Number {
				r.Items[i].Text = strings.TrimSuffix("#"+cell.Text+"="+cell.Shown, "=")
			}
		}
		rows += r.String()
	}
	for _, f := range list.Faults() {
		faults += fmt.Sprintf("%s %v (%s)\n", f.Severity, f, f.Hint)
	}
	return rows, faults
}

func expect(t *testing.T, file, content, sheet, wantRows, wantFault string) {
	t.Helper()
	expectWith(t, file, content, Settings{Sheet: data.Text{Text: sheet}}, wantRows, wantFault)
}

func expectWith(t *testing.T, file, content string, settings Settings, wantRows, wantFault string) {
	t.Helper()
	rows, faults := read(file, content, settings)
	if rows != wantRows {
		t.Errorf("%.30q:\n got %s\nwant %s", content, rows, wantRows)
	}
	if !strings.Contains(faults, wantFault) || (wantFault == "") != (faults == "") {
		t.Errorf("%.30q: faults are %q, want %q", content, faults, wantFault)
	}
}

const plain = "name,cost,card_text\nCafé,1,\"Draw, then go\"\nIce,007,\n"

const clean = "{name: Café, cost: 1, card_text: Draw, then go}{name: Ice, cost: 007, card_text: }"

func TestOrdinaryFilesGiveTheSameCards(t *testing.T) {
	const body = "Café,1,\"Draw, then go\"\nIce,007,\n"
	for _, content := range []string{
		plain,
		"\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		strings.ReplaceAll(plain, "\n", "\r"),
		"NAME, Cost ,Card Text\n" + body,
		"name;cost;card text\nCafé;1;Draw, then go\nIce;007;",
		"name\tcost\tcard text\nCafé\t1\tDraw, then go\nIce\t007",
		"name|cost|card text\nCafé|1|Draw, then go\nIce|007|",
		"sep=;\nname;cost;card text\nCafé;1;Draw, then go\nIce;007;",
		",,,,\n,name,,cost,card_text,\n,Café,,1,\"Draw, then go\",\n,,,,\n\n,Ice,,007,,\n",
		"```csv\n" + plain + "```\n",
		plain + "name,cost,card_text\n",
		"name , cost , card_text\n Café\u00a0, 1 , \"Draw, then go\" \nIce,=\"007\"\n",
	} {
		expect(t, "c.csv", content, "", clean, "")
	}
}

func TestAGuessIsSaidOnceAndSettledByItsKey(t *testing.T) {
	for _, c := range [][3]string{
		{"My cards\n\n" + plain, clean, "header_row: 3"},
		{"My cards, second draft\n\n" + plain, clean, "header_row: 3"},
		{"My cards,,\nVersion:,3,\nAuthor,Me,\n,,\n" + plain, clean, "header_row: 5"},
		{"Exported,2024-01-02\n" + plain, clean, "header_row: 2"},
		{"Title,Name,,,\nid,cost,a,b,c\nx,1,p,q,r\ny,2,p,q,r", "{id: x, cost: 1, a: p, b: q, c: r}{id: y, cost: 2, a: p, b: q, c: r}", "header_row: 2"},
		{"My cards, second draft;;\nname;cost;card text\nCafé;1;Draw, then go\nIce;007;", clean, "header_row: 2"},
		{"My words\n\nword\nsalt", "{word: salt}", "header_row: 3"},
		{strings.ReplaceAll(plain, "é", "\xe9"), clean, "encoding: windows-1252"},
		{"word\nsalt, pepper\nname\nup, down, out", "{word: salt, pepper}{word: name}{word: up, down, out}", "separator: none"},
		{"text\nsalt, pepper\nup, down", "{text: salt, pepper}{text: up, down}", "separator: none"},
		{"name;cost, gold\nAxe;1, or 2", "{name: Axe, cost_gold: 1, or 2}", "separator: semicolon"},
	} {
		content, want, key := c[0], c[1], c[2]
		rows, faults := read("c.csv", content, Settings{})
		if rows != want || !strings.HasPrefix(faults, "note") || !strings.Contains(faults, "add "+key) || strings.Count(faults, "\n") != 1 {
			t.Errorf("%q gave %s, with %s", content, rows, faults)
		}
		expectWith(t, "c.csv", content, settings(t, key), want, "")
	}
}

func settings(t *testing.T, yaml string) (s Settings) {
	t.Helper()
	var faults diag.List
	v, _ := data.ParseYAML("game.yaml", yaml, &faults)
	if !data.Decode(v, &s, &faults) {
		t.Fatal(faults.Faults())
	}
	return s
}

func TestSettingsOverruleTheGuess(t *testing.T) {
	for _, c := range [][4]string{
		{"encoding: windows-1250", "a;b\nKsi\xb9\xbf\xea;1", "{a: Książę, b: 1}", ""},
		{"encoding: macintosh", "a;b\rK\x9anig;1", "{a: König, b: 1}", ""},
		{"encoding: shift_jis", "a,b\n\x83\x5c\x81\x5b\x83\x68,1", "{a: ソード, b: 1}", ""},
		{"encoding: utf-8", "a,b\nCaf\xe9,1", "", "error c.csv:2:4: this file mixes UTF-8"},
		{"", "a;b\nF\xe9e;\xab\xa0Cet \xe9t\xe9\x85\xa0\xbb", "{a: Fée, b: «\u00a0Cet été…\u00a0»}", "note c.csv:2:2: this file is not UTF-8"},
		{"separator: comma", "a;b,c\n1;2,3", "{a_b: 1;2, c: 3}", ""},
		{"separator: '~'", "sep=;\na~b\n1~2", "{a: 1, b: 2}", ""},
		{"header_row: 1", "My cards,,\nname,cost,text", "{my_cards: name}", "column 2 has no name"},
		{"header_row: 1", "role,3\nSpy,2", "{role: Spy, 3: 2}", ""},
		{"header_row: 2", "a\n\nb", "", "error c.csv:2: this row is empty"},
		{"unused: [A]", ",a,b\n0,x,y", "{a: x, b: y}", ""},
	} {
		expectWith(t, "c.csv", c[1], settings(t, c[0]), c[2], c[3])
	}
}

func TestRowsThatAreNotWhatTheySeem(t *testing.T) {
	for _, c := range [][3]string{
		{"a,b,c\nx,Take 2 {wood}, then rest.,\ny,Go,", "{a: x, b: Take 2 {wood}, c: then rest.}{a: y, b: Go, c: }", `warning c.csv:2:2: this row has 4 cells, but the header in row 1 has 3, so this text is cut off before "then rest."`},
		{"a,b,c\nx,Take 2, then rest.\ny,Go,", "{a: x, b: Take 2, c: then rest.}{a: y, b: Go, c: }", `note c.csv:2:2: this cell ends before "then rest."`},
		{"a,b,c\nx,Take 1,000 gold,\ny,Go,\nz,Go,", "{a: x, b: Take 1, c: 000 gold}{a: y, b: Go, c: }{a: z, b: Go, c: }", "note c.csv:2:1: this row has 4 cells"},
		{"a,b\nx, y,\nu,v,\ns,t,", "{a: x, b: y}{a: u, b: v}{a: s, b: t}", ""},
		{"a,b,c\nx,Go,1\ny,\",2\nz,\",3\nw,\",4", `{a: x, b: Go, c: 1}{a: y, b: ", c: 2}{a: z, b: ", c: 3}{a: w, b: ", c: 4}`, "warning c.csv:3:2: this cell is a lone quote"},
		{"a,b\nx,Go\ny,\"\nz,\"\n", `{a: x, b: Go}{a: y, b: "}{a: z, b: "}`, "warning c.csv:4:2: this cell is a lone quote"},
		{"a,b\nx,1\n\",2\n\",3", `{a: x, b: 1}{a: ", b: 2}{a: ", b: 3}`, "warning c.csv:3:1: this cell is a lone quote"},
		{"a,b\nx,\"\nGo, go\n\"\ny,\",\"", "{a: x, b: Go, go}{a: y, b: ,}", ""},
		{"title,text,,,\nAxe,Cut,red,iron,old\nBow,Aim,tan,yew,new", "{title: Axe, text: Cut}{title: Bow, text: Aim}", "warning c.csv:2:3: column 3 has no name"},
		{"wer,was,,,\nAxe,Cut,red,iron,old\nBow,Aim,red,yew,new", "{wer: Axe, was: Cut}{wer: Bow, was: Aim}", "warning c.csv:2:3: column 3 has no name"},
		{"a,cost\n,gold\nAxe,2", "{a: , cost: gold}{a: Axe, cost: 2}", `note c.csv:2:1: this row is read as a card, but it looks like the units of the columns (delete it, or add where: 'cost != "gold"'`},
		{"a,b\n(short),(long)\nAxe,Cut", "{a: (short), b: (long)}{a: Axe, b: Cut}", "looks like the units"},
		{"a,cost,might\nBolt,X,*\nAxe,2,1", "{a: Bolt, cost: X, might: *}{a: Axe, cost: 2, might: 1}", ""},
		{"a,cost\nGift,free\nAxe,2", "{a: Gift, cost: free}{a: Axe, cost: 2}", ""},
		{"a,b\n# Weapons\nAxe,2", "{a: # Weapons, b: }{a: Axe, b: 2}", `note c.csv:2:1: this row starts with # as a comment does`},
		{"a|b\n:---|---\nAxe|--", "{a: :---, b: ---}{a: Axe, b: --}", "note c.csv:2:1: this row is read as a card, but it looks like a dividing line"},
		{"a,b\nAxe,2\n== Spells ==,", "{a: Axe, b: 2}{a: == Spells ==, b: }", `add where: 'not (a startsWith "==")'`},
		{"a,b\nx,\"Go\ny,Move 6\"", "{a: x, b: Go\ny,Move 6}", `note c.csv:2:2: the quote that opens this cell takes in "y,Move 6"`},
		{"a,b\n\"x,Go\ny,Run\nz\",Hop", "{a: x,Go\ny,Run\nz, b: Hop}", `note c.csv:2:1: the quote that opens this cell takes in "y,Run"`},
		{"a,b\nx,\"Go\nPay, then rest\"\ny,\"Roll\n1,2\"", "{a: x, b: Go\nPay, then rest}{a: y, b: Roll\n1,2}", ""},
		{"a,b\n#1 Fan,1\n#fa0,2\nAxe,2", "{a: #1 Fan, b: 1}{a: #fa0, b: 2}{a: Axe, b: 2}", ""},
	} {
		expect(t, "c.csv", c[0], "", c[1], c[2])
	}
}

func TestFailedFormulasInOtherLanguages(t *testing.T) {
	for _, value := range []string{"#BEZUG!", "#WERT!", "#NV", "#VALEUR!", "#NOM ?", "#¡REF!", "#Н/Д", "Err:502", "Fehler:511"} {
		expect(t, "c.csv", "a;b\nx;"+value, "", "{a: x, b: "+value+"}", "error c.csv:2:2: B2 shows the error "+value)
	}
	expect(t, "c.csv", "a;b\nx;#YOLO!", "", "{a: x, b: #YOLO!}", "")
}

func TestCellsAndFaults(t *testing.T) {
	for _, c := range [][3]string{
		{"a,b\n\"Run!\" she said,5\" tall", `{a: "Run!" she said, b: 5" tall}`, ""},
		{"a,b\n\"say \"\"hi\"\"\nnow\",1.10", "{a: say \"hi\"\nnow, b: 1.10}", ""},
		{"a,b\n\"open,1\nnext,\"two\"", `{a: "open, b: 1}{a: next, b: two}`, "error c.csv:2:1: the quote that opens"},
		{"a,b\n\"say \"hi\", ok\",1", `{a: say "hi, b: ok"}`, "error c.csv:2:1: a quote within"},
		{"a,b\n\nx,y,1\nu,v,2", "{a: x, b: y}{a: u, b: v}", "error c.csv:3:3: this row has 3 cells"},
		{"a,b,\nx,y,z", "{a: x, b: y}", "warning c.csv:2:3: column 3 has no name"},
		{",a,b\n0,x,y\n1,u,v", "{a: x, b: y}{a: u, b: v}", "warning c.csv:2:1: column 1 has no name"},
		{"a,A\nx,y", "{a: x}", "error c.csv:1:2: columns 1 and 2 are both"},
		{"Fire,3\nIce,2\nAir,1", "{fire: Ice, 3: 2}{fire: Air, 3: 1}", "looks like a card"},
		{"role,2,3,4\nSpy,1,1,2", "{role: Spy, 2: 1, 3: 1, 4: 2}", ""},
		{"a,b\n\"1,2\",\"1,500\"\n\"5,6\",x", "{a: #1.2=1,2, b: #1500=1,500}{a: #5.6=5,6, b: x}", ""},
		{"a,b\n\"2,75\",1.200", "{a: #2.75=2,75, b: #1200=1.200}", ""},
		{"a,b\nx,\"1,000,000\"", "{a: x, b: #1000000=1,000,000}", ""},
		{"a;b\n1,5;1.234\n-0,25;1.234,50", "{a: #1.5, b: #1234=1.234}{a: #-0.25, b: #1234.50}", ""},
		{"a;b\n1,5;1,234", "{a: #1.5, b: #1.234}", ""},
		{"a,b\n1.5,\"1,234\"", "{a: 1.5, b: #1234=1,234}", ""},
		{"a,b\nx,1.234", "{a: x, b: 1.234}", ""},
		{"a;b\nx;1.234", "{a: x, b: 1.234}", "warning c.csv:2:2: the mark in 1.234"},
		{"a,b\nx,\"1,234\"", "{a: x, b: 1,234}", "warning c.csv:2:2: the mark in 1,234"},
		{"a;b\nx;1,2\ny;1,2,3", "{a: x, b: 1,2}{a: y, b: 1,2,3}", ""},
		{"a,b\nx,1\ny,2\nTotal:,3", "{a: x, b: 1}{a: y, b: 2}{a: Total:, b: 3}", "warning c.csv:4:1: this row is read as a card"},
		{"a,b\n1.5E+03,1E5\nx,#REF!", "{a: #1500=1.5E+03, b: 1E5}{a: x, b: #REF!}", "error c.csv:3:2: B3 shows the error #REF!"},
		{"a,b", "", ""},
		{"\n,,\n", "", "is empty"},
		{"<!DOCTYPE html>\n<html>", "", "a web page"},
		{"a,b\nx," + strings.Repeat("y", maxCell+1), "{a: x, b: …}", "c.csv:2:2: this cell has more than"},
		{"a\n" + strings.Repeat("x\n", maxRows+1), "", "more than 100000 rows"},
		{strings.Repeat("x,", maxColumns+5), "", "more than 1000 columns"},
	} {
		expect(t, "c.csv", c[0], "", c[1], c[2])
	}
	expect(t, "c.numbers", "PK\x03\x04", "", "", "cannot read .numbers")
	expect(t, "c.csv", "a\nx", "Cards", "", "has no tabs")
}

func TestFaultsQuoteTheRow(t *testing.T) {
	var faults diag.List
	table, _ := Read("c.csv", []byte("Title\n\n,a,b\n,\"x\ny\",1\n,z,2"), Settings{HeaderRow: 3}, &faults)
	faults.Add(diag.CheckFailed.Errorf(table.Rows[1].At("b"), "too dear"))
	if r := faults.Reports()[0]; r.Line != 5 || r.Column != 3 || r.Source != " | z | 2" {
		t.Errorf("got %+v", r)
	}
}

func TestWhatAProgramWritesComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(2, 5).Draw(t, "width")
		cell := rapid.StringMatching(`x[a-c,;|"\n ]{0,8}y`)
		rows := rapid.SliceOfN(rapid.SliceOfN(cell, width, width), 1, 6).Draw(t, "rows")
		var text strings.Builder
		w := csv.NewWriter(&text)
		w.Comma = rapid.SampledFrom([]rune(usualSeparators)).Draw(t, "separator")
		if err := w.WriteAll(append([][]string{strings.Split("abcde"[:width], "")}, rows...)); err != nil {
			t.Fatal(err)
		}
		table, _ := Read("c.csv", []byte(text.String()), Settings{}, &diag.List{})
		if !slices.EqualFunc(table.Rows, rows, func(got data.Value, want []string) bool {
			return slices.EqualFunc(got.Items, want, func(v data.Value, s string) bool { return v.Text == s })
		}) {
			t.Fatalf("%q gave %v", text.String(), table.Rows)
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"a,b\n1,\"x\"\"\"\n", "sep=;\nT\n\na;b\n1,5;1.234", "a\tb\n\"x\" y\t=\"1\""} {
		f.Add(seed)
	}
	f.Add("T\na,b\n#x,\"\ny,\"\n(u),Go on, then go,\nTotal,3")
	f.Fuzz(func(t *testing.T, content string) { readsOrSaysWhy(t, "c.csv", content) })
}

func readsOrSaysWhy(t *testing.T, file, content string) {
	var faults diag.List
	table, ok := Read(file, []byte(content), Settings{}, &faults)
	faults.Reports()
	if !ok && faults.Errors() == 0 {
		t.Fatal("failed without saying why")
	}
	for _, r := range table.Rows {
		if len(r.Items) != len(table.Columns) {
			t.Fatalf("row %v lacks a column", r)
		}
	}
}

func BenchmarkRead10800(b *testing.B) {
	content := []byte("id,name,type,cost,art,text\n" + strings.Repeat("c1,Field Hospital,Event,3,art/a.png,\""+strings.Repeat("Draw two, then go. ", 10)+"\"\n", 10_800))
	for b.Loop() {
		Read("c.csv", content, Settings{}, &diag.List{})
	}
}
