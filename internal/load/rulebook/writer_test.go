package rulebook_test

import (
	"html"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	gtext "github.com/yuin/goldmark/text"

	"playproof/internal/diag"
	"playproof/internal/load/rulebook"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/text"
)

// verbatim gives each passage back as it came, and remembers them.
type verbatim struct {
	passages []rulebook.Passage
	paths    []string
}

func (w *verbatim) Spans(p rulebook.Passage) []text.Span {
	w.passages = append(w.passages, p)
	return []text.Span{{Text: p.Text, Pos: p.Pos}}
}

func (*verbatim) Description(p rulebook.Passage) string { return p.Text }

func (*verbatim) Word(key string) []text.Span {
	return []text.Span{{Text: strings.ToUpper(key[:1]) + key[1:]}}
}

func (w *verbatim) Picture(path string, _ diag.Pos) *draw.Frame {
	w.paths = append(w.paths, path)
	size := draw.Size{W: 120, H: 168}
	if path == "map.png" {
		size = draw.Size{W: 400, H: 240}
	}
	return &draw.Frame{Size: size, Items: []draw.Item{draw.Fill(size.Rect().Rounded(8), draw.RGB(0x9bbfd0))}}
}

func (*verbatim) Figure(fence rulebook.Fence) book.Block {
	return &book.Code{Text: "figure at " + fence.Pos.String() + " " + fence.YAML}
}

// styled reads emphasis and links, and leaves out tags.
type styled struct{ verbatim }

var inline = goldmark.DefaultParser()

func (*styled) Spans(p rulebook.Passage) (spans []text.Span) {
	source := []byte(p.Text)
	var walk func(n ast.Node, look text.Span)
	walk = func(n ast.Node, look text.Span) {
		switch n := n.(type) {
		case *ast.Emphasis:
			look.Marks |= [...]text.Marks{1: text.Italic, 2: text.Bold}[n.Level]
		case *ast.Link:
			look.Link = string(n.Destination)
		case *ast.RawHTML:
			look.Text = " "
			spans = append(spans, look)
		case *ast.Text:
			look.Text = html.UnescapeString(string(n.Value(source)))
			if n.SoftLineBreak() {
				look.Text += "\n"
			}
			spans = append(spans, look)
		}
		for child := n.FirstChild(); child != nil; child = child.NextSibling() {
			walk(child, look)
		}
	}
	walk(inline.Parse(gtext.NewReader(source)), text.Span{Pos: p.Pos})
	return spans
}
