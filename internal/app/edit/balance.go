package edit

import (
	"errors"
	"math/rand/v2"

	"playproof/internal/app/analysis"
	"playproof/internal/app/live"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/render/draw"
)

type balanceChoices struct {
	Components []listedComponent `json:"components"`
	Hand       int               `json:"hand"`
	HasEngine  bool              `json:"hasEngine"`
}

func showBalance(c *call, _ nothing) (balanceChoices, error) {
	g, err := c.saved()
	if err != nil {
		return balanceChoices{}, err
	}
	return balanceChoices{componentsOf(g), analysis.UsualHand(g.Game), g.Loaded.Engine.Text != ""}, nil
}

type analysisOrder struct {
	Set            []string // as for --set
	Sweep          string
	Games, Players int
	Seed           uint64
}

type analysed struct {
	Report *analysis.Shown `json:"report"` // nil where the game has errors
	Charts []live.Face     `json:"charts"`
	Faults []fault         `json:"faults"`
}

func analyse(c *call, order analysisOrder, report reporter) (analysed, error) {
	found, faults, err := analysis.Run(c.ctx, analysis.Order{
		Source: c.desk.game.Source, Set: order.Set, Sweep: order.Sweep, Games: order.Games, Players: order.Players, Seed: order.Seed, Progress: report,
	})
	if err != nil {
		return analysed{}, err
	}
	g, _ := c.saved() // only to say where each fault is mended
	result := analysed{Charts: []live.Face{}}
	if found != nil {
		result.Report = found.Shown(faults)
		result.Charts = c.picturesOf(result.Report.Charts)
	}
	result.Faults = c.faults(g, faults.Map(func(f diag.Fault) (diag.Fault, bool) { return f, f.Severity != diag.Note }))
	return result, nil
}

func (c *call) picturesOf(frames []*draw.Frame) []live.Face {
	pages := make([]draw.Page, len(frames))
	for i, frame := range frames {
		pages[i] = draw.Page{Size: frame.Size, Items: frame.Items}
	}
	return c.desk.game.Proof(live.Choice{}, nil).Pages(pages)
}

type dealOrder struct {
	ofComponent
	Seed  uint64 // of the shuffle, so that one more card leaves the others as they were
	Count int
}

// deal draws the top cards of the shuffled deck, as far as it has any.
func deal(c *call, order dealOrder) (hand []picturedCard, err error) {
	if order.Count < 0 || order.Count > mostPictured {
		return nil, errors.New("that is too many cards for a hand")
	}
	err = c.look(live.Choice{}, func(p *live.Proof) error {
		hand = []picturedCard{}
		g, err := c.gameOf(p)
		if err != nil || g.Component(order.Component) == nil {
			return err
		}
		pile := shuffled(g.Component(order.Component), order.Seed)
		for _, row := range pile[:min(order.Count, len(pile))] {
			piece, err := p.Piece(c.ctx, order.Component, row)
			if piece == nil {
				return err
			}
			hand = append(hand, c.pictured(g, *piece))
		}
		return nil
	})
	return hand, err
}

// shuffled has the index of each card once for each copy.
func shuffled(deck *game.Component, seed uint64) (pile []int) {
	for i, card := range deck.Cards {
		for range card.Copies {
			pile = append(pile, i)
		}
	}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(pile), func(i, j int) { pile[i], pile[j] = pile[j], pile[i] })
	return pile
}
