package export

import (
	"fmt"
	"math"
	"strings"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/load/game"
	"playproof/internal/load/template"
	"playproof/render/draw"
	"playproof/render/layout"
)

const serviceDPI = 300

// offer is a card size that a service prints, and the pixels that it wants, bleed included.
type offer struct {
	size          string
	width, height int
}

func tgcTarget() Target { return serviceTarget("tgc") }
func mpcTarget() Target { return serviceTarget("mpc") }

func serviceTarget(name string) Target {
	return Target{
		Name: name, Summary: "decks at the sizes of " + services[name].name,
		draws: game.PiecesPDF, plan: (*exporter).service, nothing: "print services take only decks; --to png takes every kind of piece",
	}
}

var services = map[string]struct {
	name   string
	offers []offer
}{
	"tgc": {"The Game Crafter", []offer{
		{"poker", 825, 1125}, {"euro-poker", 825, 1125}, {"bridge", 750, 1125}, {"mini", 600, 825}, {"tarot", 900, 1500},
		{"square", 825, 825}, {"square-70", 900, 900}, {"square-large", 1125, 1125},
	}},
	"mpc": {"MakePlayingCards", []offer{{"poker", 822, 1122}, {"euro-poker", 816, 1110}}},
}

func (x *exporter) service() {
	for _, part := range x.parts() {
		if part.Kind != game.Deck {
			x.leaveOut(part, "only decks go to a print service")
			continue
		}
		x.faces([]*compose.Part{part}, x.serviceView)
		if len(part.Pieces) > 0 && part.Pieces[0].Back() == nil {
			x.index.Remarks = append(x.index.Remarks, part.ID.Text+" has no back, and the service will ask for one")
		}
	}
}

// serviceView centres the card at exactly 300 dpi, and lets the bleed make up the rest.
func (x *exporter) serviceView(piece compose.Piece, face *draw.Frame) (File, bool) {
	const tolerance = 0.2 * draw.MM
	service := services[x.To.Name]
	face = upright(face, face == piece.Back())
	var offered []string
	for _, o := range service.offers {
		size := template.NamedSize(o.size)
		if math.Abs(size.W-face.Size.W) < tolerance && math.Abs(size.H-face.Size.H) < tolerance && piece.Cut.Shape.Kind == layout.Rectangle {
			w, h := float64(o.width)*draw.Inch/serviceDPI, float64(o.height)*draw.Inch/serviceDPI
			return File{Width: o.width, Height: o.height, items: face.Items, view: draw.Rect{X: (face.Size.W - w) / 2, Y: (face.Size.H - h) / 2, W: w, H: h}}, true
		}
		offered = append(offered, fmt.Sprintf("%s (%s)", o.size, millimetres(size)))
	}
	x.faults.Add(diag.SizeNotOffered.Errorf(piece.Of.ID.Pos, "%s has cards of %s, which %s does not offer in that shape and size; it offers %s",
		piece.Of.ID.Text, millimetres(face.Size), service.name, strings.Join(offered, ", ")).
		WithHint("set the deck's size: to one of them, or export another deck with --only"))
	return File{}, false
}

func millimetres(size draw.Size) string {
	return fmt.Sprintf("%.5g x %.5g mm", size.W/draw.MM, size.H/draw.MM)
}
