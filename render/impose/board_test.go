package impose

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "playproof/internal/dev/seeded"
	"playproof/render/draw"
)

func TestFewestTiles(t *testing.T) {
	for _, c := range []struct {
		w, h       float64
		a4, letter int
	}{{480, 360, 4, 4}, {360, 480, 4, 4}, {500, 500, 6, 6}, {280, 195, 1, 2}, {100, 100, 1, 1}} {
		for paper, want := range []int{A4: c.a4, Letter: c.letter} {
			o := Defaults()
			o.Paper = Paper(paper)
			if got := len(must(Tiles(tagged("", draw.Size{W: c.w * mm, H: c.h * mm}), o)).Tiles); got != want {
				t.Errorf("%v on %v: %d tiles", c, o.Paper, got)
			}
		}
	}
	_, err := Tiles(tagged("", square(1e9)), Defaults())
	wantFault(t, err, "more than 1000 sheets")
}

func TestAMapPageNeedsNoSetter(t *testing.T) {
	o := Defaults()
	o.Setter = nil
	if pages := must(Tiles(&draw.Frame{Size: square(1500 * mm)}, o)).MapPage(nil); len(pages) != 1 {
		t.Errorf("%d pages", len(pages))
	}
}

func TestTilesCoverTheBoardAtTrueSize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o, size := someOptions(t), draw.Size{W: someLength(t, "w", 5, 700), H: someLength(t, "h", 5, 700)}
		o.Overlap = someLength(t, "overlap", 0, 20)
		tiling := must(Tiles(&draw.Frame{Size: size}, o))
		var all draw.Rect
		for i, page := range tiling.Print(tiling.Tiles).Pages {
			tile, art := tiling.Tiles[i], page.Items[0].(*draw.Group)
			shown, r := art.Transform.ApplyRect(art.Clip.Bounds()), read(page.Items)
			if art.Transform.Zoom() != 1 || !art.Clip.Bounds().Contains(tile.rect) || !o.printable(page.Size).Contains(shown) {
				t.Fatalf("%s shows %v at %v", tile.ID, art.Clip.Bounds(), shown)
			}
			if !strings.Contains(r.text, tile.ID+" sheet") {
				t.Fatalf("%s is labelled %q", tile.ID, r.text)
			}
			for _, word := range r.words {
				if word.Overlaps(shown) {
					t.Fatalf("words cover %s", tile.ID)
				}
			}
			if i%tiling.columns > 0 && math.Abs(tiling.Tiles[i-1].rect.Right()-tile.rect.X-o.Overlap) > slack ||
				i >= tiling.columns && math.Abs(tiling.Tiles[i-tiling.columns].rect.Bottom()-tile.rect.Y-o.Overlap) > slack {
				t.Fatalf("%s does not overlap its neighbours", tile.ID)
			}
			all = all.Union(tile.rect)
		}
		if !all.Contains(size.Rect()) || !size.Rect().Contains(all) {
			t.Fatalf("the tiles cover %v of %v", all, size)
		}
	})
}

func TestAChangeTouchesOnlyItsTiles(t *testing.T) {
	faces := func(color draw.Color) (faces []*draw.Frame) {
		board := &draw.Frame{Size: draw.Size{W: 480 * mm, H: 360 * mm}, Items: []draw.Item{draw.Moved(draw.Scale(mm, mm),
			draw.Fill(draw.Rect{W: 480, H: 360}.Path(), draw.White), draw.Fill(draw.Circle(pt(240, 50), 10), color))}}
		tiling := must(Tiles(board, Defaults()))
		for _, tile := range tiling.Tiles {
			faces = append(faces, tiling.Face(tile))
		}
		return faces
	}
	before, after := faces(draw.Black), faces(draw.RGB(0xff0000))
	for i, want := range []bool{false, false, true, true} {
		if reflect.DeepEqual(before[i], after[i]) != want {
			t.Errorf("tile %d: unchanged is not %v", i, want)
		}
	}
}

func TestTileIDs(t *testing.T) {
	tiles := must(Tiles(tagged("", draw.Size{W: 8000 * mm, H: 300 * mm}), Defaults())).Tiles
	if got := tiles[1].ID + tiles[26].ID + tiles[len(tiles)-1].ID; got != "B1AA1AC2" {
		t.Errorf("got %s", got)
	}
}

func TestWholeBoard(t *testing.T) {
	r := Whole(tagged("board", square(500)), Defaults())
	if page := r.Pages[0]; r.Sheets != 1 || page.Size != square(500) || read(page.Items).faces[0].m != draw.Identity {
		t.Errorf("got %+v", r)
	}
}
