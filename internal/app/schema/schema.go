// Package schema describes a game's YAML files, as JSON Schemas for editors and as the reference page.
// Both are made from the types that the loader decodes into, so neither can drift from it.
package schema

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"playproof/internal/check/virus"
	"playproof/internal/diag"
	"playproof/internal/load/board"
	"playproof/internal/load/game"
	"playproof/internal/load/template"
	"playproof/internal/output"
	"playproof/internal/source/data"
	"playproof/internal/source/folder"
)

// File is a kind of YAML file.
type File struct {
	Name  string
	About string
	root  reflect.Type
}

// Files lists the kinds of file that have a schema.
var Files = []File{
	{"game", "A game's game.yaml.", reflect.TypeFor[game.Spec]()},
	{"template", "How one face of a piece looks.", reflect.TypeFor[template.Template]()},
	{"element", "One box of a template, written in it or in a file that it includes.", reflect.TypeFor[template.Element]()},
	{"look", "How a book's pages look.", reflect.TypeFor[game.Look]()},
	{"board", "A board's map of fields and links.", reflect.TypeFor[board.Spec]()},
	{"sheet", "A sheet of Fight the Virus.", reflect.TypeFor[virus.File]()},
}

// Kind knows a schema that an earlier run wrote.
var Kind = output.Kind{Ours: output.ByContent(func(content []byte) bool { return bytes.Contains(content, []byte(`"title": "Playproof `)) })}

// FileName is what the schema is saved as.
func (f File) FileName() string { return f.Name + ".schema.json" }

// Schema is the file's JSON Schema, which stands alone.
func (f File) Schema() *jsonschema.Schema {
	d := describer{}
	root := d.object(f.root)
	root.Schema = "https://json-schema.org/draft/2020-12/schema"
	root.Title = "Playproof " + f.Name
	root.Description = f.About
	root.Type = "object"
	root.Types = nil
	root.Defs = map[string]*jsonschema.Schema{}
	for i := 0; i < len(d.records); i++ { // describing one may find more
		root.Defs[recordName(d.records[i])] = d.object(d.records[i])
	}
	return root
}

// JSON is the schema as it is saved.
func (f File) JSON() ([]byte, error) {
	out, err := json.MarshalIndent(f.Schema(), "", "  ")
	return append(out, '\n'), err
}

// Recognise finds the kind of a file by its keys.
func Recognise(content data.Value) (File, bool) {
	for _, f := range Files {
		if content.Kind == data.Map && len(content.Keys) > 0 && takes(f.root, content) {
			return f, true
		}
	}
	return File{}, false
}

func takes(record reflect.Type, content data.Value) bool {
	unknown := content.Names()
	for _, key := range data.Keys(record) {
		if key.Required && !slices.Contains(unknown, key.Name) {
			return false
		}
		unknown = slices.DeleteFunc(unknown, func(name string) bool { return name == key.Name })
	}
	return len(unknown) == 0
}

// Write writes schemas into a folder, all or none.
func Write(ctx context.Context, sink output.Sink, dir string, files []File) (written []string, faults *diag.List) {
	var job output.Job
	for _, f := range files {
		path := folder.Join(dir, f.FileName())
		written = append(written, path)
		job.Files = append(job.Files, output.File{Path: path, Kind: Kind, Write: f.write})
	}
	faults = output.Write(ctx, sink, job)
	if faults.Errors() > 0 {
		return []string{}, faults
	}
	return written, faults
}

func (f File) write(w io.Writer) error {
	content, err := f.JSON()
	if err != nil {
		return err
	}
	return output.Bytes(content)(w)
}
