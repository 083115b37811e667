package edit

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func cellsOf(texts ...string) with {
	var cells []with
	for three := range slices.Chunk(texts, 3) {
		cells = append(cells, with{"row": three[0], "column": three[1], "text": three[2]})
	}
	return with{"component": "cards", "cells": cells}
}

func rowsOf(keys ...string) with { return with{"component": "cards", "rows": keys} }

func (w *workshop) table() cardTable {
	w.Helper()
	return ask[cardsView](w, "cards", with{"component": "cards"}).Table
}

func (w *workshop) undoAll() {
	for ask[string](w, "undo", nil) != "" {
	}
}

const yamlCards = `# The crew.
- &sailor
  id: sailor
  title: 'Sailor'   # the first
  cost: 1
  body: Row.
  effect: {kind: move, by: 2}
  tags: [deck, oar]

- <<: *sailor
  id: mate
  title: Mate
- {id: cook, title: Cook, cost: 2, body: Feed., effect: {kind: heal}, tags: [pot]}
`

func TestCardsInYAML(t *testing.T) {
	w := newWorkshop(t)
	w.write("game.yaml", w.replaced(sampleSpec, "cards.csv", "cards.yaml"))
	w.write("cards.yaml", yamlCards)
	before := w.start().files()

	table := w.table()
	var titles []string
	for _, c := range table.Columns {
		titles = append(titles, c.Title)
	}
	if got := strings.Join(titles, " "); got != "id title cost body effect.kind effect.by tags" {
		t.Errorf("the columns are %s", got)
	}
	if mate := table.Rows[1]; mate.Card != "mate" || mate.Cells[6] != "deck, oar" || mate.ReadOnly[4] == "" || mate.ReadOnly[1] != "" {
		t.Errorf("the card that merges another is %+v", mate)
	}
	w.refuses("cards/set", cellsOf("1", "effect\nkind", "row"), "merge key")

	ask[nothing](w, "cards/set", cellsOf("2", "effect\nby", "3", "2", "tags", "pot, pan", "2", "cost", "", "1", "title", "First mate"))
	edited := w.replaced(yamlCards, "cost: 2, ", "", "{kind: heal}", "{kind: heal, by: 3}", "[pot]", "[pot, pan]", "title: Mate", "title: First mate")
	w.has("cards.yaml", edited)

	ask[[]string](w, "cards/copy", rowsOf("2"))
	ask[string](w, "cards/add", rowsOf())
	ask[string](w, "cards/column", with{"component": "cards", "title": "speed"})
	ask[nothing](w, "cards/remove", rowsOf("2"))
	table = w.table()
	var ids []string
	for _, r := range table.Rows {
		ids = append(ids, r.Card)
	}
	if got := strings.Join(ids, " "); got != "sailor mate cook-2 new-card" || table.columnOf("speed") < 0 {
		t.Errorf("the cards are %s, in %s", got, w.read("cards.yaml"))
	}
	w.undoAll()
	w.unchanged(before)
}

func TestCardsInGameYAMLByTheirIDs(t *testing.T) {
	w := newWorkshop(t)
	spec := w.replaced(sampleSpec, "data: cards.csv", "cards:\n      axe: {title: Axe, cost: 1, body: Chop.}  # sharp\n      bow: {title: Bow, cost: 2, body: Shoot.}")
	w.write("game.yaml", spec)
	w.start()
	ask[nothing](w, "cards/set", cellsOf("0", "cost", "4"))
	w.has("game.yaml", w.replaced(spec, "cost: 1", "cost: 4"))
	keys := ask[[]string](w, "cards/copy", rowsOf("0"))
	ask[nothing](w, "cards/remove", rowsOf("1"))
	drawn := ask[[]picturedCard](w, "cards/draw", rowsOf("0", "1"))
	if len(drawn) != 2 || drawn[1].ID != "axe-2" || !slices.Equal(keys, []string{"2"}) {
		t.Errorf("the copy is %v, and the cards %+v", keys, drawn)
	}
}

func TestCardsInAFolder(t *testing.T) {
	w := newWorkshop(t)
	const axe = "title: Axe # sharp\ncost: 1\nbody: Chop.\n"
	w.write("game.yaml", w.replaced(sampleSpec, "cards.csv", "crew"))
	w.write("crew/axe.yaml", axe)
	before := w.start().files()
	ask[[]string](w, "cards/copy", rowsOf("axe.yaml"))
	ask[nothing](w, "cards/set", cellsOf("axe-2.yaml", "title", "Adze"))
	ask[string](w, "cards/add", rowsOf())
	ask[nothing](w, "cards/remove", rowsOf("axe.yaml"))
	w.has("crew/axe-2.yaml", w.replaced(axe, "Axe", "Adze"))
	w.has("crew/new-card.yaml", "title: New card\n")
	if _, err := os.Stat(w.path("crew/axe.yaml")); err == nil {
		t.Error("the deleted card's file is still there")
	}
	w.refuses("cards/remove", rowsOf("../game.yaml"), "has no file")
	w.undoAll()
	w.unchanged(before)
}

func TestWhatCannotBeEditedSaysWhy(t *testing.T) {
	for source, why := range map[string]string{
		"data: cards.csv\n    url: https://sheets.example/cards.csv":         "the next pull",
		`from: [{title: A, cost: 1, body: a}, {title: B, cost: 2, body: b}]`: "worked out",
	} {
		w := newWorkshop(t)
		w.write("game.yaml", w.replaced(sampleSpec, "data: cards.csv", source))
		w.start()
		if table := w.table(); !strings.Contains(table.ReadOnly, why) || len(table.Rows) < 2 || table.Rows[1].Card == "" {
			t.Errorf("the table is %+v", table)
		}
		w.refuses("cards/set", cellsOf("2", "1", "x"), why)
		w.refuses("cards/remove", rowsOf("2"), why)
	}
}

func (w *workshop) writeWorkbook() {
	book := excelize.NewFile()
	_, err := book.NewSheet("Crew")
	w.must(err)
	for at, row := range map[string][]any{"A1": {"title", "cost", "body"}, "A2": {"Sailor", 1, "Row, row."}, "A3": {"Cook", 2.5, "Feed."}} {
		w.must(book.SetSheetRow("Crew", at, &row))
	}
	content, err := book.WriteToBuffer()
	w.must(err)
	w.write("crew.xlsx", content.String())
	w.write("game.yaml", w.replaced(sampleSpec, "data: cards.csv", "data: crew.xlsx  # from the office\n    sheet: Crew"))
	w.must(os.Remove(w.path("cards.csv")))
}

func TestTypingIsOnlyTried(t *testing.T) {
	w := newWorkshop(t).start()
	before := w.files()
	saved := ask[[]picturedCard](w, "cards/draw", rowsOf("3"))[0]
	order := rowsOf("3")
	order["typing"] = cellsOf("3", "3", strings.Repeat("Far too long. ", 40))["cells"]
	tried := ask[[]picturedCard](w, "cards/draw", order)[0]
	if len(saved.Faults) > 0 || len(tried.Faults) == 0 || tried.Faults[0].Subject.Field != "body" || tried.Faces[0].Hash == saved.Faces[0].Hash {
		t.Errorf("saved: %+v\ntried: %+v", saved, tried)
	}
	w.unchanged(before)
}

func TestAPictureTakesNoOthersPlace(t *testing.T) {
	w := newWorkshop(t).start()
	drop := func(row, name, content string) {
		ask[string](w, "cards/picture", with{"component": "cards", "row": row, "column": "1", "name": name, "content": []byte(content)})
	}
	other := w.replaced(ship, "teal", "navy")
	drop("2", `..\Old Boat.SVG`, ship)
	drop("3", "old boat.svg", other)
	drop("4", "coin.svg", ship) // which would replace the built-in icon on every card
	w.has("art/old-boat.svg", ship)
	w.has("art/old-boat-2.svg", other)
	w.has("cards.csv", w.replaced(sampleCards, "body", "body;art", "ashore.", "ashore.;art/old-boat.svg", `rest."`, `rest.";art/old-boat-2.svg`, "Steer.", "Steer.;art/coin-2.svg"))
	w.refuses("cards/picture", with{"component": "cards", "row": "2", "name": "broken.png", "content": []byte("no picture")}, "broken.png")
	w.refuses("cards/picture", with{"component": "cards", "row": "2", "name": "run.sh", "content": []byte(ship)}, "not a kind of picture")
}

func TestABrokenGameCanBeMended(t *testing.T) {
	w := newWorkshop(t)
	w.write("game.yaml", w.replaced(sampleSpec, "title: Harbour", `title: "Harbour`))
	w.start()
	if f := ask[gameFaults](w, "faults", nil).Faults[0]; f.File != "game.yaml" || f.Line != 3 || f.Mend != filesTab {
		t.Errorf("the fault is %+v", f)
	}
	ask[nothing](w, "files/save", with{"file": "game.yaml", "text": sampleSpec})
	if len(w.table().Rows) != 3 {
		t.Error("the mended game has no cards")
	}
}
