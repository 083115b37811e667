package export

import (
	"context"
	"io"

	"playproof/internal/load/game"
	"playproof/internal/site"
)

func htmlTarget() Target {
	return Target{
		Name: "html", Summary: "the books in all languages as a static site, from index.html", Refuses: []string{"only", "ink", "mark"},
		draws: game.AllPDFs, forScreens: true, plan: (*exporter).site, nothing: "write its rules in rules.md",
	}
}

func (x *exporter) site() {
	planned := site.New(x.editions, x.faults)
	for _, file := range planned.Files {
		write := func(_ context.Context, w io.Writer) error { return file.Write(w) }
		x.index.Files = append(x.index.Files, File{Path: file.Path, write: write})
	}
	for _, font := range planned.OwnFonts {
		x.remark("%s is copied into the site: before you publish that, see that the font's licence allows it", font)
	}
	for _, font := range planned.Collections {
		x.leaveOut(font, "browsers cannot use a collection of fonts, so they take one of their own")
	}
}
