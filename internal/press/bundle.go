package press

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"playproof/internal/lang/prose"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
	"playproof/internal/tags"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/impose"
	"playproof/render/text"
)

// complete is the whole game in one PDF, behind a page that says what to print and how.
// Components and books that are marked separate are only named there.
func (j *job) complete(all []*Document) *Document {
	var joined []*Document
	var separate []string
	for _, d := range all {
		if d.part != nil && d.part.Separate || d.Book != nil && d.Book.Of.Separate {
			separate = append(separate, d.PDF.File())
			continue
		}
		joined = append(joined, d)
		if len(d.boards) > 0 {
			separate = append(separate, d.wholePDF().File())
		}
	}
	var after []book.Block
	if len(separate) > 0 {
		after = append(after, j.paragraph("guide_separate", code("files", strings.Join(separate, ", "))))
	}
	if len(j.Game.Bring) > 0 {
		list := &book.List{}
		for _, thing := range j.Game.Bring {
			list.Items = append(list.Items, item(j.words.Text(thing, "what players need besides the print-out")))
		}
		after = append(after, j.heading("guide_bring"), list)
	}
	return j.bundle(game.CompletePDF, "guide_title", nil, linkedTogether(joined), after)
}

func item(spans []text.Span) book.Item {
	return book.Item{Blocks: []book.Block{&book.Paragraph{Spans: spans}}}
}

// paragraph is a fixed word as running text.
func (j *job) paragraph(key string, values data.Value) book.Block {
	return &book.Paragraph{Spans: j.words.Filled(key, values)}
}

// heading is a fixed word as a heading.
func (j *job) heading(key string) book.Block {
	return &book.Heading{Level: 2, Spans: j.words.Word(key)}
}

// bundle joins documents behind a first page with a table of them, between the blocks before and after.
// The two-sided ones come first, so that two runs of the printer make it all.
func (j *job) bundle(kind game.PDFKind, titleWord string, before []book.Block, documents []*Document, after []book.Block) *Document {
	documents = slices.DeleteFunc(slices.Clone(documents), func(d *Document) bool { return len(d.Pages) == 0 })
	if j.Settings(nil).Compact && len(documents) > 0 {
		var saving book.Block
		documents, saving = j.compact(documents)
		before = append(slices.Clone(before), saving)
	} else {
		documents = j.shareSheets(documents)
	}
	slices.SortStableFunc(documents, func(a, b *Document) int { return cmp.Compare(min(a.sides, oneSided), min(b.sides, oneSided)) })
	bundle := &Document{PDF: game.PDF{Kind: kind}, Title: j.words.Word(titleWord), sides: jointSides(documents)}
	bundle.holdsBook = slices.ContainsFunc(documents, func(d *Document) bool { return d.Book != nil })
	// The table's page numbers depend on its own length, which is one page for all but the largest games.
	for length := 1; ; length++ {
		pages, firsts := j.join(length, documents)
		guide := j.guide(bundle.Title, slices.Concat(before, j.table(documents, firsts), after))
		if len(guide) <= length {
			copy(pages, guide)
			pages[0].Anchors = []draw.Anchor{{Title: prose.Plain(bundle.Title)}}
			bundle.Pages = pages
			for i, d := range documents {
				bundle.addCuts(d.Cuts, firsts[i]-1)
			}
			return bundle
		}
		length = len(guide) - 1
	}
}

// join puts the documents behind blank pages, each two-sided one starting on a front, and gives their first pages' numbers.
func (j *job) join(blanks int, documents []*Document) (pages []draw.Page, firsts []int) {
	blank := draw.Page{Size: j.Paper.Size()}
	pages = slices.Repeat([]draw.Page{blank}, blanks)
	for _, d := range documents {
		if d.sides.turned() && len(pages)%2 == 1 {
			pages = append(pages, blank)
		}
		firsts = append(firsts, len(pages)+1)
		for i, page := range d.Pages {
			page.Anchors = slices.Clone(page.Anchors)
			for j := range page.Anchors {
				page.Anchors[j].Level++
			}
			if i == 0 {
				page.Anchors = slices.Insert(page.Anchors, 0, draw.Anchor{Title: prose.Plain(d.Title)})
			}
			if d.Book == nil {
				page.Items = asSheet(page.Items)
			}
			pages = append(pages, page)
		}
	}
	return pages, firsts
}

// asSheet keeps the words on pieces within a screen reader's reach, where they stand beside a tagged book.
func asSheet(items []draw.Item) []draw.Item {
	tag := &tags.Tag{Node: &tags.Node{Role: tags.Sheet}}
	return []draw.Item{&draw.Group{Transform: draw.Identity, Items: items, Tag: tag}}
}

func (j *job) table(documents []*Document, firsts []int) []book.Block {
	if len(documents) == 0 {
		return nil
	}
	cell := j.words.Word
	table := &book.Table{
		Header: []book.Cell{cell("guide_pages"), cell("guide_part"), cell("guide_pieces"), cell("guide_how")},
		Align:  []text.Align{text.Start, text.Start, text.Center}, Pos: j.Game.Source.Pos,
	}
	figures := &book.Figures{Figures: []book.Figure{{Frame: impose.Ruler(j.Drawn.Setter), Alt: "50 mm", TrueSize: true}}}
	maps := &book.Figures{}
	for i, d := range documents {
		pages, pieces := fmt.Sprint(firsts[i]), ""
		if len(d.Pages) > 1 {
			pages += fmt.Sprint("\u2060–\u2060", firsts[i]+len(d.Pages)-1)
		}
		if d.pieces > 0 {
			pieces = fmt.Sprint(d.pieces)
		}
		how := slices.Concat(cell(d.sides.word()), book.Cell{{Text: " "}}, d.Advice)
		table.Rows = append(table.Rows, []book.Cell{{{Text: pages, Marks: text.Bold}}, d.Title, {{Text: pieces}}, how})
		if d.shared != nil {
			table.Rows = append(table.Rows, d.shared.rows()...)
			maps.Figures = append(maps.Figures, j.sheetMaps(d.shared, firsts[i])...)
		}
		for _, board := range d.boards {
			figures.Figures = append(figures.Figures, book.Figure{Frame: board.tiling.Map(draw.Size{W: 44 * draw.MM, H: 30 * draw.MM}), Caption: cell("guide_map")})
		}
	}
	blocks := []book.Block{j.paragraph("guide_size", code("paper", j.Paper.Title())), figures, table}
	if len(maps.Figures) > 0 {
		blocks = append(blocks, maps)
	}
	return blocks
}

// guide lays the first page out, in smaller type if that keeps it to one page.
func (j *job) guide(title []text.Span, blocks []book.Block) (pages []draw.Page) {
	b := book.Book{Title: j.words.Title(), Subtitle: title, Theme: j.Drawn.Theme, Columns: 1, Contents: book.NoContents, NoFooter: true, Blocks: blocks}
	for _, size := range []float64{11, 10, 9, 8} {
		b.Theme.Size = size
		pages = j.layout(b, j.Paper.Size(), j.Game.Source.Pos)
		if len(pages) == 1 {
			break
		}
	}
	return pages
}
