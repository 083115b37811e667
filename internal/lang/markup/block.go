package markup

import (
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	gmtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"playproof/internal/diag"
)

// The limits of a paragraph.
const (
	maxText  = 100_000 // bytes
	maxMarks = 2000    // that may be emphasis or end a link: each is tried against each other
)

// inlineParser knows no blocks, so that a card's "# 3" or "> 5" prints as typed.
var inlineParser = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
		parser.WithInlineParsers(
			util.Prioritized(braceParser{}, 50),
			util.Prioritized(mathParser{}, 50),
			util.Prioritized(codeParser{parser.NewCodeSpanParser()}, 100),
			util.Prioritized(linkParser{parser.NewLinkParser()}, 200),
			util.Prioritized(valueTagParser{}, 250),
			util.Prioritized(addressParser{parser.NewAutoLinkParser()}, 300),
			util.Prioritized(parser.NewRawHTMLParser(), 400),
			util.Prioritized(emphasisParser{}, 500),
		))
})

// block is a paragraph or a list item, as goldmark reads it.
type block struct {
	marker  string
	source  []byte
	setting Setting
	marks   int
	tree    ast.Node // nil where there is no markup
}

var blockKey = parser.NewContextKey()

// blockOf is the block that is being parsed.
func blockOf(pc parser.Context) *block { return pc.Get(blockKey).(*block) }

func (b *block) parse(setting Setting) error {
	if !hasMarkup(b.source) {
		return nil
	}
	if len(b.source) > maxText {
		return diag.Limit.Errorf(diag.Pos{}, "this paragraph has more than %d bytes", maxText)
	}
	b.setting = setting
	pc := parser.NewContext()
	pc.Set(blockKey, b)
	b.tree = inlineParser().Parse(gmtext.NewReader(b.source), parser.WithContext(pc))
	if b.marks > maxMarks {
		return diag.Limit.Errorf(diag.Pos{}, "this paragraph has more than %d links and marks of emphasis", maxMarks).WithHint("split it with blank lines")
	}
	return nil
}

// countMark reports whether one more is within the limit.
func (b *block) countMark() bool {
	b.marks++
	return b.marks <= maxMarks
}

// parts is about how many tokens the block's tree gives.
func (b *block) parts() int {
	if paragraph := b.tree.FirstChild(); paragraph != nil {
		return paragraph.ChildCount()
	}
	return 0
}

// nodesOf lists a block's nodes of one type, in reading order.
func nodesOf[N ast.Node](b *block) (found []N) {
	var visit func(parent ast.Node)
	visit = func(parent ast.Node) {
		for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
			if node, ok := child.(N); ok {
				found = append(found, node)
			}
			visit(child)
		}
	}
	if b.tree != nil {
		visit(b.tree)
	}
	return found
}

// own is embedded in the nodes that this package adds to goldmark's tree.
type own struct{ ast.BaseInline }

var kindOwn = ast.NewNodeKind("Playproof")

func (*own) Kind() ast.NodeKind { return kindOwn }
func (*own) Dump([]byte, int)   {}
