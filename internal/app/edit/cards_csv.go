package edit

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"playproof/internal/load/game"
	"playproof/internal/source/splice/csvedit"
	"playproof/internal/source/table"
)

// csvDeck is cards in a CSV or TSV file. The keys of its rows and columns are their numbers.
type csvDeck struct {
	call      *call
	component *game.Component
}

func (c *call) spreadsheetDeck(component *game.Component) deck {
	content, err := c.draft.Read(dataOf(component))
	if err == nil && content != nil && !table.IsText(dataOf(component), content) {
		return workbookDeck{fixedDeck{component, fmt.Sprintf("%s is a workbook, whose formulas and formats only a spreadsheet program can keep.", dataOf(component))}}
	}
	return csvDeck{c, component}
}

func (d csvDeck) open() (*csvedit.Sheet, error) {
	content, err := d.call.existing(dataOf(d.component))
	if err != nil {
		return nil, err
	}
	return csvedit.Open(dataOf(d.component), content, d.component.Settings)
}

func (d csvDeck) edit(change func(*csvedit.Sheet) (*csvedit.Sheet, error)) error {
	sheet, err := d.open()
	if err == nil {
		sheet, err = change(sheet)
	}
	if err != nil {
		return err
	}
	return d.call.draft.Write(dataOf(d.component), sheet.Bytes())
}

func (d csvDeck) table() (cardTable, error) {
	sheet, err := d.open()
	if err != nil {
		return cardTable{}, err
	}
	t := cardTable{File: dataOf(d.component), Columns: []column{}, Rows: []row{}}
	rows := sheet.Rows()
	if sheet.Header() == 0 {
		return t, nil
	}
	fields := map[int]string{}
	for _, given := range d.component.Given.Columns {
		fields[given.Pos.Col] = given.Field
	}
	header := row{Cells: rows[sheet.Header()-1]}
	for at := range sheet.Width() {
		title := header.cell(at)
		t.Columns = append(t.Columns, column{
			Key: strconv.Itoa(at + 1), Title: cmp.Or(title, table.Letter(at+1)), Field: cmp.Or(fields[at+1], table.Key(title)),
		})
	}
	for at := sheet.Header(); at < lastFilled(rows); at++ {
		number := strconv.Itoa(at + 1)
		t.Rows = append(t.Rows, row{Key: number, Label: number, Cells: rows[at]})
	}
	return t, nil
}

// lastFilled is the number of the last row that holds anything.
func lastFilled(rows [][]string) int {
	last := len(rows)
	for last > 0 && cmp.Or(rows[last-1]...) == "" {
		last--
	}
	return last
}

func (csvDeck) keyOf(card *game.Card) string { return strconv.Itoa(card.Row.Pos.Line) }

// numberOf is 0 for a key that is no number, which every edit refuses.
func numberOf(key string) int {
	number, _ := strconv.Atoi(key)
	return number
}

func numbersOf(keys []string) (numbers []int) {
	for _, key := range keys {
		numbers = append(numbers, numberOf(key))
	}
	return numbers
}

func (d csvDeck) set(cells []cell) error {
	var placed []csvedit.Cell
	for _, c := range cells {
		placed = append(placed, csvedit.Cell{Row: numberOf(c.Row), Column: numberOf(c.Column), Text: c.Text})
	}
	return d.edit(func(sheet *csvedit.Sheet) (*csvedit.Sheet, error) { return sheet.Set(placed...) })
}

func (d csvDeck) insert(after string, rows []newRow) (key string, err error) {
	err = d.edit(func(sheet *csvedit.Sheet) (*csvedit.Sheet, error) {
		at := cmp.Or(numberOf(after), lastFilled(sheet.Rows())) + 1
		key = strconv.Itoa(at)
		width := sheet.Width()
		added := make([][]string, len(rows))
		for i, cells := range rows {
			for column := 1; column <= width; column++ {
				added[i] = append(added[i], cells[strconv.Itoa(column)])
			}
		}
		return sheet.InsertRows(at, added...)
	})
	return key, err
}

func (d csvDeck) repeat(rows []string) (keys []string, err error) {
	if len(rows) == 0 {
		return nil, errors.New("no card is chosen")
	}
	last := numberOf(rows[len(rows)-1])
	for i := range rows {
		keys = append(keys, strconv.Itoa(last+1+i))
	}
	return keys, d.edit(func(sheet *csvedit.Sheet) (*csvedit.Sheet, error) { return sheet.CopyRows(numbersOf(rows)...) })
}

func (d csvDeck) remove(rows []string) error {
	return d.edit(func(sheet *csvedit.Sheet) (*csvedit.Sheet, error) { return sheet.DeleteRows(numbersOf(rows)...) })
}

func (d csvDeck) addColumn(title string) (key string, err error) {
	err = d.edit(func(sheet *csvedit.Sheet) (*csvedit.Sheet, error) {
		key = strconv.Itoa(sheet.Width() + 1)
		return sheet.AddColumn(title)
	})
	return key, err
}
