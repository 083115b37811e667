package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"

	"github.com/cli/browser"
	"github.com/spf13/cobra"

	"playproof/internal/app/edit"
	"playproof/internal/app/live"
	"playproof/internal/diag"
	"playproof/internal/load/game"
)

func init() { commands = append(commands, editCommand) }

func editCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "edit [GAME]",
		Short: "Edit, translate and print a game in the browser",
		Long: `Opens the editor in your browser. Each edit is saved to the game's own files at once, and other programs
may change them meanwhile. Only this computer can reach it, and only by the address that it prints. Ctrl-C stops it.

With no game here, a new folder's name or a bundled game's id, it opens at the page that starts a game.`,
		Example: `  playproof edit
  playproof edit mygame`,
		Args: cobra.MaximumNArgs(1), ValidArgsFunction: completeGames,
	}
	port := portFlag(cmd, 7530)
	open := cmd.Flags().Bool("open", true, "open the browser; with --open=false, only print the address")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		order, err := editOrder(args)
		if err := errors.Join(err, checkPort(*port)); err != nil {
			return err
		}
		listener, err := live.Listen(*port)
		if err != nil && !cmd.Flags().Changed("port") {
			listener, err = live.Listen(0) // another editor has the usual one
		}
		if err == nil {
			err = runEditor(cmd, order, listener, *open)
		}
		var faults diag.List
		faults.AddError(diag.Pos{}, err)
		return failedUnless(judge(cmd, &faults).OK)
	}
	return cmd
}

// editOrder finds the game to open, or else where and from what to start one.
func editOrder(args []string) (edit.Order, error) {
	order := edit.Order{Home: ".", Sink: disk}
	name := "."
	if len(args) > 0 {
		name = args[0]
	}
	source, err := game.FindOne(name)
	_, absent := os.Stat(name)
	switch {
	case err == nil && source.Dir() == "":
		order.From = source.ID
	case err == nil && source.Folder().Has(game.SpecFile):
		order.Game = source
		order.Home = filepath.Join(source.Dir(), "..")
	case err == nil:
		order.Home = source.Dir()
	case errors.Is(absent, fs.ErrNotExist):
		order.Home = filepath.Dir(filepath.Clean(name))
		order.Name = filepath.Base(name)
	default:
		return order, err
	}
	return order, nil
}

func runEditor(cmd *cobra.Command, order edit.Order, listener net.Listener, open bool) error {
	editor := edit.New(order)
	address := editor.Address(listener)
	fmt.Fprintln(cmd.OutOrStdout(), address)
	fmt.Fprintln(cmd.ErrOrStderr(), "The editor is at this address. Keep this window open while you work; Ctrl-C stops it.")
	if open {
		go openBrowser(cmd.ErrOrStderr(), address) // which may last as long as the browser does
	}
	return editor.Run(cmd.Context(), listener)
}

func openBrowser(w io.Writer, address string) {
	browser.Stdout = io.Discard
	browser.Stderr = io.Discard
	if err := browser.OpenURL(address); err != nil {
		fmt.Fprintln(w, "No browser could be started, so copy the address into one.")
	}
}
