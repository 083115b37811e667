package board_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"playproof/internal/dev/testkit"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/png"
)

const routes = `
size: [190, 130]
kinds: {field: {size: 10}}
link_kinds:
  red: {lines: [{color: black, width: 4}, {color: tomato, width: 3.3}]}
  blue: {lines: [{color: black, width: 4}, {color: skyblue, width: 3.3}]}
  road: {lines: [{color: gray, width: 4}, {color: white, width: 3.2}]}
houses: {along: road, size: [5, 6]}
fields:
  - {id: a, label: A, at: [15, 25]}
  - {id: b, label: B, at: [85, 25]}
  - {id: c, label: C, at: [130, 25]}
  - {id: d, label: D, at: [175, 25]}
  - {id: e, label: E, at: [15, 85]}
  - {id: f, label: F, at: [95, 100]}
  - {id: g, label: G, at: [175, 100]}
links:
  - {path: [a, b], kind: red, curve: 10, spaces: 4, lanes: 1, label: Red line}
  - {path: [b, a], kind: blue, curve: -10, spaces: 4, label: Blue line}
  - {path: [b, c, d]}
  - {path: [b, [130, 50], d], one_way: true, label: Bypass}
  - {path: [a, e], kind: red, lanes: 2, spaces: 3}
  - {path: [e, [50, 110], f, [135, 80], g], kind: road, curve: true, label: Long Lane, label_at: [e, f]}
  - {path: [d, g], curve: true, lanes: 3}
`

func matchFrame(t *testing.T, name string, frame *draw.Frame) {
	t.Helper()
	img, err := png.NewPainter().Paint(frame.Items, frame.Size.Rect(), int(frame.Size.W), int(frame.Size.H), draw.White)
	if err != nil {
		t.Fatal(err)
	}
	testkit.MatchPicture(t, name, img)
}

func TestRoutes(t *testing.T) {
	g := open(t, routes, "```figure", "drawing: board", "with: {arrows: [{path: [g, f, e], label: '2', color: green}], around: [g]}", "```")
	if g.faults != nil {
		t.Fatal(g.faults)
	}
	matchFrame(t, "routes", g.Parts[0].Pieces[0].Front())
	matchFrame(t, "route-figure", g.Books[0].Blocks[0].(*book.Figures).Figures[0].Frame)
}

func TestTheManualsBoardOfOnePicture(t *testing.T) {
	page, err := os.ReadFile("../../../docs/boards.md")
	if err != nil {
		t.Fatal(err)
	}
	example := regexp.MustCompile("(?s)## A board from one picture.*?```yaml\n(.*?)```").FindStringSubmatch(string(page))[1]
	looks := func(yaml string) string {
		g := open(t, yaml)
		if g.faults != nil {
			t.Fatal(g.faults)
		}
		return new(draw.Digester).Frames(g.Parts[0].Pieces[0].Front())
	}
	pictureAlone, _, _ := strings.Cut(example, "kinds:")
	if looks(example) != looks(pictureAlone) {
		t.Error("something is drawn besides the picture")
	}
	for old, c := range map[string][2]string{
		"size: 300":             {"size: 150", "is too small for 3 of pawns"},
		"- {path: [mill, fort]": {"- {path: [mill, port]", `field "fort" cannot be reached`},
	} {
		if got := open(t, strings.Replace(example, old, c[0], 1)).faults; !strings.Contains(strings.Join(got, "\n"), c[1]) {
			t.Errorf("with %s: got %q, want %s", c[0], got, c[1])
		}
	}
	matchFrame(t, "guides", open(t, example+"guides: true").Parts[0].Pieces[0].Front())
}
