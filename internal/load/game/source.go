package game

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"playproof/content"
	"playproof/internal/diag"
	"playproof/internal/source/folder"
)

// SpecFile is the file that makes a folder a game.
const SpecFile = "game.yaml"

// Source is a game's files: on disk, built in, or in memory.
type Source struct {
	ID    string // its folder's name
	Files fs.FS
}

// OnDisk is the game in a folder.
func OnDisk(id, dir string) Source { return Source{ID: id, Files: folder.Disk(dir)} }

// BuiltIn is one of the Bundled games.
func BuiltIn(id string) Source {
	files, _ := fs.Sub(content.Games, id) // an id is a valid path
	return Source{ID: id, Files: files}
}

// Dir is where the game is on disk, or "" if it is not.
func (s Source) Dir() string { return folder.DirOf(s.Files) }

// Folder is the files as they are now. Faults place them under the game's Dir, or else its ID.
func (s Source) Folder() *folder.Folder { return folder.Of(s.Files, cmp.Or(s.Dir(), s.ID)) }

// Bundled lists the ids of the games that ship.
func Bundled() (ids []string) {
	specs, _ := fs.Glob(content.Games, "*/"+SpecFile) // the pattern is sound
	for _, spec := range specs {
		ids = append(ids, filepath.Dir(spec))
	}
	return ids
}

// Find resolves the GAME arguments of a command. With none, it takes this folder if it is a game,
// else the games under ./content, else the bundled ones.
func Find(names []string) (sources []Source, err error) {
	if len(names) == 0 {
		names = nearby()
	}
	for _, name := range names {
		source, err := FindOne(name)
		if err != nil {
			return nil, err
		}
		switch i := slices.IndexFunc(sources, func(s Source) bool { return s.ID == source.ID }); {
		case i < 0:
			sources = append(sources, source)
		case sources[i].Dir() != source.Dir():
			return nil, fmt.Errorf("two games are called %q, so their output would go to the same place; name them in separate runs", source.ID)
		}
	}
	return sources, nil
}

func nearby() (names []string) {
	if isGame(".") {
		return []string{"."}
	}
	specs, _ := filepath.Glob(filepath.Join("content", "*", SpecFile))
	for _, spec := range specs {
		names = append(names, filepath.Dir(spec))
	}
	if len(names) == 0 {
		return Bundled()
	}
	return names
}

func isGame(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, SpecFile))
	return err == nil
}

// FindOne resolves a folder, its game.yaml, or a bundled game's id.
func FindOne(name string) (Source, error) {
	dir := filepath.Clean(name)
	if filepath.Base(dir) == SpecFile {
		dir = filepath.Dir(dir)
	}
	bundled := slices.Contains(Bundled(), name)
	if bundled && !isGame(dir) {
		dir = filepath.Join("content", name)
		if !isGame(dir) {
			return BuiltIn(name), nil
		}
	}
	info, err := os.Stat(dir)
	if err != nil || !info.IsDir() {
		return Source{}, diag.Usage.Errorf(diag.Pos{}, "%q is neither a game's folder nor a bundled game", name).WithHint(diag.Suggest(name, Bundled()))
	}
	absolute, err := filepath.Abs(dir)
	return OnDisk(filepath.Base(absolute), dir), err
}
