package po

import (
	"slices"
	"strconv"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/source/folder"
	"playproof/internal/source/splice"
)

// Translation is what a translator typed for a source.
type Translation struct {
	Source
	Texts []string // one, or one for each plural form
	// Notes and References are for an entry that the file lacks.
	Notes, References []string
}

// Translate sets translations in a catalogue's bytes, and changes no others. Each entry loses its fuzzy flag and its previous
// source, and one that is missing is added. Its error is a splice.Refusal.
func Translate(file string, content []byte, translations ...Translation) ([]byte, error) {
	text, err := splice.OpenAs(file, content, declaredIn(content))
	if err != nil {
		return nil, err
	}
	var faults diag.List
	f, ok := parse(file, text.String(), &faults)
	if !ok {
		return nil, splice.Unread(file, &faults)
	}
	for _, t := range translations {
		if t.Key == (Key{}) || len(t.Texts) == 0 {
			return nil, splice.Missing.At(diag.Pos{File: file}, "a translation needs a source and a text")
		}
		changes, want, err := f.translating(t.tidied(), text.String())
		if err != nil {
			return nil, err
		}
		text, err = text.Apply(changes...)
		if err != nil {
			return nil, err
		}
		f, ok = parse(file, text.String(), &faults)
		if !ok || !slices.EqualFunc(f.Entries, want, sameMessage) {
			return nil, splice.Unsafe.At(diag.Pos{File: file}, "this entry of %s is written in a way that the edit would disturb: change it in a text editor", file)
		}
	}
	return text.Bytes(), nil
}

func (t Translation) tidied() Translation {
	t.Texts = slices.Clone(t.Texts)
	for i, text := range t.Texts {
		t.Texts[i] = folder.Tidy(text)
	}
	return t
}

func sameMessage(a, b *Entry) bool {
	return a.Source == b.Source && a.Previous == b.Previous && a.Obsolete == b.Obsolete &&
		slices.Equal(a.Flags, b.Flags) && slices.Equal(a.Translations, b.Translations)
}

// translating gives the changes to the file's text, and the entries that it should then have.
func (f *File) translating(t Translation, text string) (changes []splice.Change, want []*Entry, err error) {
	want = slices.Clone(f.Entries)
	at := slices.IndexFunc(want, func(e *Entry) bool { return e.Key == t.Key && !e.Obsolete })
	if at < 0 {
		changes, want = f.adding(t, text)
		return changes, want, nil
	}
	old := want[at]
	if old.Plural == "" && len(old.forms) == 1 && len(t.Texts) > 1 {
		return nil, nil, splice.Missing.At(old.Pos, "this entry has no plural forms")
	}
	e := old.Clone()
	e.Flags = slices.DeleteFunc(e.Flags, isFuzzy)
	e.Previous = Source{}
	e.Translations = t.Texts
	want[at] = e
	return append(old.reviewed(f.offsetOf(at)), old.retranslated(t.Texts)...), want, nil
}

func isFuzzy(flag string) bool { return strings.TrimSpace(flag) == fuzzy }

// offsetOf is where an entry's raw text starts.
func (f *File) offsetOf(index int) int {
	offset := 0
	for _, e := range f.Entries[:index] {
		offset += len(e.raw)
	}
	return offset
}

// reviewed takes the fuzzy flag and the previous source out of an entry that starts at an offset.
func (e *Entry) reviewed(offset int) []splice.Change {
	var changes []splice.Change
	for line := range strings.Lines(e.raw) {
		whole := splice.Change{From: offset, To: offset + len(line)}
		offset = whole.To
		body := strings.TrimSpace(line)
		list, hasFlags := strings.CutPrefix(body, "#,")
		flags := strings.Split(list, ",")
		if hasFlags && slices.ContainsFunc(flags, isFuzzy) {
			others := strings.Join(slices.DeleteFunc(flags, isFuzzy), ",")
			if strings.Trim(others, ", \t") != "" {
				whole.With = strings.Replace(line, body, "#,"+others, 1)
			}
			changes = append(changes, whole)
		} else if strings.HasPrefix(body, "#|") {
			changes = append(changes, whole)
		}
	}
	return changes
}

// retranslated rewrites the forms that differ.
func (e *Entry) retranslated(texts []string) []splice.Change {
	var changes []splice.Change
	end := e.forms[len(e.forms)-1].to
	for i, text := range texts {
		keyword := "msgstr"
		if e.Plural != "" || len(e.forms) > 1 {
			keyword += "[" + strconv.Itoa(i) + "]"
		}
		var b strings.Builder
		writeText(&b, "", keyword, text)
		form := strings.TrimSuffix(b.String(), "\n")
		if i >= len(e.forms) {
			changes = append(changes, splice.Change{From: end, To: end, With: "\n" + form})
		} else if text != e.Translations[i] {
			changes = append(changes, splice.Change{From: e.forms[i].from, To: e.forms[i].to, With: form})
		}
	}
	if len(texts) < len(e.forms) {
		changes = append(changes, splice.Change{From: e.forms[len(texts)-1].to, To: end})
	}
	return changes
}

// adding puts a new entry after the last one in use. gettext refuses a source that is there twice,
// so it takes the place and the comments of an obsolete one for the same source.
func (f *File) adding(t Translation, text string) ([]splice.Change, []*Entry) {
	e := &Entry{Source: t.Source, Translations: t.Texts, Notes: t.Notes, References: t.References}
	entries := slices.Clone(f.Entries)
	if at := slices.IndexFunc(entries, func(old *Entry) bool { return old.Key == t.Key }); at >= 0 {
		old := entries[at]
		e.Comments = old.Comments
		entries[at] = e
		end := f.offsetOf(at + 1)
		return []splice.Change{{From: end - len(strings.TrimLeft(old.raw, "\n")), To: end, With: e.format()}}, entries
	}
	at := len(entries)
	for at > 0 && entries[at-1].Obsolete {
		at--
	}
	offset := f.offsetOf(at)
	added := "\n" + e.format()
	switch {
	case at == 0 && text == "":
		added = e.format()
	case at == 0:
		added = e.format() + "\n"
	case text[offset-1] != '\n':
		added = "\n" + added
	}
	return []splice.Change{{From: offset, To: offset, With: added}}, slices.Insert(entries, at, e)
}
