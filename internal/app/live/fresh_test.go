package live

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"playproof/internal/diag"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/internal/pipeline"
	"playproof/internal/press"
	"playproof/internal/source/folder"
	"playproof/render/draw"
	"playproof/render/ink"
	"playproof/templates"
)

// tangle is a game whose cards depend on all that a card can. Each number picks one of a few forms of something.
type tangle struct {
	rows    [][4]int
	choices [14]int
}

func (g tangle) files() map[string]string {
	choices := g.choices[:]
	one := func(forms ...string) string {
		n := choices[0]
		choices = choices[1:]
		return forms[n%len(forms)]
	}
	bodies := []string{
		"Plain", "Gain {ship}", "{{ rules.hand }} cards", "One of {{ card.total }}", "Number {{ card.number }}", "{{ len(decks.coins) }} coins",
		"After {{ decks.cards[0].title }}", "{{ words.motto }}", "{flag}", "{{ titel }}", strings.Repeat("Far too long. ", 40), "{red flag}", "![](art/sign.svg)",
		"Copy {{ card.serial }}",
	}
	cards := "title,body,look,copies," + one("titles", "tile", "title_2") + "\n"
	for _, row := range g.rows {
		cards += fmt.Sprintf("%s,%s,%s,%d,\n", []string{"Sailor", "Cook", "Mate", "Pilot"}[row[0]%4], bodies[row[1]%len(bodies)],
			[]string{"plain", "plain", "plain", "showing", "odd"}[row[2]%5], row[3]%3)
	}
	font, _ := templates.Fonts.ReadFile("fonts/Oswald-Bold.ttf")
	return map[string]string{
		"cards.csv": cards,
		"coins.csv": one("id,worth\ngold,1\n", "id,worth\ngold,2\n", "id,worth\ngold,1\ntin,0\n"),
		"game.yaml": fmt.Sprintf(`format: 1
title: Harbour
rules: {hand: %s}
words: {motto: %s}
palette: {sea: %s}
components:
  - {id: cards, data: cards.csv, template: "{{ look }}", back: {elements: [{box: [6, 6, 50, 9], text: "{{ copies }}"}]}}
  - {id: coins, kind: tokens, data: coins.csv, template: {size: [20, 20], elements: [{box: [5, 5, 9, 9], text: "{{ worth }}"}]}}
  - {id: dice, kind: dice, template: {size: [16, 16], elements: [{box: [4, 4, 8, 8], text: "{{ face + pieces.cards }}"}]}}
`, one("3", "4"), one("Ahoy", "Avast"), one("navy", "teal")),
		"templates/plain.yaml": fmt.Sprintf(`size: poker
elements:
  - {box: [6, 6, 50, 9], text: "{{ title }}", color: sea, font: %s}
  - {box: [6, 20, 50, %s], text: "{{ body }}"}
`, one("body", "Mine"), one("30", "3")),
		"templates/showing.yaml":  "size: poker\nelements: [{box: [9, 9, 20, 20], piece: coins/gold}]\n",
		"templates/odd.yaml":      "extends: plain\nbackground: " + one("white", "ivory") + "\n",
		"art/ship.svg":            drawing(one("red", "blue", "nonsense")),
		"art/sign.svg":            `<svg viewBox="0 0 50 20"><text y="15" font-family="Mine">Plain</text><image width="9" height="9" href="ship.svg"/></svg>`,
		"art/flag.svg":            one("", drawing("red")),
		"locales/de/art/ship.svg": one("", drawing("gold")),
		"fonts/Mine.ttf":          one("", string(font)),
		"locales/de.po":           "msgid \"\"\nmsgstr \"Language: de\\n\"\n\nmsgid \"Sailor\"\nmsgstr \"" + one("Matrose", "Seemann", "") + "\"\n",
		"rules.md":                "# Harbour\n\n" + one("Sail.", "Take {{ pieces.cards }}.", "```figure\npiece: cards\n```") + "\n",
	}
}

func (g *tangle) edit(chance *rand.Rand) {
	row := chance.IntN(len(g.rows))
	switch kind := chance.IntN(10); {
	case kind < 4:
		g.rows[row][chance.IntN(4)] = chance.Int()
	case kind == 4:
		g.rows = slices.Insert(g.rows, row, [4]int{chance.Int(), chance.Int(), 0, 1})
	case kind == 5 && len(g.rows) > 1:
		g.rows = slices.Delete(g.rows, row, row+1)
	default:
		g.choices[chance.IntN(len(g.choices))]++
	}
}

// saveAged saves the files that differ, and removes the empty ones. They get times long past, so that their pictures are kept.
func (s *sample) saveAged(files map[string]string, at time.Time) {
	for name, content := range files {
		path := filepath.Join(s.dir, name)
		switch old, _ := os.ReadFile(path); {
		case string(old) == content:
		case content == "":
			s.must(os.Remove(path))
		default:
			s.write(name, content)
			s.must(os.Chtimes(path, at, at))
		}
	}
	s.Saved()
}

// outcome is all that a run shows and says, a line to each thing.
func outcome(run *press.Run, faults *diag.List) (lines []string) {
	var digester draw.Digester
	for _, part := range run.Drawn.Parts {
		for _, piece := range part.Pieces {
			lines = append(lines, fmt.Sprintln(piece.Name(), run.Drawn.PieceName(piece.Card), digester.Frames(piece.Faces...)))
		}
	}
	for _, d := range run.Documents {
		lines = append(lines, fmt.Sprintln(d.PDF.Name(), digester.Pages(d.Pages)))
	}
	for _, report := range faults.Reports() {
		lines = append(lines, fmt.Sprintf("%+v", report))
	}
	return lines
}

// built is the outcome of the pipeline, with nothing kept.
func built(ctx context.Context, source game.Source, choice Choice) []string {
	g, faults := pipeline.Check(ctx, source, game.Options{})
	request := pipeline.Request{Flags: choice.Flags.On(g.Print.Paper[0])}
	if choice.Language != "" {
		request.Languages = []string{choice.Language}
	}
	runs, found := pipeline.ImposeAll(ctx, g, request)
	faults.Merge(found)
	faults, _ = pipeline.SettleAll(source.ID, g, runs, faults)
	return outcome(runs[0], faults)
}

func TestAfterAnyEditsAProofIsAsAFreshOne(t *testing.T) {
	choices := []Choice{{}, {Language: "de"}, {Language: catalogue.Pseudo, Flags: game.Flags{}.In(ink.Low)}}
	for seed, choice := range choices {
		chance := rand.New(rand.NewPCG(uint64(seed), 18))
		g := tangle{}
		for i := range 14 {
			g.rows = append(g.rows, [4]int{i, i, chance.Int(), 1 + i%2})
		}
		s := openSample(t, nil)
		at := time.Now().Add(-time.Hour)
		s.saveAged(g.files(), at)
		for step := range 30 {
			g.edit(chance)
			var drafts Drafts
			if chance.IntN(3) == 0 {
				files := g.files()
				drafts = Drafts{"cards.csv": []byte(files["cards.csv"]), "templates/plain.yaml": []byte(files["templates/plain.yaml"])}
			} else {
				s.saveAged(g.files(), at.Add(time.Duration(step+1)*time.Second))
			}
			source := game.Source{ID: s.ID, Files: folder.WithDrafts(s.Files, drafts)}
			proof := s.Proof(choice, drafts)
			one := s.piece(proof, 0)
			run, err := proof.Run(t.Context())
			s.must(err)
			faults, _ := proof.Faults(t.Context())
			if got, want := outcome(run, faults), built(t.Context(), source, choice); !slices.Equal(got, want) {
				t.Fatalf("with seed %d, step %d gives\n%s\nand not\n%s", seed, step, strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
			for side, face := range proof.Faces(run, run.Drawn.Parts[0].Pieces[0]) {
				if want := new(draw.Digester).Frames(face.Frame, face.picture.edge.frame); face.Hash != want || one.Faces[side].Hash != want {
					t.Fatalf("with seed %d, at step %d the first card's %s has another hash alone than in the run", seed, step, face.Name)
				}
			}
		}
	}
}

func (s *sample) fronts() (frames []*draw.Frame) {
	run, err := s.Proof(Choice{}, nil).Run(s.t.Context())
	s.must(err)
	for _, piece := range run.Drawn.Parts[0].Pieces {
		frames = append(frames, piece.Front())
	}
	return frames
}

func TestOnlyWhatChangedIsDrawnAgain(t *testing.T) {
	s := openSample(t, nil)
	at := time.Now().Add(-time.Hour)
	s.saveAged(map[string]string{"game.yaml": sampleSpec, "cards.csv": "title,icon\nSailor,star\nCook,ship\n", "art/ship.svg": drawing("red")}, at)
	before := s.fronts()
	for _, c := range []struct {
		file, content string
		want          [2]bool
	}{
		{"rules.md", "# Harbour\n", [2]bool{false, false}},
		{"cards.csv", "title,icon\nPirate,star\nCook,ship\n", [2]bool{true, false}},
		{"art/ship.svg", drawing("blue"), [2]bool{false, true}},
		{"art/flag.svg", drawing("blue"), [2]bool{false, false}},
		{"game.yaml", sampleSpec + "theme: {text: navy}\n", [2]bool{true, true}},
	} {
		at = at.Add(time.Second)
		s.saveAged(map[string]string{c.file: c.content}, at)
		after := s.fronts()
		if drawn := [2]bool{after[0] != before[0], after[1] != before[1]}; drawn != c.want {
			t.Errorf("after a change of %s, the cards that were drawn again are %v", c.file, drawn)
		}
		before = after
	}
}

func TestStoppedWorkLeavesNoResult(t *testing.T) {
	s := newSample(t, "title,icon\nSailor,star\n")
	proof := s.Proof(Choice{}, nil)
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := proof.Faults(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("stopped work gives %v", err)
	}
	if faults, err := proof.Faults(t.Context()); err != nil || faults.Errors() > 0 {
		t.Errorf("afterwards the proof has %v, %v", faults, err)
	}
}

// Each draft changes another card, and is large, as is all that a kept face could hold on to.
func TestOldDraftsAreLetGo(t *testing.T) {
	const cards, padding = 150, 100_000
	rows := slices.Repeat([]string{"Sailor,star," + strings.Repeat("x", padding/cards)}, cards)
	s := newSample(t, "title,icon\n")
	heap := func() int {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return int(memory.HeapAlloc)
	}
	var start int
	for i := range cards {
		rows[i] = fmt.Sprint("Cook ", i, rows[i])
		s.piece(s.Proof(Choice{}, Drafts{"cards.csv": []byte("title,icon,notes\n" + strings.Join(rows, "\n"))}), i)
		if i == 0 {
			start = heap()
		}
	}
	if grown := heap() - start; grown > cards*padding/2 {
		t.Errorf("after %d drafts of %d bytes, the heap has grown by %d", cards, padding, grown)
	}
}

func TestKeptFacesKeepTheirCopiesAndKeywords(t *testing.T) {
	const spec = `format: 1
title: Darts
keywords: {poison: {color: green, words: [Poison]}}
components:
  - {id: cards, cards: [{copies: 3}], template: {size: poker, padding: 5, column: [{text: "Poison {{ card.copy }}"}]}}
`
	s := openSample(t, nil)
	at := time.Now().Add(-time.Hour)
	for i, files := range []map[string]string{{"game.yaml": spec}, {"rules.md": "# Darts\n"}} {
		s.saveAged(files, at.Add(time.Duration(i)*time.Second))
		proof := s.Proof(Choice{}, nil)
		run, err := proof.Run(t.Context())
		s.must(err)
		faults, _ := proof.Faults(t.Context())
		want := built(t.Context(), game.Source{ID: s.ID, Files: s.Files}, Choice{})
		if got := outcome(run, faults); !slices.Equal(got, want) || len(run.Drawn.Parts[0].Pieces) != 3 {
			t.Errorf("save %d gives\n%s\nand not\n%s", i, strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
	}
}
