package scaffold

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/source/data"
	"playproof/internal/source/table"
)

// maxDecks is how many tabs are looked at. Each is read whole.
const maxDecks = 100

// tab is a text file or a workbook's tab, as it was read.
type tab struct {
	table.Table
	settings table.Settings
	faults   *diag.List // which count only if it becomes a deck
}

func (t *tab) name() string { return t.settings.Sheet.Text }

func readTab(file string, content []byte, settings table.Settings) *tab {
	t := &tab{settings: settings, faults: &diag.List{}}
	read, ok := table.Read(file, content, settings, t.faults)
	t.Table = read
	if ok && len(t.Rows) == 0 {
		t.faults.Add(diag.NoCards.Errorf(t.Columns[0].Pos.Whole(), "this spreadsheet has no cards").WithHint("it needs a header row, and rows under it"))
	}
	return t
}

// cardTabs reads the tab that is asked for, or else all those with cards, and names the others.
func cardTabs(ctx context.Context, o Order, content []byte, faults *diag.List) []*tab {
	names := table.Tabs(content)
	if o.Sheet != "" || len(names) < 2 {
		settings := table.Settings{Sheet: data.Text{Text: o.Sheet}, Encoding: o.Corrections.Encoding}
		if settings.Encoding.Label == "" {
			settings.Encoding = guessEncoding(o.From, content, faults)
		}
		return []*tab{readTab(o.From, content, settings)}
	}
	var all []*tab
	for _, name := range names[:min(len(names), maxDecks)] {
		if ctx.Err() != nil {
			faults.Add(diag.Interrupted())
			return nil
		}
		all = append(all, readTab(o.From, content, table.Settings{Sheet: data.Text{Text: name}}))
	}
	chosen := slices.DeleteFunc(slices.Clone(all), func(t *tab) bool { return t.whyNot(all) != "" })
	if len(chosen) == 0 {
		chosen = []*tab{slices.MaxFunc(all, func(a, b *tab) int { return a.fields() - b.fields() })}
	}
	for _, t := range all {
		if !slices.Contains(chosen, t) {
			faults.Add(t.leftOut(o.From, t.whyNot(all)))
		}
	}
	if more := names[len(all):]; len(more) > 0 {
		faults.Add(diag.TabsLeftOut.Warnf(diag.Pos{File: o.From}, "only %d tabs are looked at, not %s", maxDecks, diag.Some(more, 8)).WithHint(takeItToo))
	}
	return chosen
}

const takeItToo = "if it has cards, add a component with its name under sheet: in game.yaml, or run init again with --sheet"

func (t *tab) leftOut(file, why string) diag.Fault {
	fault := diag.TabsLeftOut.Notef(diag.Pos{File: file}, "the tab %q becomes no deck, since %s", t.name(), why).WithHint(takeItToo)
	if t.faults.Errors() > 0 && t.fields() > 0 {
		fault.Severity = diag.Warning
	}
	return fault
}

const (
	// bookkeeping has the names of tabs that are about the cards.
	bookkeeping = `settings setting config configuration parameters constants variables defines lookup lookups lists legend glossary
		summary overview stats statistics totals counts balance analysis calculations pivot dashboard todo to_do ideas log playtests feedback
		einstellungen übersicht statistik auswertung paramètres résumé statistiques ajustes configuración resumen estadísticas`
	settingNames = "setting settings key parameter option variable constant metric stat statistic property define einstellung paramètre ajuste"
)

// whyNot says why a tab has no cards, or is "" if it has.
func (t *tab) whyNot(all []*tab) string {
	faults := t.faults.Faults()
	if at := slices.IndexFunc(faults, func(f diag.Fault) bool { return f.Severity == diag.Error }); at >= 0 {
		return fmt.Sprintf("it cannot be read as one (%s)", faults[at].Message)
	}
	isCalled := func(key, names string) bool {
		return slices.Contains(strings.Fields(table.Bare(names)), table.Bare(key))
	}
	likeCards := func(other *tab) bool { return other.fields() > 1 && other.Columns[0].Key == t.Columns[0].Key }
	switch {
	case isCalled(table.Key(t.name()), bookkeeping):
		return "its name says that it is about the cards"
	case len(t.Columns) <= 3 && isCalled(t.Columns[0].Key, settingNames) && !anyMentions(t.Table, table.NamesFor("title")):
		return "it looks like settings"
	case t.fields() > 1 || slices.ContainsFunc(all, likeCards) || t.hasOwnWords():
		return ""
	}
	return "none of its columns looks like a card's title or text"
}

// fields counts those of a card that the tab has columns for, going by their names.
func (t *tab) fields() (n int) {
	for _, r := range roles {
		if len(t.Rows) > 0 && anyMentions(t.Table, r.names()) {
			n++
		}
	}
	return n
}

// hasOwnWords reports whether the tab names its rows, or is a list of words or has sentences, as one of sums has not.
func (t *tab) hasOwnWords() bool {
	if anyMentions(t.Table, table.NamesFor("title")) || anyMentions(t.Table, table.NamesFor("text")) {
		return true
	}
	wordy := 0
	for i := range t.Columns {
		c := surveyCells(t.Table, i)
		if c.numeric {
			continue
		}
		wordy++
		if c.usual > 20 {
			return true
		}
	}
	return wordy == len(t.Columns) || wordy > 1
}

// settle gives the faults of a tab that becomes a deck. What was guessed goes into game.yaml, so the hints say that.
func (t *tab) settle() *diag.List {
	t.faults.Add(t.RowDoubts...)
	written := map[diag.Code]string{diag.GuessedHeader: "header_row", diag.GuessedSeparator: "separator"}
	return t.faults.Map(func(f diag.Fault) (diag.Fault, bool) {
		if key, ok := written[f.Code]; ok {
			f.Hint = "game.yaml has that under " + key + ":, where it can be changed"
		} else if f.Code == diag.UnnamedColumn {
			f.Hint = "game.yaml lists it under unused; to print it, give it a name"
		}
		return f, true
	})
}
