package scaffold_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/app/scaffold"
	_ "playproof/internal/dev/seeded"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/pipeline"
)

// made runs init on a spreadsheet, and gives its first deck.
func made(t *testing.T, name string, content []byte) (*scaffold.Deck, []diag.Fault) {
	t.Helper()
	result, _, faults := madeGame(t, name, content)
	return result.Deck, faults
}

// madeGame runs init on a spreadsheet. Its first build must pass, with nothing left to guess or to mention.
func madeGame(t *testing.T, name string, content []byte) (*scaffold.Result, *game.Game, []diag.Fault) {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
		t.Fatal(err)
	}
	var faults diag.List
	result := scaffold.Make(t.Context(), &output.Disk{}, scaffold.Order{Dir: filepath.Join(dir, "game"), From: filepath.Join(dir, name)}, &faults)
	for _, fault := range faults.Faults() {
		if result == nil || fault.Code == diag.BuildWillStop {
			t.Fatalf("%.200q\n%v", content, fault)
		}
	}
	checked, later := pipeline.Check(t.Context(), game.Source{ID: "game", Files: os.DirFS(result.Dir)}, game.Options{})
	for _, fault := range later.Faults() {
		if fault.Code != diag.OddRow {
			t.Errorf("%.200q\nthe game is not quiet: %v", content, fault)
		}
	}
	return result, checked.Game, faults.Faults()
}

func TestColumns(t *testing.T) {
	const sentence = "Each night you choose one other player at the table."
	for _, c := range []struct{ csv, template, want string }{
		{"Duplication,Card Name,Flavor Text,Effect (EN),Price\n2,Oak,Old.," + sentence + ",3", "classic", "copies title flavour text cost"},
		{"Nr;Anzahl;Name;Art;Größe\n1;2;Löwe;Tier;3\n2;1;Bär;Tier;4", "classic", "- copies title type stat"},
		{"Name;Anzahl;Art\nLöwe;2;Tier\nEiche;1;Pflanze", "party", "title copies type"},
		{"Name,Art,# in deck\nLöwe,Tier,1\nBär,Tier,2\nEiche,Pflanze,2", "party", "title type copies"},
		{"Nombre,Nom,Coût,Règles\n2,Chêne,1,Pousse.", "classic", "copies title cost text"},
		{"Nombre,Cantidad,Descripción,Notas\nRoble,2,Crece.,revisar", "classic", "title copies text -"},
		{"Categoría,Pregunta,A,B,Respuesta\nMar,¿Cuál?,Uno,Dos,Dos", "question", "type text a b answer"},
		{"foo,bar,baz\nWolf," + sentence + ",#aa0000\nSeer,Look.,#0000aa", "classic", "title text color"},
		{"type,texte\nCarte," + sentence, "party", "type text"},
		{"title,title length,player count,empty,icon\nOak,3,4,,leaf", "classic", "title - stat stat art"},
		{"Name,Cost,Notes,Image,Qty,Effect,ID\nOak,,,,,,", "party", "title cost - art copies text -"},
		{"title,num_cards\nOak,2", "party", "title copies"},
		{"question,b\nWhy?,2", "classic", "text stat"},
		{"Front,Back\nder Hund,the dog", "question", "text answer"},
		{"name,count,ability,night\nOak,2x,Grow.," + sentence, "classic", "title stat text paragraph"},
		{"title,in,not,game,palette,scale,points,color\nOak,1,2,3,4,5,6,Oaken", "classic", "title stat stat stat stat stat stat stat"},
		{"name,title,copies,quantity\nBo,The Bold,1,2", "classic", "stat title copies stat"},
	} {
		deck, _ := made(t, "cards.csv", []byte(c.csv+"\n"))
		var got []string
		for _, guess := range deck.Columns {
			got = append(got, strings.NewReplacer("field", guess.Field, "left out", "-").Replace(string(guess.Use)))
		}
		if strings.Join(got, " ") != c.want || deck.Template != c.template {
			t.Errorf("%s\ngives %v on %s, want %s on %s", c.csv, got, deck.Template, c.want, c.template)
		}
	}
}

func TestDeckIsNamedAfterItsFile(t *testing.T) {
	for file, want := range map[string]string{"Spells.csv": "Spells", "cartes.fr.tsv": "cartes-fr", "rulebook.csv": "rulebook-deck", "#.csv": "cards"} {
		if deck, _ := made(t, file, []byte("title\nOak\n")); deck.ID != want {
			t.Errorf("%s gives the deck %q, want %q", file, deck.ID, want)
		}
	}
}

func TestAnyCodesBuild(t *testing.T) {
	bits := rapid.SampledFrom([]string{"{", "}", "{{", "}}", "{W}", "W", " ", "\n", `\`, "<", ">", "<b>", "<x>", "<span>", "</span>", "![a](b.png)", "<img>", "*", "`", "'", ": ", "#", "@[x]", "{{ title }}", "{{ 1 / }}"})
	cell := rapid.Map(rapid.SliceOfN(bits, 0, 8), func(s []string) string { return `"a` + strings.Join(s, "") + `"` })
	for seed := range 20 {
		cells := rapid.SliceOfN(cell, 9, 9).Example(seed)
		made(t, "cards.csv", []byte("title,text,"+cells[0]+"\nOak,"+strings.Join(cells[1:], ",1\nElm,")+",2\n"))
	}
}
