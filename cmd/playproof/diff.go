package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/app/build"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/pipeline"
	"playproof/internal/press/manifest"
)

func init() { commands = append(commands, diffCommand, printedCommand) }

func diffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD [GAME]",
		Short: "List what has changed since an earlier build",
		Long: `Lists the rule values that changed and the pieces that were added, removed or look different.
OLD is an earlier output folder or a saved manifest.json. Nothing is written.`,
		Example: `  playproof diff out mygame
  playproof diff printed mygame --lang de --json`,
		Args: cobra.RangeArgs(1, 2),
	}
	lang := cmd.Flags().String("lang", "", "the language to compare, where OLD holds several")
	settings, asJSON := printFlags(cmd, "paper", "ink", "sets", "booklet", "large_print", "margin", "overlap", "tiles"), jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		o := build.Order{Since: args[0], Request: pipeline.Request{Languages: strings.Fields(*lang)}}
		sources, err := game.Find(args[1:])
		if err != nil {
			return err
		}
		o.Flags, err = settings()
		if err != nil {
			return err
		}
		result := struct {
			verdict
			Games []*build.Difference `json:"games"`
		}{Games: []*build.Difference{}}
		var faults diag.List
		for _, source := range build.BuiltIn(disk, o.Since, sources) {
			d, found := build.Diff(cmd.Context(), source, disk, o)
			faults.Merge(found)
			if d != nil {
				result.Games = append(result.Games, d)
			}
		}
		result.verdict = judge(cmd, &faults)
		if *asJSON {
			return endWithJSON(cmd, result, result.OK)
		}
		for _, d := range result.Games {
			printDifference(cmd.OutOrStdout(), d)
		}
		return failedUnless(result.OK)
	}
	return cmd
}

func printDifference(w io.Writer, d *build.Difference) {
	if d.None() {
		fmt.Fprintf(w, "%s: nothing has changed since %s\n", d.Game, d.Since)
		return
	}
	fmt.Fprintf(w, "%s, since %s:\n", d.Game, d.Since)
	for _, edit := range d.Rules {
		fmt.Fprintf(w, "  rules.%s\n", showEdit(edit))
	}
	for _, c := range d.Pieces {
		printChange(w, c)
	}
	if d.Rulebook {
		fmt.Fprintf(w, "  %-10s the rulebook\n", manifest.Changed)
	}
	for _, b := range d.Books {
		fmt.Fprintf(w, "  %-10s the book %s\n", b.Change, b.ID)
	}
	if len(d.Pieces) == 0 {
		fmt.Fprintln(w, "  no piece has to be printed again")
	}
}

func printChange(w io.Writer, c manifest.PieceChange) {
	var details []string
	for _, edit := range c.Fields {
		details = append(details, showEdit(edit))
	}
	switch {
	case c.Change == manifest.Added || c.Change == manifest.Removed:
		details = []string{plural(max(c.Copies, c.OldCopies), "piece")}
	case c.Change == manifest.Renumbered:
		details = []string{"only the number moved (" + strings.Join(details, ", ") + ")"}
	case c.Change == manifest.Changed && len(details) == 0:
		details = []string{"its look (a template, picture, font, word or rule value)"}
	}
	if c.Tiles != nil {
		details = append(details, "tiles "+strings.Join(c.Tiles, ", "))
	}
	if c.Copies != c.OldCopies && min(c.Copies, c.OldCopies) > 0 {
		details = append(details, fmt.Sprintf("copies %d -> %d", c.OldCopies, c.Copies))
	}
	fmt.Fprintf(w, "  %-10s %s/%s: %s\n", c.Change, c.Component, showValue(c.ID), strings.Join(details, "; "))
}

func showEdit(e manifest.Edit) string {
	return fmt.Sprintf("%s %s -> %s", e.Key, showValue(e.Old), showValue(e.New))
}

// showValue quotes a value unless it is one plain word or a list.
func showValue(s string) string {
	quoted := strconv.Quote(s)
	if s == "" || len(quoted) > len(s)+2 || strings.Contains(s, " ") && s[0] != '[' {
		return quoted
	}
	return s
}

func printedCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "printed [GAME...]",
		Short: "Record the last build as the one on paper",
		Long: `Records what build last wrote, with whatever flags, in a folder of its own. Run it when you have
printed: however often you build after that, --since and diff compare with what is in the box.
It warns if the game has changed since.`,
		Example: `  playproof printed mygame
  playproof build mygame --since printed`,
		ValidArgsFunction: completeGames,
	}
	out := cmd.Flags().String("out", "out", "the folder that build wrote to")
	to := cmd.Flags().String("to", "printed", "the folder to keep the record in")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		sources, err := game.Find(args)
		if err != nil {
			return err
		}
		files, faults := build.KeepPrinted(cmd.Context(), sources, disk, *out, *to)
		result := struct {
			verdict
			Files []build.File `json:"files"`
		}{judge(cmd, faults), files}
		if *asJSON {
			return endWithJSON(cmd, result, result.OK)
		}
		if result.OK {
			fmt.Fprintf(cmd.OutOrStdout(), "kept %s in %s; after your next edits, build with --since %[2]s\n", plural(len(result.Files), "manifest"), *to)
		}
		return failedUnless(result.OK)
	}
	return cmd
}
