package layouts

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/internal/load/template"
	"playproof/internal/pipeline"
	"playproof/render/draw"
)

// folderOf is a game in memory, whose one card has a template.
type folderOf fstest.MapFS

func newGame(name string, files ...string) folderOf {
	f := folderOf{}
	files = append(files, "cards.csv", "title,type,cost,text,flavour,icon,attack\nElm,Tree,2,Draw a card.,Old.,star,1\n",
		"game.yaml", "format: 1\ntitle: T\ncomponents:\n  - id: cards\n    data: cards.csv\n    template: "+name+"  # front\n")
	for pair := range slices.Chunk(files, 2) {
		_ = f.Write(pair[0], []byte(pair[1]))
	}
	return f
}

func (f folderOf) Read(name string) ([]byte, error) { return f[name].Data, nil }

func (f folderOf) Write(name string, content []byte) error {
	f[name] = &fstest.MapFile{Data: content}
	return nil
}

func (f folderOf) text(name string) string { return string(f[name].Data) }

// open also gives the faults that have a place in a template.
func (f folderOf) open(t *testing.T) (*Plan, []diag.Fault) {
	t.Helper()
	ctx := t.Context()
	g, faults := pipeline.Check(ctx, game.Source{ID: "t", Files: fstest.MapFS(f)}, game.Options{})
	var drawn *compose.Drawn
	if g != nil {
		var found *diag.List
		drawn, found = pipeline.Compose(ctx, g, catalogue.Untranslated(g.Game), pipeline.Request{})
		faults.Merge(found)
	}
	if faults.Excused().Errors() > 0 {
		t.Fatalf("%v", faults.Err())
	}
	card := g.Components[0].Cards[0]
	nameOf := func(pos diag.Pos) string {
		if template.IsBuiltin(pos) {
			return ""
		}
		return strings.TrimPrefix(pos.File, "t/")
	}
	inTemplates := slices.DeleteFunc(faults.Faults(), func(f diag.Fault) bool { return !strings.Contains(f.Pos.File, "templates/") })
	return Open(Face{Game: g.Game, Card: card, Layer: drawn.Survey(card, 0)[0], Files: f, NameOf: nameOf}), inTemplates
}

// do edits the element of a name, or the card.
func (f folderOf) do(t *testing.T, name string, edit Edit) (Outcome, error) {
	t.Helper()
	p, _ := f.open(t)
	i := slices.IndexFunc(p.all, func(e *element) bool { return e.name() == name })
	if i < 0 {
		t.Fatalf("there is no %s", name)
	}
	edit.Element = p.all[i].key
	return p.Edit(edit)
}

func set(key, text string) Edit { return Edit{Action: "set", Key: key, Text: text} }

func shift(x, y, width, height float64) Edit {
	return Edit{Action: "shift", By: Shift{x, y, width, height}}
}

func TestABoxChangesInItsOwnKeysAndUnits(t *testing.T) {
	for _, c := range []struct {
		before string
		edit   Edit
		after  string // or the refusal
	}{
		{"box: [1, 2, 10, 10]", shift(1.5, 0, 0, 2), "box: [2.5, 2, 10, 12]"},
		{"x: 10%, y: 0.5in, width: 100px, height: 9", shift(5, 2.54, 2.54, 0), "x: 20%, y: 0.6in, width: 130px, height: 9"},
		{"right: 4, bottom: 4, width: 8, height: 8", shift(1, -1, 0, 0), "right: 3, bottom: 5, width: 8, height: 8"},
		{"x: 4, right: 4, height: 8", shift(1, 0, 0, 0), "x: 5, right: 3, height: 8"},
		{"y: 60", shift(0, -10, 0, 0), "y: 50, height: 20"},
		{"y: 60", shift(0, -10, 0, 10), "y: 50"},
		{"x: center, width: 10, height: 5", shift(-1, 3, 2, 0), "x: center, width: 12, height: 5, y: 3"},
		{"x: center, width: 10, height: 5", shift(1, 0, 0, 0), "x: 21, width: 10, height: 5"},
		{"x: center, width: 10, height: 5", shift(0, 0, 2, 0), "x: 20, width: 12, height: 5"},
		{"shape: circle, width: 10", shift(1, 1, 2, 2), "shape: circle, width: 12, x: 1, y: 1"},
		{"shape: circle, width: 10", shift(0, 0, 2, 0), "shape: circle, width: 12, height: 10"},
		{`repeat: 2, x: "{{ index * 6 }}", width: 5, height: 5`, shift(2, 0, 0, 0), `repeat: 2, x: "{{ index * 6 + 2 }}", width: 5, height: 5`},
		{`x: "{{ cost - 1 }}", width: 5, height: 5`, shift(1, 0, 0, 0), `x: "{{ cost }}", width: 5, height: 5`},
		{`x: "{{ cost > 1 ? 2 : 4 }}", width: 5`, shift(1, 0, 0, 0), "its x is worked out for each card by {{ cost > 1 ? 2 : 4 }}: type a length in its place, to set it by hand"},
		{"fill: red", set("fill", `[red, "#00f"]`), `fill: [red, "#00f"]`},
		{"fill: red, width: 5", set("width", ""), "fill: red"},
	} {
		const head = "size: [50, 80]\ndpi: 300\nelements:\n  - {id: a, "
		f := newGame("card", "templates/card.yaml", head+c.before+"}  # mine\n")
		_, err := f.do(t, "a", c.edit)
		got := strings.TrimSuffix(strings.TrimPrefix(f.text("templates/card.yaml"), head), "}  # mine\n")
		if err != nil {
			got = err.Error()
		}
		if got != c.after {
			t.Errorf("%s:\n got %s\nwant %s", c.before, got, c.after)
		}
	}
}

type step struct {
	name string
	edit Edit
}

func (f folderOf) follow(t *testing.T, steps ...step) {
	t.Helper()
	for _, s := range steps {
		if _, err := f.do(t, s.name, s.edit); err != nil {
			t.Fatalf("%v: %v", s, err)
		}
	}
	if _, faults := f.open(t); len(faults) > 0 {
		t.Errorf("the template has %v", faults)
	}
}

func TestABuiltInTemplateIsExtended(t *testing.T) {
	f := newGame("classic")
	f.follow(t,
		step{"title", set("font", "Oswald")}, step{"cost", Edit{Action: "reorder"}}, step{"flavour", Edit{Action: "remove"}},
		step{"window", shift(0, 0, 0, -5)}, step{"card", Edit{Action: "add", Text: "icon"}},
		step{"type", set("color", "gold")}, step{"type", Edit{Action: "reset", Key: "color"}})
	got := f.text("templates/cards.yaml")
	want := []string{
		"extends: classic\ncolumn:\n  - id: title\n    font: Oswald\n  - id: head\n    order: [cost, title]\n  - id: flavour\n    if: false\n  - id: window\n    height: ",
		"%\n    grow: 0\nelements:\n  - id: icon-2\n    icon: star\n    color: accent\n    box: [24, 36, 10, 10]\n",
	}
	if !strings.Contains(got, want[0]) || !strings.HasSuffix(got, want[1]) || !strings.HasSuffix(f.text("game.yaml"), "template: templates/cards.yaml  # front\n") {
		t.Errorf("the extension is\n%s\nand the game\n%s", got, f.text("game.yaml"))
	}
}

func TestOwnElementsMoveWithTheirComments(t *testing.T) {
	f := newGame("card", "templates/card.yaml", `size: [50, 80]
column:
  # the name
  - {id: a, text: "{{ title }}", height: 8}
  - id: b
    bold: true
    row:
      # the price
      - {id: c, text: "{{ cost }}", width: 9, height: 6}
      - {id: d, text: x}
  - {id: e, height: 1}
`)
	f.follow(t, step{"a", Edit{Action: "reorder", To: 1}}, step{"e", Edit{Action: "remove"}}, step{"c", Edit{Action: "free", By: Shift{X: 5, Y: 30}}}, step{"c", Edit{Action: "copy"}})
	want := `size: [50, 80]
column:
  - id: b
    bold: true
    row:
      - {id: d, text: x}
  # the name
  - {id: a, text: "{{ title }}", height: 8}
elements:
  # the price
  - {id: c, text: "{{ cost }}", bold: true, if: cost != nil, box: [5, 30, 9, 6]}
  - {id: c-2, text: "{{ cost }}", bold: true, if: cost != nil, box: [7, 32, 9, 6]}
`
	if got := f.text("templates/card.yaml"); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestHidingKeepsTheDesignersCondition(t *testing.T) {
	const extension = "extends: classic\ncolumn:\n  - {id: cost, if: cost > 1}\n"
	f := newGame("card", "templates/card.yaml", extension)
	f.follow(t, step{"cost", Edit{Action: "remove"}}, step{"type", Edit{Action: "remove"}})
	if p, _ := f.open(t); slices.ContainsFunc(p.all, func(e *element) bool { return len(e.drawn) > 0 && (e.id() == "cost" || e.id() == "type") }) {
		t.Errorf("they are drawn with\n%s", f.text("templates/card.yaml"))
	}
	f.follow(t, step{"cost", Edit{Action: "show"}}, step{"type", Edit{Action: "show"}})
	if got := f.text("templates/card.yaml"); got != extension {
		t.Errorf("got\n%s", got)
	}
}

func TestWhatIsSharedIsLockedOrNamed(t *testing.T) {
	f := newGame("card", "templates/part.yaml", "elements: [{text: inner}]\n",
		"templates/card.yaml", "size: poker\nelements:\n  - &a {id: a, width: 5}\n  - {include: part}\n  - *a\n")
	if _, err := f.do(t, "a", set("fill", "red")); err == nil || !strings.Contains(err.Error(), "the anchor &a") {
		t.Errorf("got %v", err)
	}
	outcome, err := f.do(t, "inner", set("bold", "true"))
	if err != nil || f.text("templates/part.yaml") != "elements: [{text: inner, bold: true}]\n" || !strings.Contains(outcome.Remark, "templates/part.yaml") {
		t.Errorf("got %q with %v (%v)", f.text("templates/part.yaml"), outcome, err)
	}
}

// Whatever is not locked can be done, leaves a sound template, and puts the element where it was dragged.
func TestAnyEditOfABuiltInTemplate(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	edits := []Edit{shift(1, 2, 0, 0), {Action: "free", By: Shift{X: 1, Y: 2}}, {Action: "free", By: Shift{X: 1, Y: 2}}, {Action: "copy"}, {Action: "remove"}, {Action: "add", Text: "text"}}
	for _, name := range []string{"classic", "minimal", "full-art", "monster", "party", "suited"} {
		f := newGame(name)
		p, _ := f.open(t)
		for range 5 {
			shown := slices.DeleteFunc(p.View().Elements[1:], func(e Element) bool { return len(e.Boxes) == 0 || e.Locks["all"] != "" })
			if len(shown) == 0 {
				break
			}
			e := shown[random.IntN(len(shown))]
			edit := edits[random.IntN(len(edits))]
			if edit.Action == "shift" && e.Locks["x"]+e.Locks["y"] != "" || edit.Action == "free" && e.Locks["free"] != "" {
				continue
			}
			edit.Element = e.Key
			outcome, err := p.Edit(edit)
			if err != nil {
				t.Fatalf("%s: %v", e.Name, err)
			}
			var faults []diag.Fault
			p, faults = f.open(t)
			after, err := p.find(outcome.Chosen)
			if err != nil || len(faults) > 0 {
				t.Fatalf("%s: %v %v in\n%s", e.Name, err, faults, f.text(p.home.name))
			}
			if edit.By == (Shift{}) {
				continue
			}
			was, box := e.Boxes[0].Rect, after.drawn[0].Outer
			if off := math.Abs(box.X/draw.MM-was[0]-1) + math.Abs(box.Y/draw.MM-was[1]-2) + math.Abs(box.W/draw.MM-was[2]) + math.Abs(box.H/draw.MM-was[3]); off > 0.05 {
				t.Fatalf("%s is off by %.2f mm in\n%s", e.Name, off, f.text(p.home.name))
			}
		}
	}
}
