package compose

import (
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
	"playproof/render/text"
)

// Words writes a game's own texts and the fixed words, in an edition's language.
type Words struct {
	composer *composer
	faults   *diag.List
}

// Words is for the texts of a later stage, such as the labels of sheets. What is wrong with them goes to faults.
func (d *Drawn) Words(faults *diag.List) Words { return Words{d.composer, faults} }

// Values starts a map of values for a word's placeholders; add more with With.
func Values(name string, value data.Value) data.Value { return data.Value{}.With(name, value) }

func (w Words) context(where string) prose.Context {
	return prose.Context{Scope: w.composer.edition.Scope, Where: where, Faults: w.faults, Spoken: true, Placeholder: w.composer.game.Placeholder}
}

// Paragraphs writes a fixed word, or one of the game's `words:`, with values for its placeholders.
func (w Words) Paragraphs(key string, values data.Value) []text.Paragraph {
	in := w.context("")
	in.Scope = in.Scope.With(values)
	return w.composer.painter.Writer.Word(key, in)
}

// Filled is Paragraphs as running text.
func (w Words) Filled(key string, values data.Value) []text.Span {
	return prose.Join(w.Paragraphs(key, values))
}

// Word is Filled for a word with no placeholders.
func (w Words) Word(key string) []text.Span { return w.Filled(key, data.Value{}) }

// Text writes a text of game.yaml. where tells translators what it is.
func (w Words) Text(source data.Text, where string) []text.Span {
	return w.composer.painter.Writer.Spans(source, w.context(where))
}

// Title is the game's title.
func (w Words) Title() []text.Span { return w.Text(w.composer.game.Title, "the game's title") }

// Name is a component's title or, failing that, its id.
func (w Words) Name(c *game.Component) []text.Span {
	if c.Title.Text == "" {
		return []text.Span{{Text: c.ID.Text, Pos: c.ID.Pos}}
	}
	return w.Text(c.Title, "the title of the component "+c.ID.Text)
}

// PieceName is the title of a card that has been drawn, as it was printed, or "" if it has none.
func (d *Drawn) PieceName(card *game.Card) string { return d.composer.pieceName(card) }

func (c *composer) pieceName(card *game.Card) string {
	for _, key := range []string{"title", "name"} {
		v := card.Fields.Get(key)
		if v.IsScalar() && v.Text != "" && !strings.Contains(v.Text, "{") {
			return c.painter.Writer.Known(v.AsText()).Text
		}
	}
	return ""
}

// PrintedName is a card's title as a template prints it, with its markup read and its expressions worked out, or "".
func (d *Drawn) PrintedName(card *game.Card) string {
	for _, key := range []string{"title", "name"} {
		if v := card.Fields.Get(key); v.IsScalar() && v.Text != "" {
			// Its faults have been reported, if any template prints it.
			in := prose.Context{Scope: card.Scope(d.Edition.Scope), Faults: &diag.List{}}
			return prose.Plain(d.composer.painter.Writer.Spans(data.Text{Text: "{{ " + key + " }}", Pos: v.Pos}, in))
		}
	}
	return ""
}
