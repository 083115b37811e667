package main

import (
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/source/data"
)

// printFlags adds a flag for each key under print: in game.yaml, or for those named, so that the two
// cannot drift apart. The function that it returns gives the flags that were set.
func printFlags(cmd *cobra.Command, only ...string) func() (game.Flags, error) {
	keys := slices.DeleteFunc(slices.Clone(data.Keys(reflect.TypeFor[game.Print]())), func(key data.Key) bool {
		return len(only) > 0 && !slices.Contains(only, key.Name)
	})
	flagName := func(key data.Key) string { return strings.ReplaceAll(key.Name, "_", "-") }
	for _, key := range keys {
		name, t, usage := flagName(key), key.Field.Type, strings.TrimSuffix(strings.ToLower(key.Doc[:1])+key.Doc[1:], ".")
		if cmd.Flags().Lookup(name) != nil {
			continue // the command words it in its own way
		}
		switch t.Kind() {
		case reflect.Bool:
			cmd.Flags().Bool(name, false, usage)
		case reflect.Slice:
			cmd.Flags().StringSlice(name, nil, usage)
			t = t.Elem()
		default:
			cmd.Flags().String(name, "", usage)
		}
		if words, ok := reflect.Zero(t).Interface().(interface{ Choices() []string }); ok {
			completeFlag(cmd, name, words.Choices()...)
		}
	}
	return func() (game.Flags, error) {
		var settings data.Value
		for _, key := range keys {
			name := flagName(key)
			if !cmd.Flags().Changed(name) {
				continue
			}
			value := data.Value{Kind: data.Scalar, Text: cmd.Flags().Lookup(name).Value.String(), Pos: diag.Pos{File: "--" + name}}
			if items, notList := cmd.Flags().GetStringSlice(name); notList == nil {
				value = data.Value{Kind: data.List, Pos: value.Pos}
				for _, item := range items {
					value.Items = append(value.Items, data.Text{Text: strings.TrimSpace(item), Pos: value.Pos}.Value())
				}
			}
			settings = settings.With(key.Name, value)
		}
		return game.ReadFlags(settings)
	}
}

func completeFlag(cmd *cobra.Command, name string, choices ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}
