package live

import (
	"context"
	"slices"
	"sync"

	"playproof/internal/check"
	"playproof/internal/diag"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/edition"
	"playproof/internal/load/game"
	"playproof/internal/pipeline"
	"playproof/internal/press"
	"playproof/internal/source/folder"
	"playproof/render/draw"
)

// Proof is one revision of a game in one Choice, as build would plan it. It is safe for concurrent use.
//
// Each part is worked out when it is first asked for, and nobody may change it. A method fails only
// where its work was stopped: by its context, or with ErrOutdated. What is wrong with the game comes as faults.
type Proof struct {
	game     *Game
	revision *revision
	choice   Choice
	drafts   Drafts
	digester draw.Digester
	edges    sync.Map // an edgeKey to its *edge
	pieces   sync.Map // a *game.Card to its Piece
	settings sync.Map // a *game.Component to its *game.Print

	loaded step[loaded]
	begun  step[begun]
	whole  step[whole]
	books  step[[]Book]

	mu      sync.Mutex
	standIn *Proof // the last that With gave
}

func newProof(g *Game, r *revision, choice Choice, drafts Drafts) *Proof {
	return &Proof{game: g, revision: r, choice: choice, drafts: drafts}
}

// Revision is the game's, when the proof was taken.
func (p *Proof) Revision() int { return p.revision.number }

type loaded struct {
	game    *check.Game
	found   *diag.List
	settled *diag.List
	ofRows  map[diag.Subject][]diag.Fault // the settled ones, by component and piece
}

// Game is the game, loaded and checked, with the faults found so far. It is nil where there is nothing to go on from.
func (p *Proof) Game(ctx context.Context) (*check.Game, *diag.List, error) {
	l, err := p.load(ctx)
	return l.game, l.settled, err
}

func (p *Proof) load(ctx context.Context) (loaded, error) {
	return p.loaded.get(ctx, p.revision, func(ctx context.Context) loaded {
		source := p.game.Source
		source.Files = folder.WithDrafts(source.Files, p.drafts)
		g, found := pipeline.Check(ctx, source, game.Options{Cache: &p.game.loads})
		if trouble := p.revision.trouble; trouble != nil {
			found.Add(diag.NotWatched.Warnf(diag.Pos{File: source.Dir()}, "some saves will not show: %v", trouble).
				WithHint("close other programs that watch files, or move unrelated folders out of the game; then start Playproof again"))
		}
		l := loaded{game: g, found: found, settled: pipeline.Settle(source.ID, g, found), ofRows: map[diag.Subject][]diag.Fault{}}
		for _, f := range l.settled.Faults() {
			row := diag.Subject{Component: f.Subject.Component, Piece: f.Subject.Piece}
			l.ofRows[row] = append(l.ofRows[row], f)
		}
		return l
	})
}

// begun is all that comes before the first piece is drawn.
type begun struct {
	loaded
	language catalogue.Translation
	request  pipeline.Request
	press    *press.Press // with no parts; nil where nothing can be drawn
	faults   *diag.List   // of the game and the catalogue
	sound    bool
}

// Press has the chosen language, paper and ink, and the game's words in that language, before any piece is drawn.
// It is nil where none can be.
func (p *Proof) Press(ctx context.Context) (*press.Press, error) {
	b, err := p.begin(ctx)
	return b.press, err
}

func (p *Proof) begin(ctx context.Context) (begun, error) {
	l, err := p.load(ctx)
	if err != nil {
		return begun{}, err
	}
	return p.begun.get(ctx, p.revision, func(ctx context.Context) begun {
		b := begun{loaded: l, faults: &diag.List{}}
		b.faults.Merge(l.found)
		if l.game == nil {
			return b
		}
		var codes []string
		if p.choice.Language != "" {
			codes = []string{p.choice.Language}
		}
		languages, found := catalogue.Load(l.game.Game, codes)
		b.faults.Merge(found)
		if len(languages) == 0 {
			return b
		}
		b.sound = isSound(l.settled) && isSound(found)
		settings := l.game.Printing(nil, p.choice.Flags)
		paper := slices.Concat(settings.Paper, game.DefaultPrint().Paper)[0]
		b.language = languages[0]
		b.request = pipeline.Request{Flags: p.choice.Flags.On(paper), Memory: &p.game.faces}
		// The faults of these two are found again with the whole.
		e, _ := edition.Load(ctx, l.game.Game, b.language, settings.Ink)
		drawn, _ := p.game.faces.Begin(ctx, e, l.game.Engine.Drawings())
		b.press = press.New(drawn, paper, b.request.Flags)
		return b
	})
}

type whole struct {
	run    *press.Run
	faults *diag.List
}

// Run is the game's documents, which Pages can show. It is nil where nothing could be drawn.
// It is there despite errors, and must then not be printed.
func (p *Proof) Run(ctx context.Context) (*press.Run, error) {
	w, err := p.finish(ctx)
	return w.run, err
}

// Faults are all that check would report of this choice.
func (p *Proof) Faults(ctx context.Context) (*diag.List, error) {
	w, err := p.finish(ctx)
	return w.faults, err
}

func (p *Proof) finish(ctx context.Context) (whole, error) {
	b, err := p.begin(ctx)
	if err != nil {
		return whole{}, err
	}
	return p.whole.get(ctx, p.revision, func(ctx context.Context) (w whole) {
		faults := &diag.List{}
		faults.Merge(b.faults)
		var runs []*press.Run
		if b.press != nil {
			var found *diag.List
			runs, found = pipeline.Impose(ctx, b.game, b.language, b.request)
			faults.Merge(found)
		}
		if len(runs) > 0 {
			w.run = runs[0]
		}
		w.faults, _ = pipeline.SettleAll(p.game.ID, b.game, runs, faults)
		return w
	})
}
