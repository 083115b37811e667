package journal

import (
	"errors"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"playproof/internal/output"
)

const cards = "title,cost\nAxe,1\nBow,2\nCap,3\nDart,4\n"

type sample struct {
	*testing.T
	*Journal
}

func newSample(t *testing.T) sample {
	s := sample{t, Open(t.TempDir(), &output.Disk{})}
	s.put("cards.csv", cards)
	return s
}

func (s sample) put(name, content string) {
	if err := os.WriteFile(filepath.Join(s.dir, name), []byte(content), 0o666); err != nil {
		s.Fatal(err)
	}
}

func (s sample) has(name, want string) {
	s.Helper()
	if got, err := os.ReadFile(filepath.Join(s.dir, name)); string(got) != want {
		s.Fatalf("%s has %q (%v), want %q", name, got, err, want)
	}
}

// look is what a page that shows the cards has seen.
func (s sample) look() Seen {
	d := s.Draft(nil)
	if _, err := d.Read("cards.csv"); err != nil {
		s.Fatal(err)
	}
	return d.Seen()
}

func (s sample) replace(seen Seen, from, to string, about Step, settled Settlements) error {
	d := s.Draft(seen)
	content, err := d.Read("cards.csv")
	if err == nil {
		err = d.Write("cards.csv", []byte(strings.Replace(string(content), from, to, 1)))
	}
	if err == nil {
		_, err = s.Save(d, about, settled)
	}
	return err
}

func (s sample) conflict(err error) *Conflict {
	s.Helper()
	conflict, ok := errors.AsType[*Conflict](err)
	if !ok {
		s.Fatalf("got %v, want a conflict", err)
	}
	return conflict
}

func (s sample) must(_ Saved, err error) {
	if s.Helper(); err != nil {
		s.Fatal(err)
	}
}

func TestChangedMeanwhile(t *testing.T) {
	theirs := strings.Replace(cards, "Dart,4", "Dart,9", 1)
	for keep, want := range map[Keep]string{
		Mine:   strings.Replace(cards, "Axe,1", "Axe,5", 1),
		Theirs: theirs,
		Both:   strings.Replace(theirs, "Axe,1", "Axe,5", 1),
	} {
		t.Run(string(keep), func(t *testing.T) {
			s := newSample(t)
			seen := s.look()
			s.put("cards.csv", theirs)
			c := s.conflict(s.replace(seen, "Axe,1", "Axe,5", Step{}, nil))
			s.has("cards.csv", theirs)
			if !c.Apart || !slices.Contains(c.Mine, Line{"+", "Axe,5"}) || !slices.Contains(c.Theirs, Line{"+", "Dart,9"}) {
				t.Fatalf("the conflict is %+v", c)
			}
			s.must(Saved{}, s.replace(seen, "Axe,1", "Axe,5", Step{}, Settlements{"cards.csv": {c.Version, keep}}))
			s.has("cards.csv", want)
			s.must(s.Undo(nil))
			s.has("cards.csv", theirs)
		})
	}
}

func TestSettlementIsOnlyForWhatWasShown(t *testing.T) {
	s := newSample(t)
	seen := s.look()
	s.put("cards.csv", strings.Replace(cards, "Axe,1", "Axe,7", 1))
	first := s.conflict(s.replace(seen, "Axe,1", "Axe,5", Step{}, nil))
	if first.Apart {
		t.Error("two changes to one line count as apart")
	}
	_ = s.conflict(s.replace(seen, "Axe,1", "Axe,5", Step{}, Settlements{"cards.csv": {first.Version, Both}}))
	s.put("cards.csv", "changed again")
	_ = s.conflict(s.replace(seen, "Axe,1", "Axe,5", Step{}, Settlements{"cards.csv": {first.Version, Mine}}))
	s.has("cards.csv", "changed again")
}

func TestAfterRestart(t *testing.T) {
	s := newSample(t)
	seen := s.look()
	s.Journal = Open(s.dir, &output.Disk{})
	s.must(Saved{}, s.replace(seen, "Axe", "Adze", Step{}, nil))
	s.Journal = Open(s.dir, &output.Disk{})
	if c := s.conflict(s.replace(seen, "Bow", "Bolt", Step{}, nil)); !c.Lost {
		t.Errorf("the conflict is %+v", c)
	}
}

func TestAskingTwiceSavesOnce(t *testing.T) {
	s := newSample(t)
	seen := s.look()
	for range 2 {
		s.must(Saved{}, s.replace(seen, "Axe,1\n", "Axe,1\nAxe,1\n", Step{}, nil))
	}
	s.must(s.Undo(nil))
	s.has("cards.csv", cards)
}

func TestUndoLeavesOthersChanges(t *testing.T) {
	s := newSample(t)
	s.must(Saved{}, s.replace(nil, "Axe", "Adze", Step{}, nil))
	theirs := strings.NewReplacer("Axe", "Adze", "Dart", "Dirk").Replace(cards)
	s.put("cards.csv", theirs)
	_, err := s.Undo(nil)
	c := s.conflict(err)
	s.has("cards.csv", theirs)
	s.must(s.Undo(Settlements{"cards.csv": {c.Version, Both}}))
	s.has("cards.csv", strings.Replace(cards, "Dart", "Dirk", 1))
}

func TestRunIsOneStep(t *testing.T) {
	s := newSample(t)
	s.must(Saved{}, s.replace(nil, "Axe", "Axe1", Step{"typing", "a"}, nil))
	s.must(Saved{}, s.replace(nil, "Bow", "Bow1", Step{"typing", "b"}, nil))
	s.must(Saved{}, s.replace(nil, "Bow1", "Bow12", Step{"typing", "b"}, nil))
	s.must(s.Undo(nil))
	s.has("cards.csv", strings.Replace(cards, "Axe", "Axe1", 1))
}

func TestNothingOutsideTheFolder(t *testing.T) {
	s := newSample(t)
	outside := t.TempDir()
	if err := os.Symlink(outside, filepath.Join(s.dir, "link")); err != nil {
		t.Skip(err)
	}
	beside := "../" + filepath.Base(outside)
	for _, name := range []string{beside + "/a", `..\` + filepath.Base(outside) + `\a`, filepath.Join(outside, "a"), "link/a", "link/new/a"} {
		d := s.Draft(nil)
		err := d.Write(name, []byte("x"))
		if err == nil {
			_, err = s.Save(d, Step{}, nil)
		}
		if entries, _ := os.ReadDir(outside); err == nil || len(entries) > 0 {
			t.Errorf("%s: got %v, and %d files outside", name, err, len(entries))
		}
	}
}

func TestAllFilesOrNone(t *testing.T) {
	s := newSample(t)
	d := s.Draft(nil)
	s.must(Saved{}, errors.Join(d.Write("cards.csv", []byte("new")), d.Write("rules.md", []byte("new"))))
	s.put("rules.md", "theirs")
	_, err := s.Save(d, Step{}, nil)
	_ = s.conflict(err)
	s.has("cards.csv", cards)
}

// The model is the list of all states that the folder has had, and a place in it.
func TestUndoAndRedoFollowTheModel(t *testing.T) {
	names := []string{"a.csv", "art/b.svg"}
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		pick := func(from ...string) string { return from[random.IntN(len(from))] }
		j := Open(t.TempDir(), &output.Disk{})
		states, at := []map[string]string{{}}, 0
		for range 12 {
			action := pick("save", "save", "undo", "redo")
			var err error
			switch action {
			case "undo":
				_, err = j.Undo(nil)
				at = max(at-1, 0)
			case "redo":
				_, err = j.Redo(nil)
				at = min(at+1, len(states)-1)
			default:
				next := maps.Clone(states[at])
				name := pick(names...)
				next[name] = pick("", "x", "y\r\n")
				d := j.Draft(nil)
				_ = d.Write(name, []byte(next[name]))
				_, err = j.Save(d, Step{}, nil)
				if !maps.Equal(next, states[at]) {
					states = append(states[:at+1], next)
					at++
				}
			}
			found := map[string]string{}
			for _, name := range names {
				if content, err := os.ReadFile(filepath.Join(j.dir, name)); err == nil {
					found[name] = string(content)
				}
			}
			if err != nil || !maps.Equal(found, states[at]) {
				t.Fatalf("seed %d, after %s: %q (%v), want %q", seed, action, found, err, states[at])
			}
		}
	}
}
