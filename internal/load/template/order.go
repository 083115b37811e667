package template

import (
	"slices"

	"playproof/internal/diag"
	"playproof/internal/source/data"
)

// arrange puts the elements that order names into one another's places, so that the others keep theirs.
func (c *Children) arrange(faults *diag.List) {
	if len(c.Order) == 0 {
		return
	}
	rank := func(e *Element) int {
		return slices.IndexFunc(c.Order, func(id data.Text) bool { return id.Text == e.ID && e.ID != "" })
	}
	var ids []string
	for _, list := range [][]Element{c.Elements, c.Row, c.Column} {
		var places []int
		var named []Element
		for i := range list {
			ids = append(ids, list[i].ID)
			if rank(&list[i]) >= 0 {
				places = append(places, i)
				named = append(named, list[i])
			}
		}
		slices.SortStableFunc(named, func(a, b Element) int { return rank(&a) - rank(&b) })
		for i, place := range places {
			list[place] = named[i]
		}
	}
	for _, id := range c.Order {
		if !slices.Contains(ids, id.Text) {
			faults.Add(diag.NoEffect.Warnf(id.Pos, "order names %q, but no element directly in here has that id", id.Text).WithHint(diag.Suggest(id.Text, ids)))
		}
	}
}

// HasFlow reports whether this holds a row or a column.
func (c *Children) HasFlow() bool { return c.Row != nil || c.Column != nil }
