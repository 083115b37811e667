package template

import (
	"slices"

	"playproof/internal/diag"
	"playproof/internal/source/data"
	"playproof/render/layout"
)

var pictureKeys = []string{"picture", "icon", "piece"}

// needs lists the keys that only work on some content.
var needs = []struct {
	key     string
	content []string
	when    string
}{
	{"fit", pictureKeys, "without a picture; text shrinks to fit with min_size"},
	{"crop", pictureKeys, "without a picture"},
	{"flip", pictureKeys, "without a picture"},
	{"tint", pictureKeys, "without a picture; text takes color, and a shape fill"},
	{"bleed", pictureKeys, "without a picture; a plain fill bleeds by itself"},
	{"with", []string{"drawing"}, "without a drawing; pass values to an included file with let"},
	{"wrap", []string{"row"}, "without a row; text wraps by itself"},
	{"gap", []string{"row", "column"}, "without a row or column"},
}

// idle warns of keys that do nothing for what an element holds.
func idle(source data.Value, content string, faults *diag.List) {
	for _, need := range needs {
		if !slices.Contains(need.content, content) {
			noEffect(source, need.key, need.when, faults)
		}
	}
}

// idleLook warns of keys that another key, or the lack of one, puts out of use.
func (e *Element) idleLook(faults *diag.List) {
	given := func(key string) bool { return e.Source.Get(key).Kind != data.Empty }
	if !given("repeat") {
		noEffect(e.Source, "as", "without repeat", faults)
	}
	if fit, fixed := e.Fit.Fixed(); !given("fit") || fixed && layout.Fit(fit) != layout.Exact {
		noEffect(e.Source, "own_bleed", "without fit: exact", faults)
	}
	if given("path") {
		noEffect(e.Source, "points", "beside path", faults)
	}
	for _, axis := range [][3]string{{"x", "width", "right"}, {"y", "height", "bottom"}} {
		if given("box") || given(axis[0]) && given(axis[1]) {
			noEffect(e.Source, axis[2], "where "+axis[0]+" and "+axis[1]+" are set", faults)
		}
	}
	shape, fixed := e.Shape.Fixed()
	if given("shape") && !fixed {
		return
	}
	kind := layout.ShapeKind(shape)
	if kind != layout.Rectangle {
		noEffect(e.Source, "radius", "on any shape but a rectangle; width sets a circle's size", faults)
	}
	if !given("stroke") && kind != layout.Line && kind != layout.Arrow {
		noEffect(e.Source, "stroke_width", "without stroke, the outline's colour", faults)
		noEffect(e.Source, "dash", "without stroke, the outline's colour", faults)
	}
}

// noEffect passes over a key that comes from another file, since what extends a template cannot take one away.
func noEffect(source data.Value, key, when string, faults *diag.List) {
	if v := source.Get(key); v.Kind != data.Empty && v.Pos.File == source.Pos.File {
		faults.Add(diag.NoEffect.Warnf(v.Pos, "%s has no effect %s", key, when))
	}
}
