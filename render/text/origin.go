package text

import (
	"strings"

	"playproof/internal/fontfile"
	"playproof/templates"
)

// Face makes a face a fontfile.Font.
func (f *face) Face() fontfile.Face {
	if f.imitated != nil {
		return f.imitated.Face()
	}
	face := fontfile.Face{Family: f.family, File: f.file, Builtin: f.shipped, Weight: f.aspect.weight, Italic: f.aspect.italic}
	face.Read = func() []byte { return f.data }
	if f.shipped {
		face.Family, _, _ = strings.Cut(f.name, "-")
		face.File = "fonts/" + f.name + ".ttf"
		face.Read = func() []byte {
			data, _ := templates.Fonts.ReadFile(face.File) // it is embedded
			return data
		}
	}
	return face
}
