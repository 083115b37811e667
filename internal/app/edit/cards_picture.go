package edit

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/source/folder"
	"playproof/render/art"
)

// pictureFields are those in which the built-in templates look for a picture.
var pictureFields = []string{"art", "front", "icon"}

type pictureOrder struct {
	ofComponent
	Row     string
	Column  string // that it was dropped on, if any
	Name    string
	Content []byte
}

// dropPicture copies a picture into art/, and names it in a card's cell. It gives that cell's column.
func dropPicture(c *call, order pictureOrder) (label, column string, err error) {
	if err := checkPicture(order.Name, order.Content); err != nil {
		return "", "", err
	}
	cards, _, err := c.deck(order.Component)
	if err != nil {
		return "", "", err
	}
	column, err = pictureColumn(cards, order.Column)
	if err != nil {
		return "", "", err
	}
	file, err := c.keepPicture(order.Name, order.Content)
	if err != nil {
		return "", "", err
	}
	return "adding the picture " + path.Base(file), column, cards.set([]cell{{order.Row, column, file}})
}

func checkPicture(name string, content []byte) error {
	if !art.IsPicture(name) {
		return fmt.Errorf("%s is not a kind of picture that can be printed; SVG, PNG, JPEG and WebP are", name)
	}
	var faults diag.List
	picture, found := art.Load(name, content)
	faults.Add(found...)
	if picture == nil {
		return faults.Err()
	}
	return nil // what else is wrong with it shows on its card
}

// pictureColumn is the one that was aimed at, if that can be for pictures; else the deck's own, or a new one.
func pictureColumn(cards deck, aimedAt string) (key string, err error) {
	table, err := cards.table()
	if err != nil {
		return "", err
	}
	holdsPictures := func(at int) bool {
		return slices.ContainsFunc(table.Rows, func(r row) bool { return art.IsPicture(r.cell(at)) })
	}
	isEmpty := func(at int) bool {
		return !slices.ContainsFunc(table.Rows, func(r row) bool { return r.cell(at) != "" })
	}
	aimed := slices.IndexFunc(table.Columns, func(c column) bool { return c.Key == aimedAt })
	if aimed >= 0 && (holdsPictures(aimed) || isEmpty(aimed) || slices.Contains(pictureFields, table.Columns[aimed].Field)) {
		return aimedAt, nil
	}
	for at, c := range table.Columns {
		if c.Field == pictureFields[0] || holdsPictures(at) {
			return c.Key, nil
		}
	}
	return cards.addColumn(pictureFields[0])
}

// keepPicture gives the picture's name in the game. It takes the place of no other, neither as a file nor as an icon.
func (c *call) keepPicture(name string, content []byte) (string, error) {
	base := path.Base(folder.Clean(name))
	ending := strings.ToLower(path.Ext(base))
	stem := game.Slug(strings.TrimSuffix(base, path.Ext(base)))
	if game.CheckID(stem) != nil {
		stem = strings.TrimPrefix(stem+"-picture", "-")
	}
	g, err := c.saved()
	if err != nil {
		return "", err
	}
	icons := g.Assets.Art(g.Tag.String())
	isTaken := func(stem string) bool {
		there, _ := g.Folder.Read("art/" + stem + ending) // nil where there is none
		return !bytes.Equal(there, content) && (icons.HasIcon(stem) || g.Folder.Info("art/"+stem+ending) != nil)
	}
	file := "art/" + freeName(stem, isTaken) + ending
	return file, c.draft.Write(file, content)
}
