package yamledit

import (
	"strings"
	"testing"

	"playproof/internal/diag"
	"playproof/internal/source/data"
	"playproof/internal/source/splice"
)

type edit func(*Document) (*Document, error)

func pathOf(dotted string) Path { return strings.Split(dotted, ".") }

func read(text string) data.Value {
	v, _ := data.ParseYAML("", text, &diag.List{})
	return v
}

func put(path string, v data.Value) edit {
	return func(d *Document) (*Document, error) { return d.Set(pathOf(path), v) }
}

func set(path, text string) edit { return put(path, Typed(text)) }

func remove(path string) edit {
	return func(d *Document) (*Document, error) { return d.Remove(pathOf(path)) }
}

func insert(path string, index int, yaml string) edit {
	return func(d *Document) (*Document, error) { return d.Insert(pathOf(path), index, read(yaml)) }
}

func move(path string, from, to int) edit {
	return func(d *Document) (*Document, error) { return d.Move(pathOf(path), from, to) }
}

func carry(item, list string) edit {
	return func(d *Document) (*Document, error) { return d.Carry(pathOf(item), pathOf(list)) }
}

type example struct {
	before string
	edit   edit
	after  string
}

func check(t *testing.T, examples []example) {
	t.Helper()
	for _, c := range examples {
		d, err := Open("g.yaml", []byte(c.before))
		if err == nil {
			d, err = c.edit(d)
		}
		if err != nil {
			t.Errorf("%q: %v", c.before, err)
		} else if string(d.Bytes()) != c.after {
			t.Errorf("%q:\n got %q\nwant %q", c.before, d.Bytes(), c.after)
		}
	}
}

func TestAScalarKeepsItsStyle(t *testing.T) {
	check(t, []example{
		{"é: 1   # why\n", set("é", "2"), "é: 2   # why\n"},
		{"a: 'x'\n", set("a", "it's"), "a: 'it''s'\n"},
		{"a: \"x\\/\\\"\" # c\n", set("a", "y"), "a: \"y\" # c\n"},
		{"a: x\n", set("a", "#fff"), "a: \"#fff\"\n"},
		{"a: x\n", set("a", `{{ b == "c" }}`), "a: '{{ b == \"c\" }}'\n"},
		{"a: \"{{ b }}\"\n", set("a", "3"), "a: 3\n"},
		{"a: \"2\"\n", set("a", "3"), "a: \"3\"\n"},
		{"a: x\n", put("a", data.Text{Text: "3"}.Value()), "a: \"3\"\n"},
		{"a: x\n", set("a", "null"), "a: \"null\"\n"},
		{"a: 1 #one\n", set("a", "word"), "a: \"word\" #one\n"},
		{"a: {b: x, c: y}\n", set("a.b", "1, 2"), "a: {b: \"1, 2\", c: y}\n"},
		{"a:  # none\nb:\n", set("a", "x"), "a: x  # none\nb:\n"},
		{"a: x # c\nb: 1\n", set("a", "one\ntwo"), "a: |- # c\n  one\n  two\nb: 1\n"},
		{"a: | # c\n    one\n\nb: 1\n", set("a", "x\n\n y"), "a: | # c\n    x\n\n     y\n\nb: 1\n"},
		{"a: >\n  one two\n  three four\n", set("a", "one two 3 four"), "a: >\n  one two\n  3 four\n"},
		{"a: one two\n  three four\n", set("a", "one 2 three four"), "a: one 2\n  three four\n"},
		{"a: >-\n  one\n", set("a", "one\ntwo"), "a: >-\n  one\n\n  two\n"},
		{"a: |\n  one\n", set("a", " x"), "a: \" x\"\n"},
		{"a: &unused !!str x\n", set("a", "y"), "a: &unused !!str y\n"},
		{"a: x # c\n", put("a", data.Value{}), "a: # c\n"},
		{"%YAML 1.2\n---\na: \"x\u2028 y\"\nb: 1\n...\n", set("b", "2"), "%YAML 1.2\n---\na: \"x\u2028 y\"\nb: 2\n...\n"},
	})
}

func TestKeysComeAndGo(t *testing.T) {
	check(t, []example{
		{"# notes", set("a.b", "1"), "# notes\na:\n  b: 1\n"},
		{"a:\n    b: 1 # c\n\n# on d\nd: 2", set("a.e.f", "3"), "a:\n    b: 1 # c\n    e:\n      f: 3\n\n# on d\nd: 2"},
		{"a: # c\nd: 2\n", set("a.b", "1"), "a: # c\n  b: 1\nd: 2\n"},
		{"a: { b: 1 }\n", set("a.c.d", "2"), "a: { b: 1, c: {d: 2} }\n"},
		{"{\n  \"a\": 1\n}\n", set("b", "x"), "{\n  \"a\": 1,\n  \"b\": \"x\"\n}\n"},
		{"a: 1\n", put("b", read("[1, 2]")), "a: 1\nb: [1, 2]\n"},
		{"a: # c\n  - 1\nb: 2\n", set("a", "x"), "a: x # c\nb: 2\n"},
		{"# top\na: 1 # c\nb: 2\n", remove("a"), "# top\nb: 2\n"},
		{"a: 1\r\nb:\r\n  - 2", remove("b"), "a: 1"},
		{"l:\n  - a: 1\n    b: 2\n", remove("l.0.a"), "l:\n  - b: 2\n"},
		{"a: # c\n  b: 1\nd: 2\n", remove("a.b"), "a: {} # c\nd: 2\n"},
		{"a: {b: 1, c: 2}\n", remove("a.b"), "a: {c: 2}\n"},
		{"a: {b: 1,\n  c: 2}\n", remove("a.c"), "a: {b: 1}\n"},
		{"{\n  \"a\": 1,\n  \"b\": 2\n}\n", remove("b"), "{\n  \"a\": 1\n}\n"},
		{"a: &a {b: 1}\nc:\n  <<: *a\n  d: 2\n", set("c.d", "3"), "a: &a {b: 1}\nc:\n  <<: *a\n  d: 3\n"},
	})
}

func TestItemsTakeTheirCommentsAlong(t *testing.T) {
	const list = "l:\n  # on a\n  - a # 1\n\n  # on b\n  - b: 2\n    # in b\n  - c\nz: 1\n"
	const flow = "l: [\n  a, # 1\n  # on b\n  b # 2\n]\n"
	check(t, []example{
		{list, remove("l.1"), "l:\n  # on a\n  - a # 1\n\n  - c\nz: 1\n"},
		{list, move("l", 0, 2), "l:\n  # on b\n  - b: 2\n    # in b\n\n  - c\n  # on a\n  - a # 1\nz: 1\n"},
		{list, insert("l", 1, "x"), "l:\n  # on a\n  - a # 1\n\n  - x\n  # on b\n  - b: 2\n    # in b\n  - c\nz: 1\n"},
		{"l:\n- a: 1\n", insert("l", End, "{b: 2, c: [{d: 3}]}"), "l:\n- a: 1\n- b: 2\n  c:\n    - d: 3\n"},
		{"l:\n- {a: 1}\n", insert("l", End, "{b: 2, c: 3}"), "l:\n- {a: 1}\n- {b: 2, c: 3}\n"},
		{"l: [] # c\n", insert("l", 0, "{b: 2}"), "l: # c\n  - b: 2\n"},
		{"a: 1\n", insert("l", End, "x"), "a: 1\nl: [x]\n"},
		{"l:\n- a\nz: 1\n", remove("l.0"), "l: []\nz: 1\n"},
		{"l:\n- - a\n  - b\n", move("l.0", 1, 0), "l:\n- - b\n  - a\n"},
		{list + "m:\n- d\n", carry("l.1", "m"), "l:\n  # on a\n  - a # 1\n\n  - c\nz: 1\nm:\n- d\n# on b\n- b: 2\n  # in b\n"},
		{"l:\n- a # 1\n- b\n", carry("l.0", "m"), "l:\n- b\nm:\n  - a # 1\n"},
		{"l: [a, b]\nm: [c]\n", carry("l.0", "m"), "l: [b]\nm: [c, a]\n"},
		{"l: [a, b,c]\n", move("l", 2, 0), "l: [c, a,b]\n"},
		{flow, move("l", 1, 0), "l: [\n  # on b\n  b, # 2\n  a # 1\n]\n"},
		{flow, remove("l.1"), "l: [\n  a # 1\n]\n"},
		{flow, insert("l", End, "c"), "l: [\n  a, # 1\n  # on b\n  b, # 2\n  c\n]\n"},
		{"a: &a 1\nl: [*a, 2]\n", remove("l.0"), "a: &a 1\nl: [2]\n"},
	})
}

func TestWhatIsSharedIsRefused(t *testing.T) {
	const text = "a: &base\n  b: 1\nc: *base\nd:\n  <<: *base\nl:\n  - [&n 1]\n  - *n\n"
	d, _ := Open("g.yaml", []byte(text))
	for want, edit := range map[string]edit{
		"the anchor &base, which line 3": set("a.b", "2"),
		"the alias *base":                set("c.b", "2"),
		"value stands on line 1":         set("c", "2"),
		"the merge key << on line 5":     set("d.b", "2"),
		"the anchor &n, which line 8":    remove("l.0"),
		"&n":                             move("l", 0, 1),
	} {
		if _, err := edit(d); !splice.Shared.Of(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := Open("g.yaml", []byte("a: b: c\n")); !splice.Unreadable.Of(err) || !strings.Contains(err.Error(), "g.yaml:1:4") {
		t.Errorf("got %v", err)
	}
}
