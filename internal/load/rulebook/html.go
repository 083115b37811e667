package rulebook

import (
	"slices"
	"sort"
	"strings"

	"golang.org/x/net/html"

	"playproof/internal/diag"
	"playproof/internal/lang/markup"
	"playproof/internal/lazy"
	"playproof/render/book"
	"playproof/render/text"
)

var (
	// inlineTags stay in their passage, for the Writer.
	inlineTags = strings.Fields("a abbr b big br cite code del em font i img ins kbd mark picture q s samp small source span strike strong sub sup tt u var wbr")
	// plainTags only group what is in them.
	plainTags = strings.Fields("address article aside body dd div dl dt figure footer header html main nav p section tbody tfoot thead")
	// blockTags are the others that openTag knows.
	blockTags  = strings.Fields("blockquote caption center details figcaption h1 h2 h3 h4 h5 h6 hr li ol pre script style summary table td th tr ul")
	emptyTags  = strings.Fields("area base col colgroup embed input link meta param track")
	expression = lazy.Regexp(`\{\{[^{}]*\}\}`)
	anyTag     = lazy.Regexp(`</?([a-zA-Z][\w-]*)[^<>]*>`)
	closingTag = lazy.Regexp(`</([a-zA-Z][\w-]*)`)
	pageBreak  = lazy.Regexp(`(?i)break-(?:before|after)\s*:\s*(?:always|page)`)
	textAlign  = lazy.Regexp(`(?i)text-align\s*:\s*(\w+)`)
)

// htmlBlock reads the tags of one HTML block. Text and inline tags gather until another tag ends them.
type htmlBlock struct {
	*reader
	lines  []line
	starts []int // of the lines, in raw
	raw    string
	words  strings.Builder
	from   int    // where the words start
	whole  string // the open pre, script or style, whose text is taken in one piece
	warned bool   // of Markdown within it
}

func (r *reader) html(lines []line) {
	h := &htmlBlock{reader: r, lines: lines, raw: join(lines)}
	start := 0
	for _, l := range lines {
		h.starts = append(h.starts, start)
		start += len(l.text) + len("\n")
	}
	// A "<" in an expression opens no tag.
	masked := expression().ReplaceAllStringFunc(h.raw, func(s string) string { return strings.ReplaceAll(s, "<", " ") })
	z := html.NewTokenizer(strings.NewReader(masked))
	at := 0
	for z.Next() != html.ErrorToken {
		end := at + len(z.Raw())
		token := z.Token()
		if token.Data != "script" && token.Data != "style" {
			z.NextIsNotRawText()
		}
		h.token(token, at, end)
		at = end
	}
	h.gather(at, len(h.raw)) // a tag that never ends is text
	h.flush()
}

func (h *htmlBlock) lineAt(at int) int { return sort.SearchInts(h.starts, at+1) - 1 }

func (h *htmlBlock) place(at int) diag.Pos {
	i := h.lineAt(at)
	return h.pos(h.lines[i].offset + at - h.starts[i])
}

func (h *htmlBlock) gather(from, to int) {
	if h.words.Len() == 0 {
		if h.whole == "" {
			from = to - len(strings.TrimLeft(h.raw[from:to], " \t\n"))
		}
		h.from = from
	}
	h.words.WriteString(h.raw[from:to])
}

func (h *htmlBlock) flush() {
	words := h.words.String()
	switch {
	case words == "":
	case h.whole == "pre":
		h.add(&code{book.Code{Text: preformatted(words), Pos: h.place(h.from)}})
	case h.whole == "":
		h.prose(unwrap(words, false), h.place(h.from))
	}
	h.words.Reset()
	h.whole = ""
}

// preformatted is the text of a <pre>, without the tags that style it.
func preformatted(raw string) string {
	closed := closedTags(raw)
	words := anyTag().ReplaceAllStringFunc(raw, func(tag string) string {
		name := anyTag().FindStringSubmatch(tag)[1]
		switch {
		case strings.EqualFold(name, "br"):
			return "\n"
		case markup.IsTag(strings.ToLower(name)) && (closed[name] || name == "code" || strings.Contains(tag, "=")):
			return ""
		}
		return tag
	})
	return strings.Trim(html.UnescapeString(words), "\n")
}

// closedTags is the names of the tags that a text closes, as they are spelt.
func closedTags(text string) map[string]bool {
	closed := map[string]bool{}
	for _, tag := range closingTag().FindAllStringSubmatch(text, -1) {
		closed[tag[1]] = true
	}
	return closed
}

// isText finds what only looks like a tag, as <W> and <player> do, and is never closed.
func (h *htmlBlock) isText(t html.Token, raw string) bool {
	if t.Type != html.StartTagToken || strings.Contains(raw, "=") || h.closed[strings.Trim(raw, "<>")] {
		return false
	}
	known := slices.Contains(plainTags, t.Data) || slices.Contains(blockTags, t.Data) || slices.Contains(emptyTags, t.Data)
	hasLooseWords := len(t.Attr) > 0 && t.Data != "hr" // as in <P/U> and <table of costs>
	return raw == "<P>" || (!known || hasLooseWords) && !h.closed[t.Data]
}

func (h *htmlBlock) token(t html.Token, from, to int) {
	switch {
	case h.whole != "" && (t.Type != html.EndTagToken || t.Data != h.whole):
		h.gather(from, to)
	case t.Type == html.DoctypeToken:
	case t.Type == html.CommentToken:
		h.htmlComment(t.Data, from, to)
	case t.Type == html.TextToken:
		h.checkMarkdown(from, to)
		h.gather(from, to)
	case slices.Contains(inlineTags, t.Data) || h.isStyleTag(t, h.raw[from:to]) || h.isText(t, h.raw[from:to]):
		h.gather(from, to)
	case t.Type == html.EndTagToken:
		h.flush()
		h.closeTag(nil, t.Data)
	default:
		h.flush()
		h.openTag(t, h.place(from))
		if t.Type == html.SelfClosingTagToken && h.top().tag == t.Data {
			h.closeTag(nil, t.Data)
		}
	}
}

func (h *htmlBlock) htmlComment(comment string, from, to int) {
	raw := h.raw[from:to]
	if !strings.HasPrefix(raw, "<!--") { // CDATA and the like
		h.gather(from, to)
		return
	}
	if !strings.HasSuffix(raw, "->") {
		h.report(diag.OpenComment.Errorf(h.place(from), "this comment is never closed, so it hides all that follows").WithHint("end it with -->"))
		return
	}
	if _, ok := directives[directiveName(comment)]; ok {
		h.flush()
	}
	h.comment(comment, h.place(from))
}

// find is the depth of the innermost open tag of these names, looking no further out than any of within, or -1.
func (r *reader) find(within []string, names ...string) int {
	for i := len(r.open) - 1; r.open[i].tag != ""; i-- {
		if slices.Contains(names, r.open[i].tag) {
			return i
		}
		if slices.Contains(within, r.open[i].tag) {
			break
		}
	}
	return -1
}

func (r *reader) closeTag(within []string, names ...string) {
	if depth := r.find(within, names...); depth >= 0 {
		r.closeTo(depth)
	}
}

func htmlAlign(t html.Token) text.Align {
	value := markup.Attribute(t, "align")
	if rule := textAlign().FindStringSubmatch(markup.Attribute(t, "style")); rule != nil {
		value = rule[1]
	}
	if t.Data == "center" {
		return text.Center
	}
	return map[string]text.Align{"center": text.Center, "right": text.End, "justify": text.Justify}[strings.ToLower(value)]
}

func (h *htmlBlock) openTag(t html.Token, pos diag.Pos) {
	if h.top().tag == "p" {
		h.closeTo(len(h.open) - 1)
	}
	if id := markup.Attribute(t, "id"); id != "" {
		h.names = append(h.names, id)
	}
	if pageBreak().MatchString(markup.Attribute(t, "style")) {
		h.add(fixed{&book.PageBreak{}})
	}
	if clearingStyle().MatchString(markup.Attribute(t, "style")) {
		h.add(fixed{&book.Clear{}})
	}
	c := container{tag: t.Data, align: htmlAlign(t), style: markup.BlockStyle(t, h.looks, h.style())}
	switch t.Data {
	case "hr":
		h.add(fixed{&book.Rule{}})
		return
	case "pre":
		h.whole = t.Data
		return
	case "script", "style":
		h.report(diag.IdleMarkup.Warnf(pos, "<%s> does nothing on paper, and is left out with its code", t.Data))
		h.whole = t.Data
		return
	case "center":
	case "h1", "h2", "h3", "h4", "h5", "h6":
		c.inCell = true
		c.close = h.htmlHeading(int(t.Data[1]-'0'), c.align)
	case "blockquote", "details", "summary":
		h.htmlCallout(&c)
	case "ul", "ol":
		h.htmlList(&c, t)
	case "li":
		h.htmlItem(&c, t)
	case "figcaption":
		c.what = "caption"
		c.close = h.figureCaption
	case "table", "caption", "tr", "th", "td":
		h.htmlTable(&c, t, pos)
	default:
		if !slices.Contains(plainTags, t.Data) && !strings.HasPrefix(t.Data, "col") {
			h.report(diag.UnknownTag.Warnf(pos, "the tag <%.40s> is not supported; only its text is printed", t.Data))
		}
		if slices.Contains(emptyTags, t.Data) {
			return
		}
	}
	h.htmlSide(&c, t, pos)
	if len(h.open) < deepestTags {
		h.push(c)
	} else if !h.tooDeep {
		h.tooDeep = true
		h.report(diag.Limit.Errorf(pos, "tags are nested more than %d deep", deepestTags).WithHint("look for tags that are never closed"))
	}
}
