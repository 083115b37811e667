package edit

import (
	"slices"

	"playproof/internal/app/live"
	"playproof/internal/load/game"
)

// mostInStrip is how many cards with faults, and how many others, are pictured under the one being laid out.
const mostInStrip = 24

// fitReport says how all the cards of a template fare with it.
type fitReport struct {
	Total   int         `json:"total"`
	Misfits int         `json:"misfits"`
	Broken  int         `json:"broken"` // by other errors
	Warned  int         `json:"warned"`
	Cards   []stripCard `json:"cards"` // those with errors, those with warnings, and some around the one in sight
}

type stripCard struct {
	Component string `json:"component"`
	picturedCard
}

// cardAt is a component's id and an index among its Cards.
type cardAt struct {
	component string
	row       int
}

// checkFit draws every card that has the template, with the order's edit if there is one.
func checkFit(c *call, order layoutOrder) (report fitReport, err error) {
	_, err = c.afterEdit(order, func(p *live.Proof, l *laidCard) error {
		report = fitReport{Cards: []stripCard{}}
		var failing, warned, near []cardAt
		for _, component := range l.sharers() {
			for from := 0; from < len(component.Cards); from += mostPictured {
				pieces, err := p.Pieces(c.ctx, component.ID.Text, from, from+mostPictured)
				if err != nil {
					return err
				}
				for i, piece := range pieces {
					at := cardAt{component.ID.Text, from + i}
					report.count(piece)
					switch {
					case piece.Faults.Errors() > 0:
						failing = append(failing, at)
					case piece.Faults.Warnings() > 0:
						warned = append(warned, at)
					case component == l.card.Of && at.row/mostInStrip == l.row/mostInStrip:
						near = append(near, at)
					}
				}
			}
		}
		faulty := slices.Concat(failing, warned)
		return c.fillStrip(&report, p, l, slices.Concat(faulty[:min(len(faulty), mostInStrip)], near))
	})
	return report, err
}

func (r *fitReport) count(piece live.Piece) {
	r.Total++
	switch errors := piece.Faults.Errors(); {
	case errors > piece.Faults.Excused().Errors():
		r.Misfits++
	case errors > 0:
		r.Broken++
	case piece.Faults.Warnings() > 0:
		r.Warned++
	}
}

// fillStrip asks for its cards again, since only the latest pictures are kept.
func (c *call) fillStrip(report *fitReport, p *live.Proof, l *laidCard, cards []cardAt) error {
	for _, at := range cards {
		piece, err := p.Piece(c.ctx, at.component, at.row)
		if piece == nil {
			return err
		}
		report.Cards = append(report.Cards, stripCard{at.component, c.pictured(l.game, *piece)})
	}
	return nil
}

// sharers are the card's component, and the others whose templates have anything from the file that takes its edits.
func (l *laidCard) sharers() []*game.Component {
	sharers := []*game.Component{l.card.Of}
	for _, other := range l.game.Components {
		if other != l.card.Of && l.plan != nil && (l.plan.Reaches(other.Template.Fixed()) || l.plan.Reaches(other.Back.Fixed())) {
			sharers = append(sharers, other)
		}
	}
	return sharers
}
