package press

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/game"
	"playproof/internal/press/manifest"
	"playproof/internal/source/data"
	"playproof/render/book"
	"playproof/render/text"
)

// Reprint is what has changed since an earlier manifest, behind a page that says what to take out of the box.
func (r *Run) Reprint(ctx context.Context, old *manifest.Manifest, changes *manifest.Changes) (*Document, *diag.List) {
	j := r.job(ctx, diag.Subject{})
	return j.described(j.reprint(old, changes)), j.faults
}

func (j *job) reprint(old *manifest.Manifest, changes *manifest.Changes) *Document {
	quantities := map[[2]string]quantity{}
	for _, c := range changes.Pieces {
		order := quantity{Copies: c.Copies}
		if c.Change == manifest.Copies || c.Tiles != nil {
			order = quantity{Copies: max(c.Copies-c.OldCopies, 0), Tiles: c.Tiles, TileCopies: min(c.Copies, c.OldCopies)}
		}
		quantities[[2]string{c.Component, c.ID}] = order
	}
	var documents []*Document
	for _, part := range j.Drawn.Parts {
		documents = append(documents, j.print(part, func(piece compose.Piece) quantity { return quantities[[2]string{part.ID.Text, piece.ID}] }))
	}
	before := []book.Block{j.heading("reprint_remove"), j.takeOut(old, changes)}
	if changes.Rulebook {
		before = append(before, j.paragraph("reprint_rulebook", data.Value{}))
	}
	for _, file := range changes.BookFiles() {
		before = append(before, j.paragraph("reprint_book", code("file", file)))
	}
	if slices.ContainsFunc(documents, func(d *Document) bool { return len(d.Pages) > 0 }) {
		before = append(before, j.heading("reprint_add"))
	}
	return j.bundle(game.ReprintPDF, "reprint_title", before, documents, nil)
}

// takeOut lists the old pieces by the names that they bear, a row for each component and reason.
func (j *job) takeOut(old *manifest.Manifest, changes *manifest.Changes) book.Block {
	word := j.words.Word
	table := &book.Table{Header: []book.Cell{word("guide_part"), word("reprint_why"), word("guide_pieces")}, Pos: j.Game.Source.Pos}
	for _, component := range old.Components {
		for _, reason := range []struct {
			change manifest.Change
			word   string
		}{{manifest.Changed, "reprint_changed"}, {manifest.Renumbered, "reprint_renumbered"}, {manifest.Removed, "reprint_removed"}, {manifest.Copies, "reprint_fewer"}} {
			var names []string
			whole := 0
			for _, c := range changes.Pieces {
				if c.Component != component.ID || c.Change != reason.change || c.Change == manifest.Copies && c.Copies > c.OldCopies {
					continue
				}
				names = append(names, j.oldName(c))
				if c.Change != manifest.Copies && c.Tiles == nil {
					whole++
				}
			}
			const few = 12
			which := book.Cell{{Text: strings.Join(names, "; ")}}
			if whole == len(component.Pieces) && whole > few {
				which = word("reprint_all")
			}
			if len(names) > 0 {
				table.Rows = append(table.Rows, []book.Cell{{{Text: component.Title, Marks: text.Bold}}, word(reason.word), which})
			}
		}
	}
	for _, b := range changes.Books {
		if b.Change == manifest.Removed {
			table.Rows = append(table.Rows, []book.Cell{{{Text: b.Title, Marks: text.Bold}}, word("reprint_removed"), word("reprint_all")})
		}
	}
	if len(table.Rows) == 0 {
		return j.paragraph("reprint_nothing", data.Value{})
	}
	return table
}

func (j *job) oldName(c manifest.PieceChange) string {
	name, count := cmp.Or(c.Old.Name, c.Old.ID), c.OldCopies
	if game.Slug(name) != game.Slug(c.Old.ID) {
		name += " (" + c.Old.ID + ")"
	}
	if c.Tiles != nil {
		name += ": " + prose.Plain(j.words.Filled("reprint_tiles", code("tiles", strings.Join(c.Tiles, ", "))))
	}
	if c.Change == manifest.Copies {
		count -= c.Copies
	} else if count == 1 {
		return name
	}
	return fmt.Sprintf("%d\u00a0×\u00a0%s", count, name)
}
