package rulebook

import (
	"maps"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	gtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"playproof/internal/diag"
	"playproof/internal/lazy"
	"playproof/render/book"
)

// markdown reads the whole file. goldmark finds the blocks, and leaves their words alone.
func (r *reader) markdown() {
	parsers := append(parser.DefaultBlockParsers(), util.Prioritized(inPlace{extension.NewFootnoteBlockParser()}, 999))
	for i, p := range parsers {
		if inner := p.Value.(parser.BlockParser); inner != parser.NewParagraphParser() {
			parsers[i].Value = shallow{inner, r}
		}
	}
	blocks := parser.NewParser(parser.WithBlockParsers(parsers...), parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...))
	root := blocks.Parse(gtext.NewReader(r.bytes), parser.WithContext(r.context))
	r.findNotes(root)
	r.nodes = r.collect("", func() { r.children(root) })
	r.nodes = append(r.nodes, r.endNotes()...)
	r.checkDefinitions(root, map[string]bool{})
}

// shallow opens no block past the deepest nesting.
type shallow struct {
	parser.BlockParser
	r *reader
}

func (s shallow) Open(parent ast.Node, reader gtext.Reader, pc parser.Context) (ast.Node, parser.State) {
	depth := 0
	for n := parent; n != nil; n = n.Parent() {
		if n.Kind() != ast.KindList {
			depth++
		}
	}
	if depth <= deepestNesting || parent.Kind() == ast.KindList {
		return s.BlockParser.Open(parent, reader, pc)
	}
	if !s.r.tooDeep {
		_, at := reader.Position()
		s.r.tooDeep = true
		s.r.report(diag.Limit.Errorf(s.r.pos(at.Start), "lists and quotes are nested %d deep, which is too deep", deepestNesting).
			WithHint("flatten them, or use headings for the outer levels"))
	}
	return nil, parser.NoChildren
}

func (r *reader) children(parent ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		r.block(n)
	}
}

func (r *reader) linesOf(n ast.Node) []line { return r.lines(n.Lines().Sliced(0, n.Lines().Len())...) }

func (r *reader) block(n ast.Node) {
	switch n := n.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		r.paragraph(r.linesOf(n))
	case *ast.Heading:
		lines := r.linesOf(n)
		if tableStart(lines) >= 0 { // a rule straight under a table
			r.paragraph(lines)
			r.add(fixed{&book.Rule{}})
		} else if len(lines) > 0 {
			r.heading(n.Level, r.passage(unwrap(join(lines), true), r.pos(lines[0].offset), ""))
		}
	case *ast.ThematicBreak:
		r.add(fixed{&book.Rule{}})
	case *ast.List:
		r.list(n)
	case *ast.Blockquote:
		r.quote(n)
	case *ast.FencedCodeBlock:
		r.checkFence(n)
		r.code(n, strings.ToLower(string(n.Language(r.bytes))))
	case *ast.CodeBlock:
		r.code(n, "")
	case *ast.HTMLBlock:
		lines := r.linesOf(n)
		if n.HasClosure() {
			lines = append(lines, r.lines(n.ClosureLine)...)
		}
		r.html(lines)
	}
}

func (r *reader) code(n ast.Node, language string) {
	lines := r.linesOf(n)
	offset := n.Pos()
	if len(lines) > 0 {
		offset = lines[0].offset
	}
	fence := Fence{join(lines) + "\n", r.pos(offset)}
	if language == "figure" {
		r.Fences = append(r.Fences, fence)
		r.add(&drawing{fence})
		return
	}
	isList := language == "cards" && r.cardList(fence)
	if !isList && len(lines) > 0 {
		r.add(&code{book.Code{Text: join(lines), Pos: fence.Pos}})
	}
}

// paragraph reads lines that may end in a table, or have pictures on lines of their own.
func (r *reader) paragraph(lines []line) {
	if start := tableStart(lines); start >= 0 {
		r.paragraph(lines[:start])
		r.table(lines[start:])
		return
	}
	r.checkForeignCodes(lines)
	from, to := 0, len(lines)
	for from < to && onlyPictures(lines[from].text) {
		from++
	}
	for to > from && onlyPictures(lines[to-1].text) {
		to--
	}
	if to > from && !sentenceEnd().MatchString(lines[to-1].text) {
		to = len(lines) // an icon that was wrapped onto the last line
	}
	for _, part := range [][]line{lines[:from], lines[from:to], lines[to:]} {
		if len(part) > 0 {
			r.prose(unwrap(join(part), true), r.pos(part[0].trimLeft().offset))
		}
	}
}

var (
	sentenceEnd = lazy.Regexp(`[.:!?。：][*_]*\s*\\?$`)
	taskMark    = lazy.Regexp(`^\[([ xX])\](?:\s+|$)`)
	calloutMark = lazy.Regexp(`^\s*\[!(\w+)\][+-]?[ \t]*`)
)

// opening is the lines of a container's first paragraph, if that is what it starts with.
func (r *reader) opening(parent ast.Node) []line {
	switch n := parent.FirstChild().(type) {
	case *ast.Paragraph, *ast.TextBlock:
		return r.linesOf(n)
	}
	return nil
}

// afterOpening reads a container whose first paragraph has been cut down to these lines.
func (r *reader) afterOpening(parent ast.Node, lines []line) {
	r.paragraph(lines)
	for n := parent.FirstChild().NextSibling(); n != nil; n = n.NextSibling() {
		r.block(n)
	}
}

func (r *reader) list(n *ast.List) {
	l := &list{ordered: n.IsOrdered(), start: n.Start}
	if l.ordered {
		r.checkNumbers(n)
	}
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		entry := &item{}
		entry.nodes = r.collect("list item", func() { entry.task = r.item(child) })
		l.items = append(l.items, entry)
	}
	r.add(l)
}

// item reads what is in a list item, and gives its tick box if it has one.
func (r *reader) item(n ast.Node) (task book.Task) {
	lines := r.opening(n)
	if len(lines) == 0 || !taskMark().MatchString(lines[0].text) {
		r.children(n)
		return task
	}
	mark := taskMark().FindString(lines[0].text)
	lines[0] = lines[0].from(len(mark))
	r.afterOpening(n, lines)
	if mark[1] == ' ' {
		return book.OpenTask
	}
	return book.DoneTask
}

var calloutKinds = map[string]book.Kind{
	"note": book.Note, "important": book.Note, "tip": book.Tip, "example": book.Example, "warning": book.Warning, "caution": book.Warning,
}

func (r *reader) quote(n *ast.Blockquote) {
	c := &callout{}
	c.nodes = r.collect("call-out", func() {
		r.top().quote = c
		lines := r.opening(n)
		if len(lines) > 0 {
			r.calloutTitle(c, lines[0])
		}
		if c.word != "" {
			r.afterOpening(n, lines[1:])
		} else {
			r.children(n)
		}
	})
	r.add(c.side.around(c))
}

// calloutTitle reads a line such as "[!TIP] Keep a card back".
func (r *reader) calloutTitle(c *callout, first line) {
	mark := calloutMark().FindStringSubmatch(first.text)
	if mark == nil {
		return
	}
	word := strings.ToLower(mark[1])
	kind, known := calloutKinds[word]
	if !known {
		r.report(diag.UnknownCallout.Warnf(r.pos(first.offset), "there is no call-out called %.40q, so the mark is printed as text", mark[1]).
			WithHint(diag.Suggest(word, slices.Collect(maps.Keys(calloutKinds)))))
		return
	}
	title := first.from(len(mark[0]))
	c.kind = kind
	c.word = word
	c.title = r.passage(unwrap(strings.TrimSuffix(title.text, `\`), true), r.pos(title.offset), "call-out title")
	r.readAttributes(c.title, c.obey(c.title))
}
