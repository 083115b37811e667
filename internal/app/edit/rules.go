package edit

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"playproof/internal/app/live"
	"playproof/internal/check"
	"playproof/internal/load/game"
	"playproof/internal/press"
	"playproof/internal/source/data"
	"playproof/internal/source/splice"
	"playproof/internal/source/splice/yamledit"
	"playproof/render/draw"
)

type listedBook struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	File  string `json:"file"`
}

func listBooks(c *call, _ nothing) ([]listedBook, error) {
	g, err := c.saved()
	if err != nil {
		return nil, err
	}
	return booksOf(g), nil
}

func booksOf(g *check.Game) []listedBook {
	books := []listedBook{}
	for _, b := range g.Books {
		books = append(books, listedBook{b.ID.Text, cmp.Or(b.Title.Text, b.ID.Text), bookFile(b)})
	}
	return books
}

type bookPage struct {
	Face   live.Face   `json:"face"`
	Places []pagePlace `json:"places"` // the last under a point is the innermost
}

// pagePlace is a paragraph or its like, with where it was written.
type pagePlace struct {
	Box    [4]float64 `json:"box"` // left, top, width and height, as shares of the page
	File   string     `json:"file"`
	Line   int        `json:"line"`
	Column int        `json:"column"`
}

// showPages gives none where the book cannot be laid out, which its faults explain.
func showPages(c *call, order struct{ Book string }) (pages []bookPage, err error) {
	err = c.look(live.Choice{}, func(p *live.Proof) error {
		books, err := p.Books(c.ctx)
		pages = []bookPage{}
		for _, book := range books {
			if book.PDF != game.PDFNamed(order.Book) {
				continue
			}
			for _, face := range book.Pages {
				pages = append(pages, bookPage{face, c.placesOn(face.Frame)})
			}
		}
		return err
	})
	return pages, err
}

func (c *call) placesOn(page *draw.Frame) []pagePlace {
	places := []pagePlace{}
	names := map[string]string{} // since each is looked up on the disk
	for _, place := range press.Places(draw.Page{Size: page.Size, Items: page.Items}) {
		source := place.Source
		if _, known := names[source.File]; !known {
			names[source.File] = c.desk.nameOf(source)
		}
		if names[source.File] != "" && source.Line > 0 {
			places = append(places, pagePlace{shareOf(place.Box, page.Size), names[source.File], source.Line, source.Col})
		}
	}
	return places
}

func shareOf(box draw.Rect, page draw.Size) [4]float64 {
	return [4]float64{box.X / page.W, box.Y / page.H, box.W / page.W, box.H / page.H}
}

var rulesPath = yamledit.Path{"rules"}

// ruleValue is one line of the form for rules: in game.yaml.
type ruleValue struct {
	Key      string `json:"key"`
	Name     string `json:"name"` // as it follows "rules." in a text
	Text     string `json:"text"`
	Line     int    `json:"line"`
	Comment  string `json:"comment,omitempty"`
	ReadOnly string `json:"readOnly,omitempty"` // why
}

func listValues(c *call, _ nothing) ([]ruleValue, error) {
	spec, err := c.yaml(game.SpecFile)
	if err != nil {
		return nil, err
	}
	text, err := splice.Open(game.SpecFile, spec.Bytes())
	if err != nil {
		return nil, err
	}
	lines := strings.Split(text.String(), "\n")
	rules, _ := spec.Value(rulesPath)
	values := []ruleValue{}
	for name, entry := range rules.Entries {
		for _, key := range leaves(name.Text, entry) {
			path := rulesPath.To(strings.Split(key, stepMark)...)
			value, _ := spec.Value(path)
			shown := ruleValue{Key: key, Name: path[1:].String(), Line: value.Pos.Line, Comment: commentAfter(value, lines)}
			shown.Text, err = yamlCell(spec, path)
			if err != nil {
				shown.ReadOnly = err.Error()
			}
			values = append(values, shown)
		}
	}
	return values, nil
}

// commentAfter is what the designer wrote at the end of a value's line.
func commentAfter(value data.Value, lines []string) string {
	if value.Pos.Line < 1 || value.Pos.Line > len(lines) || strings.Contains(value.String(), "#") {
		return ""
	}
	_, comment, _ := strings.Cut(lines[value.Pos.Line-1], " # ")
	return strings.TrimSpace(comment)
}

// setValue adds a value that is not there, and takes out one whose text is empty.
func setValue(c *call, order ruleValue) (string, nothing, error) {
	steps := strings.Split(order.Key, stepMark)
	if slices.Contains(steps, "") {
		return "", nothing{}, errors.New("a value needs a name")
	}
	err := c.editYAML(game.SpecFile, func(spec *yamledit.Document) (*yamledit.Document, error) {
		return setYAMLCell(spec, rulesPath, cell{Column: order.Key, Text: order.Text})
	})
	return "the change to " + rulesPath.To(steps...).String(), nothing{}, err
}
