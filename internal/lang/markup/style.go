package markup

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	gmtext "github.com/yuin/goldmark/text"
	"golang.org/x/net/html"

	"playproof/internal/diag"
	"playproof/internal/lazy"
	"playproof/render/text"
)

// Style is what a tag says of the colours within it. They are as typed, since only the game knows its names.
type Style struct {
	Names            []string // of keywords and colours
	Color, Highlight string
	Tag              string // as typed
	Outer            *Style // of the tag around it; may be nil
}

func (s *Style) isEmpty() bool { return len(s.Names) == 0 && s.Color == "" && s.Highlight == "" }

// Names are the keywords and colours that a tag or a class may name.
type Names interface{ Has(name string) bool }

func (s Setting) knows(name string) bool { return s.Names != nil && s.Names.Has(name) }

// usualHighlight is that of <mark>.
const usualHighlight = "#ffe87a"

// styleTags have no look of their own, but for what their attributes say.
var styleTags = []string{"span", "font", "mark", "color", "colour"}

// valueTag matches <color=red>, as game engines and chat programs write it. HTML has no such form.
var valueTag = lazy.Regexp(`(?i)^<(colou?r|mark) ?= ?("[^"<>\n]*"|'[^'<>\n]*'|[^"'<>\n]+)>`)

// IsColorTag reports whether something in angle brackets opens or closes a <color=red>.
func IsColorTag(typed string) bool {
	return valueTag().MatchString(typed) || strings.EqualFold(typed, "</color>") || strings.EqualFold(typed, "</colour>")
}

// asHTML spells a tag as HTML would.
func asHTML(typed string) string {
	if !strings.Contains(typed, "=") {
		return typed
	}
	match := valueTag().FindStringSubmatch(typed)
	if match == nil {
		return typed
	}
	property := "color"
	if strings.EqualFold(match[1], "mark") {
		property = "background"
	}
	return "<" + match[1] + " " + property + `="` + noQuotes.Replace(match[2]) + `">`
}

type valueTagParser struct{}

func (valueTagParser) Trigger() []byte { return []byte{'<'} }

func (valueTagParser) Parse(_ ast.Node, reader gmtext.Reader, _ parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	length := len(valueTag().Find(line[:min(len(line), reach)]))
	if length == 0 {
		return nil
	}
	node := ast.NewRawHTML()
	node.Segments.Append(segment.WithStop(segment.Start + length))
	reader.Advance(length)
	return node
}

// styling is what a tag's name and attributes ask for.
type styling struct {
	Style
	marks   text.Marks
	heeded  bool     // any of it
	ignored []string // the properties that are not
}

func (s Setting) stylingOf(t *tag) *styling {
	asked := &styling{Style: Style{Tag: t.typed}, marks: tagMarks[t.Data]}
	if t.Data == "mark" {
		asked.set("background", usualHighlight)
	} else if t.isNamed(s) {
		asked.name(t.Data, s)
	}
	for _, attribute := range t.Attr {
		switch attribute.Key {
		case "class":
			for class := range strings.FieldsSeq(attribute.Val) {
				asked.name(class, s)
			}
		case "style":
			if !strings.Contains(attribute.Val, ":") { // Pango's, as in style="italic"
				asked.set(attribute.Key, attribute.Val)
				continue
			}
			for rule := range strings.SplitSeq(attribute.Val, ";") {
				property, value, _ := strings.Cut(rule, ":")
				asked.set(property, strings.TrimSuffix(strings.TrimSpace(value), "!important"))
			}
		case "id", "name", "title", "lang", "href":
		default:
			asked.set(attribute.Key, attribute.Val)
		}
	}
	return asked
}

// BlockStyle is the colour that a block's tag, such as <td style="color: red">, gives its words, or nil.
func BlockStyle(block html.Token, names Names, outer *Style) *Style {
	if len(block.Attr) == 0 {
		return nil
	}
	style := Setting{Names: names}.stylingOf(&tag{Token: block}).Style
	style.Highlight = "" // a block's background is not its words'
	if style.isEmpty() {
		return nil
	}
	style.Outer = outer
	return &style
}

func (s *styling) name(name string, in Setting) {
	if !in.knows(name) {
		s.ignored = append(s.ignored, "the class "+name)
		return
	}
	s.Names = append(s.Names, name)
	s.heeded = true
}

// set takes a property by its name in CSS, in old HTML or in Pango.
func (s *styling) set(property, value string) {
	property = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(property)), "_", "-")
	value = strings.TrimSpace(value)
	if property == "" {
		return
	}
	marks, isEmphasis := emphasisOf(property, strings.ToLower(value))
	switch {
	case isEmphasis:
		s.marks |= marks
	case slices.Contains([]string{"color", "colour", "foreground", "fgcolor"}, property):
		s.Color = value
	case slices.Contains([]string{"background", "background-color", "bgcolor"}, property):
		s.Highlight = value
	default:
		s.ignored = append(s.ignored, property)
		return
	}
	s.heeded = true
}

func emphasisOf(property, value string) (text.Marks, bool) {
	is := func(values ...string) bool { return slices.Contains(values, value) }
	switch strings.TrimPrefix(property, "font-") {
	case "weight":
		return text.Bold, strings.Contains(value, "bold") || is("heavy", "600", "700", "800", "900")
	case "style":
		return text.Italic, is("italic", "oblique")
	case "underline":
		return text.Underline, !is("none", "false")
	case "strikethrough":
		return text.Strike, is("true")
	case "text-decoration", "text-decoration-line":
		if is("line-through") {
			return text.Strike, true
		}
		return text.Underline, is("underline")
	}
	return 0, false
}

// isNamed reports whether the tag is one of the game's keywords or colours, as <poison> may be.
func (t *tag) isNamed(s Setting) bool { return t.partner != nil && !IsTag(t.Data) && s.knows(t.Data) }

// isStyle reports whether the tag is closed, and is there for its style alone.
func (t *tag) isStyle(s Setting) bool {
	if t.partner == nil {
		return false
	}
	opener := t
	if t.closes() {
		opener = t.partner
	}
	isBareColor := strings.HasPrefix(t.Data, "colo") && len(opener.Attr) == 0
	return t.isNamed(s) || slices.Contains(styleTags, t.Data) && !isBareColor
}

// checkStyle names what a tag that is there for its style asks for in vain.
func (w *walker) checkStyle(t *tag, asked *styling) {
	const hint = "a tag can give a colour, a background, bold, italics, underlining, or a class from keywords: or palette: in game.yaml"
	switch {
	case !asked.heeded:
		w.report(idleTag(t).WithHint(hint))
	case len(asked.ignored) > 0:
		w.report(diag.IdleMarkup.Notef(diag.Pos{}, "in this <%s>, %s has no effect", t.Data, strings.Join(asked.ignored, " and ")).Near(t.typed).WithHint(hint))
	}
}

// restyle works out the Style of the tags that are open.
func (w *walker) restyle() {
	w.style = w.setting.Within
	for _, open := range w.open {
		if !open.style.isEmpty() {
			inner := open.style
			inner.Outer = w.style
			w.style = &inner
		}
	}
}
