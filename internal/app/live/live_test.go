package live

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestADraftIsDrawnAndNeverWritten(t *testing.T) {
	s := newSample(t, "title,icon\nSailor,star\nCook,star\n")
	drafts := Drafts{"cards.csv": []byte("title,icon\nPirate,flag\nCook,{\n"), "art/new/flag.svg": []byte(drawing("red"))}
	proof := s.Proof(Choice{}, drafts)
	if first := s.piece(proof, 0); Text(first.Faces...) != "Pirate" || first.Faults.Errors() > 0 {
		t.Errorf("the draft's card says %q, with %v", Text(first.Faces...), first.Faults.Faults())
	}
	if faults := s.piece(proof, 1).Faults.Reports(); len(faults) != 1 || faults[0].Line != 3 || faults[0].Subject.Field != "icon" {
		t.Errorf("the second card has %+v", faults)
	}
	if saved := s.piece(s.Proof(Choice{}, nil), 0); saved.Title != "Sailor" {
		t.Errorf("the saved card is %q", saved.Title)
	}
	if _, err := os.Stat(filepath.Join(s.Dir(), "art")); err == nil {
		t.Error("a draft was written")
	}
	if piece := s.piece(proof, 2); piece != nil {
		t.Errorf("past the last row there is %v", piece)
	}
}

func TestASaveOutdatesItsProofs(t *testing.T) {
	s := newSample(t, "title,icon\nSailor,star\n")
	old := s.Proof(Choice{}, nil)
	before, next := s.Revision()
	s.save("cards.csv", "title,icon\nPirate,star\n")
	<-next
	if _, err := old.Faults(t.Context()); !errors.Is(err, ErrOutdated) {
		t.Errorf("the old proof gives %v", err)
	}
	s.changed([]string{"cards.csv"}, nil)
	if now, _ := s.Revision(); now != before+1 {
		t.Errorf("one save led from revision %d to %d", before, now)
	}
	s.write("cards.csv", "title,icon\nCook,star\n")
	s.changed([]string{"cards.csv"}, nil)
	if title := s.piece(s.Proof(Choice{}, nil), 0).Title; title != "Cook" {
		t.Errorf("after another program's save the card is %q", title)
	}
}

func TestIgnoresLitterAndOutput(t *testing.T) {
	w := watcher{root: filepath.Join(t.TempDir(), ".games", "out")}
	for name, want := range map[string]bool{
		".": false, "cards.csv": false, "art/out/ship.svg": false, "outpost.yaml": false, "art/#1.png": false,
		"out": true, "out/harbour/en-a4/cards.pdf": true, "../other.yaml": true, ".git/index": true,
		".cards.csv.swp": true, "cards.csv~": true, "4913": true, "#rules.md#": true, "~$cards.xlsx": true,
		".~lock.cards.csv#": true, "art/.DS_Store": true, "game.yaml___jb_tmp___": true, "lu1234.tmp": true,
	} {
		if got := w.ignores(filepath.Join(w.root, name)); got != want {
			t.Errorf("ignores(%q) = %v", name, got)
		}
	}
}

func TestListen(t *testing.T) {
	listener, err := Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	address := listener.Addr().(*net.TCPAddr)
	if !address.IP.IsLoopback() {
		t.Errorf("listening on %v", address)
	}
	if _, err := Listen(address.Port); err == nil || !strings.Contains(err.Error(), fmt.Sprintf("port %d is in use", address.Port)) {
		t.Errorf("a port in use gives %v", err)
	}
}
