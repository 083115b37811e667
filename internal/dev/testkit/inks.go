package testkit

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"os/exec"
	"strings"
	"testing"
)

// Separations are the four inks of each page, as Ghostscript puts them on the plates, overprint included.
func (p PDF) Separations(t testing.TB, dpi int) (pages []*image.CMYK) {
	t.Helper()
	rest := quietly(t, "gs", "-q", "-sDEVICE=pamcmyk32", "-dOverprint=/enable", fmt.Sprint("-r", dpi), "-o", "-", string(p))
	for len(rest) > 0 {
		header, pixels, _ := bytes.Cut(rest, []byte("ENDHDR\n"))
		var width, height int
		_, err := fmt.Sscanf(string(header), "P7\nWIDTH %d\nHEIGHT %d", &width, &height)
		must(t, err)
		size := 4 * width * height
		pages = append(pages, &image.CMYK{Pix: pixels[:size], Stride: 4 * width, Rect: image.Rect(0, 0, width, height)})
		rest = pixels[size:]
	}
	return pages
}

// MostInk is the highest total on any spot of the pages, in percent.
func MostInk(pages ...*image.CMYK) float64 {
	most := 0
	for _, page := range pages {
		for p := page.Pix; len(p) > 0; p = p[4:] {
			most = max(most, int(p[0])+int(p[1])+int(p[2])+int(p[3]))
		}
	}
	return float64(most) * 100 / 255
}

// Separate is the inks that LittleCMS makes of sRGB colours for a profile: relative colorimetric, with black point compensation.
func Separate(t testing.TB, profile string, colors ...color.RGBA) (inks []color.CMYK) {
	t.Helper()
	var input strings.Builder
	for _, c := range colors {
		fmt.Fprintln(&input, c.R, c.G, c.B)
	}
	level := func(percent float64) uint8 { return uint8(math.Round(percent * 2.55)) }
	for _, v := range transicc(t, input.String(), "-b", "-i*sRGB", "-o"+profile) {
		inks = append(inks, color.CMYK{C: level(v[0]), M: level(v[1]), Y: level(v[2]), K: level(v[3])})
	}
	return inks
}

// Apart is how different each of some inks looks from its like among the others, by LittleCMS: the distance in Lab, of which 2 is just seen.
func Apart(t testing.TB, profile string, some, others []color.CMYK) (distances []float64) {
	t.Helper()
	var input strings.Builder
	for i := range some {
		for _, c := range []color.CMYK{some[i], others[i]} {
			fmt.Fprintln(&input, float64(c.C)/2.55, float64(c.M)/2.55, float64(c.Y)/2.55, float64(c.K)/2.55)
		}
	}
	for labs := transicc(t, input.String(), "-i"+profile, "-o*Lab"); len(labs) > 0; labs = labs[2:] {
		a, b := labs[0], labs[1]
		distances = append(distances, math.Hypot(a[0]-b[0], math.Hypot(a[1]-b[1], a[2]-b[2])))
	}
	return distances
}

func transicc(t testing.TB, input string, flags ...string) (colors [][4]float64) {
	t.Helper()
	cmd := exec.Command(Tool(t, "transicc"), append(flags, "-n", "-t1", "-c0")...)
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.Output()
	must(t, err)
	for line := range strings.Lines(string(out)) {
		var v [4]float64
		if n, _ := fmt.Sscan(line, &v[0], &v[1], &v[2], &v[3]); n >= 3 {
			colors = append(colors, v)
		}
	}
	if len(colors) != strings.Count(input, "\n") {
		t.Fatalf("transicc gave:\n%s", out)
	}
	return colors
}
