package translate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/load/catalogue"
	"playproof/internal/source/po"
)

// splitComment is what a translator writes in an entry's comment to get one for each of its places.
// Poedit can edit comments, but cannot add entries.
const splitComment = "split"

const placeNote = "For this place only. Leave it empty for the usual translation."

// Place is where a text is printed, and may have a translation of its own.
type Place struct {
	Key  po.Key // of the entry for this place only
	Name string // such as `title of card "fireball" of spells`, or a template's file
	Pos  diag.Pos

	file string // in the game's folder
}

// places is nil for a text that has only one, and for a fixed word.
func (m message) places() (places []Place) {
	wheres := map[diag.Pos]string{}
	shared := map[diag.Pos]bool{} // a template's own text, which many pieces print
	for _, s := range m.sightings {
		other, seen := wheres[s.Pos]
		shared[s.Pos] = shared[s.Pos] || seen && other != s.Where && !s.Plain
		wheres[s.Pos] = s.Where
	}
	listed := map[po.Key]bool{}
	for _, s := range m.sightings {
		place := Place{Name: s.Where, Pos: s.Pos, file: s.file}
		if shared[s.Pos] && s.file != "" {
			place.Name = s.file
		}
		place.Key = catalogue.PlaceKey(m.key, place.Name)
		if !listed[place.Key] {
			listed[place.Key] = true
			places = append(places, place)
		}
	}
	if len(places) < 2 || m.key.HasContext {
		return nil
	}
	return places
}

// takePlaces removes from a catalogue the entries that are for one place, and gives those that a translator has touched.
func takePlaces(file *po.File) (touched []*po.Entry) {
	file.Entries = slices.DeleteFunc(file.Entries, func(e *po.Entry) bool {
		if catalogue.IsPlace(e.Key) && (e.Translation() != "" || len(e.Comments) > 0) {
			touched = append(touched, e)
		}
		return catalogue.IsPlace(e.Key)
	})
	return touched
}

// putPlaces sets the entries for single places after their text's: those that were touched, and empty ones for
// all the others if its comment asks for them. What is left over stays as obsolete.
func putPlaces(file *po.File, messages []message, touched []*po.Entry) {
	byKey := map[po.Key]message{}
	for _, m := range messages {
		byKey[m.key] = m
	}
	var entries []*po.Entry
	for _, e := range file.Entries {
		entries = append(entries, e)
		m, wanted := byKey[e.Key]
		if wanted && (len(touched) > 0 || asksToSplit(e)) {
			entries = append(entries, placeEntries(e, m, &touched)...)
		}
	}
	for _, e := range touched {
		retire(e)
	}
	file.Entries = append(entries, touched...)
}

func asksToSplit(e *po.Entry) bool {
	return slices.ContainsFunc(e.Comments, func(comment string) bool { return strings.EqualFold(strings.TrimSpace(comment), splitComment) })
}

// placeEntries takes those that it uses out of touched.
func placeEntries(general *po.Entry, m message, touched *[]*po.Entry) (entries []*po.Entry) {
	places := m.places()
	found := make([]*po.Entry, len(places))
	for i, place := range places {
		found[i] = take(touched, func(e *po.Entry) bool { return e.Key == place.Key })
	}
	// The text has been reworded, or the place renamed.
	isAstray := func(e *po.Entry) bool { return !e.Obsolete && (e.ID == general.ID || e.ID == general.Previous.ID) }
	for slices.Contains(found, nil) {
		old := take(touched, isAstray)
		if old == nil {
			break
		}
		i := likeliest(old, places, found)
		found[i] = &po.Entry{Source: po.Source{Key: places[i].Key}, Previous: old.Source, Comments: old.Comments, Translations: old.Translations}
		found[i].SetFuzzy()
	}
	for i, e := range found {
		if e == nil && asksToSplit(general) {
			e = &po.Entry{Source: po.Source{Key: places[i].Key}, Translations: []string{""}}
		}
		if e != nil {
			e.Obsolete = false
			e.Notes = []string{placeNote}
			e.References = places[i].references()
			entries = append(entries, e)
		}
	}
	return entries
}

func take(entries *[]*po.Entry, is func(*po.Entry) bool) *po.Entry {
	i := slices.IndexFunc(*entries, is)
	if i < 0 {
		return nil
	}
	taken := (*entries)[i]
	*entries = slices.Delete(*entries, i, i+1)
	return taken
}

func (p Place) references() []string {
	if p.file == "" {
		return nil
	}
	return []string{fmt.Sprintf("%s:%d", p.file, p.Pos.Line)}
}

// likeliest is the place without an entry that has an old one's name, or else is nearest to where that one was.
func likeliest(old *po.Entry, places []Place, found []*po.Entry) (best int) {
	const otherFile = 1 << 30
	_, typed, _ := strings.Cut(strings.Join(old.References, ""), ":")
	line, _ := strconv.Atoi(typed)
	distance := func(p Place) int {
		switch {
		case p.Key.Context == old.Context:
			return -1
		case p.file != fileOf(old):
			return otherFile
		}
		return max(p.Pos.Line-line, line-p.Pos.Line)
	}
	best = slices.Index(found, nil)
	for i, place := range places {
		if found[i] == nil && distance(place) < distance(places[best]) {
			best = i
		}
	}
	return best
}
