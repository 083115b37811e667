package rulebook

import (
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	gtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"playproof/internal/diag"
	"playproof/render/book"
)

// inPlace leaves each footnote where it was written. goldmark would move them, and lose one inside another.
type inPlace struct{ parser.BlockParser }

func (inPlace) Close(ast.Node, gtext.Reader, parser.Context) {}

// footnotes become end notes, numbered in the order of their marks.
type footnotes struct {
	written  []*extast.Footnote
	labelled map[string]*extast.Footnote
	numbered []*extast.Footnote
}

func (f *footnotes) number(note *extast.Footnote) int {
	if note.Index <= 0 {
		f.numbered = append(f.numbered, note)
		note.Index = len(f.numbered)
	}
	return note.Index
}

const noteAnchors = "note."

func noteAnchor(number int) string { return fmt.Sprint(noteAnchors, number) }

// IsFootnote reports whether one of a book's anchors is a footnote's.
func IsFootnote(anchor string) bool { return strings.HasPrefix(anchor, noteAnchors) }

func (r *reader) findNotes(parent ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		if note, ok := n.(*extast.Footnote); ok {
			r.notes.written = append(r.notes.written, note)
			if label := util.ToLinkReference(note.Ref); r.notes.labelled[label] == nil {
				r.notes.labelled[label] = note
			}
		}
		r.findNotes(n)
	}
}

// noteMark is the raised number that stands for [^label], or "" if there is no such note.
func (r *reader) noteMark(label string, pos diag.Pos) string {
	note := r.notes.labelled[util.ToLinkReference([]byte(label))]
	if note == nil {
		r.report(diag.UnknownFootnote.Warnf(pos, "there is no footnote [^%.40s]", label).
			WithHint(fmt.Sprintf("write it on a line that starts with [^%.40s]:", label)).Near("[^" + label))
		return ""
	}
	number := r.notes.number(note)
	return fmt.Sprintf("<sup>[%d](#%s)</sup>", number, noteAnchor(number))
}

func (r *reader) endNotes() []node {
	if len(r.notes.written) == 0 {
		return nil
	}
	r.section = ""
	notes := &list{ordered: true, plain: true, start: 1}
	read := func() { // a note may refer to another, so the list can grow meanwhile
		for len(notes.items) < len(r.notes.numbered) {
			notes.items = append(notes.items, r.endNote(r.notes.numbered[len(notes.items)]))
		}
	}
	read()
	for _, note := range r.notes.written {
		if note.Index <= 0 {
			r.report(diag.UnusedFootnote.Warnf(r.pos(note.Pos()), "nothing refers to this footnote; it is printed at the end all the same").
				WithHint(fmt.Sprintf("put [^%.40s] in the text", note.Ref)))
			r.notes.number(note)
			read()
		}
	}
	return []node{fixed{&book.Rule{}}, notes}
}

func (r *reader) endNote(note *extast.Footnote) *item {
	nodes := r.collect("footnote", func() { r.children(note) })
	anchor := noteAnchor(note.Index)
	r.anchors[anchor] = anchor
	for _, n := range nodes {
		if p, ok := n.(*paragraph); ok {
			p.Small = true
			p.words.Where = "footnote"
		}
	}
	if len(nodes) > 0 {
		if first, ok := nodes[0].(*paragraph); ok && first.Anchor == "" {
			first.Anchor = anchor
			return &item{nodes: nodes}
		}
	}
	return &item{nodes: append([]node{&paragraph{Paragraph: book.Paragraph{Anchor: anchor}}}, nodes...)}
}
