package build

import (
	"context"
	"fmt"
	"io"
	"path/filepath"

	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/pipeline"
	"playproof/internal/press"
	"playproof/internal/press/manifest"
	"playproof/internal/source/folder"
	"playproof/render/pdf"
)

// delivery is the files of a build, before they are written.
type delivery struct {
	files   []output.File
	listed  []File
	remarks []string
	pdf     func(*press.Document, io.Writer) error
}

func (b *builder) write(ctx context.Context, sink output.Sink) {
	r, only := b.result, b.order.Only
	dpi := b.game.Printing(nil, b.order.Flags).PictureDPI
	batch := pdf.NewBatch(float64(dpi))
	defer batch.Close()
	d := delivery{pdf: func(document *press.Document, w io.Writer) error { return document.WriteIn(ctx, batch, w) }}
	for _, run := range b.runs {
		b.deliver(&d, sink, run)
	}
	for _, runs := range byLanguage(b.runs) {
		d.files = append(d.files, b.record(sink, runs)...)
	}
	progress := func(done, total int) { b.order.Report(r.Game+": writing", done, total) }
	progress(0, 0)
	failures := output.Write(ctx, sink, output.Job{Within: b.order.Out, Files: d.files, Progress: progress})
	r.Faults.Merge(pipeline.Settle(r.Game, b.game, failures))
	r.OK = failures.Errors() == 0
	if !r.OK {
		return
	}
	r.Files = append(r.Files, d.listed...)
	r.Remarks = append(r.Remarks, d.remarks...)
	if reduced := batch.Reduced(); reduced > 0 {
		r.Remarks = append(r.Remarks, sharingRemark(reduced, dpi))
	}
	if !only.All() && len(d.listed) > 0 {
		r.Remarks = append(r.Remarks, fmt.Sprintf("only %s was written; the other files and %s are as they were", only.File(), manifest.File))
	}
}

func sharingRemark(reduced, dpi int) string {
	pictures := fmt.Sprintf("%d pictures were", reduced)
	if reduced == 1 {
		pictures = "1 picture was"
	}
	return fmt.Sprintf("%s compressed for sharing, at no more than %d dpi; --picture-dpi 0 keeps every pixel", pictures, dpi)
}

// deliver adds the files of one output folder.
func (b *builder) deliver(d *delivery, sink output.Sink, run *press.Run) {
	dir := folder.Join(b.order.Out, b.result.Game, run.Folder())
	for _, document := range run.Documents {
		d.addPDF(dir, document)
	}
	if reprint := b.reprints[run].document; reprint != nil {
		d.addPDF(dir, reprint)
	}
	switch only := b.order.Only; only.Kind {
	case game.ReprintPDF:
		d.remove(dir, only.File())
	case game.AllPDFs:
		path := folder.Join(dir, manifest.File)
		d.files = append(d.files, output.File{Path: path, Kind: output.JSON, Write: run.Manifest().Write})
		d.listed = append(d.listed, File{Path: path})
		d.removeStale(sink, dir)
	}
	if remark := b.reprints[run].remark; remark != "" {
		d.remarks = append(d.remarks, run.Folder()+": "+remark)
	}
}

func (d *delivery) addPDF(dir string, document *press.Document) {
	path := folder.Join(dir, document.PDF.File())
	write := func(w io.Writer) error { return d.pdf(document, w) }
	d.files = append(d.files, output.File{Path: path, Kind: output.PDF, Write: write})
	d.listed = append(d.listed, File{path, len(document.Pages)})
	if document.BacksLeftOut > 0 {
		d.remarks = append(d.remarks, path+" has no backs, as duplex is none")
	}
}

func (d *delivery) remove(dir, name string) {
	if name != "" && filepath.Base(name) == name {
		d.files = append(d.files, output.File{Path: folder.Join(dir, name), Kind: output.PDF})
	}
}

// removeStale clears away what the last build wrote and this one does not, so that nobody prints it.
func (d *delivery) removeStale(sink output.Sink, dir string) {
	for _, own := range game.OwnPDFs() {
		d.remove(dir, own.File())
	}
	last, err := manifest.Read(sink, folder.Join(dir, manifest.File))
	if err != nil {
		return
	}
	for _, b := range last.Books {
		d.remove(dir, b.File)
	}
	for _, c := range last.Components {
		d.remove(dir, c.File)
		d.remove(dir, c.WholeFile)
	}
}
