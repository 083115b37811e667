package schema

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"playproof/engine/infection"
	"playproof/internal/check/detectives"
	"playproof/internal/check/express"
	checkinfection "playproof/internal/check/infection"
	"playproof/internal/check/virus"
	"playproof/internal/diag"
	"playproof/internal/load/board"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
)

const preface = `# Reference

Every key of a game's YAML files, and every [fault's code](#fault-codes). This page is made from the loader's types: to change it, edit their
` + "`doc`" + ` tags and run ` + "`UPDATE=1 go test ./internal/app/schema`" + `.

- A **length** is in millimetres unless it names a unit: ` + "`12`, `1.2cm`, `0.5in`, `9pt`" + `. A **size of type** is in points.
- A **colour** is a name from the game's palette or theme, a CSS name, or ` + "`\"#c62828\"`" + ` in quotes.
- One value may stand for a **list** of one. A key that is left empty keeps its default. An unknown key is an error.
- [Templates](templates.md) explains text and **expressions**.

` + "`playproof schema`" + ` gives the same keys to an editor, as JSON Schemas.
`

// inner are the records that have no file of their own, and that no key's type leads to.
var inner = []File{
	{"board-field", "An entry of a board's `fields`.", reflect.TypeFor[board.FieldSpec]()},
	{"board-view", "The `with` of a drawing of a board.", reflect.TypeFor[board.View]()},
	{"figure", "A `figure` fence in the rulebook.", reflect.TypeFor[game.Figure]()},
	{"figure-row", "A fence takes these keys too.", reflect.TypeFor[game.FigureRow]()},
	{"card-list", "A `cards` fence in a book.", reflect.TypeFor[game.CardListSpec]()},
	{"virus-drawing", "The `with` of a drawing of a part of a sheet.", reflect.TypeFor[virus.Drawing]()},
	{"virus-example", "The `with` of `drawing: example`.", reflect.TypeFor[virus.Example]()},
	{"virus-rules", "The `rules` of a game with `engine: fight-the-virus`.", reflect.TypeFor[virus.Rules]()},
	{"express-rules", "The `rules` of a game with `engine: epidemic-express`.", reflect.TypeFor[express.Rules]()},
	{"infection-rules", "The `rules` of a game with `engine: infection`.", reflect.TypeFor[infection.Rules]()},
	{"infection-extras", "Those `rules` take these keys too, for the rulebook.", reflect.TypeFor[checkinfection.Extras]()},
	{"detectives-rules", "The `rules` of a game with `engine: disease-detectives`.", reflect.TypeFor[detectives.Rules]()},
}

// Reference is docs/reference.md.
func Reference() string {
	var page strings.Builder
	page.WriteString(preface)
	var d describer
	roots := slices.Concat(Files, inner)
	for _, f := range roots {
		d.records = append(d.records, f.root)
	}
	for _, f := range roots {
		known := len(d.records)
		d.section(&page, f.root, "##", f.About)
		for i := known; i < len(d.records); i++ {
			d.section(&page, d.records[i], "###", "")
		}
	}
	page.WriteString(faultCodes())
	return page.String()
}

func faultCodes() string {
	var page strings.Builder
	page.WriteString("\n## Fault codes\n\nEach [fault](commands.md#faults) has one of these codes, which never change.\n")
	for _, area := range diag.Areas() {
		fmt.Fprintf(&page, "\n### %s\n\n| code | means |\n| --- | --- |\n", area.Title)
		for _, m := range area.Codes {
			fmt.Fprintf(&page, "| `%s` | %s |\n", m.Code, m.Text)
		}
	}
	return page.String()
}

var cellText = strings.NewReplacer("|", `\|`, "<", `\<`, "*", `\*`)

func (d *describer) section(page *strings.Builder, record reflect.Type, level, about string) {
	name := strings.ReplaceAll(recordName(record), "-", " ")
	lines := []string{"", level + " " + strings.ToUpper(name[:1]) + name[1:], "", about, "", "| key | value | meaning |", "| --- | --- | --- |"}
	for _, key := range data.Keys(record) {
		meaning := cellText.Replace(key.Doc)
		if key.Required {
			meaning = "**Required:** " + meaning
		}
		lines = append(lines, fmt.Sprintf("| `%s` | %s | %s |", key.Name, d.form(key.Field.Type).words, meaning))
	}
	page.WriteString(strings.Join(slices.Compact(lines), "\n") + "\n")
}
