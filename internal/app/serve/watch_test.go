package serve

import (
	"fmt"
	"os"
	"testing"
)

func TestFollowsSaves(t *testing.T) {
	p := newSample(t, 1).start()
	v := p.view("")
	paint := func(name, color string) func() { return func() { p.write(name, fmt.Sprintf(ship, color)) } }
	for _, step := range []struct {
		name string
		save func()
	}{
		{"in place", paint("art/ship.svg", "red")},
		{"by rename", func() { p.edit("art/ship.svg", "red", "blue") }},
		{"in new folders", paint("locales/en/art/ship.svg", "green")},
		{"in those folders again", paint("locales/en/art/ship.svg", "pink")},
		{"by replacing a folder", func() {
			paint("../new/en/art/ship.svg", "gold")()
			p.must(os.Rename(p.path("locales"), p.path("../old")))
			p.must(os.Rename(p.path("../new"), p.path("locales")))
		}},
		{"below the replaced folder", paint("locales/en/art/ship.svg", "gray")},
		{"by removing a folder", func() { p.must(os.RemoveAll(p.path("locales"))) }},
		{"by replacing the whole game", func() {
			p.must(os.CopyFS(p.path("../copy"), os.DirFS(p.dir)))
			paint("../copy/art/ship.svg", "brown")()
			p.must(os.RemoveAll(p.dir))
			p.must(os.Rename(p.path("../copy"), p.dir))
		}},
		{"in the replaced game", paint("art/ship.svg", "black")},
	} {
		t.Log("saving", step.name)
		step.save()
		v = p.awaitNewFront(v, 0)
	}
}
