package game

import (
	"maps"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lang/markup"
	"playproof/internal/lang/prose"
	"playproof/internal/lazy"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/render/draw"
	"playproof/render/text"
)

// KeywordSpec is one entry of keywords.
type KeywordSpec struct {
	Source    data.Value
	Words     []data.Text    `yaml:"words" doc:"The forms that take the look wherever they stand in running text. * at either end stands for any letters, and a capital matches only a capital. Other words take it between <NAME> and </NAME>."`
	Color     template.Color `yaml:"color" doc:"The colour of its letters and icons."`
	Highlight template.Color `yaml:"highlight" doc:"A colour behind them."`
	Bold      bool           `yaml:"bold" doc:"Bold letters."`
	Italic    bool           `yaml:"italic" doc:"Italic letters."`
	Underline bool           `yaml:"underline" doc:"A line under them."`
}

var soundKeyword = lazy.Regexp(`^[A-Za-z][A-Za-z0-9-]*$`)

func (l *loader) readKeywords() {
	l.Looks.Palette = l.Colors
	for _, name := range slices.Sorted(maps.Keys(l.Keywords)) {
		spec, pos := l.Keywords[name], l.Source.At("keywords", name)
		keyword := prose.Keyword{Name: name, Look: l.lookOf(spec), Words: joinForms(spec.Words)}
		canBeTag := soundKeyword().MatchString(name) && !markup.IsTag(strings.ToLower(name))
		if !canBeTag && len(spec.Words) == 0 {
			l.faults.Add(diag.NoEffect.Notef(pos, "<%s> cannot be a keyword's tag, so only a class reaches it", name).
				WithHint("name it with letters from a to z, digits and hyphens, and not like a tag of HTML; or list its words"))
		}
		if keyword.Look == (prose.Look{}) {
			l.faults.Add(diag.NoEffect.Warnf(pos, "the keyword %s has no look", name).WithHint("give it a color, a highlight, or bold: true"))
		}
		l.Looks.Keywords = append(l.Looks.Keywords, keyword)
	}
}

func (l *loader) lookOf(spec KeywordSpec) prose.Look {
	color := func(named template.Color, key string) draw.Color {
		c, err := named.In(l.Colors)
		l.faults.AddError(spec.Source.At(key), err)
		return c
	}
	look := prose.Look{Color: color(spec.Color, "color"), Highlight: color(spec.Highlight, "highlight")}
	for mark, wanted := range map[text.Marks]bool{text.Bold: spec.Bold, text.Italic: spec.Italic, text.Underline: spec.Underline} {
		if wanted {
			look.Marks |= mark
		}
	}
	return look
}

// joinForms makes one text of them, since another language has more or fewer.
func joinForms(forms []data.Text) (joined data.Text) {
	words := make([]string, len(forms))
	for i, form := range forms {
		words[i] = form.Text
		joined.Pos = joined.Pos.Or(form.Pos)
	}
	joined.Text = strings.Join(words, ", ")
	return joined
}
