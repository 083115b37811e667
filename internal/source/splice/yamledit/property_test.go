package yamledit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "playproof/internal/dev/seeded"
	"playproof/internal/dev/splicetest"
	"playproof/internal/source/data"
)

// typist makes up YAML in the styles that people mix.
type typist struct {
	*rapid.T
	count int
}

func (y *typist) pick(choices ...string) string {
	return rapid.SampledFrom(choices).Draw(y.T, "choice")
}

// word is never the same twice, so that it can be looked for.
func (y *typist) word() string {
	y.count++
	return fmt.Sprintf("é%d_", y.count)
}

func (y *typist) comment() string { return y.pick("", "", "  # "+y.word()) }

func (y *typist) scalar() string {
	return fmt.Sprintf(y.pick("%s", "%s two", "'%s, ''q'''", `"%s\" # [x"`), y.word())
}

func (y *typist) flow(depth int, indent string) string {
	brackets := y.pick("", "[]", "{}")
	if depth == 0 || brackets == "" {
		return y.scalar()
	}
	hasLines := rapid.Bool().Draw(y.T, "has lines")
	text := brackets[:1]
	for left := rapid.IntRange(0, 3).Draw(y.T, "entries"); left > 0; left-- {
		if hasLines {
			text += y.comment() + "\n" + indent
		}
		if brackets == "{}" {
			text += y.word() + ": "
		}
		text += y.flow(depth-1, indent+" ")
		if left > 1 {
			text += y.pick(", ", ",")
		} else {
			text += y.pick("", "", ",", " ")
		}
	}
	if hasLines {
		text += y.pick("", y.comment()+"\n"+indent)
	}
	return text + brackets[1:]
}

func (y *typist) block(depth int, indent string, isList bool) string {
	var text string
	for range rapid.IntRange(1, 3).Draw(y.T, "entries") {
		mark := y.word() + ":"
		if isList {
			mark = "-"
		}
		text += y.pick("", "", "\n", indent+"# "+y.word()+"\n") + indent + mark
		inner := indent + y.pick("  ", "    ")
		switch style := y.pick("flow", "flow", "|", ">-", "folded", "empty", "map", "list"); {
		case style == "|" || style == ">-":
			text += " " + style + y.comment() + "\n" + inner + y.word() + " # one\n" + y.pick("", "\n") + inner + "two\n"
		case style == "folded":
			text += " " + y.word() + "\n" + inner + "two" + y.comment() + "\n"
		case style == "empty":
			text += y.comment() + "\n"
		case style == "flow" || depth == 0:
			text += " " + y.flow(2, inner) + y.comment() + "\n"
		case isList && rapid.Bool().Draw(y.T, "compact"):
			text += " " + strings.TrimLeft(y.block(depth-1, indent+"  ", style == "list"), " \n")
		case !isList && style == "list":
			text += y.comment() + "\n" + y.block(depth-1, y.pick(indent, inner), true)
		default:
			text += y.comment() + "\n" + y.block(depth-1, inner, style == "list")
		}
	}
	return text
}

func anyValue(t *rapid.T, depth int) data.Value {
	texts := splicetest.Words("\n", "\n", ": ", " #", "'", `"`, `\`, "{", "]", ",", "- ", "*", "&", "!", "|", "~", "null", "\t", "%", "?")
	kind := rapid.SampledFrom([]data.Kind{data.Scalar, data.Scalar, data.Quoted, data.List, data.Map}).Draw(t, "kind")
	if kind < data.List || depth == 0 {
		return data.Value{Kind: min(kind, data.Quoted), Text: strings.TrimRight(texts.Draw(t, "text"), "\n")}
	}
	v := data.Value{Kind: kind}
	for i := range rapid.IntRange(0, 2).Draw(t, "entries") {
		v.Items = append(v.Items, anyValue(t, depth-1))
		if kind == data.Map {
			v.Keys = append(v.Keys, data.Text{Text: texts.Draw(t, "key") + strconv.Itoa(i)})
		}
	}
	return v
}

// changedAt is a value in which what a path leads to has been changed.
func changedAt(v data.Value, path Path, change func(data.Value) data.Value) data.Value {
	if len(path) == 0 {
		return change(v)
	}
	child, _ := v.Child(path[0])
	child = changedAt(child, path[1:], change)
	if v.Kind == data.Map {
		return v.With(path[0], child)
	}
	i, _ := strconv.Atoi(path[0])
	return data.ListOf(slices.Replace(slices.Clone(v.Items), i, i+1, child)...)
}

func sameValue(a, b data.Value) bool {
	isSameKind := a.Kind == b.Kind || a.IsScalar() && b.IsScalar()
	return isSameKind && a.Text == b.Text && slices.Equal(a.Names(), b.Names()) && slices.EqualFunc(a.Items, b.Items, sameValue)
}

// anyEdit edits an entry, or the map or list that it is in. It gives what the file should load as, and the entries whose lines may change.
func anyEdit(t *rapid.T, d *Document, n *node) (edited *Document, want data.Value, touched []*node, err error) {
	old, _ := d.Value(nil)
	path := n.path()
	around := n.parent.path()
	index := n.index()
	v := anyValue(t, 2)
	change := func(items func([]data.Value) []data.Value) data.Value {
		return changedAt(old, around, func(list data.Value) data.Value { return data.ListOf(items(slices.Clone(list.Items))...) })
	}
	switch kind := rapid.SampledFrom([]string{"set", "add", "remove", "move"}).Draw(t, "edit"); {
	case kind == "set" || kind == "move" && n.key != nil:
		edited, err = d.Set(path, v)
		want = changedAt(old, path, func(data.Value) data.Value { return v })
	case kind == "add" && n.key != nil:
		edited, err = d.Set(around.To("new", "key"), v)
		want = changedAt(old, around, func(m data.Value) data.Value { return m.With("new", data.Value{}.With("key", v)) })
		n = n.parent.items[len(n.parent.items)-1]
	case kind == "add":
		index += rapid.IntRange(0, 1).Draw(t, "after")
		edited, err = d.Insert(around, index, v)
		want = change(func(items []data.Value) []data.Value { return slices.Insert(items, index, v) })
		n = n.parent.items[min(index, len(n.parent.items)-1)]
	case kind == "move":
		to := rapid.IntRange(0, len(n.parent.items)-1).Draw(t, "to")
		edited, err = d.Move(around, index, to)
		want = change(func(items []data.Value) []data.Value {
			item := items[index]
			return slices.Insert(slices.Delete(items, index, index+1), to, item)
		})
		return edited, want, n.parent.items[min(index, to) : max(index, to)+1], err
	default:
		edited, err = d.Remove(path)
		want = changedAt(old, around, func(m data.Value) data.Value { return m.Without(path[len(path)-1]) })
		if n.key == nil {
			want = change(func(items []data.Value) []data.Value { return slices.Delete(items, index, index+1) })
		}
	}
	return edited, want, []*node{n}, err
}

func TestAnEditChangesOnlyItself(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		y := &typist{T: t}
		text := y.pick("", "# about\n", "---\n") + y.block(2, "", false) + "end: 1\n"
		lines := slices.Collect(strings.Lines(text))
		parts := splicetest.AnyProgram(t).Save(t, append([]string{""}, lines...)...)
		d, err := Open("g.yaml", splicetest.Join(parts))
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		var entries []*node
		d.root.walk(func(n *node) {
			if n.parent != nil && n.index() >= 0 {
				entries = append(entries, n)
			}
		})
		n := entries[rapid.IntRange(0, len(entries)-1).Draw(t, "entry")]
		loaded, _ := d.Value(n.path())
		if path, _ := d.PathOf(loaded); loaded.Kind != data.Empty && !slices.Equal(path, n.path()) {
			t.Fatalf("%s leads to %s, not %s, in\n%s", loaded.Pos, path, n.path(), text)
		}
		edited, want, touched, err := anyEdit(t, d, n)
		if err != nil {
			t.Fatalf("%v, at %s in\n%s", err, n.path(), text)
		}
		again, _ := Open("g.yaml", edited.Bytes())
		if got, _ := again.Value(nil); !sameValue(got, want) {
			t.Fatalf("got %s, want %s, from\n%s", got, want, again.text)
		}
		first, last := touched[0], touched[len(touched)-1]
		from := d.top(first)
		if first.inFlow() && first.index() > 0 { // the comma before it
			from = first.parent.items[first.index()-1].to
		} else if len(first.parent.items) == 1 {
			from = min(from, first.parent.lead)
		}
		to := d.bottom(last)
		if !d.startsLine(first.entry) { // what follows may move up
			to = skip(text, past(text, last.to, ","))
		}
		firstLine, lastLine := d.source.Pos(from).Line, d.source.Pos(max(to, d.bottom(last))).Line
		splicetest.Keeps(t, edited.Bytes(), parts, func(line int) bool {
			return line >= firstLine && line <= lastLine || line == lastLine+1 && lines[line-1] == "\n"
		})
	})
}
