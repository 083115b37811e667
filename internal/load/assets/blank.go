package assets

import (
	"sync"

	"playproof/render/draw"
	"playproof/render/layout"
)

// Blank is the built-in placeholder for art that is not there yet.
func Blank() draw.Art { return blank{} }

type blank struct{}

func (blank) Frame(draw.Color) *draw.Frame { return blankFrame() }

var blankFrame = sync.OnceValue(func() *draw.Frame {
	size := draw.Size{W: 20 * draw.MM, H: 20 * draw.MM}
	return &draw.Frame{Size: size, Items: layout.Blank(size.Rect())}
})
