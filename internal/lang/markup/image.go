package markup

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"playproof/internal/diag"
	"playproof/internal/lazy"
	"playproof/render/draw"
)

// Image is what a text says of a picture besides its path. Lengths are in points, and 0 where not given.
type Image struct {
	Alt           string
	Width, Height float64
	Share         float64 // a width as a part of the column
	Side          Side
	List          string // the Attributes that gave it its side, as typed
}

var (
	styleLength = lazy.Regexp(`(?:^|;)\s*(width|height)\s*:\s*([^;]+)`)
	htmlLength  = lazy.Regexp(`^(\d{1,6}(?:\.\d+)?)\s*([a-z%]*)$`)
)

// ImageOf reads an <img> tag.
func ImageOf(tag html.Token) Image {
	size := map[string]string{"width": Attribute(tag, "width"), "height": Attribute(tag, "height")}
	for _, rule := range styleLength().FindAllStringSubmatch(Attribute(tag, "style"), -1) {
		size[rule[1]] = rule[2]
	}
	image := Image{Alt: strings.TrimSpace(cmp.Or(Attribute(tag, "alt"), Attribute(tag, "title"))), Side: SideOf(tag)}
	image.Width, image.Share = Length(size["width"])
	image.Height, _ = Length(size["height"])
	return image
}

// OnWeb warns of a picture that would have to be downloaded, such as a badge. Its description is printed in its place.
func OnWeb(address string) (diag.Fault, bool) {
	if !strings.Contains(address, "://") && !strings.HasPrefix(address, "//") && !strings.HasPrefix(address, "data:") {
		return diag.Fault{}, false
	}
	return diag.WebPicture.Warnf(diag.Pos{}, "the picture %.80s is not a file of the game and nothing is downloaded, so only its description is printed", address).
		Near(address).WithHint("save it in art/ and name that file, or put <!-- and --> around it"), true
}

func (w *walker) picture(address string, image Image, look Token) {
	if warning, ok := OnWeb(address); ok {
		w.report(warning)
		w.add(Words, image.Alt, look)
		return
	}
	if image.Side != NoSide && w.setting.Sides {
		w.lifted = true
		return
	}
	look.Image = &image
	w.add(Picture, address, look)
}

// Attribute is the value of one of a tag's attributes, or "".
func Attribute(token html.Token, name string) string {
	for _, a := range token.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

const pixel = draw.Inch / 96

var htmlUnits = map[string]float64{"": pixel, "px": pixel, "pt": 1, "em": 16 * pixel, "mm": draw.MM, "cm": 10 * draw.MM, "in": draw.Inch}

// Length reads an HTML length: in points, or as a share of the column.
func Length(s string) (points, share float64) {
	m := htmlLength().FindStringSubmatch(strings.ToLower(strings.TrimSpace(s)))
	if m == nil {
		return 0, 0
	}
	n, _ := strconv.ParseFloat(m[1], 64)
	if m[2] == "%" {
		return 0, min(n/100, 1)
	}
	return n * htmlUnits[m[2]], 0
}
