package main

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// editedLine is the edited card's row in the spreadsheet, under the header and counted from 1.
const editedLine = editedRow + 2

func (b *bench) editor(deck liveDeck) error {
	const command = "edit --open=false"
	starts, err := b.starts(command, deck.dir, (*served).firstTable)
	if err != nil {
		return err
	}
	b.wait(deck, "starting edit", "the table and a screen of pictures", starts, deck.firstView)

	s, err := b.start(command, deck.dir)
	if err != nil {
		return err
	}
	defer s.stop()
	if err := errors.Join(s.firstTable(), s.ask("faults", "{}", nil)); err != nil {
		return err
	}
	keys, err := timed(func(i int) error {
		return s.draw(fmt.Sprintf(`{"row": "%d", "column": "2", "text": "Typed %d"}`, editedLine, i), editedLine)
	}, nil)
	if err != nil {
		return err
	}
	b.wait(deck, "a key in a cell", "its picture in the editor", keys, deck.edit)
	saves, err := timed(s.savedElsewhere(deck.dir), func() error { return s.ask("faults", "{}", nil) })
	if err != nil {
		return err
	}
	b.wait(deck, "saving a card", "its picture in the editor", saves, deck.edit)
	return nil
}

// timed times each of the edits. What comes after each is not timed, and may be nil.
func timed(edit func(i int) error, after func() error) (waits []time.Duration, err error) {
	for i := 0; i < edits && err == nil; i++ {
		start := time.Now()
		err = edit(i)
		waits = append(waits, time.Since(start))
		if err == nil && after != nil {
			err = after()
		}
	}
	return waits, err
}

func (s *served) savedElsewhere(dir string) func(int) error {
	return func(i int) error {
		var now struct{ Standing struct{ Revision int } }
		if err := s.ask("next", `{"after": -1}`, &now); err != nil {
			return err
		}
		if err := rewrite(dir, "cards.csv", editedCard(edits+i)); err != nil {
			return err
		}
		if err := s.ask("next", fmt.Sprintf(`{"after": %d}`, now.Standing.Revision), nil); err != nil {
			return err
		}
		return s.draw("", editedLine)
	}
}

// ask sends an order, which is JSON, to one of the editor's routes.
func (s *served) ask(route, order string, into any) error {
	request, err := http.NewRequest(http.MethodPost, s.address+"/game/"+s.query.Get("game")+"/"+route, strings.NewReader(`{"with": `+order+"}"))
	if err != nil {
		return err
	}
	request.Header.Set("Playproof-Token", s.query.Get("token"))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	return read(response, into)
}

func (s *served) firstTable() error {
	if err := s.ask("cards", `{"component": "cards"}`, nil); err != nil {
		return err
	}
	lines := make([]int, tilesSeen)
	for i := range lines {
		lines[i] = i + 2
	}
	return s.draw("", lines...)
}

// draw fetches the pictures of the cards on some lines. typing is a cell in JSON, or "".
func (s *served) draw(typing string, lines ...int) error {
	var rows, hashes []string
	for _, line := range lines {
		rows = append(rows, fmt.Sprintf(`"%d"`, line))
	}
	var drawn struct {
		Result []struct{ Faces []struct{ Hash string } }
	}
	order := fmt.Sprintf(`{"component": "cards", "rows": [%s], "typing": [%s]}`, strings.Join(rows, ","), typing)
	if err := s.ask("cards/draw", order, &drawn); err != nil {
		return err
	}
	for _, card := range drawn.Result {
		for _, face := range card.Faces {
			hashes = append(hashes, face.Hash)
		}
	}
	if len(hashes) != len(lines) {
		return fmt.Errorf("the editor drew %d of %d cards", len(hashes), len(lines))
	}
	return s.pictures(hashes...)
}
