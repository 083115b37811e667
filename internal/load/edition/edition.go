// Package edition loads what depends on the language and the ink: fonts, the names of pictures,
// and the templates that cards choose by an expression.
package edition

import (
	"context"

	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/lang/prose"
	"playproof/internal/load/assets"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/render/ink"
	"playproof/render/text"
)

// Edition is a game in one language, for one ink. It never changes.
type Edition struct {
	Game     *game.Game
	Language catalogue.Translation
	Ink      ink.Ink
	Scope    *formula.Scope // the game's, with ink and language
	Fonts    *text.Fonts
	Art      *assets.Art

	fronts, backs map[*game.Card]Choice // of the components whose templates go by card
}

// Choice is the template for one side of a card.
type Choice struct {
	Template *template.Template // nil for none, and after a fault
	Faults   *diag.List         // which count only where the card is drawn; may be nil
	Read     []string           // the names that the choice depends on
	ByCopy   bool               // another copy of the card may have another
}

// Load reads an edition.
func Load(ctx context.Context, g *game.Game, language catalogue.Translation, in ink.Ink) (*Edition, *diag.List) {
	faults := &diag.List{}
	own := data.Value{}.With("ink", data.ResultOf(in.String())).With("language", data.ResultOf(language.Code))
	fonts := g.Assets.Fonts(language.Code, faults)
	lettering := assets.Lettering{Fonts: fonts, Language: language.Tag, Translate: prose.ForPictures(language.Translator)}
	e := &Edition{
		Game: g, Language: language, Ink: in, Scope: g.Scope().With(own),
		Fonts: fonts, Art: g.Assets.Art(language.Code).Lettered(lettering),
		fronts: map[*game.Card]Choice{}, backs: map[*game.Card]Choice{},
	}
	for _, c := range g.Components {
		for _, card := range c.Cards {
			if c.Template.ByCard() && ctx.Err() == nil {
				e.fronts[card] = e.choose(card, g.Front)
			}
			if c.Back.ByCard() && ctx.Err() == nil {
				e.backs[card] = e.choose(card, g.Back)
			}
		}
	}
	return e, faults
}

// chooser is Game.Front or Game.Back.
type chooser func(*game.Card, *formula.Scope, *diag.List) *template.Template

func (e *Edition) choose(card *game.Card, side chooser) Choice {
	choice := Choice{Faults: &diag.List{}}
	scope := card.Scope(e.Scope).Watch(func(name string) { choice.Read = append(choice.Read, name) })
	choice.Template = side(card, card.WatchCopies(scope, &choice.ByCopy), choice.Faults)
	return choice
}

// Front is the template of a card's front.
func (e *Edition) Front(card *game.Card) Choice {
	return e.chosen(card, &card.Of.Template, e.fronts, e.Game.Front)
}

// Back is the template of a card's back.
func (e *Edition) Back(card *game.Card) Choice {
	return e.chosen(card, &card.Of.Back, e.backs, e.Game.Back)
}

func (e *Edition) chosen(card *game.Card, face *game.Face, known map[*game.Card]Choice, side chooser) Choice {
	if !face.ByCard() {
		return Choice{Template: face.Fixed()}
	}
	choice := known[card.Original()]
	if choice.ByCopy && card.CopyNumber() > 1 {
		return e.choose(card, side)
	}
	return choice
}
