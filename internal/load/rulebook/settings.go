package rulebook

import (
	"playproof/internal/diag"
	"playproof/internal/lang/markup"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/text"
)

// inBook is the setting of a passage that no tag reaches into or out of.
var inBook = markup.Setting{Links: true, Attributes: true}

// findSettings lets a tag such as <small> hold from one passage to the one that closes it.
func (d *Document) findSettings() {
	listed := &lister{passages: []Passage{d.Title}}
	d.Blocks(listed, &diag.List{})
	texts := make([]string, len(listed.passages))
	for i, p := range listed.passages {
		texts[i] = p.Text
	}
	d.settings = map[Passage]markup.Setting{}
	for i, setting := range markup.BookSettings(texts) {
		if setting != inBook {
			d.settings[listed.passages[i]] = setting
		}
	}
}

// Setting is how to read one of the document's passages.
func (d *Document) Setting(p Passage) markup.Setting {
	setting, ok := d.settings[p]
	if !ok {
		setting = inBook
	}
	setting.Sides = p.sides
	setting.Within = d.colored[p.Pos]
	return setting
}

// lister is a Writer that only lists the passages, in reading order.
type lister struct{ passages []Passage }

func (l *lister) Spans(p Passage) []text.Span {
	l.passages = append(l.passages, p)
	return nil
}

func (*lister) Word(string) []text.Span              { return nil }
func (*lister) Description(Passage) string           { return "" }
func (*lister) Picture(string, diag.Pos) *draw.Frame { return nil }
func (*lister) Figure(Fence) book.Block              { return nil }
