package compose_test

import (
	"fmt"
	"slices"
	"testing"

	"playproof/internal/compose"
	"playproof/internal/compose/paint"
	"playproof/internal/dev/testkit"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/internal/pipeline"
	"playproof/render/draw"
	"playproof/render/ink"
)

func boxes(layers []*paint.Layer) (all []string) {
	for _, e := range layers[0].Elements {
		box := e.OnPiece.ApplyRect(e.Outer)
		all = append(all, fmt.Sprintf("%d: %v %.0f %.0f %.0f %.0f", e.Of.Source.Pos.Line, e.Drawn, box.X/draw.MM, box.Y/draw.MM, box.W/draw.MM, box.H/draw.MM))
	}
	return all
}

func TestASurveyHasEachElementsBoxAndLine(t *testing.T) {
	d, _ := drawn(t, ink.Color, `
- id: cards
  cards: [{id: a, note: }]
  template:
    size: [60, 80]
    elements:
      - {box: [10, 10, 20, 10], rotate: 90}
      - y: 50
        gap: 2
        row:
          - {repeat: 2, width: 5}
          - {text: "{{ note }}"}
          - {if: note, width: 5}
  back: {elements: [{right: 1, width: 50%}]}`)
	card := d.Parts[0].Cards[0]
	want := []string{"10: true 15 5 10 20", "11: true 0 50 60 30", "14: true 0 50 5 30", "14: true 7 50 5 30", "15: false 0 0 0 0"}
	if got := boxes(d.Survey(card, 0)); !slices.Equal(got, want) {
		t.Errorf("the front has %q", got)
	}
	if got := boxes(d.Survey(card, 1)); !slices.Equal(got, []string{"17: true 29 0 30 80"}) {
		t.Errorf("the back has %q", got)
	}
}

func TestASurveyLeadsToTheSourceOfATranslatedText(t *testing.T) {
	files := testkit.Files("game.yaml", `format: 1
title: T
components:
- {id: cards, data: cards.csv, template: {size: poker, padding: 5, column: [{text: "Cost: {{ title }}"}]}}
- {id: board, kind: board, map: map.yaml}`, "cards.csv", "title,copies\nElm,1\n",
		"map.yaml", "size: [100, 100]\nfields:\n  - {id: a, at: [50, 50], size: 30, label: Harbour}\n")
	g, faults := pipeline.Check(t.Context(), game.Source{ID: "t", Files: files}, game.Options{})
	languages, _ := catalogue.Load(g.Game, []string{catalogue.Pseudo})
	d, _ := pipeline.Compose(t.Context(), g, languages[0], pipeline.Request{})
	if faults.Errors() > 0 {
		t.Fatal(faults.Err())
	}
	want := []string{"Cost: {{ title }} on line 4", "Elm on line 2", "Harbour on line 3"}
	if got := slices.Concat(passages(d, 0), passages(d, 1)); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func passages(d *compose.Drawn, part int) (all []string) {
	for _, layer := range d.Survey(d.Parts[part].Cards[0], 0) {
		for _, e := range layer.Elements {
			for _, p := range e.Passages {
				if len(e.Lines) > 0 {
					all = append(all, fmt.Sprintf("%s on line %d", p.Text, p.Pos.Line))
				}
			}
		}
	}
	return all
}
