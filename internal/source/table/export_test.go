package table

import (
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/language"

	"playproof/internal/diag"
)

func TestATabAsCSV(t *testing.T) {
	thousands := func(f *excelize.File) {
		style, _ := f.NewStyle(&excelize.Style{NumFmt: 3})
		_ = f.SetCellStyle("Sheet1", "C4", "C4", style)
	}
	rows := [][]any{{"My cards"}, {}, {"name", "text", "cost"}, {"Café", "Draw,\n\"then\" go", 1000}, {"Ice", "007", 1.5}}
	for _, c := range []struct {
		language    language.Tag
		rows        [][]any
		want        string
		differences int
	}{
		{language.English, rows, "\ufeffMy cards,,\n\nname,text,cost\nCafé,\"Draw,\n\"\"then\"\" go\",\"1,000\"\nIce,007,1.5\n", 0},
		{language.German, rows, "\ufeffMy cards;;\n\nname;text;cost\nCafé;\"Draw,\n\"\"then\"\" go\";1.000\nIce;007;1,5\n", 0},
		{language.English, rows[:4], "\ufeffMy cards,,\n\nname,text,cost\nCafé,\"Draw,\n\"\"then\"\" go\",\"1,000\"\n", 1}, // nothing settles 1,000
	} {
		var faults diag.List
		got, ok := AsCSV("c.xlsx", []byte(saved(t, thousands, c.rows...)), Settings{Language: c.language}, &faults)
		if !ok || string(got.Content) != c.want || len(got.Differences) != c.differences || got.Separator != 0 {
			t.Errorf("got %q with %v and %v (%v)\nwant %q", got.Content, got.Separator, got.Differences, faults.Err(), c.want)
		}
	}
}
