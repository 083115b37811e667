package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os/exec"
	"strings"
	"sync"
	"time"
)

// served is a running preview or editor. Its methods ask of it what its page does.
type served struct {
	process *exec.Cmd
	address string
	query   url.Values // of the editor's address
}

func (b *bench) start(command, dir string) (*served, error) {
	j := b.command(command+" --port 0", dir)
	s := &served{process: exec.Command(j[0], j[1:]...)}
	out, err := s.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := s.process.Start(); err != nil {
		return nil, err
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		s.stop()
		return nil, fmt.Errorf("%s gave no address: %w", s.process, err)
	}
	address, query, _ := strings.Cut(strings.TrimSpace(line), "?")
	s.address = strings.TrimSuffix(address, "/")
	s.query, _ = url.ParseQuery(query) // the editor refuses what lacks its token
	return s, nil
}

func (s *served) stop() {
	_ = s.process.Process.Kill() // it may have ended
	_ = s.process.Wait()         // which then says that it was killed
}

// get reads a whole answer, into a value if there is one.
func (s *served) get(path string, into any) error {
	response, err := http.Get(s.address + path)
	if err != nil {
		return err
	}
	return read(response, into)
}

func read(response *http.Response, into any) error {
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	switch {
	case err != nil:
		return err
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s: %s: %.500s", response.Request.URL, response.Status, body)
	case into != nil:
		return json.Unmarshal(body, into)
	}
	return nil
}

// pictures fetches some at once, as a browser does.
func (s *served) pictures(hashes ...string) error {
	errs := make([]error, len(hashes))
	var fetching sync.WaitGroup
	for i, hash := range hashes {
		fetching.Go(func() { errs[i] = s.get(fmt.Sprintf("/picture/%s?width=%d", hash, tileWidth), nil) })
	}
	fetching.Wait()
	return errors.Join(errs...)
}

// fronts asks the preview for a window on the cards, and gives the hashes of their fronts.
func (s *served) fronts(from, count int) (hashes []string, err error) {
	var window struct {
		Sections []struct {
			Tiles []struct{ Faces []struct{ Hash string } }
		}
	}
	show := fmt.Sprintf(`{"tab": "pieces", "ranges": {"cards": [%d, %d]}}`, from, from+count)
	if err := s.get("/window?show="+url.QueryEscape(show), &window); err != nil {
		return nil, err
	}
	for _, section := range window.Sections {
		for _, tile := range section.Tiles {
			for _, face := range tile.Faces {
				hashes = append(hashes, face.Hash)
			}
		}
	}
	if len(hashes) != count {
		return nil, fmt.Errorf("the preview has %d of %d cards", len(hashes), count)
	}
	return hashes, nil
}

func (s *served) firstView() error {
	if _, err := s.fronts(0, 0); err != nil { // the page first learns which sections there are
		return err
	}
	hashes, err := s.fronts(0, tilesAsked)
	if err != nil {
		return err
	}
	return s.pictures(hashes[:tilesSeen]...)
}

func (s *served) survey() error {
	var survey struct{ Errors int }
	if err := s.get("/survey", &survey); err != nil || survey.Errors == 0 {
		return err
	}
	return fmt.Errorf("the workload has %d errors", survey.Errors)
}

// edited waits for an event, then fetches the window around the edited card and its picture, whose hash must be new.
func (s *served) edited(events *bufio.Scanner, last string) (hash string, err error) {
	for events.Scan() {
		if strings.HasPrefix(events.Text(), "data:") {
			break
		}
	}
	hashes, err := s.fronts(editedRow-tilesAsked/2, tilesAsked)
	if err != nil {
		return "", err
	}
	hash = hashes[tilesAsked/2]
	if hash == last {
		return "", errors.New("a save did not change the card's picture")
	}
	return hash, s.pictures(hash)
}

// saves times each save until the edited card's picture has come, and until all faults have.
func (s *served) saves(count int, save func(i int) error) (pictures, faults []time.Duration, err error) {
	response, err := http.Get(s.address + "/events")
	if err != nil {
		return nil, nil, err
	}
	defer response.Body.Close()
	events := bufio.NewScanner(response.Body)
	hash, err := s.edited(events, "")
	if err == nil {
		err = s.survey()
	}
	for i := 0; i < count && err == nil; i++ {
		start := time.Now()
		if err := save(i); err != nil {
			return nil, nil, err
		}
		hash, err = s.edited(events, hash)
		pictures = append(pictures, time.Since(start))
		err = errors.Join(err, s.survey())
		faults = append(faults, time.Since(start))
	}
	return pictures, faults, err
}
