package scaffold

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"playproof/internal/app/guillotine"
	"playproof/internal/diag"
	"playproof/internal/load/finished"
	"playproof/internal/load/game"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/internal/source/remote"
	"playproof/internal/source/table"
	"playproof/render/art"
	"playproof/render/draw"
	"playproof/render/layout"
)

// Order says what to make.
type Order struct {
	Dir      string
	From     string // a bundled game's id, a spreadsheet or its address, a folder of pictures, a picture or a PDF; or ""
	Sheet    string // which tab of the workbook
	Rules    string // a Markdown rulebook, or ""
	Pictures string // a folder that pictures may be taken from, besides that of the file which names them
	Cards    CardFlags
	Fetcher  remote.Fetcher                     // for a From that is an address
	Progress func(what string, done, total int) // may be nil

	Corrections Corrections

	pulled *pulled
}

// CardFlags is what can be said of finished cards. Each key is a flag.
type CardFlags struct {
	Source   data.Value
	Size     template.Size       `yaml:"size" doc:"the cards' size: a name such as poker, or 63x88; by default the pictures' own"`
	OwnBleed *template.Length    `yaml:"own-bleed" doc:"the bleed that the pictures have on each side, in mm"`
	Bleed    Bleed               `yaml:"bleed" doc:"how a bleed is made for pictures that have none: extend (default) or mirror"`
	Grid     game.Grid           `yaml:"grid" doc:"the columns and rows of cards on a sheet, such as 3x3; found by default"`
	Margin   *template.Padding   `yaml:"margin" doc:"from a sheet's edges to its cards, in mm: ALL, or TOP,LEFT, or TOP,RIGHT,BOTTOM,LEFT"`
	Gap      []template.Length   `yaml:"gap" doc:"between a sheet's cards, in mm: BOTH, or ACROSS,DOWN"`
	Backs    guillotine.Backs    `yaml:"backs" doc:"where the sheets have backs: long or short (duplex), manual (after all fronts), last (one page for all) or fold"`
	Pages    guillotine.PageList `yaml:"pages" doc:"the pages to cut, such as 3-8,11"`
	DPI      int                 `yaml:"dpi" doc:"the resolution of cards that are cut from a PDF; 600 by default"`
}

// ReadCardFlags reads flags that were each typed as one text.
func ReadCardFlags(typed data.Value) (flags CardFlags, err error) {
	for _, key := range []string{"margin", "gap"} {
		if value, given := typed.Lookup(key); given {
			typed = typed.With(key, data.Value{Kind: data.List, Pos: value.Pos, Items: data.Split(value)})
		}
	}
	var faults diag.List
	data.Decode(typed, &flags, &faults)
	for _, fault := range faults.Faults() {
		err = errors.Join(err, fault)
	}
	return flags, err
}

// cuttingFlags make pictures count as sheets.
var cuttingFlags = []string{"grid", "margin", "gap", "backs", "pages", "dpi"}

const (
	defaultDPI        = 600
	leastDPI, mostDPI = 72, 1200
)

// Bleed is how a bleed is made, in the word of the template's key.
type Bleed string

func (Bleed) Choices() []string { return []string{"extend", "mirror"} }

func (b *Bleed) UnmarshalText(word []byte) error {
	if !slices.Contains(b.Choices(), string(word)) {
		return diag.InvalidValue.Errorf(diag.Pos{}, "a bleed is made by extend or mirror, not %q", word).WithHint("if the pictures have one already, say how much with --own-bleed")
	}
	*b = Bleed(word)
	return nil
}

func (f *CardFlags) Finish(faults *diag.List) {
	refuse := func(flag, format string, args ...any) {
		faults.Add(diag.Usage.Errorf(f.Source.At(flag), format, args...))
	}
	if f.given("dpi") != "" && (f.DPI < leastDPI || f.DPI > mostDPI) {
		refuse("dpi", "this must be from %d to %d", leastDPI, mostDPI)
	}
	if len(f.Gap) > 2 {
		refuse("gap", "this takes one length or two")
	}
	if f.given("margin") != "" && f.given("grid", "size") == "" {
		refuse("margin", "this needs --grid or --size")
	}
	if f.given("gap") != "" && f.given("grid", "margin") == "" {
		refuse("gap", "this needs --grid, or --size and --margin")
	}
}

// given is the first of these flags that was set, or "".
func (f CardFlags) given(flags ...string) string {
	for _, flag := range flags {
		if slices.Contains(f.Source.Names(), flag) {
			return flag
		}
	}
	return ""
}

// any is the first flag that was set, or "".
func (f CardFlags) any() string { return f.given(f.Source.Names()...) }

func (f CardFlags) format() finished.Given {
	return finished.Given{Size: draw.Size(f.Size), Bleed: (*float64)(f.OwnBleed)}
}

func (o Order) cutting() guillotine.Order {
	f := o.Cards
	cut := guillotine.Order{
		Columns: f.Grid[0], Rows: f.Grid[1], Card: draw.Size(f.Size), Margin: (*layout.Sides)(f.Margin),
		Backs: f.Backs, Pages: f.Pages, Progress: o.Progress,
	}
	if len(f.Gap) > 0 {
		cut.Gap = draw.Size{W: float64(f.Gap[0]), H: float64(f.Gap[len(f.Gap)-1])}
	}
	if f.OwnBleed != nil && cut.Card != (draw.Size{}) {
		cut.Card = cut.Card.Rect().Inset(-float64(*f.OwnBleed)).Size()
	}
	return cut
}

// origin is what kind of thing a game is made from.
type origin uint8

const (
	fromNothing origin = iota
	fromGame
	fromSpreadsheet
	fromFolder
	fromPicture
	fromPDF
	fromUnknown
)

func (o Order) origin() origin {
	info, err := os.Stat(o.From)
	switch {
	case o.From == "":
		return fromNothing
	case remote.IsAddress(o.From):
		return fromSpreadsheet
	case slices.Contains(game.Bundled(), o.From):
		return fromGame
	case err == nil && info.IsDir():
		return fromFolder
	case table.Is(o.From):
		return fromSpreadsheet
	case art.IsPicture(o.From):
		return fromPicture
	case strings.EqualFold(filepath.Ext(o.From), ".pdf"):
		return fromPDF
	}
	return fromUnknown
}

// TakesPictures reports whether anything in the order can name pictures that lie elsewhere.
func (o Order) TakesPictures() bool { return o.origin() == fromSpreadsheet || o.Rules != "" }

// Validate finds a From that is nothing to start from, and flags that do not go with it.
func (o Order) Validate() error {
	origin := o.origin()
	_, missing := os.Stat(o.From)
	anyFlag, cuttingFlag := o.Cards.any(), o.Cards.given(cuttingFlags...)
	switch {
	case origin == fromUnknown && strings.ContainsAny(o.From, `/\`) && errors.Is(missing, fs.ErrNotExist):
		return diag.MissingFile.Errorf(diag.Pos{File: o.From}, "there is no such file or folder")
	case origin == fromUnknown:
		return diag.Usage.Errorf(diag.Pos{}, "%q is not a spreadsheet, a folder, a picture, a PDF or a bundled game", o.From).WithHint(diag.Suggest(o.From, game.Bundled()))
	case o.Sheet != "" && origin != fromSpreadsheet:
		return diag.Usage.Errorf(diag.Pos{}, "--sheet names a tab of a workbook").WithHint("add --from FILE.xlsx")
	case o.Pictures != "" && !o.TakesPictures():
		return diag.Usage.Errorf(diag.Pos{}, "--pictures says where the pictures of a spreadsheet or a rulebook are").WithHint("for a deck of finished cards, use --from FOLDER")
	case anyFlag != "" && (origin == fromNothing || origin == fromGame):
		return diag.Usage.Errorf(diag.Pos{}, "--%s is for finished cards", anyFlag).WithHint("add --from with a folder of pictures or a PDF")
	case cuttingFlag != "" && origin == fromSpreadsheet:
		return diag.Usage.Errorf(diag.Pos{}, "--%s is for cutting sheets into cards", cuttingFlag).WithHint("use it with a PDF, or with pictures of sheets")
	}
	return nil
}
