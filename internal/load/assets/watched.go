package assets

import (
	"playproof/internal/diag"
	"playproof/render/draw"
)

// Answer is what an Art said when it was asked for a picture.
type Answer struct {
	question question
	name     string
	has      bool
	art      draw.Art
}

type question uint8

const (
	askedIfIcon question = iota
	askedIcon
	askedPicture
)

// Watched is the same pictures, but tells of each answer that it gives.
func (a *Art) Watched(answered func(Answer)) *Art {
	return &Art{pictures: a.pictures, answered: answered}
}

func (a *Art) answer(given Answer) {
	if a.answered != nil {
		a.answered(given)
	}
}

// Agrees reports whether it would give the same answer, with the very same picture. Across loads, only a Cache makes that so.
// A failure never agrees, since its hint depends on the other files.
func (a *Art) Agrees(earlier Answer) bool {
	var found draw.Art
	var reported diag.List // with the picture, the first time
	switch earlier.question {
	case askedIfIcon:
		return a.HasIcon(earlier.name) == earlier.has
	case askedIcon:
		found, _ = a.Icon(earlier.name, &reported)
	case askedPicture:
		found, _ = a.Picture(earlier.name, &reported)
	}
	return found != nil && found == earlier.art
}

// HasIcon reports whether there is an icon of this name.
func (a *Art) HasIcon(name string) bool {
	has := a.hasIcon(name)
	a.answer(Answer{question: askedIfIcon, name: name, has: has})
	return has
}

// Icon finds a picture by its file's name without the ending, or else a built-in icon.
func (a *Art) Icon(name string, faults *diag.List) (draw.Art, error) {
	found, err := a.loadIcon(name, faults)
	a.answer(Answer{question: askedIcon, name: name, art: found})
	return found, err
}

// Picture finds a picture by its path from the game's folder or from art/, or by its name as an icon.
func (a *Art) Picture(reference string, faults *diag.List) (draw.Art, error) {
	found, err := a.loadPicture(reference, faults)
	a.answer(Answer{question: askedPicture, name: reference, art: found})
	return found, err
}
