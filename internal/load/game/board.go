package game

import (
	"playproof/internal/load/board"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
)

// readMap loads a board's map. Without a template, the board is blank under it.
func (l *loader) readMap(c *Component) {
	if c.MapFile.Text == "" {
		return
	}
	if !c.Template.Given() {
		c.Template.fixed = &template.Template{}
	}
	source, ok := ReadYAML(l.Folder, c.MapFile, l.faults)
	if !ok {
		c.Template.fixed = nil
		return
	}
	size := c.Size.Or(template.Size{}, l.scope(), l.faults)
	if t := c.Template.fixed; t != nil && size == (template.Size{}) {
		size = t.Size.Or(size, l.scope(), l.faults)
	}
	c.Map = board.Load(source, board.Surroundings{GivenSize: size, Scope: l.scope(), Templates: l.Templates, Faults: l.faults, Unprinted: l.Trial})
	c.Size = template.Fix(c.Map.Size, c.MapFile.Pos)
	if c.Map.Size == (template.Size{}) {
		c.Template.fixed = nil
	}
}

// checkRoom sees that the fields of a board hold their pieces. It needs every component.
func (l *loader) checkRoom(c *Component) {
	if c.Map != nil && !l.Trial {
		c.Map.CheckRoom(l.scope(), l.footprint, l.faults)
	}
}

// footprint is the room that a component's largest piece takes on a board.
func (l *loader) footprint(id data.Text) (largest board.Footprint) {
	c, err := l.Named(id)
	if err != nil {
		l.faults.AddError(id.Pos, err)
		return largest
	}
	scope := l.scope()
	for _, card := range c.Cards {
		own := card.Scope(scope)
		cut, _ := c.Cut(l.Front(card, own, l.faults), own, l.faults)
		size := cut.Size
		if c.Kind == Standees {
			size.H = size.W
		}
		if size.W*size.H > largest.Size.W*largest.Size.H {
			largest = board.Footprint{Size: size, Shape: cut.Shape.Kind}
		}
	}
	return largest
}
