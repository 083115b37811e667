package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/app/printer"
	"playproof/internal/diag"
	"playproof/internal/load/game"
)

func init() { commands = append(commands, printerCommand) }

func printerCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "printer",
		Short: "Keep your printer's back offset for all games, or show it",
		Long: `Keeps the back offset and angle that you read from calibration.pdf. Every build then uses them, and
says so, unless a flag or the game gives its own. With no flag, it shows what is kept, and the stocks
that you have described. The variable ` + printer.FolderVariable + ` names another folder to keep them in.`,
		Example: `  playproof build mygame --only calibration
  playproof printer --back-offset 1.5,-1 --back-angle 0.2
  playproof printer --forget`,
		Args: cobra.NoArgs,
	}
	settings, asJSON := printFlags(cmd, "back_offset", "back_angle"), jsonFlag(cmd)
	forget := cmd.Flags().Bool("forget", false, "forget what is kept")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		flags, err := settings()
		if err != nil {
			return err
		}
		var faults diag.List
		drift, err := keepDrift(cmd, flags, *forget)
		faults.AddError(diag.Pos{}, err)
		stocks, err := printer.Stocks()
		faults.AddError(diag.Pos{}, err)
		result := struct {
			verdict
			Folder string `json:"folder"`
			printer.Kept
			Stocks []string `json:"stocks,omitempty"`
		}{judge(cmd, &faults), printer.Folder(), printer.KeptOf(drift), slices.Sorted(maps.Keys(stocks))}
		if *asJSON {
			return endWithJSON(cmd, result, result.OK)
		}
		if result.OK {
			fmt.Fprint(cmd.OutOrStdout(), describePrinter(drift, result.Stocks))
		}
		return failedUnless(result.OK)
	}
	return cmd
}

// keepDrift changes what the flags say, and gives what is kept then.
func keepDrift(cmd *cobra.Command, flags game.Flags, forget bool) (game.Drift, error) {
	var before game.Drift
	if !forget {
		var err error
		before, err = printer.Drift()
		if err != nil {
			return before, err
		}
	}
	drift := flags.Drift(before)
	if drift == before && !forget {
		return drift, nil
	}
	return drift, printer.Keep(cmd.Context(), disk, drift)
}

func describePrinter(drift game.Drift, stocks []string) string {
	kept := "no back offset is kept"
	if drift != (game.Drift{}) {
		kept = fmt.Sprintf("a back %s are kept in %s", drift, printer.Folder())
	}
	described := "none"
	if len(stocks) > 0 {
		described = strings.Join(stocks, ", ")
	}
	return fmt.Sprintf("%s\nstocks in %s: %s\n", kept, printer.StocksFile(), described)
}

// withPrinter adds the user's printer to flags that could be read.
func withPrinter(flags game.Flags, err error) (game.Flags, error) {
	if err != nil {
		return flags, err
	}
	return printer.Add(flags)
}
