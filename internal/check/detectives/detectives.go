// Package detectives joins the files of The Disease Detectives to its engine.
package detectives

import (
	"context"
	"encoding/json"
	"slices"

	"playproof/engine"
	"playproof/engine/detectives"
	"playproof/internal/check/adapter"
	"playproof/internal/check/memo"
	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
)

// The components that the engine reads.
const (
	boardID     = "board"
	eventsID    = "events"
	knowledgeID = "knowledge"
	researchID  = "research"
)

// Adapter is a loaded game as its engine sees it.
type Adapter struct {
	Design detectives.Design

	g      *game.Game
	faults *diag.List
	values data.Value                // what texts read under engine
	texts  map[*game.Card]data.Value // the fields that each event gets from its effect
	// unread holds the keys of what could not be read. Its faults are reported, and the engine's would mislead.
	unread [][]string
}

// Open reads the design, reports the engine's checks, plays the rulebook's examples, and gives each event its rule text.
func Open(ctx context.Context, g *game.Game) adapter.Engine {
	a := &Adapter{g: g, faults: &diag.List{}, texts: map[*game.Card]data.Value{}}
	examples := a.readRules()
	a.readBoard()
	a.readCards()
	a.countPieces()
	a.report(diag.BreaksRules.Errorf, slices.DeleteFunc(detectives.Check(a.Design), a.misleads))
	playable := a.playable()
	a.workExamples(playable, examples)
	if playable != nil {
		a.advise(ctx, playable)
	}
	a.checkPatterns()
	a.writeRules()
	return a
}

func (a *Adapter) Checks() *diag.List      { return a.faults }
func (a *Adapter) Drawings() paint.Drawers { return paint.Drawers{"slot": slot} }

func (a *Adapter) Derived() game.Derived {
	read := map[*game.Component][]string{a.g.Component(eventsID): data.KeyNames[eventRow](), a.g.Component(researchID): {unitField}}
	return game.Derived{Values: a.values, Fields: a.texts, Read: read}
}

func (a *Adapter) readRules() detectives.Examples {
	var rules Rules
	whole := data.Decode(a.g.Rules, &rules, a.faults)
	if !whole {
		a.skip("rules")
	}
	a.Design.Rules = rules.Rules
	return rules.Examples
}

// playable is the game to play examples and advice in. It is nil after an error, and for a trial, which prints neither.
func (a *Adapter) playable() *detectives.Game {
	if a.g.Trial || len(a.unread) > 0 || a.faults.Errors() > 0 {
		return nil
	}
	g, _ := detectives.New(a.Design) // it fails only on the problems that are reported already
	return g
}

var advised memo.Memo[detectives.Advice]

func (a *Adapter) advise(ctx context.Context, g *detectives.Game) {
	design, _ := json.Marshal(a.Design) // a playable one is finite numbers and texts
	advice, err := advised.Get(string(design), func() (detectives.Advice, error) { return g.Advise(ctx) })
	if err != nil { // interrupted
		return
	}
	a.report(diag.HardToFinish.Notef, advice.TooHard)
	a.report(diag.EvenResults.Notef, advice.TooEven)
}

func (a *Adapter) report(fault func(diag.Pos, string, ...any) diag.Fault, problems []engine.Problem) {
	for _, p := range problems {
		a.faults.Add(fault(a.at(p.Key), "%s", p.Message).WithHint(p.Hint))
	}
}

func (a *Adapter) skip(key ...string) { a.unread = append(a.unread, key) }

func (a *Adapter) misleads(problem engine.Problem) bool {
	return slices.ContainsFunc(a.unread, func(key []string) bool {
		return len(key) <= len(problem.Key) && slices.Equal(key, problem.Key[:len(key)])
	})
}

func (a *Adapter) at(key []string) diag.Pos {
	if c := a.g.Component(boardID); key[0] == boardID && c != nil && c.Map != nil {
		return onMap(c.Map, key[1:])
	}
	return a.g.At(key...)
}

// component finds one that the game cannot be played without. It is nil after a fault.
func (a *Adapter) component(id string) *game.Component {
	c := a.g.Component(id)
	if c == nil {
		a.faults.Add(diag.EngineNeeds.Errorf(a.g.At("components"), "this game needs a component with the id %q", id).
			WithHint("the engine finds its pieces by their ids; add it, or give it that id again"))
	}
	if c == nil || !c.Whole {
		a.skip(id)
	}
	return c
}

func (a *Adapter) cards(id string) []*game.Card {
	c := a.component(id)
	if c == nil {
		return nil
	}
	return c.Cards
}

// eventRow is the fields of an event that matter in play.
type eventRow struct {
	Effect string `yaml:"effect,required"`
	Place  string `yaml:"place"`
	Amount int    `yaml:"amount"`
}

const unitField = "unit" // of a research card

func (a *Adapter) readCards() {
	d := &a.Design
	for _, card := range a.cards(eventsID) {
		var row eventRow
		whole := data.DecodeKnown(card.Fields, &row, a.faults)
		if !whole {
			a.skip(eventsID, card.ID)
		}
		d.Events = append(d.Events, detectives.Event{
			ID: card.ID, Copies: card.Copies, Effect: detectives.Effect(row.Effect), Place: row.Place, Amount: row.Amount,
		})
	}
	for _, card := range a.cards(researchID) {
		d.Research = append(d.Research, detectives.ResearchCard{ID: card.ID, Copies: card.Copies, Unit: card.Fields.Get(unitField).String()})
	}
	for _, card := range a.cards(knowledgeID) {
		d.Knowledge += card.Copies
	}
	if len(d.Events) == 0 {
		a.skip("rules", "clusters")
	}
}

func (a *Adapter) countPieces() {
	a.Design.Printed = map[string]int{}
	for id, wanted := range a.Design.Rules.Pieces() {
		unneeded := wanted == 0 && a.g.Component(id) == nil
		if a.g.Trial || unneeded {
			continue
		}
		c := a.component(id)
		if c != nil {
			a.Design.Printed[id] = c.Total()
		}
	}
}
