// Playproof checks a board or card game against its rules, then prints it as PDFs.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"playproof/internal/diag"
	"playproof/internal/output"
	"playproof/internal/parallel"
)

// version is set by the release script.
var version = "0.1.0"

// disk takes all that a command writes.
var disk = &output.Disk{}

// commands are added by each command's own file.
var commands []func() *cobra.Command

func main() {
	paceCollector()
	os.Exit(run())
}

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends it at once

	root := &cobra.Command{
		Use:   "playproof",
		Short: "Check a game against its rules, then print it",
		Long: `Playproof checks a game against its rules, then prints its boards, sheets, cards and rulebook as PDFs.

GAME is a folder with a game.yaml, or a bundled game's id. With none, a command takes this folder
if it is a game, else the games under ./content, else the bundled ones.`,
		Example: `  playproof edit
  playproof build fight-the-virus
  playproof init mygame --from cards.xlsx && playproof build mygame`,
		Version: version, SilenceErrors: true, SilenceUsage: true,
	}
	for _, command := range commands {
		root.AddCommand(command())
	}
	args := os.Args[1:]
	if wasClicked() {
		args = clickedArgs(args)
	}
	status := make(chan int, 1)
	go func() { status <- execute(ctx, root, args) }()
	select {
	case s := <-status:
		return s
	case <-ctx.Done():
	}
	// Stages end with their context, but one library call, such as decoding a large picture, cannot.
	const grace = 400 * time.Millisecond
	select {
	case s := <-status:
		return s
	case <-time.After(grace):
		disk.Shut()
		refuse(&cobra.Command{}, args, diag.Stopped.Errorf(diag.Pos{}, "stopped; no file is left half written"))
		return 1
	}
}

// refuse reports a command that came to no result.
func refuse(cmd *cobra.Command, args []string, err error) {
	var faults diag.List
	faults.Add(diag.Usage.Of(diag.Pos{}, err)...)
	v := judge(cmd, &faults)
	if slices.Contains(args, "--json") || slices.Contains(args, "--json=true") {
		_ = printJSON(cmd, v) // the status says that it failed either way
	}
}

// execute gives the exit status. A panic gets here after the deferred calls on its way have removed any drafts.
func execute(ctx context.Context, root *cobra.Command, args []string) (status int) {
	defer func() {
		if value := recover(); value != nil {
			refuse(root, args, diag.InternalError.Errorf(diag.Pos{}, "internal error: %v", parallel.Caught(value)).
				WithHint("this is a fault in Playproof "+version+"; please report it with the game's folder"))
			status = 1
		}
	}()
	out := &watched{Writer: root.OutOrStdout()}
	root.SetOut(out)
	root.SetArgs(args)
	command, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil && out.err != nil:
		fmt.Fprintln(root.ErrOrStderr(), "error: cannot write the result:", out.err)
		return 1
	case err == nil:
		return 0
	case errors.Is(err, errFailed):
		return 1
	}
	refuse(root, args, err)
	fmt.Fprintf(root.ErrOrStderr(), "Run '%s --help' for how to use it.\n", command.CommandPath())
	return 2
}

// watched remembers a failed write, so that a result which was lost is never a success.
type watched struct {
	io.Writer
	err error
}

func (w *watched) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	w.err = cmp.Or(w.err, err)
	return n, err
}
