package main

import (
	"os"
	"path/filepath"
	"strconv"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
)

// wasClicked reports whether a file manager started the program: Windows's Explorer, or one that is built on GLib.
// The Finder starts it in a terminal, as if it had been typed there.
func wasClicked() bool {
	cobra.MousetrapHelpText = "" // or cobra would tell the user to open a terminal, and exit
	return mousetrap.StartedByExplorer() || os.Getenv("GIO_LAUNCHED_DESKTOP_FILE_PID") == strconv.Itoa(os.Getpid())
}

// clickedArgs opens the editor: on a folder that was dropped on the program, or else on the user's own games.
// A shortcut that names a command keeps it.
func clickedArgs(args []string) []string {
	if len(args) == 1 && filepath.IsAbs(args[0]) {
		return []string{"edit", args[0]}
	}
	if len(args) > 0 {
		return args
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return []string{"edit"}
	}
	games := filepath.Join(home, "Playproof")
	_ = os.MkdirAll(games, 0o777) // if it cannot be made, making a game in it says why
	return []string{"edit", games}
}
