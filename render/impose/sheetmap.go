package impose

import (
	"playproof/render/draw"
	"playproof/render/text"
)

const (
	sheetMapSide = 44 * mm // the longer one
	keySize      = 7
	keyPlate     = 3.2 * mm
)

// mapColors are pale enough for a key to be read on them. The key, not the colour, tells lots apart.
var mapColors = [...]uint32{0xf2c9a0, 0xa9cdea, 0xb9dfb0, 0xe3b8dc, 0xf3e394, 0xc5c0ee, 0xa5ddd6, 0xd9d9d9}

// sheetMap is a small picture of a sheet. Each piece has its lot's key or, if it is too small, each row of them has.
func sheetMap(s sheet, lots []Lot, lotOf map[*Piece]int, setter *text.Setter) *draw.Frame {
	small := draw.Rect{W: sheetMapSide, H: sheetMapSide}.Fit(s.size).Size()
	m := draw.Onto(s.size, small.Rect())
	outlines := make([]draw.Path, len(lots))
	var keys []draw.Item
	var lastLot int
	var lastKey draw.Rect
	for _, at := range s.slots {
		lot, r := lotOf[at.piece], m.ApplyRect(at.trim())
		outlines[lot].Append(at.piece.outline(0).Transform(at.at.Then(m)))
		roomy := min(r.W, r.H) >= keyPlate
		plate := r.Center().Around(keyPlate)
		if roomy || lot != lastLot || len(keys) == 0 || plate.Y > lastKey.Bottom()+keyPlate {
			keys = append(keys, draw.Fill(plate.Ellipse(), mapColor(lot)), figure(setter, lots[lot].Key, keySize, r.Center()))
			lastKey = plate
		}
		lastLot = lot
	}
	items := []draw.Item{&draw.Shape{Path: small.Rect().Path(), Stroke: cutLine}}
	for lot, outline := range outlines {
		if !outline.Empty() {
			items = append(items, &draw.Shape{Path: outline, Fill: mapColor(lot), Stroke: &draw.Stroke{Paint: markColor, Width: hairline / 2}})
		}
	}
	return &draw.Frame{Size: small, Items: append(items, keys...)}
}

func mapColor(lot int) draw.Color { return draw.RGB(mapColors[lot%len(mapColors)]) }
