package game

import (
	"playproof/internal/diag"
	"playproof/internal/lang/markup"
	"playproof/internal/load/rulebook"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
)

// FigureBlock is the YAML of a rulebook's ```figure fence: one figure, or a row of them.
type FigureBlock struct {
	Figure
	FigureRow

	Whole  bool       // false if it could not be read
	Faults *diag.List // which count only where the rulebook is printed
}

// FigureRow is what a fence takes besides the keys of one figure.
type FigureRow struct {
	Pieces  []data.Text `yaml:"pieces" doc:"Pieces side by side, each as component/id, with :back for its back."`
	Figures []Figure    `yaml:"figures" doc:"Figures side by side, each with its own caption."`
	Wide    bool        `yaml:"wide" doc:"Runs across both columns."`
	Float   Side        `yaml:"float" doc:"Sets it to one side of its column, with the text flowing around it."`
}

// Side is where in its column a figure stands.
type Side markup.Side

func (Side) Choices() []string                  { return []string{"none", "left", "right"} }
func (s *Side) UnmarshalText(word []byte) error { return diag.Choose(s, "side", word, s.Choices()) }

// Figure shows a piece, a drawing, or a template of its own size.
type Figure struct {
	template.Template
	Piece     data.Text       `yaml:"piece" doc:"A piece, as component/id, with :back for its back."`
	Drawing   data.Text       `yaml:"drawing" doc:"A drawing that the game's engine or a board supplies."`
	With      data.Value      `yaml:"with" doc:"The drawing's settings."`
	Caption   data.Text       `yaml:"caption" doc:"A line under the figure."`
	Alt       data.Text       `yaml:"alt" doc:"What it shows, for screen readers; by default its caption or the names of its pieces, and the words in it."`
	Width     template.Length `yaml:"width" doc:"How wide to show each figure; by default at its own size, or as fits."`
	TrueSize  bool            `yaml:"true_size" doc:"Never scales the figure."`
	Miniature bool            `yaml:"miniature" doc:"Its text need not be read, as in a set-up picture, so it may be under 6 pt."`
}

// Shown counts what the figure is given to show, of a piece, a drawing and elements.
func (f *Figure) Shown() (n int) {
	for _, given := range []bool{f.Piece.Text != "", f.Drawing.Text != "", f.Elements != nil || f.Row != nil || f.Column != nil} {
		if given {
			n++
		}
	}
	return n
}

func (l *loader) readFigures(book *rulebook.Document) {
	for _, fence := range book.Fences {
		if l.done() {
			return
		}
		l.Figures[fence] = readFigure(fence, l.Templates)
	}
}

func readFigure(fence rulebook.Fence, templates *template.Loader) *FigureBlock {
	block := &FigureBlock{Faults: &diag.List{}}
	v, ok := data.ParseYAMLAt(fence.Pos, fence.YAML, block.Faults)
	if list := v.Get("figures"); list.Kind == data.List {
		for i, item := range list.Items {
			list.Items[i] = templates.Expand(item, block.Faults)
		}
	}
	block.Whole = ok && data.Decode(templates.Expand(v, block.Faults), block, block.Faults)
	return block
}
