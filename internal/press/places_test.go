package press_test

import (
	"path"
	"slices"
	"testing"

	"playproof/internal/load/game"
	"playproof/internal/pipeline"
	"playproof/internal/press"
	"playproof/internal/tags"
	"playproof/render/draw"
)

func TestPlacesLeadFromAPageToItsLines(t *testing.T) {
	g, faults := pipeline.Check(t.Context(), game.OnDisk("tagged", "testdata/tagged"), game.Options{})
	runs, found := pipeline.ImposeAll(t.Context(), g, pipeline.Request{Languages: []string{"de"}, Only: game.PDFNamed("rulebook")})
	faults.Merge(found)
	if faults.Fails(false) {
		t.Fatal(faults.Reports())
	}
	page := runs[0].Documents[0].Pages[0]
	places := press.Places(page)
	type lines struct {
		role                tags.Role
		source, translation int
	}
	var got []lines
	for _, p := range places {
		got = append(got, lines{p.Role, p.Source.Line, p.Translation.Line})
		if path.Base(p.Source.File) != "rules.md" {
			t.Errorf("%v is not in the rules", p)
		}
	}
	want := []lines{
		{tags.Title, 1, 0}, {tags.Heading, 3, 0}, {tags.Paragraph, 5, 7}, {tags.Item, 7, 0}, {tags.Paragraph, 7, 0},
		{tags.HeadCell, 9, 10}, {tags.HeadCell, 9, 0}, {tags.Cell, 11, 0}, {tags.Cell, 11, 0}, {tags.Figure, 14, 0}, {tags.Caption, 14, 0},
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
	if box, word := places[2].Box, boxOf(page, "Segle"); !box.Contains(word) || box.H > 2*word.H {
		t.Errorf("the paragraph is said to be at %v, and its line is at %v", box, word)
	}
}

// boxOf finds the line that starts with a word.
func boxOf(page draw.Page, word string) (box draw.Rect) {
	draw.Walk(page.Items, draw.Identity, func(item draw.Item, m draw.Matrix) bool {
		if text, ok := item.(*draw.Text); ok && text.Runs[0].Text == word {
			box = m.ApplyRect(draw.Bounds(text))
		}
		return true
	})
	return box
}
