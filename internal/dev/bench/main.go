// Bench measures Playproof: against Typst, as its input grows, and against its budgets.
// Run it in a clone with `go run ./internal/dev/bench`. docs/performance.md has the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// bench is one run of the command.
type bench struct {
	root, temp               string // the clone, and where the workloads go
	playproof, typst, python string // programs
	fonts                    string // the folder with Liberation Sans
	runs                     int
	missed                   int // targets
}

var tables = []struct {
	name    string
	measure func(*bench) error
}{
	{"typst", (*bench).againstTypst},
	{"paintings", (*bench).paintings},
	{"growth", (*bench).growth},
	{"budgets", (*bench).budgets},
	{"compact", (*bench).compact},
	{"live", (*bench).live},
	{"bots", (*bench).bots},
	{"scripts", (*bench).scripts},
}

func main() {
	_ = os.Setenv("PLAYPROOF_CONFIG", os.DevNull) // no printer of the user's; it fails only for a bad name
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run() error {
	var b bench
	var names []string
	for _, table := range tables {
		names = append(names, table.name)
	}
	flag.StringVar(&b.typst, "typst", "typst", "the Typst `program`")
	flag.StringVar(&b.fonts, "fonts", "/usr/share/fonts/truetype/liberation", "the `folder` with LiberationSans-*.ttf")
	flag.IntVar(&b.runs, "runs", 5, "how many `times` each job runs")
	flag.StringVar(&b.temp, "keep", "", "leave the workloads and the output in this new `folder`")
	only := flag.String("only", strings.Join(names, ","), "the `tables` to measure")
	flag.Parse()
	wanted := strings.Split(*only, ",")
	if b.runs < 1 || flag.NArg() > 0 || slices.ContainsFunc(wanted, func(name string) bool { return !slices.Contains(names, name) }) {
		flag.Usage()
		os.Exit(2)
	}
	painting := slices.Contains(wanted, "paintings")
	if err := b.findTools(painting || slices.Contains(wanted, "typst")); err != nil {
		return err
	}
	if painting || slices.Contains(wanted, "live") {
		if err := b.findPillow(); err != nil {
			return err
		}
	}
	remove, err := b.makeTemp()
	if err != nil {
		return err
	}
	defer remove()
	b.playproof = filepath.Join(b.temp, "playproof.exe") // Windows needs the ending, and the others allow it
	if _, err := b.output("go", "build", "-o", b.playproof, "./cmd/playproof"); err != nil {
		return err
	}
	fmt.Printf("%s on %s/%s with %d cores; medians of %d runs\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), b.runs)
	for _, table := range tables {
		if slices.Contains(wanted, table.name) {
			if err := table.measure(&b); err != nil {
				return err
			}
		}
	}
	if b.missed > 0 {
		return fmt.Errorf("targets missed: %d", b.missed)
	}
	fmt.Println("\nEvery target holds.")
	return nil
}

func (b *bench) findTools(withTypst bool) (err error) {
	module, err := b.output("go", "env", "GOMOD")
	b.root = filepath.Dir(strings.TrimSpace(module))
	if _, missing := os.Stat(b.source("gen.py")); err != nil || missing != nil {
		return errors.New("run this in a clone of Playproof, with go on the PATH")
	}
	b.python, err = exec.LookPath("python3")
	if err != nil {
		return errors.New("python3 makes the workloads, and is not on the PATH: install Python 3")
	}
	if !withTypst {
		return nil
	}
	const skip = "; or leave the comparison out with -only growth,budgets,compact,bots"
	typst, err := exec.LookPath(b.typst)
	if err != nil {
		return fmt.Errorf("cannot find %s: put Typst 0.15.1 on the PATH or name it with -typst%s", b.typst, skip)
	}
	for _, face := range faces {
		if _, err := os.Stat(filepath.Join(b.fonts, face)); err != nil {
			return fmt.Errorf("%s has no %s: install Debian's fonts-liberation or name its folder with -fonts%s", b.fonts, face, skip)
		}
	}
	b.fonts, err = filepath.Abs(b.fonts)
	if err != nil {
		return err
	}
	b.typst, err = filepath.Abs(typst)
	return err
}

func (b *bench) makeTemp() (remove func(), err error) {
	if b.temp == "" {
		b.temp, err = os.MkdirTemp("", "playproof-bench-")
		return func() { os.RemoveAll(b.temp) }, err
	}
	b.temp, err = filepath.Abs(b.temp)
	if err != nil {
		return nil, err
	}
	return func() {}, os.Mkdir(b.temp, 0o777)
}

// source is the path of one of this command's own files.
func (b *bench) source(name string) string {
	return filepath.Join(b.root, "internal", "dev", "bench", name)
}

// output runs a program in the clone, untimed.
func (b *bench) output(program string, args ...string) (string, error) {
	var stderr strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Dir = b.root
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", cmd, err, out, &stderr)
	}
	return string(out), nil
}

// verdict counts a target that is missed.
func (b *bench) verdict(holds bool) string {
	if holds {
		return "holds"
	}
	b.missed++
	return "MISSED"
}

// heading starts a Markdown table.
func heading(title string, columns ...string) {
	fmt.Printf("\n%s\n\n", title)
	row(columns...)
	row(slices.Repeat([]string{"---"}, len(columns))...)
}

func row(cells ...string) { fmt.Printf("| %s |\n", strings.Join(cells, " | ")) }
