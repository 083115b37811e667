package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/app/build"
	"playproof/internal/diag"
	"playproof/internal/load/catalogue"
	"playproof/internal/load/game"
)

func init() { commands = append(commands, buildCommand, checkCommand) }

func buildCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "build [GAME...]",
		Short: "Check games, then write their PDFs",
		Long: `Checks each game, then writes its PDFs to OUT/GAME/LANGUAGE-PAPER/. A game with a fault is not
written at all, and its earlier output stays whole. Each flag for printing has a default under
print: in game.yaml. Lengths are in millimetres unless they say in or pt.`,
		Example: `  playproof build
  playproof build mygame --paper a4 --ink low
  playproof build mygame --only cards --duplex short --back-offset 1.5,-1
  playproof build fight-the-virus --pieces sheets/standard=20 --only pieces
  playproof build mygame --since printed --mark v2
  playproof build mygame --compact --guides crosses`,
	}
	var o build.Order
	cmd.Flags().StringVar(&o.Out, "out", "out", "the folder to write to")
	var ownPDFs []string
	for _, pdf := range game.OwnPDFs() {
		ownPDFs = append(ownPDFs, pdf.Name())
	}
	only := cmd.Flags().String("only", "", "write this one PDF and touch nothing else: the id of a component or a book, or "+strings.Join(ownPDFs, ", "))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("only", completePDFs(ownPDFs...)))
	cmd.Flags().StringVar(&o.Since, "since", "", "also write reprint.pdf, with what has changed since this output folder or manifest.json")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		o.Only = game.PDFNamed(*only)
		return checkSince(*only, o.Since)
	}
	return building(cmd, &o, true)
}

// checkSince refuses --only and --since where they do not go together.
func checkSince(only, since string) error {
	pdf := game.PDFNamed(only)
	onlyReprint := pdf.Kind == game.ReprintPDF
	if onlyReprint && since == "" {
		return errors.New("--only reprint needs --since")
	}
	if since != "" && !pdf.All() && !onlyReprint {
		return fmt.Errorf("--since writes reprint.pdf, which --only %s leaves out; use --only reprint", only)
	}
	return nil
}

func checkCommand() *cobra.Command {
	return building(&cobra.Command{
		Use:   "check [GAME...]",
		Short: "Find all that build would find, and write nothing",
		Example: `  playproof check mygame
  playproof check --lang de,es --strict`,
	}, &build.Order{}, false)
}

// building adds what build and check have in common.
func building(cmd *cobra.Command, o *build.Order, writes bool) *cobra.Command {
	cmd.ValidArgsFunction = completeGames
	cmd.Flags().StringSliceVar(&o.Languages, "lang", nil, "the languages to print, all, or pseudo; by default the one that the game is written in")
	cmd.Flags().BoolVar(&o.Strict, "strict", false, "fail on warnings too")
	settings, asJSON := printFlags(cmd), jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		sources, err := game.Find(args)
		if err != nil {
			return err
		}
		if err := catalogue.CheckCodes(o.Languages); err != nil {
			return err
		}
		o.Flags, err = withPrinter(settings())
		if err != nil {
			return err
		}
		return buildAll(cmd, sources, *o, writes, *asJSON)
	}
	return cmd
}

func buildAll(cmd *cobra.Command, sources []game.Source, o build.Order, writes, asJSON bool) error {
	all := struct {
		verdict
		Games []*build.Result `json:"games"`
	}{verdict: verdict{true, []diag.Report{}}}
	progress := newProgress(cmd)
	o.Progress = func(what string, done, total int) {
		if total == 0 { // a stage begins, and the code of the last is done with
			releaseCode()
		}
		progress.show(what, done, total)
	}
	var unknown error
	for _, source := range sources {
		var result *build.Result
		if writes {
			result = build.Game(cmd.Context(), source, disk, o)
		} else {
			result = build.Check(cmd.Context(), source, o)
		}
		progress.clear()
		if result.Unknown != nil { // --only picks from the games that have it
			unknown = result.Unknown
			continue
		}
		all.add(verdict{result.OK, judge(cmd, result.Faults).Faults})
		all.Games = append(all.Games, result)
		if !asJSON {
			printBuilt(cmd.OutOrStdout(), result, writes)
		}
		if cmd.Context().Err() != nil {
			all.OK = false
			break
		}
	}
	if len(all.Games) == 0 {
		return unknown
	}
	if asJSON {
		return endWithJSON(cmd, all, all.OK)
	}
	return failedUnless(all.OK)
}

// summary is how a game fared, on one line.
func summary(r *build.Result, writes bool) string {
	warnings := plural(r.Faults.Warnings(), "warning")
	if !r.OK {
		line := fmt.Sprintf("failed with %s and %s", plural(r.Faults.Errors(), "error"), warnings)
		if writes {
			line += "; nothing was written"
		}
		return line
	}
	line := fmt.Sprintf("ok, %s in %s", plural(r.Pieces, "piece"), plural(r.Components, "component"))
	var with []string
	if r.Faults.Warnings() > 0 {
		with = append(with, warnings)
	}
	if r.Faults.Notes() > 0 {
		with = append(with, plural(r.Faults.Notes(), "note"))
	}
	if len(with) > 0 {
		line += ", with " + strings.Join(with, " and ")
	}
	if r.Accepted > 0 {
		line += fmt.Sprintf(" (%d accepted)", r.Accepted)
	}
	return line
}

func printBuilt(w io.Writer, r *build.Result, writes bool) {
	fmt.Fprintf(w, "%s: %s\n", r.Game, summary(r, writes))
	for _, file := range r.Files {
		if file.Pages > 0 {
			fmt.Fprintf(w, "  %s (%s)\n", file.Path, plural(file.Pages, "page"))
		} else {
			fmt.Fprintf(w, "  %s\n", file.Path)
		}
	}
	for _, remark := range r.Remarks {
		fmt.Fprintf(w, "  %s\n", remark)
	}
}
