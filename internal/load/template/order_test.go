package template_test

import (
	"testing"

	"playproof/render/draw"
)

func TestAnExtensionReordersItsBaseAndLiesOverIt(t *testing.T) {
	const base = "size: [30, 30]\ncolumn: [{id: a, grow: 1, fill: red}, {grow: 1, fill: lime}, {id: c, grow: 1, fill: blue}]\n"
	frames, faults := faces(t, map[string]string{
		"game.yaml": "format: 1\ntitle: T\ncomponents: [{id: deck, template: card.yaml}]\n",
		"base.yaml": base,
		"card.yaml": "extends: base\norder: [c, a, d]\nelements: [{width: 5, fill: black}]\ncolumn: [{id: a, fill: yellow}]\n",
	})
	for at, want := range map[draw.Point]uint32{{X: 15, Y: 5}: 0x0000ff, {X: 15, Y: 15}: 0x00ff00, {X: 15, Y: 25}: 0xffff00, {X: 2, Y: 15}: 0} {
		got, _ := draw.ColorAt(draw.Moved(draw.Identity, frames[0].Items...), draw.Point{X: at.X * draw.MM, Y: at.Y * draw.MM})
		if got != draw.RGB(want) {
			t.Errorf("at %v it is %v", at, got)
		}
	}
	if want := `card.yaml:2:15: warning: order names "d", but no element directly in here has that id`; faults != want {
		t.Errorf("the faults are %q", faults)
	}
}
