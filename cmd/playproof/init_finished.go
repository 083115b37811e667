package main

import (
	"fmt"
	"io"
	"reflect"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/app/guillotine"
	"playproof/internal/app/scaffold"
	"playproof/internal/diag"
	"playproof/internal/source/data"
)

// cardFlags adds the flags for finished cards. The function that it returns reads those that were set.
func cardFlags(cmd *cobra.Command) func() (scaffold.CardFlags, error) {
	keys := data.Keys(reflect.TypeFor[scaffold.CardFlags]())
	for _, key := range keys {
		cmd.Flags().String(key.Name, "", key.Doc)
		if words, ok := reflect.New(key.Field.Type).Interface().(interface{ Choices() []string }); ok {
			completeFlag(cmd, key.Name, words.Choices()...)
		}
	}
	return func() (scaffold.CardFlags, error) {
		given := data.Value{Kind: data.Map}
		for _, key := range keys {
			flag := cmd.Flags().Lookup(key.Name)
			if !flag.Changed {
				continue
			}
			given = given.With(key.Name, data.Value{Kind: data.Scalar, Text: flag.Value.String(), Pos: diag.Pos{File: "--" + key.Name}})
		}
		return scaffold.ReadCardFlags(given)
	}
}

func printFinished(w io.Writer, deck *scaffold.Finished) {
	if deck.Cut != nil {
		printCut(w, deck.Cut)
	}
	fmt.Fprintf(w, "The deck %s has %s", deck.ID, plural(deck.Copies, "card"))
	if deck.Copies != deck.Cards {
		fmt.Fprintf(w, ", %d different", deck.Cards)
	}
	if deck.List != "" {
		fmt.Fprintf(w, ", as %s lists them", deck.List)
	}
	switch without := deck.Cards - deck.Backed; {
	case deck.Backs == 0:
		fmt.Fprint(w, ".\n  backs  none\n")
	case without == 0:
		fmt.Fprintf(w, ".\n  backs  %s\n", plural(deck.Backs, "picture"))
	default:
		fmt.Fprintf(w, ".\n  backs  %s, and none for %s\n", plural(deck.Backs, "picture"), plural(without, "front"))
	}
	size := strings.TrimPrefix(fmt.Sprintf("%s, %.5g x %.5g mm", deck.Size, deck.Width, deck.Height), ", ")
	if deck.OwnBleed > 0 {
		fmt.Fprintf(w, "  size   %s, with a bleed: %s\n", size, deck.Why)
		fmt.Fprintf(w, "  bleed  %.4g mm on each side of the pictures, which is cut off\n", deck.OwnBleed)
	} else {
		fmt.Fprintf(w, "  size   %s: %s\n", size, deck.Why)
		fmt.Fprintf(w, "  bleed  none in the pictures, so their edges are %sed to make one\n", deck.Bleed)
	}
	if deck.Overview != "" {
		fmt.Fprintf(w, "Look at %s, which shows every cut.\n", deck.Overview)
	}
}

func printCut(w io.Writer, cut *guillotine.Report) {
	fmt.Fprintf(w, "Cut %s into %d x %d, %s.\n", guillotine.Pages(cut.Fronts), cut.Columns, cut.Rows, cut.Found)
	if len(cut.Backs) > 0 {
		fmt.Fprintf(w, "Took the backs from %s.\n", guillotine.Pages(cut.Backs))
	}
	if len(cut.Skipped) > 0 {
		fmt.Fprintf(w, "Skipped %s, with none of these cards.\n", guillotine.Pages(cut.Skipped))
	}
	if cut.Empty > 0 {
		fmt.Fprintf(w, "Skipped %s.\n", plural(cut.Empty, "empty place"))
	}
	if cut.Turned {
		fmt.Fprintln(w, "Turned the cards that lay on their sides.")
	}
}
