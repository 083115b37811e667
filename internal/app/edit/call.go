package edit

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"playproof/internal/app/edit/journal"
	"playproof/internal/app/live"
	"playproof/internal/check"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/parallel"
	"playproof/internal/press"
	"playproof/internal/source/splice/yamledit"
)

// maxRequest holds the largest picture that a game may have, in base 64.
const maxRequest = 180 << 20

// call is one request of the page.
type call struct {
	ctx   context.Context
	w     http.ResponseWriter
	desk  *desk          // nil on the start page
	draft *journal.Draft // likewise
	question
}

// question is the body of every request.
type question struct {
	With    json.RawMessage     `json:"with"` // what its route takes
	Seen    journal.Seen        `json:"seen"`
	Run     string              `json:"run"`
	Settled journal.Settlements `json:"settled"`
}

// answer is the body of every response that is no refusal.
type answer[T any] struct {
	Result   T            `json:"result"`
	Seen     journal.Seen `json:"seen,omitempty"`
	Standing *standing    `json:"standing,omitempty"`
}

// standing is what the page's frame shows of a game.
type standing struct {
	Revision int    `json:"revision"`
	Undo     string `json:"undo"`
	Redo     string `json:"redo"`
}

// refusal says why a call came to nothing.
type refusal struct {
	Message  string            `json:"message"`
	Hint     string            `json:"hint,omitempty"`
	Conflict *journal.Conflict `json:"conflict,omitempty"`
}

func refusalOf(err error) refusal {
	if fault, ok := errors.AsType[diag.Fault](err); ok {
		hint := fault.Hint
		fault.Hint = ""
		return refusal{Message: fault.Error(), Hint: hint}
	}
	conflict, _ := errors.AsType[*journal.Conflict](err)
	return refusal{Message: err.Error(), Conflict: conflict}
}

// route writes a call's answer, unless it fails.
type route func(*call) error

func (answer route) serve(w http.ResponseWriter, r *http.Request, d *desk) {
	c := &call{ctx: r.Context(), w: w, desk: d}
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequest)).Decode(&c.question)
	if d != nil {
		c.draft = d.journal.Draft(c.Seen)
	}
	if err == nil {
		err = unpanicked(func() error { return answer(c) })
	}
	if err != nil {
		sendJSON(w, http.StatusUnprocessableEntity, refusalOf(err))
	}
}

// unpanicked makes an error of a panic. The page would take a dropped connection for a stopped server, and ask again for ever.
func unpanicked(work func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("this is a fault in Playproof, so please report it: %w", parallel.Caught(value))
		}
	}()
	return work()
}

func sendJSON[T any](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // it fails only when the browser has gone
}

func orderOf[Order any](c *call) (order Order, err error) {
	if c.With != nil {
		err = json.Unmarshal(c.With, &order)
	}
	return order, err
}

func reply[T any](c *call, result T, saved journal.Seen) {
	body := answer[T]{Result: result}
	if c.desk != nil {
		body.Seen = c.draft.Seen()
		maps.Copy(body.Seen, saved)
		body.Standing = &standing{}
		body.Standing.Revision, _ = c.desk.game.Revision()
		body.Standing.Undo, body.Standing.Redo = c.desk.journal.Labels()
	}
	sendJSON(c.w, http.StatusOK, body)
}

// nothing is the order or the result of a route that has none.
type nothing struct{}

// asks makes a route that saves nothing. What it writes to the draft is only tried.
func asks[Order, Result any](find func(*call, Order) (Result, error)) route {
	return func(c *call) error {
		order, err := orderOf[Order](c)
		if err != nil {
			return err
		}
		result, err := find(c, order)
		if err == nil {
			reply(c, result, nil)
		}
		return err
	}
}

// saves makes a route whose draft is saved as one step. The label completes "Undo: ".
func saves[Order, Result any](edit func(*call, Order) (label string, result Result, err error)) route {
	return func(c *call) error {
		order, err := orderOf[Order](c)
		if err != nil {
			return err
		}
		label, result, err := edit(c, order)
		if err != nil {
			return err
		}
		saved, err := c.desk.journal.Save(c.draft, journal.Step{Label: label, Run: c.Run}, c.Settled)
		if err == nil {
			c.announce(saved)
			reply(c, result, saved.Files)
		}
		return err
	}
}

func undo(c *call) error { return c.retrace(c.desk.journal.Undo) }
func redo(c *call) error { return c.retrace(c.desk.journal.Redo) }

func (c *call) retrace(step func(journal.Settlements) (journal.Saved, error)) error {
	saved, err := step(c.Settled)
	if err == nil {
		c.announce(saved)
		reply(c, saved.Label, nil)
	}
	return err
}

func (c *call) announce(saved journal.Saved) {
	if len(saved.Files) > 0 {
		c.desk.game.Saved(slices.Collect(maps.Keys(saved.Files))...)
	}
}

// awaitSave answers once the game is at another revision than the page.
func awaitSave(c *call, order struct{ After int }) (nothing, error) {
	revision, next := c.desk.game.Revision()
	if revision != order.After {
		return nothing{}, nil
	}
	select {
	case <-next:
	case <-c.ctx.Done():
	}
	return nothing{}, nil
}

// look is live.Game.Look at the game with the draft's edits so far.
func (c *call) look(choice live.Choice, see func(*live.Proof) error) error {
	return c.desk.game.Look(choice, maps.Clone(c.draft.Files()), see)
}

// saved is the game as the disk has it.
func (c *call) saved() (g *check.Game, err error) {
	err = c.desk.game.Look(live.Choice{}, nil, func(p *live.Proof) error {
		g, err = c.gameOf(p)
		return err
	})
	return g, err
}

// pressOf has the language, paper and ink that a choice comes to.
func (c *call) pressOf(choice live.Choice) (ready *press.Press, err error) {
	err = c.look(choice, func(p *live.Proof) error {
		ready, err = p.Press(c.ctx)
		return err
	})
	if ready == nil && err == nil {
		err = errors.New("the game's errors must be mended first")
	}
	return ready, err
}

// gameOf fails where a proof has no game to go on from.
func (c *call) gameOf(p *live.Proof) (*check.Game, error) {
	g, faults, err := p.Game(c.ctx)
	if err == nil && g == nil {
		err = fmt.Errorf("%s must be mended first, under Files: %s", game.SpecFile, refusalOf(faults.Err()).Message)
	}
	return g, err
}

// existing is the draft's content of a file that must be there.
func (c *call) existing(name string) ([]byte, error) {
	content, err := c.draft.Read(name)
	if err == nil && content == nil {
		err = fmt.Errorf("there is no file %s in the game's folder", name)
	}
	return content, err
}

// yaml opens one of the draft's files.
func (c *call) yaml(name string) (*yamledit.Document, error) {
	content, err := c.existing(name)
	if err != nil {
		return nil, err
	}
	return yamledit.Open(c.desk.game.Folder().Name(name), content)
}

// editYAML changes one of the draft's files.
func (c *call) editYAML(name string, change func(*yamledit.Document) (*yamledit.Document, error)) error {
	document, err := c.yaml(name)
	if err == nil {
		document, err = change(document)
	}
	if err != nil {
		return err
	}
	return c.draft.Write(name, document.Bytes())
}
