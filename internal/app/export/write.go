package export

import (
	"context"
	"encoding/json"
	"io"
	"math"
	"path/filepath"

	"playproof/internal/diag"
	"playproof/internal/output"
	"playproof/internal/site"
	"playproof/internal/source/folder"
	"playproof/render/draw"
	"playproof/render/png"
)

func (x *exporter) write(ctx context.Context, sink output.Sink) *diag.List {
	job := output.Job{Within: x.root}
	if x.Progress != nil {
		job.Progress = func(done, total int) { x.Progress(x.index.Game+": exporting", done, total) }
	}
	painter := png.NewPainter()
	for _, file := range x.index.Files {
		job.Files = append(job.Files, file.in(ctx, x.Out, painter))
	}
	if x.Only == "" {
		index := func(w io.Writer) error { return output.EncodeJSON(w, x.index) }
		job.Files = append(job.Files, output.File{Path: folder.Join(x.Out, indexFile), Kind: output.JSON, Write: index})
		job.Files = append(job.Files, x.stale(sink)...)
	}
	return output.Write(ctx, sink, job)
}

func (f File) in(ctx context.Context, dir string, painter *png.Painter) output.File {
	write := func(w io.Writer) error { return f.paint(w, painter) }
	if f.write != nil {
		write = func(w io.Writer) error { return f.write(ctx, w) }
	}
	return output.File{Path: folder.Join(dir, f.Path), Kind: kindOf(f.Path), Write: write}
}

// kindOf says how a file is sealed. One of an unknown kind is never replaced or removed.
func kindOf(path string) output.Kind {
	switch filepath.Ext(path) {
	case ".png":
		return output.PNG
	case ".pdf":
		return output.PDF
	case ".json":
		return output.JSON
	case ".html":
		return site.Page
	case ".jpg":
		return site.JPEG
	case ".ttf", ".otf":
		return site.Font(path)
	case ".svg":
		return svgKind()
	case ".dxf":
		return dxfKind()
	}
	return output.Kind{}
}

// fixed is a File's write for content that is at hand.
func fixed(content []byte) func(context.Context, io.Writer) error {
	return func(_ context.Context, w io.Writer) error { return output.Bytes(content)(w) }
}

func (f File) paint(w io.Writer, painter *png.Painter) error {
	ground := draw.White
	if f.clear {
		ground = draw.Color{}
	}
	img, err := painter.Paint(f.items, f.view, f.Width, f.Height, ground)
	if err != nil {
		return err
	}
	defer painter.Recycle(img)
	return png.Encode(w, img, math.Round(float64(f.Width)/f.view.W*draw.Inch))
}

// stale is the files that the same kind of export wrote last time, to remove unless this one writes them too.
func (x *exporter) stale(sink output.Sink) (files []output.File) {
	var last Index
	content := output.JSON.Read(sink, folder.Join(x.Out, indexFile))
	if json.Unmarshal(content, &last) != nil || last.Game != x.index.Game || last.To != x.index.To {
		return nil
	}
	for _, file := range last.Files {
		if path := filepath.FromSlash(file.Path); filepath.IsLocal(path) {
			files = append(files, output.File{Path: folder.Join(x.Out, path), Kind: kindOf(path)})
		}
	}
	return files
}
