package build

import (
	"io/fs"
	"slices"
	"strings"

	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/press"
	"playproof/internal/press/manifest"
	"playproof/internal/source/folder"
)

// record notes what the runs of one language write for printing, for the command printed.
// The commonest build needs no record, since its manifests say it all.
func (b *builder) record(sink output.Sink, runs []*press.Run) []output.File {
	only := b.order.Only
	dir := folder.Join(b.order.Out, b.result.Game)
	file := output.File{Path: folder.Join(dir, manifest.WrittenFile(runs[0].Language.Code)), Kind: output.JSON}
	reprinted := b.reprints[runs[0]].box != nil
	switch {
	case only.Kind == game.CalibrationPDF || only.Kind == game.ReprintPDF && !reprinted:
		return nil
	case only.All() && !reprinted && !hasOtherBuilds(sink, dir, runs):
		return []output.File{file}
	}
	written := manifest.NewWritten(extentOf(only, reprinted))
	for _, run := range runs {
		written.Manifests = append(written.Manifests, b.written(run))
	}
	file.Write = written.Write
	return []output.File{file}
}

func extentOf(only game.PDF, reprinted bool) manifest.Extent {
	switch {
	case reprinted:
		return manifest.AllPieces
	case only.All():
		return manifest.WholeGame
	case only.Kind == game.PiecesPDF:
		return manifest.SomePieces
	}
	return manifest.SomeComponents
}

func (b *builder) written(run *press.Run) *manifest.Manifest {
	box := b.reprints[run].box
	if box == nil {
		return run.ManifestOf(b.order.Only)
	}
	return box
}

// hasOtherBuilds reports whether the runs' language has been built into a folder that they do not write.
func hasOtherBuilds(sink output.Sink, dir string, runs []*press.Run) bool {
	entries, _ := fs.ReadDir(sink, dir) // a folder that is not there has none
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		name := entry.Name()
		rewritten := slices.ContainsFunc(runs, func(run *press.Run) bool { return run.Folder() == name })
		if rewritten || !strings.HasPrefix(name, runs[0].Language.Code+"-") {
			return false
		}
		_, err := sink.Stat(folder.Join(dir, name, manifest.File))
		return err == nil
	})
}

// byLanguage parts runs, which come language by language.
func byLanguage(runs []*press.Run) (groups [][]*press.Run) {
	for i, run := range runs {
		if i == 0 || runs[i-1].Drawn != run.Drawn {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], run)
	}
	return groups
}
