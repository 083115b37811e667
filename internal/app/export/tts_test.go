package export_test

import (
	"encoding/json"
	"io/fs"
	"strings"
	"testing"

	"playproof/internal/app/export"
	"playproof/internal/output"
)

const tableSpec = `format: 1
title: T
components:
  - id: cards
    size: mini
    cards: [{id: a, title: "**Big** Axe"}, {id: b, title: "Level {{ 1+1 }}"}]
    template: {padding: 5, column: [{text: "{{ title }}"}]}
  - {id: hex, kind: tokens, shape: hexagon, size: [26, 30], template: {background: black, elements: [{box: [0, 0, 100%, 25%], fill: red}]}}
  - {id: small, kind: standees, size: [20, 40], template: {background: red}}
  - {id: tall, kind: standees, size: [20, 100], template: {background: red}}
`

type onTable struct {
	Nickname         string
	Transform        struct{ RotY, ScaleY float64 }
	CustomDeck       map[string]struct{ FaceURL, BackURL string }
	ContainedObjects []onTable
}

func table(t *testing.T, spec string) ([]onTable, *output.Memory) {
	t.Helper()
	sink := exported(t, spec, export.Order{To: target(t, "tts"), DPI: 50, BaseURL: "https://example.org"})
	content, err := fs.ReadFile(sink, "pictures/t.json")
	if err != nil {
		t.Fatal(err)
	}
	var saved struct{ ObjectStates []onTable }
	if err := json.Unmarshal(content, &saved); err != nil {
		t.Fatal(err)
	}
	return saved.ObjectStates, sink
}

func TestTheTableShowsPiecesAsPrinted(t *testing.T) {
	things, sink := table(t, tableSpec)
	cards, hex, small, tall := things[0].ContainedObjects, things[1], things[2], things[3]
	if cards[0].Nickname != "Big Axe" || cards[1].Nickname != "Level 2" {
		t.Errorf("the cards are called %q and %q", cards[0].Nickname, cards[1].Nickname)
	}
	if got := colorAt(t, sink, spot{file: "hex/hex.png", x: 0.9, y: 0.5}); got != red || hex.Transform.RotY != 90 {
		t.Errorf("a pointed hexagon has %v at its picture's right, and is turned by %g", got, hex.Transform.RotY)
	}
	if ratio := tall.Transform.ScaleY / small.Transform.ScaleY; ratio < 2.49 || ratio > 2.51 {
		t.Errorf("a standee of 100 mm is %g times as tall as one of 40", ratio)
	}
}

func TestAnAddressChangesWithItsPicture(t *testing.T) {
	before, _ := table(t, tableSpec)
	after, _ := table(t, strings.Replace(tableSpec, "Axe", "Bow", 1))
	old, fresh := before[0].CustomDeck["1"], after[0].CustomDeck["1"]
	if old.FaceURL == fresh.FaceURL || old.BackURL != fresh.BackURL || !strings.HasPrefix(fresh.FaceURL, "https://example.org/cards/sheet-1.png?") {
		t.Errorf("after a change to a front, %v became %v", old, fresh)
	}
}
