package main

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"playproof/internal/app/export"
	"playproof/internal/load/game"
)

// sheetFlags adds the flags of build that an export of its sheets needs. The function that it returns reads them all.
func sheetFlags(cmd *cobra.Command, o *export.Order) func() (game.Flags, error) {
	general := map[string]bool{}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { general[flag.Name] = true })
	cmd.Flags().StringVar(&o.Since, "since", "", "also the cuts of reprint.pdf, as build writes it with this")
	settings := printFlags(cmd, append(export.SheetKeys(), "ink", "mark")...)
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if !general[flag.Name] {
			flag.Usage = "for cut: " + flag.Usage
		}
	})
	return func() (game.Flags, error) {
		if err := checkSince(o.Only, o.Since); err != nil {
			return game.Flags{}, err
		}
		return withPrinter(settings())
	}
}
