package impose

import (
	"cmp"
	"math"
	"slices"

	"playproof/render/draw"
)

// spreadBleed lets each slot reach further by as much as it wants, up to half way to its neighbours.
func (s *sheet) spreadBleed(wanted []float64) {
	all := indexOf(s.slots, func(at slot) draw.Rect { return at.reach[front] })
	// As in a grid, marks come before the bleed on the front, and the bleed comes first on the back.
	limits := [2]draw.Rect{front: s.area.Inset(fairMark), back: s.area}
	for i, want := range wanted {
		if want <= 0 {
			continue
		}
		at := &s.slots[i]
		own := at.reach[front]
		near := slices.DeleteFunc(all.near(own.Inset(-2*want)), func(other indexed) bool { return other.slot == i })
		for which, limit := range limits {
			room := between(own, limit).each(func(room float64) float64 { return max(min(want, room), 0) })
			at.reach[which] = spread(own, room, near)
		}
		s.closeSeams(i, near)
	}
}

// spread grows a rectangle sideways and then up and down, so that its corners too keep off its neighbours.
func spread(r draw.Rect, room sides, near []indexed) draw.Rect {
	for _, other := range near {
		if other.Y > r.Bottom()-slack || other.Bottom() < r.Y+slack {
			continue
		}
		if other.X < r.X {
			room.left = min(room.left, max(r.X-other.Right(), 0)/2)
		} else {
			room.right = min(room.right, max(other.X-r.Right(), 0)/2)
		}
	}
	r = sides{left: room.left, right: room.right}.around(r)
	for _, other := range near {
		if other.X > r.Right()-slack || other.Right() < r.X+slack {
			continue
		}
		if other.Y < r.Y {
			room.top = min(room.top, max(r.Y-other.Bottom(), 0)/2)
		} else {
			room.bottom = min(room.bottom, max(other.Y-r.Bottom(), 0)/2)
		}
	}
	return sides{top: room.top, bottom: room.bottom}.around(r)
}

// closeSeams lets a back reach a little under the equal backs that are drawn after it, as in a grid.
func (s *sheet) closeSeams(i int, near []indexed) {
	at := &s.slots[i]
	for _, way := range []sides{{right: seam}, {bottom: seam}} {
		wider := way.around(at.reach[back])
		twins, others := 0, 0
		for _, other := range near {
			switch {
			case !other.Inset(slack).Overlaps(wider):
			case other.slot > i && s.slots[other.slot].piece.Back == at.piece.Back:
				twins++
			default:
				others++
			}
		}
		if twins > 0 && others == 0 {
			at.reach[back] = wider
		}
	}
}

// markThroughCuts gives crop marks to those cuts of cards that cross the whole sheet and hurt no piece.
// A card with any other cut gets crosses.
func (s *sheet) markThroughCuts(o Options) {
	var across, down []span
	var printed [2]draw.Rect
	for _, at := range s.slots {
		trim := at.trim()
		across = append(across, span{trim.X, trim.Right()})
		down = append(down, span{trim.Y, trim.Bottom()})
		for which := range printed {
			printed[which] = printed[which].Union(at.reach[which])
		}
	}
	across, down = merged(across), merged(down)
	room := between(printed[front], o.printable(s.size))
	var xs, ys []float64
	for i, at := range s.slots {
		if at.guide.usual != byMarks {
			continue
		}
		trim, before := at.trim(), len(xs)+len(ys)
		if min(room.top, room.bottom) > markGap {
			xs = append(xs, clearOf(across, trim.X, trim.Right())...)
		}
		if min(room.left, room.right) > markGap {
			ys = append(ys, clearOf(down, trim.Y, trim.Bottom())...)
		}
		if marked := len(xs) + len(ys) - before; marked < 4 {
			s.slots[i].guide.usual = byCrosses
		}
	}
	for which, block := range printed {
		s.marks[which] = cropMarks(distinct(xs), distinct(ys), block, sides{}, between(block, o.printable(s.size)), o.Margin)
	}
}

// span is a stretch of the page's width or height.
type span struct{ from, to float64 }

// merged joins the spans that overlap, and sorts them. Those that only touch stay apart, since a cut can pass there.
func merged(spans []span) (all []span) {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	for _, next := range spans {
		if last := len(all) - 1; last >= 0 && next.from < all[last].to-slack {
			all[last].to = max(all[last].to, next.to)
		} else {
			all = append(all, next)
		}
	}
	return all
}

// clearOf keeps the cuts that pass through none of the spans.
func clearOf(spans []span, cuts ...float64) []float64 {
	return slices.DeleteFunc(cuts, func(cut float64) bool {
		return slices.ContainsFunc(spans, func(s span) bool { return cut > s.from+slack && cut < s.to-slack })
	})
}

func distinct(cuts []float64) []float64 {
	return slices.CompactFunc(slices.Sorted(slices.Values(cuts)), func(a, b float64) bool { return math.Abs(a-b) < slack })
}
