package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/app/export"
)

// shopFlags adds the flags of export --to press. Its result reads them, given the bleed.
func shopFlags(cmd *cobra.Command) func(bleed float64) (export.Shop, error) {
	presets := export.DriveThruCards.Choices()[1:]
	profile := cmd.Flags().String("profile", "", "for press: the shop's CMYK profile, an .icc file (default FOGRA39, coated paper)")
	limit := cmd.Flags().String("ink-limit", "", "for press: the most ink on one spot, in percent (default 300, or the preset's)")
	preset := cmd.Flags().String("preset", "", "for press: the pages and the order of a shop: "+strings.Join(presets, ", "))
	completeFlag(cmd, "preset", presets...)
	cobra.CheckErr(cmd.MarkFlagFilename("profile", "icc", "icm"))
	return func(bleed float64) (shop export.Shop, err error) {
		shop.Profile = *profile
		if *preset != "" {
			if err := shop.Preset.UnmarshalText([]byte(*preset)); err != nil {
				return shop, err
			}
		}
		if *limit != "" {
			shop.InkLimit, err = strconv.Atoi(strings.TrimRight(*limit, "% "))
			if err != nil || shop.InkLimit < 100 || shop.InkLimit > 400 {
				return shop, fmt.Errorf("--ink-limit is a whole percentage from 100 to 400, such as 240, not %q", *limit)
			}
		}
		if cmd.Flags().Changed("bleed") {
			shop.Bleed = &bleed
		}
		return shop, checkPreset(shop)
	}
}

func checkPreset(shop export.Shop) error {
	switch {
	case shop.Preset != export.DriveThruCards:
		return nil
	case shop.Profile == "":
		return errors.New("DriveThruCards prints by the profile U.S. Web Coated (SWOP) v2, which is Adobe's and does not come with Playproof; " +
			"get USWebCoatedSWOP.icc from Adobe's ICC profiles, and give it as --profile")
	case shop.Bleed != nil:
		return errors.New("--bleed cannot be set for DriveThruCards, which asks for 1/8 in")
	}
	return nil
}
