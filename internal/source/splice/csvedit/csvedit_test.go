package csvedit

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "playproof/internal/dev/seeded"
	"playproof/internal/dev/splicetest"
	"playproof/internal/diag"
	"playproof/internal/source/splice"
	"playproof/internal/source/table"
)

func TestEdits(t *testing.T) {
	set := func(row, column int, text string) func(*Sheet) (*Sheet, error) {
		return func(s *Sheet) (*Sheet, error) { return s.Set(Cell{row, column, text}) }
	}
	addColumn := func(s *Sheet) (*Sheet, error) { return s.AddColumn("Cost") }
	insert := func(s *Sheet) (*Sheet, error) { return s.InsertRows(3, nil) }
	for _, c := range []struct {
		content string
		edit    func(*Sheet) (*Sheet, error)
		want    string // the file, or a refusal's reason and words
	}{
		{"name,text\r\nA, old \r\n", set(2, 2, " new "), "name,text\r\nA, new \r\n"},
		{"name,text\nA,\"old\"\n", set(2, 2, "new"), "name,text\nA,\"new\"\n"},
		{"name;text\nA;old\nB;x", set(2, 2, "a, b"), "name;text\nA;a, b\nB;x"},
		{"name,text\r\nA,old\r\n", set(2, 2, "\"Go\"\nnow"), "name,text\r\nA,\"\"\"Go\"\"\r\nnow\"\r\n"},
		{"name,code\nA,=\"007\"\n", set(2, 2, "008"), "name,code\nA,=\"008\"\n"},
		{"name,text\n\"Run!\" she said,2\n", set(2, 2, "3"), "name,text\n\"Run!\" she said,3\n"},
		{"sep=|\nname|a|b\nA\n", set(2, 3, "x"), "sep=|\nname|a|b\nA||x\n"},
		{"```csv\nname,text\nA,b\n```\n", set(3, 2, "c"), "```csv\nname,text\nA,c\n```\n"},
		{"\"name\",\"text\"\n\"A\",\"b\"", set(3, 1, "B"), "\"name\",\"text\"\n\"A\",\"b\"\n\"B\","},
		{"name\nA\nB\n", set(2, 1, "a, b"), "name\n\"a, b\"\nB\n"},
		{"", addColumn, "Cost\n"},
		{"name,text,\nA,b,\n\nB\n", addColumn, "name,text,Cost\nA,b,\n\nB\n"},
		{"name,text\nA,b\nB,c", addColumn, "name,text,Cost\nA,b,\nB,c,"},
		{"name\nOne, two\nB\nC\nD\n", addColumn, "name,Cost\n\"One, two\",\nB,\nC,\nD,\n"},
		{"name,text\nA,b", insert, "name,text\nA,b\n,"},
		{"name\nA", insert, "name\nA\n\"\""},
		{"name,cost\nA,1\n", addColumn, `unsafe: there is a column called "cost" already`},
		{"name,text\nA,\"open\nB,x\n", set(3, 2, "a, b\""), "name,text\nA,\"open\nB,\"a, b\"\"\"\n"},
		{"name,text\nA,\"\nB,x\n", set(3, 2, ","), "unsafe: the stray quote at c.csv:2:2"},
		{"Title\nname,text\nA,b\nB,c\n", set(1, 2, "id"), "guess: add header_row: 2"},
		{"name,text\nCaf\xe9,b\n", set(2, 2, "→"), `encoding: windows-1252 has no "→"`},
		{"name,text\nA,b\n", set(9, 1, "x"), "missing: no cell in row 9"},
		{"name,text\nA,b\n", func(s *Sheet) (*Sheet, error) { return s.DeleteRows(1) }, "missing: no row 1 below its header"},
		{"PK\x03\x04", nil, "workbook: make a CSV file of it"},
	} {
		s, err := Open("c.csv", []byte(c.content), table.Settings{})
		if err == nil {
			s, err = c.edit(s)
		}
		reason, words, _ := strings.Cut(c.want, ": ")
		if err != nil && (!splice.Reason(reason).Of(err) || !strings.Contains(err.Error(), words)) {
			t.Errorf("%q: %v, want %q", c.content, err, c.want)
		}
		if err == nil && string(s.Bytes()) != c.want {
			t.Errorf("%q: got %q, want %q", c.content, s.Bytes(), c.want)
		}
	}
}

// sample is a sheet with its cards' texts. Each cell, separator and line end is one of its parts.
type sample struct {
	*Sheet
	cards [][]string
	parts [][]byte
	first int // the first card's row
}

const columns = 3

var cellText = rapid.Map(splicetest.Words(",", ";", "\t", `"`, "\n", "|", "=", "'"), strings.TrimSpace)

func anySample(t *rapid.T) sample {
	separator := rapid.SampledFrom([]string{",", ";", "\t"}).Draw(t, "separator")
	above := rapid.SampledFrom([]string{"", "My cards\n\n", "\n"}).Draw(t, "above")
	s := sample{first: 2 + strings.Count(above, "\n")}
	parts := []string{above + strings.Join([]string{"id", "title", "text"}, separator)}
	for i := range rapid.IntRange(2, 5).Draw(t, "cards") {
		card := []string{fmt.Sprint("c", i), cellText.Draw(t, "title"), cellText.Draw(t, "text")}
		before := "\n"
		for _, text := range card {
			if strings.ContainsAny(text, "\"\n"+separator) || rapid.Bool().Draw(t, "quoted") {
				text = quoted(text)
			}
			parts = append(parts, before, text)
			before = separator
		}
		s.cards = append(s.cards, card)
	}
	parts = append(parts, rapid.SampledFrom([]string{"\n", ""}).Draw(t, "end"))
	s.parts = splicetest.AnyProgram(t).Save(t, parts...)
	var err error
	s.Sheet, err = Open("c.csv", splicetest.Join(s.parts), table.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	if s.typed.Stray.Line > 0 {
		t.Skip("a cell of separators and line ends looks like two ditto marks")
	}
	return s
}

func load(content []byte) table.Table {
	loaded, _ := table.Read("c.csv", content, table.Settings{}, &diag.List{})
	return loaded
}

func expectCards(t *rapid.T, s *Sheet, err error, want [][]string) {
	t.Helper()
	if splice.Guess.Of(err) {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	var got [][]string
	for _, row := range load(s.Bytes()).Rows {
		var card []string
		for _, cell := range row.Items {
			card = append(card, cell.Typed())
		}
		got = append(got, card)
	}
	isSame := func(a, b string) bool { return a == b || strings.Replace(b, ",", ".", 1) == a } // 3,3 is a number
	if !slices.EqualFunc(got, want, func(a, b []string) bool { return slices.EqualFunc(a, b, isSame) }) {
		t.Fatalf("%q loads as %q, want %q", s.Bytes(), got, want)
	}
}

func TestSetChangesOnlyItsCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anySample(t)
		loaded := load(s.Bytes())
		var cells []Cell
		var changed []int
		for range rapid.IntRange(1, 4).Draw(t, "cells") {
			card := rapid.IntRange(0, len(s.cards)-1).Draw(t, "card")
			column := rapid.IntRange(1, columns-1).Draw(t, "column")
			s.cards[card][column] = cellText.Draw(t, "typed")
			pos := loaded.Rows[card].Items[column].Pos
			cells = append(cells, Cell{pos.Line, pos.Col, s.cards[card][column]})
			changed = append(changed, 2+2*(card*columns+column))
		}
		edited, err := s.Set(cells...)
		expectCards(t, edited, err, s.cards)
		splicetest.Keeps(t, edited.Bytes(), s.parts, func(part int) bool { return slices.Contains(changed, part) })
	})
}

func TestRowsComeAndGoWithoutATrace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anySample(t)
		at := rapid.IntRange(1, len(s.cards)).Draw(t, "at")
		card := []string{"new", cellText.Draw(t, "title"), cellText.Draw(t, "text")}
		edited, err := s.InsertRows(s.first+at, card)
		if rapid.Bool().Draw(t, "copy") {
			card = s.cards[at-1]
			edited, err = s.CopyRows(s.first + at - 1)
		}
		expectCards(t, edited, err, slices.Insert(slices.Clone(s.cards), at, card))
		edited, err = edited.DeleteRows(s.first + at)
		expectCards(t, edited, err, s.cards)
		if !bytes.Equal(edited.Bytes(), s.Bytes()) {
			t.Fatalf("%q became %q", s.Bytes(), edited.Bytes())
		}
	})
}

func TestAColumnOnlyAddsToTheRowsEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anySample(t)
		var parts [][]byte
		for i, part := range s.parts {
			if i%(2*columns) == 1 {
				parts = append(parts, nil)
			}
			parts = append(parts, part)
		}
		for i := range s.cards {
			s.cards[i] = append(s.cards[i], "")
		}
		edited, err := s.AddColumn("cost")
		expectCards(t, edited, err, s.cards)
		splicetest.Keeps(t, edited.Bytes(), parts, func(part int) bool { return part%(2*columns+1) == 1 })
	})
}
