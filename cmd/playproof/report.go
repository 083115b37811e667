package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/output"
)

// errFailed ends a command that has reported its faults, with status 1. Any other error is wrong usage.
var errFailed = errors.New("failed")

// failedUnless is a command's last word.
func failedUnless(ok bool) error {
	if ok {
		return nil
	}
	return errFailed
}

// verdict opens every command's JSON.
type verdict struct {
	OK     bool          `json:"ok"`
	Faults []diag.Report `json:"faults"`
}

// add makes it the verdict on one more game.
func (v *verdict) add(other verdict) {
	v.OK = v.OK && other.OK
	v.Faults = append(v.Faults, other.Faults...)
}

// judge prints the faults on stderr, and says whether they let the command pass.
func judge(cmd *cobra.Command, faults *diag.List) verdict {
	faults.Print(cmd.ErrOrStderr())
	return verdict{faults.Errors() == 0, faults.Reports()}
}

func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print the result as JSON")
}

func printJSON[T any](cmd *cobra.Command, result T) error {
	if err := output.EncodeJSON(cmd.OutOrStdout(), result); err != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), "error: cannot write the result:", err)
		return errFailed
	}
	return nil
}

// endWithJSON is failedUnless for a command that was given --json.
func endWithJSON[T any](cmd *cobra.Command, result T, ok bool) error {
	return failedUnless(printJSON(cmd, result) == nil && ok)
}

func plural(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// oneGame resolves an optional GAME argument for a command that takes one game.
func oneGame(args []string) (game.Source, error) {
	sources, err := game.Find(args)
	if err != nil {
		return game.Source{}, err
	}
	if len(sources) != 1 {
		return game.Source{}, diag.Usage.Errorf(diag.Pos{}, "say which game").WithHint("give its folder, or " + diag.Suggest("", game.Bundled()))
	}
	return sources[0], nil
}

// completeGames offers the bundled games, and the shell falls back on folders.
func completeGames(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return game.Bundled(), cobra.ShellCompDirectiveDefault
}

// completeComponents offers the components of the game on the command line, and some other names.
func completeComponents(others ...string) cobra.CompletionFunc {
	return completeIDs((*game.Game).ComponentIDs, others)
}

// completePDFs offers its further books too.
func completePDFs(others ...string) cobra.CompletionFunc {
	return completeIDs(func(g *game.Game) []string { return append(g.ComponentIDs(), g.BookIDs()...) }, others)
}

func completeIDs(list func(*game.Game) []string, others []string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		var ids []string
		if source, err := oneGame(args); err == nil {
			if g, _ := game.Load(cmd.Context(), source, game.Options{}); g != nil { // its faults are for the command to report
				ids = list(g)
			}
		}
		return append(ids, others...), cobra.ShellCompDirectiveNoFileComp
	}
}
