package prose

import (
	"playproof/internal/diag"
	"playproof/internal/load/assets"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/render/draw"
)

// Finder is Art.Picture or Art.Icon.
type Finder func(name string, faults *diag.List) (draw.Art, error)

// Picture finds a picture, or else its placeholder. It is nil after a fault. isBlank is set for the built-in placeholder.
func (w *Writer) Picture(find Finder, name data.Text, instead template.Placeholder, faults *diag.List) (picture draw.Art, isBlank bool) {
	picture, err := find(name.Text, faults)
	if err == nil {
		return picture, false
	}
	missing := diag.InvalidValue.Of(name.Pos, err)[0]
	isMissing := missing.Code == diag.MissingFile || missing.Code == diag.UnknownPicture && !w.Art.HasIcon(name.Text)
	if !instead.Given || !isMissing {
		faults.AddError(name.Pos, err)
		return nil, false
	}
	note := diag.Placeholder.Notef(name.Pos, "the picture %q is not there yet, so a placeholder is printed", name.Text)
	faults.Add(note.Near(name.Text).WithHint(missing.Hint).Like("placeholder"))
	if instead.Picture.Text == "" {
		return assets.Blank(), true
	}
	picture, err = w.Art.Picture(instead.Picture.Text, faults)
	faults.AddError(instead.Picture.Pos, err)
	return picture, false
}
