package markup

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"playproof/internal/diag"
	"playproof/internal/lazy"
	"playproof/render/text"
)

const maxOpenTags = 32

var tagMarks = map[string]text.Marks{
	"b": text.Bold, "strong": text.Bold, "i": text.Italic, "em": text.Italic, "cite": text.Italic, "var": text.Italic,
	"u": text.Underline, "ins": text.Underline, "s": text.Strike, "del": text.Strike, "strike": text.Strike,
	"sub": text.Subscript, "sup": text.Superscript, "small": text.Small,
	"code": text.Code, "kbd": text.Code, "tt": text.Code, "samp": text.Code, "pre": text.Code, "a": 0,
}

// idleTags are HTML that has no effect here. Anything else in angle brackets, such as <player>, is text.
var idleTags = strings.Fields(`abbr article aside audio bdi bdo big blockquote caption center dd details dfn div dl dt figcaption
	figure font footer h1 h2 h3 h4 h5 h6 header hr iframe li mark nav nobr ol p picture q rp rt ruby script section source span
	style summary table tbody td tfoot th thead tr ul video wbr`)

// IsTag reports whether a name, in lower case, is that of an HTML tag within a line.
func IsTag(name string) bool {
	_, styles := tagMarks[name]
	return styles || name == "br" || name == "img" || slices.Contains(idleTags, name)
}

// tag is something in angle brackets.
type tag struct {
	html.Token
	typed   string
	name    string // as it is spelt
	partner *tag   // the one that closes or opens it
}

var tagName = lazy.Regexp(`[^</\s>=]+`)

func newTag(typed string) *tag {
	tokenizer := html.NewTokenizer(strings.NewReader(asHTML(typed)))
	tokenizer.Next()
	return &tag{Token: tokenizer.Token(), typed: typed, name: tagName().FindString(typed)}
}

func (t *tag) opens() bool  { return t.Type == html.StartTagToken && !t.hasLooseWords() }
func (t *tag) closes() bool { return t.Type == html.EndTagToken }

// hasLooseWords tells prose from a tag, as in "a<b and c>d" or "<a card>".
func (t *tag) hasLooseWords() bool {
	switches := []string{"open", "hidden", "controls", "download", "nowrap", "noshade", "reversed"}
	isWord := func(a html.Attribute) bool { return !slices.Contains(switches, a.Key) }
	return !strings.Contains(t.typed, "=") && slices.ContainsFunc(t.Attr, isWord)
}

// symbol matches how games write mana and the like: <B>, <WU>, <TAP>.
var symbol = lazy.Regexp(`^<[A-Z][A-Z0-9]*>$`)

// isText reports whether the tag is printed as typed. Most that are never closed are.
func (t *tag) isText(s Setting) bool {
	_, styles := tagMarks[t.Data]
	switch {
	case t.isStyle(s):
		return false
	case t.Type == html.CommentToken || t.Type == html.DoctypeToken || !IsTag(t.Data) || t.hasLooseWords():
		return true
	case t.partner != nil || t.closes():
		return false
	case t.Data == "a": // GitHub's rulebooks mark places with <a name="x">, and seldom close it
		return Attribute(t.Token, "name")+Attribute(t.Token, "id")+Attribute(t.Token, "href") == ""
	case styles:
		return true
	case slices.Contains([]string{"br", "img", "hr", "wbr"}, t.Data):
		return false
	case s.Links: // a block of a rulebook may close it
		return symbol().MatchString(t.typed)
	}
	return len(t.Attr) == 0
}

// tag does what an inline HTML tag means.
func (w *walker) tag(t *tag, look Token) {
	_, styles := tagMarks[t.Data]
	switch {
	case strings.HasPrefix(t.typed, "<!--"):
	case t.isText(w.setting):
		w.asTyped(t, look)
	case t.Data == "br":
		w.add(Words, "\n", look)
	case t.closes():
		w.closeTag(t)
	case t.Data == "img":
		w.picture(Attribute(t.Token, "src"), ImageOf(t.Token), look)
	case !styles && !t.isStyle(w.setting):
		w.report(idleTag(t).WithHint("these work: <b>, <i>, <u>, <s>, <sub>, <sup>, <small>, <code>, <a>, <img>, <br>, and a <span> or <mark> that is closed"))
	case t.opens():
		w.openTag(t)
	}
}

func idleTag(t *tag) diag.Fault {
	return diag.IdleMarkup.Warnf(diag.Pos{}, "the tag <%s> has no effect here; the text inside it is kept", t.Data).Near(t.typed)
}

// openTag is a tag in force.
type openTag struct {
	*tag
	marks text.Marks
	link  string
	style Style
}

func (w *walker) openTag(t *tag) {
	if len(w.open) == maxOpenTags {
		w.report(diag.Limit.Errorf(diag.Pos{}, "tags are nested more than %d deep", maxOpenTags))
		return
	}
	asked := w.setting.stylingOf(t)
	if t.isStyle(w.setting) {
		w.checkStyle(t, asked)
	}
	open := openTag{tag: t, marks: asked.marks, style: asked.Style}
	if address := Attribute(t.Token, "href"); address != "" {
		open.link = w.target(address, false)
		w.checkTitle(Attribute(t.Token, "title"))
	}
	w.open = append(w.open, open)
	w.restyle()
}

func (w *walker) closeTag(t *tag) {
	_, styles := tagMarks[t.Data]
	closesBlock := w.setting.Links && (!styles || t.Data == "pre")
	if t.partner == nil && !closesBlock && t.Data != "img" {
		w.report(diag.IdleMarkup.Notef(diag.Pos{}, "%s closes no tag, and is not printed", t.typed).Near(t.typed).WithHint(`to print it, write \<`))
	}
	w.open = slices.DeleteFunc(w.open, func(open openTag) bool { return open.tag == t.partner })
	w.restyle()
}

func (w *walker) asTyped(t *tag, look Token) {
	w.add(Words, t.typed, look)
	switch {
	case t.partner == nil && symbol().MatchString(t.typed):
	case t.opens() && t.partner == nil && (IsTag(t.Data) || IsColorTag(t.typed) || w.setting.knows(t.Data)):
		w.report(diag.OpenTag.Warnf(diag.Pos{}, "%s is never closed, so it is printed as typed", t.typed).
			Near(t.typed).WithHint(`end it with </` + t.Data + `> or, if it is meant as text, write \<`))
	default:
		w.report(diag.UnknownTag.Warnf(diag.Pos{}, "%s is not a known tag, so it is printed as typed", t.typed).
			Near(t.typed).WithHint(`if that is what you meant, write \<`))
	}
}
