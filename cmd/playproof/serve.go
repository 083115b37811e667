package main

import (
	"errors"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"playproof/internal/app/live"
	"playproof/internal/app/serve"
	"playproof/internal/diag"
	"playproof/internal/load/game"
)

func init() { commands = append(commands, serveCommand) }

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve [GAME]",
		Short: "Preview a game in the browser, live as you save",
		Long: `Prints an address to open in a browser. The page shows the game's pieces, rulebook and PDFs as they
would print, and follows each save. Only this computer can reach it. Ctrl-C stops it.`,
		Example: `  playproof serve mygame
  playproof serve --port 0`,
		Args: cobra.MaximumNArgs(1), ValidArgsFunction: completeGames,
	}
	port := portFlag(cmd, 7529)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := checkPort(*port); err != nil {
			return err
		}
		sources, err := game.Find(args)
		if err != nil {
			return err
		}
		listener, err := live.Listen(*port)
		if err == nil {
			fmt.Fprintln(cmd.OutOrStdout(), live.Address(listener))
			fmt.Fprintln(cmd.ErrOrStderr(), "Open this address in a browser. Ctrl-C stops the preview.")
			err = serve.Run(cmd.Context(), listener, sources)
		}
		var faults diag.List
		faults.AddError(diag.Pos{}, err)
		return failedUnless(judge(cmd, &faults).OK)
	}
	return cmd
}

func portFlag(cmd *cobra.Command, usual int) *int {
	return cmd.Flags().Int("port", usual, "the port to listen on; 0 picks a free one")
}

func checkPort(port int) error {
	if port < 0 || port > math.MaxUint16 {
		return errors.New("--port must be from 0 to 65535")
	}
	return nil
}
