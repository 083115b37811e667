package main

import (
	"encoding/hex"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"playproof/content"
	"playproof/internal/app/printer"
	"playproof/templates"
)

func TestMain(m *testing.M) {
	// No test may read or change the settings of whoever runs it. Scripts, which set WORK, name a folder of their own.
	if os.Getenv("WORK") == "" {
		_ = os.Setenv(printer.FolderVariable, os.DevNull) // it fails only for a bad name
	}
	testscript.Main(m, map[string]func(){"playproof": main})
}

// TestScripts runs the commands as users do. Besides testscript's own, scripts can say:
//
//	needs PROGRAM|/FILE...   skips without them, or fails in CI
//	status N ARGS...         runs playproof, which must exit with N
//	replace FILE OLD NEW     edits a file; OLD must be in it, and \n is a new line
//	pixels FILE W H          checks a PNG's size
//	pixel FILE X Y RRGGBBAA  checks a PNG's colour at a point, given in percent
//	bundled ID DIR           copies a bundled game
//	serve-sheets             starts a server on loopback, at $SERVER
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/script", UpdateScripts: os.Getenv("UPDATE") != "", Cmds: scriptCommands,
		Setup: func(env *testscript.Env) error {
			env.Values["t"] = env.T()
			env.Setenv(printer.FolderVariable, filepath.Join(env.WorkDir, ".settings"))
			return nil
		}})
}

var scriptCommands = map[string]func(ts *testscript.TestScript, neg bool, args []string){
	"serve-sheets": serveSheets,
	"needs": func(ts *testscript.TestScript, _ bool, args []string) {
		for _, name := range args {
			_, noProgram := exec.LookPath(name)
			if _, noFile := os.Stat(name); noProgram == nil || noFile == nil {
				continue
			}
			if os.Getenv("CI") != "" {
				ts.Fatalf("%s is not installed, and CI may not skip", name)
			}
			ts.Value("t").(testscript.T).Skip(name + " is not installed")
		}
	},
	"status": func(ts *testscript.TestScript, _ bool, args []string) {
		status := 0
		if exit, ok := ts.Exec("playproof", args[1:]...).(*exec.ExitError); ok { //nolint:errorlint // Exec does not wrap it
			status = exit.ExitCode()
		}
		if strconv.Itoa(status) != args[0] {
			ts.Fatalf("exit status %d, want %s", status, args[0])
		}
	},
	"replace": func(ts *testscript.TestScript, _ bool, args []string) {
		lines := strings.NewReplacer(`\n`, "\n")
		content, old := ts.ReadFile(args[0]), lines.Replace(args[1])
		if !strings.Contains(content, old) {
			ts.Fatalf("%s does not hold %q", args[0], old)
		}
		ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(content, old, lines.Replace(args[2]), 1)), 0o666))
	},
	// profile FILE writes the built-in profile, as one that a shop might give.
	"profile": func(ts *testscript.TestScript, _ bool, args []string) {
		profile, err := templates.Profiles.ReadFile("profiles/FOGRA39L_coated.icc")
		ts.Check(err)
		ts.Check(os.WriteFile(ts.MkAbs(args[0]), profile, 0o644))
	},
	"pixels": func(ts *testscript.TestScript, _ bool, args []string) {
		img, err := png.Decode(strings.NewReader(ts.ReadFile(args[0])))
		ts.Check(err)
		if size := img.Bounds().Size(); strconv.Itoa(size.X) != args[1] || strconv.Itoa(size.Y) != args[2] {
			ts.Fatalf("%s has %v pixels", args[0], size)
		}
	},
	"pixel": func(ts *testscript.TestScript, _ bool, args []string) {
		img, err := png.Decode(strings.NewReader(ts.ReadFile(args[0])))
		ts.Check(err)
		x, _ := strconv.Atoi(args[1])
		y, _ := strconv.Atoi(args[2])
		size := img.Bounds().Size()
		c := color.NRGBAModel.Convert(img.At(size.X*x/100, size.Y*y/100)).(color.NRGBA)
		if got := hex.EncodeToString([]byte{c.R, c.G, c.B, c.A}); got != args[3] {
			ts.Fatalf("%s has %s there", args[0], got)
		}
	},
	"bundled": func(ts *testscript.TestScript, _ bool, args []string) {
		files, err := fs.Sub(content.Games, args[0])
		ts.Check(err)
		ts.Check(os.CopyFS(ts.MkAbs(args[1]), files))
	},
}
