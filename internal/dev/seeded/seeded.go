// Package seeded, once a test imports it, has that package's property tests draw the same cases on every run.
// -rapid.seed=0 draws new ones.
package seeded

import (
	"flag"

	_ "pgregory.net/rapid" // which declares the flag
)

func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}
