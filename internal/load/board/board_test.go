package board_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"playproof/internal/compose"
	"playproof/internal/load/board"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/internal/pipeline"
	"playproof/internal/source/folder"
	"playproof/render/book"
	"playproof/render/draw"
)

// sampler is a drawn game, with its faults.
type sampler struct {
	*compose.Drawn
	faults []string
}

// open draws the sampler, with another map if one is given, and with a rulebook.
func open(t testing.TB, yaml string, rules ...string) sampler {
	t.Helper()
	files := fstest.MapFS{}
	for _, name := range folder.Of(os.DirFS("testdata/sampler"), "").Files(".") {
		content, err := os.ReadFile("testdata/sampler/" + name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: content}
	}
	if yaml != "" {
		files["board.yaml"].Data = []byte(yaml)
	}
	if rules != nil {
		files["rules.md"] = &fstest.MapFile{Data: []byte(strings.Join(rules, "\n"))}
	}
	g, faults := pipeline.Check(t.Context(), game.Source{ID: "sampler", Files: files}, game.Options{})
	drawn, found := pipeline.Compose(t.Context(), g, catalogue.Untranslated(g.Game), pipeline.Request{})
	faults.Merge(found)
	s := sampler{Drawn: drawn}
	for _, f := range faults.Faults() {
		s.faults = append(s.faults, fmt.Sprintf("%d: %s", f.Pos.Line, f.Message))
	}
	return s
}

func next(f *board.Field) string {
	var ids []string
	for _, n := range f.Next {
		ids = append(ids, n.ID)
	}
	slices.Sort(ids)
	return strings.Join(ids, " ")
}

func TestNeighbours(t *testing.T) {
	for _, c := range []struct{ yaml, field, want string }{
		{"grids: [{columns: 3, rows: 3}]", "b2", "a2 b1 b3 c2"},
		{"grids: [{columns: 3, rows: 3, diagonal: true, holes: [A1]}]", "b2", "a2 a3 b1 b3 c1 c2 c3"},
		{"grids: [{columns: 3, rows: 4, shape: hexagon}]", "b2", "a2 b1 b3 c1 c2 c3"},
		{"grids: [{columns: 3, rows: 4, shape: hexagon}]", "b3", "a2 a3 a4 b2 b4 c3"},
		{"grids: [{columns: 4, rows: 3, shape: hexagon, flat_top: true}]", "b2", "a2 a3 b1 b3 c2 c3"},
		{"tracks: [{id: t, count: 12, along: [[20, 20], [95, 20], [95, 95], [20, 95]], loop: true}]", "t-1", "t-12 t-2"},
		{"tracks: [{id: t, count: rules.goal, at: [20, 20], turn_after: 5, one_way: true}]", "t-13", "t-14"},
	} {
		g := open(t, "size: [200, 200]\n"+c.yaml)
		if got, faults := next(g.Parts[0].Map.Field(c.field)), g.faults; got != c.want || faults != nil {
			t.Errorf("%s: %s leads to %s, want %s; faults: %q", c.yaml, c.field, got, c.want, faults)
		}
	}
}

func TestFaults(t *testing.T) {
	const two = "fields: [{id: a, at: [20, 20]}, {id: b, at: [60, 20]}]\n"
	for yaml, want := range map[string]string{
		two + "links: [{path: [a, c]}]":                                                       `3: the board has no field "c"`,
		two + "links: [{path: [a, b], one_way: true}]\nstart: b":                              `2: field "a" cannot be reached from field "b"`,
		two + "links: [{path: [a, b], kind: rail}]":                                           `3: unknown kind of link "rail"`,
		two + "labels: [{text: Hill, at: [60, 20]}]":                                          `3: the label "Hill" overlaps field "b"`,
		two + "labels: [{text: Hillside, at: [99, 60]}]":                                      `over the edge`,
		two + "regions: [{id: r, fields: a}, {id: s, fields: a}]":                             `3: field "a" is in the region "r" already`,
		two + "grids: [{columns: 1, rows: 1, corner: [5, 60]}]\nlinks: [{path: [a, b]}]":      `3: field "a1" cannot be reached from field "a"`,
		"labels:\n- {text: Hill, at: [50, 50]}\n- {text: Dale, at: [52, 51]}":                 `4: the label "Dale" overlaps the label "Hill"`,
		"fields:\n- {id: a, at: [20, 20]}\n- {id: a, at: [60, 20]}":                           `4: two fields have the id "a"`,
		"fields:\n- {id: a, at: [20, 20]}\n- {id: b, at: [38, 20]}":                           `4: field "b" overlaps field "a" by 2 mm`,
		"fields: [{id: a, at: [95, 20]}]":                                                     `2: field "a" is 5 mm over the board's edge`,
		"fields: [{id: a, at: [20, 20], text: x}]":                                            `2: text is not printed`,
		"fields: [{id: a, at: [20, 20], lable: x}]":                                           `2: "lable" is taken as a value`,
		"fields: [{id: a, at: [20, 20], size: 21, holds: {pawns: 3}}]":                        `2: field "a" (21 mm) is too small for 3 of pawns (10 mm)`,
		"fields: [{id: a, at: [20, 20], size: [20, 0], holds: {pawns: 1}}]":                   `2: a size must be at least 1 mm`,
		"kinds: {field: {size: [20, 0], holds: {pawns: 1}}}\nfields: [{id: a, at: [20, 20]}]": `2: a size must be at least 1 mm`,
		"fields: [{id: a, at: [20, 20], holds: {pawn: 3}}]":                                   `has no component "pawn"`,
		"kinds: {sea: {}}\nfields: [{id: a, kind: see, at: [20, 20]}]":                        `3: unknown kind of field "see"`,
		two + "links: [{path: [a, [40, 120], b]}]":                                            `3: the link from "a" to "b" runs 20 mm over the board's edge`,
		two + "links: [{path: [a, b, [40, 60]]}]":                                             `3: a path starts and ends at a field`,
		two + "links: [{path: [a, b]}, {path: [b, a]}]":                                       `3: the link from "b" to "a" lies on another of its kind`,
		two + "links: [{path: [a, b], spaces: 20}]":                                           `3: the link from "a" to "b" is too short for 20 spaces`,
		two + "guides: true": `3: the board is printed with its guides`,
		two + "links: [{path: [a, b], curve: -30}]\ntracks: [{id: t, count: 1, at: [40, 50], apart: true}]": `3: the link from "a" to "b" runs under field "t-1"`,
		"grids: [{columns: 2, rows: 2, holes: [c1]}]":                                                       `2: this grid has no cell "c1"`,
		"grids: [{columns: 9999, rows: 9999}]":                                                              `more than 40000 fields`,
		"tracks: [{id: t, count: rules.goal / 4, at: [20, 20]}]":                                            `2: count must be a whole number`,
		"tracks: [{id: t, count: 9, at: [20, 20]}]":                                                         `2: field "t-5" is 22 mm over`,
		"tracks: [{id: t, count: 3, at: [20, 20]}]\nlinks: [{path: [t-1, t-3]}]":                            `3: the link from "t-1" to "t-3" runs under field "t-2"`,
	} {
		if got := open(t, "size: [100, 100]\n"+yaml).faults; len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%s\ngot %q\nwant %s", yaml, got, want)
		}
	}
}

// Three discs of 10 mm need a circle of 21.55 mm, and seven one of 30 mm.
func TestPiecesThatJustFit(t *testing.T) {
	yaml := "size: [100, 100]\nfields:\n- {id: a, at: [20, 20], size: 21.6, holds: {pawns: 3}}\n" +
		"- {id: b, at: [60, 20], size: 30, holds: {pawns: 7}}\n- {id: c, at: [50, 60], size: [30, 20], holds: {pawns: 6}}"
	if faults := open(t, yaml).faults; faults != nil {
		t.Error(faults)
	}
}

func TestPictures(t *testing.T) {
	g := open(t, "", "```figure", "drawing: board",
		"with: {around: [ash], pieces: [{piece: pawns, on: quay, count: 2}], mark: [ash], arrows: [{path: [ash, elm, quay], label: '2', color: green}]}", "```")
	for name, frame := range map[string]*draw.Frame{
		"sampler": g.Parts[0].Pieces[0].Front(),
		"figure":  g.Books[0].Blocks[0].(*book.Figures).Figures[0].Frame,
	} {
		matchFrame(t, name, frame)
	}
	if faults := g.faults; faults != nil {
		t.Error(faults)
	}
}

func TestOwnTint(t *testing.T) {
	g := open(t, `{size: [60, 30], kinds: {spot: {look: {fill: "{{ tint }}", elements: []}}}, fields: [{id: a, kind: spot, at: [15, 15], tint: "#ff0000"}]}`)
	face := g.Parts[0].Pieces[0].Front()
	if got, _ := draw.ColorAt(draw.Moved(draw.Identity, face.Items...), draw.Point{X: 15 * draw.MM, Y: 15 * draw.MM}); got != draw.RGB(0xff0000) {
		t.Errorf("the field is %v, not the red that it asks for", got)
	}
}

// BenchmarkFields loads, checks and draws a numbered track, so that every field has a text and a link.
func BenchmarkFields(b *testing.B) {
	for _, count := range []int{100, 1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			yaml := fmt.Sprintf("size: [2400, 2400]\ntracks: [{id: t, count: %d, at: [20, 20], turn_after: 100, holds: {pawns: 2}}]", count)
			for b.Loop() {
				if faults := open(b, yaml).faults; faults != nil {
					b.Fatal(faults)
				}
			}
		})
	}
}

func TestLinksOfTwoKindsBothShow(t *testing.T) {
	colors := func(rail string) (seen []draw.Color) {
		g := open(t, `{size: [100, 40], fields: [{id: a, at: [15, 20]}, {id: b, at: [85, 20]}],
 link_kinds: {road: {lines: [{color: red, width: 4}]}, rail: {lines: [{color: blue, width: `+rail+`}]}},
 links: [{path: [a, b], kind: road}, {path: [b, a], kind: rail}]}`)
		for y := 12.0; y < 28; y += 0.25 {
			c, _ := draw.ColorAt(draw.Moved(draw.Identity, g.Parts[0].Pieces[0].Front().Items...), draw.Point{X: 50 * draw.MM, Y: y * draw.MM})
			if c == draw.RGB(0xff0000) || c == draw.RGB(0x0000ff) {
				seen = append(seen, c)
			}
		}
		return slices.Compact(seen)
	}
	if across := colors("4"); len(across) != 2 {
		t.Errorf("two links of one width show as %v", across)
	}
	if across := colors("2.5"); len(across) != 3 {
		t.Errorf("a narrow link on a wide one shows as %v", across)
	}
}
