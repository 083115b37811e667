package main

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var fence = regexp.MustCompile("(?ms)^```(\\w+) ?(\\w*)=?(\\S*)\\n(.*?)^```$")

func TestTutorial(t *testing.T) {
	follow(t, "terminal.md", "needs pdftotext\nexec pdftotext out/village/en-a4/pieces.pdf -\nstdout -count=1 Miller\nstdout '2 ?/ ?4'\n")
}

func TestScriptTutorial(t *testing.T) {
	follow(t, "script-tutorial.md", "needs pdftotext\nexec pdftotext out/hamlet/en-a4/reprint.pdf -\nstdout '4 × Miller'\n! stdout Chapel\n")
}

// follow tries a page of the manual, and then a last script. A fence marked file= or append= is saved,
// one marked mend= replaces the paragraph that starts like it, an sh fence is run,
// and each line of a text fence must be in what the last command said.
func follow(t *testing.T, tutorial, last string) {
	page, err := os.ReadFile("../../docs/" + tutorial)
	if err != nil {
		t.Fatal(err)
	}
	var script, files strings.Builder
	stream := "stdout"
	for i, m := range fence.FindAllStringSubmatch(string(page), -1) {
		language, verb, name, body := m[1], m[2], m[3], m[4]
		switch {
		case name != "":
			fmt.Fprintf(&files, "-- fence%d --\n%s", i, body)
			fmt.Fprintf(&script, "mkdir %s\n", path.Dir(name))
			fmt.Fprintf(&script, "%s fence%d %s\n", map[string]string{"file": "cp", "append": "append", "mend": "mend"}[verb], i, name)
		case language == "sh" && verb == "fails":
			stream = "stderr"
			script.WriteString("status 1 " + strings.TrimPrefix(body, "playproof "))
		case language == "sh":
			stream = "stdout"
			script.WriteString("exec " + body)
		case language == "text":
			for line := range strings.Lines(body) {
				fmt.Fprintf(&script, "%s '%s'\n", stream, strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(line)), "'", "''"))
			}
		default:
			t.Errorf("this fence is never tried:\n%s", m[0])
		}
	}
	script.WriteString(last)
	name := filepath.Join(t.TempDir(), "tutorial.txtar")
	if err := os.WriteFile(name, []byte(script.String()+files.String()), 0o644); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Files: []string{name},
		Setup: func(env *testscript.Env) error { env.Values["t"] = env.T(); return nil },
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": scriptCommands["status"], "needs": scriptCommands["needs"],
			"mend": func(ts *testscript.TestScript, _ bool, args []string) {
				mended := ts.ReadFile(args[0])
				firstLine, _, _ := strings.Cut(mended, "\n")
				paragraph := regexp.MustCompile(regexp.QuoteMeta(firstLine) + `\n(.+\n)*`)
				ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(paragraph.ReplaceAllLiteralString(ts.ReadFile(args[1]), mended)), 0o644))
			},
			"append": func(ts *testscript.TestScript, _ bool, args []string) {
				ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(ts.ReadFile(args[1])+ts.ReadFile(args[0])), 0o644))
			},
		},
	})
}
