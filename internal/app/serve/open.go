package serve

import (
	"cmp"
	"context"
	"slices"
)

// reach is how many entries before and after the open one the page can turn to without asking first.
const reach = 30

// opened is the entry in the large view.
type opened struct {
	entry
	Section heading `json:"section"`
	Was     [2]int  `json:"was"`  // for the next request
	Tile    int     `json:"tile"` // its place in its section of the gallery, or -1

	// Among the entries that the gallery shows:
	Position int      `json:"position"` // from 1; 0 where it is not one of them
	Count    int      `json:"count"`
	Around   []string `json:"around"` // the keys of the near ones, in order
	First    string   `json:"first"`
	Last     string   `json:"last"`
}

// open is nil where no entry has the key.
func open(ctx context.Context, a asked, listings []*listing, shown []layout) (*opened, error) {
	at := slices.IndexFunc(listings, func(l *listing) bool { return l.Key == a.openSection() })
	if at < 0 {
		return nil, nil
	}
	l := listings[at]
	i := l.find(a.Open, a.Was)
	if i < 0 {
		return nil, nil
	}
	e, err := l.entry(ctx, i)
	if deck, ok := l.versions[0].(cards); ok && i < deck.count() {
		e.label = e.with(deck.component.Cards[i], deck.press.Drawn.FilledIn)
	}
	o := &opened{entry: e, Section: l.heading, Was: [2]int{i, l.count}, Tile: -1, Around: []string{}}
	for _, laid := range shown {
		if laid.listing == l && l.placeOf(i) >= 0 {
			o.Tile = len(laid.backs) + l.placeOf(i)
			o.Position = o.Count + l.placeOf(i) + 1
		}
		o.Count += laid.foundCount()
	}
	o.listAround(shown)
	return o, err
}

// find is the place of the entry with a key, or of the one that it has become, or -1.
func (l *listing) find(key string, was *[2]int) int {
	for i := range l.count {
		if l.keyAt(i) == key {
			return i
		}
	}
	if was != nil && was[1] == l.count && 0 <= was[0] && was[0] < l.count {
		return was[0]
	}
	return -1
}

func (o *opened) listAround(shown []layout) {
	position := 0
	for _, l := range shown {
		for n := range l.foundCount() {
			position++
			if o.Position-reach <= position && position <= o.Position+reach {
				o.Around = append(o.Around, l.keyAt(l.foundAt(n)))
			}
		}
		if found := l.foundCount(); found > 0 {
			o.First = cmp.Or(o.First, l.keyAt(l.foundAt(0)))
			o.Last = l.keyAt(l.foundAt(found - 1))
		}
	}
}
