package prose

import (
	"path"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lang/markup"
	"playproof/render/draw"
	"playproof/render/text"
)

// ForPictures translates the words in pictures, and gives "" for those that stay as they are. t may be nil.
func ForPictures(t Translator) func(words string, at diag.Pos, faults *diag.List) string {
	return func(words string, at diag.Pos, faults *diag.List) string {
		if t == nil || !isWords(words) {
			return ""
		}
		source := Passage{Text: words, Pos: at, Where: "the picture " + path.Base(at.File), Plain: true, Drawn: true}
		if translated, ok := t.Translate(source, faults); ok {
			return translated.Text
		}
		return ""
	}
}

// namedIcon is a tags.Named.
type namedIcon struct {
	draw.Art
	name string
}

func (i namedIcon) Name() string { return i.name }

// Spoken is Plain with the names of the icons.
func Spoken(spans []text.Span) string {
	spans = slices.Clone(spans)
	for i, span := range spans {
		if icon, ok := span.Icon.(namedIcon); ok {
			spans[i].Text = " " + icon.name + " "
		}
	}
	return strings.ReplaceAll(Plain(spans), "\u00ad", "")
}

// iconName is an icon's alt text, or else the words of its file's name.
func iconName(file string, image *markup.Image) string {
	if image != nil && image.Alt != "" {
		return image.Alt
	}
	name := strings.TrimSuffix(path.Base(file), path.Ext(file))
	return strings.ReplaceAll(strings.ReplaceAll(name, "-", " "), "_", " ")
}
