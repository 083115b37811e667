package press

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"playproof/internal/compose"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/impose"
	"playproof/render/text"
)

// mostMaps is how many shared sheets of one run of pages the first page pictures.
const mostMaps = 24

// shared is what the first page says of pages that hold several components.
type shared struct {
	members []member
	maps    map[int]*draw.Frame // by the index of a page
}

// member is a component's part in shared pages.
type member struct {
	*Document
	number int // among all members in the PDF
	count  int // of its pieces here
}

// key is its letter on the maps.
func (m member) key() string { return impose.Letters(m.number) }

// compact puts documents' pieces on the fewest sheets, and says how many that saved.
func (j *job) compact(documents []*Document) ([]*Document, book.Block) {
	usual := j.shareSheets(documents)
	var packed []*Document
	keys := 0
	for _, group := range j.alike(documents) {
		members := make([]member, len(group))
		for i, d := range group {
			members[i] = member{Document: d, number: keys + i}
		}
		best := j.fewest(members)
		if slices.ContainsFunc(best, func(d *Document) bool { return d.shared != nil }) {
			keys += len(group)
		}
		packed = append(packed, best...)
	}
	if sheetsOf(packed) > sheetsOf(usual) {
		packed = usual
	}
	before, after := sheetsOf(usual), sheetsOf(packed)
	if after == before {
		return packed, j.paragraph("compact_same", data.Value{})
	}
	counts := compose.Values("saved", data.NumberOf(before-after)).With("sheets", data.NumberOf(after)).With("before", data.NumberOf(before))
	return packed, j.paragraph("compact_saved", counts)
}

// gainsByCompact reports whether a component that is printed alone would be set out otherwise.
func (j *job) gainsByCompact(d *Document) bool {
	packed, _ := j.compact([]*Document{d})
	return packed[0] != d
}

func sheetsOf(documents []*Document) (n int) {
	for _, d := range documents {
		n += d.sheets
	}
	return n
}

// sheetKind is all that components must agree in, to lie on one sheet.
type sheetKind struct {
	stock, skip   string
	layout        impose.Layout
	orientation   impose.Orientation
	duplex        impose.Duplex
	offset        draw.Point
	angle, margin float64
	guides        impose.Guides
	side          impose.GuideSide
	places        usedPlaces
}

// usedPlaces is what the grid of a part-used sheet of plain paper follows from. Pieces that differ in it would move the places.
type usedPlaces struct {
	manner     impose.Manner
	size       draw.Size
	bleed, gap float64
}

// alike groups the documents that can share sheets, in the order of their first.
func (j *job) alike(documents []*Document) (groups [][]*Document) {
	index := map[sheetKind]int{}
	for _, d := range documents {
		kind, ok := j.sheetKind(d)
		if i, known := index[kind]; ok && known {
			groups[i] = append(groups[i], d)
			continue
		}
		if ok {
			index[kind] = len(groups)
		}
		groups = append(groups, []*Document{d})
	}
	return groups
}

// sheetKind fails for what keeps its own pages: a book, tiles, single faces, and a grid that was asked for.
func (j *job) sheetKind(d *Document) (sheetKind, bool) {
	if d.lot == nil {
		return sheetKind{}, false
	}
	settings := j.Settings(d.part.Component)
	o := j.options(settings, nil)
	fixedGrid := o.Columns > 0 && d.lot.Manner == impose.AsCards
	outOfPlace := d.part.Kind == game.Board && (o.Stock != nil || o.Skip != nil)
	if o.Layout == impose.Single || fixedGrid || outOfPlace {
		return sheetKind{}, false
	}
	var places usedPlaces
	if o.Skip != nil && o.Stock == nil && len(d.lot.Pieces) > 0 {
		places = usedPlaces{d.lot.Manner, d.lot.Pieces[0].Front.Size, d.lot.Bleed, d.lot.Gap}
	}
	return sheetKind{
		stock: settings.StockOf(d.part.Kind), skip: fmt.Sprint(o.Skip == nil, o.Skip), layout: o.Layout, orientation: o.Orientation,
		duplex: o.Duplex, offset: o.BackOffset, angle: o.BackAngle, margin: o.Margin, guides: o.Guides, side: o.GuideSide, places: places,
	}, true
}

// fewest prints components that can share sheets. Those without backs join the others only if that saves paper.
func (j *job) fewest(members []member) []*Document {
	if _, ok := j.sheetKind(members[0].Document); !ok {
		return []*Document{members[0].Document}
	}
	var backed, plain []member
	for _, m := range members {
		if m.sides == oneSided {
			plain = append(plain, m)
		} else {
			backed = append(backed, m)
		}
	}
	parted := slices.Concat(j.together(backed), j.together(plain))
	if len(backed) == 0 || len(plain) == 0 {
		return parted
	}
	if all := j.together(slices.Concat(backed, plain)); sheetsOf(all) < sheetsOf(parted) {
		return all
	}
	return parted
}

// together prints components on shared sheets or, if that gains nothing, on their own.
func (j *job) together(members []member) (own []*Document) {
	var lots []impose.Lot
	nests := false
	for _, m := range members {
		own = append(own, m.Document)
		lot := *m.lot
		lot.Key = m.key()
		lots = append(lots, lot)
		nests = nests || slices.ContainsFunc(lot.Pieces, func(p impose.Piece) bool { return p.Shape == impose.Hexagon })
	}
	if len(members) == 0 || j.done() {
		return own
	}
	settings := j.Settings(members[0].part.Component)
	o := j.options(settings, j.words.Word("compact_shared"))
	runs, err := compactRuns(lots, o, func(side impose.Side, held []int) []text.Paragraph {
		return j.label(settings, titles(members, held))(side)
	})
	if err != nil {
		return own
	}
	var packed []*Document
	for _, run := range runs {
		packed = append(packed, j.sharedDocument(run, members, o))
	}
	if gain := sheetsOf(own) - sheetsOf(packed); gain < 0 || gain == 0 && !nests {
		return own
	}
	for _, run := range runs {
		j.report(members[0].part.ID.Pos, run.Faults, nil)
	}
	return packed
}

// compactRuns is impose.Compact, or one run in which the lots take a sheet's fixed places in turn.
func compactRuns(lots []impose.Lot, o impose.Options, label func(impose.Side, []int) []text.Paragraph) ([]impose.Shared, error) {
	if o.Stock == nil && o.Skip == nil {
		return impose.Compact(lots, o, label)
	}
	all, counts := lots[0], make([]int, len(lots))
	all.Pieces = nil
	for i, lot := range lots {
		all.Pieces = append(all.Pieces, lot.Pieces...)
		for _, piece := range lot.Pieces {
			counts[i] += piece.Copies
		}
		if lot.Manner != all.Manner {
			all.Manner = impose.AsTokens
		}
	}
	result, err := all.SetOut(o)
	return []impose.Shared{{Result: result, Counts: counts}}, err
}

func titles(members []member, some []int) (list []text.Span) {
	for _, i := range some {
		if list != nil {
			list = append(list, text.Span{Text: ", "})
		}
		list = append(list, members[i].Title...)
	}
	return list
}

// sharedDocument is a run of compact pages. If it holds one component, it goes by that one's name.
func (j *job) sharedDocument(run impose.Shared, members []member, o impose.Options) *Document {
	d, held := &Document{}, &shared{maps: run.Maps}
	for i, m := range members {
		if run.Counts[i] > 0 {
			m.count = run.Counts[i]
			held.members = append(held.members, m)
			d.pieces += m.count
		}
	}
	slices.SortFunc(held.members, func(a, b member) int { return cmp.Compare(a.number, b.number) })
	d.hold(run.Result, o)
	first := held.members[0]
	if len(held.members) == 1 {
		d.Title = first.Title
		d.Advice = first.Advice
		return d
	}
	d.shared = held
	d.Title = j.words.Word("compact_shared")
	d.Advice = j.making(j.Settings(first.part.Component).StockOf(first.part.Kind), "make_shared", o)
	return d
}

// rows name each member in the first page's table, with any advice that the sheets' own does not cover.
func (s *shared) rows() (rows [][]book.Cell) {
	for _, m := range s.members {
		name := m.Title
		if len(s.maps) > 0 {
			name = slices.Concat([]text.Span{{Text: m.key(), Marks: text.Bold}, {Text: "\u00a0\u00a0"}}, name)
		}
		var advice book.Cell
		if m.part.Note.Text != "" || assembled(m.part.Kind) {
			advice = m.Advice
		}
		rows = append(rows, []book.Cell{nil, name, {{Text: fmt.Sprint(m.count)}}, advice})
	}
	return rows
}

// sheetMaps show which pieces lie where. first is the number of the document's first page.
func (j *job) sheetMaps(s *shared, first int) (figures []book.Figure) {
	pages := slices.Sorted(maps.Keys(s.maps))
	for _, page := range pages[:min(len(pages), mostMaps)] {
		caption := j.words.Filled("compact_page", compose.Values("page", data.NumberOf(first+page)))
		figures = append(figures, book.Figure{Frame: j.inks.Frame(s.maps[page]), Caption: caption})
	}
	return figures
}
