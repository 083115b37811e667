package profile

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// Inks are cyan, magenta, yellow and black, each from 0 to 255.
type Inks [4]uint8

// Colored adds up all but black.
func (i Inks) Colored() int { return int(i[0]) + int(i[1]) + int(i[2]) }

// Press turns sRGB into the inks of one press, within a limit on their total. It is safe for concurrent use.
type Press struct {
	ICC     []byte
	Name    string // as the profile describes itself
	Version int    // of the ICC format
	Limit   int    // on the sum of Inks

	grid      [][4]uint16 // the inks of each point of a grid over sRGB, in 256ths of a level
	blacks    [256]uint8  // the black ink that is as dark as each grey
	onlyBlack bool
}

const gridSide = 33

// ReadPress reads a CMYK output profile. limit is the most ink on one spot, in percent.
// With onlyBlack, every colour prints in black ink, as the grey of its green.
func ReadPress(data []byte, limit int, onlyBlack bool) (p *Press, err error) {
	defer func() {
		if recover() != nil { // the library trusts its input too far
			p, err = nil, errDamaged
		}
	}()
	parsed, err := decodePress(data)
	if err != nil {
		return nil, err
	}
	s, err := newSeparation(parsed, float64(limit)/100)
	if err != nil {
		return nil, errDamaged
	}
	const rounding = 2              // levels that a reader may add to the four inks, as it blends a gradient
	name, _ := parsed.Description() // it may have none
	p = &Press{
		ICC: data, Name: strings.TrimSpace(name), Version: int(parsed.Header.Version.Major),
		Limit: max(limit*255/100-rounding, 255), onlyBlack: onlyBlack,
	}
	p.grid = s.grid()
	p.blacks = s.blacks()
	if p.blacks[0] == 0 {
		return nil, errDamaged
	}
	return p, nil
}

func decodePress(data []byte) (*icc.Profile, error) {
	const signatureAt = 36
	if len(data) < headerSize || !bytes.HasPrefix(data[signatureAt:], []byte("acsp")) {
		return nil, errors.New("it is not an ICC profile")
	}
	if !countsFit(data) {
		return nil, errDamaged
	}
	parsed, err := icc.DecodeProfile(bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged
	}
	separates := parsed.TagTable.Has(icc.BToA0TagSignature) || parsed.TagTable.Has(icc.BToA1TagSignature)
	switch header := parsed.Header; {
	case header.DataColorSpace != icc.ColorSpaceCMYK:
		return nil, fmt.Errorf("it is for %s colours, and a press takes CMYK", header.DataColorSpace)
	case header.DeviceClass != icc.DeviceClassOutput || !separates:
		return nil, errors.New("it is not the output profile of a press, and cannot turn colours into inks")
	}
	return parsed, nil
}

// Separate gives the inks of an sRGB colour. Shapes and pixels both come through here, so equal colours meet without a step.
func (p *Press) Separate(r, g, b uint8) Inks {
	if p.onlyBlack {
		return p.Black(g)
	}
	// From the corner of the colour's cell it goes along one channel after another, the farthest first.
	type way struct{ part, stride int }
	var ways [3]way
	point, stride := 0, 1
	for c, level := range [3]uint8{r, g, b} {
		at := int(level) * (gridSide - 1)
		cell := min(at/255, gridSide-2)
		point += cell * stride
		i := c
		for ; i > 0 && ways[i-1].part < at-cell*255; i-- {
			ways[i] = ways[i-1]
		}
		ways[i] = way{at - cell*255, stride}
		stride *= gridSide
	}
	first := &p.grid[point]
	second := &p.grid[point+ways[0].stride]
	third := &p.grid[point+ways[0].stride+ways[1].stride]
	last := &p.grid[point+1+gridSide+gridSide*gridSide]
	var inks Inks
	for i := range inks {
		sum := int(first[i])*(255-ways[0].part) + int(second[i])*(ways[0].part-ways[1].part) +
			int(third[i])*(ways[1].part-ways[2].part) + int(last[i])*ways[2].part
		inks[i] = uint8((sum + 255*128) / (255 * 256))
	}
	return p.Limited(inks)
}

// Black gives a grey in black ink alone.
func (p *Press) Black(level uint8) Inks { return Inks{3: p.blacks[level]} }

// Limited thins the coloured inks as far as the limit asks.
func (p *Press) Limited(inks Inks) Inks {
	colored, room := inks.Colored(), p.Limit-int(inks[3])
	if colored > room {
		for i, ink := range inks[:3] {
			inks[i] = uint8(int(ink) * room / colored)
		}
	}
	return inks
}

// separation asks the profile itself, which is slow. Its inks run from 0 to 1.
type separation struct {
	fromSRGB, toInks, fromInks *icc.Pipeline
	toLab                      *icc.XYZtoLAB
	inLab                      bool // whether the profile takes and gives Lab, and not XYZ
	limit                      float64
}

// newSeparation does as layout programs do: white is the paper, black is the darkest that the press
// prints, and the colours between are kept where the press has them.
func newSeparation(press *icc.Profile, limit float64) (*separation, error) {
	const intent, keepBlack, optimize = icc.RelativeColorimetricRenderingIntent, true, true
	srgb, err := icc.DecodeProfile(bytes.NewReader(icc.Srgb_xyz_profile_data))
	if err != nil {
		return nil, err
	}
	s := &separation{toLab: icc.NewXYZtoLAB(press.PCSIlluminant), inLab: press.Header.ProfileConnectionSpace == icc.ColorSpaceLab, limit: limit}
	var errs [3]error
	s.fromSRGB, errs[0] = srgb.CreateTransformerToPCS(intent, 3, optimize)
	s.toInks, errs[1] = press.CreateTransformerToDevice(intent, keepBlack, optimize)
	s.fromInks, errs[2] = press.CreateTransformerToPCS(intent, 4, optimize)
	return s, errors.Join(errs[:]...)
}

func (s *separation) grid() [][4]uint16 {
	const steps = gridSide - 1
	grid := make([][4]uint16, gridSide*gridSide*gridSide)
	for i := range len(grid) - 1 { // the last is white, which takes no ink
		r, g, b := i%gridSide, i/gridSide%gridSide, i/gridSide/gridSide
		for c, ink := range s.inks(float64(r)/steps, float64(g)/steps, float64(b)/steps) {
			grid[i][c] = uint16(math.Round(ink * 255 * 256))
		}
	}
	return grid
}

func (s *separation) inks(r, g, b float64) (inks [4]float64) {
	var color [4]float64
	color[0], color[1], color[2] = s.fromSRGB.Transform(r, g, b)
	if s.inLab {
		color[0], color[1], color[2] = s.toLab.Transform(color[0], color[1], color[2])
	}
	s.toInks.TransformGeneral(inks[:], color[:])
	for i, ink := range inks {
		inks[i] = clamp(ink)
	}
	if inks[0]+inks[1]+inks[2]+inks[3] > s.limit {
		return s.nearestWithin(inks)
	}
	return inks
}

// look is the Lab colour that inks print as.
func (s *separation) look(inks [4]float64) (lab [3]float64) {
	var color [4]float64
	s.fromInks.TransformGeneral(color[:], inks[:])
	if !s.inLab {
		color[0], color[1], color[2] = s.toLab.Transform(color[0], color[1], color[2])
	}
	return [3]float64(color[:3])
}

// nearestWithin trades coloured inks for black, and takes the amount of black that changes the look least.
func (s *separation) nearestWithin(inks [4]float64) [4]float64 {
	wanted := s.look(inks)
	with := func(black float64) [4]float64 {
		colored := withoutGray([3]float64(inks[:3]), s.limit-black)
		return [4]float64{colored[0], colored[1], colored[2], black}
	}
	miss := func(black float64) float64 {
		got := s.look(with(black))
		return math.Hypot(got[0]-wanted[0], math.Hypot(got[1]-wanted[1], got[2]-wanted[2]))
	}
	least, most := inks[3], 1.0
	for most-least > 1.0/255 {
		middle, step := (least+most)/2, (most-least)/20
		if miss(middle-step) <= miss(middle+step) {
			most = middle + step
		} else {
			least = middle - step
		}
	}
	return with(least)
}

// withoutGray takes as much from each coloured ink as from the others, which keeps the hue, until they fit in room.
func withoutGray(inks [3]float64, room float64) [3]float64 {
	for range inks { // an ink that runs out leaves more for the others to give
		excess, givers := -room, 0.0
		for _, ink := range inks {
			excess += ink
			givers += math.Ceil(ink)
		}
		if excess <= 0 {
			break
		}
		for i, ink := range inks {
			inks[i] = max(ink-excess/givers, 0)
		}
	}
	return inks
}

func (s *separation) blacks() (blacks [256]uint8) {
	const nearlySolid = 240 // from here on a tint looks black, and only frays the edges of letters
	black := 0
	for level := 254; level >= 0; level-- {
		gray := float64(level) / 255
		lightness := s.look(s.inks(gray, gray, gray))[0]
		for black < 255 && s.look([4]float64{3: (float64(black) + 0.5) / 255})[0] > lightness {
			black++
		}
		if black >= nearlySolid {
			black = 255
		}
		blacks[level] = uint8(black)
	}
	return blacks
}
