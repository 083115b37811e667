package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

var faces = []string{"LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf", "LiberationSans-Italic.ttf", "LiberationSans-BoldItalic.ttf"}

// contest is one job for both tools, with the most that ours may cost.
type contest struct {
	name   string
	cards  int
	ours   string // the command, to which the game's folder is added
	theirs string // the arguments of typst compile, in which ROOT is the game's folder
	target string
	holds  func(ours, theirs cost) bool
}

const (
	ourDeck   = "build --only cards --paper a4"
	theirDeck = "--no-pdf-tags --input dir= ROOT/deck.typ deck.pdf"
)

var contests = []contest{
	{"108 cards", 108, ourDeck, theirDeck, "no more of any", within(1, 1)},
	{"1,080 cards", 1080, ourDeck, theirDeck, "half the CPU", within(0.5, 1)},
	{"10,800 cards", 10800, ourDeck, theirDeck, "half the CPU, a quarter of the memory", within(0.5, 0.25)},
	{"tagged rulebook", 108, "build --only rulebook --paper a4", "ROOT/rulebook.typ rulebook.pdf", "half the CPU", within(0.5, 1)},
	{"108 PNGs", 108, "export --to png --dpi 300", "--ppi 300 --input dir= --input mode=png ROOT/deck.typ {0p}.png", "two thirds of the CPU, 150 MB",
		func(ours, theirs cost) bool { return ours.seconds <= theirs.seconds*2/3 && ours.memory <= 150*megabyte }},
}

// within allows shares of Typst's CPU and memory, and a PDF as large as its own.
func within(cpu, memory float64) func(ours, theirs cost) bool {
	return func(ours, theirs cost) bool {
		return ours.seconds <= cpu*theirs.seconds && ours.memory <= memory*theirs.memory && ours.output <= theirs.output
	}
}

func (b *bench) againstTypst() error {
	version, err := b.output(b.typst, "--version")
	if err != nil {
		return err
	}
	heading("Against "+strings.TrimSpace(version)+", with our share of its cost in brackets", "job", "tool", "CPU", "peak memory", "output", "target")
	for _, c := range contests {
		if err := b.contest(c); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) contest(c contest) error {
	builtin, err := b.game(c.cards)
	if err != nil {
		return err
	}
	shared, err := b.gameForBoth(c.cards)
	if err != nil {
		return err
	}
	typst := job{b.typst, "compile", "--root", shared, "--ignore-system-fonts", "--font-path", filepath.Join(shared, "fonts")}
	for arg := range strings.FieldsSeq(c.theirs) {
		typst = append(typst, strings.Replace(arg, "ROOT", shared, 1))
	}
	costs, err := b.measure(c.name, b.runs, typst, b.command(c.ours, shared), b.command(c.ours, builtin))
	if err != nil {
		return err
	}
	theirs := costs[0]
	row(c.name, "Typst", theirs.cpu(), size(theirs.memory), size(theirs.output), c.target)
	for i, tool := range []string{"Playproof", "with its own font"} {
		ours := costs[1+i]
		row("", tool, ours.cpu()+share(ours.seconds, theirs.seconds), size(ours.memory)+share(ours.memory, theirs.memory),
			size(ours.output)+share(ours.output, theirs.output), b.verdict(c.holds(ours, theirs)))
	}
	return nil
}

func share(ours, theirs float64) string {
	if theirs == 0 {
		return ""
	}
	return fmt.Sprintf(" (%.2f)", ours/theirs)
}

// gameForBoth is the game in Liberation Sans, with Typst's sources beside ours.
func (b *bench) gameForBoth(cards int) (string, error) {
	dir, err := b.game(cards)
	if err != nil {
		return "", err
	}
	book, err := b.output(b.python, b.source("md2typ.py"), filepath.Join(dir, "rules.md"))
	if err != nil {
		return "", err
	}
	copies := map[string]string{"deck.typ": b.source("deck.typ")}
	for _, face := range faces {
		copies["fonts/"+face] = filepath.Join(b.fonts, face)
	}
	additions := map[string]string{"rulebook.typ": book, "game.yaml": "theme: {font: Liberation Sans}\n"}
	for name, from := range copies {
		content, err := os.ReadFile(from)
		if err != nil {
			return "", err
		}
		additions[name] = string(content)
	}
	return dir, appendTo(dir, additions)
}
