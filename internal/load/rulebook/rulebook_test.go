package rulebook_test

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"playproof/internal/diag"
	"playproof/internal/load/rulebook"
	"playproof/render/book"
	"playproof/render/text"
)

func words(spans []text.Span) (all string) {
	for _, span := range spans {
		all += strings.ReplaceAll(span.Text, "\n", "¶")
	}
	return all
}

func tag(when bool, format string, args ...any) string {
	if !when {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// outline writes blocks as short lines, indented by their depth.
func outline(blocks []book.Block, indent string) (lines []string) {
	add := func(parts ...string) { lines = append(lines, strings.TrimRight(indent+strings.Join(parts, ""), " ")) }
	inner := func(blocks []book.Block) { lines = append(lines, outline(blocks, indent+"  ")...) }
	row := func(name string, cells []book.Cell) {
		for _, c := range cells {
			name += " «" + words(c) + "»"
		}
		add(name)
	}
	for _, block := range blocks {
		switch b := block.(type) {
		case *book.Heading:
			add(fmt.Sprintf("h%d #%s ", b.Level, b.Anchor), tag(b.Align == text.Center, "centred "), words(b.Spans))
		case *book.Paragraph:
			add("p ", tag(b.Anchor != "", "#%s ", b.Anchor), tag(b.Align == text.Center, "centred "), words(b.Spans))
		case *book.List:
			for i, item := range b.Items {
				add("item", tag(b.Ordered, " %s", cmp.Or(item.Label, strconv.Itoa(b.Start+i))), [...]string{"", " open", " done"}[item.Task])
				inner(item.Blocks)
			}
		case *book.Callout:
			add([...]string{"quote", "note", "tip", "example", "warning"}[b.Kind], " ", words(b.Title))
			inner(b.Blocks)
		case *book.Table:
			row(fmt.Sprintf("table %d", b.Align), b.Header)
			for _, cells := range b.Rows {
				row("  row", cells)
			}
		case *book.Figures:
			add("figures ", words(b.Caption))
			for _, f := range b.Figures {
				add("  picture ", tag(f.Width > 0, "%g pt ", f.Width), tag(f.Share > 0, "%g ", f.Share), words(f.Caption))
			}
		case *book.Float:
			add("float ", [...]string{text.Start: "left", text.End: "right"}[b.Side], tag(b.Width > 0, " %g pt", b.Width), tag(b.Share > 0, " %g", b.Share))
			inner(b.Blocks)
		case *book.Code:
			add(fmt.Sprintf("code %q", b.Text))
		default:
			add(fmt.Sprintf("%T%v", b, b))
		}
	}
	return lines
}

func describe(source string) string {
	var faults diag.List
	doc, w := rulebook.Parse("rules.md", source), &verbatim{}
	lines := outline(doc.Blocks(w, &faults), "")
	if doc.Title.Text != "" {
		lines = slices.Insert(lines, 0, "title "+doc.Title.Text)
	}
	if len(w.paths) > 0 {
		lines = append(lines, "files "+strings.Join(w.paths, ", "))
	}
	for _, f := range faults.Faults() {
		lines = append(lines, fmt.Sprintf("%s %v", f.Severity, f))
	}
	return strings.Join(lines, "\n") + "\n"
}

// cases are "=== name", Markdown, "==>" and its outline.
func cases(t testing.TB) (all [][3]string) {
	data, err := os.ReadFile("testdata/cases.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range strings.Split("\n"+string(data), "\n=== ")[1:] {
		name, rest, _ := strings.Cut(c, "\n")
		source, want, _ := strings.Cut(rest, "==>\n")
		all = append(all, [3]string{name, strings.ReplaceAll(source, "␣", " "), strings.TrimSpace(want) + "\n"})
	}
	return all
}

func TestBlocks(t *testing.T) {
	for _, c := range cases(t) {
		if got := describe(c[1]); got != c[2] {
			t.Errorf("%s: got\n%swant\n%s", c[0], got, c[2])
		}
	}
}

func TestPassagesSayWhereTheyAre(t *testing.T) {
	w := &verbatim{}
	rulebook.Parse("rules.md", "Hi\n\n## *Set-up*\n\n- [ ] Deal\n\n| é | b |\n|-|-|\n\n<div>\n  <p>ü <b>x</b></p></div>\n").Blocks(w, &diag.List{})
	var got []string
	for _, p := range w.passages {
		got = append(got, fmt.Sprint(p.Pos, " ", p.Where))
	}
	want := []string{
		"rules.md:1:1 paragraph at the start of the rulebook", "rules.md:3:4 heading", `rules.md:5:7 list item under "Set-up"`,
		`rules.md:7:3 table heading under "Set-up"`, `rules.md:7:7 table heading under "Set-up"`, `rules.md:11:6 paragraph under "Set-up"`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestLinksWithinTheBook(t *testing.T) {
	const source = "# Game\n\n[a](#game) [b](#Z%C3%BCge) [c](#old) [d](#zuege) [e](#)\n\n<a name=\"old\"></a>\n\n## Züge\n"
	var faults diag.List
	faults.SetText("rules.md", source)
	var got []string
	for _, span := range rulebook.Parse("rules.md", source).Blocks(&styled{}, &faults)[0].(*book.Paragraph).Spans {
		if span.Text != " " {
			got = append(got, span.Link)
		}
	}
	if want := []string{"#" + book.Top, "#züge", "#züge", "", "#" + book.Top}; !slices.Equal(got, want) {
		t.Errorf("links are %q, want %q", got, want)
	}
	if f := faults.Faults(); len(f) != 1 || f[0].Error() != "rules.md:3:42: the link #zuege leads to no heading" || f[0].Hint != `did you mean "züge"?` {
		t.Errorf("faults are %+v", f)
	}
}

func TestLimits(t *testing.T) {
	for source, want := range map[string]string{
		strings.Repeat(">", 20000) + " x":                                               "too deep",
		strings.Repeat("- ", 20000) + "x":                                               "too deep",
		strings.Repeat("<div>", 20000):                                                  "nested more than 64",
		strings.Repeat("|a", 20000) + "\n|-|\n":                                         "more than 64 columns",
		"[a]: /" + strings.Repeat("x", 100000) + "\n\n" + strings.Repeat("[a] ", 20000): "more than 8 MB",
	} {
		var faults diag.List
		rulebook.Parse("rules.md", source).Blocks(&verbatim{}, &faults)
		if f := faults.Faults(); len(f) != 1 || !strings.Contains(f[0].Message, want) {
			t.Errorf("%.20q: got %.200v, want %q", source, f, want)
		}
	}
}
