// Package layouts edits a template as a designer sees it on one card: it turns a move, a colour or a new element into
// the least change to the game's YAML. What comes from a built-in template is changed in a file that extends it.
package layouts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/internal/trace"
)

// Files are the game's, by their names in its folder. Read gives nil for one that is not there.
type Files interface {
	Read(name string) ([]byte, error)
	Write(name string, content []byte) error
}

// Face is one side of a card.
type Face struct {
	Game   *game.Game
	Card   *game.Card
	IsBack bool
	Layer  *paint.Layer // its template's
	Files  Files
	// NameOf gives the name in the game's folder of a place's file, or "" for one that ships.
	NameOf func(diag.Pos) string
}

// Plan is a face's template, with where each element is drawn and where it is written. It serves for one Edit.
type Plan struct {
	Face
	root   *element
	all    []*element // each before those in it
	home   home
	files  map[string]*file
	remark []string
}

// element is the template or one of its elements, with all that extends and include merge into it.
type element struct {
	key      string // such as column.0.row.1; "card" for the template
	of       *template.Element
	source   data.Value
	parent   *element
	list     string // elements, row or column: the parent's that it is in
	children []*element
	drawn    []*paint.Surveyed // once, unless it is hidden or repeated
	room     trace.Box         // of its parent, where it was first drawn
	entry    *entry            // nil until the template's own file has one for it
}

const (
	rootKey = "card"
	free    = "elements"
)

// Open reads the files that a face's template is written in.
func Open(face Face) *Plan {
	t := face.Layer.Template
	p := &Plan{Face: face, files: map[string]*file{}}
	p.root = &element{key: rootKey, source: t.Source, drawn: []*paint.Surveyed{{Box: face.Layer.Box}}}
	p.add(p.root, &t.Children)
	p.place()
	p.findHome()
	return p
}

func (p *Plan) add(e *element, children *template.Children) {
	p.all = append(p.all, e)
	lists := map[string][]template.Element{"row": children.Row, "column": children.Column, free: children.Elements}
	for _, list := range []string{"row", "column", free} {
		for i := range lists[list] {
			of := &lists[list][i]
			child := &element{key: e.childKey(list, i), of: of, source: of.Source, parent: e, list: list}
			e.children = append(e.children, child)
			p.add(child, &of.Children)
		}
	}
}

func (e *element) childKey(list string, index int) string {
	return strings.TrimPrefix(e.key+"."+list+"."+strconv.Itoa(index), rootKey+".")
}

func (p *Plan) place() {
	elements := map[*template.Element]*element{}
	for _, e := range p.all[1:] {
		elements[e.of] = e
	}
	for _, surveyed := range p.Layer.Elements {
		e := elements[surveyed.Of]
		if !surveyed.Drawn {
			continue
		}
		if around := e.parent.drawn; len(e.drawn) == 0 {
			e.room = around[len(around)-1].Box
		}
		e.drawn = append(e.drawn, surveyed)
	}
}

func (p *Plan) find(key string) (*element, error) {
	if i := slices.IndexFunc(p.all, func(e *element) bool { return e.key == key }); i >= 0 {
		return p.all[i], nil
	}
	return nil, fmt.Errorf("the template has no element %s any more", key)
}

func (e *element) id() string { return e.source.Get("id").Text }

func (e *element) has(key string) bool { return e.source.Get(key).Kind != data.Empty }

func (e *element) inFlow() bool { return e.list == "row" || e.list == "column" }

// siblings are the elements of its list, itself too.
func (e *element) siblings() []*element { return e.parent.in(e.list) }

func (e *element) in(list string) []*element {
	return slices.DeleteFunc(slices.Clone(e.children), func(child *element) bool { return child.list != list })
}

// kind is the key of its content, or shape.
func (e *element) kind() string {
	if e.parent == nil {
		return rootKey
	}
	for _, key := range []string{"text", "picture", "icon", "piece", "drawing", "row", "column", free} {
		if e.has(key) {
			return key
		}
	}
	return "shape"
}

func (e *element) holdsOthers() bool {
	return slices.Contains([]string{"row", "column", free}, e.kind())
}

// name is what the designer knows it by.
func (e *element) name() string {
	const longest = 40
	kind := e.kind()
	content := e.source.Get(kind)
	words := []rune(strings.Join(strings.Fields(strings.NewReplacer("{{", "", "}}", "").Replace(content.Text)), " "))
	switch {
	case e.id() != "":
		return e.id()
	case len(words) > longest:
		return string(words[:longest]) + "…"
	case len(words) > 0:
		return string(words)
	case kind == free:
		return "group"
	}
	return kind
}

// say tells the designer of something that an edit did besides what was asked.
func (p *Plan) say(format string, args ...any) {
	p.remark = append(p.remark, fmt.Sprintf(format, args...))
}
