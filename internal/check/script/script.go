// Package script joins a game to its designer's own rules script.
package script

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"playproof/internal/check/adapter"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/scripted/child"
	"playproof/internal/scripted/referee"
	"playproof/internal/scripted/trial"
)

// Names reports whether a game's engine is a script's file.
func Names(engine string) bool { return strings.EqualFold(path.Ext(engine), ".star") }

// Script is a game's rules script, read but not run.
type Script struct {
	game  *game.Game
	file  string
	box   *referee.Box
	cards []*game.Card // as the box numbers them
}

// Read is nil if the script, or anything that it would play with, could not be read.
func Read(g *game.Game, faults *diag.List) *Script {
	source, ok := g.Folder.Text(g.Engine.Text, g.Engine.Pos, faults)
	if !ok || slices.ContainsFunc(g.Components, isBroken) {
		return nil
	}
	s := &Script{game: g, file: g.Folder.Name(g.Engine.Text)}
	s.pack(source)
	return s
}

func isBroken(c *game.Component) bool {
	lacksMap := c.MapFile.Text != "" && (c.Map == nil || !c.Map.Whole)
	return !c.Whole || lacksMap
}

// Runner runs the script. progress may be nil.
func (s *Script) Runner(progress trial.Progress) child.Script {
	return child.Script{Box: s.box, Progress: progress}
}

// Card is the card that the script knows by a number.
func (s *Script) Card(number int) *game.Card { return s.cards[number] }

var codes = map[referee.Cause]diag.Code{
	referee.Broken:     diag.ScriptFails,
	referee.NoMove:     diag.NoMove,
	referee.Endless:    diag.EndlessGame,
	referee.OverLimit:  diag.Limit,
	referee.Unsolvable: diag.NotExact,
}

// Fault places an error of the Runner in the game's files.
func (s *Script) Fault(err error) diag.Fault {
	failure, ok := errors.AsType[*referee.Failure](err)
	switch {
	case errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded):
		return diag.Interrupted()
	case !ok:
		return diag.InternalError.Errorf(diag.Pos{File: s.file}, "%v", err)
	}
	fault := codes[failure.Cause].Errorf(diag.Pos{File: s.file, Line: failure.Line, Col: failure.Col}, "%s", failure.Message)
	fault.Hint = failure.Hint
	if failure.Card != nil {
		card := s.Card(*failure.Card)
		row := card.Fields.Pos
		row.Col = 0
		fault.Message += fmt.Sprintf(", with %s (%s)", card.Name(), row)
		fault = fault.About(card.Subject())
	}
	if failure.In != nil {
		fault.Message += "; " + when(failure.In)
	}
	if in := failure.In; in != nil && !slices.Contains(in.Bots, trial.Person) {
		fault.Hint = strings.TrimPrefix(fault.Hint+" — to replay it: "+s.replay(in), " — ")
	}
	return fault
}

func when(in *referee.Replay) string {
	which := fmt.Sprintf("a game for %d, seed %d", in.Players, in.Seed)
	if in.Practice {
		which = fmt.Sprintf("a practice game of %d bots", in.Players)
	}
	if in.Move > 0 {
		return fmt.Sprintf("at move %d of %s", in.Move, which)
	}
	return "in " + which
}

// replay is the command that shows a game.
func (s *Script) replay(in *referee.Replay) string {
	folder := s.game.Folder.Name(".")
	if strings.ContainsAny(folder, " '&;()") {
		folder = `"` + folder + `"`
	}
	seed := in.Seed
	if in.Practice { // the bots practise before any game, and fail again
		seed = 1
	}
	command := fmt.Sprintf("playproof play %s --seed %d --players %d", folder, seed, in.Players)
	if slices.Contains(in.Bots, trial.Smart) {
		command += " --bots " + strings.Join(in.Bots, ",")
	}
	if s.game.Trial {
		command += ", with the values that were tried as --set"
	}
	return command
}

// Adapter is a script that has been played.
type Adapter struct {
	adapter.None
	game    *game.Game
	script  *Script // nil if it could not be read
	players []int   // nil if a quick game failed
	faults  *diag.List
}

// Open plays some quick games at each number of players.
func Open(ctx context.Context, g *game.Game) adapter.Engine {
	a := &Adapter{game: g, faults: &diag.List{}}
	a.script = Read(g, a.faults)
	if a.script == nil {
		return a
	}
	verdict, err := a.script.verdict(ctx)
	if err != nil {
		a.faults.Add(a.script.Fault(err))
		return a
	}
	a.players = verdict.Players
	a.faults.Add(a.script.notes(verdict)...)
	return a
}

func (a *Adapter) Checks() *diag.List { return a.faults }

// Derived says which fields the script reads: those whose names stand in it after a dot or in quotes.
func (a *Adapter) Derived() game.Derived {
	derived := game.Derived{Read: map[*game.Component][]string{}}
	for _, c := range a.game.Components {
		if len(c.Cards) == 0 {
			continue
		}
		for _, field := range c.Cards[0].Fields.Names() {
			if a.script == nil || a.script.names(field) {
				derived.Read[c] = append(derived.Read[c], field)
			}
		}
	}
	return derived
}

func (s *Script) names(field string) bool {
	source := s.box.Source
	return strings.Contains(source, "."+field) || strings.Contains(source, field+`"`) || strings.Contains(source, field+"'")
}

func (s *Script) notes(verdict trial.Verdict) (notes []diag.Fault) {
	at := diag.Pos{File: s.file, Line: verdict.PlayersLine}
	games := 0
	for _, table := range verdict.Tables {
		games += table.Games
		sample := fmt.Sprintf("%d random games for %d", table.Games, table.Players)
		if table.NobodyWins {
			notes = append(notes, diag.NobodyWins.Notef(at, "nobody won any of %s", sample).
				WithHint("it may take skill: analyze shows whether the smart bots win"))
		}
		for _, seat := range table.NeverWin {
			notes = append(notes, diag.SeatNeverWins.Notef(at, "seat %d never won in %s", seat+1, sample).
				WithHint(fmt.Sprintf("to the script it is player %d: does it get a turn, and can g.end name it?", seat)))
		}
	}
	for _, number := range verdict.Unplayable {
		card := s.Card(number)
		note := diag.NeverPlayable.Notef(card.Fields.Pos, "%s was never playable in %d random games", card.Name(), games)
		notes = append(notes, note.About(card.Subject()).Like("never playable").WithHint("no move named it, though moves named others of its deck"))
	}
	return notes
}
