package edit

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"playproof/internal/load/game"
	"playproof/internal/source/folder"
	"playproof/internal/source/table"
	"playproof/render/art"
)

// What may be dropped at once.
const (
	maxDropBytes = 4 << 30
	maxDropFiles = 20_000
)

// dropped keeps the files that were last dropped on the start page in a temporary folder, for init to read as it reads any.
type dropped struct {
	mu  sync.Mutex
	dir string // "" while there are none
}

// drop is what a game could be made from among those files, the likeliest first.
type drop struct {
	ID    string   `json:"id"`
	Cards []string `json:"cards"`
	Rules []string `json:"rules"`
	// UseRules says that the first of Rules is plainly the rulebook.
	UseRules bool `json:"useRules"`
}

// receive takes a form in which each file's field has its path, escaped as in an address.
func (d *dropped) receive(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, maxDropBytes)
	found, err := d.replace(r)
	if err != nil {
		sendJSON(w, http.StatusUnprocessableEntity, refusalOf(d.hidden(err)))
		return
	}
	sendJSON(w, http.StatusOK, found)
}

func (d *dropped) replace(r *http.Request) (drop, error) {
	parts, err := r.MultipartReader()
	if err != nil {
		return drop{}, err
	}
	dir, err := os.MkdirTemp("", "playproof-drop-")
	if err != nil {
		return drop{}, err
	}
	d.keep(dir)
	if err := unpack(parts, dir); err != nil {
		return drop{}, err
	}
	found, err := survey(folder.Of(folder.Disk(dir), "").Files("."))
	found.ID = filepath.Base(dir)
	return found, err
}

// keep removes the last drop's files. With "", none take their place.
func (d *dropped) keep(dir string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.dir != "" {
		os.RemoveAll(d.dir)
	}
	d.dir = dir
}

func unpack(parts *multipart.Reader, dir string) error {
	root, err := os.OpenRoot(dir) // out of which no name leads
	if err != nil {
		return err
	}
	defer root.Close()
	for range maxDropFiles + 1 {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = store(part, root)
		}
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			return fmt.Errorf("at most %d GB can be dropped at once", maxDropBytes>>30)
		}
		if err != nil {
			return err
		}
	}
	return fmt.Errorf("at most %d files can be dropped at once", maxDropFiles)
}

func store(part *multipart.Part, root *os.Root) error {
	name, err := url.PathUnescape(part.FormName())
	if err != nil {
		return err
	}
	if err := root.MkdirAll(path.Dir(name), 0o700); err != nil {
		return err
	}
	file, err := root.Create(name)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, part)
	return cmp.Or(err, file.Close())
}

// survey prefers what lies highest: a spreadsheet, else a folder of pictures, else a PDF or a single picture.
func survey(names []string) (drop, error) {
	slices.SortStableFunc(names, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	having := func(holds func(string) bool) []string {
		return slices.DeleteFunc(append([]string{}, names...), func(name string) bool { return !holds(name) })
	}
	ending := func(endings ...string) func(string) bool {
		return func(name string) bool { return slices.Contains(endings, strings.ToLower(path.Ext(name))) }
	}
	if slices.ContainsFunc(names, func(name string) bool { return path.Base(name) == game.SpecFile }) {
		return drop{}, errors.New("this is a game already: move its folder to where the other games are, and it is listed here")
	}
	pictures := having(art.IsPicture)
	if len(pictures) > 1 {
		pictures = []string{commonFolder(pictures)}
	}
	sheets := having(func(name string) bool { return table.Is(name) && (len(names) == 1 || !ending(".txt")(name)) })
	found := drop{Cards: slices.Concat([]string{}, sheets, pictures, having(ending(".pdf"))), Rules: having(ending(".md", ".markdown"))}
	if len(found.Cards)+len(found.Rules) == 0 {
		return drop{}, errors.New("nothing here is a spreadsheet, a picture, a PDF or a rulebook in Markdown")
	}
	isRules := func(name string) bool { return strings.Contains(strings.ToLower(path.Base(name)), "rule") }
	if at := slices.IndexFunc(found.Rules, isRules); at >= 0 {
		found.Rules[0], found.Rules[at] = found.Rules[at], found.Rules[0]
	}
	found.UseRules = len(found.Rules) > 0 && (isRules(found.Rules[0]) || path.Dir(found.Rules[0]) == "." || len(found.Cards) == 0)
	return found, nil
}

func commonFolder(names []string) string {
	dir := path.Dir(names[0])
	for _, name := range names {
		for dir != "." && !strings.HasPrefix(name, dir+"/") {
			dir = path.Dir(dir)
		}
	}
	return dir
}

// path is where one of a drop's files is on the disk.
func (d *dropped) path(id, name string) (string, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.dir == "" || filepath.Base(d.dir) != id {
		return "", errors.New("those files are no longer here, so drop them again")
	}
	if _, err := fs.Stat(folder.Disk(d.dir), name); err != nil {
		return "", fmt.Errorf("%s is not among the files that were dropped", name)
	}
	return filepath.Join(d.dir, name), nil
}

// without takes the temporary folder out of a message.
func (d *dropped) without(text string) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.dir == "" {
		return text
	}
	const instead = "what was dropped"
	slashed := filepath.ToSlash(d.dir)
	return strings.NewReplacer(d.dir+string(filepath.Separator), "", slashed+"/", "", d.dir, instead, slashed, instead).Replace(text)
}

// hidden is an error without the temporary folder.
func (d *dropped) hidden(err error) error {
	why := refusalOf(err)
	return errors.New(d.without(strings.TrimSuffix(why.Message+"; "+why.Hint, "; ")))
}
