package main

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/app/export"
	"playproof/internal/load/template"
	"playproof/render/layout"
)

func init() { commands = append(commands, exportCommand) }

func exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export [GAME] --to " + strings.Join(export.TargetNames(), "|"),
		Short: "Write files for screens, virtual tables, print services and machines",
		Long:  exportHelp(),
		Example: `  playproof export mygame --to png --dpi 150 --out pictures
  playproof export infection --to tts --base-url https://example.org/infection
  playproof export mygame --to tgc --only cards
  playproof export mygame --to press --profile shop.icc --ink-limit 240`,
		Args: cobra.MaximumNArgs(1), ValidArgsFunction: completeGames,
	}
	var o export.Order
	to := cmd.Flags().String("to", "", "one of "+strings.Join(export.TargetNames(), ", "))
	bleed := cmd.Flags().String("bleed", "0", "for png and press: how much to show beyond the cut, such as 3mm, which press has by default; for cut: as for build")
	cmd.Flags().StringVar(&o.Out, "out", "", "the folder to write to (default out/GAME/LANGUAGE-TARGET)")
	cmd.Flags().StringVar(&o.Language, "lang", "", "the language; by default the one that the game is written in. For html, several, and by default all")
	cmd.Flags().StringVar(&o.Only, "only", "", "export this component only")
	cmd.Flags().Float64Var(&o.DPI, "dpi", 300, "for png, the resolution; for tts, the highest")
	cmd.Flags().StringVar(&o.BaseURL, "base-url", "", "for tts: the address at which the folder will be hosted")
	shop := shopFlags(cmd)
	cmd.Flags().BoolVar(&o.Strict, "strict", false, "fail on warnings too")
	completeFlag(cmd, "to", export.TargetNames()...)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("only", completeComponents()))
	cobra.CheckErr(cmd.MarkFlagRequired("to"))
	settings, asJSON := printFlags(cmd, "ink", "mark"), jsonFlag(cmd)
	sheetSettings := sheetFlags(cmd, &o)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		source, err := oneGame(args)
		if err != nil {
			return err
		}
		o.Flags, err = settings()
		if err != nil {
			return err
		}
		o.To, err = export.TargetNamed(*to)
		if err != nil {
			return err
		}
		if o.To.OfBuild {
			o.Flags, err = sheetSettings()
			if err != nil {
				return err
			}
		}
		if err := (*template.Length)(&o.Bleed).UnmarshalText([]byte(*bleed)); err != nil {
			return err
		}
		if o.Bleed == 0 { // in any unit, this is the default
			cobra.CheckErr(cmd.Flags().Lookup("bleed").Value.Set("0"))
		}
		if err := cmp.Or(checkTargetTakes(cmd, o.To), checkExportValues(o)); err != nil {
			return err
		}
		o.Shop, err = shop(o.Bleed)
		if err != nil {
			return err
		}
		progress := newProgress(cmd)
		o.Progress = progress.show
		exported, err := export.Game(cmd.Context(), source, disk, o)
		progress.clear()
		if err != nil {
			return err
		}
		index, dir := exported.Index, exported.Dir
		result := struct {
			verdict
			Out string `json:"out,omitempty"`
			*export.Index
		}{judge(cmd, exported.Faults), dir, index}
		result.OK = index != nil
		if *asJSON {
			return endWithJSON(cmd, result, result.OK)
		}
		if result.OK {
			fmt.Fprintf(cmd.OutOrStdout(), "%s: %s in %s\n", index.Game, plural(len(index.Files), "file"), dir)
			for _, note := range index.Remarks {
				fmt.Fprintf(cmd.OutOrStdout(), "  %s\n", note)
			}
		}
		return failedUnless(result.OK)
	}
	return cmd
}

func exportHelp() string {
	help := "Checks a game, then writes it for one target.\n\n"
	for _, target := range export.Targets() {
		help += fmt.Sprintf("  %-6s %s\n", target.Name, target.Summary)
	}
	return help + "\nThese follow published formats, and were not tried on the services."
}

// checkTargetTakes refuses a flag that only other targets take, unless it has its default value.
func checkTargetTakes(cmd *cobra.Command, to export.Target) error {
	for _, name := range to.Refuses {
		if cmd.Flags().Changed(name) {
			return fmt.Errorf("--%s is not for --to %s", name, to.Name)
		}
	}
	for _, other := range export.Targets() {
		for _, name := range other.Flags {
			flag := cmd.Flags().Lookup(name)
			if flag.Value.String() != flag.DefValue && !slices.Contains(to.Flags, name) {
				return fmt.Errorf("--%s is for --to %s, not %s", name, strings.Join(targetsTaking(name), " or "), to.Name)
			}
		}
	}
	return nil
}

func targetsTaking(flag string) (names []string) {
	for _, target := range export.Targets() {
		if slices.Contains(target.Flags, flag) {
			names = append(names, target.Name)
		}
	}
	return names
}

func checkExportValues(o export.Order) error {
	address, err := url.Parse(o.BaseURL)
	isFolder := err == nil && address.Scheme != "" && address.RawQuery == "" && address.Fragment == ""
	switch {
	case !(o.DPI >= 10 && o.DPI <= 2400):
		return errors.New("--dpi must be from 10 to 2400")
	case o.Bleed > layout.Bleed+0.01:
		return errors.New("--bleed can be at most 5 mm, since backgrounds reach no further")
	case o.BaseURL != "" && !isFolder:
		return errors.New("--base-url must be the address of a folder, such as https://example.org/mygame")
	}
	return nil
}
