package live

import (
	"crypto/sha256"
	"io/fs"

	"playproof/internal/source/folder"
)

// announced has the files that the game was told of by Saved, each with the sum of what it held then.
type announced map[string][sha256.Size]byte

func (a announced) add(files fs.FS, paths []string) {
	for _, path := range paths {
		path = folder.Clean(path)
		a[path] = sumOf(files, path)
	}
}

// covers reports whether the files are all as they were announced, so that their change is no news.
func (a announced) covers(files fs.FS, paths []string) bool {
	for _, path := range paths {
		if sum, ok := a[path]; !ok || sum != sumOf(files, path) {
			return false
		}
	}
	return paths != nil
}

// sumOf is zero for a file that cannot be read.
func sumOf(files fs.FS, path string) (sum [sha256.Size]byte) {
	content, err := folder.Of(files, "").Read(path)
	if err != nil {
		return sum
	}
	return sha256.Sum256(content)
}
