package translate

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/source/po"
)

// update brings the catalogues of some languages up to date, or with dryRun only says how they would then stand.
// A damaged catalogue is reported and left alone.
func (x *extract) update(ctx context.Context, sink output.Sink, languages []catalogue.Language, dryRun bool, faults *diag.List) []Status {
	g := x.game
	messages := x.messages()
	all := []Status{}
	for _, l := range languages {
		if l.IsSource(g) {
			faults.Add(diag.Usage.Errorf(g.Language.Pos, "%s is written in %q, so there is nothing to translate", g.ID, l.Code).
				WithHint("if its text is in another language, say so with language: in game.yaml"))
			continue
		}
		content, _ := g.Folder.Read(l.Path()) // if it is there, updated says why it cannot be read
		c, changed := updated(g, l, messages, faults)
		if c == nil {
			continue
		}
		status := statusOf(g, c, messages, append(slices.Clone(x.parts), otherPart, wordsPart))
		status.Outdated = changed && dryRun
		status.Written = changed && !dryRun
		if status.Written {
			failures := save(ctx, sink, g, c, content)
			faults.Merge(failures)
			if failures.Errors() > 0 {
				continue
			}
		}
		all = append(all, status)
	}
	return all
}

// save replaces the file, unless an editor has saved it since it was read.
func save(ctx context.Context, sink output.Sink, g *game.Game, c *catalogue.Catalogue, read []byte) *diag.List {
	if err := writable(g); err != nil {
		faults := &diag.List{}
		faults.AddError(diag.Pos{}, err)
		return faults
	}
	kind := output.Kind{Durable: true, Ours: output.ByContent(func(content []byte) bool { return bytes.Equal(content, read) })}
	file := output.File{Path: g.Folder.Name(c.Path()), Kind: kind, Write: output.Bytes([]byte(c.File.String()))}
	return output.Write(ctx, sink, output.Job{Files: []output.File{file}})
}

func writable(g *game.Game) error {
	if g.Folder.Dir() == "" {
		return diag.Usage.Errorf(diag.Pos{}, "%s is built into Playproof, so its catalogues cannot be changed", g.ID).WithHint(catalogue.BundledHint(g))
	}
	if g.Folder.Has(catalogue.Dir) && !g.Folder.IsDir(catalogue.Dir) {
		return diag.NotAFolder.Errorf(diag.Pos{File: g.Folder.Name(catalogue.Dir)}, "this is not a folder within the game's, so no catalogue can be written to it")
	}
	return nil
}

// updated is a language's catalogue, brought up to date with the game, and whether that changed it.
// It is nil if the file is damaged.
func updated(g *game.Game, l catalogue.Language, messages []message, faults *diag.List) (c *catalogue.Catalogue, changed bool) {
	file := &po.File{}
	if g.Folder.Has(l.Path()) {
		var ok bool
		file, ok = catalogue.Read(g, l, faults)
		if !ok {
			return nil, false
		}
	}
	before := file.String()
	return upToDate(g, l, file, messages), file.String() != before
}

// upToDate gives a file the entries that the messages need, in place.
func upToDate(g *game.Game, l catalogue.Language, file *po.File, messages []message) *catalogue.Catalogue {
	locale := prose.NewLocale(l.Tag)
	completeHeader(file, g, l, locale)
	wanted := make([]*po.Entry, 0, len(messages)+1)
	for _, m := range messages {
		if m.key != catalogue.CreditsKey {
			wanted = append(wanted, m.entry(g, l, locale))
		}
	}
	places := takePlaces(file)
	merge(file, append(wanted, &po.Entry{
		Source: po.Source{Key: catalogue.CreditsKey}, Translations: []string{""},
		Notes: []string{`A line for the rulebook's credits that says who translated the game. It may stay empty.`},
	}))
	putPlaces(file, messages, places)
	return catalogue.New(g, l, file)
}

// completeHeader adds the fields that gettext asks for. It has no dates, so that a second run changes nothing.
func completeHeader(file *po.File, g *game.Game, l catalogue.Language, locale *prose.Locale) {
	isNew := file.Header() == nil
	for _, field := range [][2]string{
		{"Project-Id-Version", strings.Join(strings.Fields(g.ID), " ")},
		{"PO-Revision-Date", ""},
		{"Last-Translator", ""},
		{"Language-Team", ""},
		{"Language", strings.ReplaceAll(l.Code, "-", "_")},
		{"MIME-Version", "1.0"},
		{"Content-Type", "text/plain; charset=UTF-8"},
		{"Content-Transfer-Encoding", "8bit"},
	} {
		value, has := file.Field(field[0])
		if !has || field[0] == "Content-Type" && !strings.HasSuffix(strings.ToUpper(value), "UTF-8") {
			file.SetField(field[0], field[1])
		}
	}
	if isNew {
		file.SetField("X-Poedit-Basepath", "..")
		file.Header().Comments = []string{
			"Keep each {icon} and {{ placeholder }} as it is, wherever your sentence needs it.",
			`Where a word depends on a number n, you may write {{ plural(n, "# card", "# cards") }}.`,
			pluralNote(locale),
			`If a text needs another translation in one of its places, give it the comment "` + splitComment + `" and run playproof translate again.`,
		}
	}
}
