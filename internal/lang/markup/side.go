package markup

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"

	"playproof/internal/lazy"
)

// Side is where in its column a picture or a note stands, with text flowing around it.
type Side uint8

const (
	NoSide Side = iota
	Left
	Right
)

var (
	floatRule = lazy.Regexp(`(?i)(?:^|[;\s])float\s*:\s*(?:inline-)?(\w+)`)
	// sideItem takes the classes of Jekyll's themes, WordPress and Bootstrap too.
	sideItem = lazy.Regexp(`(?i)^(?:\.(?:(?:float|align|pull)-?)?|(?:align|float)=)(left|right)$`)
)

func sideCalled(name string) Side {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "left", "start":
		return Left
	case "right", "end":
		return Right
	}
	return NoSide
}

// SideIn reads one item of a list of Attributes, such as ".right", "align=left" or "style=float:right".
func SideIn(item string) Side {
	if name := sideItem().FindStringSubmatch(item); name != nil {
		return sideCalled(name[1])
	}
	style, isStyle := strings.CutPrefix(item, "style=")
	if rule := floatRule().FindStringSubmatch(style); isStyle && rule != nil {
		return sideCalled(rule[1])
	}
	return NoSide
}

// SideOf reads a tag's style, its classes and, where that does not mean the text within it, its align.
func SideOf(tag html.Token) Side {
	if rule := floatRule().FindStringSubmatch(Attribute(tag, "style")); rule != nil {
		return sideCalled(rule[1])
	}
	for class := range strings.FieldsSeq(Attribute(tag, "class")) {
		if side := SideIn("." + class); side != NoSide {
			return side
		}
	}
	switch tag.Data {
	case "img", "table", "figure", "aside":
		return sideCalled(Attribute(tag, "align"))
	}
	return NoSide
}

// Obey takes a size or a side from one item of a list of Attributes, and reports whether it was one.
func (image *Image) Obey(item string) bool {
	key, value, _ := strings.Cut(item, "=")
	points, share := Length(value)
	switch side := SideIn(item); {
	case side != NoSide:
		image.Side = side
	case key == "width" && points+share > 0:
		image.Width, image.Share = points, share
	case key == "height" && points > 0:
		image.Height = points
	default:
		return false
	}
	return true
}

// markdownImage is a picture with the list after it, if that sets it to one side. Within a line, other lists do nothing.
func (w *walker) markdownImage(node *ast.Image) Image {
	plain := Image{Alt: w.plain(node)}
	styled := plain
	if after, ok := node.NextSibling().(*attributes); ok {
		for _, item := range after.list.Items {
			styled.Obey(item)
		}
		styled.List = after.list.Typed
	}
	if styled.Side == NoSide {
		return plain
	}
	return styled
}

// SidePictures finds the pictures that a Setting with Sides leaves out of a text.
func SidePictures(source string) (pictures []Token) {
	if !strings.Contains(source, "![") && !strings.Contains(source, "<") {
		return nil
	}
	tokens, _ := Setting{Links: true, Attributes: true}.Inline(source) // printing it reports the faults
	for _, token := range tokens {
		if token.Kind == Picture && token.Image.Side != NoSide {
			pictures = append(pictures, token)
		}
	}
	return pictures
}
