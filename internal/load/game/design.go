package game

import "playproof/render/art"

// Design stands for all the files that have been read of the game, but for its cards' data, its books and its pictures.
// While it stays the same, so do the templates, fonts, colours, words and translations. It fails for a game that
// was loaded without a Cache, and tells nothing between games that were loaded with different ones.
func (g *Game) Design() (sum uint64, ok bool) {
	content := map[string]bool{}
	for _, c := range g.Components {
		for _, row := range c.Given.Rows {
			if c.Data.Text != "" {
				content[row.Pos.File] = true
			}
		}
	}
	for _, b := range g.Books {
		content[g.Folder.Name(b.path)] = true
	}
	delete(content, g.Folder.Name(SpecFile))
	return g.Folder.Sum(func(name string) bool { return content[name] || art.IsPicture(name) })
}
