package edit

import (
	"errors"
	"io/fs"
	"net/url"
	"path"
	"path/filepath"
	"strings"

	"playproof/internal/app/build"
	"playproof/internal/app/live"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/pipeline"
	"playproof/internal/source/folder"
)

// The folders of build and printed, as if those were run in the game's own. Only the second is ever on the disk.
const (
	outDir    = "out"
	recordDir = "printed"
)

// record is manifests by their paths.
type record map[string][]byte

// readRecord reads what is in the box. A game that has no record of its own takes the one that the command printed left beside its folder.
func (c *call) readRecord() (record, error) {
	dir := c.desk.game.Dir()
	own, err := recordIn(folder.Disk(dir), path.Join(recordDir, c.desk.game.ID))
	if err != nil || len(own) > 0 {
		return own, err
	}
	return recordIn(folder.Disk(filepath.Join(dir, "..")), path.Join(recordDir, c.desk.game.ID))
}

// recordIn reads the JSON files under a folder, which need not be there.
func recordIn(files fs.FS, dir string) (record, error) {
	found := record{}
	if info, err := fs.Stat(files, dir); err != nil || !info.IsDir() {
		return found, nil //nolint:nilerr // nothing has been recorded
	}
	return found, fs.WalkDir(files, dir, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && path.Ext(name) == ".json" {
			found[name], err = fs.ReadFile(files, name)
		}
		return err
	})
}

func (r record) inMemory() *output.Memory { return output.MemoryWith(r) }

// taken is a PDF that was handed out, and can be recorded as printed.
type taken struct {
	ticket  string
	written record // what its build said that it holds
}

type takeOrder struct {
	printOrder
	Ticket string // by which the page will ask to record it
}

// takePDF answers with the file that build --only writes.
func takePDF(c *call) error {
	order, err := orderOf[takeOrder](c)
	if err != nil {
		return err
	}
	sink, file, err := c.buildPDF(order.printOrder)
	if err != nil {
		return err
	}
	content, err := fs.ReadFile(sink, file)
	if err != nil {
		return err
	}
	written, err := recordIn(sink, outDir)
	if err != nil {
		return err
	}
	c.desk.taken.Store(&taken{order.Ticket, written})
	name := strings.Join(strings.Split(file, "/")[1:], "-") // the game, its language and paper, and the PDF
	c.w.Header().Set("Playproof-File", url.PathEscape(name))
	live.Send(c.w, "application/pdf", content)
	return nil
}

func (c *call) buildPDF(order printOrder) (sink *output.Memory, file string, err error) {
	choice, err := order.choice()
	if err != nil {
		return nil, "", err
	}
	ready, err := c.pressOf(choice)
	if err != nil {
		return nil, "", err
	}
	kept, err := c.readRecord()
	if err != nil {
		return nil, "", err
	}
	request := pipeline.Request{Languages: []string{ready.Language.Code}, Only: order.pdf(), Flags: choice.Flags.On(ready.Paper)}
	job := build.Order{Request: request, Out: outDir}
	if order.pdf().Kind == game.ReprintPDF {
		job.Since = recordDir
	}
	sink = kept.inMemory()
	result := build.Game(c.ctx, c.desk.game.Source, sink, job)
	if err := errors.Join(result.Unknown, result.Faults.Err()); err != nil {
		return nil, "", err
	}
	if len(result.Files) == 0 {
		return nil, "", errors.New("there is nothing to print")
	}
	return sink, result.Files[0].Path, nil
}

// recordPrinted notes the PDF that was taken last as being in the box. It gives warnings of what has changed since.
func recordPrinted(c *call, order struct{ Ticket string }) (label string, warnings []fault, err error) {
	last := c.desk.taken.Load()
	if last == nil || last.ticket != order.Ticket {
		return "", nil, errors.New("what that PDF holds is no longer known, so take it again first")
	}
	kept, err := c.readRecord()
	if err != nil {
		return "", nil, err
	}
	sink := output.MemoryWith(kept, last.written)
	_, faults := build.KeepPrinted(c.ctx, []game.Source{c.desk.game.Source}, sink, outDir, recordDir)
	if err := faults.Err(); err != nil {
		return "", nil, err
	}
	now, err := recordIn(sink, recordDir)
	for name := range kept {
		if now[name] == nil {
			err = errors.Join(err, c.draft.Remove(name))
		}
	}
	for name, content := range now {
		err = errors.Join(err, c.draft.Write(name, content))
	}
	return "recording the print", c.faults(nil, faults), err
}
