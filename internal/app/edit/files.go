package edit

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"playproof/internal/load/game"
	"playproof/internal/source/charset"
	"playproof/internal/source/folder"
	"playproof/internal/source/splice"
)

// maxText is the largest file that a browser's text box is given.
const maxText = 4 << 20

// isText reports whether a file is one of the game's own that can be edited as text.
func isText(name string) bool {
	endings := []string{".yaml", ".yml", ".md", ".markdown", ".star", ".csv", ".tsv", ".txt", ".po"}
	steps := strings.Split(name, "/")
	isOwn := steps[0] != "out" && !slices.ContainsFunc(steps, folder.Litter)
	return isOwn && slices.Contains(endings, strings.ToLower(path.Ext(name)))
}

func bookFile(b *game.Book) string    { return folder.Clean(b.File.Text) }
func dataOf(c *game.Component) string { return folder.Clean(c.Data.Text) }

func listFiles(c *call, _ nothing) ([]string, error) {
	names := []string{game.SpecFile}
	for _, name := range c.desk.game.Folder().Files(".") {
		if isText(name) && name != game.SpecFile {
			names = append(names, name)
		}
	}
	return names, nil
}

type fileText struct {
	File     string `json:"file"`
	Text     string `json:"text"`
	ReadOnly string `json:"readOnly,omitempty"` // why
}

func showFile(c *call, order struct{ File string }) (fileText, error) {
	text, err := c.text(order.File)
	if err != nil {
		return fileText{}, err
	}
	shown := fileText{File: order.File, Text: text.String()}
	if reader := c.readerOf(order.File); reader != nil && reader.URL.Given() {
		shown.ReadOnly = pulledSheet
	}
	return shown, nil
}

func saveFile(c *call, order fileText) (string, nothing, error) {
	if reader := c.readerOf(order.File); reader != nil && reader.URL.Given() {
		return "", nothing{}, errors.New(pulledSheet)
	}
	text, err := c.text(order.File)
	if err == nil {
		text, err = text.Replace(order.Text)
	}
	if err == nil {
		err = c.draft.Write(order.File, text.Bytes())
	}
	return "typing in " + order.File, nothing{}, err
}

const pulledSheet = "this spreadsheet is a copy of one that is kept on the web, and the next pull would replace what is typed here: edit it there"

// text opens a file of the draft. One that is not there yet is empty.
func (c *call) text(name string) (*splice.Text, error) {
	if !isText(folder.Clean(name)) {
		return nil, fmt.Errorf("%s is not one of the game's text files", name)
	}
	content, err := c.draft.Read(name)
	if err != nil {
		return nil, err
	}
	if len(content) > maxText {
		return nil, fmt.Errorf("%s has more than %d MB, which is too much to edit as text here", name, maxText>>20)
	}
	var declared charset.Encoding
	if reader := c.readerOf(name); reader != nil {
		declared = charset.Encoding(reader.Encoding)
	}
	return splice.OpenAs(name, content, declared)
}

// readerOf is a component that takes its cards from a file, or nil.
func (c *call) readerOf(name string) *game.Component {
	g, err := c.saved()
	if err != nil {
		return nil // a game that cannot be loaded must still be open to mending
	}
	for _, component := range g.Components {
		if dataOf(component) == folder.Clean(name) {
			return component
		}
	}
	return nil
}
