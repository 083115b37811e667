package main

import (
	"cmp"
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// growth compares full builds of an input and of ten times as much.
func (b *bench) growth() error {
	const times, most = 10, 12
	heading(fmt.Sprintf("Full builds of %d times the input, in at most %d times the CPU", times, most), "input", "CPU", "ten times as much", "ratio", "target")
	for _, g := range []struct {
		name string
		n    int
		make func(int) (string, error)
	}{
		{"1,080 cards", 1080, b.game},
		{"the rulebook five times over", 5, b.longBook},
		{"1,000 board fields", 1000, b.board},
	} {
		var jobs []job
		for _, n := range []int{g.n, times * g.n} {
			dir, err := g.make(n)
			if err != nil {
				return err
			}
			jobs = append(jobs, b.command("build", dir))
		}
		costs, err := b.measure("growth of "+g.name, b.runs, jobs...)
		if err != nil {
			return err
		}
		ratio := costs[1].seconds / costs[0].seconds
		row(g.name, costs[0].cpu(), costs[1].cpu(), fmt.Sprintf("%.1f", ratio), b.verdict(ratio <= most))
	}
	return nil
}

func (b *bench) budgets() error {
	const unlimited, longJob = math.MaxFloat64, 60
	deck, err := b.game(1080)
	if err != nil {
		return err
	}
	album, err := b.photographs(300)
	if err != nil {
		return err
	}
	heading("Budgets", "job", "CPU", "peak memory", "output", "budget", "target")
	for _, budget := range []struct {
		name               string
		job                job
		seconds, megabytes float64
	}{
		{"build 1,080 cards and the rulebook", b.command("build", deck), 0.7, 150},
		{"build 300 cards with a JPEG each", b.command(ourDeck, album), 2, 150},
		{"build The Disease Detectives", b.command("build disease-detectives"), 2, 200},
		{"export The Disease Detectives for a press", b.command("export disease-detectives --to press --ink-limit 240"), 10, 500},
		{"build all games in all languages", b.command("build --lang all"), 10, unlimited},
		{"solve corona.yaml", b.command("solve", filepath.Join(b.root, "engine", "virus", "testdata", "corona.yaml")), 0.2, unlimited},
		{"solve Epidemic Express", b.command("analyze epidemic-express"), 5, 300},
		{"make 100 hard sheets", b.command("sheets fight-the-virus --count 100 --seed 1 --difficulty hard --out sheets"), longJob, unlimited},
	} {
		runs := b.runs
		limits := fmt.Sprintf("%g s", budget.seconds)
		if budget.seconds == longJob {
			runs = 1
		}
		if budget.megabytes != unlimited {
			limits += fmt.Sprintf(", %g MB", budget.megabytes)
		}
		costs, err := b.measure(budget.name, runs, budget.job)
		if err != nil {
			return err
		}
		c := costs[0]
		row(budget.name, c.cpu(), size(c.memory), size(c.output), limits, b.verdict(c.seconds <= budget.seconds && c.memory/megabyte <= budget.megabytes))
	}
	return nil
}

// compact compares builds with and without --compact.
func (b *bench) compact() error {
	const most = 1.25
	heading("What --compact adds to a build, at most a quarter", "game", "CPU", "with --compact", "ratio", "target")
	costs, err := b.measure("--compact", b.runs, b.command("build disease-detectives"), b.command("build disease-detectives --compact"))
	if err != nil {
		return err
	}
	ratio := costs[1].seconds / costs[0].seconds
	row("The Disease Detectives", costs[0].cpu(), costs[1].cpu(), fmt.Sprintf("%.2f", ratio), b.verdict(ratio <= most))
	return nil
}

// bots runs the engines' Go benchmarks on one core.
func (b *bench) bots() error {
	heading("Bot games in a second of CPU", "game", "benchmark", "games", "at least", "target")
	for _, bot := range []struct {
		game, folder, benchmark string
		least                   float64
	}{
		{"The Disease Detectives", "./engine/detectives", "BenchmarkFourPlayerGames", 2000},
		{"Infection", "./engine/infection", "BenchmarkFourPlayers", 2000},
		{"Fight the Virus", "./engine/virus/bot", "BenchmarkStandardGames", 200},
	} {
		games, err := b.gamesASecond(bot.folder, bot.benchmark)
		if err != nil {
			return err
		}
		row(bot.game, bot.folder+" "+bot.benchmark, fmt.Sprintf("%.0f", games), fmt.Sprint(bot.least), b.verdict(games >= bot.least))
	}
	return nil
}

// gamesASecond counts seconds of CPU. A Go benchmark goes by the clock, which a busy machine would spoil.
func (b *bench) gamesASecond(folder, benchmark string) (float64, error) {
	program := filepath.Join(b.temp, benchmark+".exe")
	if _, err := b.output("go", "test", "-c", "-o", program, folder); err != nil {
		return 0, err
	}
	cmd := exec.Command(program, "-test.run", "^$", "-test.cpu", "1", "-test.benchtime", "3s", "-test.bench", "^"+benchmark+"$")
	cmd.Dir = filepath.Join(b.root, folder)
	start := time.Now()
	out, failure := cmd.CombinedOutput()
	elapsed := time.Since(start)
	before, _, _ := strings.Cut(string(out), " games/s")
	games, err := strconv.ParseFloat(before[strings.LastIndexAny(before, " \t")+1:], 64)
	if failure != nil || err != nil {
		return 0, fmt.Errorf("%s reported no games/s: %w\n%s", benchmark, cmp.Or(failure, err), out)
	}
	return games * elapsed.Seconds() / cpuSeconds(cmd.ProcessState), nil
}
