// Package po reads and writes gettext catalogues. An entry that is not changed is written back
// exactly as it was read, so a file can pass between Playproof and other tools without churn.
package po

import (
	"slices"
	"strings"

	"playproof/internal/diag"
)

// File is a catalogue.
type File struct {
	Entries []*Entry // the header among them
	trailer string   // comments after the last entry
}

// Key tells entries apart.
type Key struct {
	Context    string
	HasContext bool // gettext tells an empty context from none
	ID         string
}

// Source is the text to translate.
type Source struct {
	Key
	Plural string
}

// Entry is one message.
type Entry struct {
	Source
	Comments     []string // the translator's
	Notes        []string // for the translator
	References   []string // file:line
	Flags        []string
	Previous     Source   // what a fuzzy translation was made for
	Translations []string // one, or one for each plural form
	Obsolete     bool
	Pos          diag.Pos // of the translation

	raw   string // as read, with the empty lines before it
	read  *Entry // what raw says
	forms []span // of each translation in the file's text, from its keyword to its last quote
}

type span struct{ from, to int }

const fuzzy = "fuzzy"

// Translation is the first translation.
func (e *Entry) Translation() string {
	if len(e.Translations) == 0 {
		return ""
	}
	return e.Translations[0]
}

// Fuzzy reports whether the translation awaits review.
func (e *Entry) Fuzzy() bool { return slices.Contains(e.Flags, fuzzy) }

// SetFuzzy marks the translation for review.
func (e *Entry) SetFuzzy() {
	if !e.Fuzzy() {
		e.Flags = slices.Concat([]string{fuzzy}, e.Flags)
	}
}

// IsHeader reports whether this is the entry that describes the file.
func (e *Entry) IsHeader() bool { return e.Key == Key{} && !e.Obsolete }

// Clone is a copy that shares nothing that can change.
func (e *Entry) Clone() *Entry {
	c := *e
	for _, list := range []*[]string{&c.Comments, &c.Notes, &c.References, &c.Flags, &c.Translations} {
		*list = slices.Clone(*list)
	}
	return &c
}

func (e *Entry) same(other *Entry) bool {
	return e.Source == other.Source && e.Previous == other.Previous && e.Obsolete == other.Obsolete &&
		slices.Equal(e.Comments, other.Comments) && slices.Equal(e.Notes, other.Notes) && slices.Equal(e.References, other.References) &&
		slices.Equal(e.Flags, other.Flags) && slices.Equal(e.Translations, other.Translations)
}

// Header is the entry that describes the file, or nil.
func (f *File) Header() *Entry {
	if i := slices.IndexFunc(f.Entries, (*Entry).IsHeader); i >= 0 {
		return f.Entries[i]
	}
	return nil
}

func (f *File) field(name string) (lines []string, at int) {
	if header := f.Header(); header != nil {
		lines = slices.Collect(strings.Lines(header.Translation()))
	}
	return lines, slices.IndexFunc(lines, func(line string) bool {
		key, _, found := strings.Cut(line, ":")
		return found && strings.EqualFold(strings.TrimSpace(key), name)
	})
}

// Field is a field of the header, and whether it is there.
func (f *File) Field(name string) (string, bool) {
	lines, at := f.field(name)
	if at < 0 {
		return "", false
	}
	_, value, _ := strings.Cut(lines[at], ":")
	return strings.TrimSpace(value), true
}

// SetField sets a field of the header, making a header if there is none.
func (f *File) SetField(name, value string) {
	if old, ok := f.Field(name); ok && old == value {
		return
	}
	if f.Header() == nil {
		f.Entries = slices.Insert(f.Entries, 0, &Entry{})
	}
	lines, at := f.field(name)
	if at < 0 {
		at = len(lines)
		if at > 0 {
			lines[at-1] = strings.TrimSuffix(lines[at-1], "\n") + "\n"
		}
		lines = append(lines, "")
	}
	lines[at] = name + ": " + value + "\n"
	f.Header().Translations = []string{strings.Join(lines, "")}
}
