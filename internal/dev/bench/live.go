package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	edits      = 21  // of which the median is taken
	editedRow  = 249 // among the cards
	tileWidth  = 440 // in pixels, as on a dense screen
	tilesAsked = 30
	tilesSeen  = 12
)

// liveDeck is a workload for the preview and the editor.
type liveDeck struct {
	name, dir       string
	edit, firstView time.Duration // the budgets; 0 for none
}

// live measures the waits of someone who works on a game, by the clock.
func (b *bench) live() error {
	small, err := b.game(500)
	if err != nil {
		return err
	}
	large, err := b.illustrated(5000)
	if err != nil {
		return err
	}
	heading("Waits in the preview and the editor", "deck", "from", "to", "wait", "budget", "target")
	for _, deck := range []liveDeck{
		{"500 cards", small, 50 * time.Millisecond, 0},
		{"5,000 with paintings", large, 200 * time.Millisecond, 2 * time.Second},
	} {
		if err := b.preview(deck); err != nil {
			return err
		}
		if err := b.editor(deck); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) wait(deck liveDeck, from, to string, waits []time.Duration, budget time.Duration) {
	slices.Sort(waits)
	middle := waits[len(waits)/2]
	limit, verdict := "", ""
	if budget > 0 {
		limit = fmt.Sprintf("%d ms", budget.Milliseconds())
		verdict = b.verdict(middle <= budget)
	}
	row(deck.name, from, to, fmt.Sprintf("%d ms", middle.Milliseconds()), limit, verdict)
}

// starts times a command from its start to its first view.
func (b *bench) starts(command, dir string, view func(*served) error) (waits []time.Duration, err error) {
	for range b.runs {
		start := time.Now()
		s, err := b.start(command, dir)
		if err != nil {
			return nil, err
		}
		err = view(s)
		waits = append(waits, time.Since(start))
		s.stop()
		if err != nil {
			return nil, err
		}
	}
	return waits, nil
}

func (b *bench) preview(deck liveDeck) error {
	starts, err := b.starts("serve", deck.dir, (*served).firstView)
	if err != nil {
		return err
	}
	b.wait(deck, "starting serve", "the first screen of pictures", starts, deck.firstView)

	s, err := b.start("serve", deck.dir)
	if err != nil {
		return err
	}
	defer s.stop()
	pictures, faults, err := s.saves(edits, func(i int) error { return rewrite(deck.dir, "cards.csv", editedCard(i)) })
	if err != nil {
		return err
	}
	b.wait(deck, "saving a card", "its picture in the preview", pictures, deck.edit)
	b.wait(deck, "", "all faults", faults, 0)
	pictures, faults, err = s.saves(b.runs, func(i int) error { return rewrite(deck.dir, "templates/card.yaml", editedTemplate(i)) })
	if err != nil {
		return err
	}
	b.wait(deck, "saving the template", "one card's picture", pictures, 0)
	b.wait(deck, "", "all faults", faults, 0)
	return nil
}

// editedCard gives one card a title that it has not had.
func editedCard(edit int) func(string) string {
	return func(cards string) string {
		rows := strings.Split(cards, "\n")
		cells := strings.SplitN(rows[1+editedRow], ",", 3)
		cells[1] = fmt.Sprint("Saved ", edit)
		rows[1+editedRow] = strings.Join(cells, ",")
		return strings.Join(rows, "\n")
	}
}

func editedTemplate(edit int) func(string) string {
	return func(template string) string {
		template, _, _ = strings.Cut(template, "background:")
		return fmt.Sprintf("%sbackground: \"#ffff%02x\"\n", template, 254-edit)
	}
}

// rewrite saves as careful editors do: to a draft, which then takes the file's place.
func rewrite(dir, name string, change func(string) string) error {
	path := filepath.Join(dir, name)
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := os.WriteFile(path+".tmp", []byte(change(string(content))), 0o666); err != nil {
		return err
	}
	return os.Rename(path+".tmp", path)
}

// illustrated is the benchmark's game with a painting on each card. The paintings have ten names each, and each name counts as a file.
func (b *bench) illustrated(cards int) (string, error) {
	const names = 10 * paintedCards
	deck, err := b.painted(paintedCards)
	if err != nil {
		return "", err
	}
	dir, err := b.game(cards)
	if err != nil {
		return "", err
	}
	for i := range names {
		painting := filepath.Join(deck, "art", fmt.Sprintf("a%d.png", i%paintedCards))
		if err := os.Link(painting, filepath.Join(dir, "art", fmt.Sprintf("a%d.png", i))); err != nil {
			return "", err
		}
	}
	withColumn := func(text string) string {
		rows := strings.Split(strings.TrimSpace(strings.ReplaceAll(text, "\r", "")), "\n")
		rows[0] += ",painting"
		for i := 1; i < len(rows); i++ {
			rows[i] += fmt.Sprintf(",a%d.png", i%names)
		}
		return strings.Join(rows, "\n") + "\n"
	}
	withPainting := strings.NewReplacer("{id: icon, box: [17.5, 16, 28, 28]",
		"{id: painting, box: [12, 16, 39, 28.6], picture: \"{{ painting }}\"}\n  - {id: icon, box: [4, 16, 7, 7]").Replace
	return dir, errors.Join(rewrite(dir, "cards.csv", withColumn), rewrite(dir, "templates/card.yaml", withPainting))
}
