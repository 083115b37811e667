package scaffold

import (
	"slices"
	"strings"

	"playproof/internal/lang/markup"
)

// squeeze is how much a template gives up to make room for long texts.
type squeeze struct {
	floor float64 // the smallest size of type
	art   int     // the least percentage of the card's height
}

const readable = 6 // points

// squeezes are tried in order. The last two are too small to read well, which build says on each card concerned.
var squeezes = []squeeze{{8, 24}, {7, 18}, {readable, 10}, {4.5, 8}, {3, 6}}

// base is the built-in template that suits the filled columns.
func (s *sheet) base() string {
	if s.chosenBase != "" {
		return s.chosenBase
	}
	s = &sheet{columns: slices.DeleteFunc(slices.Clone(s.columns), func(c *column) bool { return len(c.cells) == 0 })}
	main := holder(s.columns, "text")
	others := len(s.used(asStat))+len(s.used(asParagraph))+len(s.used(asSymbol)) > 0 || s.has("art") || s.has("cost") || s.has("subtitle")
	switch {
	case s.has("answer") || s.has("a"):
		return "question"
	case !others && s.has("title") != (main != nil) && (main == nil || main.usual <= 140):
		return "party"
	}
	return "classic"
}

func (s *sheet) template() string {
	room := s.room
	var p page
	p.line("# The front of each card. An element with an id changes the element of that id in the template that this extends.")
	p.line("# Others to try: classic, full-art, minimal, monster.\nextends: %s", s.base())
	p.line("min_size: %g # a text that does not fit shrinks as far as this", room.floor)
	if s.base() == "party" {
		p.line("# A tint, to save ink. Without these two, the cards are in full colour.")
		p.line("let: {flat_color: pale_color, flat_text: dark_color}")
	}
	s.letArt(&p)
	if changes := s.changes(room); changes != "" {
		p.line("column:")
		p.WriteString(changes)
	}
	return p.String()
}

// changes lists the elements that differ from the base's.
func (s *sheet) changes(room squeeze) string {
	var p page
	if s.has("title") {
		p.line("  - {id: title, min_size: %g}", min(10, room.floor+2*max(room.floor-6, 0)))
	}
	if s.has("type") {
		p.line("  - {id: type, capitals: false, tracking: 0, font_size: 9, min_size: %g}", min(7, room.floor))
	}
	if s.has("art") && s.base() == "classic" {
		p.line("  - {id: window, height: %d%%}", room.art)
	}
	if s.has("art") && s.photos {
		p.line("  - {id: art, fit: fill} # trims the picture to its window; fit shows all of it")
	} else if s.has("art") && !s.showsIcons() {
		p.line("  - {id: art, fit: fit} # shows all of the picture; fill trims it to its window")
	}
	s.body(&p)
	s.stats(&p)
	if s.base() == "party" {
		p.line("  - {id: backdrop, stroke: \"{{ card_color }}\", stroke_width: 0.9, radius: 2, x: 2.4, y: 2.4, right: 2.4, bottom: 2.4}")
		p.line("  - {id: body, valign: middle, padding: [0, 1, 5, 1]}")
	}
	return p.String()
}

func (s *sheet) showsIcons() bool { return s.emblems && s.base() == "classic" }

// letArt hides the missing pictures, and has emblems drawn as icons.
func (s *sheet) letArt(p *page) {
	missing := s.missing[holder(s.columns, "art")]
	art := "art"
	if s.artByTitle {
		art = "string(title)"
	}
	if missing == nil && !s.showsIcons() && !s.artByTitle {
		return
	}
	p.line("let:")
	if missing != nil {
		p.line("  # These pictures were left out. Take each off the list once it is in the game's folder.\n  not_found:")
		for _, name := range missing {
			p.line("    - %s", quote(name))
		}
		art = quote(art + " in not_found ? nil : " + art)
	}
	if s.showsIcons() {
		p.line("  # The pictures are drawn as icons, on rays.\n  icon: %s", art)
		art = "nil"
	}
	p.line("  art: %s", art)
}

// asTable reports whether the stats are the card's main matter.
func (s *sheet) asTable() bool {
	return s.base() != "party" && !s.has("text") && len(s.used(asParagraph)) == 0 && len(s.used(asStat)) > 0 && len(s.used(asStat)) <= 10
}

func (s *sheet) body(p *page) {
	var lines page
	for _, c := range s.used(asParagraph) {
		lines.line("      - {if: %s != nil, text: %s}", c.field, quote("**"+labelOf(c)+":** {{ "+c.field+" }}"))
	}
	for _, c := range s.used(asStat) {
		if s.asTable() {
			lines.line("      - {include: parts/line, if: %s != nil, row: [{id: label, text: %s}, {id: value, text: \"{{ %[1]s }}\"}]}", c.field, quote(labelOf(c)))
		}
	}
	if lines.Len() > 0 && s.has("flavour") && s.base() == "classic" {
		lines.line("      - {id: rule, if: false}\n      - {id: flavour, if: false} # it comes last instead")
		lines.line("      - {include: parts/flavour, color: \"{{ dark_color }}\"}")
	}
	if lines.Len() > 0 {
		p.line("  - id: body\n    if: true\n    gap: 1.2\n    column:")
		p.WriteString(lines.String())
	}
}

func (s *sheet) stats(p *page) {
	columns := s.used(asSymbol)
	if !s.asTable() {
		columns = slices.Concat(s.used(asStat), columns)
	}
	if len(columns) > 0 {
		p.line("  - id: stats\n    row:")
	}
	for _, c := range columns {
		if c.use == asStat {
			p.line("      - {include: parts/pill, if: %s != nil, text: %s}", c.field, quote(labelOf(c)+" **{{ "+c.field+" }}**"))
			continue
		}
		var missing []string
		for _, name := range s.missing[c] {
			missing = append(missing, quote(name))
		}
		p.line("      - {let: {not_found: [%s]}, if: %s not in not_found, icon: \"{{ %[2]s }}\", height: 7}", strings.Join(missing, ", "), c.field)
	}
}

func labelOf(c *column) string {
	return markup.Escape(strings.TrimRight(strings.Join(strings.Fields(c.Title), " "), ": "))
}
