package export

import (
	"context"
	"encoding/json"
	"io"
	"math"
	"path/filepath"
	"slices"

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
	job.Files = append(job.Files, x.indexed(sink)...)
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

// indexed is the index, and the files of the last such export to remove unless this one writes them too.
// An export of one component replaces only that one's entries, and makes no index of its own. Cuts are always of one whole PDF.
func (x *exporter) indexed(sink output.Sink) (files []output.File) {
	path := folder.Join(x.Out, indexFile)
	var last Index
	if json.Unmarshal(output.JSON.Read(sink, path), &last) != nil || last.Game != x.index.Game || last.To != x.index.To {
		last = Index{}
	}
	isPartial := x.Only != "" && !x.To.OfBuild
	if isPartial && last.Files == nil {
		return nil
	}
	index := x.index
	index.Files = slices.Clone(index.Files)
	written := map[string]bool{}
	for _, file := range index.Files {
		written[file.Path] = true
	}
	for _, file := range last.Files {
		switch {
		case written[file.Path]:
		case isPartial && file.Component != x.Only:
			index.Files = append(index.Files, file)
		case filepath.IsLocal(filepath.FromSlash(file.Path)):
			files = append(files, output.File{Path: folder.Join(x.Out, file.Path), Kind: kindOf(file.Path)})
		}
	}
	write := func(w io.Writer) error { return output.EncodeJSON(w, index) }
	return append(files, output.File{Path: path, Kind: output.JSON, Write: write})
}
