package export

import (
	"context"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"playproof/internal/app/build"
	"playproof/internal/cutfile"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/pipeline"
	"playproof/internal/press"
	"playproof/internal/source/data"
)

// Cut files are sealed by a comment before their last line.
func svgKind() output.Kind {
	return output.Sealed([]byte("</svg>"), func(sum uint32) []byte { return fmt.Appendf(nil, "<!-- Playproof %08x -->\n", sum) })
}

func dxfKind() output.Kind {
	return output.Sealed([]byte("  0\nEOF"), func(sum uint32) []byte { return fmt.Appendf(nil, "999\nPlayproof %08x\n", sum) })
}

// SheetKeys are those under print: that decide where pieces lie, besides the ink and the mark that every target takes.
func SheetKeys() []string {
	return slices.Concat([]string{"paper", "sets", "pieces", "compact", "booklet"}, data.KeyNames[game.Imposition]())
}

func cutTarget() Target {
	flags := []string{"since"}
	for _, key := range SheetKeys() {
		flags = append(flags, strings.ReplaceAll(key, "_", "-"))
	}
	return Target{
		Name: "cut", Summary: "an SVG and a DXF of each sheet's cuts, for a cutting machine; give it the flags that you gave build",
		Flags: flags, OfBuild: true, plan: (*exporter).cuts, nothing: "books and the calibration sheet have no cuts, and a reprint has none unless a piece has changed",
	}
}

// cuts sets the game out as build does, and adds two files for each page that has something to cut out.
func (x *exporter) cuts() {
	runs, found := press.Impose(x.ctx, x.drawn, x.Flags, x.pdf)
	x.faults.Merge(found)
	if x.ctx.Err() != nil {
		x.faults.Add(diag.Interrupted())
	}
	if x.faults.Errors() > 0 {
		return
	}
	for _, run := range runs {
		for _, d := range run.Documents {
			x.cutsOf(run, d)
		}
		if x.Since != "" {
			x.cutsOfReprint(run)
		}
	}
	x.index.Remarks = append(x.index.Remarks, "each file is named after its paper, PDF and page; print those from a build with the same flags")
}

func (x *exporter) cutsOfReprint(run *press.Run) {
	order := build.Order{Request: pipeline.Request{Only: x.pdf, Flags: x.Flags}, Since: x.Since}
	_, reprint, found := build.Since(x.ctx, x.game, run, x.sink, order)
	x.faults.Merge(found)
	if reprint == nil {
		x.index.Remarks = append(x.index.Remarks, fmt.Sprintf("%s: there is no reprint.pdf since %s", run.Folder(), x.Since))
		return
	}
	x.cutsOf(run, reprint)
}

func (x *exporter) cutsOf(run *press.Run, d *press.Document) {
	digits := len(fmt.Sprint(len(d.Pages)))
	for _, page := range slices.Sorted(maps.Keys(d.Cuts)) {
		if x.ctx.Err() != nil {
			return // writing reports it
		}
		cuts, folds := d.Cuts[page]()
		sheet := cutfile.New(d.Pages[page].Size, cuts, folds)
		corner := sheet.Corner()
		stem := path.Join(run.Paper.String(), d.PDF.Name(), fmt.Sprintf("page-%0*d", digits, page+1))
		add := func(ending string, content func() []byte) {
			x.index.Files = append(x.index.Files, File{
				Path: stem + ending, Component: d.PDF.Component, PDF: path.Join(run.Folder(), d.PDF.File()), Page: page + 1, Corner: corner[:],
				write: func(_ context.Context, w io.Writer) error { return output.Bytes(content())(w) },
			})
		}
		add(".svg", sheet.SVG)
		add(".dxf", sheet.DXF)
	}
}
