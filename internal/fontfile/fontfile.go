// Package fontfile leads from a font in a display list to its file, for those who hand text to a browser.
package fontfile

// Font is a draw.Font from package text.
type Font interface{ Face() Face }

// Face is a font as its file has it, without any imitation of bold or italics.
type Face struct {
	Family, File string
	Builtin      bool
	Weight       float64 // as in CSS
	Italic       bool
	Read         func() []byte
}
