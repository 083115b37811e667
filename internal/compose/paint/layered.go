package paint

import (
	"playproof/internal/load/template"
	"playproof/render/layout"
)

// contents is children for a template, whose elements may lie over a row or a column.
func (f *filler) contents(c *template.Children, root *layout.Element, in inherited) {
	if c.Elements == nil || !c.HasFlow() {
		f.children(c, root, in)
		return
	}
	flow := *c
	flow.Elements = nil
	f.children(&flow, root, in)
	under := layout.Element{Name: root.Name, Across: root.Across, Down: root.Down, Content: root.Content}
	root.Content = &layout.Group{Elements: append([]layout.Element{under}, f.list(c.Elements, in, false)...)}
}
