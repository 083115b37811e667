package translate

import (
	"cmp"
	"slices"
	"strings"

	"playproof/internal/load/catalogue"
	"playproof/internal/source/po"
)

// merge makes a catalogue's entries those that are wanted, in their order. No translation or comment
// is lost: what is no longer wanted stays as obsolete, and comes back if its text does.
// A wanted entry that has a translation is one of the fixed words, which come translated.
func merge(file *po.File, wanted []*po.Entry) {
	old := map[po.Key]*po.Entry{}
	for _, e := range file.Entries {
		if other := old[e.Key]; other == nil || other.Obsolete && !e.Obsolete {
			old[e.Key] = e
		}
	}
	kept := map[*po.Entry]bool{file.Header(): true}
	for _, w := range wanted {
		kept[old[w.Key]] = true
	}
	memory := newMemory(file.Entries, kept)
	entries := []*po.Entry{file.Header()}
	var before po.Key // of the last entry that stayed
	gap := 0
	for _, w := range wanted {
		e := old[w.Key]
		if e == nil {
			e = w.Clone()
			if e.Translation() == "" && e.Key != catalogue.CreditsKey {
				memory.suggest(e, place{before, gap})
			}
			gap++
		} else {
			before = e.Key
			gap = 0
			refresh(e, w)
		}
		entries = append(entries, e)
	}
	for _, e := range file.Entries {
		isUntouched := !e.Obsolete && e.Translation() == "" && len(e.Comments) == 0
		if kept[e] || isUntouched {
			continue
		}
		retire(e)
		entries = append(entries, e)
	}
	file.Entries = entries
}

// retire keeps an entry that the game has no use for.
func retire(e *po.Entry) {
	if !e.Obsolete {
		e.Obsolete = true
		e.Notes = nil
		e.References = nil
	}
}

// refresh gives an entry that stays what is known of it today.
func refresh(e, wanted *po.Entry) {
	e.Obsolete = false
	e.Notes = wanted.Notes
	e.References = wanted.References
	if e.Translation() == "" && wanted.Translation() != "" {
		e.Translations = wanted.Translations
	}
}

// place is where an entry stands: so many entries after one that stayed.
type place struct {
	after po.Key
	gap   int
}

// memory is the translations made so far.
type memory struct {
	entries   []*po.Entry
	gone      []bool // its text is no longer in the game
	byPlace   map[place]int
	byContext map[string]int
	index     *index
}

func newMemory(entries []*po.Entry, kept map[*po.Entry]bool) *memory {
	m := &memory{byPlace: map[place]int{}, byContext: map[string]int{}}
	var at place
	for _, e := range entries {
		isTranslation := e.Translation() != "" && !e.IsHeader() && e.Key != catalogue.CreditsKey
		isWordInUse := kept[e] && e.HasContext
		if isTranslation && !isWordInUse {
			if !kept[e] && !e.Obsolete {
				m.byPlace[at] = len(m.entries)
				m.byContext[e.Context] = len(m.entries)
			}
			m.entries = append(m.entries, e)
			m.gone = append(m.gone, !kept[e])
		}
		at.gap++
		if kept[e] {
			at = place{after: e.Key}
		}
	}
	return m
}

// suggest gives a new entry the translation of the text that it was most likely made from, marked as fuzzy.
func (m *memory) suggest(e *po.Entry, at place) {
	var sources, translations []string
	for _, i := range m.origins(e, at) {
		old := m.entries[i]
		e.Previous = old.Source
		// A translation that was never reviewed still belongs to the text before.
		if old.Fuzzy() && old.Previous.ID != "" {
			e.Previous = old.Previous
		}
		sources = append(sources, e.Previous.ID)
		translations = append(translations, old.Translation())
		if m.gone[i] {
			e.Comments = append(e.Comments, old.Comments...)
			for _, flag := range old.Flags {
				if !slices.Contains(e.Flags, flag) {
					e.Flags = append(e.Flags, flag)
				}
			}
		}
	}
	if len(sources) > 0 {
		e.Previous.ID = strings.Join(sources, " ")
		e.Translations = []string{strings.Join(translations, " ")}
		e.SetFuzzy()
	}
}

const (
	reworded     = 0.45 // how alike a text must be to one that has gone
	copied       = 0.7  // to one that is still there
	replaced     = 0.2  // to the one whose place it took
	contained    = 0.8  // how much of a part must be found in the whole
	shortestPart = 12   // grams, below which anything is found anywhere
	longestName  = 30   // grams in a text that may be renamed beyond recognition
)

// origins finds the entry that a text was reworded or split from, or those that were joined to make it.
func (m *memory) origins(e *po.Entry, at place) []int {
	if i, ok := m.byContext[e.Context]; ok && e.HasContext {
		return []int{i}
	}
	if m.index == nil {
		texts := make([]string, len(m.entries))
		for i, old := range m.entries {
			texts[i] = old.ID
		}
		m.index = newIndex(texts)
	}
	text := gramsOf(e.ID)
	near := m.index.near(text)
	if parts := m.parts(text, near); len(parts) > 1 {
		return parts
	}
	var candidates []likeness
	for _, l := range near {
		split := l.ofNew >= contained && len(text) >= shortestPart
		grown := l.ofOld >= contained && len(m.index.texts[l.text]) >= shortestPart && l.overall >= replaced
		if m.gone[l.text] && (l.overall >= reworded || split || grown) {
			if !m.entries[l.text].Obsolete {
				l.overall += 0.3 // this very edit removed it
			}
			candidates = append(candidates, l)
		} else if l.overall >= copied {
			candidates = append(candidates, l)
		}
	}
	if i, ok := m.byPlace[at]; ok && fileOf(m.entries[i]) == fileOf(e) {
		if l := m.index.compare(text, i); l.overall >= replaced || max(len(text), len(m.index.texts[i])) <= longestName {
			l.overall += 0.35
			candidates = append(candidates, l)
		}
	}
	if len(candidates) == 0 {
		return nil
	}
	return []int{slices.MaxFunc(candidates, func(a, b likeness) int { return cmp.Compare(a.overall, b.overall) }).text}
}

// parts finds the texts that have just gone and are each a different stretch of this one, in their old order.
func (m *memory) parts(text grams, near []likeness) (parts []int) {
	left := slices.Clone(text)
	for _, l := range near {
		old := m.index.texts[l.text]
		justGone := m.gone[l.text] && !m.entries[l.text].Obsolete
		isPart := l.ofOld >= contained && len(old) >= shortestPart
		if !justGone || !isPart || left.shared(old)*3 < len(old) {
			continue
		}
		parts = append(parts, l.text)
		left = slices.DeleteFunc(left, func(gram uint64) bool {
			_, found := slices.BinarySearch(old, gram)
			return found
		})
	}
	slices.Sort(parts)
	return parts
}

func fileOf(e *po.Entry) string {
	if len(e.References) == 0 {
		return ""
	}
	file, _, _ := strings.Cut(e.References[0], ":")
	return file
}
