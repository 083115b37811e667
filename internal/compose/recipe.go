package compose

import (
	"reflect"
	"slices"

	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/assets"
	"playproof/internal/load/template"
	"playproof/render/draw"
	"playproof/render/layout"
)

// keptFace is a face with its recipe: all that went into it, besides the game's design.
// A painter has no way to the game but its arguments, the subject's scope, the pictures and its own functions.
// The first three are noted here, and a face for which it calls a function is not kept.
type keptFace struct {
	frame  *draw.Frame
	faults *diag.List // nil for none
	trace  prose.Trace

	arguments uint64
	names     []string // that were looked for in the scope
	values    uint64   // that were found
	pictures  []assets.Answer

	drawnIn, soughtIn int // the sittings' numbers
}

// face is Painter.Face, unless the Memory has a face that would come out the same.
func (c *composer) face(t *template.Template, cut layout.Piece, subject paint.Subject) *draw.Frame {
	s := c.sitting
	if s == nil || subject.Faults.Full() {
		return c.painter.Face(t, cut, subject)
	}
	plain := subject
	plain.Scope = nil
	plain.Faults = nil
	arguments := s.sums.of(&t.Source, &cut, &plain)

	key := faceKey{subject.Name, subject.Depth}
	face := s.find(key)
	if face != nil && face.arguments == arguments && c.stillHolds(face, subject) {
		c.painter.Writer.Repeat(face.trace)
	} else {
		face = &keptFace{arguments: arguments}
		if c.paintNoting(face, t, cut, subject) {
			s.keep(key, face)
		}
	}
	subject.Faults.Merge(face.faults)
	return face.frame
}

func (c *composer) stillHolds(face *keptFace, subject paint.Subject) bool {
	differs := func(answer assets.Answer) bool { return !c.painter.Writer.Art.Agrees(answer) }
	return face.values == c.valuesOf(face, subject) && !slices.ContainsFunc(face.pictures, differs)
}

func (c *composer) valuesOf(face *keptFace, subject paint.Subject) uint64 {
	parts := make([]any, 0, len(face.names)+1)
	for _, name := range face.names {
		if value, ok := subject.Scope.Lookup(name); ok {
			parts = append(parts, &value)
		} else {
			parts = append(parts, nil)
		}
	}
	if face.faults != nil { // a hint may offer any other name
		known := subject.Scope.Known()
		parts = append(parts, &known)
	}
	return c.sitting.sums.of(parts...)
}

// paintNoting draws a face and notes its recipe. It reports whether that is complete.
func (c *composer) paintNoting(face *keptFace, t *template.Template, cut layout.Piece, subject paint.Subject) (complete bool) {
	watched := subject
	watched.Faults = &diag.List{}
	watched.Scope = subject.Scope.Watch(func(name string) { face.names = withEntry(face.names, name) })
	art := c.painter.Writer.Art.Watched(func(answer assets.Answer) { face.pictures = withEntry(face.pictures, answer) })
	called := false
	painter := withWatchedFunctions(*c.painter, func() { called = true })

	spent := c.spent()
	face.trace = painter.Writer.Apart(art, func(w *prose.Writer) {
		painter.Writer = w
		face.frame = painter.Face(t, cut, watched)
	})
	if len(watched.Faults.Faults()) > 0 {
		face.faults = watched.Faults
	}
	// What counts against a limit of the whole game must count each time. The share of a face that is drawn meanwhile looks the same, which only costs time.
	if called || face.trace.Long || c.spent() != spent {
		return false
	}
	face.values = c.valuesOf(face, subject)
	return true
}

// spent grows with all that counts against the limits on steps and on elements.
func (c *composer) spent() int64 { return c.edition.Scope.Steps() + c.painter.Crowding.Load() }

func withEntry[T comparable](list []T, entry T) []T {
	if slices.Contains(list, entry) {
		return list
	}
	return append(list, entry)
}

// withWatchedFunctions is a painter that tells of each call to a function of its own, whichever those are.
func withWatchedFunctions(painter paint.Painter, called func()) *paint.Painter {
	fields := reflect.ValueOf(&painter).Elem()
	for i := range fields.NumField() {
		field := fields.Field(i)
		if field.Kind() != reflect.Func || field.IsNil() {
			continue
		}
		function := reflect.ValueOf(field.Interface())
		field.Set(reflect.MakeFunc(field.Type(), func(arguments []reflect.Value) []reflect.Value {
			called()
			return function.Call(arguments)
		}))
	}
	return &painter
}
