// Package printer is what a user keeps for all games, in their own folder of settings: the command printer, and its files.
package printer

import (
	"context"
	"io"
	"os"
	"path/filepath"

	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/source/data"
	"playproof/internal/source/folder"
)

const (
	// FolderVariable names another folder of settings, such as one for each printer, or an empty one for tests.
	FolderVariable = "PLAYPROOF_CONFIG"

	driftFile  = "printer.json" // ours to write
	stocksFile = "stocks.yaml"  // the user's
)

// Folder is where the settings are. It is "" where the system has no such place.
func Folder() string {
	if dir := os.Getenv(FolderVariable); dir != "" {
		return dir
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "playproof")
}

// StocksFile is where the user describes stocks.
func StocksFile() string { return folder.Join(Folder(), stocksFile) }

// Add gives flags the user's printer. The stocks are read only if the flags name one.
func Add(flags game.Flags) (game.Flags, error) {
	var printer game.Printer
	var err error
	printer.Drift, err = Drift()
	if err == nil && flags.Stock().Text != "" {
		printer.Stocks, err = Stocks()
	}
	return flags.With(&printer), err
}

// Drift reads what Keep wrote. It is zero if nothing is kept.
func Drift() (drift game.Drift, err error) {
	var faults diag.List
	kept := read(driftFile, &faults).Without("generator")
	if faults.Errors() > 0 {
		return drift, faults.Err()
	}
	data.Decode(kept, &drift, &faults)
	if faults.Errors() > 0 {
		return drift, faults.Err()
	}
	_, err = game.ReadFlags(kept)
	return drift, err
}

// Stocks reads the user's stocks, by their names.
func Stocks() (stocks map[string]game.StockSpec, err error) {
	var faults diag.List
	data.Decode(read(stocksFile, &faults), &stocks, &faults)
	game.CheckStocks(stocks, &faults)
	return stocks, faults.Err()
}

// read is Empty for a file that is not there.
func read(name string, faults *diag.List) data.Value {
	dir := Folder()
	if _, err := os.Stat(filepath.Join(dir, name)); dir == "" || err != nil {
		return data.Value{}
	}
	content, _ := game.ReadYAML(folder.Of(os.DirFS(dir), dir), data.Text{Text: name}, faults)
	return content
}

// Keep stores a drift. A zero one leaves no file.
func Keep(ctx context.Context, sink output.Sink, drift game.Drift) error {
	dir := Folder()
	if dir == "" {
		return diag.CannotWrite.Errorf(diag.Pos{}, "this system has no folder for settings").WithHint("name one in the variable " + FolderVariable)
	}
	file := output.File{Path: folder.Join(dir, driftFile), Kind: output.JSON}
	if drift != (game.Drift{}) {
		file.Write = func(w io.Writer) error {
			return output.EncodeJSON(w, struct {
				Generator string `json:"generator"`
				Kept
			}{output.Generator, KeptOf(drift)})
		}
	}
	return output.Write(ctx, sink, output.Job{Within: dir, Files: []output.File{file}}).Err()
}

// Kept is a drift as JSON has it, in millimetres and degrees.
type Kept struct {
	BackOffset [2]float64 `json:"back_offset"`
	BackAngle  float64    `json:"back_angle"`
}

// KeptOf is a drift for JSON.
func KeptOf(drift game.Drift) Kept { return Kept{drift.Millimetres(), drift.BackAngle} }
