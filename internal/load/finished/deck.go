package finished

import (
	"fmt"
	"math"
	"path"

	"playproof/internal/bleed"
	"playproof/internal/diag"
	"playproof/internal/notation"
	"playproof/render/draw"
)

// Measure finds the format that most of a deck's fronts have, and names each picture that has another.
// There must be a front.
func Measure(fronts, backs []Picture, given Given) (Format, []diag.Fault) {
	model := commonest(fronts)
	format, ok := measure(model, given)
	if !ok || min(format.Size.W, format.Size.H) < draw.MM {
		return Format{}, []diag.Fault{misfit(model, given)}
	}
	var faults []diag.Fault
	if format.Guessed {
		faults = append(faults, diag.SizeGuessed.Notef(diag.Pos{File: model.File}, "this picture does not say how large it is, so the cards are taken to be %s", notation.Size(format.Size)).
			WithHint("if they are not, give --size, or change size: in game.yaml"))
	}
	for _, pictures := range [][]Picture{fronts, backs} {
		for _, p := range pictures {
			if format.Bleed == 0 && given.Bleed == nil {
				format.Bleed = format.bleedOf(p)
			}
			faults = append(faults, format.compare(p, model)...)
		}
	}
	return format, faults
}

func commonest(pictures []Picture) Picture {
	counts := map[string]int{}
	for _, p := range pictures {
		counts[p.extent()]++
	}
	best := pictures[0]
	for _, p := range pictures {
		if counts[p.extent()] > counts[best.extent()] {
			best = p
		}
	}
	return best
}

func misfit(p Picture, given Given) diag.Fault {
	pos := diag.Pos{File: p.File}
	if given.Size == (draw.Size{}) {
		return diag.WrongProportions.Errorf(pos, "this picture's %s leave less than 1 mm for the card", p.extent()).WithHint("give --size")
	}
	return diag.WrongProportions.Errorf(pos, "this picture's %s would have to be cut or stretched to make a card of %s", p.extent(), notation.Size(given.Size)).
		WithHint("leave --size out, or say with --own-bleed how much of the picture lies beyond each cut")
}

// bleedOf is that of a picture which is plainly this card with a usual bleed, and otherwise 0.
func (f Format) bleedOf(p Picture) float64 {
	for _, dpi := range []float64{p.dpi(), PrintDPI, 600} {
		if own, ok := match(p, dpi, []draw.Size{Lying(f.Size, p.Size)}, usualBleeds); ok {
			return own.Bleed
		}
	}
	return 0
}

// compare says how a picture differs from the model.
func (f Format) compare(p, model Picture) []diag.Fault {
	pos := diag.Pos{File: p.File}
	differs := fmt.Sprintf("this picture has %s where %s has %s", p.extent(), path.Base(model.File), model.extent())
	fit, ok := bleed.Fitting(p.Size, f.Size, f.Bleed)
	printed := grown(f.Size, fit.Own)
	rescaled := math.Abs(Lying(p.Size, printed).W/printed.W-1) > 0.02
	var fault diag.Fault
	switch {
	case !ok:
		fault = diag.MixedSizes.Errorf(pos, "%s, so it would have to be cut or stretched to make a card of %s", differs, notation.Size(f.Size)).
			WithHint("a deck has one size: move it to another folder, and make a deck of that")
		if max(f.Size.W, f.Size.H) > LongestSide {
			fault = fault.WithHint("if these are sheets of cards, say how many they hold, as with --grid 10x7")
		}
	case p.Size == model.Size || Turned(p.Size) == model.Size:
		return nil
	case rescaled && p.StatesSize():
		fault = diag.MixedSizes.Warnf(pos, "%s: it is %s, and will be scaled to %s", differs, notation.Size(p.Size), notation.Size(printed)).
			WithHint("if it is meant to be of another size, move it to another folder, and make a deck of that")
	case fit.Own > 0:
		fault = diag.MixedSizes.Notef(pos, "%s; it is printed at the same size, taking %s mm on each side for its bleed", differs, notation.MM(fit.Own))
	case p.extent() != model.extent():
		fault = diag.MixedSizes.Notef(pos, "%s; all of it is printed, at the same size", differs)
	default:
		return nil
	}
	return []diag.Fault{fault.Like(p.extent())}
}
