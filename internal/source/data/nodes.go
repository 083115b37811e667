package data

import (
	"strings"

	"gopkg.in/yaml.v3"

	"playproof/internal/diag"
)

// Nodes reads YAML as ParseYAML does, but only as far as its syntax, for an editor. The root of an empty file is nil.
func Nodes(file, text string, faults *diag.List) (*yaml.Node, bool) {
	start := diag.Pos{File: file, Line: 1, Col: 1}
	if tooLarge(text) {
		_, ok := ParseYAMLAt(start, text, faults) // which names the limit
		return nil, ok
	}
	r := reader{start: start, lines: strings.Split(text, "\n"), faults: faults}
	return r.parse()
}
