package edit

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOnlyThePageCanWrite(t *testing.T) {
	w := newWorkshop(t).start()
	before := w.files()
	edit := with{"with": with{"file": "rules.md", "text": "Overwritten.", "name": "other"}}
	routes := []string{"/quit", "/start/drop"}
	for name := range gameRoutes() {
		routes = append(routes, name)
	}
	for name := range w.editor.startRoutes() {
		routes = append(routes, "/"+name)
	}
	for what, headers := range map[string][]string{
		"no token":                      {"Playproof-Token", ""},
		"another editor's token":        {"Playproof-Token", New(Order{}).token},
		"another origin":                {"Origin", "http://other.example"},
		"another port of this computer": {"Origin", "http://127.0.0.1:1"},
		"a sandboxed page":              {"Origin", "null"},
		"another site, by its browser":  {"Sec-Fetch-Site", "cross-site"},
		"another Host":                  {"Host", "other.example", "Origin", "http://other.example", "Sec-Fetch-Site", "same-origin"},
	} {
		for _, route := range routes {
			if status, _ := w.post(route, edit, headers...); status != http.StatusForbidden {
				t.Errorf("%s with %s: got %d", route, what, status)
			}
		}
	}
	w.unchanged(before)

	if status, content := w.post("files/save", edit, "Origin", w.root, "Sec-Fetch-Site", "same-origin"); status != http.StatusOK {
		t.Fatalf("the page itself got %d %s", status, content)
	}
	w.has("rules.md", "Overwritten.")
}

func TestThePageDoesNotHoldItsToken(t *testing.T) {
	w := newWorkshop(t).start()
	response, err := http.Get(w.root)
	w.must(err)
	defer response.Body.Close()
	var whole strings.Builder
	w.must(response.Write(&whole))
	if !strings.Contains(whole.String(), "main.js") || strings.Contains(whole.String(), w.editor.token) {
		t.Errorf("the page is %s", &whole)
	}
}

func TestNothingOutsideTheGame(t *testing.T) {
	w := newWorkshop(t)
	w.write("../notes.md", "private")
	w.write("../elsewhere/cards.csv", "title\nSecret\n")
	w.write(".git/notes.md", "private")
	if err := os.Symlink(filepath.Join(w.dir, "..", "elsewhere"), w.path("art")); err != nil {
		t.Skip(err)
	}
	w.start()
	for _, file := range []string{"../notes.md", `..\notes.md`, "templates/../../notes.md", w.path("../notes.md"), "art/cards.csv", "art/new.md", ".git/notes.md", "run.sh"} {
		for _, route := range []string{"files/show", "files/save"} {
			w.refuses(route, with{"file": file, "text": "x"}, `"message"`)
		}
	}
	w.refuses("cards/picture", with{"component": "cards", "row": "2", "name": "ship.svg", "content": []byte(ship)}, "outside")
	w.refuses("translate/start", with{"language": "../../de"}, `"message"`)
	for _, name := range []string{"../other", "a/b", "..", "", "harbour"} {
		w.refuses("/start/make", with{"name": name}, `"refusal"`)
	}
	w.refuses("/start/make", with{"name": "other", "bundled": w.path("../elsewhere/cards.csv")}, "is bundled")
	w.refuses("/start/make", with{"name": "other", "drop": "..", "from": "notes.md"}, "drop them again")
}
