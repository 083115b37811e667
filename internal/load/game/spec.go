// Package game loads a game's folder: game.yaml, its components' cards and templates, and the rulebook.
package game

import (
	"playproof/internal/diag"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/internal/source/remote"
	"playproof/internal/source/table"
)

// Format is the version of game.yaml that this release writes and reads.
const Format = 1

// Spec is game.yaml.
type Spec struct {
	Source   data.Value
	Format   int         `yaml:"format,required" doc:"The version of this file's format: 1."`
	Title    data.Text   `yaml:"title,required" doc:"The game's name."`
	Subtitle data.Text   `yaml:"subtitle" doc:"A line under the title."`
	Language data.Text   `yaml:"language" doc:"The language that the game is written in, as a code such as de; en by default."`
	Credits  []data.Text `yaml:"credits" doc:"Who made the game: a text or a list of texts, printed at the end of the rulebook."`
	Facts    []data.Text `yaml:"facts" doc:"Short facts under the rulebook's title, such as the number of players."`
	Bring    []data.Text `yaml:"bring" doc:"What players need besides the print-out."`
	Engine   data.Text   `yaml:"engine" doc:"What checks and analyses the game: its rules script, such as rules.star, or the id of a bundled game."`

	Rules   data.Value                `yaml:"rules" doc:"The game's numbers, each stated once. Any text can use {{ rules.key }}."`
	Names   data.Value                `yaml:"names" doc:"Names that are stated and translated once. Any text can use {{ names.key }}."`
	Words   data.Value                `yaml:"words" doc:"Texts to use as {{ words.key }}, and replacements for Playproof's fixed words."`
	Theme   Theme                     `yaml:"theme" doc:"The colours and fonts of the rulebook and the built-in templates."`
	Palette map[string]template.Color `yaml:"palette" doc:"Colours by name, for templates and texts."`

	Keywords    map[string]KeywordSpec `yaml:"keywords" doc:"Words that have one look on every card and in every book, by name."`
	Placeholder template.Placeholder   `yaml:"placeholder" doc:"What is printed, with a note, for any picture that is not there yet: true for a crossed box, or another picture."`

	Rulebook   RulebookSpec         `yaml:"rulebook" doc:"How the rulebook is set."`
	Books      []BookSpec           `yaml:"books" doc:"Further books, such as a reference or scenarios. Each becomes a PDF, and is set like the rulebook unless it says otherwise."`
	Components []ComponentSpec      `yaml:"components" doc:"What is in the box. Each becomes a PDF."`
	Checks     []Check              `yaml:"checks" doc:"Rules that the cards must keep."`
	Accept     []Accepted           `yaml:"accept" doc:"Warnings and notes that the designer has seen, and means to keep."`
	Balance    Balance              `yaml:"balance" doc:"The odds that analyze works out, and the ranges that it checks."`
	Stocks     map[string]StockSpec `yaml:"stocks" doc:"Sheets of labels or perforated cards, by the names that stock takes under print."`
	Print      Print                `yaml:"print" doc:"Defaults for the flags of build."`
}

// Theme is a game's look.
type Theme struct {
	Main        template.Color `yaml:"main" doc:"The main colour, dark enough for white text."`
	Accent      template.Color `yaml:"accent" doc:"A second colour."`
	Text        template.Color `yaml:"text" doc:"The colour of text on pieces."`
	Font        data.Text      `yaml:"font" doc:"The family of body text."`
	HeadingFont data.Text      `yaml:"heading_font" doc:"The family of titles."`
}

// RulebookSpec is how the rulebook is set.
type RulebookSpec struct {
	File       data.Text  `yaml:"file" doc:"The Markdown file; by default rules.md for the rulebook, and ID.md for a further book."`
	Cover      data.Text  `yaml:"cover" doc:"A picture beside the title, or for its look to place."`
	ChosenLook ChosenLook `yaml:"look" doc:"Its covers, page, headings and call-outs: a built-in look's name, a file, or a look written out here."`
	Typesetting
}

// Typesetting is the settings that both a book and its look can have. The book's win.
type Typesetting struct {
	Size         PageSize              `yaml:"size" doc:"Of its pages, which are cut out of larger paper and never scaled; by default the paper's, or half of it in a booklet."`
	Margin       Margin                `yaml:"margin" doc:"Around the text of each page: one length, [vertical, horizontal] or [top, right, bottom, left]."`
	Facing       bool                  `yaml:"facing" doc:"Left-hand pages mirror the margins and the look's page, and the book is printed on both sides."`
	Footer       *bool                 `yaml:"footer" doc:"false leaves out the usual line with the title and the page's number."`
	Color        template.Color        `yaml:"color" doc:"Of its body text, as for a dark page."`
	HeadingFont  data.Text             `yaml:"heading_font" doc:"The family of its title and headings, if not the theme's."`
	Columns      int                   `yaml:"columns" doc:"1 or 2; two by default where the page is wide enough."`
	Contents     *bool                 `yaml:"contents" doc:"Whether there is a table of contents; by default only in longer books."`
	Font         data.Text             `yaml:"font" doc:"The family of its body text, if not the theme's."`
	FontSize     template.TypeSize     `yaml:"font_size" doc:"Of its body text, in points."`
	Leading      float64               `yaml:"leading" doc:"From line to line, as a multiple of the size."`
	Hyphenate    bool                  `yaml:"hyphenate" doc:"Evens out the lines of its body text by breaking words, in the languages that have patterns."`
	Justify      bool                  `yaml:"justify" doc:"Makes both edges of its body text straight, and hyphenates it."`
	FillPages    bool                  `yaml:"fill_pages" doc:"Fills each page to its foot: a figure that leaves a hole waits for later text, and the lines spread a little."`
	LinkPages    bool                  `yaml:"link_pages" doc:"Prints the page after each link to a heading."`
	TitleSize    template.TypeSize     `yaml:"title_size" doc:"Of its title, at most: a long one is set smaller."`
	HeadingSizes *[3]template.TypeSize `yaml:"heading_sizes" doc:"Of chapters, sections and subsections."`
}

// Kind is what sort of thing a component is.
type Kind uint8

const (
	Deck Kind = iota
	Tokens
	Standees
	Stickers
	Dice
	Sheets
	Board
	Box
)

func (Kind) Choices() []string {
	return []string{"deck", "tokens", "standees", "stickers", "dice", "sheets", "board", "box"}
}

func (k Kind) String() string                   { return k.Choices()[k] }
func (k *Kind) UnmarshalText(word []byte) error { return diag.Choose(k, "kind", word, k.Choices()) }

// Piece is the word for one of them in messages.
func (k Kind) Piece() string {
	return [...]string{"card", "token", "standee", "sticker", "die", "sheet", "board", "box"}[k]
}

// ComponentSpec is one entry of components.
type ComponentSpec struct {
	Source data.Value
	ID     data.Text `yaml:"id,required" doc:"Its name in commands, and its PDF's name."`
	Kind   Kind      `yaml:"kind" doc:"What it is; a deck by default."`
	Title  data.Text `yaml:"title" doc:"Its name for players."`
	Note   data.Text `yaml:"note" doc:"What the first page of complete.pdf says about making it, in place of the usual advice."`

	Data data.Text      `yaml:"data" doc:"Where its cards are: a CSV, TSV, xlsx, ods or YAML file, or a folder with one YAML file or one finished picture a card."`
	URL  remote.Address `yaml:"url" doc:"Where the spreadsheet under data is kept, for playproof pull: a Google Sheet's link, or the https address of a file."`
	table.Settings
	Columns  map[string]data.Text `yaml:"columns" doc:"Other names for the data's columns, each as field: Column."`
	Replace  map[string]string    `yaml:"replace" doc:"Text to replace in every cell of the data, such as another tool's codes by icons."`
	Cards    data.Value           `yaml:"cards" doc:"Its cards, written out here as a list."`
	From     template.Expression  `yaml:"from" doc:"An expression whose list gives the cards: maps give their fields, and anything else the field item."`
	Where    template.Expression  `yaml:"where" doc:"Takes only the rows for which this expression holds, such as type == \"Event\"."`
	Defaults data.Value           `yaml:"defaults" doc:"Values for fields that a card leaves empty."`
	Fields   template.Names       `yaml:"fields" doc:"Fields to work out for each card, as expressions."`
	Copies   *int                 `yaml:"copies" doc:"Copies of each card that has no copies field; 1 by default."`

	Template Face `yaml:"template" doc:"The front: a file, a built-in template's name, or a template written out here."`
	Back     Face `yaml:"back" doc:"The back, in the same ways. A name may hold {{ expressions }}, to differ by card."`
	template.Cutting

	MapFile data.Text `yaml:"map" doc:"For a board: the YAML file with its fields and links. A template, if there is one, is drawn under it."`

	Holds     data.Text       `yaml:"holds" doc:"For a box: the deck that goes into it."`
	Thickness template.Length `yaml:"thickness" doc:"For a box: of one card; 0.35 mm by default, and about 0.6 mm in a sleeve."`

	Separate bool       `yaml:"separate" doc:"Leaves it out of complete.pdf, as for solutions or a variant."`
	Print    Imposition `yaml:"print" doc:"How it is set out on paper, where that differs from the game's."`
}
