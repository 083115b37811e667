package impose

import (
	"cmp"
	"slices"

	"playproof/render/draw"
)

// index finds the slots near a place without a look at each, since a sheet may have thousands.
type index struct {
	all     []indexed // from the top down
	tallest float64
	bounds  draw.Rect
}

// indexed is the room that one of a sheet's slots takes.
type indexed struct {
	draw.Rect
	slot int
}

func indexOf(slots []slot, room func(slot) draw.Rect) (x index) {
	for i, at := range slots {
		r := room(at)
		x.all = append(x.all, indexed{r, i})
		x.tallest = max(x.tallest, r.H)
		x.bounds = x.bounds.Union(r)
	}
	slices.SortStableFunc(x.all, func(a, b indexed) int { return cmp.Compare(a.Y, b.Y) })
	return x
}

// near lists those that overlap r.
func (x index) near(r draw.Rect) (found []indexed) {
	first, _ := slices.BinarySearchFunc(x.all, r.Y-x.tallest, func(a indexed, y float64) int { return cmp.Compare(a.Y, y) })
	for _, other := range x.all[first:] {
		if other.Y > r.Bottom() {
			break
		}
		if other.Overlaps(r) {
			found = append(found, other)
		}
	}
	return found
}
